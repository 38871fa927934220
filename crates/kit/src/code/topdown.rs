//! The hero of a top-down game, who walks in eight directions and slips round corners.

use beamsmith_z80::prelude::*;

use super::cells::{slide, step};
use super::hero::MOVE_HERO;
use super::variables::HERO_FRACTIONS;
use super::{Context, Library};
use crate::stage::{Axis, Direction};
use crate::state::*;

pub(super) fn offer(context: &Context, library: &mut Library) {
    locals!(is_idle, has_x, has_y, is_straight, walk);
    let speed = context.kit.hero.speed;
    let diagonal = (f64::from(speed) / std::f64::consts::SQRT_2).round() as u16;
    library.hot(code! {
        label MOVE_HERO; ld HL, CONTROLS_HELD;
        ld A, [HL]; and Axis::X.mask(); jp PO, has_x; xor A; label has_x; ld C, A;
        ld A, [HL]; and Axis::Y.mask(); jp PO, has_y; xor A; label has_y; or C;
        ld HL, HERO_FRACTIONS; jr Z, is_idle;
        comment "Both axes share one fraction, so that a diagonal has no zigzag.";
        ld [HERO_FACING], A; ld DE, speed; jp PO, is_straight; ld DE, diagonal;
        label is_straight; ld C, A; ld A, [HL]; add A, E; ld [HL], A; ld A, D; adc A, 0; ld B, A; call NZ, walk;
        append animate(context, ["walk", "walk_up", "walk_down"]);
        label is_idle; ld [HL], u8::MAX; note "so that the next press moves at once";
        append animate(context, ["idle", "idle_up", "idle_down"]);
        label walk; append walking();
    });
}

/// Goes B pixels in each direction whose bit is set in C.
fn walking() -> Code {
    let (mut code, mut straights) = (Code::new(), Code::new());
    z80! { code; ld A, C; }
    for direction in Direction::ALL {
        locals!(straight);
        z80! { code; cp direction.mask(); jr Z, straight; }
        z80! { straights; label straight; ld A, B; call step(direction); ret NC; ret Z; jp slide(direction); }
    }
    for direction in Direction::ALL {
        z80! { code; push BC; ld A, B; bit direction.bit(), C; call NZ, step(direction); pop BC; }
    }
    code! { append code; ret; append straights; }
}

fn animate(context: &Context, [side, up, down]: [&str; 3]) -> Code {
    locals!(faces_up, faces_down);
    code! {
        ld A, [HERO_FACING]; cp Direction::Up.mask(); jr Z, faces_up; cp Direction::Down.mask(); jr Z, faces_down;
        append context.play(side);
        label faces_up; append context.play(up);
        label faces_down; append context.play(down);
    }
}
