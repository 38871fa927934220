//! What the sprite round leaves on a screen, to be erased before that screen is painted again.

use beamsmith_pop_rules::display::Area;

use super::video;

const MOST_MARKS: u8 = 24;
/// In place of a bank.
const RECTANGLE: u8 = 0;

/// A frame as it was drawn, or a rectangle from `x` to `y` whose rows are the bytes of `pose`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Mark {
    pub pose: u16,
    pub x: i16,
    pub y: i16,
    pub bank: u8,
}

impl Mark {
    pub fn rectangle(area: &Area) -> Self {
        Self {
            pose: u16::from_le_bytes([area.top, area.bottom]),
            x: area.left,
            y: area.right,
            bank: RECTANGLE,
        }
    }
}

/// The marks on both screens.
pub struct Litter {
    marks: [Mark; 2 * MOST_MARKS as usize],
    /// Where the hidden screen's marks start.
    first: u8,
    /// How many that screen has, or one more than fit.
    count: u8,
    other_count: u8,
}

impl Litter {
    pub const NONE: Self = Self {
        marks: [Mark { pose: 0, x: 0, y: 0, bank: RECTANGLE }; _],
        first: 0,
        count: 0,
        other_count: 0,
    };

    /// Turns to the other screen's marks.
    pub fn change_screens(&mut self) {
        (self.first, self.count, self.other_count) = (self.first ^ MOST_MARKS, self.other_count, self.count);
    }

    #[inline(always)]
    pub fn add(&mut self, mark: Mark) {
        if self.count < MOST_MARKS {
            self.marks[usize::from(self.first + self.count)] = mark;
        }
        self.count = self.count.min(MOST_MARKS) + 1;
    }

    /// Drops the marks, since the whole playfield is about to be replaced.
    pub fn forget(&mut self) {
        self.count = 0;
    }

    /// Puts the background back. The clip must be `playfield`.
    pub fn erase(&mut self, playfield: &Area) {
        let count = core::mem::take(&mut self.count);
        if count > MOST_MARKS {
            return video::restore(playfield, false);
        }
        for index in self.first..self.first + count {
            let mark = &self.marks[usize::from(index)];
            if mark.bank == RECTANGLE {
                let [top, bottom] = mark.pose.to_le_bytes();
                video::restore(&Area { left: mark.x, right: mark.y, top, bottom }, false);
            } else {
                video::erase_frame(mark.pose, mark.x, mark.y, mark.bank);
            }
        }
    }
}
