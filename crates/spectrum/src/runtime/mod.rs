//! The routines that game code calls. They run in the game's time, and a game carries only those it uses.

pub mod cards;
pub mod deriving;
pub mod directory;
pub mod effects;
pub mod hidden;
pub mod levels;
pub mod picture;
pub mod records;
pub mod roster;
pub mod scene;
pub mod specks;
pub mod sprites;
pub mod text;
pub mod tiles;

use beamsmith_game_api::Module;
use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::always;
use beamsmith_z80::prelude::*;

use crate::design::Design;
use crate::labels::{STACK, START, level};
use crate::memory::*;
use crate::renderer::interrupt;

/// The size of the game's stack.
pub const STACK_BYTES: usize = 256;
/// Four pixels of ink, then four of paper.
const BITMAP_PATTERN: u8 = 0xF0;

/// Where the loader leaves off: sets the machine up, enters level 0 and starts the game.
pub fn start(design: &Design) -> Module {
    let (mut code, border) = (Code::new(), design.border.number());
    z80! { code;
        label START;
        ld SP, STACK; ld A, border; out [0xFE], A;
        ld A, INTERRUPT_TABLE.0 >> 8; ld I, A; im 2; ei;
        halt; note "the first frame wipes the screens";
        ld A, SHADOW_BANK; call PAGE_BANK;
        append fill_bitmaps();
    }
    code.extend(design.hides_pieces().then_some(instr!(call hidden::HIDE_PIECES)));
    z80! { code;
        call PAGE_GAME; xor A; call levels::UNPACK_LEVEL; jp GAME_MAIN;
        ds STACK_BYTES; label STACK;
    }
    always("start and stack", code)
}

/// Gives both screens the bitmap that makes an attribute two pixels. Bank 7 must be paged in.
fn fill_bitmaps() -> Code {
    let mut code = Code::new();
    for screen in [LOW_SCREEN, WINDOW] {
        z80! { code; ld HL, screen; ld DE, screen + 1; ld BC, BITMAP_BYTES - 1; ld [HL], BITMAP_PATTERN; ldir; }
    }
    code
}

/// The variable is written before the port, so an interrupt between the two pages the same bank in.
pub fn paging() -> Module {
    let mut code = Code::new();
    z80! { code;
        label PAGE_GAME; ld A, GAME_BANK; jr PAGE_BANK;
        label PAGE_MAP; ld A, [level::PLANE_BANKS];
        label PAGE_BANK; and 7; ld [PAGED_BANK], A; append interrupt::page_bank_in_a(); ret;
    }
    always("paging", code)
}

/// An upper bound for code with no loop: every instruction once, each at its slower.
pub fn longest_time(code: &Code) -> TStates {
    code.instrs().map(Instr::tstates_taken).sum()
}
