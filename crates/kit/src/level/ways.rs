//! The ways between levels: doors, the edges that a world's maps share, and the entrances that they lead to.

use std::path::Path;

use beamsmith_art::Object as MapObject;
use beamsmith_kit_rules::controls::{FIRE, UP};

use super::LevelPlan;
use super::edges::{self, Opening};
use super::objects::Role;
use super::properties::Known;
use crate::error::{Place, Result, folded};
use crate::limits;
use crate::setup::Setup;

/// The class of a door in an object layer.
pub const DOOR: &str = "door";
pub const DOOR_PROPERTIES: &[&str] = &["level", "place", "press"];

/// The top left of the hero's box.
pub type Spot = (i32, i32);

/// What a level's map does not say of it.
#[derive(Clone, Debug)]
pub struct Room {
    /// What doors call it.
    pub name: String,
    /// The number of each world that it is in, with the pixel of that world at which its top left lies.
    pub positions: Vec<(usize, (i32, i32))>,
}

/// Where a way leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub level: usize,
    pub entrance: usize,
}

#[derive(Clone, Debug)]
pub struct Door {
    source: Place,
    level: Option<String>,
    place: Option<String>,
    /// Where a hero who comes out of it stands, if there is room.
    step: Option<Spot>,
    /// The control that opens it, or 0 if a touch does.
    pub control: u8,
    /// It is known once the levels are [connected](connect).
    pub goal: Goal,
}

/// A level's ways in, and those out over its edges.
#[derive(Clone, Debug, Default)]
pub struct Ways {
    /// The first is where the level starts.
    pub entrances: Vec<Spot>,
    pub openings: Vec<Opening>,
}

/// The Name of the place that an object leads to, if it is a door that says.
pub fn place_led_to(object: &MapObject) -> Option<&str> {
    let place = object.properties.0.iter().find(|(name, _)| folded(name) == "place");
    place.filter(|_| folded(super::objects::class(object)) == DOOR)?.1.as_text()
}

impl Door {
    pub(super) fn read(setup: Setup, known: &Known, step: Option<Spot>) -> Result<Self> {
        let text = |name| Ok(known.text(name)?.map(folded).filter(|text| !text.is_empty()));
        let (level, place) = (text("level")?, text("place")?);
        if level.is_none() && place.is_none() {
            let advice = "give it a string property `level`, or `place` for an object's Name, or both";
            return Err(known.place.error("the door leads nowhere", advice));
        }
        let is_pressed =
            if known.get("press").is_some() { known.flag("press")? } else { setup.is_platformer() };
        let button = if setup.is_platformer() { UP } else { FIRE };
        let control = if is_pressed { button } else { 0 };
        Ok(Self { source: known.place.clone(), level, place, step, control, goal: Goal::default() })
    }

    /// The level that it leads to from level `own`. A map's file stands for its level too.
    fn level(&self, own: usize, rooms: &[Room], levels: &[LevelPlan]) -> Result<usize> {
        let Some(wanted) = &self.level else { return Ok(own) };
        let file = |path: &Path| path.file_name().map(|name| folded(&name.to_string_lossy()));
        let by_name = rooms.iter().position(|room| folded(&room.name) == *wanted);
        let by_file = || levels.iter().position(|level| file(&level.path) == file(Path::new(wanted)));
        by_name.or_else(by_file).ok_or_else(|| {
            let names: Vec<&str> = rooms.iter().map(|room| room.name.as_str()).collect();
            self.source.key("level").unknown("level", wanted, &names)
        })
    }

    /// Where the hero comes out: at the place, or else at the only door that leads back. `None` is the start.
    fn spot(&self, own: usize, level: usize, rooms: &[Room], levels: &[LevelPlan]) -> Result<Option<Spot>> {
        let there = &levels[level];
        let Some(wanted) = &self.place else {
            let leads_back =
                |door: &&Door| own != level && door.level(level, rooms, levels).ok() == Some(own);
            let back: Vec<&Door> = there.doors().filter(leads_back).collect();
            return Ok(if let [door] = back[..] { door.step } else { None });
        };
        let (source, what) = (self.source.key("place"), format!("place in `{}` called", rooms[level].name));
        let places = &there.objects.places;
        match places.iter().filter(|(name, _)| folded(name) == *wanted).collect::<Vec<_>>()[..] {
            [(_, spot)] => Ok(Some(*spot)),
            [] => Err(source.unknown(
                &what,
                wanted,
                &Vec::from_iter(there.objects.names.iter().map(String::as_str)),
            )),
            _ => Err(source.error(format!("there is more than one {what} `{wanted}`"), "rename the others")),
        }
    }
}

impl Ways {
    /// The number of the entrance at a spot, which is added if it is new.
    pub(super) fn entrance(&mut self, spot: Spot) -> usize {
        self.entrances.iter().position(|&known| known == spot).unwrap_or_else(|| {
            self.entrances.push(spot);
            self.entrances.len() - 1
        })
    }
}

impl LevelPlan {
    pub(crate) fn doors(&self) -> impl Iterator<Item = &Door> {
        self.objects.list.iter().filter_map(|object| match &object.role {
            Role::Door(door) => Some(door),
            _ => None,
        })
    }

    /// Whether a door or an edge leads out of it.
    pub(crate) fn has_ways_out(&self) -> bool {
        !self.ways.openings.is_empty() || self.doors().next().is_some()
    }
}

/// Finds where every door and edge leads. A level with no hero starts at its first entrance.
pub fn connect(setup: Setup, levels: &mut [LevelPlan], rooms: &[Room]) -> Result<()> {
    for level in levels.iter_mut() {
        let places = level.objects.places.iter().map(|(_, spot)| spot);
        level.objects.hero.iter().chain(places).for_each(|&spot| _ = level.ways.entrance(spot));
    }
    for own in 0..levels.len() {
        for number in 0..levels[own].objects.list.len() {
            let Role::Door(door) = &levels[own].objects.list[number].role else { continue };
            let level = door.level(own, rooms, levels)?;
            let entrance =
                door.spot(own, level, rooms, levels)?.map_or(0, |spot| levels[level].ways.entrance(spot));
            if let Role::Door(door) = &mut levels[own].objects.list[number].role {
                door.goal = Goal { level, entrance };
            }
        }
    }
    edges::open(setup, levels, rooms)?;
    for (number, level) in levels.iter().enumerate() {
        if level.ways.entrances.is_empty() || number == 0 && level.objects.hero.is_none() {
            let advice = "in an object layer, put a point where the hero starts, and set its Class to `hero`";
            let is_in_a_world = number > 0 && !rooms[number].positions.is_empty();
            let more = if is_in_a_world { ", and no other map of its world opens on to it" } else { "" };
            return Err(level.file().error(format!("the level has no hero{more}"), advice));
        }
        if level.ways.entrances.len() > limits::ENTRANCES {
            return Err(level.file().error(format!("a level has at most {} ways in", limits::ENTRANCES), ""));
        }
    }
    Ok(())
}
