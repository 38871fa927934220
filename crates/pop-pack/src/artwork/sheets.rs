//! The atlases' frames as the Z80's painter draws them: inked, turned over and compiled.

use beamsmith_art::Colour;
use beamsmith_bake::{IndexedFrame, NO_PIXEL};
use beamsmith_pop::paint::FLAME_ORANGE;
use beamsmith_pop_rules::display::{Blit, FULL_POINT, LOST_POINT, OPPONENT_POINT, Set};
use beamsmith_sprinter::{
    atlas::Atlas,
    blit::{Anchor, Blits, Options},
};

use super::{
    atlases::{Baked, palette, stencil},
    looks::Looks,
};
use crate::{
    PackError,
    page_packing::StoredPages,
    painter::protocol::{
        CAPTION_ROWS, PLAYFIELD_BLACK, PRINCE_IMAGES, SCENERY_IMAGES, STEADY_BLACK, Sheet, block, frame_of,
        tinted_flame,
    },
};

/// Frames up to this one can be asked for, whether or not the data has them.
const LAST_PLAIN_FRAME: u16 = u8::MAX as u16;

/// A sheet's frames, before they are compiled.
#[derive(Debug, Clone)]
pub struct Draft {
    kind: Sheet,
    name: String,
    /// The atlas that tells it from others of its kind.
    source: Option<usize>,
    frames: Vec<IndexedFrame>,
}

/// A sheet that is ready to load.
#[derive(Debug, Clone)]
pub struct Compiled {
    pub kind: Sheet,
    pub upside_down: bool,
    /// The atlas that tells it from others of its kind.
    pub source: Option<usize>,
    pub pages: StoredPages,
}

impl Compiled {
    pub fn slot(&self) -> u8 {
        self.kind.slot(self.upside_down)
    }
}

impl Draft {
    fn new(kind: Sheet, baked: &Baked, source: Option<usize>) -> Self {
        let frames = vec![IndexedFrame::default(); usize::from(LAST_PLAIN_FRAME) + 1];
        Self { kind, name: baked.name.clone(), source, frames }
    }

    pub fn tiles(tiles: &Baked, source: usize, items: &Baked, looks: &Looks, tints: &[Colour]) -> Self {
        let mut draft = Self::new(Sheet::Tiles, tiles, Some(source));
        draft.add(Set::Scenery, Blit::Cut, playfield_frames(tiles).take(SCENERY_IMAGES.into()));
        draft.add(Set::Masonry, Blit::Cut, playfield_frames(tiles).skip(SCENERY_IMAGES.into()));
        draft.add(Set::Items, Blit::Cut, playfield_frames(items));
        draft.put(frame_of(Set::Scenery, u8::MAX, Blit::Solid, 0).1, IndexedFrame::default());
        for look in looks.inked() {
            let plain = draft.get(look.set, look.image);
            let frame = if look.blit == Blit::Solid {
                solid(plain, PLAYFIELD_BLACK)
            } else {
                stencil(plain, look.ink)
            };
            if (look.set, look.blit) == (Set::Items, Blit::Solid) {
                for (number, &tint) in (1..).zip(tints) {
                    draft.put(tinted_flame(number, look.image), tinted(&frame, items, number, tint));
                }
            }
            draft.put(frame_of(look.set, look.image, look.blit, look.ink).1, frame);
        }
        draft
    }

    pub fn hero(prince: &Baked, sword: &Baked) -> Self {
        let mut draft = Self::new(Sheet::Hero, prince, None);
        draft.add(Set::Prince, Blit::Cut, playfield_frames(prince));
        draft.add(Set::Blade, Blit::Cut, playfield_frames(sword));
        [FULL_POINT, LOST_POINT].into_iter().for_each(|image| draft.add_point(Set::Prince, image, prince));
        draft
    }

    pub fn opponent(opponent: &Baked, source: usize) -> Self {
        let mut draft = Self::new(Sheet::Opponent, opponent, Some(source));
        draft.add(Set::Opponent, Blit::Cut, playfield_frames(opponent));
        draft.add_point(Set::Opponent, OPPONENT_POINT, opponent);
        draft
    }

    pub fn shadow(shadow: &Baked) -> Self {
        let mut draft = Self::new(Sheet::Shadow, shadow, None);
        draft.add(Set::Prince, Blit::Shadow, playfield_frames(shadow).take(PRINCE_IMAGES.into()));
        draft.add(Set::Opponent, Blit::Shadow, playfield_frames(shadow).skip(PRINCE_IMAGES.into()));
        draft
    }

    pub fn font(font: &Baked) -> Self {
        let mut draft = Self::new(Sheet::Font, font, None);
        draft.add(Set::Font, Blit::Stencil, font.frames().skip(1).map(caption));
        draft
    }

