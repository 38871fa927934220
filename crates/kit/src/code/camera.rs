//! The camera, which moves only when the hero does or has just landed, and so never trembles.
//!
//! Along each axis it keeps a drift: the sum of the hero's moves, held within a range. To look ahead it adds
//! half of that to its place. To stay put during a jump it takes all of it away.

use beamsmith_game_api::entry::CAMERA_LIMITS;
use beamsmith_z80::prelude::*;

use super::variables::{camera_position, hero_position};
use super::{Context, Library};
use crate::stage::Axis;
use crate::state::{HERO_STATE, HeroState};

pub const FOLLOW_HERO: Label = Label::named("kit_follow_hero");
/// Puts the camera at rest on the hero.
pub const CUT_TO_HERO: Label = Label::named("kit_cut_to_hero");
/// A drift and the hero's longest move must together stay below 128.
const LONGEST_DRIFT: i32 = 96;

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
            ld D, u8::MAX; add HL, DE; jr C, is_past_start; ld HL, 0;
            label is_past_start; ld DE, [CAMERA_LIMITS + 2 * axis as u8]; ld A, L; sub E; ld A, H; sbc A, D;
            jr C, is_inside; ex DE, HL;
            label is_inside; ld [camera_position(axis)], HL;
        }
    }
    library.hot(code! { append cut; append follow; ret; });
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
