//! The twins of the gaits, chasing, aiming and combat.

use beamsmith_game_api::{Event, Pose};

use super::bench::Happening;
use super::games::Game;
use super::world_twin::{Point, World};
use crate::kind::{Enemy, Kind};
use crate::level::objects::{Course, Figure, Gait};
use crate::level::tiles::SOLID;
use crate::objects::Context;
use crate::objects::combat::{dying_time, reeling_time};
use crate::settings::{Aim, Moves};
use crate::stage::{Area, Axis, Direction};

/// An enemy or a platform.
#[derive(Clone)]
pub struct Mover<'a> {
    kind: &'a Kind,
    gait: Gait,
    courses: [Course; 2],
    pub at: Point,
    pub health: u8,
    reload: u8,
    last_top: u8,
    /// How it looked when it was struck, and the pictures for which it still reels or dies.
    struck: Option<(Pose, u8)>,
}

/// The nearest of eight directions, as the bits of the controls.
pub fn aim([across, down]: [i32; 2]) -> u8 {
    let way = |axis: Axis, distance: i32| if distance < 0 { axis.backward() } else { axis.forward() }.mask();
    match (across.abs() / 2 >= down.abs(), down.abs() / 2 >= across.abs()) {
        (true, _) => way(Axis::X, across),
        (_, true) => way(Axis::Y, down),
        _ => way(Axis::X, across) | way(Axis::Y, down),
    }
}

impl<'a> Mover<'a> {
    pub fn new(context: &Context<'a>, figure: &Figure, number: usize) -> Self {
        let (kind, stage) = (context.kind(figure.gait.kind), context.stage());
        let courses = Axis::BOTH.map(|axis| figure.course(stage, axis, number));
        Self {
            kind,
            gait: figure.gait,
            courses,
            at: courses.map(|course| course.start),
            health: figure.health,
            reload: kind.gun().map_or(0, |gun| gun.first_wait(number)),
            last_top: (((courses[1].start * stage.unit() as i32) >> 8) + kind.body.y) as u8,
            struck: None,
        }
    }

    /// One picture. Returns whether it has another.
    pub fn live(&mut self, world: &mut World<'a>, game: &Game, slot: u8, rules_agree: bool) -> bool {
        if let Some((pose, time)) = self.struck {
            self.struck = (time > 1).then_some((pose, time - 1));
            self.struck.inspect(|_| self.stand(world));
            return self.struck.is_some() || self.health > 0;
        }
        let (at, direction) = match (self.kind.moves, self.gait.speed) {
            (Moves::Chase, 1..) => {
                self.chase(world, game);
                (self.at, self.watch(world))
            }
            (_, 1..) => self.patrol(),
            _ => (self.at, self.facing(world)),
        };
        self.shoot(world, at, direction);
        let (animation, mirrored) = self.kind.look(direction);
        let (pose, at) = (world.pose(animation, mirrored), world.bobbed(at, &self.kind.bob));
        match &self.kind.enemy {
            Some(enemy) => self.fight(world, enemy, at, pose, rules_agree),
            None => self.offer_deck(world, at, slot),
        }
        world.show(pose, world.pixels(at));
        true
    }

    /// Draws it as it is.
    pub fn stand(&self, world: &mut World) {
        let (stage, corner) = (world.context.stage(), world.pixels(self.at));
        let Some(((pose, time), enemy)) = self.struck.zip(self.kind.enemy.as_ref()) else {
            let (animation, mirrored) = self.kind.look(self.facing(world));
            return world
                .show(world.pose(animation, mirrored), world.pixels(world.bobbed(self.at, &self.kind.bob)));
        };
        if let Some(die) = enemy.die.as_ref().filter(|_| self.health == 0) {
            let frames: Vec<usize> =
                die.steps.iter().flat_map(|&(frame, time)| vec![frame; time.into()]).collect();
            let frame = frames[(usize::from(dying_time(stage, die) - time)
                - usize::from(time < dying_time(stage, die)))
            .min(frames.len() - 1)];
            world.show(Pose { sprite: die.sprite, frame, mirrored: false }, corner);
        } else if time & stage.blink() != 0 {
            world.show(pose, corner);
        } else if let Some(sprite) = enemy.flash {
            world.show(Pose { sprite, ..pose }, corner);
        }
    }

    fn facing(&self, world: &World) -> Direction {
        let watches = self.kind.moves == Moves::Chase || self.gait.speed == 0 && self.kind.watches();
        if watches { self.watch(world) } else { self.gait.direction }
    }

    /// Returns where it was, and the way that it was going.
    fn patrol(&mut self) -> (Point, Direction) {
        let (was, direction, axis) = (self.at, self.gait.direction, self.gait.direction.axis() as usize);
        let (next, course) =
            (was[axis] + i32::from(direction.velocity(self.gait.speed) as i16), self.courses[axis]);
        let has_arrived =
            if direction.is_forward() { next >> 8 >= course.greatest } else { next >> 8 < course.least };
        self.at[axis] = next;
        if has_arrived && next >> 8 != was[axis] >> 8 {
            self.at[axis] = 256 * if direction.is_forward() { course.greatest } else { course.least };
            self.gait = self.gait.turned();
        }
        (was, direction)
    }

    fn to_hero(&self, world: &World, at: Point) -> [i32; 2] {
        Axis::BOTH.map(|axis| {
            let level_with = self.kind.outline.middle(axis) - world.context.setup.hero.body.size(axis) / 2;
            world.hero()[axis as usize] - (at[axis as usize] >> 8) - world.context.stage().units(level_with)
        })
    }

