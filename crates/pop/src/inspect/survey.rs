//! What each level holds, and what a port meets in it for the first time.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use beamsmith_pop_rules::{LEVEL_COUNT, Level, LevelFacts, OpponentArt, Place, Skill, Tile, Tileset};
use serde::Serialize;

use super::{Problem, Severity, places, problems, reachable_rooms, tile_name};
use crate::{DataError, GameData};

const DEMO: u8 = 0;
const QUIZ: u8 = 15;

/// A guard that a level's file places.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Guard {
    pub room: u8,
    pub tile: u8,
    pub skill: u8,
    pub colour: u8,
    pub hit_points: u8,
}

/// What is in the rooms that can be reached from a level's start.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Contents {
    /// Those rooms.
    pub rooms: Vec<u8>,
    /// Their guards.
    pub guards: Vec<Guard>,
    /// How many tiles they have of each kind. Potions are counted by what they do.
    pub tiles: BTreeMap<&'static str, usize>,
}

/// The findings for one level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct LevelReport {
    /// The level's number.
    pub level: u8,
    /// `dungeon` or `palace`.
    pub tileset: &'static str,
    /// What its opponents look like, if it has pictures for any.
    pub opponent: Option<&'static str>,
    /// What it holds.
    #[serde(flatten)]
    pub contents: Contents,
    /// The tile set, opponent, guard skills and tiles that no earlier level from 1 on has.
    pub new: Vec<String>,
    /// What is wrong with it, errors first.
    pub problems: Vec<Problem>,
}

/// Reports on every level. The demo and the potion quiz are left out if the data lacks them.
pub fn check(data: &GameData) -> Vec<LevelReport> {
    let mut seen = BTreeSet::new();
    let mut reports = Vec::new();
    for number in 0..LEVEL_COUNT {
        let facts = LevelFacts::of(number);
        let (contents, problems) = match data.level(number) {
            Ok(file) => {
                let level = Level::from_file(&file);
                (Contents::of(&level, facts), problems::find(&file, &level, facts))
            }
            Err(DataError::Missing { .. }) if matches!(number, DEMO | QUIZ) => continue,
            Err(error) => {
                let problem =
                    Problem { severity: Severity::Error, room: None, tile: None, text: error.to_string() };
                (Contents::default(), vec![problem])
            }
        };
        let tileset = if facts.tileset == Tileset::Palace { "palace" } else { "dungeon" };
        let opponent = opponent_name(facts.opponent_art);
        let mut report =
            LevelReport { level: number, tileset, opponent, contents, new: Vec::new(), problems };
        if number != DEMO {
            report.new = report.features().filter(|feature| seen.insert(feature.clone())).collect();
        }
        reports.push(report);
    }
    reports
}

fn opponent_name(art: OpponentArt) -> Option<&'static str> {
    match art {
        OpponentArt::None => None,
        OpponentArt::Guard => Some("guard"),
        OpponentArt::FatGuard => Some("fat guard"),
        OpponentArt::Skeleton => Some("skeleton"),
        OpponentArt::Vizier => Some("vizier"),
        OpponentArt::Shadow => Some("shadow"),
    }
}

fn inventory_name(level: &Level, place: Place) -> &'static str {
    match (level.tile(place), level.value(place) / 8) {
        (Tile::Potion, 1) => "healing potion",
        (Tile::Potion, 2) => "life potion",
        (Tile::Potion, 3) => "float potion",
        (Tile::Potion, 4) => "flip potion",
        (Tile::Potion, 5) => "poison potion",
        (Tile::Potion, 6) => "opening potion",
        (tile, _) => tile_name(tile),
    }
}

impl Contents {
    fn of(level: &Level, facts: &LevelFacts) -> Self {
        let mut contents = Self { rooms: reachable_rooms(level), ..Self::default() };
        for &room in &contents.rooms {
            for place in places(room) {
                *contents.tiles.entry(inventory_name(level, place)).or_default() += 1;
            }
            contents.guards.extend(level.guard(room).map(|guard| Guard {
                room,
                tile: guard.position,
                skill: guard.skill,
                colour: guard.colour,
                hit_points: facts.guard_hit_points + Skill::of(guard.skill).bonus_hit_points,
            }));
        }
        contents
    }
}

impl LevelReport {
    fn features(&self) -> impl Iterator<Item = String> {
        let skills: BTreeSet<u8> = self.contents.guards.iter().map(|guard| guard.skill).collect();
        let names =
            [self.tileset].into_iter().chain(self.opponent).chain(self.contents.tiles.keys().copied());
        names.map(String::from).chain(skills.into_iter().map(|skill| format!("guard skill {skill}")))
    }
}

impl fmt::Display for LevelReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Contents { rooms, guards, tiles } = &self.contents;
        let (level, tileset, opponent) = (self.level, self.tileset, self.opponent.unwrap_or("none"));
        writeln!(out, "Level {level}: {tileset}, {} rooms, opponent: {opponent}", rooms.len())?;
        if guards.is_empty() {
            writeln!(out, "  guards: none")?;
        }
        for Guard { room, tile, skill, colour, hit_points } in guards {
            writeln!(
                out,
                "  guard: room {room}, tile {tile}, skill {skill}, colour {colour}, {hit_points} hit points"
            )?;
        }
        let tiles: Vec<String> = tiles.iter().map(|(name, count)| format!("{name} {count}")).collect();
        for (heading, items) in [("tiles", &tiles), ("new", &self.new)] {
            if !items.is_empty() {
                writeln!(out, "  {heading}: {}", items.join(", "))?;
            }
        }
        self.problems.iter().try_for_each(|problem| writeln!(out, "  {problem}"))
    }
}
