//! A level in play: its tiles, links, neighbours and parked guards, and how its file is read.

use crate::{
    COLUMNS, Facing, POSITIONS, Place, ROOMS, ROWS, Tile, gate,
    geometry::standing_x,
    stored::{Stored, stored_struct},
};

/// The length of a level's file.
pub const LEVEL_BYTES: usize = 2305;
/// A level's file: resource 2000 plus its number.
pub type LevelFile = [u8; LEVEL_BYTES];

const TILES: usize = ROOMS as usize * POSITIONS as usize;
const LINKS: usize = 256;

/// Where each part of a level's file begins.
#[allow(missing_docs, reason = "each name describes its part")]
pub mod level_offset {
    pub const TILES: usize = 0;
    pub const VALUES: usize = 720;
    pub const LINK_TARGETS: usize = 1440;
    pub const LINK_TIMERS: usize = 1696;
    pub const NEIGHBOURS: usize = 1952;
    pub const ROOMS_IN_USE: usize = 2048;
    pub const START_ROOM: usize = 2112;
    pub const START_POSITION: usize = 2113;
    pub const START_FACING: usize = 2114;
    pub const GUARD_POSITIONS: usize = 2119;
    pub const GUARD_FACINGS: usize = 2143;
    pub const GUARD_SKILLS: usize = 2215;
    pub const GUARD_COLOURS: usize = 2263;
}

/// A side of a room, in the order of the file's neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Side {
    Left,
    Right,
    Up,
    Down,
}

stored_struct! {
    /// The guard that waits in a room while it is not shown.
    #[derive(Copy)]
    pub struct ParkedGuard {
        /// His position; 30 or more if the room has no guard.
        pub position: u8,
        /// The way he faces.
        pub facing: Facing,
        /// His x.
        pub x: u8,
        /// His skill.
        pub skill: u8,
        /// His colour.
        pub colour: u8,
        /// Where a corpse is in the animation program, little-endian; 0 for a living guard.
        pub corpse_sequence: [u8; 2],
    }
}

impl ParkedGuard {
    pub(crate) const NOBODY: u8 = 255;

    pub(crate) fn is_corpse(&self) -> bool {
        u16::from_le_bytes(self.corpse_sequence) != 0
    }
}

/// One thing that a plate works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Link {
    /// The gate or door. In a damaged level it may lie out of range.
    pub target: Place,
    /// Whether it ends its plate's chain.
    pub is_last: bool,
}

stored_struct! {
    /// A level, as play changes it.
    pub struct Level {
        /// The tile bytes, 30 to a room.
        pub tiles: [u8; TILES],
        /// The tiles' values, in the same order.
        pub values: [u8; TILES],
        link_targets: [u8; LINKS],
        link_timers: [u8; LINKS],
        neighbours: [[u8; 4]; ROOMS as usize],
        guards: [ParkedGuard; ROOMS as usize],
        /// How many rooms are in use, at most 24.
        pub rooms_in_use: u8,
        /// Where the hero starts.
        pub start: Place,
        /// The way he faces once he has turned round.
        pub start_facing: Facing,
    }
}

/// Where each room's tiles begin. Room 0 and rooms above 24 begin past the end.
static ROOM_STARTS: [u16; 32] = {
    let mut starts = [TILES as u16; 32];
    let mut room = 1;
    while room <= ROOMS as usize {
        starts[room] = (room as u16 - 1) * POSITIONS as u16;
        room += 1;
    }
    starts
};

const PLATE_TIMER: u8 = 31;
const FIXED: u8 = 32;

#[inline]
fn index_of(place: Place) -> usize {
    usize::from(ROOM_STARTS[usize::from(place.room & 31)]) + usize::from(place.position)
}

fn room_or_outside(room: u8) -> u8 {
    if room <= ROOMS { room } else { 0 }
}

impl Level {
    /// A level as it is when freshly read.
    pub fn from_file(file: &LevelFile) -> Self {
        let mut level = Self::ZERO;
        level.load(file);
        level
    }

    /// The kind of a tile.
    #[inline]
    pub fn tile(&self, place: Place) -> Tile {
        self.tiles.get(index_of(place)).map_or(Tile::Wall, |&byte| Tile::of(byte))
    }

