//! Which tiles cast, and which layers their shadows lie between.

use beamsmith_art::{Layer, Map, Properties, TileId};

use super::{LAYER_NAME, Settings, ShadowError};

/// The property by which a tile or a layer says whether it casts a shadow.
pub const PROPERTY: &str = "casts_shadow";

#[derive(Clone, Debug)]
pub(super) struct Casters {
    /// The map's width and height in cells.
    pub size: (u32, u32),
    /// The lowest layer that has a caster.
    lowest: usize,
    /// The lowest layer that shows any tiles.
    pub bottom: usize,
    layers: Vec<Role>,
    /// What each tile's property, or else its tileset's, says.
    tiles: Vec<Option<bool>>,
    cells: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// Its tiles cast unless they say not.
    Casts,
    /// Its tiles cast if they say so.
    Ordinary,
    Ignored,
}

impl Casters {
    pub fn find(map: &Map, names: &[String]) -> Result<Self, ShadowError> {
        let size = (map.width, map.height);
        let cells = vec![false; size.0 as usize * size.1 as usize];
        let mut casters = Self {
            size,
            lowest: usize::MAX,
            bottom: 0,
            layers: roles(map, names)?,
            tiles: tile_flags(map)?,
            cells,
        };
        for (number, grid) in map.layers.iter().enumerate().filter_map(|(n, layer)| Some((n, layer.grid()?)))
        {
            for (n, (x, y)) in (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))).enumerate() {
                if grid.get(x, y).is_some_and(|cell| casters.tile_casts(number, cell.tile)) {
                    (casters.cells[n], casters.lowest) = (true, casters.lowest.min(number));
                }
            }
        }
        let shows_tiles =
            |layer: &Layer| layer.visible && layer.grid().is_some_and(|g| g.tiles().next().is_some());
        casters.bottom = map.layers.iter().position(shows_tiles).unwrap_or(casters.lowest);
        match casters.lowest {
            usize::MAX => Err(ShadowError::NoCaster { path: map.path.clone(), layers: listed(map) }),
            _ => Ok(casters),
        }
    }

    pub fn tile_casts(&self, layer: usize, tile: TileId) -> bool {
        let role = self.layers[layer];
        role != Role::Ignored && self.tiles[tile.index()].unwrap_or(role == Role::Casts)
    }

    pub fn cell_casts(&self, x: u32, y: u32) -> bool {
        x < self.size.0 && y < self.size.1 && self.cells[y as usize * self.size.0 as usize + x as usize]
    }

    pub fn first_lit_layer(&self, map: &Map, settings: &Settings) -> Result<usize, ShadowError> {
        match (&settings.under, &settings.over) {
            (Some(_), Some(_)) => Err(ShadowError::TwoPlaces),
            (Some(name), None) => Ok(named(map, name)?[0]),
            (None, Some(name)) => {
                let layer = named(map, name)?[0];
                // A group's members follow it, and their parents are never before it.
                let members =
                    map.layers[layer + 1..].iter().take_while(|member| member.parent >= Some(layer));
                Ok(layer + 1 + members.count())
            }
            (None, None) => Ok(self.default_place(map)),
        }
    }

    /// Just under the lowest casting layer, unless that would bury the shadows under the ground.
    fn default_place(&self, map: &Map) -> usize {
        let own_tiles = map.layers[self.lowest].grid().into_iter().flat_map(|grid| grid.tiles());
        let floors = own_tiles.filter(|cell| !self.tile_casts(self.lowest, cell.tile)).count();
        let is_ground = 2 * floors > self.cells.iter().filter(|&&casts| !casts).count();
        (self.lowest + usize::from(is_ground)).max(self.bottom + 1)
    }
}

fn roles(map: &Map, names: &[String]) -> Result<Vec<Role>, ShadowError> {
    let mut chosen = vec![false; map.layers.len()];
    for name in names {
        named(map, name)?.into_iter().for_each(|layer| chosen[layer] = true);
    }
    let mut roles = Vec::new();
    for (number, layer) in map.layers.iter().enumerate() {
        let stated = flag(map, &layer.properties, || format!("layer {:?}", layer.name))?;
        // A hidden layer casts only if it is asked to itself, as a collision layer may be.
        let inherited = layer.visible && layer.parent.is_some_and(|group| roles[group] == Role::Casts);
        roles.push(match stated {
            _ if layer.properties.is_generated(LAYER_NAME) => Role::Ignored,
            _ if chosen[number] => Role::Casts,
            Some(true) => Role::Casts,
            None if inherited => Role::Casts,
            None if layer.visible => Role::Ordinary,
            _ => Role::Ignored,
        });
    }
    Ok(roles)
}

fn tile_flags(map: &Map) -> Result<Vec<Option<bool>>, ShadowError> {
    let mut flags = vec![None; map.tiles.len()];
    for tileset in &map.tilesets {
        let general = flag(map, &tileset.properties, || format!("tileset {:?}", tileset.name))?;
        for (id, &tile) in &tileset.tiles {
            let own = flag(map, &map.tile(tile).properties, || format!("tile {id} of {:?}", tileset.name))?;
            flags[tile.index()] = own.or(general);
        }
    }
    Ok(flags)
}

fn flag(map: &Map, properties: &Properties, owner: impl Fn() -> String) -> Result<Option<bool>, ShadowError> {
    let wrong = || ShadowError::NotAFlag { path: map.path.clone(), owner: owner() };
    properties.get(PROPERTY).map(|value| value.as_bool().ok_or_else(wrong)).transpose()
}

/// The layers with this name or path, at least one. Letter case counts only if it tells layers apart.
fn named(map: &Map, name: &str) -> Result<Vec<usize>, ShadowError> {
    let matching = |fold: fn(&str) -> String| -> Vec<usize> {
        let is_it =
            |&n: &usize| [&map.layers[n].name, &map.layer_path(n)].iter().any(|it| fold(it) == fold(name));
        (0..map.layers.len()).filter(is_it).collect()
    };
    let found =
        [matching(str::to_owned), matching(str::to_lowercase)].into_iter().find(|found| !found.is_empty());
    found.ok_or_else(|| ShadowError::UnknownLayer {
        path: map.path.clone(),
        name: name.into(),
        layers: listed(map),
    })
}

fn listed(map: &Map) -> String {
    let names: Vec<_> = (0..map.layers.len()).map(|layer| format!("{:?}", map.layer_path(layer))).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
