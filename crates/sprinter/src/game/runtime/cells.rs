//! A level's cells and kinds, of which there can be more than a byte counts.
//!
//! A cell has a byte at the same place in each of three banks. Game code reads the first, which is its class:
//! the kinds of one class mean the same and animate in step. The other two are the offset of its kind's entry
//! in each of the level's directories. An entry's bytes are 256 apart, so that the high byte of the first 256
//! kinds is zero, and a game with no more need not read it.
//!
//! ```text
//!  an entry    | bank | high | low | class |
//!  looks       the kind's pixels, in window 1; or, in window 3, a list of the first three bytes for each frame
//!  fronts      the same for the pixels that cover the sprites
//!  records     the record of `game_api::runtime::tiles`, after the offsets that its changes lead to
//! ```

use std::collections::HashMap;

use beamsmith_art::Picture;
use beamsmith_game_api::entry::{MAP_ROWS, PAGE_BANK, PAGE_MAP};
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::runtime::tiles::{self, FIND_RECORD};
use beamsmith_game_api::{Game, Home, Level, Module, TileFrame, TileKind};
use beamsmith_z80::prelude::*;

use super::KIND_BANKS;
use super::levels::PHASES;
use crate::exe::runtime::{PAGE_TABLE, map};
use crate::game::GameError;
use crate::game::art::{LOOK_BYTES, Tiles};
use crate::hardware::Window;

/// Words that entering a level sets: a directory's bank, and the high byte of its address in window 1.
pub const LOOKS: Label = Label::named("looks_directory");
pub const FRONTS: Label = Label::named("fronts_directory");
const RECORDS: Label = Label::named("records_directory");
/// A word: what [`FIND_RECORD`] last gave.
const LAST_RECORD: Label = Label::named("last_record");
/// Only the cells that animate are charged for calling it.
pub const FIND_FRAME: Label = Label::named("find_tile_frame");

const ENTRY_BYTES: usize = 4;
/// The kinds whose entries are interleaved.
const CHAPTER: usize = 256;
/// The most kinds in a level, whose directories must each fit a page.
pub const MOST_TILES: usize = Bank::SIZE / ENTRY_BYTES;
/// Records and lists are shelved in pieces of about this size.
const PIECE_BYTES: usize = Bank::SIZE / 4;

/// What the kinds of one class share.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Class {
    pub meaning: u8,
    /// How long each frame lasts. It is empty for a still tile.
    pub durations: Vec<u32>,
}

/// A level's kinds, sorted into classes.
pub struct Kinds<'a> {
    level: &'a Level,
    pub classes: Vec<Class>,
    class_of: Vec<u8>,
}

impl<'a> Kinds<'a> {
    pub fn of(level: &'a Level) -> Result<Self, GameError> {
        let (mut classes, mut numbers) = (Vec::new(), HashMap::new());
        let classify = |kind: &TileKind| {
            let steps = kind.frames.iter().filter(|_| kind.frames.len() > 1);
            let class =
                Class { meaning: kind.meaning, durations: steps.map(|frame| frame.duration).collect() };
            let number = *numbers.entry(class).or_insert_with_key(|class| {
                classes.push(class.clone());
                classes.len() - 1
            });
            u8::try_from(number).map_err(|_| GameError::TooManyClasses(level.name.clone()))
        };
        let class_of = level.map.kinds.iter().map(classify).collect::<Result<_, _>>()?;
        Ok(Self { level, classes, class_of })
    }

    /// What the bank of classes and each of [`KIND_BANKS`] start with.
    pub fn planes(&self) -> [Vec<u8>; 3] {
        let kinds = || self.level.map.cells.iter().map(|&kind| usize::from(kind));
        let offsets = |byte: usize| kinds().map(|kind| offset(kind).to_le_bytes()[byte]).collect();
        [kinds().map(|kind| self.class_of[kind]).collect(), offsets(0), offsets(1)]
    }

