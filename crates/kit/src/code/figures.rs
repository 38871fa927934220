//! What an enemy or a platform does once it has moved: shooting, meeting the hero and shots, and being drawn.

use beamsmith_z80::prelude::*;

use super::camera::load_hero_units;
use super::combat::{self, STOMP};
use super::slots::{self, POSITION, RELOAD, STOP_SLOT, coordinate, shift};
use super::variables::FRACTIONS;
use super::{Context, Library, plus, probes, riding, shots, when};
use crate::kind::{Enemy, Kind};
use crate::stage::{Area, Axis, Direction};
use crate::state::HURT_HERO;

/// The routine that finishes the picture of an object that faces one way.
pub(super) fn facing(context: &Context, kind: usize, direction: Direction) -> Label {
    context.kind_label(kind, &format!("face_{}", direction.name()))
}

impl Context<'_> {
    /// With another thing's coordinate in A: sets carry if its box overlaps that of the current object along
    /// an axis, and leaves in A by how much its far edge is in.
    pub(super) fn overlaps(&self, axis: Axis, own: Area, other: Area) -> Code {
        let least = self.stage.units(own.start(axis) - other.end(axis) + 1);
        let greatest = self.stage.units(own.end(axis) - other.start(axis) - 1);
        code! { sub coordinate(axis); append plus(-least); cp greatest - least + 1; }
    }

    /// [`Context::overlaps`] for the hero.
    pub(super) fn overlaps_hero(&self, axis: Axis, own: Area) -> Code {
        code! { append load_hero_units(axis); append self.overlaps(axis, own, Area { x: 0, y: 0, ..self.kit.hero.body }); }
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    for number in context.kinds_in_use() {
        let (kind, meet) = (&context.kit.kinds[number], context.kind_label(number, "meet"));
        let meeting = match &kind.enemy {
            Some(enemy) => enemy_meeting(context, number, enemy),
            None => platform_meeting(context, kind),
        };
        for direction in [Direction::Down, Direction::Up] {
            library.hot(code! { append face(context, number, direction); jp meet; });
        }
        library.hot(code! {
            append face(context, number, Direction::Left); jp meet;
            append face(context, number, Direction::Right);
            label meet; append bob(context, kind); append meeting;
        });
    }
}

fn face(context: &Context, number: usize, direction: Direction) -> Code {
    let kind = &context.kit.kinds[number];
    let mut code = code! { label facing(context, number, direction); };
    if kind.enemy.as_ref().is_some_and(|enemy| enemy.gun.is_some()) {
        z80! { code;
            ld H, slots::page(RELOAD); append shift(POSITION.1, RELOAD.1); dec [HL];
            ld A, direction.mask(); call Z, shots::enemy_shoots(context, number); append shift(RELOAD.1, POSITION.1);
        }
    }
    let animation = match direction {
        Direction::Up => kind.walk_up.as_ref(),
        Direction::Down => kind.walk_down.as_ref(),
        _ => None,
    };
    code.append(
        context
            .load_pose(animation.unwrap_or(&kind.walk), direction == Direction::Left && kind.enemy.is_some()),
    );
    code
}

fn bob(context: &Context, kind: &Kind) -> Code {
    let Some(offset) = context.bob_offset(&kind.bob) else { return Code::new() };
    match context.stage.is_wide() {
        true => {
            code! { ld A, [offset]; ld H, A; ld A, [FRACTIONS]; add A, H; ld [FRACTIONS], A; ld A, [offset + 1]; adc A, C; ld C, A; }
        }
        false => code! { ld A, [offset + 1]; add A, C; ld C, A; },
    }
}

fn platform_meeting(context: &Context, kind: &Kind) -> Code {
    locals!(draw, deck);
    // Boarding measures to the pixel, so this need only be generous.
    let (unit, body) = (context.stage.unit() as i32, kind.body);
    let reach = Area {
        width: body.width + 2 * unit,
        height: body.height + 2 * unit,
        ..body.moved((-unit, -2 * unit))
    };
    code! {
        append context.overlaps_hero(Axis::X, reach); jr NC, draw;
        append context.overlaps_hero(Axis::Y, reach); jr NC, draw;
        push BC; push DE; ld DE, deck; call riding::BOARD; pop DE; pop BC;
        label draw; append context.draw_object((0, 0));
        label deck; append riding::deck(context, kind);
    }
}

/// Most things miss along x, so the rest of each test lies out of the way.
fn enemy_meeting(context: &Context, number: usize, enemy: &Enemy) -> Code {
    locals!(near_hero, past_hero, draw, is_shot, is_struck);
    let (body, hero) = (context.kit.kinds[number].body, &context.kit.hero);
    let gun = hero.gun.as_ref().filter(|_| enemy.is_shootable);
    let mut tests = code! { append context.overlaps_hero(Axis::X, body); jr C, near_hero; label past_hero; };
    let mut aside = code! { label near_hero; append when(gun.is_some(), code! { ld H, A; }); };
    let missed = code! { append when(gun.is_some(), code! { ld A, H; }); jr past_hero; };
    locals!(touches_hero);
    z80! { aside; append context.overlaps_hero(Axis::Y, body); jr C, touches_hero; append &missed; label touches_hero; }
    match enemy.is_stompable {
        true => {
            let deepest = (body.height / 2).max(hero.fall_speed.div_ceil(256).into());
            z80! { aside; cp context.stage.units(deepest) + 1; call STOMP; branch C, is_struck; }
        }
        false => z80! { aside; call HURT_HERO; },
    }
    aside.append(missed);
    for (shot, probe) in gun.into_iter().flat_map(|gun| probes::all(context).map(move |probe| (gun, probe))) {
        locals!(near_shot, past_shot);
        let shot = probes::body(context, shot);
        let overlaps =
            |axis| code! { ld A, [probe.coordinate(axis)]; append context.overlaps(axis, body, shot); };
        let across = match probe.is_first() {
            true => code! { add A, IXL; cp context.stage.units(body.width + shot.width - 2) + 1; },
            false => overlaps(Axis::X),
        };
        z80! { tests; append across; branch C, near_shot; label past_shot; }
        z80! { aside;
            label near_shot; append overlaps(Axis::Y); branch NC, past_shot;
            push HL; ld HL, [probe.slot()]; ld A, [HL]; cp slots::running(); branch Z, is_shot; pop HL; branch past_shot;
        }
    }
    code! {
        append tests; label draw; append context.draw_object((0, 0)); append aside;
        append when(gun.is_some(), code! { label is_shot; call STOP_SLOT; pop HL; });
        append when(gun.is_some() || enemy.is_stompable, code! {
            label is_struck; push DE; call combat::strike(context, number); pop DE; jp draw;
        });
    }
}
