//! Command keys and cheats.

use super::*;

fn two_rooms() -> Plan {
    Plan::of(["_>___^___#", WALLS, WALLS]).room(7, [WALLS, "#^_______#", WALLS]).join(1, Side::Left, 7)
}

#[test]
fn without_cheats_only_early_levels_can_be_skipped_and_it_costs_time() {
    let mut game = two_rooms().play_with(Setup { level: 3, ..Setup::USUAL });
    game.tick(Command::Grow);
    assert_eq!(game.state.hero_health.maximum, 3);
    assert_eq!((game.tick(Command::SkipLevel), game.state.minutes), (Outcome::NextLevel, 15));
    assert_eq!(game.tick(Command::SkipLevel), Outcome::Playing);
}

#[test]
fn skipping_goes_round_from_the_last_level() {
    let mut game = two_rooms().play(14);
    game.tick(Command::SkipLevel);
    assert_eq!((game.state.level_number, game.state.minutes), (1, 60));
}

#[test]
fn the_dead_can_be_revived() {
    let mut game = two_rooms().play(2);
    game.until(Keys::RIGHT, |state| state.hero.life > 0);
    game.tick(Command::Revive);
    assert_eq!((game.state.hero.frame, game.state.hero_health.points), (frame::STAND, 3));
    assert!(game.wait(30).state.hero.is_alive());
}

#[test]
fn nothing_harms_an_immortal() {
    let plan = Plan::of([">_^_XX_   ", AIR, AIR]).room(2, [AIR, AIR, "_g______  "]).join(1, Side::Down, 2);
    let mut game = plan.play(2);
    game.tick(Command::Immortal);
    for _ in 0..500 {
        game.tick(Keys::RIGHT);
        assert!(game.state.hero.is_alive() && game.state.hero_health.points == 3);
    }
}

#[test]
fn killing_the_opponent_skips_the_victory() {
    let mut game = Plan::of(["#_>____g_#", WALLS, WALLS]).play(2);
    game.tick(Command::KillOpponent);
    assert!(game.wait(20).state.opponent.frame == frame::DEAD && !game.has_heard(Sound::TuneTriumph));
}

#[test]
fn looking_around_leaves_the_hero_where_he_is() {
    let mut game = two_rooms().play(2);
    game.tick(Command::LookLeft);
    assert_eq!((game.wait(5).state.shown_room, game.state.hero.room), (7, 1));
    game.tick(Command::LookBack);
    assert_eq!(game.state.shown_room, 1);
}

#[test]
fn stepping_through_the_rooms_finds_safe_floor() {
    let mut game = two_rooms().play(2);
    for (command, room) in [(Command::NextRoom, 7), (Command::NextRoom, 1), (Command::PreviousRoom, 7)] {
        game.tick(command);
        let State { hero, shown_room, .. } = game.wait(10).state;
        assert_eq!((shown_room, hero.room, hero.frame), (room, room, frame::STAND));
    }
}

#[test]
fn the_brackets_slide_the_hero() {
    let mut game = two_rooms().play(2);
    let x = game.wait(20).state.hero.x;
    assert_eq!(game.hold(Keys::NUDGE_RIGHT, 5).hold(Keys::NUDGE_LEFT, 2).state.hero.x, x + 3);
}
