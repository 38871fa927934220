//! The twins of the slots, waking, the animators, shots, platforms and triggers.

use beamsmith_game_api::{Event, Pose};

use super::bench::Happening;
use super::enemy_twin::{Mover, aim};
use super::games::{Game, View};
use crate::animation::Animation;
use crate::kind::Gun;
use crate::level::objects::Role;
use crate::level::tiles::SOLID;
use crate::objects::animators::{Loop, head_start};
use crate::objects::slots::{POSITION, SLOT_BYTES};
use crate::objects::{Context, probes};
use crate::stage::{Area, Axis, Direction};

/// A position in 256ths of a unit.
pub type Point = [i32; 2];

#[derive(Clone)]
enum Thing<'a> {
    Mover(Mover<'a>),
    Shot(Shot<'a>),
    /// A sign, or a switch that has not been thrown, with its object's number.
    Trigger(usize),
    /// What has died or been used, until it sleeps.
    Spent,
}

#[derive(Clone)]
struct Shot<'a> {
    gun: &'a Gun,
    is_hostile: bool,
    directions: u8,
    at: Point,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Asleep,
    InSlot(usize),
    Dead,
}

pub struct World<'a> {
    pub context: Context<'a>,
    pub view: View,
    pub happenings: Vec<Happening>,
    clock: usize,
    states: Vec<State>,
    slots: Vec<Option<Thing<'a>>>,
    /// The next to be taken is last.
    free: Vec<usize>,
    reloading: u8,
    /// For each probe, the slot of its shot, and where that was as the picture began.
    probes: Vec<(usize, Option<Point>)>,
}

/// The place in a loop that a clock has come to.
pub fn step_of(context: &Context, each: Loop, clock: usize) -> usize {
    let times = each.times();
    let steps: Vec<usize> = (0..times.len()).flat_map(|step| vec![step; times[step].into()]).collect();
    steps[(clock + head_start(context, each)) % steps.len()]
}

pub fn pose_at(context: &Context, animation: &Animation, mirrored: bool, clock: usize) -> Pose {
    let frame = animation.steps[step_of(context, Loop::Frames(animation), clock)].0;
    Pose { sprite: animation.sprite, frame, mirrored }
}

/// The pixels that a flyer is lowered by.
pub fn bob_at(context: &Context, bob: &[i32], clock: usize) -> i32 {
    if bob.is_empty() { 0 } else { bob[(clock + head_start(context, Loop::Bob(bob))) % bob.len()] }
}

