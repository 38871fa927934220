//! Memory as packed pieces, gathered into the blocks that the loader reads.
//!
//! A piece is its bank, its address, its size and its packed bytes. Where the families' memory differs the
//! piece holds all three versions, which pack to little more than one.

use std::ops::Range;

use beamsmith_z80::{Bank, Program};

use crate::memory::{LOW_BANK, LOW_SCREEN, RENDERER_BANK, SCREEN_BYTES, WINDOW};
use crate::pack::{PIECE_BYTES, Packer};

/// Added to a piece's bank if it has a version for each family.
pub const BY_FAMILY: u8 = 0x80;
/// In place of a bank, after a block's last piece.
pub const END_OF_BLOCK: u8 = 0xFF;
/// The bytes before a piece's packed data.
pub const HEADER_BYTES: usize = 5;
/// The size of each version of a piece that differs by family.
pub const VERSION_BYTES: usize = 1024;
/// A block is loaded into bank 7's screen, which nothing needs until the game starts.
const BLOCK_BYTES: usize = SCREEN_BYTES as usize;
/// A gap shorter than this costs less as zeros than as the start of another piece.
const SHORT_GAP: usize = 400;

pub struct Piece {
    pub bank: u8,
    pub address: u16,
    size: usize,
    pub bytes: Vec<u8>,
}

impl Piece {
    pub fn is_by_family(&self) -> bool {
        self.bank & BY_FAMILY != 0
    }

    pub fn overlaps(&self, addresses: &Range<usize>) -> bool {
        let start = usize::from(self.address);
        start < addresses.end && addresses.start < start + self.size
    }
}

/// The pieces of a loading screen, if there is one.
pub fn of_screen(screen: Option<&[u8]>) -> Vec<Piece> {
    let piece = |(number, bytes): (usize, &[u8])| {
        let address = LOW_SCREEN.0 + (number * PIECE_BYTES) as u16;
        Piece { bank: LOW_BANK.0, address, size: bytes.len(), bytes: bytes.to_vec() }
    };
    screen.unwrap_or_default().chunks(PIECE_BYTES).enumerate().map(piece).collect()
}

/// The pieces that put `programs` in memory.
pub fn of_programs(programs: &[Program; 3]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for image in programs[0].banks() {
        let versions = programs
            .each_ref()
            .map(|program| &program.bank(image.bank).expect("all use the same banks").bytes[..]);
        for range in joined(&image.initialised) {
            cut(image.bank, versions, range, &mut pieces);
        }
    }
    pieces
}

/// Packs pieces into as few blocks as hold them in order.
pub fn blocks(pieces: &[Piece], packer: &mut Packer) -> Vec<Vec<u8>> {
    let packed = packer.pack(&pieces.iter().map(|piece| &piece.bytes[..]).collect::<Vec<_>>());
    let mut blocks: Vec<Vec<u8>> = Vec::new();
    for (piece, packed) in pieces.iter().zip(packed) {
        let is_full = |block: &Vec<u8>| block.len() + HEADER_BYTES + packed.len() >= BLOCK_BYTES;
        if blocks.last().is_none_or(is_full) {
            blocks.push(Vec::new());
        }
        let header =
            [&[piece.bank][..], &piece.address.to_le_bytes(), &(piece.size as u16).to_le_bytes()].concat();
        blocks.last_mut().expect("one was just added").extend(header.into_iter().chain(packed));
    }
    blocks.iter_mut().for_each(|block| block.push(END_OF_BLOCK));
    blocks
}

fn joined(ranges: &[Range<usize>]) -> Vec<Range<usize>> {
    let runs = ranges.chunk_by(|before, after| after.start - before.end < SHORT_GAP);
    runs.map(|run| run[0].start..run[run.len() - 1].end).collect()
}

fn cut(bank: Bank, versions: [&[u8]; 3], mut range: Range<usize>, pieces: &mut Vec<Piece>) {
    let window = match bank {
        LOW_BANK => LOW_SCREEN.0,
        RENDERER_BANK => LOW_SCREEN.0 + Bank::SIZE as u16,
        _ => WINDOW.0,
    };
    let differs = |offset: &usize| versions.iter().any(|bytes| bytes[*offset] != versions[0][*offset]);
    while !range.is_empty() {
        let longest = range.len().min(PIECE_BYTES);
        let same = range.clone().take(longest).position(|offset| differs(&offset)).unwrap_or(longest);
        let is_shared = same == longest || same >= SHORT_GAP;
        let size = if is_shared { same } else { range.len().min(VERSION_BYTES) };
        let kept = if is_shared { &versions[..1] } else { &versions[..] };
        pieces.push(Piece {
            bank: if is_shared { bank.0 } else { bank.0 | BY_FAMILY },
            address: window + range.start as u16,
            size,
            bytes: kept.iter().flat_map(|bytes| &bytes[range.start..][..size]).copied().collect(),
        });
        range.start += size;
    }
}
