//! The events of particular levels.

use super::*;

const FLOOR: &str = "__________";

#[test]
fn a_restart_after_the_checkpoint_begins_there() {
    let plan = Plan::empty().room(7, ["_<________", WALLS, WALLS]).room(2, [FLOOR, WALLS, WALLS]);
    let mut game = plan.join(7, Side::Left, 2).play(3);
    game.tick(Command::Grow);
    game.until(Keys::LEFT, |state| state.shown_room == 2);
    game.tick(Command::Restart);
    assert_eq!((game.state.hero.room, game.state.hero.column, game.state.hero_health.points), (2, 6, 4));
    assert_eq!(game.state.level.tile(Place::at(7, 4, 0)), Tile::Empty);
}

#[test]
fn the_skeleton_rises_once_the_exit_is_open_and_swords_do_not_hurt_it() {
    let mut game = Plan::of([AIR, "#__>_b___#", WALLS]).play(3);
    assert!(!game.wait(20).state.opponent.is_present());
    game.state.exit_progress = 1;
    game.tick(Command::Immortal);
    assert_eq!(game.state.opponent.kind, Kind::Skeleton);
    game.fight_until(|state| state.sounds.cues.as_slice().contains(&Sound::OpponentWounded));
    assert_eq!(game.state.opponent_health.points, 3);
}

#[test]
fn the_shadow_is_born_from_a_leap_through_the_mirror() {
    let plan = Plan::empty().room(4, [FLOOR, WALLS, WALLS]).room(5, ["_______+_<", WALLS, WALLS]);
    let plan = plan.room(6, ["[]________", WALLS, WALLS]).join(5, Side::Left, 4);
    let mut game = plan.link(Place::at(5, 7, 0), Place::at(6, 0, 0)).play(4);
    game.until(Keys::LEFT, |state| state.hero.column == 6);
    game.until(Keys::NONE, |state| state.level.tile(Place::at(4, 4, 0)) == Tile::Mirror);
    assert_eq!(game.state.level.value(Place::at(6, 0, 0)), door::OPEN - 1);
    game.until(Keys::LEFT, |state| state.hero.room == 4 && state.hero.column == 7);
    game.until(Keys::LEFT | Keys::UP, |state| state.shadow_born);
    let State { opponent, hero_health, opponent_health, .. } = game.state;
    assert_eq!((opponent.kind, opponent.facing), (Kind::Shadow, Facing::Right));
    assert_eq!((hero_health.points, opponent_health.points), (1, 3));
}

#[test]
fn the_shadow_steals_the_potion() {
    let plan = Plan::empty().room(24, ["_|_!______", WALLS, "____>_____"]).room(1, [FLOOR, WALLS, WALLS]);
    let mut game = plan.join(24, Side::Left, 1).value(Place::at(24, 1, 0), 1).play(5);
    game.until(Keys::NONE, |state| !state.opponent.is_present());
    assert_eq!(game.state.level.tile(Place::at(24, 3, 0)), Tile::Floor);
}

#[test]
fn the_fall_from_the_shadows_ledge_ends_the_level() {
    let mut game = Plan::of([AIR, "___    _<_", AIR]).play(6);
    assert_eq!(game.state.opponent.kind, Kind::Shadow);
    game.until(Keys::LEFT, |state| state.outcome == Outcome::NextLevel);
    assert_eq!(game.state.level_number, 7);
}

#[test]
fn the_mouse_comes_and_presses_the_plate() {
    let (plate, bars) = (Place::at(16, 7, 0), Place::at(16, 3, 0));
    let mut game = Plan::empty().room(16, ["_>_|___+__", WALLS, WALLS]).link(plate, bars).play(8);
    game.state.exit_progress = 1;
    assert_eq!(game.until(Keys::NONE, |state| state.opponent.kind == Kind::Mouse), 149);
    game.until(Keys::NONE, |state| !state.opponent.is_present());
    assert!(game.state.level.value(bars) > 0);
}

fn meet_shadow() -> Game {
    let mut game = Plan::empty().room(15, ["#____<___#", WALLS, WALLS]).play(12);
    game.until(Keys::NONE, |state| state.hero.armed && state.opponent.armed);
    game
}

#[test]
fn wounding_the_shadow_wounds_the_hero() {
    let mut game = meet_shadow();
    game.state.hero_health = Health { points: 10, maximum: 10, change: 0 };
    // A guard of skill 0 never parries.
    game.state.skill = 0;
    game.fight_until(|state| state.opponent_health.change < 0);
    assert_eq!(game.state.hero_health.change, -1);
}

#[test]
fn putting_the_sword_away_leads_to_the_union() {
    let mut game = meet_shadow();
    game.until(Keys::DOWN, |state| state.stood_down);
    game.wait(30).until(Keys::LEFT, |state| state.union_counter > 0);
    assert_eq!((game.state.hero_health.maximum, game.state.flash), (4, Flash::White));
    assert!(!game.state.opponent.is_present());
}

#[test]
fn the_sword_vanishes_and_the_hero_walks_on_with_his_wounds() {
    let plan = Plan::empty().room(18, ["_______>__", WALLS, WALLS]).room(15, ["_/________", WALLS, WALLS]);
    let plan = plan.room(1, [FLOOR, WALLS, WALLS]).room(23, [FLOOR, WALLS, WALLS]);
    let mut game = plan.join(18, Side::Right, 1).join(1, Side::Right, 23).play(12);
    game.state.hero_health.points = 1;
    game.until(Keys::RIGHT, |state| state.shown_room == 1);
    assert_eq!(game.state.level.tile(Place::at(15, 1, 0)), Tile::Floor);
    game.until(Keys::RIGHT, |state| state.level_number == 13);
    assert_eq!(game.state.hero_health.points, 1);
}

#[test]
fn the_viziers_death_stops_the_clock() {
    let mut game = Plan::of(["#_<____g_#", WALLS, WALLS]).play(13);
    game.tick(Command::Immortal);
    game.fight_until(|state| state.exit_progress == 2);
    let clock = game.state.minute_ticks;
    assert!(game.wait(30).state.minute_ticks == clock && game.has_heard(Sound::TuneVizierDies));
}

#[test]
fn reaching_the_princess_wins() {
    let plan = Plan::of(["_<________", WALLS, WALLS]).room(5, [FLOOR, WALLS, WALLS]).join(1, Side::Left, 5);
    plan.play(14).until(Keys::LEFT, |state| state.outcome == Outcome::Won);
}
