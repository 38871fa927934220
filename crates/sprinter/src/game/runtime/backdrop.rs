//! The picture behind the map.
//!
//! It is repeated until no view of it wraps round. If that is wide, it is cut into strips that overlap by the
//! view's width. Each page has a slab of whole rows of one strip.

use std::collections::HashMap;

use beamsmith_art::Picture;
use beamsmith_game_api::{Backdrop, Game, Home, Module};
use beamsmith_z80::prelude::*;

use super::background::TALLEST;
use super::cells::in_window_1;
use super::layers::COLUMN_OFFSET;
use super::levels::{CAMERA_X, CAMERA_Y};
use super::map_bank_in_a;
use crate::blit::tiles::copy_row;
use crate::exe::Executable;
use crate::game::colours::Colours;
use crate::hardware::accelerator::{LENGTH, OFF};
use crate::hardware::{PORT_Y, Window};

/// Draws the backdrop's next lines between the map's columns BC and DE, whose difference is in A.
pub const BACKDROP_RUN: Label = Label::named("backdrop_run");
/// A byte: how many rows a slab has. It is 0 in a level with no backdrop.
pub const SLAB_ROWS: Label = Label::named("backdrop_slab_rows");
/// A word: the bytes of a row.
const PITCH: Label = Label::named("backdrop_pitch");
/// The bank and address of a table. For each x of the camera, it has the strip's first bank, a spare byte, and the
/// first column in the strip less that x.
const ACROSS: Label = Label::named("backdrop_across");
/// The same for a table that has, for each y, the first row's slab, the rows from there to its end, and its address.
const DOWN: Label = Label::named("backdrop_down");
/// A slab of the widest strip still has the rows of one cell.
const WIDEST_STRIP: u32 = Bank::SIZE as u32 / TALLEST as u32;

/// Where one picture is stored.
#[derive(Clone, Copy, Default)]
pub struct Slabs {
    first: Bank,
    pitch: u32,
    /// The columns from one strip's start to the next.
    step: u32,
    pub rows: u32,
    in_strip: u32,
}

/// Every level's backdrop. Levels share a picture that they have in common.
pub struct Backdrops<'a> {
    slabs: HashMap<&'a Picture, Slabs>,
    pub pages: usize,
}

impl<'a> Backdrops<'a> {
    pub fn add(game: &'a Game, colours: &Colours, exe: &mut Executable) -> Self {
        let (mut slabs, mut pages, view) = (HashMap::new(), 0, game.display.view);
        let all = || game.levels.iter().flat_map(|level| &level.backdrop);
        for Backdrop { picture, .. } in all() {
            slabs.entry(picture).or_insert_with(|| {
                let furthest = |starts: fn(&Backdrop) -> &Vec<u32>| {
                    let sharing = all().filter(|other| other.picture == *picture);
                    sharing.flat_map(starts).copied().max().unwrap_or_default()
                };
                let (last_left, height) = (furthest(|it| &it.columns), furthest(|it| &it.rows) + view.height);
                let step = (last_left + 1).div_ceil((last_left + 1).div_ceil(WIDEST_STRIP - view.width));
                let pitch = step + view.width;
                let rows = (Bank::SIZE as u32 / pitch).min(u8::MAX.into());
                let pixels = &colours.indexed(picture);
                let row = |left: u32, y: u32| {
                    let start = y % pixels.height * pixels.width;
                    (left..left + pitch).map(move |x| pixels.bytes[(start + x % pixels.width) as usize])
                };
                let mut stored: Vec<Vec<u8>> = Vec::new();
                for left in (0..=last_left).step_by(step as usize) {
                    let strip: Vec<u8> = (0..height).flat_map(|y| row(left, y)).collect();
                    stored.extend(strip.chunks((rows * pitch) as usize).map(<[u8]>::to_vec));
                }
                pages += stored.len();
                Slabs { first: exe.add_pages(&stored), pitch, step, rows, in_strip: height.div_ceil(rows) }
            });
        }
        Self { slabs, pages }
    }

    pub fn slabs(&self, backdrop: Option<&Backdrop>) -> Slabs {
        backdrop.map_or_else(Slabs::default, |backdrop| self.slabs[&backdrop.picture])
    }

