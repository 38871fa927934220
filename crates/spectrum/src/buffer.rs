//! The buffer in which a picture is put together: two pixels a byte, with margins that clip the sprites.
//!
//! Tiles are drawn on a fixed grid, and the screen shows a part of it that moves with the camera. A row is
//! 64 bytes, so `inc h` goes four rows down.

use beamsmith_z80::Address;

/// The picture's width in pixels.
pub const WIDTH: u32 = 64;
/// A tile's side in pixels.
pub const TILE: u32 = 8;
/// The bytes from one row to the next.
pub const PITCH: u16 = 64;
/// The rows between two addresses that differ by 1 in the high byte.
pub const ROWS_PER_PAGE: u16 = 256 / PITCH;
/// The bytes in a row of the picture.
pub const ROW_BYTES: u16 = WIDTH as u16 / 2;
/// The bytes in a row of a tile.
pub const TILE_BYTES: u16 = TILE as u16 / 2;

pub const START: Address = Address(0x8200);
/// Between levels the buffer serves for unpacking, and before the first it holds the loader too.
pub const LEAST_SIZE: usize = 0x0F00;
/// The largest piece of a sprite that the margins can clip.
pub const LARGEST_PART: (u32, u32) = (28, 16);

/// The picture's height, and the buffer's margins, which depend on the largest piece of any sprite.
#[derive(Clone, Copy, Debug)]
pub struct Buffer {
    /// The picture's rows: 48, or fewer over a panel.
    pub height: u32,
    /// The bytes left of the tiles.
    pub left: u16,
    /// The rows above the tiles.
    pub top: u16,
}

impl Buffer {
    /// A buffer that clips pieces of up to this size.
    pub fn clipping(width: u32, height: u32, rows: u32) -> Self {
        Self { height: rows, left: width.div_ceil(2) as u16, top: height as u16 - 1 }
    }

    pub fn size(self) -> usize {
        usize::from(
            (self.height.next_multiple_of(ROWS_PER_PAGE.into()) + TILE) as u16 * PITCH + 2 * self.top * PITCH,
        )
        .max(LEAST_SIZE)
    }

    /// The rows of cells that the picture can touch.
    pub fn rows_of_cells(self) -> u32 {
        self.height.div_ceil(TILE) + 1
    }

    /// The address of a byte and a row of the tiles' grid.
    pub fn at(self, byte: i32, row: i32) -> Address {
        let offset = (i32::from(self.top) + row) * i32::from(PITCH) + i32::from(self.left) + byte;
        START + offset as u16
    }

    /// The address of the byte that holds screen pixel (x, y), with the camera at `camera`.
    pub fn pixel(self, camera: (u32, u32), x: i32, y: i32) -> Address {
        self.at((camera.0 % TILE / 2) as i32 + (x >> 1), (camera.1 % TILE) as i32 + y)
    }
}
