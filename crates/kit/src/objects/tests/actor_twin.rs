//! The twins of an actor's body, mind and looks. They work on its record, as scripts do.

use std::fmt;

use beamsmith_game_api::Pose;
use fastrand::Rng;

use super::bench::{Bench, Happening};
use super::games::{Game, View};
use super::scene_twin::{bob_at, pose_at};
use crate::actor::*;
use crate::class::{animations, usual_animation};
use crate::kind::Kind;
use crate::level::census::MARGIN;
use crate::level::tiles::{HAZARD, LADDER, ONE_WAY, SOLID};
use crate::objects::Context;
use crate::objects::actors::minds::turn_bits;
use crate::objects::combat::{dying_time, reeling_time};
use crate::stage::{Area, Axis, Direction};

#[derive(Clone)]
pub struct Record(pub Vec<u8>);

pub struct Surroundings<'a> {
    pub context: Context<'a>,
    pub game: &'a Game,
    pub view: View,
    /// Counted from 1.
    pub picture: usize,
}

impl fmt::Debug for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_map()
            .entries(FIELDS.iter().map(|field| (field.name, self.get(field.offset))))
            .finish()
    }
}

impl Bench<'_> {
    pub fn record(&self, address: u16) -> Record {
        Record(self.record_bytes(address).into())
    }
}

fn is_word(offset: u8) -> bool {
    FIELDS.iter().any(|field| field.offset == offset && field.bytes == 2)
}

impl Record {
    /// Words are signed.
    pub fn get(&self, field: u8) -> i32 {
        let bytes = &self.0[field.into()..];
        if is_word(field) { i16::from_le_bytes([bytes[0], bytes[1]]).into() } else { bytes[0].into() }
    }

    pub fn set(&mut self, field: u8, value: impl Into<i32>) {
        let length = 1 + usize::from(is_word(field));
        self.0[field.into()..][..length].copy_from_slice(&value.into().to_le_bytes()[..length]);
    }

    fn has(&self, field: u8, bit: u8) -> bool {
        self.get(field) & 1 << bit != 0
    }

    pub fn switch(&mut self, field: u8, bit: u8, is_on: bool) {
        self.set(field, self.get(field) & !(1 << bit) | i32::from(is_on) << bit);
    }

    /// Does something that a script might.
    pub fn meddle(&mut self, random: &mut Rng) {
        match random.u8(..16) {
            0..3 => self.set(VX, random.i32(-700..700)),
            3..6 => self.set(VY, random.i32(-1200..700)),
            6 => self.set([VX, VY][random.usize(..2)], random.i32(-5000..5000)),
            7 => self.switch(FLAGS, [TURNS, IS_CAREFUL, CHASES][random.usize(..3)], random.bool()),
            8 => self.switch(FLAGS, MEETS_WALLS, random.u8(..8) > 0),
            9 => self.switch(HALTS, FROZEN, random.u8(..3) == 0),
            10 => self.set(ANIMATION, random.u8(..4) + if random.u8(..4) == 0 { 1 + ONCE } else { 0 }),
            11 => self.set(HIDDEN, random.u8(..4) == 0),
            12 => self.set(FACING, 1 << random.u8(..4)),
            13 => _ = (self.set(WAIT, random.u8(1..9)), self.set(LONG_WAIT, random.u8(..2))),
            14 if random.u8(..6) == 0 => self.set(HEALTH, 0),
            14 if self.has(FLAGS, HAS_WEIGHT) => self.switch(HALTS, UNSETTLED, true),
            _ => self.switch(HALTS, LEASHED, false),
        }
    }

    fn area(&self) -> Area {
        Area { x: self.get(X), y: self.get(Y), width: self.get(WIDTH), height: self.get(HEIGHT) }
    }

