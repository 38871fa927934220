//! The shown room as a grid of looks: listing it, and finding what changed in it.

use super::{
    cell::{Cell, FLOOR},
    look::{GLINT, Look, UNSEEN},
    piece::{Area, SCREEN_WIDTH, Sink},
    tables::PARTS,
};
use crate::{COLUMNS, Level, POSITIONS, ROOMS, Side, State, Tile, Tileset};

/// Columns -1 to 9, rounded up so that a row's start is a shift away.
const STRIDE: u8 = 16;
/// The grid's rows. The ceiling has its own row below it, because links need not lead back.
const CEILING: u8 = 0;
const UNDER_CEILING: u8 = 1;
const TOP: u8 = 2;
const UNDER_FLOOR: u8 = 5;
const GRID_ROWS: u8 = 6;
const NO_CELL: u8 = u8::MAX;

/// An exit door is the one thing that leaves its cell: by this much to the right and upwards.
const DOOR_SPILL: (u8, u8) = (24, 10);
const CELL_HEIGHT: u8 = 63;
const CAP_HEIGHT: u8 = 20;

/// All that decides the picture of a room with nobody in it.
#[derive(Debug, Clone)]
pub struct Room {
    looks: [Look; (GRID_ROWS * STRIDE) as usize],
    number: u8,
    above: u8,
    palace: bool,
    is_start: bool,
    /// The grid index of the cell to the right of the gate that the prince stands in.
    barred: u8,
}

const fn index(grid_row: u8, column: i8) -> u8 {
    grid_row * STRIDE + (column + 1).cast_unsigned()
}

fn grid_row(row: i8) -> u8 {
    if row < 0 { CEILING } else { TOP + row.cast_unsigned() }
}

/// The bottom screen row of the cells of `row`, which is -1 for the ceiling.
pub fn row_bottom(row: i8) -> u8 {
    static BOTTOMS: [u8; 4] = [2, 65, 128, 191];
    BOTTOMS[usize::from((row + 1).cast_unsigned() % 4)]
}

impl Room {
    /// A room that is not yet loaded, and differs everywhere from any that is.
    pub const BLANK: Self = Self {
        looks: [Look::EMPTY; (GRID_ROWS * STRIDE) as usize],
        number: NO_CELL,
        above: 0,
        palace: false,
        is_start: false,
        barred: NO_CELL,
    };

    /// Takes the looks of room `number` of `level`, with nobody in it.
    pub fn load(&mut self, level: &Level, number: u8, tileset: Tileset) {
        let number = if number > ROOMS { 0 } else { number };
        let above = level.neighbour(number, Side::Up).min(ROOMS);
        (self.number, self.above, self.palace) = (number, above, tileset == Tileset::Palace);
        (self.is_start, self.barred) = (number == level.start.room, NO_CELL);
        self.load_row(CEILING, level, above, level.neighbour(above, Side::Left), 20, Look::FLOOR);
        self.load_row_under(UNDER_CEILING, level, above);
        for row in 0..3 {
            self.load_row(
                TOP + row,
                level,
                number,
                level.neighbour(number, Side::Left),
                row * 10,
                Look::WALL,
            );
        }
        self.load_row_under(UNDER_FLOOR, level, number);
    }

    /// Takes the looks of the room that `state` shows.
    pub fn load_shown(&mut self, state: &State) {
        self.load(&state.level, state.shown_room, state.facts().tileset);
        if state.scenery_hidden {
            self.looks.fill(Look::EMPTY);
        }
        let hero = &state.hero;
        let on_the_right = hero.room == state.level.neighbour(self.number, Side::Right);
        if let (row @ 0..=2, column @ -1..=8, false) = (hero.row, hero.column, on_the_right)
            && self.look(row, column).tile == Tile::Gate
        {
            self.barred = index(grid_row(row), column + 1);
        }
        if state.entry_frame {
            // The game forgets to draw a sword that glints just as the room appears.
            for look in
                self.looks.iter_mut().filter(|look| **look == Look { tile: Tile::Sword, value: GLINT })
            {
                look.value = UNSEEN;
            }
        }
    }

