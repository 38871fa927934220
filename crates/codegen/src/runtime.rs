//! The routines that compiled code calls for what the Z80 has no instruction for.

use beamsmith_z80::prelude::*;

use crate::ir::{Routine, Signature};
use crate::select::Registers;

impl Routine {
    pub fn name(self) -> &'static str {
        match self {
            Self::Multiply => "multiply",
            Self::DivideBytes => "divide_bytes",
            Self::DivideWords => "divide_words",
            Self::CopySome | Self::Copy => "copy",
            Self::Move => "move",
            Self::Fill => "fill",
            Self::Compare => "compare",
        }
    }

    pub fn signature(self) -> Signature {
        use Reg8::{A, B, C, D, E, H, L};
        let (inputs, results) = match self {
            Self::Multiply => (vec![E, D, A, C], vec![L, H]),
            Self::DivideBytes => (vec![L, H], vec![L, A]),
            Self::DivideWords => (vec![L, H, E, D], vec![C, B, L, H]),
            Self::CopySome | Self::Copy | Self::Move => (vec![L, H, E, D, C, B], vec![]),
            Self::Fill => (vec![L, H, A, C, B], vec![]),
            Self::Compare => (vec![L, H, E, D, C, B], vec![L, H]),
        };
        Signature { inputs, results, carry: false }
    }

    pub fn clobbers(self) -> Registers {
        match self {
            Self::Multiply => Registers::EIGHT_BIT.without(Registers::of([Reg8::B])),
            Self::DivideBytes => Registers::of([Reg8::A, Reg8::L]),
            Self::CopySome => Registers::EIGHT_BIT.without(Registers::of([Reg8::A])),
            _ => Registers::EIGHT_BIT,
        }
    }

    pub fn code(self, label: Label) -> Code {
        let mut code = Code::new();
        code.label(label);
        match self {
            Self::Multiply => multiply(&mut code),
            Self::DivideBytes => divide_bytes(&mut code),
            Self::DivideWords => divide_words(&mut code),
            Self::CopySome | Self::Copy => z80! { code; ld A, B; or C; ret Z; ldir; ret; },
            Self::Move => move_block(&mut code),
            Self::Fill => fill(&mut code),
            Self::Compare => compare(&mut code),
        }
        code
    }
}

/// HL = DE * CA, stopping at the multiplier's highest one.
fn multiply(code: &mut Code) {
    let (next, skip, start) = (Label::local("next"), Label::local("skip"), Label::local("start"));
    z80! { code;
        ld HL, 0; jr start;
        label next; add HL, DE;
        label skip; sla E; rl D;
        label start; srl C; rra; jr C, next;
        or A; jr NZ, skip;
        or C; ld A, 0; jr NZ, skip;
        ret;
    }
}

/// L = L / H, with the remainder in A.
fn divide_bytes(code: &mut Code) {
    z80! { code; xor A; }
    for _ in 0..8 {
        // The remainder has had at most seven bits shifted in, so doubling it cannot carry.
        let too_small = Label::local("too_small");
        z80! { code; sla L; rla; cp H; jr C, too_small; sub H; inc L; label too_small; }
    }
    z80! { code; ret; }
}

/// BC = HL / DE, with the remainder in HL.
fn divide_words(code: &mut Code) {
    let [wide, next, fits, counted] = ["wide", "next", "fits", "counted"].map(Label::local);
    let [narrow, reduce, kept] = ["narrow", "reduce", "kept"].map(Label::local);
    z80! { code;
        ld A, D; or A; jr NZ, wide;
        comment "A divisor of one byte. If the high byte is less, the first eight steps would only move it.";
        ld B, 16; ld A, H; cp E; ld A, D; jr NC, narrow;
        ld A, H; ld H, L; ld L, D; ld B, 8;
        label narrow; add HL, HL; rla; jr C, reduce; cp E; jr C, kept;
        label reduce; sub E; inc L;
        label kept; djnz narrow;
        ld B, H; ld C, L; ld L, A; ld H, D;
        ret;
        comment "A divisor above 255 leaves a quotient of one byte.";
        label wide; ld A, L; ld L, H; ld H, 0; ld B, 8;
        label next; add A, A; adc HL, HL; sbc HL, DE; jr NC, fits;
        add HL, DE; jr counted;
        label fits; inc A;
        label counted; djnz next;
        ld C, A;
        ret;
    }
}

/// Copies BC bytes from HL to DE, which may overlap.
fn move_block(code: &mut Code) {
    let backwards = Label::local("backwards");
    z80! { code;
        ld A, B; or C; ret Z;
        ld A, L; sub E; ld A, H; sbc A, D; jr C, backwards;
        ldir; ret;
        label backwards;
        add HL, BC; dec HL; ex DE, HL; add HL, BC; dec HL; ex DE, HL;
        lddr; ret;
    }
}

/// Sets BC bytes from HL to A.
fn fill(code: &mut Code) {
    z80! { code;
        ld E, A; ld A, B; or C; ret Z;
        ld [HL], E; dec BC; ld A, B; or C; ret Z;
        ld D, H; ld E, L; inc DE; ldir;
        ret;
    }
}

/// HL = the first difference of BC bytes at DE less those at HL, or zero.
fn compare(code: &mut Code) {
    let (next, done) = (Label::local("next"), Label::local("done"));
    z80! { code;
        label next; ld A, B; or C; jr Z, done;
        ld A, [DE]; sub [HL]; inc HL; inc DE; dec BC; jr Z, next;
        label done; ld L, A; sbc A, A; ld H, A;
        ret;
    }
}
