//! The hero of a top-down game, who walks in eight directions and slips round corners.

use super::footing::NEARLY_A_PIXEL;
use super::motion::{Moved, slide, step};
use super::{animation, gliding, surfaces, walls, weapons};
use crate::controls::{DOWN, LEFT, RIGHT, SIDEWAYS, UP, UPRIGHT, one_of};
use crate::grid::{Axis, X, Y, advance};
use crate::{Role, World};

#[inline(always)]
pub(super) fn move_hero(world: &mut impl World) {
    if gliding::glide(world) {
        return if world.controls_held & (SIDEWAYS | UPRIGHT) == 0 {
            look_idle(world)
        } else {
            look_busy(world)
        };
    }
    if weapons::is_swinging(world) {
        return look_idle(world);
    }
    let (sideways, upright) = (one_of(SIDEWAYS, world.controls_held), one_of(UPRIGHT, world.controls_held));
    if sideways | upright == 0 {
        world.fraction_x = NEARLY_A_PIXEL;
        return look_idle(world);
    }
    world.hero_facing = sideways | upright;
    // Both axes share one fraction, so that a diagonal has no zigzag.
    if sideways != 0 && upright != 0 {
        let speed = surfaces::slowed(world, world.settings().diagonal_speed);
        let pixels = advance(&mut world.fraction_x, speed);
        go_sideways(world, pixels);
        go_upright(world, pixels);
    } else {
        let speed = surfaces::slowed(world, world.settings().speed);
        let pixels = advance(&mut world.fraction_x, speed);
        if sideways != 0 {
            if go_sideways(world, pixels) == Moved::UpToACell {
                meet_wall::<X>(world);
            }
        } else if go_upright(world, pixels) == Moved::UpToACell {
            meet_wall::<Y>(world);
        }
    }
    look_busy(world);
}

#[inline(always)]
fn meet_wall<const AXIS: Axis>(world: &mut impl World) {
    if !slide::<AXIS>(world) && world.mechanics().heeds_walls() {
        walls::meet(world, world.hero_facing);
    }
}

#[inline(never)]
fn go_sideways(world: &mut impl World, pixels: u8) -> Moved {
    if world.hero_facing & LEFT == 0 { step::<RIGHT>(world, pixels) } else { step::<LEFT>(world, pixels) }
}

#[inline(never)]
fn go_upright(world: &mut impl World, pixels: u8) -> Moved {
    if world.hero_facing & UP == 0 { step::<DOWN>(world, pixels) } else { step::<UP>(world, pixels) }
}

#[inline(always)]
fn look_idle(world: &mut impl World) {
    animate::<{ Role::Idle as usize }, { Role::IdleUp as usize }, { Role::IdleDown as usize }>(world);
}

#[inline(always)]
fn look_busy(world: &mut impl World) {
    animate::<{ Role::Walk as usize }, { Role::WalkUp as usize }, { Role::WalkDown as usize }>(world);
}

/// A diagonal looks like a walk to the side.
#[inline(never)]
fn animate<const SIDE: usize, const UPWARD: usize, const DOWNWARD: usize>(world: &mut impl World) {
    match world.hero_facing {
        UP => play::<UPWARD>(world),
        DOWN => play::<DOWNWARD>(world),
        _ => play::<SIDE>(world),
    }
}

/// Each role has a function, so that its setting is read at a fixed address and becomes a constant.
#[inline(never)]
fn play<const ROLE: usize>(world: &mut impl World) {
    animation::play_from(world, world.settings().animations[ROLE]);
}
