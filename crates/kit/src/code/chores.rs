//! Slow work that can wait, done one piece to a picture: opening doors, the status bar, and signs.
//!
//! A job is cells to change. Each is a mark, its column and row, and its new tile's number. A sign is
//! letters to type. Each is its line, its column and its code, and it is untyped in reverse.

use beamsmith_game_api::entry::{CHANGE_TILE, HIDE_LINE, PRINT};
use beamsmith_z80::prelude::*;

use super::printing::{BUFFER, print_field};
use super::variables::{CHORES, JOB, SIGN_CURSOR, SIGN_SHOWN, SIGN_TOUCHED};
use super::{Context, Library, when};
use crate::level::objects::Role;
use crate::level::terrain::Job;
use crate::text::{Field, Line};

/// Does the most pressing chore. There must be one.
pub const DO_CHORE: Label = Label::named("kit_do_chore");
/// The bits below these are the fields of the status bar.
pub const JOB_BIT: u8 = 6;
pub const SIGN_BIT: u8 = 7;
pub const JOB_CELL_BYTES: u8 = 5;
/// The marks of a job's first cell, of its others, and of the end of a list of jobs.
pub const FIRST_CELL: u8 = 1;
const LATER_CELL: u8 = 0;
pub const NO_MORE_JOBS: u8 = 0xFF;
/// Added to the line of the letter that opens it.
const OPENS_LINE: u8 = 0x80;
const END_OF_SIGN: u8 = 0;
/// The status bar has the line above.
pub const FIRST_SIGN_LINE: u8 = 1;

fn status_fields<'a>(context: &'a Context) -> impl Iterator<Item = (Field, u8)> + 'a {
    context.screens.status.iter().flat_map(|(_, line)| line.fields.iter().copied())
}

/// The bits of the fields that the status bar shows.
pub(super) fn status_bits(context: &Context) -> u8 {
    status_fields(context).fold(0, |bits, (field, _)| bits | 1 << field as u8)
}

/// Notes that a field has changed. Changes HL.
pub(super) fn mark(context: &Context, field: Field) -> Code {
    when(status_bits(context) & 1 << field as u8 != 0, code! { ld HL, CHORES; set field as u8, [HL]; })
}

/// The lines that the longest sign takes.
pub(super) fn sign_lines(context: &Context) -> u8 {
    let objects = context.kit.levels.iter().flat_map(|level| &level.objects.list);
    objects
        .map(|object| if let Role::Sign(lines) = &object.role { lines.len() as u8 } else { 0 })
        .max()
        .unwrap_or(0)
}

/// A job's cells. Another job, or [`NO_MORE_JOBS`], must follow.
pub fn job_data(job: &Job) -> Code {
    let mut code = Code::new();
    for (place, &((column, row), number)) in job.iter().enumerate() {
        z80! { code; db if place == 0 { FIRST_CELL } else { LATER_CELL }, column, row; dw number; }
    }
    code
}

pub fn sign_data(lines: &[Line]) -> Code {
    let mut bytes = Vec::new();
    for (number, line) in (FIRST_SIGN_LINE..).zip(lines) {
        for (place, (column, &code)) in (0..).zip(&line.codes).filter(|&(_, &code)| code != b' ').enumerate()
        {
            bytes.extend([number + if place == 0 { OPENS_LINE } else { 0 }, column, code]);
        }
    }
    code! { bytes bytes; db END_OF_SIGN; }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    locals!(change_cell, tend_sign);
    let is_switch = |role: &Role| matches!(role, Role::Switch(_));
    let has_jobs = context.kit.levels.iter().any(|level| {
        !level.doors.is_empty() || level.objects.list.iter().any(|object| is_switch(&object.role))
    });
    let mut code = code! {
        label DO_CHORE; ld HL, CHORES; append when(has_jobs, code! { bit JOB_BIT, [HL]; jp NZ, change_cell; });
    };
    for field in Field::ALL.into_iter().filter(|&field| status_bits(context) & 1 << field as u8 != 0) {
        locals!(is_current);
        z80! { code; bit field as u8, [HL]; branch Z, is_current; res field as u8, [HL]; }
        for (_, column) in status_fields(context).filter(|&(shown, _)| shown == field) {
            z80! { code; ld DE, column; call print_field(field); }
        }
        z80! { code; ret; label is_current; }
    }
    z80! { code; append if sign_lines(context) > 0 { code! { jp tend_sign; } } else { code! { ret; } }; }
    library.cold(code);
    library.cold(code! { label change_cell; append changing_a_cell(); });
    library.cold(code! { label tend_sign; append tending_the_sign(context); });
}

fn changing_a_cell() -> Code {
    locals!(has_more);
    code! {
        ld HL, [JOB]; inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        ld [JOB], HL; ld A, [HL]; cp LATER_CELL; jr Z, has_more; ld HL, CHORES; res JOB_BIT, [HL];
        label has_more; ld H, B; ld L, C; jp CHANGE_TILE;
    }
}

/// Types a letter of the sign that the hero is at, once the last sign has been untyped.
fn tending_the_sign(context: &Context) -> Code {
    locals!(type_next, untype, is_blank, put);
    let is_at_start = code! { ld HL, [SIGN_CURSOR]; ld BC, [SIGN_SHOWN]; or A; sbc HL, BC; };
    code! {
        ld DE, [SIGN_TOUCHED]; ld HL, 0; ld [SIGN_TOUCHED], HL;
        append &is_at_start; jr Z, is_blank;
        ld H, B; ld L, C; or A; sbc HL, DE; jr Z, type_next;
        append when(context.game.display.frames_per_picture > 1, code! { call untype; append is_at_start; ret Z; });
        label untype; ld HL, [SIGN_CURSOR]; dec HL; dec HL; ld E, [HL]; dec HL; ld [SIGN_CURSOR], HL;
        ld A, [HL]; push AF; ld C, b' '; call put; pop AF; sub OPENS_LINE; jp NC, HIDE_LINE; ret;

        label is_blank; ld [SIGN_SHOWN], DE; ld [SIGN_CURSOR], DE;
        ld A, D; or E; jr NZ, type_next; ld HL, CHORES; res SIGN_BIT, [HL]; ret;
        label type_next; ld HL, [SIGN_CURSOR]; ld A, [HL]; cp END_OF_SIGN; ret Z;
        inc HL; ld E, [HL]; inc HL; ld C, [HL]; inc HL; ld [SIGN_CURSOR], HL;
        label put; and !OPENS_LINE; ld D, A; ld HL, BUFFER + 1; ld [HL], 0; dec HL; ld [HL], C; jp PRINT;
    }
}
