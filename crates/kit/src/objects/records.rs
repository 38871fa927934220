//! What a level keeps of each object, for waking it.
//!
//! ```text
//!  byte     0       1       2       3       4      5 to 12      13      14     15, 16
//!        +-------+-------+-------+-------+-------+-----------+-------+-------+---------+
//!        | slot  | first | how   | first | how   | its slot's|   y   |   x   | routine |
//!        |       |column | many  |  row  | many  |  page 1   |       |       |         |
//!        +-------+-------+-------+-------+-------+-----------+-------+-------+---------+
//! ```
//!
//! The columns and rows are those of the camera from which it is awake. In place of a slot it can have
//! [`ASLEEP`] or [`DEAD`](super::slots::DEAD). An actor's has no health, and then the address of its image.
//!
//! For each axis the level also lists its *edges* in order: the columns or rows at which some object wakes or
//! sleeps, each with the address of that object's record. Where it is a forward camera that puts the object to
//! sleep, the address lacks its highest bit, which every address in the game's bank has.

use beamsmith_z80::prelude::*;

use super::actors::images;
use super::actors::lives::IMAGE_BYTE;
use super::context::Context;
use super::entry::{FIRST_RECORD, trigger_data};
use super::slots::{ASLEEP, HEALTH, RELOAD, SLOT_BYTES, bound_byte, coordinate_byte};
use super::{gaits, platforms, triggers};
use crate::level::LevelPlan;
use crate::level::objects::{Figure, Object, Role};
use crate::stage::{Area, Axis};

pub const RECORD_BYTES: u8 = 17;
pub const ROW_BYTE: u8 = 3;
pub const HEALTH_BYTE: u8 = 5;
pub const EDGE_BYTES: u32 = 3;
/// Follows the last record. No slot has an odd number.
pub const NO_MORE_RECORDS: u8 = 1;

/// A level's records and edges.
pub struct Records {
    pub code: Code,
    pub first: Label,
    pub edges: [Label; 2],
}

/// What an object's slot starts with.
struct Start {
    second_page: [Value; SLOT_BYTES as usize],
    position: (i32, i32),
    routine: Value,
}

pub fn of_level(context: &Context, level: &LevelPlan) -> Records {
    let (mut code, first) = (code! { label FIRST_RECORD; }, FIRST_RECORD);
    for (number, object) in level.objects.list.iter().enumerate() {
        code.append(record(context, level, object, number));
    }
    code.db(NO_MORE_RECORDS);
    let edges = Axis::BOTH.map(|axis| {
        let label = code.here("edges");
        code.append(edges(level, axis, first));
        label
    });
    Records { code, first, edges }
}

fn record(context: &Context, level: &LevelPlan, object: &Object, number: usize) -> Code {
    let start = match &object.role {
        Role::Figure(figure) => figure_start(context, figure, number),
        Role::Actor(_) => actor_start(level.objects.list[..number].iter().filter_map(Object::actor).count()),
        Role::Sign(_) => trigger_start(context, object.territory, triggers::SIGN, number),
        Role::Switch(_) => trigger_start(context, object.territory, triggers::SWITCH, number),
        Role::Door(_) => trigger_start(context, object.territory, triggers::DOOR, number),
    };
    let mut code = code! { db ASLEEP; };
    for views in Axis::BOTH.map(|axis| level.views.of(object.territory, axis)) {
        z80! { code; db *views.start(), views.end() - views.start() + 1; }
    }
    start.second_page.into_iter().for_each(|byte| code.db(byte));
    z80! { code; db start.position.1 as u8, start.position.0 as u8; dw start.routine; }
    code
}

fn figure_start(context: &Context, figure: &Figure, number: usize) -> Start {
    let (stage, kind) = (context.stage(), context.kind(figure.gait.kind));
    let mut page = [0; SLOT_BYTES as usize];
    let mut set = |byte: u8, value: u8| page[usize::from(byte)] = value;
    let position = Axis::BOTH.map(|axis| {
        let course = figure.course(stage, axis, number);
        set(bound_byte(axis.backward()), course.least as u8);
        set(bound_byte(axis.forward()), course.greatest as u8);
        let (fraction, alternates) = (course.start as u8, gaits::alternates(context, figure.gait));
        set(coordinate_byte(axis), if alternates { gaits::alternation(fraction) } else { fraction });
        course.start >> 8
    });
    set(HEALTH.byte, figure.health);
    if let Some(gun) = kind.gun() {
        set(RELOAD.byte, gun.first_wait(number));
    }
    if kind.enemy.is_none() {
        let top = (figure.course(stage, Axis::Y, number).start * stage.unit() as i32) >> 8;
        set(platforms::LAST_TOP.byte, (top + kind.body.y) as u8);
    }
    let routine = gaits::routine(context, figure.gait).into();
    Start { second_page: page.map(Value::from), position: position.into(), routine }
}

fn actor_start(number: usize) -> Start {
    let (mut page, image) = ([Value::number(0); SLOT_BYTES as usize], images::placed(number));
    page[usize::from(IMAGE_BYTE - HEALTH_BYTE)..][..2].copy_from_slice(&[image.low(), image.high()]);
    Start { second_page: page, position: (0, 0), routine: Value::number(0) }
}

fn trigger_start(context: &Context, area: Area, routine: Label, number: usize) -> Start {
    let mut page = [Value::number(0); SLOT_BYTES as usize];
    let mut set = |byte: u8, value: Value| page[usize::from(byte)] = value;
    let position = Axis::BOTH.map(|axis| {
        let unit = context.stage().unit() as i32;
        let least = (area.start(axis) - context.setup.hero.body.size(axis) + 1).div_euclid(unit);
        set(coordinate_byte(axis), ((area.end(axis) - 1).div_euclid(unit) - least + 1).into());
        least
    });
    set(HEALTH.byte, 1.into());
    set(triggers::DATA_BYTE, trigger_data(number).low());
    set(triggers::DATA_BYTE + 1, trigger_data(number).high());
    Start { second_page: page, position: position.into(), routine: routine.into() }
}

/// The edges along an axis, between two that the camera never passes.
fn edges(level: &LevelPlan, axis: Axis, first_record: Label) -> Code {
    let mut edges = Vec::new();
    for (number, object) in level.objects.list.iter().enumerate() {
        let views = level.views.of(object.territory, axis);
        let record = first_record + number * usize::from(RECORD_BYTES);
        let both = [(*views.start(), record), (views.end() + 1, record - 0x8000)];
        edges.extend(both.into_iter().filter(|(cell, _)| (1..=axis.of(level.views.last)).contains(cell)));
    }
    edges.sort_by_key(|&(cell, _)| cell);
    let mut code = code! { db 0; dw 0; };
    edges.into_iter().for_each(|(cell, record)| z80! { code; db cell; dw record; });
    code! { append code; db u8::MAX; }
}
