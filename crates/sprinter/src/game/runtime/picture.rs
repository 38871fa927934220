//! Drawing a picture on the hidden screen, and handing it over.
//!
//! Each screen's shadow holds its background, since sprites and text are written past it. A picture starts
//! from the cheapest of three things: its own screen, if the camera has not moved since that was drawn;
//! the other screen's background, moved; or nothing. A level with a backdrop always starts from nothing.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{AIM_CAMERA, always};
use beamsmith_game_api::{Game, Module, effects};
use beamsmith_z80::prelude::*;

use super::backdrop::SLAB_ROWS;
use super::background::DRAW_AREA;
use super::cards::IS_STILL;
use super::changes::{ANIMATE, MEND_ONE_PICTURE, MEND_TWO_PICTURES, NEXT_CHANGES};
use super::foreground::{COVER_SPRITES, has_foregrounds};
use super::layers::{DRAW_LAYERS, has_backdrops};
use super::levels::*;
use super::palette::USE_FILTERED_COLOURS;
use super::scrolling::SCROLL;
use super::specks::{DRAW_SPECKS, ERASE_SPECKS};
use super::sprites::{DRAW_LIST, EMPTY_LIST, ERASE_LIST, NEXT_LIST};
use super::{OFFER, shake, text};
use crate::blit::driver::{Driver, LEAVE, SELECT_SCREEN};
use crate::exe::runtime::{HIDDEN_SCREEN, POLL};
use crate::game::MOST_SCROLL;
use crate::game::labels::*;
use crate::hardware::*;

/// Offers the hidden screen, and waits until it is shown.
pub const SHOW_HIDDEN_SCREEN: Label = Label::named("show_hidden_screen");
/// A word: the address of the view's first column on the hidden screen, in the video window.
pub const VIEW: Label = Label::named("view_address");
/// A byte: not zero if game code has drawn on the last picture.
const IS_DRAWN_ON: Label = Label::named("is_drawn_on");

pub fn aim_camera(game: &Game) -> Module {
    let mut code = Code::new();
    z80! { code; label AIM_CAMERA; ld [CAMERA_X], HL; ld [CAMERA_Y], DE; ld HL, LIMITS; ld DE, ROOM_LEFT; }
    code.extend(vec![instr!(ldi); game.groups.len()]);
    z80! { code; jp EMPTY_LIST; }
    always("aim the camera", code)
}

/// A game that can open the buffer goes on while its picture waits. Any other waits too, and so answers its
/// controls a picture sooner.
pub fn show_picture(game: &Game, driver: Driver, opens_buffer: bool) -> Module {
    let [draw, again, check] = ["draw_picture", "poll_again", "check_offer"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label SHOW_PICTURE; call WAIT_BEGINS;
        label DRAWING_BEGINS; push IX; call draw; label DRAWING_ENDS; pop IX;
    }
    if opens_buffer {
        z80! { code; ld A, 1; ld [OFFER], A; ret; }
    }
    z80! { code;
        label SHOW_HIDDEN_SCREEN; ld A, 1; ld [OFFER], A;
        comment "A halt could sleep through a frame whose interrupt came a moment before it.";
        label WAIT_BEGINS; di; ld HL, OFFER; res 1, [HL]; jr check;
        label again; call POLL;
        label check; ld A, [OFFER]; or A; jr NZ, again;
        label WAIT_ENDS; ei; ret;
        label draw; append driver.enter(); append drawing(game);
    }
    always("show a picture", code)
}

