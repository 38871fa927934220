//! Text. Where it is not on a [card](super::cards), it is painted into a layer when it is printed, and copied over each picture line by line.
//!
//! The layer is a sheet like those of tiles. A page of it holds four lines, each as two halves, one under
//! the other.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{self, always};
use beamsmith_game_api::{Display, Font, Game, Module};
use beamsmith_z80::prelude::*;

use super::cards::{CARD_BANK, WRITING};
use super::map_bank_in_a;
use crate::blit::driver::{Driver, LEAVE, SCREEN};
use crate::blit::tiles::draw_part;
use crate::cost::{self, Memory, Route};
use crate::exe::runtime::{POLL, map};
use crate::game::budget::{Clocks, PIXEL, longest};
use crate::hardware::accelerator::{COPY, LENGTH, OFF};
use crate::hardware::*;

/// A glyph's width and height.
pub const SIDE: u8 = 8;
const COLUMNS: u8 = (SCREEN_WIDTH / SIDE as u16) as u8;
pub const LINES: u8 = (SCREEN_HEIGHT / SIDE as u16) as u8;
pub const LAYER_PAGES: usize = LINES as usize / 4;
const GLYPH_BYTES: u8 = SIDE * SIDE;
pub const HALF: u16 = SCREEN_WIDTH / 2;

/// Hides every line that covers the view.
pub const HIDE_LINES_OVER_VIEW: Label = Label::named("hide_lines_over_view");
/// Puts the background back under the lines that the hidden screen has and this picture has not.
pub const UNCOVER_LINES: Label = Label::named("uncover_text_lines");
/// Draws the lines that are shown. Changes window 3.
pub const DRAW_LINES: Label = Label::named("draw_text_lines");
/// For each line: whether it is shown, in bit 0, and whether the last two pictures had it, in bits 1 and 2.
const SHOWN: Label = Label::named("text_shown");
/// Each cell's colours and its code.
const CELLS: Label = Label::named("text_cells");
/// A byte: the paper in bits 3 to 5, and the ink below.
pub const PEN: Label = Label::named("text_pen");
/// Words: the blocks of the paper, and of the bits in which the ink differs from it.
const PAPER: Label = Label::named("text_paper");
const FLIPS: Label = Label::named("text_flips");
/// A glyph's worth of each colour, and then room to paint one.
const BLOCKS: Label = Label::named("text_blocks");
const CANVAS: u16 = 8 * GLYPH_BYTES as u16;

/// Whether a game has lines of text that are drawn over its view.
pub fn covers_view(game: &Game) -> bool {
    game.font.is_some() && game.display.panel.is_none()
}

/// Where [`paint_glyph`] leaves a glyph's rows. The address ends in 0.
pub fn canvas() -> Value {
    BLOCKS + CANVAS
}

/// A page with each code's glyph, as 0xFF for ink and 0 for paper.
pub fn font_page(font: &Font) -> Vec<u8> {
    let is_ink =
        |code: u8, n: u32| n / font.width < font.height && font.is_ink(code, n % font.width, n / font.width);
    let mask = |code: u8| (0..GLYPH_BYTES.into()).map(move |n| if is_ink(code, n) { 0xFF } else { 0 });
    (0..=u8::MAX).flat_map(mask).collect()
}

/// What the accelerator reads and writes, which must not be in fast RAM.
pub fn blocks() -> Module {
    let mut code = Code::new();
    code.label(BLOCKS);
    (0..8).for_each(|colour| code.bytes([colour; GLYPH_BYTES as usize]));
    code.reserve(GLYPH_BYTES.into());
    always("text colours", code).aligned(256)
}

pub fn cells() -> Module {
    let mut code = Code::new();
    z80! { code; label CELLS; ds 2 * usize::from(COLUMNS) * usize::from(LINES); }
    always("text cells", code)
}

/// Code that makes the layer black. It leaves interrupts off.
pub fn clear_layer(layer: Bank) -> Code {
    let (mut code, [page, block]) = (Code::new(), ["next_page", "next_block"].map(Label::local));
    z80! { code;
        di; ld HL, BLOCKS; emit LENGTH; ld A, GLYPH_BYTES; emit COPY; ld A, [HL]; emit OFF; ld B, LAYER_PAGES;
        label page; ld A, B; add A, layer.0 - 1; append map_bank_in_a(Window::W3, Pair::DE);
        ld HL, Window::W3.base(); ld DE, GLYPH_BYTES;
        label block; emit COPY; ld [HL], A; emit OFF; add HL, DE; jr NC, block; djnz page;
    }
    code
}

