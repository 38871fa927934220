//! Reading tilesets and their pictures.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

use super::{
    cells,
    element::{Element, Fault, invalid},
    loader::{Loader, identity, named_in, tile_size},
    properties,
};
use crate::{
    AnimationFrame, ArtError, Cell, Colour, Image, Picture, Rectangle, Sheet, SheetOptions, Tile, TileId,
    Tileset, Transparency, Transparent,
};

/// One file's numbering of tiles: the tileset that starts at each global ID.
#[derive(Debug, Default)]
pub(super) struct Gids(BTreeMap<u32, usize>);

impl Gids {
    /// The cell that a global ID stands for.
    pub fn cell(&self, gid: u32, tilesets: &[Tileset]) -> Result<Option<Cell>, Fault> {
        let (number, flips) = Cell::split_gid(gid);
        if number == 0 {
            return Ok(None);
        }
        let owner = self.0.range(..=number).next_back();
        let tile = owner.and_then(|(first, &tileset)| tilesets[tileset].tiles.get(&(number - first)));
        let &tile =
            tile.ok_or_else(|| match owner.and_then(|(_, &tileset)| tilesets[tileset].fault.clone()) {
                Some(fault) => ArtError::Deferred(fault).into(),
                None => invalid(format!("tile {number} is in no tileset")),
            })?;
        Ok(Some(Cell { tile, flips }))
    }
}

impl Loader {
    /// Reads the tilesets of a map or a template, which is the file at `path`.
    pub fn read_tilesets(&mut self, root: &Element, path: &Path) -> Result<Gids, Fault> {
        let mut gids = Gids::default();
        let firsts: BTreeSet<u32> =
            root.all("tileset").map(|element| element.required("firstgid")).collect::<Result<_, _>>()?;
        for element in root.all("tileset") {
            let read = match element.get("source") {
                Some(source) => self.external_tileset(path, source),
                None => self.tileset(element, path),
            };
            let tileset = match read {
                Ok(tileset) => tileset,
                Err(fault @ (Fault::PastLimit(..) | Fault::Named(ArtError::PastLimit { .. }))) => {
                    return Err(fault);
                }
                // It matters only if one of its tiles is used.
                Err(fault) => {
                    let first: u32 = element.required("firstgid")?;
                    let count = firsts.range(first..).nth(1).map_or(0, |next| next - first);
                    let fault = Some(Arc::new(fault.in_file(path)));
                    self.map.tilesets.push(Tileset { path: path.into(), count, fault, ..Tileset::default() });
                    self.map.tilesets.len() - 1
                }
            };
            gids.0.insert(element.required("firstgid")?, tileset);
            if root.name == "map" {
                self.map.first_gids.push((element.required("firstgid")?, tileset));
            }
        }
        Ok(gids)
    }

    fn external_tileset(&mut self, by: &Path, source: &str) -> Result<usize, Fault> {
        let path = self.follow(by, source);
        if let Some(&known) = self.tilesets.get(&identity(&path)) {
            return Ok(known);
        }
        let element = Element::read(&path, "tileset").map_err(|cause| named_in(by, cause))?;
        let tileset = self.tileset(&element, &path).map_err(|fault| fault.in_file(&path))?;
        self.tilesets.insert(identity(&path), tileset);
        Ok(tileset)
    }

    fn tileset(&mut self, element: &Element, path: &Path) -> Result<usize, Fault> {
        let (number, first_tile) = (self.map.tilesets.len(), self.map.tiles.len());
        let offset = match element.child("tileoffset") {
            Some(offset) => (offset.number("x")?.unwrap_or(0), offset.number("y")?.unwrap_or(0)),
            None => (0, 0),
        };
        let mut tileset = Tileset {
            name: element.string("name"),
            class: element.string("class"),
            path: path.into(),
            properties: properties::read(element)?,
            object_anchor: anchor(element.get("objectalignment").unwrap_or_default()),
            offset,
            keeps_shape: element.get("fillmode") == Some("preserve-aspect-fit"),
            ..Tileset::default()
        };
        if let Some(image) = self.image(element, path)? {
            tileset.fault.clone_from(&self.map.images[image].fault);
            self.cut_tiles(element, image, &mut tileset)?;
        }
        for tile in element.all("tile") {
            self.collect_tile(tile, path, &mut tileset)?;
        }
        for tile in element.all("tile") {
            self.describe_tile(tile, &tileset)?;
        }
        let grid = (self.map.tile_width, self.map.tile_height);
        for tile in &mut self.map.tiles[first_tile..] {
            (tile.tileset, tile.offset) = (Some(number), offset);
            if element.get("tilerendersize") == Some("grid") {
                fit_to_grid(tile, grid, &tileset);
            }
        }
        tileset.count = tileset.tiles.keys().next_back().map_or(0, |last| last.saturating_add(1));
        self.map.tilesets.push(tileset);
        Ok(number)
    }

    /// Cuts a picture into a grid as Tiled does: by its real size, whatever count the tileset states.
    fn cut_tiles(&mut self, element: &Element, image: usize, tileset: &mut Tileset) -> Result<(), Fault> {
        let (width, height) = tile_size(element)?;
        let margin = u32::from(element.number::<u16>("margin")?.unwrap_or(0));
        let spacing = u32::from(element.number::<u16>("spacing")?.unwrap_or(0));
        let count = |length: u32, side: u32| (length + spacing).saturating_sub(margin) / (side + spacing);
        let size = self.map.images[image].size;
        let (columns, rows) = (count(size.0, width), count(size.1, height));
        self.elements.spend((columns * rows).into())?;
        for id in 0..columns * rows {
            let (x, y) =
                (margin + id % columns * (width + spacing), margin + id / columns * (height + spacing));
            tileset.tiles.insert(id, self.add_tile(id, image, Rectangle { x, y, width, height }));
        }
        Ok(())
    }