fn drawing(game: &Game) -> Code {
    let [afresh, moved, copy, sprites, step, is_clean] =
        ["afresh", "moved", "copy", "sprites", "camera_step", "is_clean"].map(Label::local);
    let with_text = |routine: Label| {
        text::covers_view(game).then_some(instr!(call routine)).into_iter().collect::<Code>()
    };
    let with_specks = |routine: Label| Code::from_iter(game.specks.any().then_some(instr!(call routine)));
    let (mut code, view) = (Code::new(), game.display.view);
    if !game.cards.stills.is_empty() {
        let has_level = Label::local("has_level");
        z80! { code; ld A, [IS_STILL]; or A; jr Z, has_level; call EMPTY_LIST; xor A; jp is_clean; label has_level; }
    }
    z80! { code;
        call POLL; ld A, [HIDDEN_SCREEN]; call SELECT_SCREEN; ld DE, view.left; add HL, DE; ld [VIEW], HL;
    }
    let screen_effects = &game.screen_effects;
    code.extend(screen_effects.are_used().then_some(instr!(call effects::runtime::STEP)));
    code.extend(screen_effects.has_filters.then_some(instr!(call USE_FILTERED_COLOURS)));
    code.extend(screen_effects.has_shake.then_some(instr!(call shake::JOLT)));
    if has_backdrops(game) {
        let is_flat = Label::local("is_flat");
        z80! { code; ld A, [SLAB_ROWS]; or A; jr Z, is_flat; call DRAW_LAYERS; jp sprites; label is_flat; }
    }
    z80! { code;
        ld A, VIDEO_BACKGROUND; out [Window::W3.port()], A;
        ld HL, [CAMERA_Y]; ld DE, [LAST_CAMERA_Y]; call step; jr NC, afresh; ld B, A;
        ld HL, [CAMERA_X]; ld DE, [LAST_CAMERA_X]; call step; jr NC, afresh; ld C, A;
        or B; jr NZ, moved;
        ld HL, WAS_STILL; ld A, [HL]; ld [HL], 1; or A; jr Z, copy;
        call ERASE_LIST; append with_specks(ERASE_SPECKS);
        append with_text(text::UNCOVER_LINES); call MEND_TWO_PICTURES; jr sprites;
        label afresh; xor A; ld [WAS_STILL], A;
        ld H, A; ld L, A; ld DE, view.height as u8; ld BC, view.width; call DRAW_AREA; jr sprites;
        label moved; xor A; ld [WAS_STILL], A;
        label copy; call SCROLL; call MEND_ONE_PICTURE;
        label sprites; call DRAW_LIST; append with_specks(DRAW_SPECKS);
    }
    code.extend(has_foregrounds(game).then_some(instr!(call COVER_SPRITES)));
    z80! { code;
        append with_text(text::DRAW_LINES);
        ld HL, [CAMERA_X]; ld [LAST_CAMERA_X], HL; ld HL, [CAMERA_Y]; ld [LAST_CAMERA_Y], HL;
        append Code::from_iter(screen_effects.has_shake.then_some(instr!(call shake::STEADY)));
        call NEXT_LIST; call NEXT_CHANGES; call ANIMATE;
        xor A; ld HL, IS_DRAWN_ON; cp [HL]; jr Z, is_clean; ld [HL], A; ld [WAS_STILL], A;
        label is_clean;
    }
    code.extend((0..game.groups.len()).map(|group| instr!(ld[ROOM_LEFT + group], A)));
    z80! { code;
        jp LEAVE;
        comment "Gives HL - DE in A, and sets carry if it is small enough to scroll by.";
        label step; or A; sbc HL, DE; ld A, L;
        ld DE, MOST_SCROLL; add HL, DE; ld DE, 2 * MOST_SCROLL + 1; or A; sbc HL, DE; ret;
        label IS_DRAWN_ON; db 0; label VIEW; dw 0;
    }
    code
}

/// Shows the picture in window 1, where [`PORT_Y`] picks its row.
pub fn open_buffer(game: &Game) -> Module {
    let (mut code, is_hidden) = (Code::new(), Label::local("is_hidden"));
    z80! { code;
        label OPEN_BUFFER; ld HL, OFFER; set 1, [HL];
        ld A, [HIDDEN_SCREEN]; bit 0, [HL]; jr NZ, is_hidden; cpl;
        label is_hidden; call SELECT_SCREEN;
        ld A, VIDEO_SPRITE; out [Window::W1.port()], A; ld [IS_DRAWN_ON], A;
        ld A, game.display.view.top; out [PORT_Y], A;
        ld DE, game.display.view.left; add HL, DE; res 7, H; ret;
    }
    always("open the buffer", code)
}
