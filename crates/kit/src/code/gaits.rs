//! How enemies and platforms move.
//!
//! The build has already found how far each can go, so only a chaser in a top-down game reads the map.
//! Which way a patroller is going is which routine its slot runs.

use std::collections::BTreeSet;

use beamsmith_z80::prelude::*;

use super::camera::load_hero_units;
use super::cells::cell_register;
use super::figures::facing;
use super::slots::{
    self, FRACTION, IS_SOLID_AT, POSITION, SET_ROUTINE, bound_byte, coordinate, coordinate_byte, shift,
};
use super::{Context, Library, plus, when};
use crate::kind::Kind;
use crate::level::objects::Gait;
use crate::settings::{Aim, Moves};
use crate::stage::{Axis, Direction};

/// Gives slot L routine DE, keeping AF and HL.
const TURN: Label = Label::named("kit_turn");

impl Context<'_> {
    /// The routine that an object with this gait starts in.
    pub(super) fn gait_routine(&self, gait: Gait) -> Label {
        let (kind, speed, way) = (&self.kit.kinds[gait.kind], gait.speed, gait.direction.name());
        let name = match (kind.moves, speed) {
            (Moves::Chase, 1..) => format!("chase_{speed}"),
            (_, 1..) => format!("go_{way}_{speed}"),
            _ if kind.aim() == Some(Aim::Hero) || kind.moves == Moves::Chase => "watch".into(),
            _ => format!("stay_{way}"),
        };
        self.kind_label(gait.kind, &name)
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    let turned = |gait: &Gait| [*gait, Gait { direction: gait.direction.opposite(), ..*gait }];
    let mut written = Vec::new();
    for gait in context.gaits.iter().flat_map(turned).collect::<BTreeSet<_>>() {
        let (routine, kind) = (context.gait_routine(gait), &context.kit.kinds[gait.kind]);
        if written.contains(&routine) || routine == context.kind_label(gait.kind, "watch") {
            continue;
        }
        written.push(routine);
        let body = match (kind.moves, gait.speed) {
            (_, 0) => {
                code! { append context.note_fractions(); jp facing(context, gait.kind, gait.direction); }
            }
            (Moves::Chase, _) => chase(context, gait),
            _ => patrol(context, gait),
        };
        library.hot(code! { label routine; append body; });
    }
    context.kinds_in_use().into_iter().for_each(|kind| library.hot(watch(context, kind)));
    library.hot(code! { label TURN; push AF; push HL; call SET_ROUTINE; pop HL; pop AF; ret; });
}

/// A speed as the two bytes that are added to a fraction and a position.
pub fn velocity(speed: u16, direction: Direction) -> [u8; 2] {
    if direction.is_forward() { speed } else { speed.wrapping_neg() }.to_le_bytes()
}

/// Moves for the next picture, and leaves B and C where they were.
fn patrol(context: &Context, gait: Gait) -> Code {
    locals!(turn, store);
    let (direction, axis) = (gait.direction, gait.direction.axis());
    let (own, bound, face) =
        (coordinate_byte(axis), bound_byte(direction), facing(context, gait.kind, direction));
    let [fraction, whole] = velocity(gait.speed, direction);
    let mut code = code! {
        append context.note_fractions(); ld H, slots::page(FRACTION); append shift(POSITION.1, own);
        ld A, [HL]; add A, fraction; ld [HL], A;
    };
    let is_slow = gait.speed < 256;
    let stays = if direction.is_forward() { Condition::NC } else { Condition::C };
    let has_arrived = if direction.is_forward() { Condition::P } else { Condition::M };
    locals!(done);
    z80! { code;
        append when(is_slow, code! { jp stays, if axis == Axis::X { face } else { done }; });
        ld A, coordinate(axis); adc A, whole; append shift(own, bound); cp [HL]; jp has_arrived, turn;
        append shift(bound, own);
        label store; dec H; ld [HL], A;
        label done; append shift(own, POSITION.1); jp face;
        label turn; ld A, [HL]; append shift(bound, own); ld [HL], 0;
        ld DE, context.gait_routine(Gait { direction: direction.opposite(), ..gait }); call TURN; jr store;
    }
    code
}

/// The hero's distance along an axis from the middle of a figure, in A and in the sign flag.
pub(super) fn to_hero(context: &Context, kind: &Kind, axis: Axis) -> Code {
    let level_with = kind.outline.middle(axis) - context.kit.hero.body.size(axis) / 2;
    code! { append load_hero_units(axis); sub coordinate(axis); sub context.stage.units(level_with) as u8; }
}

/// Faces the hero: to one side, unless up or down would look or shoot differently.
fn watch(context: &Context, number: usize) -> Code {
    locals!(upright);
    let kind = &context.kit.kinds[number];
    let turns_upright = kind.walk_up.is_some() || kind.walk_down.is_some() || kind.aim() == Some(Aim::Ahead);
    let turns_upright = turns_upright && !context.is_platformer();
    let towards = |axis: Axis| {
        code! { jp P, facing(context, number, axis.forward()); jp facing(context, number, axis.backward()); }
    };
    code! {
        label context.kind_label(number, "watch"); append context.note_fractions();
        append when(turns_upright, code! {
            append to_hero(context, kind, Axis::Y); ld E, A; append magnitude(); ld D, A;
            append to_hero(context, kind, Axis::X); append magnitude(); cp D; jr C, upright;
        });
        append to_hero(context, kind, Axis::X); append towards(Axis::X);
        append when(turns_upright, code! { label upright; ld A, E; or A; append towards(Axis::Y); });
    }
}

