//! Telling the families apart by their timing, since ROMs are often replaced.
//!
//! A loop that reads 0xC000 is counted for a frame with bank 1 paged in, and again with bank 4. Bank 1 is
//! the slow one on a 128K, bank 4 on a +2A, and neither on a Pentagon.

use beamsmith_z80::prelude::*;

use crate::memory::{BASIC_ROM, Family, INTERRUPT_HANDLER, INTERRUPT_TABLE, PAGING_PORT, WINDOW};

/// Contention costs the loop about a hundred turns a frame.
const LEAST_DIFFERENCE: i32 = 32;
/// Where BASIC keeps I.
const ROM_VECTOR_PAGE: u8 = 0x3F;

/// A routine that returns a [`Family`] in A. It must run in bank 2, and leaves interrupts off in mode 1.
pub fn routine() -> Code {
    let [handler, count, started, again, counted] =
        ["handler", "count", "started", "again", "counted"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld HL, INTERRUPT_TABLE; ld DE, INTERRUPT_TABLE + 1; ld BC, 256; ld [HL], INTERRUPT_HANDLER.0 >> 8; ldir;
        ld HL, [handler]; ld [INTERRUPT_HANDLER], HL;
        ld A, INTERRUPT_TABLE.0 >> 8; ld I, A; im 2;
        ld A, BASIC_ROM | 1; call count; push DE;
        ld A, BASIC_ROM | 4; call count; pop HL;
        im 1; ld A, ROM_VECTOR_PAGE; ld I, A;
        or A; sbc HL, DE; ld DE, LEAST_DIFFERENCE; add HL, DE;
        ld A, Family::Sinclair as u8; bit 7, H; ret NZ;
        ld DE, -2 * LEAST_DIFFERENCE; add HL, DE;
        ld A, Family::Amstrad as u8; ret C;
        ld A, Family::Pentagon as u8; ret;

        label count; ld BC, PAGING_PORT; out [C], A; ld IX, started; ei; halt;
        label started; pop HL; ld IX, counted; ld DE, 0; ei;
        label again; inc DE; ld HL, [WINDOW]; jr again;
        label counted; pop HL; ret;
        label handler; jp [IX];
    }
    code
}
