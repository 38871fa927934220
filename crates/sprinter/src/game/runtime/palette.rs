//! Setting a screen's colours. Each screen has a palette of its own, so they change with the picture.

use beamsmith_art::Colour;
use beamsmith_game_api::effects::runtime::{COLOUR, STRENGTH, TINT};
use beamsmith_game_api::effects::{FULL_STRENGTH, Treatment};
use beamsmith_game_api::entry::NO_TINT;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Game, Home, Module};
use beamsmith_z80::prelude::*;

use super::cells::in_window_1;
use super::map_bank_in_a;
use crate::blit::driver::{Driver, LEAVE, SCREEN};
use crate::game::colours::Colours;
use crate::hardware::accelerator::{COPY, COPY_DOWN, LENGTH, OFF};
use crate::hardware::{PALETTE_COLUMN, PORT_Y, VIDEO_BACKGROUND, Window};

/// Gives the chosen screen the game's colours.
pub const USE_GAME_COLOURS: Label = Label::named("use_game_colours");
/// Gives it the [`planes`] that bank C has at HL of window 1.
pub const USE_COLOURS: Label = Label::named("use_colours");
/// Gives it the colours of this picture's tint and fade.
pub const USE_FILTERED_COLOURS: Label = Label::named("use_filtered_colours");
const GAME_COLOURS: Label = Label::named("game_palette");

/// A palette as 256 reds, 256 greens and 256 blues.
pub fn planes(palette: &[Colour]) -> Vec<u8> {
    let colour = |entry: usize| palette.get(entry).map_or([0; 3], |colour| colour.channels());
    (0..3).flat_map(|channel| (0..256).map(move |entry| colour(entry)[channel])).collect()
}

pub fn modules(palette: &[Colour], driver: Driver) -> [Module; 2] {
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

/// The palette under every tint and fade. Each tint has four pages, after those of no tint, and each page has every
/// strength of two colours.
pub fn filtered(game: &Game, colours: &Colours) -> Vec<Vec<u8>> {
    let (fixed, of_view) = colours.palette.colours().split_at(colours.fixed);
    let palette = |treatment: Treatment| {
        let treated = of_view.iter().map(|&colour| treatment.filter(colour, game));
        planes(&fixed.iter().copied().chain(treated).collect::<Vec<_>>())
    };
    let page = |tint: u8, first: u8| {
        let fades =
            (first..first + 2).flat_map(|colour| (0..=FULL_STRENGTH).map(move |strength| (colour, strength)));
        fades.flat_map(|(colour, strength)| palette(Treatment { tint, colour, strength, lift: 0 })).collect()
    };
    let tints = [NO_TINT].into_iter().chain(0..game.screen_effects.tints.len() as u8);
    tints.flat_map(|tint| [0, 2, 4, 6].map(|first| page(tint, first))).collect()
}

/// [`USE_FILTERED_COLOURS`], for the [`filtered`] pages from a bank on.
pub fn use_filtered(first: Bank) -> Module {
    let mut code = Code::new();
    z80! { code;
        label USE_FILTERED_COLOURS;
        ld A, [TINT]; inc A; add A, A; add A, A; add A, first; ld C, A;
        ld A, [COLOUR]; srl A; ld B, A;
        sbc A, A; and FULL_STRENGTH + 1;                            // An odd colour is second in its page.
        ld HL, STRENGTH; add A, [HL];
        ld H, A; add A, A; add A, H; add A, Window::W1.base() >> 8; ld H, A; ld L, 0;
        ld A, C; add A, B; ld C, A;
        jp USE_COLOURS;
    }
    always("tints and fades", code)
}