/// Makes A positive. The sign flag must be A's.
pub fn magnitude() -> Code {
    locals!(is_positive);
    code! { jp P, is_positive; neg; label is_positive; }
}

/// Steps toward the hero while it is on screen.
fn chase(context: &Context, mut gait: Gait) -> Code {
    let (kind, watch) = (&context.kit.kinds[gait.kind], context.kind_label(gait.kind, "watch"));
    let middle = (kind.outline.middle(Axis::X), kind.outline.middle(Axis::Y));
    let (mut code, mut steps) = (code! { ld H, slots::page(FRACTION); }, Code::new());
    // Where a fraction cannot show, a slow chaser need only think when a whole step is due.
    if gait.speed < 256 && !context.stage.is_wide() {
        z80! { code; ld A, [HL]; add A, gait.speed; ld [HL], A; jp NC, watch; }
        gait.speed = 256;
    }
    z80! { code; append context.is_on_screen((Reg8::B, Reg8::C), middle); jp NC, watch; }
    let can_take = |&axis: &Axis| axis == Axis::X || kind.flies || !context.is_platformer();
    for axis in Axis::BOTH.into_iter().filter(can_take) {
        locals!(step, backward);
        // Nearer than one step, it would only tremble from side to side.
        let near = i32::from(gait.speed.div_ceil(256)) - 1;
        z80! { code;
            append shift(POSITION.1, coordinate_byte(axis));
            append to_hero(context, kind, axis); append plus(near); cp 2 * near + 1; call NC, step;
            append shift(coordinate_byte(axis), POSITION.1);
        }
        z80! { steps;
            label step; append plus(-near); rla; jr C, backward; append chase_step(context, gait, axis.forward());
            label backward; append chase_step(context, gait, axis.backward());
        }
    }
    code! { append code; jp watch; append steps; }
}

/// With HL at the fraction: moves unless a bound or a wall is in the way, and returns.
fn chase_step(context: &Context, gait: Gait, direction: Direction) -> Code {
    locals!(same_unit);
    let (axis, kind) = (direction.axis(), &context.kit.kinds[gait.kind]);
    let (own, bound) = (coordinate_byte(axis), bound_byte(direction));
    let [fraction, whole] = velocity(gait.speed, direction);
    let next = match fraction {
        0 => code! { ld A, coordinate(axis); add A, whole; },
        _ => code! {
            ld A, [HL]; add A, fraction; ld D, A;
            ld A, coordinate(axis); adc A, whole; cp coordinate(axis); jr Z, same_unit;
        },
    };
    let room = if direction.is_forward() {
        code! { ld A, [HL]; sub E; }
    } else {
        code! { sub [HL]; }
    };
    code! {
        append next; ld E, A; append shift(own, bound); append room; append shift(bound, own); rla; ret C;
        append when(!kind.flies && !context.is_platformer(), return_at_wall(context, gait, direction));
        ld coordinate(axis), E; dec H; ld [HL], E; inc H;
        label same_unit; append when(fraction != 0, code! { ld [HL], D; }); ret;
    }
}

/// Returns if moving to E would take the leading edge into a solid cell.
fn return_at_wall(context: &Context, gait: Gait, direction: Direction) -> Code {
    locals!(is_clear, next_point);
    let (axis, side, outline) =
        (direction.axis(), direction.axis().other(), context.kit.kinds[gait.kind].outline);
    let (unit, cell) = (context.stage.unit() as i32, context.cell_units() as i32);
    // A figure that fills a corridor could never find its way in.
    let inset = |axis| (outline.size(axis) / 8).max(i32::from(outline.size(axis) > 4));
    let ends =
        |axis| ((outline.start(axis) + inset(axis)) / unit, (outline.end(axis) - 1 - inset(axis)) / unit);
    let (edge, (first, last)) =
        (if direction.is_forward() { ends(axis).1 } else { ends(axis).0 }, ends(side));
    let mut code = code! {
        ld A, E; append plus(edge); append when(!direction.is_forward(), code! { cpl; }); and cell - 1;
        cp gait.speed.div_ceil(256); jr NC, is_clear;
    };
    let mut point = Code::new();
    for offset in (first..last).step_by(cell as usize).chain([last]) {
        z80! { code; ld A, offset; call next_point; ret C; }
    }
    z80! { point;
        label next_point; push DE; add A, coordinate(side); ld D, A; ld A, E; append plus(edge);
        append when(axis == Axis::Y, code! { ld E, D; }); ld cell_register(axis), A; call IS_SOLID_AT; pop DE; ret;
    }
    code! { append code; jr is_clear; append point; label is_clear; }
}
