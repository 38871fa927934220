//! Sorting the cells in view, in a game that has a backdrop or a foreground.
//!
//! Before any tile is drawn, every cell gets an address to be drawn from: its image if it is opaque, and otherwise
//! its part of the backdrop. A cell that is partly clear also puts its [cutout](crate::tiles::cutouts) at the head of
//! the sprite list. A second pass lists the cutouts that cover the sprites.
//!
//! A pass is a routine for one row, in which each cell takes the same time whatever it holds. To switch the screen
//! within a row, counted code writes a way out over a cell's first instruction, and comes back in there.
//!
//! | Register | Holds |
//! |---|---|
//! | IX | the row's first cell in the map |
//! | B | the high byte of the row's address in the buffer |
//! | C | how far the row lies into each strip of the backdrop |
//! | DE | the cell's word of [`SOURCES`] |
//! | SP | the head of the list |
//! | IY | where the counted code goes on |

use beamsmith_z80::prelude::*;

use crate::beam::{Beam, LONGEST_LEAD, Switching};
use crate::buffer::{TILE, TILE_BYTES};
use crate::design::Design;
use crate::labels::{PORT_VALUES, layers::*, level, offer};
use crate::memory::SHOW_SHADOW;
use crate::tiles::cutouts::{COLUMNS, HIGH_BYTES};
use crate::tiles::images::SLOT_BITS;

/// For each cell in view, in rows from the top, the address that it is drawn from.
pub const SOURCES: Label = Label::named("cell_sources");
/// [`SOURCES`] lies within one page.
pub const ALIGNMENT: usize = 128;
/// A word: the byte that C holds in the next row.
const NEXT_ROW: Label = Label::named("backdrop_next_row");
/// Where the list of foreground cutouts ends, with a copy of [`level::AFTER_FRONTS`].
const FRONTS_END: Label = Label::named("fronts_end");

/// What a pass lists.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Behind,
    InFront,
}

impl Pass {
    fn all(design: &Design) -> impl Iterator<Item = Self> {
        [Some(Self::Behind), design.layers.has_foreground.then_some(Self::InFront)].into_iter().flatten()
    }

    /// A place in the code for one column.
    fn label(self, name: &str, column: usize) -> Label {
        Label::global(format!(
            "sort_{}_{column}_{name}",
            if self == Self::Behind { "behind" } else { "in_front" }
        ))
    }

    /// Where a column's code starts. The way out comes after the last.
    fn cell(self, column: usize) -> Label {
        self.label("cell", column)
    }

    /// Writes A into the operand of the instruction that has a name, in every column.
    fn set_operands(self, name: &str) -> Code {
        (0..COLUMNS).map(|column| instr!(ld[self.label(name, column) + 1], A)).collect()
    }
}

/// One column's code: the longest way through it, and the shorter ways, each padded to that time.
struct Cell {
    longest: Code,
    others: Code,
}

impl Cell {
    fn new(beam: &Beam, design: &Design, pass: Pass, column: usize) -> Self {
        let label = |name: &str| pass.label(name, column);
        let [mut look_up, mut test, mut from_image, mut longest, mut others]: [Code; 5] = Default::default();
        z80! { look_up;
            label pass.cell(column);
            ld L, [IX + column as i32];
            label label("table"); ld H, 0;
            ld A, [HL];                     // An image's page, a cutout's number, or 0 for nothing.
        }
        z80! { from_image;
            ld H, A;
            ld A, L; and SLOT_BITS;         // The index places the image in its page.
            ld [DE], A; inc E;
            ld A, H; ld [DE], A; inc E;
        }
        if pass == Pass::Behind && !design.layers.has_backdrop {
            z80! { longest; append look_up; append from_image; }
            return Self { longest, others };
        }
        let (listing, from_backdrop) = (list_cutout(design, pass, column), from_backdrop(column));
        // Each of the other ways ends with a jump, and waits for as long as what it leaves out.
        let mut instead = |name: Label, work: Code, skipped: TStates, next: Label| {
            let jump: Code = [instr!(jp next)].into_iter().collect();
            let pause = beam.delay(skipped - beam.time_of(&work) - beam.time_of(&jump));
            z80! { others; label name; append work; append pause.expect("it is long enough"); append jump; }
        };
        z80! { test; jp Z, label("clear"); }
        z80! { longest; append look_up; or A; }
        if pass == Pass::InFront {
            instead(label("clear"), Code::new(), beam.time_of(&listing), pass.cell(column + 1));
            z80! { longest; append test; append listing; }
            return Self { longest, others };
        }
        let skipped = beam.time_of(&test) + beam.time_of(&listing) + beam.time_of(&from_backdrop);
        instead(label("opaque"), from_image, skipped, pass.cell(column + 1));
        instead(label("clear"), Code::new(), beam.time_of(&listing), label("backdrop"));
        z80! { longest;
            jp M, label("opaque");          // Every page of a paged bank has its top bit set.
            append test; append listing;
            label label("backdrop"); append from_backdrop;
        }
        Self { longest, others }
    }
}

