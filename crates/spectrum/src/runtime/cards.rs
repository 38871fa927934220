//! The panel and the stills, which are an ordinary Spectrum screen.
//!
//! Bank 5 shows the card with its text. The same lines of bank 7, which are never shown meanwhile, keep it
//! without, so erasing is a copy. The routines and the font lie in bank 7 too, behind a few stubs.
//!
//! A card is stored as lines of text are high: eight rows of 32 bytes, then 32 attributes.

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Font, Game, Home, Module, Window, paper_and_ink};
use beamsmith_z80::prelude::*;

use super::levels::{BLANK_SCREEN, UNPACK};
use super::text::{self, PEN};
use super::{always, fill_bitmaps};
use crate::buffer::{self, PITCH};
use crate::colour::{Hue, attribute};
use crate::design::Design;
use crate::labels::{CARD_DRAWN, COPY_ORIGIN};
use crate::memory::{BITMAP_BYTES, LOW_SCREEN, SHADOW_BANK, WINDOW};
use crate::pack::{PIECE_BYTES, Packer};

/// A byte: not zero while a still is on screen.
pub const IS_STILL: Label = Label::named("is_still");
/// Makes a blank screen ready for the level's pictures, with the panel if there is one. Changes AF, BC, DE, HL.
pub const READY_SCREEN: Label = Label::named("ready_screen");
/// [`PRINT`], [`CLEAR_LINE`] and [`HIDE_LINE`] on a still, in a game whose text otherwise covers the picture.
pub const ON_STILL: [Label; 3] =
    [Label::named("print_on_still"), Label::named("clear_still_line"), Label::named("erase_still_line")];

const CELL: u32 = 8;
const ROW_BYTES: u16 = 32;
const SCREEN_LINES: usize = 24;
const LINE_BYTES: usize = (CELL as usize + 1) * ROW_BYTES as usize;
const END_OF_CARD: u8 = 0xFF;
/// From a byte of the screen on show to its copy.
const TO_COPY: u8 = ((WINDOW.0 - LOW_SCREEN.0) >> 8) as u8;

/// Where the card on screen takes text: how many lines, the first, how many columns, and the first.
const AREA: Label = Label::named("text_area");
const AREA_BYTES: u16 = 4;
/// For each line of the screen: not zero if it differs from its copy.
const IS_WRITTEN: Label = Label::named("line_is_written");
const STAGED_TEXT: Label = Label::named("staged_text");
const UNPACK_PIECE: Label = Label::named("unpack_card_piece");
const GLYPH_ROWS: Label = Label::named("glyph_rows");
const STILLS: Label = Label::named("stills");
const PANEL: Label = Label::named("panel");
// In bank 7.
const DRAW_TEXT: Label = Label::named("draw_card_text");
const CLEAR_TEXT: Label = Label::named("clear_card_line");
const ERASE_TEXT: Label = Label::named("erase_card_line");
const LOAD_STILL: Label = Label::named("load_still");
const LOAD_GAME_SCREEN: Label = Label::named("load_game_screen");
const LEAVE_STILL: Label = Label::named("leave_still");
const LOAD_CARD: Label = Label::named("load_card");
const RESTORE_LINE: Label = Label::named("restore_line");
const FIND_LINE: Label = Label::named("find_line");

/// All that a game's cards add to it.
#[derive(Clone, Debug, Default)]
pub struct CardParts {
    /// The stubs, and the packed pictures.
    pub modules: Vec<Module>,
    /// What lies in bank 7, from the start of a page if there is a font.
    pub in_shadow: Option<Code>,
}

