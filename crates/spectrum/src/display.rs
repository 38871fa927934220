//! The picture that the renderer shows, for all that lies outside it.

use beamsmith_game_api::{Display, Gamut, Typeface, Window};
use beamsmith_z80::TStates;

use crate::{Hue, buffer};

const SCREEN: (u32, u32) = (256, 192);
/// The height of a line of the panel, and the side of the squares that have two colours.
const CELL: u32 = 8;

/// The choices that shape the picture.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// How many frames each picture lasts.
    pub frames_per_picture: u8,
    /// Whether colours are BRIGHT.
    pub bright: bool,
    /// Whether art that is dim stays so, beside art that is BRIGHT.
    pub has_both: bool,
    /// How many lines of 8 pixels the panel has: 0, or from 2 to 4.
    pub panel_lines: u32,
    /// Whether the panel and the stills have 64 columns of text, and not 32.
    pub has_narrow_text: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { frames_per_picture: 2, bright: true, has_both: false, panel_lines: 0, has_narrow_text: false }
    }
}

/// The display of that look. Its text has all of the panel.
pub fn display(Look { frames_per_picture, bright, has_both, panel_lines, has_narrow_text }: Look) -> Display {
    let top = SCREEN.1 - panel_lines * CELL;
    let view = Window::filling((SCREEN.0, top), SCREEN.0 / buffer::WIDTH);
    let panel = (panel_lines > 0).then_some(Window { top, ..Window::filling((SCREEN.0, SCREEN.1 - top), 1) });
    let fine_font = if has_narrow_text { Typeface::narrow() } else { Typeface::large() };
    Display {
        machine: "Spectrum",
        screen: SCREEN,
        view,
        text: panel.unwrap_or(view),
        panel,
        cell_sides: &[buffer::TILE],
        backdrop_period: Some(64),
        gamut: Gamut::Hues { bright, has_both },
        text_colours: std::array::from_fn(|number| Hue::new(number as u8).colour(bright)),
        font: if panel.is_some() { fine_font.clone() } else { Typeface::small() },
        still_font: Some(fine_font),
        colour_cell: CELL,
        // One tape serves every model, so their slightly different rates are not told apart.
        frame_rate: 50.0,
        frames_per_picture,
        usual_logic: TStates(if frames_per_picture == 1 { 6_000 } else { 24_000 }),
        has_byte_positions: true,
        buffer_pitch: Some(buffer::PITCH),
    }
}
