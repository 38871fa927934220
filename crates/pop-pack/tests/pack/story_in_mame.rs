//! PRINCE.EXE's story in MAME. These need the game's data and `SPRINTER_MAME`.

use std::{collections::HashSet, ops::ControlFlow};

use beamsmith_pop::{
    Start,
    paint::Canvas,
    story::{Camera, Shot},
};
use beamsmith_pop_pack::{
    PICTURE_TOP,
    game::{HALL_NAME, Phase},
};
use beamsmith_pop_rules::{
    Command, Flash, Input, Setup, Telling,
    control::Narrator,
    story::{Act, Chamber, Easel, Page, Scene, SceneName},
};
use beamsmith_timing::sprinter::CLOCK_HZ;
use beamsmith_z80::Label;
use serde_json::Value;

use crate::{
    demo, game_data,
    screen::{WIDTH, report, rgb},
    story::{GAME, SCREEN, old_hall},
};

/// The sums of all the frames that MAME showed.
struct Seen(HashSet<String>);

impl Seen {
    fn new(report: &Value) -> Self {
        Self(
            report["frames"]
                .as_array()
                .unwrap()
                .iter()
                .map(|frame| frame["crc"].as_str().unwrap().into())
                .collect(),
        )
    }

    fn has(&self, canvas: &Canvas) -> bool {
        let border = [0; 3 * WIDTH * PICTURE_TOP];
        let screen = [&border, rgb(canvas.pixels()).as_flattened(), &border].concat();
        self.0.contains(&format!("{:08x}", crc32fast::hash(&screen)))
    }

    /// Asserts that every tenth tick of a scene was seen, outside its fades.
    fn follow(&self, scene: &mut Scene) {
        let (mut screen, (page, act), mut count) = (SCREEN.clone(), scene.page(), 0);
        screen.begin_page(act);
        page.list(&mut screen);
        screen.cut();
        while scene.tick() {
            count += 1;
            if count % 10 == 0 && scene.darkness == 0 {
                screen.begin_figures();
                scene.list(&mut screen);
                assert!(self.has(&screen.picture(0, Flash::None)), "tick {count} of {scene:?}");
            }
        }
    }
}

/// The keys that start a game once the vizier has gone, go through the levels, and type `Ab`. Also their last frame.
fn keys_to_the_hall_of_fame() -> (Vec<String>, usize) {
    let mut steps = vec![(4800, "SPACE"), (200, "CAPS+L")];
    let after_level = |level| match SceneName::before_level(level, 60) {
        Some(_) => 900,
        // He falls to his death there, and Caps Shift would then start the level again.
        None if level == 7 => 70,
        None => 150,
    };
    steps.extend((2..=14).map(|level| (after_level(level), if level < 14 { "CAPS+L" } else { "SYM+L" })));
    steps.extend([(2100, "CAPS+A"), (20, "B"), (20, "ENTER"), (60, "SYM+Q")]);
    let mut frame = 0;
    let presses = steps.iter().map(|(wait, keys)| {
        frame += wait;
        format!("--press={keys}@{frame}-{}", frame + 3)
    });
    (presses.collect(), frame)
}

