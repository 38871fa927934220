//! One module a command, each with its `Arguments` and its `run`.

mod pop;

use crate::console::Console;

/// What the user asked for.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Pop(pop::Arguments),
}

impl Command {
    /// Carries the command out.
    pub fn run(self, console: &Console) -> miette::Result<()> {
        match self {
            Self::Pop(arguments) => pop::run(arguments, console),
        }
    }
}
