//! The twins of the gaits, chasing, combat and platforms.

use beamsmith_game_api::{Event, Pose};

use super::bench::Happening;
use super::games::Game;
use super::scene_twin::{Point, Scene};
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
    pub fn live(&mut self, scene: &mut Scene<'a>, game: &Game, slot: u8, rules_agree: bool) -> bool {
        if let Some((pose, time)) = self.struck {
            self.struck = (time > 1).then_some((pose, time - 1));
            self.struck.inspect(|_| self.stand(scene));
            return self.struck.is_some() || self.health > 0;
        }
        let (at, direction) = match (self.kind.moves, self.gait.speed) {
            (Moves::Chase, 1..) => {
                self.chase(scene, game);
                (self.at, self.watch(scene))
            }
            (_, 1..) => self.patrol(),
            _ => (self.at, self.facing(scene)),
        };
        self.shoot(scene, at, direction);
        let (animation, mirrored) = self.kind.look(direction);
        let (pose, at) = (scene.pose(animation, mirrored), scene.bobbed(at, &self.kind.bob));
        match &self.kind.enemy {
            Some(enemy) => self.fight(scene, enemy, at, pose, rules_agree),
            None => self.offer_deck(scene, at, slot),
        }
        scene.show(pose, scene.pixels(at));
        true
    }

    /// Draws it as it is.
    pub fn stand(&self, scene: &mut Scene) {
        let (stage, corner) = (scene.context.stage(), scene.pixels(self.at));
        let Some(((pose, time), enemy)) = self.struck.zip(self.kind.enemy.as_ref()) else {
            let (animation, mirrored) = self.kind.look(self.facing(scene));
            return scene
                .show(scene.pose(animation, mirrored), scene.pixels(scene.bobbed(self.at, &self.kind.bob)));
        };
        if let Some(die) = enemy.die.as_ref().filter(|_| self.health == 0) {
            let frames: Vec<usize> =
                die.steps.iter().flat_map(|&(frame, time)| vec![frame; time.into()]).collect();
            let frame = frames[(usize::from(dying_time(stage, die) - time)
                - usize::from(time < dying_time(stage, die)))
            .min(frames.len() - 1)];
            scene.show(Pose { sprite: die.sprite, frame, mirrored: false }, corner);
        } else if time & stage.blink() != 0 {
            scene.show(pose, corner);
        } else if let Some(sprite) = enemy.flash {
            scene.show(Pose { sprite, ..pose }, corner);
        }
    }

    fn facing(&self, scene: &Scene) -> Direction {
        let watches = self.kind.moves == Moves::Chase || self.gait.speed == 0 && self.kind.watches();
        if watches { self.watch(scene) } else { self.gait.direction }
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

    fn to_hero(&self, scene: &Scene, at: Point) -> [i32; 2] {
        Axis::BOTH.map(|axis| {
            let level_with = self.kind.outline.middle(axis) - scene.context.setup.hero.body.size(axis) / 2;
            scene.hero()[axis as usize] - (at[axis as usize] >> 8) - scene.context.stage().units(level_with)
        })
    }

    fn watch(&self, scene: &Scene) -> Direction {
        // From far away it may face wrongly, but is not seen.
        let distances = self.to_hero(scene, self.at).map(|distance| distance as i8);
        let is_upright = distances[0].unsigned_abs() < distances[1].unsigned_abs();
        let axis = if is_upright && scene.context.setup.turns_upright(self.kind) { Axis::Y } else { Axis::X };
        if distances[axis as usize] < 0 { axis.backward() } else { axis.forward() }
    }

    fn chase(&mut self, scene: &Scene, game: &Game) {
        let (setup, mut speed) = (scene.context.setup, i32::from(self.gait.speed));
        if speed < 256 && !setup.stage.is_wide() {
            let saved = (self.at[0] & 255) + speed;
            self.at[0] = self.at[0] & !255 | saved & 255;
            speed = saved & 256;
        }
        if speed == 0 || !scene.is_on_screen(self.at, self.kind.middle()) {
            return;
        }
        for axis in Axis::BOTH.into_iter().filter(|&axis| axis == Axis::X || !setup.has_weight(self.kind)) {
            let (distance, course) =
                (self.to_hero(scene, self.at)[axis as usize], self.courses[axis as usize]);
            let (was, next) =
                (self.at[axis as usize] >> 8, self.at[axis as usize] + speed * distance.signum());
            let is_in_bounds =
                if distance > 0 { next >> 8 <= course.greatest } else { next >> 8 >= course.least };
            let meets_walls = !self.kind.flies && !setup.is_platformer();
            let is_free =
                || is_in_bounds && !(meets_walls && self.meets_wall(scene, game, axis, next >> 8, speed));
            if distance.abs() >= (speed + 255) / 256 && (next >> 8 == was || is_free()) {
                self.at[axis as usize] = next;
            }
        }
    }

    /// Whether a step to the unit `next` takes its leading edge into a wall's cell.
    fn meets_wall(&self, scene: &Scene, game: &Game, axis: Axis, next: i32, speed: i32) -> bool {
        let (stage, unit) = (scene.context.stage(), scene.unit());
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

    fn shoot(&mut self, scene: &mut Scene<'a>, at: Point, direction: Direction) {
        let Some(gun) = self.kind.gun() else { return };
        self.reload = if self.reload == 1 { gun.every } else { return self.reload -= 1 };
        if scene.is_on_screen(at, self.kind.middle()) {
            let from =
                Axis::BOTH.map(|axis| (at[axis as usize] >> 8) + axis.of(self.kind.middle()) / scene.unit());
            let direction = (self.kind.aim() == Some(Aim::Ahead)).then_some(direction);
            scene.launch(gun, from, direction, self.to_hero(scene, at));
        }
    }

    fn fight(&mut self, scene: &mut Scene, enemy: &Enemy, at: Point, pose: Pose, rules_agree: bool) {
        let (setup, body) = (scene.context.setup, self.kind.body);
        let depth = scene.hero_s_depth(at, body).filter(|_| enemy.is_harmful);
        let is_on_top = enemy.is_stompable
            && depth.is_some_and(|depth| depth <= setup.stage.units(setup.deepest_stomp(body)));
        scene.happenings.extend(depth.map(|_| if is_on_top { Happening::Stomp } else { Happening::Hurt }));
        if is_on_top && rules_agree || enemy.is_shootable && scene.takes_a_shot(at, body) {
            self.health -= 1;
            scene.happenings.push(Happening::Event(Event::Hit));
            scene.happenings.extend((self.health == 0).then_some(Happening::Score(enemy.score)));
            let die = enemy.die.as_ref().filter(|_| self.health == 0);
            self.struck =
                Some((pose, die.map_or(reeling_time(setup.stage), |die| dying_time(setup.stage, die))));
        }
    }

    /// The low bytes of its deck's left, width and top.
    pub fn deck(&self, scene: &Scene, at: Point) -> [u8; 3] {
        let ([x, y], deck) = (scene.pixels(at), self.kind.body);
        [x + deck.x, deck.width, y + deck.y].map(|number| number as u8)
    }

    fn offer_deck(&mut self, scene: &mut Scene, at: Point, slot: u8) {
        let (setup, [left, width, top]) = (scene.context.setup, self.deck(scene, at));
        let feet = Area { x: 0, y: setup.hero.body.height, height: 1, ..setup.hero.body };
        let is_near = |axis| {
            scene.depth(axis, at, setup.reach_of(self.kind.body), scene.hero()[axis as usize], feet).is_some()
        };
        if Axis::BOTH.into_iter().all(is_near) {
            scene.happenings.push(Happening::Deck([slot, left, width, top, self.last_top.wrapping_sub(top)]));
        }
        self.last_top = top;
    }
}
