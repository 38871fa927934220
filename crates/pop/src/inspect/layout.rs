//! Laying a level's rooms out on a grid. Links need not agree, so not all of them can be honoured.

use std::collections::{BTreeMap, VecDeque};

use beamsmith_pop_rules::{Level, Side};

use super::{SIDES, known_rooms};

/// A column and a row of the map.
pub type Spot = (i32, i32);

/// The loose rooms under a narrow level may spread at least this wide.
const NARROWEST: i32 = 4;

/// The spot on one side of another.
pub fn step((column, row): Spot, side: Side) -> Spot {
    match side {
        Side::Left => (column - 1, row),
        Side::Right => (column + 1, row),
        Side::Up => (column, row - 1),
        Side::Down => (column, row + 1),
    }
}

/// A spot for each room, from (0, 0). The start room's group comes first, and the others below it.
pub fn lay_out(level: &Level) -> BTreeMap<u8, Spot> {
    let mut waiting = known_rooms(level);
    waiting.sort_by_key(|&room| room != level.start.room);
    let mut spots = BTreeMap::new();
    let (mut cursor, mut width, mut height) = ((0, 0), NARROWEST, 0);
    while !waiting.is_empty() {
        let group = take_group(level, &mut waiting);
        let (first, last) = bounds(group.values());
        let size = (last.0 - first.0 + 1, last.1 - first.1 + 1);
        if cursor.0 + size.0 > width {
            cursor = (0, height);
        }
        let is_first = spots.is_empty();
        spots.extend(
            group.into_iter().map(|(room, (x, y))| (room, (cursor.0 + x - first.0, cursor.1 + y - first.1))),
        );
        (width, height) = (width.max(size.0), height.max(cursor.1 + size.1));
        cursor = if is_first { (0, height) } else { (cursor.0 + size.0, cursor.1) };
    }
    spots
}

/// The least and the greatest column and row.
pub fn bounds<'a>(spots: impl Iterator<Item = &'a Spot>) -> (Spot, Spot) {
    spots.fold(((0, 0), (0, 0)), |(least, most), &(x, y)| {
        ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)))
    })
}

/// Takes the first waiting room, and every other that its links lead to on a free spot.
fn take_group(level: &Level, waiting: &mut Vec<u8>) -> BTreeMap<u8, Spot> {
    let first = waiting.remove(0);
    let (mut group, mut queue) = (BTreeMap::from([(first, (0, 0))]), VecDeque::from([first]));
    while let Some(room) = queue.pop_front() {
        for side in SIDES {
            let (other, spot) = (level.neighbour(room, side), step(group[&room], side));
            if waiting.contains(&other) && !group.values().any(|&taken| taken == spot) {
                waiting.retain(|&room| room != other);
                group.insert(other, spot);
                queue.push_back(other);
            }
        }
    }
    group
}
