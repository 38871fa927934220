//! The images and colours of one level.

use beamsmith_art::{Colour, Picture};
use beamsmith_pop_rules::{
    Level, LevelFacts, LevelFile, OpponentArt, POSITIONS, Place, Tileset,
    display::{Area, FIXED_COLOURS, GlyphWidths, Room, Set, slot},
    level_offset,
};

use super::{Canvas, List, font};
use crate::{
    DataError, GameData,
    data::{Art, ImageSet, Palette},
};

/// The scenery and the masonry of a tile set.
pub fn tile_art(tileset: Tileset) -> [Art; 2] {
    match tileset {
        Tileset::Dungeon => [Art::DungeonScenery, Art::DungeonMasonry],
        Tileset::Palace => [Art::PalaceScenery, Art::PalaceMasonry],
    }
}

/// The images of a level's opponents, if it has any.
pub fn opponent_art(facts: &LevelFacts) -> Option<Art> {
    match (facts.opponent_art, facts.tileset) {
        (OpponentArt::None, _) => None,
        (OpponentArt::Guard, Tileset::Dungeon) => Some(Art::DungeonGuard),
        (OpponentArt::Guard, Tileset::Palace) => Some(Art::PalaceGuard),
        (OpponentArt::FatGuard, _) => Some(Art::FatGuard),
        (OpponentArt::Skeleton, _) => Some(Art::Skeleton),
        (OpponentArt::Vizier, _) => Some(Art::Vizier),
        (OpponentArt::Shadow, _) => Some(Art::Shadow),
    }
}

/// The colour that a mod gives the flame in the cell at `place`, whose torch is on its left.
pub fn flame_tint(level: &Level, file: &LevelFile, place: Place) -> Option<Colour> {
    let torch = level.beside(place, -1, 0);
    let room_start = usize::from(torch.room.checked_sub(1)?) * usize::from(POSITIONS);
    let stored = *file.get(level_offset::VALUES + room_start + usize::from(torch.position))?;
    let [r, g, b] = [4, 2, 0].map(|shift| 85 * (stored >> shift & 3));
    (stored != 0).then_some(Colour { r, g, b })
}

/// What the display lists of one level refer to.
#[derive(Debug)]
pub struct Graphics {
    number: u8,
    file: LevelFile,
    level: Level,
    /// In the order of [`Set`].
    sets: [ImageSet; 7],
    /// The opponent's own colours, then the guards' schemes.
    opponents: Vec<ImageSet>,
    guard_palette: usize,
}

impl Graphics {
    /// Reads what the rooms of level `number` need, in its colour variant if the data has that.
    pub fn load_rooms(data: &GameData, number: u8) -> Result<Self, DataError> {
        let (facts, file) = (LevelFacts::of(number), data.level(number)?);
        let [scenery, masonry] = tile_art(facts.tileset);
        let (mut scenery, mut masonry) = (data.images(scenery)?, data.images(masonry)?);
        if let Some(variant) = usize::from(facts.palette_variant).checked_sub(1) {
            let palettes = data.variant_palettes()?;
            let masonry_variant = variant + usize::from(facts.tileset == Tileset::Palace);
            palettes.get(variant).inspect(|palette| scenery.recolour(palette));
            palettes.get(masonry_variant).inspect(|palette| masonry.recolour(palette));
        }
        let mut sets: [ImageSet; 7] = Default::default();
        sets[Set::Scenery as usize] = scenery;
        sets[Set::Masonry as usize] = masonry;
        sets[Set::Items as usize] = data.images(Art::Items)?;
        Ok(Self {
            number,
            level: Level::from_file(&file),
            file,
            sets,
            opponents: Vec::new(),
            guard_palette: 0,
        })
    }

    /// Reads all that level `number` needs: its rooms, its characters and a font.
    pub fn load(data: &GameData, number: u8) -> Result<Self, DataError> {
        let (mut graphics, facts) = (Self::load_rooms(data, number)?, LevelFacts::of(number));
        graphics.sets[Set::Prince as usize] = data.images(Art::Prince)?;
        graphics.sets[Set::Blade as usize] = data.images(Art::Blade)?;
        graphics.sets[Set::Font as usize] = font::of(data)?;
        if let Some(art) = opponent_art(facts) {
            let own = data.images(art)?;
            let recoloured = |palette: &Palette| {
                let mut set = own.clone();
                set.recolour(palette);
                set
            };
            if facts.opponent_art == OpponentArt::Guard {
                graphics.opponents = data.guard_palettes()?.iter().take(15).map(recoloured).collect();
            }
            graphics.opponents.insert(0, own);
        }
        Ok(graphics)
    }

    /// The level that these belong to.
    pub fn level_number(&self) -> u8 {
        self.number
    }

    /// That level, as it is when freshly read.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Chooses the colours of ordinary guards, from 1. Any other number gives those of their files.
    pub fn set_guard_palette(&mut self, palette: u8) {
        self.guard_palette = Some(palette.into()).filter(|&index| index < self.opponents.len()).unwrap_or(0);
    }

    /// The images of one set.
    pub fn images(&self, set: Set) -> &ImageSet {
        let opponent = self.opponents.get(self.guard_palette).filter(|_| set == Set::Opponent);
        opponent.unwrap_or(&self.sets[set as usize])
    }

    /// The colour in a slot that a stencil or a fill names.
    pub fn colour(&self, slot: u8) -> Colour {
        let [r, g, b] = FIXED_COLOURS[usize::from(slot % 16)];
        match slot < slot::MASONRY {
            true => Colour { r, g, b },
            false => self.images(Set::Masonry).palette[usize::from(slot % 16)],
        }
    }

    /// The widths of the font's glyphs.
    pub fn glyph_widths(&self) -> GlyphWidths {
        font::widths(self.images(Set::Font))
    }

    pub(super) fn flame_tint(&self, place: Place) -> Option<Colour> {
        flame_tint(&self.level, &self.file, place)
    }

    /// A room of the freshly read level, with nobody in it and an empty status line.
    pub fn room(&self, number: u8) -> Picture {
        self.room_canvas(number).into_picture()
    }

    pub(crate) fn room_canvas(&self, number: u8) -> Canvas {
        let (mut room, mut list, mut canvas) = (Room::BLANK, List::default(), Canvas::default());
        room.load(&self.level, number, LevelFacts::of(self.number).tileset);
        room.list(Area::PLAYFIELD, &mut list);
        canvas.paint(&mut list, self, number);
        canvas
    }
}
