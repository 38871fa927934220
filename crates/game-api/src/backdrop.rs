//! The picture behind a level's map, which moves at a rate of its own.

use beamsmith_art::{Picture, Pixel};

/// What shows through the clear pixels of a level's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backdrop {
    /// Its pixels, all opaque. It starts again past its right and bottom edges, and is as small as that allows.
    pub picture: Picture,
    /// For each x that the camera can have: the picture's column at the view's left edge.
    pub columns: Vec<u32>,
    /// For each y that the camera can have: the picture's row at the view's top edge.
    pub rows: Vec<u32>,
}

impl Backdrop {
    /// Its pixel at (x, y) of the view, for a camera.
    pub fn pixel(&self, camera: (u32, u32), x: u32, y: u32) -> Pixel {
        let (left, top) = (self.columns[camera.0 as usize], self.rows[camera.1 as usize]);
        self.picture.pixel((left + x) % self.picture.width(), (top + y) % self.picture.height())
    }
}
