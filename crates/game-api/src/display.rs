//! What a renderer shows, as a value. Nothing outside a renderer needs to know which machine it is for.
//!
//! ```text
//!  the machine's screen, in its own pixels
//! +---------------------------------+
//! |   view.left, view.top           |
//! |    +-----------------------+    |   The view shows the level and its sprites.
//! |    | view                  |    |   Text has a window too, over the view or beside it.
//! |    +-----------------------+    |   Each window has pixels of its own size.
//! |    | text                  |    |   The rest of the screen is black.
//! +----+-----------------------+----+
//! ```

use beamsmith_art::Colour;
use beamsmith_z80::TStates;

use crate::Typeface;

/// A renderer's picture: its size, cell, colours, font, rate and budget.
#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    /// The machine's name, as it stands after "the".
    pub machine: &'static str,
    /// The width and height of the machine's whole screen, in its own pixels.
    pub screen: (u32, u32),
    /// Where the level and its sprites are shown.
    pub view: Window,
    /// Where lines of text are shown.
    pub text: Window,
    /// The part of the screen that is a fixed picture with the text on it, if there is one.
    pub panel: Option<Window>,
    /// The sides in pixels that a map's cell may have, the usual one first.
    pub cell_sides: &'static [u32],
    /// How often a backdrop should repeat across and down, in pixels, if there is no room for more of one.
    pub backdrop_period: Option<u32>,
    /// The colours that art can have.
    pub gamut: Gamut,
    /// The colours that text can have.
    pub text_colours: [Colour; 8],
    /// The built-in font. A game's own has cells of the same size.
    pub font: Typeface,
    /// The built-in font of text on a still, if the machine has stills. With a panel it is that one's.
    pub still_font: Option<Typeface>,
    /// The side of the squares of the screen in which letters on the panel or a still share their two colours.
    pub colour_cell: u32,
    /// The machine's frames in a second.
    pub frame_rate: f64,
    /// How many of them each picture lasts: 1 or 2.
    pub frames_per_picture: u8,
    /// The time promised to game code in each picture, unless the project asks for another.
    pub usual_logic: TStates,
    /// Whether [`DRAW_FRAME`](crate::entry::DRAW_FRAME) reads a position from two signed bytes, not two words.
    pub has_byte_positions: bool,
    /// The bytes between two rows of what [`OPEN_BUFFER`](crate::entry::OPEN_BUFFER) gives, if it has rows.
    pub buffer_pitch: Option<u16>,
}

/// A rectangle of the screen whose pixels are all of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The screen's first column in it.
    pub left: u32,
    /// The screen's first line in it.
    pub top: u32,
    /// How many of its own pixels it is wide.
    pub width: u32,
    /// How many it is high.
    pub height: u32,
    /// How many of the screen's pixels make the side of one of its own.
    pub scale: u32,
}

/// The colours that a display can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gamut {
    /// The eight [`Hue`](beamsmith_art::Hue)s.
    Hues {
        /// Whether they are BRIGHT, unless the art says.
        bright: bool,
        /// Whether the art says. Each two pixels of the view then have the brightness of the colour drawn there last.
        has_both: bool,
    },
    /// Any, from which a palette is chosen once the whole game is known.
    Any,
}

impl Window {
    /// The window that covers a screen of this size.
    pub const fn filling((width, height): (u32, u32), scale: u32) -> Self {
        Self { left: 0, top: 0, width: width / scale, height: height / scale, scale }
    }

    /// Its width and height, in its own pixels.
    pub const fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// Its own pixel at a pixel of the screen, if that is inside it.
    pub fn pixel_at(&self, x: u32, y: u32) -> Option<(u32, u32)> {
        let (x, y) = (x.checked_sub(self.left)? / self.scale, y.checked_sub(self.top)? / self.scale);
        (x < self.width && y < self.height).then_some((x, y))
    }
}

impl Display {
    /// The manifest's `fps`: 25 or 50, whatever the machine's exact frame rate.
    pub fn fps(&self) -> u8 {
        50 / self.frames_per_picture
    }

    /// How many pictures are shown in a second.
    pub fn pictures_per_second(&self) -> f64 {
        self.frame_rate / f64::from(self.frames_per_picture)
    }

    /// The pixels in which the places and speeds of shots and particles are counted, so that a byte spans any view.
    pub fn speck_unit(&self) -> u32 {
        if self.has_byte_positions { 1 } else { 2 }
    }

    /// How many columns and lines of text it holds.
    pub fn text_grid(&self) -> (u32, u32) {
        (self.text.width / self.font.width, self.text.height / self.font.height)
    }

    /// How many columns and lines of text a still holds.
    pub fn still_grid(&self) -> (u32, u32) {
        self.still_font
            .as_ref()
            .map_or((0, 0), |font| (self.screen.0 / font.width, self.screen.1 / font.height))
    }
}
