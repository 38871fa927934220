//! One entry of the display list.

/// The screen's width in pixels.
pub const SCREEN_WIDTH: i16 = 320;
/// The screen's height in pixels: the playfield, then the status line.
pub const SCREEN_HEIGHT: u8 = 200;
/// The playfield's height in pixels.
pub const PLAYFIELD_HEIGHT: u8 = 192;

/// Colour slots. The first sixteen are [`FIXED_COLOURS`](super::FIXED_COLOURS).
#[allow(missing_docs, reason = "the names say it")]
pub mod slot {
    pub const BLACK: u8 = 0;
    pub const MORTAR: u8 = 6;
    pub const BLUE: u8 = 9;
    pub const GREEN: u8 = 10;
    pub const BLOOD: u8 = 12;
    pub const WHITE: u8 = 15;
    /// The first of the sixteen colours of the masonry set.
    pub const MASONRY: u8 = 0x60;
}

/// A set of images that share sixteen colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Set {
    /// The level's tiles, apart from walls.
    Scenery,
    /// The level's walls.
    Masonry,
    /// Flames, potions and the sword on the floor.
    Items,
    /// The prince and the mouse.
    Prince,
    /// The level's opponent.
    Opponent,
    /// A sword in somebody's hand.
    Blade,
    /// Glyphs, numbered by their ASCII codes.
    Font,
}

/// How a piece reaches the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Blit {
    /// Clear pixels leave the screen alone.
    Cut,
    /// Clear pixels come out black. A flame's `detail` is the position of its cell, since mods tint flames.
    Solid,
    /// Every pixel that is not clear takes the colour in slot `detail`.
    Stencil,
    /// Cut, and then XORed into the screen's RGB again, `detail` pixels further right.
    Shadow,
    /// No image: the whole of `clip` takes the colour in slot `detail`.
    Fill,
}

/// A round's pieces are painted layer by layer, and in the order listed within each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
#[allow(missing_docs, reason = "the order is all that there is to say")]
pub enum Layer {
    Underfill,
    Back,
    Middle,
    Overfill,
    Front,
    /// Text and hit points, which are placed by their top row.
    Caption,
}

/// A rectangle of the screen, which includes `left` and `top` but not `right` and `bottom`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
#[allow(missing_docs, reason = "the type describes its fields")]
pub struct Area {
    pub left: i16,
    pub right: i16,
    pub top: u8,
    pub bottom: u8,
}

impl Area {
    /// All but the status line.
    pub const PLAYFIELD: Self = Self { left: 0, right: SCREEN_WIDTH, top: 0, bottom: PLAYFIELD_HEIGHT };
    /// All of it.
    pub const SCREEN: Self = Self { bottom: SCREEN_HEIGHT, ..Self::PLAYFIELD };
    /// The hit points and the message.
    pub const STATUS_LINE: Self = Self { top: PLAYFIELD_HEIGHT, bottom: SCREEN_HEIGHT, ..Self::PLAYFIELD };

    /// Whether it holds no pixel.
    pub fn is_empty(&self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Its part of a rectangle that has its left column at `x` and its bottom row at `y`.
    pub(super) fn part(&self, x: i16, y: i16, width: u8, height: u8) -> Self {
        let within = |row: i16| row.min(self.bottom.into()).max(self.top.into()) as u8;
        Self {
            left: self.left.max(x),
            right: self.right.min(x + i16::from(width)),
            top: within(y + 1 - i16::from(height)),
            bottom: within(y + 1),
        }
    }
}

/// One image or filled rectangle, in 16 bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Piece {
    /// The image's left column or, if it is mirrored, the column just past its right edge.
    /// So the list needs no image sizes.
    pub x: i16,
    /// The image's bottom row or, in [`Layer::Caption`], its top row.
    pub y: i16,
    /// Nothing is painted outside this.
    pub clip: Area,
    /// The set that `image` belongs to.
    pub set: Set,
    /// Counted from 1. An image that the set lacks is not painted.
    pub image: u8,
    /// How it is painted.
    pub blit: Blit,
    /// What `blit` needs to know, or 0.
    pub detail: u8,
    /// When it is painted.
    pub layer: Layer,
    /// Whether left and right are exchanged.
    pub mirrored: bool,
}

/// Whatever collects the list.
pub trait Sink {
    /// Takes the next piece.
    fn add(&mut self, piece: &Piece);
}

/// The part of a [`Piece`] that does not depend on its image or place.
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub(super) struct Style {
    pub set: Set,
    pub blit: Blit,
    pub detail: u8,
    pub layer: Layer,
}

impl Style {
    pub const CUT: Self = Self { set: Set::Scenery, blit: Blit::Cut, detail: 0, layer: Layer::Back };
    pub const SOLID: Self = Self { blit: Blit::Solid, ..Self::CUT };

    pub const fn stencil(slot: u8) -> Self {
        Self { blit: Blit::Stencil, detail: slot, ..Self::CUT }
    }

    pub const fn fill(slot: u8, layer: Layer) -> Self {
        Self { blit: Blit::Fill, detail: slot, layer, ..Self::CUT }
    }

    pub const fn of(self, set: Set) -> Self {
        Self { set, ..self }
    }

    pub const fn at(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub const fn piece(self, image: u8, x: i16, y: i16, clip: Area) -> Piece {
        let Self { set, blit, detail, layer } = self;
        Piece { x, y, clip, set, image, blit, detail, layer, mirrored: false }
    }
}
