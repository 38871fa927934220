//! Finding room in the three fast banks for the sprites, and for each level's planes and tables.
//!
//! Sprites that every level uses are loaded once and stay. The rest of the room is each level's in turn.

use beamsmith_game_api::Game;
use beamsmith_game_api::runtime::largest;
use beamsmith_z80::prelude::*;

use crate::error::{Memory, SpectrumError};
use crate::memory::{FAST_BANKS, WINDOW};
use crate::pack::PIECE_BYTES;
use crate::runtime::sprites::{Routines, SpriteAddresses};
use crate::sprites::{CompiledSprite, Slicing};
use crate::tiles::CompiledMap;

/// The fast bank that is filled last.
pub const FAST_SOUND_BANK: Bank = FAST_BANKS[2];

/// How the name of a sprite's section begins.
pub const SPRITE: &str = "sprite ";

/// The fast banks, each filled from its start.
#[derive(Clone, Debug, Default)]
pub struct Shelves {
    /// The bytes taken in each.
    pub used: [usize; 3],
    contents: Vec<(String, usize)>,
    /// The bytes that found no place.
    overflow: usize,
}

impl Shelves {
    /// Empty banks, but for so many bytes of sound at the start of [`FAST_SOUND_BANK`].
    pub fn with_sound(size: usize) -> Self {
        Self { used: [0, 0, size], ..Self::default() }
    }

    /// Takes `size` bytes from the first bank that has them. If none has, [`Shelves::check`] will fail.
    pub fn take(&mut self, name: &str, size: usize, alignment: usize) -> (Bank, Address) {
        let start = |used: usize| used.next_multiple_of(alignment);
        self.contents.push((name.into(), size));
        let Some(shelf) = self.used.iter().position(|&used| start(used) + size <= Bank::SIZE) else {
            self.overflow += size;
            return (FAST_BANKS[2], WINDOW);
        };
        let offset = start(self.used[shelf]);
        self.used[shelf] = offset + size;
        (FAST_BANKS[shelf], WINDOW + offset as u16)
    }

    /// Refuses a level once all of it has been weighed, so that the refusal has the whole shortfall.
    pub fn check(&self, level: &str) -> Result<(), SpectrumError> {
        if self.overflow == 0 {
            return Ok(());
        }
        let size = self.contents.iter().map(|(_, size)| size).sum();
        Err(SpectrumError::NoRoom {
            what: format!("the art of level `{level}`"),
            size,
            room: size - self.overflow,
            largest: largest(self.contents.iter().cloned()),
            memory: Memory::Art,
        })
    }

    fn place(&mut self, name: &str, code: Code, sections: &mut Vec<Section>) -> (Bank, Address) {
        let (bank, address) = self.take(name, code.size(), 1);
        sections.push(Section::fixed(name, bank, address, code));
        (bank, address)
    }
}

/// Sprites with their places.
#[derive(Clone, Debug, Default)]
pub struct PlacedSprites {
    pub shelves: Shelves,
    /// The sections that are new since the placing that this one began from.
    pub sections: Vec<Section>,
    pub addresses: SpriteAddresses,
    pub seams: Option<(Bank, Address)>,
    pub animations: Option<(Bank, Address)>,
}

impl PlacedSprites {
    /// Whether any lies outside the first fast bank.
    pub fn spills(&self) -> bool {
        let drawings = self.addresses.iter().flatten().flatten().map(|routines| routines.bank);
        drawings
            .chain(self.seams.into_iter().chain(self.animations).map(|(bank, _)| bank))
            .any(|bank| bank != FAST_BANKS[0])
    }

    /// These, and after them each wanted sprite that is not among them.
    fn and(&self, game: &Game, code: &[SpriteCode], is_wanted: impl Fn(usize) -> bool) -> Self {
        let mut placed =
            Self { shelves: self.shelves.clone(), addresses: self.addresses.clone(), ..Self::default() };
        placed.addresses.resize(code.len(), None);
        for (sprite, chunks) in code.iter().enumerate().filter(|&(sprite, _)| is_wanted(sprite)) {
            if placed.addresses[sprite].is_some() {
                continue;
            }
            let (name, mut routines) = (format!("{SPRITE}{}", game.sprites[sprite].name), Vec::new());
            for (code, offsets) in &chunks.0 {
                let (bank, start) = placed.shelves.place(&name, code.clone(), &mut placed.sections);
                routines.extend(
                    offsets.iter().map(|two| Routines { bank, addresses: two.map(|offset| start + offset) }),
                );
            }
            placed.addresses[sprite] = Some(routines);
        }
        placed
    }
}

/// A sprite's routines in chunks, each with the offsets of its drawings' two routines.
///
/// No routine knows its own address, so a chunk is packed once however many levels use it.
pub struct SpriteCode(Vec<(Code, Vec<[u16; 2]>)>);

impl SpriteCode {
    pub fn new(name: &str, sprite: &CompiledSprite, slicing: Slicing) -> Self {
        let mut chunks: Vec<(Code, Vec<[u16; 2]>)> = Vec::new();
        let mut filled = PIECE_BYTES;
        for (number, drawing) in sprite.drawings.iter().enumerate() {
            let routines = drawing.each_ref().map(|routine| routine.code(slicing));
            let sizes = routines.each_ref().map(Code::size);
            if filled + sizes[0] + sizes[1] > PIECE_BYTES {
                chunks.push(Default::default());
                filled = 0;
            }
            let (chunk, offsets) = chunks.last_mut().expect("one was just added");
            offsets.push([filled, filled + sizes[0]].map(|offset| offset as u16));
            filled += sizes[0] + sizes[1];
            for ((code, routine), parity) in routines.into_iter().zip(drawing).zip(["even", "odd"]) {
                chunk.label(Label::global(format!("sprite_{name}_{number}_{parity}")));
                chunk.comment(format!("{} of work in {} slices", routine.time(), routine.slices(slicing)));
                chunk.append(code);
            }
        }
        Self(chunks)
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|(code, _)| code.size()).sum()
    }
}

/// Places the sprites that stay, and then each level's own.
pub fn place_sprites(
    shelves: Shelves,
    game: &Game,
    code: &[SpriteCode],
    slicing: Slicing,
    maps: &[CompiledMap],
) -> (PlacedSprites, Vec<PlacedSprites>) {
    let is_everywhere = |sprite: usize| game.levels.iter().all(|level| level.sprites[sprite]);
    let resident = PlacedSprites { shelves, ..PlacedSprites::default() }.and(game, code, is_everywhere);
    let own = |level: usize| {
        let mut placed = resident.and(game, code, |sprite| game.levels[level].sprites[sprite]);
        let mut place = |name: &str, code: Option<Code>| {
            code.map(|code| placed.shelves.place(name, code, &mut placed.sections))
        };
        placed.seams = place("tile seams", maps[level].seams.as_ref().map(|seams| seams.code(slicing)));
        placed.animations =
            place("tile animation", maps[level].animations.as_ref().map(|all| all.code(slicing)));
        placed
    };
    let levels = (0..game.levels.len()).map(own).collect();
    (resident, levels)
}
