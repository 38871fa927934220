//! What a tile does, as the build writes it and as the rules read it.

use super::level;
use crate::grid::Cell;
use crate::{Address, World};

/// The sorts of thing that a tile can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// A pickup that is counted.
    Pickup,
    /// One that is not, since it can come back without end.
    Bonus,
    /// One that gives a life.
    Life,
    /// One that gives health.
    Health,
    /// One that gives a power or a weapon.
    Power,
    /// It opens a door.
    Key,
    /// A key changes it.
    Door,
    /// The next life starts there.
    Checkpoint,
    /// It ends the level.
    Exit,
    /// A switch changes it.
    Gate,
    /// It throws the hero up.
    Spring,
    /// It gives way under the hero.
    Crumbling,
    /// A blow changes it.
    Breakable,
    /// The hero can push it.
    Block,
}

impl Sort {
    /// Its bit in [`Settings::sorts`](crate::Settings::sorts).
    pub const fn bit(self) -> u16 {
        1 << self as u8
    }
}

/// What a tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// What it is.
    pub sort: Sort,
    /// A key's or a door's sort of key, an exit's level, the [blows](crate::mechanics::blow) that break it, or
    /// the bit of a power. A weapon's bit has [`Action::WEAPON`] too. A spring or a crumbling tile that is
    /// no floor has 1.
    pub detail: u8,
    /// Its points, a spring's speed, or the frame of a block that slides.
    pub value: u16,
    /// The number of what the tile turns into, if it changes.
    pub becomes: Option<u16>,
    /// Whether that is solid.
    pub hardens: bool,
}

const CHANGES: u8 = 1;
const HARDENS: u8 = 2;

impl Action {
    /// The `detail` of an exit that names no level.
    pub const NEXT_LEVEL: u8 = u8::MAX;
    /// Marks a power's `detail` as a weapon's.
    pub const WEAPON: u8 = 0x80;
    /// Where its record has its `value`.
    pub const VALUE: usize = 3;
    const BYTES: usize = 7;

    /// Its record in the level's data.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let flags = if self.becomes.is_some() { CHANGES } else { 0 } | if self.hardens { HARDENS } else { 0 };
        let (value, becomes) = (self.value.to_le_bytes(), self.becomes.unwrap_or(0).to_le_bytes());
        [self.sort as u8, self.detail, flags, value[0], value[1], becomes[0], becomes[1]]
    }
}

/// An action's record, which is read only as far as it is needed.
#[derive(Clone, Copy)]
pub(super) struct Stored(Address);

impl Stored {
    #[inline(always)]
    pub fn numbered(world: &impl World, number: u8) -> Option<Self> {
        Some(Self(level::actions(world) + u16::from(number.checked_sub(1)?) * Action::BYTES as u16))
    }

    /// The settings are asked first, so that a game has no code for a sort that it lacks.
    #[inline(always)]
    pub fn is(self, world: &impl World, sort: Sort) -> bool {
        world.settings().has_tiles(sort) && world.byte(self.0) == sort as u8
    }

    #[inline(always)]
    pub fn is_pickup(self, world: &impl World) -> bool {
        world.settings().sorts & (Sort::Key.bit() - 1) != 0 && world.byte(self.0) < Sort::Key as u8
    }

    #[inline(always)]
    pub fn detail(self, world: &impl World) -> u8 {
        world.byte(self.0 + 1)
    }

    #[inline(always)]
    pub fn hardens(self, world: &impl World) -> bool {
        world.byte(self.0 + 2) & HARDENS != 0
    }

    #[inline(always)]
    pub fn value(self, world: &impl World) -> u16 {
        world.word(self.0 + Action::VALUE as u16)
    }

    /// Turns a cell's tile into what it becomes, and says whether it did.
    #[inline(never)]
    pub fn change(self, world: &mut impl World, cell: Cell) -> bool {
        // It may become a hazard around the hero.
        world.is_clear_of_hazards = false;
        world.byte(self.0 + 2) & CHANGES != 0 && world.change_tile(cell, world.word(self.0 + 5))
    }
}
