//! The shots of the hero and of enemies.
//!
//! A shot's position is its middle. It has a routine for each way that it can fly, and looks at the map and
//! the screen's edges only as it passes from one cell to the next.

use beamsmith_game_api::input::Control;
use beamsmith_z80::prelude::*;

use super::camera::load_hero_units;
use super::gaits::{magnitude, to_hero, velocity};
use super::slots::{
    self, FRACTION, FREE_SLOT, IS_SOLID_AT, OCCUPY, POSITION, SLOT_BYTES, SLOTS, STOP_SLOT, TAKE_SLOT,
};
use super::slots::{coordinate, coordinate_byte, shift};
use super::variables::{ENEMY_SHOTS, RELOADING};
use super::{Context, Library, plus, when};
use crate::Event;
use crate::kind::Gun;
use crate::settings::Aim;
use crate::stage::{Area, Axis, Direction};
use crate::state::*;

/// Shoots, if fire is held and the gun is ready.
pub const HERO_SHOOTS: Label = Label::named("kit_hero_shoots");
/// Starts a shot in slot L at B and C. DE lists its routines by the bits of the directions, which are in A.
const LAUNCH: Label = Label::named("kit_launch_shot");
/// Sets carry if the shot in slot L has left the screen or met a wall.
const IS_SPENT: Label = Label::named("kit_is_shot_spent");
const END_ENEMY_SHOT: Label = Label::named("kit_end_enemy_shot");
/// From the distances in D across and E down, returns in A the bits of the nearest of eight directions.
const AIM: Label = Label::named("kit_aim");
const HALF: u8 = 0x80;

/// The routine by which an enemy that faces the direction in A shoots. HL points at its reload time.
pub(super) fn enemy_shoots(context: &Context, kind: usize) -> Label {
    context.kind_label(kind, "shoot")
}

/// A shot's box, from its middle.
pub fn body(gun: &Gun) -> Area {
    Area::at((-(gun.frame.0 as i32 / 2), -(gun.frame.1 as i32 / 2)), gun.frame)
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(code! {
        label LAUNCH; push HL; add A, A; ld L, A; ld H, 0; add HL, DE; ld E, [HL]; inc HL; ld D, [HL]; pop HL;
        ld H, slots::page(FRACTION); ld [HL], HALF; dec L; ld [HL], HALF; inc L; jp OCCUPY;
    });
    library.hot(code! {
        label IS_SPENT; ld H, slots::page(POSITION); ld E, [HL]; dec L; ld D, [HL]; inc L;
        append context.is_on_screen((Reg8::E, Reg8::D), (0, 0)); jp C, IS_SOLID_AT; scf; ret;
    });
    library
        .hot(code! { label END_ENEMY_SHOT; ld A, [ENEMY_SHOTS]; dec A; ld [ENEMY_SHOTS], A; jp FREE_SLOT; });
    library.hot(aim());
    if let Some(gun) = &context.kit.hero.gun {
        library.hot(hero_gun(context, gun));
    }
    for number in context.kinds_in_use() {
        if let Some((gun, aim)) =
            context.kit.kinds[number].enemy.as_ref().and_then(|enemy| enemy.gun.as_ref())
        {
            library.hot(enemy_gun(context, number, gun, *aim));
        }
    }
}

fn hero_gun(context: &Context, gun: &Gun) -> Code {
    locals!(is_ready, found, routines, draw);
    let hero = &context.kit.hero;
    let mut code = code! {
        label HERO_SHOOTS; ld HL, RELOADING; ld A, [HL]; or A; jr Z, is_ready; dec [HL]; ret NZ;
        label is_ready; ld A, [CONTROLS_HELD]; and Control::Fire.mask(); ret Z;
    };
    for slot in (0..hero.shots).map(|shot| shot * SLOT_BYTES) {
        z80! { code; ld A, [SLOTS + slot]; cp slots::running(); ld A, slot + POSITION.1; jr NZ, found; }
    }
    z80! { code; ret; label found; ld [HL], gun.every; ld L, A; }
    // From the side, a shot flies low enough to hit an enemy that is half the hero's height.
    let muzzle = (hero.body.width / 2, hero.body.height * if context.is_platformer() { 6 } else { 5 } / 10);
    for axis in Axis::BOTH {
        z80! { code; append load_hero_units(axis); append plus(axis.of(muzzle) / context.stage.unit() as i32); ld coordinate(axis), A; }
    }
    let flies = |bits: u8| !context.is_platformer() || bits & Axis::Y.mask() == 0;
    code! {
        append code; ld A, [HERO_FACING]; ld DE, routines; append context.announce(Event::Shoot); jp LAUNCH;
        label routines; append flights(context, gun, flies, STOP_SLOT, draw);
        label draw; append context.draw_object((gun.frame.0 / 2, gun.frame.1 / 2));
    }
}

