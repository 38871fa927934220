//! `pop room`: one room as a picture.

use std::path::PathBuf;

use beamsmith_pop::{GameData, paint::Graphics};
use beamsmith_pop_rules::ROOMS;
use miette::IntoDiagnostic;
use serde_json::json;

use crate::console::Console;

/// Draw one room as it is when its level is loaded, with nobody in it
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  beamsmith pop room --data ~/prince --level 4 --room 1 --out room.png")]
pub struct Arguments {
    /// The level, from 0 to 15
    #[arg(long, value_parser = super::level_number())]
    level: u8,
    /// The room, from 1 to 24
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=i64::from(ROOMS)))]
    room: u8,
    /// The PNG file to write, of 320x200 pixels
    #[arg(long, value_name = "FILE.png", value_parser = crate::commands::ending_in("png"))]
    out: PathBuf,
}

/// Draws the room and writes it.
pub fn run(arguments: Arguments, data: &GameData, console: &Console) -> miette::Result<()> {
    let Arguments { level, room, out } = arguments;
    let picture = Graphics::load_rooms(data, level).into_diagnostic()?.room(room);
    super::write(data, &out, picture.to_png())?;
    let out = out.display().to_string();
    console.report(
        &json!({ "level": level, "room": room, "out": out }),
        format!("{out}: level {level}, room {room}"),
    )
}
