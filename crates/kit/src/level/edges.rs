//! Where the hero can walk, jump or fall from one map of a world into the next.

use std::ops::RangeInclusive;

use super::LevelPlan;
use super::terrain::{Cell, Terrain};
use super::tiles::SOLID;
use super::ways::{Goal, Room, Spot};
use crate::error::Result;
use crate::setup::Setup;
use crate::stage::{Area, Axis, Direction};

/// A stretch of an edge that leads to another level.
#[derive(Clone, Debug)]
pub struct Opening {
    pub way: Direction,
    /// The places of the hero's box along the edge.
    pub along: RangeInclusive<i32>,
    /// What is added to the hero's place.
    pub shift: (i32, i32),
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Passage {
    Open,
    /// It is solid, until it changes.
    Shut,
    Wall,
}

/// Which of a level's cells let the hero by.
#[derive(Clone, Debug)]
pub struct Passages {
    /// The map's own pixels, and those that it has once it is padded to fill the screen.
    own: Area,
    padded: Area,
    tile: u32,
    cells: Vec<Passage>,
}

impl Passages {
    pub fn new(terrain: &Terrain, tile: u32) -> Self {
        let passage = |cell: Cell| {
            let area = Area::at((cell.0 * tile as i32, cell.1 * tile as i32), (tile, tile));
            match (terrain.is_clear(area, SOLID), terrain.futures(cell, 0).next()) {
                (true, _) => Passage::Open,
                (false, Some(_)) => Passage::Shut,
                (false, None) => Passage::Wall,
            }
        };
        let own = Area::at((0, 0), (terrain.map.width * tile, terrain.map.height * tile));
        Self { own, padded: terrain.bounds, tile, cells: terrain.cells().map(passage).collect() }
    }

    /// The worst that a box meets. Outside the map is a wall.
    fn at(&self, body: Area) -> Passage {
        if Axis::BOTH.iter().any(|&axis| body.start(axis) < 0 || body.end(axis) > self.own.end(axis)) {
            return Passage::Wall;
        }
        let columns = self.padded.width / self.tile as i32;
        let cells = body.cells(self.tile).map(|(column, row)| self.cells[(row * columns + column) as usize]);
        cells.max().unwrap_or(Passage::Open)
    }
}

/// Two maps of one world.
struct Pair<'a> {
    setup: Setup<'a>,
    from: &'a LevelPlan,
    to: &'a LevelPlan,
    /// Where the top left of `from` lies in `to`.
    offset: (i32, i32),
}

/// Gives each level its openings, and the entrances that they lead to.
pub fn open(setup: Setup, levels: &mut [LevelPlan], rooms: &[Room]) -> Result<()> {
    let placed = || {
        let rooms = rooms.iter().enumerate();
        rooms.flat_map(|(level, room)| room.positions.iter().map(move |&(world, at)| (level, world, at)))
    };
    for (from, world, here) in placed() {
        for (to, _, there) in placed().filter(|other| other.1 == world && other.0 != from) {
            for way in Direction::ALL {
                let offset = (here.0 - there.0, here.1 - there.1);
                let pair = Pair { setup, from: &levels[from], to: &levels[to], offset };
                let arrival = |along| pair.bodies(way, along)[1];
                let found: Vec<_> = (pair.stretches(way)?.into_iter())
                    .map(|along| {
                        (
                            pair.shift(way),
                            pair.usual_spot(way, [*along.start(), *along.end()].map(arrival)),
                            along,
                        )
                    })
                    .collect();
                for (shift, spot, along) in found {
                    let goal = Goal { level: to, entrance: levels[to].ways.entrance(spot) };
                    levels[from].ways.openings.push(Opening { way, along, shift, goal });
                }
            }
        }
    }
    Ok(())
}

