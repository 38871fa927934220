//! The twins of what every object sees, and of the animators, shots, aiming and probes.

use beamsmith_game_api::{Event, Pose};

use super::bench::Happening;
use super::games::{Game, View};
use crate::animation::Animation;
use crate::kind::Gun;
use crate::level::tiles::SOLID;
use crate::objects::animators::{Loop, head_start};
use crate::objects::{Context, probes};
use crate::stage::{Area, Axis, Direction};

/// A position in 256ths of a unit.
pub type Point = [i32; 2];

#[derive(Clone)]
pub struct Shot<'a> {
    gun: &'a Gun,
    is_hostile: bool,
    directions: u8,
    at: Point,
}

pub struct Scene<'a> {
    pub context: Context<'a>,
    pub view: View,
    pub happenings: Vec<Happening>,
    /// For each slot, its shot.
    pub shots: Vec<Option<Shot<'a>>>,
    /// The free slots. The next to be taken is last.
    pub free: Vec<usize>,
    pub reloading: u8,
    clock: usize,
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

/// The nearest of eight directions, as the bits of the controls.
fn aim([across, down]: [i32; 2]) -> u8 {
    let way = |axis: Axis, distance: i32| if distance < 0 { axis.backward() } else { axis.forward() }.mask();
    match (across.abs() / 2 >= down.abs(), down.abs() / 2 >= across.abs()) {
        (true, _) => way(Axis::X, across),
        (_, true) => way(Axis::Y, down),
        _ => way(Axis::X, across) | way(Axis::Y, down),
    }
}

impl<'a> Scene<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let probes = probes::all(context.setup).enumerate().map(|(number, _)| (2 * number, None)).collect();
        let (view, shots) = (View::default(), vec![None; context.levels[0].census.slots]);
        Self {
            context,
            view,
            happenings: Vec::new(),
            shots,
            free: Vec::new(),
            reloading: 0,
            clock: 0,
            probes,
        }
    }

    pub fn begin_picture(&mut self) {
        self.clock += 1;
        for (slot, place) in &mut self.probes {
            *slot ^= usize::from(*slot | 1 < self.context.setup.hero.shots.into());
            *place = self.shots[*slot].as_ref().map(|shot| shot.at);
        }
    }

    pub fn unit(&self) -> i32 {
        self.context.stage().unit() as i32
    }

    /// In whole units.
    pub fn hero(&self) -> [i32; 2] {
        self.view.hero.map(|pixel| pixel / self.unit())
    }

    pub fn shoot(&mut self, facing: u8) -> Vec<Happening> {
        let (setup, gun) = (self.context.setup, self.context.setup.hero.guns().next().unwrap());
        self.reloading = self.reloading.saturating_sub(1);
        let free = (0..setup.hero.shots.into()).find(|&slot| self.shots[slot].is_none());
        let Some(slot) = free.filter(|_| self.reloading == 0) else { return Vec::new() };
        let at = Axis::BOTH
            .map(|axis| 256 * (self.hero()[axis as usize] + axis.of(setup.muzzle()) / self.unit()) + 128);
        self.shots[slot] = Some(Shot { gun, is_hostile: false, directions: facing, at });
        self.reloading = gun.every;
        vec![Happening::Event(Event::Shoot)]
    }

    /// An enemy's shot, from a whole unit. With no direction it is aimed at a hero who is `to_hero` away.
    pub fn launch(&mut self, gun: &'a Gun, from: [i32; 2], direction: Option<Direction>, to_hero: [i32; 2]) {
        let is_hostile = |thing: &&Option<Shot>| matches!(thing, Some(Shot { is_hostile: true, .. }));
        if self.shots.iter().filter(is_hostile).count() < self.context.setup.enemy_shots.into() {
            let (directions, at) =
                (direction.map_or(aim(to_hero), Direction::mask), from.map(|unit| 256 * unit + 128));
            let slot = self.free.pop().expect("the build counts enough slots");
            self.shots[slot] = Some(Shot { gun, is_hostile: true, directions, at });
        }
    }

    pub fn fly(&mut self, game: &Game, shot: Shot<'a>, slot: usize) -> Option<Shot<'a>> {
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

    pub fn draw_shot(&mut self, shot: &Shot) {
        let pose = self.pose(&shot.gun.animation, shot.directions & Direction::Left.mask() != 0);
        let ([x, y], middle) = (self.pixels(shot.at), shot.gun.middle());
        self.show(pose, [x - middle.0 as i32, y - middle.1 as i32]);
    }

    /// Stops the first probe's shot that is in a box, if there is one.
    pub fn takes_a_shot(&mut self, at: Point, body: Area) -> bool {
        let (setup, stage) = (self.context.setup, self.context.stage());
        let Some(shot) = probes::body(setup) else { return false };
        for (number, &(slot, place)) in self.probes.iter().enumerate() {
            let Some(place) = place.filter(|_| self.shots[slot].is_some()) else { continue };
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
                self.shots[slot] = None;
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
