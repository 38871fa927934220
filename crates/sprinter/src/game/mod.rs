//! Whole games: maps, sprites, text and game code as one `.EXE` file.

use beamsmith_art::Colour;
use beamsmith_game_api::Screen;
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME};

use crate::hardware::{SCREEN_HEIGHT, SCREEN_WIDTH};

/// The machine's frame rate.
pub const FRAMES_PER_SECOND: f64 = CLOCK_HZ as f64 / FRAME as f64;

/// Where [`Home::Vectors`](beamsmith_game_api::Home::Vectors) goes.
pub const VECTORS: beamsmith_z80::Address = beamsmith_z80::Address(0x0100);

/// The picture that the renderer shows. Text has the Spectrum's eight colours, in its order.
pub fn screen() -> Screen {
    let channel = |number: usize, bit: usize| if number >> bit & 1 == 1 { u8::MAX } else { 0 };
    let text_colours = std::array::from_fn(|n| Colour::new(channel(n, 1), channel(n, 2), channel(n, 0)));
    Screen { width: SCREEN_WIDTH.into(), height: SCREEN_HEIGHT.into(), text_colours }
}

/// A game's name as DSS takes it: up to eight capitals, digits, `_` and `-`, and `.EXE`.
pub fn file_name(name: &str) -> String {
    let is_allowed = |character: &char| character.is_ascii_alphanumeric() || "_-".contains(*character);
    let stem: String = name.chars().filter(is_allowed).take(8).collect();
    let is_word = stem.contains(|character: char| character.is_ascii_alphanumeric());
    format!("{}.EXE", if is_word { stem.to_ascii_uppercase() } else { "GAME".into() })
}
