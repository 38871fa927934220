//! The camera, which moves only when the hero does or has just landed, and so never trembles.
//!
//! Along each axis it keeps a drift: the sum of the hero's moves, held within a range. To look ahead it adds
//! half of that to its place. To stay put during a jump it takes all of it away.
//!
//! It leaves the hero's x in IXH, and its own in IYH and IYL, in the units of objects.

use beamsmith_game_api::entry::CAMERA_LIMITS;
use beamsmith_z80::IndexHalf;
use beamsmith_z80::prelude::*;

use super::variables::{CAMERA_CELL, CAMERA_UNITS, HERO_Y_UNITS, camera_position, hero_position};
use super::{Context, Library, when};
use crate::stage::Axis;
use crate::state::{HERO_STATE, HeroState};

pub const FOLLOW_HERO: Label = Label::named("kit_follow_hero");
/// Puts the camera at rest on the hero.
pub const CUT_TO_HERO: Label = Label::named("kit_cut_to_hero");
/// A drift and the hero's longest move must together stay below 128.
const LONGEST_DRIFT: i32 = 96;

/// Puts the hero's x or y in A, in the units of objects.
pub fn load_hero_units(axis: Axis) -> Code {
    axis.of((code! { ld A, IXH; }, code! { ld A, [HERO_Y_UNITS]; }))
}

/// The register that holds the camera's x or y for objects.
pub fn camera_units(axis: Axis) -> IndexHalf {
    axis.of((IndexHalf::High(Index::IY), IndexHalf::Low(Index::IY)))
}

/// How the camera follows along one axis.
struct Rule {
    longest_drift: i32,
    resting_drift: i32,
    /// From the drift in A, leaves in A the camera's distance from the hero, which is negative.
    offset: Code,
    /// Changes the drift in A.
    settle: Code,
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    let (mut follow, mut cut) = (code! { label FOLLOW_HERO; }, code! { label CUT_TO_HERO; });
    for axis in Axis::BOTH {
        locals!(last_seen, drift, drift_is_held, is_past_start, is_inside);
        let rule = if axis == Axis::Y && context.is_platformer() {
            jump_rule(context)
        } else {
            leading_rule(context, axis)
        };
        z80! { cut; ld A, [hero_position(axis)]; ld [last_seen + 1], A; ld A, rule.resting_drift; ld [drift + 1], A; }
        z80! { follow;
            ld HL, [hero_position(axis)]; ld A, L; label last_seen; sub 0; label drift; add A, 0;
            cp rule.longest_drift + 1; jr C, drift_is_held; rla; ld A, rule.longest_drift; jr NC, drift_is_held; xor A;
            label drift_is_held; append rule.settle; ld [drift + 1], A; append rule.offset; ld E, A;
            ld A, L; ld [last_seen + 1], A;
            append when(context.stage.is_wide(), code! { push HL; append to_units(context); ld A, L; pop HL; });
            append axis.of((code! { ld IXH, A; }, code! { ld [HERO_Y_UNITS], A; }));
            ld D, u8::MAX; add HL, DE; jr C, is_past_start; ld HL, 0;
            label is_past_start; ld DE, [CAMERA_LIMITS + 2 * axis as u8]; ld A, L; sub E; ld A, H; sbc A, D;
            jr C, is_inside; ex DE, HL;
            label is_inside; ld [camera_position(axis)], HL;
            append context.cell_of_hl(); ld [CAMERA_CELL + axis as u8], A;
            append when(context.stage.is_wide(), code! {
                append to_units(context); ld H, L; ld L, A; ld [CAMERA_UNITS + 2 * axis as u8], HL; ld L, H;
            });
            ld A, L; ld camera_units(axis), A;
        }
    }
    library.hot(code! { append cut; append follow; ret; });
}

/// Turns the pixels in HL into units in L, and their fraction in A.
fn to_units(context: &Context) -> Code {
    let mut code = code! { xor A; };
    (0..context.stage.unit().ilog2()).for_each(|_| z80! { code; srl H; rr L; rra; });
    code
}

/// The first row of the screen that the status bar leaves, or its first column.
fn first_seen(context: &Context, axis: Axis) -> i32 {
    let bar = context.stage.screen.1 / context.stage.text.1;
    if axis == Axis::Y && !context.screens.status.is_empty() { bar as i32 } else { 0 }
}

fn leading_rule(context: &Context, axis: Axis) -> Rule {
    let lead = i32::from(context.kit.look_ahead);
    let centred = (first_seen(context, axis) + context.stage.screen_along(axis) as i32
        - context.kit.hero.body.size(axis))
        / 2;
    let offset = code! { srl A; sub centred.max(lead + 1) + lead; };
    Rule { longest_drift: 4 * lead, resting_drift: 2 * lead, offset, settle: Code::new() }
}

/// The hero rests a little below the middle, and can rise most of the way to the top before the camera does.
fn jump_rule(context: &Context) -> Rule {
    locals!(is_settled);
    let (top, height) = (first_seen(context, Axis::Y), context.stage.screen.1 as i32);
    let resting = (top + (height - top) * 11 / 20 - context.kit.hero.body.height / 2).max(1);
    let longest_drift = (resting - top - height / 16).clamp(0, LONGEST_DRIFT.min(resting - 1));
    let mut settle =
        code! { ld C, A; ld A, [HERO_STATE]; cp HeroState::Air as u8; ld A, C; jr Z, is_settled; };
    (0..context.stage.unit()).for_each(|_| z80! { settle; cp longest_drift; adc A, 0; });
    settle.label(is_settled);
    let offset = code! { cpl; sub resting - longest_drift - 1; };
    Rule { longest_drift, resting_drift: longest_drift, offset, settle }
}
