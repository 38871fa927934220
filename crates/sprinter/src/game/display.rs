//! The picture that the renderer shows, for all that lies outside it.

use beamsmith_art::Hue;
use beamsmith_game_api::{Display, Gamut, Typeface, Window};
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME};
use beamsmith_z80::TStates;

use crate::hardware::{SCREEN_HEIGHT, SCREEN_WIDTH};

/// The display whose pictures each last so many frames. Text has the Spectrum's eight colours, in its order.
pub fn display(frames_per_picture: u8) -> Display {
    let screen = (SCREEN_WIDTH.into(), SCREEN_HEIGHT.into());
    let view = Window::filling(screen, 1);
    Display {
        machine: "Sprinter",
        screen,
        view,
        text: view,
        panel: None,
        cell_sides: &[16, 8],
        backdrop_period: None,
        gamut: Gamut::Any,
        text_colours: std::array::from_fn(|number| Hue::new(number as u8).colour(true)),
        font: Typeface::large(),
        still_font: None,
        colour_cell: 1,
        frame_rate: CLOCK_HZ as f64 / FRAME as f64,
        frames_per_picture,
        usual_logic: TStates(30_000 * u32::from(frames_per_picture)),
        has_byte_positions: false,
        buffer_pitch: None,
    }
}
