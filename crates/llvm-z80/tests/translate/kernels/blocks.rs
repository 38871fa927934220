//! A game of falling blocks that plays itself: each call tries every place for one piece, and takes the best.

const WIDTH: usize = 10;
const HEIGHT: usize = 18;

/// The cells of each piece, from its top left.
const PIECES: [[(u8, u8); 4]; 5] = [
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (1, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 2)],
    [(1, 0), (2, 0), (0, 1), (1, 1)],
];

#[repr(C)]
pub struct State {
    score: u16,
    seed: u8,
    lines: u8,
    well: [[u8; WIDTH]; HEIGHT],
}

type Piece = [(u8, u8); 4];

impl State {
    fn fits(&self, piece: &Piece, x: u8, y: u8) -> bool {
        piece.iter().all(|&(across, down)| {
            let cell = self.well.get(usize::from(y + down)).and_then(|row| row.get(usize::from(x + across)));
            cell == Some(&0)
        })
    }

    fn paint(&mut self, piece: &Piece, x: u8, y: u8, colour: u8) {
        for &(across, down) in piece {
            self.well[usize::from(y + down)][usize::from(x + across)] = colour;
        }
    }

    fn holes(&self) -> u8 {
        let pairs = self.well.windows(2).map(|rows| rows[0].iter().zip(&rows[1]));
        pairs.map(|cells| cells.filter(|&(&above, &below)| above != 0 && below == 0).count() as u8).sum()
    }

    fn clear_lines(&mut self) {
        for y in 0..HEIGHT {
            if !self.well[y].contains(&0) {
                self.well.copy_within(..y, 1);
                self.well[0] = [0; WIDTH];
                self.lines += 1;
                self.score += 10 * u16::from(self.lines);
            }
        }
    }
}

pub fn run(state: &mut State) {
    state.seed = state.seed.wrapping_mul(5).wrapping_add(17);
    let kind = state.seed % PIECES.len() as u8;
    let turned = PIECES[usize::from(kind)].map(|(across, down)| (down, across));
    let mut best: Option<(i16, &Piece, u8, u8)> = None;
    for piece in [&PIECES[usize::from(kind)], &turned] {
        for x in 0..WIDTH as u8 {
            let Some(y) = (0..HEIGHT as u8).take_while(|&y| state.fits(piece, x, y)).last() else { continue };
            state.paint(piece, x, y, 1);
            let merit = 3 * i16::from(y) - 8 * i16::from(state.holes());
            state.paint(piece, x, y, 0);
            if best.is_none_or(|(most, ..)| merit > most) {
                best = Some((merit, piece, x, y));
            }
        }
    }
    match best {
        Some((_, piece, x, y)) => state.paint(piece, x, y, kind + 1),
        None => state.well = [[0; WIDTH]; HEIGHT],
    }
    state.clear_lines();
}
