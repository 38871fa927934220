//! Which powers the hero has, and the controls that use them.

use crate::World;
use crate::controls::{FIRE, FIRE2};

/// Gives the hero what a new game starts with.
#[inline(always)]
pub(crate) fn reset_powers(world: &mut impl World) {
    let mechanics = world.mechanics();
    if mechanics.changing_powers[0] | mechanics.changing_powers[1] != 0 || mechanics.changes_weapons() {
        let (powers, weapons) = (mechanics.first_powers, mechanics.first_powers[1] & mechanics.fire_weapons);
        (world.moves_mut().hero_powers, world.moves_mut().hero_weapon) =
            (powers, weapons & weapons.wrapping_neg());
    }
}

/// Whether the hero has a [power](crate::mechanics::power) now.
#[inline(always)]
pub(super) fn has(world: &impl World, power: u8) -> bool {
    has_bit(world, 0, power)
}

/// Whether the hero has a weapon now.
#[inline(always)]
pub(super) fn owns(world: &impl World, weapon: u8) -> bool {
    has_bit(world, 1, weapon)
}

#[inline(always)]
fn has_bit(world: &impl World, byte: usize, bit: u8) -> bool {
    match world.mechanics().changing_powers[byte] & bit {
        0 => world.mechanics().first_powers[byte] & bit != 0,
        _ => world.moves().hero_powers[byte] & bit != 0,
    }
}

/// Whether a chord's button has just gone down, with the rest of it held. A chord of several controls keeps its
/// button from all that would use it alone.
#[inline(always)]
pub(super) fn takes(world: &mut impl World, chord: u8) -> bool {
    let button = if chord & (FIRE | FIRE2) == 0 { chord } else { chord & (FIRE | FIRE2) };
    if chord & chord.wrapping_sub(1) == 0 {
        return world.controls_pressed & button != 0;
    }
    if world.controls_held & chord != chord {
        return false;
    }
    let is_new = world.controls_pressed & button != 0;
    world.controls_held &= !button;
    world.controls_pressed &= !button;
    is_new
}

/// Counts a time down to zero, and says whether it is there.
#[inline(always)]
pub(super) fn has_run_out(time: &mut u8) -> bool {
    if *time != 0 {
        *time -= 1;
    }
    *time == 0
}