    /// The variables that lead to the directories, and the paged data.
    pub fn data(&self, tiles: &Tiles) -> (Code, Vec<Module>) {
        let name = format!("tile records of {}", self.level.name);
        let mut shelf = Shelf { name, full: Vec::new(), open: Code::new(), size: 0 };
        let looks = self.directory(tiles, &mut shelf, |frame| Some(&frame.picture));
        let fronts = match self.level.map.has_foreground() {
            true => self.directory(tiles, &mut shelf, |frame| frame.front.as_ref()),
            false => Vec::new(),
        };
        let mut records = Vec::new();
        for kind in &self.level.map.kinds {
            let (mut code, record) = (Code::new(), Label::local("kind"));
            kind.changes.iter().for_each(|change| code.dw(offset(change.kind.into())));
            z80! { code; dw kind.action; label record; append tiles::record(kind, |next| self.class_of[usize::from(next)]); }
            records.push(entry(record, 0));
            shelf.add(code);
        }

        let (mut variables, mut modules) = (Code::new(), Vec::new());
        for (variable, entries) in [(LOOKS, looks), (FRONTS, fronts), (RECORDS, records)] {
            let mut code = Code::new();
            let start = code.here("directory");
            for chapter in entries.chunks(CHAPTER) {
                for byte in 0..ENTRY_BYTES {
                    chapter.iter().for_each(|entry| code.db(entry[byte]));
                    code.reserve(CHAPTER - chapter.len());
                }
            }
            z80! { variables; label variable; db start.bank(), in_window_1(start).high(); }
            modules.push(Module::new(&shelf.name, Home::Paged, code).aligned(256));
        }
        let pieces = shelf.full.into_iter().chain([shelf.open]);
        modules.extend(pieces.map(|code| Module::new(&shelf.name, Home::Paged, code)));
        (variables, modules)
    }

    fn directory(
        &self,
        tiles: &Tiles,
        shelf: &mut Shelf,
        pick: fn(&TileFrame) -> Option<&Picture>,
    ) -> Vec<Entry> {
        let (mut entries, map) = (Vec::new(), &self.level.map);
        for (kind, &class) in map.kinds.iter().zip(&self.class_of) {
            let looks = kind.frames.iter().flat_map(|frame| tiles.look(pick(frame), map.tile_size));
            match looks.collect::<Vec<u8>>() {
                look if look.len() == LOOK_BYTES => {
                    entries.push([look[0], look[1], look[2], class].map(|byte| Value::number(byte.into())))
                }
                looks => {
                    let mut code = Code::new();
                    let list = code.here("frames");
                    code.bytes(looks);
                    shelf.add(code);
                    entries.push(entry(list, class));
                }
            }
        }
        entries
    }
}

type Entry = [Value; ENTRY_BYTES];

fn entry(place: Label, class: u8) -> Entry {
    [place.bank(), place.high(), place.low(), Value::number(class.into())]
}

fn offset(kind: usize) -> usize {
    kind / CHAPTER * CHAPTER * ENTRY_BYTES + kind % CHAPTER
}

/// Whether any level has kinds that the low byte does not tell apart.
pub fn has_many_kinds(game: &Game) -> bool {
    game.levels.iter().any(|level| level.map.kinds.len() > CHAPTER)
}

/// Small things, gathered into pieces that each fit a page.
struct Shelf {
    name: String,
    full: Vec<Code>,
    open: Code,
    size: usize,
}

impl Shelf {
    fn add(&mut self, code: Code) {
        if self.size > 0 && self.size + code.size() > PIECE_BYTES {
            self.full.push(std::mem::take(&mut self.open));
            self.size = 0;
        }
        self.size += code.size();
        self.open.append(code);
    }
}

/// Where paged data is when window 1 shows its bank.
pub fn in_window_1(label: Label) -> Value {
    label - (Window::W3.base() - Window::W1.base())
}

/// Code that points HL at the cell in column A of row L, as window 1 shows it.
pub fn cell_address() -> Code {
    let (mut code, same_page) = (Code::new(), Label::local("same_page"));
    z80! { code;
        ld H, MAP_ROWS.high(); add A, [HL]; inc H; ld H, [HL]; res 7, H; ld L, A; jr NC, same_page; inc H;
        label same_page;
    }
    code
}

