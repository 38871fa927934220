//! Running, climbing, falling, dying and the clock.

use super::*;

#[test]
fn a_run_ends_against_a_wall() {
    let mut game = Plan::of(["_>____#   ", WALLS, WALLS]).play(2);
    game.until(Keys::RIGHT, |state| state.hero.activity == Activity::Locked);
    game.wait(10);
    assert!(game.has_heard(Sound::WallBump));
    assert_eq!((game.state.hero.column, game.state.hero.frame), (5, frame::STAND));
}

#[test]
fn careful_steps_stop_at_an_edge_then_probe_it_then_go_over() {
    let mut game = Plan::of(["_>_       ", "__________", WALLS]).play(2);
    let step = |game: &mut Game| game.wait(20).hold(Keys::RIGHT | Keys::ACTION, 2).wait(20).state.hero;
    let mut hero = step(&mut game);
    while hero.cautious {
        hero = step(&mut game);
    }
    assert_eq!((hero.row, hero.column), (0, 2));
    assert_eq!(step(&mut game).row, 1);
}

#[test]
fn one_storey_is_safe_two_hurt_and_three_kill() {
    for (rows, points) in [(["_>_       ", "__________", WALLS], 3), (["_>_       ", AIR, "__________"], 2)] {
        let mut game = Plan::of(rows).play(2);
        game.until(Keys::RIGHT, |state| state.hero.frame == frame::CROUCH);
        assert_eq!(game.state.hero_health.points, points);
    }
    let shaft =
        Plan::of(["_>_       ", AIR, AIR]).room(2, ["__________", WALLS, WALLS]).join(1, Side::Down, 2);
    let mut game = shaft.play(2);
    game.until(Keys::RIGHT, |state| !state.hero.is_alive());
    assert!(
        game.state.shown_room == 2 && game.has_heard(Sound::Scream) && game.has_heard(Sound::FatalLanding)
    );

    let mut game = shaft.play(2);
    game.tick(Command::Float);
    game.until(Keys::RIGHT, |state| state.hero.frame == frame::CROUCH);
    assert_eq!((game.state.hero.room, game.state.hero_health.points), (2, 3));
}

#[test]
fn a_ledge_is_climbed_and_left_again() {
    let mut game = Plan::of(["  ________", "_>________", WALLS]).play(2);
    game.until(Keys::UP, |state| state.hero.row == 0 && state.hero.frame == frame::STAND);
    game.hold(Keys::NUDGE_LEFT, 4);
    game.until(Keys::DOWN | Keys::ACTION, |state| state.hero.activity == Activity::Hanging);
    game.until(Keys::NONE, |state| state.hero.row == 1 && state.hero.frame == frame::STAND);
}

#[test]
fn a_running_leap_clears_three_tiles() {
    let mut game = Plan::of([">____   __", AIR, AIR]).play(2);
    game.until(Keys::RIGHT, |state| state.hero.column == 3);
    game.until(Keys::RIGHT | Keys::UP, |state| state.hero.frame == frame::RUN_LEAP_11);
    assert_eq!((game.state.hero.row, game.state.hero.column), (0, 8));
}

#[test]
fn a_press_is_remembered_until_it_is_used() {
    let mut game = Plan::of(["____>_____", WALLS, WALLS]).play(2);
    game.hold(Keys::DOWN, 1).wait(2);
    assert_eq!(game.state.latches.down, Latch::Fresh);
    game.until(Keys::NONE, |state| state.hero.frame == frame::CROUCH);
}

#[test]
fn after_a_death_shift_restarts_and_waiting_ends_the_game() {
    let plan = Plan::of(["_>_       ", AIR, AIR]);
    let mut game = plan.play(2);
    game.until(Keys::RIGHT, |state| state.message.visible() == Text::PressButton);
    let saved = game.state.clone();
    assert_eq!(game.tick(Keys::ACTION), Outcome::Restart);
    assert!(game.state.hero.is_alive() && game.state.minute_ticks == saved.minute_ticks);

    game.state = saved;
    assert_eq!(game.until(Keys::NONE, |state| state.outcome == Outcome::Abandoned), 287);
    let over = game.state.clone();
    assert_eq!(game.wait(3).state, over);
}

#[test]
fn a_minute_has_719_ticks_and_the_last_counts_its_seconds() {
    let mut game =
        Plan::of(["_>________", WALLS, WALLS]).play_with(Setup { level: 2, minutes: 1, ..Setup::USUAL });
    assert_eq!((game.state.message.visible(), game.state.message.number), (Text::Level, 2));
    game.wait(11);
    assert_eq!((game.state.message.visible(), game.state.message.number), (Text::SecondsLeft, 59));
    assert_eq!(game.until(Keys::NONE, |state| state.outcome == Outcome::TimeUp), 708);
}
