//! Reading a map and every file that it names.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
};

use beamsmith_files::{limits, resolve};

use super::{
    cells::Chunk,
    element::{Budget, Element, Fault, invalid},
    objects::Template,
    properties,
    tilesets::Gids,
};
use crate::{ArtError, Colour, Map, RenderOrder};

/// A map while it is read.
pub(super) struct Loader {
    pub map: Map,
    /// The map's own numbering of tiles.
    pub gids: Gids,
    /// The cells of each tile layer, until the map's bounds are known.
    pub chunks: Vec<(usize, Vec<Chunk>)>,
    pub images: HashMap<(PathBuf, Option<Colour>), usize>,
    pub tilesets: HashMap<PathBuf, usize>,
    pub templates: HashMap<PathBuf, Rc<Template>>,
    pub elements: Budget,
    pub pixels: Budget,
    pub cells: Budget,
}

pub(super) fn cell_budget() -> Budget {
    Budget::new("cells in all layers", limits::MAP_CELLS)
}

impl Map {
    /// Reads a Tiled map, in XML or JSON, with its tilesets, templates and pictures.
    pub fn read(path: &Path) -> Result<Self, ArtError> {
        let map = Self::open(path, None)?;
        map.check_shown()?;
        Ok(map)
    }

    /// Like [`Map::read`], but a tile whose picture cannot be read is no fault until [`Map::check_tile`] is asked.
    ///
    /// Classes' defaults come from the Tiled `project`, or else from the nearest one beside or above the map.
    pub fn open(path: &Path, project: Option<&Path>) -> Result<Self, ArtError> {
        let document = Element::read(path, "map")?;
        let mut map = load(&document, path).map_err(|fault| fault.in_file(path))?;
        map.inherit_from_classes(project)?;
        Ok(Self { document, ..map })
    }
}

fn load(root: &Element, path: &Path) -> Result<Map, Fault> {
    let mut loader = Loader {
        map: header(root, path)?,
        gids: Gids::default(),
        chunks: Vec::new(),
        images: HashMap::new(),
        tilesets: HashMap::new(),
        templates: HashMap::new(),
        elements: Budget::elements(),
        pixels: Budget::new("pixels in all tilesets", limits::PICTURE_PIXELS),
        cells: cell_budget(),
    };
    loader.gids = loader.read_tilesets(root, path)?;
    loader.read_layers(root, None)?;
    if loader.map.infinite {
        loader.fit_to_cells()?;
    }
    loader.place_cells()?;
    loader.map.files.sort();
    loader.map.files.dedup();
    Ok(loader.map)
}

fn header(root: &Element, path: &Path) -> Result<Map, Fault> {
    if let Some(other) = root.get("orientation").filter(|&orientation| orientation != "orthogonal") {
        return Err(ArtError::NotOrthogonal { path: path.into(), orientation: other.into() }.into());
    }
    let order = root.get("renderorder").unwrap_or_default();
    let (tile_width, tile_height) = tile_size(root)?;
    Ok(Map {
        path: path.into(),
        files: vec![path.into()],
        width: root.required("width")?,
        height: root.required("height")?,
        tile_width,
        tile_height,
        infinite: root.flag("infinite").unwrap_or_default(),
        render_order: RenderOrder { leftward: order.starts_with("left"), upward: order.ends_with("up") },
        parallax_origin: (
            root.number("parallaxoriginx")?.unwrap_or(0.0),
            root.number("parallaxoriginy")?.unwrap_or(0.0),
        ),
        background: properties::colour(root, "backgroundcolor")?,
        class: root.string("class"),
        properties: properties::read(root)?,
        ..Map::default()
    })
}

pub(super) fn tile_size(element: &Element) -> Result<(u32, u32), Fault> {
    let (width, height): (u32, u32) = (element.required("tilewidth")?, element.required("tileheight")?);
    let too_large = u64::from(width.max(height)) > limits::PICTURE_SIDE
        || u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS;
    if width.min(height) == 0 || too_large {
        return Err(invalid(format!("tiles cannot be {width}x{height} pixels")));
    }
    Ok((width, height))
}

impl Loader {
    /// The file that `reference` names from inside the file `by`.
    pub fn follow(&mut self, by: &Path, reference: &str) -> PathBuf {
        let path = resolve(by.parent().unwrap_or(by), reference);
        self.map.files.push(path.clone());
        path
    }
}

/// Adds to an error the file that led to it.
pub(super) fn named_in(by: &Path, cause: ArtError) -> Fault {
    Fault::Named(ArtError::Referred { by: by.into(), cause: cause.into() })
}

/// What two spellings of one file's path have in common.
pub(super) fn identity(path: &Path) -> PathBuf {
    beamsmith_files::real_path(path)
}
