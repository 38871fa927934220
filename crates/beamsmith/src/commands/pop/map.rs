//! `pop map`: a whole level as a picture.

use std::path::PathBuf;

use beamsmith_pop::{GameData, inspect};
use miette::IntoDiagnostic;

use crate::console::Console;

/// Draw a whole level, with its room numbers and which plate works which gate
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  beamsmith pop map --data ~/prince --level 1 --out level1.png")]
pub struct Arguments {
    /// The level, from 0 to 15
    #[arg(long, value_parser = super::level_number())]
    level: u8,
    /// The PNG file to write
    #[arg(long, value_name = "FILE.png", value_parser = crate::commands::ending_in("png"))]
    out: PathBuf,
}

/// Draws the map and writes it.
pub fn run(arguments: Arguments, data: &GameData, console: &Console) -> miette::Result<()> {
    let Arguments { level, out } = arguments;
    let map = inspect::map(data, level).into_diagnostic()?;
    super::write(data, &out, map.picture.to_png())?;
    let (width, height, rooms) = (map.picture.width(), map.picture.height(), map.rooms.len());
    let mut text = format!("{}: level {level}, {rooms} rooms, {width}x{height}\n", out.display());
    for wire in &map.wires {
        let inspect::Wire { plate_room, plate_tile, opens, target_room, target_tile, label } = wire;
        let verb = if *opens { "opens" } else { "closes" };
        text += &format!(
            "room {plate_room}, tile {plate_tile} {verb} {label}: room {target_room}, tile {target_tile}\n"
        );
    }
    console.report(&map, text)
}
