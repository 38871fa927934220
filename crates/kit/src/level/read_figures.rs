//! Reading an enemy or a platform that keeps to a path: where it stands, and how far it goes.

use beamsmith_art::{Object as MapObject, Shape};

use super::objects::{Figure, Gait, Object, Reader, Role};
use super::properties::Known;
use super::tiles::SOLID;
use crate::error::{Place, Result};
use crate::kind::Kind;
use crate::settings::Moves;
use crate::stage::{Area, Axis, Direction, LONGEST_PATH};

impl Reader<'_> {
    pub(super) fn figure(
        &self,
        number: usize,
        known: &Known,
        object: &MapObject,
        area: Area,
    ) -> Result<Object> {
        let (kind, stage) = (&self.setup.kinds[number], self.setup.stage);
        let walks = self.setup.has_weight(kind);
        let (direction, distance) = self.path(known, object)?;
        if walks && direction.axis() == Axis::Y && kind.moves != Moves::Still {
            return Err(known
                .place
                .error("a walking enemy cannot go up or down", "give its kind moves = \"fly\""));
        }
        let middle = (area.middle(Axis::X), area.middle(Axis::Y));
        let (body, start) = match kind.enemy {
            None => {
                let deck = Area { x: middle.0 - kind.outline.width / 2, y: area.y, ..kind.outline };
                (deck, (deck.x - kind.outline.x, deck.y - kind.outline.y))
            }
            Some(_) => self.standing(kind, &known.place, middle)?,
        };
        let [across, down] =
            Axis::BOTH.map(|axis| self.travel(kind, body, axis, (direction, distance), walks));
        let (least, greatest) =
            ((start.0 - across.0, start.1 - down.0), (start.0 + across.1, start.1 + down.1));
        let can_move = (across.0 + across.1).max(down.0 + down.1) >= 2 * stage.unit() as i32;
        let speed = self.speed(kind, known)?;
        let bob = kind.bob.iter().copied().max().unwrap_or(0);
        let size = (
            kind.frame.0 + (greatest.0 - least.0) as u32,
            kind.frame.1 + (greatest.1 - least.1 + 2 * bob) as u32,
        );
        let health = match (known.whole("health", 1..=255)?, &kind.enemy) {
            (Some(_), None) => {
                return Err(known.place.key("health").error("a platform cannot be hurt", "remove it"));
            }
            (given, enemy) => {
                given.map_or(enemy.as_ref().map_or(1, |enemy| enemy.health), |given| given as u8)
            }
        };
        let gait = Gait { kind: number, speed: if can_move { speed } else { 0 }, direction };
        Ok(Object {
            role: Role::Figure(Figure { gait, health, start, least, greatest }),
            territory: Area::at((least.0, least.1 - bob), size),
        })
    }

    /// What an enemy needs clear of walls when its middle is at a point, and the top left of its frame.
    fn standing(&self, kind: &Kind, place: &Place, (x, y): (i32, i32)) -> Result<(Area, (i32, i32))> {
        let with_frame = |shape: Area, area: Area| (area, (area.x - shape.x, area.y - shape.y));
        let has_weight = self.setup.has_weight(kind);
        let settled = |shape| Ok(with_frame(shape, self.settled(place, shape, (x, y), has_weight)?));
        // Seen from above, someone who only stands there may be given a solid cell, so as to be in the way.
        let is_a_fixture = !self.setup.is_platformer()
            && kind.moves == Moves::Still
            && kind.enemy.as_ref().is_some_and(|enemy| !enemy.is_harmful)
            && !self.terrain.is_clear(Area::at((x, y), (1, 1)), SOLID);
        if kind.flies || is_a_fixture {
            let offset = (x - kind.outline.middle(Axis::X), y - kind.outline.middle(Axis::Y));
            return Ok(with_frame(kind.outline, kind.outline.moved(offset)));
        }
        // There too, a figure that is larger than its corridor may overlap the walls, as the hero does.
        settled(kind.outline).or_else(|error| if has_weight { Err(error) } else { settled(kind.body) })
    }

    /// The way that a figure sets out, and how far it goes if the map says.
    pub(super) fn path(&self, known: &Known, object: &MapObject) -> Result<(Direction, Option<i32>)> {
        let longest = LONGEST_PATH * self.setup.stage.unit();
        let Shape::Polyline(points) = &object.shape else {
            let is_flipped = object.tile.is_some_and(|cell| cell.flips.horizontal);
            let direction = known.choice("direction", &Direction::NAMES)?.unwrap_or(usize::from(is_flipped));
            return Ok((
                Direction::ALL[direction],
                known.whole("distance", 0..=longest)?.map(|distance| distance as i32),
            ));
        };
        let advice = "draw it with two points, and hold Ctrl to snap them to the grid";
        let [from, to] = points[..] else {
            return Err(known.place.error("a path is one straight line", advice));
        };
        let [from, to] = [from, to].map(|point| object.on_map(point));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let (axis, along, aside) =
            if across.abs() >= down.abs() { (Axis::X, across, down) } else { (Axis::Y, down, across) };
        if aside.abs() > along.abs() / 4.0 {
            return Err(known.place.error("a path is horizontal or vertical", advice));
        }
        let distance = known.place.key("length").within(along.abs().round(), 0.0..=longest.into())?;
        Ok((if along < 0.0 { axis.backward() } else { axis.forward() }, Some(distance as i32)))
    }

    /// How many pixels a figure can go backward and forward along an axis.
    fn travel(
        &self,
        kind: &Kind,
        body: Area,
        axis: Axis,
        path: (Direction, Option<i32>),
        walks: bool,
    ) -> (i32, i32) {
        let both_ways = |most: i32, allows: &dyn Fn(Area) -> bool| {
            let reach = |sign: i32| {
                (1..=most).take_while(|by| allows(body.moved_along(axis, sign * by))).count() as i32
            };
            (reach(-1), reach(1))
        };
        let is_open =
            |area: Area| if walks { self.terrain.bears(area) } else { self.terrain.is_clear(area, SOLID) };
        match (kind.moves, path) {
            (Moves::Still, _) => (0, 0),
            (Moves::Chase, _) if walks && axis == Axis::Y => (0, 0),
            (Moves::Chase, _) if walks => both_ways(kind.range as i32, &is_open),
            (Moves::Chase, _) => both_ways(kind.range as i32, &|area| self.terrain.holds(area)),
            (_, (direction, _)) if direction.axis() != axis => (0, 0),
            (_, (direction, Some(distance))) => {
                if direction.is_forward() {
                    (0, distance)
                } else {
                    (distance, 0)
                }
            }
            (_, (_, None)) => {
                let longest = (LONGEST_PATH * self.setup.stage.unit()) as i32;
                let (back, on) = both_ways(longest, &is_open);
                let back = back.min((longest / 2).max(longest - on));
                (back, on.min(longest - back))
            }
        }
    }
}
