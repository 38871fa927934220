//! Reading the objects that find their own way, or that a script moves.

use beamsmith_art::{Object as MapObject, Properties, Shape, TileId, Value};

use super::actors::{Actor, Conduct};
use super::objects::{Object, Reader, Role};
use super::properties::Known;
use super::tiles::{LADDER, ONE_WAY, SOLID};
use super::vocabulary::properties_of;
use crate::error::{Result, folded};
use crate::kind::Kind;
use crate::limits;
use crate::stage::{Area, Axis};

impl Reader<'_> {
    /// An object that is an actor, or would be if its floor could go.
    pub(super) fn of_class(&self, number: usize, object: &MapObject, area: Area) -> Result<Object> {
        let (class, place) = (&self.setup.classes[number], self.place(object));
        // The script has the rest of its properties.
        let names = properties_of(&folded(&class.name));
        let is_the_kit_s = |(name, _): &(String, Value)| {
            class.script.is_none() || class.kind.is_some() && names.contains(&folded(name).as_str())
        };
        let properties = Properties(object.properties.0.clone().into_iter().filter(is_the_kit_s).collect());
        let known = Known::new(place.clone(), &properties, names)?;
        let mut actor = Actor {
            name: object.name.clone(),
            id: object.id,
            properties: object.properties.clone(),
            points: self.points(object)?,
            place,
            is_placed: true,
            ..Actor::spawned(self.setup, number)
        };
        let Some(kind_number) = class.kind else {
            actor.area = self.trigger_area(&known.place, area)?;
            return self.checked(actor.area, actor);
        };
        // The kit itself can patrol only a single straight line.
        let is_patrol = actor.conduct == Conduct::Patrols && actor.points.len() == 2;
        if class.has_run() && !actor.points.is_empty() && !is_patrol {
            return self.on_its_line(&self.setup.kinds[kind_number], &known, actor);
        }
        let (kind, plain) = (&self.setup.kinds[kind_number], self.figure(kind_number, &known, object, area)?);
        let Role::Figure(figure) = plain.role else { return Ok(plain) };
        let path = Area {
            width: kind.outline.width + figure.greatest.0 - figure.least.0,
            height: kind.outline.height + 1,
            ..kind.outline.moved(figure.least)
        };
        let can_fall = self.setup.has_weight(kind)
            && path.cells(self.setup.stage.tile).any(|cell| self.is_unsteady(cell));
        if !(can_fall || class.is_always_actor()) {
            return Ok(plain);
        }
        let (direction, distance) = self.path(&known, object)?;
        (actor.direction, actor.speed) =
            (direction, self.speed(kind, &known)? * self.setup.stage.unit() as u16);
        if actor.conduct == Conduct::Patrols && figure.gait.speed == 0 {
            actor.conduct = Conduct::Waits;
        }
        (actor.can_fall, actor.health) = (can_fall, figure.health);
        actor.set_out(self.setup, kind, figure.start, distance);
        // It must wake for a hero who sees only where it has fallen to.
        let depth = if can_fall { self.deepest_fall(path) - path.end(Axis::Y) + 1 } else { 0 };
        self.checked(Area { height: plain.territory.height + depth, ..plain.territory }, actor)
    }

    /// The corners of a line or a polygon, which may stray a little way off the map.
    fn points(&self, object: &MapObject) -> Result<Vec<(i32, i32)>> {
        let corners = match &object.shape {
            Shape::Polyline(points) => points.iter().chain(None),
            Shape::Polygon(points) => points.iter().chain(points.first()),
            _ => return Ok(Vec::new()),
        };
        let (bounds, stray) = (self.terrain.bounds, limits::ACTOR_SIDE);
        let is_near = |at: f64, size: i32| (f64::from(-stray)..=f64::from(size + stray)).contains(&at);
        corners
            .map(|&point| match object.on_map(point) {
                (x, y) if is_near(x, bounds.width) && is_near(y, bounds.height) => {
                    Ok((x.round() as i32, y.round() as i32))
                }
                _ => Err(self
                    .place(object)
                    .error(format!("its line goes more than {stray} pixels off the map"), "move it in")),
            })
            .collect()
    }

    /// An actor that its script takes along its line. It starts with its middle at the first corner.
    fn on_its_line(&self, kind: &Kind, known: &Known, mut actor: Actor) -> Result<Object> {
        let ((x, y), body) = (actor.points[0], kind.body);
        actor.area = Area { x: x - body.width / 2, y: y - body.height / 2, ..body };
        actor.speed = self.speed(kind, known)? * self.setup.stage.unit() as u16;
        actor.health = known.whole("health", 1..=255)?.map_or(actor.health, |health| health as u8);
        let span = |axis: Axis| {
            let along =
                || actor.points.iter().map(|&point| axis.of(point).clamp(0, self.terrain.bounds.end(axis)));
            let (least, most) = (along().min().unwrap_or(0), along().max().unwrap_or(0));
            (least - axis.of(kind.frame) as i32 / 2, (most - least) as u32 + axis.of(kind.frame))
        };
        let [(x, width), (y, height)] = Axis::BOTH.map(span);
        self.checked(Area::at((x, y), (width, height)), actor)
    }

    fn checked(&self, territory: Area, actor: Actor) -> Result<Object> {
        if actor.area.width.max(actor.area.height) > limits::ACTOR_SIDE {
            return Err(actor
                .place
                .error(format!("it is more than {} pixels across", limits::ACTOR_SIDE), "use several"));
        }
        Ok(Object { role: Role::Actor(Box::new(actor)), territory })
    }

    /// Whether a cell can become a wall or a floor, or stop being one.
    fn is_unsteady(&self, (column, row): (i32, i32)) -> bool {
        let (map, rules) = (self.terrain.map, self.terrain.rules);
        let is_inside = (0..map.width as i32).contains(&column) && (0..map.height as i32).contains(&row);
        is_inside
            && map.cells(column as u32, row as u32).any(|(layer, cell)| {
                let ground = |tile: Option<TileId>| {
                    rules.meaning(tile.map(|tile| (layer, tile)), (0, 0)).flags & (SOLID | ONE_WAY | LADDER)
                };
                self.changes.iter().any(|&(from, to)| from == cell.tile && ground(Some(from)) != ground(to))
            })
    }

    /// The y of the lowest floor that a walker can land on, when its path gives way.
    fn deepest_fall(&self, path: Area) -> i32 {
        let tile = self.setup.stage.tile as i32;
        let landing = |(column, row): (i32, i32)| {
            let below = |y: &i32| self.terrain.floor_below((column * tile, y + tile));
            let mut floors = std::iter::successors(below(&((row - 1) * tile)), below);
            floors.find(|y| !self.is_unsteady((column, y / tile)))
        };
        let beneath = Area { y: path.end(Axis::Y) - 1, height: 1, ..path };
        beneath.cells(tile as u32).filter_map(landing).fold(beneath.y, i32::max)
    }
}
