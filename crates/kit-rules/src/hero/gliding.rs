//! Moving at a speed that is not the controls': on ice, and in a shove.
//!
//! A shove lasts for a set time. Dashing, leaving a wall, being knocked back and following a block are shoves.

use super::animation;
use super::motion::{Moved, step_along};
use super::powers::{has, has_run_out, takes};
use super::walls;
use crate::controls::{DOWN, LEFT, RIGHT, SIDEWAYS, UP, UPRIGHT, one_of};
use crate::grid::{Axis, X, Y, advance, along};
use crate::mechanics::{Stance, blow, ground, power};
use crate::{Event, HeroState, World};

/// Carries the hero in one of eight directions for a time.
#[inline(never)]
pub(super) fn shove(world: &mut impl World, ways: u8, speed: u16, time: u8) {
    let is_diagonal = !world.settings().is_platformer && ways & SIDEWAYS != 0 && ways & UPRIGHT != 0;
    let speed = if is_diagonal { speed - speed / 4 } else { speed };
    let moves = world.moves_mut();
    moves.glide_speeds = [signed(ways, X, speed), signed(ways, Y, speed)];
    // Rounding down is toward the left, so that way needs a start to go no further than the other.
    moves.glide_fractions =
        [if ways & LEFT == 0 { 0 } else { u8::MAX }, if ways & UP == 0 { 0 } else { u8::MAX }];
    (moves.shove_time, moves.hero_is_dashing, moves.is_on_ice) = (time, false, false);
}

/// The part of a speed in some directions that lies along an axis.
#[inline(always)]
fn signed(ways: u8, axis: Axis, speed: u16) -> i16 {
    if ways & along(axis, RIGHT, DOWN) != 0 {
        speed.cast_signed()
    } else if ways & along(axis, LEFT, UP) != 0 {
        -speed.cast_signed()
    } else {
        0
    }
}

/// Throws a hero who has been hit backward.
#[inline(always)]
pub(super) fn knock_back(world: &mut impl World) {
    let (facing, mechanics) = (world.hero_facing, world.mechanics());
    if mechanics.knock_time != 0 {
        let backward = (facing & (RIGHT | DOWN)) << 1 | (facing & (LEFT | UP)) >> 1;
        shove(world, backward, mechanics.knock_speed, mechanics.knock_time);
        world.hero_pace = 0;
    }
}

/// Starts a dash, if the player asks for one and it is ready.
#[inline(always)]
pub(super) fn try_dash(world: &mut impl World) {
    let is_ready = has_run_out(&mut world.moves_mut().dash_wait);
    if has(world, power::DASH) && takes(world, world.mechanics().dash_with) && is_ready {
        dash(world);
    }
}

#[inline(never)]
fn dash(world: &mut impl World) {
    let is_platformer = world.settings().is_platformer;
    if world.moves().shove_time != 0
        || is_platformer && (world.moves().has_dashed || world.hero_state == HeroState::Ladder)
    {
        return;
    }
    let held = held_ways(world);
    if held != 0 {
        world.hero_facing = held;
    }
    let mechanics = world.mechanics();
    shove(world, world.hero_facing, mechanics.dash_speed, mechanics.dash_time);
    (world.moves_mut().hero_is_dashing, world.moves_mut().dash_wait) = (true, world.mechanics().dash_every);
    if is_platformer {
        (world.hero_vy, world.hero_pace, world.moves_mut().has_dashed) = (0, world.settings().run_up, true);
    }
    world.announce(Event::Dash);
}

/// Whether this picture is one of a dash.
#[inline(always)]
pub(super) fn is_dashing(world: &impl World) -> bool {
    world.mechanics().can_have(power::DASH) && world.moves().hero_is_dashing
}

/// The directions that the player asks for, and the hero can face.
#[inline(never)]
fn held_ways(world: &impl World) -> u8 {
    let upright = if world.settings().is_platformer { 0 } else { one_of(UPRIGHT, world.controls_held) };
    one_of(SIDEWAYS, world.controls_held) | upright
}

/// Moves a hero who is in a shove or on ice, and says whether it did.
#[inline(always)]
pub(super) fn glide(world: &mut impl World) -> bool {
    if world.mechanics().shoves() && world.moves().shove_time != 0 {
        go_on_with_shove(world);
        return true;
    }
    if world.mechanics().can_have(power::DASH) {
        world.moves_mut().hero_is_dashing = false;
    }
    let is_on_ice = world.mechanics().has(ground::ICE) && world.moves().is_on_ice;
    if is_on_ice {
        skate(world, world.mechanics().ice_grip);
        move_on(world);
    }
    is_on_ice
}

#[inline(never)]
fn go_on_with_shove(world: &mut impl World) {
    world.moves_mut().shove_time -= 1;
    if is_dashing(world) {
        animation::take(world, Stance::Dash);
    } else if world.mechanics().feels(blow::PUSH) && world.moves().block_way != 0 {
        animation::take(world, Stance::Push);
    } else if world.hero_pace == 0 {
        animation::take(world, Stance::Hurt);
    }
    move_on(world);
}

/// Brings the hero's speed nearer to what the controls ask for, by at most `grip`.
#[inline(never)]
pub(super) fn skate(world: &mut impl World, grip: u16) {
    let ways = held_ways(world);
    if ways != 0 {
        world.hero_facing = ways;
    }
    world.hero_pace = if ways == 0 { 0 } else { world.settings().run_up };
    let is_diagonal = !world.settings().is_platformer && ways & SIDEWAYS != 0 && ways & UPRIGHT != 0;
    let speed = if is_diagonal { world.settings().diagonal_speed } else { world.settings().speed };
    let across = toward(world.moves().glide_speeds[0], signed(ways, X, speed), grip.cast_signed());
    world.moves_mut().glide_speeds[0] = across;
    if !world.settings().is_platformer {
        let down = toward(world.moves().glide_speeds[1], signed(ways, Y, speed), grip.cast_signed());
        world.moves_mut().glide_speeds[1] = down;
    }
}

#[inline(never)]
fn toward(from: i16, goal: i16, step: i16) -> i16 {
    if from < goal { (from + step).min(goal) } else { (from - step).max(goal) }
}

#[inline(never)]
fn move_on(world: &mut impl World) {
    move_along::<X>(world);
    if !world.settings().is_platformer {
        move_along::<Y>(world);
    }
}

#[inline(always)]
fn move_along<const AXIS: Axis>(world: &mut impl World) {
    let index = usize::from(AXIS);
    let speed = world.moves().glide_speeds[index];
    let pixels = advance(&mut world.moves_mut().glide_fractions[index], speed.cast_unsigned()).cast_signed();
    let moved = step_along::<AXIS>(world, pixels);
    if moved == Moved::AllTheWay {
        return;
    }
    if is_dashing(world) {
        if moved == Moved::UpToACell {
            walls::strike_ahead::<AXIS>(world, blow::DASH);
        }
    } else if world.mechanics().has(ground::ICE) && world.moves().is_on_ice {
        // With this fraction, a hero who leans on the wall tries it in every picture.
        let way = if pixels < 0 { along(AXIS, LEFT, UP) } else { along(AXIS, RIGHT, DOWN) };
        world.moves_mut().glide_speeds[index] = 0;
        world.moves_mut().glide_fractions[index] = if pixels < 0 { 0 } else { u8::MAX };
        if world.mechanics().heeds_walls() && moved == Moved::UpToACell && world.controls_held & way != 0 {
            walls::meet(world, way);
        }
    }
}