    /// The ways up in which it is drawn.
    pub fn orientations(&self) -> &'static [bool] {
        if self.kind == Sheet::Font { &[false] } else { &[false, true] }
    }

    pub fn compile(&self, upside_down: bool) -> Result<Compiled, PackError> {
        let is_tiles = self.kind == Sheet::Tiles;
        let options = Options {
            anchor: if upside_down { Anchor::TopLeft } else { Anchor::BottomLeft },
            mirrored: matches!(self.kind, Sheet::Hero | Sheet::Opponent),
            stamps: is_tiles,
            // A figure that is seldom seen is not worth the time that its code takes to load.
            compiled: is_tiles || !upside_down && self.kind != Sheet::Shadow,
            ..Options::default()
        };
        let turn = |frame| if upside_down { turned_over(frame) } else { IndexedFrame::clone(frame) };
        let frames: Vec<IndexedFrame> = self.frames.iter().map(turn).collect();
        let pages = compile_frames(&self.name, &frames, &options)?;
        Ok(Compiled { kind: self.kind, upside_down, source: self.source, pages })
    }

    /// Adds a set's frames, from image 1.
    fn add(&mut self, set: Set, blit: Blit, frames: impl Iterator<Item = IndexedFrame>) {
        for (image, frame) in (1..=u8::MAX).zip(frames) {
            self.put(frame_of(set, image, blit, 0).1, frame);
        }
    }

    fn add_point(&mut self, set: Set, image: u8, source: &Baked) {
        let frame = solid(source.atlas.untrimmed(usize::from(image) - 1), STEADY_BLACK);
        self.put(frame_of(set, image, Blit::Solid, 0).1, caption(frame));
    }

    fn get(&self, set: Set, image: u8) -> IndexedFrame {
        self.frames[usize::from(frame_of(set, image, Blit::Cut, 0).1)].clone()
    }

    fn put(&mut self, number: u16, frame: IndexedFrame) {
        let number = usize::from(number);
        self.frames.resize(self.frames.len().max(number + 1), IndexedFrame::default());
        self.frames[number] = frame;
    }
}

pub(super) fn compile_frames(
    name: &str,
    frames: &[IndexedFrame],
    options: &Options,
) -> Result<StoredPages, PackError> {
    // The painter sets its own colours, so this palette only has to admit every byte.
    let atlas = Atlas::pack(frames, palette(0, &[Colour::BLACK; NO_PIXEL as usize]), Vec::new())
        .map_err(|cause| PackError::Atlas { name: name.into(), cause })?;
    let blits =
        Blits::compile(&atlas, options).map_err(|cause| PackError::Blits { name: name.into(), cause })?;
    Ok(StoredPages::new(blits.pages()))
}

/// An atlas's frames, with the pixels that are always black in the entry that flashes.
pub(super) fn playfield_frames(baked: &Baked) -> impl Iterator<Item = IndexedFrame> {
    let is_black = |byte| baked.palettes.iter().all(|palette| palette.colour(byte) == Some(Colour::BLACK));
    let bytes: [u8; 256] =
        std::array::from_fn(|byte| if is_black(byte as u8) { PLAYFIELD_BLACK } else { byte as u8 });
    baked.frames().map(move |frame| replaced(frame, |byte| bytes[usize::from(byte)]))
}

pub(super) fn replaced(mut frame: IndexedFrame, replace: impl Fn(u8) -> u8) -> IndexedFrame {
    frame.bytes.iter_mut().for_each(|byte| *byte = replace(*byte));
    frame
}

pub(super) fn solid(frame: IndexedFrame, black: u8) -> IndexedFrame {
    replaced(frame, |byte| if byte == NO_PIXEL { black } else { byte })
}

fn tinted(flame: &IndexedFrame, items: &Baked, number: u8, tint: Colour) -> IndexedFrame {
    let ink = if tint == Colour::BLACK { PLAYFIELD_BLACK } else { block::TINTS + (number - 1) };
    let is_orange = |byte| items.atlas.palette().colour(byte) == Some(FLAME_ORANGE);
    replaced(flame.clone(), |byte| if is_orange(byte) { ink } else { byte })
}

fn caption(mut frame: IndexedFrame) -> IndexedFrame {
    frame.height = CAPTION_ROWS.into();
    frame.bytes.resize((frame.width * frame.height) as usize, NO_PIXEL);
    frame
}

fn turned_over(frame: &IndexedFrame) -> IndexedFrame {
    let bytes = frame.bytes.rchunks(frame.width.max(1) as usize).flatten().copied().collect();
    IndexedFrame { bytes, ..*frame }
}
