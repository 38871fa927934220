//! Guards and swords.

use super::*;

const DUEL: [&str; 3] = ["#_>____g_#", WALLS, WALLS];

#[test]
fn a_guard_has_the_hit_points_of_his_level_and_skill() {
    for (level, skill, points) in [(2, 0, 3), (2, 4, 4), (9, 0, 5), (13, 9, 6)] {
        assert_eq!(Plan::of(DUEL).skill(1, skill).play(level).state.opponent_health.maximum, points);
    }
    assert_eq!(Plan::of(DUEL).play(3).state.opponent.kind, Kind::Skeleton);
}

#[test]
fn a_hero_who_only_stands_on_guard_is_killed_in_three_wounds() {
    let mut game = Plan::of(DUEL).play(2);
    game.until(Keys::NONE, |state| !state.hero.is_alive());
    assert_eq!(game.heard.iter().filter(|&&sound| sound == Sound::HeroWounded).count(), 3);
    assert!(game.wait(20).has_heard(Sound::TuneDeathBySword));
}

#[test]
fn a_timely_parry_deflects_a_thrust() {
    let mut game = Plan::of(DUEL).play(2);
    let keys = |state: &State| if state.opponent.frame == frame::THRUST_1 { Keys::UP } else { Keys::NONE };
    game.steer_until(keys, |state| state.opponent.frame == frame::DEFLECTED);
    assert!(game.has_heard(Sound::BladesClash) && game.state.hero_health.points == 3);
}

#[test]
fn a_beaten_guard_is_still_dead_when_his_room_is_entered_again() {
    let plan =
        Plan::of(["__>____g_#", WALLS, WALLS]).room(2, ["#_________", WALLS, WALLS]).join(1, Side::Left, 2);
    let mut game = plan.play(2);
    game.tick(Command::Immortal);
    game.fight_until(|state| !state.opponent.is_alive());
    assert!(game.has_heard(Sound::TuneTriumph));
    game.until(Keys::LEFT, |state| state.shown_room == 2);
    assert!(!game.state.opponent.is_present());
    game.until(Keys::RIGHT, |state| state.shown_room == 1);
    assert_eq!((game.state.opponent.frame, game.state.opponent.is_alive()), (frame::DEAD, false));
}

#[test]
fn a_guard_follows_a_retreat_into_the_next_room() {
    let plan =
        Plan::of(["_>__g____#", WALLS, WALLS]).room(2, ["#_________", WALLS, WALLS]).join(1, Side::Left, 2);
    let mut game = plan.play(2);
    game.tick(Command::Immortal);
    let retreat = |state: &State| match state.hero.armed && state.minute_ticks.is_multiple_of(8) {
        true => Keys::LEFT,
        false => Keys::NONE,
    };
    game.steer_until(retreat, |state| state.shown_room == 2);
    assert!(game.state.opponent.room == 2 && game.state.level.guard(1).is_none());
}

#[test]
fn walls_hide_the_hero_and_gaps_keep_a_guard_back() {
    for (row, sight) in
        [("#_>_#__g_#", Sight::None), ("#_>_ __g_#", Sight::Obstructed), (DUEL[0], Sight::Clear)]
    {
        assert_eq!(Plan::of([row, WALLS, WALLS]).play(2).wait(2).state.sight, sight);
    }
}
