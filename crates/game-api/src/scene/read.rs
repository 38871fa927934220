//! Turns a scene's rows into pictures, and holds each row against the game.

use std::path::Path;

use super::effects;
use super::launches;
use super::rows::{self, Fault, Row};
use super::writing::Writer;
use crate::effects::Timeline;
use crate::{Alphabet, Call, Game, NO_TILE, Placement, Pose, Scene, SceneError, ScenePicture, TileChange};

impl Scene {
    /// The words in the `what` column that are not sprites.
    pub const KEYWORDS: [&str; 3] = ["camera", "level", "tile"];

    /// Reads a scene's CSV text. `path` is for errors.
    pub fn parse(text: &str, path: &Path, game: &Game, alphabet: &Alphabet) -> Result<Self, SceneError> {
        read(text, game, alphabet).map_err(|(line, problem)| SceneError { path: path.into(), line, problem })
    }
}

fn read(text: &str, game: &Game, alphabet: &Alphabet) -> Result<Scene, Fault> {
    let mut rows = rows::read(text)?;
    // A picture's level decides what its other rows may be. The sort is stable, so sprites keep their order.
    rows.sort_by_key(|row| (row.picture, row.what != "level"));
    if rows.is_empty() {
        return Err((1, "the scene has no rows: under picture,what,x,y,frame write 0,camera,0,0,0".into()));
    }
    let mut reader = Reader {
        game,
        writer: Writer::new(game, alphabet),
        pictures: Vec::new(),
        cells: game.levels[0].map.cells.clone(),
    };
    for row in &rows {
        reader.add(row).map_err(|problem| (row.line, problem))?;
    }
    let mut pictures = reader.pictures;
    // Each time round, the scene must find the map as it first did.
    pictures[0].enters = pictures.iter().any(|picture| picture.enters)
        || reader.cells != game.levels[0].map.cells
        || reader.writer.is_on_still
        || leaves_an_effect(&pictures, game);
    Ok(Scene { pictures })
}

fn leaves_an_effect(pictures: &[ScenePicture], game: &Game) -> bool {
    let start = Timeline::entering(&game.screen_effects, 0);
    let (mut timeline, mut is_on_still) = (start, false);
    for call in pictures.iter().flat_map(ScenePicture::calls) {
        match call {
            Call::Effect(effect) => timeline.start(effect, &game.screen_effects),
            Call::ShowStill(still) => is_on_still = still != crate::entry::NO_STILL,
            Call::ShowPicture if !is_on_still => _ = timeline.step(),
            _ => {}
        }
    }
    timeline != start
}

struct Reader<'a> {
    game: &'a Game,
    writer: Writer<'a>,
    pictures: Vec<ScenePicture>,
    cells: Vec<u16>,
}

impl Reader<'_> {
    fn add(&mut self, row: &Row) -> Result<(), String> {
        while self.pictures.len() <= row.picture {
            let (level, camera) = self.pictures.last().map_or((0, (0, 0)), |last| (last.level, last.camera));
            self.pictures.push(ScenePicture { level, camera, ..ScenePicture::default() });
        }
        let (game, picture) = (self.game, &mut self.pictures[row.picture]);
        picture.rows += 1;
        match row.what.as_str() {
            "camera" => picture.camera = camera(game, picture.level, row)?,
            "tile" => picture.tiles.push(tile(game, picture.level, &mut self.cells, row)?),
            "level" => {
                let level = usize::try_from(row.frame).ok().filter(|&level| level < game.levels.len());
                let last = game.levels.len() - 1;
                let level =
                    level.ok_or(format!("there is no level {}: they count from 0 to {last}", row.frame))?;
                (picture.level, picture.enters, picture.camera) = (level, true, (0, 0));
                self.cells.clone_from(&game.levels[level].map.cells);
                self.writer.is_on_still = false;
            }
            // A sprite may have any of the names below.
            what if game.sprites.iter().any(|sprite| sprite.name.to_lowercase() == what) => {
                place_sprite(game, picture, row)?;
            }
            what if Writer::KEYWORDS.contains(&what) => picture.writing.extend(self.writer.calls(row)?),
            what if effects::KEYWORDS.contains(&what) => {
                picture.writing.push(Call::Effect(effects::read(row, game)?))
            }
            what if launches::KEYWORDS.contains(&what)
                && !game.sprites.iter().any(|sprite| sprite.name.to_lowercase() == what) =>
            {
                picture.launches.push(launches::read(game, row, picture.launches.len())?);
            }
            _ => place_sprite(game, picture, row)?,
        }
        Ok(())
    }
}

