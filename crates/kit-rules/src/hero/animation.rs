//! Animating and drawing the hero.
//!
//! An animation is a chain of steps, each known by its offset. A last step that does not loop follows itself.
//!
//! ```text
//!   0          1              3             5
//!   pictures | frame, right | frame, left | next step
//! ```

use crate::controls::LEFT;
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

/// Does so for the animation that other code has chosen, which is known by one more than its offset.
#[inline(always)]
pub(crate) fn play_chosen(world: &mut impl World) {
    play_from(world, 0);
}

#[inline(never)]
fn play_from(world: &mut impl World, mut first: u16) {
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

/// Draws the hero, unless that is the dark half of a blink.
pub(crate) fn draw(world: &mut impl World) {
    let settings = world.settings();
    if world.hero_safe & settings.blink != 0 || settings.is_directed && is_out_of_sight(world) {
        return;
    }
    let on_screen = |hero: u16, camera: u16, margin: u8| match settings.has_large_screen {
        true => hero.wrapping_sub(camera).wrapping_sub(margin.into()),
        false => (hero as u8).wrapping_sub(camera as u8).wrapping_sub(margin).into(),
    };
    let frame = if world.hero_facing & LEFT == 0 { FACING_RIGHT } else { FACING_LEFT };
    let frame = world.animation_word(world.animation_step + frame);
    let x = on_screen(world.hero_x, world.kit_camera_x, settings.margin_x);
    let y = on_screen(world.hero_y, world.kit_camera_y, settings.margin_y);
    world.draw_frame(frame, x, y);
}

/// Other code can hide the hero, or take the camera so far away that a byte would wrap round.
#[inline(always)]
fn is_out_of_sight(world: &impl World) -> bool {
    let is_far = |hero: u16, camera: u16| hero.wrapping_sub(camera).wrapping_add(64) >= 192;
    world.hero_hidden != 0
        || !world.settings().has_large_screen
            && (is_far(world.hero_x, world.kit_camera_x) || is_far(world.hero_y, world.kit_camera_y))
}
