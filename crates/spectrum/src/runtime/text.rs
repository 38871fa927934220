//! Text, on lines that the copy takes from a layer of their own in place of the buffer.
//!
//! A shown line therefore costs the renderer nothing. Printing only notes what changed; the glyphs are
//! drawn when the picture is handed over, so that text and picture reach the screen together.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Font, Game, Module, runtime};
use beamsmith_z80::prelude::*;

use super::{always, cards};
use crate::buffer::{PITCH, ROW_BYTES, WIDTH};
use crate::colour::{Hue, INK, PAPER, attribute};
use crate::design::Design;
use crate::labels::{COPY_FRAME, COPY_ORIGIN, FRAME_MODE, TEXT_SOURCES};
use crate::memory::SHADOW_BANK;

/// A glyph's width and height.
pub const GLYPH_SIZE: (u32, u32) = (4, 6);
/// The rows of the screen that a line covers.
pub const LINE_ROWS: u16 = GLYPH_SIZE.1 as u16;
const COLUMNS: u16 = (WIDTH / GLYPH_SIZE.0) as u16;
/// A game with a panel has no such text, so the picture is 48 rows high.
const LINES: u16 = 48 / LINE_ROWS;
/// The layer has the buffer's pitch, so it holds its lines in two stacks side by side.
const STACKED: u16 = LINES / (PITCH / ROW_BYTES);

/// A byte: not zero if there is text to draw, show or hide.
pub const HAS_CHANGED: Label = Label::named("text_has_changed");
/// Draws the changes and lets the renderer copy again.
pub const DRAW_CHANGES: Label = Label::named("draw_text_changes");
const LAYER: Label = Label::named("text_layer");
/// For each line, what stands in for [`COPY_ORIGIN`] when it is shown.
const LINE_ORIGINS: Label = Label::named("text_origins");
/// What [`TEXT_SOURCES`] will be with the next picture.
const WANTED_SOURCES: Label = Label::named("text_wanted");
/// A page that holds each cell's colours and its code. Bit 7 of the colours says that it is in the queue.
const CELLS: Label = Label::named("text_cells");
const QUEUE: Label = Label::named("text_queue");
const QUEUE_END: Label = Label::named("text_queue_end");
/// A byte: the ink and paper of later text, as an attribute that is not BRIGHT.
pub const PEN: Label = Label::named("text_pen");
const GLYPH_NUMBERS: Label = Label::named("glyph_numbers");
const GLYPHS: Label = Label::named("glyphs");
/// In a glyph's last byte.
const LAST_ROW: u8 = 0x80;

fn line_offset(line: u16) -> u16 {
    line % STACKED * LINE_ROWS * PITCH + line / STACKED * ROW_BYTES
}

/// What the copy reads its origins from. It must not cross a page, since only low bytes are rewritten.
pub fn origins(design: &Design) -> Code {
    let mut code = Code::new();
    z80! { code; label COPY_ORIGIN; dw 0; }
    if design.has_text {
        code.label(LINE_ORIGINS);
        (0..LINES).for_each(|line| code.dw(LAYER + line_offset(line) - line * LINE_ROWS * PITCH));
        code.label(TEXT_SOURCES);
        (0..LINES).for_each(|_| code.dw(COPY_ORIGIN));
    }
    code
}

/// The layer, all black. It starts on a multiple of the pitch.
pub fn layer() -> Code {
    let mut code = Code::new();
    z80! { code; label LAYER; bytes vec![0; usize::from(STACKED * LINE_ROWS * PITCH)]; }
    code
}