    fn watch(&self, world: &World) -> Direction {
        // From far away it may face wrongly, but is not seen.
        let distances = self.to_hero(world, self.at).map(|distance| distance as i8);
        let is_upright = distances[0].unsigned_abs() < distances[1].unsigned_abs();
        let axis = if is_upright && world.context.setup.turns_upright(self.kind) { Axis::Y } else { Axis::X };
        if distances[axis as usize] < 0 { axis.backward() } else { axis.forward() }
    }

    fn chase(&mut self, world: &World, game: &Game) {
        let (setup, mut speed) = (world.context.setup, i32::from(self.gait.speed));
        if speed < 256 && !setup.stage.is_wide() {
            let saved = (self.at[0] & 255) + speed;
            self.at[0] = self.at[0] & !255 | saved & 255;
            speed = saved & 256;
        }
        if speed == 0 || !world.is_on_screen(self.at, self.kind.middle()) {
            return;
        }
        for axis in Axis::BOTH.into_iter().filter(|&axis| axis == Axis::X || !setup.has_weight(self.kind)) {
            let (distance, course) =
                (self.to_hero(world, self.at)[axis as usize], self.courses[axis as usize]);
            let (was, next) =
                (self.at[axis as usize] >> 8, self.at[axis as usize] + speed * distance.signum());
            let is_in_bounds =
                if distance > 0 { next >> 8 <= course.greatest } else { next >> 8 >= course.least };
            let meets_walls = !self.kind.flies && !setup.is_platformer();
            let is_free =
                || is_in_bounds && !(meets_walls && self.meets_wall(world, game, axis, next >> 8, speed));
            if distance.abs() >= (speed + 255) / 256 && (next >> 8 == was || is_free()) {
                self.at[axis as usize] = next;
            }
        }
    }

    /// Whether a step to the unit `next` takes its leading edge into a wall's cell.
    fn meets_wall(&self, world: &World, game: &Game, axis: Axis, next: i32, speed: i32) -> bool {
        let (stage, unit) = (world.context.stage(), world.unit());
        let (is_forward, cell) = (next > self.at[axis as usize] >> 8, stage.tile as i32 / unit);
        let ((near, far), (first, last)) =
            (self.kind.feelers(stage, axis), self.kind.feelers(stage, axis.other()));
        let edge = next + if is_forward { far } else { near };
        let depth = if is_forward { edge } else { -1 - edge }.rem_euclid(cell);
        let is_solid = |offset: i32| {
            let side = (self.at[axis.other() as usize] >> 8) + offset;
            game.meaning(axis.of(([edge, side], [side, edge])).map(|units| units * unit)) & SOLID != 0
        };
        depth < (speed + 255) / 256 && (first..=last).any(is_solid)
    }

    fn shoot(&mut self, world: &mut World<'a>, at: Point, direction: Direction) {
        let Some(gun) = self.kind.gun() else { return };
        self.reload = if self.reload == 1 { gun.every } else { return self.reload -= 1 };
        if world.is_on_screen(at, self.kind.middle()) {
            let from =
                Axis::BOTH.map(|axis| (at[axis as usize] >> 8) + axis.of(self.kind.middle()) / world.unit());
            let direction = (self.kind.aim() == Some(Aim::Ahead)).then_some(direction);
            world.launch(gun, from, direction, self.to_hero(world, at));
        }
    }

    fn fight(&mut self, world: &mut World, enemy: &Enemy, at: Point, pose: Pose, rules_agree: bool) {
        let (setup, body) = (world.context.setup, self.kind.body);
        let depth = world.hero_s_depth(at, body).filter(|_| enemy.is_harmful);
        let is_on_top = enemy.is_stompable
            && depth.is_some_and(|depth| depth <= setup.stage.units(setup.deepest_stomp(body)));
        world.happenings.extend(depth.map(|_| if is_on_top { Happening::Stomp } else { Happening::Hurt }));
        if is_on_top && rules_agree || enemy.is_shootable && world.takes_a_shot(at, body) {
            self.health -= 1;
            world.happenings.push(Happening::Event(Event::Hit));
            world.happenings.extend((self.health == 0).then_some(Happening::Score(enemy.score)));
            let die = enemy.die.as_ref().filter(|_| self.health == 0);
            self.struck =
                Some((pose, die.map_or(reeling_time(setup.stage), |die| dying_time(setup.stage, die))));
        }
    }

    /// The low bytes of its deck's left, width and top.
    pub fn deck(&self, world: &World, at: Point) -> [u8; 3] {
        let ([x, y], deck) = (world.pixels(at), self.kind.body);
        [x + deck.x, deck.width, y + deck.y].map(|number| number as u8)
    }

    fn offer_deck(&mut self, world: &mut World, at: Point, slot: u8) {
        let (setup, [left, width, top]) = (world.context.setup, self.deck(world, at));
        let feet = Area { x: 0, y: setup.hero.body.height, height: 1, ..setup.hero.body };
        let is_near = |axis| {
            world.depth(axis, at, setup.reach_of(self.kind.body), world.hero()[axis as usize], feet).is_some()
        };
        if Axis::BOTH.into_iter().all(is_near) {
            world.happenings.push(Happening::Deck([slot, left, width, top, self.last_top.wrapping_sub(top)]));
        }
        self.last_top = top;
    }
}
