//! Enemies that make for the hero, or only watch.

use beamsmith_z80::prelude::*;

use super::context::Context;
use super::figures::{facing, standing};
use super::map::{IS_SOLID_AT, cell_register, cell_units};
use super::slots::{FRACTION, POSITION, bound_byte, coordinate, coordinate_byte, shift};
use super::view::{is_on_screen, magnitude, note_fractions, to_hero};
use crate::asm::{plus, when};
use crate::level::objects::Gait;
use crate::stage::{Axis, Direction};

/// The routine of an enemy that stays where it is and faces the hero.
pub fn watching(context: &Context, kind: usize) -> Label {
    context.kind_label(kind, "watch")
}

/// The routine that only draws an enemy that watches or chases.
pub fn still_watching(context: &Context, kind: usize) -> Label {
    context.kind_label(kind, "still")
}

/// [`watching`], and [`still_watching`].
pub fn watch(context: &Context, number: usize) -> [Code; 2] {
    let (watching, still) = (watching(context, number), still_watching(context, number));
    [
        code! { append context.slot_routine(watching, still); append turn_to_hero(context, number, facing); },
        code! { label still; append turn_to_hero(context, number, standing); },
    ]
}

/// Goes to the routine that `then` gives for the hero's direction.
fn turn_to_hero(context: &Context, number: usize, then: fn(&Context, usize, Direction) -> Label) -> Code {
    locals!(is_upright);
    let kind = context.kind(number);
    let towards = |axis: Axis| {
        code! {
            jp P, then(context, number, axis.forward());
            jp then(context, number, axis.backward());
        }
    };
    let choose_axis = code! {
        append to_hero(context, kind, Axis::Y); ld E, A;
        append magnitude(); ld D, A;
        append to_hero(context, kind, Axis::X); append magnitude();
        cp D; jr C, is_upright;
    };
    let turns_upright = context.setup.turns_upright(kind);
    code! {
        append note_fractions(context.stage());
        append when(turns_upright, choose_axis);
        append to_hero(context, kind, Axis::X); append towards(Axis::X);
        append when(turns_upright, code! { label is_upright; ld A, E; or A; append towards(Axis::Y); });
    }
}

/// Steps toward the hero while it is on screen, and then watches. Unlike others, it is drawn where it goes.
pub fn chase(context: &Context, mut gait: Gait) -> Code {
    let (kind, stage, watch) = (context.kind(gait.kind), context.stage(), watching(context, gait.kind));
    let (mut code, mut steps) = (code! { ld H, FRACTION.page(); }, Code::new());
    // Where a fraction cannot show, a slow chaser need only think when a whole step is due.
    if gait.speed < 256 && !stage.is_wide() {
        z80! { code; ld A, [HL]; add A, gait.speed; ld [HL], A; jp NC, watch; }
        gait.speed = 256;
    }
    z80! { code; append is_on_screen(stage, kind.middle()); jp NC, watch; }
    // Nearer than one step, it would only tremble from side to side.
    let near = i32::from(gait.speed.div_ceil(256)) - 1;
    for axis in Axis::BOTH.into_iter().filter(|&axis| axis == Axis::X || !context.setup.has_weight(kind)) {
        locals!(step, backward);
        z80! { code;
            append shift(POSITION.byte, coordinate_byte(axis));
            append to_hero(context, kind, axis);
            append plus(near); cp 2 * near + 1; call NC, step;
            append shift(coordinate_byte(axis), POSITION.byte);
        }
        z80! { steps;
            label step;
            append plus(-near); rla; jr C, backward;
            append step_towards(context, gait, axis.forward());
            label backward;
            append step_towards(context, gait, axis.backward());
        }
    }
    code! {
        append code;
        jp watch;
        append steps;
    }
}

/// With HL at the fraction: moves the slot and B or C, unless a bound or a wall is in the way, and returns.
/// Changes AF and DE.
fn step_towards(context: &Context, gait: Gait, direction: Direction) -> Code {
    locals!(same_unit);
    let (axis, kind) = (direction.axis(), context.kind(gait.kind));
    let (own, bound) = (coordinate_byte(axis), bound_byte(direction));
    let [fraction, whole] = direction.velocity(gait.speed).to_le_bytes();
    let next = match fraction {
        0 => code! { ld A, coordinate(axis); add A, whole; },
        _ => code! {
            ld A, [HL]; add A, fraction; ld D, A;     // The fraction waits until the step is allowed.
            ld A, coordinate(axis); adc A, whole;
            cp coordinate(axis); jr Z, same_unit;
        },
    };
    let room = match direction.is_forward() {
        true => code! { ld A, [HL]; sub E; },
        false => code! { sub [HL]; },
    };
    code! {
        append next; ld E, A;
        append shift(own, bound); append room; append shift(bound, own);
        rla; ret C;                                   // It would pass its bound.
        append when(!kind.flies && !context.setup.is_platformer(), return_at_wall(context, gait, direction));
        ld coordinate(axis), E;
        dec H; ld [HL], E; inc H;
        label same_unit;
        append when(fraction != 0, code! { ld [HL], D; });
        ret;
    }
}

/// Returns if moving to E would take the leading edge into a solid cell. Changes AF.
fn return_at_wall(context: &Context, gait: Gait, direction: Direction) -> Code {
    locals!(is_clear, is_solid);
    let (axis, side, stage) = (direction.axis(), direction.axis().other(), context.stage());
    let ends = |axis| context.kind(gait.kind).feelers(stage, axis);
    let (edge, (first, last)) =
        (if direction.is_forward() { ends(axis).1 } else { ends(axis).0 }, ends(side));
    let mut code = code! {
        ld A, E; append plus(edge);
        append when(!direction.is_forward(), code! { cpl; });
        and cell_units(stage) - 1;                    // How far the edge is into its cell.
        cp gait.speed.div_ceil(256); jr NC, is_clear; // It was in that cell already.
    };
    for offset in (first..last).step_by(cell_units(stage) as usize).chain([last]) {
        z80! { code; ld A, offset; call is_solid; ret C; }
    }
    code! {
        append code;
        jr is_clear;
        label is_solid;                               // The point A along the edge.
        push DE;
        add A, coordinate(side); ld D, A;
        ld A, E; append plus(edge);
        append when(axis == Axis::Y, code! { ld E, D; }); ld cell_register(axis), A;
        call IS_SOLID_AT;
        pop DE;
        ret;
        label is_clear;
    }
}
