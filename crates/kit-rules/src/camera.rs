//! The camera, which moves only when the hero does or has just landed, and so never trembles.
//!
//! Along each axis it keeps a drift: the sum of the hero's moves, held within a range. To look ahead it adds
//! half of that to its place. To stay put during a jump it takes all of it away.
//!
//! A level can instead be seen a screen at a time, or scroll by itself along either axis.
//!
//! Other code can send it to a goal of its own along either axis. It comes back at the speed at which it went.

use crate::grid::{Axis, X, Y, advance, along, nearest_within};
use crate::mechanics::ground;
use crate::tiles::level;
use crate::{HeroState, World};

/// Follows the hero's last move.
pub fn follow(world: &mut impl World) {
    if world.settings().steers_camera && world.camera_holds | world.camera_is_away != 0 {
        return steer(world);
    }
    move_as_usual(world);
}

/// Takes up the way in which the level that has been entered is seen.
#[inline(always)]
pub(crate) fn set_out(world: &mut impl World) {
    if world.mechanics().has(ground::SCROLLING) {
        world.moves_mut().scroll_speeds = level::scroll_speeds(world);
    }
    if world.mechanics().has(ground::SCREENS) {
        world.moves_mut().is_by_screens = level::is_by_screens(world);
    }
}

#[inline(always)]
fn is_by_screens(world: &impl World) -> bool {
    world.mechanics().has(ground::SCREENS) && world.moves().is_by_screens
}

/// Whether the view is going from one screen to the next, while the hero waits.
#[inline(always)]
pub(crate) fn is_turning_screen(world: &impl World) -> bool {
    world.mechanics().has(ground::SCREENS) && world.moves().is_turning_screen
}

#[inline(always)]
fn move_as_usual(world: &mut impl World) {
    if is_by_screens(world) {
        turn_screen(world, Some(world.mechanics().turn_step));
    } else if world.mechanics().has(ground::SCROLLING) {
        scroll(world);
    } else {
        follow_hero(world);
    }
}

#[inline(never)]
fn scroll(world: &mut impl World) {
    let (x, y) = (world.camera(X), world.camera(Y));
    follow_hero(world);
    scroll_along(world, X, x);
    scroll_along(world, Y, y);
}

#[inline(always)]
fn scroll_along(world: &mut impl World, axis: Axis, from: u16) {
    let speed = world.moves().scroll_speeds[usize::from(axis)];
    if speed != 0 {
        let pixels = advance(&mut world.moves_mut().scroll_fractions[usize::from(axis)], speed).cast_signed();
        let place = nearest_within(from.wrapping_add_signed(pixels.into()), world.camera_limit(axis));
        world.set_camera(axis, place);
    }
}

/// Moves the camera toward the screen that has the hero's middle.
#[inline(never)]
fn turn_screen(world: &mut impl World, step: Option<u8>) {
    world.moves_mut().is_turning_screen = false;
    turn_screen_along(world, X, step);
    turn_screen_along(world, Y, step);
}

#[inline(always)]
fn turn_screen_along(world: &mut impl World, axis: Axis, step: Option<u8>) {
    let (settings, index) = (world.settings(), usize::from(axis));
    // A screen is whole cells, so that walls can be drawn along its edges.
    let side = world.mechanics().view[index] & !u16::from(settings.cell() - 1);
    let middle = world.hero(axis) + u16::from(settings.size(axis) / 2);
    let mut screen = world.moves().screen_place[index];
    while middle.wrapping_sub(screen) >= side {
        screen = if middle < screen { screen - side } else { screen + side };
        world.moves_mut().screen_place[index] = screen;
    }
    let goal = screen.min(world.camera_limit(axis));
    if world.camera(axis) != goal {
        let place = toward(world.camera(axis), goal, step);
        world.set_camera(axis, place);
        world.moves_mut().is_turning_screen |= place != goal;
    }
}

#[inline(never)]
fn follow_hero(world: &mut impl World) {
    follow_along(world, X);
    follow_along(world, Y);
}

/// Moves the camera a step toward its goal, or back toward the hero.
#[inline(never)]
fn steer(world: &mut impl World) {
    let (x, y) = (world.camera(X), world.camera(Y));
    world.camera_is_away |= world.camera_holds;
    move_as_usual(world);
    if world.mechanics().has(ground::SCREENS) {
        world.moves_mut().is_turning_screen = false;
    }
    steer_along(world, X, x);
    steer_along(world, Y, y);
}

#[inline(always)]
fn steer_along(world: &mut impl World, axis: Axis, from: u16) {
    let bit = along(axis, 1, 2);
    if world.camera_is_away & bit == 0 {
        return;
    }
    let speed = along(axis, world.camera_speed_x, world.camera_speed_y);
    let step =
        if speed == 0 { None } else { Some(advance(&mut world.camera_fractions[usize::from(axis)], speed)) };
    let place = if world.camera_holds & bit != 0 {
        let goal = along(axis, world.camera_goal_x, world.camera_goal_y);
        toward(from, nearest_within(goal, world.camera_limit(axis)), step)
    } else {
        // It must gain on a hero who is running away.
        let pace = ((world.settings().speed >> 8) as u8).wrapping_add(1);
        let place = toward(from, world.camera(axis), step.map(|step| step.saturating_add(pace)));
        if place == world.camera(axis) {
            world.camera_is_away &= !bit;
        }
        place
    };
    world.set_camera(axis, place);
}

#[inline(never)]
fn toward(from: u16, goal: u16, step: Option<u8>) -> u16 {
    match step.map(u16::from) {
        Some(step) if from + step < goal => from + step,
        Some(step) if goal + step < from => from - step,
        _ => goal,
    }
}

/// Puts the camera at rest on the hero.
pub fn cut_to_hero(world: &mut impl World) {
    let [across, down] = world.settings().following;
    world.camera_saw = [world.hero_x as u8, world.hero_y as u8];
    world.camera_drift = [across.resting_drift, down.resting_drift];
    if is_by_screens(world) {
        return turn_screen(world, None);
    }
    if world.mechanics().has(ground::SCREENS) {
        world.moves_mut().is_turning_screen = false;
    }
    follow_hero(world);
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
