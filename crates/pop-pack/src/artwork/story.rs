//! The story's pictures: atlases of its actors for any port, and sheets and palettes for our own program.

use std::collections::BTreeMap;

use beamsmith_art::Colour;
use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette};
use beamsmith_pop::story::StoryArt;
use beamsmith_pop_rules::{
    display::{Area, Blit, GlyphWidths, SCREEN_HEIGHT, SCREEN_WIDTH},
    story::{Act, Chamber, Cutout, Easel, Page, Reel, Scene, SceneName, ink},
};
use beamsmith_sprinter::blit::{Anchor, Options};

use super::{
    Baked, ITEMS, PRINCE,
    atlases::{self, fixed_colours, palette},
    block::Block,
    sheets::{compile_frames, replaced, solid},
};
use crate::{
    PackError,
    page_packing::StoredPages,
    painter::protocol::{
        GLYPHS, PLAYFIELD_BLACK, STORY_SHEETS, STRIP_WIDTH, STRIPS, StorySheet, block, story_frame,
    },
};

/// The atlases of the actors. DSS's names have no room for `princess` and a page's number.
const ACTORS: [(&str, Reel, u8); 3] = [
    ("lady", Reel::Princess, block::PRINCESS),
    ("pining", Reel::Pining, block::VIZIER),
    ("jaffar", Reel::Vizier, block::VIZIER),
];

/// The story as the Z80's easel draws it.
#[derive(Debug, Clone)]
pub struct Story {
    /// In the order of [`StorySheet`].
    pub sheets: Vec<StoredPages>,
    /// That of each [`Act`], from the fixed colours on.
    pub palettes: [Palette; 2],
}

/// A set of images as screen bytes, from image 1, and their palette.
type Inked = (Vec<IndexedFrame>, Palette);

impl Story {
    /// Bakes it, and adds the actors to the game's `atlases`.
    pub(super) fn bake(art: &StoryArt, atlases: &mut Vec<Baked>) -> Result<Self, PackError> {
        let mut reels: Vec<Inked> = Reel::ALL.iter().map(|&reel| ink_reel(art, reel, atlases)).collect();
        for (name, reel, first) in ACTORS {
            atlases.push(atlases::actor(name, reel, art.reel(reel), first)?);
        }
        let palettes = [Act::Opening, Act::Later].map(|act| act_palette(&reels, act));
        for (frames, colours) in &mut reels {
            let flashing =
                |byte| if colours.colour(byte) == Some(Colour::BLACK) { PLAYFIELD_BLACK } else { byte };
            frames.iter_mut().for_each(|frame| *frame = replaced(std::mem::take(frame), flashing));
        }
        let mut sheets: [Vec<IndexedFrame>; STORY_SHEETS] = Default::default();
        for (cutout, is_on_page) in Inventory::take().cutouts.into_values() {
            let (sheet, first) = story_frame(&cutout);
            let whole = frame_of(&cutout, &reels[cutout.reel as usize].0);
            let parts = if is_on_page { strips(&whole) } else { vec![whole] };
            // The inventory is in the order of the frames.
            sheets[sheet as usize].resize(first.into(), IndexedFrame::default());
            sheets[sheet as usize].extend(parts);
        }
        let compile = |(sheet, frames): (usize, &Vec<IndexedFrame>)| {
            let is_cast = sheet == StorySheet::Cast as usize;
            let anchor = if is_cast { Anchor::BottomLeft } else { Anchor::TopLeft };
            compile_frames(
                "story",
                frames,
                &Options { anchor, stamps: !is_cast, compiled: false, ..Options::default() },
            )
        };
        Ok(Self { sheets: sheets.iter().enumerate().map(compile).collect::<Result<_, _>>()?, palettes })
    }
}

fn ink_reel(art: &StoryArt, reel: Reel, atlases: &[Baked]) -> Inked {
    let shared = |baked: &Baked| (baked.frames().collect(), baked.atlas.palette().clone());
    let first = match reel {
        Reel::Prince => return shared(&atlases[PRINCE]),
        Reel::Flames => return shared(&atlases[ITEMS]),
        Reel::Font => return (Block::plain(art.reel(reel), block::FIXED).frames, fixed_colours()),
        Reel::Princess => block::PRINCESS,
        Reel::Pining | Reel::Vizier => block::VIZIER,
        Reel::Room => block::CHAMBER,
        Reel::Bed => block::BED,
        Reel::Palace => block::PALACE,
        Reel::Panel => block::PANEL,
    };
    let is_ink = |index| [ink::GOLD, ink::PANEL, ink::WHITE].contains(&(first + index));
    let Block { frames, colours, .. } =
        Block::new(art.reel(reel), first, |image| reel.blit(image) == Blit::Stencil, is_ink);
    (frames, palette(first, &colours))
}

