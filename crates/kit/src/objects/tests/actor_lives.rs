//! How actors begin, end and are heard of, as a script sees it.

use beamsmith_game_api::input::Control;
use beamsmith_game_api::{Event, Pose};

use super::bench::{Bench, Happening};
use super::games::{Game, SPECTRUM, View, object};
use crate::actor::{self, Notice::*, *};
use crate::objects::entry::*;
use crate::script::{Script, ScriptClass};
use crate::state::{CONTROLS_HELD, CONTROLS_PRESSED, HERO_FACING};

/// A corridor of 100 cells with a floor at y = 40, and objects in some of its columns. Every class can be spawned.
fn corridor(manifest: &str, classes: &[(&str, &[Notice])], objects: &[(&str, usize)]) -> Game {
    let class = |&(name, hears): &(&str, &[Notice])| ScriptClass {
        name: name.into(),
        hears: hears.iter().copied().collect(),
        is_spawned_anywhere: true,
        is_spawned_by_name: true,
        ..ScriptClass::default()
    };
    let script = Script { classes: classes.iter().map(class).collect(), ..Script::default() };
    let rows: Vec<String> = ".....#".chars().map(|mark| mark.to_string().repeat(100)).collect();
    let objects = objects
        .iter()
        .chain(&[("hero", 0)])
        .map(|&(class, column)| object(SPECTRUM, class, (column, 4), &[]));
    Game::new(SPECTRUM, manifest, script, &rows, &objects.collect::<String>()).unwrap()
}

impl Bench<'_> {
    fn begin(game: &Game) -> Bench<'_> {
        let mut bench = Bench::new(game);
        bench.reset(View::around(game, [0, 33]));
        bench
    }

    /// Some pictures, with the hero on the floor at x.
    fn stay(&mut self, game: &Game, x: i32, pictures: usize) -> Vec<Happening> {
        self.follow(View::around(game, [x, 33]));
        (0..pictures).flat_map(|_| self.call(RUN_OBJECTS)).collect()
    }

    fn notices(&mut self) -> Vec<(u16, u8)> {
        let next = || Some(self.call_with(NEXT_NOTICE, 0, 0, 0)).filter(|&(_, actor)| actor != 0);
        std::iter::from_fn(next).map(|(notices, actor)| (actor, notices)).collect()
    }

    pub fn take_due(&mut self) -> Vec<u16> {
        let word = |bytes: &[u8]| u16::from_le_bytes([bytes[0], bytes[1]]);
        let (start, end) = (self.address(DUE), word(self.read(self.address(DUE_END), 2)));
        self.poke(DUE_END, &start.to_le_bytes());
        self.read(start, (end - start).into()).chunks(2).map(word).collect()
    }

    fn set(&mut self, actor: u16, field: u8, value: i32) {
        let mut record = self.record(actor);
        record.set(field, value);
        self.write(actor, &record.0);
    }
}

#[test]
fn notices_come_in_order_and_not_from_an_actor_that_has_gone() {
    let game = corridor("", &[("pit", &[Wake, Timer])], &[("pit", 2), ("pit", 3), ("pit", 4)]);
    let mut bench = Bench::begin(&game);
    let [first, second, third] = bench.actors()[..] else { panic!() };
    bench.call_with(REMOVE, 0, second, 0);
    assert_eq!(bench.notices(), [(first, Wake.mask()), (third, Wake.mask())]);
    assert_eq!(bench.record(second).get(IDENTITY), 0x201);

    bench.set(third, WAIT, 300 % 256);
    bench.set(third, LONG_WAIT, 299 / 256);
    bench.stay(&game, 0, 299);
    assert!(bench.take_due().is_empty());
    bench.stay(&game, 0, 1);
    assert_eq!(bench.take_due(), [third]);
    bench.stay(&game, 0, 600);
    assert_eq!((bench.take_due(), bench.notices()), (vec![], vec![]));

    bench.call_with(SET_TIMER, 3, first, 0);
    for expected in [0, 0, 1, 0, 0, 1] {
        bench.stay(&game, 0, 1);
        assert_eq!(bench.notices(), [(first, Timer.mask())][..expected]);
    }

    bench.stay(&game, 400, 1);
    assert!(bench.actors().is_empty());
    bench.stay(&game, 0, 1);
    assert_eq!(bench.actors().len(), 2, "what was removed stays away");
}

#[test]
fn a_touch_is_noticed_as_it_begins_and_a_talk_takes_the_press() {
    for manifest in ["", "objects.dog = {}"] {
        let game = corridor(manifest, &[("dog", &[Touch, Talk])], &[("dog", 4)]);
        let mut bench = Bench::begin(&game);
        let dog = bench.notices()[0].0;
        let touching = bench.record(dog).get(X) - game.kit.hero.body.width + 1;
        for (x, notices, pressed) in [
            (-5, 0, 16),
            (-4, Talk.mask(), 0),
            (-1, Talk.mask(), 0),
            (0, 12, 0),
            (1, 8, 0),
            (-9, 0, 16),
            (2, 12, 0),
        ] {
            assert!(!bench.stay(&game, touching + x, 3).contains(&Happening::Hurt));
            bench.poke(CONTROLS_PRESSED, &[Control::Fire.mask()]);
            bench.call(TALK);
            assert_eq!(bench.notices().first().map_or(0, |notice| notice.1), notices, "{manifest} at {x}");
            assert_eq!(bench.read(bench.address(CONTROLS_PRESSED), 1), [pressed]);
        }
    }
}