    /// Adds a tile that has a picture of its own.
    fn collect_tile(&mut self, element: &Element, path: &Path, tileset: &mut Tileset) -> Result<(), Fault> {
        let Some(image) = self.image(element, path)? else { return Ok(()) };
        let id = element.required("id")?;
        let whole = self.map.images[image].whole();
        let side = |key: &str, otherwise: u32| {
            Ok::<_, Fault>(element.number::<u16>(key)?.map_or(otherwise, u32::from))
        };
        let (x, y) = (side("x", 0)?, side("y", 0)?);
        let (width, height) = (side("width", whole.width)?, side("height", whole.height)?);
        let is_outside = width.min(height) == 0 || x + width > whole.width || y + height > whole.height;
        if is_outside && self.map.images[image].fault.is_none() {
            return Err(invalid(format!("tile {id} lies outside its picture")));
        }
        self.elements.spend(1)?;
        tileset.tiles.insert(id, self.add_tile(id, image, Rectangle { x, y, width, height }));
        Ok(())
    }

    pub fn add_tile(&mut self, id: u32, image: usize, area: Rectangle) -> TileId {
        self.map.tiles.push(Tile { id, image, area, size: (area.width, area.height), ..Tile::default() });
        TileId(self.map.tiles.len() as u32 - 1)
    }

    fn describe_tile(&mut self, element: &Element, tileset: &Tileset) -> Result<(), Fault> {
        let id: u32 = element.required("id")?;
        // Tiled keeps the properties of tiles that a smaller picture has lost.
        let Some(&tile) = tileset.tiles.get(&id) else { return Ok(()) };
        let tile = &mut self.map.tiles[tile.index()];
        tile.class = element.class().unwrap_or_default().into();
        tile.properties = properties::read(element)?;
        for frame in element.all("animation").flat_map(|animation| animation.all("frame")) {
            let shown: u32 = frame.required("tileid")?;
            let Some(&shown) = tileset.tiles.get(&shown) else {
                let fault = invalid(format!("tile {id} is animated with tile {shown}, which does not exist"));
                tile.image = self.map.images.len();
                self.map.images.push(unreadable(&tileset.path, (0, 0), fault.in_file(&tileset.path)));
                break;
            };
            tile.animation.push(AnimationFrame { tile: shown, duration_ms: frame.required("duration")? });
        }
        Ok(())
    }

    /// Loads the picture of a tileset, tile or image layer in the file `by`, if it has one.
    pub fn image(&mut self, owner: &Element, by: &Path) -> Result<Option<usize>, Fault> {
        let Some(element) = owner.child("image") else { return Ok(None) };
        let key = properties::colour(element, "trans")?.map(Colour::of);
        let transparency = Transparency(key.map(Transparent::Colour).into_iter().collect());
        let options = SheetOptions { transparency, ..SheetOptions::default() };
        let (path, sheet) =
            match (element.get("source").filter(|source| !source.is_empty()), element.child("data")) {
                (Some(source), _) => {
                    let path = self.follow(by, source);
                    let next = self.map.images.len();
                    let known = *self.images.entry((identity(&path), key)).or_insert(next);
                    if known != next {
                        return Ok(Some(known));
                    }
                    (path.clone(), Sheet::read(&path, &options))
                }
                (None, Some(data)) => {
                    (by.into(), Sheet::from_bytes(&cells::base64(&data.text)?, by, &options))
                }
                (None, None) => return Ok(None),
            };
        let side = |key: &str| element.number::<u16>(key).ok().flatten().map_or(0, u32::from);
        let stated = (side("width"), side("height"));
        let image = match sheet.and_then(|sheet| first_frame(sheet, stated)) {
            Ok(picture) => Image { path, size: (picture.width(), picture.height()), picture, fault: None },
            Err(cause) => unreadable(&path, stated, named_in(by, cause).in_file(by)),
        };
        self.pixels.spend(image.picture.pixels().len() as u64)?;
        self.map.images.push(image);
        Ok(Some(self.map.images.len() - 1))
    }
}

/// A picture that is a fault only if it is shown. Its size is not 0, so that its tiles have places.
fn unreadable(path: &Path, (width, height): (u32, u32), fault: ArtError) -> Image {
    let size = (width.max(1), height.max(1));
    Image { path: path.into(), picture: Picture::default(), size, fault: Some(Arc::new(fault)) }
}

/// Refuses one that was exported again at a larger scale than is stated, which would be cut into the wrong tiles.
fn first_frame(mut sheet: Sheet, (width, height): (u32, u32)) -> Result<Picture, ArtError> {
    let picture = sheet.frames.swap_remove(0).picture;
    let factor = picture.width().checked_div(width).unwrap_or(1);
    let scaled = (width * factor, height.saturating_mul(factor)) == (picture.width(), picture.height());
    if factor > 1 && scaled && picture.block_side().is_multiple_of(factor) {
        return Err(ArtError::Enlarged { path: sheet.path, factor });
    }
    Ok(picture)
}

fn fit_to_grid(tile: &mut Tile, (width, height): (u32, u32), tileset: &Tileset) {
    let [(left, top), size] = tileset.fit(tile.area, (width.into(), height.into()));
    let whole = |length: f64| length.round().max(1.0) as u32;
    tile.size = (whole(size.0), whole(size.1));
    tile.offset = (left.round() as i32, (top.round() as i32).saturating_sub((height - tile.size.1) as i32));
}

fn anchor(alignment: &str) -> (f64, f64) {
    match alignment {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ => (0.0, 1.0),
    }
}
