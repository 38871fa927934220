//! The picture that the renderer shows, for all that lies outside it.

use beamsmith_art::Hue;
use beamsmith_game_api::{Display, Gamut, Typeface, Window};
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME};
use beamsmith_z80::TStates;

use super::runtime::text::SIDE;
use crate::hardware::{SCREEN_HEIGHT, SCREEN_WIDTH};

/// The least width and height of a view. A camera that scrolls must keep some of it.
pub const LEAST_VIEW: u32 = super::MOST_SCROLL + 1;

/// What a project chooses of its display.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// 1 or 2.
    pub frames_per_picture: u8,
    /// The view's width and height, if it is smaller than all that the panel leaves.
    pub view: Option<(u32, u32)>,
    /// The lines of text that the panel is high, or 0 for none.
    pub panel_lines: u32,
    /// Whether letters on the panel and the stills are 4 pixels wide, as against 8.
    pub has_narrow_text: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { frames_per_picture: 2, view: None, panel_lines: 0, has_narrow_text: false }
    }
}

/// The display that has this look. Text has the Spectrum's eight colours, in its order.
pub fn display(Look { frames_per_picture, view, panel_lines, has_narrow_text }: Look) -> Display {
    let screen = (SCREEN_WIDTH.into(), SCREEN_HEIGHT.into());
    let (whole, side) = (Window::filling(screen, 1), u32::from(SIDE));
    let above = Window { height: whole.height - panel_lines * side, ..whole };
    let panel =
        (panel_lines > 0).then_some(Window { top: above.height, height: panel_lines * side, ..whole });
    let view = centred(above, view.unwrap_or(screen));
    let card_font = if has_narrow_text { Typeface::narrow() } else { Typeface::large() };
    Display {
        machine: "Sprinter",
        screen,
        view,
        text: panel
            .unwrap_or(centred(view, (view.width - view.width % side, view.height - view.height % side))),
        panel,
        cell_sides: &[16, 8],
        backdrop_period: None,
        gamut: Gamut::Any,
        text_colours: std::array::from_fn(|number| Hue::new(number as u8).colour(true)),
        font: panel.map_or_else(Typeface::large, |_| card_font.clone()),
        still_font: Some(card_font),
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