impl CardParts {
    pub fn new(game: &Game, design: &Design, packer: &mut Packer) -> Self {
        let (cards, display) = (&game.cards, &game.display);
        if cards.is_empty() {
            return Self::default();
        }
        let (mut modules, mut code) = (vec![stubs(game, design)], Code::new());
        if let Some(font) = &cards.font {
            z80! { code; label GLYPH_ROWS; bytes glyph_rows(font); append writing(font); }
        }
        z80! { code; append loading(game, design); append lines(); }
        let glyph_width = cards.font.as_ref().map_or(CELL, |font| font.width);
        let mut describe = |name: String, picture: &Picture, window: Window, text: Window| {
            let (mut code, plain) = (Code::new(), card_bytes(picture, design.bright));
            z80! { code;
                db text.height / CELL, text.top / CELL, text.width / glyph_width, text.left / glyph_width;
                db window.top / CELL;
            }
            let pieces: Vec<&[u8]> = plain.chunks(PIECE_BYTES / LINE_BYTES * LINE_BYTES).collect();
            for (piece, packed) in pieces.iter().zip(packer.pack(&pieces)) {
                let (mut data, label) = (Code::new(), Label::local("packed_card"));
                z80! { data; label label; bytes packed; }
                modules.push(Module::new(&name, Home::Paged, data));
                z80! { code; db label.bank(); dw label; db piece.len() / LINE_BYTES; }
            }
            code.db(END_OF_CARD);
            code
        };
        if let Some((picture, window)) = cards.panel.as_ref().zip(display.panel) {
            z80! { code; label PANEL; append describe("panel".into(), picture, window, display.text); }
        }
        let (mut stills, whole) = (Code::new(), Window::filling(display.screen, 1));
        code.label(STILLS);
        for still in &cards.stills {
            code.dw(stills.here("still"));
            stills.append(describe(format!("still {}", still.name), &still.picture, whole, whole));
        }
        code.append(stills);
        Self { modules, in_shadow: Some(code) }
    }
}

/// Text takes its brightness from the cell that it is in, so a black cell has the game's own.
fn card_bytes(picture: &Picture, bright: bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    for top in (0..picture.height()).step_by(CELL as usize) {
        let mut line = [0; LINE_BYTES];
        for column in 0..usize::from(ROW_BYTES) {
            let cell = picture.crop(column as u32 * CELL, top, CELL, CELL);
            let [paper, ink] = paper_and_ink(&cell);
            let [paper_hue, ink_hue] = [paper, ink].map(|pixel| Hue::nearest(Colour::of(pixel)));
            let rows = cell
                .rows()
                .map(|row| row.iter().fold(0, |byte, &pixel| byte << 1 | u8::from(pixel != paper)));
            let is_bright = if ink_hue == Hue::Black { bright } else { ink == ink_hue.colour(true).opaque() };
            for (row, byte) in rows.chain([attribute(ink_hue, paper_hue, is_bright)]).enumerate() {
                line[row * usize::from(ROW_BYTES) + column] = byte;
            }
        }
        bytes.extend(line);
    }
    bytes
}

/// A page for each row of the glyphs. A narrow glyph is in both halves of its byte.
fn glyph_rows(font: &Font) -> Vec<u8> {
    let byte = |code: u8, row: u32| {
        (0..CELL).fold(0, |byte, x| byte << 1 | u8::from(font.is_ink(code, x % font.width, row)))
    };
    (0..CELL).flat_map(|row| (0..=u8::MAX).map(move |code| byte(code, row))).collect()
}

/// The entries, which page bank 7 in and go on there.
fn stubs(game: &Game, design: &Design) -> Module {
    let [in_shadow, jump] = ["in_shadow_bank", "jump"].map(Label::local);
    let mut code = Code::new();
    if let Some(font) = &game.cards.font {
        let [stage, staged] = ["stage_letter", "staged"].map(Label::local);
        let [print, clear, erase] = if design.has_text { ON_STILL } else { [PRINT, CLEAR_LINE, HIDE_LINE] };
        let most_letters = (game.display.screen.0 / font.width) as usize;
        z80! { code;
            label print; push DE;                        // The text may be in the bank that is about to go.
            ld DE, STAGED_TEXT; ld BC, most_letters;
            label stage; ld A, [HL]; or A; ldi; jr Z, staged; jp PE, stage;
            label staged; pop DE; ld HL, DRAW_TEXT; jp in_shadow;
            label clear; ld D, A; ld HL, CLEAR_TEXT; jp in_shadow;
            label erase; ld D, A; ld HL, ERASE_TEXT; jp in_shadow;
            label STAGED_TEXT; ds most_letters;
        }
        if !design.has_text {
            code.append(text::colours());
        }
    }
    if design.has_stills {
        let show = Label::local("show");
        z80! { code;
            label SHOW_STILL; ld D, A; ld HL, LOAD_STILL;
            cp game.cards.stills.len(); jr C, show;
            cp NO_STILL; ret NZ;
            ld A, [IS_STILL]; or A; ret Z;
            ld HL, LEAVE_STILL;
            label show; push HL; push DE; call BLANK_SCREEN; pop DE; pop HL;
            jr in_shadow;
            label IS_STILL; db 0;
        }
    }
    z80! { code;
        label READY_SCREEN; ld HL, LOAD_GAME_SCREEN;
        comment "Calls HL with bank 7 paged in.";
        label in_shadow; ld A, [PAGED_BANK]; push AF;
        ld A, SHADOW_BANK; call PAGE_BANK; call jump;
        label CARD_DRAWN; pop AF; jp PAGE_BANK;
        label jump; jp [HL];

        comment "Unpacks from DE in bank A to the buffer, and brings bank 7 back.";
        label UNPACK_PIECE; call PAGE_BANK;
        ex DE, HL; ld DE, buffer::START; call UNPACK;
        ld A, SHADOW_BANK; jp PAGE_BANK;
    }
    always("panel and stills", code)
}

