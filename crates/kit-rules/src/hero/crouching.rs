//! Crouching, which takes the top off the hero's box. `hero_y` stays that of the whole box.

use super::animation;
use super::motion::{Moved, step};
use super::powers::has;
use crate::controls::{DOWN, SIDEWAYS, UP};
use crate::mechanics::{Stance, power};
use crate::{HeroState, World};

/// Crouches while down is held on a floor, and otherwise stands up if there is room.
#[inline(always)]
pub(super) fn settle(world: &mut impl World) {
    let has_floor = matches!(world.hero_state, HeroState::Ground | HeroState::Riding);
    if world.controls_held & DOWN != 0 && has_floor && has(world, power::CROUCH) {
        world.moves_mut().hero_stoop = world.mechanics().crouch_depth;
    } else if world.moves().hero_stoop == 0 || stand_up(world) {
        return;
    }
    if world.controls_held & SIDEWAYS == 0 {
        animation::take(world, Stance::Crouch);
    } else {
        animation::take(world, Stance::Crawl);
    }
}

/// Moves a whole box up from where the head is, and says whether it got there.
#[inline(never)]
fn stand_up(world: &mut impl World) -> bool {
    let (y, depth) = (world.hero_y, world.mechanics().crouch_depth);
    (world.hero_y, world.moves_mut().hero_stoop) = (y + u16::from(depth), 0);
    let has_room = step::<UP>(world, depth) == Moved::AllTheWay;
    if !has_room {
        (world.hero_y, world.moves_mut().hero_stoop) = (y, depth);
    }
    has_room
}
