//! The packed programs, run on our model of the Sprinter and in MAME.

mod pictures;
mod playing;
mod playing_in_mame;
mod rooms;
mod rules;
mod screen;

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use beamsmith_pop::{GameData, Levels};
use beamsmith_pop_pack::Artwork;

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
