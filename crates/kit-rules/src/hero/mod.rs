//! The hero: moving, being hurt, and being drawn.

pub mod animation;
mod footing;
mod health;
mod ladders;
mod motion;
mod platformer;
mod riding;
mod topdown;

pub(crate) use health::{act_dying, start_dying};
pub use health::{hurt, stomp};
pub use riding::meet_platform;

use crate::controls::{DOWN, RIGHT};
use crate::grid::{Axis, HAZARD, X, Y, nearest_within};
use crate::{HeroState, Role, World};

/// One picture of the hero's life.
#[inline(always)]
pub fn live(world: &mut impl World) {
    if world.hero_safe != 0 {
        world.hero_safe -= 1;
    }
    if world.settings().is_directed && world.hero_was_moved != 0 {
        find_footing(world);
    }
    if world.settings().has_platforms {
        world.y_before = world.hero_y as u8;
    }
    if world.settings().is_directed && world.hero_push_x | world.hero_push_y != 0 {
        motion::give_way(world);
        if world.hero_state == HeroState::Ground && must_fall(world) {
            world.hero_state = HeroState::Air;
        }
    }
    if world.settings().is_platformer {
        platformer::move_hero(world);
    } else {
        topdown::move_hero(world);
    }
    if world.settings().has_cells(HAZARD) && !world.is_clear_of_hazards {
        motion::feel_hazards(world);
    }
    if world.settings().has_gun {
        world.shoot();
    }
}

/// After other code has moved the hero: holds the box in the map, and lets it fall if nothing can be under it.
#[inline(never)]
fn find_footing(world: &mut impl World) {
    (world.hero_was_moved, world.is_clear_of_hazards) = (0, false);
    hold_in_map(world, X);
    hold_in_map(world, Y);
    if world.hero_state == HeroState::Ground && must_fall(world) || world.hero_state == HeroState::Riding {
        world.hero_state = HeroState::Air;
    }
}

#[inline(always)]
fn hold_in_map(world: &mut impl World, axis: Axis) {
    let settings = world.settings();
    let end = settings.pixel_of(world.last_line(axis)) + u16::from(settings.cell());
    let place = nearest_within(world.hero(axis), end - u16::from(settings.size(axis)));
    world.set_hero(axis, place);
}

/// In a platformer, only a box that ends at the top of a row can be on the ground.
#[inline(never)]
fn must_fall(world: &impl World) -> bool {
    let settings = world.settings();
    let feet = world.hero_y + u16::from(settings.height - 1);
    settings.is_platformer
        && (settings.within_cell(!feet as u8) != 0 || settings.cell_of(feet) == world.last_line(Y))
}

/// Puts the hero at rest where the box now is.
pub fn come_to_rest(world: &mut impl World) {
    let is_platformer = world.settings().is_platformer;
    world.hero_state = if must_fall(world) { HeroState::Air } else { HeroState::Ground };
    world.hero_facing = if is_platformer { RIGHT } else { DOWN };
    (world.hero_vy, world.hero_pace, world.fraction_x, world.fraction_y) = (0, 0, 0, 0);
    (world.jump_wish, world.edge_grace) = (0, 0);
    (world.is_recoiling, world.is_clear_of_hazards, world.has_fallen) = (false, false, false);
    if is_platformer { animation::play(world, Role::Idle) } else { animation::play(world, Role::IdleDown) }
}
