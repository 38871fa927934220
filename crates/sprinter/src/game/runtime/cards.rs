//! The panel and the stills. A card is on both screens at once, and text is written straight onto both.
//!
//! A card's picture is stored in lines of text, six to a page. A line is the eight rows of its left half, and then
//! those of its right. A still's own palette follows its last line.

use beamsmith_art::Picture;
use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Font, Game, Module};
use beamsmith_z80::prelude::*;

use super::levels::{LAST_CAMERA_X, NO_CAMERA};
use super::map_bank_in_a;
use super::palette::{self, USE_COLOURS, USE_GAME_COLOURS};
use super::picture::SHOW_HIDDEN_SCREEN;
use super::text::{self, HALF, HIDE_LINES_OVER_VIEW, LINES, PEN, SIDE};
use crate::blit::driver::{Driver, LEAVE, SCREEN, SELECT_SCREEN};
use crate::blit::screen::FILL_SCREEN;
use crate::exe::Executable;
use crate::exe::runtime::HIDDEN_SCREEN;
use crate::game::GameError;
use crate::game::colours::Colours;
use crate::game::labels::WAIT_BEGINS;
use crate::hardware::accelerator::{COPY, FILL, LENGTH, OFF};
use crate::hardware::*;

/// Hides all text, takes any still away and shows a blank view.
pub const CLEAR_SCREENS: Label = Label::named("clear_screens");
/// Paints screen A as it is with no level on it, and sets its colours.
pub const PAINT_SCREEN: Label = Label::named("paint_screen");
/// What [`PRINT`], [`CLEAR_LINE`] and [`HIDE_LINE`] do on a card.
pub const WRITING: [Label; 3] =
    [Label::named("print_on_card"), Label::named("clear_line_of_card"), Label::named("erase_line_of_card")];

/// A byte: the first bank of the card's picture, or 0 if there is no card. The rest of [`describe`] follows it.
pub const CARD_BANK: Label = Label::named("card_bank");
/// A byte: not zero while a still is up.
pub const IS_STILL: Label = Label::named("is_still");
/// Bytes: the card's first row of the screen, and its lines.
const CARD_TOP: Label = Label::named("card_top");
const CARD_LINES: Label = Label::named("card_lines");
/// Bytes: the text's columns, its lines, and the card's lines above them.
const TEXT_COLUMNS: Label = Label::named("card_text_columns");
const TEXT_LINES: Label = Label::named("card_text_lines");
const FIRST_LINE: Label = Label::named("card_first_text_line");
/// A word: the address of the text's first column on screen 0.
const TEXT_LEFT: Label = Label::named("card_text_left");
/// A byte: half of the text's width.
const HALF_WIDTH: Label = Label::named("card_text_half_width");
/// For each of the card's lines: not zero if it has been written on.
const WRITTEN: Label = Label::named("card_lines_written");
/// Copies line A of the card's picture to the chosen screen.
const COPY_LINE: Label = Label::named("copy_line_of_card");

const LINE_BYTES: usize = SIDE as usize * SCREEN_WIDTH as usize;
const PAGE_LINES: usize = Bank::SIZE / LINE_BYTES;
const STILL_PAGES: usize = (LINES as usize).div_ceil(PAGE_LINES);

/// Where a game's cards are stored.
pub struct Cards {
    panel: Bank,
    first_still: Bank,
    font: Option<Bank>,
    pub pages: usize,
    /// The most entries that a still's palette uses.
    pub colours: usize,
}

