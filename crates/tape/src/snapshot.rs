//! Snapshots of a 128K, as `.sna` and `.z80` files. SkoolKit, Fuse and MAME read both.

use beamsmith_timing::{Address, Bank};

/// Bank 0 at 0xC000, with the 48K's ROM.
const PAGING: u8 = 0x10;
const INTERRUPT_MODE: u8 = 1;

/// A 128K about to run some code, with bank 0 paged in, interrupts off and its other registers zero.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// Each bank's 16 KB.
    pub banks: [Vec<u8>; 8],
    /// The first instruction.
    pub entry: Address,
    /// SP. Programs that start a snapshot on a real machine, such as esxDOS, write some bytes below it.
    pub stack: Address,
    /// The border's colour.
    pub border: u8,
}

impl Snapshot {
    /// One whose memory is all zeros.
    pub fn new(entry: Address, stack: Address, border: u8) -> Self {
        Self { banks: std::array::from_fn(|_| vec![0; Bank::SIZE]), entry, stack, border }
    }

    /// The `.sna` file.
    pub fn to_sna(&self) -> Vec<u8> {
        const BEFORE_SP: usize = 23;
        const TR_DOS_PAGED: u8 = 0;
        let mut file =
            [&[0; BEFORE_SP][..], &self.stack.0.to_le_bytes(), &[INTERRUPT_MODE, self.border]].concat();
        [5, 2, 0].into_iter().for_each(|bank| file.extend(&self.banks[bank]));
        file.extend(self.entry.0.to_le_bytes().into_iter().chain([PAGING, TR_DOS_PAGED]));
        [1, 3, 4, 6, 7].into_iter().for_each(|bank| file.extend(&self.banks[bank]));
        file
    }

    /// The `.z80` file, in version 3. It is always compressed, since MAME misreads a bank that is not.
    pub fn to_z80(&self) -> Vec<u8> {
        const SP: usize = 8;
        const FLAGS: usize = 12;
        const FIRST_HEADER_BYTES: usize = 30;
        const SECOND_HEADER_BYTES: u16 = 54;
        const SPECTRUM_128: u8 = 4;
        /// Beside the interrupt mode. Zero would ask for a cursor joystick, whose keys mean other things.
        const KEMPSTON: u8 = 1 << 6;
        /// The flags that say that both halves of the first 16 KB are ROM.
        const ROM_FLAGS: usize = 61;
        const FIRST_PAGE: u8 = 3;
        let mut file = vec![0; FIRST_HEADER_BYTES];
        file[SP..][..2].copy_from_slice(&self.stack.0.to_le_bytes());
        (file[FLAGS], file[FIRST_HEADER_BYTES - 1]) = (self.border << 1, KEMPSTON | INTERRUPT_MODE);
        file.extend(
            [SECOND_HEADER_BYTES.to_le_bytes(), self.entry.0.to_le_bytes(), [SPECTRUM_128, PAGING]].concat(),
        );
        file.resize(FIRST_HEADER_BYTES + 2 + usize::from(SECOND_HEADER_BYTES), 0);
        file[ROM_FLAGS..][..2].fill(0xFF);
        for (page, bank) in (FIRST_PAGE..).zip(&self.banks) {
            let packed = run_length_coded(bank);
            file.extend((packed.len() as u16).to_le_bytes().into_iter().chain([page]).chain(packed));
        }
        file
    }
}

/// A run of five bytes, or of two that are the mark, becomes the mark twice, a count and the byte.
fn run_length_coded(mut bytes: &[u8]) -> Vec<u8> {
    const MARK: u8 = 0xED;
    let mut packed = Vec::new();
    while let Some(&byte) = bytes.first() {
        let run = bytes.iter().take(u8::MAX.into()).take_while(|&&other| other == byte).count();
        let is_coded = run >= if byte == MARK { 2 } else { 5 };
        // The byte after a single mark is never part of a run, whose marks would seem to start there.
        let (taken, rest) = bytes.split_at(if is_coded || byte != MARK { run } else { bytes.len().min(2) });
        if is_coded {
            packed.extend([MARK, MARK, run as u8, byte]);
        } else {
            packed.extend(taken);
        }
        bytes = rest;
    }
    packed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_z80_file_asks_for_interrupt_mode_1_and_a_kempston_joystick() {
        assert_eq!(Snapshot::new(Address(0x8000), Address(0), 0).to_z80()[29], 0x41);
    }

    #[test]
    fn both_files_have_the_stack() {
        let snapshot = Snapshot::new(Address(0x8000), Address(0x9123), 0);
        assert_eq!([&snapshot.to_z80()[8..10], &snapshot.to_sna()[23..25]], [[0x23, 0x91]; 2]);
    }

    #[test]
    fn runs_are_coded_as_in_the_format_s_own_examples() {
        assert_eq!(run_length_coded(&[0xED, 0, 0, 0, 0, 0, 0]), [0xED, 0, 0xED, 0xED, 5, 0]);
        assert_eq!(
            run_length_coded(&[0xED, 0xED, 1, 1, 1, 1, 0xED]),
            [0xED, 0xED, 2, 0xED, 1, 1, 1, 1, 0xED]
        );
        assert_eq!(run_length_coded(&[0xED; 256]), [0xED, 0xED, 255, 0xED, 0xED]);
    }
}
