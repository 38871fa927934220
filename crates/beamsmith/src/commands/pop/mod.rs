//! `pop`: playing and inspecting Prince of Persia data.

mod check;
mod map;
mod pack;
mod play;
mod replay;
mod room;
mod scene;

use std::path::{Path, PathBuf};

use beamsmith_files::Outputs;
use beamsmith_pop::GameData;
use beamsmith_pop_rules::LEVEL_COUNT;
use clap::builder::RangedI64ValueParser;
use miette::{IntoDiagnostic, miette};

use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith pop play --data ~/prince
  beamsmith pop map --data ~/prince --level 1 --out level1.png
  beamsmith pop pack --data ~/prince --out sprinter";

/// Play, draw and inspect your own copy of Prince of Persia
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    data: DataArguments,
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Play(play::Arguments),
    Replay(replay::Arguments),
    Room(room::Arguments),
    Scene(scene::Arguments),
    Map(map::Arguments),
    Check(check::Arguments),
    Pack(pack::Arguments),
}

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
    match arguments.command {
        Command::Play(arguments) => play::run(arguments, &data, console),
        Command::Replay(arguments) => replay::run(arguments, &data, console),
        Command::Room(arguments) => room::run(arguments, &data, console),
        Command::Scene(arguments) => scene::run(arguments, &data, console),
        Command::Map(arguments) => map::run(arguments, &data, console),
        Command::Pack(arguments) => pack::run(arguments, &data, console),
        Command::Check(arguments) => check::run(arguments, &data, console),
    }
}

fn level_number() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(0..i64::from(LEVEL_COUNT))
}

/// Writes one file, unless it is part of the game's data.
fn write(data: &GameData, path: &Path, contents: Vec<u8>) -> miette::Result<()> {
    let mut outputs = Outputs::default();
    data.protect(path, &mut outputs);
    outputs.add(path, contents);
    outputs.commit().into_diagnostic()
}