impl Cards {
    pub fn add(game: &Game, colours: &Colours, exe: &mut Executable) -> Result<Self, GameError> {
        let panel = game.cards.panel.as_ref().map(|picture| pages(picture, colours));
        let (mut stills, mut most_colours) = (Vec::new(), 0);
        for still in &game.cards.stills {
            let colours = Colours::of_still(game, still)?;
            stills.extend(pages(&still.picture, &colours));
            stills.last_mut().expect("a still has pages").extend(palette::planes(colours.palette.colours()));
            most_colours = colours.palette.colours().len().max(most_colours);
        }
        Ok(Self {
            panel: panel.as_ref().map_or(Bank(0), |pages| exe.add_pages(pages)),
            first_still: exe.add_pages(&stills),
            font: game.cards.font.as_ref().map(|font| exe.add_pages(&[text::font_page(font)])),
            pages: panel.map_or(0, |pages| pages.len()) + stills.len(),
            colours: most_colours,
        })
    }

    pub fn module(&self, game: &Game, driver: Driver) -> Module {
        let mut code = Code::new();
        if game.cards.is_empty() {
            z80! { code;
                label CLEAR_SCREENS; call WAIT_BEGINS; call HIDE_LINES_OVER_VIEW;
                ld A, [HIDDEN_SCREEN]; call PAINT_SCREEN; jp SHOW_HIDDEN_SCREEN;
                label PAINT_SCREEN; call SELECT_SCREEN; xor A; call FILL_SCREEN; jp USE_GAME_COLOURS;
            }
            return always("clear the screen", code);
        }
        z80! { code; append self.showing(game); append paint_screen(); append copy_line(driver); }
        if let Some((font, bank)) = game.cards.font.as_ref().zip(self.font) {
            z80! { code; append writing(driver, font, bank); append erasing(); }
        }
        always("the panel and stills", code)
    }

    /// [`SHOW_STILL`] and [`CLEAR_SCREENS`].
    fn showing(&self, game: &Game) -> Code {
        let [away, change, forget, usual, still] =
            ["take_still_away", "change_card", "forget_line", "usual_card", "still_card"].map(Label::local);
        let (display, mut code) = (&game.display, Code::new());
        let letter = display.still_font.as_ref().map_or(SIDE.into(), |font| font.width);
        let whole = beamsmith_game_api::Window::filling(display.screen, 1);
        let usual_card = match display.panel {
            Some(panel) => describe(self.panel, false, [panel, display.text], letter),
            None => [0; 10],
        };
        assert_eq!(STILL_PAGES, 6, "a still's bank is found by shifting and adding");
        if !game.cards.stills.is_empty() {
            z80! { code;
                label SHOW_STILL; cp NO_STILL; jr Z, away;
                cp game.cards.stills.len(); ret NC;
                ld L, A; add A, A; add A, L; add A, A; add A, self.first_still;
                ld HL, still; ld [HL], A; jr change;
                label still; bytes describe(self.first_still, true, [whole; 2], letter);
                label away; ld A, [IS_STILL]; or A; ret Z;
                ld HL, NO_CAMERA; ld [LAST_CAMERA_X], HL;           // Neither screen has the map any more.
            }
        }
        z80! { code;
            label CLEAR_SCREENS; ld HL, usual;
            label change; push HL; call WAIT_BEGINS; pop HL;
            ld DE, CARD_BANK; ld BC, usual_card.len(); ldir;
            ld HL, WRITTEN; ld B, LINES;
            label forget; ld [HL], C; inc HL; djnz forget;
            call HIDE_LINES_OVER_VIEW;
            ld A, [HIDDEN_SCREEN]; call PAINT_SCREEN; call SHOW_HIDDEN_SCREEN;
            ld A, [HIDDEN_SCREEN]; jp PAINT_SCREEN;
            label usual; bytes usual_card;
            label WRITTEN; bytes [0; LINES as usize];
        }
        let fields =
            [CARD_BANK, IS_STILL, CARD_TOP, CARD_LINES, TEXT_COLUMNS, TEXT_LINES, FIRST_LINE, HALF_WIDTH];
        fields.into_iter().zip(usual_card).for_each(|(field, byte)| z80! { code; label field; db byte; });
        z80! { code; label TEXT_LEFT; bytes &usual_card[fields.len()..]; }
        code
    }
}

