//! Cells that change and tiles that animate, and redrawing them on both screens.
//!
//! Changed cells go into a ring. An animated [class](super::cells) has a byte whose bit n is set if its look changed n
//! pictures ago, and the rows that can hold such classes are searched for them.

use beamsmith_game_api::runtime::tiles;
use beamsmith_game_api::runtime::{always, within_a_byte};
use beamsmith_game_api::{Game, Home, Module, TileMap};
use beamsmith_z80::prelude::*;

use super::background::{DRAW_CELL, SPLIT};
use super::cells::{self, Kinds, cell_address};
use super::levels::*;
use super::{MAP_BANK, map_bank_in_a, paging};
use crate::exe::runtime::{POLL, map};
use crate::game::art::LOOK_BYTES;
use crate::game::budget::{Clocks, longest};
use crate::hardware::Window;

/// Redraws the cells that differ from the last picture's. Changes IX too.
pub const MEND_ONE_PICTURE: Label = Label::named("mend_one_picture");
/// Redraws the cells that differ from those of the picture before that. Changes IX too.
pub const MEND_TWO_PICTURES: Label = Label::named("mend_two_pictures");
/// Starts the next picture's part of the ring.
pub const NEXT_CHANGES: Label = Label::named("next_changes");
/// Moves every animation on by one picture. Changes window 3.
pub const ANIMATE: Label = Label::named("animate_tiles");
/// A page of columns and rows.
const RING: Label = Label::named("changed_cells");

/// How often a change of tile pages a bank in.
const PAGINGS: u32 = 9;

pub fn ring() -> Module {
    let mut code = Code::new();
    z80! { code; label RING; ds 256; }
    always("changed cells", code).aligned(256)
}

pub fn change_tile(game: &Game) -> Module {
    let [has_room, done] = ["has_room", "done"].map(Label::local);
    let mut write = Code::new();
    z80! { write;
        append cells::write_cell(); jr Z, done;
        ld A, [CHANGES_END]; ld L, A; ld H, RING.high(); ld [HL], E; inc L; ld [HL], D; inc L;
        ld A, [OLDER_CHANGES]; cp L; jr NZ, has_room;
        comment "The ring is full, so the next picture is drawn afresh.";
        ld HL, NO_CAMERA; ld [LAST_CAMERA_X], HL; jr done;
        label has_room; ld A, L; ld [CHANGES_END], A;
        label done;
    }
    tiles::change_tile(game, tiles::one_cell(write))
}

/// The routines, in the pieces that are timed apart.
pub struct Mending {
    ring: [Code; 2],
    search: Code,
    each_row: [Code; 2],
    each_cell: Code,
    redraw: Code,
    animate: Code,
}