fn camera(game: &Game, level: usize, row: &Row) -> Result<(u32, u32), String> {
    let (last_x, last_y) = game.camera_limits(level);
    match (u32::try_from(row.x), u32::try_from(row.y)) {
        (Ok(x), Ok(y)) if x <= last_x && y <= last_y => Ok((x, y)),
        _ => Err(format!(
            "the camera at ({}, {}) would look past the map: x goes from 0 to {last_x} and y from 0 to {last_y}",
            row.x, row.y
        )),
    }
}

fn tile(game: &Game, level: usize, cells: &mut [u16], row: &Row) -> Result<TileChange, String> {
    let map = &game.levels[level].map;
    if map.index(row.x, row.y).is_none() {
        return Err(format!(
            "cell ({}, {}) is outside the map of {}x{}",
            row.x, row.y, map.width, map.height
        ));
    }
    let number = if row.frame == -1 { Some(NO_TILE) } else { u16::try_from(row.frame).ok() };
    match number.filter(|&number| map.change(cells, row.x, row.y, number)) {
        Some(number) => Ok(TileChange { column: row.x as u8, row: row.y as u8, number }),
        None => Err(format!(
            "cell ({}, {}) cannot become tile {}: list both tiles together in the manifest's `changing_tiles`",
            row.x, row.y, row.frame
        )),
    }
}

fn place_sprite(game: &Game, picture: &mut ScenePicture, row: &Row) -> Result<(), String> {
    let Some(sprite) = game.sprites.iter().position(|sprite| sprite.name.to_lowercase() == row.what) else {
        let known: Vec<&str> = Scene::KEYWORDS
            .into_iter()
            .chain(Writer::KEYWORDS)
            .chain(effects::KEYWORDS)
            .chain(launches::KEYWORDS)
            .chain(game.sprites.iter().map(|s| &*s.name))
            .collect();
        return Err(format!("`what` is {:?}, which is none of: {}", row.what, known.join(", ")));
    };
    let (art, level) = (&game.sprites[sprite], &game.levels[picture.level]);
    let (name, last) = (&art.name, art.frames.len() - 1);
    let frame = usize::try_from(row.frame).ok().filter(|&frame| frame <= last);
    let frame = frame.ok_or(format!("`{name}` has no frame {}: they count from 0 to {last}", row.frame))?;
    if row.mirror && !art.mirrors {
        return Err(format!("`{name}` is mirrored here, which needs `mirror = true` in the manifest"));
    }
    if !level.sprites[sprite] {
        return Err(format!("`{name}` is not among the sprites of level {}", level.name));
    }
    if !game.is_on_screen(sprite, row.x, row.y) {
        return Ok(());
    }
    let in_group = |other: &&Placement| game.sprites[other.pose.sprite].group == art.group;
    let limit = level.limits[art.group];
    if picture.sprites.iter().filter(in_group).count() == usize::from(limit) {
        let group = &game.groups[art.group];
        return Err(format!("picture {} shows more of `{group}` than its `max` of {limit}", row.picture));
    }
    picture.sprites.push(Placement {
        pose: Pose { sprite, frame, mirrored: row.mirror },
        x: row.x,
        y: row.y,
    });
    Ok(())
}