/// The variables from [`CARD_BANK`] on, for a card's window and that of its text.
fn describe(
    bank: Bank,
    is_still: bool,
    [card, text]: [beamsmith_game_api::Window; 2],
    letter: u32,
) -> [u8; 10] {
    let lines = |pixels: u32| (pixels / u32::from(SIDE)) as u8;
    let [low, high] = (Window::W3.base() + text.left as u16).to_le_bytes();
    let (columns, half_width) = ((text.width / letter) as u8, (text.width / 2) as u8);
    let (top, above) = (card.top as u8, lines(text.top - card.top));
    [
        bank.0,
        is_still.into(),
        top,
        lines(card.height),
        columns,
        lines(text.height),
        above,
        half_width,
        low,
        high,
    ]
}

fn pages(picture: &Picture, colours: &Colours) -> Vec<Vec<u8>> {
    let (side, half) = (u32::from(SIDE), u32::from(HALF));
    let corners = (0..picture.height()).step_by(SIDE.into()).flat_map(|top| [(0, top), (half, top)]);
    let bytes: Vec<u8> =
        corners.flat_map(|(x, y)| colours.of_card(&picture.crop(x, y, half, side)).bytes).collect();
    bytes.chunks(PAGE_LINES * LINE_BYTES).map(<[u8]>::to_vec).collect()
}

fn paint_screen() -> Code {
    let (mut code, [line, colours]) = (Code::new(), ["next_line", "set_colours"].map(Label::local));
    z80! { code;
        label PAINT_SCREEN; call SELECT_SCREEN;
        ld A, [IS_STILL]; or A; call Z, FILL_SCREEN;
        ld A, [CARD_LINES];
        label line; sub 1; jr C, colours; push AF; call COPY_LINE; pop AF; jr line;
        label colours; ld A, [IS_STILL]; or A; jp Z, USE_GAME_COLOURS;
        ld A, [CARD_BANK]; add A, STILL_PAGES - 1; ld C, A;
        ld HL, Window::W1.base() + (usize::from(LINES) % PAGE_LINES * LINE_BYTES) as u16;
        jp USE_COLOURS;
    }
    code
}

/// Code that turns the card's line in A into its first row of the screen. Changes HL.
fn first_row() -> Code {
    let mut code = Code::new();
    z80! { code; add A, A; add A, A; add A, A; ld HL, CARD_TOP; add A, [HL]; }
    code
}

fn copy_line(driver: Driver) -> Code {
    let (mut code, [page, half, row]) =
        (Code::new(), ["next_page", "copy_half", "next_row"].map(Label::local));
    assert_eq!(LINE_BYTES, 10 << 8, "a line's place is found by shifting and adding");
    z80! { code;
        label COPY_LINE; ld C, A; append driver.enter();
        ld A, [CARD_BANK]; ld B, A; dec B; ld A, C;
        label page; inc B; sub PAGE_LINES; jr NC, page;
        add A, PAGE_LINES; add A, A; ld D, A; add A, A; add A, A; add A, D;
        add A, Window::W1.base() >> 8; ld D, A; ld E, 0;            // The line's pixels.
        ld A, B; append map_bank_in_a(Window::W1, Pair::HL);
        ld A, VIDEO_BACKGROUND; out [Window::W3.port()], A;
        ld A, C; append first_row();
        ex DE, HL; ld DE, [SCREEN];
        emit LENGTH; ld C, HALF; emit OFF;
        call half; sub SIDE;
        ex DE, HL; ld BC, HALF; add HL, BC; ex DE, HL;
        call half; jp LEAVE;

        label half; ld B, SIDE;
        label row; out [PORT_Y], A; emit COPY; ld C, [HL]; ld [DE], A; emit OFF; inc A;
        push BC; ld BC, HALF; add HL, BC; pop BC;
        djnz row; ret;
    }
    code
}