    /// The value of a tile, whose meaning depends on its kind.
    #[inline]
    pub fn value(&self, place: Place) -> u8 {
        self.values.get(index_of(place)).copied().unwrap_or(0)
    }

    /// The room on one side of another; 0 for none.
    #[inline]
    pub fn neighbour(&self, room: u8, side: Side) -> u8 {
        self.neighbours.get(usize::from(room.wrapping_sub(1))).map_or(0, |rooms| rooms[side as usize])
    }

    /// The room at a corner: beside the room above or below, or failing that the other way round.
    pub fn diagonal(&self, room: u8, sideways: Side, vertical: Side) -> u8 {
        match self.neighbour(room, vertical) {
            0 => self.neighbour(self.neighbour(room, sideways), vertical),
            between => self.neighbour(between, sideways),
        }
    }

    /// The tile at a column and row that may lie outside the room, found sideways first.
    #[inline]
    pub fn locate(&self, room: u8, column: i16, row: i8) -> Place {
        if (column as u16) < u16::from(COLUMNS) && (row as u8) < ROWS {
            Place::at(room, column as u8, row as u8)
        } else {
            self.locate_outside(room, column, row)
        }
    }

    fn locate_outside(&self, mut room: u8, mut column: i16, mut row: i8) -> Place {
        while column < 0 {
            column += i16::from(COLUMNS);
            room = self.neighbour(room, Side::Left);
        }
        while column >= i16::from(COLUMNS) {
            column -= i16::from(COLUMNS);
            room = self.neighbour(room, Side::Right);
        }
        while row < 0 {
            row += ROWS as i8;
            room = self.neighbour(room, Side::Up);
        }
        while row >= ROWS as i8 {
            row -= ROWS as i8;
            room = self.neighbour(room, Side::Down);
        }
        Place::at(room, column as u8, row as u8)
    }

    /// The tile bytes of a row that may lie above or below a room, and the room that they are in.
    #[inline]
    pub(crate) fn row_of_tiles(&self, room: u8, row: i8) -> (u8, &[u8; COLUMNS as usize]) {
        static OUTSIDE: [u8; COLUMNS as usize] = [Tile::Wall as u8; COLUMNS as usize];
        let start = self.locate(room, 0, row);
        let tiles = self.tiles.get(index_of(start)..).and_then(<[u8]>::first_chunk);
        (start.room, tiles.unwrap_or(&OUTSIDE))
    }

    /// The tile some columns to the right of another and some rows below it.
    pub fn beside(&self, place: Place, columns: i8, rows: i8) -> Place {
        let column = i16::from(place.column()) + i16::from(columns);
        self.locate(place.room, column, rows.wrapping_add(place.row() as i8))
    }

    /// The first tile of a room that is safe to stand on.
    pub fn standing_place(&self, room: u8) -> Option<Place> {
        (0..POSITIONS).map(|position| Place { room, position }).find(|&place| {
            let tile = self.tile(place);
            let is_trap = tile.is_plate() || matches!(tile, Tile::Spikes | Tile::LooseFloor);
            tile.is_floor() && !tile.is_barrier() && !is_trap
        })
    }

    /// A link. A plate's value is the index of its first.
    pub fn link(&self, index: u8) -> Link {
        let (first, second) = (self.link_targets[usize::from(index)], self.link_timers[usize::from(index)]);
        let room = (first >> 5) & 3 | (second >> 5) << 2;
        Link { target: Place { room, position: first & 31 }, is_last: first >= 128 }
    }

    /// The timer of the plates whose value is `link`. They look pressed while it is above 1.
    pub fn plate_timer(&self, link: u8) -> u8 {
        self.link_timers[usize::from(link)] & PLATE_TIMER
    }

    /// The guard who waits in a room, if there is one.
    pub fn guard(&self, room: u8) -> Option<&ParkedGuard> {
        self.guards.get(usize::from(room.wrapping_sub(1))).filter(|guard| guard.position < POSITIONS)
    }

    pub(crate) fn guard_entry(&mut self, room: u8) -> Option<&mut ParkedGuard> {
        self.guards.get_mut(usize::from(room.wrapping_sub(1)))
    }

    pub(crate) fn erase_guard(&mut self, room: u8) {
        if let Some(guard) = self.guard_entry(room) {
            guard.position = ParkedGuard::NOBODY;
        }
    }

