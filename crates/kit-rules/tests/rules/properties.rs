//! What holds in any map, with any settings and any play.

use beamsmith_kit_rules::controls::*;
use beamsmith_kit_rules::grid::{ONE_WAY, SOLID};
use beamsmith_kit_rules::{Event, HeroState, Settings, tiles};
use fastrand::Rng;

use crate::world::{Host, Lift, usual_settings};

const GAMES: u64 = 300;
const SIDE: usize = 20;

/// A hero of any size and speed that the manifest allows, on either machine.
pub fn any_settings(random: &mut Rng) -> Settings {
    let (cell_shift, unit) = random.choice([(3, 1), (3, 4), (4, 4)]).unwrap();
    let [speed, jump_speed, fall_speed, climb_speed] =
        [(); 4].map(|()| random.u16(10..=8 * 256 * u16::from(unit)));
    let [width, height] = [(); 2].map(|()| random.u8(1..=3 << cell_shift));
    Settings {
        is_platformer: random.u8(..4) != 0,
        cell_shift,
        unit,
        width,
        height,
        speed,
        diagonal_speed: speed / 10 * 7,
        jump_speed,
        gravity: random.u16(1..=jump_speed / 2),
        fall_speed,
        climb_speed,
        run_up: random.u8(1..8),
        jump_with: random.choice([UP, FIRE, UP | FIRE]).unwrap(),
        ..usual_settings()
    }
}

/// Scattered tiles, with room for the hero at the start.
fn any_map(random: &mut Rng, marks: &str) -> String {
    let sparseness = random.u8(3..20);
    let mut mark = |x, y| match (x, y) {
        (8, 10) => '@',
        (8..11, 8..11) => '.',
        _ if random.u8(..sparseness) == 0 => random.choice(marks.chars().collect::<Vec<_>>()).unwrap(),
        _ => '.',
    };
    (0..SIDE).map(|y| (0..SIDE).map(|x| mark(x, y)).collect::<String>() + " ").collect()
}

/// Controls that are each held for a while.
pub fn any_play(random: &mut Rng) -> Vec<u8> {
    (0..40).flat_map(|_| vec![random.u8(..PAUSE); random.usize(1..12)]).collect()
}

#[test]
fn the_hero_is_never_inside_a_wall() {
    let mut respawns_at_checkpoints = 0;
    for seed in 0..GAMES {
        let random = &mut Rng::with_seed(seed);
        let mut host = Host::new(&any_map(random, "###--HH^XoO*kjKJcccGb"), any_settings(random));
        for _ in 0..if host.settings.is_platformer { 3 } else { 0 } {
            let [left, top] = [(); 2].map(|()| random.i32(0..160));
            host.lifts.push(Lift { left, top, width: 24, step: (random.i32(-2..=2), random.i32(-2..=2)) });
        }
        let switch = host.switch;
        let has_gates = host.cells.concat().iter().any(|mark| b"Gb".contains(mark));
        for (picture, controls) in any_play(random).into_iter().enumerate() {
            if picture == 50 && has_gates {
                tiles::throw_switch(&mut host, switch);
            }
            if random.u8(..10) == 0 {
                (host.hero_push_x, host.hero_push_y) = (random.i8(-20..20), random.i8(-20..20));
            }
            let deaths = host.count(Event::Die);
            host.picture(controls);
            assert!(!host.is_in_a_wall(), "game {seed}, picture {picture}: {:?}", host.place());
            respawns_at_checkpoints +=
                usize::from(host.count(Event::Die) > deaths && host.count(Event::Checkpoint) > 0);
        }
    }
    assert!(respawns_at_checkpoints > 100, "{respawns_at_checkpoints}");
}

#[test]
fn the_hero_never_passes_a_floor_unasked() {
    let mut landings = 0;
    for seed in 0..GAMES {
        let random = &mut Rng::with_seed(seed);
        let settings = Settings { is_platformer: true, ..any_settings(random) };
        let mut host = Host::new(&any_map(random, "#---"), settings);
        for controls in any_play(random) {
            let (feet, deaths, was) = (host.feet(), host.count(Event::Die), host.hero_state);
            host.picture(controls & !DOWN);
            let tops = (feet..host.feet()).filter(|y| y % (1 << settings.cell_shift) == 0);
            for top in tops.filter(|_| host.count(Event::Die) == deaths) {
                assert_eq!(host.flags_along(top) & (SOLID | ONE_WAY), 0, "game {seed}: {:?}", host.place());
            }
            landings += usize::from((was, host.hero_state) == (HeroState::Air, HeroState::Ground));
        }
    }
    assert!(landings > 1000, "{landings}");
}

#[test]
fn a_key_always_opens_its_door() {
    for seed in 0..GAMES {
        let random = &mut Rng::with_seed(seed);
        // The second sort of door becomes the first, so it takes a key of each.
        let (keys, door) = random.choice([("k.", 'K'), ("kj", 'J'), ("jk", 'J')]).unwrap();
        let gap = ".".repeat(random.usize(..4));
        let above = format!(".....{gap}{door}.... ").repeat(2);
        let drawing = format!("{above} @..{keys}{gap}{door}...E {}", "#".repeat(10 + gap.len()));
        let settings = any_settings(random);
        let mut host = Host::new(&drawing, Settings { speed: { settings.speed }.max(128), ..settings });
        assert!(
            (0..600).any(|_| {
                host.picture(RIGHT);
                host.count(Event::Exit) > 0
            }),
            "game {seed}"
        );
        assert_eq!(
            (host.count(Event::Door), host.keys_held),
            (host.count(Event::Key), [0; 4]),
            "game {seed}"
        );
    }
}