#[test]
#[ignore = "needs the game's data and MAME"]
fn mame_goes_from_the_title_through_every_level_and_scene_to_the_hall_of_fame_on_time() {
    let address = |name| u64::from(GAME.linked.program.address(Label::named(name)).unwrap().0);
    let (phase, random, folder) = (address("phase"), address("STATE"), tempfile::tempdir().unwrap());
    let ((mut options, last_frame), hall) = (keys_to_the_hall_of_fame(), folder.path().join(HALL_NAME));
    std::fs::write(&hall, old_hall().0).unwrap();
    options.extend([
        format!("--watch={phase}"),
        format!("--watch={random}:4"),
        format!("--with={}", hall.display()),
    ]);
    let report = report(&GAME, 0, last_frame + 20, &options);
    assert_eq!(report["summary"]["exit_code"], 0);

    // Each phase, with its time in seconds and the random generator as it began.
    let (mut marks, mut generator) = (Vec::new(), [0; 4]);
    for write in report["writes"].as_array().unwrap() {
        let [at, value, time] = ["address", "value", "t"].map(|name| write[name].as_u64().unwrap());
        match Phase::from_mark(value as u8).filter(|_| at == phase) {
            Some(phase) => marks.push((phase, time as f64 / CLOCK_HZ as f64, u32::from_le_bytes(generator))),
            None if at != phase => generator[(at - random) as usize] = value as u8,
            None => {}
        }
    }
    let first_picture = marks.iter().find(|mark| mark.0 == Phase::Story).unwrap().1;
    let first_level = marks.iter().filter(|mark| mark.0 == Phase::Loading).nth(1).unwrap().1;
    let first_level = marks.iter().find(|mark| mark.0 == Phase::Shown).unwrap().1 - first_level;
    println!("the first picture took {first_picture:.2} s, and the first level {first_level:.2} s");
    assert!(first_picture < 2.0 && first_level < 1.5);
    assert_eq!(marks.iter().find(|mark| mark.0 == Phase::LateStory), None);
    let is_plain_tick =
        |tick: &&[(Phase, f64, u32); 6]| (tick[0].0, tick[2].0) == (Phase::Shown, Phase::Between);
    let periods = marks.array_windows().filter(is_plain_tick).map(|tick| tick[5].1 - tick[0].1);
    // The seventh level drops him into another room.
    assert!(periods.filter(|&period| period > 0.09).count() <= 1);

    let seen = Seen::new(&report);
    let camera = Camera::new(SCREEN.clone(), |shot: Shot| {
        // A time in each page of the titles, up to the first after the vizier's scene, and one in that scene.
        let is_compared =
            [400, 600, 1200, 2400, 4000, 9000, 11_200].iter().any(|time| shot.time.contains(time));
        assert!(!is_compared || seen.has(&shot.picture()), "{:?}", shot.time);
        if shot.time.start < 11_200 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let mut narrator = Narrator::new(camera, 0);
    narrator.opening().unwrap_err();
    // The program's own start and the first level's come before these.
    let seeds: Vec<u32> =
        marks.iter().filter(|mark| mark.0 == Phase::Loading).skip(2).map(|mark| mark.2).collect();
    assert_eq!(seeds.len(), 13);
    let scenes =
        (2..).zip(seeds).filter_map(|(level, seed)| Some((SceneName::before_level(level, 60)?, seed)));
    let mut chamber = narrator.chamber;
    for (name, seed) in scenes.chain([(SceneName::Ending, marks.last().unwrap().2)]) {
        let mut scene = Scene::new(name, seed, 60, chamber);
        seen.follow(&mut scene);
        chamber = scene.chamber;
    }
    assert!((0..60).any(|seconds| seen.has(&hall_with_the_new_name(12 * seconds))));
}

fn hall_with_the_new_name(minute_ticks: u16) -> Canvas {
    let (mut hall, mut screen) = (old_hall(), SCREEN.clone());
    let place = hall.admit(60, minute_ticks).unwrap();
    b"Ab".iter().for_each(|&code| hall.append(place, code, &[1; 128]));
    screen.begin_page(Act::Later);
    Page::Hall.list(&mut screen);
    hall.list(&mut screen);
    screen.cut();
    screen.picture(0, Flash::None)
}

#[test]
#[ignore = "needs the game's data and MAME"]
fn mame_shows_the_last_minutes_and_the_end_of_time() {
    let (levels, mut setup) = (game_data().1, Setup { level: 11, minutes: 1, ..Setup::USUAL });
    (setup.options.cheats, setup.telling) = (true, Telling::with(true, true));
    let mut state = Start::New(setup).state(&levels).unwrap();
    state.minute_ticks = 9;
    let inputs = [&[Command::SkipLevel.into()][..], &[Input::default(); 8]].concat();
    let seen = Seen::new(&report(&demo(&Start::Saved(Box::new(state.clone())), &inputs, 0), 0, 1400, &[]));
    let (mut chamber, mut scenes) = (Chamber::AT_LAUNCH, 0);
    for input in inputs {
        levels.tick(&mut state, input).unwrap();
        if let Some(mut scene) = state.scene(chamber) {
            seen.follow(&mut scene);
            (chamber, scenes) = (scene.chamber, scenes + 1);
        }
    }
    assert_eq!(scenes, 2);
}
