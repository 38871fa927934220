//! The picture behind the map.
//!
//! It is stored by columns, and repeated until no view of it wraps round. Each page has a slab of whole columns.

use std::collections::HashMap;

use beamsmith_art::Picture;
use beamsmith_game_api::{Backdrop, Game, Home, Module};
use beamsmith_z80::prelude::*;

use super::cells::in_window_1;
use super::columns::{BAND_PLACE, BAND_WIDTH, ROW_OFFSET, Unrolled};
use super::levels::{CAMERA_X, CAMERA_Y};
use super::map_bank_in_a;
use crate::exe::Executable;
use crate::game::GameError;
use crate::game::colours::Colours;
use crate::hardware::Window;
use crate::hardware::accelerator::{LENGTH, OFF};

/// Draws the band's backdrop in A rows of pixels (0 is 256) from the map's row BC.
pub const BACKDROP_RUN: Label = Label::named("backdrop_run");
/// A byte: how many columns a slab has. It is 0 in a level with no backdrop.
pub const SLAB_COLUMNS: Label = Label::named("backdrop_slab_columns");
/// A word: the bytes of a column.
const PITCH: Label = Label::named("backdrop_pitch");
/// The bank and address of a table. For each x of the camera, it has the first column's bank, the columns from
/// there to the slab's end, and its address.
const ACROSS: Label = Label::named("backdrop_across");
/// The same for a table that has, for each y, the first row less that y.
const DOWN: Label = Label::named("backdrop_down");

/// Where one picture is stored.
#[derive(Clone, Copy, Default)]
pub struct Slabs {
    first: Bank,
    pitch: u32,
    pub columns: u32,
}

/// Every level's backdrop. Levels share a picture that they have in common.
pub struct Backdrops<'a> {
    slabs: HashMap<&'a Picture, Slabs>,
    pub pages: usize,
}

impl<'a> Backdrops<'a> {
    pub fn add(game: &'a Game, colours: &Colours, exe: &mut Executable) -> Result<Self, GameError> {
        let (mut slabs, mut pages) = (HashMap::new(), 0);
        let all = || game.levels.iter().filter_map(|level| Some((level, level.backdrop.as_ref()?)));
        for (level, Backdrop { picture, .. }) in all() {
            if slabs.contains_key(picture) {
                continue;
            }
            let furthest = |starts: fn(&Backdrop) -> &Vec<u32>| {
                let sharing = all().map(|(_, backdrop)| backdrop).filter(|other| other.picture == *picture);
                sharing.flat_map(starts).copied().max().unwrap_or_default()
            };
            let width = furthest(|backdrop| &backdrop.columns) + game.display.view.width;
            let pitch = furthest(|backdrop| &backdrop.rows) + game.display.view.height;
            let columns = (Bank::SIZE as u32 / pitch).min(u8::MAX.into());
            if columns == 0 {
                return Err(GameError::TallBackdrop(level.name.clone()));
            }
            let pixels = colours.indexed(picture);
            let pixel =
                |x: u32, y: u32| pixels.bytes[(y % pixels.height * pixels.width + x % pixels.width) as usize];
            let bytes: Vec<u8> = (0..width).flat_map(|x| (0..pitch).map(move |y| pixel(x, y))).collect();
            let stored: Vec<Vec<u8>> = bytes.chunks((columns * pitch) as usize).map(<[u8]>::to_vec).collect();
            slabs.insert(picture, Slabs { first: exe.add_pages(&stored), pitch, columns });
            pages += stored.len();
        }
        Ok(Self { slabs, pages })
    }

    pub fn slabs(&self, backdrop: Option<&Backdrop>) -> Slabs {
        backdrop.map_or_else(Slabs::default, |backdrop| self.slabs[&backdrop.picture])
    }

