//! Entries of `[[levels]]` that are Tiled's worlds, and what joins the levels of a game.

use std::path::PathBuf;

use beamsmith_art::{Map, read_world};
use beamsmith_files::{has_extension, limits, real_path, resolve};
use beamsmith_kit::place_led_to;
use toml::Spanned;

use crate::error::{ManifestText, ProjectError};
use crate::manifest::{LevelTable, Manifest};

/// Puts a level for each of a world's maps in place of its entry, and gives each level its tune.
///
/// A map that has an entry of its own stays there, and takes from the world's whatever that leaves out.
pub fn unfold(text: &ManifestText, manifest: &mut Manifest) -> Result<(), ProjectError> {
    let mut entries = std::mem::take(manifest.levels.get_mut());
    let listed_tunes = manifest.music.as_ref().map_or(&[][..], |music| &music.levels);
    let has_spare_tunes = listed_tunes.len() > entries.len();
    for (entry, tune) in entries.iter_mut().zip(listed_tunes.iter().cycle()) {
        entry.music.get_or_insert_with(|| tune.clone());
    }
    let file = |entry: &LevelTable| resolve(text.folder(), entry.map.get_ref());
    let is_world = |entry: &LevelTable| has_extension(&file(entry), &["world"]);
    // Each level, with its entry's number and its file.
    let mut levels: Vec<(usize, PathBuf, LevelTable)> = (entries.iter().enumerate())
        .filter(|(_, entry)| !is_world(entry))
        .map(|(number, entry)| (number, real_path(&file(entry)), entry.clone()))
        .collect();
    for (number, world) in entries.iter().enumerate().filter(|(_, entry)| is_world(entry)) {
        let refuse = |problem: &str, advice: &str| text.error(world.map.span(), problem, advice);
        if world.name.is_some() {
            return Err(refuse(
                "a world has no `name`",
                "to name one of its maps, give that an entry of its own",
            ));
        }
        for map in read_world(&file(world))? {
            let real = real_path(&map.path);
            let place = levels.iter().position(|level| level.1 == real).unwrap_or_else(|| {
                let name = map.path.strip_prefix(text.folder()).unwrap_or(&map.path).to_string_lossy();
                let map = Spanned::new(world.map.span(), name.into());
                levels.push((number, real, LevelTable { map, ..world.clone() }));
                levels.len() - 1
            });
            inherit(&mut levels[place].2, world);
            levels[place].2.positions.push((number, map.position));
            if levels.len() > limits::LEVELS {
                return Err(refuse(&format!("a project has at most {} levels", limits::LEVELS), ""));
            }
        }
    }
    levels.sort_by_key(|level| level.0);
    let tunes: Vec<_> = levels.iter().map(|level| level.2.music.clone()).collect();
    if has_spare_tunes {
        let error =
            beamsmith_sound::SoundError::SpareTunes { tunes: listed_tunes.len(), levels: entries.len() };
        return Err(error.into());
    }
    if tunes.iter().any(Option::is_some) {
        manifest.music.get_or_insert_default().levels =
            tunes.into_iter().map(Option::unwrap_or_default).collect();
    }
    *manifest.levels.get_mut() = levels.into_iter().map(|level| level.2).collect();
    Ok(())
}

fn inherit(level: &mut LevelTable, world: &LevelTable) {
    let LevelTable { sprites, max, logic_tstates, changing_tiles, tint, music, .. } = world.clone();
    level.sprites = level.sprites.take().or(sprites);
    level.logic_tstates = level.logic_tstates.take().or(logic_tstates);
    level.changing_tiles = level.changing_tiles.take().or(changing_tiles);
    level.tint = level.tint.take().or(tint);
    level.music = level.music.take().or(music);
    max.into_iter().for_each(|(sprite, most)| _ = level.max.entry(sprite).or_insert(most));
}

/// Notes what the kit must know of all the maps before it reads any.
pub fn survey(manifest: &mut Manifest, maps: &[Map]) {
    if let Some(settings) = &mut manifest.kit {
        settings.places =
            maps.iter().flat_map(Map::objects).filter_map(place_led_to).map(String::from).collect();
    }
    // A world places an infinite map's origin, and a level starts at its first tiles.
    for (level, map) in manifest.levels.get_mut().iter_mut().zip(maps) {
        let (across, down) = map.origin_in_pixels();
        let moved = |place: i32, by: i64| (i64::from(place) + by).clamp(-1 << 30, (1 << 30) - 1) as i32;
        level.positions.iter_mut().for_each(|(_, (x, y))| (*x, *y) = (moved(*x, across), moved(*y, down)));
    }
}
