//! Waking the objects that the camera nears, and putting to sleep those that it leaves.
//!
//! Each object's record says from which columns and rows of the camera it is awake. For each axis the level
//! lists, in order, the places where that changes for some object. A cursor moves along the list with the
//! camera, so the cost follows what is passed and not the size of the level.
//!
//! | Bytes of a record | Hold |
//! |---|---|
//! | 1 | its slot, [`ASLEEP`] or [`DEAD`] |
//! | 4 | the first column and how many, then the first row and how many |
//! | 8 | the second page of its slot |
//! | 4 | its y, its x and its routine |

use beamsmith_z80::prelude::*;

use super::level_data::header;
use super::slots::{self, FREE_SLOT, HEALTH, OCCUPY, POSITION, RESET_SLOTS, SLOT_BYTES, TAKE_SLOT};
use super::variables::CAMERA_CELL;
use super::{Context, Library, far, repeated};
use crate::stage::Axis;

/// Follows the camera's move.
pub const WAKE_NEARBY: Label = Label::named("kit_wake_nearby");
/// Sends every object back to its start, and wakes those near the camera.
pub const WAKE_AFRESH: Label = Label::named("kit_wake_afresh");
pub const ASLEEP: u8 = 0;
const DEAD: u8 = 0xFF;
const RECORD_BYTES: u8 = 17;
/// A column or row, and the address of a record.
pub const EDGE_BYTES: u32 = 3;
/// Wakes the record at DE or puts it to sleep, as the camera demands.
const REVIEW: Label = Label::named("kit_review_object");
const SLEEP: Label = Label::named("kit_sleep_object");

pub(super) fn offer(_: &Context, library: &mut Library) {
    let mut nearby = code! { label WAKE_NEARBY; };
    let mut afresh = code! {
        label WAKE_AFRESH; append every_record(SLEEP);
        ld A, [header::SLOT_BYTES.address()]; call RESET_SLOTS; append every_record(REVIEW);
    };
    let mut sweeps = Code::new();
    for axis in Axis::BOTH {
        locals!(last_edge, to_next_edge, is_between, sweep, cursor, skip);
        z80! { nearby;
            ld A, [CAMERA_CELL + axis as u8]; label last_edge; sub 0; label to_next_edge; cp 0; jr C, is_between;
            append far(sweep); label is_between;
        }
        z80! { afresh;
            ld HL, [header::edges(axis).address()]; ld DE, EDGE_BYTES; ld A, [CAMERA_CELL + axis as u8];
            label skip; add HL, DE; cp [HL]; jr NC, skip;
            ld [cursor + 1], HL; call sweep;
        }
        z80! { sweeps; label sweep; append sweeping(axis, cursor, [last_edge + 1, to_next_edge + 1]); }
    }
    library.hot(code! { append nearby; ret; });
    library.cold(code! { append afresh; ret; append sweeps; });
    library.cold(review());
}

fn every_record(routine: Label) -> Code {
    locals!(next_record, test);
    code! {
        ld DE, [header::RECORDS.address()]; ld BC, [header::RECORD_COUNT.address()]; jr test;
        label next_record; push BC; push DE; call routine; pop HL; ld DE, RECORD_BYTES; add HL, DE; ex DE, HL;
        pop BC; dec BC;
        label test; ld A, B; or C; jr NZ, next_record;
    }
}

/// Moves the cursor to the first edge past the camera, and notes how far the camera can go from there.
fn sweeping(axis: Axis, cursor: Label, [last_edge, to_next_edge]: [Value; 2]) -> Code {
    locals!(forward, backward, is_settled, pass);
    let (cell, next, previous) = (
        CAMERA_CELL + axis as u8,
        repeated(instr!(inc HL), EDGE_BYTES),
        repeated(instr!(dec HL), EDGE_BYTES),
    );
    code! {
        label cursor; ld HL, 0;
        label forward; ld A, [cell]; cp [HL]; jr C, backward; call pass; append &next; jr forward;
        label backward; append previous; ld A, [cell]; cp [HL]; jr NC, is_settled; call pass; jr backward;
        label is_settled; ld A, [HL]; ld [last_edge], A; ld C, A; append next; ld [cursor + 1], HL;
        ld A, [HL]; sub C; ld [to_next_edge], A; ret;
        label pass; push HL; inc HL; ld E, [HL]; inc HL; ld D, [HL]; call REVIEW; pop HL; ret;
    }
}

fn review() -> Code {
    let is_in_view = |axis: Axis| code! { inc HL; ld A, [CAMERA_CELL + axis as u8]; sub [HL]; inc HL; cp [HL]; jr NC, SLEEP; };
    code! {
        label REVIEW; ld H, D; ld L, E; append is_in_view(Axis::X); append is_in_view(Axis::Y);
        ld A, [DE]; or A; ret NZ;
        inc HL; push HL; call TAKE_SLOT; ld A, L; pop HL; ret Z; ld [DE], A;
        sub POSITION.1; ld E, A; ld D, slots::page(HEALTH); append repeated(instr!(ldi), SLOT_BYTES.into());
        ld C, [HL]; inc HL; ld B, [HL]; inc HL; ld E, [HL]; inc HL; ld D, [HL]; add A, POSITION.1; ld L, A; jp OCCUPY;

        label SLEEP; ld A, [DE]; or A; ret Z; cp DEAD; ret Z;
        ld L, A; append slots::point_at(HEALTH); ld A, [HL]; cp 1; sbc A, A; note "dead, if it has no health";
        ld [DE], A; jp FREE_SLOT;
    }
}
