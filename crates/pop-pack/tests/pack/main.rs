//! The packed programs, run on our model of the Sprinter and in MAME.

mod music;
mod pictures;
mod playing;
mod playing_in_mame;
mod rooms;
mod rules;
mod screen;
mod speed;
mod story;
mod story_in_mame;

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use beamsmith_pop::{GameData, Levels, Start, Trace};
use beamsmith_pop_pack::{
    Artwork, Packed,
    game::{Demo, Game},
};
use beamsmith_pop_rules::Input;

static ARTWORK: LazyLock<Artwork> = LazyLock::new(|| {
    let (data, levels) = game_data();
    Artwork::bake(&data, &levels, Default::default()).unwrap()
});

/// A path among the reference files, which are kept beside the repository.
fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path)
}

fn game_data() -> (GameData, Levels) {
    let data = GameData::open(&shared("pop/data")).unwrap();
    let levels = Levels::read(&data).unwrap();
    (data, levels)
}

fn trace(name: &str) -> Trace {
    let path = shared(&format!("pop/traces/{}.tsv.gz", name.trim_end_matches(".tsv.gz")));
    Trace::read(&path, &game_data().1).unwrap()
}

fn demo(start: &Start, inputs: &[Input], unseen_states: usize) -> Packed {
    let (data, levels) = game_data();
    let demo = Some(Demo { inputs: inputs.to_vec(), unseen_states });
    Game { start: Some(start.clone()), cheats: false, demo }.pack(&ARTWORK, &data, &levels).unwrap()
}
