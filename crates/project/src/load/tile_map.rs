//! Flattening a Tiled map: every state that a cell is in, or can get into, becomes a kind.

use std::collections::HashMap;

use beamsmith_art::{Cell, Flips, Map, Pieces, Placed, TileId};
use beamsmith_bake::shadows::{Mask, Shading};
use beamsmith_game_api::{Change, TileKind, TileMap, Window};

use super::maps::check_size;
use super::tile_looks::Painter;
use super::tile_rules::{TileChanges, TileNumbers};
use crate::error::ProjectError;

/// Counting stops at so many times the limit, so that a map of noise is refused quickly.
const COUNT_NO_FURTHER: usize = 4;

/// A cell's meaning and action, from its [`Map::piece`] and its tiles on every layer, hidden ones too.
pub type Meaning<'a> = &'a mut dyn FnMut(&[(usize, TileId)], (u32, u32)) -> Result<(u8, u16), ProjectError>;

/// The one tile of a cell that can change: the highest that is listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Changing {
    layer: usize,
    flips: Flips,
    tile: Option<TileId>,
    /// What it can become when it is empty.
    returns: Vec<TileId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct CellState {
    /// What shows, apart from the changing tile.
    seen: Vec<Placed>,
    /// Each layer's tile, apart from the changing one.
    standing: Vec<(usize, TileId)>,
    changing: Option<Changing>,
    /// Its [`Map::piece`].
    piece: (u32, u32),
    /// One for each of [`Change::SHADOWS`].
    casters: [Caster; 3],
}

/// A neighbour on the side of the light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Caster {
    casts: bool,
    can_change: bool,
}

/// Flattens one map.
pub struct Flattener<'a> {
    map: &'a Map,
    shading: Option<&'a Shading>,
    painter: Painter<'a>,
    changes: &'a TileChanges,
    meaning: Meaning<'a>,
    numbers: TileNumbers,
    /// Whether game code can ask for a cell's tile. If not, a hidden tile is no more than its meaning.
    reads_numbers: bool,
    most_kinds: usize,
    states: HashMap<CellState, usize>,
    /// Cells that never change and are alike in every way share a kind, whatever lies hidden in them.
    still: HashMap<TileKind, usize>,
    kinds: Vec<TileKind>,
}

impl<'a> Flattener<'a> {
    pub fn new(
        painter: Painter<'a>,
        changes: &'a TileChanges,
        meaning: Meaning<'a>,
        reads_numbers: bool,
        most_kinds: usize,
    ) -> Self {
        let (map, shading, numbers) = (painter.map, painter.shading, TileNumbers::of(painter.map));
        let (states, still, kinds) = Default::default();
        Self {
            map,
            shading,
            painter,
            changes,
            meaning,
            numbers,
            reads_numbers,
            most_kinds,
            states,
            still,
            kinds,
        }
    }

