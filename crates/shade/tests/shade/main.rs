//! The shadows, against the rule applied to one pixel at a time.

use beamsmith_shade::{Canvas, Dim, Error, Light, Mask, Shadows, Strip};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

/// A buffer of noise, with some bytes to spare after each row.
#[derive(Clone, Debug)]
struct Buffer {
    size: (u32, u32),
    padding: usize,
}

impl Buffer {
    /// Draws, then checks every byte against the dim that `expected` gives its pixel.
    fn check(&self, draw: impl FnOnce(&mut Canvas), expected: impl Fn(i32, i32) -> Option<f32>) {
        let stride = self.size.0 as usize * 4 + self.padding;
        let length = Canvas::length(self.size.0, self.size.1, stride).unwrap();
        let before: Vec<u8> = (0..length).map(|n| (n * 167 + n / 13) as u8).collect();
        let mut after = before.clone();
        draw(&mut Canvas::new(&mut after, self.size.0, self.size.1, stride).unwrap());
        for (n, (&old, &new)) in before.iter().zip(&after).enumerate() {
            let (x, channel, y) = (n % stride / 4, n % stride % 4, n / stride);
            match expected(x as i32, y as i32).filter(|_| channel < 3 && x < self.size.0 as usize) {
                Some(dim) => {
                    assert!((f32::from(old) * (1.0 - dim) - f32::from(new)).abs() <= 1.0, "({x}, {y})")
                }
                None => assert_eq!(old, new, "({x}, {y})"),
            }
        }
    }
}

fn buffer(width: u32, height: u32) -> impl Strategy<Value = Buffer> {
    ((0..width, 0..height), 0..6_usize).prop_map(|(size, padding)| Buffer { size, padding })
}

fn dim() -> impl Strategy<Value = Dim> {
    (0..=20_u8, 0..=20_u8).prop_map(|(a, b)| Dim { first: f32::from(a) / 20.0, last: f32::from(b) / 20.0 })
}

fn dim_at(dim: Dim, line: i32, lines: i32) -> f32 {
    dim.first + (dim.last - dim.first) * line as f32 / (lines - 1).max(1) as f32
}

fn distance(mask: Mask, x: i32, y: i32) -> Option<i32> {
    match mask.bits() {
        0 => None,
        1 => (y >= x).then_some(x),
        2 => Some(x.max(y)),
        3 => Some(x),
        4 => (x >= y).then_some(y),
        6 => Some(y),
        _ => Some(x.min(y)),
    }
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_strip_covers_its_lines_and_nothing_else(
        buffer in buffer(50, 50),
        (x, y, width, height) in (-20..30, -20..30, -5..45, -5..45),
        (start_step, end_step, dim) in (-3..4, -3..4, dim()),
    ) {
        let strip = Strip { x, y, width, height, start_step, end_step, dim };
        let covered = |along: i32, line: i32, length: i32, lines: i32| {
            let inside = (0..lines).contains(&line) && (line * start_step..length + line * end_step).contains(&along);
            inside.then(|| dim_at(dim, line, lines))
        };
        buffer.check(|canvas| canvas.horizontal_strip(&strip), |u, v| covered(u - x, v - y, width, height));
        buffer.check(|canvas| canvas.vertical_strip(&strip), |u, v| covered(v - y, u - x, height, width));
    }

    #[test]
    fn a_view_follows_the_rule(
        buffer in buffer(240, 60),
        tile in prop_oneof![(1..4_u16, 1..4_u16), (1..40_u16, 1..40_u16)],
        (depth, dim, light) in (1..40_u16, dim(), select(&Light::ALL)),
        (camera, size, seed) in ((-20..60, -20..60), (0..150_u32, 0..40_u32), any::<u32>()),
    ) {
        let depth = 1 + depth % tile.0.min(tile.1);
        let shadows = Shadows::new(tile, depth, dim, light).unwrap();
        let casts = |x: u32, y: u32| {
            assert!(x < size.0 && y < size.1);
            (seed ^ (x * 977 + y * 131_071)).wrapping_mul(0x9E37_79B9).rotate_left(13).wrapping_mul(0x85EB_CA6B) >> 28 < 6
        };
        let split = |position: i32, side: u16, step: i32| {
            let (side, position) = (i32::from(side), position);
            let inside = position.rem_euclid(side);
            (position.div_euclid(side) as u32, if step > 0 { side - 1 - inside } else { inside })
        };
        buffer.check(|canvas| shadows.draw_view(canvas, camera, size, casts), |x, y| {
            let (column, x) = split(x + camera.0, tile.0, light.step().0);
            let (row, y) = split(y + camera.1, tile.1, light.step().1);
            let d = distance(light.mask((column, row), size, casts), x, y).filter(|&d| d < depth.into())?;
            Some(dim_at(dim, d, depth.into()))
        });
    }

    #[test]
    fn extreme_numbers_stay_inside_the_canvas(
        [x, y, width, height, start_step, end_step] in prop::array::uniform6(select(&[i32::MIN, -1, 0, 3, i32::MAX])),
        first in select(&[f32::NAN, -9.0, 0.5, f32::INFINITY]),
    ) {
        let mut bytes = [200; 100];
        let mut canvas = Canvas::new(&mut bytes, 4, 5, 20).unwrap();
        let strip = Strip { x, y, width, height, start_step, end_step, dim: Dim { first, last: 0.5 } };
        canvas.horizontal_strip(&strip);
        canvas.vertical_strip(&strip);
        let shadows = Shadows::new((u16::MAX, 2), 2, Dim { first: 1.0, last: 0.5 }, Light::BottomRight).unwrap();
        shadows.draw_cell(&mut canvas, (x, y), Mask::from_bits(5));
        shadows.draw_view(&mut canvas, (x, y), (width as u32, height as u32), |x, _| x % 2 == 0);
        prop_assert!(bytes.chunks(20).all(|row| row[16..] == [200; 4]));
    }
}

#[test]
fn one_wall_shades_exactly_its_dependents() {
    let mask = |light: Light, cell| light.mask(cell, (3, 3), |x, y| (x, y) == (1, 1)).bits();
    assert_eq!([(1, 1), (2, 1), (2, 2), (1, 2)].map(|cell| mask(Light::TopLeft, cell)), [0, 1, 2, 4]);
    assert_eq!([(0, 1), (0, 0), (1, 0)].map(|cell| mask(Light::BottomRight, cell)), [1, 2, 4]);
    for light in Light::ALL {
        assert_eq!(
            light.dependents((1, 1), (3, 3)).map(|cell| mask(light, cell)).collect::<Vec<_>>(),
            [0, 1, 4, 2]
        );
    }
}

#[test]
fn impossible_arguments_are_refused() {
    let dim = Dim { first: 0.6, last: 0.1 };
    assert_eq!(Shadows::new((16, 8), 9, dim, Light::TopLeft), Err(Error::Depth { depth: 9, tile: (16, 8) }));
    assert_eq!(Shadows::new((8, 8), 2, Dim { last: 1.5, ..dim }, Light::TopLeft), Err(Error::Dim));
    assert!(Canvas::new(&mut [0; 31], 4, 2, 16).is_err() && Canvas::new(&mut [0; 64], 4, 2, 15).is_err());
}
