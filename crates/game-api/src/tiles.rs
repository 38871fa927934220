//! A level's map with its layers flattened: each cell is one of its kinds.

use std::collections::BTreeSet;

use beamsmith_art::Picture;

/// The number of the tile in a cell that has none.
pub const NO_TILE: u16 = 0xFFFF;

/// A grid of cells that covers the screen at least, and has at most 256 a side.
#[derive(Clone, Debug)]
pub struct TileMap {
    /// Its width in cells.
    pub width: u32,
    /// Its height in cells.
    pub height: u32,
    /// A cell's side in pixels.
    pub tile_size: u32,
    /// Each cell's place in `kinds`, in rows from the top.
    pub cells: Vec<u16>,
    /// Everything that a cell can be.
    pub kinds: Vec<TileKind>,
    /// The step from a cell to the one diagonally in its shadow.
    pub shadow_step: (i32, i32),
}

/// What a cell looks like, means and can become.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileKind {
    /// Its looks, which loop from the level's start. A still tile has one.
    pub frames: Vec<TileFrame>,
    /// The tile that game code sees here: Tiled's ID, with later tilesets numbered on from the first.
    pub number: u16,
    /// What it means to game code.
    pub meaning: u8,
    /// What else the kit knows it by.
    pub action: u16,
    /// What it can become.
    pub changes: Vec<Change>,
}

/// One look of a tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileFrame {
    /// Its pixels. All are opaque, but for those through which the level's [`Backdrop`](crate::Backdrop) shows.
    pub picture: Picture,
    /// Those of its pixels that cover the sprites, if any do. The rest are clear.
    pub front: Option<Picture>,
    /// How many pictures it lasts.
    pub duration: u32,
}

/// One way that a cell can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    /// The tile number that asks for it, or one of [`Change::SHADOWS`].
    pub request: u16,
    /// What the cell becomes.
    pub kind: u16,
    /// Whether the cell starts or stops casting a shadow.
    pub recasts: bool,
    /// A tile that covers several cells changes as a whole. This is the step to the next of them, in a ring.
    pub next_piece: (i8, i8),
}

impl Change {
    /// The most cells along a side of a tile that changes.
    pub const MOST_PIECES: u32 = 4;
    /// What a cell that starts or stops casting asks of the cells that it shades, and how many of
    /// [`TileMap::shadow_step`] away each is, across and down.
    pub const SHADOWS: [(u16, (i32, i32)); 3] = [(0xFFFC, (1, 0)), (0xFFFD, (1, 1)), (0xFFFE, (0, 1))];
}

impl TileKind {
    /// How many pictures its loop lasts.
    pub fn period(&self) -> u32 {
        self.frames.iter().map(|frame| frame.duration).sum()
    }

    /// Its look in a level's picture number `time`.
    pub fn picture_at(&self, time: u32) -> &Picture {
        &self.frame_at(time).picture
    }

    /// The frame that has that look.
    pub fn frame_at(&self, time: u32) -> &TileFrame {
        let mut left = time % self.period();
        for frame in &self.frames {
            match left.checked_sub(frame.duration) {
                Some(later) => left = later,
                None => return frame,
            }
        }
        unreachable!("the durations add up to the period")
    }
}

impl TileMap {
    /// The place in `cells` of a column and row, if they are inside the map.
    pub fn index(&self, column: i32, row: i32) -> Option<usize> {
        let inside = (0..self.width as i32).contains(&column) && (0..self.height as i32).contains(&row);
        inside.then(|| row as usize * self.width as usize + column as usize)
    }

    /// Whether any cell can cover the sprites.
    pub fn has_foreground(&self) -> bool {
        self.kinds.iter().flat_map(|kind| &kind.frames).any(|frame| frame.front.is_some())
    }

    /// Whether any cell can change in play.
    pub fn can_change(&self) -> bool {
        self.kinds.iter().any(|kind| !kind.changes.is_empty())
    }

    /// Changes a tile among `cells`, and the shadows that it casts. Returns whether the change was declared.
    pub fn change(&self, cells: &mut [u16], column: i32, row: i32, request: u16) -> bool {
        let (mut x, mut y) = (column, row);
        loop {
            let Some(index) = self.index(x, y) else { return false };
            let changes = &self.kinds[usize::from(cells[index])].changes;
            let Some(change) = changes.iter().find(|change| change.request == request) else { return false };
            cells[index] = change.kind;
            if change.recasts {
                let (step_x, step_y) = self.shadow_step;
                for (request, (across, down)) in Change::SHADOWS {
                    self.change(cells, x + across * step_x, y + down * step_y, request);
                }
            }
            (x, y) = (x + i32::from(change.next_piece.0), y + i32::from(change.next_piece.1));
            if (x, y) == (column, row) {
                return true;
            }
        }
    }

    /// How many cells change when one tile does, apart from those that it shades.
    pub fn pieces(&self) -> u32 {
        // The last piece steps back to the first.
        let side = |step: i8| 1 + u32::from(step.min(0).unsigned_abs());
        let changes = self.kinds.iter().flat_map(|kind| &kind.changes);
        changes.map(|change| side(change.next_piece.0) * side(change.next_piece.1)).max().unwrap_or(1)
    }

    /// Every two kinds that can ever stand side by side, left first.
    pub fn neighbour_pairs(&self) -> BTreeSet<(u16, u16)> {
        let rows = self.cells.chunks(self.width as usize);
        let at_start: BTreeSet<_> = rows.flat_map(|row| row.windows(2)).map(|two| (two[0], two[1])).collect();
        let futures: Vec<_> = (0..self.kinds.len()).map(|kind| self.futures(kind as u16)).collect();
        let mut pairs = BTreeSet::new();
        for (left, right) in at_start {
            for &left in &futures[usize::from(left)] {
                pairs.extend(futures[usize::from(right)].iter().map(|&right| (left, right)));
            }
        }
        pairs
    }

    /// For each kind, whether it is or can become one whose place in `kinds` passes a test.
    pub fn can_become(&self, test: impl Fn(usize) -> bool) -> Vec<bool> {
        let passes = |kind: usize| self.futures(kind as u16).into_iter().any(|future| test(future.into()));
        (0..self.kinds.len()).map(passes).collect()
    }

    /// A kind, and all that it can come to be.
    pub fn futures(&self, kind: u16) -> BTreeSet<u16> {
        let (mut found, mut waiting) = (BTreeSet::new(), vec![kind]);
        while let Some(kind) = waiting.pop() {
            if found.insert(kind) {
                waiting.extend(self.kinds[usize::from(kind)].changes.iter().map(|change| change.kind));
            }
        }
        found
    }
}
