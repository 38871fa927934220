//! Gates and exit doors, which are drawn in the cell to the right of their tiles.

use super::{
    cell::{BOTTOM, Cell, FLOOR},
    piece::{Layer, Sink, Style, slot},
};
use crate::Tile;

const GATE_SIDE: u8 = 47;
const RAISED_FOOT: u8 = 50;
const LOW_FOOT: u8 = 51;
/// Eight rows of bars. Each of the next seven images is a row shorter.
const BARS: u8 = 52;
const FIRST_GATE_TOP: u8 = 60;
const GATE_TOP_MASK: u8 = 68;

const SLAT: u8 = 33;
const LINTEL: u8 = 34;
const THRESHOLD: u8 = 99;
const STAIRS: u8 = 144;

impl Cell {
    fn gate_bottom(&self) -> i8 {
        FLOOR - 1 - self.left.value.cast_signed()
    }

    pub(super) fn gate(&self, sink: &mut impl Sink) {
        if self.left.value >= 12 {
            self.put(Style::SOLID, RAISED_FOOT, 0, self.gate_bottom(), sink);
        } else {
            self.put(Style::SOLID, GATE_SIDE, 0, FLOOR + 2, sink);
            if self.shows_cap() {
                self.cap(sink);
            }
            self.put(Style::CUT, LOW_FOOT, 0, self.gate_bottom() - 2, sink);
        }
        let dy = self.bars(Style::SOLID, sink);
        if let rows @ 1..=8 = dy + 63 {
            self.put(Style::SOLID, BARS + 8 - rows.cast_unsigned(), 0, dy, sink);
        }
    }

    pub(super) fn gate_front(&self, sink: &mut impl Sink) {
        let style = Style::CUT.at(Layer::Front);
        self.put(style, LOW_FOOT, 0, self.gate_bottom() - 2, sink);
        self.bars(style, sink);
    }

    /// Lists the whole lengths of bars, and gives the height at which the next would stand.
    fn bars(&self, style: Style, sink: &mut impl Sink) -> i8 {
        let mut dy = self.gate_bottom() - 12;
        while dy > -55 {
            self.put(style, BARS, 0, dy, sink);
            dy -= 8;
        }
        dy
    }

    pub(super) fn gate_top(&self, sink: &mut impl Sink) {
        if self.below_left.tile == Tile::Gate
            && matches!(self.own.tile, Tile::Empty | Tile::TallPillarTop | Tile::Panel)
        {
            self.put(Style::stencil(slot::BLACK), GATE_TOP_MASK, 0, BOTTOM, sink);
            self.put(Style::CUT, FIRST_GATE_TOP + self.below_left.value % 8, 0, BOTTOM, sink);
        }
    }

    pub(super) fn door(&self, sink: &mut impl Sink) {
        self.put(Style::SOLID, THRESHOLD, 8, FLOOR - 13, sink);
        if self.left.value > 0 && self.in_start_room {
            let (dx, width) = if self.palace { (8, 48) } else { (10, 39) };
            self.fill(Style::fill(slot::BLACK, Layer::Underfill), dx, FLOOR - 17, width, 45, sink);
        } else if self.left.value > 0 {
            self.put(Style::SOLID, STAIRS, 8, FLOOR - 17, sink);
        }
        let (mut dy, opening_top) = (self.top_slat(), self.doorway_top());
        loop {
            self.put(Style::SOLID, SLAT, 8, dy, sink);
            dy += 4;
            if self.y(dy) >= opening_top {
                break;
            }
        }
        self.put(Style::SOLID, LINTEL, 8, FLOOR - 64, sink);
    }

    fn top_slat(&self) -> i8 {
        FLOOR - 61 - (self.left.value % 4).cast_signed()
    }

    /// The first screen row below the door's slats. The game loses them all if the first is off screen.
    pub(super) fn doorway_top(&self) -> i16 {
        if self.y(self.top_slat()) < 0 { 0 } else { self.y(FLOOR - 12) - i16::from(self.left.value) }
    }
}
