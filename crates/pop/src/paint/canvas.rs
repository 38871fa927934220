//! A 320 by 200 screen in RGB, and the painting of pieces on it.

use std::ops::Range;

use beamsmith_art::{Colour, Picture, Pixel};
use beamsmith_pop_rules::{
    Flash, Place,
    display::{
        Area, Blit, FIXED_COLOURS, Layer, PLAYFIELD_HEIGHT, Piece, SCREEN_HEIGHT, SCREEN_WIDTH, Set, Sink,
    },
};

use super::Graphics;
use crate::data::Image;

const WIDTH: usize = SCREEN_WIDTH as usize;
const PLAYFIELD_PIXELS: usize = WIDTH * PLAYFIELD_HEIGHT as usize;
const BLACK: Pixel = [0, 0, 0, u8::MAX];
/// The part of a flame that a mod may tint.
pub const FLAME_ORANGE: Colour = Colour { r: 252, g: 132, b: 0 };

/// The pieces of one round, as they were listed.
#[derive(Debug, Clone, Default)]
pub struct List(pub Vec<Piece>);

impl Sink for List {
    fn add(&mut self, piece: &Piece) {
        self.0.push(*piece);
    }
}

/// The screen. It starts black.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Canvas {
    pixels: Vec<Pixel>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { pixels: vec![BLACK; WIDTH * usize::from(SCREEN_HEIGHT)] }
    }
}

impl Canvas {
    /// The pixels, in rows from the top.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// The screen as a picture.
    pub fn into_picture(self) -> Picture {
        Picture::from_pixels(WIDTH as u32, SCREEN_HEIGHT.into(), self.pixels)
    }

    /// Paints one round of `room` layer by layer, and empties the list.
    pub fn paint(&mut self, list: &mut List, graphics: &Graphics, room: u8) {
        list.0.sort_by_key(|piece| piece.layer);
        for piece in list.0.drain(..) {
            if piece.blit == Blit::Fill {
                self.fill(piece.clip, graphics.colour(piece.detail));
            } else if let Some(image) = graphics.images(piece.set).get(piece.image) {
                let is_flame = (piece.set, piece.blit) == (Set::Items, Blit::Solid);
                let ink = match is_flame {
                    true => graphics.flame_tint(Place { room, position: piece.detail }),
                    false => (piece.blit == Blit::Stencil).then(|| graphics.colour(piece.detail)),
                };
                self.paint_image(&piece, image, ink);
            }
        }
    }

    /// Gives an area one colour.
    pub fn fill(&mut self, area: Area, colour: Colour) {
        let columns = area.left.max(0) as usize..area.right.clamp(0, SCREEN_WIDTH) as usize;
        for row in self.pixels.chunks_exact_mut(WIDTH).take(area.bottom.into()).skip(area.top.into()) {
            row.get_mut(columns.clone()).unwrap_or_default().fill(colour.opaque());
        }
    }

    /// Turns the playfield upside down.
    pub fn flip(&mut self) {
        let (upper, lower) = self.pixels[..PLAYFIELD_PIXELS].split_at_mut(PLAYFIELD_PIXELS / 2);
        for (above, below) in upper.chunks_exact_mut(WIDTH).zip(lower.rchunks_exact_mut(WIDTH)) {
            above.swap_with_slice(below);
        }
    }

    /// Gives the black pixels in the top `rows` the colour of a flash.
    pub fn flash(&mut self, flash: Flash, rows: u8) {
        let [red, green, blue] = FIXED_COLOURS[flash as usize];
        for pixel in self.pixels[..WIDTH * usize::from(rows)].iter_mut().filter(|pixel| **pixel == BLACK) {
            *pixel = [red, green, blue, u8::MAX];
        }
    }

    /// Lowers every red, green and blue by four times `darkness`.
    pub(crate) fn darken(&mut self, darkness: u8) {
        let loss = darkness.saturating_mul(4);
        for [red, green, blue, _] in &mut self.pixels {
            [*red, *green, *blue] = [*red, *green, *blue].map(|level| level.saturating_sub(loss));
        }
    }

    /// Takes some columns from another screen.
    pub(crate) fn copy_columns(&mut self, other: &Self, columns: Range<usize>) {
        for (own, theirs) in self.pixels.chunks_exact_mut(WIDTH).zip(other.pixels.chunks_exact(WIDTH)) {
            own[columns.clone()].copy_from_slice(&theirs[columns.clone()]);
        }
    }

    /// `ink` is the colour of a stencil, or the tint of a flame.
    pub(crate) fn paint_image(&mut self, piece: &Piece, image: &Image, ink: Option<Colour>) {
        let colour = |index: u8| image.colours.get(usize::from(index)).copied().unwrap_or_default();
        if piece.blit == Blit::Stencil {
            let ink = ink.unwrap_or_default().opaque();
            return self.blend(piece, image, |index, under| if index == 0 { under } else { ink });
        }
        if piece.blit == Blit::Solid {
            return self.blend(piece, image, |index, _| match (index, colour(index), ink) {
                (0, ..) => BLACK,
                (_, FLAME_ORANGE, Some(colour)) | (_, colour, _) => colour.opaque(),
            });
        }
        self.blend(piece, image, |index, under| if index == 0 { under } else { colour(index).opaque() });
        if piece.blit == Blit::Shadow {
            let shifted = Piece { x: piece.x + i16::from(piece.detail), ..*piece };
            self.blend(&shifted, image, |index, [r, g, b, alpha]| {
                let ink = if index == 0 { Colour::BLACK } else { colour(index) };
                [r ^ ink.r, g ^ ink.g, b ^ ink.b, alpha]
            });
        }
    }

    /// Replaces each pixel under the image by `mix` of the image's index there and that pixel.
    fn blend(&mut self, piece: &Piece, image: &Image, mix: impl Fn(u8, Pixel) -> Pixel) {
        let (width, height, clip) = (i32::from(image.width), i32::from(image.height), piece.clip);
        let left = i32::from(piece.x) - if piece.mirrored { width } else { 0 };
        let top = i32::from(piece.y) - if piece.layer == Layer::Caption { 0 } else { height - 1 };
        let columns =
            left.max(clip.left.max(0).into())..(left + width).min(clip.right.min(SCREEN_WIDTH).into());
        for y in top.max(clip.top.into())..(top + height).min(clip.bottom.min(SCREEN_HEIGHT).into()) {
            let source = &image.indices[((y - top) * width) as usize..][..width as usize];
            let row = &mut self.pixels[y as usize * WIDTH..][..WIDTH];
            for x in columns.clone() {
                let across = if piece.mirrored { left + width - 1 - x } else { x - left };
                row[x as usize] = mix(source[across as usize], row[x as usize]);
            }
        }
    }
}