    fn load_row(&mut self, grid_row: u8, level: &Level, room: u8, left_room: u8, first: u8, stand_in: Look) {
        let start = index(grid_row, 0);
        self.looks[usize::from(start - 1)] = Look::at(level, left_room, first + 9, Look::WALL);
        let looks = &mut self.looks[usize::from(start)..][..usize::from(COLUMNS)];
        if !(1..=ROOMS).contains(&room) {
            return looks.fill(stand_in);
        }
        let start = usize::from(room - 1) * usize::from(POSITIONS) + usize::from(first);
        let (tiles, values) = (&level.tiles[start..][..looks.len()], &level.values[start..][..looks.len()]);
        for column in 0..usize::from(COLUMNS) {
            looks[column] = Look::of(level, Tile::of(tiles[column]), values[column]);
        }
    }

    fn load_row_under(&mut self, grid_row: u8, level: &Level, room: u8) {
        let (below, diagonal) =
            (level.neighbour(room, Side::Down), level.diagonal(room, Side::Left, Side::Down));
        self.load_row(grid_row, level, below, diagonal, 0, Look::EMPTY);
    }

    /// The room round: every piece that can touch `area`, clipped to it. Clear the area first.
    pub fn list(&self, area: Area, sink: &mut impl Sink) {
        if area.is_empty() {
            return;
        }
        let column_at = |x: i16| (x.clamp(0, SCREEN_WIDTH - 1) >> 5) as u8;
        let (first, last) = (column_at(area.left), column_at(area.right - 1));
        for row in (-1..3).rev() {
            let bottom = row_bottom(row);
            let top = bottom.saturating_sub(CELL_HEIGHT - 1);
            if bottom < area.top || top.saturating_sub(DOOR_SPILL.1) >= area.bottom {
                continue;
            }
            for column in first.saturating_sub(1)..last + 1 {
                let overlaps = column >= first && top < area.bottom;
                if overlaps || self.look(row, column.cast_signed() - 1).tile == Tile::DoorLeft {
                    self.list_cell(row, column, area, sink);
                }
            }
        }
    }

    /// Calls `clear` with the areas that must be black before the whole room is painted. Palace bricks hide the rest.
    pub fn bare_areas(&self, mut clear: impl FnMut(&Area)) {
        if !self.palace {
            return clear(&Area::PLAYFIELD);
        }
        let mut area = Area { bottom: 0, ..Area::PLAYFIELD };
        for row in -1..3 {
            area = Area { left: 0, right: 0, top: area.bottom, bottom: row_bottom(row) + 1 };
            for column in 0..=COLUMNS.cast_signed() {
                if column == COLUMNS.cast_signed() || self.look(row, column).tile == Tile::Wall {
                    if area.left != area.right {
                        clear(&area);
                    }
                    area.left = area.right + 32;
                }
                area.right += 32;
            }
        }
    }

    /// The room round's pieces of one cell, clipped to `clip`. Row -1 is the strip of the room above.
    /// They stay within the cell's 32 by 63 pixels, except for an exit door.
    pub fn list_cell(&self, row: i8, column: u8, clip: Area, sink: &mut impl Sink) {
        self.cell(row, column, clip).all(sink);
    }

    /// Calls `repaint` with areas that together hold every pixel in which this room's picture
    /// differs from that of `old`. They fit the game's own images.
    pub fn changes(&self, old: &Self, mut repaint: impl FnMut(Area)) {
        if (self.number, self.above, self.palace, self.is_start)
            != (old.number, old.above, old.palace, old.is_start)
        {
            return repaint(Area::PLAYFIELD);
        }
        let mut repaint = |area: Area| {
            if !area.is_empty() {
                repaint(area);
            }
        };
        let mut at = self.next_change(old, 0);
        while let Some(&new) = self.looks.get(usize::from(at)) {
            repaint(changed_area(
                at / STRIDE,
                (at % STRIDE).cast_signed() - 1,
                old.looks[usize::from(at)],
                new,
            ));
            at = self.next_change(old, at + 1);
        }
        if self.barred != old.barred {
            for at in [self.barred, old.barred].into_iter().filter(|&at| at != NO_CELL) {
                let bottom = row_bottom((at / STRIDE - TOP).cast_signed());
                repaint(Area::PLAYFIELD.part(
                    i16::from(at % STRIDE - 1) * 32,
                    bottom.into(),
                    24,
                    CELL_HEIGHT,
                ));
            }
        }
    }

