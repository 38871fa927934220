//! The game's pictures, in sets that share sixteen colours.

use std::{ops::RangeInclusive, path::Path};

use beamsmith_art::{Colour, Picture};

use super::{
    DataError, GameData,
    packing::{self, Unpacked},
    source::{Resource, Source},
};

/// The sixteen colours of a set. Entry 0 is clear, and black where an image is drawn solid.
pub type Palette = [Colour; 16];

const HEADER_PALETTE_OFFSET: usize = 4;
/// Archives keep the scenery images of these ranges at [`REPLACEMENT_BASE`] plus their number.
const REPLACED: [RangeInclusive<u8>; 6] = [1..=13, 30..=31, 75..=83, 86..=91, 101..=123, 127..=143];
const REPLACEMENT_BASE: u16 = 1200;
/// Archives fill the gaps in a set with entries as short as this.
const PLACEHOLDER_BYTES: usize = 2;

/// A set of images in the game's data.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say what each set shows")]
pub enum Art {
    Blade,
    /// Flames, the sword on the floor, flasks and bubbles.
    Items,
    /// The prince and the mouse.
    Prince,
    DungeonGuard,
    PalaceGuard,
    FatGuard,
    Skeleton,
    Vizier,
    /// The Shadow's fighting frames.
    Shadow,
    DungeonScenery,
    DungeonMasonry,
    PalaceScenery,
    PalaceMasonry,
    /// Image n is the glyph of character n. A bought copy has none.
    Font,
    /// The princess standing, turning and shrinking back.
    Princess,
    /// The princess lying, embracing and kneeling.
    Pining,
    /// The vizier in her room.
    VizierInScenes,
    /// Her room, its pillar and the hourglass.
    Chamber,
    Bed,
    /// The story's panel and texts.
    Panel,
    /// The title picture and its captions.
    Palace,
}

impl Art {
    /// The source's name, the header's resource number and the last image's number.
    fn place(self) -> (&'static str, u16, u8) {
        match self {
            Self::Blade => ("PRINCE", 700, 34),
            Self::Items => ("PRINCE", 150, 23),
            Self::Prince => ("KID", 400, 219),
            Self::DungeonGuard | Self::PalaceGuard => ("GUARD", 750, 34),
            Self::FatGuard => ("FAT", 750, 34),
            Self::Skeleton => ("SKEL", 750, 28),
            Self::Vizier => ("VIZIER", 750, 34),
            Self::Shadow => ("SHADOW", 750, 32),
            Self::DungeonScenery => ("VDUNGEON", 200, 151),
            Self::DungeonMasonry => ("VDUNGEON", 360, 17),
            Self::PalaceScenery => ("VPALACE", 200, 151),
            Self::PalaceMasonry => ("VPALACE", 360, 17),
            Self::Font => ("font", 1000, 131),
            Self::Princess => ("PV", 800, 17),
            Self::VizierInScenes => ("PV", 850, 38),
            Self::Pining => ("PV", 900, 30),
            Self::Chamber => ("PV", 950, 12),
            Self::Bed => ("PV", 980, 1),
            Self::Panel => ("TITLE", 40, 5),
            Self::Palace => ("TITLE", 50, 5),
        }
    }

    /// The source of the header, when the set's own has none.
    fn header_source(self) -> &'static str {
        match self {
            Self::PalaceGuard => "GUARD1",
            Self::DungeonGuard => "GUARD2",
            _ => self.place().0,
        }
    }

    fn may_replace(self, number: u8) -> bool {
        matches!(self, Self::DungeonScenery | Self::PalaceScenery)
            && REPLACED.iter().any(|range| range.contains(&number))
    }
}

/// One picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Image {
    /// The width in pixels.
    pub width: u16,
    /// The height in pixels.
    pub height: u16,
    /// One index into `colours` a pixel, in rows from the top. Every clear pixel is 0.
    pub indices: Vec<u8>,
    /// The set's palette for an archived picture, and the file's own for a PNG.
    pub colours: Vec<Colour>,
    /// Whether the indices were made up for a PNG without a palette, which is never recoloured.
    pub true_colour: bool,
}

/// The images of one [`Art`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ImageSet {
    /// The colours of the set's header, or the last given to [`ImageSet::recolour`].
    pub palette: Palette,
    /// Indexed by image number. Entry 0 and the set's gaps are `None`.
    pub images: Vec<Option<Image>>,
}

impl ImageSet {
    /// Image `number`, counted from 1.
    pub fn get(&self, number: u8) -> Option<&Image> {
        self.images.get(usize::from(number))?.as_ref()
    }

