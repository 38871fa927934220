//! Setting a screen's colours. Each screen has a palette of its own, so they change with the picture.

use beamsmith_bake::Palette;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Home, Module};
use beamsmith_z80::prelude::*;

use super::cells::in_window_1;
use super::map_bank_in_a;
use crate::blit::driver::{Driver, LEAVE, SCREEN};
use crate::hardware::accelerator::{COPY, COPY_DOWN, LENGTH, OFF};
use crate::hardware::{PALETTE_COLUMN, PORT_Y, VIDEO_BACKGROUND, Window};

/// Gives the chosen screen the game's colours.
pub const USE_GAME_COLOURS: Label = Label::named("use_game_colours");
/// Gives it the [`planes`] that bank C has at HL of window 1.
pub const USE_COLOURS: Label = Label::named("use_colours");
const GAME_COLOURS: Label = Label::named("game_palette");

/// A palette as 256 reds, 256 greens and 256 blues.
pub fn planes(palette: &Palette) -> Vec<u8> {
    let colour = |entry: usize| palette.colours().get(entry).map_or([0; 3], |colour| colour.channels());
    (0..3).flat_map(|channel| (0..256).map(move |entry| colour(entry)[channel])).collect()
}

pub fn modules(palette: &Palette, driver: Driver) -> [Module; 2] {
    let ([mut code, mut colours], is_first) = ([Code::new(), Code::new()], Label::local("is_first_screen"));
    z80! { code;
        label USE_GAME_COLOURS; ld C, GAME_COLOURS.bank(); ld HL, in_window_1(GAME_COLOURS);
        label USE_COLOURS; append driver.enter();
        ld A, C; append map_bank_in_a(Window::W1, Pair::BC);
        ld A, VIDEO_BACKGROUND; out [Window::W3.port()], A;
        ld DE, Window::W3.base() + PALETTE_COLUMN;
        ld A, [SCREEN]; or A; jr Z, is_first;
        set 2, E;                                                   // The second palette is four columns on.
        label is_first; emit LENGTH; ld A, 0; emit OFF; out [PORT_Y], A;
    }
    // A whole column brings PORT_Y back to where it began.
    (0..3).for_each(
        |_| z80! { code; emit COPY; ld A, [HL]; emit COPY_DOWN; ld [DE], A; emit OFF; inc H; inc E; },
    );
    z80! { code; jp LEAVE; }
    z80! { colours; label GAME_COLOURS; bytes planes(palette); }
    [always("set the colours", code), Module::new("palette", Home::Paged, colours)]
}
