//! Broken links and values out of range.

use std::fmt;

use beamsmith_pop_rules::{
    Level, LevelFacts, LevelFile, OpponentArt, POSITIONS, Place, ROOMS, SKILL_COUNT, Side, Tile, Tileset,
    chomper, door, level_offset, spikes,
};
use serde::Serialize;

use super::{SIDES, is_in_range, known_rooms, places, reachable_rooms, targets, tile_name};

const GUARD_COLOURS: u8 = 7;
const POTION_KINDS: u8 = 6;
/// The game's own levels often claim one room more than there are.
const MOST_ROOMS_CLAIMED: u8 = ROOMS + 1;

/// How much a problem matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Out of range where the player can get to it. The original would read unrelated memory.
    Error,
    /// Odd but playable, or in a room that cannot be reached.
    Warning,
}

/// One thing that is wrong with a level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// The room that it is in.
    pub room: Option<u8>,
    /// The tile within the room: 10 times the row, plus the column.
    pub tile: Option<u8>,
    /// What is wrong.
    pub text: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.severity == Severity::Error { "error: " } else { "warning: " })?;
        match (self.room, self.tile) {
            (Some(room), Some(tile)) => write!(out, "room {room}, tile {tile}: {}", self.text),
            (Some(room), None) => write!(out, "room {room}: {}", self.text),
            _ => out.write_str(&self.text),
        }
    }
}

struct Search<'a> {
    file: &'a LevelFile,
    level: &'a Level,
    facts: &'a LevelFacts,
    reachable: Vec<u8>,
    found: Vec<Problem>,
}

/// The problems of a level, errors first.
pub fn find(file: &LevelFile, level: &Level, facts: &LevelFacts) -> Vec<Problem> {
    let mut search = Search { file, level, facts, reachable: reachable_rooms(level), found: Vec::new() };
    search.header();
    for room in known_rooms(level) {
        SIDES.into_iter().for_each(|side| search.neighbour(room, side));
        search.guard(room);
        places(room).for_each(|place| search.tile(place));
    }
    search.found.sort_by_key(|problem| problem.severity);
    search.found
}

