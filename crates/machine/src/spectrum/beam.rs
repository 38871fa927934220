//! The ULA's walk over the screen. It lags, and catches up only before what it would read changes.

use beamsmith_timing::TStates;
use beamsmith_timing::spectrum::{FETCHES_PER_LINE, LINES, Timing};

use super::Screen;

/// A screen's bitmap and attributes.
pub(super) const SCREEN_BYTES: usize = ATTRIBUTES + 768;
/// Where the attributes start.
pub(super) const ATTRIBUTES: usize = 6144;

#[derive(Default)]
pub(super) struct Beam {
    /// How many of the frame's fetches are done.
    fetched: u32,
    /// Up to this time there is nothing more to fetch.
    idle_until: TStates,
}

/// Where a line's bitmap and its attributes start in a screen.
fn line_offsets(line: usize) -> [usize; 2] {
    [line / 64 * 2048 + line % 8 * 256 + line / 8 % 8 * 32, ATTRIBUTES + line / 8 * 32]
}

/// The offset in the screen of the byte that the ULA fetches at `t`, if it fetches one.
pub(super) fn fetched_at(timing: &Timing, t: TStates) -> Option<usize> {
    let index = timing.fetches_before(t);
    let (line, fetch) = ((index / FETCHES_PER_LINE) as usize, (index % FETCHES_PER_LINE) as usize);
    (timing.fetches_before(t + TStates(1)) > index).then(|| line_offsets(line)[fetch % 2] + fetch / 2)
}

impl Beam {
    #[inline]
    pub fn is_behind(&self, t: TStates) -> bool {
        t > self.idle_until
    }

    /// Makes every fetch that comes before `t`, from `shown`.
    pub fn advance(&mut self, timing: &Timing, t: TStates, shown: &[u8], screen: &mut Screen) {
        let target = timing.fetches_before(t);
        while self.fetched < target {
            let number = self.fetched / FETCHES_PER_LINE;
            let start = number * FETCHES_PER_LINE;
            let end = target.min(start + FETCHES_PER_LINE);
            let [bitmap, attributes] = line_offsets(number as usize);
            let line = &mut screen.lines[number as usize];
            // Even fetches are of the bitmap, and odd ones of the attributes.
            let (from, to) = ((self.fetched - start) as usize, (end - start) as usize);
            let cells = from.div_ceil(2)..to.div_ceil(2);
            line.bitmap[cells.clone()].copy_from_slice(&shown[bitmap..][cells]);
            let cells = from / 2..to / 2;
            line.attributes[cells.clone()].copy_from_slice(&shown[attributes..][cells]);
            self.fetched = end;
        }
        let finished = self.fetched == LINES * FETCHES_PER_LINE;
        self.idle_until = if finished { TStates(u32::MAX) } else { timing.fetch_time(self.fetched) };
    }
}
