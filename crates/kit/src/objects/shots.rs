//! The shots of the hero and of enemies.
//!
//! A shot's position is its middle. It has a routine for each way that it can fly, and looks at the map and
//! the screen's edges only as it passes from one cell to the next.

use beamsmith_game_api::Event;
use beamsmith_game_api::input::Control;
use beamsmith_kit_rules::grid::{GROUND, YIELDS};
use beamsmith_kit_rules::mechanics::{MELEE, blow};
use beamsmith_z80::prelude::*;

use super::animators::load_pose;
use super::context::Context;
use super::damage;
use super::entry::SHOOT;
use super::map::{cell_units, meaning_of_point};
use super::slots::*;
use super::view::{self, CAMERA_UNITS, hero_units, is_on_screen, magnitude, overlaps_hero, to_hero};
use crate::asm::{plus, when};
use crate::kind::Gun;
use crate::powers::weapons::HeroGun;
use crate::rules::mechanics::blows;
use crate::settings::Aim;
use crate::stage::{Axis, Direction, Stage};
use crate::state::{CONTROLS_HELD, HAS_SHOT_CELL, HERO_FACING, HERO_WEAPON, HURT_HERO, SHOT_CELL};

/// A byte: the pictures until the hero can shoot again.
pub const RELOADING: Label = Label::named("kit_reloading");
/// A byte: how many shots the enemies have in flight.
const ENEMY_SHOTS: Label = Label::named("kit_enemy_shots");
/// Starts a shot in slot L at x B and y C. DE lists its routines by the bits of the directions, which are in
/// A. Changes AF, DE and HL.
const LAUNCH: Label = Label::named("kit_launch_shot");
/// Sets carry if the shot in slot L has left the screen or met a wall. Where shots break tiles, A is then 0
/// or twice the wall's meaning, and DE its cell. Changes A, DE and H.
const IS_SPENT: Label = Label::named("kit_is_shot_spent");
/// Frees slot L, which has an enemy's shot. Changes AF and HL.
const END_ENEMY_SHOT: Label = Label::named("kit_end_enemy_shot");
/// From the distances in D across and E down, returns in A the bits of the nearest of eight directions.
/// Changes BC and DE.
const AIM: Label = Label::named("kit_aim");
/// The fraction with which a shot starts.
const HALF: u8 = 0x80;

/// The routine by which an enemy at B and C shoots, facing the direction in A. HL points at its
/// [`RELOAD`]. It changes AF and DE.
pub fn enemy_shoots(context: &Context, kind: usize) -> Label {
    context.kind_label(kind, "shoot")
}

/// Forgets every shot. Changes AF.
pub fn reset() -> Code {
    code! { xor A; ld [RELOADING], A; ld [ENEMY_SHOTS], A; }
}

/// Whether the hero's shots break any tile.
fn breaks_tiles(context: &Context) -> bool {
    blows(context.levels) & blow::SHOT != 0
}

pub fn routines(context: &Context) -> [Code; 5] {
    locals!(has_left);
    let (stage, breaks_tiles) = (context.stage(), breaks_tiles(context));
    let variables = code! {
        label RELOADING; db 0;
        label ENEMY_SHOTS; db 0;
    };
    let launch = code! {
        label LAUNCH;
        push HL;
        add A, A; ld L, A; ld H, 0; add HL, DE;
        ld E, [HL]; inc HL; ld D, [HL];
        pop HL;
        ld H, FRACTION.page(); ld [HL], HALF; dec L; ld [HL], HALF; inc L;
        jp OCCUPY;
    };
    let is_spent = code! {
        label IS_SPENT;
        push HL;
        ld H, POSITION.page(); ld E, [HL]; dec L; ld D, [HL];     // Where it is going, not where it is drawn.
        ld HL, [CAMERA_UNITS];
        ld A, E; sub H; cp stage.screen.0 / stage.unit(); jr NC, has_left;
        ld A, D; sub L; cp stage.screen.1 / stage.unit(); jr NC, has_left;
        append meaning_of_point(stage, 0);
        pop HL;
        rla; ret;                                     // Solid is the highest bit.
        label has_left;
        pop HL;
        append when(breaks_tiles, code! { xor A; });
        scf; ret;
    };
    let end_enemy_shot = code! {
        label END_ENEMY_SHOT;
        ld A, [ENEMY_SHOTS]; dec A; ld [ENEMY_SHOTS], A;
        jp FREE_SLOT;
    };
    [variables, launch, is_spent, end_enemy_shot, aim()]
}

