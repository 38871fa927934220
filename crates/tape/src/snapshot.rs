//! Snapshots of a 128K, as `.sna` and `.z80` files.

use beamsmith_timing::{Address, Bank};

/// Bank 0 at 0xC000, with the 48K's ROM.
const PAGING: u8 = 0x10;
const INTERRUPT_MODE: u8 = 1;

/// A 128K about to run some code, with bank 0 paged in, interrupts off and every register zero.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// Each bank's 16 KB.
    pub banks: [Vec<u8>; 8],
    /// The first instruction.
    pub entry: Address,
    /// The border's colour.
    pub border: u8,
}

impl Snapshot {
    /// One whose memory is all zeros.
    pub fn new(entry: Address, border: u8) -> Self {
        Self { banks: std::array::from_fn(|_| vec![0; Bank::SIZE]), entry, border }
    }

    /// The `.sna` file.
    pub fn to_sna(&self) -> Vec<u8> {
        const REGISTER_BYTES: usize = 25;
        const TR_DOS_PAGED: u8 = 0;
        let mut file = [&[0; REGISTER_BYTES][..], &[INTERRUPT_MODE, self.border]].concat();
        [5, 2, 0].into_iter().for_each(|bank| file.extend(&self.banks[bank]));
        file.extend(self.entry.0.to_le_bytes().into_iter().chain([PAGING, TR_DOS_PAGED]));
        [1, 3, 4, 6, 7].into_iter().for_each(|bank| file.extend(&self.banks[bank]));
        file
    }

    /// The `.z80` file, in version 3.
    pub fn to_z80(&self) -> Vec<u8> {
        const FLAGS: usize = 12;
        const FIRST_HEADER_BYTES: usize = 30;
        const SECOND_HEADER_BYTES: u16 = 54;
        const SPECTRUM_128: u8 = 4;
        /// Beside the interrupt mode. Zero would ask for a cursor joystick, whose keys mean other things.
        const KEMPSTON: u8 = 1 << 6;
        /// The flags that say that both halves of the first 16 KB are ROM.
        const ROM_FLAGS: usize = 61;
        const NOT_COMPRESSED: [u8; 2] = [0xFF; 2];
        const FIRST_PAGE: u8 = 3;
        let mut file = vec![0; FIRST_HEADER_BYTES];
        (file[FLAGS], file[FIRST_HEADER_BYTES - 1]) = (self.border << 1, KEMPSTON | INTERRUPT_MODE);
        file.extend(
            [SECOND_HEADER_BYTES.to_le_bytes(), self.entry.0.to_le_bytes(), [SPECTRUM_128, PAGING]].concat(),
        );
        file.resize(FIRST_HEADER_BYTES + 2 + usize::from(SECOND_HEADER_BYTES), 0);
        file[ROM_FLAGS..][..2].fill(0xFF);
        for (page, bank) in (FIRST_PAGE..).zip(&self.banks) {
            file.extend(NOT_COMPRESSED.iter().chain(&[page]).chain(bank));
        }
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_z80_file_asks_for_interrupt_mode_1_and_a_kempston_joystick() {
        assert_eq!(Snapshot::new(Address(0x8000), 0).to_z80()[29], 0x41);
    }
}
