//! Tiles: their kinds, their places, and what their values mean.

use crate::stored::{stored_enum, stored_struct};

/// How many rooms a level has. They are numbered from 1; room 0 is outside the level.
pub const ROOMS: u8 = 24;
/// How many columns a room has.
pub const COLUMNS: u8 = 10;
/// How many rows a room has.
pub const ROWS: u8 = 3;
/// How many tiles a room has.
pub const POSITIONS: u8 = COLUMNS * ROWS;

stored_enum! {
    /// The kind of a tile: the low five bits of its byte.
    pub enum Tile {
        Empty = 0, Floor = 1, Spikes = 2, Pillar = 3, Gate = 4, JammedPlate = 5, ClosingPlate = 6,
        PanelWithFloor = 7, TallPillarBase = 8, TallPillarTop = 9, Potion = 10, LooseFloor = 11,
        Panel = 12, Mirror = 13, Rubble = 14, OpeningPlate = 15, DoorLeft = 16, DoorRight = 17,
        Chomper = 18, Torch = 19, Wall = 20, Bones = 21, Sword = 22, BalconyLeft = 23, BalconyRight = 24,
        ArchPillar = 25, ArchSupport = 26, ArchSmall = 27, ArchLeft = 28, ArchRight = 29,
        TorchWithRubble = 30, Unused = 31,
    }
}

/// Where a barrier's two faces are, in x units from the base of its column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Faces {
    pub left: u8,
    pub right: u8,
}

/// A table with one entry for each kind of tile, which a Z80 reads faster than it runs a `match`.
macro_rules! by_tile {
    ($default:expr; $($pattern:pat => $value:expr,)*) => {{
        let mut table = [$default; 32];
        let mut number = 0;
        while number < table.len() {
            match Tile::from_byte(number as u8) { $($pattern => table[number] = $value,)* _ => {} }
            number += 1;
        }
        table
    }};
}

static IS_FLOOR: [bool; 32] = by_tile! { true;
    Tile::Empty | Tile::TallPillarTop | Tile::Panel | Tile::Wall => false,
    Tile::ArchSupport | Tile::ArchSmall | Tile::ArchLeft | Tile::ArchRight => false,
};

static FACES: [Faces; 32] = by_tile! { Faces { left: 0, right: 0 };
    Tile::Gate | Tile::PanelWithFloor | Tile::Panel => Faces { left: 17, right: 20 },
    Tile::Mirror => Faces { left: 7, right: 10 },
    Tile::Chomper => Faces { left: 6, right: 7 },
    Tile::Wall => Faces { left: 7, right: 20 },
};

impl Tile {
    /// The kind that a level's tile byte holds.
    #[inline]
    pub const fn of(byte: u8) -> Self {
        Self::from_byte(byte & 31)
    }

    /// Whether it can be stood on. A wall cannot.
    #[inline]
    pub fn is_floor(self) -> bool {
        IS_FLOOR[self as usize]
    }

    /// Whether it can stop a character who moves sideways.
    #[inline]
    pub fn is_barrier(self) -> bool {
        self.faces().is_some()
    }

    /// Whether it is a panel, with floor or without.
    #[inline]
    pub fn is_panel(self) -> bool {
        matches!(self, Self::Panel | Self::PanelWithFloor)
    }

    /// Whether it is a plate that still works.
    #[inline]
    pub fn is_plate(self) -> bool {
        matches!(self, Self::OpeningPlate | Self::ClosingPlate)
    }

    pub(crate) fn is_item(self) -> bool {
        matches!(self, Self::Potion | Self::Sword)
    }

    #[inline]
    pub(crate) fn faces(self) -> Option<Faces> {
        let faces = FACES[self as usize];
        if faces.right == 0 { None } else { Some(faces) }
    }
}

stored_struct! {
    /// One tile of a level.
    #[derive(Copy, PartialOrd, Ord, Hash)]
    pub struct Place {
        /// 1 to 24, or 0 for outside the level, where all is wall.
        pub room: u8,
        /// 10 times the row, plus the column.
        pub position: u8,
    }
}

impl Place {
    /// The place at a column from 0 to 9 and a row from 0 to 2.
    #[inline]
    pub const fn at(room: u8, column: u8, row: u8) -> Self {
        const ROW_STARTS: &[u8; 4] = &[0, COLUMNS, 2 * COLUMNS, 2 * COLUMNS];
        Self { room, position: column.wrapping_add(ROW_STARTS[(row & 3) as usize]) }
    }

    /// Its row, from 0 at the top.
    #[inline]
    pub fn row(self) -> u8 {
        u8::from(self.position >= COLUMNS) + u8::from(self.position >= 2 * COLUMNS)
    }

    /// Its column, from 0 on the left.
    #[inline]
    pub fn column(self) -> u8 {
        match self.position {
            0..10 => self.position,
            10..20 => self.position - COLUMNS,
            _ => self.position - 2 * COLUMNS,
        }
    }
}

/// What a gate's value means. Below [`gate::OPEN`] it is the opening's height in quarter pixels.
pub mod gate {
    /// Fully open. Greater values count down to it before the gate sinks.
    pub const OPEN: u8 = 188;
    /// Just opened, and waiting to sink.
    pub const WAITING: u8 = 238;
    /// Open, and never to sink by itself.
    pub const OPEN_FOR_GOOD: u8 = 255;
}

/// What the value of a door's left tile means: how far it is raised.
pub mod door {
    /// Fully open.
    pub const OPEN: u8 = 43;
}

/// What the value of spikes means. 0 is hidden, and the values between these are sinking.
pub mod spikes {
    /// They are rising from 1 to this.
    pub const LAST_RISING: u8 = 4;
    /// From this up they are out.
    pub const OUT: u8 = 128;
    /// They have just come out, and count down to [`OUT`].
    pub const FRESHLY_OUT: u8 = 143;
    /// They hold a victim, and harm nobody else.
    pub const USED: u8 = 255;
}

/// What a chomper's value means.
pub mod chomper {
    /// The bit that says it has bitten. The others are its phase.
    pub const BLOOD: u8 = 128;
    /// The phase in which the jaws are shut.
    pub const SHUT: u8 = 2;
    /// From this phase on the jaws are at rest.
    pub const RESTING: u8 = 6;
}

/// What a loose floor's value means. It is 0 at rest.
pub mod loose_floor {
    /// It gives way from 1 up, and falls at this.
    pub const FALLS: u8 = 11;
    /// From this up it merely shakes.
    pub const SHAKING: u8 = 128;
}
