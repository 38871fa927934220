//! The hero of a platformer: running, jumping and climbing.

use beamsmith_game_api::input::Control;
use beamsmith_z80::prelude::*;

use super::cells::{MEANING_AT, look, slide, step};
use super::hero::MOVE_HERO;
use super::variables::*;
use super::{Context, Library, plus, riding, when};
use crate::Event;
use crate::level::tiles::{LADDER, ONE_WAY, SOLID};
use crate::stage::{Axis, Direction};
use crate::state::*;

/// Puts the hero in the air with the speed in HL. Changes AF.
pub const LEAP: Label = Label::named("kit_leap");
/// Touches row A, and returns NZ if it holds the hero up.
pub const IS_FLOOR: Label = Label::named("kit_is_floor");
/// Moves the hero down A pixels. Sets carry if that ends on a floor.
pub const DESCEND: Label = Label::named("kit_descend");
/// Stops the hero's fall, in state A.
pub const LAND: Label = Label::named("kit_land");
/// These three end [`MOVE_HERO`]: with a jump, by losing the floor, and by staying on it.
pub const JUMP: Label = Label::named("kit_jump");
pub const LOSE_FLOOR: Label = Label::named("kit_lose_floor");
pub const STAND: Label = Label::named("kit_stand");
const RUN: Label = Label::named("kit_run");
const ON_GROUND: Label = Label::named("kit_on_ground");
const IN_AIR: Label = Label::named("kit_in_air");
const ON_LADDER: Label = Label::named("kit_on_ladder");
const GRAB_LADDER: Label = Label::named("kit_grab_ladder");
/// A fraction from which the first picture of any movement shows.
const NEARLY_A_PIXEL: u8 = 0xFF;

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(move_hero(context));
    library.hot(run(context));
    library.hot(on_ground(context));
    library.hot(in_air(context));
    library.hot(is_floor(context));
    library.hot(descend(context));
    library.hot(grab_ladder(context));
    library.hot(on_ladder(context));
    library.hot(code! {
        label LEAP; ld [HERO_VY], HL; ld A, HeroState::Air as u8; ld [HERO_STATE], A;
        xor A; ld [HERO_FRACTIONS + 1], A; ld [EDGE_GRACE], A; ld [IS_RECOILING], A; ret;
    });
}

fn move_hero(context: &Context) -> Code {
    locals!(no_wish);
    let (hero, has_ladders) = (&context.kit.hero, context.has_tiles(LADDER));
    code! {
        label MOVE_HERO; ld A, [CONTROLS_PRESSED]; and hero.jump_with; jr Z, no_wish;
        ld A, hero.early_jump_time + u8::from(hero.early_jump_time < u8::MAX); ld [JUMP_WISH], A;
        label no_wish; call RUN;
        append when(has_ladders, code! { ld A, [CONTROLS_HELD]; and Axis::Y.mask(); call NZ, GRAB_LADDER; });
        ld A, [HERO_STATE]; or A; jp Z, ON_GROUND;
        append when(has_ladders, code! { cp HeroState::Ladder as u8; jp Z, ON_LADDER; });
        append when(context.has_platforms(), code! { cp HeroState::Riding as u8; jp Z, riding::RIDE; });
        jp IN_AIR;
    }
}

/// The pace counts up to full speed, and down twice as fast. Turning round starts it afresh.
fn run(context: &Context) -> Code {
    locals!(same_way, coast, go, stopped, speeds);
    let hero = &context.kit.hero;
    let mut code = code! {
        label RUN; ld HL, HERO_PACE; ld A, [CONTROLS_HELD]; and Axis::X.mask(); jp PE, coast;
        note "neither, or both";
        dec HL; cp [HL]; ld [HL], A; inc HL; jr Z, same_way; ld [HL], 0;
        label same_way; ld A, [HL]; cp hero.run_up; adc A, 0;
        label go; ld [HL], A; add A, A; ld E, A; ld D, 0; ld HL, speeds - 2; add HL, DE;
        ld DE, HERO_FRACTIONS; ld A, [DE]; add A, [HL]; ld [DE], A; inc HL; ld A, D; adc A, [HL]; sub D; ret Z;
        ld HL, HERO_FACING; bit Direction::Left.bit(), [HL]; jp Z, step(Direction::Right); jp step(Direction::Left);
        label coast; ld A, [HL]; sub 3; jr C, stopped; inc A; jr go;
        label stopped; ld [HL], 0; ld A, NEARLY_A_PIXEL; ld [HERO_FRACTIONS], A; ret;
        label speeds;
    };
    (1..=u32::from(hero.run_up))
        .for_each(|pace| code.dw(u32::from(hero.speed) * pace / u32::from(hero.run_up)));
    code
}

