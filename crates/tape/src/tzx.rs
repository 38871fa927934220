//! `.tzx` files of ordinary and turbo blocks, as version 1.20 of the TZX specification has them.

use crate::{Block, SIZE_BYTES, Speed, Tape, TapeError, number};

pub(crate) const SIGNATURE: &[u8] = b"ZXTape!\x1A";
const VERSION: [u8; 2] = [1, 20];
const STANDARD_BLOCK: u8 = 0x10;
const TURBO_BLOCK: u8 = 0x11;
/// A turbo block's six pulse figures, the bits of its last byte and its pause.
const SPEED_BYTES: usize = 15;
const TURBO_SIZE_BYTES: usize = 3;
const PAUSE: u8 = 0x20;
const GROUP_START: u8 = 0x21;
const GROUP_END: u8 = 0x22;
const STOP_A_48K: u8 = 0x2A;
const TEXT: u8 = 0x30;
const MESSAGE: u8 = 0x31;
const ARCHIVE_INFO: u8 = 0x32;
const HARDWARE: u8 = 0x33;
const CUSTOM_INFO: u8 = 0x35;
const CUSTOM_NAME_BYTES: usize = 16;
/// The signature of a file that was joined to another.
const GLUE: u8 = SIGNATURE[0];
const TITLE: u8 = 0x00;
const PAUSE_BYTES: usize = 2;

impl Speed {
    fn to_bytes(self) -> Vec<u8> {
        let figures = [self.leader, self.sync[0], self.sync[1], self.zero, self.one, self.leader_pulses];
        [figures.map(u16::to_le_bytes).as_flattened(), &[u8::BITS as u8], &self.pause_ms.to_le_bytes()]
            .concat()
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let [leader, first, second, zero, one, leader_pulses, pause_ms] =
            [0, 2, 4, 6, 8, 10, 13].map(|place| number(&bytes[place..][..2]) as u16);
        Self { leader, leader_pulses, sync: [first, second], zero, one, pause_ms }
    }
}

impl Tape {
    /// The `.tzx` file, with a title for archives.
    pub fn to_tzx(&self, title: &str) -> Vec<u8> {
        let title: Vec<u8> = crate::printable(title).take(u8::MAX.into()).collect();
        let info = [&[1, TITLE, title.len() as u8][..], &title].concat();
        let mut file =
            [SIGNATURE, &VERSION, &[ARCHIVE_INFO], &(info.len() as u16).to_le_bytes(), &info].concat();
        for block in &self.blocks {
            if block.is_turbo() {
                file.push(TURBO_BLOCK);
                file.extend(block.speed().to_bytes());
                block.write(TURBO_SIZE_BYTES, &mut file);
            } else {
                file.push(STANDARD_BLOCK);
                file.extend(block.speed().pause_ms.to_le_bytes());
                block.write(SIZE_BYTES, &mut file);
            }
        }
        file
    }

    /// Reads what follows the signature.
    pub(crate) fn parse_tzx(file: &[u8]) -> Result<Self, TapeError> {
        let (mut rest, mut blocks) = (file.get(VERSION.len()..).ok_or(TapeError::Empty)?, Vec::new());
        while let Some(&kind) = rest.first() {
            let block = blocks.len() + 1;
            // The bytes up to a count, the bytes of that count, and the bytes of each thing counted.
            let (head, count, each) = match kind {
                STANDARD_BLOCK | PAUSE => (1 + PAUSE_BYTES, 0, 0),
                TURBO_BLOCK => (1 + SPEED_BYTES, 0, 0),
                GROUP_END => (1, 0, 0),
                GLUE => (SIGNATURE.len() + VERSION.len(), 0, 0),
                GROUP_START | TEXT => (1, 1, 1),
                MESSAGE => (2, 1, 1),
                HARDWARE => (1, 1, 3),
                ARCHIVE_INFO => (1, 2, 1),
                STOP_A_48K => (1, 4, 1),
                CUSTOM_INFO => (1 + CUSTOM_NAME_BYTES, 4, 1),
                _ => return Err(TapeError::Tzx { kind }),
            };
            let split = rest
                .split_at_checked(head + count)
                .and_then(|(fields, body)| Some((fields, body.get(each * number(&fields[head..])..)?)));
            let (fields, after) = split.ok_or(TapeError::CutShort { block })?;
            rest = after;
            match kind {
                STANDARD_BLOCK => blocks.push(Block::take(&mut rest, SIZE_BYTES, block)?),
                TURBO_BLOCK => {
                    let speed = Speed::from_bytes(&fields[1..]);
                    blocks.push(Block::take(&mut rest, TURBO_SIZE_BYTES, block)?.at_speed(speed));
                }
                _ => {}
            }
        }
        Ok(Self { blocks })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_without_data_are_passed_over() {
        let tape = Tape { blocks: vec![Block::data([3]).unwrap()] };
        let notes: [&[u8]; 7] = [
            b"\x21\x02hi",
            b"\x20\xE8\x03",
            b"\x22",
            b"\x2A\0\0\0\0",
            b"\x31\x05\x02hi",
            b"\x33\x01\0\x03\x01",
            b"\x35POKEs           \x01\0\0\0\x07",
        ];
        let joined = [Tape::default().to_tzx(""), notes.concat(), tape.to_tzx("")].concat();
        assert_eq!(Tape::parse(&joined), Ok(tape));
    }

    #[test]
    fn a_file_reads_back_and_no_damage_panics() {
        let turbo = Block::data([3]).unwrap().at_speed(Speed { zero: 400, ..Speed::of_rom(0) });
        let tape = Tape { blocks: vec![Block::new(0, [1, 2]).unwrap(), turbo] };
        let file = tape.to_tzx("Игра 2");
        assert_eq!(Tape::parse(&file), Ok(tape.clone()));
        for place in 0..file.len() {
            assert_ne!(Tape::parse(&file[..place]), Ok(tape.clone()));
            for byte in [0, STANDARD_BLOCK, TURBO_BLOCK, TEXT, ARCHIVE_INFO, 0xFF] {
                let mut damaged = file.clone();
                damaged[place] = byte;
                assert!(Tape::parse(&damaged).ok().is_none_or(|read| read.blocks.len() <= 2));
            }
        }
    }
}
