//! `beamsmith completions`: a shell's completion script.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith completions bash > ~/.local/share/bash-completion/completions/beamsmith
  beamsmith completions fish > ~/.config/fish/completions/beamsmith.fish
  beamsmith completions powershell >> $PROFILE";

/// Print the script that completes commands and flags in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The shell
    shell: Shell,
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut crate::Arguments::command(), "beamsmith", &mut script);
    let script = String::from_utf8_lossy(&script);
    console.report(&script, &script)
}
