//! What the painter and the host that packs it agree on. Both compile this file.

use beamsmith_pop_rules::{
    display::{Blit, Set, slot},
    story::{Cutout, Reel, ink},
};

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

    // In the story, these take the place of all from the opponent's on.
    pub const PRINCESS: u8 = 0x90;
    /// Also the princess's further poses, which are never seen with him.
    pub const VIZIER: u8 = 0xA0;
    pub const PANEL: u8 = beamsmith_pop_rules::story::ink::PANEL_SET;
    pub const PALACE: u8 = 0xC0;
    pub const CHAMBER: u8 = 0xD0;
    pub const BED: u8 = 0xE0;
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
#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub struct Load {
    pub offset_high: u16,
    pub offset_low: u16,
    pub bank: u8,
    pub pages: u8,
    /// Tells sheets apart.
    pub id: u8,
    pub flags: u8,
}

impl Load {
    pub const NONE: Self = Self { offset_high: 0, offset_low: 0, bank: 0, pages: 0, id: 0, flags: 0 };
    /// Among the flags: it is loaded as the level starts, and not when it is first drawn.
    pub const AT_ONCE: u8 = 1;
    /// Among the flags: its pages are packed.
    pub const PACKED: u8 = 2;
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
/// The offset of a [`Load`] for each of the story's sheets.
pub const STORY_LOADS: u16 = 16 * LEVEL_ART_STRIDE;
/// The size of a whole palette: the entries from [`block::FIXED`] on.
pub const PALETTE_BYTES: u16 = (0x100 - block::FIXED as u16) * ENTRY_BYTES;
/// The offset of the palette of each act of the story.
pub const STORY_COLOURS: u16 = STORY_LOADS + (STORY_SHEETS * size_of::<Load>()) as u16;
/// The offset of the palette with the entries that are the same on every level.
pub const COMMON_COLOURS: u16 = STORY_COLOURS + 2 * PALETTE_BYTES;
/// The size of a palette entry.
pub const ENTRY_BYTES: u16 = 4;

/// The story's frames, in the groups that are loaded together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum StorySheet {
    /// The title picture and its captions.
    Palace,
    /// The panel, its texts and the hall of fame's letters.
    Panel,
    /// The princess's room and what stands in it.
    Chamber,
    /// The actors.
    Cast,
}

pub const STORY_SHEETS: usize = 4;
/// An image of a page is cut into strips this wide, each of which fits a bank and is quick enough to draw.
pub const STRIP_WIDTH: u8 = 40;
/// Each such image has a frame for every strip of the screen.
pub const STRIPS: u8 = 8;
/// The font has no glyph from this code on.
pub const GLYPHS: u8 = 128;

/// The sheet that has a cutout's image, and its first frame there.
#[inline(always)]
pub fn story_frame(cutout: &Cutout) -> (StorySheet, u16) {
    let (sheet, before, frames) = match cutout.reel {
        Reel::Prince => (StorySheet::Cast, 0, 1),
        Reel::Princess => (StorySheet::Cast, 220, 1),
        Reel::Pining => (StorySheet::Cast, 240, 1),
        Reel::Vizier => (StorySheet::Cast, 272, 1),
        Reel::Flames => (StorySheet::Chamber, 0, 1),
        Reel::Bed => (StorySheet::Chamber, 8, STRIPS),
        Reel::Room => (StorySheet::Chamber, 16, STRIPS),
        Reel::Palace => (StorySheet::Palace, 0, STRIPS),
        Reel::Panel => (StorySheet::Panel, 0, STRIPS),
        Reel::Font if cutout.ink == ink::BLACK => (StorySheet::Panel, 48, 1),
        Reel::Font if cutout.ink == ink::GOLD => (StorySheet::Panel, 48 + GLYPHS as u16, 1),
        Reel::Font => (StorySheet::Panel, 48 + 2 * GLYPHS as u16, 1),
    };
    (sheet, before + u16::from(if frames == 1 { cutout.image } else { cutout.image * STRIPS }))
}