fn enemy_gun(context: &Context, number: usize, gun: &Gun, aim: Aim) -> Code {
    locals!(shoot, routines, meet, draw);
    let kind = &context.kit.kinds[number];
    let middle = (kind.outline.middle(Axis::X), kind.outline.middle(Axis::Y));
    let mut code = code! {
        label enemy_shoots(context, number); ld [HL], gun.every; push HL; push BC; call shoot; pop BC; pop HL; ret;
        label shoot; ld E, A; append context.is_on_screen((Reg8::B, Reg8::C), middle); ret NC;
        ld A, [ENEMY_SHOTS]; cp context.kit.enemy_shots; ret NC;
        call TAKE_SLOT; ret Z; ld A, [ENEMY_SHOTS]; inc A; ld [ENEMY_SHOTS], A;
        append when(aim == Aim::Hero, code! {
            append to_hero(context, kind, Axis::X); ld D, A; append to_hero(context, kind, Axis::Y); ld E, A;
            push BC; call AIM; pop BC; ld E, A;
        });
    };
    for axis in Axis::BOTH {
        z80! { code; ld A, coordinate(axis); append plus(axis.of(middle) / context.stage.unit() as i32); ld coordinate(axis), A; }
    }
    // Only the middle of a shot hurts, so that a graze is a miss.
    let (whole, trim) = (body(gun), (gun.frame.0 as i32 / 3, gun.frame.1 as i32 / 3));
    let core =
        Area { width: whole.width - 2 * trim.0, height: whole.height - 2 * trim.1, ..whole.moved(trim) };
    code! {
        append code; ld A, E; ld DE, routines; jp LAUNCH;
        label routines; append flights(context, gun, |bits| aim == Aim::Hero || bits.is_power_of_two(), END_ENEMY_SHOT, meet);
        label meet; append context.overlaps_hero(Axis::X, core); jr NC, draw;
        append context.overlaps_hero(Axis::Y, core); jr NC, draw; call HURT_HERO; jp END_ENEMY_SHOT;
        label draw; append context.draw_object((gun.frame.0 / 2, gun.frame.1 / 2));
    }
}

/// A table of routines by the bits of their directions, and then the routines.
fn flights(context: &Context, gun: &Gun, is_wanted: impl Fn(u8) -> bool, end: Label, then: Label) -> Code {
    let (mut table, mut routines) = (Code::new(), Code::new());
    for bits in 0..=Direction::Up.mask() | Direction::Left.mask() {
        let ways: Vec<Direction> = Direction::ALL.into_iter().filter(|way| bits & way.mask() != 0).collect();
        if bits == 0 || ways.iter().any(|way| ways.contains(&way.opposite())) || !is_wanted(bits) {
            table.dw(0);
            continue;
        }
        table.dw(routines.here("fly"));
        z80! { routines; append flight(context, gun, &ways, end); jp then; }
    }
    code! { append table; append routines; }
}

/// Moves for the next picture, and leaves B and C where they were.
fn flight(context: &Context, gun: &Gun, ways: &[Direction], end: Label) -> Code {
    let speed = (f64::from(gun.speed) / (ways.len() as f64).sqrt()).round() as u16;
    let mut code = context.note_fractions();
    for (number, &way) in ways.iter().enumerate() {
        let (axis, [fraction, whole]) = (way.axis(), velocity(speed, way));
        let add = match fraction {
            0 => code! { ld A, coordinate(axis); add A, whole; ld H, slots::page(POSITION); },
            _ => code! {
                ld H, slots::page(FRACTION); ld A, [HL]; add A, fraction; ld [HL], A;
                ld A, coordinate(axis); adc A, whole; dec H;
            },
        };
        z80! { code;
            append when(number > 0, code! { ld D, A; });
            append shift(POSITION.1, coordinate_byte(axis)); append add; ld [HL], A; xor coordinate(axis);
            append shift(coordinate_byte(axis), POSITION.1); append when(number > 0, code! { or D; });
        }
    }
    code! {
        append code; and !(context.cell_units() as u8 - 1); call NZ, IS_SPENT; jp C, end;
        append context.load_pose(&gun.animation, ways.contains(&Direction::Left));
    }
}

/// A direction counts if the distance along it is at least half of the other.
fn aim() -> Code {
    locals!(is_across);
    let bit_of = |axis: Axis, distance: Reg8| {
        locals!(is_forward);
        code! {
            bit 7, distance; ld distance, axis.forward().mask(); jr Z, is_forward; ld distance, axis.backward().mask();
            label is_forward;
        }
    };
    code! {
        label AIM; ld A, D; or A; append magnitude(); ld B, A; ld A, E; or A; append magnitude(); ld C, A;
        append bit_of(Axis::X, Reg8::D); append bit_of(Axis::Y, Reg8::E);
        ld A, B; srl A; cp C; jr NC, is_across; ld A, C; srl A; cp B; ld A, E; ret NC; or D; ret;
        label is_across; ld A, D; ret;
    }
}