/// Pushes the list's entry for cutout A.
fn list_cutout(design: &Design, pass: Pass, column: usize) -> Code {
    let mut code = Code::new();
    z80! { code;
        ld H, B; ld L, design.buffer.at(column as i32 * i32::from(TILE_BYTES), 0).0 as u8;
        push HL;                            // Where to draw it.
        ld L, A;
        label pass.label("routines", column); ld H, 0;
        ld A, [HL];
        set HIGH_BYTES.ilog2(), L;
        ld H, [HL]; ld L, A;
        push HL;                            // Its routine.
    }
    if design.is_banked {
        z80! { code; ld HL, [level::CUTOUT_PAGER]; push HL; }
    }
    code
}

/// Stores the address of the cell's part of the backdrop: its column's strip, and C more.
fn from_backdrop(column: usize) -> Code {
    let mut code = Code::new();
    z80! { code;
        ld A, C;
        label Pass::Behind.label("strip_low", column); add A, 0;
        ld [DE], A; inc E;
        label Pass::Behind.label("strip_high", column); ld A, 0;
        adc A, 0;
        ld [DE], A; inc E;
    }
    code
}

/// The passes' routines and variables, for the machine that `beam` follows.
pub fn routines(beam: &Beam, design: &Design) -> Code {
    let mut code = Code::new();
    z80! { code; label SOURCES; ds 2 * COLUMNS * design.buffer.rows_of_cells() as usize; }
    for variable in [NEXT_ROW, LIST_HEAD, FRONTS_HEAD, CAMERA, PLANE_PORT] {
        z80! { code; label variable; dw 0; }
    }
    if design.layers.has_foreground {
        // A switch pushes a word below the head.
        z80! { code; ds 2 + design.layers.most_in_front * design.cutout_entry_bytes(); label FRONTS_END; dw 0, 0; }
    }
    for pass in Pass::all(design) {
        let cells: Vec<Cell> = (0..COLUMNS).map(|column| Cell::new(beam, design, pass, column)).collect();
        cells.iter().for_each(|cell| code.append(&cell.longest));
        z80! { code; label pass.cell(COLUMNS); jp [IY]; }
        cells.iter().for_each(|cell| code.append(&cell.others));
    }
    code
}

/// Sorts the offered picture's cells. B is its plane's page of `IMAGE_PAGES`, and IX its camera, which is kept.
///
/// It ends by paging the images in, which need not share the cells' bank.
pub fn schedule(beam: &mut Beam, design: &Design) {
    beam.code.comment("sorting the cells");
    steps(beam, aim_at_plane(design));
    if design.layers.has_backdrop {
        steps(beam, aim_at_backdrop());
    }
    for pass in Pass::all(design) {
        let [mut start, mut end]: [Code; 2] = Default::default();
        z80! { start; ld IX, [offer::CELL]; }
        match pass {
            Pass::Behind => {
                z80! { start; ld DE, SOURCES; ld SP, [offer::LIST]; }
                z80! { end; ld [LIST_HEAD], SP; }
            }
            Pass::InFront => {
                z80! { start;
                    ld HL, [level::AFTER_FRONTS]; ld [FRONTS_END], HL; // The last picture's routines wrote over it.
                    ld HL, [level::AFTER_FRONTS + 2]; ld [FRONTS_END + 2], HL;
                    ld SP, FRONTS_END;
                }
                z80! { end; ld [FRONTS_HEAD], SP; }
            }
        }
        steps(beam, [start]);
        (0..design.buffer.rows_of_cells()).for_each(|row| sort_row(beam, design, pass, row));
        steps(beam, [end]);
    }
    steps(beam, [[instr!(ld IX, [CAMERA])].into_iter().collect()]);
    let page_images = |beam: &Beam| {
        let (mut code, shown) = (Code::new(), if beam.screen_bit() == 0 { Reg8::D } else { Reg8::H });
        z80! { code; ld A, [PLANE_PORT]; exx; ld D, A; or SHOW_SHADOW; ld H, A; out [C], shown; exx; }
        code
    };
    beam.make_room(Switching::WithAlternates, &page_images(beam), LONGEST_LEAD);
    beam.run(&page_images(beam));
}

fn steps(beam: &mut Beam, steps: impl IntoIterator<Item = Code>) {
    steps.into_iter().for_each(|step| beam.step(Switching::WithAlternates, &step));
}

