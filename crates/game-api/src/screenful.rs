//! A whole screen, as pictures in their windows.

use beamsmith_art::{Colour, Picture, Pixel};

use crate::Window;

/// All that is on a machine's screen at one time. What no part covers is black.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screenful {
    /// The screen's width and height, in its own pixels.
    pub size: (u32, u32),
    /// Opaque pictures, each of its window's size and over those before it. The view comes first.
    pub parts: Vec<(Window, Picture)>,
}

impl Screenful {
    /// The screen's pixels in rows from the top, in whatever form `convert` gives a colour.
    pub fn pixels<P: Copy>(&self, convert: impl Fn(Pixel) -> P) -> Vec<P> {
        let pitch = self.size.0 as usize;
        let mut screen = vec![convert(Colour::BLACK.opaque()); pitch * self.size.1 as usize];
        for (window, picture) in &self.parts {
            let scale = window.scale as usize;
            for (line, row) in (window.top as usize..).step_by(scale).zip(picture.rows()) {
                let start = line * pitch + window.left as usize;
                let first_line = start..start + row.len() * scale;
                for (span, &pixel) in screen[first_line.clone()].chunks_exact_mut(scale).zip(row) {
                    span.fill(convert(pixel));
                }
                (1..scale).for_each(|repeat| screen.copy_within(first_line.clone(), start + repeat * pitch));
            }
        }
        screen
    }

    /// The screen as one picture.
    pub fn picture(&self) -> Picture {
        Picture::from_pixels(self.size.0, self.size.1, self.pixels(|pixel| pixel))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_is_enlarged_in_its_own_place() {
        let part = |left, top, scale, reds: &[u8]| {
            let picture = Picture::from_fn(reds.len() as u32, 1, |x, _| [reds[x as usize], 0, 0, 255]);
            (Window { left, top, width: picture.width(), height: 1, scale }, picture)
        };
        let screen = Screenful { size: (5, 3), parts: vec![part(1, 0, 2, &[1, 2]), part(0, 1, 1, &[7, 8])] };
        assert_eq!(screen.pixels(|pixel| pixel[0]), [[0, 1, 1, 2, 2], [7, 8, 1, 2, 2], [0; 5]].concat());
    }
}