    /// The map, with empty cells added if it is smaller than the screen.
    pub fn flatten(mut self, view: Window) -> Result<TileMap, ProjectError> {
        let (map, tile_size) = (self.map, self.map.tile_width);
        let (width, height) =
            (map.width.max(view.width.div_ceil(tile_size)), map.height.max(view.height.div_ceil(tile_size)));
        check_size(map, (width, height))?;
        let mut cells = Vec::new();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let state =
                if x < map.width && y < map.height { self.shaded_state(x, y) } else { CellState::default() };
            cells.push(self.kind_of(state)? as u16);
        }
        match self.kinds.len() {
            count if count <= self.most_kinds => Ok(TileMap {
                width,
                height,
                tile_size,
                cells,
                shadow_step: self.shadow_step(),
                kinds: self.kinds,
            }),
            count => Err(self.too_many(count.to_string())),
        }
    }

    fn too_many(&self, count: String) -> ProjectError {
        let mut advice = String::from(
            "each flip, stack of layers, shadow and state of a changing tile counts as one: use fewer, or split the level",
        );
        let mut hidden = self.map.layers.iter().filter(|layer| !layer.visible && layer.grid().is_some());
        if let Some(layer) = hidden.next().filter(|_| self.reads_numbers) {
            let key = toml::Value::from(format!("layer.{}", layer.name));
            advice += &format!(
                "; your code can read hidden layers, unless [names] has a line like {key} = \"ignore\""
            );
        }
        ProjectError::advised(
            format!(
                "{} has {count} different tiles, past the limit of {} in a level",
                self.map.path.display(),
                self.most_kinds
            ),
            advice,
        )
    }

    fn shadow_step(&self) -> (i32, i32) {
        self.painter.shadow_step
    }

    fn state(&self, x: u32, y: u32) -> CellState {
        let mut standing: Vec<(usize, Cell)> = self.map.cells(x, y).collect();
        let (mut seen, piece) = (self.map.stack(x, y), self.map.piece(x, y));
        let mut changing = standing
            .iter()
            .rposition(|(_, cell)| self.changes.targets.contains_key(&cell.tile))
            .map(|place| {
                let (layer, cell) = standing.remove(place);
                seen.retain(|placed| *placed != self.map.placed(layer, cell, piece));
                let returns = self.changes.returns.get(&cell.tile).into_iter().flatten().copied().collect();
                Changing { layer, flips: cell.flips, tile: Some(cell.tile), returns }
            });
        for &(layer, block) in self.changes.visitors.get(&(x, y)).into_iter().flatten() {
            let empty = Changing { layer, flips: Flips::default(), tile: None, returns: Vec::new() };
            changing.get_or_insert(empty).returns.push(block);
        }
        let standing = standing.into_iter().map(|(layer, cell)| (layer, cell.tile)).collect();
        CellState { seen, standing, changing, piece, casters: Default::default() }
    }

    fn shaded_state(&self, x: u32, y: u32) -> CellState {
        let mut state = self.state(x, y);
        let Some(shading) = self.shading.filter(|_| !self.casts(&state) || self.can_recast(&state)) else {
            return state;
        };
        let (step_x, step_y) = self.shadow_step();
        state.casters = Change::SHADOWS.map(|(_, (across, down))| {
            let x = x.checked_add_signed(-across * step_x).filter(|&x| x < self.map.width);
            let y = y.checked_add_signed(-down * step_y).filter(|&y| y < self.map.height);
            x.zip(y).map_or_else(Caster::default, |(x, y)| Caster {
                casts: shading.casts(x, y),
                can_change: self.can_recast(&self.state(x, y)),
            })
        });
        state
    }

    fn tiles(state: &CellState) -> Vec<(usize, TileId)> {
        let mut tiles = state.standing.clone();
        tiles.extend(state.changing.as_ref().and_then(|changing| Some((changing.layer, changing.tile?))));
        tiles.sort_by_key(|&(layer, _)| layer);
        tiles
    }

    fn casts(&self, state: &CellState) -> bool {
        self.shading.is_some_and(|shading| {
            Self::tiles(state).into_iter().any(|(layer, tile)| shading.tile_casts(layer, tile))
        })
    }

    /// Whether any series of changes makes the cell start or stop casting.
    fn can_recast(&self, state: &CellState) -> bool {
        let (mut found, mut next) = (vec![state.clone()], 0);
        while let Some(reached) = found.get(next).cloned() {
            let successors = self.successors(&reached).into_iter().filter(|state| !found.contains(state));
            found.extend(successors.collect::<Vec<_>>());
            next += 1;
        }
        found.iter().any(|reached| self.casts(reached) != self.casts(state))
    }

    /// The states that a change of tile leads to. Asking for the tile that is there already does no harm.
    fn successors(&self, state: &CellState) -> Vec<CellState> {
        let Some(changing) = &state.changing else { return Vec::new() };
        let mut tiles = match changing.tile {
            Some(tile) => self.changes.targets.get(&tile).cloned().unwrap_or_default(),
            None => changing.returns.iter().copied().map(Some).collect(),
        };
        tiles.insert(changing.tile);
        tiles
            .into_iter()
            .map(|tile| CellState { changing: Some(Changing { tile, ..changing.clone() }), ..state.clone() })
            .collect()
    }

    fn kind_of(&mut self, state: CellState) -> Result<usize, ProjectError> {
        if let Some(&kind) = self.states.get(&state) {
            return Ok(kind);
        }
        if self.kinds.len() == COUNT_NO_FURTHER * self.most_kinds {
            return Err(self.too_many(format!("over {}", self.kinds.len())));
        }
        let (kind, requests) = (self.unchanging_kind(&state)?, self.requests(&state));
        let number = match requests.is_empty() {
            true => *self.still.entry(kind.clone()).or_insert(self.kinds.len()),
            false => self.kinds.len(),
        };
        if number == self.kinds.len() {
            self.kinds.push(kind);
        }
        self.states.insert(state.clone(), number);
        for (request, next) in requests {
            let recasts = self.casts(&next) != self.casts(&state);
            let kind = self.kind_of(next)? as u16;
            let is_shadow = Change::SHADOWS.iter().any(|&(shadow, _)| shadow == request);
            let next_piece = if is_shadow { (0, 0) } else { self.next_piece(state.piece)? };
            self.kinds[number].changes.push(Change { request, kind, recasts, next_piece });
        }
        Ok(number)
    }

    /// The step to the next cell of a tile that is cut into several, in a ring.
    fn next_piece(&self, (column, row): (u32, u32)) -> Result<(i8, i8), ProjectError> {
        let Pieces { across, down } = self.map.pieces;
        if across.max(down) > Change::MOST_PIECES {
            let (path, most) = (self.map.path.display(), Change::MOST_PIECES * self.map.tile_width);
            let problem =
                format!("{path} has tiles that change in play, and those are at most {most} pixels a side");
            return Err(ProjectError::advised(problem, "give the map and its tilesets smaller tiles"));
        }
        let next = (row * across + column + 1) % (across * down);
        Ok(((next % across) as i8 - column as i8, (next / across) as i8 - row as i8))
    }

    /// What can be asked of a cell, and the state that each request leads to.
    fn requests(&self, state: &CellState) -> Vec<(u16, CellState)> {
        let numbered = |next: CellState| {
            (self.numbers.number(next.changing.as_ref().and_then(|changing| changing.tile)), next)
        };
        let mut requests: Vec<_> = self.successors(state).into_iter().map(numbered).collect();
        for (side, (request, _)) in
            Change::SHADOWS.into_iter().enumerate().filter(|&(side, _)| state.casters[side].can_change)
        {
            let mut next = state.clone();
            next.casters[side].casts ^= true;
            requests.push((request, next));
        }
        requests
    }

    fn unchanging_kind(&mut self, state: &CellState) -> Result<TileKind, ProjectError> {
        let mut stack = state.seen.clone();
        if let Some(&Changing { layer, flips, tile: Some(tile), .. }) = state.changing.as_ref()
            && self.map.layers[layer].is_drawn()
        {
            stack.insert(
                stack.partition_point(|placed| placed.layer <= layer),
                self.map.placed(layer, Cell { tile, flips }, state.piece),
            );
        }
        let bits = state.casters.iter().rev().fold(0, |bits, caster| bits << 1 | u8::from(caster.casts));
        let mask = if self.casts(state) { Mask::NONE } else { Mask::from_bits(bits) };
        let tiles = Self::tiles(state);
        let is_numbered = |&&(layer, tile): &&(usize, TileId)| {
            self.map.layers[layer].visible || self.reads_numbers && self.map.tile(tile).tileset.is_some()
        };
        let top = tiles.iter().rfind(is_numbered);
        let top = state.changing.as_ref().map_or(top.map(|&(_, tile)| tile), |changing| changing.tile);
        let (meaning, action) = (self.meaning)(&tiles, state.piece)?;
        Ok(TileKind {
            frames: self.painter.frames(&stack, mask)?,
            number: self.numbers.number(top),
            meaning,
            action,
            changes: Vec::new(),
        })
    }
}
