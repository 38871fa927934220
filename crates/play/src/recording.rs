//! Frames as an animated GIF.

use beamsmith_art::Picture;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// A frame of either machine, to the nearest hundredth of a second, which is how GIF counts.
const FRAME_DELAY: u16 = 2;
/// The library's advice for a frame of more than 256 colours. Any other is exact.
const QUANTISER_SPEED: i32 = 10;

/// A GIF in the making. It stores a repeated frame once, and of any other only the part that changed.
pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    scale: u8,
    last: Picture,
    /// The last picture's frame, whose delay may yet grow.
    pending: Frame<'static>,
}

impl Gif {
    /// Starts with one frame. Each is enlarged `scale` times.
    pub fn new(first: Picture, scale: u8) -> Self {
        let pending = part(&first, [0, 0, first.width(), first.height()], scale);
        let mut encoder = Encoder::new(Vec::new(), pending.width, pending.height, &[]).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, scale, last: first, pending }
    }

    /// Adds a frame of the same size.
    pub fn add(&mut self, picture: Picture) {
        let changed = changed_area(&self.last, &picture);
        if let (None, Some(delay)) = (changed, self.pending.delay.checked_add(FRAME_DELAY)) {
            self.pending.delay = delay;
            return;
        }
        self.encoder.write_frame(&self.pending).expect(IN_MEMORY);
        self.pending = part(&picture, changed.unwrap_or([0, 0, 1, 1]), self.scale);
        self.last = picture;
    }

    /// The file's size so far.
    pub fn size(&self) -> usize {
        self.encoder.get_ref().len()
    }

    /// The file.
    pub fn finish(mut self) -> Vec<u8> {
        self.encoder.write_frame(&self.pending).expect(IN_MEMORY);
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

const IN_MEMORY: &str = "memory takes any write";

/// The left, top, width and height of the pixels that differ.
fn changed_area(before: &Picture, after: &Picture) -> Option<[u32; 4]> {
    let rows = (0..).zip(before.rows().zip(after.rows())).filter_map(|(y, (before, after))| {
        let differs = |(before, after)| before != after;
        let left = before.iter().zip(after).position(differs)?;
        Some([left as u32, y, before.iter().zip(after).rposition(differs)? as u32, y])
    });
    let [left, top, right, bottom] =
        rows.reduce(|area, row| [area[0].min(row[0]), area[1], area[2].max(row[2]), row[3]])?;
    Some([left, top, right + 1 - left, bottom + 1 - top])
}

fn part(picture: &Picture, area: [u32; 4], scale: u8) -> Frame<'static> {
    let mut pixels = picture.crop(area[0], area[1], area[2], area[3]).enlarged(scale.into()).into_pixels();
    let [left, top, width, height] = area.map(|length| length as u16 * u16::from(scale));
    let frame = Frame::from_rgba_speed(width, height, pixels.as_flattened_mut(), QUANTISER_SPEED);
    Frame { left, top, delay: FRAME_DELAY, dispose: DisposalMethod::Keep, ..frame }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_lengthen_a_frame_and_changes_store_only_their_area() {
        let plain = Picture::from_fn(8, 6, |_, _| [0, 0, 0, 255]);
        let mut dotted = plain.clone();
        [(5, 1), (2, 3)].into_iter().for_each(|(x, y)| dotted.set(x, y, [255, 0, 0, 255]));
        let mut gif = Gif::new(plain.clone(), 2);
        [plain, dotted].into_iter().for_each(|picture| gif.add(picture));
        let file = gif.finish();
        let frames = gif::Decoder::new(&file[..]).unwrap().into_iter().map(Result::unwrap);
        let facts = frames.map(|frame| [frame.left, frame.top, frame.width, frame.height, frame.delay]);
        assert_eq!(facts.collect::<Vec<_>>(), [[0, 0, 16, 12, 4], [4, 2, 8, 6, 2]]);
    }
}
