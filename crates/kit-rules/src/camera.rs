//! The camera, which moves only when the hero does or has just landed, and so never trembles.
//!
//! Along each axis it keeps a drift: the sum of the hero's moves, held within a range. To look ahead it adds
//! half of that to its place. To stay put during a jump it takes all of it away.

use crate::grid::{Axis, X, Y};
use crate::{HeroState, World};

/// Follows the hero's last move.
pub fn follow(world: &mut impl World) {
    follow_along(world, X);
    follow_along(world, Y);
}

/// Puts the camera at rest on the hero.
pub fn cut_to_hero(world: &mut impl World) {
    let [across, down] = world.settings().following;
    world.camera_saw = [world.hero_x as u8, world.hero_y as u8];
    world.camera_drift = [across.resting_drift, down.resting_drift];
    follow(world);
}

#[inline(always)]
fn follow_along(world: &mut impl World, axis: Axis) {
    let (index, place) = (usize::from(axis), world.hero(axis) as u8);
    let following = world.settings().following[index];
    let mut drift = place.wrapping_sub(world.camera_saw[index]).wrapping_add(world.camera_drift[index]);
    world.camera_saw[index] = place;
    if drift.cast_signed() < 0 {
        drift = 0;
    }
    let waits_for_jumps = axis == Y && world.settings().is_platformer;
    if waits_for_jumps && world.hero_state != HeroState::Air {
        drift += world.settings().unit;
    }
    drift = drift.min(following.longest_drift);
    world.camera_drift[index] = drift;
    let distance = if waits_for_jumps { following.distance + drift } else { following.distance - drift / 2 };
    let camera = inside(world, axis, world.hero(axis).wrapping_sub(distance.into()));
    world.set_camera(axis, camera);
}

/// The nearest place to a signed one from which the screen shows only the map.
#[inline(always)]
fn inside(world: &impl World, axis: Axis, place: u16) -> u16 {
    let limit = world.camera_limit(axis);
    if place <= limit { place } else { outside(place, limit) }
}

/// A call keeps this work off the usual path.
#[inline(never)]
fn outside(place: u16, limit: u16) -> u16 {
    if place.cast_signed() < 0 { 0 } else { limit }
}
