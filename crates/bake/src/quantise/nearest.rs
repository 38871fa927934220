//! The exact nearest palette entry, without trying them all.

use beamsmith_art::Colour;

use super::squared_distance;

/// The colour cube is cut into cells of this many values a side.
const SIDE: u8 = 8;
const CELLS_A_SIDE: usize = 256 / SIDE as usize;

/// Keeps, for each cell that has been asked about, the entries that can win somewhere inside it.
pub(super) struct Nearest<'a> {
    colours: &'a [Colour],
    /// Each cell's start and end in `candidates`; the end is 0 until it is filled.
    cells: Vec<[u32; 2]>,
    candidates: Vec<(Colour, u8)>,
}

impl<'a> Nearest<'a> {
    pub fn new(colours: &'a [Colour]) -> Self {
        Self { colours, cells: vec![[0; 2]; CELLS_A_SIDE.pow(3)], candidates: Vec::new() }
    }

    /// The lowest of the nearest entries, and its squared distance.
    #[inline]
    pub fn find(&mut self, colour: Colour) -> (u8, u32) {
        let cell =
            colour.channels().iter().fold(0, |cell, value| cell * CELLS_A_SIDE + usize::from(value / SIDE));
        if self.cells[cell][1] == 0 {
            self.cells[cell] = self.fill(colour.channels().map(|value| value / SIDE * SIDE));
        }
        let [start, end] = self.cells[cell];
        let ranked =
            |&(candidate, entry): &(Colour, u8)| squared_distance(colour, candidate) << 8 | u32::from(entry);
        let best = self.candidates[start as usize..end as usize].iter().map(ranked).fold(u32::MAX, u32::min);
        (best as u8, best >> 8)
    }

    /// Lists the entries that the one nearest the cell's middle does not beat all over the cell.
    #[cold]
    fn fill(&mut self, low: [u8; 3]) -> [u32; 2] {
        let middle = Colour::from(low.map(|value| value + SIDE / 2));
        let favourite = self.colours.iter().copied().min_by_key(|&colour| squared_distance(colour, middle));
        let favourite = favourite.expect("a picture with a solid pixel has a palette");
        let can_win = |&(rival, _): &(Colour, u8)| {
            // The rival does best in the corner that lies furthest its way.
            let (rival_at, favourite_at) = (rival.channels(), favourite.channels());
            let corner =
                std::array::from_fn(|c| low[c] + (SIDE - 1) * u8::from(rival_at[c] > favourite_at[c]));
            squared_distance(rival, corner.into()) <= squared_distance(favourite, corner.into())
        };
        let start = self.candidates.len() as u32;
        self.candidates.extend(self.colours.iter().copied().zip(0..=u8::MAX).filter(can_win));
        [start, self.candidates.len() as u32]
    }
}
