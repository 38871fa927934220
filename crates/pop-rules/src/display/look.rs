//! What a tile looks like, which is less than what it is.

use crate::{Level, Place, Tile, chomper, gate, loose_floor::SHAKING, spikes};

/// In a wall's value: it has no stripe in a palace.
pub const PLAIN: u8 = 0x80;
/// The value of a lying sword that glints.
pub const GLINT: u8 = 1;
/// The value of a lying sword that is not drawn.
pub const UNSEEN: u8 = 2;

/// A tile as it is drawn. Equal looks give equal pictures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Look {
    pub tile: Tile,
    /// A gate's lift, the phase of anything else that moves, or the tile's own value.
    pub value: u8,
}

impl Look {
    pub const EMPTY: Self = Self::plain(Tile::Empty);
    pub const FLOOR: Self = Self::plain(Tile::Floor);
    pub const WALL: Self = Self::plain(Tile::Wall);

    const fn plain(tile: Tile) -> Self {
        Self { tile, value: 0 }
    }

    /// The look of a tile of `room`, or `stand_in` if that is room 0.
    pub fn at(level: &Level, room: u8, position: u8, stand_in: Self) -> Self {
        if room == 0 {
            return stand_in;
        }
        let place = Place { room, position };
        Self::of(level, level.tile(place), level.value(place))
    }

    /// The look of a tile of `level` that has this value.
    #[inline(always)]
    pub fn of(level: &Level, tile: Tile, value: u8) -> Self {
        // Most of a room is these, and the Z80 looks at all of it in every tick.
        let is_plain = value < 4 && matches!(tile, Tile::Empty | Tile::Floor | Tile::Wall);
        if is_plain { Self { tile, value } } else { Self::of_other(level, tile, value) }
    }

    #[inline(never)]
    fn of_other(level: &Level, tile: Tile, value: u8) -> Self {
        let value = match tile {
            Tile::Empty | Tile::Floor | Tile::Wall => return Self::disguised(tile, value),
            Tile::ClosingPlate if level.plate_timer(value) > 1 => return Self::plain(Tile::JammedPlate),
            Tile::OpeningPlate if level.plate_timer(value) > 1 => return Self::FLOOR,
            Tile::Gate => value.min(gate::OPEN) / 4,
            Tile::Spikes if value >= spikes::OUT => spikes::LAST_RISING + 1,
            Tile::Chomper => (value & !chomper::BLOOD).min(chomper::RESTING) | value & chomper::BLOOD,
            Tile::LooseFloor if value > SHAKING + 10 => 1,
            Tile::LooseFloor if value >= SHAKING => value - SHAKING,
            Tile::Sword if value != GLINT => 0,
            _ => value,
        };
        Self { tile, value }
    }

    /// Mods give an empty tile, a floor or a wall the look of one of the others, by its value.
    fn disguised(tile: Tile, value: u8) -> Self {
        // A loaded wall keeps its stored value in the high bits.
        let stored = if tile == Tile::Wall { value >> 4 } else { value };
        match (tile, stored) {
            (Tile::Empty | Tile::Wall, 4 | 12) => Self { tile: Tile::Floor, value: stored >> 3 },
            (Tile::Floor | Tile::Wall, 6 | 14) => Self { tile: Tile::Empty, value: stored >> 3 },
            (Tile::Empty | Tile::Floor, 5) => Self::WALL,
            (Tile::Empty | Tile::Floor, 13) => Self { tile: Tile::Wall, value: PLAIN },
            (Tile::Empty | Tile::Floor, 50..=53) => Self { tile: Tile::Wall, value: stored - 50 },
            _ => Self { tile, value },
        }
    }
}