fn act_palette(reels: &[Inked], act: Act) -> Palette {
    let absent = if act == Act::Opening { Reel::Pining } else { Reel::Vizier };
    let mut colours = [Colour::BLACK; NO_PIXEL as usize];
    for (_, (_, own)) in Reel::ALL.into_iter().zip(reels).filter(|&(reel, _)| reel != absent) {
        colours[own.slot().byte().into()..][..own.colours().len()].copy_from_slice(own.colours());
    }
    let [r, g, b] = act.panel_colour();
    colours[usize::from(ink::PANEL)] = Colour { r, g, b };
    palette(block::FIXED, &colours[block::FIXED.into()..])
}

fn frame_of(cutout: &Cutout, frames: &[IndexedFrame]) -> IndexedFrame {
    let plain = usize::from(cutout.image)
        .checked_sub(1)
        .and_then(|index| frames.get(index))
        .cloned()
        .unwrap_or_default();
    let colour = if cutout.ink == ink::BLACK { PLAYFIELD_BLACK } else { cutout.ink };
    match cutout.reel.blit(cutout.image) {
        Blit::Solid => solid(plain, PLAYFIELD_BLACK),
        Blit::Stencil => replaced(plain, |byte| if byte == NO_PIXEL { byte } else { colour }),
        _ => plain,
    }
}

/// As much of a frame as the screen could show, in strips from the left.
fn strips(whole: &IndexedFrame) -> Vec<IndexedFrame> {
    const _: () = assert!(STRIPS as i16 * STRIP_WIDTH as i16 == SCREEN_WIDTH);
    let (full_width, height) = (whole.width as usize, whole.height.min(SCREEN_HEIGHT.into()));
    let strip = |number: usize| {
        let [left, right] = [number, number + 1].map(|edge| full_width.min(edge * usize::from(STRIP_WIDTH)));
        let rows = whole.bytes.chunks(full_width.max(1)).take(height as usize);
        IndexedFrame {
            width: (right - left) as u32,
            height,
            bytes: rows.flat_map(|row| &row[left..right]).copied().collect(),
        }
    };
    (0..STRIPS.into()).map(strip).collect()
}

/// Notes every image that the story paints, and whether it is part of a page, by its sheet and frame.
#[derive(Default)]
struct Inventory {
    cutouts: BTreeMap<(u8, u16), (Cutout, bool)>,
    paints_page: bool,
}

impl Inventory {
    fn take() -> Self {
        let mut inventory = Self { paints_page: true, ..Self::default() };
        Page::ALL.iter().for_each(|page| page.list(&mut inventory));
        inventory.paints_page = false;
        // Each count of minutes has another hourglass.
        for (name, minutes) in
            SceneName::ALL.into_iter().flat_map(|name| [0, 6, 17, 33, 65].map(|minutes| (name, minutes)))
        {
            let mut scene = Scene::new(name, 0, minutes, Chamber::AT_LAUNCH);
            while scene.tick() {
                scene.list(&mut inventory);
            }
        }
        for (ink, image) in [ink::BLACK, ink::GOLD, ink::PANEL]
            .into_iter()
            .flat_map(|ink| (0..GLYPHS).map(move |code| (ink, code)))
        {
            inventory.paint(&Cutout { x: 0, y: 0, reel: Reel::Font, image, ink, mirrored: false });
        }
        inventory
    }
}

impl Easel for Inventory {
    fn paint(&mut self, cutout: &Cutout) {
        let (sheet, frame) = story_frame(cutout);
        self.cutouts.insert((sheet as u8, frame), (*cutout, self.paints_page));
    }

    fn glyph_widths(&self) -> &GlyphWidths {
        &[0; _]
    }

    fn fill(&mut self, _: &Area, _: u8) {}
    fn begin_page(&mut self, _: Act) {}
    fn begin_figures(&mut self) {}
    fn cut(&mut self) {}
    fn wipe(&mut self, _: i16) {}
}