impl Pair<'_> {
    /// What takes a box at an edge to just past it, in the other map.
    fn shift(&self, way: Direction) -> (i32, i32) {
        let size = self.setup.hero.body.size(way.axis());
        let past = Area::default().moved_along(way.axis(), if way.is_forward() { size } else { -size });
        (self.offset.0 + past.x, self.offset.1 + past.y)
    }

    /// The hero's box at a place along an edge, and then in the other map.
    fn bodies(&self, way: Direction, along: i32) -> [Area; 2] {
        let (axis, body) = (way.axis(), Area { x: 0, y: 0, ..self.setup.hero.body });
        let depth = if way.is_forward() { self.from.passages.own.size(axis) - body.size(axis) } else { 0 };
        let body = body.moved_along(axis, depth).moved_along(axis.other(), along);
        [body, body.moved(self.shift(way))]
    }

    /// The runs of places along an edge from which the hero fits in the other map.
    fn stretches(&self, way: Direction) -> Result<Vec<RangeInclusive<i32>>> {
        let mut stretches: Vec<RangeInclusive<i32>> = Vec::new();
        if !self.are_near(way) {
            return Ok(stretches);
        }
        let (here, there) = (&self.from.passages, &self.to.passages);
        for along in 0..here.own.size(way.axis().other()) {
            let [body, arrival] = self.bodies(way, along);
            // A platformer's hero who is on the ground looks at the row beneath, which must be in the map.
            let has_no_ground = self.setup.is_platformer()
                && way.axis() == Axis::X
                && arrival.end(Axis::Y) == there.own.height;
            if here.at(body) == Passage::Wall {
                continue;
            }
            self.check_fit(way)?;
            match there.at(arrival) {
                Passage::Open if !has_no_ground => {
                    match stretches.last_mut().filter(|last| last.end() + 1 == along) {
                        Some(last) => *last = *last.start()..=along,
                        None => stretches.push(along..=along),
                    }
                }
                Passage::Shut => {
                    let problem = format!(
                        "a hero who comes from {} would be inside a door or a gate at its edge",
                        self.from.path.display()
                    );
                    return Err(self
                        .to
                        .file()
                        .error(problem, "move that further in, by as much as the hero needs to stand"));
                }
                _ => {}
            }
        }
        Ok(stretches)
    }

    /// Whether the other map comes within a cell of an edge, along more than a cell of it.
    fn are_near(&self, way: Direction) -> bool {
        let (here, there) = (self.from.passages.own.moved(self.offset), self.to.passages.own);
        let (axis, side, tile) = (way.axis(), way.axis().other(), self.setup.stage.tile as i32);
        let past = if way.is_forward() { here.end(axis) + tile - 1 } else { here.start(axis) - tile };
        (0..there.size(axis)).contains(&past)
            && here.end(side).min(there.end(side)) - here.start(side).max(0) >= tile
    }

    /// Refuses maps that were surely meant to meet, and cannot.
    fn check_fit(&self, way: Direction) -> Result<()> {
        let (tile, other) = (self.setup.stage.tile as i32, self.to.path.display());
        let Passages { own, padded, .. } = self.from.passages;
        if self.offset.0 % tile != 0 || self.offset.1 % tile != 0 {
            let problem = format!("in its world, its cells do not line up with those of {other}");
            return Err(self
                .from
                .file()
                .error(problem, format!("move one, so that they lie a multiple of {tile} pixels apart")));
        }
        if way.is_forward() && own.size(way.axis()) < padded.size(way.axis()) {
            let problem = format!("it is smaller than the screen, so its edge cannot lead to {other}");
            return Err(self
                .from
                .file()
                .error(problem, format!("make it at least {}x{} pixels", padded.width, padded.height)));
        }
        Ok(())
    }

    /// Where a password or `--level` puts the hero, between the ends of an opening: on its floor, or else in its middle.
    fn usual_spot(&self, way: Direction, [first, last]: [Area; 2]) -> Spot {
        match self.setup.is_platformer() && way.axis() == Axis::X {
            true => (last.x, last.y),
            false => ((first.x + last.x) / 2, (first.y + last.y) / 2),
        }
    }
}
