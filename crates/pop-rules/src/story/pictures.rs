//! The story's images, and the pages that are made of them.

use crate::display::{Area, Blit, GlyphWidths};

/// The colours of fills and letters, by the original's slots. Those below 16 are the fixed colours.
pub mod ink {
    /// The shadows of names.
    pub const BLACK: u8 = 0;
    /// The first of the sixteen colours of [`Reel::Panel`](super::Reel::Panel).
    pub const PANEL_SET: u8 = 0xB0;
    /// Names, and the box in which one is typed.
    pub const GOLD: u8 = PANEL_SET + 7;
    /// The panel's background, which [`Act`](super::Act) decides.
    pub const PANEL: u8 = PANEL_SET + 14;
    /// The story's texts.
    pub const WHITE: u8 = PANEL_SET + 15;
}

/// A part of the story that has its own colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    /// The titles and the first scene, which alone has the vizier.
    Opening,
    /// All the rest, which alone has [`Reel::Pining`].
    Later,
}

impl Act {
    /// The red, green and blue of [`ink::PANEL`].
    pub const fn panel_colour(self) -> [u8; 3] {
        match self {
            Self::Opening => [16, 0, 96],
            Self::Later => [128, 0, 0],
        }
    }
}

/// A set of images that share sixteen colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Reel {
    /// The prince and the mouse.
    Prince,
    /// The princess standing, turning and shrinking back.
    Princess,
    /// The princess lying, embracing and kneeling.
    Pining,
    /// The vizier in her room.
    Vizier,
    /// The room, its pillar, the hourglass and its sand.
    Room,
    /// The cushions and the carpet.
    Bed,
    /// The torches' flames.
    Flames,
    /// The palace and the captions.
    Palace,
    /// The panel and the texts.
    Panel,
    /// Glyphs, numbered by their ASCII codes.
    Font,
}

impl Reel {
    /// All of them, in order.
    pub const ALL: [Self; 10] = {
        use Reel::*;
        [Prince, Princess, Pining, Vizier, Room, Bed, Flames, Palace, Panel, Font]
    };

    /// Whether its images are placed by their bottom row, and are cut off below the playfield.
    pub const fn is_actor(self) -> bool {
        self as u8 <= Self::Vizier as u8
    }

    /// How one of its images is painted.
    pub const fn blit(self, image: u8) -> Blit {
        match (self, image) {
            (Self::Font, _) | (Self::Panel, 2..) => Blit::Stencil,
            (Self::Palace, LOGO) => Blit::Cut,
            (Self::Palace | Self::Panel | Self::Flames, _) | (Self::Room, 1) => Blit::Solid,
            _ => Blit::Cut,
        }
    }
}

/// One image in its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cutout {
    /// The left column or, if it is mirrored, the column just past its right edge.
    pub x: i16,
    /// The top row, or an actor's bottom row.
    pub y: u8,
    /// The set that `image` belongs to.
    pub reel: Reel,
    /// Counted from 1. An image that the set lacks is not painted.
    pub image: u8,
    /// The colour of a stencil.
    pub ink: u8,
    /// Whether left and right are exchanged.
    pub mirrored: bool,
}

/// Whatever paints the story's pictures.
pub trait Easel {
    /// What is painted next goes on a new page, which is black and out of sight.
    fn begin_page(&mut self, act: Act);
    /// What is painted next goes over the page that is shown, in place of any figures before.
    fn begin_figures(&mut self);
    /// Shows the new page.
    fn cut(&mut self);
    /// Shows the new page in the two columns from `left` too.
    fn wipe(&mut self, left: i16);
    /// Paints an image.
    fn paint(&mut self, cutout: &Cutout);
    /// Gives an area one [`ink`].
    fn fill(&mut self, area: &Area, ink: u8);
    /// The widths of the font's glyphs.
    fn glyph_widths(&self) -> &GlyphWidths;
}

#[inline(never)]
pub(super) fn place(easel: &mut impl Easel, reel: Reel, image: u8, x: u8, y: u8) {
    easel.paint(&Cutout { x: x.into(), y, reel, image, ink: ink::WHITE, mirrored: false });
}

const LOGO: u8 = 4;

/// A picture that fills the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "most are named after their words")]
pub enum Page {
    Palace,
    Presents,
    Author,
    Logo,
    Absence,
    Marry,
    Hail,
    Credits,
    /// The hall of fame without its entries.
    Hall,
    /// The princess's room, in all 200 rows.
    Room,
    /// The same above a black status line.
    RoomAboveStatus,
}

impl Page {
    /// All of them.
    pub const ALL: [Self; 11] = {
        use Page::*;
        [Palace, Presents, Author, Logo, Absence, Marry, Hail, Credits, Hall, Room, RoomAboveStatus]
    };

    /// Paints it on black.
    #[inline(never)]
    pub fn list(self, easel: &mut impl Easel) {
        let base = match self {
            Self::Palace | Self::Presents | Self::Author | Self::Logo => Reel::Palace,
            Self::Room | Self::RoomAboveStatus => Reel::Room,
            _ => Reel::Panel,
        };
        place(easel, base, 1, 0, 0);
        let (reel, image, x, y) = match self {
            Self::Palace => return,
            Self::Presents => (Reel::Palace, 2, 96, 106),
            Self::Author => (Reel::Palace, 3, 96, 122),
            Self::Logo => (Reel::Palace, LOGO, 24, 107),
            Self::Absence => (Reel::Panel, 2, 24, 25),
            Self::Marry => (Reel::Panel, 3, 24, 25),
            Self::Hail => (Reel::Panel, 4, 24, 25),
            Self::Credits => (Reel::Panel, 5, 24, 26),
            Self::Hall => (Reel::Palace, LOGO, 24, 24),
            Self::Room | Self::RoomAboveStatus => (Reel::Bed, 1, 0, 142),
        };
        place(easel, reel, image, x, y);
        match self {
            Self::Logo => place(easel, Reel::Palace, 5, 48, 184),
            Self::RoomAboveStatus => easel.fill(&Area::STATUS_LINE, ink::BLACK),
            _ => {}
        }
    }
}
