//! Jumping, falling and landing: what follows from any footing in a platformer.

use super::health::leap;
use super::motion::{Moved, slide, step};
use super::{animation, surfaces, walls};
use crate::controls::{DOWN, UP};
use crate::grid::{Y, advance};
use crate::mechanics::{Stance, blow, power};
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
#[inline(always)]
pub(super) fn jump(world: &mut impl World) {
    take_off(world, world.settings().jump_speed);
}

/// Does so at some speed.
#[inline(never)]
pub(super) fn take_off(world: &mut impl World, speed: u16) {
    world.jump_wish = 0;
    leap(world, -speed.cast_signed());
    world.announce(Event::Jump);
    fly(world);
}

/// Gives back the jumps and the dash that the hero has in the air.
#[inline(always)]
pub(super) fn renew_air_moves(world: &mut impl World) {
    if world.mechanics().can_have(power::DOUBLE_JUMP | power::DASH) {
        (world.moves_mut().air_jumps_made, world.moves_mut().has_dashed) = (0, false);
    }
}

/// Ends a picture in the air. In water time passes half as fast, so a jump is as high there.
#[inline(never)]
pub(super) fn fly(world: &mut impl World) {
    let settings = world.settings();
    let is_wet = surfaces::is_in_water(world);
    let gravity = if is_wet { settings.gravity.div_ceil(2) } else { settings.gravity }.cast_signed();
    let mut speed = world.hero_vy.wrapping_add(gravity);
    if speed >= 0 {
        let mut fastest = if is_wet { settings.fall_speed / 2 } else { settings.fall_speed };
        if walls::is_clinging(world) {
            fastest = world.mechanics().wall_speed;
            animation::take(world, Stance::Wall);
        }
        speed = speed.cast_unsigned().min(fastest).cast_signed();
    } else if world.controls_held & settings.jump_with == 0
        && !(settings.throws_hero() && world.hero_is_thrown != 0)
    {
        // Letting go of the button trebles gravity for the rest of the rise.
        speed += 2 * gravity;
    }
    world.hero_vy = speed;
    let pixels = advance(&mut world.fraction_y, if is_wet { speed >> 1 } else { speed }.cast_unsigned());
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
    if moved != Moved::AllTheWay && (moved != Moved::UpToACell || !slide::<Y>(world)) {
        if moved == Moved::UpToACell {
            walls::strike_ahead::<Y>(world, blow::HEAD);
        }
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
