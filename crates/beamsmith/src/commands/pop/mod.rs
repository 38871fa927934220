//! `pop`: playing and inspecting Prince of Persia data.

use std::path::PathBuf;

use beamsmith_pop::GameData;
use miette::{IntoDiagnostic, miette};

use crate::console::Console;

/// Play, draw and inspect your own copy of Prince of Persia
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    data: DataArguments,
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {}

/// Where the user's copy of the game is.
#[derive(Debug, clap::Args)]
struct DataArguments {
    /// The game's folder: .DAT archives, folders of unpacked resources, or both
    #[arg(long, global = true, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// A mod's folder, whose files take the place of the game's
    #[arg(long = "mod", global = true, value_name = "FOLDER")]
    modification: Option<PathBuf>,
}

impl DataArguments {
    fn open(&self) -> miette::Result<GameData> {
        let folder = self.data.as_deref().ok_or_else(|| {
            miette!(
                help = "the folder holds LEVELS.DAT, KID.DAT and the other archives of the DOS game, or \
                        folders of unpacked resources with those names",
                "this needs your own copy of Prince of Persia: name its folder with --data"
            )
        })?;
        GameData::open_with_mod(folder, self.modification.as_deref()).into_diagnostic()
    }
}

/// Opens the data and carries out the subcommand.
pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let data = arguments.data.open()?;
    match arguments.command {}
}