    /// A level's variables, and its tables.
    pub fn data(&self, backdrop: Option<&Backdrop>, name: &str) -> (Code, Vec<Module>) {
        let (Slabs { first, pitch, step, rows, in_strip }, mut variables) =
            (self.slabs(backdrop), Code::new());
        let strip = |(x, &column): (u32, &u32)| {
            let [low, high] = ((column % step).wrapping_sub(x) as u16).to_le_bytes();
            // A game with more pages than a byte can number is refused when it is linked.
            [first.0.wrapping_add((column / step * in_strip) as u8), 0, low, high]
        };
        let slab = |&row: &u32| {
            let [low, high] = (Window::W1.base() + (row % rows * pitch) as u16).to_le_bytes();
            [(row / rows) as u8, (rows - row % rows) as u8, low, high]
        };
        let across =
            (0..).zip(backdrop.iter().flat_map(|backdrop| &backdrop.columns)).flat_map(strip).collect();
        let down = backdrop.iter().flat_map(|backdrop| &backdrop.rows).flat_map(slab).collect();
        z80! { variables; label SLAB_ROWS; db rows; label PITCH; dw pitch; }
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

/// Code that reads a table's entry for the camera into B, C and DE. Changes window 1.
fn read_entry(table: Label, camera: Label) -> Code {
    let mut code = Code::new();
    z80! { code;
        ld A, [table]; append map_bank_in_a(Window::W1, Pair::HL);
        ld HL, [camera]; add HL, HL; add HL, HL; ld DE, [table + 1]; add HL, DE;
        ld B, [HL]; inc HL; ld C, [HL]; inc HL; ld E, [HL]; inc HL; ld D, [HL];
    }
    code
}

/// The code that draws a backdrop from the top of the view down, in the pieces that are timed apart.
pub struct Painter {
    pub once: Code,
    /// What comes before the runs of B lines from the screen's row D, and after them. It loops if they are in two
    /// slabs.
    pub each_slab: [Code; 2],
    /// One turn of the inner loop of the second of those.
    pub step: Code,
    pub long_run: Code,
    pub each_run: [Code; 2],
    pub each_line: Code,
}

impl Painter {
    pub fn new() -> Self {
        let [bank, left, source, first_column, length, stack, top, entry] =
            ["slab_bank", "slab_left", "source", "first_column", "length", "stack", "top", "entry"]
                .map(Label::local);
        let [slab, fits, lines, rest, row, moved, is_long, block] =
            ["next_slab", "slab_fits", "lines", "lines_left", "next_row", "moved", "is_long", "draw_block"]
                .map(Label::local);
        let [
            mut once,
            mut before,
            mut after,
            mut step,
            mut long_run,
            mut run_start,
            mut run_end,
            mut each_line,
        ] = <[Code; 8]>::default();
        z80! { each_line; out [PORT_Y], A; }
        copy_row(&mut each_line);
        z80! { each_line; inc A; add HL, SP; }
        assert_eq!(each_line.size(), 8, "the entry is found by shifting");
        z80! { once;
            append read_entry(ACROSS, CAMERA_X); ld [first_column + 1], DE; push BC;
            append read_entry(DOWN, CAMERA_Y); ld [source + 1], DE;
            pop AF; add A, B; ld [bank + 1], A;
            ld A, C; ld [left + 1], A;
        }
        z80! { before;
            ld A, D;
            label slab; ld [top + 1], A;
            label left; ld A, 0; ld C, B;
            cp B; jr NC, fits; ld C, A;                             // The slab ends among these lines.
            label fits; sub C; ld [left + 1], A;
            ld A, B; sub C; ld [rest + 1], A;
            ld A, C; ld [lines + 1], A;
            add A, A; add A, A; add A, A; ld C, A; ld B, 0;
            ld HL, stack; sbc HL, BC; ld [entry + 1], HL;
        }
        z80! { step; label row; add HL, DE; djnz row; }
        z80! { after;
            ld HL, [source + 1]; ld DE, [PITCH]; label lines; ld B, 0; ld C, B; append &step;
            ld A, [left + 1]; or A; jr NZ, moved;
            ld A, [SLAB_ROWS]; ld [left + 1], A;                    // On to the next slab.
            ld HL, bank + 1; inc [HL];
            ld HL, Window::W1.base();
            label moved; ld [source + 1], HL;
            ld A, [top + 1]; add A, C;
            label rest; ld B, 0; inc B; dec B;
            jp NZ, slab;
        }
        z80! { long_run;
            label is_long; push AF; push BC;
            xor A; call block;                                      // The first 256 pixels.
            pop BC; pop AF; inc B; jr block;
        }
        z80! { run_start;
            label BACKDROP_RUN; ex DE, HL; scf; sbc HL, BC; dec H; jr Z, is_long;
            label block; ld [length + 1], A;
            label bank; ld A, 0; append map_bank_in_a(Window::W1, Pair::HL);
            ld HL, [COLUMN_OFFSET]; add HL, BC; ex DE, HL;
            label source; ld HL, 0; add HL, BC; label first_column; ld BC, 0; add HL, BC;
            ld [stack + 1], SP; ld SP, [PITCH];                     // No other pair is free.
            label top; ld A, 0; emit LENGTH; label length; ld B, 0; emit OFF;
            label entry; jp 0;
        }
        z80! { run_end; label stack; ld SP, 0; ret; }
        Self { once, each_slab: [before, after], step, long_run, each_run: [run_start, run_end], each_line }
    }

    /// [`BACKDROP_RUN`].
    pub fn run(&self) -> Code {
        let pieces =
            [&self.long_run, &self.each_run[0]].into_iter().chain([&self.each_line; TALLEST as usize]);
        pieces.chain([&self.each_run[1]]).flat_map(|code| code.items.clone()).collect()
    }
}
