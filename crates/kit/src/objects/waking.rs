//! Waking the objects that the camera nears, and putting to sleep those that it leaves.
//!
//! For each axis a cursor moves along the level's [edges](super::records) with the camera, so the cost follows
//! what is passed and not the size of the level. Records and edges lie in the game's bank.

use beamsmith_game_api::entry::{PAGE_GAME, PAGE_MAP};
use beamsmith_z80::prelude::*;

use super::actors::lives::{HOME_IN_VIEW, HOME_OUT_OF_VIEW};
use super::entry::FOLLOW_CAMERA;
use super::records::{EDGE_BYTES, HEALTH_BYTE, NO_MORE_RECORDS, RECORD_BYTES, ROW_BYTE};
use super::slots::*;
use super::view::{CAMERA_CELL, note_view};
use crate::asm::{repeated, when};
use crate::stage::{Axis, Stage};

/// Puts every record from the one at DE to sleep. Changes AF, BC, DE and HL.
pub const SLEEP_ALL: Label = Label::named("kit_sleep_all");
/// Wakes every record from the one at DE that is in view. Changes AF, BC, DE and HL.
pub const WAKE_ALL: Label = Label::named("kit_wake_all");
/// Wakes the record at DE, if it is in view. Changes AF, BC, DE and HL.
const WAKE: Label = Label::named("kit_wake_object");
/// [`WAKE`] for a record whose columns the camera has just come to.
const WAKE_IF_LEVEL: Label = Label::named("kit_wake_object_if_level");
/// Puts the record at DE to sleep, if it is awake. Changes AF, BC and DE.
const SLEEP: Label = Label::named("kit_sleep_object");

/// The routine that puts an axis's cursor at the camera, in the edges at HL. It changes AF, BC, DE and HL.
pub fn aim_cursor(axis: Axis) -> Label {
    Label::named(axis.of(("kit_aim_across", "kit_aim_down")))
}

/// The routine that wakes or puts to sleep every record whose edge the camera has passed. It changes AF, BC, DE and HL.
fn sweep(axis: Axis) -> Label {
    Label::named(axis.of(("kit_sweep_across", "kit_sweep_down")))
}

/// Two instructions, whose operands are the last edge behind the camera and the distance to the next.
fn gap(axis: Axis) -> Label {
    Label::named(axis.of(("kit_gap_across", "kit_gap_down")))
}

/// [`FOLLOW_CAMERA`].
pub fn follow_camera(stage: Stage, has_objects: bool) -> Code {
    let mut code = code! { label FOLLOW_CAMERA; };
    Axis::BOTH.into_iter().for_each(|axis| code.append(note_view(stage, axis)));
    for axis in Axis::BOTH {
        locals!(is_between);
        let check = code! {
            ld A, [CAMERA_CELL + axis as u8];
            label gap(axis); sub 0; cp 0; jr C, is_between;
            call PAGE_GAME; call sweep(axis); call PAGE_MAP;
            label is_between;
        };
        code.append(when(has_objects, check));
    }
    code! { append code; ret; }
}

/// What lies in the game's bank.
pub fn routines(has_actors: bool) -> [Code; 5] {
    [
        every_record(),
        sweeping(Axis::X, has_actors),
        sweeping(Axis::Y, has_actors),
        wake(has_actors),
        sleep(has_actors),
    ]
}

fn every_record() -> Code {
    let each = |name: Label, routine: Label| {
        code! {
            label name;
            ld A, [DE]; cp NO_MORE_RECORDS; ret Z;
            push DE; call routine; pop HL;
            ld DE, RECORD_BYTES; add HL, DE; ex DE, HL;
            jr name;
        }
    };
    code! { append each(SLEEP_ALL, SLEEP); append each(WAKE_ALL, WAKE); }
}

