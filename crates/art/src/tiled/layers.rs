//! Reading layers, and laying their cells on the map's grid.

use super::{
    cells::{self, Chunk},
    element::{Element, Fault, invalid},
    loader::{Loader, cell_budget},
    properties,
};
use crate::{Blend, Content, Grid, Layer, blend::scale};

impl Loader {
    pub fn read_layers(&mut self, holder: &Element, parent: Option<usize>) -> Result<(), Fault> {
        for element in holder.children.iter().filter(|child| child.is_layer()) {
            let number = self.map.layers.len();
            let named = |fault: Fault| fault.within(format_args!("layer {:?}", element.string("name")));
            let layer = self.layer(element, parent).map_err(named)?;
            self.map.layers.push(layer);
            if element.name == "group" {
                self.read_layers(element, Some(number))?;
            }
        }
        Ok(())
    }

    fn layer(&mut self, element: &Element, parent: Option<usize>) -> Result<Layer, Fault> {
        let shift = |key: &str| Ok::<_, Fault>(element.number::<f64>(key)?.unwrap_or(0.0).round() as i32);
        // Before Tiled 0.15, an image layer's offset was its x and y.
        let is_old_image =
            element.name == "imagelayer" && element.get("offsetx").or(element.get("offsety")).is_none();
        let (across, down) = if is_old_image { ("x", "y") } else { ("offsetx", "offsety") };
        let mut layer = Layer {
            name: element.string("name"),
            class: element.string("class"),
            properties: properties::read(element)?,
            parent,
            visible: element.flag("visible").unwrap_or(true),
            opacity: element.number::<f32>("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0),
            tint: properties::colour(element, "tintcolor")?.unwrap_or([u8::MAX; 4]),
            blend: blend(element.get("mode").unwrap_or("normal"))?,
            offset: (shift(across)?, shift(down)?),
            parallax: (
                element.number("parallaxx")?.unwrap_or(1.0),
                element.number("parallaxy")?.unwrap_or(1.0),
            ),
            content: Content::Group,
        };
        if let Some(group) = parent.map(|number| &self.map.layers[number]) {
            layer.visible &= group.visible;
            layer.parallax = (layer.parallax.0 * group.parallax.0, layer.parallax.1 * group.parallax.1);
            layer.opacity *= group.opacity;
            layer.tint = std::array::from_fn(|channel| scale(layer.tint[channel], group.tint[channel]));
            layer.offset = (
                layer.offset.0.saturating_add(group.offset.0),
                layer.offset.1.saturating_add(group.offset.1),
            );
        }
        layer.content = self.content(element, &layer)?;
        Ok(layer)
    }

    fn content(&mut self, element: &Element, layer: &Layer) -> Result<Content, Fault> {
        Ok(match element.name.as_str() {
            "layer" => {
                let chunks = cells::read(element, (self.map.width, self.map.height), &mut self.cells)?;
                self.chunks.push((self.map.layers.len(), chunks));
                Content::Tiles(Grid::default())
            }
            "objectgroup" => Content::Objects {
                objects: self.read_objects(element, layer.offset)?,
                drawn_by_height: element.get("draworder") != Some("index"),
            },
            "imagelayer" => {
                let image = self.image(element, &self.map.path.clone())?;
                let tile = image.map(|image| self.add_tile(0, image, self.map.images[image].whole()));
                let repeats = |key: &str| element.flag(key).unwrap_or_default();
                Content::Image { tile, repeat: (repeats("repeatx"), repeats("repeaty")) }
            }
            _ => Content::Group,
        })
    }

    /// Makes an infinite map the smallest rectangle that holds its tiles.
    pub fn fit_to_cells(&mut self) -> Result<(), Fault> {
        let filled = self.chunks.iter().flat_map(|(_, chunks)| chunks).flat_map(Chunk::filled);
        let bounds = filled
            .map(|(x, y, _)| [x, y, x, y])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        let Some([left, top, right, bottom]) = bounds else { return Ok(()) };
        cell_budget().spend((right - left).max(bottom - top) as u64)?;
        let map = &mut self.map;
        (map.origin, map.width, map.height) =
            ((left, top), (right - left + 1) as u32, (bottom - top + 1) as u32);
        let corner = map.origin_in_pixels();
        map.parallax_origin =
            (map.parallax_origin.0 - corner.0 as f64, map.parallax_origin.1 - corner.1 as f64);
        for layer in &mut map.layers {
            if let Content::Objects { objects, .. } = &mut layer.content {
                for object in objects {
                    (object.x, object.y) = (object.x - corner.0 as f64, object.y - corner.1 as f64);
                }
            }
        }
        Ok(())
    }

    pub fn place_cells(&mut self) -> Result<(), Fault> {
        let area = u64::from(self.map.width.max(1)) * u64::from(self.map.height.max(1));
        cell_budget().spend(area.saturating_mul(self.chunks.len().max(1) as u64))?;
        for (number, chunks) in std::mem::take(&mut self.chunks) {
            let mut grid = Grid::new(self.map.width, self.map.height);
            let mut last = (0, None);
            for (x, y, gid) in chunks.iter().flat_map(Chunk::filled) {
                if gid != last.0 {
                    let name = &self.map.layers[number].name;
                    let located =
                        |fault: Fault| fault.within(format_args!("layer {name:?}, cell ({x}, {y})"));
                    last = (gid, self.gids.cell(gid, &self.map.tilesets).map_err(located)?);
                }
                if let Some(cell) = last.1 {
                    grid.put(x - self.map.origin.0, y - self.map.origin.1, cell, self.map.extent(cell));
                }
            }
            self.map.layers[number].content = Content::Tiles(grid);
        }
        Ok(())
    }
}

fn blend(mode: &str) -> Result<Blend, Fault> {
    Ok(match mode {
        "normal" => Blend::Normal,
        "add" => Blend::Addition,
        "multiply" => Blend::Multiply,
        "screen" => Blend::Screen,
        "overlay" => Blend::Overlay,
        "darken" => Blend::Darken,
        "lighten" => Blend::Lighten,
        "color-dodge" => Blend::ColourDodge,
        "color-burn" => Blend::ColourBurn,
        "hard-light" => Blend::HardLight,
        "soft-light" => Blend::SoftLight,
        "difference" => Blend::Difference,
        "exclusion" => Blend::Exclusion,
        other => return Err(invalid(format!("the blend mode {other:?} is unknown"))),
    })
}
