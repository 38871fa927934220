//! The picture that the renderer shows, for all that lies outside it.

use beamsmith_art::Hue;
use beamsmith_game_api::{Display, Gamut, Typeface, Window};
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME};
use beamsmith_z80::TStates;

use crate::hardware::{SCREEN_HEIGHT, SCREEN_WIDTH};

/// The least width and height of a view. A camera that scrolls must keep some of it.
pub const LEAST_VIEW: u32 = super::MOST_SCROLL + 1;

/// The display whose pictures each last so many frames, with a view of at most this size in its middle.
///
/// Text has the Spectrum's eight colours, in its order.
pub fn display(frames_per_picture: u8, view: Option<(u32, u32)>) -> Display {
    let (screen, font) = ((SCREEN_WIDTH.into(), SCREEN_HEIGHT.into()), Typeface::large());
    let view = centred(Window::filling(screen, 1), view.unwrap_or(screen));
    Display {
        machine: "Sprinter",
        screen,
        view,
        text: centred(view, (view.width - view.width % font.width, view.height - view.height % font.height)),
        panel: None,
        cell_sides: &[16, 8],
        backdrop_period: None,
        gamut: Gamut::Any,
        text_colours: std::array::from_fn(|number| Hue::new(number as u8).colour(true)),
        font,
        still_font: None,
        colour_cell: 1,
        frame_rate: CLOCK_HZ as f64 / FRAME as f64,
        frames_per_picture,
        usual_logic: TStates(30_000 * u32::from(frames_per_picture)),
        has_byte_positions: false,
        buffer_pitch: None,
    }
}

fn centred(outer: Window, (width, height): (u32, u32)) -> Window {
    let (width, height) = (width.min(outer.width), height.min(outer.height));
    let (left, top) = (outer.left + (outer.width - width) / 2, outer.top + (outer.height - height) / 2);
    Window { left, top, width, height, ..outer }
}