fn on_ground(context: &Context) -> Code {
    locals!(is_still);
    let hero = &context.kit.hero;
    let drop_through = code! {
        ld A, [CONTROLS_PRESSED]; and Control::Down.mask(); jr Z, STAND;
        ld A, [LINE_AHEAD]; call look(Axis::Y); and SOLID; jr NZ, STAND;
        ld HL, [HERO_Y]; inc HL; ld [HERO_Y], HL;
    };
    code! {
        label ON_GROUND; ld A, [JUMP_WISH]; or A; jp NZ, JUMP;
        append context.hero_cell(Axis::Y, hero.body.height); call IS_FLOOR;
        append if context.has_tiles(ONE_WAY) { code! { jr Z, LOSE_FLOOR; append drop_through; } } else { code! { jr NZ, STAND; } };
        label LOSE_FLOOR; ld HL, 0; call LEAP;
        ld A, NEARLY_A_PIXEL; ld [HERO_FRACTIONS + 1], A; ld A, hero.edge_time; ld [EDGE_GRACE], A;
        label STAND; ld A, [HERO_PACE]; or A; jr Z, is_still; append context.play("walk");
        label is_still; append context.play("idle");
    }
}

fn in_air(context: &Context) -> Code {
    locals!(no_grace, fly, falling, go, pose, down, is_rising);
    let hero = &context.kit.hero;
    code! {
        label JUMP; xor A; ld [JUMP_WISH], A; ld HL, -i32::from(hero.jump_speed); call LEAP;
        append context.announce(Event::Jump); jr fly;
        label IN_AIR; ld HL, EDGE_GRACE; ld A, [HL]; or A; ld A, [JUMP_WISH]; jr Z, no_grace;
        dec [HL]; or A; jr NZ, JUMP;
        label no_grace; sub 1; jr C, fly; ld [JUMP_WISH], A;
        label fly; ld HL, [HERO_VY]; ld DE, hero.gravity; add HL, DE; bit 7, H; jr Z, falling;
        comment "Letting go of the button trebles gravity for the rest of the rise.";
        ld A, [CONTROLS_HELD]; and hero.jump_with; jr NZ, go; add HL, DE; add HL, DE; jr go;
        label falling; ld DE, hero.fall_speed; ld A, L; sub E; ld A, H; sbc A, D; jr C, go; ex DE, HL;
        label go; ld [HERO_VY], HL; ld DE, HERO_FRACTIONS + 1; ld A, [DE]; add A, L; ld [DE], A;
        ld A, H; adc A, 0; jr Z, pose; jp P, down;
        neg; call step(Direction::Up); jr NC, pose; call NZ, slide(Direction::Up); jr NC, pose;
        ld HL, 0; call LEAP; jr pose;
        label down; call DESCEND; jp C, STAND;
        label pose; ld A, [HERO_VY + 1]; rla; jr C, is_rising; append context.play("fall");
        label is_rising; append context.play("jump");
    }
}

fn is_floor(context: &Context) -> Code {
    locals!(is_climbing);
    let mut code = code! { label IS_FLOOR; call look(Axis::Y); };
    if !context.has_tiles(LADDER) {
        z80! { code; and SOLID | ONE_WAY; ret; }
        return code;
    }
    z80! { code;
        ld C, A; and SOLID; ret NZ;
        ld A, [HERO_STATE]; cp HeroState::Ladder as u8; ld A, C; jr Z, is_climbing;
        and ONE_WAY; ret NZ; ld A, C; and LADDER; ret Z;
        comment "The top of a ladder is a floor.";
        ld A, [LINE_AHEAD]; ld D, A; append context.hero_cell(Axis::X, context.kit.hero.body.width / 2);
        call MEANING_AT; and LADDER; ret Z; dec D; call MEANING_AT; cpl; and LADDER; ret;
        comment "A ladder leads down through a one-way floor.";
        label is_climbing; xor LADDER; add A, A; and C; and ONE_WAY; ret;
    }
    code
}

