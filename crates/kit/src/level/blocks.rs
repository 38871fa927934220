//! Where blocks can be pushed to. Only those cells need a look with a block on it.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_art::TileId;

use super::terrain::{Cell, Terrain};
use super::tiles::SOLID;
use crate::error::Result;
use crate::stage::Area;

/// For a cell's column and row, the blocks that can come to it, each with the layer that it started on.
pub type Visitors = BTreeMap<(u32, u32), BTreeSet<(usize, TileId)>>;

pub fn visitors(terrain: &Terrain, is_platformer: bool, tile: u32) -> Result<Visitors> {
    let (map, mut visitors) = (terrain.map, Visitors::new());
    let is_inside = |(x, y): Cell| (0..map.width as i32).contains(&x) && (0..map.height as i32).contains(&y);
    let can_be_open = |cell: Cell| {
        let area = Area::at((cell.0 * tile as i32, cell.1 * tile as i32), (1, 1));
        is_inside(cell) && (terrain.is_clear(area, SOLID) || terrain.changing_tile(cell).is_some())
    };
    for start in terrain.cells() {
        let Some((layer, first)) = terrain.changing_tile(start) else { continue };
        let Some(block) = terrain.rules.block_among_futures(first) else { continue };
        if (map.pieces.across, map.pieces.down) != (1, 1) {
            let problem = format!("a block is one cell of {tile} pixels, and this map's tiles are larger");
            return Err(terrain.place(start).error(problem, "give the map and its tilesets smaller tiles"));
        }
        let mut waiting = vec![start];
        while let Some((x, y)) = waiting.pop() {
            if !visitors.entry((x as u32, y as u32)).or_default().insert((layer, block)) {
                continue;
            }
            for (across, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let can_go = match is_platformer && down != 0 {
                    true => down > 0,
                    false => can_be_open((x - across, y - down)),
                };
                waiting.extend(Some((x + across, y + down)).filter(|&next| can_go && can_be_open(next)));
            }
        }
    }
    Ok(visitors)
}
