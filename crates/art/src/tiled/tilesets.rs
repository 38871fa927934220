//! Reading tilesets and their pictures.

use std::{collections::BTreeMap, path::Path};

use super::{
    cells,
    element::{Element, Fault, invalid},
    loader::{Loader, identity, named_in, tile_size},
    properties,
};
use crate::{
    AnimationFrame, ArtError, Cell, Colour, Image, Rectangle, Sheet, SheetOptions, Tile, TileId, Tileset,
    Transparency, Transparent,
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
        let &tile = tile.ok_or_else(|| invalid(format!("tile {number} is in no tileset")))?;
        Ok(Some(Cell { tile, flips }))
    }
}

impl Loader {
    /// Reads the tilesets of a map or a template, which is the file at `path`.
    pub fn read_tilesets(&mut self, root: &Element, path: &Path) -> Result<Gids, Fault> {
        let mut gids = Gids::default();
        for element in root.all("tileset") {
            let tileset = match element.get("source") {
                Some(source) => self.external_tileset(path, source)?,
                None => self.tileset(element, path)?,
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
            tiles: BTreeMap::new(),
            object_anchor: anchor(element.get("objectalignment").unwrap_or_default()),
            offset,
            keeps_shape: element.get("fillmode") == Some("preserve-aspect-fit"),
        };
        if let Some(image) = self.image(element, path)? {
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
        self.map.tilesets.push(tileset);
        Ok(number)
    }

    /// Cuts a picture into a grid as Tiled does: by its real size, whatever count the tileset states.
    fn cut_tiles(&mut self, element: &Element, image: usize, tileset: &mut Tileset) -> Result<(), Fault> {
        let (width, height) = tile_size(element)?;
        let margin = u32::from(element.number::<u16>("margin")?.unwrap_or(0));
        let spacing = u32::from(element.number::<u16>("spacing")?.unwrap_or(0));
        let count = |length: u32, side: u32| (length + spacing).saturating_sub(margin) / (side + spacing);
        let picture = &self.map.images[image].picture;
        let (columns, rows) = (count(picture.width(), width), count(picture.height(), height));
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
        if width.min(height) == 0 || x + width > whole.width || y + height > whole.height {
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
            let missing =
                || invalid(format!("tile {id} is animated with tile {shown}, which does not exist"));
            let &shown = tileset.tiles.get(&shown).ok_or_else(missing)?;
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
        let mut sheet =
            match (element.get("source").filter(|source| !source.is_empty()), element.child("data")) {
                (Some(source), _) => {
                    let path = self.follow(by, source);
                    let next = self.map.images.len();
                    let known = *self.images.entry((identity(&path), key)).or_insert(next);
                    if known != next {
                        return Ok(Some(known));
                    }
                    Sheet::read(&path, &options).map_err(|cause| named_in(by, cause))?
                }
                (None, Some(data)) => Sheet::from_bytes(&cells::base64(&data.text)?, by, &options)?,
                (None, None) => return Ok(None),
            };
        let image = Image { picture: sheet.frames.swap_remove(0).picture, path: sheet.path };
        self.pixels.spend(image.picture.pixels().len() as u64)?;
        refuse_enlarged(element, &image, by)?;
        self.map.images.push(image);
        Ok(Some(self.map.images.len() - 1))
    }
}

/// A picture that was exported again at a larger scale would be cut into the wrong tiles.
fn refuse_enlarged(element: &Element, Image { picture, path }: &Image, by: &Path) -> Result<(), Fault> {
    let (Some(width @ 1..), Some(height)) =
        (element.number::<u32>("width")?, element.number::<u32>("height")?)
    else {
        return Ok(());
    };
    let factor = picture.width() / width;
    let scaled = (width * factor, height.saturating_mul(factor)) == (picture.width(), picture.height());
    if factor > 1 && scaled && picture.block_side().is_multiple_of(factor) {
        return Err(named_in(by, ArtError::Enlarged { path: path.clone(), factor }));
    }
    Ok(())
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
