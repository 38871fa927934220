//! The course of a game: the title, levels, lives, the pause and the ending.

use core::mem::take;

use crate::controls::{FIRE, PAUSE};
use crate::hero::{self, animation};
use crate::text::{self, page, signs};
use crate::tiles::{self, level, memory};
use crate::{Event, GameState, Page, World, camera, play, travel};

/// The number of the title's tune. Each level's follows.
pub const TITLE_TUNE: u8 = 0;
/// Stands for no still, and so for the level.
pub const NO_STILL: u8 = 255;
const BLACK: u8 = 0;

/// What happens once, with the first level entered.
pub fn boot(world: &mut impl World) {
    world.animation = animation::NONE;
    text::usual_colours(world);
    world.announce(Event::Boot);
}

/// One game, from its title to its last words. It starts and ends with the first level entered.
pub fn game(world: &mut impl World) {
    title(world);
    // A hook, or whoever is testing a level, may have chosen another.
    if world.current_level != 0 {
        world.enter_level(world.current_level);
    } else if world.settings().has_music {
        world.blank_for_tune(0);
    }
    loop {
        let has_lives = play_level(world);
        if !has_lives || world.next_level >= world.settings().levels {
            if has_lives {
                ending(world)
            } else {
                game_over(world)
            }
            // A hook may have the game go on in another level.
            if !is_leaving(world) {
                break;
            }
        }
        fade_out(world);
        if world.settings().remembers() {
            memory::note(world);
        }
        world.current_level = world.next_level;
        world.enter_level(world.current_level);
    }
    world.announce(Event::GameEnd);
    world.enter_level(0);
}

fn title(world: &mut impl World) {
    (world.game_state, world.current_level) = (GameState::Title, 0);
    if world.settings().is_tuned_in_play {
        world.restore_settings();
    }
    world.has_arrival = 0;
    if world.settings().is_directed {
        world.is_resumed = 0;
    }
    if world.settings().is_connected {
        (world.next_entrance, world.is_crossing) = (0, false);
    }
    if world.settings().keeps_keys {
        world.keys_held = Default::default();
    }
    memory::forget(world);
    hero::reset_powers(world);
    (world.lives, world.score) = (world.settings().lives, 0);
    play_music(world, TITLE_TUNE);
    set_out(world);
    let has_still = show_still(world, world.settings().title_still);
    let has_view = look_at(world, world.settings().has_title_view, world.settings().title_view);
    page::print(world, Page::Title);
    world.announce(Event::Title);
    if is_told_to_play_on(world) {
        world.game_state = GameState::Title;
    } else {
        wait(world, !has_view, 1, FIRE);
    }
    if has_still {
        world.show_still(NO_STILL);
    }
    world.score = 0;
    world.announce(Event::Start);
}

/// Puts the hero at the way into the level that has been entered, and takes from it all that had gone.
pub fn set_out(world: &mut impl World) {
    (world.reached_x, world.reached_y) = if world.settings().is_connected {
        world.entrance = take(&mut world.next_entrance);
        level::entrance(world, world.entrance)
    } else {
        level::start(world)
    };
    (world.checkpoint_x, world.checkpoint_y) = (world.reached_x, world.reached_y);
    if (world.settings().is_directed || world.settings().has_openings) && take(&mut world.has_arrival) != 0 {
        (world.checkpoint_x, world.checkpoint_y) = (world.arrival_x, world.arrival_y);
    }
    if world.settings().is_directed {
        world.has_objects = false;
    }
    (world.pickups_left, world.chores) = (level::pickups(world), 0);
    if world.settings().remembers() {
        memory::recall(world);
    }
    tiles::set_out(world);
    camera::set_out(world);
    world.next_level = world.current_level + 1;
    let health = world.hero_health;
    begin_life(world);
    if is_leaving(world) {
        if health != 0 {
            world.hero_health = health;
        }
        if world.lives == 0 {
            world.lives = world.settings().lives;
        }
    } else if !world.settings().keeps_keys {
        world.keys_held = Default::default();
    }
}

/// A hook that has had a menu of its own spares the player a press of fire.
#[inline(always)]
fn is_told_to_play_on(world: &impl World) -> bool {
    world.settings().is_directed && world.is_playing()
}

#[inline(always)]
fn is_leaving(world: &impl World) -> bool {
    (world.settings().is_directed || world.settings().is_connected) && world.game_state == GameState::Leaving
}

#[inline(always)]
fn is_crossing(world: &impl World) -> bool {
    world.settings().has_openings && world.is_crossing
}

/// Puts the hero and the camera at the checkpoint.
pub fn begin_life(world: &mut impl World) {
    if world.settings().is_directed {
        (world.hero_animation, world.hero_hidden, world.controls_ignored, world.controls_forced) =
            (0, 0, 0, 0);
        (world.camera_holds, world.camera_is_away, world.hero_push_x, world.hero_push_y) = (0, 0, 0, 0);
    }
    tiles::place_hero(world);
    travel::stand_in_doorway(world);
    if !is_crossing(world) {
        hero::come_to_rest(world);
        (world.hero_health, world.hero_safe) = (world.settings().health, 0);
    }
    camera::cut_to_hero(world);
}

/// A hero who goes over an edge is in full flight, so the view is cut there.
#[inline(always)]
fn fade_out(world: &mut impl World) {
    let pictures = world.settings().fade_time;
    if pictures != 0 && !is_crossing(world) {
        world.fade_out(BLACK, pictures);
        (0..pictures).for_each(|_| world.look_on());
    }
}

