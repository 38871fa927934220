//! The picture of a state as a display list, for any painter.
//!
//! A picture is three rounds of [`Piece`]s, each handed to a [`Sink`] and painted [`Layer`] by layer:
//!
//! 1. [`Room`] is the scenery, on black. A painter that keeps it between ticks asks
//!    [`Room::changes`] for the areas to clear and [`Room::list`] again.
//! 2. [`Sprites`] is the characters and falling floors, and the scenery that hides them.
//! 3. [`Status`] is the bottom line.
//!
//! The painter itself flips the playfield if `State::upside_down` is set, and gives its black pixels
//! the colour of `State::flash`. The list needs no image data, and only text needs glyph widths.
//!
//! ```
//! use beamsmith_pop_rules::display::{Area, Piece, Room, Sink};
//! use beamsmith_pop_rules::{Level, Place, Tile, Tileset};
//!
//! struct List(Vec<Piece>);
//! impl Sink for List {
//!     fn add(&mut self, piece: &Piece) {
//!         self.0.push(*piece);
//!     }
//! }
//!
//! let mut level = Level::from_file(&[0; 2305]);
//! let (mut before, mut after, mut list) = (Room::BLANK, Room::BLANK, List(Vec::new()));
//! before.load(&level, 1, Tileset::Dungeon);
//! level.set_tile(Place::at(1, 4, 2), Tile::Floor);
//! after.load(&level, 1, Tileset::Dungeon);
//! after.changes(&before, |area: Area| after.list(area, &mut list));
//! assert!(list.0.iter().any(|piece| (piece.image, piece.x, piece.y) == (41, 128, 188)));
//! ```

mod cell;
pub(crate) mod figure;
mod gates;
mod look;
mod masonry;
mod piece;
mod room;
mod sprites;
mod status;
mod tables;

pub use self::{
    piece::{Area, Blit, Layer, PLAYFIELD_HEIGHT, Piece, SCREEN_HEIGHT, SCREEN_WIDTH, Set, Sink, slot},
    room::Room,
    sprites::Sprites,
    status::{
        FULL_POINT, GlyphWidths, LOST_POINT, Line, OPPONENT_POINT, Status, advance, list_closing, list_text,
    },
    tables::FIXED_COLOURS,
};
