//! Choosing a weapon, and swinging the blade.
//!
//! The blade's frames follow the hero's [steps](super::animation): for each of right, left, down and up, a word
//! for each picture of the swing, from the last to the first.

use super::animation;
use super::powers::{has_run_out, owns, takes};
use super::walls::{strike, strike_all};
use crate::controls::{DOWN, LEFT, UP};
use crate::grid::{Axis, Cell, X, Y, nearest_within};
use crate::mechanics::{MELEE, Stance, blow};
use crate::{Event, HeroState, World};

/// Keeps a weapon that the hero has in hand, and takes up the next if the player asks.
#[inline(always)]
pub(super) fn choose(world: &mut impl World) {
    let chord = world.mechanics().switch_with;
    if chord != 0 && takes(world, chord) || world.moves().hero_powers[1] & world.moves().hero_weapon == 0 {
        take_up_next(world);
    }
}

#[inline(never)]
fn take_up_next(world: &mut impl World) {
    let owned = world.moves().hero_powers[1] & world.mechanics().fire_weapons;
    let later = owned & (world.moves().hero_weapon << 1).wrapping_neg();
    let choice = if later == 0 { owned } else { later };
    world.moves_mut().hero_weapon = choice & choice.wrapping_neg();
}

/// Goes on with a swing, or starts one if the player asks and the blade is ready.
#[inline(always)]
pub(super) fn swing(world: &mut impl World) {
    let is_ready = world.moves().swing_wait == 0 || go_on_with_swing(world);
    let is_in_hand = if world.mechanics().changes_weapons() && world.mechanics().fire_weapons & MELEE != 0 {
        world.moves().hero_weapon == MELEE
    } else {
        owns(world, MELEE)
    };
    if is_in_hand && takes(world, world.mechanics().melee_with) && is_ready {
        start_swing(world);
    }
    if is_swinging(world) {
        match way(world) {
            UP => animation::take(world, Stance::AttackUp),
            DOWN => animation::take(world, Stance::AttackDown),
            _ => animation::take(world, Stance::Attack),
        }
    }
}

/// Says whether the next can start.
#[inline(never)]
fn go_on_with_swing(world: &mut impl World) -> bool {
    let moves = world.moves_mut();
    if has_run_out(&mut moves.swing_left) || moves.blade_has_struck {
        moves.blade_is_keen = false;
    }
    has_run_out(&mut moves.swing_wait)
}

#[inline(never)]
fn start_swing(world: &mut impl World) {
    if world.settings().is_platformer && world.hero_state == HeroState::Ladder {
        return;
    }
    let (time, every) = (world.mechanics().swing_time, world.mechanics().swing_every);
    let moves = world.moves_mut();
    (moves.swing_left, moves.swing_wait, moves.blade_is_keen, moves.blade_has_struck) =
        (time, every, true, false);
    world.announce(Event::Attack);
}

#[inline(always)]
pub(super) fn is_swinging(world: &impl World) -> bool {
    world.mechanics().has_blade() && world.moves().swing_left != 0
}

/// `UP` or `DOWN` for a blade that points that way. A diagonal is to the side.
#[inline(always)]
fn way(world: &impl World) -> u8 {
    if world.settings().is_platformer { 0 } else { world.hero_facing }
}

/// Once the hero has moved: uses the weapons.
#[inline(always)]
pub(super) fn wield(world: &mut impl World) {
    if is_swinging(world) {
        place_blade(world);
    }
    if world.mechanics().feels(blow::SHOT) && world.moves().has_shot_cell {
        world.moves_mut().has_shot_cell = false;
        strike(world, world.moves().shot_cell, blow::SHOT);
    }
    if world.settings().has_gun
        && !(world.mechanics().changes_weapons() && world.moves().hero_weapon <= MELEE)
    {
        world.shoot();
    }
}

#[inline(never)]
fn place_blade(world: &mut impl World) {
    let (settings, mechanics) = (world.settings(), world.mechanics());
    let [width, height] = [settings.width, settings.height].map(i16::from);
    let [reach_x, reach_y] = mechanics.blade_size.map(i16::from);
    let (across, down) = match way(world) {
        UP => ((width - reach_x) >> 1, -reach_y),
        DOWN => ((width - reach_x) >> 1, height),
        _ if world.hero_facing & LEFT == 0 => (width, (height - reach_y) >> 1),
        _ => (-reach_x, (height - reach_y) >> 1),
    };
    let (x, y) = (world.hero_x.wrapping_add_signed(across), world.hero_y.wrapping_add_signed(down));
    let units = [x, y].map(|pixel| (pixel >> mechanics.unit_shift) as u8);
    (world.moves_mut().blade_place, world.moves_mut().blade_units) = ([x, y], units);
    if world.mechanics().feels(blow::MELEE) && world.moves().swing_left == world.mechanics().swing_time {
        let [width, height] = world.mechanics().blade_size;
        let first = Cell { column: line_of_blade::<X>(world, 0), row: line_of_blade::<Y>(world, 0) };
        let last =
            Cell { column: line_of_blade::<X>(world, width - 1), row: line_of_blade::<Y>(world, height - 1) };
        strike_all(world, first, last, blow::MELEE);
    }
}

/// The map's nearest column or row to a pixel of the blade.
#[inline(never)]
fn line_of_blade<const AXIS: Axis>(world: &impl World, offset: u8) -> u8 {
    let (settings, pixel) = (world.settings(), world.moves().blade_place[usize::from(AXIS)]);
    settings
        .cell_of(nearest_within(pixel.wrapping_add(offset.into()), settings.pixel_of(world.last_line(AXIS))))
}

/// Draws the blade, if it is out and has a sprite.
#[inline(always)]
pub(super) fn draw_blade(world: &mut impl World) {
    let mechanics = world.mechanics();
    if mechanics.blade_frames == 0 || !is_swinging(world) {
        return;
    }
    let time = u16::from(mechanics.swing_time);
    let first = match way(world) {
        UP => 3 * time,
        DOWN => 2 * time,
        _ if world.hero_facing & LEFT == 0 => 0,
        _ => time,
    };
    let frame =
        world.animation_word(mechanics.blade_frames - 3 + 2 * (first + u16::from(world.moves().swing_left)));
    let ([x, y], [left, top]) = (world.moves().blade_place, mechanics.blade_margin);
    animation::draw_at(
        world,
        frame,
        x.wrapping_add(left),
        y.wrapping_add(top).wrapping_add(animation::sink(world)),
    );
}
