//! The eight ways to place a tile.

/// How a tile is turned. The diagonal flip, which exchanges x and y, comes before the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flips {
    /// Left and right are exchanged.
    pub horizontal: bool,
    /// Top and bottom are exchanged.
    pub vertical: bool,
    /// Rows and columns are exchanged.
    pub diagonal: bool,
}

impl Flips {
    /// The size that a picture has once it is turned.
    pub fn size(self, (width, height): (u32, u32)) -> (u32, u32) {
        if self.diagonal { (height, width) } else { (width, height) }
    }

    /// The pixel of a picture of `size` that lands on (x, y) once it is turned.
    pub fn source(self, (x, y): (u32, u32), size: (u32, u32)) -> (u32, u32) {
        let (width, height) = self.size(size);
        let x = if self.horizontal { width - 1 - x } else { x };
        let y = if self.vertical { height - 1 - y } else { y };
        if self.diagonal { (y, x) } else { (x, y) }
    }
}
