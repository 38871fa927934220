//! The pictures of play.

use crate::controls::PAUSE;
use crate::hero::{self, animation};
use crate::text::{page, signs};
use crate::{Event, GameState, World, camera, scrolling, tiles, travel};

/// Reads the controls, and returns those that are newly down.
#[inline(always)]
pub(crate) fn read_controls(world: &mut impl World) -> u8 {
    let held = world.read_input();
    world.controls_pressed = held & !world.controls_read;
    (world.controls_held, world.controls_read) = (held, held);
    world.controls_pressed
}

/// Plays until the game's state changes.
pub fn until_stopped(world: &mut impl World) {
    while picture(world) {}
}

/// Plays one picture, and says whether play goes on.
#[inline(always)]
pub fn picture(world: &mut impl World) -> bool {
    read_controls(world);
    if world.settings().is_directed {
        world.announce(Event::Controls);
        if !world.is_playing() {
            return false;
        }
        world.controls_held = world.controls_held & !world.controls_ignored | world.controls_forced;
        world.controls_pressed &= !world.controls_ignored;
    }
    if world.controls_pressed & PAUSE != 0 {
        world.game_state = GameState::Paused;
        return false;
    }
    if travel::try_door(world) {
        return false;
    }
    if world.settings().has_talkers {
        world.talk();
    }
    if !camera::is_turning_screen(world) {
        hero::live(world);
    }
    if travel::try_edges(world) {
        return false;
    }
    camera::follow(world);
    scrolling::keep_hero_in_view(world);
    world.wake_objects();
    show(world);
    world.is_playing()
}

/// One picture in which everything but the hero goes on.
pub fn look_on(world: &mut impl World) {
    read_controls(world);
    show(world);
}

#[inline(never)]
fn show(world: &mut impl World) {
    world.start_picture();
    world.run_objects();
    animation::draw(world);
    world.announce(Event::Picture);
    world.show_picture();
    if tiles::need_tending(world) {
        world.tend_tiles();
    }
    // A chore is paid for by the picture after the one that caused it.
    if world.chores != 0 {
        world.do_chore();
    }
}

/// Does the most pressing piece of slow work: a cell of a door, a field of the status bar or a sign's letter.
pub fn do_chore(world: &mut impl World) {
    if !tiles::change_next_cell(world) && !page::update_status(world) {
        signs::tend(world);
    }
}
