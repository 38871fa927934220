//! Memory as packed pieces, gathered into the blocks that the loader reads.
//!
//! A piece is its bank, its address, its size and its packed bytes. Where the families' memory differs, a version
//! for each other family follows, packed as if it came just after the first, of which it is mostly a copy.

use std::ops::Range;

use beamsmith_z80::{Bank, Program};

use crate::memory::{Family, LOW_BANK, LOW_SCREEN, RENDERER_BANK, SCREEN_BYTES, WINDOW};
use crate::pack::{PIECE_BYTES, Packer};

/// Added to a piece's bank if it has a version for each family.
pub const BY_FAMILY: u8 = 0x80;
/// In place of a bank, after a block's last piece.
pub const END_OF_BLOCK: u8 = 0xFF;
/// The bytes before a piece's packed data.
pub const HEADER_BYTES: usize = 5;
/// The size of each version of a piece that differs by family.
pub const VERSION_BYTES: usize = 1200;
/// A block is loaded into bank 7's screen, which nothing needs until the game starts.
const BLOCK_BYTES: usize = SCREEN_BYTES as usize;
/// A gap shorter than this costs less as zeros than as the start of another piece.
const SHORT_GAP: usize = 400;

pub struct Piece {
    pub bank: u8,
    pub address: u16,
    /// The bytes of every family, or of each in turn.
    pub versions: Vec<Vec<u8>>,
}

impl Piece {
    pub fn is_by_family(&self) -> bool {
        self.versions.len() > 1
    }

    fn size(&self) -> usize {
        self.versions[0].len()
    }

    pub fn overlaps(&self, addresses: &Range<usize>) -> bool {
        let start = usize::from(self.address);
        start < addresses.end && addresses.start < start + self.size()
    }
}

/// The pieces of a loading screen, if there is one.
pub fn of_screen(screen: Option<&[u8]>) -> Vec<Piece> {
    let piece = |(number, bytes): (usize, &[u8])| {
        let address = LOW_SCREEN.0 + (number * PIECE_BYTES) as u16;
        Piece { bank: LOW_BANK.0, address, versions: vec![bytes.to_vec()] }
    };
    screen.unwrap_or_default().chunks(PIECE_BYTES).enumerate().map(piece).collect()
}

/// The pieces that put `programs` in memory.
pub fn of_programs(programs: &[Program; Family::COUNT]) -> Vec<Piece> {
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

/// Pieces that are read in one go.
#[derive(Default)]
pub struct PackedBlock {
    pub bytes: Vec<u8>,
    /// The size of its pieces once unpacked.
    pub plain_size: usize,
}

/// Packs pieces into as few blocks as hold them in order.
pub fn blocks(pieces: &[Piece], packer: &mut Packer) -> Vec<PackedBlock> {
    let jobs = pieces.iter().flat_map(|Piece { versions, .. }| {
        let others = versions[1..].iter().map(|version| (versions[0].clone(), version.clone()));
        [(Vec::new(), versions[0].clone())].into_iter().chain(others)
    });
    let mut streams = packer.pack_after(&jobs.collect::<Vec<_>>()).into_iter();
    let mut blocks: Vec<PackedBlock> = Vec::new();
    for piece in pieces {
        let packed: Vec<u8> = streams.by_ref().take(piece.versions.len()).flatten().collect();
        let is_full = |block: &PackedBlock| block.bytes.len() + HEADER_BYTES + packed.len() >= BLOCK_BYTES;
        if blocks.last().is_none_or(is_full) {
            blocks.push(PackedBlock::default());
        }
        let bank = if piece.is_by_family() { piece.bank | BY_FAMILY } else { piece.bank };
        let header =
            [&[bank][..], &piece.address.to_le_bytes(), &(piece.size() as u16).to_le_bytes()].concat();
        let block = blocks.last_mut().expect("one was just added");
        block.bytes.extend(header.into_iter().chain(packed));
        block.plain_size += piece.size() * piece.versions.len();
    }
    blocks.iter_mut().for_each(|block| block.bytes.push(END_OF_BLOCK));
    blocks
}

fn joined(ranges: &[Range<usize>]) -> Vec<Range<usize>> {
    let runs = ranges.chunk_by(|before, after| after.start - before.end < SHORT_GAP);
    runs.map(|run| run[0].start..run[run.len() - 1].end).collect()
}

fn cut(bank: Bank, versions: [&[u8]; Family::COUNT], mut range: Range<usize>, pieces: &mut Vec<Piece>) {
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
            bank: bank.0,
            address: window + range.start as u16,
            versions: kept.iter().map(|bytes| bytes[range.start..][..size].to_vec()).collect(),
        });
        range.start += size;
    }
}
