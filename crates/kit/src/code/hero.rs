//! What the hero does in either style of game: being drawn, animated and hurt.

use beamsmith_game_api::entry::DRAW_FRAME;
use beamsmith_z80::prelude::*;

use super::variables::{IS_CLEAR_OF_HAZARDS, IS_RECOILING, camera_position, hero_position};
use super::{Context, Library, cells, chores, platformer, plus, when};
use crate::Event;
use crate::animation::{Animation, PLAYED_ONCE};
use crate::level::tiles::HAZARD;
use crate::stage::{Axis, Direction};
use crate::state::*;
use crate::text::Field;

/// Moves and animates the hero by the controls. Each style of game defines it.
pub const MOVE_HERO: Label = Label::named("kit_move_hero");
pub const DRAW_HERO: Label = Label::named("kit_draw_hero");
/// Goes on with animation A, whose first step is at DE, or starts it.
const ANIMATE: Label = Label::named("kit_animate_hero");
/// The number of the hero's animation. Its animator follows.
const ANIMATION: Label = Label::named("kit_hero_animation");

fn first_step(role: &str) -> Label {
    Label::global(format!("kit_hero_{role}"))
}

impl Context<'_> {
    /// Jumps to the routine that plays one picture of the hero's animation for `role`.
    pub(super) fn play(&self, role: &str) -> Code {
        // Roles that look alike are one animation, which a change of role does not restart.
        let look = |role: &str, animation: &Animation| (PLAYED_ONCE.contains(&role), animation.clone());
        let animations = &self.kit.hero.animations;
        let mut roles = animations.iter().enumerate();
        let same =
            roles.find(|(_, (other, animation))| look(other, animation) == look(role, &animations[role]));
        let (number, (role, _)) = same.expect("a role looks like itself");
        code! { ld A, number + 1; ld DE, first_step(role); jp ANIMATE; }
    }
}

/// One picture of the hero's life.
pub(super) fn live(context: &Context) -> Code {
    locals!(is_unsafe);
    code! {
        ld HL, HERO_SAFE; ld A, [HL]; or A; jr Z, is_unsafe; dec [HL];
        label is_unsafe; call MOVE_HERO;
        append when(context.has_tiles(HAZARD), code! { ld A, [IS_CLEAR_OF_HAZARDS]; or A; call Z, cells::FEEL_HAZARDS; });
        append when(context.kit.hero.gun.is_some(), code! { call crate::objects::entry::SHOOT; });
    }
}

pub(super) fn hurt(context: &Context) -> Code {
    locals!(survives, done);
    let hero = &context.kit.hero;
    let recoil =
        code! { ld HL, -i32::from(hero.jump_speed); call platformer::LEAP; inc A; ld [IS_RECOILING], A; };
    code! {
        label HURT_HERO; ld A, [HERO_SAFE]; or A; ret NZ;
        ld A, [GAME_STATE]; cp GameState::Playing as u8; ret NZ;
        push HL; append chores::mark(context, Field::Health);
        ld HL, HERO_HEALTH; dec [HL]; jr NZ, survives;
        ld A, GameState::Dying as u8; ld [GAME_STATE], A; jr done;
        label survives; ld A, hero.safe_time; ld [HERO_SAFE], A;
        append when(context.is_platformer(), recoil); append context.announce(Event::Hurt);
        label done; pop HL; ret;
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    locals!(is_new);
    library.hot(code! {
        label ANIMATE; ld HL, ANIMATION; cp [HL]; ld [HL], A; inc HL; jr NZ, is_new;
        dec [HL]; ret NZ; ld DE, [ANIMATION + 6];
        label is_new; ex DE, HL; append super::repeated(instr!(ldi), 7); ret;
        label ANIMATION; bytes [0; 8];
    });
    for (role, animation) in &context.kit.hero.animations {
        let (mut code, steps) = (code! { label first_step(role); }, animation.steps.len());
        for (number, &(frame, pictures)) in animation.steps.iter().enumerate() {
            let next =
                if PLAYED_ONCE.contains(role) { (number + 1).min(steps - 1) } else { (number + 1) % steps };
            let [right, left] = [false, true].map(|left| context.handle(animation.sprite, frame, left));
            z80! { code; db pictures; dw right, left, first_step(role) + next * 7; }
        }
        library.hot(code);
    }
    library.hot(draw(context));
}

fn draw(context: &Context) -> Code {
    locals!(faces_right);
    let mut code = code! { label DRAW_HERO; ld A, [HERO_SAFE]; and context.stage.blink(); ret NZ; };
    for (axis, pair) in [(Axis::Y, Pair::BC), (Axis::X, Pair::DE)] {
        let (hero, camera, margin) =
            (hero_position(axis), camera_position(axis), context.kit.hero.body.start(axis));
        match context.stage.is_wide() {
            true => z80! { code;
                ld HL, [camera]; ld DE, margin; add HL, DE; ex DE, HL; ld HL, [hero]; sbc HL, DE;
                ld pair.high(), H; ld pair.low(), L;
            },
            false => {
                z80! { code; ld A, [hero]; ld HL, camera; sub [HL]; append plus(-margin); ld pair.low(), A; }
            }
        }
    }
    z80! { code;
        ld HL, [ANIMATION + 2];
        ld A, [HERO_FACING]; and Direction::Left.mask(); jr Z, faces_right;
        ld HL, [ANIMATION + 4];
        label faces_right; jp DRAW_FRAME;
    }
    code
}
