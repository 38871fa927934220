//! Tunes that lie outside the player's bank until they are asked for.
//!
//! They take turns in one room at the start of that bank. A tune is stored in pieces, which fill the gaps of
//! any bank. Two banks cannot be seen at once, so it is fetched a block at a time through memory that is never
//! paged out. The Spectrum's tunes are packed again with ZX0: they are fetched to the room's end, and
//! unpacked from there over themselves.

use beamsmith_game_api::{
    Home, Module,
    entry::{GAME_ORIGIN, PAGE_BANK, PAGED_BANK},
};
use beamsmith_z80::{assemble, prelude::*, zx0};

use crate::{
    Machine, SOUND_TICK,
    pack::Packed,
    player::{MUSIC_REQUEST, SILENCE_REQUEST},
};

/// Where a stored tune plays from.
pub(crate) const ROOM: Label = Label::named("sound_room");
/// Has the tune of request A ready to play. Keeps A, BC, DE, HL and what is paged in.
pub(crate) const PREPARE: Label = Label::named("sound_prepare_tune");

const FETCH: Label = Label::named("sound_fetch_tune");
const READ_BLOCK: Label = Label::named("sound_read_block");
const BLOCK: Label = Label::named("sound_block");
/// For each request, the address of its tune's record, or 0 if the tune is always in the bank.
const RECORDS: Label = Label::named("sound_stored_tunes");

const BLOCK_BYTES: usize = 32;
/// A record is where the first block goes, then each piece's blocks, bank and address, and then a 0.
const RECORD_BYTES: usize = 3;
const PIECE_ENTRY_BYTES: usize = 4;
/// The room may be this much larger than its tune: the last block is whole, and unpacking needs a lead.
const MARGIN_BYTES: usize = 2 * BLOCK_BYTES;

/// The tunes that are stored away.
pub(crate) struct Store {
    machine: Machine,
    records: Code,
    pieces: Vec<Module>,
    room_bytes: usize,
}

impl Store {
    pub fn new(machine: Machine) -> Self {
        Self { machine, records: Code::new(), pieces: Vec::new(), room_bytes: 0 }
    }

    /// The Spectrum has only gaps to spare. The Sprinter has whole pages, and no need to pack.
    fn piece_bytes(&self) -> usize {
        match self.machine {
            Machine::Spectrum => 1024,
            Machine::Sprinter => usize::from(u8::MAX) * BLOCK_BYTES,
        }
    }

    /// The most that the bank loses beside the largest tune, with so many `tunes` and `requests`.
    pub fn overhead(&self, tunes: usize, requests: usize) -> usize {
        const SPECTRUM_BYTES: usize = 8 * Bank::SIZE;
        let pieces = match self.machine {
            Machine::Spectrum => (tunes * Bank::SIZE).min(SPECTRUM_BYTES) / self.piece_bytes() + tunes,
            Machine::Sprinter => tunes * Bank::SIZE.div_ceil(self.piece_bytes()),
        };
        let records = 2 * requests + RECORD_BYTES * tunes + PIECE_ENTRY_BYTES * pieces;
        self.fetch().size() + records + MARGIN_BYTES
    }

    /// Stores a tune under `name`, and returns the label of its record and the bytes that it takes.
    pub fn add(&mut self, name: &str, tune: &Packed) -> (Label, usize) {
        let linked = assemble(&tune.code(ROOM), GAME_ORIGIN).expect("a tune uses no label but its own");
        let (bytes, end) = match self.machine {
            Machine::Spectrum => {
                let zx0::Stream { bytes, lead } = zx0::pack(&[], linked.bytes());
                (bytes, tune.size() + lead)
            }
            Machine::Sprinter => (linked.bytes().to_vec(), tune.size()),
        };
        let start = end.saturating_sub(bytes.len());
        self.room_bytes = self.room_bytes.max(start + bytes.len().next_multiple_of(BLOCK_BYTES));
        let record = self.records.here("record");
        self.records.dw(ROOM + start);
        for piece in bytes.chunks(self.piece_bytes()) {
            let (mut code, label) = (Code::new(), Label::local("piece"));
            z80! { code; label label; bytes piece; }
            self.pieces.push(Module::new(name, Home::Paged, code));
            z80! { self.records; db piece.len().div_ceil(BLOCK_BYTES), label.bank(); dw label; }
        }
        self.records.db(0);
        (record, bytes.len())
    }