fn descend(context: &Context) -> Code {
    const _: () = assert!(LADDER << 1 == ONE_WAY, "is_floor shifts the one onto the other");
    locals!(is_soft, has_fallen);
    let hard = -(i32::from(context.kit.hero.fall_speed.min(context.kit.hero.jump_speed)) / 2);
    code! {
        label DESCEND; call step(Direction::Down); ret NC; jr Z, has_fallen; xor A;
        label LAND; ld [HERO_STATE], A; ld HL, [HERO_VY]; ld DE, 0; ld [HERO_VY], DE;
        ld DE, hard; add HL, DE; bit 7, H; jr NZ, is_soft; append context.announce(Event::Land);
        label is_soft; scf; ret;
        label has_fallen; ld A, GameState::Dying as u8; ld [GAME_STATE], A; ld [HAS_FALLEN], A; or A; ret;
    }
}

/// Whether there is a ladder under the middle of the box, `down` pixels below its top.
fn is_ladder(context: &Context, down: i32) -> Code {
    code! {
        append context.hero_cell(Axis::X, context.kit.hero.body.width / 2); append context.hero_cell(Axis::Y, down);
        call MEANING_AT; and LADDER;
    }
}

/// Up or down is held. With left or right as well, the player means to pass by.
fn grab_ladder(context: &Context) -> Code {
    locals!(going_down, grab);
    let height = context.kit.hero.body.height;
    code! {
        label GRAB_LADDER; ld A, [CONTROLS_HELD]; ld C, A; and Axis::X.mask(); ret NZ;
        ld A, [HERO_STATE]; cp HeroState::Ladder as u8; ret Z;
        bit Direction::Up.bit(), C; jr Z, going_down;
        append when(context.kit.hero.jump_with & Control::Fire.mask() != 0, code! {
            comment "A jump off a ladder rises before it can catch hold again.";
            ld A, [HERO_VY + 1]; rla; sbc A, A; and C; and Control::Fire.mask(); ret NZ;
        });
        append is_ladder(context, height - 1); ret Z; jr grab;
        label going_down; or A; ret NZ; append is_ladder(context, height); ret Z;
        label grab; ld HL, 0; call LEAP; ld [HERO_PACE], A; ld [JUMP_WISH], A;
        dec A; ld [HERO_FRACTIONS + 1], A; note "nearly a pixel";
        ld A, HeroState::Ladder as u8; ld [HERO_STATE], A; ret;
    }
}

fn on_ladder(context: &Context) -> Code {
    locals!(going_down, check, let_go, centre);
    let (hero, tile) = (&context.kit.hero, context.stage.tile as i32);
    let [fraction, pixels] = hero.climb_speed.to_le_bytes();
    let shift = context.stage.unit().div_ceil(2) as i32;
    locals!(leftward, is_near, is_close);
    code! {
        label ON_LADDER; xor A; ld [JUMP_WISH], A;
        ld A, [CONTROLS_PRESSED]; and hero.jump_with & Control::Fire.mask(); jp NZ, JUMP;
        ld A, [CONTROLS_HELD]; and Axis::X.mask(); call Z, centre;
        ld A, [CONTROLS_HELD]; and Axis::Y.mask(); jp PE, check; ld C, A;
        ld HL, HERO_FRACTIONS + 1; ld A, [HL]; add A, fraction; ld [HL], A; ld A, pixels; adc A, 0; jr Z, check;
        bit Direction::Up.bit(), C; jr Z, going_down; call step(Direction::Up); jr check;
        label going_down; call DESCEND; jp C, STAND;
        label check; append is_ladder(context, hero.body.height - 1); jr Z, let_go;
        ld A, [CONTROLS_HELD]; and Axis::X.mask() | Axis::Y.mask(); ret Z; append context.play("climb");

        comment "Off the top, the hero stands on the ladder.";
        label let_go; inc D; call MEANING_AT; and LADDER; jp Z, LOSE_FLOOR;
        ld A, [HERO_Y]; append plus(hero.body.height - 1); cpl; and context.in_cell(); call NZ, step(Direction::Down);
        xor A; ld [HERO_STATE], A; jp STAND;

        label centre; ld A, [HERO_X]; append plus(hero.body.width / 2); and context.in_cell(); sub tile / 2; ret Z;
        jr NC, leftward; neg; cp shift; jr C, is_near; ld A, shift; label is_near; jp step(Direction::Right);
        label leftward; cp shift; jr C, is_close; ld A, shift; label is_close; jp step(Direction::Left);
    }
}
