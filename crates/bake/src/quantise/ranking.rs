//! Each bin's two nearest palette entries, kept true while entries move.
//!
//! The arithmetic is on whole numbers in `f32`, which every processor vectorises and rounds alike.

use beamsmith_art::Colour;

use super::histogram::Bin;

/// How many values are worked on side by side.
pub(super) const LANES: usize = 4;

/// Red, green and blue.
pub(super) type Point = [f32; 3];

#[inline]
pub(super) fn point(Colour { r, g, b }: Colour) -> Point {
    [r.into(), g.into(), b.into()]
}

#[inline]
pub(super) fn squared(a: Point, b: Point) -> f32 {
    let [r, g, b] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    r * r + g * g + b * b
}

/// Unlike `f32::min`, this is one instruction.
#[inline]
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// A squared distance with an entry's number in its lowest bits, so that one comparison ranks both.
/// Distances up to 255 stay exact.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Match(f32);

impl Match {
    const NONE: Self = Self(f32::MAX);

    #[inline]
    fn new(squared_distance: f32, entry: u32) -> Self {
        // Adding 1 keeps clear of subnormal numbers, which are slow.
        Self(f32::from_bits((squared_distance + 1.0).to_bits() & !0xFF | entry))
    }

    #[inline]
    pub fn entry(self) -> usize {
        (self.0.to_bits() & 0xFF) as usize
    }

    #[inline]
    pub fn squared_distance(self) -> f32 {
        f32::from_bits(self.0.to_bits() & !0xFF) - 1.0
    }

    /// The best two of a ranked pair and this match.
    #[inline]
    fn joining(self, [first, second]: [Self; 2]) -> [Self; 2] {
        let worse = if self.0 > first.0 { self.0 } else { first.0 };
        [Self(lesser(self.0, first.0)), Self(lesser(worse, second.0))]
    }
}

/// A palette, and how the bins fall to it.
#[derive(Debug, Clone)]
pub(super) struct Ranking<'a> {
    pub bins: &'a [Bin],
    pub colours: Vec<Colour>,
    /// The nearest and the second nearest entry for each bin.
    pub matches: Vec<[Match; 2]>,
    /// `colours` by channel, padded with entries too far away to win.
    lanes: Vec<[[f32; LANES]; 3]>,
}

impl<'a> Ranking<'a> {
    pub fn new(bins: &'a [Bin], colours: Vec<Colour>) -> Self {
        let mut lanes = vec![[[1e4; LANES]; 3]; (colours.len() + 1).div_ceil(LANES)];
        colours.iter().enumerate().for_each(|(entry, &colour)| store(&mut lanes, entry, colour));
        let matches = bins.iter().map(|bin| rank(&lanes, point(bin.colour))).collect();
        Self { bins, colours, matches, lanes }
    }

    /// Changes one entry, and calls `affected` with the entries that it competes with.
    pub fn set(&mut self, entry: usize, colour: Colour, mut affected: impl FnMut(usize)) {
        self.colours[entry] = colour;
        store(&mut self.lanes, entry, colour);
        for (bin, pair) in self.bins.iter().zip(&mut self.matches) {
            let before = *pair;
            let moved = Match::new(squared(point(bin.colour), point(colour)), entry as u32);
            if before[0].entry() == entry && moved < before[1] {
                pair[0] = moved;
            } else if before[0].entry() == entry || before[1].entry() == entry {
                *pair = rank(&self.lanes, point(bin.colour));
            } else if moved < before[1] {
                *pair = moved.joining(before);
            } else {
                continue;
            }
            if before[0].entry() != pair[0].entry() {
                affected(before[0].entry());
                affected(pair[0].entry());
            }
        }
    }
}

fn store(lanes: &mut [[[f32; LANES]; 3]], entry: usize, colour: Colour) {
    for (channel, value) in lanes[entry / LANES].iter_mut().zip(point(colour)) {
        channel[entry % LANES] = value;
    }
}

fn rank(lanes: &[[[f32; LANES]; 3]], point: Point) -> [Match; 2] {
    let (mut firsts, mut seconds) = ([Match::NONE; LANES], [Match::NONE; LANES]);
    let mut entries: [u32; LANES] = std::array::from_fn(|lane| lane as u32);
    for [r, g, b] in lanes {
        for lane in 0..LANES {
            let found = Match::new(squared([r[lane], g[lane], b[lane]], point), entries[lane]);
            [firsts[lane], seconds[lane]] = found.joining([firsts[lane], seconds[lane]]);
            entries[lane] += LANES as u32;
        }
    }
    firsts.into_iter().chain(seconds).fold([Match::NONE; 2], |best, found| found.joining(best))
}
