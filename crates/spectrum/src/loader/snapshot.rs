//! The snapshot.
//!
//! Emulators choose a model for a snapshot as they please, so it too must find out which family it is on.
//! It is a machine on which all but the last block has been loaded, and that block holds what differs.

use beamsmith_tape::Snapshot;
use beamsmith_z80::prelude::*;

use super::{HOME, STACK, pieces};
use crate::buffer;
use crate::compile::Compiled;
use crate::error::SpectrumError;
use crate::memory::{BASIC_ROM, Family, INTERRUPT_TABLE, PAGING_PORT, RENDERER_BANK, SHADOW_BANK, WINDOW};
use crate::pack::Packer;

/// How much of two banks is exchanged at a time, through the buffer.
const SWAP_BYTES: u16 = 1024;

impl Compiled {
    /// A snapshot that starts on every model. `loading_screen` is a screen's 6,912 bytes.
    pub fn snapshot(
        &self,
        loading_screen: Option<&[u8]>,
        packer: &mut Packer,
    ) -> Result<Snapshot, SpectrumError> {
        let used_by_detection = usize::from(INTERRUPT_TABLE.0)..usize::from(buffer::START.0);
        let (late, placed): (Vec<_>, Vec<_>) = pieces::of_programs(&self.programs)
            .into_iter()
            .partition(|piece| piece.is_by_family() || piece.overlaps(&used_by_detection));
        let blocks = pieces::blocks(&late, packer);
        let [block] = &blocks[..] else { return Err(SpectrumError::NoSnapshot) };
        let mut snapshot = Snapshot::new(HOME, STACK, self.settings.border.number());
        let mut put = |bank: u8, address: u16, bytes: &[u8]| {
            let offset = usize::from(address) % Bank::SIZE;
            snapshot.banks[usize::from(bank)][offset..][..bytes.len()].copy_from_slice(bytes);
        };
        for piece in pieces::of_screen(loading_screen).iter().chain(&placed) {
            put(piece.bank, piece.address, &piece.versions[0]);
        }
        put(SHADOW_BANK.0, WINDOW.0, &block.bytes);
        put(RENDERER_BANK.0, HOME.0, &self.loader(arrange_banks(), Code::new(), &blocks)?);
        Ok(snapshot)
    }
}

/// On the family in A, moves each bank's contents to the bank that does its job there.
fn arrange_banks() -> Code {
    let [swap, next_part, copy, done] = ["swap_banks", "next_part", "copy", "arranged"].map(Label::local);
    let (first, second) = (buffer::START, buffer::START + SWAP_BYTES);
    let mut code = Code::new();
    z80! { code; cp Family::Amstrad as u8; jr NZ, done; }
    for (bank, other) in
        (0..8).map(|bank| (bank, Family::Amstrad.physical(Bank(bank)).0)).filter(|(a, b)| a < b)
    {
        z80! { code; ld IX, u16::from_le_bytes([BASIC_ROM | bank, BASIC_ROM | other]); call swap; }
    }
    z80! { code;
        jr done;
        label swap; ld HL, WINDOW;
        label next_part;
        ld A, IXL; ld DE, first; call copy; ld A, IXH; ld DE, second; call copy;
        ex DE, HL; ld HL, first; call copy; ld A, IXL; ld HL, second; call copy;
        ld HL, SWAP_BYTES; add HL, DE; jr NC, next_part; ret;
        label copy; ld BC, PAGING_PORT; out [C], A; push HL; push DE; ld BC, SWAP_BYTES; ldir; pop DE; pop HL; ret;
        label done;
    }
    code
}
