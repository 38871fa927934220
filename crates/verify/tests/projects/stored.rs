//! Projects of earlier releases show the same pictures through their replays. See `tests/stored`.

use std::path::Path;

use beamsmith_art::Picture;
use beamsmith_files::{Reads, Source};
use beamsmith_play::{Keys, Player, Replay, Start};
use beamsmith_project::{Build, Packer, Project};
use beamsmith_verify::playable;

/// Four hex digits that follow every pixel, or nothing for the blank screen between levels.
fn fingerprint(picture: &Picture) -> Option<String> {
    let pixels = picture.pixels();
    let digest = crc32fast::hash(pixels.as_flattened());
    let is_blank = pixels[1..] == pixels[..pixels.len() - 1];
    (!is_blank).then(|| format!("{:04x}", digest as u16))
}

/// Each new picture is compared, however long it stays, since faster code may hold one for fewer frames.
fn shows_its_pictures(name: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name);
    let project = Project::load(&folder).unwrap_or_else(|error| panic!("{error}"));
    let build = Build::new(&project, &mut Packer::default()).unwrap_or_else(|error| panic!("{error}"));
    let replay = Some(Replay::read(&folder.join("finish.replay")).unwrap());
    let mut player =
        Player::start(&playable(&project, &build), Start { replay, ..Start::default() }).unwrap();

    let record = folder.with_extension("pictures");
    let recorded = std::fs::read_to_string(&record);
    let mut expected = recorded.as_ref().ok().map(|text| text.split_whitespace());
    let mut seen = Vec::new();
    while player.is_replaying() {
        player.run_frame(Keys::NONE).unwrap();
        let picture = player.picture();
        let Some(print) = fingerprint(&picture).filter(|print| seen.last() != Some(print)) else { continue };
        // The replay may end a frame sooner or later, with one picture more or less on the screen.
        if expected.as_mut().and_then(Iterator::next).is_some_and(|expected| expected != print) {
            let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("stored-{name}.png"));
            std::fs::write(&file, picture.to_png()).unwrap();
            panic!("{name} differs by picture {}: see {}", player.pictures(), file.display());
        }
        seen.push(print);
    }
    assert!(player.is_at_ending());
    let Some(expected) = expected else {
        std::fs::write(&record, seen.chunks(20).map(|line| line.join(" ") + "\n").collect::<String>())
            .unwrap();
        panic!("wrote {}", record.display());
    };
    assert!(expected.count() <= 1);
}

#[test]
fn a_project_in_memory_is_the_same_game_as_on_disk() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/sprinter");
    let (on_disk, reads) = Reads::of(|| Project::load(&folder).unwrap());
    let moved = |path: &Path| Path::new("elsewhere").join(path.strip_prefix(&folder).unwrap());
    let own = reads.files().filter(|path| path.starts_with(&folder));
    let source = Source::in_memory(own.map(|path| (moved(path), std::fs::read(path).unwrap())));
    let in_memory = source.serve(|| Project::load("elsewhere".as_ref())).unwrap();
    let [first, second] =
        [on_disk, in_memory].map(|project| Build::new(&project, &mut Packer::default()).unwrap().files());
    assert!(first == second);
}

#[test]
fn the_platformer() {
    shows_its_pictures("platformer");
}

#[test]
fn the_top_down_game() {
    shows_its_pictures("topdown");
}

#[test]
fn the_sprinter_game() {
    shows_its_pictures("sprinter");
}

#[test]
fn the_comet() {
    shows_its_pictures("comet");
}