/// Code that shows line D of the layer in a window, and leaves the high byte of its address in A. Changes HL.
fn find_line(layer: Bank, window: Window) -> Code {
    let mut code = Code::new();
    z80! { code;
        ld A, D; srl A; srl A; add A, layer; append map_bank_in_a(window, Pair::HL);
        ld A, D; and 3; add A, A; add A, A; add A, A; add A, A; or window.base() >> 8;
    }
    code
}

/// The routines that game code calls. `banks` are the font's and the layer's, if text [`covers_view`].
pub fn printing(game: &Game, driver: Driver, banks: Option<(Bank, Bank)>) -> Module {
    if game.font.is_none() {
        let mut module = runtime::no_text();
        z80! { module.code; label HIDE_LINES_OVER_VIEW; ret; }
        return module;
    }
    let (mut code, block) = (Code::new(), Label::local("find_block"));
    z80! { code;
        label TEXT_COLOURS; ld A, D; add A, A; add A, A; add A, A; xor E; and 0o70; xor E; and 0o77; ld [PEN], A;
        ld A, D; call block; ld [PAPER], HL; ld A, D; xor E; call block; ld [FLIPS], HL; ret;
        label block; and 7; rrca; rrca; ld H, A; and 0xC0; ld L, A; ld A, H; and 1; add A, BLOCKS.high(); ld H, A; ret;
        label PEN; db 7; label PAPER; dw BLOCKS; label FLIPS; dw BLOCKS + 7 * u16::from(GLYPH_BYTES);
    }
    match banks {
        Some(banks) => code.append(printing_over_view(game, driver, banks)),
        None => {
            let entries = [PRINT, CLEAR_LINE, HIDE_LINE].into_iter().zip(WRITING);
            entries.for_each(|(entry, on_card)| z80! { code; label entry; jp on_card; });
            z80! { code; label HIDE_LINES_OVER_VIEW; ret; }
        }
    }
    always("text", code)
}

fn printing_over_view(game: &Game, driver: Driver, (font, layer): (Bank, Bank)) -> Code {
    let [show_line, every, line_state, put, differs, paint] =
        ["show_line", "every_line", "line_state", "put", "differs", "paint"].map(Label::local);
    let [print, clear, hide] = WRITING.map(|on_card| {
        let mut code = Code::new();
        if !game.cards.is_empty() {
            z80! { code; ld C, A; ld A, [CARD_BANK]; or A; ld A, C; jp NZ, on_card; }
        }
        code
    });
    let (mut code, glyphs) = (Code::new(), game.font.as_ref().expect("the game has text"));
    z80! { code;
        append runtime::printing_after([print, clear], game.display.text_grid(), show_line, put);
        label show_line; call line_state; set 0, [HL]; ret;
        label HIDE_LINE; append hide; ld D, A; ld B, 1; cp LINES; jr C, every; cp ALL_LINES; ret NZ;
        label HIDE_LINES_OVER_VIEW; ld D, 0; ld B, LINES;
        label every; call line_state; res 0, [HL]; inc D; djnz every; ret;
        label line_state; ld A, D; add A, SHOWN.low(); ld L, A; ld H, SHOWN.high(); ret;

        comment "Puts code A in column E of line D, and paints the cell if that changes it.";
        label put; ld C, A; ld A, D; add A, A; add A, A; add A, D; ld L, A; ld H, 0; add HL, HL; add HL, HL; add HL, HL;
        ld A, C; ld C, E; ld B, 0; add HL, BC; add HL, HL; ld BC, CELLS; add HL, BC; ld C, A;
        ld A, [PEN]; cp [HL]; ld [HL], A; inc HL; ld A, C; jr NZ, differs; cp [HL]; ret Z;
        label differs; ld [HL], A; push DE; call paint; pop DE; ret;
        label paint; append driver.enter(); append paint_glyph(glyphs, font); append into_layer(layer);
    }
    code
}

/// Code that paints glyph C of the font in a bank on the [`canvas`]: the paper, with the ink's different bits
/// flipped under the mask. It leaves the accelerator's length at a glyph's width. Changes AF, HL and window 1.
pub fn paint_glyph(font: &Font, bank: Bank) -> Code {
    let mut code = Code::new();
    z80! { code;
        append map(Window::W1, bank);
        ld H, C; ld L, 0; srl H; rr L; srl H; rr L; set 6, H;
        emit LENGTH; ld A, font.width * font.height; emit COPY; ld A, [HL]; emit OFF;
        ld HL, [FLIPS]; emit COPY; and [HL]; emit OFF;
        ld HL, [PAPER]; emit COPY; xor [HL]; emit OFF;
        ld HL, canvas(); emit COPY; ld [HL], A; emit LENGTH; ld A, font.width; emit OFF;
    }
    code
}

