//! Blocks, and the headers that name files.

use crate::{Speed, TapeError};

const HEADER_FLAG: u8 = 0x00;
const DATA_FLAG: u8 = 0xFF;
const NAME_LENGTH: usize = 10;

/// What the ROM saves or loads in one go: a flag byte and data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    flag: u8,
    bytes: Vec<u8>,
    speed: Speed,
}

impl Block {
    /// A block with any flag.
    pub fn new(flag: u8, bytes: impl Into<Vec<u8>>) -> Result<Self, TapeError> {
        let bytes = bytes.into();
        match u16::try_from(bytes.len() + 2) {
            Ok(_) => Ok(Self { flag, bytes, speed: Speed::of_rom(flag) }),
            Err(_) => Err(TapeError::BlockTooLong { size: bytes.len() }),
        }
    }

    /// A block with the usual flag for data, 0xFF.
    pub fn data(bytes: impl Into<Vec<u8>>) -> Result<Self, TapeError> {
        Self::new(DATA_FLAG, bytes)
    }

    /// The flag, which must equal A for the ROM to load the block.
    pub fn flag(&self) -> u8 {
        self.flag
    }

    /// The bytes between the flag and the checksum.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The exclusive or of the flag and the bytes.
    pub fn checksum(&self) -> u8 {
        self.bytes.iter().fold(self.flag, |sum, byte| sum ^ byte)
    }

    /// The same block, saved at another speed than the ROM's. Only a `.tzx` file keeps that.
    pub fn at_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// How it is saved.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Whether the ROM would have saved it otherwise.
    pub fn is_turbo(&self) -> bool {
        self.speed != Speed::of_rom(self.flag)
    }

    /// The length of each pulse, at [`PULSE_HZ`](crate::PULSE_HZ): a leader tone, two for sync, and two for each bit.
    pub fn pulses(&self) -> impl Iterator<Item = u16> {
        self.speed.pulses(self.played())
    }

    /// Its playing time, without the pause after it.
    pub fn seconds(&self) -> f64 {
        self.speed.seconds(self.played())
    }

    /// The flag, the bytes and the checksum.
    pub(crate) fn played(&self) -> impl Iterator<Item = u8> {
        [self.flag].into_iter().chain(self.bytes.iter().copied()).chain([self.checksum()])
    }

    /// Removes block number `block` from the front of a file's bytes, where its size takes `size_bytes`.
    pub(crate) fn take(file: &mut &[u8], size_bytes: usize, block: usize) -> Result<Self, TapeError> {
        let split = file
            .split_at_checked(size_bytes)
            .and_then(|(size, rest)| rest.split_at_checked(crate::number(size)));
        let Some(([flag, bytes @ .., checksum], rest)) = split else {
            return Err(TapeError::CutShort { block });
        };
        *file = rest;
        let taken = Self::new(*flag, bytes)?;
        if taken.checksum() == *checksum { Ok(taken) } else { Err(TapeError::Checksum { block }) }
    }

    pub(crate) fn write(&self, size_bytes: usize, file: &mut Vec<u8>) {
        file.extend(&(self.bytes.len() + 2).to_le_bytes()[..size_bytes]);
        file.extend(self.played());
    }
}

#[derive(Clone, Copy)]
pub(crate) enum FileKind {
    Program = 0,
    Code = 3,
}

/// A header block and the data block after it.
pub(crate) struct File<'a> {
    /// A program's first line to run, or code's address.
    pub start: u16,
    /// A program's length without its variables.
    pub extra: u16,
    pub bytes: &'a [u8],
}

impl<'a> File<'a> {
    /// The file that `blocks` begin with, if it is of this kind.
    pub fn read(blocks: &'a [Block], kind: FileKind) -> Option<Self> {
        let [Block { flag: HEADER_FLAG, bytes: header, .. }, Block { flag: DATA_FLAG, bytes, .. }, ..] =
            blocks
        else {
            return None;
        };
        let (&[length, start, extra], []) = header.get(1 + NAME_LENGTH..)?.as_chunks() else { return None };
        let [length, start, extra] = [length, start, extra].map(u16::from_le_bytes);
        (header[0] == kind as u8 && usize::from(length) == bytes.len()).then_some(Self {
            start,
            extra,
            bytes,
        })
    }

    pub fn to_blocks(&self, kind: FileKind, name: &str) -> Result<[Block; 2], TapeError> {
        let mut header = vec![kind as u8];
        header.extend(crate::printable(name).chain(std::iter::repeat(b' ')).take(NAME_LENGTH));
        header.extend([self.bytes.len() as u16, self.start, self.extra].map(u16::to_le_bytes).as_flattened());
        Ok([Block::new(HEADER_FLAG, header)?, Block::data(self.bytes)?])
    }
}