/// Putting a card on a blank screen, and going back to the level's pictures.
fn loading(game: &Game, design: &Design) -> Code {
    let [piece, line, row, reveal, was_no_still] =
        ["next_piece", "next_line", "next_row", "reveal", "was_no_still"].map(Label::local);
    let mut code = Code::new();
    if design.has_stills {
        z80! { code;
            comment "Shows still D.";
            label LOAD_STILL; ld A, 1; ld [IS_STILL], A;
            ld E, D; ld D, 0; ld HL, STILLS; add HL, DE; add HL, DE;
            ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
            jp LOAD_CARD;

            label LEAVE_STILL; call LOAD_GAME_SCREEN;
            ld HL, buffer::START; ld [COPY_ORIGIN], HL;  // The next picture's frame copies the buffer first.
            ld DE, buffer::START + 1; ld BC, design.buffer.height as u16 * PITCH; ld [HL], 0; ldir;
            ret;
        }
    }
    code.label(LOAD_GAME_SCREEN);
    if design.has_stills {
        z80! { code;
            ld HL, IS_STILL; srl [HL]; jr NC, was_no_still;
            append fill_bitmaps();
            label was_no_still;
        }
    }
    match game.display.panel {
        Some(_) => z80! { code; ld HL, PANEL; },
        None => z80! { code; ret; },
    }
    z80! { code;
        comment "Shows the card that HL describes: its text area, its first line, and its pieces.";
        label LOAD_CARD; ld DE, AREA; ld BC, AREA_BYTES; ldir;
        ld C, [HL]; inc HL; push BC;                     // C is the next line of the screen.
        label piece; ld A, [HL]; inc HL; cp END_OF_CARD; jr Z, reveal;
        ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        ld B, [HL]; inc HL; push HL;                     // B counts the piece's lines.
        push BC; call UNPACK_PIECE; pop BC;
        ld HL, buffer::START;
        label line; push BC;
        ld A, C; call FIND_LINE; push BC;
        ld A, D; add A, TO_COPY; ld D, A; ld A, CELL;
        label row; push DE; ld BC, ROW_BYTES; ldir; pop DE;
        inc D; dec A; jr NZ, row;
        pop AF; add A, TO_COPY; ld D, A;                 // The attributes.
        ld C, ROW_BYTES; ldir;
        pop BC; inc C; djnz line;
        pop HL; jr piece;

        label reveal; pop BC; ld A, C;                   // Every card reaches the screen's last line.
    }
    let next = code.here("next_line_shown");
    z80! { code;
        push AF; call RESTORE_LINE; pop AF;
        inc A; cp SCREEN_LINES; jr C, next;
        ret;
        label AREA; ds AREA_BYTES.into();
    }
    code
}

/// What finds a line of the screen, and what restores one.
fn lines() -> Code {
    let [row, copy_row] = ["next_row", "copy_row"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        comment "Gives line A's first byte in DE, and the high byte of its attributes in B. Keeps HL and C.";
        label FIND_LINE; ld B, A;
        rrca; rrca; rrca; ld D, A;
        and 0xE0; ld E, A;                               // Its place in a third of the screen,
        ld A, D; and 3; or (LOW_SCREEN.0 + BITMAP_BYTES) >> 8;
        ld D, B; ld B, A;
        ld A, D; and 0x18; or LOW_SCREEN.0 >> 8; ld D, A; // and the third.
        ret;

        comment "Copies line A of the screen from bank 7: its rows, and then its attributes.";
        label RESTORE_LINE; append mark_line(false);
        call FIND_LINE; push BC;
        label row; call copy_row;
        inc D; ld A, D; and CELL - 1; jr NZ, row;
        pop AF; ld D, A;
        label copy_row; push DE;
        ld A, D; add A, TO_COPY; ld H, A; ld L, E;
    }
    code.extend([instr!(ldi); ROW_BYTES as usize]);
    z80! { code; pop DE; ret; label IS_WRITTEN; ds SCREEN_LINES; }
    code
}

