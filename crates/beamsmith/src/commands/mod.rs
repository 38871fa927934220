//! One module a command, each with its `Arguments` and its `run`.

mod bake;
mod build;
mod completions;
mod module;
mod new;
mod pop;
mod run;
mod shade;
mod texts;
mod unpack;
mod verify;

use std::path::PathBuf;

use beamsmith_files::has_extension;

use crate::console::Console;

/// What the user asked for.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    New(new::Arguments),
    Build(build::Arguments),
    Run(run::Arguments),
    Verify(verify::Arguments),
    Module(module::Arguments),
    Texts(texts::Arguments),
    Bake(bake::Arguments),
    Unpack(unpack::Arguments),
    Shade(shade::Arguments),
    Pop(pop::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    /// Carries the command out.
    pub fn run(self, console: &Console) -> miette::Result<()> {
        match self {
            Self::New(arguments) => new::run(arguments, console),
            Self::Build(arguments) => build::run(arguments, console),
            Self::Run(arguments) => run::run(arguments, console),
            Self::Verify(arguments) => verify::run(arguments, console),
            Self::Module(arguments) => module::run(arguments, console),
            Self::Texts(arguments) => texts::run(arguments, console),
            Self::Bake(arguments) => bake::run(arguments, console),
            Self::Unpack(arguments) => unpack::run(arguments, console),
            Self::Shade(arguments) => shade::run(arguments, console),
            Self::Pop(arguments) => pop::run(arguments, console),
            Self::Completions(arguments) => completions::run(arguments, console),
        }
    }
}

/// Reads the name of a file to write. Insisting on the extension keeps it off files of other kinds.
fn ending_in(extension: &'static str) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |text| match has_extension(text.as_ref(), &[extension]) {
        true => Ok(text.into()),
        false => Err(format!("the name must end in .{extension}")),
    }
}
