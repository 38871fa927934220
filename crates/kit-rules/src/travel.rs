//! Leaving a level through a door, or over an edge that it shares with another.
//!
//! ```text
//! a door       | level | entrance | the control that opens it, or 0 if a touch does |
//! an opening   | way | level | entrance | first, 2 bytes | last, 2 | added to x, 2 | added to y, 2 |
//! ```
//!
//! An opening is a stretch of an edge, from the `first` to the `last` place of the hero's box along it. A
//! level's list of them ends with [`NO_MORE_OPENINGS`].

use core::mem::take;

use crate::controls::{UP, UPRIGHT};
use crate::tiles::level;
use crate::{Address, GameState, HeroState, World};

/// Stands in place of a way, after the last opening.
pub const NO_MORE_OPENINGS: u8 = 0;
const OPENING_BYTES: u16 = 11;
/// A door is first felt in the picture after the hero has been put there.
const DOORWAY_TIME: u8 = 2;

/// Notes that the map's edge has stopped the hero, before that changes how the hero moves.
#[inline(always)]
pub(crate) fn meet_edge(world: &mut impl World, way: u8) {
    if world.settings().has_openings {
        world.edges_met |= way;
        world.edge_vy = world.hero_vy;
    }
}

/// Keeps a hero who starts a life in a doorway from going straight back through it.
#[inline(always)]
pub(crate) fn stand_in_doorway(world: &mut impl World) {
    if world.settings().has_doors {
        (world.door_touched, world.doorway_time) = (0, DOORWAY_TIME);
    }
}

/// Beside the map, before the hero moves. Says whether the hero has gone through a door.
#[inline(always)]
pub(crate) fn try_door(world: &mut impl World) -> bool {
    if !world.settings().has_doors {
        return false;
    }
    if world.door_touched == 0 {
        world.doorway_time >>= 1;
        return false;
    }
    world.travel();
    !world.is_playing()
}

/// Beside the map, after the hero has moved. Says whether the hero has gone over an edge.
#[inline(always)]
pub(crate) fn try_edges(world: &mut impl World) -> bool {
    if !world.settings().has_openings || world.edges_met == 0 {
        return false;
    }
    world.travel();
    world.is_crossing
}

/// Beside the data: leaves by the edge or the door that the hero has met, if it leads anywhere.
pub fn travel(world: &mut impl World) {
    if world.settings().has_openings && world.edges_met != 0 {
        find_opening(world);
    } else if world.settings().has_doors {
        use_door(world);
    }
}

#[inline(always)]
fn use_door(world: &mut impl World) {
    let door = world.door_touched;
    world.door_touched = 0;
    let control = world.byte(door + 2);
    let is_opened = if control == 0 {
        world.doorway_time == 0
    } else {
        world.controls_pressed & control != 0 && world.hero_state == HeroState::Ground
    };
    if is_opened {
        leave(world, door);
    } else if world.doorway_time != 0 {
        world.doorway_time = DOORWAY_TIME;
    }
}

#[inline(always)]
fn find_opening(world: &mut impl World) {
    let ways = take(&mut world.edges_met);
    // A fall out of the map has just been taken for a lost life.
    if !(world.is_playing() || world.has_fallen) || world.hero_health == 0 {
        return;
    }
    let mut opening = level::openings(world);
    while world.byte(opening) != NO_MORE_OPENINGS {
        let way = world.byte(opening) & ways;
        let along = if way & UPRIGHT != 0 { world.hero_x } else { world.hero_y };
        if way != 0 && world.word(opening + 3) <= along && along <= world.word(opening + 5) {
            return cross(world, opening);
        }
        opening += OPENING_BYTES;
    }
}

#[inline(always)]
fn cross(world: &mut impl World, opening: Address) {
    leave(world, opening + 1);
    world.arrival_x = world.hero_x.wrapping_add(world.word(opening + 7));
    world.arrival_y = world.hero_y.wrapping_add(world.word(opening + 9));
    (world.has_arrival, world.is_crossing) = (1, true);
    (world.has_fallen, world.is_clear_of_hazards) = (false, false);
    if !world.settings().is_platformer {
        return;
    }
    if world.hero_state == HeroState::Riding {
        world.hero_state = HeroState::Air;
    }
    // With less than a jump, the hero would only fall back through the floor above.
    if world.byte(opening) == UP && world.hero_state == HeroState::Air {
        world.hero_vy = { world.edge_vy }.min(-world.settings().jump_speed.cast_signed());
    }
}

/// Sets out for the level and the entrance that are at an address.
#[inline(never)]
fn leave(world: &mut impl World, goal: Address) {
    (world.next_level, world.next_entrance) = (world.byte(goal), world.byte(goal + 1));
    world.game_state = GameState::Leaving;
}
