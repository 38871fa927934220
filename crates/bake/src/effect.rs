//! Transforms of one picture. They chain: apply each to the result of the one before.

use beamsmith_art::{CLEAR, Colour, Picture, Pixel};
use rustc_hash::FxHashMap;

use crate::solid_colour;

const OPAQUE: u32 = u32::from_le_bytes(Colour::BLACK.opaque());

/// A change to a picture that the target cannot make while it draws.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// The picture, then the same picture XORed over it one pixel to the right. One pixel wider.
    XorShadow {
        /// What the second copy falls on at right-hand edges.
        background: Colour,
    },
    /// Left and right exchanged.
    MirrorX,
    /// Top and bottom exchanged.
    MirrorY,
    /// This colour beside, above and below the shape. One pixel larger on every side.
    Outline(Colour),
    /// The first colour of each pair replaced by the second, all at once, so that two can swap.
    Recolour(Vec<(Colour, Colour)>),
}

impl Effect {
    /// The changed picture.
    pub fn apply(&self, picture: &Picture) -> Picture {
        match self {
            Self::XorShadow { background } => xor_shadow(picture, *background),
            Self::MirrorX => picture.mirrored(),
            Self::MirrorY => {
                let pixels = picture.rows().rev().flatten().copied().collect();
                Picture::from_pixels(picture.width(), picture.height(), pixels)
            }
            Self::Outline(colour) => outline(picture, *colour),
            Self::Recolour(pairs) => recolour(picture, pairs),
        }
    }
}

/// The colour at a place that may be outside the picture.
fn colour_at(picture: &Picture, x: u32, y: u32) -> Option<Colour> {
    (x < picture.width() && y < picture.height()).then(|| solid_colour(picture.pixel(x, y)))?
}

fn xor_shadow(picture: &Picture, background: Colour) -> Picture {
    let background = u32::from_le_bytes(background.opaque());
    let width = picture.width() as usize + 1;
    let mut pixels = vec![CLEAR; width * picture.height() as usize];
    let mut padded = vec![CLEAR; width + 1];
    for (source, row) in picture.rows().zip(pixels.chunks_exact_mut(width)) {
        padded[1..width].copy_from_slice(source);
        for (pixel, (&over, &under)) in row.iter_mut().zip(padded.iter().zip(&padded[1..])) {
            let [over, under] = [solid_word(over), solid_word(under)];
            let second = if under == 0 { background ^ over } else { under ^ over };
            *pixel = if over == 0 { under } else { second | OPAQUE }.to_le_bytes();
        }
    }
    Picture::from_pixels(width as u32, picture.height(), pixels)
}

/// A solid pixel as one opaque word, and any other as 0.
fn solid_word(pixel: Pixel) -> u32 {
    if solid_colour(pixel).is_some() { u32::from_le_bytes(pixel) | OPAQUE } else { 0 }
}

fn outline(picture: &Picture, colour: Colour) -> Picture {
    Picture::from_fn(picture.width() + 2, picture.height() + 2, |x, y| {
        let source = |(left, up): (u32, u32)| colour_at(picture, x.wrapping_sub(left), y.wrapping_sub(up));
        let beside = || [(0, 1), (2, 1), (1, 0), (1, 2)].into_iter().find_map(source).map(|_| colour);
        source((1, 1)).or_else(beside).map_or(CLEAR, Colour::opaque)
    })
}

fn recolour(picture: &Picture, pairs: &[(Colour, Colour)]) -> Picture {
    let replacements: FxHashMap<Colour, Colour> = pairs.iter().copied().collect();
    let replaced = |colour: Colour| replacements.get(&colour).unwrap_or(&colour).opaque();
    let pixels = picture.pixels().iter().map(|&pixel| solid_colour(pixel).map_or(CLEAR, replaced));
    Picture::from_pixels(picture.width(), picture.height(), pixels.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A picture whose digits are shades of red, and whose dots are transparent.
    fn art(rows: &[&str]) -> Picture {
        Picture::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
            match rows[y as usize].as_bytes()[x as usize] {
                b'.' => CLEAR,
                digit => red(digit - b'0').opaque(),
            }
        })
    }

    fn red(shade: u8) -> Colour {
        Colour::new(shade, 0, 0)
    }

    #[test]
    fn only_right_hand_edges_of_the_shadow_meet_the_background() {
        let source = art(&["112..3"]);
        assert_eq!(Effect::XorShadow { background: red(0) }.apply(&source), art(&["1032.33"]));
        assert_eq!(Effect::XorShadow { background: red(4) }.apply(&source), art(&["1036.37"]));
    }

    #[test]
    fn mirrors_outlines_and_swaps() {
        let source = art(&["12", ".3"]);
        assert_eq!(Effect::MirrorX.apply(&source), art(&["21", "3."]));
        assert_eq!(Effect::MirrorY.apply(&source), art(&[".3", "12"]));
        assert_eq!(Effect::Outline(red(9)).apply(&source), art(&[".99.", "9129", ".939", "..9."]));
        let swap = Effect::Recolour(vec![(red(1), red(2)), (red(2), red(1)), (red(0), red(7))]);
        assert_eq!(swap.apply(&source), art(&["21", ".3"]));
    }
}