/// Copies the canvas to column E of line D, and leaves.
fn into_layer(layer: Bank) -> Code {
    let (mut code, is_left) = (Code::new(), Label::local("is_left"));
    z80! { code;
        append find_line(layer, Window::W3); ld D, A;
        ld A, E; cp COLUMNS / 2; jr C, is_left; sub COLUMNS / 2; set 3, D;
        label is_left; add A, A; add A, A; add A, A; ld E, A;
        ld HL, canvas();
    }
    for row in 0..SIDE {
        z80! { code; ld L, row * SIDE; emit COPY; ld A, [HL]; ld [DE], A; emit OFF; inc D; }
    }
    z80! { code; jp LEAVE; }
    code
}

/// The renderer's routines, in the pieces that are timed apart.
pub struct Lines {
    each_line: Code,
    draw: Code,
    half: Code,
    uncover: Code,
    /// The pixels in a row of each half that the text's window reaches.
    widths: Vec<u16>,
}

impl Lines {
    pub fn new(display: &Display, layer: Bank) -> Self {
        let (window, width) = (display.text, display.text.width as u16);
        let widths: Vec<u16> = (0..width).step_by(HALF.into()).map(|left| HALF.min(width - left)).collect();
        let [draw_next, drawn, draw, half, uncover_next, uncovered, uncover] =
            ["next_line", "drawn", "draw_line", "half", "next_line", "uncovered", "uncover"]
                .map(Label::local);
        let [mut each_line, mut drawing, mut halves, mut uncovering]: [Code; 4] = Default::default();
        z80! { each_line;
            label DRAW_LINES; ld A, VIDEO_SPRITE; out [Window::W3.port()], A; ld HL, SHOWN + (LINES - 1); ld B, LINES;
            label draw_next; ld A, [HL]; rrca; rl [HL]; rlca; jr C, draw; label drawn; dec L; djnz draw_next; ret;
            label UNCOVER_LINES; ld HL, SHOWN + (LINES - 1); ld B, LINES;
            label uncover_next; ld A, [HL]; and 0b101; cp 0b100; jr Z, uncover; label uncovered; dec L; djnz uncover_next; ret;
        }
        z80! { drawing;
            label draw; push BC; push HL; ld D, B; dec D; append find_line(layer, Window::W1); ld H, A; ld L, 0;
            ld A, D; add A, A; add A, A; add A, A; add A, window.top;
            ex DE, HL; ld HL, [SCREEN]; ld BC, window.left; add HL, BC; ex DE, HL;
        }
        z80! { halves; label half; append draw_part(); }
        z80! { uncovering;
            label uncover; push BC; push HL;
            ld A, B; dec A; add A, A; add A, A; add A, A; add A, window.top;
            ld HL, [SCREEN]; ld DE, window.left; add HL, DE; ld DE, HALF;
        }
        for (&width, is_first) in widths.iter().zip([true, false]) {
            if !is_first {
                z80! { drawing; sub SIDE; ex DE, HL; ld BC, HALF; add HL, BC; ex DE, HL; }
                z80! { uncovering; sub SIDE; add HL, DE; }
            }
            z80! { drawing; ld BC, u16::from(SIDE) << 8 | width; call half; }
            z80! { uncovering; emit LENGTH; ld B, width; emit OFF; }
            for _ in 0..SIDE {
                z80! { uncovering; out [PORT_Y], A; emit COPY; ld C, [HL]; ld [HL], C; emit OFF; inc A; }
            }
        }
        z80! { drawing; call POLL; pop HL; pop BC; jp drawn; }
        z80! { uncovering; call POLL; pop HL; pop BC; jp uncovered; }
        Self { each_line, draw: drawing, half: halves, uncover: uncovering, widths }
    }

    pub fn module(&self) -> Module {
        let mut code = Code::new();
        z80! { code;
            label SHOWN; bytes [0; LINES as usize];
            append &self.each_line; append &self.draw; append &self.half; append &self.uncover;
        }
        always("draw text", code).aligned(LINES.into())
    }

    /// Upper bounds for a picture with no text, and for drawing or uncovering one line.
    pub fn times(&self, clocks: Clocks) -> (u32, u32) {
        let route = Route { loops: SIDE.into(), length: HALF, ..Route::straight(Memory::Fast) };
        // The length is patched in, so the code as written has that of a whole block.
        let half =
            |&width: &u16| cost::clocks(&self.half, route) - u32::from(SIDE) * u32::from(256 - width) * PIXEL;
        let draw = longest(&self.draw) + self.widths.iter().map(half).sum::<u32>();
        let from =
            |start| cost::clocks(&self.each_line, Route { start: Some(start), loops: LINES.into(), ..route });
        (from(DRAW_LINES) + from(UNCOVER_LINES), draw.max(longest(&self.uncover)) + clocks.poll)
    }
}
