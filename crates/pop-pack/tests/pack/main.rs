//! The packed programs, run on our model of the Sprinter and in MAME.

mod playing;
mod rules;

use std::path::{Path, PathBuf};

use beamsmith_pop::{GameData, Levels};

/// A path among the reference files, which are kept beside the repository.
fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path)
}

fn game_data() -> (GameData, Levels) {
    let data = GameData::open(&shared("pop/data")).unwrap();
    let levels = Levels::read(&data).unwrap();
    (data, levels)
}
