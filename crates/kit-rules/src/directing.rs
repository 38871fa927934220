//! What a script or other code can ask for between two pictures, beyond what writing a variable does.

use crate::grid::{Axis, X, Y};
use crate::hero::{self, animation};
use crate::text::signs;
use crate::{GameState, World, camera, play};

/// Shows one picture in which nothing moves, and reads the controls. It is called beside the map.
pub fn hold_picture(world: &mut impl World) {
    if !world.settings().can_stop {
        return;
    }
    camera::hold_inside(world);
    // Before a level's first life, the slots still hold the last level's objects.
    if world.has_objects {
        world.wake_objects();
    }
    world.start_picture();
    if world.has_objects {
        world.draw_objects();
    }
    if world.hero_animation != 0 {
        animation::play_chosen(world);
    }
    if world.game_state != GameState::GameOver {
        animation::draw(world);
    }
    play::finish_picture(world);
    play::read_controls(world);
}

/// Clears the way for other code's text. It is called beside the data.
pub fn clear_sign(world: &mut impl World) {
    if world.settings().can_stop {
        signs::dismiss(world);
    }
}

/// Puts the hero at rest wherever the variables say, and cuts the camera to there.
pub fn settle_hero(world: &mut impl World) {
    if !world.settings().is_directed {
        return;
    }
    hold_in_map(world, X);
    hold_in_map(world, Y);
    let facing = world.hero_facing;
    hero::come_to_rest(world);
    world.hero_facing = facing;
    camera::cut_to_hero(world);
}

#[inline(always)]
fn hold_in_map(world: &mut impl World, axis: Axis) {
    let settings = world.settings();
    let last = settings.pixel_of(world.last_line(axis)) + u16::from(settings.cell())
        - u16::from(settings.size(axis));
    let place = camera::nearest_within(world.hero(axis), last);
    world.set_hero(axis, place);
}