/// [`SHOOT`], and the flights of the hero's shots.
pub fn hero_guns(context: &Context) -> Code {
    locals!(is_ready, meets_wall);
    let guns = &context.setup.hero.powers.guns;
    let end = if breaks_tiles(context) { meets_wall } else { STOP_SLOT };
    let mut code = code! {
        label SHOOT;
        ld HL, RELOADING; ld A, [HL]; or A; jr Z, is_ready;
        dec [HL]; ret NZ;
        label is_ready;
        ld A, [CONTROLS_HELD]; and Control::Fire.mask(); ret Z;
    };
    for (number, gun) in guns.iter().enumerate() {
        locals!(next_gun);
        let unless_in_hand = code! { ld A, [HERO_WEAPON]; cp MELEE << (number + 1); branch NZ, next_gun; };
        z80! { code;
            append when(number + 1 < guns.len(), unless_in_hand);
            append hero_gun(context, gun, end);
            label next_gun;
        }
    }
    let tell_the_rules = code! {
        label meets_wall;
        and 2 * GROUND; cp 2 * YIELDS; jp NZ, STOP_SLOT;
        ld [SHOT_CELL], DE; ld A, 1; ld [HAS_SHOT_CELL], A;
        jp STOP_SLOT;
    };
    code! { append code; append when(breaks_tiles(context), tell_the_rules); }
}

/// Fires a gun if it has a shot to spare, with HL at [`RELOADING`]. A shot that is spent goes to `end`.
fn hero_gun(context: &Context, HeroGun { gun, shots, damage, .. }: &HeroGun, end: Label) -> Code {
    locals!(is_free, routines, draw);
    let (setup, stage, mut code) = (context.setup, context.stage(), Code::new());
    for slot in (0..*shots).map(|shot| shot * SLOT_BYTES) {
        z80! { code;
            ld A, [SLOTS + slot]; cp running();
            ld A, slot + POSITION.byte; jr NZ, is_free;
        }
    }
    z80! { code;
        ret;
        label is_free;
        ld [HL], gun.every; ld L, A;
        append damage::load_shot(setup, *damage);
    }
    for axis in Axis::BOTH {
        let muzzle = axis.of(setup.muzzle()) / stage.unit() as i32;
        z80! { code; ld A, [hero_units(axis)]; append plus(muzzle); ld coordinate(axis), A; }
    }
    let flies = |bits: u8| !setup.is_platformer() || bits & Axis::Y.mask() == 0;
    code! {
        append code;
        ld A, [HERO_FACING]; ld DE, routines;
        append (context.announce)(Event::Shoot);
        jp LAUNCH;
        label routines; append flights(context, gun, flies, [end, draw, draw]);
        label draw; append view::draw(stage, gun.middle());
    }
}

/// [`enemy_shoots`], and the flights of that kind's shots.
pub fn enemy_gun(context: &Context, number: usize, gun: &Gun, aim: Aim) -> Code {
    locals!(shoot, routines, meet, draw);
    let (kind, stage) = (context.kind(number), context.stage());
    let take_aim = code! {
        append to_hero(context, kind, Axis::X); ld D, A;
        append to_hero(context, kind, Axis::Y); ld E, A;
        push BC; call AIM; pop BC;
        ld E, A;
    };
    let mut code = code! {
        label enemy_shoots(context, number);
        ld [HL], gun.every;
        push HL; push BC; call shoot; pop BC; pop HL;
        ret;

        label shoot;
        ld E, A;
        append is_on_screen(stage, kind.middle()); ret NC;
        ld A, [ENEMY_SHOTS]; cp context.setup.enemy_shots; ret NC;
        call TAKE_SLOT; ret Z;
        ld A, [ENEMY_SHOTS]; inc A; ld [ENEMY_SHOTS], A;
        append when(aim == Aim::Hero, take_aim);
    };
    for axis in Axis::BOTH {
        let muzzle = axis.of(kind.middle()) / stage.unit() as i32;
        z80! { code; ld A, coordinate(axis); append plus(muzzle); ld coordinate(axis), A; }
    }
    let flies = |bits: u8| aim == Aim::Hero || bits.is_power_of_two();
    code! {
        append code;
        ld A, E; ld DE, routines;
        jp LAUNCH;
        label routines; append flights(context, gun, flies, [END_ENEMY_SHOT, meet, draw]);

        label meet;
        append overlaps_hero(context, Axis::X, gun.core()); jr NC, draw;
        append overlaps_hero(context, Axis::Y, gun.core()); jr NC, draw;
        call HURT_HERO;
        jp END_ENEMY_SHOT;
        label draw; append view::draw(stage, gun.middle());
    }
}

