//! The game's pictures, baked for the Sprinter. `docs/pop-pack.md` describes the atlases.

mod atlases;
mod block;
mod levels;
mod looks;
mod output;
mod sheets;
mod story;

use std::{cmp::Reverse, thread};

use beamsmith_art::Colour;
use beamsmith_bake::{NO_PIXEL, Palette};
use beamsmith_pop::{
    GameData, Levels,
    data::Art,
    paint::{Graphics, font, opponent_art},
    story::StoryArt,
};
use beamsmith_pop_rules::{LEVEL_COUNT, Level, LevelFacts, Tileset, display::GlyphWidths};

pub use self::{atlases::Baked, output::LevelPages};
pub(crate) use self::{levels::LevelNeeds, sheets::Compiled, story::Story};
use self::{looks::Looks, sheets::Draft};
use crate::{PackError, painter::protocol::block as entry};

/// The atlases that every level has come first, in this order, and then the Shadow's.
const PRINCE: usize = 0;
const SWORD: usize = 1;
const ITEMS: usize = 2;
const FONT: usize = 3;
const SHADOW: usize = 4;

/// How many colours the baked Shadow has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ShadowColours {
    /// Block 0xA0.
    #[default]
    Sixteen = 16,
    /// Blocks 0xA0 and 0xB0.
    ThirtyTwo = 32,
}

/// Every atlas that a port needs, and the same frames compiled for our own programs.
#[derive(Debug, Clone)]
pub struct Artwork {
    /// The atlases. Levels whose pictures differ only in colour share one.
    pub atlases: Vec<Baked>,
    /// What had to be left out, and why.
    pub omissions: Vec<String>,
    pub(crate) levels: Vec<LevelNeeds>,
    pub(crate) sheets: Vec<Compiled>,
    /// Unless the data lacks the title or the scene pictures.
    pub(crate) story: Option<Story>,
    pub(crate) glyph_widths: GlyphWidths,
    /// The colours that a mod gives flames, with any black last.
    tints: Vec<Colour>,
}

impl Artwork {
    /// Bakes the pictures of all the levels that the data has.
    pub fn bake(data: &GameData, levels: &Levels, shadow_colours: ShadowColours) -> Result<Self, PackError> {
        let looks = [Tileset::Dungeon, Tileset::Palace].map(Looks::of);
        let (prince, glyphs) = (data.images(Art::Prince)?, font::of(data)?);
        let atlases = vec![
            atlases::prince(&prince)?,
            atlases::sword(&data.images(Art::Blade)?)?,
            atlases::items(&data.images(Art::Items)?, &looks[0])?,
            atlases::font(&glyphs)?,
            atlases::shadow(&prince, &data.images(Art::Shadow)?, shadow_colours as usize)?,
        ];
        let glyph_widths = font::widths(&glyphs);
        let mut artwork = Self {
            atlases,
            omissions: Vec::new(),
            levels: Vec::new(),
            sheets: Vec::new(),
            story: None,
            glyph_widths,
            tints: Vec::new(),
        };
        artwork.add_levels(data, levels, &looks)?;
        artwork.sheets = compile(&artwork.drafts(&looks))?;
        let tile_sets: Vec<_> =
            artwork.tile_sets(&looks).map(|(tiles, looks)| (&artwork.atlases[tiles], looks)).collect();
        let stencils = atlases::stencils(&tile_sets, &artwork.atlases[ITEMS])?;
        match StoryArt::find(data) {
            Ok(art) => artwork.story = art.map(|art| Story::bake(&art, &mut artwork.atlases)).transpose()?,
            Err(error) => artwork.omissions.push(format!("no titles or scenes: {error}")),
        }
        artwork.atlases.push(stencils);
        Ok(artwork)
    }

    /// The baked Shadow.
    pub fn shadow(&self) -> &Baked {
        &self.atlases[SHADOW]
    }

    fn add_levels(&mut self, data: &GameData, levels: &Levels, looks: &[Looks; 2]) -> Result<(), PackError> {
        let mut flames = Vec::new();
        for (number, file) in (0..LEVEL_COUNT).filter_map(|number| Some((number, levels.file(number).ok()?)))
        {
            let (facts, level) = (LevelFacts::of(number), Level::from_file(file));
            let (tiles, tile_colours) = self.tiles_of(data, number, &looks[facts.tileset as usize])?;
            let opponent = opponent_art(facts).map(|art| self.opponent_of(data, art)).transpose()?;
            let turns_over = levels::turns_over(&level);
            self.levels.push(LevelNeeds {
                number,
                tiles,
                tile_colours,
                opponent,
                turns_over,
                tints: Vec::new(),
            });
            flames.push(levels::tinted_flames(&level, file));
        }
        self.tints = flames.iter().flatten().map(|&(_, tint)| tint).collect();
        self.tints.sort_by_key(|&tint| Reverse(tint));
        self.tints.dedup();
        for (needs, flames) in self.levels.iter_mut().zip(flames) {
            needs.tints = levels::tint_table(&flames, &self.tints);
        }
        Ok(())
    }