#[test]
fn only_a_class_that_keeps_its_state_has_it_after_sleep_or_a_lost_life() {
    let manifest = "enemies.ant = { health = 5, keep = true }\nenemies.dog.health = 5";
    let game = corridor(manifest, &[("ant", &[Wake]), ("dog", &[Wake])], &[("ant", 3), ("dog", 5)]);
    let mut bench = Bench::begin(&game);
    let states = |bench: &Bench| {
        let records = bench.actors().into_iter().map(|actor| bench.record(actor));
        let mut states: Vec<_> =
            records.map(|record| (record.get(CLASS), record.get(HEALTH), record.step_number())).collect();
        states.sort();
        states
    };
    for actor in bench.actors() {
        bench.call_with(actor::HURT, 2, actor, 0);
        bench.write(actor + u16::from(RECORD_BYTES), &[42]);
    }
    bench.stay(&game, 200, 20);
    assert_eq!(states(&bench), []);
    bench.stay(&game, 0, 1);
    assert_eq!(states(&bench), [(1, 3, 42), (2, 5, 0)]);
    bench.reset(View::around(&game, [0, 33]));
    assert_eq!(states(&bench), [(1, 3, 42), (2, 5, 0)]);
}

#[test]
fn a_shot_actor_flashes_and_dies_and_lingers_for_its_handler() {
    let manifest = "hero.shot.sprite = 'spark'\nenemies.dog = { health = 2, flash = 'white', score = 7 }";
    let game = corridor(manifest, &[("dog", &[Wake, Death]), ("bell", &[Hit])], &[("dog", 3), ("bell", 7)]);
    let mut bench = Bench::begin(&game);
    let [dog, bell] = bench.actors()[..] else { panic!() };
    bench.notices();
    let shoot = |bench: &mut Bench| {
        bench.poke(CONTROLS_HELD, &[Control::Fire.mask()]);
        bench.poke(HERO_FACING, &[1]);
        while bench.call(SHOOT).is_empty() {}
        (bench.stay(&game, 0, 40), bench.notices())
    };
    let is_flash = |happening: &Happening| matches!(happening, Happening::Draw(Pose { sprite: 7, .. }, _));
    let (happenings, notices) = shoot(&mut bench);
    assert!(happenings.contains(&Happening::Event(Event::Hit)) && happenings.iter().any(is_flash));
    assert_eq!(notices, [(dog, Hit.mask())]);
    let (happenings, notices) = shoot(&mut bench);
    assert_eq!(happenings.iter().filter(|&&happening| happening == Happening::Score(7)).count(), 1);
    assert_eq!((notices, bench.actors()), (vec![(dog, Hit.mask() | Death.mask())], vec![dog, bell]));
    bench.set(dog, TRAITS, 0);
    for _ in 0..2 {
        assert_eq!((shoot(&mut bench).1, bench.actors()), (vec![(bell, Hit.mask())], vec![bell]));
    }
}

#[test]
fn spawning_stops_at_a_class_s_limit_and_what_leaves_the_view_makes_room() {
    let game = corridor("enemies.ant.spawned = 3", &[("ant", &[Wake])], &[]);
    let mut bench = Bench::begin(&game);
    let spawn = |bench: &mut Bench| bench.call_with(SPAWN, 1, 40, 3).1;
    let spawned = [(); 4].map(|()| spawn(&mut bench));
    assert_eq!((&spawned[..3], spawned[3]), (&bench.actors()[..], 0));
    bench.stay(&game, 0, 40);
    let ant = bench.record(spawned[0]);
    assert_eq!((ant.get(X), ant.get(Y) + ant.get(HEIGHT), ant.get(BLOCKED_Y)), (40, 40, 4));
    bench.set(spawned[1], VX, 512);
    bench.stay(&game, 0, 40);
    assert_eq!(spawn(&mut bench), spawned[1]);
}

#[test]
fn an_actor_that_is_256_pixels_away_is_never_drawn() {
    let game = corridor("enemies.ant = {}", &[("ant", &[Wake])], &[("ant", 3)]);
    let mut bench = Bench::begin(&game);
    let ant = bench.actors()[0];
    assert_eq!(bench.stay(&game, 0, 20).len(), 20);
    bench.set(ant, VX, 20 * 256);
    bench.set(ant, FLAGS, 0);
    bench.stay(&game, 0, 9);
    assert_eq!(bench.stay(&game, 0, 20), []);
}

/// The time that one more of a class takes in each picture, without the renderer's.
fn cost(manifest: &str, class: &str, speed: i32) -> usize {
    let [few, many] = [1, 9].map(|count| {
        let game = corridor(manifest, &[(class, &[Wake])], &vec![(class, 2); count]);
        let mut bench = Bench::begin(&game);
        bench.stay(&game, 0, 1);
        bench.actors().into_iter().for_each(|actor| bench.set(actor, VX, speed));
        let start = bench.time();
        bench.stay(&game, 0, 64);
        (bench.time() - start) / 64
    });
    println!("{class} at {speed}: {} T", (many - few) / 8);
    (many - few) / 8
}

#[test]
fn a_waiting_actor_takes_at_most_100_tstates_and_a_walking_one_700() {
    assert!(cost("", "pit", 0) <= 100);
    assert!(cost("hero.shot.sprite = 'spark'\nenemies.ant = {}", "ant", 128) <= 700);
}
