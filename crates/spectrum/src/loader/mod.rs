//! The tape, and the loader at its head. The disk and the snapshot have the same loader.
//!
//! The loader moves itself into the renderer's buffer, finds out which family it is on, and then reads and
//! unpacks one block after another. Unpacking a block is done before the next one's leader tone is.

mod detect;
mod disk;
mod pieces;
mod snapshot;
mod turbo;
mod warning;

use beamsmith_tape::{Block, LD_BYTES, Tape};
use beamsmith_z80::{prelude::*, zx0};

use crate::buffer;
use crate::compile::Compiled;
use crate::error::SpectrumError;
use crate::labels::START;
use crate::memory::{BASIC_ROM, Family, PAGING_PORT, SHADOW_BANK, WINDOW};
use crate::pack::Packer;
use pieces::{BY_FAMILY, END_OF_BLOCK, HEADER_BYTES, PackedBlock, VERSION_BYTES};

/// Just past two versions of a piece, which are unpacked at the buffer's start.
const HOME: Address = Address(buffer::START.0 + (2 * VERSION_BYTES) as u16);
const STACK: Address = Address(buffer::START.0 + buffer::LEAST_SIZE as u16);
/// TR-DOS takes the most.
const STACK_BYTES: usize = 96;
/// A tape's BASIC has all of bank 5, wherever its program lies. None of it is needed once the loader has moved.
const CLEAR: Address = Address(0x7FFF);
const NEEDS_128K: &str = "\rSorry, this game needs a ZX\rSpectrum 128, +2 or +3, in its\r128K mode.\r";

// These are the 48K ROM's, under its usual names. `.ci/checks/shipping` runs them on the real one.
/// The ROM's routine that chooses where printing goes, and the stream of the upper screen.
const CHAN_OPEN: Address = Address(0x1601);
const UPPER_SCREEN: u8 = 2;
/// The ROM sets the border from bits 3 to 5 of this after each block.
const BORDCR: Address = Address(0x5C48);
const RED: u8 = 2;

impl Compiled {
    /// A tape that loads on every model. `loading_screen` is a screen's 6,912 bytes.
    pub fn tape(
        &self,
        name: &str,
        loading_screen: Option<&[u8]>,
        packer: &mut Packer,
    ) -> Result<Tape, SpectrumError> {
        let blocks = self.tape_blocks(loading_screen, packer);
        let loader = self.loader(set_up_rom(self.settings.border.number()), read_tape(), &blocks)?;
        let mut tape = Tape::with_loader(name, CLEAR, &launcher(&loader)?)?;
        for block in blocks {
            tape.blocks.push(Block::data(block.bytes)?);
        }
        Ok(tape)
    }

    fn tape_blocks(&self, loading_screen: Option<&[u8]>, packer: &mut Packer) -> Vec<PackedBlock> {
        let parts = [pieces::of_screen(loading_screen), pieces::of_programs(&self.programs)];
        parts.iter().flat_map(|pieces| pieces::blocks(pieces, packer)).collect()
    }

    /// The loader's bytes, for [`HOME`].
    ///
    /// `prepare` runs once, with the family in A. `read` puts the next block, of DE bytes, at 0xC000.
    fn loader(&self, prepare: Code, read: Code, blocks: &[PackedBlock]) -> Result<Vec<u8>, SpectrumError> {
        let start = self.programs[0].address(START).expect("every game has a start");
        let bytes = assemble(&loader(prepare, read, blocks, start), HOME.0)?.bytes().to_vec();
        assert!(bytes.len() + STACK_BYTES <= usize::from(STACK.0 - HOME.0), "the loader reaches its stack");
        Ok(bytes)
    }
}

/// What BASIC runs: it starts the loader, or apologises if memory cannot be paged.
///
/// It runs wherever it lies, and BC holds its address.
fn launcher(loader: &[u8]) -> Result<Vec<u8>, SpectrumError> {
    let [no_paging, next, message, image] =
        ["no_paging", "next_letter", "message", "loader"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        di; push BC;
        ld BC, PAGING_PORT; ld HL, WINDOW; ld DE, u16::from_le_bytes([BASIC_ROM, BASIC_ROM | 1]);
        out [C], D; ld [HL], D;               // Mark bank 1,
        out [C], E; ld [HL], E;               // then bank 0,
        out [C], D; ld A, [HL]; cp D;         // and see whether the first mark is still there.
        pop BC; jr NZ, no_paging;
        ld HL, image; add HL, BC;
        ld DE, HOME; ld BC, loader.len(); ldir; jp HOME;

        label no_paging; ei;
        ld HL, message; add HL, BC;
        push HL; ld A, UPPER_SCREEN; call CHAN_OPEN; pop HL;
        label next; ld A, [HL]; or A; ret Z;
        rst 0x10; inc HL; jr next;
        label message; bytes NEEDS_128K; db 0;
        label image; bytes loader;
    }
    Ok(assemble(&code, 0)?.bytes().into())
}

