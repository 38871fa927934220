//! The TR-DOS disk.

use beamsmith_tape::{Disk, NEXT_SECTOR, READ_SECTORS, SECTOR_BYTES, TR_DOS};
use beamsmith_z80::prelude::*;

use super::pieces::PackedBlock;
use super::{launcher, pieces, set_up_rom};
use crate::compile::Compiled;
use crate::error::SpectrumError;
use crate::memory::{SYSTEM_PAGES, WINDOW};
use crate::pack::Packer;

/// BASIC's last byte, with room for the buffers that TR-DOS makes below it.
const CLEAR: Address = Address(0x67FF);

impl Compiled {
    /// A disk that starts by itself. `loading_screen` is a screen's 6,912 bytes.
    pub fn disk(
        &self,
        name: &str,
        loading_screen: Option<&[u8]>,
        packer: &mut Packer,
    ) -> Result<Disk, SpectrumError> {
        // TR-DOS needs BASIC's memory for as long as there is anything to read, so what replaces it comes last.
        let basic = usize::from(SYSTEM_PAGES.0)..usize::from(CLEAR.0) + 1;
        let (last, first) =
            pieces::of_programs(&self.programs).into_iter().partition(|piece| piece.overlaps(&basic));
        let parts = [pieces::of_screen(loading_screen), first, last];
        let mut blocks: Vec<PackedBlock> =
            parts.iter().flat_map(|pieces| pieces::blocks(pieces, packer)).collect();
        for PackedBlock { bytes, .. } in &mut blocks {
            bytes.resize(bytes.len().next_multiple_of(SECTOR_BYTES), 0);
        }
        let loader = self.loader(set_up_rom(self.settings.border.number()), read_sectors(), &blocks)?;
        let sectors: Vec<u8> = blocks.into_iter().flat_map(|block| block.bytes).collect();
        Ok(Disk::with_loader(name, CLEAR, &launcher(&loader)?, &sectors)?)
    }
}

/// A block is whole sectors, so D counts them.
fn read_sectors() -> Code {
    let mut code = Code::new();
    z80! { code; ld B, D; ld C, READ_SECTORS; ld DE, [NEXT_SECTOR]; ld HL, WINDOW; call TR_DOS; di; }
    code
}