    /// An earlier level of which `key` says the same as of `facts`.
    fn level_like<Key: PartialEq>(
        &self,
        key: impl Fn(&LevelFacts) -> Key,
        wanted: Key,
    ) -> Option<&LevelNeeds> {
        self.levels.iter().find(|level| key(LevelFacts::of(level.number)) == wanted)
    }

    fn tiles_of(
        &mut self,
        data: &GameData,
        number: u8,
        looks: &Looks,
    ) -> Result<(usize, Palette), PackError> {
        let (facts, key) =
            (LevelFacts::of(number), |facts: &LevelFacts| (facts.tileset, facts.palette_variant));
        if let Some(level) = self.level_like(key, key(facts)) {
            return Ok((level.tiles, level.tile_colours.clone()));
        }
        let name = if facts.tileset == Tileset::Palace { "palace" } else { "dungeon" };
        let baked = atlases::tiles(name, &Graphics::load_rooms(data, number)?, looks)?;
        let colours = baked.atlas.palette().clone();
        let Some(twin) = self.atlases.iter().position(|other| has_same_frames(other, &baked)) else {
            return Ok((self.add(baked), colours));
        };
        self.atlases[twin].palettes.push(colours.clone());
        Ok((twin, colours))
    }

    fn opponent_of(&mut self, data: &GameData, art: Art) -> Result<usize, PackError> {
        if let Some(known) = self.level_like(opponent_art, Some(art)).and_then(|level| level.opponent) {
            return Ok(known);
        }
        let baked = atlases::opponent(data, art)?;
        let is_twin = |other: &Baked| has_same_frames(other, &baked) && other.palettes == baked.palettes;
        Ok(self.atlases.iter().position(is_twin).unwrap_or_else(|| self.add(baked)))
    }

    /// Adds an atlas, with a letter after its name if that is taken.
    fn add(&mut self, mut baked: Baked) -> usize {
        let namesakes = self.atlases.iter().filter(|other| stem(other) == stem(&baked)).count();
        if namesakes > 0 {
            baked.name = format!("{}{}", stem(&baked), char::from(b'a' + namesakes as u8));
        }
        self.atlases.push(baked);
        self.atlases.len() - 1
    }

    /// Each tile set's place among the atlases, with its looks.
    fn tile_sets<'a>(&self, looks: &'a [Looks; 2]) -> impl Iterator<Item = (usize, &'a Looks)> {
        (0..self.atlases.len()).filter_map(|atlas| {
            let level = self.levels.iter().find(|level| level.tiles == atlas)?;
            Some((atlas, &looks[LevelFacts::of(level.number).tileset as usize]))
        })
    }

    fn drafts(&self, looks: &[Looks; 2]) -> Vec<Draft> {
        let all = &self.atlases;
        let mut drafts = vec![
            Draft::hero(&all[PRINCE], &all[SWORD]),
            Draft::shadow(&all[SHADOW]),
            Draft::font(&all[FONT]),
        ];
        let tiles = self.tile_sets(looks);
        drafts.extend(
            tiles.map(|(atlas, looks)| Draft::tiles(&all[atlas], atlas, &all[ITEMS], looks, &self.tints)),
        );
        let opponents =
            (0..all.len()).filter(|&atlas| self.levels.iter().any(|level| level.opponent == Some(atlas)));
        drafts.extend(opponents.map(|atlas| Draft::opponent(&all[atlas], atlas)));
        drafts
    }

    /// The entries that are the same on every level, from the fixed colours on, with black in between.
    pub(crate) fn common_colours(&self) -> Palette {
        let mut colours = [Colour::BLACK; 256];
        for palette in self.atlases[..=SHADOW].iter().map(|baked| baked.atlas.palette()) {
            let entries = &mut colours[palette.slot().byte().into()..];
            entries[..palette.colours().len()].copy_from_slice(palette.colours());
        }
        colours[entry::TINTS.into()..][..self.tints.len()].copy_from_slice(&self.tints);
        atlases::palette(entry::FIXED, &colours[entry::FIXED.into()..NO_PIXEL.into()])
    }
}

/// The part of a name that its namesakes share. DSS allows eight characters, with the page's number.
fn stem(baked: &Baked) -> &str {
    &baked.name[..baked.name.len().min(5)]
}

fn has_same_frames(a: &Baked, b: &Baked) -> bool {
    stem(a) == stem(b) && a.atlas.frames() == b.atlas.frames() && a.atlas.pages() == b.atlas.pages()
}

fn compile(drafts: &[Draft]) -> Result<Vec<Compiled>, PackError> {
    thread::scope(|scope| {
        let jobs = drafts.iter().flat_map(|draft| draft.orientations().iter().map(move |&way| (draft, way)));
        let threads: Vec<_> = jobs.map(|(draft, way)| scope.spawn(move || draft.compile(way))).collect();
        threads.into_iter().map(|thread| thread.join().expect("compiling blits does not panic")).collect()
    })
}