/// A page that numbers the glyphs, then each glyph as masks of its ink. It lies in bank 7.
pub fn font(font: &Font) -> Code {
    let masks = |code: u8| -> Vec<u8> {
        let mask = |x, y, bits| if font.is_ink(code, x, y) { bits } else { 0 };
        let pairs = (0..font.height).flat_map(|y| (0..font.width).step_by(2).map(move |x| (x, y)));
        let mut masks: Vec<u8> = pairs.map(|(x, y)| mask(x, y, INK) | mask(x + 1, y, PAPER)).collect();
        *masks.last_mut().expect("a glyph has pixels") |= LAST_ROW;
        masks
    };
    let (mut glyphs, mut code) = (Vec::new(), Code::new());
    code.label(GLYPH_NUMBERS);
    for glyph in (0..=u8::MAX).map(masks) {
        code.db(glyphs.iter().position(|known| *known == glyph).unwrap_or_else(|| {
            glyphs.push(glyph);
            glyphs.len() - 1
        }));
    }
    z80! { code; label GLYPHS; bytes glyphs.concat(); }
    code
}

pub fn modules(game: &Game, design: &Design) -> Vec<Module> {
    let mut code = Code::new();
    if !design.has_text {
        // With a panel, the routines are that one's.
        return game.font.is_none().then(runtime::no_text).into_iter().collect();
    }
    let mut cells = Code::new();
    z80! { cells; label CELLS; bytes vec![0; usize::from(2 * COLUMNS * LINES)]; }
    z80! { code;
        append colours(); append printing(design); append showing(design); append drawing(design);
        label HAS_CHANGED; db 0;
        label QUEUE_END; dw QUEUE;
        label WANTED_SOURCES;
    }
    (0..LINES).for_each(|_| code.dw(COPY_ORIGIN));
    z80! { code; label QUEUE; ds usize::from(COLUMNS * LINES); }
    vec![always("text cells", cells).aligned(256), always("text", code)]
}

const SHOW_LINE: Label = Label::named("show_line");

/// [`TEXT_COLOURS`], which the panel and the stills share.
pub fn colours() -> Code {
    let mut code = Code::new();
    z80! { code;
        label TEXT_COLOURS;
        ld A, D; add A, A; add A, A; add A, A;           // The paper in its place,
        xor E; and PAPER; xor E;                         // and the ink in the other bits.
        and INK | PAPER; ld [PEN], A;
        ret;
        label PEN; db attribute(Hue::new(7), Hue::new(0), false);
    }
    code
}

/// Goes to the routine of the same job in [`cards`] while a still is up. Keeps A, DE and HL.
fn unless_on_still(design: &Design, routine: Label) -> Code {
    let mut code = Code::new();
    if design.has_stills {
        z80! { code; ld BC, [cards::IS_STILL]; dec C; jp Z, routine; }
    }
    code
}

fn printing(design: &Design) -> Code {
    let [put, differs] = ["put", "differs"].map(Label::local);
    let [print, clear, _] = cards::ON_STILL.map(|routine| unless_on_still(design, routine));
    let mut code = Code::new();
    z80! { code;
        append runtime::printing_after([print, clear], (COLUMNS.into(), LINES.into()), SHOW_LINE, put);

        comment "Puts code A in column E of line D, and queues the cell if that changes it. Keeps DE.";
        label put; ld C, A;
        ld A, D; add A, A; add A, A; add A, A; add A, A; // Sixteen cells a line,
        add A, E; add A, A;                              // of two bytes each.
        ld L, A; ld H, CELLS.high();
        ld A, [PEN]; ld B, A;
        xor [HL]; add A, A; jr NZ, differs;              // The colours, without the bit that says queued.
        inc L; ld A, [HL]; dec L; cp C; ret Z;           // The code.
        label differs; inc L; ld [HL], C; dec L;
        bit 7, [HL]; ld [HL], B; set 7, [HL]; ret NZ;    // It is in the queue already.
        ld A, L; ld HL, [QUEUE_END];
        ld [HL], A; inc HL; ld [QUEUE_END], HL;
        ld HL, HAS_CHANGED; ld [HL], 1;
        ret;
    }
    code
}

