//! Reading a map's objects: where each starts, and how far it goes.

use crate::limits;
use beamsmith_art::{Object as MapObject, Properties, Shape, TileId, Value};
use beamsmith_game_api::Alphabet;

use super::actors::{Actor, Conduct};
use super::plates::{self, PlatedGate};
use super::properties::Known;
use super::terrain::{Job, Terrain};
use super::tiles::{LADDER, ONE_WAY, SOLID};
use super::vocabulary::properties_of;
use super::ways::{DOOR, Door};
use crate::error::{Place, Result, folded};
use crate::kind::{self, Kind};
use crate::settings::Moves;
use crate::setup::Setup;
use crate::stage::{Area, Axis, Direction, LONGEST_PATH, Stage};
use crate::text::{Line, Typesetter};

/// Something that wakes when the camera comes near.
#[derive(Clone, Debug)]
pub struct Object {
    pub role: Role,
    /// Every pixel that it can ever cover.
    pub territory: Area,
}

impl Object {
    pub fn actor(&self) -> Option<&Actor> {
        if let Role::Actor(actor) = &self.role { Some(actor) } else { None }
    }
}

#[derive(Clone, Debug)]
pub enum Role {
    Figure(Figure),
    Actor(Box<Actor>),
    Sign(Vec<Line>),
    Switch(Job),
    Door(Door),
}

/// An enemy or a platform. Positions are of its frame's top left, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub gait: Gait,
    pub health: u8,
    pub start: (i32, i32),
    pub least: (i32, i32),
    pub greatest: (i32, i32),
}

/// A figure's way along one axis. Its bounds are in units, and its start in 256ths of one.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub start: i32,
    pub least: i32,
    pub greatest: i32,
}

impl Figure {
    /// Its course along an axis, if it is its level's `object`th.
    pub fn course(&self, stage: Stage, axis: Axis, object: usize) -> Course {
        let (unit, start) = (stage.unit() as i32, axis.of(self.start));
        let least = (axis.of(self.least) + unit - 1).div_euclid(unit);
        let greatest = axis.of(self.greatest).div_euclid(unit);
        if least >= greatest {
            return Course { start: start * 256 / unit, least, greatest };
        }
        // Those that walk at one speed take their steps in different pictures.
        let stagger = if unit == 1 { (object * 89 % 256) as i32 } else { 0 };
        Course { start: start.clamp(least * unit, greatest * unit) * 256 / unit + stagger, least, greatest }
    }
}

/// What chooses a figure's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gait {
    pub kind: usize,
    /// Zero if it stays where it is.
    pub speed: u16,
    pub direction: Direction,
}

impl Gait {
    /// The same, going the other way.
    pub fn turned(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

/// All that the object layers say.
#[derive(Clone, Debug, Default)]
pub struct Objects {
    pub list: Vec<Object>,
    pub plates: Vec<PlatedGate>,
    /// The top left of the hero's box.
    pub hero: Option<(i32, i32)>,
    /// The middles of the views behind the title and the ending.
    pub title: Option<(i32, i32)>,
    pub ending: Option<(i32, i32)>,
    /// Every object's Name, for suggestions.
    pub names: Vec<String>,
    /// Each Name that the script or a door has, with the top left of the box of a hero who goes there.
    pub places: Vec<(String, (i32, i32))>,
}

pub struct Reader<'a> {
    pub setup: Setup<'a>,
    pub alphabet: &'a Alphabet,
    pub terrain: &'a Terrain<'a>,
    /// Each tile that can change in play, with what it can become.
    pub changes: &'a [(TileId, Option<TileId>)],
}

impl Reader<'_> {
    pub fn read(&self) -> Result<Objects> {
        let (map, mut objects) = (self.terrain.map, Objects::default());
        let file = Place::File { path: map.path.clone(), part: String::new() };
        if self.objects().count() > limits::OBJECTS {
            return Err(file.error(format!("a level has at most {} objects", limits::OBJECTS), "split it"));
        }
        for object in self.objects() {
            let (place, area) = (self.place(object), self.area(object)?);
            let class = folded(class(object));
            let known = || Known::new(place.clone(), &object.properties, properties_of(&class));
            let middle = (area.middle(Axis::X), area.middle(Axis::Y));
            let actor_class = self.setup.classes.iter().position(|known| folded(&known.name) == class);
            objects.names.extend(Some(object.name.trim().to_owned()).filter(|name| !name.is_empty()));
            if self.setup.vocabulary.is_named(object) {
                let is_only_a_place = self.setup.vocabulary.is_place(object);
                match self.hero(&place, middle) {
                    Ok(position) => objects.places.push((object.name.clone(), position)),
                    Err(error) if is_only_a_place || class == DOOR => return Err(error),
                    // Its name may be there for another reason.
                    Err(_) => {}
                }
                if is_only_a_place {
                    continue;
                }
            }
            match class.as_str() {
                "hero" if objects.hero.is_some() => return Err(place.error("a level has only one hero", "")),
                "hero" => objects.hero = Some(self.hero(&known()?.place, middle)?),
                "title" => objects.title = known().map(|_| Some(middle))?,
                "ending" => objects.ending = known().map(|_| Some(middle))?,
                "gate" => drop(known()?),
                "sign" => objects.list.push(self.sign(&known()?, area)?),
                "switch" => objects.list.push(self.switch(&known()?, area)?),
                DOOR => objects.list.push(Object {
                    role: Role::Door(Door::read(self.setup, &known()?, self.hero(&place, middle).ok())?),
                    territory: self.trigger_area(&place, area)?,
                }),
                plates::CLASS if actor_class.is_none() && self.kind(&place, &class).is_err() => {
                    let known = Known::new(place.clone(), &object.properties, plates::PROPERTIES)?;
                    self.add_plate(&mut objects.plates, &known, middle)?;
                }
                class => objects.list.push(match actor_class {
                    Some(number) => self.of_class(number, object, area)?,
                    None => self.figure(self.kind(&place, class)?, &known()?, object, area)?,
                }),
            }
        }
        Ok(objects)
    }

