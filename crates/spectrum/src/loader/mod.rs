//! The tape, and the loader at its head. The disk and the snapshot have the same loader.
//!
//! The loader moves itself into the renderer's buffer, finds out which family it is on, and then reads and
//! unpacks one block after another. Unpacking a block is done before the next one's leader tone is.

mod detect;
mod disk;
mod pieces;
mod snapshot;

use beamsmith_tape::{Block, LD_BYTES, LOADER_CODE, Tape, lowest_clear};
use beamsmith_z80::prelude::*;

use crate::buffer;
use crate::compile::Compiled;
use crate::error::SpectrumError;
use crate::labels::START;
use crate::memory::{BASIC_ROM, Family, PAGING_PORT, SHADOW_BANK, WINDOW};
use crate::pack::{self, Packer};
use pieces::{BY_FAMILY, END_OF_BLOCK, HEADER_BYTES, VERSION_BYTES};

/// Just past the largest piece, which is unpacked at the buffer's start.
const HOME: Address = Address(buffer::START.0 + (Family::ALL.len() * VERSION_BYTES) as u16);
const STACK: Address = Address(buffer::START.0 + buffer::LEAST_SIZE as u16);
const NEEDS_128K: &str = "\rSorry, this game needs a ZX\rSpectrum 128, +2 or +3, in its\r128K mode.\r";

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
        let parts = [pieces::of_screen(loading_screen), pieces::of_programs(&self.programs)];
        let blocks: Vec<Vec<u8>> = parts.iter().flat_map(|pieces| pieces::blocks(pieces, packer)).collect();
        let loader = self.loader(set_up_rom(self.settings.border.number()), read_tape(), &blocks)?;
        let launcher = assemble(&launcher(&loader), LOADER_CODE.0)?;
        let mut tape = Tape::with_loader(
            name,
            Address(lowest_clear(launcher.bytes().len()) as u16 | 0xFF),
            launcher.bytes(),
        )?;
        for block in blocks {
            tape.blocks.push(Block::data(block)?);
        }
        Ok(tape)
    }

    /// The loader's bytes, for [`HOME`].
    ///
    /// `prepare` runs once, with the family in A. `read` puts the next block, of DE bytes, at 0xC000.
    fn loader(&self, prepare: Code, read: Code, blocks: &[Vec<u8>]) -> Result<Vec<u8>, SpectrumError> {
        let start = self.programs[0].address(START).expect("every game has a start");
        Ok(assemble(&loader(prepare, read, blocks, start), HOME.0)?.bytes().into())
    }
}

/// What BASIC runs: it starts the loader, or apologises if memory cannot be paged.
fn launcher(loader: &[u8]) -> Code {
    let [no_paging, next, message, image] =
        ["no_paging", "next_letter", "message", "loader"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        di; ld BC, PAGING_PORT; ld HL, WINDOW; ld DE, u16::from_le_bytes([BASIC_ROM, BASIC_ROM | 1]);
        out [C], D; ld [HL], D; out [C], E; ld [HL], E; out [C], D; ld A, [HL]; cp D; jr NZ, no_paging;
        ld HL, image; ld DE, HOME; ld BC, loader.len(); ldir; jp HOME;
        label no_paging; ei; ld A, UPPER_SCREEN; call CHAN_OPEN; ld HL, message;
        label next; ld A, [HL]; or A; ret Z; rst 0x10; inc HL; jr next;
        label message; bytes NEEDS_128K; db 0;
        label image; bytes loader;
    }
    code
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
        label read; push DE; ld IX, WINDOW; ld A, 0xFF; scf; call LD_BYTES; di; pop DE; jr C, loaded;
        ld A, RED << 3; ld [BORDCR], A; jr read; note "wait for the tape to be wound back";
        label loaded;
    }
    code
}

fn loader(prepare: Code, read: Code, blocks: &[Vec<u8>], start: Address) -> Code {
    let [detect, family, lengths, next_block, unpack_block] =
        ["detect", "family", "lengths", "next_block", "unpack_block"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld SP, STACK; call detect; ld [family], A; append prepare; ld HL, lengths;
        label next_block; ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld A, D; or E; jp Z, start; push HL;
        append page_block(); append read; call unpack_block; pop HL; jr next_block;
        label unpack_block; append unpack_pieces(family);
        label detect; append detect::routine();
        label family; db 0;
        label lengths;
    }
    blocks.iter().for_each(|block| code.dw(block.len()));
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
    let [next, header, unpack, skip, chosen, port_values] =
        ["next_piece", "header", "unpack", "skip_version", "chosen", "port_values"].map(Label::local);
    let (address, size) = (header + 1, header + 3);
    let mut code = Code::new();
    z80! { code;
        ld HL, WINDOW;
        label next; append page_block(); ld A, [HL]; cp END_OF_BLOCK; ret Z;
        ld DE, header; ld BC, HEADER_BYTES; ldir; ld DE, buffer::START; call unpack; push HL;
        ld A, [family]; add A, A; add A, A; add A, A; ld E, A; ld A, [header]; and !BY_FAMILY; or E;
        ld E, A; ld D, 0; ld HL, port_values; add HL, DE; ld A, [HL]; ld BC, PAGING_PORT; out [C], A;
        ld HL, buffer::START; ld BC, [size]; ld DE, [address];
        ld A, [header]; and BY_FAMILY; jr Z, chosen; ld A, [family];
        label skip; dec A; jp M, chosen; add HL, BC; jr skip;
        label chosen; ldir; pop HL; jr next;
        label unpack; append pack::unpacker();
        label header; bytes [0; HEADER_BYTES];
        label port_values; bytes Family::ALL.map(Family::port_values).concat();
    }
    code
}
