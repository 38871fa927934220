//! Jumping, falling and landing: what follows from any footing in a platformer.

use super::animation;
use super::health::{leap, spring};
use super::motion::{Moved, slide, step};
use crate::controls::{DOWN, UP};
use crate::grid::{Y, advance};
use crate::{Event, GameState, HeroState, Role, World};

/// A fraction from which the first picture of any movement shows.
pub(super) const NEARLY_A_PIXEL: u8 = u8::MAX;

/// Ends a picture on a floor.
#[inline(never)]
pub(super) fn stand(world: &mut impl World) {
    if world.hero_pace == 0 { animation::play(world, Role::Idle) } else { animation::play(world, Role::Walk) }
}

/// Ends a picture in which the floor has gone.
#[inline(never)]
pub(super) fn lose_floor(world: &mut impl World) {
    leap(world, 0);
    world.fraction_y = NEARLY_A_PIXEL;
    world.edge_grace = world.settings().edge_time;
    stand(world);
}

/// Ends a picture with a jump.
#[inline(never)]
pub(super) fn jump(world: &mut impl World) {
    world.jump_wish = 0;
    spring(world);
    world.announce(Event::Jump);
    fly(world);
}

/// Ends a picture in the air.
#[inline(never)]
pub(super) fn fly(world: &mut impl World) {
    let settings = world.settings();
    let gravity = settings.gravity.cast_signed();
    let mut speed = world.hero_vy.wrapping_add(gravity);
    if speed >= 0 {
        speed = speed.cast_unsigned().min(settings.fall_speed).cast_signed();
    } else if world.controls_held & settings.jump_with == 0
        && !(settings.is_directed && world.hero_is_thrown != 0)
    {
        // Letting go of the button trebles gravity for the rest of the rise.
        speed += 2 * gravity;
    }
    world.hero_vy = speed;
    let pixels = advance(&mut world.fraction_y, speed.cast_unsigned());
    if pixels.cast_signed() < 0 {
        rise(world, pixels.wrapping_neg());
    } else if pixels != 0 && descend(world, pixels) {
        return stand(world);
    }
    if world.hero_vy < 0 { animation::play(world, Role::Jump) } else { animation::play(world, Role::Fall) }
}

/// A head that catches only a corner is eased round it. Anything else ends the rise.
#[inline(always)]
fn rise(world: &mut impl World, pixels: u8) {
    let moved = step::<UP>(world, pixels);
    if moved != Moved::AllTheWay && (moved == Moved::UpToTheEdge || !slide::<Y>(world)) {
        leap(world, 0);
    }
}

/// Moves the hero down, and says whether that ends on a floor.
#[inline(never)]
pub(super) fn descend(world: &mut impl World, pixels: u8) -> bool {
    let moved = step::<DOWN>(world, pixels);
    if moved == Moved::AllTheWay {
        return false;
    }
    if moved == Moved::UpToTheEdge {
        (world.game_state, world.has_fallen) = (GameState::Dying, true);
        return false;
    }
    land(world, HeroState::Ground);
    true
}

/// Stops the hero's fall. A short one makes no sound.
#[inline(never)]
pub(super) fn land(world: &mut impl World, state: HeroState) {
    let settings = world.settings();
    let hard = ({ settings.fall_speed }.min(settings.jump_speed) / 2).cast_signed();
    let speed = world.hero_vy;
    (world.hero_state, world.hero_vy) = (state, 0);
    if speed >= hard {
        world.announce(Event::Land);
    }
}
