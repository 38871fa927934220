//! One module a command, each with its `Arguments` and its `run`.

use crate::console::Console;

/// What the user asked for.
#[derive(Debug, clap::Subcommand)]
pub enum Command {}

impl Command {
    /// Carries the command out.
    pub fn run(self, console: &Console) -> miette::Result<()> {
        match self {}
    }
}