    /// Gives the whole set other colours.
    pub fn recolour(&mut self, palette: &Palette) {
        self.palette = *palette;
        self.palette[0] = Colour::BLACK;
        for image in self.images.iter_mut().flatten().filter(|image| !image.true_colour) {
            image.colours.iter_mut().zip(self.palette).for_each(|(colour, new)| *colour = new);
        }
    }
}

impl GameData {
    /// Reads a set of images. The font's is empty if the data has none.
    pub fn images(&self, art: Art) -> Result<ImageSet, DataError> {
        let (name, base, last) = art.place();
        let source = self.source(name)?;
        if art == Art::Font && source.is_empty() {
            return Ok(ImageSet::default());
        }
        let header = match source.resource(base, "pal")? {
            None => self.source(art.header_source())?.resource(base, "pal")?,
            own => own,
        };
        let header = header.ok_or_else(|| self.missing("a palette".into(), art.header_source(), base))?;
        let colours = header.bytes.get(HEADER_PALETTE_OFFSET..).and_then(<[u8]>::first_chunk);
        let palette = palette(colours.ok_or_else(|| header.damaged("the palette is cut short"))?);
        let mut images = vec![None];
        for number in 1..=last {
            let replacement = art.may_replace(number).then(|| REPLACEMENT_BASE + u16::from(number));
            let numbers = replacement.into_iter().chain([base + u16::from(number)]);
            images.push(first_image(&source, numbers, &palette)?);
        }
        if images.iter().all(Option::is_none) {
            return Err(self.missing("pictures".into(), name, base + 1));
        }
        Ok(ImageSet { palette, images })
    }
}

/// Sixteen colours from the VGA's 6-bit components.
pub(super) fn palette(components: &[u8; 48]) -> Palette {
    std::array::from_fn(|index| {
        let [r, g, b] = [0, 1, 2].map(|channel| components[3 * index + channel] << 2);
        Colour { r, g, b }
    })
}

/// The first of these resources that a mod has as a file, or else the first that exists.
fn first_image(
    source: &Source,
    numbers: impl Iterator<Item = u16> + Clone,
    palette: &Palette,
) -> Result<Option<Image>, DataError> {
    let modded =
        numbers.clone().map(|number| source.overridden(number, "png")?.as_ref().map(from_png).transpose());
    let others = numbers.map(|number| read_image(source, number, palette));
    modded.chain(others).find_map(Result::transpose).transpose()
}

fn read_image(source: &Source, number: u16, palette: &Palette) -> Result<Option<Image>, DataError> {
    if let Some(resource) = source.archived(number).filter(|found| found.bytes.len() > PLACEHOLDER_BYTES) {
        let unpacked = packing::unpack(&resource.bytes).map_err(|problem| resource.damaged(problem))?;
        return Ok(unpacked.map(|Unpacked { width, height, indices }| Image {
            width,
            height,
            indices,
            colours: palette.to_vec(),
            true_colour: false,
        }));
    }
    source.unpacked(number, "png")?.as_ref().map(from_png).transpose()
}

fn from_png(resource: &Resource) -> Result<Image, DataError> {
    let picture = Picture::from_png(&resource.bytes, Path::new(resource.place()))?;
    packing::check_size(picture.width(), picture.height()).map_err(|problem| resource.damaged(problem))?;
    let (width, height) = (picture.width() as u16, picture.height() as u16);
    let opaque = picture.pixels().iter().map(|pixel| (pixel[3] != 0).then(|| Colour::of(*pixel)));
    if let Some(indexed) = picture.indexed() {
        let indices =
            opaque.zip(&indexed.indices).map(|(colour, &index)| colour.map_or(0, |_| index)).collect();
        let colours = indexed.palette.iter().map(|&pixel| Colour::of(pixel)).collect();
        return Ok(Image { width, height, indices, colours, true_colour: false });
    }
    let mut colours = vec![Colour::BLACK];
    let mut index_of = |colour: Colour| {
        let known = colours[1..].iter().position(|&other| other == colour).unwrap_or_else(|| {
            colours.push(colour);
            colours.len() - 2
        });
        u8::try_from(known + 1).map_err(|_| resource.damaged("it has more colours than the limit of 255"))
    };
    let indices = opaque.map(|colour| colour.map_or(Ok(0), &mut index_of)).collect::<Result<_, _>>()?;
    Ok(Image { width, height, indices, colours, true_colour: true })
}