    fn objects(&self) -> impl Iterator<Item = &MapObject> {
        self.terrain.map.objects()
    }

    fn place(&self, object: &MapObject) -> Place {
        let part = format!("object {} at ({:.0}, {:.0})", object.id, object.x, object.y);
        Place::File { path: self.terrain.map.path.clone(), part }
    }

    /// Its box. That of a point, or of a line's first point, has no size.
    fn area(&self, object: &MapObject) -> Result<Area> {
        let ([corner, (width, height)], bounds) = (object.upright_box(), self.terrain.bounds);
        let (x, y) = match &object.shape {
            Shape::Polyline(points) | Shape::Polygon(points) => {
                points.first().map_or(corner, |&first| object.on_map(first))
            }
            _ => corner,
        };
        let fits = |start: f64, size: f64, whole: i32| {
            (0.0..=f64::from(whole)).contains(&(start + size / 2.0))
                && (0.0..=f64::from(whole)).contains(&size)
        };
        if !(fits(x, width, bounds.width) && fits(y, height, bounds.height)) {
            return Err(self.place(object).error("it is outside the map", "move it in, or delete it"));
        }
        Ok(Area::at((x.round() as i32, y.round() as i32), (width.round() as u32, height.round() as u32)))
    }

    /// An object that is an actor, or would be if its floor could go.
    fn of_class(&self, number: usize, object: &MapObject, area: Area) -> Result<Object> {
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

    fn speed(&self, kind: &Kind, known: &Known) -> Result<u16> {
        known
            .number("speed")?
            .map_or(Ok(kind.speed), |speed| kind::speed(&known.place, self.setup.stage, speed))
    }

    fn kind(&self, place: &Place, class: &str) -> Result<usize> {
        let kinds = &self.setup.kinds;
        let known = kinds.iter().position(|kind| folded(&kind.name) == class);
        known.ok_or_else(|| place.error(format!("there is no class of object `{class}`"), ""))
    }

    /// Where a body is when its middle is at a point, or below that on the floor if it has weight.
    fn settled(&self, place: &Place, body: Area, (x, y): (i32, i32), has_weight: bool) -> Result<Area> {
        let mut area = Area { x: x - body.width / 2, y: y - body.height / 2, ..body };
        if has_weight {
            let no_floor =
                || place.error("there is no floor beneath it", "move it, or mark the floor's tiles `solid`");
            area.y = self.terrain.floor_below((x, y)).ok_or_else(no_floor)? - body.height;
        }
        // Objects are placed by eye, so one that grazes a wall is moved clear of it.
        let reach = self.setup.stage.tile as i32;
        let downs = if has_weight { 0..=0 } else { -reach..=reach };
        let nudges = downs.flat_map(|down| (-reach..=reach).map(move |across| (across, down)));
        let clear = nudges.filter(|&nudge| self.terrain.is_clear(area.moved(nudge), SOLID));
        clear
            .min_by_key(|(across, down)| across.abs() + down.abs())
            .map(|nudge| area.moved(nudge))
            .ok_or_else(|| {
                place.error(
                    format!("there is no room for its {}x{} pixels", body.width, body.height),
                    "move it clear of solid tiles",
                )
            })
    }

    fn hero(&self, place: &Place, middle: (i32, i32)) -> Result<(i32, i32)> {
        let area = self.settled(place, self.setup.hero.body, middle, self.setup.is_platformer())?;
        Ok((area.x, area.y))
    }

    /// The area of a sign or a switch. A point stands for a cell's worth around it.
    fn trigger_area(&self, place: &Place, area: Area) -> Result<Area> {
        let (tile, longest) = (self.setup.stage.tile, (LONGEST_PATH * self.setup.stage.unit()) as i32);
        if area.width.max(area.height) > longest {
            return Err(place.error(format!("it is more than {longest} pixels across"), "use several"));
        }
        let around = Area::at((area.x - tile as i32 / 2, area.y - tile as i32 / 2), (tile, tile));
        Ok(if area.width.min(area.height) == 0 { around } else { area })
    }

    /// A point stands for its own cell.
    fn changes_in(&self, area: Area) -> Job {
        self.terrain.changes_in(Area { width: area.width.max(1), height: area.height.max(1), ..area })
    }

    fn sign(&self, known: &Known, area: Area) -> Result<Object> {
        let text = known.text("text")?.map(str::trim).filter(|text| !text.is_empty());
        let text = text
            .ok_or_else(|| known.place.error("the sign has no text", "give it a string property `text`"))?;
        let setter =
            Typesetter { alphabet: self.alphabet, columns: self.setup.stage.text.0 as usize, widths: None };
        let lines = setter.centred(
            &known.place.key("text"),
            &self.alphabet.phrases.translate(&text.replace("\\n", "\n")),
            self.setup.stage.sign_lines(),
        )?;
        Ok(Object { role: Role::Sign(lines), territory: self.trigger_area(&known.place, area)? })
    }

    fn switch(&self, known: &Known, area: Area) -> Result<Object> {
        let job = self.targets(known, self.changes_in(area), "switch")?;
        Ok(Object { role: Role::Switch(job), territory: self.trigger_area(&known.place, area)? })
    }

    /// A job, with the tiles of the `target` of a switch or a plate added. `what` says which it is.
    pub(super) fn targets(&self, known: &Known, mut job: Job, what: &str) -> Result<Job> {
        let advice = &format!(
            "draw a rectangle of the class `gate`, and choose it in the {what}'s object property `target`"
        );
        let gates: Vec<&MapObject> =
            self.objects().filter(|object| folded(class(object)) == "gate").collect();
        let is_target = |gate: &&&MapObject| match known.get("target") {
            Some(Value::Object(id)) => gate.id == *id,
            Some(Value::Int(id)) => i64::from(gate.id) == *id,
            target => target.and_then(Value::as_text).is_some_and(|name| folded(name) == folded(&gate.name)),
        };
        for gate in gates.iter().filter(is_target) {
            let cells = self.changes_in(self.area(gate)?);
            if cells.is_empty() {
                return Err(self
                    .place(gate)
                    .error("the gate covers no tile that can change", "give its tiles `gate` or `becomes`"));
            }
            job.extend(
                cells
                    .into_iter()
                    .filter(|cell| !job.contains(cell))
                    .take(limits::JOB_CELLS + 1)
                    .collect::<Job>(),
            );
        }
        match (gates.iter().any(|gate| is_target(&gate)), known.get("target").map(Value::as_text)) {
            (false, Some(Some(name))) => Err(known.place.unknown(
                "gate called",
                name,
                &gates.iter().map(|gate| gate.name.as_str()).collect::<Vec<_>>(),
            )),
            (false, Some(None)) => Err(known.place.error("its target is not a gate", advice)),
            (false, None) if job.is_empty() => {
                Err(known.place.error(format!("the {what} has no target"), advice))
            }
            _ if job.len() > limits::JOB_CELLS => {
                Err(known.place.error(format!("a {what} changes at most {} cells", limits::JOB_CELLS), ""))
            }
            _ => Ok(job),
        }
    }

    fn figure(&self, number: usize, known: &Known, object: &MapObject, area: Area) -> Result<Object> {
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
    fn path(&self, known: &Known, object: &MapObject) -> Result<(Direction, Option<i32>)> {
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

pub(super) fn class(object: &MapObject) -> &str {
    if object.class.trim().is_empty() { &object.name } else { &object.class }
}
