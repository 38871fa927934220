//! Einar Saukas's ZX0 packing, in its first format, and a routine that unpacks it.

use crate::prelude::*;

/// Bytes in ZX0's form.
#[derive(Clone, Debug)]
pub struct Stream {
    /// What [`unpacker`] reads.
    pub bytes: Vec<u8>,
    /// To be unpacked over itself, it must end at least this far after its output does.
    pub lead: usize,
}

/// Packs `bytes`, which will be unpacked just after those of `before` and may copy from them.
pub fn pack(before: &[u8], bytes: &[u8]) -> Stream {
    let mut compressor = zx0::Compressor::new();
    compressor.quick_mode(true).classic_mode(true).skip(before.len());
    let packed = compressor.compress(&[before, bytes].concat());
    Stream { bytes: packed.output, lead: packed.delta }
}

/// Unpacks from HL to DE, and leaves each just past its data.
///
/// A holds the stream's next bits above a marker. Bits come in pairs of which the first says whether a
/// number has ended, so only that one can find A empty.
pub fn unpacker() -> Code {
    let [literals, repeat, copy, new_offset, offset, number, more, next_bit, has_bit] =
        ["literals", "repeat", "copy", "new_offset", "offset", "number", "more", "next_bit", "has_bit"]
            .map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld BC, -1; ld [offset + 1], BC; ld A, 0x80;
        label literals; call number; ldir; add A, A; jr C, new_offset;
        label repeat; call number;
        label copy; push HL; label offset; ld HL, 0; add HL, DE; ldir; pop HL; add A, A; jr NC, literals;
        label new_offset; call number; dec B; ret Z; note "256 ends the stream";
        push AF; xor A; sub C; ld B, A; pop AF;
        ld C, [HL]; inc HL; scf; rr B; rr C; ld [offset + 1], BC; note "the byte's low bit starts the length";
        ld BC, 1; call NC, more; inc BC; jr copy;

        comment "Reads an interlaced Elias gamma number into BC.";
        label number; ld BC, 1; jr next_bit;
        label more; add A, A; rl C; rl B;
        label next_bit; add A, A; jr NZ, has_bit; ld A, [HL]; inc HL; rla;
        label has_bit; jr NC, more; ret;
    }
    code
}
