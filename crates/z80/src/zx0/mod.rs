//! Einar Saukas's ZX0 packing, in its first format, and a routine that unpacks it.

mod parse;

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
    /// As the high part of an offset.
    const END: usize = 256;
    let (mut out, mut done, mut ahead) = (Writer::default(), 0, 0);
    let (mut last_offset, mut follows_literals) = (1, false);
    for parse::Token { offset, length } in parse::tokens(&[before, bytes].concat(), before.len()) {
        match offset {
            None => {
                (done > 0).then(|| out.bit(false));
                out.gamma(length);
                out.bytes.extend(&bytes[done..][..length]);
            }
            Some(offset) if offset == last_offset && follows_literals => {
                out.bit(false);
                out.gamma(length);
            }
            Some(offset) => {
                out.bit(true);
                out.gamma((offset - 1) / 128 + 1);
                out.bytes.push((127 - (offset - 1) as u8 % 128) << 1);
                out.fills_last_byte = true;
                out.gamma(length - 1);
            }
        }
        (last_offset, follows_literals) = (offset.unwrap_or(last_offset), offset.is_none());
        done += length;
        ahead = ahead.max(done.saturating_sub(out.bytes.len()));
    }
    out.bit(true);
    out.gamma(END);
    Stream { lead: (ahead + out.bytes.len()).saturating_sub(bytes.len()), bytes: out.bytes }
}

/// A stream of bytes, among which each byte of bits stands where its first bit is needed.
#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    /// The place of the byte that is being filled, and its next bit.
    open: (usize, u8),
    /// Whether the next bit is the lowest of the last byte instead.
    fills_last_byte: bool,
}

impl Writer {
    fn bit(&mut self, is_set: bool) {
        if std::mem::take(&mut self.fills_last_byte) {
            *self.bytes.last_mut().expect("an offset was just written") |= u8::from(is_set);
            return;
        }
        if self.open.1 == 0 {
            self.open = (self.bytes.len(), 0x80);
            self.bytes.push(0);
        }
        self.bytes[self.open.0] |= if is_set { self.open.1 } else { 0 };
        self.open.1 >>= 1;
    }

    /// Each bit after the highest, with a bit before it that says that it comes.
    fn gamma(&mut self, number: usize) {
        for bit in (0..number.ilog2()).rev() {
            self.bit(false);
            self.bit(number >> bit & 1 == 1);
        }
        self.bit(true);
    }
}

/// Unpacks from HL to DE, and leaves each just past its data.
///
/// A holds the stream's next bits above a marker. Bits come in pairs of which the first says whether a
/// number has ended, so only that one can find A empty.
pub fn unpacker() -> Code {
    let [literals, repeat, copy, new_offset, offset, number, more, next_bit] =
        ["literals", "repeat", "copy", "new_offset", "offset", "number", "more", "next_bit"]
            .map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld BC, -1; ld [offset + 1], BC;        // The first offset is 1.
        inc BC;                                // As after every copy, BC is 0.
        ld A, 0x80;                            // No bits yet.
        label literals;
        call number; ldir;
        add A, A; jr C, new_offset;
        label repeat;
        call number;
        label copy;
        push HL; label offset; ld HL, 0; add HL, DE; ldir; pop HL;
        add A, A; jr NC, literals;
        label new_offset;
        call number; dec B; ret Z;             // 256 ends the stream.
        push AF; xor A; sub C; ld B, A; pop AF;
        ld C, [HL]; inc HL;
        scf; rr B; rr C; ld [offset + 1], BC;  // The byte's low bit starts the length.
        ld BC, 1; call NC, more; inc BC;
        jr copy;

        comment "Reads an interlaced Elias gamma number into BC, which was 0.";
        label number; inc C; jr next_bit;
        label more; add A, A; rl C; rl B;
        label next_bit; add A, A; jr NC, more;
        ret NZ;                                // Or else the set bit was the marker.
        ld A, [HL]; inc HL; rla;
        jr NC, more; ret;
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_are_nearly_as_short_as_the_best() {
        let text = [include_bytes!("mod.rs").as_slice(), include_bytes!("parse.rs"), &[0; 700]].concat();
        let (mut ours, mut best) = (0, 0);
        for piece in text.chunks(2_048) {
            ours += pack(&[], piece).bytes.len();
            best += zx0::Compressor::new().classic_mode(true).compress(piece).output.len();
        }
        assert!((best..best + best / 100).contains(&ours), "{ours} against {best}");
    }
}