impl Mending {
    pub fn new((width, height): (u32, u32)) -> Self {
        let [mend, next_change, search, span, row, cell, next_row, redraw] =
            ["mend", "next_change", "search", "span", "row", "cell", "next_row", "redraw"].map(Label::local);
        let [mask, first, count, end, this_row] =
            ["mask", "first_column", "columns", "end_column", "this_row"].map(Label::local);
        let [
            mut start,
            mut each_change,
            mut searching,
            mut row_start,
            mut each_cell,
            mut row_end,
            mut redrawing,
        ]: [Code; 7] = Default::default();
        z80! { start;
            label NEXT_CHANGES; ld HL, [RECENT_CHANGES]; ld [OLDER_CHANGES], HL; ret;
            comment "The cells from H, B of them, hold pixels HL to HL + DE.";
            label span; push HL; add HL, DE; call SPLIT; ld B, H; pop HL; call SPLIT; ld A, B; sub H; inc A; ld B, A; ret;
            label MEND_ONE_PICTURE; ld A, 0b01; ld HL, [RECENT_CHANGES]; jr mend;
            label MEND_TWO_PICTURES; ld A, 0b11; ld HL, [OLDER_CHANGES];
            label mend; ld [mask + 1], A; ld H, RING.high();
        }
        z80! { each_change;
            label next_change; ld A, [CHANGES_END]; cp L; jr Z, search;
            ld E, [HL]; inc L; ld D, [HL]; inc L; push HL; call DRAW_CELL; pop HL; jr next_change;
        }
        z80! { searching;
            label search; ld A, [mask + 1]; ld HL, ANY_STALE; and [HL]; ret Z;
            ld HL, [CAMERA_X]; ld DE, width - 1; call span;
            ld [count + 1], A; add A, H; ld [end + 1], A; ld A, H; ld [first + 1], A;
            ld HL, [CAMERA_Y]; ld DE, height - 1; call span; ld L, H; ld H, ANIMATED_ROWS.high();
        }
        z80! { row_start;
            label row; ld A, [HL]; or A; jr Z, next_row; push BC; push HL; ld A, L; ld [this_row + 1], A;
            label first; ld A, 0; append cell_address(); append map(Window::W1, MAP_BANK);
            label count; ld B, 0; label mask; ld C, 0; ld D, STALE_CLASSES.high();
        }
        z80! { each_cell; label cell; ld E, [HL]; ld A, [DE]; and C; jr NZ, redraw; }
        let back = each_cell.here("redrawn");
        z80! { each_cell; inc HL; djnz cell; }
        z80! { row_end; call POLL; pop HL; pop BC; label next_row; inc L; djnz row; ret; }
        z80! { redrawing;
            label redraw; push BC; push HL; label end; ld A, 0; sub B; ld E, A; label this_row; ld D, 0; call DRAW_CELL;
            append map(Window::W1, MAP_BANK); pop HL; pop BC; ld D, STALE_CLASSES.high(); jr back;
        }
        Self {
            ring: [start, each_change],
            search: searching,
            each_row: [row_start, row_end],
            each_cell,
            redraw: redrawing,
            animate: animate(),
        }
    }

    pub fn module(&self) -> Module {
        let [row_start, row_end] = &self.each_row;
        let pieces = self.ring.iter().chain([
            &self.search,
            row_start,
            &self.each_cell,
            row_end,
            &self.redraw,
            &self.animate,
        ]);
        always("redraw cells", pieces.flat_map(|code| code.items.clone()).collect())
    }

    /// An upper bound for a picture in which no cell changes and every animation steps.
    pub fn time(&self, animations: &Animations, view: (u32, u32), one_cell: u32, clocks: Clocks) -> u32 {
        let idle = self.ring.iter().chain([&self.search, &self.animate]).map(longest).sum::<u32>();
        if animations.classes.is_empty() {
            return idle;
        }
        let row = self.each_row.iter().map(longest).sum::<u32>();
        let (rows, cells) = animations.most_in_view(view);
        2 * idle
            + view.1 * row
            + rows * (clocks.poll + view.0 * longest(&self.each_cell))
            + cells * (longest(&self.redraw) + one_cell)
            + animations.classes.len() as u32 * (longest(&self.animate) + clocks.poll)
    }

    /// An upper bound for a picture in which every animation steps, and nothing is redrawn.
    pub fn stepping_time(&self, animations: &Animations, clocks: Clocks) -> u32 {
        longest(&self.ring[0])
            + (1 + animations.classes.len() as u32) * (longest(&self.animate) + clocks.poll)
    }

    /// An upper bound for changing a tile, and for redrawing it on both screens.
    pub fn change_time(&self, game: &Game, map: &TileMap, one_cell: u32) -> u32 {
        let search = longest(&tiles::one_cell(Code::new()));
        let turns = map.kinds.iter().map(|kind| kind.changes.len() as u32).max().unwrap_or_default();
        let calls = [change_tile(game), tiles::find_cell(), cells::find_record()];
        let change = calls.iter().map(|module| longest(&module.code)).sum::<u32>()
            + PAGINGS * longest(&paging().code)
            + turns * search / 2;
        (change + 2 * (longest(&self.ring[1]) + one_cell)) * tiles::cells_per_change(map)
    }
}