    fn kind<'a>(&self, around: &Surroundings<'a>) -> &'a Kind {
        around.context.kind(around.context.setup.classes[self.get(CLASS) as usize - 1].kind.unwrap())
    }

    /// One picture, without meeting anything. Returns how it is drawn, if that can be told from its record.
    pub fn live(&mut self, around: &Surroundings) -> Option<Happening> {
        let class = &around.context.setup.classes[self.get(CLASS) as usize - 1];
        let turns = usize::from(turn_bits(around.context.setup, class)) / 8 + 1;
        if around.picture % turns == self.get(SLOT) as usize / 8 % turns {
            self.think(around);
        }
        if self.get(CLASS) == 0 {
            return None;
        } else if self.has(HALTS, REELING) {
            self.reel(around);
            return None;
        } else if self.has(HALTS, FROZEN) {
            return self.is_seen(around).then(|| self.choose(around)).and(None);
        }
        if self.has(HALTS, UNSETTLED) {
            self.settle(around);
        }
        if self.has(HALTS, LEASHED) {
            self.heed_leash();
        }
        self.count_down();
        Axis::BOTH.into_iter().for_each(|axis| self.advance(around, axis));
        self.is_seen(around).then(|| self.look(around))?
    }

    fn count_down(&mut self) {
        self.set(WAIT, self.get(WAIT) - 1);
        if self.get(WAIT) == 0 && self.get(LONG_WAIT) < 128 {
            self.set(LONG_WAIT, (self.get(LONG_WAIT) as u8).checked_sub(1).unwrap_or(IS_DUE));
        }
    }

    fn advance(&mut self, around: &Surroundings, axis: Axis) {
        let (setup, along) = (around.context.setup, axis.of(ALONG));
        let (tile, mut speed) = (setup.stage.tile as i32, self.get(along.speed));
        if axis == Axis::Y && speed != 0 && self.has(FLAGS, HAS_WEIGHT) {
            speed = (speed + i32::from(setup.hero.gravity))
                .min(setup.hero.fall_speed.into())
                .min(256 * (tile - 1));
            speed += i32::from(speed == 0);
            self.set(VY, speed);
            self.set(BLOCKED_Y, 0);
        }
        let (sum, before) = (self.get(along.position - 1) + speed, self.area());
        self.set(along.position - 1, sum);
        if sum >> 8 != 0 {
            self.step(around, axis, sum >> 8);
            let cells = |area: Area| [area.x, area.end(Axis::X) - 1].map(|pixel| pixel.div_euclid(tile));
            if axis == Axis::X && setup.is_platformer() && cells(before) != cells(before.moved((sum >> 8, 0)))
            {
                self.feel_floor(around);
            }
        }
    }

    /// The meanings of the cells that the box would cover with a column or row of pixels, joined.
    fn look_across(&self, around: &Surroundings, axis: Axis, line: i32) -> u8 {
        let side = self.area().start(axis.other())..self.area().end(axis.other());
        side.fold(0, |all, place| all | around.game.meaning(axis.of(([line, place], [place, line]))))
    }

    fn is_floor(&self, around: &Surroundings, y: i32) -> bool {
        let [above, here] =
            [y - around.context.stage().tile as i32, y].map(|y| self.look_across(around, Axis::Y, y));
        here & (SOLID | ONE_WAY) != 0 || here & !above & LADDER != 0
    }

    fn is_unsafe(&self, around: &Surroundings, x: i32) -> bool {
        let feet = self.area().end(Axis::Y);
        let [above, here] =
            [feet - around.context.stage().tile as i32, feet].map(|y| around.game.meaning([x, y]));
        let has_floor = here & (SOLID | ONE_WAY) != 0 || here & !above & LADDER != 0;
        self.has(BLOCKED_Y, Direction::Down.bit()) && (!has_floor || (above | here) & HAZARD != 0)
    }

    /// Goes a pixel at a time, and looks whenever its leading edge is about to enter a cell.
    fn step(&mut self, around: &Surroundings, axis: Axis, distance: i32) {
        let (setup, along, tile) = (around.context.setup, axis.of(ALONG), around.context.stage().tile as i32);
        let direction = if distance > 0 { axis.forward() } else { axis.backward() };
        let (meets_walls, is_fall) =
            (self.has(FLAGS, MEETS_WALLS), setup.is_platformer() && direction == Direction::Down);
        self.set(along.blocked, 0);
        for _ in 0..distance.abs().min(if meets_walls { tile } else { i32::MAX }) {
            let ahead = if distance > 0 { self.area().end(axis) } else { self.area().start(axis) - 1 };
            if meets_walls && (ahead + i32::from(distance < 0)) % tile == 0 {
                let is_outside = ahead == if distance > 0 { around.game.size()[axis as usize] } else { -1 };
                let is_wall = match is_fall {
                    true => self.is_floor(around, ahead),
                    false => is_outside || self.look_across(around, axis, ahead) & SOLID != 0,
                };
                let is_ledge =
                    !is_wall && setup.is_platformer() && axis == Axis::X && self.is_unsafe(around, ahead);
                self.set(along.blocked, u8::from(is_ledge) * AT_LEDGE);
                if is_wall || is_ledge && self.has(FLAGS, IS_CAREFUL) {
                    return self.stop(direction);
                }
            }
            self.set(along.position, self.get(along.position) + distance.signum());
        }
    }

    fn stop(&mut self, direction: Direction) {
        self.switch(direction.axis().of(ALONG).blocked, direction.bit(), true);
        if direction.axis() == Axis::Y && self.has(FLAGS, HAS_WEIGHT) {
            self.set(VY, direction.mask() & Direction::Up.mask());
            self.set(Y_FRACTION, 0);
        } else {
            self.turn(direction.axis());
        }
    }

    fn turn(&mut self, axis: Axis) -> bool {
        let field = axis.of(ALONG).speed;
        if self.has(FLAGS, TURNS) {
            self.set(field, -self.get(field));
            self.set(FACING, if self.get(field) < 0 { axis.backward() } else { axis.forward() }.mask());
        }
        self.has(FLAGS, TURNS)
    }

    fn feel_floor(&mut self, around: &Surroundings) {
        if self.has(FLAGS, HAS_WEIGHT) && self.get(VY) == 0 {
            let feet = self.area().end(Axis::Y);
            let stands = self.has(FLAGS, MEETS_WALLS)
                && feet % around.context.stage().tile as i32 == 0
                && self.is_floor(around, feet);
            self.set(BLOCKED_Y, u8::from(stands) * Direction::Down.mask());
            self.set(VY, !stands);
        }
    }

    fn settle(&mut self, around: &Surroundings) {
        let tile = around.context.stage().tile as i32;
        self.switch(HALTS, UNSETTLED, false);
        while (0..2).contains(&self.get(VY)) {
            self.set(VY, 0);
            self.feel_floor(around);
            self.set(Y, self.get(Y) + tile * self.get(VY));
            if self.get(VY) == 0 || self.get(Y) >= around.game.size()[1] - tile {
                return;
            }
        }
    }

    fn heed_leash(&mut self) {
        for axis in Axis::BOTH.into_iter().take(if self.has(FLAGS, HAS_WEIGHT) { 1 } else { 2 }) {
            let (along, way) = (axis.of(ALONG), self.get(axis.of(ALONG).speed).signum());
            if way != 0
                && way * (self.get(along.position) - self.get(along.origin)) >= self.get(RANGE)
                && !self.turn(axis)
            {
                self.set(along.speed, 0);
            }
        }
    }

    fn think(&mut self, around: &Surroundings) {
        let stage = around.context.stage();
        if self.get(HEALTH) == 0 {
            if !self.has(HALTS, REELING) {
                self.switch(HALTS, REELING, true);
                self.set(REEL_TIME, 0);
            }
            return;
        }
        self.feel_floor(around);
        let margin = (MARGIN * stage.unit()) as i32;
        let view = Area::at(around.view.camera.into(), stage.screen).grown((margin, margin));
        let is_in_view = Axis::BOTH.iter().all(|&axis| {
            (view.start(axis) - self.area().size(axis)..=view.end(axis)).contains(&self.area().start(axis))
        });
        let has_fallen =
            self.has(FLAGS, HAS_WEIGHT) && self.get(Y) > around.game.size()[1] + stage.tile as i32;
        if has_fallen || !is_in_view && !self.has(TRAITS, IS_HOME_IN_VIEW) {
            self.set(CLASS, 0);
        } else if is_in_view
            && !self.has(HALTS, FROZEN)
            && (self.has(FLAGS, CHASES) || self.has(TRAITS, WATCHES))
        {
            self.chase(around);
        }
    }

    fn chase(&mut self, around: &Surroundings) {
        let setup = around.context.setup;
        for axis in [Axis::Y, Axis::X].into_iter().skip(self.has(FLAGS, HAS_WEIGHT).into()) {
            let distance =
                around.view.hero[axis as usize] + setup.hero.body.size(axis) / 2 - self.area().middle(axis);
            let is_far = distance.abs() > 2 * (self.get(SPEED) / 256 + 1);
            if is_far && (axis == Axis::X || !setup.is_platformer()) {
                self.set(FACING, if distance < 0 { axis.backward() } else { axis.forward() }.mask());
            }
            if self.has(FLAGS, CHASES) {
                self.set(axis.of(ALONG).speed, i32::from(is_far) * distance.signum() * self.get(SPEED));
            }
        }
    }

    fn reel(&mut self, around: &Surroundings) {
        let (stage, dying) = (around.context.stage(), i32::from(usual_animation("die") | ONCE));
        let die = self.kind(around).enemy.as_ref().and_then(|enemy| enemy.die.as_ref());
        if self.get(REEL_TIME) == 0 {
            self.set(REEL_TIME, die.map_or(reeling_time(stage), |die| dying_time(stage, die)));
            self.set(ANIMATION, die.map_or(self.get(ANIMATION), |_| dying));
        }
        self.set(REEL_TIME, self.get(REEL_TIME) - 1);
        if self.get(REEL_TIME) == 0 {
            return self.set(CLASS, 0);
        }
        if self.is_seen(around) {
            self.choose(around);
        }
        if self.get(HIDDEN) == 0 && self.get(PLAYING) != 0 {
            self.animate(around);
        }
    }

    /// Whether it is not hidden, and within 128 units of the screen's middle.
    fn is_seen(&self, around: &Surroundings) -> bool {
        let (stage, half) = (around.context.stage(), 128 * around.context.stage().unit() as i32);
        let from_middle = |axis: Axis| {
            self.area().start(axis) - around.view.camera[axis as usize] - stage.screen_along(axis) as i32 / 2
        };
        self.get(HIDDEN) == 0 && Axis::BOTH.into_iter().all(|axis| (-half..half).contains(&from_middle(axis)))
    }

    fn facing(&self) -> Direction {
        Direction::ALL[self.get(FACING).trailing_zeros() as usize]
    }

    fn choose(&mut self, around: &Surroundings) {
        let walk = usual_animation(["walk", "walk", "walk_down", "walk_up"][self.facing() as usize]);
        let wanted = if self.get(ANIMATION) == 0 { walk.into() } else { self.get(ANIMATION) };
        if wanted != self.get(PLAYING) {
            self.set(PLAYING, wanted);
            self.switch(TRAITS, HAS_PLAYED, false);
            self.begin_step(around, 0);
        }
    }

    /// The twin counts steps in the script's bytes, where the kit has an address.
    fn begin_step(&mut self, around: &Surroundings, step: usize) {
        self.0[usize::from(RECORD_BYTES)] = step as u8;
        self.set(STEP_TIME, self.steps(around)[step].1);
    }

    fn steps<'a>(&self, around: &Surroundings<'a>) -> &'a [(usize, u8)] {
        &animations(self.kind(around))
            .nth((self.get(PLAYING) as usize & usize::from(!ONCE)) - 1)
            .unwrap()
            .steps
    }

    pub fn step_number(&self) -> u8 {
        self.0[usize::from(RECORD_BYTES)]
    }

    fn animate(&mut self, around: &Surroundings) {
        let next = usize::from(self.step_number()) + 1;
        if self.get(STEP_TIME) > 1 {
            self.set(STEP_TIME, self.get(STEP_TIME) - 1);
        } else if next < self.steps(around).len() {
            self.begin_step(around, next);
        } else {
            self.switch(TRAITS, HAS_PLAYED, true);
            if self.get(PLAYING) < ONCE.into() {
                self.begin_step(around, 0);
            }
        }
    }

    fn look(&mut self, around: &Surroundings) -> Option<Happening> {
        let (kind, context) = (self.kind(around), &around.context);
        let (walk, mirrored) = kind.look(self.facing());
        let mut pose = pose_at(context, walk, mirrored, around.picture);
        if self.get(ANIMATION) != 0 {
            self.choose(around);
            pose = Pose { frame: self.steps(around)[usize::from(self.step_number())].0, ..pose };
            self.animate(around);
        }
        if let Some(gun) = kind.gun() {
            self.set(RELOAD, if self.get(RELOAD) == 1 { gun.every.into() } else { self.get(RELOAD) - 1 });
        }
        let corner = [
            self.get(X) - kind.body.x,
            self.get(Y) - kind.body.y + bob_at(context, &kind.bob, around.picture),
        ];
        Happening::draw(context, around.view, pose, corner)
    }
}
