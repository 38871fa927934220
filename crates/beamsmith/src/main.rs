//! The `beamsmith` command: arguments, windows and printing.

#[allow(dead_code, reason = "no command plays stereo yet")]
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

/// A game compiler for the ZX Spectrum 128 and the Sprinter.
#[derive(Debug, Parser)]
#[command(version)]
struct Arguments {
    /// Print the report as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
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
