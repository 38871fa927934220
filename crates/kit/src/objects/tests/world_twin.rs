//! The twins of the slots, waking and triggers.

use super::bench::Happening;
use super::enemy_twin::Mover;
use super::games::{Game, View};
use super::scene_twin::Scene;
use crate::level::objects::Role;
use crate::objects::Context;
use crate::objects::slots::{POSITION, SLOT_BYTES};
use crate::stage::Axis;

#[derive(Clone)]
enum Thing<'a> {
    Mover(Mover<'a>),
    /// A sign, or a switch that has not been thrown, with its object's number.
    Trigger(usize),
    /// What has died or been used, until it sleeps.
    Spent,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Asleep,
    InSlot(usize),
    Dead,
}

pub struct World<'a> {
    pub scene: Scene<'a>,
    states: Vec<State>,
    /// What each slot has, unless that is a shot.
    slots: Vec<Option<Thing<'a>>>,
}

impl<'a> World<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let level = &context.levels[0];
        let (states, slots) = (vec![State::Asleep; level.objects.list.len()], vec![None; level.census.slots]);
        Self { scene: Scene::new(context), states, slots }
    }

    fn camera_cell(&self, axis: Axis) -> i32 {
        self.scene.view.camera[axis as usize] / self.scene.context.stage().tile as i32
    }

    pub fn reset(&mut self, view: View) {
        self.scene.view = view;
        (0..self.states.len()).for_each(|object| self.sleep(object));
        self.slots.fill(None);
        self.scene.free = (self.scene.context.setup.hero.shots.into()..self.slots.len()).rev().collect();
        self.scene.reloading = 0;
        self.scene.shots.fill(None);
        (0..self.states.len()).for_each(|object| self.review(object));
    }

    /// Objects are reviewed in the order in which the camera passes their edges.
    pub fn follow(&mut self, view: View) {
        let (level, old) = (&self.scene.context.levels[0], Axis::BOTH.map(|axis| self.camera_cell(axis)));
        self.scene.view = view;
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
        let (level, object) =
            (&self.scene.context.levels[0], &self.scene.context.levels[0].objects.list[number]);
        if !Axis::BOTH
            .iter()
            .all(|&axis| level.views.of(object.territory, axis).contains(&self.camera_cell(axis)))
        {
            self.sleep(number);
        } else if self.states[number] == State::Asleep {
            let slot = self.scene.free.pop().expect("the build counts enough slots");
            self.states[number] = State::InSlot(slot);
            self.slots[slot] = Some(match &object.role {
                Role::Figure(figure) => Thing::Mover(Mover::new(&self.scene.context, figure, number)),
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
        self.scene.free.push(slot);
    }

    pub fn run(&mut self, game: &Game, rules_agree: bool) -> Vec<Happening> {
        self.scene.begin_picture();
        for slot in 0..self.slots.len() {
            self.scene.shots[slot] =
                self.scene.shots[slot].clone().and_then(|shot| self.scene.fly(game, shot, slot));
            self.slots[slot] = match self.slots[slot].clone() {
                Some(Thing::Mover(mut mover)) => {
                    let lives = mover.live(&mut self.scene, game, name_of(slot), rules_agree);
                    Some(if lives { Thing::Mover(mover) } else { Thing::Spent })
                }
                Some(Thing::Trigger(object)) => Some(self.trigger(object, rules_agree)),
                other => other,
            };
        }
        std::mem::take(&mut self.scene.happenings)
    }

    /// Draws everything where it is.
    pub fn draw(&mut self) -> Vec<Happening> {
        for slot in 0..self.slots.len() {
            match (&self.slots[slot], self.scene.shots[slot].clone()) {
                (Some(Thing::Mover(mover)), _) => mover.stand(&mut self.scene),
                (_, Some(shot)) => self.scene.draw_shot(&shot),
                _ => {}
            }
        }
        std::mem::take(&mut self.scene.happenings)
    }

    pub fn find_platform(&self, name: u8) -> [u8; 4] {
        let Some(Thing::Mover(mover)) = &self.slots[usize::from(name / SLOT_BYTES)] else {
            panic!("no platform")
        };
        let [left, width, top] = mover.deck(&self.scene, mover.at);
        [name, left, width, top]
    }

    fn trigger(&mut self, number: usize, rules_agree: bool) -> Thing<'a> {
        let (object, body) =
            (&self.scene.context.levels[0].objects.list[number], self.scene.context.setup.hero.body);
        let is_within = |axis: Axis| {
            let ends = [object.territory.start(axis) - body.size(axis) + 1, object.territory.end(axis) - 1];
            (ends[0].div_euclid(self.scene.unit())..=ends[1] / self.scene.unit())
                .contains(&self.scene.hero()[axis as usize])
        };
        if Axis::BOTH.into_iter().all(is_within) {
            let is_switch = matches!(object.role, Role::Switch(_));
            self.scene.happenings.push(if is_switch {
                Happening::Switch(number)
            } else {
                Happening::Sign(number)
            });
            if is_switch && rules_agree {
                return Thing::Spent;
            }
        }
        Thing::Trigger(number)
    }
}

fn name_of(slot: usize) -> u8 {
    slot as u8 * SLOT_BYTES + POSITION.byte
}
