//! The blit compiler: an atlas becomes pages of pixels and of the fastest code that draws them.
//! `docs/sprinter-blits.md` describes the method.
//!
//! [`Blits::compile`] makes the pages, and the [`driver`] draws, stamps and erases their frames inside
//! a clip rectangle. A frame that is wholly inside runs its compiled code. One that is clipped, or was
//! left without code to save pages, is drawn by the table-driven blit from the same pixels.
//!
//! ```
//! use beamsmith_art::Colour;
//! use beamsmith_bake::{IndexedFrame, Palette, Slot};
//! use beamsmith_sprinter::{atlas::Atlas, blit::{Blits, Options}, cost::microseconds};
//!
//! let palette = Palette::new(Slot::new(0x10)?, vec![Colour::BLACK])?;
//! let square = IndexedFrame { width: 8, height: 8, bytes: vec![0x10; 64] };
//! let blits = Blits::compile(&Atlas::pack(&[square], palette, Vec::new())?, &Options::default())?;
//! assert_eq!(blits.pages().len(), 1);
//! assert!(microseconds(blits.blit(0, false).clocks.into()) < 50.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clip;
pub mod driver;
mod pack;
pub mod screen;
mod search;
mod shape;
mod step;
pub mod tiles;

use beamsmith_z80::Code;
use serde::Serialize;

use self::shape::Plan;
pub use self::step::Direction;
use crate::{atlas::Atlas, cost::Memory, hardware::Window};

/// The two windows that drawing takes over. The stack and the driver must lie in neither.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Windows {
    /// Where the atlas's pages are shown.
    pub pages: Window,
    /// Where video memory is shown.
    pub video: Window,
}

impl Default for Windows {
    fn default() -> Self {
        Self { pages: Window::W1, video: Window::W3 }
    }
}

/// The point of a frame that is put at the x and y given to the driver.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Anchor {
    /// The full frame's top left corner, whichever way it faces.
    #[default]
    Frame,
    /// The top left corner, which mirroring makes the top right one.
    TopLeft,
    /// The bottom left corner, which mirroring makes the bottom right one.
    BottomLeft,
}

/// What to compile.
#[derive(Debug, Clone, Copy)]
pub struct Options {
    /// The windows that the driver will use.
    pub windows: Windows,
    /// What a frame is placed by.
    pub anchor: Anchor,
    /// Whether mirrored frames get code too. Without it they are table-driven.
    pub mirrored: bool,
    /// Whether frames will be stamped into the background. It adds a mask to each frame that has
    /// transparent pixels, so that the shadow comes out right in MAME 0.276 as well as on a board.
    pub stamps: bool,
    /// The most pages to take. The frames that gain least from code go without it until they fit.
    pub most_pages: usize,
    /// Whether to compile any code.
    pub compiled: bool,
    /// Where the driver lies. In fast RAM, its table-driven blit beats the code of more frames.
    pub driver: Memory,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            windows: Windows::default(),
            anchor: Anchor::default(),
            mirrored: true,
            stamps: false,
            most_pages: FREE_PAGES,
            compiled: true,
            driver: Memory::Main,
        }
    }
}

/// The pages that DSS has to give on a Sprinter with 4 MB.
pub const FREE_PAGES: usize = 205;

/// Why an atlas cannot be compiled.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its case and its fields")]
pub enum BlitError {
    #[error("even with no compiled code the frames take {needed} pages, and only {allowed} are allowed")]
    TooManyPages { needed: usize, allowed: usize },
    #[error("the blits can tell {allowed} frames apart, and there are {frames}; split the atlas")]
    TooManyFrames { frames: usize, allowed: usize },
    #[error("frame {frame} is {width}x{height}, which with its mask passes a page of 16 KB; cut it in two")]
    MaskTooLarge { frame: usize, width: u16, height: u16 },
    #[error("frame {frame} is {width}x{height} before trimming, and the blits allow {allowed} pixels a side")]
    TooLong { frame: usize, width: u16, height: u16, allowed: u16 },
}

/// How one frame is drawn, facing one way, when none of it is clipped.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Blit {
    /// The page that holds its pixels and code, counted from the first of these blits.
    pub page: u8,
    /// The way that its code runs, or `None` if it is table-driven.
    pub direction: Option<Direction>,
    /// Where its code starts. See [`Blit::code`].
    pub entry: Option<u16>,
    /// The trimmed box's distance from the anchor, modulo 65,536.
    pub left: u16,
    /// The trimmed box's distance from the anchor, modulo 65,536.
    pub top: u16,
    /// The size of its code, and of the rows that only the code reads.
    pub code_bytes: usize,
    /// The clocks that the code takes in main RAM; for a table-driven blit, those of what stands in for it.
    pub clocks: u32,
    /// The clocks of the driver's whole `draw`, with finding the frame, clipping, mapping and restoring.
    pub draw_clocks: u32,
    #[serde(skip)]
    plan: Option<(Plan, u16)>,
}

impl Blit {
    /// The compiled code, which runs at any address, in fast RAM too.
    ///
    /// Call it with interrupts off, its page and a video page in their windows, A = the row of the
    /// trimmed box's top and DE = the address of its left column. It changes AF, BC, DE and HL.
    pub fn code(&self) -> Option<Code> {
        self.plan.as_ref().map(|(plan, data)| plan.code(*data))
    }
}

/// An atlas that is ready to draw.
#[derive(Debug, Clone)]
pub struct Blits {
    pages: Vec<Vec<u8>>,
    /// Each frame as drawn, then mirrored.
    blits: Vec<Blit>,
    windows: Windows,
    /// The page and the address of the palette's entries.
    palette: (u8, u16),
}

impl Blits {
    /// Compiles every frame of `atlas`.
    pub fn compile(atlas: &Atlas, options: &Options) -> Result<Self, BlitError> {
        pack::pack(atlas, options)
    }

    /// The pages to load, each of 16 KB at most. They begin with the table of frames.
    pub fn pages(&self) -> &[Vec<u8>] {
        &self.pages
    }

    /// How a frame is drawn.
    ///
    /// # Panics
    /// If there is no such frame.
    pub fn blit(&self, frame: usize, mirrored: bool) -> &Blit {
        &self.blits[usize::from(driver::pose(frame, mirrored))]
    }

    /// How many frames there are.
    pub fn frame_count(&self) -> usize {
        self.blits.len() / 2
    }

    /// The windows that the pages were compiled for.
    pub fn windows(&self) -> Windows {
        self.windows
    }

    /// The page and the address at which the atlas's palette lies, as [`driver::SET_PALETTE`] takes it.
    pub fn palette_place(&self) -> (u8, u16) {
        self.palette
    }
}