impl Search<'_> {
    fn report(&mut self, severity: Severity, room: Option<u8>, tile: Option<u8>, mut text: String) {
        let out_of_reach = room.is_some_and(|room| !self.reachable.contains(&room));
        if out_of_reach && severity == Severity::Error {
            text += " (no link leads to this room)";
        }
        // Editors leave all sorts of junk in rooms that are not used: each error is named once a room.
        let is_repeat = |other: &Problem| other.room == room && other.text == text;
        if !out_of_reach || severity == Severity::Error && !self.found.iter().any(is_repeat) {
            let severity = if out_of_reach { Severity::Warning } else { severity };
            self.found.push(Problem { severity, room, tile, text });
        }
    }

    fn at(&mut self, severity: Severity, place: Place, text: String) {
        self.report(severity, Some(place.room), Some(place.position), text);
    }

    fn header(&mut self) {
        let fields = [
            ("the number of rooms", level_offset::ROOMS_IN_USE, 1..=MOST_ROOMS_CLAIMED),
            ("the start room", level_offset::START_ROOM, 1..=self.level.rooms_in_use.max(1)),
            ("the start tile", level_offset::START_POSITION, 0..=POSITIONS - 1),
        ];
        for (name, offset, range) in fields {
            let (value, first, last) = (self.file[offset], range.start(), range.end());
            if !range.contains(&value) {
                self.report(Severity::Error, None, None, format!("{name} is {value}, not {first} to {last}"));
            }
        }
        if let facing @ 1..=254 = self.file[level_offset::START_FACING] {
            self.report(Severity::Error, None, None, format!("the start facing is {facing}, not 0 or 255"));
        }
    }

    fn neighbour(&mut self, room: u8, side: Side) {
        let other = self.file[level_offset::NEIGHBOURS + usize::from(room - 1) * 4 + side as usize];
        let (name, opposite) = match side {
            Side::Left => ("left", Side::Right),
            Side::Right => ("right", Side::Left),
            Side::Up => ("upward", Side::Down),
            Side::Down => ("downward", Side::Up),
        };
        let (back, in_use) = (self.level.neighbour(other, opposite), self.level.rooms_in_use);
        let (severity, fault) = match other {
            0 => return,
            _ if other > in_use => (Severity::Error, format!("but the level has {in_use} rooms")),
            _ if back == 0 => (Severity::Warning, "which has no link back".into()),
            _ if back != room => (Severity::Warning, format!("whose link back leads to room {back}")),
            _ => return,
        };
        self.report(severity, Some(room), None, format!("the {name} link leads to room {other}, {fault}"));
    }

    fn guard(&mut self, room: u8) {
        let Some(guard) = self.level.guard(room) else { return };
        let place = Place { room, position: guard.position };
        let stored = |offset: usize| self.file[offset + usize::from(room - 1)];
        let (skill, facing) = (stored(level_offset::GUARD_SKILLS), stored(level_offset::GUARD_FACINGS));
        if skill >= SKILL_COUNT {
            self.at(
                Severity::Error,
                place,
                format!("the guard's skill is {skill}, not 0 to {}", SKILL_COUNT - 1),
            );
        }
        if !matches!(facing, 0 | 255) {
            self.at(Severity::Error, place, format!("the guard's facing is {facing}, not 0 or 255"));
        }
        let colour = guard.colour;
        match self.facts.opponent_art {
            OpponentArt::None => {
                self.at(Severity::Warning, place, "this level has no pictures for a guard".into())
            }
            OpponentArt::Guard if colour > GUARD_COLOURS => {
                self.at(
                    Severity::Error,
                    place,
                    format!("the guard's colour is {colour}, not 0 to {GUARD_COLOURS}"),
                );
            }
            _ => {}
        }
    }

    fn tile(&mut self, place: Place) {
        let tile = self.level.tile(place);
        let index = usize::from(place.room - 1) * usize::from(POSITIONS) + usize::from(place.position);
        let (value, name) = (self.file[level_offset::VALUES + index], tile_name(tile));
        let allowed = match tile {
            Tile::Spikes if value < spikes::OUT => Some(9),
            Tile::Chomper if value < chomper::BLOOD => Some(15),
            Tile::Panel | Tile::PanelWithFloor if self.facts.tileset == Tileset::Palace => Some(3),
            Tile::Potion => Some(POTION_KINDS),
            Tile::DoorLeft => Some(door::OPEN),
            Tile::Gate => Some(2),
            _ => None,
        };
        if let Some(most) = allowed.filter(|&most| value > most) {
            self.at(
                Severity::Error,
                place,
                format!("the value of this {name} tile is {value}, not 0 to {most}"),
            );
        }
        match (tile, self.facts.tileset) {
            (Tile::Unused, _) => self.at(Severity::Error, place, "the tile's type is 31, not 0 to 30".into()),
            (Tile::OpeningPlate | Tile::ClosingPlate, _) => self.plate(place),
            (Tile::DoorLeft, _) if self.level.tile(self.level.beside(place, 1, 0)) != Tile::DoorRight => {
                self.at(Severity::Warning, place, "the door lacks its right half".into());
            }
            (Tile::Bones, Tileset::Palace)
            | (Tile::Mirror | Tile::BalconyLeft | Tile::BalconyRight, Tileset::Dungeon)
            | (Tile::ArchSupport | Tile::ArchSmall | Tile::ArchLeft | Tile::ArchRight, Tileset::Dungeon) => {
                self.at(Severity::Warning, place, format!("the game's tile set has no picture for {name}"));
            }
            _ => {}
        }
    }

    fn plate(&mut self, plate: Place) {
        let (targets, ends) = targets(self.level, plate);
        if !ends {
            return self.at(Severity::Error, plate, "the plate's chain of links has no end".into());
        }
        for target in targets {
            let link = format!("the plate is linked to room {}, tile {}", target.room, target.position);
            match self.level.tile(target) {
                _ if !is_in_range(target) => {
                    self.at(Severity::Error, plate, format!("{link}, which does not exist"))
                }
                Tile::Gate | Tile::DoorLeft => {}
                tile => self.at(
                    Severity::Warning,
                    plate,
                    format!("{link}, which is no gate or door but {}", tile_name(tile)),
                ),
            }
        }
    }
}