/// [`aim_cursor`] and [`sweep`]. The cursor is at the first edge past the camera.
fn sweeping(axis: Axis, has_actors: bool) -> Code {
    locals!(skip, cursor, forward, backward, is_settled);
    let cell = CAMERA_CELL + axis as u8;
    let (next, previous) = (repeated(instr!(inc HL), EDGE_BYTES), repeated(instr!(dec HL), EDGE_BYTES));
    // A camera that jumps right past an object then wakes it only to put it to sleep, which an actor would notice.
    let waking = if axis == Axis::X && !has_actors { WAKE_IF_LEVEL } else { WAKE };
    // With an edge's address in DE: sleeps or wakes, as its highest bit and the camera's way say. Keeps HL.
    let pass = |is_forward: bool, then: Code| {
        locals!(leaves);
        code! {
            bit 7, D; jr if is_forward { Condition::Z } else { Condition::NZ }, leaves;
            append when(!is_forward, code! { set 7, D; });
            push HL; call waking; pop HL;
            append &then;
            jr is_settled;
            label leaves;
            append when(is_forward, code! { set 7, D; });
            call SLEEP;
            append then;
        }
    };
    code! {
        label aim_cursor(axis);
        ld A, [cell];
        label skip;
        append &next; cp [HL]; jr NC, skip;
        jr is_settled;

        label sweep(axis);
        label cursor; ld HL, 0;
        ld A, [cell]; cp [HL]; jr C, backward;
        label forward;
        inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        append pass(true, code! { ld A, [cell]; cp [HL]; jp NC, forward; });

        label is_settled;
        ld [cursor + 1], HL;
        ld A, [HL]; append &previous; sub [HL]; ld [gap(axis) + 3], A;
        ld A, [HL]; ld [gap(axis) + 1], A;
        ret;

        label backward;                               // The camera has passed the edge before the cursor.
        dec HL; ld D, [HL]; dec HL; ld E, [HL]; dec HL;
        append pass(false, code! { append &previous; ld A, [cell]; cp [HL]; append &next; jp C, backward; });
        jr is_settled;
    }
}

/// [`WAKE`]. It takes and fills a slot without the routines for that, since several objects can wake at once.
fn wake(has_actors: bool) -> Code {
    let return_unless_in_view = |axis: Axis| {
        code! {
            ld A, [CAMERA_CELL + axis as u8]; sub [HL];
            inc HL; cp [HL]; ret NC;
        }
    };
    code! {
        label WAKE;
        ld H, D; ld L, E; inc HL;
        append return_unless_in_view(Axis::X);
        label WAKE_IF_LEVEL;
        ld HL, ROW_BYTE; add HL, DE;
        append return_unless_in_view(Axis::Y);
        inc HL;
        append when(has_actors, code! { ld A, [HL]; or A; jp Z, HOME_IN_VIEW; });
        ld A, [DE]; or A; ret NZ;                     // It is awake already, or dead.
        ld A, [FREE_SLOTS]; or A; ret Z;
        ld [DE], A;
        ld E, A; ld D, POSITION.page(); ld A, [DE]; ld [FREE_SLOTS], A;
        ld A, E; sub POSITION.byte; ld E, A; inc D;
        append repeated(instr!(ldi), SLOT_BYTES.into());
        ld E, A; dec D; ex DE, HL;
        ld [HL], running(); inc L; add A, POSITION.byte; ld [HL], A;
        inc L; inc L; ex DE, HL;
        ldi; ldi;                                     // Its y and x,
        inc E; ldi; ldi;                              // and its routine.
        ret;
    }
}

/// [`SLEEP`], which for the same reason frees the slot itself.
fn sleep(has_actors: bool) -> Code {
    locals!(is_no_actor);
    let unless_actor = code! {
        push HL;
        ld HL, HEALTH_BYTE; add HL, DE; inc [HL]; dec [HL]; jr NZ, is_no_actor;
        call HOME_OUT_OF_VIEW;
        pop HL; ret;
        label is_no_actor;
        pop HL;
    };
    code! {
        label SLEEP;
        ld A, [DE]; or A; ret Z;
        cp DEAD; ret Z;
        append when(has_actors, unless_actor);
        ld C, A; ld B, POSITION.page();
        ld A, [FREE_SLOTS]; ld [BC], A;
        ld A, C; ld [FREE_SLOTS], A;
        sub POSITION.byte; ld C, A; inc B;
        ld A, [BC]; cp 1; sbc A, A; ld [DE], A;       // Dead if it has no health, and otherwise asleep.
        dec B;
        ld A, opcode(instr!(jr 0)); ld [BC], A;
        inc C; ld A, SLOT_BYTES - 2; ld [BC], A;
        ret;
    }
}
