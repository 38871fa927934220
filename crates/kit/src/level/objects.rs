//! Reading a map's objects: where each starts, and how far it goes.

use crate::limits;
use beamsmith_art::{Object as MapObject, Shape, TileId, Value};
use beamsmith_game_api::Alphabet;

use super::actors::Actor;
use super::plates::{self, PlatedGate};
use super::properties::Known;
use super::terrain::{Job, Terrain};
use super::tiles::SOLID;
use super::vocabulary::properties_of;
use super::ways::{DOOR, Door};
use crate::error::{Place, Result, folded};
use crate::kind::{self, Kind};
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

    pub(super) fn place(&self, object: &MapObject) -> Place {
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

    pub(super) fn speed(&self, kind: &Kind, known: &Known) -> Result<u16> {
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
    pub(super) fn settled(
        &self,
        place: &Place,
        body: Area,
        (x, y): (i32, i32),
        has_weight: bool,
    ) -> Result<Area> {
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
    pub(super) fn trigger_area(&self, place: &Place, area: Area) -> Result<Area> {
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
}

pub(super) fn class(object: &MapObject) -> &str {
    if object.class.trim().is_empty() { &object.name } else { &object.class }
}