/// What [`PRINT`] and [`CLEAR_LINE`] do on a card.
fn writing(driver: Driver, font: &Font, bank: Bank) -> Code {
    let [open_line, row, letter, put, fill] =
        ["open_line", "row_of_line", "next_letter", "put", "next_row"].map(Label::local);
    let ([print, clear, _], mut code) = (WRITING, Code::new());
    z80! { code;
        comment "Notes that line D of the text is written on, and where it is. Sets carry if there is such a line.";
        label open_line; ld A, D; ld HL, TEXT_LINES; cp [HL]; ret NC;
        ld A, [FIRST_LINE]; add A, D;
        ld C, A; ld B, 0; ld HL, WRITTEN; add HL, BC; ld [HL], 1;
        append first_row(); ld [row], A;
        scf; ret;
        label row; db 0;

        label print; push HL; call open_line; pop HL; ret NC;
        label letter; ld A, [TEXT_COLUMNS]; dec A; cp E; ret C;
        ld A, [HL]; or A; ret Z; ld C, A;
        push HL; push DE; call put; pop DE; pop HL;
        inc HL; inc E; jr letter;

        label clear; ld D, A; call open_line; ret NC;
        append driver.enter();
        ld A, VIDEO_BACKGROUND; out [Window::W3.port()], A;
        ld A, [PEN]; rrca; rrca; rrca; and 7; ld C, A;              // The paper.
        ld HL, HALF_WIDTH; emit LENGTH; ld E, [HL]; emit OFF; ld D, 0;
        ld A, [row]; ld B, SIDE;
        label fill; out [PORT_Y], A; inc A;
    }
    for screen in [0, SCREEN_WIDTH] {
        z80! { code;
            push DE; ld HL, [TEXT_LEFT]; ld DE, screen; add HL, DE; pop DE;
            emit FILL; ld [HL], C; emit OFF; add HL, DE;
            emit FILL; ld [HL], C; emit OFF;
        }
    }
    z80! { code;
        djnz fill; jp LEAVE;

        comment "Puts code C in column E of the open line.";
        label put; append driver.enter(); append text::paint_glyph(font, bank);
        ld A, VIDEO_BACKGROUND; out [Window::W3.port()], A;
        ld L, E; ld H, 0;
    }
    code.extend(vec![instr!(add HL, HL); font.width.ilog2() as usize]);
    z80! { code;
        ld DE, [TEXT_LEFT]; add HL, DE; ld D, H; ld E, L;           // Its place on one screen,
        ld BC, SCREEN_WIDTH; add HL, BC; ld B, H; ld C, L;          // and on the other.
        ld HL, text::canvas();
    }
    for line in 0..SIDE {
        z80! { code;
            ld A, [row]; add A, line; out [PORT_Y], A; ld L, line * font.width as u8;
            emit COPY; ld A, [HL]; ld [DE], A; ld [BC], A; emit OFF;
        }
    }
    z80! { code; jp LEAVE; }
    code
}

/// What [`HIDE_LINE`] does on a card.
fn erasing() -> Code {
    let ([_, _, hide], mut code) = (WRITING, Code::new());
    let [every, line, erase] = ["every_line", "next_line", "erase"].map(Label::local);
    z80! { code;
        label every; ld A, [CARD_LINES];
        label line; sub 1; ret C; push AF; call erase; pop AF; jr line;

        label hide; cp ALL_LINES; jr Z, every;
        ld HL, TEXT_LINES; cp [HL]; ret NC;
        ld HL, FIRST_LINE; add A, [HL];
        label erase; ld C, A; ld B, 0; ld HL, WRITTEN; add HL, BC;
        srl [HL]; ret NC;                                           // It is clean already.
        push AF; xor A; call SELECT_SCREEN; ld A, C; call COPY_LINE;
        ld A, 1; call SELECT_SCREEN; pop AF; jp COPY_LINE;
    }
    code
}