    pub(crate) fn set_plate_timer(&mut self, link: u8, timer: u8) {
        let byte = &mut self.link_timers[usize::from(link)];
        *byte = *byte & !PLATE_TIMER | timer & PLATE_TIMER;
    }

    /// Changes a tile's kind, and keeps its value.
    pub fn set_tile(&mut self, place: Place, tile: Tile) {
        if let Some(byte) = self.tiles.get_mut(index_of(place)) {
            *byte = tile as u8;
        }
    }

    /// Changes a tile's value.
    #[inline]
    pub fn set_value(&mut self, place: Place, value: u8) {
        if let Some(byte) = self.values.get_mut(index_of(place)) {
            *byte = value;
        }
    }

    /// Whether a loose floor is marked as never giving way.
    pub(crate) fn is_fixed(&self, place: Place) -> bool {
        self.tiles.get(index_of(place)).is_some_and(|byte| byte & FIXED != 0)
    }

    /// Reads a file, whatever it holds: a room number above 24 becomes 0.
    pub fn load(&mut self, file: &LevelFile) {
        use level_offset as at;
        self.tiles.copy_from_slice(&file[at::TILES..][..TILES]);
        self.values.copy_from_slice(&file[at::VALUES..][..TILES]);
        self.link_targets.copy_from_slice(&file[at::LINK_TARGETS..][..LINKS]);
        self.link_timers.copy_from_slice(&file[at::LINK_TIMERS..][..LINKS]);
        for (index, room) in self.neighbours.as_flattened_mut().iter_mut().enumerate() {
            *room = room_or_outside(file.get(at::NEIGHBOURS + index).copied().unwrap_or(0));
        }
        self.rooms_in_use = file[at::ROOMS_IN_USE].min(ROOMS);
        self.start.room = room_or_outside(file[at::START_ROOM]);
        self.start.position = file[at::START_POSITION].min(POSITIONS - 1);
        self.start_facing = Facing::of(file[at::START_FACING]);
        for index in 0..usize::from(ROOMS) {
            let mask = if index < usize::from(self.rooms_in_use) { 15 } else { 255 };
            let position = file[at::GUARD_POSITIONS + index];
            self.guards[index] = ParkedGuard {
                position,
                facing: Facing::of(file[at::GUARD_FACINGS + index]),
                x: standing_x(Place { room: 0, position }.column()),
                skill: file[at::GUARD_SKILLS + index] & mask,
                colour: file[at::GUARD_COLOURS + index] & mask,
                corpse_sequence: [0; 2],
            };
        }
        for index in 0..self.rooms_in_use {
            for position in 0..POSITIONS {
                let place = Place { room: index + 1, position };
                self.set_value(place, self.starting_value(file, place));
            }
        }
    }

    fn starting_value(&self, file: &LevelFile, place: Place) -> u8 {
        const PLAIN_WALL: u8 = 128;
        let stored = self.value(place);
        match self.tile(place) {
            Tile::Gate if stored == 1 => gate::OPEN,
            Tile::Gate | Tile::LooseFloor | Tile::Torch | Tile::TorchWithRubble => 0,
            Tile::Potion => stored << 3,
            Tile::Wall if stored == 1 => PLAIN_WALL | self.joins(file, place),
            Tile::Wall => stored << 4 | self.joins(file, place),
            // Mods disguise floor and empty space as wall.
            Tile::Empty | Tile::Floor if stored & 7 == 5 => match self.joins(file, place) {
                0 => stored,
                joins => 50 + joins,
            },
            _ => stored,
        }
    }

    /// 2 if the tile on the left looks like wall, plus 1 if the one on the right does.
    fn joins(&self, file: &LevelFile, place: Place) -> u8 {
        let looks_like_wall = |columns: i8| {
            let other = self.beside(place, columns, 0);
            let stored = file[level_offset::VALUES..][..TILES].get(index_of(other));
            match self.tile(other) {
                Tile::Wall => !matches!(stored, Some(4 | 6)),
                Tile::Empty | Tile::Floor => matches!(self.value(other), 5 | 13 | 50..=53),
                _ => false,
            }
        };
        u8::from(looks_like_wall(-1)) << 1 | u8::from(looks_like_wall(1))
    }
}
