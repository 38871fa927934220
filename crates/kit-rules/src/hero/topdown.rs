//! The hero of a top-down game, who walks in eight directions and slips round corners.

use super::animation;
use super::footing::NEARLY_A_PIXEL;
use super::motion::{Moved, slide, step};
use crate::controls::{DOWN, LEFT, RIGHT, SIDEWAYS, UP, UPRIGHT, one_of};
use crate::grid::{X, Y, advance};
use crate::{Role, World};

#[inline(always)]
pub(super) fn move_hero(world: &mut impl World) {
    let (sideways, upright) = (one_of(SIDEWAYS, world.controls_held), one_of(UPRIGHT, world.controls_held));
    if sideways | upright == 0 {
        world.fraction_x = NEARLY_A_PIXEL;
        return animate(world, [Role::Idle, Role::IdleUp, Role::IdleDown]);
    }
    world.hero_facing = sideways | upright;
    // Both axes share one fraction, so that a diagonal has no zigzag.
    if sideways != 0 && upright != 0 {
        let speed = world.settings().diagonal_speed;
        let pixels = advance(&mut world.fraction_x, speed);
        go_sideways(world, pixels);
        go_upright(world, pixels);
    } else {
        let speed = world.settings().speed;
        let pixels = advance(&mut world.fraction_x, speed);
        if sideways != 0 {
            if go_sideways(world, pixels) == Moved::UpToACell {
                slide::<X>(world);
            }
        } else if go_upright(world, pixels) == Moved::UpToACell {
            slide::<Y>(world);
        }
    }
    animate(world, [Role::Walk, Role::WalkUp, Role::WalkDown]);
}

#[inline(never)]
fn go_sideways(world: &mut impl World, pixels: u8) -> Moved {
    if world.hero_facing & LEFT == 0 { step::<RIGHT>(world, pixels) } else { step::<LEFT>(world, pixels) }
}

#[inline(never)]
fn go_upright(world: &mut impl World, pixels: u8) -> Moved {
    if world.hero_facing & UP == 0 { step::<DOWN>(world, pixels) } else { step::<UP>(world, pixels) }
}

/// A diagonal looks like a walk to the side.
#[inline(always)]
fn animate(world: &mut impl World, [side, up, down]: [Role; 3]) {
    match world.hero_facing {
        UP => animation::play(world, up),
        DOWN => animation::play(world, down),
        _ => animation::play(world, side),
    }
}
