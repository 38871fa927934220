//! The story against the recordings of the reference, which are kept beside the repository.

use std::{
    collections::{BTreeMap, HashMap},
    ops::ControlFlow,
};

use beamsmith_pop::{
    GameData, Levels, Mixer, Start,
    paint::Canvas,
    story::{Camera, Screen, Shot, StoryArt},
};
use beamsmith_pop_rules::{
    Character, Flash, Input, Setup, Sound, Telling,
    control::Narrator,
    story::{Chamber, Easel, Hall, Scene, SceneName},
};

use crate::reference_pictures::shared;

type Row = HashMap<String, String>;

fn data() -> GameData {
    GameData::open(&shared("data")).unwrap()
}

fn screen() -> Screen {
    Screen::new(StoryArt::load(&data()).unwrap())
}

fn rows(name: &str) -> Vec<Row> {
    let delimiter = if name.ends_with(".tsv") { b'\t' } else { b',' };
    let reader = csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_path(shared(name));
    reader.unwrap().deserialize().map(Result::unwrap).collect()
}

fn recording(name: &str) -> Vec<Row> {
    rows(&format!("story/recordings/{name}.tsv"))
}

fn crc(canvas: &Canvas) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(&canvas.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>());
    format!("{:08x}", crc.sum())
}

fn assert_row(row: &Row, columns: &[(&str, String)]) {
    for (column, value) in columns {
        assert_eq!(&row[*column], value, "{column} in {row:?}");
    }
}

fn assert_actor(row: &Row, name: &str, actor: &Character) {
    let facing = if actor.faces_left() { -1 } else { 0 };
    let fields =
        [("frame", actor.frame.into()), ("x", actor.x.into()), ("y", actor.y.into()), ("facing", facing)];
    for (field, value) in &fields[..if actor.frame == 0 { 1 } else { 4 }] {
        assert_row(row, &[(&format!("{name}_{field}"), i16::to_string(value))]);
    }
}

#[test]
#[ignore = "needs the game's data and the recordings"]
fn every_tick_of_every_scene_agrees() {
    let index = recording("index");
    let scenes = [
        ("intro", SceneName::Intro),
        ("level2", SceneName::Level2),
        ("level4", SceneName::Level4),
        ("level6", SceneName::Level2),
        ("level8", SceneName::Level8),
        ("level9", SceneName::Level9),
        ("level12", SceneName::Level2),
        ("level12-short", SceneName::Level12Short),
        ("time-up", SceneName::TimeUp),
        ("ending", SceneName::Ending),
    ];
    for (file, name) in scenes {
        let start = index.iter().find(|row| row["file"].starts_with(&format!("{file}-t"))).unwrap();
        let first = Scene::new(
            name,
            start["seed"].parse().unwrap(),
            start["minutes"].parse().unwrap(),
            Chamber::AT_LAUNCH,
        );
        let (mut scene, mut screen, rows) = (first.clone(), screen(), recording(file));
        screen.begin_page(scene.page().1);
        scene.page().0.list(&mut screen);
        screen.cut();
        for row in &rows {
            assert!(scene.tick(), "{file}");
            screen.begin_figures();
            scene.list(&mut screen);
            assert_actor(row, "princess", &scene.princess);
            assert_actor(row, "visitor", &scene.visitor);
            let columns = [
                ("hourglass", scene.hourglass.to_string()),
                ("sand", scene.sand.map(|sand| sand.to_string()).unwrap_or_default()),
                ("left_flame", scene.chamber.left_flame.to_string()),
                ("right_flame", scene.chamber.right_flame.to_string()),
                ("darkness", scene.darkness.to_string()),
                ("sound", scene.pending.take().map(|sound| (sound as u8).to_string()).unwrap_or_default()),
                ("rng", scene.random.to_string()),
                ("crc32", crc(&screen.picture(scene.darkness, Flash::None))),
            ];
            assert_row(row, &columns);
        }
        assert!(!scene.tick(), "{file}");

        let mut ends: BTreeMap<u32, &Row> =
            rows.iter().map(|row| (row["ends_at"].parse().unwrap(), row)).collect();
        let camera = Camera::new(screen, |shot: Shot| {
            if let Some(row) = ends.remove(&(shot.time.end / 2)) {
                assert_row(row, &[("crc32", crc(&shot.picture()))]);
            }
            ControlFlow::Continue(())
        });
        Narrator::new(camera, 0).scene(&mut first.clone()).unwrap();
        assert!(ends.is_empty(), "{file}");
    }
}

