//! The bytes that the ULA fetched, and the picture that they make.

use std::fmt;

/// One of the Spectrum's colours: 1 for blue, 2 for red, 4 for green and 8 for bright. Black is always 0.
pub type Colour = u8;
/// 192 rows of 256 pixels.
pub type Picture = [[Colour; 256]; 192];

/// The red, green and blue of each [`Colour`].
pub const PALETTE: [[u8; 3]; 16] = {
    let mut palette = [[0; 3]; 16];
    let mut colour = 0_u8;
    while colour < 16 {
        let level = if colour < 8 { 192 } else { 255 };
        palette[colour as usize] =
            [level * (colour >> 1 & 1), level * (colour >> 2 & 1), level * (colour & 1)];
        colour += 1;
    }
    palette
};

/// What the ULA fetched for one line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub bitmap: [u8; 32],
    pub attributes: [u8; 32],
}

/// Every byte that the ULA fetched in a frame.
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    pub(super) lines: Box<[Line; 192]>,
    /// Whether cells with FLASH have ink and paper exchanged.
    pub(super) flash: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self { lines: Box::new([Line::default(); 192]), flash: false }
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Screen").finish_non_exhaustive()
    }
}

impl Screen {
    /// The 256x192 picture.
    pub fn picture(&self) -> Box<Picture> {
        let mut picture = Box::new([[0; 256]; 192]);
        for (row, line) in picture.iter_mut().zip(self.lines.iter()) {
            for (pixels, cell) in row.as_chunks_mut().0.iter_mut().zip(self.cells(line)) {
                *pixels = cell;
            }
        }
        picture
    }

    /// The eight pixels of each of a line's cells.
    fn cells(&self, line: &Line) -> impl Iterator<Item = [Colour; 8]> {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        /// Multiplying by this puts a copy of bit 7 - n at the top of byte n.
        const SPREAD: u64 = 0x8040_2010_0804_0201;
        line.bitmap.iter().zip(&line.attributes).map(|(&bitmap, &attribute)| {
            let bitmap = if self.flash && attribute & 0x80 != 0 { !bitmap } else { bitmap };
            let colour = |bits: u8| if bits == 0 { 0 } else { u64::from(bits | attribute >> 3 & 8) };
            let (ink, paper) = (colour(attribute & 7), colour(attribute >> 3 & 7));
            let inked = u64::from(bitmap).wrapping_mul(SPREAD) >> 7 & EACH_BYTE;
            (inked * ink + (inked ^ EACH_BYTE) * paper).to_le_bytes()
        })
    }
}
