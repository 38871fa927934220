//! The picture that the renderer shows, for all that lies outside it.

use beamsmith_game_api::{Display, Gamut, Typeface, Window};
use beamsmith_z80::TStates;

use crate::{Hue, buffer};

const SCREEN: (u32, u32) = (256, 192);

/// The display whose pictures each last so many frames, in BRIGHT colours or in dim ones.
pub fn display(frames_per_picture: u8, bright: bool) -> Display {
    let view = Window::filling(SCREEN, SCREEN.0 / buffer::WIDTH);
    Display {
        machine: "Spectrum",
        screen: SCREEN,
        view,
        text: view,
        cell_sides: &[buffer::TILE],
        backdrop_period: Some(64),
        gamut: Gamut::Hues { bright },
        text_colours: std::array::from_fn(|number| Hue::new(number as u8).colour(bright)),
        font: Typeface::small(),
        // One tape serves every model, so their slightly different rates are not told apart.
        frame_rate: 50.0,
        frames_per_picture,
        usual_logic: TStates(if frames_per_picture == 1 { 6_000 } else { 24_000 }),
        has_byte_positions: true,
        buffer_pitch: Some(buffer::PITCH),
    }
}
