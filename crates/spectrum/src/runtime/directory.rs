//! The directory of levels, and the routine that unpacks the pieces in one of its lists.
//!
//! A list is steps, and then [`END_OF_STEPS`]. A step is one of these, each part known by its first byte:
//!
//! ```text
//! source [link] place     a piece where it is first met; the link leads to its model's step
//! link [place]            a piece that was met before, for the same place unless it has another
//!
//! source   bank + 8 * hidden runs, address
//! place    PLACE + bank, or ROUTINE; address
//! link     LINK + the high byte, and then the low, of a step's distance from the directory's start
//! ```

use std::collections::HashMap;

use beamsmith_game_api::entry::PAGE_BANK;
use beamsmith_z80::prelude::*;

use super::hidden;
use super::levels::UNPACK;
use crate::buffer;
use crate::design::Design;
use crate::memory::{BANKS, RENDERER_BANK};

/// For each level the address of its entry: the addresses of its two shared lists, and then its own.
pub const DIRECTORY: Label = Label::named("level_directory");
/// Pages it in. Changes AF and BC.
pub const PAGE_DIRECTORY: Label = Label::named("page_directory");
/// Takes the steps at HL.
pub const TAKE_STEPS: Label = Label::named("take_steps");

const PLACE: u8 = BANKS * (hidden::LONGEST_PIECE as u8 + 1);
/// The piece is a [routine](super::deriving) in the buffer, to be called once it is there.
const ROUTINE: u8 = PLACE + BANKS + RENDERER_BANK.0;
const LINK: u8 = ROUTINE + 1;
const END_OF_STEPS: u8 = 0xFF;

/// Where a packed piece is.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub bank: Value,
    pub address: Value,
    /// The [`hidden`] runs that it takes, or 0 if it lies in one place.
    pub runs: usize,
}

/// A piece, and where a level wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub piece: usize,
    pub bank: Bank,
    pub address: Address,
}

/// What a level wants for its tile set, for its backdrop and for itself.
pub type Lists = [Vec<Step>; 3];

/// `pieces` has each one's source and model. A model must be wanted before any piece that has it.
pub fn directory(levels: &[Lists], pieces: &[(Source, Option<usize>)]) -> Code {
    let mut writer = Writer { pieces, code: Code::new(), size: 2 * levels.len(), met: HashMap::new() };
    let (mut entries, mut known) = (Code::new(), HashMap::new());
    entries.label(DIRECTORY);
    for [set, backdrop, own] in levels {
        let shared = [set, backdrop].map(|steps| *known.entry(steps).or_insert_with(|| writer.list(steps)));
        entries.dw(writer.code.here("entry"));
        shared.into_iter().for_each(|list| writer.code.dw(list));
        writer.size += 2 * shared.len();
        writer.list(own);
    }
    entries.append(writer.code);
    if writer.size > usize::from(END_OF_STEPS - LINK) << 8 {
        // Links cannot reach so far. It nearly fills a bank by then, and is refused as if it did.
        entries.reserve(Bank::SIZE.saturating_sub(writer.size) + 1);
    }
    entries
}

struct Writer<'a> {
    pieces: &'a [(Source, Option<usize>)],
    code: Code,
    /// From the directory's start to the end of `code`.
    size: usize,
    /// For each piece so far, its first step and the distance to that.
    met: HashMap<usize, (Step, usize)>,
}

impl Writer<'_> {
    /// Adds a list, and gives its start.
    fn list(&mut self, steps: &[Step]) -> Label {
        let start = self.code.here("steps");
        for &step in steps {
            let code = self.step(step);
            self.size += code.size();
            self.code.append(code);
        }
        self.code.db(END_OF_STEPS);
        self.size += 1;
        start
    }

    fn step(&mut self, step: Step) -> Code {
        let link = |distance: usize| [LINK.wrapping_add((distance >> 8) as u8), distance as u8];
        let (mut code, first) = (Code::new(), self.met.get(&step.piece).copied());
        match first {
            Some((_, distance)) => code.bytes(link(distance)),
            None => {
                let (source, model) = self.pieces[step.piece];
                z80! { code; db source.bank + usize::from(BANKS) * source.runs; dw source.address; }
                model.iter().for_each(|model| code.bytes(link(self.met[model].1)));
                self.met.insert(step.piece, (step, self.size));
            }
        }
        if first.is_none_or(|(first, _)| first != step) {
            let is_routine =
                (buffer::START..buffer::START + buffer::LEAST_SIZE as u16).contains(&step.address);
            z80! { code; db if is_routine { ROUTINE } else { PLACE + step.bank.0 }; dw step.address; }
        }
        code
    }
}

/// [`TAKE_STEPS`] and [`PAGE_DIRECTORY`]. Each piece goes by way of the buffer, since it and its place may both be paged.
pub fn routines(design: &Design) -> Code {
    let [is_new, has_place, place_here, follow, unpack, has_no_model, deliver, jump] = [
        "is_new",
        "has_place",
        "place_here",
        "follow_link",
        "unpack_piece",
        "has_no_model",
        "deliver",
        "jump",
    ]
    .map(Label::local);
    let [mut gather, mut code]: [Code; 2] = Default::default();
    if design.hides_pieces() {
        z80! { gather; rrca; rrca; rrca; and 0x1F; call NZ, hidden::GATHER; }
    }
    z80! { code;
        label TAKE_STEPS;
        call PAGE_DIRECTORY;
        ld A, [HL]; cp END_OF_STEPS; ret Z;
        ld DE, buffer::START;
        cp LINK; jr C, is_new;
        push HL; call follow; ex [SP], HL;
        inc HL; inc HL;                            // The first step's place waits on the stack.
        ld A, [HL]; sub PLACE; cp LINK - PLACE; jr C, has_place;
        ex [SP], HL; call deliver; pop HL;
        jr TAKE_STEPS;
        label has_place; pop AF; jr place_here;
        label is_new; call unpack;
        label place_here; call deliver;
        jr TAKE_STEPS;

        comment "Unpacks the piece that the link at HL leads to, whose first byte is in A.";
        label follow;
        sub LINK; ld B, A; inc HL; ld C, [HL];
        ld HL, DIRECTORY; add HL, BC;
        comment "Unpacks the piece whose source is at HL to DE, after its models.";
        comment "Leaves it from BC up to DE, with HL at its place and the directory paged in.";
        label unpack;
        ld A, [HL]; inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        push BC; push AF;
        ld A, [HL]; cp LINK; jr C, has_no_model;
        push HL; call follow; pop HL;
        inc HL; inc HL;
        label has_no_model;
        pop AF; ex [SP], HL; push DE;
        push AF; call PAGE_BANK; pop AF;
        append gather;
        call UNPACK; call PAGE_DIRECTORY;
        pop BC; pop HL;
        ret;

        comment "Copies the piece from BC up to DE to the place at HL, and moves HL past that.";
        label deliver;
        ex DE, HL; or A; sbc HL, BC; push HL; ex DE, HL;
        ld A, [HL]; inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        ex [SP], HL; push BC;                      // HL is the piece's size.
        push AF; call PAGE_BANK; pop AF;
        ld B, H; ld C, L; pop HL;
        push DE; ldir; pop HL;
        cp ROUTINE; call Z, jump;
        pop HL;
        ret;
        label jump; jp [HL];

        label PAGE_DIRECTORY; ld A, DIRECTORY.bank(); jp PAGE_BANK;
    }
    code
}