    /// The first place of the grid, from `first`, whose look differs in `old`; or the grid's end.
    #[inline(never)]
    fn next_change(&self, old: &Self, first: u8) -> u8 {
        let mut at = first;
        for (new, old) in self.looks[first.into()..].iter().zip(&old.looks[first.into()..]) {
            if new.value != old.value || new.tile != old.tile {
                break;
            }
            at += 1;
        }
        at
    }

    /// Where the open part of the room's exit door begins: its top row, and the column past its right.
    pub(super) fn doorway(&self) -> Option<(i16, i16)> {
        // Of several doors, the game remembers the one that it drew last.
        for row in 0..3 {
            for column in (0..10).rev() {
                if self.look(row, column - 1).tile == Tile::DoorLeft {
                    let cell = self.cell(row, column.cast_unsigned(), Area::PLAYFIELD);
                    return Some((cell.doorway_top(), cell.x + if self.palace { 56 } else { 48 }));
                }
            }
        }
        None
    }

    pub(super) fn look(&self, row: i8, column: i8) -> Look {
        self.looks[usize::from(index(grid_row(row), column))]
    }

    pub(super) fn cell(&self, row: i8, column: u8, clip: Area) -> Cell {
        let at = index(grid_row(row), column.cast_signed());
        Cell {
            row,
            column,
            x: i16::from(column) * 32,
            bottom: row_bottom(row),
            own: self.looks[usize::from(at)],
            left: self.looks[usize::from(at - 1)],
            below_left: self.looks[usize::from(at + STRIDE - 1)],
            palace: self.palace,
            room: self.number,
            seed: column + if row < 0 { self.above + 20 } else { self.number + row.cast_unsigned() * 10 },
            in_start_room: self.is_start,
            hero_in_gate: at == self.barred,
            clip,
        }
    }
}

/// Where the picture changes when the tile at one place of the grid goes from `old` to `new`.
fn changed_area(grid_row: u8, column: i8, old: Look, new: Look) -> Area {
    let bottom = match grid_row {
        CEILING | UNDER_CEILING => row_bottom(-1),
        _ => row_bottom((grid_row - TOP).min(2).cast_signed()),
    };
    let has_cap = |look: Look| look.tile.is_panel() || PARTS[look.tile as usize].cap != 0;
    let moved = if old.tile == new.tile { Some(new.tile) } else { None };
    let (dx, dy, width, height): (u8, i8, u8, u8) = match (grid_row, moved) {
        (UNDER_CEILING | UNDER_FLOOR, _) if has_cap(old) || has_cap(new) => (32, 0, 32, CAP_HEIGHT),
        (UNDER_CEILING | UNDER_FLOOR, _) => (0, 0, 0, 0),
        (_, Some(Tile::Torch | Tile::TorchWithRubble)) => (40, FLOOR - 40, 16, 18),
        (_, Some(Tile::Potion)) => (22, FLOOR - 3, 10, 24),
        (_, Some(Tile::Sword)) => (0, FLOOR - 3, 32, 10),
        (_, Some(Tile::Spikes)) => (0, FLOOR - 2, 48, 27),
        (_, Some(Tile::Chomper)) => (0, FLOOR, 32, 60),
        (_, Some(Tile::LooseFloor)) => (0, 0, 58, 17),
        (_, Some(Tile::Gate)) => (32, 0, 32, CELL_HEIGHT + 9),
        (_, Some(Tile::DoorLeft)) => (40, FLOOR - 13, 48, 57),
        _ if old.tile == Tile::DoorLeft || new.tile == Tile::DoorLeft => {
            (0, 0, 64 + DOOR_SPILL.0, CELL_HEIGHT + CAP_HEIGHT)
        }
        _ => (0, 0, 64, CELL_HEIGHT + CAP_HEIGHT),
    };
    let x = i16::from(column) * 32 + i16::from(dx);
    Area::PLAYFIELD.part(x, i16::from(bottom) + i16::from(dy), width, height)
}