fn set_up_rom(border: u8) -> Code {
    let mut code = Code::new();
    z80! { code;
        res 4, [IY + 1]; note "as in 48K mode, so that the +3's ROM keeps out of bank 7";
        ld A, border << 3; ld [BORDCR], A; ld A, border; out [0xFE], A;
    }
    code
}

fn read_tape() -> Code {
    let ([read, loaded], mut code) = (["read", "loaded"].map(Label::local), Code::new());
    z80! { code;
        label read; push DE;
        ld IX, WINDOW; ld A, 0xFF; scf; call LD_BYTES; di;
        pop DE; jr C, loaded;
        ld A, RED << 3; ld [BORDCR], A; jr read; // Wait for the tape to be wound back.
        label loaded;
    }
    code
}

fn loader(prepare: Code, read: Code, blocks: &[PackedBlock], start: Address) -> Code {
    let [detect, family, lengths, next_block, unpack_block, loaded] =
        ["detect", "family", "lengths", "next_block", "unpack_block", "all_loaded"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld SP, STACK;
        call detect; ld [family], A;
        append prepare;
        ld HL, lengths;
        label next_block; ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        ld A, D; or E; jp Z, loaded;
        push HL; append page_block(); append read; call unpack_block; pop HL;
        jp next_block;

        // A cassette does not wait for a key, so any warning comes last.
        label loaded; append warning::if_in_doubt(); jp start;

        label unpack_block; append unpack_pieces(family);
        label detect; append detect::routine();
        label family; db 0;
        label lengths;
    }
    blocks.iter().for_each(|block| code.dw(block.bytes.len()));
    code.dw(0);
    code
}

fn page_block() -> Code {
    let mut code = Code::new();
    z80! { code; ld A, BASIC_ROM | SHADOW_BANK.0; ld BC, PAGING_PORT; out [C], A; }
    code
}

/// A routine that unpacks the block at the start of bank 7, for the family in the byte at `family`.
fn unpack_pieces(family: Label) -> Code {
    let [next, header, unpack, next_version, place, port_values] =
        ["next_piece", "header", "unpack", "next_version", "place_piece", "port_values"].map(Label::local);
    let (address, size) = (header + 1, header + 3);
    let mut code = Code::new();
    z80! { code;
        ld HL, WINDOW;
        label next; ld A, [HL]; cp END_OF_BLOCK; ret Z;
        ld DE, header; ld BC, HEADER_BYTES; ldir;
        ld DE, buffer::START; call unpack;
        push DE; ld DE, buffer::START; call place; pop DE;      // The first version, which another may replace.
        ld A, [header]; and BY_FAMILY; jr Z, next;

        ld B, 1;
        label next_version; push BC;
        push DE; call unpack; pop DE;                           // Just after the first.
        pop BC; push BC;
        ld A, [family]; cp B; call Z, place;
        pop BC; inc B; ld A, B; cp Family::COUNT; jr NZ, next_version;
        jr next;

        comment "Copies the piece at DE to its bank and address. Keeps DE and HL.";
        label place; push HL; push DE;
        ld A, [family]; add A, A; add A, A; add A, A; ld C, A;  // The family's row of `port_values`,
        ld A, [header]; and !BY_FAMILY; or C; ld C, A;          // and the piece's bank in it.
        ld B, 0; ld HL, port_values; add HL, BC;
        ld A, [HL]; ld BC, PAGING_PORT; out [C], A;
        ex DE, HL; ld DE, [address]; ld BC, [size]; ldir;
        append page_block();
        pop DE; pop HL; ret;

        label unpack; append zx0::unpacker();
        label header; bytes [0; HEADER_BYTES];
        label port_values; bytes Family::ALL.map(Family::port_values).concat();
    }
    code
}
