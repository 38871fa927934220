//! A small picture, and its enlargement.

/// The shape of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Aspect {
    /// Square pixels
    #[default]
    Square,
    /// As a television or a monitor of the time showed it
    #[value(name = "4:3")]
    FourByThree,
}

/// The picture that the window shows.
pub struct Canvas {
    width: usize,
    height: usize,
    aspect: Aspect,
    pixels: Vec<u32>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, aspect: Aspect) -> Self {
        Self { width, height, aspect, pixels: vec![0; width * height] }
    }

    pub fn set(&mut self, picture: impl IntoIterator<Item = [u8; 3]>) {
        for (pixel, [red, green, blue]) in self.pixels.iter_mut().zip(picture) {
            *pixel = u32::from_be_bytes([0, red, green, blue]);
        }
    }

    pub fn change_aspect(&mut self) {
        self.aspect = if self.aspect == Aspect::Square { Aspect::FourByThree } else { Aspect::Square };
    }

    /// Its width and height when it is `scale` times as wide.
    pub fn size_at(&self, scale: usize) -> (usize, usize) {
        let width = self.width * scale;
        (width, if self.aspect == Aspect::Square { self.height * scale } else { width * 3 / 4 })
    }

    /// The largest size that fits. Square pixels are all alike, since unequal ones shimmer as they scroll.
    fn size_within(&self, room_width: usize, room_height: usize) -> (usize, usize) {
        let (width, height) = self.size_at(1);
        match (room_width / width).min(room_height / height) {
            scale @ 1.. if self.aspect == Aspect::Square => self.size_at(scale),
            _ => (room_width.min(room_height * width / height), room_height.min(room_width * height / width)),
        }
    }

    /// Draws it in the middle of a screen whose rows are `screen_width` long, with black around it.
    pub fn enlarge_into(&self, screen: &mut [u32], screen_width: usize) {
        let screen_height = screen.len() / screen_width;
        let (width, height) = self.size_within(screen_width, screen_height);
        let (left, top) = ((screen_width - width) / 2, (screen_height - height) / 2);
        let columns: Vec<usize> = (0..width).map(|x| x * self.width / width).collect();
        let (mut line, mut row_in_line) = (vec![0; screen_width], None);
        for (y, screen_line) in screen.chunks_exact_mut(screen_width).enumerate() {
            let row = (top..top + height).contains(&y).then(|| (y - top) * self.height / height);
            if std::mem::replace(&mut row_in_line, row) != row {
                let source = row.map(|row| &self.pixels[row * self.width..]);
                for (pixel, &column) in line[left..].iter_mut().zip(&columns) {
                    *pixel = source.map_or(0, |source| source[column]);
                }
            }
            screen_line.copy_from_slice(&line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn square_pixels_grow_by_whole_steps_and_four_by_three_fills_the_room() {
        let mut canvas = Canvas::new(320, 200, Aspect::Square);
        assert_eq!(canvas.size_within(1920, 1080), (1600, 1000));
        assert_eq!(canvas.size_within(160, 600), (160, 100));
        canvas.change_aspect();
        assert_eq!(canvas.size_within(1920, 1080), (1440, 1080));
    }

    #[test]
    fn the_picture_is_centred_on_black_in_a_window_of_any_size() {
        let mut canvas = Canvas::new(2, 1, Aspect::Square);
        canvas.set([[0, 0, 1], [0, 0, 2]]);
        let mut screen = [9; 20];
        canvas.enlarge_into(&mut screen, 5);
        assert_eq!(screen.as_chunks().0, [[0; 5], [1, 1, 2, 2, 0], [1, 1, 2, 2, 0], [0; 5]]);
        canvas.enlarge_into(&mut screen[..1], 1);
        assert_eq!(screen[0], 0);
    }
}
