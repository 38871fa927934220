//! What an enemy or a platform does once it has moved: shooting, choosing its frame, and bobbing.

use beamsmith_z80::prelude::*;

use super::animators::{bob_offset, load_pose};
use super::context::Context;
use super::slots::{POSITION, RELOAD, shift};
use super::{combat, platforms, shots, view};
use crate::kind::Kind;
use crate::stage::{Axis, Direction};

/// The routine that finishes the picture of an object that faces one way. It takes what a slot gives, and on a
/// wide screen the [noted fractions](view::note_fractions).
pub fn facing(context: &Context, kind: usize, direction: Direction) -> Label {
    context.kind_label(kind, &format!("face_{}", direction.name()))
}

/// The rest of [`facing`], for an object that has its frame in DE.
pub fn meeting(context: &Context, kind: usize) -> Label {
    context.kind_label(kind, "meet")
}

/// The routine that only draws an object that faces one way. It takes what a slot gives.
pub fn standing(context: &Context, kind: usize, direction: Direction) -> Label {
    context.kind_label(kind, &format!("stand_{}", direction.name()))
}

/// A kind's routines, apart from its gaits.
pub fn routines(context: &Context, number: usize) -> Vec<Code> {
    let (kind, meet) = (context.kind(number), meeting(context, number));
    let meeting = match &kind.enemy {
        Some(enemy) => combat::meeting(context, kind, combat::reactions(context, number, enemy)),
        None => platforms::meeting(context, kind),
    };
    let others = [Direction::Left, Direction::Down, Direction::Up];
    let mut routines: Vec<Code> =
        others.map(|way| code! { append face(context, number, way); jp meet; }).into();
    routines.push(code! {
        append face(context, number, Direction::Right);
        label meet;
        append bob(context, kind);
        append meeting;
    });
    routines.extend(Direction::ALL.map(|direction| stand(context, number, direction)));
    if let Some(enemy) = &kind.enemy {
        routines.extend(enemy.die.iter().map(|animation| combat::dying(context, number, animation)));
        routines.extend(enemy.flash.map(|flash| combat::flashes(context, number, flash)));
        routines.extend(enemy.gun.iter().map(|(gun, aim)| shots::enemy_gun(context, number, gun, *aim)));
    }
    routines
}

fn stand(context: &Context, number: usize, direction: Direction) -> Code {
    let kind = context.kind(number);
    let (animation, is_mirrored) = kind.look(direction);
    code! {
        label standing(context, number, direction);
        append view::note_fractions(context.stage());
        append load_pose(context, animation, is_mirrored);
        append bob(context, kind);
        append view::draw(context.stage(), (0, 0));
    }
}

/// Shoots if that is due, and puts the frame in DE. Keeps BC and L.
fn face(context: &Context, number: usize, direction: Direction) -> Code {
    let kind = context.kind(number);
    let mut code = code! { label facing(context, number, direction); };
    if kind.gun().is_some() {
        z80! { code;
            ld H, RELOAD.page(); append shift(POSITION.byte, RELOAD.byte); dec [HL];
            ld A, direction.mask(); call Z, shots::enemy_shoots(context, number);
            append shift(RELOAD.byte, POSITION.byte);
        }
    }
    let (animation, is_mirrored) = kind.look(direction);
    code! { append code; append load_pose(context, animation, is_mirrored); }
}

/// Adds the kind's bob to C, for this picture only. Changes AF and H.
pub fn bob(context: &Context, kind: &Kind) -> Code {
    let Some(offset) = bob_offset(context, &kind.bob) else { return Code::new() };
    match context.stage().is_wide() {
        true => code! {
            ld A, [offset]; ld H, A;
            ld A, [view::fraction(Axis::Y)]; add A, H; ld [view::fraction(Axis::Y)], A;
            ld A, [offset + 1]; adc A, C; ld C, A;
        },
        false => code! { ld A, [offset + 1]; add A, C; ld C, A; },
    }
}
