//! The hero: moving, being hurt, and being drawn.

pub mod animation;
mod crouching;
mod footing;
mod gliding;
mod health;
mod ladders;
mod motion;
mod platformer;
mod powers;
mod riding;
mod slopes;
mod surfaces;
mod topdown;
mod walls;
mod weapons;

pub(crate) use health::{act_dying, start_dying};
pub use health::{hurt, stomp};
pub(crate) use powers::reset_powers;
pub use riding::meet_platform;

use crate::controls::{DOWN, RIGHT};
use crate::grid::{Axis, HAZARD, X, Y, nearest_within};
use crate::mechanics::{ground, power};
use crate::tiles::Sort;
use crate::{HeroState, Role, World, camera};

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
    use_powers(world);
    surfaces::feel(world);
    if world.settings().pushes_hero() && world.hero_push_x | world.hero_push_y != 0 {
        motion::give_way(world);
        leave_ground_if_off_it(world);
    }
    if world.settings().is_platformer {
        platformer::move_hero(world);
    } else {
        topdown::move_hero(world);
    }
    if world.settings().has_tiles(Sort::Spring) && world.moves().launch_speed != 0 {
        surfaces::launch(world);
    }
    if world.mechanics().has(ground::SLOPES) {
        slopes::lower_figure(world, world.hero_state == HeroState::Ground);
    }
    if world.settings().has_cells(HAZARD) && !world.is_clear_of_hazards {
        motion::feel_hazards(world);
    }
    weapons::wield(world);
}

/// Before the hero moves. Chords take their buttons in this order.
#[inline(always)]
fn use_powers(world: &mut impl World) {
    if world.mechanics().has_stances {
        world.moves_mut().hero_stance = 0;
    }
    if world.mechanics().has(ground::SLOPES) {
        world.moves_mut().x_before = world.hero_x as u8;
    }
    if world.mechanics().heeds_walls() {
        walls::forget(world);
    }
    if world.mechanics().changes_weapons() {
        weapons::choose(world);
    }
    if world.mechanics().can_have(power::DASH) {
        gliding::try_dash(world);
    }
    if world.mechanics().has_blade() {
        weapons::swing(world);
    }
    if world.mechanics().can_have(power::CROUCH) {
        crouching::settle(world);
    }
}

/// Moves the hero along an axis, by pixels with a sign, as far as the map allows.
#[inline(always)]
pub(crate) fn push<const AXIS: Axis>(world: &mut impl World, pixels: i8) {
    motion::step_along::<AXIS>(world, pixels);
    leave_ground_if_off_it(world);
}

#[inline(always)]
fn leave_ground_if_off_it(world: &mut impl World) {
    if world.hero_state == HeroState::Ground && !slopes::is_near(world) && must_fall(world) {
        world.hero_state = HeroState::Air;
    }
}

/// After other code has moved the hero: holds the box in the map, and lets it fall if nothing can be under it.
#[inline(never)]
fn find_footing(world: &mut impl World) {
    (world.hero_was_moved, world.is_clear_of_hazards) = (0, false);
    hold_in_map(world, X);
    hold_in_map(world, Y);
    if world.mechanics().has(ground::SLOPES) {
        world.moves_mut().is_by_slope = true;
    }
    if world.mechanics().has(ground::SCROLLING) && world.camera_is_away == 0 {
        camera::cut_to_hero(world);
    }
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
    end_moves(world);
    if is_platformer { animation::play(world, Role::Idle) } else { animation::play(world, Role::IdleDown) }
}

/// Ends whatever the hero was in the middle of.
#[inline(always)]
fn end_moves(world: &mut impl World) {
    if world.mechanics().has_stances {
        world.moves_mut().hero_stance = 0;
    }
    if world.mechanics().shoves() {
        (world.moves_mut().shove_time, world.moves_mut().hero_is_dashing, world.moves_mut().wall_grace) =
            (0, false, 0);
    }
    if world.mechanics().has_blade() {
        (world.moves_mut().swing_left, world.moves_mut().blade_is_keen) = (0, false);
    }
    if world.mechanics().can_have(power::CROUCH) {
        world.moves_mut().hero_stoop = 0;
    }
    if world.mechanics().has(ground::SLOPES | ground::WATER | ground::ICE | ground::BELTS) {
        let moves = world.moves_mut();
        (moves.underfoot, moves.is_on_ice, moves.hero_is_in_water, moves.hero_sink) = (0, false, false, 0);
    }
}
