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
use crate::grid::{HAZARD, Y};
use crate::{HeroState, Role, World};

/// One picture of the hero's life.
#[inline(always)]
pub fn live(world: &mut impl World) {
    if world.hero_safe != 0 {
        world.hero_safe -= 1;
    }
    if world.settings().has_platforms {
        world.y_before = world.hero_y as u8;
    }
    if world.settings().is_directed && world.hero_push_x | world.hero_push_y != 0 {
        motion::give_way(world);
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

/// Puts the hero at rest where the box now is.
pub fn come_to_rest(world: &mut impl World) {
    let (settings, is_platformer) = (world.settings(), world.settings().is_platformer);
    // Only a box that ends at the top of a row can be on the ground.
    let feet = world.hero_y + u16::from(settings.height - 1);
    let may_stand = settings.within_cell(!feet as u8) == 0 && settings.cell_of(feet) != world.last_line(Y);
    world.hero_state = if is_platformer && !may_stand { HeroState::Air } else { HeroState::Ground };
    world.hero_facing = if is_platformer { RIGHT } else { DOWN };
    (world.hero_vy, world.hero_pace, world.fraction_x, world.fraction_y) = (0, 0, 0, 0);
    (world.jump_wish, world.edge_grace) = (0, 0);
    (world.is_recoiling, world.is_clear_of_hazards, world.has_fallen) = (false, false, false);
    if is_platformer { animation::play(world, Role::Idle) } else { animation::play(world, Role::IdleDown) }
}
