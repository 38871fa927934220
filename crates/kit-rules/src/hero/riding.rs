//! Standing on moving platforms.
//!
//! A platform is drawn where it was and then moves. The hero makes the same move at the start of the next
//! picture, before the camera does, so the three never slip against one another.

use super::footing::{descend, jump, land, lose_floor, stand};
use super::motion::{Moved, step, step_along};
use crate::controls::UP;
use crate::grid::X;
use crate::{HeroState, World};

/// Whether any of the hero's width is over the platform.
#[inline(always)]
fn is_over(world: &impl World) -> bool {
    let (platform, overhang) = (world.platform(), world.settings().width - 1);
    (world.hero_x as u8).wrapping_sub(platform.left).wrapping_add(overhang)
        < platform.width.wrapping_add(overhang)
}

/// How far the hero's feet are below the platform's top.
#[inline(always)]
fn depth(world: &impl World) -> i8 {
    (world.hero_y as u8)
        .wrapping_add(world.settings().height)
        .wrapping_sub(world.platform().top)
        .cast_signed()
}

/// Ends a picture on a platform.
#[inline(always)]
pub(super) fn ride(world: &mut impl World) {
    if world.jump_wish != 0 {
        return jump(world);
    }
    world.find_platform(world.ride_slot);
    let across = world.platform().left.wrapping_sub(world.ride_x);
    world.ride_x = world.platform().left;
    step_along::<X>(world, across.cast_signed());
    if !is_over(world) {
        return lose_floor(world);
    }
    let depth = depth(world);
    if depth < 0 {
        descend(world, depth.wrapping_neg().cast_unsigned());
    } else if step::<UP>(world, depth.cast_unsigned()) != Moved::AllTheWay {
        return lose_floor(world);
    }
    stand(world);
}

/// Puts the hero on the [platform](World::platform) that is near, if the feet have come down through its top
/// or its top has come up through the feet.
pub fn meet_platform(world: &mut impl World) {
    let (depth, rise) = (depth(world), world.platform().rise);
    if depth < 0 || !is_over(world) || !world.is_playing() || world.hero_state == HeroState::Ladder {
        return;
    }
    let mut closed = (world.hero_y as u8).wrapping_sub(world.y_before).cast_signed().wrapping_add(rise);
    if world.hero_state == HeroState::Air && world.hero_vy >= 0 {
        // A jump that just misses is helped up, unless the platform has only sunk past the feet.
        closed = if rise >= 0 { closed + 2 * world.settings().unit.cast_signed() } else { closed.max(0) };
    } else if depth == 0 {
        // A floor, another platform or a jump keeps the hero until this one rises past.
        return;
    }
    if depth <= closed && step::<UP>(world, depth.cast_unsigned()) == Moved::AllTheWay {
        (world.ride_slot, world.ride_x) = (world.platform().slot, world.platform().left);
        land(world, HeroState::Riding);
    }
}
