//! A made-up copy of the game, with plain rectangles for pictures.

use std::{fs, path::Path};

use beamsmith_pop::GameData;
use beamsmith_pop_rules::{LEVEL_BYTES, LevelFile, Tile, level_offset};
use tempfile::TempDir;

pub type Resources = Vec<(u16, Vec<u8>)>;

/// The bytes of a `.DAT` archive.
pub fn archive(resources: &Resources) -> Vec<u8> {
    let (mut bytes, mut index) = (vec![0; 6], (resources.len() as u16).to_le_bytes().to_vec());
    for (number, content) in resources {
        index.extend(number.to_le_bytes());
        index.extend((bytes.len() as u32).to_le_bytes());
        index.extend((content.len() as u16).to_le_bytes());
        bytes.push(0);
        bytes.extend(content);
    }
    let index_offset = bytes.len() as u32;
    bytes[..4].copy_from_slice(&index_offset.to_le_bytes());
    [bytes, index].concat()
}

/// An unpacked picture of one palette index.
pub fn rectangle(width: u8, height: u8, index: u8) -> Vec<u8> {
    let pixels = vec![index * 0x11; usize::from(width.div_ceil(2)) * usize::from(height)];
    [vec![height, 0, width, 0, 0, 0xb0], pixels].concat()
}

/// Sixteen colours, of which colour i is (i, `green`, 0) before it is multiplied by 4.
pub fn palette(green: u8) -> Vec<u8> {
    (0..16).flat_map(|index| [index, green, 0]).collect()
}

/// A header, and `count` images of 8 by 4 pixels in colour 1.
pub fn image_set(base: u16, count: u16, green: u8) -> Resources {
    let header = (base, [vec![0; 4], palette(green), vec![0; 48]].concat());
    [header].into_iter().chain((1..=count).map(|number| (base + number, rectangle(8, 4, 1)))).collect()
}

/// One room with a floor along its bottom row, and nobody in it.
pub fn plain_level() -> LevelFile {
    let mut file = [0; LEVEL_BYTES];
    file[20..30].fill(Tile::Floor as u8);
    file[level_offset::GUARD_POSITIONS..][..24].fill(30);
    file[level_offset::ROOMS_IN_USE] = 1;
    file[level_offset::START_ROOM] = 1;
    file[level_offset::START_POSITION] = 24;
    file
}

pub fn write(folder: &Path, name: &str, bytes: &[u8]) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Archives as a bought copy has them, with `level` as every level.
pub fn game(level: &LevelFile) -> (TempDir, GameData) {
    let folder = tempfile::tempdir().unwrap();
    let tiles = [image_set(200, 151, 1), image_set(360, 17, 2)].concat();
    let guard_palettes = vec![(10, (21..28).flat_map(palette).collect())];
    let archives = [
        ("LEVELS", (2000..2016).map(|number| (number, level.to_vec())).collect()),
        ("PRINCE", [image_set(150, 23, 3), image_set(700, 34, 4), guard_palettes].concat()),
        ("KID", image_set(400, 219, 5)),
        ("GUARD", image_set(750, 34, 6).split_off(1)),
        ("GUARD1", image_set(750, 0, 7)),
        ("GUARD2", image_set(750, 0, 8)),
        ("VDUNGEON", tiles.clone()),
        ("VPALACE", tiles),
    ];
    let opponents = ["FAT", "SKEL", "VIZIER", "SHADOW"].map(|name| (name, image_set(750, 34, 9)));
    for (name, resources) in archives.into_iter().chain(opponents) {
        write(folder.path(), &format!("{name}.DAT"), &archive(&resources));
    }
    let data = GameData::open(folder.path()).unwrap();
    (folder, data)
}

/// Seeded and quick.
pub fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
