//! Water, ice, conveyors and springs. The hero feels them at the middle of the box, or under that.

use super::animation;
use super::gliding::skate;
use super::health::leap;
use super::motion::line_at;
use super::powers::has;
use crate::grid::{BELT, Cell, GROUND, ICE, ONE_WAY, SOLID, WATER, X, Y, advance};
use crate::mechanics::{Stance, ground, power};
use crate::{Event, HeroState, World};

/// A grip that gives any speed at once.
const FIRM: u16 = 0x4000;

/// Begins a picture.
#[inline(always)]
pub(super) fn feel(world: &mut impl World) {
    if !world.settings().is_platformer {
        if world.mechanics().has(ground::WATER | ground::ICE | ground::BELTS) {
            let meaning = meaning_of_middle(world);
            feel_water(world, meaning);
            feel_floor(world, meaning & GROUND);
        }
        return;
    }
    if world.mechanics().has(ground::WATER) {
        feel_water(world, meaning_of_middle(world));
    }
    if world.mechanics().has(ground::ICE | ground::BELTS) && world.hero_state != HeroState::Air {
        let is_plain = world.moves().underfoot & GROUND == 0
            || world.hero_state != HeroState::Ground
            || world.mechanics().has(ground::SLOPES) && world.moves().is_by_slope;
        feel_floor(world, if is_plain { 0 } else { meaning_of_floor(world) & GROUND });
    }
}

#[inline(always)]
fn meaning_of_middle(world: &impl World) -> u8 {
    let settings = world.settings();
    world.meaning(Cell {
        column: line_at(world, X, settings.width / 2),
        row: line_at(world, Y, settings.height / 2),
    })
}

/// That of the floor under the box's middle, or else under an end of it.
#[inline(never)]
fn meaning_of_floor(world: &impl World) -> u8 {
    let width = world.settings().width;
    match floor_at(world, width / 2) {
        0 => floor_at(world, 0) | floor_at(world, width - 1),
        floor => floor,
    }
}

#[inline(never)]
fn floor_at(world: &impl World, offset: u8) -> u8 {
    let row = line_at(world, Y, world.settings().height);
    let meaning = world.meaning(Cell { column: line_at(world, X, offset), row });
    if meaning & (SOLID | ONE_WAY) == 0 { 0 } else { meaning }
}

/// The open part of a slope's cell is like the last cell before it.
#[inline(always)]
fn feel_water(world: &mut impl World, meaning: u8) {
    if !world.mechanics().has(ground::WATER) {
        return;
    }
    if meaning & SOLID == 0 {
        let (was_dry, is_wet) = (!world.moves().hero_is_in_water, meaning & GROUND == WATER);
        world.moves_mut().hero_is_in_water = is_wet;
        if is_wet && was_dry {
            world.announce(Event::Splash);
        }
    }
    if can_swim_here(world) && (world.hero_state == HeroState::Air || !world.settings().is_platformer) {
        animation::take(world, Stance::Swim);
    }
}

#[inline(always)]
pub(super) fn is_in_water(world: &impl World) -> bool {
    world.mechanics().has(ground::WATER) && world.moves().hero_is_in_water
}

#[inline(always)]
pub(super) fn can_swim_here(world: &impl World) -> bool {
    is_in_water(world) && has(world, power::SWIM)
}

/// From above, water is a wall to a hero who cannot swim, and is not in it already.
#[inline(always)]
pub(super) fn is_barred_from_water(world: &impl World) -> bool {
    !world.settings().is_platformer
        && world.mechanics().has(ground::WATER)
        && !has(world, power::SWIM)
        && !world.moves().hero_is_in_water
}

/// What is left of a walking speed in water, or in a crouch.
#[inline(always)]
pub(super) fn slowed(world: &impl World, speed: u16) -> u16 {
    let is_crouching = world.mechanics().can_have(power::CROUCH) && world.moves().hero_stoop != 0;
    if is_in_water(world) || is_crouching { speed / 2 } else { speed }
}

#[inline(always)]
fn feel_floor(world: &mut impl World, ground: u8) {
    if world.mechanics().has(ground::ICE) {
        if ground != ICE {
            world.moves_mut().is_on_ice = false;
        } else if !world.moves().is_on_ice && world.moves().shove_time == 0 {
            world.moves_mut().is_on_ice = true;
            skate(world, FIRM);
        }
    }
    if world.mechanics().has(ground::BELTS) && ground & BELT != 0 {
        ride_belt(world, ground);
    }
}

#[inline(never)]
fn ride_belt(world: &mut impl World, ground: u8) {
    let speed = world.mechanics().belt_speed;
    let pixels = advance(&mut world.moves_mut().belt_fraction, speed).cast_signed();
    let pixels = if ground & 1 == 0 { pixels } else { -pixels };
    if ground & 2 == 0 || world.settings().is_platformer {
        world.hero_push_x = world.hero_push_x.wrapping_add(pixels);
    } else {
        world.hero_push_y = world.hero_push_y.wrapping_add(pixels);
    }
}

/// Throws the hero, who has met a spring.
#[inline(never)]
pub(super) fn launch(world: &mut impl World) {
    let speed = world.moves().launch_speed;
    world.moves_mut().launch_speed = 0;
    leap(world, -speed.cast_signed());
    super::footing::renew_air_moves(world);
    (world.hero_is_thrown, world.jump_wish) = (1, 0);
    world.announce(Event::Spring);
}
