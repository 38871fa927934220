//! Offering a picture's screen effects to the [renderer](crate::renderer::finishing).

use beamsmith_game_api::effects::runtime::{COLOUR, LEVEL_TINT, LIFT, STEP, STRENGTH, TINT};
use beamsmith_game_api::effects::{self, Tint};
use beamsmith_game_api::entry::NO_TINT;
use beamsmith_game_api::landmarks::PASSING_FILTER;
use beamsmith_game_api::{Game, Gamut, Module};
use beamsmith_z80::prelude::*;

use super::{always, longest_time};
use crate::colour::{BRIGHT, Hue, INK, attribute};
use crate::design::Design;
use crate::renderer::finishing::{IDLE, RUN_ON, TABLES, TREAT, offer};
use crate::renderer::interrupt::SUSPEND;

/// Steps the effects, and puts this picture's on offer. Changes AF, BC, DE and HL.
pub const OFFER_EFFECTS: Label = Label::named("offer_effects");
const READY_FILTER: Label = Label::named("ready_filter");
/// What each hue becomes, with the brightness, as the ink of an attribute.
const RAMP: Label = Label::named("filter_ramp");
/// A ramp that changes nothing, and then each tint's.
const TINT_RAMPS: Label = Label::named("tint_ramps");
const HUES: usize = 8;

/// The routines of the effects that a game has.
pub fn modules(game: &Game, design: &Design) -> Vec<Module> {
    let mut modules = vec![effects::runtime::module(game), always("screen effects", offer_effects(design))];
    if design.effects.has_filters {
        modules.push(Module { alignment: HUES, ..always("screen effects", ready_filter(game, design)) });
    }
    modules
}

/// A bound on what the effects add to showing a picture.
pub fn time(game: &Game, design: &Design) -> TStates {
    let once: TStates = modules(game, design).iter().map(|module| longest_time(&module.code)).sum();
    let loops =
        longest_time(&fade_ramp()) * HUES as u32 + longest_time(&fill_table(game, design)) * 2 * HUES as u32;
    once * u32::from(design.effects.are_used()) + loops * u32::from(design.effects.has_filters)
}

fn offer_effects(design: &Design) -> Code {
    let (mut code, [is_plain, has_time, chosen]) =
        (Code::new(), ["is_plain", "has_time", "chosen"].map(Label::local));
    z80! { code; label OFFER_EFFECTS; call STEP; ld B, 0; }
    if design.effects.has_filters {
        z80! { code;
            ld A, [TINT]; inc A; ld HL, STRENGTH; or [HL]; jr Z, is_plain;
            call READY_FILTER; ld B, design.buffer.height;
            ld A, [LEVEL_TINT]; cp NO_TINT; jr NZ, is_plain;
            label PASSING_FILTER; ld HL, SUSPEND; jr has_time;
            label is_plain; ld HL, RUN_ON;
            label has_time; ld [offer::FINISH], HL;
        }
    }
    match design.effects.has_shake {
        true => z80! { code; ld A, [LIFT]; },
        false => z80! { code; xor A; },
    }
    z80! { code;
        ld C, A; ld [offer::ROWS], BC;
        ld HL, IDLE; or B; jr Z, chosen; ld HL, TREAT;
        label chosen; ld [offer::LIST_END], HL; ret;
    }
    code
}

/// Fills the spare table and offers it, unless the one on offer is right already.
fn ready_filter(game: &Game, design: &Design) -> Code {
    let (mut code, [tabled, differs, faded]) =
        (Code::new(), ["tabled", "differs", "faded"].map(Label::local));
    z80! { code;
        label RAMP; ds HUES;
        label tabled; db NO_TINT, 0, 0;                    // No filter has this tint, colour and strength.
        label READY_FILTER;
        ld HL, [COLOUR]; ld BC, [tabled + 1]; ld [tabled + 1], HL; or A; sbc HL, BC;
        ld A, [TINT]; ld HL, tabled; jr NZ, differs; cp [HL]; ret Z;
        label differs; ld [HL], A;
        inc A; ld L, A; ld H, 0; add HL, HL; add HL, HL; add HL, HL; ld DE, TINT_RAMPS; add HL, DE;
        ld DE, RAMP; ld BC, HUES; ldir;
        ld BC, [COLOUR]; dec B; jp M, faded;
        append fade_ramp();
        label faded; append fill_table(game, design); ret;
        label TINT_RAMPS; bytes (0..HUES as u8).collect::<Vec<_>>();
    }
    let ramp = |tint: &Tint| tint.corners.map(|to| attribute(Hue::nearest(to), Hue::Black, tint.is_bright()));
    code.bytes(game.screen_effects.tints.iter().flat_map(ramp).collect::<Vec<_>>());
    code
}

/// Moves each hue of the ramp towards C by at most B.
fn fade_ramp() -> Code {
    let (mut code, [next, reached, moved, is_dim]) =
        (Code::new(), ["next_hue", "reached", "moved", "is_dim"].map(Label::local));
    z80! { code;
        ld HL, RAMP; ld E, HUES;
        label next; ld A, [HL]; and INK; ld D, A;
        add A, B; cp C; jr C, moved;                       // It is far below the colour,
        ld A, D; sub B; jr C, reached; cp C; jr NC, moved; // or far above.
        label reached; ld A, C;
        label moved; inc C; dec C; jr Z, is_dim; or BRIGHT;
        label is_dim; ld [HL], A; inc L; dec E; jr NZ, next;
    }
    code
}

/// Writes what the ramp makes of each attribute that the game's pictures have, a paper at a time.
fn fill_table(game: &Game, design: &Design) -> Code {
    let (mut code, [chosen, next]) = (Code::new(), ["spare_chosen", "next_paper"].map(Label::local));
    let has_both = matches!(game.display.gamut, Gamut::Hues { has_both: true, .. });
    let (first, papers) =
        if has_both { (0, 2 * HUES) } else { (attribute(Hue::Black, Hue::Black, design.bright), HUES) };
    z80! { code;
        ld HL, offer::TABLE; ld A, TABLES[0].high(); cp [HL]; jr NZ, chosen; ld A, TABLES[1].high();
        label chosen; ld [HL], A; ld H, A; ld L, first; ld D, RAMP.high(); ld B, papers;
        label next;
        ld A, L; rrca; rrca; rrca; and INK; or RAMP.low(); ld E, A;
        ld A, [DE]; and INK; add A, A; add A, A; add A, A; ld C, A;
        ld E, RAMP.low();
    }
    (0..HUES).for_each(|_| z80! { code; ld A, [DE]; inc E; or C; ld [HL], A; inc L; });
    z80! { code; djnz next; }
    if first != 0 {
        // Sprites leave BRIGHT out of two black pixels.
        z80! { code; ld L, first; ld A, [HL]; ld L, B; ld [HL], A; }
    }
    code
}
