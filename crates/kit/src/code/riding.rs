//! Standing on moving platforms.
//!
//! A platform is drawn where it was and then moves. The hero makes the same move at the start of the next
//! picture, before the camera does, so the three never slip against one another.

use beamsmith_z80::prelude::*;

use super::cells::step;
use super::platformer::{DESCEND, JUMP, LAND, LOSE_FLOOR, STAND};
use super::variables::*;
use super::{Context, Library};
use crate::objects::entry::{FIND_PLATFORM, MEET_PLATFORM, PLATFORM};
use crate::stage::Direction;
use crate::state::*;

/// Ends [`MOVE_HERO`](super::hero::MOVE_HERO) for a hero who is on a platform.
pub const RIDE: Label = Label::named("kit_ride");

/// Sets carry if the hero is over the deck, and leaves in E the y of a hero who stands on it.
fn is_over_deck(context: &Context) -> Code {
    let hero = context.kit.hero.body;
    code! {
        ld A, [PLATFORM + 3]; sub hero.height; ld E, A;
        ld HL, [PLATFORM + 1]; ld A, H; add A, hero.width - 1; ld H, A;
        ld A, [HERO_X]; sub L; add A, hero.width - 1; cp H;
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    locals!(carry_across, down);
    library.hot(code! {
        label RIDE; ld A, [JUMP_WISH]; or A; jp NZ, JUMP;
        ld A, [RIDE_SLOT]; call FIND_PLATFORM;
        ld A, [PLATFORM + 1]; ld HL, RIDE_X; ld D, A; sub [HL]; ld [HL], D; call NZ, carry_across;
        append is_over_deck(context); jp NC, LOSE_FLOOR;
        ld A, E; ld HL, HERO_Y; sub [HL]; jp Z, STAND; jp P, down;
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
        comment "B is how deep the feet can be: as far as the platform rose, and the hero fell.";
        label MEET_PLATFORM; ld B, 2 * unit + 1; ld A, [HERO_STATE]; cp HeroState::Air as u8; jr C, measure; ret NZ;
        ld A, [HERO_VY + 1]; or A; ret M; add A, B; inc A; ld B, A;
        label measure; append is_over_deck(context); ret NC;
        ld A, [HERO_Y]; sub E; cp B; ret NC;
        comment "A floor keeps the hero until the platform rises out of it.";
        ld B, A; ld A, [HERO_STATE]; or B; ret Z;
        ld HL, [PLATFORM]; ld [RIDE_SLOT], HL;
        ld A, B; or A; jr Z, is_level; call step(Direction::Up); ret C;
        label is_level; ld A, HeroState::Riding as u8; jp LAND;
    }
}
