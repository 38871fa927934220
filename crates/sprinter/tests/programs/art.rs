//! Frames to draw.

use beamsmith_art::Colour;
use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette, Slot};
use beamsmith_sprinter::atlas::Atlas;

/// A repeatable stream of numbers, which the recorded pictures depend on.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, range: std::ops::Range<i32>) -> i32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        range.start + (self.0 >> 33) as i32 % (range.end - range.start)
    }
}

pub fn frame(width: u32, height: u32, mut pixel: impl FnMut(i32, i32) -> Option<u8>) -> IndexedFrame {
    let places = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| (x, y)));
    IndexedFrame { width, height, bytes: places.map(|(x, y)| pixel(x, y).unwrap_or(NO_PIXEL)).collect() }
}

pub fn atlas(frames: &[IndexedFrame]) -> Atlas {
    let palette = Palette::new(Slot::new(0x10).unwrap(), vec![Colour::BLACK; 64]).unwrap();
    Atlas::pack(frames, palette, Vec::new()).unwrap()
}

/// A striding figure with outstretched arms: 32x40, with 480 opaque pixels in no pattern of colour.
pub fn figure() -> IndexedFrame {
    let limbs = [(16, 3, 16, 5, 4), (16, 12, 15, 22, 5), (13, 12, 0, 20, 2), (19, 12, 31, 7, 2)];
    let legs = [(14, 23, 6, 39, 3), (17, 23, 26, 39, 3)];
    // How deep a pixel lies inside the nearest limb, which is a line with a radius.
    let depth = |x: i32, y: i32| {
        let inside = |&(x0, y0, x1, y1, radius): &(i32, i32, i32, i32, i32)| {
            let steps =
                (0..=32).map(|step| (32 * (x0 - x) + (x1 - x0) * step, 32 * (y0 - y) + (y1 - y0) * step));
            32 * radius - steps.map(|(dx, dy)| (dx * dx + dy * dy).isqrt()).min().unwrap()
        };
        (limbs.iter().chain(&legs).map(inside).max().unwrap(), x, y)
    };
    let mut depths: Vec<_> = (0..1280).map(|at| depth(at % 32, at / 32)).collect();
    depths.sort();
    let mut dice = Dice(1);
    frame(32, 40, |x, y| (depth(x, y) >= depths[1280 - 480]).then(|| dice.roll(0x10..0x20) as u8))
}

/// Frames that take every path of the compiler and the driver.
pub fn menagerie(dice: &mut Dice) -> Vec<IndexedFrame> {
    let mut paint = |width, height, opaque: fn(i32, i32) -> bool| {
        frame(width, height, |x, y| opaque(x, y).then(|| dice.roll(0x10..0x50) as u8))
    };
    vec![
        figure(),
        paint(1, 1, |_, _| true),
        paint(9, 9, |_, _| false),
        paint(20, 24, |x, y| x > 6 && y > 2 && x + y < 36),
        paint(60, 9, |x, y| (x - 30).abs() < 4 * y),
        paint(13, 17, |x, y| (x + y) % 2 == 0),
        paint(70, 90, |x, y| (600..1100).contains(&((x - 35).pow(2) + (y - 45).pow(2)))),
        paint(30, 200, |x, y| y % 30 < 2 && x % 9 < 3),
        paint(300, 5, |x, y| (x + y) % 7 != 0),
        paint(5, 256, |x, y| x != 2 || y < 9),
        paint(400, 3, |_, _| true),
        paint(3, 300, |_, _| true),
        paint(16, 16, |_, _| true),
        frame(25, 40, |x, y| (y > x).then_some(0x10 + x as u8 / 4)),
        frame(18, 30, |_, y| Some(0x20 + y as u8)),
        frame(40, 8, |x, _| Some(0x20 + x as u8)),
        figure(),
    ]
}
