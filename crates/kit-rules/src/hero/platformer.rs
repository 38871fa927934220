//! The hero of a platformer, who runs, and then does what the footing allows.

use super::footing::{NEARLY_A_PIXEL, descend, fly, jump, lose_floor, renew_air_moves, stand, take_off};
use super::motion::{Moved, is_floor, line_at, look, step};
use super::powers::has;
use super::{animation, gliding, ladders, riding, slopes, surfaces, walls};
use crate::controls::{DOWN, LEFT, RIGHT, SIDEWAYS, UPRIGHT, one_of};
use crate::grid::{LADDER, ONE_WAY, SOLID, Y, advance};
use crate::mechanics::power;
use crate::{HeroState, Role, World};

#[inline(always)]
pub(super) fn move_hero(world: &mut impl World) {
    let has_ladders = |world: &_| World::settings(world).has_cells(LADDER);
    if world.controls_pressed & world.settings().jump_with != 0 {
        world.jump_wish = world.settings().early_jump_time.saturating_add(1);
    }
    if world.hero_state != HeroState::Air {
        renew_air_moves(world);
    }
    if !gliding::glide(world) {
        run(world);
    }
    if has_ladders(world) && world.controls_held & UPRIGHT != 0 {
        ladders::grab(world);
    }
    if world.hero_state == HeroState::Ground {
        on_ground(world);
    } else if has_ladders(world) && world.hero_state == HeroState::Ladder {
        ladders::climb(world);
    } else if world.settings().has_platforms && world.hero_state == HeroState::Riding {
        riding::ride(world);
    } else {
        in_air(world);
    }
}

/// The pace counts up to full speed, and down twice as fast. Turning round starts it afresh.
#[inline(always)]
fn run(world: &mut impl World) {
    let way = one_of(SIDEWAYS, world.controls_held);
    let pace = if way == 0 {
        if world.hero_pace <= 2 {
            (world.hero_pace, world.fraction_x) = (0, NEARLY_A_PIXEL);
            return;
        }
        world.hero_pace - 2
    } else if way != world.hero_facing {
        world.hero_facing = way;
        1
    } else {
        world.hero_pace + u8::from(world.hero_pace < world.settings().run_up)
    };
    world.hero_pace = pace;
    let speed = if pace >= world.settings().run_up {
        world.settings().speed
    } else if world.settings().is_tuned_in_play {
        // The run-up was worked out for the manifest's speed.
        world.run_up_speed(pace).min(world.settings().speed)
    } else {
        world.run_up_speed(pace)
    };
    let speed = surfaces::slowed(world, speed);
    let pixels = advance(&mut world.fraction_x, speed);
    let moved = if world.hero_facing & LEFT == 0 {
        step::<RIGHT>(world, pixels)
    } else {
        step::<LEFT>(world, pixels)
    };
    if world.mechanics().heeds_walls() && moved == Moved::UpToACell && world.controls_held & SIDEWAYS != 0 {
        walls::meet(world, world.hero_facing);
    }
}

#[inline(always)]
fn on_ground(world: &mut impl World) {
    if world.jump_wish != 0 {
        jump(world);
    } else if !slopes::is_near(world) && !is_floor(world, line_at(world, Y, world.settings().height)) {
        lose_floor(world);
    } else if slopes::is_near(world) {
        if descend(world, slopes::reach(world)) { stand(world) } else { lose_floor(world) }
    } else if world.settings().has_cells(ONE_WAY)
        && world.controls_pressed & DOWN != 0
        && look::<Y>(world, world.line_ahead) & SOLID == 0
    {
        // A pixel into a one-way floor is past it.
        world.hero_y += 1;
        lose_floor(world);
    } else {
        stand(world);
    }
}

#[inline(always)]
fn in_air(world: &mut impl World) {
    if world.edge_grace != 0 {
        world.edge_grace -= 1;
        if world.jump_wish != 0 {
            return jump(world);
        }
    }
    if world.jump_wish != 0 {
        if surfaces::can_swim_here(world) || walls::kick_off(world) {
            renew_air_moves(world);
            return jump(world);
        }
        if has(world, power::DOUBLE_JUMP) && world.moves().air_jumps_made < world.mechanics().air_jumps {
            world.moves_mut().air_jumps_made += 1;
            return take_off(world, world.mechanics().air_jump_speed);
        }
        world.jump_wish -= 1;
    }
    // A dash is level, unless the hero has jumped out of it.
    if gliding::is_dashing(world) && world.hero_vy == 0 {
        return animation::play(world, Role::Fall);
    }
    fly(world);
}
