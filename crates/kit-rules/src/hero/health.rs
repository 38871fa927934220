//! Being thrown into the air, hurt and killed.

use super::footing::renew_air_moves;
use super::{animation, gliding};
use crate::grid::advance;
use crate::text::{self, Field};
use crate::{Event, GameState, HeroState, Role, World, camera};

/// Puts the hero in the air, with a downward speed.
#[inline(never)]
pub(super) fn leap(world: &mut impl World, speed: i16) {
    world.hero_vy = speed;
    world.hero_state = HeroState::Air;
    (world.fraction_y, world.edge_grace, world.is_recoiling) = (0, 0, false);
    if world.settings().throws_hero() {
        world.hero_is_thrown = 0;
    }
}

/// Throws the hero up as a jump does.
#[inline(always)]
fn spring(world: &mut impl World) {
    leap(world, -world.settings().jump_speed.cast_signed());
}

/// Takes one hit from the hero's health, unless the hero is safe.
#[inline(never)]
pub fn hurt(world: &mut impl World) {
    let is_dashing_past = world.mechanics().dash_is_safe && gliding::is_dashing(world);
    if world.hero_safe != 0 || !world.is_playing() || is_dashing_past || camera::is_turning_screen(world) {
        return;
    }
    text::mark(world, Field::Health);
    world.hero_health = world.hero_health.wrapping_sub(1);
    if world.hero_health == 0 {
        world.game_state = GameState::Dying;
        return;
    }
    world.hero_safe = world.settings().safe_time;
    if world.settings().is_platformer {
        spring(world);
        world.is_recoiling = true;
    }
    gliding::knock_back(world);
    world.announce(Event::Hurt);
}

/// The hero's feet touch an enemy's top. Returns whether that is a stomp, from which the hero bounces.
pub fn stomp(world: &mut impl World) -> bool {
    if world.hero_state != HeroState::Air {
        hurt(world);
        return false;
    }
    let is_stomp = world.is_playing() && world.hero_vy >= 0 && !world.is_recoiling;
    if is_stomp {
        spring(world);
        renew_air_moves(world);
    }
    is_stomp
}

/// Begins the show of a lost life.
pub(crate) fn start_dying(world: &mut impl World) {
    let settings = world.settings();
    world.hero_vy = if world.has_fallen {
        settings.tumble_speed.cast_signed()
    } else {
        -settings.tumble_hop.cast_signed()
    };
    world.hero_safe = 0;
    super::end_moves(world);
    if world.settings().is_directed {
        (world.hero_animation, world.hero_hidden) = (0, 0);
    }
}

/// One picture of it. A hero with no animation for it tumbles off the screen, or in a top-down game blinks.
pub(crate) fn act_dying(world: &mut impl World, pictures_left: u8) {
    let (is_platformer, has_animation) =
        (world.settings().is_platformer, world.settings().has_dying_animation);
    if has_animation && !(is_platformer && world.has_fallen) {
        animation::play(world, Role::Die);
    } else if is_platformer {
        tumble(world);
        if !has_animation {
            animation::play(world, Role::Fall);
        }
    } else {
        world.hero_safe = pictures_left;
    }
}

/// One picture of a fall that nothing stops.
fn tumble(world: &mut impl World) {
    let whole_pixels = |speed: i16| (speed >> 8) as i8;
    if whole_pixels(world.hero_vy) < whole_pixels(world.settings().tumble_speed.cast_signed()) {
        world.hero_vy += world.settings().tumble_gravity.cast_signed();
    }
    let speed = world.hero_vy.cast_unsigned();
    let pixels = advance(&mut world.fraction_y, speed).cast_signed();
    world.hero_y = world.hero_y.wrapping_add_signed(pixels.into());
}
