//! Which neighbours shade a cell.

/// The corner that the light comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    /// Shadows fall right and down.
    #[default]
    TopLeft,
    /// Shadows fall left and down.
    TopRight,
    /// Shadows fall right and up.
    BottomLeft,
    /// Shadows fall left and up.
    BottomRight,
}

/// Which of a cell's three neighbours toward the light cast: 1 for the one beside it, plus 2 for the one
/// on the diagonal, plus 4 for the one above or below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mask(u8);

impl Mask {
    /// No shadow.
    pub const NONE: Self = Self(0);

    /// Every mask, in order.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The mask of the low three bits.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    /// Its number, from 0 to 7.
    pub const fn bits(self) -> u8 {
        self.0
    }
}

impl Light {
    /// The four corners, in the order of the C interface.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    /// The step from a cell to its diagonal neighbour toward the light.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::TopLeft => (-1, -1),
            Self::TopRight => (1, -1),
            Self::BottomLeft => (-1, 1),
            Self::BottomRight => (1, 1),
        }
    }

    /// The mask of a cell in a map of `size` cells. `casts` is asked only about cells inside the map.
    pub fn mask(self, cell: (u32, u32), size: (u32, u32), mut casts: impl FnMut(u32, u32) -> bool) -> Mask {
        let (dx, dy) = self.step();
        let mut bit =
            |step: (i32, i32)| u8::from(neighbour(cell, step, size).is_some_and(|(x, y)| casts(x, y)));
        if cell.0 >= size.0 || cell.1 >= size.1 || bit((0, 0)) == 1 {
            return Mask::NONE;
        }
        Mask(bit((dx, 0)) | bit((dx, dy)) << 1 | bit((0, dy)) << 2)
    }

    /// The cells whose masks depend on whether `cell` casts: itself, and up to three away from the light.
    pub fn dependents(self, cell: (u32, u32), size: (u32, u32)) -> impl Iterator<Item = (u32, u32)> {
        let (dx, dy) = self.step();
        [(0, 0), (-dx, 0), (0, -dy), (-dx, -dy)]
            .into_iter()
            .filter_map(move |step| neighbour(cell, step, size))
    }
}

fn neighbour(cell: (u32, u32), step: (i32, i32), size: (u32, u32)) -> Option<(u32, u32)> {
    let (x, y) = (cell.0.checked_add_signed(step.0)?, cell.1.checked_add_signed(step.1)?);
    (x < size.0 && y < size.1).then_some((x, y))
}
