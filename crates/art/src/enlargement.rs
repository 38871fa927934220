//! Recognising art that was exported at a whole multiple of its size.

use crate::Picture;

pub(crate) fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Picture {
    /// The side of the squares that the picture is made of: 4 if it was enlarged 4x, and 1 if it was not
    /// enlarged or is all one colour.
    pub fn enlargement(&self) -> u32 {
        if self.pixels().windows(2).all(|pair| pair[0] == pair[1]) { 1 } else { self.block_side() }
    }

    /// The largest side of flat squares that tile the picture.
    pub(crate) fn block_side(&self) -> u32 {
        let mut side = gcd(self.width(), self.height());
        let mut previous = None;
        for (y, row) in (0..).zip(self.rows()) {
            if side == 1 {
                break;
            }
            if previous.replace(row) != Some(row) {
                let edges = (1..).zip(row.windows(2)).filter(|(_, pair)| pair[0] != pair[1]);
                side = edges.fold(gcd(side, y), |side, (x, _)| gcd(side, x));
            }
        }
        side
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_factor_is_found_and_one_stray_pixel_undoes_it() {
        let art = Picture::from_fn(6, 4, |x, y| [(x * y) as u8, 0, 0, 255]);
        let mut enlarged = art.enlarged(4);
        assert_eq!((art.enlargement(), enlarged.enlargement()), (1, 4));
        enlarged.set(23, 15, [9; 4]);
        assert_eq!(enlarged.enlargement(), 1);
        assert_eq!(Picture::new(8, 8).enlargement(), 1);
    }
}