/// Hiding line A, and showing line D. Either sets the low byte of the line's wanted source.
fn showing(design: &Design) -> Code {
    let [every, hide, set_source] = ["every_line", "hide", "set_source"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label HIDE_LINE; append unless_on_still(design, cards::ON_STILL[2]);
        ld D, A; cp LINES; jr C, hide;
        cp ALL_LINES; ret NZ;
        label HIDE_ALL; ld D, LINES - 1;
        label every; call hide; dec D; jp P, every;
        ret;

        label hide; ld A, COPY_ORIGIN.low(); jr set_source;
        label SHOW_LINE; ld A, D; add A, A; add A, LINE_ORIGINS.low();
        label set_source; ld C, D; ld B, 0;
        ld HL, WANTED_SOURCES; add HL, BC; add HL, BC;
        cp [HL]; ret Z;
        ld [HL], A;
        ld HL, HAS_CHANGED; ld [HL], 1;
        ret;
    }
    code
}

/// [`HIDE_LINE`] for every line that covers the picture.
pub const HIDE_ALL: Label = Label::named("hide_all_lines");
/// Makes the wanted lines the shown ones.
pub const APPLY_LINES: Label = Label::named("apply_text_lines");

fn drawing(design: &Design) -> Code {
    let [next, done, cell, line_addresses] =
        ["next_cell", "done", "draw_cell", "line_addresses"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label DRAW_CHANGES; ld A, [PAGED_BANK]; push AF;
        ld A, SHADOW_BANK; call PAGE_BANK;               // For the font.
        label next; ld HL, [QUEUE_END];
        ld A, L; cp QUEUE.low(); jr Z, done;             // The queue is shorter than a page.
        dec HL; ld [QUEUE_END], HL;
        ld L, [HL]; call cell; jr next;
        label done; call APPLY_LINES;
        xor A; ld [HAS_CHANGED], A;
        ld HL, COPY_FRAME; ld [FRAME_MODE], HL;          // The picture need be held back no longer.
        pop AF; jp PAGE_BANK;

        label APPLY_LINES; ld HL, WANTED_SOURCES; ld DE, TEXT_SOURCES; ld BC, 2 * LINES; ldir; ret;
        label cell; append draw_cell(design, line_addresses);
        label line_addresses;
    }
    (0..LINES).for_each(|line| code.dw(LAYER + line_offset(line)));
    code
}

/// Draws the cell at L, and takes it off the queue. Changes AF, BC, DE and HL.
///
/// Each byte is B, two pixels of paper, with C flipped where the glyph has ink.
fn draw_cell(design: &Design, line_addresses: Label) -> Code {
    let (mut code, row) = (Code::new(), Label::local("glyph_row"));
    z80! { code;
        ld H, CELLS.high(); res 7, [HL];
        ld A, [HL]; and PAPER; ld B, A;
        rrca; rrca; rrca; ld C, A;                       // The paper's colour as a left pixel,
        or B; or attribute(Hue::new(0), Hue::new(0), design.bright);
        ld B, A;                                         // and as both.
        ld A, [HL]; xor C; and INK; ld C, A;             // What turns it into the ink's,
        rlca; rlca; rlca; or C; ld C, A;                 // likewise.

        ld A, L;                                         // The cell's place waits in A.
        inc L; ld L, [HL];
        ld H, GLYPH_NUMBERS.high(); ld L, [HL]; ld H, 0;
        add HL, HL; add HL, HL; ld D, H; ld E, L;
        add HL, HL; add HL, DE;                          // A glyph is twelve bytes.
        ld DE, GLYPHS; add HL, DE; push HL;

        ld D, A; rlca; rlca; rlca; rlca;
        and 2 * (LINES - 1); ld E, A;                    // The line's word in the table,
        ld A, D; and 2 * (COLUMNS - 1);                  // and the cell's first byte along it.
        ld D, 0; ld HL, line_addresses; add HL, DE;
        add A, [HL]; inc HL; ld H, [HL]; ld L, A;
        pop DE;

        label row;
        ld A, [DE]; inc DE; and C; xor B; ld [HL], A; inc L;
        ld A, [DE]; and C; xor B; ld [HL], A;
        ld A, [DE]; inc DE; and LAST_ROW; ret NZ;
        ld A, L; add A, PITCH - 1; ld L, A; jr NC, row;  // Down a row.
        inc H; jr row;
    }
    code
}
