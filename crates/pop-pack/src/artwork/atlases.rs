//! The atlases that a port needs, baked from the game's sets of images.

use beamsmith_art::{CLEAR, Colour, Picture};
use beamsmith_bake::{Effect, IndexedFrame, NO_PIXEL, Options, Palette, Slot, quantise};
use beamsmith_pop::{
    GameData,
    data::{Art, Image, ImageSet},
    paint::Graphics,
};
use beamsmith_pop_rules::{
    Character, Kind, State,
    display::{Blit, FIXED_COLOURS, Set, slot},
    story::{Reel, story_pose},
};
use beamsmith_sprinter::atlas::{Atlas, Label};

use super::{
    block::{Block, colour_of},
    looks::Looks,
};
use crate::{
    PackError,
    painter::protocol::{PRINCE_IMAGES, SCENERY_IMAGES, block},
};

/// In a table of frame numbers: the game draws nothing.
const NO_FRAME: u8 = 0xFF;
/// A guard's colour has four bits.
const MOST_GUARD_COLOURS: usize = 15;

/// One of the atlases.
#[derive(Debug, Clone)]
pub struct Baked {
    /// The name of its folder and of its files.
    pub name: String,
    /// Its frames, in its usual colours.
    pub atlas: Atlas,
    /// Every palette that it is shown in. A guard's are his files' own, and then each guard colour's.
    pub palettes: Vec<Palette>,
    /// A character's frame in the atlas for each of the game's 256 frame numbers, or 0xFF for none.
    pub frame_numbers: Option<Vec<u8>>,
    /// How many pixels are not in their own colour, since the block had no room for it.
    pub approximated: usize,
}

impl Baked {
    fn new(
        name: &str,
        frames: &[IndexedFrame],
        palette: Palette,
        labels: Vec<Label>,
    ) -> Result<Self, PackError> {
        let atlas = Atlas::pack(frames, palette.clone(), labels)
            .map_err(|cause| PackError::Atlas { name: name.into(), cause })?;
        Ok(Self { name: name.into(), atlas, palettes: vec![palette], frame_numbers: None, approximated: 0 })
    }

    /// An atlas with a label and a table entry for each of the game's frames in which `kind` is seen.
    fn character(
        name: &str,
        frames: &[IndexedFrame],
        palette: Palette,
        kind: Kind,
        labels: Vec<Label>,
    ) -> Result<Self, PackError> {
        let image_of = |frame| {
            let who = Character { kind, frame, ..State::BLANK.hero };
            let follows_prince = kind == Kind::Shadow && who.uses_opponent_art() && who.pose().image != 0;
            who.pose().image + if follows_prince { PRINCE_IMAGES } else { 0 }
        };
        Self::numbered(name, frames, palette, image_of, labels)
    }

    /// The same for each frame to which `image_of` gives an image, counted from 1.
    fn numbered(
        name: &str,
        frames: &[IndexedFrame],
        palette: Palette,
        image_of: impl Fn(u8) -> u8,
        mut labels: Vec<Label>,
    ) -> Result<Self, PackError> {
        let numbers = (0..=u8::MAX).map(|number| {
            let first = usize::from(image_of(number).checked_sub(1)?);
            frames.get(first).filter(|frame| frame.bytes.iter().any(|&byte| byte != NO_PIXEL))?;
            labels.push(label(format!("frame {number}"), first, 1));
            Some(first as u8)
        });
        let frame_numbers = Some(numbers.map(|frame| frame.unwrap_or(NO_FRAME)).collect());
        Ok(Self { frame_numbers, ..Self::new(name, frames, palette, labels)? })
    }

    /// Every frame, as it was before it was trimmed.
    pub(super) fn frames(&self) -> impl Iterator<Item = IndexedFrame> {
        (0..self.atlas.frames().len()).map(|number| self.atlas.untrimmed(number))
    }
}

fn label(name: impl Into<String>, first: usize, count: usize) -> Label {
    Label { name: name.into(), first, count }
}

pub(super) fn palette(first: u8, colours: &[Colour]) -> Palette {
    let slot = Slot::new(first).expect("blocks start at multiples of 16");
    Palette::new(slot, colours.to_vec()).expect("no block reaches entry 0xFF")
}

pub(super) fn fixed_colours() -> Palette {
    palette(block::FIXED, &FIXED_COLOURS.map(|[r, g, b]| Colour { r, g, b }))
}

/// A frame's shape, in one of the fixed colours.
pub(super) fn stencil(mut frame: IndexedFrame, ink: u8) -> IndexedFrame {
    frame.bytes.iter_mut().filter(|byte| **byte != NO_PIXEL).for_each(|byte| *byte = block::FIXED + ink);
    frame
}

pub(super) fn prince(set: &ImageSet) -> Result<Baked, PackError> {
    let Block { frames, colours, approximated } = Block::plain(set, block::PRINCE);
    let palette = palette(block::PRINCE, &colours);
    Ok(Baked { approximated, ..Baked::character("prince", &frames, palette, Kind::Hero, Vec::new())? })
}

/// A set of the princess's or the vizier's images in her room.
pub(super) fn actor(name: &str, reel: Reel, set: &ImageSet, first: u8) -> Result<Baked, PackError> {
    let Block { frames, colours, approximated } = Block::plain(set, first);
    let image_of =
        |number| Some(story_pose(number)).filter(|pose| pose.0 == reel).map_or(0, |(_, pose)| pose.0);
    Ok(Baked {
        approximated,
        ..Baked::numbered(name, &frames, palette(first, &colours), image_of, Vec::new())?
    })
}

pub(super) fn sword(set: &ImageSet) -> Result<Baked, PackError> {
    let Block { frames, colours, approximated } = Block::plain(set, block::SWORD);
    Ok(Baked { approximated, ..Baked::new("sword", &frames, palette(block::SWORD, &colours), Vec::new())? })
}

