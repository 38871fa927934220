//! A game as one web page, which holds its machine and asks the network for nothing.
//!
//! The machine is `player.wasm`, which `scripts/generate-player` builds from the crate `web-player`. The page's
//! markup, style and script are in the folder `page`.
//!
//! ```no_run
//! let game = beamsmith_play::Playable::read("build/comet.tap".as_ref())?;
//! std::fs::write("comet.html", beamsmith_web::page(&game, "comet.tap", false))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod controls;

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use beamsmith_play::{Image, Model, Playable, SAMPLE_RATE};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;

const PLAYER: &[u8] = include_bytes!("../player.wasm");
/// Each comes after those that it imports.
const SCRIPTS: [&str; 6] = [
    include_str!("../page/game.js"),
    include_str!("../page/machine.js"),
    include_str!("../page/input.js"),
    include_str!("../page/speaker.js"),
    include_str!("../page/saves.js"),
    include_str!("../page/main.js"),
];

/// The page of `game`, which offers its program for download as `file_name`.
///
/// The second fire button is always passed on, but is shown only with `has_second_button`.
pub fn page(game: &Playable, file_name: &str, has_second_button: bool) -> String {
    let (Image::Tape(program) | Image::Exe { bytes: program, .. }) = &game.image;
    let way_in: Vec<u16> = game.way_in(Model::default()).into_iter().map(|address| address.0).collect();
    // `Game` in game.js describes these.
    let facts = json!({
        "name": game.name,
        "fileName": file_name,
        "isSpectrum": game.is_spectrum(),
        "edition": format!("{:08x}{:08x}", crc32fast::hash(PLAYER), crc32fast::hash(program)),
        "wayIn": way_in,
        "sampleRate": SAMPLE_RATE,
        "controls": controls::describe(&game.keys, has_second_button),
        "program": packed(program),
        "player": packed(PLAYER),
    });
    // The modules become one, so that there is nothing left to import.
    let script = SCRIPTS.iter().flat_map(|script| script.lines()).filter(|line| !line.starts_with("import "));
    format!(
        include_str!("../page/page.html"),
        name = game.name.replace('&', "&amp;").replace('<', "&lt;"),
        style = include_str!("../page/page.css"),
        // Nothing in it may look like the end of its element.
        game = facts.to_string().replace('<', "\\u003c"),
        script = script.collect::<Vec<_>>().join("\n"),
    )
}

fn packed(bytes: &[u8]) -> String {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    let zipped = gzip.write_all(bytes).and_then(|()| gzip.finish());
    BASE64_STANDARD.encode(zipped.expect("writing to memory does not fail"))
}