    pub fn room_bytes(&self) -> usize {
        self.room_bytes
    }

    /// The room, to go first in the bank, and then the rest. `records` has each request's, from the first.
    pub fn modules(self, records: impl Iterator<Item = Option<Label>>) -> (Module, Vec<Module>) {
        let (mut room, mut fetch) = (Code::new(), self.fetch());
        z80! { room; label ROOM; ds self.room_bytes; }
        fetch.label(RECORDS);
        for record in records {
            match record {
                Some(record) => fetch.dw(record),
                None => fetch.dw(0),
            }
        }
        fetch.append(self.records);
        let routines = [("tune fetcher", Home::Sound, fetch), ("tune paging", Home::Always, paging())];
        let routines = routines.map(|(name, home, code)| Module::new(name, home, code));
        let room = Module::new("room for the largest tune", Home::Sound, room).aligned(Bank::SIZE);
        (room, routines.into_iter().chain(self.pieces).collect())
    }

    /// Brings in the tune of request E, unless it is there already. Changes AF, BC, DE and HL.
    fn fetch(&self) -> Code {
        let [in_room, next_piece, next_block] = ["in_room", "next_piece", "next_block"].map(Label::local);
        let mut code = Code::new();
        z80! { code;
            label in_room; dw 0; note "the record of the tune that is there";
            label FETCH;
            ld D, 0; ld HL, RECORDS - 2; add HL, DE; add HL, DE;
            ld E, [HL]; inc HL; ld D, [HL];
            ld A, D; or A; ret Z; note "it is always in the bank";
            ld HL, [in_room]; sbc HL, DE; ret Z;
            ld [in_room], DE;
            ld A, SILENCE_REQUEST; ld [MUSIC_REQUEST], A; note "from now on, no tick reads the room";
            ex DE, HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL;
            push DE; note "where the blocks go";
            label next_piece;
            ld B, [HL]; inc HL; ld C, [HL]; inc HL; note "its blocks and its bank";
            ld A, [HL]; inc HL; push HL; ld H, [HL]; ld L, A;
            label next_block;
            push BC; push DE; ld A, C; call READ_BLOCK; pop DE;
            push HL; ld HL, BLOCK; ld BC, BLOCK_BYTES; ldir; pop HL;
            pop BC; djnz next_block;
            pop HL; inc HL; ld A, [HL]; or A; jr NZ, next_piece;
            pop HL;
        }
        match self.machine {
            Machine::Spectrum => z80! { code; ld DE, ROOM; append zx0::unpacker(); },
            Machine::Sprinter => z80! { code; ret; },
        }
        code
    }
}

/// The part of fetching that changes banks.
fn paging() -> Code {
    let page_sound = Label::local("page_sound");
    let mut code = Code::new();
    z80! { code;
        label PREPARE;
        push AF; push BC; push DE; push HL;
        ld E, A; ld A, [PAGED_BANK]; push AF;
        call page_sound; call FETCH;
        pop AF; call PAGE_BANK;
        pop HL; pop DE; pop BC; pop AF; ret;

        comment "Reads the block at HL in bank A, moves HL on, and pages the sound in. Changes AF, BC and DE.";
        label READ_BLOCK;
        call PAGE_BANK;
        ld DE, BLOCK; ld BC, BLOCK_BYTES; ldir;
        label page_sound; ld A, SOUND_TICK.bank(); jp PAGE_BANK;
        label BLOCK; ds BLOCK_BYTES;
    }
    code
}