/// Tells the routines where this plane's tables are, and leaves DE at the first of those.
fn aim_at_plane(design: &Design) -> Vec<Code> {
    let [mut keep, mut find]: [Code; 2] = Default::default();
    z80! { keep;
        ld [CAMERA], IX;                    // Game code may offer another picture before these tiles are drawn.
        ld A, IXL; and 1; ld E, A; ld D, 0; // The plane is the parity of the camera's x.
    }
    z80! { find;
        ld HL, level::IMAGE_PORTS; add HL, DE;
        ld L, [HL]; ld H, PORT_VALUES.high();
        ld A, [HL]; ld [PLANE_PORT], A;
        ld HL, level::PLANE_TABLES; add HL, DE;
        ld E, D; ld D, [HL];
    }
    let mut all = vec![keep, find];
    for pass in Pass::all(design) {
        let [mut table, mut routines]: [Code; 2] = Default::default();
        z80! { table; ld A, B; }
        if pass == Pass::InFront {
            z80! { table; add A, 2; } // The foreground's two pages follow the images'.
        }
        table.append(pass.set_operands("table"));
        z80! { routines; ld A, D; append pass.set_operands("routines"); }
        all.push(table);
        all.extend((pass == Pass::InFront || design.layers.has_backdrop).then_some(routines));
    }
    all
}

/// Finds the camera's rows and columns of the backdrop, in the [tables](crate::tiles::backdrop) at DE.
fn aim_at_backdrop() -> Vec<Code> {
    let look_up = |offset: Label| {
        let mut code = Code::new();
        z80! { code; ld BC, [offset]; add HL, BC; add HL, DE; }
        code
    };
    let [mut row, mut rows, mut column, mut columns]: [Code; 4] = Default::default();
    z80! { row; ld HL, [offer::Y]; append look_up(level::TO_BY_Y); }
    z80! { rows; ld L, [HL]; ld H, 0; append look_up(level::TO_ROWS); ld [NEXT_ROW], HL; }
    z80! { column;
        ld HL, [offer::X]; srl H; rr L;     // A plane has every other x.
        append look_up(level::TO_BY_X);
    }
    z80! { columns; ld L, [HL]; ld H, 0; add HL, HL; add HL, DE; inc H; ld SP, HL; }
    let strip = |column: usize| {
        let (mut code, operand) = (Code::new(), |name| Pass::Behind.label(name, column) + 1);
        z80! { code; pop HL; ld A, L; ld [operand("strip_low")], A; ld A, H; ld [operand("strip_high")], A; }
        code
    };
    [row, rows, column, columns].into_iter().chain((0..COLUMNS).map(strip)).collect()
}

fn sort_row(beam: &mut Beam, design: &Design, pass: Pass, row: u32) {
    let mut start = Code::new();
    if row > 0 {
        z80! { start; ld BC, [level::MAP_WIDTH]; add IX, BC; }
    }
    if pass == Pass::Behind && design.layers.has_backdrop {
        z80! { start; ld HL, [NEXT_ROW]; ld C, [HL]; inc HL; ld [NEXT_ROW], HL; }
    }
    z80! { start; ld B, design.buffer.at(0, (row * TILE) as i32).0 >> 8; }
    steps(beam, [start]);

    let cell = beam.time_of(&Cell::new(beam, design, pass, 0).longest);
    let way_out = beam.time_of(&[instr!(jp[IY])].into_iter().collect());
    let mut first = 0;
    while first < COLUMNS {
        let inside = |end: usize| cell * (end - first) as u32 + way_out;
        let fits = |&end: &usize| {
            let [way_in, way_back] = visit(pass, first, end);
            beam.has_time(beam.time_of(&way_in) + inside(end) + beam.time_of(&way_back))
        };
        let Some(end) = (first + 1..=COLUMNS).rev().find(fits) else {
            beam.switch(Switching::WithAlternates);
            continue;
        };
        let [way_in, way_back] = visit(pass, first, end);
        beam.run(&way_in);
        beam.pass(inside(end));
        beam.run(&way_back);
        first = end;
    }
}

/// The code before and after a run through the columns from `first` up to `end`.
fn visit(pass: Pass, first: usize, end: usize) -> [Code; 2] {
    let ([mut way_in, mut way_back], back): ([Code; 2], _) = (Default::default(), Label::local("sorted"));
    way_back.label(back);
    if end < COLUMNS {
        z80! { way_in; ld HL, [pass.cell(COLUMNS)]; ld [pass.cell(end)], HL; } // The way out is two bytes long,
        z80! { way_back; ld HL, [pass.cell(0)]; ld [pass.cell(end)], HL; } // and every cell starts with the same two.
    }
    z80! { way_in; ld IY, back; jp pass.cell(first); }
    [way_in, way_back]
}