impl<'a> World<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let (level, view) = (&context.levels[0], View::default());
        let probes = probes::all(context.setup).enumerate().map(|(number, _)| (2 * number, None)).collect();
        let (states, slots) = (vec![State::Asleep; level.objects.list.len()], vec![None; level.census.slots]);
        Self {
            context,
            view,
            happenings: Vec::new(),
            clock: 0,
            states,
            slots,
            free: Vec::new(),
            reloading: 0,
            probes,
        }
    }

    pub fn unit(&self) -> i32 {
        self.context.stage().unit() as i32
    }

    /// In whole units.
    pub fn hero(&self) -> [i32; 2] {
        self.view.hero.map(|pixel| pixel / self.unit())
    }

    fn camera_cell(&self, axis: Axis) -> i32 {
        self.view.camera[axis as usize] / self.context.stage().tile as i32
    }

    pub fn reset(&mut self, view: View) {
        self.view = view;
        (0..self.states.len()).for_each(|object| self.sleep(object));
        self.slots.fill(None);
        self.free = (self.context.setup.hero.shots.into()..self.slots.len()).rev().collect();
        self.reloading = 0;
        (0..self.states.len()).for_each(|object| self.review(object));
    }

    /// Objects are reviewed in the order in which the camera passes their edges.
    pub fn follow(&mut self, view: View) {
        let (level, old) = (&self.context.levels[0], Axis::BOTH.map(|axis| self.camera_cell(axis)));
        self.view = view;
        for axis in Axis::BOTH {
            let (old, new, mut passed) = (old[axis as usize], self.camera_cell(axis), Vec::new());
            for (number, object) in level.objects.list.iter().enumerate() {
                let views = level.views.of(object.territory, axis);
                let edges = [*views.start(), views.end() + 1].into_iter();
                passed.extend(
                    edges
                        .filter(|edge| (old.min(new) + 1..=old.max(new)).contains(edge))
                        .map(|edge| (edge, number)),
                );
            }
            passed.sort();
            if new < old {
                passed.reverse();
            }
            passed.into_iter().for_each(|(_, object)| self.review(object));
        }
    }

    fn review(&mut self, number: usize) {
        let (level, object) = (&self.context.levels[0], &self.context.levels[0].objects.list[number]);
        if !Axis::BOTH
            .iter()
            .all(|&axis| level.views.of(object.territory, axis).contains(&self.camera_cell(axis)))
        {
            self.sleep(number);
        } else if self.states[number] == State::Asleep {
            let slot = self.free.pop().expect("the build counts enough slots");
            self.states[number] = State::InSlot(slot);
            self.slots[slot] = Some(match &object.role {
                Role::Figure(figure) => Thing::Mover(Mover::new(&self.context, figure, number)),
                _ => Thing::Trigger(number),
            });
        }
    }

    fn sleep(&mut self, number: usize) {
        let State::InSlot(slot) = self.states[number] else { return };
        self.states[number] = match self.slots[slot].take() {
            Some(Thing::Spent | Thing::Mover(Mover { health: 0, .. })) => State::Dead,
            _ => State::Asleep,
        };
        self.free.push(slot);
    }

    pub fn shoot(&mut self, facing: u8) -> Vec<Happening> {
        let (setup, gun) = (self.context.setup, self.context.setup.hero.gun.as_ref().unwrap());
        self.reloading = self.reloading.saturating_sub(1);
        let free = (0..setup.hero.shots.into()).find(|&slot| self.slots[slot].is_none());
        let Some(slot) = free.filter(|_| self.reloading == 0) else { return Vec::new() };
        let at = Axis::BOTH
            .map(|axis| 256 * (self.hero()[axis as usize] + axis.of(setup.muzzle()) / self.unit()) + 128);
        self.slots[slot] = Some(Thing::Shot(Shot { gun, is_hostile: false, directions: facing, at }));
        self.reloading = gun.every;
        vec![Happening::Event(Event::Shoot)]
    }

    /// An enemy's shot, from a whole unit. With no direction it is aimed at a hero who is `to_hero` away.
    pub fn launch(&mut self, gun: &'a Gun, from: [i32; 2], direction: Option<Direction>, to_hero: [i32; 2]) {
        let is_hostile =
            |thing: &&Option<Thing>| matches!(thing, Some(Thing::Shot(Shot { is_hostile: true, .. })));
        if self.slots.iter().filter(is_hostile).count() < self.context.setup.enemy_shots.into() {
            let (directions, at) =
                (direction.map_or(aim(to_hero), Direction::mask), from.map(|unit| 256 * unit + 128));
            let slot = self.free.pop().expect("the build counts enough slots");
            self.slots[slot] = Some(Thing::Shot(Shot { gun, is_hostile: true, directions, at }));
        }
    }

    pub fn run(&mut self, game: &Game, rules_agree: bool) -> Vec<Happening> {
        self.clock += 1;
        for (slot, place) in &mut self.probes {
            *slot ^= usize::from(*slot | 1 < self.context.setup.hero.shots.into());
            *place = if let Some(Thing::Shot(shot)) = &self.slots[*slot] { Some(shot.at) } else { None };
        }
        for slot in 0..self.slots.len() {
            self.slots[slot] = match self.slots[slot].clone() {
                Some(Thing::Mover(mut mover)) => {
                    let lives = mover.live(self, game, name_of(slot), rules_agree);
                    Some(if lives { Thing::Mover(mover) } else { Thing::Spent })
                }
                Some(Thing::Shot(shot)) => self.fly(game, shot, slot).map(Thing::Shot),
                Some(Thing::Trigger(object)) => Some(self.trigger(object, rules_agree)),
                other => other,
            };
        }
        std::mem::take(&mut self.happenings)
    }

    /// Draws everything where it is.
    pub fn draw(&mut self) -> Vec<Happening> {
        for thing in self.slots.clone() {
            match thing {
                Some(Thing::Mover(mover)) => mover.stand(self),
                Some(Thing::Shot(shot)) => self.draw_shot(&shot),
                _ => {}
            }
        }
        std::mem::take(&mut self.happenings)
    }

    pub fn find_platform(&self, name: u8) -> [u8; 4] {
        let Some(Thing::Mover(mover)) = &self.slots[usize::from(name / SLOT_BYTES)] else {
            panic!("no platform")
        };
        let [left, width, top] = mover.deck(self, mover.at);
        [name, left, width, top]
    }

    fn fly(&mut self, game: &Game, shot: Shot<'a>, slot: usize) -> Option<Shot<'a>> {
        let ways = Direction::ALL.into_iter().filter(|way| shot.directions & way.mask() != 0);
        let (mut next, speed) = (shot.at, shot.gun.speed_along(shot.directions.count_ones() as usize));
        ways.for_each(|way| next[way.axis() as usize] += i32::from(way.velocity(speed) as i16));
        let cell =
            |at: Point| self.pixels(at).map(|pixel| pixel.div_euclid(self.context.stage().tile as i32));
        let is_stopped = !self.is_on_screen(next, (0, 0)) || game.meaning(self.pixels(next)) & SOLID != 0;
        let is_spent = cell(next) != cell(shot.at) && is_stopped;
        let hurts = !is_spent && shot.is_hostile && self.hero_s_depth(shot.at, shot.gun.core()).is_some();
        if is_spent || hurts {
            self.happenings.extend(hurts.then_some(Happening::Hurt));
            self.free.extend(shot.is_hostile.then_some(slot));
            return None;
        }
        self.draw_shot(&shot);
        Some(Shot { at: next, ..shot })
    }

    fn draw_shot(&mut self, shot: &Shot) {
        let pose = self.pose(&shot.gun.animation, shot.directions & Direction::Left.mask() != 0);
        let ([x, y], middle) = (self.pixels(shot.at), shot.gun.middle());
        self.show(pose, [x - middle.0 as i32, y - middle.1 as i32]);
    }

    fn trigger(&mut self, number: usize, rules_agree: bool) -> Thing<'a> {
        let (object, body) = (&self.context.levels[0].objects.list[number], self.context.setup.hero.body);
        let is_within = |axis: Axis| {
            let ends = [object.territory.start(axis) - body.size(axis) + 1, object.territory.end(axis) - 1];
            (ends[0].div_euclid(self.unit())..=ends[1] / self.unit()).contains(&self.hero()[axis as usize])
        };
        if Axis::BOTH.into_iter().all(is_within) {
            let is_switch = matches!(object.role, Role::Switch(_));
            self.happenings.push(if is_switch { Happening::Switch(number) } else { Happening::Sign(number) });
            if is_switch && rules_agree {
                return Thing::Spent;
            }
        }
        Thing::Trigger(number)
    }

    /// Stops the first probe's shot that is in a box, if there is one.
    pub fn takes_a_shot(&mut self, at: Point, body: Area) -> bool {
        let (setup, stage) = (self.context.setup, self.context.stage());
        let Some(shot) = setup.hero.gun.as_ref().map(|gun| probes::body(setup, gun)) else { return false };
        for (number, &(slot, place)) in self.probes.iter().enumerate() {
            let Some(place) = place.filter(|_| self.slots[slot].is_some()) else { continue };
            let along = |axis: Axis| self.depth(axis, at, body, place[axis as usize] >> 8, shot).is_some();
            // The first probe's x is measured by way of the hero's, and on a wide screen rounds differently.
            let hero = setup.hero.body.width;
            let by_hero = (place[0] >> 8) - (at[0] >> 8) - stage.units(body.x - hero + 1)
                + stage.units(shot.end(Axis::X) - hero);
            let across = if number == 0 {
                (0..=stage.units(body.width + shot.width - 2)).contains(&by_hero)
            } else {
                along(Axis::X)
            };
            if across && along(Axis::Y) {
                self.slots[slot] = None;
                return true;
            }
        }
        false
    }

    /// How many units the far edge of another box is into an object's, if they overlap along an axis.
    pub fn depth(&self, axis: Axis, at: Point, own: Area, other_at: i32, other: Area) -> Option<i32> {
        let stage = self.context.stage();
        let least = stage.units(own.start(axis) - other.end(axis) + 1);
        let apart = other_at - (at[axis as usize] >> 8);
        (least..=stage.units(own.end(axis) - other.start(axis) - 1)).contains(&apart).then_some(apart - least)
    }

    /// How deep the hero's feet are in a box, if the two overlap.
    pub fn hero_s_depth(&self, at: Point, own: Area) -> Option<i32> {
        let hero = Area { x: 0, y: 0, ..self.context.setup.hero.body };
        self.depth(Axis::X, at, own, self.hero()[0], hero).and(self.depth(
            Axis::Y,
            at,
            own,
            self.hero()[1],
            hero,
        ))
    }

    pub fn is_on_screen(&self, at: Point, offset: (i32, i32)) -> bool {
        let stage = self.context.stage();
        Axis::BOTH.into_iter().all(|axis| {
            let place = (at[axis as usize] >> 8) + stage.units(axis.of(offset))
                - self.view.camera[axis as usize] / self.unit();
            (0..stage.screen_along(axis) as i32 / self.unit()).contains(&place)
        })
    }

    pub fn pixels(&self, at: Point) -> [i32; 2] {
        at.map(|coordinate| (coordinate * self.unit()) >> 8)
    }

    pub fn pose(&self, animation: &Animation, mirrored: bool) -> Pose {
        pose_at(&self.context, animation, mirrored, self.clock)
    }

    pub fn bobbed(&self, at: Point, bob: &[i32]) -> Point {
        [at[0], at[1] + bob_at(&self.context, bob, self.clock) * 256 / self.unit()]
    }

    pub fn show(&mut self, pose: Pose, corner: [i32; 2]) {
        self.happenings.extend(Happening::draw(&self.context, self.view, pose, corner));
    }
}

fn name_of(slot: usize) -> u8 {
    slot as u8 * SLOT_BYTES + POSITION.byte
}
