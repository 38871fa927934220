//! Plates, gates, doors, floors, traps and potions.

use super::*;

#[test]
fn a_plate_raises_a_gate_that_then_sinks() {
    let (plate, bars) = (Place::at(1, 2, 0), Place::at(1, 8, 0));
    let mut game = Plan::of([">_+_____|#", WALLS, WALLS]).link(plate, bars).play(2);
    game.until(Keys::RIGHT, |state| state.hero.column == 3);
    game.until(Keys::NONE, |state| state.level.value(bars) == gate::WAITING);
    assert_eq!(game.until(Keys::NONE, |state| state.level.value(bars) == 0), 238);
    game.hold(Keys::RIGHT, 60);
    assert!(game.has_heard(Sound::WallBump) && game.state.hero.column <= 8);
}

#[test]
fn a_closing_plate_slams_an_open_gate() {
    let (plate, bars) = (Place::at(1, 2, 0), Place::at(1, 8, 0));
    let mut game = Plan::of([">_-_____|#", WALLS, WALLS]).link(plate, bars).value(bars, 1).play(2);
    assert_eq!(game.wait(50).state.level.value(bars), gate::OPEN);
    game.hold(Keys::RIGHT, 20);
    assert!(game.has_heard(Sound::GateSlam) && game.state.level.value(bars) == 0);
}

#[test]
fn a_loose_floor_falls_on_a_plate_and_holds_its_gate_open() {
    let (plate, bars) = (Place::at(1, 3, 2), Place::at(1, 8, 2));
    let mut game = Plan::of([">__~_____#", AIR, "___+____|#"]).link(plate, bars).play(2);
    game.hold(Keys::RIGHT, 100);
    assert_eq!(game.state.level.tile(Place::at(1, 3, 0)), Tile::Empty);
    assert_eq!(game.state.level.tile(plate), Tile::Rubble);
    assert_eq!(game.state.level.value(bars), gate::OPEN_FOR_GOOD);
}

#[test]
fn spikes_and_chompers_kill_a_runner() {
    for (row, corpse) in [(">____^___#", frame::IMPALED), (">_XXXXXX_#", frame::HALVED)] {
        let mut game = Plan::of([row, WALLS, WALLS]).play(2);
        game.until(Keys::RIGHT, |state| !state.hero.is_alive());
        assert_eq!(game.state.hero.frame, corpse);
    }
}

#[test]
fn each_potion_has_its_effect() {
    let drink = |kind: Item| {
        let mut game = Plan::of(["_>!_______", WALLS, WALLS]).value(Place::at(1, 2, 0), kind as u8).play(2);
        game.state.hero_health.points = 2;
        game.until(Keys::ACTION, |state| state.hero.frame == frame::DRINK_15);
        game.wait(3).state.clone()
    };
    assert_eq!(drink(Item::Healing).hero_health, Health { points: 3, maximum: 3, change: 1 });
    assert_eq!(drink(Item::Life).hero_health, Health { points: 4, maximum: 4, change: 2 });
    assert_eq!(drink(Item::Poison).flash, Flash::BrightRed);
    assert_eq!(drink(Item::Float).flash, Flash::Green);
    assert!(drink(Item::Flip).upside_down);
}

#[test]
fn the_first_level_has_no_sword_until_it_is_picked_up() {
    let mut game = Plan::of(["_</_______", WALLS, WALLS]).play(1);
    assert!(!game.state.owns_sword);
    game.until(Keys::ACTION, |state| state.owns_sword);
    assert!(game.state.flash == Flash::Yellow && game.has_heard(Sound::TuneSuspense));
}

/// Runs to the second of two exits, only the first of which has opened, and presses up.
fn try_shut_exit(exit_fully_open: bool) -> Game {
    let plan = Plan::of([">+________", WALLS, WALLS])
        .room(2, ["_[]___[]#_", WALLS, WALLS])
        .join(1, Side::Right, 2)
        .link(Place::at(1, 1, 0), Place::at(2, 1, 0));
    let options = Options { exit_fully_open, cheats: true, ..Options::default() };
    let mut game = plan.play_with(Setup { level: 2, options, ..Setup::USUAL });
    game.tick(Command::Grow);
    game.hold(Keys::RIGHT, 120).wait(20).hold(Keys::UP, 2).wait(40);
    game
}

#[test]
fn an_exit_carries_the_clock_and_the_hit_points_on() {
    let state = try_shut_exit(false).state;
    assert_eq!((state.level_number, state.hero_health.points, state.minute_ticks), (3, 4, 719 - 183));
    assert_eq!(try_shut_exit(true).state.level_number, 2);
}

#[test]
fn each_torch_draws_one_random_number_a_tick() {
    let mut game = Plan::of(["_>_t___t__", WALLS, WALLS]).play(2);
    let draw = |state: u32| state.wrapping_mul(214_013).wrapping_add(2_531_011);
    let before = game.state.random;
    assert_eq!(game.wait(1).state.random, draw(draw(before)));
}

#[test]
fn the_lowest_rank_is_heard_unless_something_better_is_playing() {
    let mut game = Plan::of(["_>________", WALLS, WALLS]).play(2);
    game.until(Keys::RIGHT, |state| state.sounds.chosen() == Some(Sound::Step));
    assert_eq!(game.state.sounds.to_start(Some(Sound::Step)), Some(Sound::Step));
    assert_eq!(game.state.sounds.to_start(Some(Sound::GateRising)), None);
    game.tick(Command::Grow);
    assert_eq!(game.state.sounds.to_start(Some(Sound::TuneDeath)), Some(Sound::TuneLifePotion));
}
