//! What the painter and the host that packs it agree on. Both compile this file.

use beamsmith_pop_rules::display::{Blit, Set, slot};

/// The screen row of the picture's top.
pub const PICTURE_TOP: u8 = 28;
/// Text and hit points are padded below to this height, so that they too can be placed by their bottom.
pub const CAPTION_ROWS: u8 = 64;

/// The first palette entry of each block.
pub mod block {
    pub const FIXED: u8 = 0x30;
    pub const ITEMS: u8 = 0x40;
    pub const SCENERY: u8 = 0x50;
    pub const MASONRY: u8 = 0x60;
    pub const PRINCE: u8 = 0x70;
    pub const SWORD: u8 = 0x80;
    pub const OPPONENT: u8 = 0x90;
    pub const SHADOW: u8 = 0xA0;
    /// The colours that a mod gives its flames.
    pub const TINTS: u8 = 0xC0;
}

/// All the playfield's black is this entry, which a flash rewrites.
pub const PLAYFIELD_BLACK: u8 = block::FIXED + slot::BLACK;
/// The black of the status line and the border.
pub const STEADY_BLACK: u8 = 0;

/// Compiled frames that are loaded together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Sheet {
    /// Scenery, masonry and items.
    Tiles,
    /// The prince and the sword.
    Hero,
    Opponent,
    Shadow,
    Font,
}

/// Each sheet has its own banks upright, and others upside down.
pub const SLOTS: usize = 10;

impl Sheet {
    pub const fn slot(self, upside_down: bool) -> u8 {
        2 * self as u8 + upside_down as u8
    }
}

pub const SCENERY_IMAGES: u8 = 151;
pub const PRINCE_IMAGES: u8 = 219;
const BEFORE_ITEMS: u8 = SCENERY_IMAGES + 17;
const ITEM_IMAGES: u8 = 23;
/// Among the tiles, an image that is drawn solid or as a stencil is this far past its plain frame.
const INKED: u16 = 256;

/// The sheet and the frame that show an image as the display list asks for it.
#[inline(always)]
pub fn frame_of(set: Set, image: u8, blit: Blit, detail: u8) -> (Sheet, u16) {
    let (sheet, before) = match set {
        Set::Scenery => (Sheet::Tiles, 0),
        Set::Masonry => (Sheet::Tiles, SCENERY_IMAGES),
        // Only bubbles are stencils in more than one colour.
        Set::Items => match (blit, detail) {
            (Blit::Stencil, slot::GREEN) => (Sheet::Tiles, BEFORE_ITEMS + ITEM_IMAGES),
            (Blit::Stencil, slot::BLUE) => (Sheet::Tiles, BEFORE_ITEMS + 2 * ITEM_IMAGES),
            _ => (Sheet::Tiles, BEFORE_ITEMS),
        },
        Set::Prince if blit == Blit::Shadow => (Sheet::Shadow, 0),
        Set::Prince => (Sheet::Hero, 0),
        Set::Opponent if blit == Blit::Shadow => (Sheet::Shadow, PRINCE_IMAGES),
        Set::Opponent => (Sheet::Opponent, 0),
        Set::Blade => (Sheet::Hero, PRINCE_IMAGES),
        Set::Font => (Sheet::Font, 0),
    };
    let frame = u16::from(before.wrapping_add(image));
    (sheet, if sheet == Sheet::Tiles && blit != Blit::Cut { frame + INKED } else { frame })
}

/// The frame, among the tiles, of a flame in a mod's tint. Tints count from 1.
pub const fn tinted_flame(tint: u8, image: u8) -> u16 {
    2 * INKED + (tint as u16 - 1) * 16 + image as u16
}

/// A level's table of tints has a row of this many bytes for each room, from room 0.
pub const TINT_ROW: u16 = 32;

/// Where a sheet is in the file, and where it goes. All zeros if the level has no such sheet.
#[derive(Debug, Clone, Copy, Default)]
#[repr(C)]
pub struct Load {
    pub offset_high: u16,
    pub offset_low: u16,
    pub bank: u8,
    pub pages: u8,
    /// Tells sheets apart.
    pub id: u8,
    /// 1 to load it as the level starts, and 0 to wait until it is drawn.
    pub at_once: u8,
}

/// A level's pictures. The art bank starts with one for each level, and the offsets are within that bank.
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub struct LevelArt {
    pub loads: [Load; SLOTS],
    /// The offset of the 32 entries from [`block::SCENERY`].
    pub tile_colours: u16,
    /// The offset of the opponent's own 16 entries, which those of each guard colour follow.
    pub opponent_colours: u16,
    /// How many sets of 16 that is.
    pub opponent_schemes: u16,
    /// The offset of its table of tints in the bank after, plus 1, or 0 if it has none.
    pub tints: u16,
}

/// The distance from one [`LevelArt`] to the next.
pub const LEVEL_ART_STRIDE: u16 = 128;
/// The offset of the entries that never change, from [`block::FIXED`] up to 0xFF.
pub const COMMON_COLOURS: u16 = 16 * LEVEL_ART_STRIDE;
/// The size of a palette entry.
pub const ENTRY_BYTES: u16 = 4;