/// Plays the level that has been entered. Returns whether the hero got out of it with a life left.
fn play_level(world: &mut impl World) -> bool {
    set_out(world);
    if world.settings().has_music && !plays_on(world) {
        world.play_music(level::tune(world));
    }
    if world.settings().has_stories && !is_leaving(world) && show_still(world, level::still(world)) {
        wait(world, false, world.settings().deaf_time, FIRE);
        world.show_still(NO_STILL);
    }
    if is_crossing(world) {
        world.is_crossing = false;
    } else if world.settings().fade_time != 0 {
        world.fade_in(BLACK, world.settings().fade_time);
    }
    signs::reset(world);
    world.hide_text();
    world.announce(Event::Level);
    while !play_life(world) {
        die(world);
        if is_leaving(world) {
            return true;
        }
        if world.lives == 0 {
            return false;
        }
        begin_life(world);
        world.hero_safe = world.settings().safe_time;
    }
    if is_leaving(world) {
        return true;
    }
    world.hero_safe = 0;
    if world.settings().has_exit_tune {
        play_music(world, world.settings().exit_tune);
    }
    for _ in 0..world.settings().exit_time {
        world.look_on();
    }
    true
}

/// Whether the hero has come from a place that had this level's tune.
#[inline(always)]
fn plays_on(world: &impl World) -> bool {
    world.settings().is_connected && is_leaving(world) && world.last_tune() == level::tune(world)
}

/// Returns whether the life ended at an exit.
fn play_life(world: &mut impl World) -> bool {
    // A hook may have moved the hero.
    camera::cut_to_hero(world);
    world.reset_objects();
    world.has_objects = true;
    print_status(world);
    loop {
        world.game_state = GameState::Playing;
        world.cut();
        world.play();
        if world.game_state == GameState::Paused {
            pause(world);
            if !is_leaving(world) {
                continue;
            }
        }
        // Other code has a last turn, for what has happened in the last picture.
        if !is_leaving(world) {
            world.announce(Event::Controls);
        }
        if world.game_state as u8 >= GameState::Dying as u8 {
            return world.game_state != GameState::Dying;
        }
    }
}

fn pause(world: &mut impl World) {
    world.announce(Event::Pause);
    if is_told_to_play_on(world) || is_leaving(world) {
        return;
    }
    // A panel has too few lines to keep these apart from the signs' and, if it has only one, from the status.
    if world.settings().has_panel {
        signs::dismiss(world);
    }
    page::print(world, Page::Paused);
    wait(world, true, 1, PAUSE | FIRE);
    page::hide(world, Page::Paused);
    if world.settings().has_panel {
        print_status(world);
    }
}

#[inline(always)]
pub(crate) fn print_status(world: &mut impl World) {
    page::print(world, Page::Status);
    world.announce(Event::Status);
}

fn die(world: &mut impl World) {
    (world.lives, world.hero_health) = (world.lives.wrapping_sub(1), 0);
    text::refresh_status(world);
    world.announce(Event::Die);
    hero::start_dying(world);
    let mut pictures_left = world.settings().dying_time;
    while pictures_left != 0 {
        hero::act_dying(world, pictures_left);
        world.look_on();
        pictures_left -= 1;
    }
}

fn game_over(world: &mut impl World) {
    world.game_state = GameState::GameOver;
    play_music(world, world.settings().game_over_tune);
    world.has_objects = false;
    if !show_still(world, world.settings().game_over_still) {
        world.hide_text();
        page::print(world, Page::Status);
    }
    page::print(world, Page::GameOver);
    world.announce(Event::GameOver);
    if !is_leaving(world) {
        wait(world, false, world.settings().deaf_time, FIRE);
    }
}

fn ending(world: &mut impl World) {
    world.game_state = GameState::Ending;
    world.announce(Event::Won);
    play_music(world, world.settings().ending_tune);
    world.has_objects = false;
    if !show_still(world, world.settings().ending_still) {
        world.hide_text();
    }
    let has_view = look_at(world, world.settings().has_ending_view, world.settings().ending_view);
    page::print(world, Page::Ending);
    world.announce(Event::Ending);
    if !is_leaving(world) {
        wait(world, !has_view, world.settings().deaf_time, FIRE);
    }
}

#[inline(always)]
fn play_music(world: &mut impl World, tune: u8) {
    if world.settings().has_music {
        world.play_music(tune);
    }
}

/// Shows a still if there is one, and says whether there is.
#[inline(always)]
fn show_still(world: &mut impl World, still: u8) -> bool {
    if still != NO_STILL {
        world.show_still(still);
    }
    still != NO_STILL
}

/// Points the camera at a view if there is one, and says whether there is.
#[inline(always)]
fn look_at(world: &mut impl World, has_view: bool, [x, y]: [u16; 2]) -> bool {
    if has_view {
        (world.kit_camera_x, world.kit_camera_y) = (x, y);
    }
    has_view
}

/// Shows pictures with no objects: at least so many, and then until one of some controls is pressed.
#[inline(never)]
fn wait(world: &mut impl World, shows_hero: bool, mut pictures: u8, controls: u8) {
    world.cut();
    loop {
        world.start_picture();
        if shows_hero {
            animation::draw(world);
        }
        world.announce(Event::Picture);
        world.show_picture();
        let pressed = play::read_controls(world);
        if pictures > 1 {
            pictures -= 1;
        } else if pressed & controls != 0 {
            return;
        }
    }
}