/// A table of routines by the bits of their directions, and then the routines. Each goes to `end` if the shot
/// is spent, and otherwise to `then` with its frame in DE. While the world stands still it goes to `draw`.
fn flights(
    context: &Context,
    gun: &Gun,
    is_wanted: impl Fn(u8) -> bool,
    [end, then, draw]: [Label; 3],
) -> Code {
    let (mut table, mut routines) = (Code::new(), Code::new());
    for bits in 0..=Direction::Up.mask() | Direction::Left.mask() {
        let ways: Vec<Direction> = Direction::ALL.into_iter().filter(|way| bits & way.mask() != 0).collect();
        if bits == 0 || ways.iter().any(|way| ways.contains(&way.opposite())) || !is_wanted(bits) {
            table.dw(0);
            continue;
        }
        locals!(fly, still);
        let pose = load_pose(context, &gun.animation, ways.contains(&Direction::Left));
        let only_draw = code! {
            label still;
            append view::note_fractions(context.stage()); append &pose;
            jp draw;
        };
        table.dw(fly);
        z80! { routines;
            append when(context.can_stop, only_draw);
            append context.slot_routine(fly, still);
            append flight(context.stage(), gun, &ways); jp C, end;
            append pose;
            jp then;
        }
    }
    code! { append table; append routines; }
}

/// Moves the shot in slot L for the next picture, and sets carry if it is spent. Keeps BC and L.
fn flight(stage: Stage, gun: &Gun, ways: &[Direction]) -> Code {
    let mut code = view::note_fractions(stage);
    for (number, &way) in ways.iter().enumerate() {
        let (axis, [fraction, whole]) = (way.axis(), way.velocity(gun.speed_along(ways.len())).to_le_bytes());
        let advance = match fraction {
            0 => code! {
                ld A, coordinate(axis); add A, whole;
                ld H, POSITION.page();
            },
            _ => code! {
                ld H, FRACTION.page(); ld A, [HL]; add A, fraction; ld [HL], A;
                ld A, coordinate(axis); adc A, whole;
                dec H;
            },
        };
        z80! { code;
            append when(number > 0, code! { ld D, A; });
            append shift(POSITION.byte, coordinate_byte(axis));
            append advance; ld [HL], A;
            append shift(coordinate_byte(axis), POSITION.byte);
            xor coordinate(axis);                     // The bits that changed,
            append when(number > 0, code! { or D; }); // along either axis.
        }
    }
    code! {
        append code;
        and !(cell_units(stage) as u8 - 1);           // In the same cell it cannot be spent, and carry is clear.
        call NZ, IS_SPENT;
    }
}

/// A direction counts if the distance along it is more than half of the other.
fn aim() -> Code {
    locals!(is_across);
    let to_direction = |axis: Axis, distance: Reg8| {
        locals!(is_forward);
        code! {
            bit 7, distance;
            ld distance, axis.forward().mask(); jr Z, is_forward;
            ld distance, axis.backward().mask();
            label is_forward;
        }
    };
    code! {
        label AIM;
        ld A, D; or A; append magnitude(); ld B, A;
        ld A, E; or A; append magnitude(); ld C, A;
        append to_direction(Axis::X, Reg8::D);
        append to_direction(Axis::Y, Reg8::E);
        ld A, B; srl A; cp C; jr NC, is_across;
        ld A, C; srl A; cp B;
        ld A, E; ret NC;                              // Straight up or down.
        or D; ret;
        label is_across;
        ld A, D; ret;
    }
}
