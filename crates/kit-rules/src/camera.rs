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
    let camera = nearest_within(world.hero(axis).wrapping_sub(distance.into()), world.camera_limit(axis));
    world.set_camera(axis, camera);
}

/// Holds a camera that other code has moved inside the map.
#[inline(never)]
pub(crate) fn hold_inside(world: &mut impl World) {
    world.kit_camera_x = nearest_within(world.kit_camera_x, world.camera_limit(X));
    world.kit_camera_y = nearest_within(world.kit_camera_y, world.camera_limit(Y));
}

/// The nearest place to a signed one that is from 0 to `limit`.
#[inline(always)]
pub(crate) fn nearest_within(place: u16, limit: u16) -> u16 {
    if place <= limit { place } else { outside(place, limit) }
}

/// A call keeps this work off the usual path.
#[inline(never)]
fn outside(place: u16, limit: u16) -> u16 {
    if place.cast_signed() < 0 { 0 } else { limit }
}
