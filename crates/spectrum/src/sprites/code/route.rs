//! The order in which a sprite's bytes are visited, which is a travelling salesman's problem.
//!
//! `inc l` and `inc h` cost 4 T each and move one byte across or four rows down, so rows fall into four
//! classes that are cheap to move within. `add hl,de` leads from each class to the next.

use crate::buffer::ROWS_PER_PAGE;

/// A byte of a sprite, counted from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// How to get from one cell to another.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Single rows down.
    pub rows: i32,
    /// Steps of the high byte.
    pub pages: i32,
    /// Steps of the low byte.
    pub columns: i32,
}

const CLASSES: i32 = ROWS_PER_PAGE as i32;

impl Cell {
    pub const CORNER: Self = Self { column: 0, row: 0 };

    pub fn to(self, other: Self) -> Move {
        let down = other.row - self.row;
        Move {
            rows: down.rem_euclid(CLASSES),
            pages: down.div_euclid(CLASSES),
            columns: other.column - self.column,
        }
    }

    fn time_to(self, other: Self) -> i32 {
        let way = self.to(other);
        11 * way.rows + 4 * (way.pages.abs() + way.columns.abs())
    }
}

/// A quick way from [`Cell::CORNER`] through all of `cells`.
pub fn shortest(cells: &[Cell]) -> Vec<Cell> {
    // The best route so far that ends with each candidate for the last class.
    let mut routes: Vec<(i32, Vec<Cell>)> = vec![(0, vec![Cell::CORNER])];
    for class in 0..CLASSES {
        let members: Vec<Cell> = cells.iter().copied().filter(|cell| cell.row % CLASSES == class).collect();
        if members.is_empty() {
            continue;
        }
        let extend = |path: Vec<Cell>| {
            let arrival = |(time, route): &(i32, Vec<Cell>)| time + route[route.len() - 1].time_to(path[0]);
            let best = routes.iter().min_by_key(|route| arrival(route)).expect("there is always a route");
            (arrival(best) + length(&path), [&best.1[..], &path].concat())
        };
        routes = candidates(&members).into_iter().map(extend).collect();
    }
    let (_, best) = routes.into_iter().min_by_key(|(time, _)| *time).expect("there is always a route");
    best[1..].to_vec()
}

fn length(path: &[Cell]) -> i32 {
    path.windows(2).map(|two| two[0].time_to(two[1])).sum()
}

/// Good paths through one class, with various ends.
fn candidates(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let by_rows = |cell: &Cell| (cell.row, cell.column);
    let by_columns = |cell: &Cell| (cell.column, cell.row);
    let mut paths = Vec::new();
    for key in [by_rows, by_columns] {
        for starts_backward in [false, true] {
            let snake = snake(cells, key, starts_backward);
            for path in [untangled(snake.clone()), snake] {
                paths.push(path.iter().rev().copied().collect());
                paths.push(path);
            }
        }
    }
    paths.sort();
    paths.dedup();
    paths
}

/// Line after line, each from its nearer end. `key` gives a cell's line and its place along it.
fn snake(cells: &[Cell], key: fn(&Cell) -> (i32, i32), starts_backward: bool) -> Vec<Cell> {
    let mut sorted = cells.to_vec();
    sorted.sort_by_key(key);
    let mut path: Vec<Cell> = Vec::new();
    for line in sorted.chunk_by(|a, b| key(a).0 == key(b).0) {
        let nearer_backward = |here: &Cell| here.time_to(line[line.len() - 1]) < here.time_to(line[0]);
        match path.last().map_or(starts_backward, nearer_backward) {
            true => path.extend(line.iter().rev()),
            false => path.extend(line),
        }
    }
    path
}

/// Reverses stretches of the path (2-opt) and moves single cells for as long as that shortens it.
fn untangled(mut path: Vec<Cell>) -> Vec<Cell> {
    let link = |path: &[Cell], from: usize, to: usize| match (path.get(from), path.get(to)) {
        (Some(from), Some(&to)) => from.time_to(to),
        _ => 0,
    };
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for first in 0..path.len() {
            for last in first + 1..path.len() {
                let (before, after) = (first.wrapping_sub(1), last + 1);
                let time = |from: usize, to: usize| link(&path, from, to);
                let ends = time(before, first) + time(last, after);
                if time(before, last) + time(first, after) < ends {
                    path[first..=last].reverse();
                } else if time(before, first + 1) + time(last, first) + time(first, after)
                    < ends + time(first, first + 1)
                {
                    path[first..=last].rotate_left(1);
                } else if time(before, last) + time(last, first) + time(last - 1, after)
                    < ends + time(last - 1, last)
                {
                    path[first..=last].rotate_right(1);
                } else {
                    continue;
                }
                improved = true;
            }
        }
    }
    path
}
