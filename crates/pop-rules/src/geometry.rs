//! Columns, rows and points. A tile is 14 x units wide and 63 y units high.
//!
//! Far off screen the original reads past the ends of its tables, and play depends on what it finds.
//! The tables here include those values.

/// The width of a tile in x units.
pub const TILE_WIDTH: u8 = 14;
/// The width of a room in x units.
pub const ROOM_WIDTH: u8 = 140;
/// The height of a room in y units.
pub const ROOM_HEIGHT: u8 = 189;
/// The x of the screen's left edge, which is the base of column 0.
pub const SCREEN_LEFT: u8 = 58;
/// The floor of a row that has none. No y reaches it.
pub(crate) const NO_FLOOR: i16 = 999;

const FIRST_POINT: i16 = -27;
const POINTS: usize = 324;
const COLUMN_0_STARTS: i16 = 65;

/// The column and offset of the points from -27 to 6.
#[rustfmt::skip]
const BEFORE_TABLE: [(u8, u8); 34] = [
    (2, 11), (0, 11), (65, 11), (0, 11), (128, 12), (0, 12), (191, 12), (0, 12), (254, 12), (0, 12),
    (255, 12), (1, 12), (1, 12), (255, 12), (196, 12), (255, 12), (3, 12), (0, 12), (66, 13), (0, 13),
    (129, 13), (0, 13), (192, 13), (0, 13), (248, 13), (255, 13), (55, 13), (0, 13), (118, 13), (0, 13),
    (181, 13), (0, 13), (244, 14), (0, 14),
];

/// The column and offset of the points from 263 to 296.
#[rustfmt::skip]
const AFTER_TABLE: [(u8, u8); 34] = [
    (12, 244), (13, 2), (0, 16), (1, 30), (2, 44), (3, 58), (4, 72), (5, 86), (6, 100), (7, 114), (8, 128),
    (9, 142), (10, 156), (11, 170), (12, 184), (13, 198), (0, 212), (1, 226), (2, 240), (3, 254), (4, 0),
    (5, 10), (6, 0), (7, 255), (8, 0), (9, 0), (10, 0), (11, 0), (12, 10), (13, 13), (0, 0), (1, 0), (2, 0),
    (3, 0),
];

static COLUMNS_AND_OFFSETS: ([i16; POINTS], [u8; POINTS]) = {
    let (mut columns, mut offsets) = ([0; POINTS], [0; POINTS]);
    let after = POINTS - AFTER_TABLE.len();
    let mut index = 0;
    while index < POINTS {
        let across = index as i16 + FIRST_POINT - COLUMN_0_STARTS;
        (columns[index], offsets[index]) = if index < BEFORE_TABLE.len() {
            (BEFORE_TABLE[index].0 as i16, BEFORE_TABLE[index].1)
        } else if index >= after {
            (AFTER_TABLE[index - after].0 as i16, AFTER_TABLE[index - after].1)
        } else {
            (across.div_euclid(TILE_WIDTH as i16), across.rem_euclid(TILE_WIDTH as i16) as u8)
        };
        index += 1;
    }
    (columns, offsets)
};

static BASES: [u8; 256] = {
    let mut bases = [0; 256];
    let mut column: i16 = -128;
    while column <= 14 {
        bases[column as u8 as usize] = match column {
            ..-5 => (column + 7).rem_euclid(TILE_WIDTH as i16) as u8,
            _ => (SCREEN_LEFT as i16 + TILE_WIDTH as i16 * column) as u8,
        };
        column += 1;
    }
    bases
};

/// The column that a point belongs to.
#[inline]
pub fn column_of(point: i16) -> i16 {
    COLUMNS_AND_OFFSETS.0.get(point.wrapping_sub(FIRST_POINT) as u16 as usize).copied().unwrap_or(0)
}

/// How far into its column a point is.
#[inline]
pub fn offset_of(point: i16) -> u8 {
    COLUMNS_AND_OFFSETS.1.get(point.wrapping_sub(FIRST_POINT) as u16 as usize).copied().unwrap_or(0)
}

/// The x from which a column's faces are measured.
#[inline]
pub fn base_of(column: i8) -> u8 {
    BASES[usize::from(column as u8)]
}

/// The x of somebody placed in a column from 0 to 9.
pub(crate) fn standing_x(column: u8) -> u8 {
    base_of(column as i8).wrapping_add(TILE_WIDTH)
}

/// The y of a row's floor.
#[inline]
pub fn floor_of(row: i8) -> i16 {
    static FLOORS: [i16; 5] = [-8, 55, 118, 181, 244];
    FLOORS.get(usize::from(row.wrapping_add(1) as u8)).copied().unwrap_or(NO_FLOOR)
}

/// The row that a height lies in.
pub fn row_of(y: u8) -> i8 {
    match y {
        3..=65 | 255 => 0,
        66..=128 => 1,
        129..=191 => 2,
        _ => -1,
    }
}
