//! Finds the ways in which the display list draws each image of a tile set, by showing it every tile.

use beamsmith_pop_rules::{
    LEVEL_BYTES, Level, Place, ROOMS, Tile, Tileset,
    display::{Area, Blit, Piece, Room, Set, Sink, slot},
};

const TILE_KINDS: u8 = 32;

/// An image, and how it reaches the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub set: Set,
    pub image: u8,
    pub blit: Blit,
    /// The slot of a stencil or a fill.
    pub ink: u8,
}

/// The distinct looks of a tile set's rooms.
#[derive(Debug, Clone)]
pub struct Looks {
    /// By image.
    looks: Vec<Vec<Look>>,
}

impl Sink for Looks {
    fn add(&mut self, piece: &Piece) {
        let ink = if matches!(piece.blit, Blit::Stencil | Blit::Fill) { piece.detail } else { 0 };
        let look = Look { set: piece.set, image: piece.image, blit: piece.blit, ink };
        let known = &mut self.looks[usize::from(piece.image)];
        if !known.contains(&look) {
            known.push(look);
        }
    }
}

impl Looks {
    pub fn of(tileset: Tileset) -> Self {
        let mut looks = Self { looks: vec![Vec::new(); 256] };
        let (mut level, mut room) = (Level::from_file(&[0; LEVEL_BYTES]), Room::BLANK);
        for tile in (0..TILE_KINDS).map(Tile::of) {
            // A wall's pattern depends on its room.
            for number in 1..=if tile == Tile::Wall { ROOMS } else { 1 } {
                let place = Place::at(number, 4, 1);
                for value in 0..=u8::MAX {
                    level.set_tile(place, tile);
                    level.set_value(place, value);
                    room.load(&level, number, tileset);
                    for (row, column) in [(1, 4), (1, 5), (0, 5)] {
                        room.list_cell(row, column, Area::PLAYFIELD, &mut looks);
                    }
                }
            }
        }
        looks
    }

    /// Those that are drawn solid or as stencils.
    pub fn inked(&self) -> impl Iterator<Item = Look> {
        self.looks.iter().flatten().copied().filter(|look| matches!(look.blit, Blit::Solid | Blit::Stencil))
    }

    /// Whether an image is only ever a stencil, so that its own colours are never seen.
    pub fn is_mask(&self, set: Set, image: u8) -> bool {
        let mut looks = self.looks[usize::from(image)].iter().filter(|look| look.set == set).peekable();
        looks.peek().is_some() && looks.all(|look| look.blit == Blit::Stencil)
    }

    /// Whether walls are filled with entry `index` of the masonry's palette.
    pub fn fills_with(&self, index: u8) -> bool {
        self.looks[0].iter().any(|look| look.ink == slot::MASONRY + index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::painter::protocol::frame_of;

    #[test]
    fn no_two_looks_share_a_frame() {
        for tileset in [Tileset::Dungeon, Tileset::Palace] {
            let looks: Vec<Look> = Looks::of(tileset).inked().collect();
            let mut frames: Vec<u16> =
                looks.iter().map(|look| frame_of(look.set, look.image, look.blit, look.ink).1).collect();
            frames.sort_unstable();
            frames.dedup();
            assert!(looks.len() > 60);
            assert_eq!(frames.len(), looks.len());
        }
    }
}
