//! Standing on moving platforms.
//!
//! A platform is drawn where it was and then moves. The hero makes the same move at the start of the next
//! picture, before the camera does, so the three never slip against one another.
//!
//! A kind's deck is three bytes, in pixels from its frame's top left: the least x of a hero who stands on
//! it, how many such x there are, and that hero's y.

use beamsmith_z80::prelude::*;

use super::cells::step;
use super::platformer::{DESCEND, JUMP, LAND, LOSE_FLOOR, STAND};
use super::slots::{self, POSITION};
use super::variables::*;
use super::{Context, Library};
use crate::kind::Kind;
use crate::stage::Direction;
use crate::state::*;

/// Ends [`MOVE_HERO`](super::hero::MOVE_HERO) for a hero who is on a platform.
pub const RIDE: Label = Label::named("kit_ride");
/// Puts the hero on the platform in slot L, whose deck is at DE, if the hero's feet have just met it.
pub const BOARD: Label = Label::named("kit_board");

pub(super) fn deck(context: &Context, kind: &Kind) -> Code {
    let (hero, top) = (context.kit.hero.body, kind.body);
    code! { db top.x - hero.width + 1, top.width + hero.width - 1, top.y - hero.height; }
}

/// The low bytes of the current object's x and y in pixels, in D and E.
fn pixels(context: &Context) -> Code {
    let mut code = code! { ld D, B; ld E, C; };
    for (whole, fraction) in
        [(Reg8::D, FRACTIONS + 1), (Reg8::E, FRACTIONS + 0)].into_iter().filter(|_| context.stage.is_wide())
    {
        z80! { code; ld A, [fraction]; }
        (0..context.stage.unit().ilog2()).for_each(|_| z80! { code; rla; rl whole; });
    }
    code
}

/// Sets carry if the hero is over the deck at HL, and leaves HL at its last byte.
fn is_over_deck() -> Code {
    code! { ld A, [HERO_X]; sub D; sub [HL]; inc HL; cp [HL]; inc HL; }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    locals!(carry_across, down);
    library.hot(code! {
        label RIDE; ld A, [JUMP_WISH]; or A; jp NZ, JUMP;
        ld A, [RIDE_SLOT]; ld L, A; ld H, slots::page(POSITION); ld B, [HL]; dec L; ld C, [HL]; inc L;
        append context.note_fractions(); append pixels(context);
        ld HL, RIDE_X; ld A, D; sub [HL]; ld [HL], D; push DE; call NZ, carry_across; pop DE;
        ld HL, [RIDE_DECK]; append is_over_deck(); jp NC, LOSE_FLOOR;
        ld A, E; add A, [HL]; ld HL, HERO_Y; sub [HL]; jp Z, STAND; jp P, down;
        neg; call step(Direction::Up); jp C, LOSE_FLOOR; jp STAND;
        label down; call DESCEND; jp STAND;
        label carry_across; jp P, step(Direction::Right); neg; jp step(Direction::Left);
    });
    library.hot(board(context));
}

fn board(context: &Context) -> Code {
    locals!(measure, is_level);
    let unit = context.stage.unit();
    code! {
        comment "H is how deep the feet can be: as far as the platform rose, and the hero fell.";
        label BOARD; ld H, 2 * unit + 1; ld A, [HERO_STATE]; cp HeroState::Air as u8; jr C, measure; ret NZ;
        ld A, [HERO_VY + 1]; or A; ret M; add A, H; inc A; ld H, A;
        label measure; push HL; ex DE, HL; append pixels(context); pop BC; append is_over_deck(); ret NC;
        ld A, [HERO_Y]; sub E; sub [HL]; cp B; ret NC;
        comment "A floor keeps the hero until the platform rises out of it.";
        ld B, A; ld A, [HERO_STATE]; or B; ret Z;
        dec HL; dec HL; ld [RIDE_DECK], HL; ld A, C; ld [RIDE_SLOT], A; ld A, D; ld [RIDE_X], A;
        ld A, B; or A; jr Z, is_level; call step(Direction::Up); ret C;
        label is_level; ld A, HeroState::Riding as u8; jp LAND;
    }
}
