//! Animating and drawing the hero.
//!
//! An animation is a chain of steps, each known by its offset. A last step that does not loop follows itself.
//!
//! ```text
//!   0          1              3             5
//!   pictures | frame, right | frame, left | next step
//! ```

use super::weapons;
use crate::controls::LEFT;
use crate::mechanics::{Stance, ground};
use crate::tiles::Sort;
use crate::{Role, World};

/// The size of a step.
pub const STEP_BYTES: u16 = 7;
const FACING_RIGHT: u16 = 1;
const FACING_LEFT: u16 = 3;
const NEXT: u16 = 5;
/// No animation starts here.
pub(crate) const NONE: u16 = u16::MAX;

/// Goes on with a role's animation for one picture, or starts it.
#[inline(always)]
pub(crate) fn play(world: &mut impl World, role: Role) {
    let first = world.settings().animations[role as usize];
    play_from(world, first);
}

/// Has this picture show a stance, if the hero has it and has taken no other.
#[inline(always)]
pub(super) fn take(world: &mut impl World, stance: Stance) {
    let first = world.mechanics().stances[stance as usize];
    if first != 0 && world.moves().hero_stance == 0 {
        world.moves_mut().hero_stance = first;
    }
}

/// Goes on with the animation that other code has chosen, which is known by one more than its offset.
#[inline(always)]
pub(crate) fn play_chosen(world: &mut impl World) {
    play_from(world, 0);
}

/// Does so for the animation that starts at a step.
#[inline(never)]
pub(super) fn play_from(world: &mut impl World, mut first: u16) {
    if world.mechanics().has_stances && world.moves().hero_stance != 0 {
        first = world.moves().hero_stance - 1;
    }
    if world.settings().is_directed && world.hero_animation != 0 {
        first = world.hero_animation - 1;
    }
    let step = if world.animation == first {
        world.animation_time -= 1;
        if world.animation_time != 0 {
            return;
        }
        world.animation_word(world.animation_step + NEXT)
    } else {
        world.animation = first;
        first
    };
    world.animation_step = step;
    world.animation_time = world.animation_word(step) as u8;
}

/// Draws a block that is sliding, and the hero unless that is the dark half of a blink.
pub(crate) fn draw(world: &mut impl World) {
    if world.settings().has_tiles(Sort::Block) && world.moves().block_way != 0 {
        let [x, y] = world.moves().block_place;
        if !is_far(world, x, y) {
            draw_at(world, world.moves().block_frame, x, y);
        }
    }
    let settings = world.settings();
    if world.hero_safe & settings.blink != 0
        || settings.is_directed && (world.hero_hidden != 0 || is_far(world, world.hero_x, world.hero_y))
    {
        return;
    }
    let frame = if world.hero_facing & LEFT == 0 { FACING_RIGHT } else { FACING_LEFT };
    let frame = world.animation_word(world.animation_step + frame);
    let x = world.hero_x.wrapping_sub(settings.margin_x.into());
    let y = world.hero_y.wrapping_sub(settings.margin_y.into()).wrapping_add(sink(world));
    draw_at(world, frame, x, y);
    weapons::draw_blade(world);
}

/// How far below the box the hero is drawn.
#[inline(always)]
pub(super) fn sink(world: &impl World) -> u16 {
    if world.mechanics().has(ground::SLOPES) { world.moves().hero_sink.into() } else { 0 }
}

/// Draws a frame with its top left at a map pixel.
#[inline(always)]
pub(super) fn draw_at(world: &mut impl World, frame: u16, x: u16, y: u16) {
    let on_screen = |place: u16, camera: u16| match world.settings().has_large_screen {
        true => place.wrapping_sub(camera),
        false => (place as u8).wrapping_sub(camera as u8).into(),
    };
    let (x, y) = (on_screen(x, world.kit_camera_x), on_screen(y, world.kit_camera_y));
    world.draw_frame(frame, x, y);
}

/// Whether a place is so far from the camera that a byte would wrap round.
#[inline(always)]
fn is_far(world: &impl World, x: u16, y: u16) -> bool {
    let is_far = |place: u16, camera: u16| place.wrapping_sub(camera).wrapping_add(64) >= 192;
    !world.settings().has_large_screen && (is_far(x, world.kit_camera_x) || is_far(y, world.kit_camera_y))
}