/// An animation is a countdown, its class and the address of its next step. A step is its duration, a byte for
/// each page of [`PHASES`], and the address of the step after it.
fn animate() -> Code {
    let (mut code, [next, rest]) = (Code::new(), ["next_animation", "rest"].map(Label::local));
    z80! { code;
        label ANIMATE; ld HL, ANY_STALE; sla [HL];
        ld A, [STEPS_BANK]; append map_bank_in_a(Window::W3, Pair::BC); ld HL, ANIMATIONS;
        label next; ld A, [HL]; or A; ret Z;
        inc HL; ld E, [HL]; dec HL; ld D, STALE_CLASSES.high(); ld A, [DE]; add A, A; ld [DE], A;
        dec [HL]; jr NZ, rest;
        inc A; ld [DE], A; ld A, [ANY_STALE]; or 1; ld [ANY_STALE], A;
        push HL; inc HL; inc HL; ld A, [HL]; inc HL; ld H, [HL]; ld L, A; ld C, [HL]; inc HL;
    }
    (0..PHASE_PAGES).for_each(|_| z80! { code; inc D; ld A, [HL]; ld [DE], A; inc HL; });
    z80! { code;
        ld E, [HL]; inc HL; ld D, [HL]; pop HL; push HL;
        ld [HL], C; inc HL; inc HL; ld [HL], E; inc HL; ld [HL], D; call POLL; pop HL;
        label rest; inc HL; inc HL; inc HL; inc HL; jr next;
    }
    code
}

/// A level's animated classes, and where they can come to be.
pub struct Animations<'a> {
    map: &'a TileMap,
    /// Each one's number, and how long its frames last.
    classes: Vec<(u8, &'a [u32])>,
    /// For each cell, whether it is or can become one of them.
    cells: Vec<bool>,
}

impl<'a> Animations<'a> {
    pub fn of(map: &'a TileMap, kinds: &'a Kinds) -> Self {
        let can = map.can_become(|kind| map.kinds[kind].frames.len() > 1);
        let cells = map.cells.iter().map(|&kind| can[usize::from(kind)]).collect();
        let classes = (0..=u8::MAX).zip(kinds.classes.iter().map(|class| &class.durations[..]));
        Self { map, classes: classes.filter(|(_, durations)| !durations.is_empty()).collect(), cells }
    }

    /// For each row, whether it has to be searched.
    pub fn rows(&self) -> Vec<bool> {
        self.cells.chunks(self.map.width as usize).map(|row| row.contains(&true)).collect()
    }

    /// The most rows to search, and the most cells to redraw, in a view of so many columns and rows.
    pub fn most_in_view(&self, (columns, rows): (u32, u32)) -> (u32, u32) {
        let (columns, rows) = (columns.min(self.map.width) as usize, rows.min(self.map.height) as usize);
        let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count() as u32;
        let across: Vec<Vec<u32>> = self
            .cells
            .chunks(self.map.width as usize)
            .map(|row| row.windows(columns).map(count).collect())
            .collect();
        let views = across
            .windows(rows)
            .flat_map(|rows| (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).sum()));
        (self.rows().windows(rows).map(count).max().unwrap_or_default(), views.max().unwrap_or_default())
    }

    /// The variables with which a level starts them, and their steps.
    pub fn data(&self, name: &str) -> (Code, Module) {
        let (mut variables, mut script) = (Code::new(), Code::new());
        let first = script.here("steps");
        z80! { variables; label STEPS_BANK; db first.bank(); label ANIMATIONS; }
        for &(class, durations) in &self.classes {
            let phases = (0..).step_by(LOOK_BYTES);
            let steps: Vec<(usize, u32)> =
                phases.zip(durations.iter().copied()).flat_map(within_a_byte).collect();
            let labels: Vec<Label> = steps.iter().map(|_| Label::local("step")).collect();
            z80! { variables; db steps[0].1, class; dw labels[1]; }
            for (step, &(phase, duration)) in steps.iter().enumerate() {
                z80! { script; label labels[step]; db duration; dw phase, labels[(step + 1) % steps.len()]; }
            }
        }
        variables.db(0);
        (variables, Module::new(format!("animations of {name}"), Home::Paged, script))
    }
}
