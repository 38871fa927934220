//! Moving platforms. They only say where their decks are: the rules decide whether the hero lands.
//!
//! A platform neither shoots nor reels, so its slot has other things in those bytes.

use beamsmith_z80::prelude::*;

use super::context::{Context, call_rules};
use super::entry::{FIND_PLATFORM, MEET_PLATFORM, PLATFORM};
use super::slots::{Field, POSITION, RELOAD, STRUCK_POSE, point_at, shift};
use super::view::{self, load_hero, note_fractions, overlaps, pixel};
use crate::asm::plus;
use crate::kind::Kind;
use crate::stage::{Area, Axis, Stage};

/// The low byte of the map pixel that its deck's top was in, in the last picture.
pub const LAST_TOP: Field = RELOAD;
/// Once the hero has been near: its deck's x, width and y within its frame.
const DECK: Field = STRUCK_POSE;
/// Fills all of [`PLATFORM`] but its rise, for slot L at B and C. Changes AF, DE and HL.
const DESCRIBE: Label = Label::named("kit_describe_platform");
/// Where [`PLATFORM`] has its rise.
const RISE: u8 = 4;

pub fn routines(stage: Stage) -> [Code; 2] {
    let find = code! {
        label FIND_PLATFORM;
        ld L, A; ld H, POSITION.page();
        ld B, [HL]; dec L; ld C, [HL]; inc L;
        append note_fractions(stage);

        label DESCRIBE;
        ld A, L; ld [PLATFORM], A;
        append pixel(stage, Axis::X); ld D, A;
        append pixel(stage, Axis::Y); ld E, A;
        append point_at(DECK);
        ld A, D; add A, [HL]; ld [PLATFORM + 1], A;
        inc L; ld A, [HL]; ld [PLATFORM + 2], A;
        inc L; ld A, E; add A, [HL]; ld [PLATFORM + 3], A;
        ret;
    };
    [code! { label PLATFORM; bytes [0; RISE as usize + 1]; }, find]
}

/// Ends a platform's routine: tells the rules if the hero's feet are near, and draws frame DE at B and C.
pub fn meeting(context: &Context, kind: &Kind) -> Code {
    locals!(draw);
    let (setup, stage, deck) = (context.setup, context.stage(), kind.body);
    let feet = Area { x: 0, y: setup.hero.body.height, height: 1, ..setup.hero.body };
    let is_near =
        |axis| code! { append load_hero(axis); append overlaps(stage, axis, setup.reach_of(deck), feet); };
    code! {
        push DE;
        append pixel(stage, Axis::Y); append plus(deck.y);
        ld H, LAST_TOP.page(); append shift(POSITION.byte, LAST_TOP.byte);
        ld E, [HL]; ld [HL], A; ld D, A;              // E was its top, and D is.
        append is_near(Axis::X); jr NC, draw;
        append is_near(Axis::Y); jr NC, draw;
        ld A, E; sub D; ld [PLATFORM + RISE], A;
        append point_at(DECK);
        ld [HL], deck.x; inc L; ld [HL], deck.width.min(u8::MAX.into()); inc L; ld [HL], deck.y;
        append shift(DECK.byte + 2, POSITION.byte);
        call DESCRIBE;
        push BC; append call_rules(MEET_PLATFORM); pop BC;
        label draw;
        pop DE; append view::draw(stage, (0, 0));
    }
}
