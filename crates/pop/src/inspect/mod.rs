//! Looking at levels: what they hold, what is wrong with them, and maps of them.

mod layout;
mod map;
mod problems;
mod survey;

use beamsmith_pop_rules::{Level, POSITIONS, Place, ROOMS, Side, Tile};

pub use self::{
    map::{LevelMap, Wire, map},
    problems::{Problem, Severity},
    survey::{Contents, Guard, LevelReport, check},
};

const SIDES: [Side; 4] = [Side::Left, Side::Right, Side::Up, Side::Down];

/// The name of each kind of tile, by its number.
#[rustfmt::skip]
const TILE_NAMES: [&str; 32] = [
    "empty", "floor", "spikes", "pillar", "gate", "jammed plate", "closing plate", "panel with floor",
    "tall pillar base", "tall pillar top", "potion", "loose floor", "panel", "mirror", "rubble",
    "opening plate", "door left", "door right", "chomper", "torch", "wall", "bones", "sword", "balcony left",
    "balcony right", "arch pillar", "arch support", "small arch", "arch left", "arch right",
    "torch with rubble", "unused tile 31",
];

fn tile_name(tile: Tile) -> &'static str {
    TILE_NAMES[tile as usize]
}

fn places(room: u8) -> impl Iterator<Item = Place> {
    (0..POSITIONS).map(move |position| Place { room, position })
}

fn is_in_range(place: Place) -> bool {
    (1..=ROOMS).contains(&place.room) && place.position < POSITIONS
}

/// The rooms that links lead to from the start, in order of number.
fn reachable_rooms(level: &Level) -> Vec<u8> {
    let (mut rooms, mut waiting) = (Vec::new(), vec![level.start.room]);
    while let Some(room) = waiting.pop() {
        if room != 0 && !rooms.contains(&room) {
            rooms.push(room);
            waiting.extend(SIDES.map(|side| level.neighbour(room, side)));
        }
    }
    rooms.sort_unstable();
    rooms
}

/// The rooms that the file says are in use, and any others that can be reached.
fn known_rooms(level: &Level) -> Vec<u8> {
    let reachable = reachable_rooms(level);
    (1..=ROOMS).filter(|room| *room <= level.rooms_in_use || reachable.contains(room)).collect()
}

/// What the plate at `plate` works, and whether its chain of links has an end.
fn targets(level: &Level, plate: Place) -> (Vec<Place>, bool) {
    let mut targets = Vec::new();
    for link in (level.value(plate)..=u8::MAX).map(|index| level.link(index)) {
        targets.push(link.target);
        if link.is_last {
            return (targets, true);
        }
    }
    (targets, false)
}
