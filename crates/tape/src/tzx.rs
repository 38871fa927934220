//! `.tzx` files of blocks at the ROM's own speed.

use crate::{Block, Tape, TapeError};

pub(crate) const SIGNATURE: &[u8] = b"ZXTape!\x1A";
const VERSION: [u8; 2] = [1, 20];
const STANDARD_BLOCK: u8 = 0x10;
const TEXT: u8 = 0x30;
const ARCHIVE_INFO: u8 = 0x32;
const TITLE: u8 = 0x00;
const PAUSE_MILLISECONDS: u16 = 1000;

impl Tape {
    /// The `.tzx` file, with a title for archives.
    pub fn to_tzx(&self, title: &str) -> Vec<u8> {
        let title: Vec<u8> = crate::printable(title).take(u8::MAX.into()).collect();
        let info = [&[1, TITLE, title.len() as u8][..], &title].concat();
        let mut file =
            [SIGNATURE, &VERSION, &[ARCHIVE_INFO], &(info.len() as u16).to_le_bytes(), &info].concat();
        for block in &self.blocks {
            file.push(STANDARD_BLOCK);
            file.extend(PAUSE_MILLISECONDS.to_le_bytes());
            block.write(&mut file);
        }
        file
    }

    /// Reads what follows the signature.
    pub(crate) fn parse_tzx(file: &[u8]) -> Result<Self, TapeError> {
        let (mut rest, mut blocks) = (file.get(VERSION.len()..).ok_or(TapeError::Empty)?, Vec::new());
        while let Some(&kind) = rest.first() {
            let block = blocks.len() + 1;
            let skipped = match *rest {
                [STANDARD_BLOCK, ..] => 1 + size_of_val(&PAUSE_MILLISECONDS),
                [TEXT, size, ..] => 2 + usize::from(size),
                [ARCHIVE_INFO, low, high, ..] => 3 + usize::from(u16::from_le_bytes([low, high])),
                _ => return Err(TapeError::Tzx { kind }),
            };
            rest = rest.get(skipped..).ok_or(TapeError::CutShort { block })?;
            if kind == STANDARD_BLOCK {
                blocks.push(Block::take(&mut rest, block)?);
            }
        }
        Ok(Self { blocks })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_back_and_no_damage_panics() {
        let tape = Tape { blocks: vec![Block::new(0, [1, 2]).unwrap(), Block::data([3]).unwrap()] };
        let file = tape.to_tzx("Игра 2");
        assert_eq!(Tape::parse(&file), Ok(tape.clone()));
        for place in 0..file.len() {
            assert_ne!(Tape::parse(&file[..place]), Ok(tape.clone()));
            for byte in [0, STANDARD_BLOCK, TEXT, ARCHIVE_INFO, 0xFF] {
                let mut damaged = file.clone();
                damaged[place] = byte;
                assert!(Tape::parse(&damaged).ok().is_none_or(|read| read.blocks.len() <= 2));
            }
        }
    }
}
