//! Lifts and the hero meet by their relative motion.

use beamsmith_kit_rules::controls::*;
use beamsmith_kit_rules::{Event, HeroState, Settings};
use fastrand::Rng;

use crate::games::{any_play, any_settings};
use crate::world::{Host, Lift, usual_settings};

/// A tall empty shaft, with the hero on a ledge half way down.
fn shaft(settings: Settings) -> Host {
    let air = "............ ".repeat(120);
    Host::new(&format!("{air} ....@....... ....#....... {air}"), settings)
}

#[test]
fn the_feet_never_pass_through_a_lift() {
    let mut boardings = 0;
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let settings = Settings { is_platformer: true, ..any_settings(random) };
        let (mut host, fastest) = (shaft(settings), 4 * i32::from(settings.unit));
        for _ in 0..2 {
            let (left, top) = (host.place().0 - random.i32(0..30), host.feet() + random.i32(-60..200));
            host.lifts.push(Lift { left, top, width: 64, step: (0, random.i32(-fastest..=fastest)) });
        }
        for controls in any_play(random).into_iter().take(40) {
            let (feet, drawn, was) = (host.feet(), host.lifts.clone(), host.hero_state);
            host.picture(controls);
            if host.count(Event::Die) > 0 || host.place().1 < 64 {
                break;
            }
            // The ledge can push the hero off a lift.
            let is_near_the_ledge = (host.feet() - (122 << settings.cell_shift)).abs() < 100
                && host.feet() > 121 << settings.cell_shift;
            for lift in drawn.into_iter().filter(|&lift| host.is_over(lift) && !is_near_the_ledge) {
                let was_above = feet <= lift.top - lift.step.1;
                assert!(
                    !was_above || host.feet() <= lift.top,
                    "game {seed}: {lift:?} and {:?}",
                    host.place()
                );
            }
            boardings += usize::from(was != HeroState::Riding && host.hero_state == HeroState::Riding);
        }
    }
    assert!(boardings > 100, "{boardings}");
}

#[test]
fn a_lift_that_sinks_past_a_standing_hero_leaves_the_hero_alone() {
    let mut host = shaft(usual_settings());
    let place = host.place();
    host.lifts.push(Lift { left: place.0 - 4, top: place.1 - 10, width: 16, step: (0, 1) });
    for _ in 0..40 {
        host.picture(0);
        assert_eq!((host.place(), host.hero_state), (place, HeroState::Ground));
    }
}

#[test]
fn a_lift_that_overtakes_a_jump_catches_the_hero() {
    let mut host = shaft(usual_settings());
    host.lifts.push(Lift { left: host.place().0 - 4, top: host.feet() + 9, width: 16, step: (0, -3) });
    host.hold(0, 10);
    host.hold(FIRE, 30);
    assert_eq!((host.count(Event::Jump), host.hero_state), (1, HeroState::Riding));
    assert_eq!(host.feet(), host.lifts[0].top + 3);
}
