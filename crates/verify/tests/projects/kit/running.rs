//! The player behind `run`: replays, models and starting at a level.

use beamsmith_art::Picture;
use beamsmith_play::{Activity, Keys, Model, Place, Playable, Player, Start};
use beamsmith_project::{Build, Packer, Project};
use beamsmith_verify::verify;

use super::sketch::Sketch;
use super::tiles::corridor;

fn game(tile: u32, settings: &str) -> (Project, Build, Playable) {
    let sketch = Sketch::with_tiles(tile).level(&corridor("", "@E........"), "");
    let sketch = sketch.level(&corridor("", "@.o.o.o.o.o.o.E"), "");
    let project = sketch.studio.load(&sketch.manifest(&format!("{settings}\n[kit]\n[effects]"))).unwrap();
    let build = Build::new(&project, &mut Packer::default()).unwrap();
    let playable = beamsmith_verify::playable(&project, &build);
    (project, build, playable)
}

fn hold(player: &mut Player, keys: &str, frames: usize) {
    (0..frames).for_each(|_| player.run_frame(keys.parse().unwrap_or(Keys::NONE)).unwrap());
}

/// The picture on which the game comes to rest.
fn at_rest(player: &mut Player) -> Picture {
    while player.is_replaying() {
        hold(player, "", 1);
    }
    hold(player, "H", 10);
    player.picture()
}

fn recorded(game: &Playable, start: &Start) -> Player {
    let mut player = Player::start(game, start.clone()).unwrap();
    for (keys, frames) in [("", 20), ("SPACE", 1), ("P", 140), ("", 40)] {
        hold(&mut player, keys, frames);
    }
    assert_eq!(player.level(), Some(1));
    player
}

#[test]
fn a_recorded_game_plays_alike_on_every_model_from_a_project_or_its_files() {
    let (project, build, game) = game(8, "");
    let start = Start { records: true, ..Start::default() };
    let mut player = recorded(&game, &start);
    let replay = player.replay();
    let mut switched = player.on_model(&game, Start { model: Model::Pentagon, ..start }).unwrap();
    assert_eq!(switched.replay(), replay);
    let times = Activity::ALL.map(|activity| player.timeline().total(activity));
    assert!(times.iter().all(|&time| time > 0) && times.iter().sum::<u32>().abs_diff(2 * 70_908) < 50);

    let end = at_rest(&mut player);
    assert!(at_rest(&mut switched) == end);
    let folder = tempfile::tempdir().unwrap();
    build.files().iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let tape = Playable::read(&folder.path().join("test.tap")).unwrap();
    for model in Model::ALL {
        let start = Start { model, replay: Some(replay.clone()), ..Start::default() };
        assert!(at_rest(&mut Player::start(&tape, start).unwrap()) == end, "{model}");
    }
    verify(&project, &build, Some(&replay)).unwrap();

    let mut player = Player::start(&game, Start { level: Some(1), ..Start::default() }).unwrap();
    assert_eq!(player.level(), Some(1));
    hold(&mut player, "", 10);
    let other = player.on_model(&game, Start { model: Model::Plus2a, ..Start::default() }).unwrap();
    assert_eq!(other.level(), Some(1));
}

#[test]
fn a_replay_recorded_in_a_level_starts_there_on_every_model() {
    let (project, build, game) = game(8, "");
    let mut player =
        Player::start(&game, Start { level: Some(1), records: true, ..Start::default() }).unwrap();
    while !player.is_at_ending() {
        hold(&mut player, "P", 1);
        assert!(player.frames() < 1000);
    }
    let mut replay = player.replay();
    assert!(replay.pictures.len() > 80, "it walked the first level's short corridor, not the second's");
    assert_eq!((replay.from, &replay.reaches[..]), (Some(Place::Level(1)), &[Place::Ending][..]));
    let progress = verify(&project, &build, Some(&replay)).unwrap().replay.unwrap();
    assert!(progress.now == Place::Ending && !progress.has_reached(Place::Level(0)));
    replay.pictures.pop();
    assert!(verify(&project, &build, Some(&replay)).unwrap_err().shortfall.is_some());
}

#[test]
fn a_sprinter_game_replays_starts_at_a_level_and_sounds() {
    let (_, _, game) = game(16, "target = 'sprinter'");
    let mut player = recorded(&game, &Start { records: true, ..Start::default() });
    let mut again =
        Player::start(&game, Start { replay: Some(player.replay()), ..Start::default() }).unwrap();
    assert!(at_rest(&mut again) == at_rest(&mut player));

    let mut player =
        Player::start(&game, Start { level: Some(1), has_sound: true, ..Start::default() }).unwrap();
    assert_eq!(player.level(), Some(1));
    hold(&mut player, "", 50);
    let mut sound = Vec::new();
    for _ in 0..20 {
        hold(&mut player, "Q", 1);
        sound.extend_from_slice(player.sound());
    }
    assert!(sound.len().abs_diff(18_063) < 5 && sound.iter().any(|sample| sample.abs() > 1000));
}
