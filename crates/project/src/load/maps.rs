//! Reading a level's map, and making it one that the machine and the game's code can take.

use beamsmith_art::{ArtError, Map, Value};
use beamsmith_files::{limits, resolve};
use beamsmith_game_api::Display;

use super::foreground;
use super::names::{Names, drop_private_objects};
use super::survey::Survey;
use crate::error::{ManifestText, ProjectError};
use crate::manifest::{LevelTable, Manifest};

/// Every level's map, with the manifest's names.
pub fn open_all(text: &ManifestText, manifest: &Manifest) -> Result<Vec<Map>, ProjectError> {
    let names = Names::new(manifest);
    let project = manifest.tiled_project.as_ref().map(|name| resolve(text.folder(), name));
    let open = |level: &LevelTable| {
        let mut map = Map::open(&resolve(text.folder(), level.map.get_ref()), project.as_deref())?;
        names.apply(&mut map);
        if manifest.parallax == Some(false) {
            for layer in &mut map.layers {
                layer.parallax = (1.0, 1.0);
                layer.properties.0.insert(foreground::PROPERTY.into(), Value::Bool(false));
            }
        }
        drop_private_objects(&mut map);
        Ok(map)
    };
    manifest.levels.get_ref().iter().map(open).collect()
}

/// The maps of the levels that are still to be read.
pub struct Maps<'a> {
    manifest: &'a Manifest,
    unread: std::vec::IntoIter<Map>,
    /// Only the kit minds names that it does not know.
    survey: Option<Survey>,
}

impl<'a> Maps<'a> {
    pub fn new(manifest: &'a Manifest, maps: Vec<Map>) -> Self {
        Self { manifest, unread: maps.into_iter(), survey: manifest.kit.as_ref().map(Survey::new) }
    }

    /// The next level's map, in the machine's cells. If it has unknown names, the refusal has those of the
    /// later levels too.
    pub fn read_next(&mut self) -> Result<Map, ProjectError> {
        let mut map = self.surveyed()?;
        if self.survey.as_ref().is_some_and(|survey| !survey.is_clean()) {
            (0..self.unread.len()).try_for_each(|_| self.surveyed().map(drop))?;
        }
        self.survey.iter().try_for_each(|survey| survey.finish(self.manifest.names.is_some()))?;
        map.cut(cell_side(&map, &self.manifest.display())?);
        check_size(&map, (map.width, map.height))?;
        Ok(map)
    }

    fn surveyed(&mut self) -> Result<Map, ProjectError> {
        let mut map = self.unread.next().expect("every level has a map");
        match &mut self.survey {
            Some(survey) => survey.add(&mut map)?,
            None if self.manifest.scripts.are_any() || self.manifest.has_rust() => {
                map.fix_scenery(|object| object.class.trim().is_empty())?
            }
            None => {
                map.fix_scenery(|_| true)?;
                map.retain_objects(|_| false);
            }
        }
        Ok(map)
    }
}

/// Refuses a level of too many cells.
pub fn check_size(map: &Map, (width, height): (u32, u32)) -> Result<(), ProjectError> {
    let (side, area) = (limits::LEVEL_SIDE, limits::LEVEL_CELLS);
    if width.max(height) <= side && width * height <= area {
        return Ok(());
    }
    let (path, cell) = (map.path.display(), map.tile_width);
    let unit =
        if map.pieces == Default::default() { String::new() } else { format!(" of {cell}x{cell} pixels") };
    let problem =
        format!("{path} is {width}x{height} cells{unit}, past the limit of {side} a side and {area} in all");
    Err(ProjectError::advised(problem, "split it into several levels"))
}

/// The largest of the machine's cells that the map's tiles can be cut into.
fn cell_side(map: &Map, display: &Display) -> Result<u32, ProjectError> {
    let sides = display.cell_sides;
    let (width, height) = (map.tile_width, map.tile_height);
    let Some(&side) = sides.iter().find(|&&side| width.is_multiple_of(side) && height.is_multiple_of(side))
    else {
        let (path, machine, least) = (map.path.display(), display.machine, sides[sides.len() - 1]);
        return Err(ProjectError::advised(
            format!(
                "{path} has tiles of {width}x{height} pixels, which cannot be cut into the {machine}'s cells"
            ),
            format!("make each side a multiple of {least}, in the map and in its tilesets"),
        ));
    };
    // Tiles that are exactly one cell enlarged were drawn as one cell.
    let factor = map.enlargement();
    if factor > 1
        && width > side
        && sides.iter().any(|side| (width, height) == (factor * side, factor * side))
    {
        return Err(ArtError::Enlarged { path: map.path.clone(), factor }.into());
    }
    Ok(side)
}
