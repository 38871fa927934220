//! Keeps the room in the background of both screens.
//!
//! What changes is painted once, on the hidden screen. The other screen copies it a picture later.

use beamsmith_pop_rules::display::{Area, Room};

use super::{brush::Round, pen::Pen, protocol::PLAYFIELD_BLACK};

/// With more changes than this, the whole room is painted.
const MOST_AREAS: u8 = 16;
const WHOLE: u8 = MOST_AREAS + 1;
/// The room is painted a row at a time, which keeps each list short and cuts no piece but a door's.
const ROW_ENDS: [u8; 4] = [3, 66, 129, 192];

#[derive(Clone, Copy)]
struct Areas {
    areas: [Area; MOST_AREAS as usize],
    /// How many there are, or [`WHOLE`].
    count: u8,
}

impl Areas {
    const ALL: Self = Self { areas: [Area::PLAYFIELD; _], count: WHOLE };

    #[inline(never)]
    fn add(&mut self, area: &Area) {
        if self.count >= MOST_AREAS || *area == Area::PLAYFIELD {
            self.count = WHOLE;
        } else if !self.covers(area) {
            self.areas[usize::from(self.count)] = *area;
            self.count += 1;
        }
    }

    #[inline(never)]
    fn covers(&self, inner: &Area) -> bool {
        (0..self.count).any(|index| {
            let area = &self.areas[usize::from(index)];
            area.top <= inner.top
                && area.bottom >= inner.bottom
                && area.left <= inner.left
                && area.right >= inner.right
        })
    }
}

/// The room as it was last painted.
pub struct Backdrop {
    painted: Room,
    /// What is to be painted now.
    fresh: Areas,
    /// What the shown screen has and the hidden one lacks.
    owed: Areas,
}

impl Backdrop {
    pub const BLANK: Self = Self { painted: Room::BLANK, fresh: Areas::ALL, owed: Areas::ALL };

    /// Has the next picture painted from nothing.
    pub fn forget(&mut self) {
        self.fresh.count = WHOLE;
    }

    /// Makes the hidden screen's playfield show `room`, with nobody in it.
    #[inline(never)]
    pub fn update(&mut self, room: &Room, pen: &mut Pen) {
        pen.begin(Round::Room);
        room.changes(&self.painted, |area| self.fresh.add(&area));
        if self.fresh.count == WHOLE {
            pen.brush.litter.forget();
            room.bare_areas(|area| pen.brush.clear(area, PLAYFIELD_BLACK));
            repaint(room, &Area::PLAYFIELD, pen);
        } else {
            self.catch_up(pen);
            for index in 0..self.fresh.count {
                let area = &self.fresh.areas[usize::from(index)];
                self.owed.areas[usize::from(index)] = *area;
                pen.brush.clear(area, PLAYFIELD_BLACK);
                repaint(room, area, pen);
            }
        }
        self.owed.count = core::mem::take(&mut self.fresh.count);
        self.painted.clone_from(room);
    }

    fn catch_up(&self, pen: &mut Pen) {
        if self.owed.count == WHOLE {
            pen.brush.litter.forget();
            return pen.brush.copy(&Area::PLAYFIELD);
        }
        pen.brush.erase();
        for index in 0..self.owed.count {
            let area = &self.owed.areas[usize::from(index)];
            if !self.fresh.covers(area) {
                pen.brush.copy(area);
            }
        }
    }
}

#[inline(never)]
fn repaint(room: &Room, area: &Area, pen: &mut Pen) {
    let mut part = *area;
    for &end in &ROW_ENDS {
        part.bottom = end.min(area.bottom);
        if part.top >= part.bottom {
            continue;
        }
        pen.brush.set_clip(&part);
        loop {
            room.list(part, pen);
            if pen.finish() {
                break;
            }
        }
        part.top = part.bottom;
    }
}
