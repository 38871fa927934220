//! The `beamsmith` command: arguments, windows and printing.

mod audio;
mod commands;
mod console;
mod watch;
mod window;

use std::process::ExitCode;

use clap::Parser;

use crate::{commands::Command, console::Console};

/// The status that shells give a program stopped by Ctrl+C.
const INTERRUPTED: i32 = 130;

const EXAMPLES: &str = "Examples:
  beamsmith new mine
  beamsmith run mine --watch
  beamsmith verify mine
  beamsmith bake --help

The exit status is 1 for a fault in the input or a failed check, and 2 for wrong usage.";

/// A game compiler for the ZX Spectrum 128 and the Sprinter.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    /// Print the report as JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // Past a file size limit, a write should fail as on a full disk and be cleaned up, not kill the program.
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block();
    // Without the handler Ctrl+C still stops the program, so a failure to set it is no fault.
    let _ = ctrlc::set_handler(|| {
        if window::ask_to_close() {
            return;
        }
        let _finished = beamsmith_files::wait_for_outputs();
        std::process::exit(INTERRUPTED);
    });
    let console = Console::new(arguments.json);
    match arguments.command.run(&console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console.error(&error);
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn examples_in(command: &clap::Command) -> Vec<String> {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let own: Vec<_> =
            help.lines().filter(|line| line.starts_with("  beamsmith ")).map(String::from).collect();
        assert!(!own.is_empty(), "{} has no example", command.get_name());
        own.into_iter().chain(command.get_subcommands().flat_map(examples_in)).collect()
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        for example in examples_in(&Arguments::command()) {
            let words = example.split_whitespace().take_while(|word| !word.starts_with('>'));
            if let Err(error) = Arguments::try_parse_from(words.map(|word| word.trim_matches('\''))) {
                assert_eq!(error.exit_code(), 0, "{example}: {error}");
            }
        }
    }
}