pub(super) fn items(set: &ImageSet, looks: &Looks) -> Result<Baked, PackError> {
    let Block { frames, colours, approximated } =
        Block::new(set, block::ITEMS, |image| looks.is_mask(Set::Items, image), |_| false);
    Ok(Baked { approximated, ..Baked::new("items", &frames, palette(block::ITEMS, &colours), Vec::new())? })
}

/// Frame n is the glyph of character n, in white.
pub(super) fn font(set: &ImageSet) -> Result<Baked, PackError> {
    let glyphs = Block::plain(set, block::FIXED).frames.into_iter().map(|glyph| stencil(glyph, slot::WHITE));
    let frames: Vec<IndexedFrame> = [IndexedFrame::default()].into_iter().chain(glyphs).collect();
    Baked::new("font", &frames, fixed_colours(), Vec::new())
}

/// A level's scenery and then its masonry, in its own colours.
pub(super) fn tiles(name: &str, graphics: &Graphics, looks: &Looks) -> Result<Baked, PackError> {
    let [scenery, masonry] =
        [(Set::Scenery, block::SCENERY), (Set::Masonry, block::MASONRY)].map(|(set, first)| {
            let is_pinned = |index| set == Set::Masonry && looks.fills_with(index);
            Block::new(graphics.images(set), first, |image| looks.is_mask(set, image), is_pinned)
        });
    let first_wall = usize::from(SCENERY_IMAGES);
    let labels = vec![label("scenery", 0, first_wall), label("masonry", first_wall, masonry.frames.len())];
    let palette = palette(block::SCENERY, &[scenery.colours, masonry.colours].concat());
    let baked = Baked::new(name, &[scenery.frames, masonry.frames].concat(), palette, labels)?;
    Ok(Baked { approximated: scenery.approximated + masonry.approximated, ..baked })
}

/// Each stencil of the given tile sets and of the items, in the fixed colour that it is drawn in.
pub(super) fn stencils(tile_sets: &[(&Baked, &Looks)], items: &Baked) -> Result<Baked, PackError> {
    let (mut frames, mut labels) = (Vec::new(), Vec::<Label>::new());
    for (tiles, looks) in tile_sets {
        for look in looks.inked().filter(|look| look.blit == Blit::Stencil) {
            let before = if look.set == Set::Masonry { SCENERY_IMAGES } else { 0 };
            let (source, frame) =
                (if look.set == Set::Items { items } else { tiles }, before + look.image - 1);
            let name = format!("{} {frame} in {}", source.name, look.ink);
            if labels.iter().all(|label| label.name != name) {
                labels.push(label(name, frames.len(), 1));
                frames.push(stencil(source.atlas.untrimmed(frame.into()), look.ink));
            }
        }
    }
    Baked::new("stencil", &frames, fixed_colours(), labels)
}

pub(super) fn opponent(data: &GameData, art: Art) -> Result<Baked, PackError> {
    let (name, own) = (opponent_name(art), data.images(art)?);
    let Block { frames, colours, approximated } = Block::plain(&own, block::OPPONENT);
    let mut palettes = vec![palette(block::OPPONENT, &colours)];
    if matches!(art, Art::DungeonGuard | Art::PalaceGuard) {
        for scheme in data.guard_palettes()?.iter().take(MOST_GUARD_COLOURS) {
            let mut set = own.clone();
            set.recolour(scheme);
            let recoloured = Block::plain(&set, block::OPPONENT);
            // True-colour pictures are not recoloured, and may have taken other entries.
            let fits = recoloured.frames == frames;
            palettes.push(palette(block::OPPONENT, if fits { &recoloured.colours } else { &colours }));
        }
    }
    let usual = palettes.get(1).unwrap_or(&palettes[0]).clone();
    Ok(Baked { palettes, approximated, ..Baked::character(name, &frames, usual, Kind::Guard, Vec::new())? })
}

fn opponent_name(art: Art) -> &'static str {
    match art {
        Art::FatGuard => "fat",
        Art::Skeleton => "skel",
        Art::Vizier => "vizier",
        // Level 12 draws its opponent's hit points and splash from the Shadow's set, without the XOR.
        Art::Shadow => "duel",
        _ => "guard",
    }
}

/// The prince's images and then the fighting ones, each XORed with itself a pixel to the right, on black.
pub(super) fn shadow(prince: &ImageSet, fighter: &ImageSet, colours: usize) -> Result<Baked, PackError> {
    let effect = Effect::XorShadow { background: Colour::BLACK };
    let images: Vec<&Option<Image>> = prince.images[1..].iter().chain(&fighter.images[1..]).collect();
    let pictures: Vec<Picture> =
        images.iter().copied().flatten().map(|image| effect.apply(&picture(image))).collect();
    let options = Options { colours, slot: palette(block::SHADOW, &[]).slot(), ..Options::default() };
    let baked = quantise(&pictures, &options)?;
    let mut present = baked.frames.into_iter();
    let frames: Vec<IndexedFrame> =
        images.iter().map(|image| image.as_ref().and_then(|_| present.next()).unwrap_or_default()).collect();
    let first = usize::from(PRINCE_IMAGES);
    let labels = vec![label("prince", 0, first), label("fighting", first, frames.len() - first)];
    Baked::character("shadow", &frames, baked.palette, Kind::Shadow, labels)
}

fn picture(image: &Image) -> Picture {
    let pixels =
        image.indices.iter().map(|&index| if index == 0 { CLEAR } else { colour_of(image, index).opaque() });
    Picture::from_pixels(image.width.into(), image.height.into(), pixels.collect())
}