/// The labels of the instructions of a [`find_look`] whose operands its user sets.
#[derive(Clone, Copy)]
pub struct LookOperands {
    /// A word: the address of [`LOOKS`] or [`FRONTS`], two bytes on.
    pub directory: Label,
    /// A byte: how many of the look's lines to skip.
    pub lines: Label,
    /// A byte: how many pixels of each line to skip.
    pub pixels: Label,
}

impl LookOperands {
    pub fn new() -> Self {
        let [directory, lines, pixels] = ["directory", "lines_cut", "pixels_cut"].map(Label::local);
        Self { directory, lines, pixels }
    }
}

/// Code that shows the look of the cell at IX in window 1, and points HL at it. Changes AF and BC.
pub fn find_look(operands: LookOperands, has_many_kinds: bool, is_transposed: bool) -> Code {
    let (mut code, window) = (Code::new(), Window::W1);
    z80! { code;
        append map(window, KIND_BANKS[0]); ld L, [IX + 0];
        label operands.directory; ld BC, [LOOKS];
    }
    match has_many_kinds {
        true => z80! { code; append map(window, KIND_BANKS[1]); ld A, [IX + 0]; add A, B; ld H, A; },
        false => z80! { code; ld H, B; },
    }
    z80! { code;
        ld B, PAGE_TABLE.high(); ld A, [BC]; out [window.port()], A;
        ld C, [HL]; inc H; ld A, [HL]; inc H;
        or A; call M, FIND_FRAME;                                   // A list is in window 3.
        ld L, [HL];
        label operands.lines; add A, 0; ld H, A;
        label operands.pixels; ld A, 0; add A, L; ld L, A;
    }
    code.extend(is_transposed.then_some(instr!(inc C)));
    z80! { code; ld A, [BC]; out [window.port()], A; }
    code
}

/// Takes [`find_look`] from an animated kind's entry to its frame's. Both have their bank in C and their high
/// byte in A, with HL at their low byte.
pub fn find_frame() -> Code {
    let mut code = Code::new();
    z80! { code;
        label FIND_FRAME; push DE;
        ld D, A; res 7, D; ld E, [HL];                              // The list, in window 1.
        inc H; ld L, [HL]; ld H, PHASES.high();
        ld A, [HL]; inc H; ld H, [HL]; ld L, A;                     // How far its class has come.
        add HL, DE;
        ld A, [BC]; out [Window::W1.port()], A;
        ld C, [HL]; inc HL; ld A, [HL]; inc HL;
        pop DE; ret;
    }
    code
}

/// [`FIND_RECORD`].
pub fn find_record() -> Module {
    let mut code = Code::new();
    z80! { code;
        label FIND_RECORD;
        ld A, KIND_BANKS[0]; call PAGE_BANK; ld A, [HL]; push AF;
        ld A, KIND_BANKS[1]; call PAGE_BANK;
        ld A, [RECORDS + 1]; add A, [HL]; ld H, A; set 7, H;
        pop AF; ld L, A;                                            // The kind's entry, in window 3.
        ld A, [RECORDS]; call PAGE_BANK;
        ld A, [HL]; inc H; ld B, [HL]; inc H; ld L, [HL]; ld H, B;
        ld [LAST_RECORD], HL; jp PAGE_BANK;
        label LAST_RECORD; dw 0;
    }
    always("find a tile's record", code)
}

/// The start of what [`tiles::one_cell`] takes as `write`. Keeps DE, and sets Z if the cell is as it was.
pub fn write_cell() -> Code {
    let (mut code, back) = (Code::new(), Label::local("earlier_change"));
    z80! { code;
        push DE; push AF; push HL;
        ld HL, [LAST_RECORD]; inc B;                                // The action is in the way.
        label back; dec HL; dec HL; djnz back;
        ld E, [HL]; inc HL; ld D, [HL];                             // The new kind's offset.
        call PAGE_MAP; pop HL; pop AF; ld [HL], A;
        ld A, KIND_BANKS[0]; call PAGE_BANK;
        ld A, [HL]; ld [HL], E; xor E; ld E, A;
        ld A, KIND_BANKS[1]; call PAGE_BANK;
        ld A, [HL]; ld [HL], D; xor D; or E;
        pop DE;
    }
    code
}