    /// A level's variables, and its tables.
    pub fn data(&self, backdrop: Option<&Backdrop>, name: &str) -> (Code, Vec<Module>) {
        let (Slabs { first, pitch, columns }, mut variables) = (self.slabs(backdrop), Code::new());
        let place = |&column: &u32| {
            let [low, high] = (Window::W1.base() + (column % columns * pitch) as u16).to_le_bytes();
            // A game with more pages than a byte can number is refused when it is linked.
            [first.0.wrapping_add((column / columns) as u8), (columns - column % columns) as u8, low, high]
        };
        let less_camera = |(y, &row): (u32, &u32)| (row.wrapping_sub(y) as u16).to_le_bytes();
        let across = backdrop.iter().flat_map(|backdrop| &backdrop.columns).flat_map(place).collect();
        let down =
            (0..).zip(backdrop.iter().flat_map(|backdrop| &backdrop.rows)).flat_map(less_camera).collect();
        z80! { variables; label SLAB_COLUMNS; db columns; label PITCH; dw pitch; }
        let tables = [(ACROSS, across), (DOWN, down)].map(|(variable, bytes): (Label, Vec<u8>)| {
            let mut code = Code::new();
            let table = code.here("backdrop_table");
            code.bytes(bytes);
            z80! { variables; label variable; db table.bank(); dw in_window_1(table); }
            Module::new(format!("backdrop of {name}"), Home::Paged, code)
        });
        (variables, tables.into())
    }
}

/// The code that draws a backdrop in the whole view, in the pieces that are timed apart.
pub struct Painter {
    pub once: Code,
    /// What comes before a band's runs, and after them.
    pub each_band: [Code; 2],
    /// One turn of the loop in the second of those.
    pub each_column: Code,
    pub each_run: [Code; 2],
    pub lines: Unrolled,
}

impl Painter {
    pub fn new() -> Self {
        let [bank, left, source, first_row, length, stack] =
            ["slab_bank", "slab_left", "source", "first_row", "length", "stack"].map(Label::local);
        let [fits, column, moved] = ["slab_fits", "next_column", "band_moved"].map(Label::local);
        let [mut once, mut before, mut after, mut each_column, mut run_start, mut run_end]: [Code; 6] =
            Default::default();
        let lines = Unrolled::new(instr!(add HL, SP));
        z80! { once;
            ld A, [DOWN]; append map_bank_in_a(Window::W1, Pair::HL);
            ld HL, [CAMERA_Y]; add HL, HL; ld DE, [DOWN + 1]; add HL, DE;
            ld E, [HL]; inc HL; ld D, [HL]; ld [first_row + 1], DE;
            ld A, [ACROSS]; append map_bank_in_a(Window::W1, Pair::HL);
            ld HL, [CAMERA_X]; add HL, HL; add HL, HL; ld DE, [ACROSS + 1]; add HL, DE;
            ld A, [HL]; ld [bank + 1], A; inc HL;
            ld A, [HL]; ld [left + 1], A; inc HL;
            ld E, [HL]; inc HL; ld D, [HL]; ld [source + 1], DE;
        }
        z80! { before;
            label left; ld A, 0; ld HL, BAND_WIDTH;
            cp [HL]; jr NC, fits; ld [HL], A;                       // A band stops at the slab's end.
            label fits; sub [HL]; ld [left + 1], A;
            append lines.aim();
        }
        z80! { each_column; label column; add HL, DE; djnz column; }
        z80! { after;
            ld HL, [source + 1]; ld DE, [PITCH]; ld A, [BAND_WIDTH]; ld B, A; append &each_column;
            ld A, [left + 1]; or A; jr NZ, moved;
            ld A, [SLAB_COLUMNS]; ld [left + 1], A;                 // On to the next slab.
            ld HL, bank + 1; inc [HL];
            ld HL, Window::W1.base();
            label moved; ld [source + 1], HL;
        }
        z80! { run_start;
            label BACKDROP_RUN; ld [length + 1], A;
            label bank; ld A, 0; append map_bank_in_a(Window::W1, Pair::HL);
            label source; ld HL, 0; label first_row; ld DE, 0; add HL, DE; add HL, BC;
            ld A, [ROW_OFFSET]; add A, C; ld DE, [BAND_PLACE];
            ld [stack + 1], SP; ld SP, [PITCH];                     // No other pair is free.
            emit LENGTH; label length; ld B, 0; emit OFF;
            append lines.jump();
        }
        z80! { run_end; label stack; ld SP, 0; ret; }
        Self { once, each_band: [before, after], each_column, each_run: [run_start, run_end], lines }
    }
}
