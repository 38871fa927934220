//! What a script or other code can ask for between two pictures, beyond what writing a variable does.

use crate::hero::animation;
use crate::text::{page, signs};
use crate::{Event, GameState, Page, World, camera, flow, play};

/// Shows one picture in which nothing moves, and reads the controls. It is called beside the map.
pub fn hold_picture(world: &mut impl World) {
    if !world.settings().can_stop {
        return;
    }
    if world.settings().steers_camera && world.camera_holds | world.camera_is_away != 0 {
        camera::follow(world);
    }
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
    world.announce(Event::Picture);
    world.show_picture();
    // A conversation may have the whole of a panel.
    if world.chores != 0 && !world.settings().has_panel {
        world.do_chore();
    }
    play::read_controls(world);
}

/// Clears the way for other code's text. It is called beside the data.
pub fn clear_sign(world: &mut impl World) {
    if world.settings().can_stop {
        signs::dismiss(world);
    }
}

/// Puts back the kit's own text, after other code has written over its lines. It is called beside the data.
pub fn restore_text(world: &mut impl World) {
    if world.settings().can_stop && world.has_objects {
        signs::reset(world);
        flow::print_status(world);
    }
}

/// Prints the title's text again, after a page of a menu. It is called beside the data.
pub fn print_title(world: &mut impl World) {
    if world.settings().has_title_menu {
        page::print(world, Page::Title);
    }
}
