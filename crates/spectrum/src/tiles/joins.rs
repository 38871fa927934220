//! The tables that give a cell's index in the odd plane, from its own in the even plane and its right neighbour's.
//!
//! Only the even plane is stored. Entering a level makes the odd one, and changing a tile mends it.
//!
//! | Page | Holds, for each even index |
//! |---|---|
//! | 0 | its column: a number from 1 for its left edge. A row's end counts as 0 |
//! | 1, 2 | the low and the high byte of the address of its row |
//! | 3 on | the rows, each within a page and each with an odd index in the columns that it can meet |
//!
//! A row meets few columns, so rows lie in one another's gaps.

use std::collections::BTreeMap;

use beamsmith_z80::prelude::*;

/// Where the tables start, at that of a page.
pub const JOINS: Label = Label::named("tile_joins");
/// The column for a cell that has no right neighbour.
pub const ROW_END: u8 = 0;

const PAGE: usize = 256;
const FIRST_ROWS_PAGE: usize = 3;

/// An odd index for each of some columns.
pub type Row = BTreeMap<u8, u8>;

#[derive(Clone, Debug)]
pub struct Joins {
    columns: [u8; PAGE],
    /// For each even index, its row's page among `rows` and its start there.
    starts: [(usize, u8); PAGE],
    rows: Vec<[Option<u8>; PAGE]>,
}

impl Joins {
    /// From each even index with its column and its row.
    pub fn new(mut kinds: Vec<(u8, u8, Row)>) -> Self {
        let mut joins = Self { columns: [0; PAGE], starts: [(0, 0); PAGE], rows: Vec::new() };
        kinds.sort_by_key(|(_, _, row)| std::cmp::Reverse(row.len()));
        for (index, column, row) in kinds {
            joins.columns[usize::from(index)] = column;
            joins.starts[usize::from(index)] = joins.add(&row);
        }
        joins
    }

    fn add(&mut self, row: &Row) -> (usize, u8) {
        let entries = |start: u8| row.iter().map(move |(column, &odd)| (start.wrapping_add(*column), odd));
        let suits = |&(page, start): &(usize, u8)| {
            entries(start).all(|(at, odd)| self.rows[page][usize::from(at)].is_none_or(|held| held == odd))
        };
        let mut places = (0..self.rows.len()).flat_map(|page| (0..=u8::MAX).map(move |start| (page, start)));
        let (page, start) = places.find(suits).unwrap_or((self.rows.len(), 0));
        self.rows.resize(self.rows.len().max(page + 1), [None; PAGE]);
        entries(start).for_each(|(at, odd)| self.rows[page][usize::from(at)] = Some(odd));
        (page, start)
    }

    /// The odd index for an even one, beside another or at a row's end.
    pub fn odd(&self, left: u8, right: Option<u8>) -> u8 {
        let (page, start) = self.starts[usize::from(left)];
        let column = right.map_or(ROW_END, |right| self.columns[usize::from(right)]);
        self.rows[page][usize::from(start.wrapping_add(column))].unwrap_or(0)
    }

    pub fn size(&self) -> usize {
        (FIRST_ROWS_PAGE + self.rows.len()) * PAGE
    }

    pub fn code(&self) -> Code {
        let mut code = Code::new();
        z80! { code; label JOINS; bytes self.columns; bytes self.starts.map(|(_, start)| start); }
        self.starts.iter().for_each(|&(page, _)| code.db(JOINS.high() + (FIRST_ROWS_PAGE + page)));
        code.bytes(self.rows.iter().flatten().map(|odd| odd.unwrap_or(0)).collect::<Vec<_>>());
        code
    }
}

/// Gives the odd index in A, for the even index in L and its neighbour's column in A. H is the tables' first page.
///
/// Changes HL.
pub fn look_up() -> Code {
    let mut code = Code::new();
    z80! { code;
        inc H; add A, [HL];     // The column's place in the row's page,
        inc H; ld H, [HL];      // and that page.
        ld L, A; ld A, [HL];
    }
    code
}
