//! What holds in any map, with any settings and any play.

use beamsmith_kit_rules::controls::*;
use beamsmith_kit_rules::grid::{ONE_WAY, SOLID, WATER, is_slope};
use beamsmith_kit_rules::mechanics::ground;
use beamsmith_kit_rules::{Event, HeroState, Settings, World, tiles};
use fastrand::Rng;

use crate::games::{any_game, any_map, any_play, any_settings};
use crate::world::{Host, Lift};

const GAMES: u64 = 300;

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

#[test]
fn with_any_mechanics_the_hero_is_never_inside_a_wall_or_through_a_floor() {
    let mut counts = [0; Event::ALL.len()];
    for seed in 0..3 * GAMES {
        let random = &mut Rng::with_seed(seed);
        let mut host = any_game(random);
        let side = 1 << host.settings.cell_shift;
        // A conveyor or the view's edge can undo a move across.
        let is_carried = host.settings.mechanics.grounds & (ground::BELTS | ground::SCROLLING) != 0;
        for (picture, controls) in any_play(random).into_iter().enumerate() {
            let (before, deaths, cells) =
                ((host.place().0, host.feet()), host.count(Event::Die), host.cells.clone());
            host.picture(controls);
            assert!(!host.is_in_a_wall(), "game {seed}, picture {picture}: {:?}", host.place());
            // In a picture with no move across, the cells that the feet have passed are known.
            let is_plain_fall =
                host.place().0 == before.0 && host.count(Event::Die) == deaths && host.cells == cells;
            let asks_to_pass = controls & DOWN != 0 || host.hero_state == HeroState::Ladder;
            for top in (before.1..host.feet()).filter(|y| is_plain_fall && !is_carried && y % side == 0) {
                let floors = host.flags_along(top) & if asks_to_pass { SOLID } else { SOLID | ONE_WAY };
                assert!(floors == 0 || is_slope(host.flags_along(top)), "game {seed}, picture {picture}");
            }
        }
        Event::ALL.iter().for_each(|&event| counts[event as usize] += host.count(event));
    }
    use Event::*;
    for event in [Attack, Dash, Power, Break, Spring, Splash, Push, Switch] {
        assert!(counts[event as usize] > 10, "{event:?} came only {} times", counts[event as usize]);
    }
}

#[test]
fn with_any_mechanics_the_hero_is_never_stuck() {
    let mut escapes = 0;
    for seed in 0..GAMES {
        let random = &mut Rng::with_seed(seed);
        let mut host = any_game(random);
        any_play(random).into_iter().for_each(|controls| host.picture(controls));
        // A conveyor or the view's edge can rightly hold the hero back.
        if host.settings.mechanics.grounds & (ground::BELTS | ground::SCROLLING) != 0 {
            continue;
        }
        for (way, sign) in [(LEFT, -1), (RIGHT, 1), (0, 0)] {
            let (mut host, stops) =
                (host.clone(), if host.settings.is_platformer { SOLID } else { SOLID | WATER });
            let (start, stride) = (host.place(), i32::from(host.settings.speed.div_ceil(256)));
            let has_moved = (0..600).any(|_| {
                host.picture(way);
                host.place() != start || host.count(Event::Die) > 0
            });
            let has_room = match way {
                0 => host.hero_state == HeroState::Air,
                _ => (1..=stride).all(|by| host.fits_at(start.0 + sign * by, stops)),
            };
            assert!(has_moved || !has_room, "game {seed}, way {way}: {start:?} {:?}", host.moves());
            escapes += usize::from(has_moved);
        }
    }
    assert!(escapes > 100, "{escapes}");
}

#[test]
fn a_hero_of_any_size_and_speed_keeps_to_slopes_both_ways() {
    let sky = format!("{} ", ".".repeat(31)).repeat(4);
    let hills = r".........../#\................. ........../###34......12#\..... @......../######34..12####\.... ###############################";
    for seed in 0..GAMES {
        let mut settings = Settings { is_platformer: true, ..any_settings(&mut Rng::with_seed(seed)) };
        (settings.mechanics.grounds, settings.speed) =
            (ground::SLOPES, { settings.speed }.clamp(128, 256 << settings.cell_shift));
        let mut host = Host::new(&format!("{sky}{hills}"), settings);
        let (start, end) = (host.place(), (31 << settings.cell_shift) - i32::from(settings.width));
        for (way, goal) in [(RIGHT, end), (LEFT, 0)] {
            let has_arrived = (0..1100).any(|_| {
                host.picture(way);
                assert!(
                    host.hero_state == HeroState::Ground && !host.is_in_a_wall(),
                    "game {seed}: {:?}",
                    host.place()
                );
                host.place() == (goal, start.1)
            });
            assert!(has_arrived, "game {seed}: {:?}", host.place());
        }
    }
}