fn recorded_hall() -> Hall {
    let mut hall = Hall::EMPTY;
    for (name, minutes, ticks) in [("Scheherazade", 41, 300), ("Sinbad", 23, 719), ("Ali Baba", 2, 11)] {
        let place = hall.admit(minutes, ticks).unwrap();
        name.bytes().for_each(|code| hall.append(place, code, &[1; 128]));
    }
    hall
}

#[test]
#[ignore = "needs the game's data and the recordings"]
fn every_picture_of_the_opening_and_the_finale_comes_at_its_time() {
    for name in ["titles", "finale"] {
        let rows = recording(name);
        let mut due: BTreeMap<u32, &Row> =
            rows.iter().map(|row| (row["time"].parse().unwrap(), row)).collect();
        assert_eq!(due.len(), rows.len());
        let mut camera = Camera::new(screen(), |shot: Shot| {
            if let Some(row) = due.remove(&shot.time.start) {
                assert_row(row, &[("crc32", crc(&shot.picture()))]);
            }
            ControlFlow::Continue(())
        });
        (camera.hall, camera.name) = (recorded_hall(), (name == "finale").then(|| b"Dara".into()));
        let mut narrator = Narrator::new(camera, 1);
        if name == "titles" {
            narrator.opening().unwrap();
            assert_row(rows.last().unwrap(), &[("rng", narrator.random.to_string())]);
        } else {
            narrator.finale(30, 719).unwrap();
            assert_eq!(narrator.stage.hall.name(1), b"Dara");
        }
        assert_eq!(due.keys().next(), None, "{name}");
    }
}

#[test]
#[ignore = "needs the game's data and the recordings"]
fn the_demo_plays_as_recorded() {
    let (levels, telling) = (Levels::read(&data()).unwrap(), Telling { is_demo: true, ..Telling::default() });
    let mut state =
        Start::New(Setup { level: 0, seed: 976_220_021, telling, ..Setup::USUAL }).state(&levels).unwrap();
    for row in recording("demo") {
        assert!(!levels.tick(&mut state, Input::default()).unwrap().ends_game());
        let (hero, foe) = (state.hero, state.opponent);
        let of_foe = |value: u8| if foe.is_present() { value.to_string() } else { String::new() };
        let columns = [
            ("room", state.shown_room.to_string()),
            ("hero_frame", hero.frame.to_string()),
            ("hero_x", hero.x.to_string()),
            ("hero_y", hero.y.to_string()),
            ("hero_hit_points", state.hero_health.points.to_string()),
            ("opponent_frame", of_foe(foe.frame)),
            ("opponent_x", of_foe(foe.x)),
            ("opponent_y", of_foe(foe.y)),
            ("opponent_hit_points", of_foe(state.opponent_health.points)),
            ("rng", state.random.to_string()),
        ];
        assert_row(&row, &columns);
    }
    assert!(levels.tick(&mut state, Input::default()).unwrap().ends_game());
}

#[test]
#[ignore = "needs the game's data and the recordings"]
fn the_tunes_have_their_measured_notes_and_lengths() {
    let (music, rows) = (data().music().unwrap(), rows("story/tunes.csv"));
    assert_eq!(music.len(), rows.len());
    for row in rows {
        let tune = &music[&row["sound"].parse().unwrap()];
        let sound = Sound::from_byte(row["sound"].parse().unwrap());
        let (mut mixer, mut samples) = (Mixer::new(Vec::new(), music.clone(), 8000), [0; 16_000]);
        assert!(sound.is_tune() && mixer.play(sound));
        mixer.fill(&mut samples);
        let peak = samples.into_iter().max().unwrap();
        assert!((500..i16::MAX).contains(&peak), "{peak} in {row:?}");
        let pitches = || tune.notes.iter().map(|note| note.pitch);
        let columns = [
            ("notes", tune.notes.len().to_string()),
            ("lowest", pitches().min().unwrap().to_string()),
            ("highest", pitches().max().unwrap().to_string()),
        ];
        assert_row(&row, &columns);
        assert!((tune.seconds - row["reference_seconds"].parse::<f64>().unwrap()).abs() < 0.002, "{row:?}");
    }
}
