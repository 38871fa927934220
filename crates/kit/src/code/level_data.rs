//! What entering a level writes afresh: its header, its objects and its actions.

use beamsmith_game_api::{Home, Module};
use beamsmith_z80::prelude::*;

use super::chores::{NO_MORE_JOBS, job_data, sign_data};
use super::slots::{self, HEALTH, RELOAD, SLOT_BYTES, bound_byte, coordinate_byte};
use super::waking::ASLEEP;
use super::{Context, actions, triggers};
use crate::level::LevelPlan;
use crate::level::objects::{Figure, Object, Role};
use crate::stage::{Area, Axis};

/// The words at the start of a level's data.
pub mod header {
    use beamsmith_game_api::entry::LEVEL_DATA;
    use beamsmith_z80::Value;

    use crate::stage::Axis;

    #[derive(Clone, Copy)]
    pub struct Word(u8);

    /// The hero's x, and then y.
    pub const HERO: Word = Word(0);
    pub const PICKUPS: Word = Word(2);
    pub const SLOT_BYTES: Word = Word(3);
    pub const RECORDS: Word = Word(4);
    pub const RECORD_COUNT: Word = Word(5);
    pub const DOORS: Word = Word(8);
    /// The routine of each action in turn.
    pub const ACTIONS: Word = Word(9);

    pub fn edges(axis: Axis) -> Word {
        Word(6 + axis as u8)
    }

    impl Word {
        pub fn address(self) -> Value {
            LEVEL_DATA + 2 * self.0
        }
    }
}

pub(super) fn module(context: &Context, number: usize) -> Module {
    locals!(records, across, down, doors);
    let level = &context.kit.levels[number];
    let (objects, slot_bytes) = (&level.objects, level.slots * usize::from(SLOT_BYTES));
    let mut code = code! {
        dw objects.hero.0, objects.hero.1, level.pickups, slot_bytes, records, objects.list.len(), across, down, doors;
    };
    let mut rest = Code::new();
    for &action in &level.rules.actions {
        code.dw(rest.here("action"));
        rest.append(actions::routine(context, action));
    }
    code.label(records);
    let mut addresses = Vec::new();
    for (place, object) in objects.list.iter().enumerate() {
        addresses.push(code.here("object"));
        code.append(record(context, level, object, place, &mut rest));
    }
    z80! { code; label across; append edges(context, level, Axis::X, &addresses); }
    z80! { code; label down; append edges(context, level, Axis::Y, &addresses); label doors; }
    level.doors.iter().for_each(|door| code.append(job_data(door)));
    z80! { code; db NO_MORE_JOBS; append rest; }
    Module::new("kit: the level's objects", Home::Level(number), code)
}

/// What an object's slot starts with.
struct Start {
    second_page: [Value; SLOT_BYTES as usize],
    position: (i32, i32),
    routine: Label,
}

/// An object's record. What it points to goes in `rest`.
fn record(context: &Context, level: &LevelPlan, object: &Object, place: usize, rest: &mut Code) -> Code {
    let start = match &object.role {
        Role::Figure(figure) => figure_start(context, figure, place),
        Role::Sign(lines) => {
            let text = rest.here("sign");
            rest.append(sign_data(lines));
            trigger_start(context, object.territory, triggers::SIGN, text)
        }
        Role::Switch(job) => {
            let cells = rest.here("switch");
            z80! { rest; append job_data(job); db NO_MORE_JOBS; }
            trigger_start(context, object.territory, triggers::SWITCH, cells)
        }
    };
    let mut code = code! { db ASLEEP; };
    for views in Axis::BOTH.map(|axis| level.views(context.stage, object.territory, axis)) {
        z80! { code; db *views.start(), views.end() - views.start() + 1; }
    }
    start.second_page.into_iter().for_each(|byte| code.db(byte));
    z80! { code; db start.position.1 as u8, start.position.0 as u8; dw start.routine; }
    code
}

fn figure_start(context: &Context, figure: &Figure, place: usize) -> Start {
    let (unit, enemy) = (context.stage.unit() as i32, context.kit.kinds[figure.gait.kind].enemy.as_ref());
    let mut page = [0; SLOT_BYTES as usize];
    page[usize::from(HEALTH.1)] = enemy.map_or(1, |enemy| enemy.health);
    if let Some((gun, _)) = enemy.and_then(|enemy| enemy.gun.as_ref()) {
        // Neighbours do not shoot in step, and none at the moment that it wakes.
        page[usize::from(RELOAD.1)] = gun.every - (usize::from(gun.every) * (place * 3 % 8) / 16) as u8;
    }
    let position = Axis::BOTH.map(|axis| {
        let (start, least, greatest) =
            (axis.of(figure.start), axis.of(figure.least), axis.of(figure.greatest));
        let (least, greatest) = ((least + unit - 1).div_euclid(unit), greatest.div_euclid(unit));
        let start = if least < greatest { start.clamp(least * unit, greatest * unit) } else { start };
        page[usize::from(bound_byte(axis.backward()))] = least as u8;
        page[usize::from(bound_byte(axis.forward()))] = greatest as u8;
        // Those that walk at one speed take their steps in different pictures.
        let stagger = if unit == 1 && least < greatest { (place * 89) as u8 } else { 0 };
        page[usize::from(coordinate_byte(axis))] = (start.rem_euclid(unit) * 256 / unit) as u8 + stagger;
        start.div_euclid(unit)
    });
    Start {
        second_page: page.map(Value::from),
        position: position.into(),
        routine: context.gait_routine(figure.gait),
    }
}

fn trigger_start(context: &Context, area: Area, routine: Label, word: Label) -> Start {
    let mut page = [Value::number(0); SLOT_BYTES as usize];
    page[usize::from(HEALTH.1)] = 1.into();
    let position = Axis::BOTH.map(|axis| {
        let unit = context.stage.unit() as i32;
        let least = (area.start(axis) - context.kit.hero.body.size(axis) + 1).div_euclid(unit);
        page[usize::from(coordinate_byte(axis))] = ((area.end(axis) - 1).div_euclid(unit) - least + 1).into();
        least
    });
    page[usize::from(slots::FRACTION.1) + 1..][..2].copy_from_slice(&[word.low(), word.high()]);
    Start { second_page: page, position: position.into(), routine }
}

/// The camera's columns or rows at which an object wakes or sleeps, between two that it never passes.
fn edges(context: &Context, level: &LevelPlan, axis: Axis, records: &[Label]) -> Code {
    let mut edges = Vec::new();
    for (object, &record) in level.objects.list.iter().zip(records) {
        let views = level.views(context.stage, object.territory, axis);
        let passed = [*views.start(), views.end() + 1].into_iter();
        edges.extend(
            passed.filter(|cell| (1..=axis.of(level.last_view)).contains(cell)).map(|cell| (cell, record)),
        );
    }
    edges.sort_by_key(|&(cell, _)| cell);
    let mut code = code! { db 0; dw 0; };
    edges.into_iter().for_each(|(cell, record)| z80! { code; db cell; dw record; });
    code! { append code; db u8::MAX; }
}
