//! Reading a level's map, and making it one that the machine and the game's code can take.

use beamsmith_art::{ArtError, Map, Value};
use beamsmith_files::{limits, resolve};
use beamsmith_game_api::Display;

use super::foreground;
use super::names::{Names, drop_private_objects};
use super::survey::Survey;
use crate::error::{ManifestText, ProjectError};
use crate::manifest::{LevelTable, Manifest};

/// Reads a project's maps.
pub struct Maps<'a> {
    text: &'a ManifestText,
    manifest: &'a Manifest,
    names: Names,
    /// Only the kit minds names that it does not know.
    survey: Option<Survey>,
}

impl<'a> Maps<'a> {
    pub fn new(text: &'a ManifestText, manifest: &'a Manifest) -> Self {
        Self { text, manifest, names: Names::new(manifest), survey: manifest.kit.as_ref().map(Survey::new) }
    }

    /// The map of the first of `levels`, in the machine's cells. If it has unknown names, the refusal has those
    /// of the other levels too.
    pub fn read_first(&mut self, levels: &[LevelTable]) -> Result<Map, ProjectError> {
        let mut map = self.open(&levels[0])?;
        if self.survey.as_ref().is_some_and(|survey| !survey.is_clean()) {
            levels[1..].iter().try_for_each(|level| self.open(level).map(drop))?;
        }
        self.survey.iter().try_for_each(|survey| survey.finish(self.manifest.names.is_some()))?;
        map.cut(cell_side(&map, &self.manifest.display())?);
        check_size(&map, (map.width, map.height))?;
        Ok(map)
    }

    fn open(&mut self, level: &LevelTable) -> Result<Map, ProjectError> {
        let project = self.manifest.tiled_project.as_ref().map(|name| resolve(self.text.folder(), name));
        let mut map = Map::open(&resolve(self.text.folder(), level.map.get_ref()), project.as_deref())?;
        self.names.apply(&mut map);
        if self.manifest.parallax == Some(false) {
            for layer in &mut map.layers {
                layer.parallax = (1.0, 1.0);
                layer.properties.0.insert(foreground::PROPERTY.into(), Value::Bool(false));
            }
        }
        drop_private_objects(&mut map);
        match &mut self.survey {
            Some(survey) => survey.add(&mut map)?,
            None if self.manifest.script.is_some() => {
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