/// Points HL at line A's byte of [`IS_WRITTEN`]. Changes BC.
fn find_mark() -> Code {
    let mut code = Code::new();
    z80! { code; ld C, A; ld B, 0; ld HL, IS_WRITTEN; add HL, BC; }
    code
}

fn mark_line(is_written: bool) -> Code {
    let mut code = find_mark();
    z80! { code; ld [HL], u8::from(is_written); }
    code
}

/// Printing, clearing and erasing in line D of the text area.
fn writing(font: &Font) -> Code {
    let [begin, pen, attributes, letter, row, fill, erase_one, every] = [
        "begin_writing",
        "pen",
        "attribute_page",
        "next_letter",
        "next_row",
        "fill",
        "erase_one",
        "every_line",
    ]
    .map(Label::local);
    let [colour, next_cell] = ["colour_cell", "next_cell"].map(Label::local);
    let (is_narrow, mut code) = (font.width < CELL, Code::new());
    z80! { code;
        comment "Returns NC unless column E of line D is in the area. Gives its byte in DE, and in B the columns left.";
        label begin; ld HL, AREA + 2; ld A, E; cp [HL]; ret NC;
        ld HL, AREA; ld A, D; cp [HL]; ret NC;
        inc HL; add A, [HL];
        append mark_line(true);
        ld C, E; call FIND_LINE;
        ld A, B; add A, TO_COPY; ld [attributes + 1], A;
        ld A, [PEN]; ld [pen + 1], A;
        ld HL, AREA + 2; ld A, [HL]; sub C; ld B, A;
        inc HL; ld A, [HL]; add A, C;
    }
    if is_narrow {
        z80! { code;
            rra; ld C, A;
            sbc A, A; xor 0x0F; ld L, A;                 // The half of the byte that the letter leaves,
            ld A, C; ld C, L;                            // in C.
        }
    }
    z80! { code;
        or E; ld E, A; scf; ret;

        label DRAW_TEXT; call begin; ret NC;
        ld HL, STAGED_TEXT;
        label letter; ld A, [HL]; or A; ret Z;
        inc HL; push HL;
        ld L, A; ld H, GLYPH_ROWS.high();
    }
    for row in 0..CELL {
        match is_narrow {
            true => z80! { code; ld A, [DE]; xor [HL]; and C; xor [HL]; ld [DE], A; },
            false => z80! { code; ld A, [HL]; ld [DE], A; },
        }
        if row + 1 < CELL {
            z80! { code; inc H; inc D; }
        }
    }
    z80! { code;
        call colour;
        ld A, D; sub CELL - 1; ld D, A;                  // Back to the top row.
    }
    match is_narrow {
        // After a right half, bit 0 of the new mask carries into the address.
        true => z80! { code; ld A, C; cpl; ld C, A; and 1; add A, E; ld E, A; },
        false => z80! { code; inc E; },
    }
    z80! { code;
        pop HL; djnz letter;
        ret;

        label CLEAR_TEXT; ld E, 0; call begin; ret NC;
        ld C, B;
    }
    if is_narrow {
        z80! { code; srl C; }
    }
    z80! { code;
        label row; xor A; ld H, D; ld L, E; ld B, C;
        label fill; ld [HL], A; inc L; djnz fill;
        inc D; ld A, D; and CELL - 1; jr NZ, row;
        label next_cell; call colour; inc E; dec C; jr NZ, next_cell;
        ret;

        comment "Gives cell E of the line the pen's colours and the picture's brightness. Changes AF and HL.";
        label colour; label attributes; ld H, 0; ld L, E;
        ld A, [HL]; and attribute(Hue::Black, Hue::Black, true);
        label pen; or 0;
        res TO_COPY.ilog2(), H; ld [HL], A;
        ret;

        label ERASE_TEXT; inc D; jr NZ, erase_one;       // Only ALL_LINES comes to zero.
        ld A, [AREA]; ld D, A;
        label every; push DE; call erase_one; pop DE;
        dec D; jr NZ, every;
        ret;
        label erase_one; ld A, D; dec A;
        ld HL, AREA; cp [HL]; ret NC;
        inc HL; add A, [HL];
        append find_mark(); bit 0, [HL]; jp NZ, RESTORE_LINE;
        ret;
    }
    code
}
