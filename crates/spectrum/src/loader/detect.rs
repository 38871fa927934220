//! Telling the families apart by their timing, since ROMs are often replaced.
//!
//! A loop is counted for a frame in four ways: on its own, which gives the frame's length; reading bank 1, which
//! is slow on a 128K; reading bank 4, which is slow on a +2A; and with instructions of odd length, which a yellow
//! Scorpion rounds up. Counts that suit no machine are taken again, because an emulator may hold the interrupt as
//! a snapshot starts.

use beamsmith_timing::spectrum::Model;
use beamsmith_z80::prelude::*;

use crate::memory::{BASIC_ROM, Family, INTERRUPT_HANDLER, INTERRUPT_TABLE, PAGING_PORT, WINDOW};

/// A byte: why the machine's timing is no family's, as [`UNKNOWN`] or [`TOO_FAST`], or 0 if it is one's.
pub const DOUBT: Label = Label::named("doubt");
pub const UNKNOWN: u8 = 1;
pub const TOO_FAST: u8 = 2;

/// What slows the loop down, as bits.
const SLOW_BANK_1: u8 = 4;
const SLOW_BANK_4: u8 = 2;
const EVEN_FETCHES: u8 = 1;

/// One turn of either loop where nothing waits.
const TURN: u32 = 32;
/// What a frame spends outside the loop, in turns.
const OVERHEAD: u32 = 8;
/// How many turns a count may be out, either way. That is under a line.
const TOLERANCE: u32 = 3;
/// Contention and rounding each cost the loop over a hundred turns a frame.
const LEAST_DIFFERENCE: u16 = 32;
const TRIES: u8 = 4;
/// Where BASIC keeps I.
const ROM_VECTOR_PAGE: u8 = 0x3F;

/// For each machine: what slows it, the least count of its frame, and its family.
///
/// An unknown machine is taken for the last that the same things slow, or else for a Pentagon.
fn signatures() -> Vec<[u8; 4]> {
    let signature = |slowed_by: u8, frame_of: Model, family: Family| {
        let [low, high] = ((frame_of.timing().frame.0 / TURN - OVERHEAD - TOLERANCE) as u16).to_le_bytes();
        [slowed_by, family as u8, low, high]
    };
    vec![
        signature(SLOW_BANK_1, Model::Early128, Family::Sinclair),
        signature(SLOW_BANK_4, Model::Plus2a, Family::Amstrad),
        signature(EVEN_FETCHES, Model::Scorpion, Family::Scorpion),
        signature(0, Model::Scorpion, Family::GreenScorpion), // As MAME 0.251 has it.
        signature(0, Model::GreenScorpion, Family::GreenScorpion),
        signature(0, Model::Pentagon, Family::Pentagon),
    ]
}

/// A routine that returns a [`Family`] in A and sets [`DOUBT`].
///
/// It must run in bank 2, changes all but IY, and leaves interrupts off in mode 1.
pub fn routine() -> Code {
    let [handler, again, done, measure, recognise, tries] =
        ["handler", "measure_again", "detected", "measure", "recognise", "tries"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld HL, INTERRUPT_TABLE; ld DE, INTERRUPT_TABLE + 1; ld BC, 256;
        ld [HL], INTERRUPT_HANDLER.0 >> 8; ldir;
        ld HL, [handler]; ld [INTERRUPT_HANDLER], HL;
        ld A, INTERRUPT_TABLE.0 >> 8; ld I, A; im 2;

        label again; call measure; call recognise;
        ld [DOUBT], A; or A; jr Z, done;
        push BC; ld B, 16; ld HL, 0; ld D, H; ld E, L; ldir; pop BC; // Waits a frame, copying the ROM onto itself.
        ld HL, tries; dec [HL]; jr NZ, again;

        label done; im 1; ld A, ROM_VECTOR_PAGE; ld I, A;
        ld A, C; ret;

        label handler; jp [IX];
        label tries; db TRIES;
        label DOUBT; db 0;
        label measure; append measuring();
        label recognise; append recognising();
    }
    code
}

/// Returns the plain count in DE, and what slows the loop in A.
fn measuring() -> Code {
    let [compare, count, started, counted, reading, odd, settle] =
        ["compare", "count", "started", "counted", "reading_loop", "odd_loop", "settle"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld A, BASIC_ROM; ld HL, reading; call count;  // Bank 0 is fast everywhere.
        ld HL, -i32::from(LEAST_DIFFERENCE); add HL, DE; push DE;
        push HL; exx; pop DE; ld C, 0; exx;           // DE' is the least count that is as fast.
        ld A, BASIC_ROM | 1; ld HL, reading; call compare;
        ld A, BASIC_ROM | 4; ld HL, reading; call compare;
        ld A, BASIC_ROM; ld HL, odd; call compare;
        exx; ld A, C; pop DE; ret;

        comment "Counts, and shifts into C' whether that gave less than DE'.";
        label compare; call count;
        push DE; exx; pop HL; or A; sbc HL, DE; rl C; exx; ret;

        comment "Pages A in, and counts in DE the turns that the loop at HL makes in a frame.";
        label count; ld BC, PAGING_PORT; out [C], A;
        ld IX, started; ei; halt;
        label started; pop DE; ld IX, counted; ld DE, 0;
        ld B, 10; label settle; djnz settle;          // Some clones' interrupts last long.
        ei; jp [HL];
        label counted; pop HL; ret;

        label reading; inc DE; ld HL, [WINDOW]; jp reading;
        label odd; inc DE; ld A, 0; ld A, I; jp odd;
    }
    code
}

/// From what [`measuring`] returns, gives the likeliest family in C, and [`DOUBT`]'s value in A.
fn recognising() -> Code {
    let [next, differs, table] = ["next_signature", "differs", "signatures"].map(Label::local);
    let too_many = Model::Pentagon.timing().frame.0 / TURN * 5 / 4;
    let (mut code, signatures) = (Code::new(), signatures());
    z80! { code;
        ld IX, table; ld B, signatures.len(); ld C, Family::Pentagon as u8;
        label next; cp [IX + 0]; jr NZ, differs;
        ld C, [IX + 1];
        ld L, [IX + 2]; ld H, [IX + 3]; scf; sbc HL, DE; // -1 for the least count, and less for more.
        push DE; ld DE, 2 * TOLERANCE + 1; add HL, DE; pop DE;
        jr NC, differs; xor A; ret;
        label differs; inc IX; inc IX; inc IX; inc IX; djnz next;
        ld A, D; cp too_many.div_ceil(256);
        ld A, UNKNOWN; ret C;
        ld A, TOO_FAST; ret;
        label table; bytes signatures.concat();
    }
    code
}
