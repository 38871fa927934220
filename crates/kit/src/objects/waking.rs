//! Waking the objects that the camera nears, and putting to sleep those that it leaves.
//!
//! For each axis a cursor moves along the level's [edges](super::records) with the camera, so the cost follows
//! what is passed and not the size of the level. Records and edges lie in the game's bank.

use beamsmith_game_api::entry::{PAGE_GAME, PAGE_MAP};
use beamsmith_z80::prelude::*;

use super::actors::lives::{HOME_IN_VIEW, HOME_OUT_OF_VIEW};
use super::entry::FOLLOW_CAMERA;
use super::records::{EDGE_BYTES, HEALTH_BYTE, NO_MORE_RECORDS, RECORD_BYTES};
use super::slots::*;
use super::view::{CAMERA_CELL, note_view};
use crate::asm::{repeated, when};
use crate::stage::{Axis, Stage};

/// Puts every record from the one at DE to sleep. Changes AF, BC, DE and HL.
pub const SLEEP_ALL: Label = Label::named("kit_sleep_all");
/// Wakes every record from the one at DE that is in view. Changes AF, BC, DE and HL.
pub const REVIEW_ALL: Label = Label::named("kit_review_all");
/// Wakes the record at DE or puts it to sleep, as the camera demands. Changes AF, BC, DE and HL.
const REVIEW: Label = Label::named("kit_review_object");
/// Puts the record at DE to sleep, if it is awake. Changes AF and HL.
const SLEEP: Label = Label::named("kit_sleep_object");

/// The routine that puts an axis's cursor at the camera, in the edges at HL. It changes AF, BC, DE and HL.
pub fn aim_cursor(axis: Axis) -> Label {
    Label::named(axis.of(("kit_aim_across", "kit_aim_down")))
}

/// The routine that reviews every record whose edge the camera has passed. It changes AF, BC, DE and HL.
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
pub fn routines(has_actors: bool) -> [Code; 4] {
    [every_record(), sweeping(Axis::X), sweeping(Axis::Y), review(has_actors)]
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
    code! { append each(SLEEP_ALL, SLEEP); append each(REVIEW_ALL, REVIEW); }
}

/// [`aim_cursor`] and [`sweep`]. The cursor is at the first edge past the camera.
fn sweeping(axis: Axis) -> Code {
    locals!(skip, cursor, forward, backward, is_settled);
    let cell = CAMERA_CELL + axis as u8;
    let (next, previous) = (repeated(instr!(inc HL), EDGE_BYTES), repeated(instr!(dec HL), EDGE_BYTES));
    code! {
        label aim_cursor(axis);
        ld A, [cell];
        label skip;
        append &next; cp [HL]; jr NC, skip;
        jr backward;

        label sweep(axis);
        label cursor; ld HL, 0;
        label forward;
        ld A, [cell]; cp [HL]; jr C, backward;
        inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        push HL; call REVIEW; pop HL;
        jp forward;

        label backward;
        append previous;
        ld A, [cell]; cp [HL]; jr NC, is_settled;
        push HL;
        inc HL; ld E, [HL]; inc HL; ld D, [HL];
        call REVIEW;
        pop HL;
        jp backward;

        label is_settled;                             // HL is at the last edge behind the camera.
        ld A, [HL]; ld [gap(axis) + 1], A; ld C, A;
        append next; ld [cursor + 1], HL;
        ld A, [HL]; sub C; ld [gap(axis) + 3], A;
        ret;
    }
}

fn review(has_actors: bool) -> Code {
    let is_in_view = |axis: Axis| {
        code! {
            inc HL; ld A, [CAMERA_CELL + axis as u8]; sub [HL];
            inc HL; cp [HL]; jr NC, SLEEP;
        }
    };
    code! {
        label REVIEW;
        ld H, D; ld L, E;
        append is_in_view(Axis::X);
        append is_in_view(Axis::Y);
        inc HL;
        append when(has_actors, code! { ld A, [HL]; or A; jp Z, HOME_IN_VIEW; });
        ld A, [DE]; or A; ret NZ;                     // It is awake already, or dead.
        push HL; call TAKE_SLOT; ld A, L; pop HL; ret Z;
        ld [DE], A;
        sub POSITION.byte; ld E, A; ld D, HEALTH.page();
        append repeated(instr!(ldi), SLOT_BYTES.into());
        ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        ld E, [HL]; inc HL; ld D, [HL];
        add A, POSITION.byte; ld L, A;
        jp OCCUPY;

        label SLEEP;
        ld A, [DE]; or A; ret Z;
        cp DEAD; ret Z;
        append when(has_actors, code! { ld HL, HEALTH_BYTE; add HL, DE; inc [HL]; dec [HL]; jp Z, HOME_OUT_OF_VIEW; });
        ld L, A; append point_at(HEALTH);
        ld A, [HL]; cp 1; sbc A, A;                   // Dead if it has no health, and otherwise asleep.
        ld [DE], A;
        jp FREE_SLOT;
    }
}
