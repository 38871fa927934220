//! What entering a level writes into memory, as a program of its own.

use beamsmith_game_api::entry::*;
pub use beamsmith_game_api::runtime::Overlay;
use beamsmith_game_api::runtime::link_level;
use beamsmith_game_api::{Level, Module};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;

use super::art::{DESCRIPTORS_NAME, PlacedSprites, SPECKS_NAME};
use super::routines::Routines;
use super::tiles::{PlacedTiles, RECORDS};
use crate::error::SpectrumError;
use crate::labels::{IMAGE_PAGES, LIST_END, PORT_VALUES, level::*};
use crate::memory::{FAST_BANKS, GAME_BANK};
use crate::renderer::{background, paging};
use crate::runtime::records::{self, LevelRoster, ROSTER};
use crate::sprites::data::routines::{DESCRIPTORS, Descriptor, LAST_PAINTER};
use crate::sprites::specks::AFTER_SPECKS;
use crate::tiles::images::Entry;
use crate::tiles::joins::JOINS;
use crate::tiles::{self as planes, CompiledMap, PLANE_CELLS, PLANE_IMAGES};

/// One level's memory, before the main program's addresses are known.
#[derive(Clone, Debug)]
pub struct LevelLayout {
    /// The bytes of each fast bank that are taken while the level is in play.
    pub fast_bytes: [usize; 3],
    /// Sprites, planes and tables, at their places in the fast banks.
    pub sections: Vec<Section>,
    /// How many of those belong to its tile set, and how many of the next to its backdrop.
    pub shared: [usize; 2],
    pub variables: Overlay,
    pub image_pages: Overlay,
    pub roster: Overlay,
    pub meanings: Overlay,
    pub game_data: Overlay,
    /// Its modules in the game's bank, of which `game_data` has its own.
    pub routines: Routines,
    /// What must be seen with the map, if the map's bank has no room for it.
    pub play_code: Overlay,
}

/// What a level is laid out from.
pub struct LevelParts<'a> {
    pub sprites: &'a LevelRoster<'a>,
    pub tiles: &'a PlacedTiles,
    pub modules: &'a [Module],
    /// Its modules in the game's bank, and those that must be seen with the map.
    pub routines: [&'a Routines; 2],
    /// Whether anything calls [`DRAW_SPRITE`].
    pub draws_by_number: bool,
}

impl LevelParts<'_> {
    fn level(&self) -> &Level {
        &self.sprites.roster.art.game.levels[self.sprites.level]
    }

    fn map(&self) -> &CompiledMap {
        &self.sprites.roster.art.maps[self.sprites.level]
    }

    pub fn lay_out(&self) -> Result<LevelLayout, SpectrumError> {
        let PlacedSprites { shelves, sections: sprites, .. } = self.sprites.placed;
        shelves.check(&self.level().name)?;
        let (set, backdrop) = (self.tiles.sections.clone(), self.tiles.backdrop(self.map()));
        let shared = [set.len(), backdrop.len()];
        let mut sections: Vec<Section> =
            [set, backdrop, self.tiles.map(self.map(), &self.level().map), sprites.clone()]
                .into_iter()
                .flatten()
                .collect();
        let mut play_code = Overlay::play_code(self.modules, self.sprites.level);
        if let Some((bank, address)) = self.tiles.play_code {
            // Beside the map it is fast, and takes no never-paged memory.
            let own = self.routines[1].own.iter().flat_map(|module| module.code.items.clone());
            sections.push(Section::fixed(play_code.name, bank, address, own.collect()));
            sections.extend(self.routines[1].sections(play_code.name, (bank, address)));
            play_code = Overlay::play_code(&[], self.sprites.level);
        }
        if let Some(([_, pool], specks)) =
            self.sprites.placed.specks.zip(self.sprites.roster.art.specks.as_ref())
        {
            sections.push(Section::fixed(SPECKS_NAME, FAST_BANKS[0], pool, specks.pool()));
        }
        if self.sprites.design.requests.has_data {
            let (bank, routine) = self
                .after_sprites()
                .map_or((FAST_BANKS[0], LAST_PAINTER.into()), |(bank, address)| (bank, address.into()));
            let descriptors = self.sprites.descriptors(Descriptor::leading_to(bank, routine));
            sections.push(Section::fixed(DESCRIPTORS_NAME, FAST_BANKS[0], DESCRIPTORS, descriptors));
        }
        Ok(LevelLayout {
            fast_bytes: shelves.used(),
            sections,
            shared,
            variables: Overlay { name: "level's variables", label: ROW_STEPS, code: self.variables() },
            image_pages: Overlay { name: "tile image pages", label: IMAGE_PAGES, code: self.image_pages() },
            roster: Overlay {
                name: "sprites' records",
                label: ROSTER,
                code: self.sprites.tables(self.draws_by_number),
            },
            meanings: Overlay { name: "tile meanings", label: TILE_MEANINGS, code: self.meanings() },
            game_data: Overlay::game_data(&self.routines[0].own, self.sprites.level),
            routines: self.routines[0].clone(),
            play_code,
        })
    }

    /// The routine that follows the sprites.
    fn after_sprites(&self) -> Option<(Bank, Address)> {
        self.sprites.placed.specks.map(|[start, _]| (FAST_BANKS[0], start)).or(self.after_specks())
    }

    /// The routine that follows the specks: the way to the foreground, or else the animations.
    fn after_specks(&self) -> Option<(Bank, Address)> {
        self.tiles.cutouts.filter(|_| self.level().map.has_foreground()).or(self.sprites.placed.animations)
    }

    /// The variables that sorting the cells needs. `last` is the list's entry for the animations.
    fn sorting_variables(&self, last: [Value; 2]) -> Code {
        let (map, mut code) = (self.map(), Code::new());
        let Some(stride) = map.set.stride else { return code };
        let [rows, by_y, by_x] =
            map.backdrop.as_ref().map_or([0; 3], |strips| strips.offsets().map(|it| 256 + it));
        let bank = self.tiles.cutouts.map(|(bank, _)| bank);
        let ports = self.tiles.images.map(|(bank, _)| PORT_VALUES.low() + bank.0);
        let pager = bank
            .filter(|_| self.sprites.design.is_banked)
            .map_or(0.into(), |bank| Value::from(paging::pager(bank)));
        z80! { code;
            label PLANE_TABLES; db planes::PLANE_TABLES[0].high(), planes::PLANE_TABLES[1].high();
            label IMAGE_PORTS; db ports[0], ports[1];
            label STRIP_BYTES; dw stride;
            label TO_ROWS; dw rows;
            label TO_BY_Y; dw by_y;
            label TO_BY_X; dw by_x;
            label CUTOUT_PAGER; dw pager;
            label AFTER_FRONTS; dw last[0], last[1];
        }
        code
    }

    fn variables(&self) -> Code {
        let (level, &LevelRoster { roster, design, placed, level: number }) = (self.level(), self.sprites);
        let (last_x, last_y) = roster.art.game.camera_limits(number);
        let [to_bottom, to_second, to_next] =
            background::row_steps(level.map.width, self.sprites.design.buffer);
        let entry = |(bank, address): (Bank, Address)| -> [Value; 2] {
            if design.is_banked {
                [paging::pager(bank).into(), address.into()]
            } else {
                [address.into(), 0.into()]
            }
        };
        let seams = placed.seams.map_or([0.into(); 2], entry);
        let last = match design.requests.is_all_data() {
            true => [0, design.requests.seats << 8].map(Value::from),
            false => self.after_sprites().map_or([LIST_END.into(), 0.into()], entry),
        };
        let mut limits: Vec<u8> =
            roster.groups_in(number).iter().map(|&group| records::counter(level.limits[group])).collect();
        limits.resize(design.requests.counters, records::counter(0));
        let mut code = Code::new();
        z80! { code;
            label ROW_STEPS; dw to_bottom, to_second, to_next;
            label MAP_LAST; db level.map.width - 1, level.map.height - 1;
            label CAMERA_LIMITS; dw last_x, last_y;
            label MAP_WIDTH; dw level.map.width;
            label CELLS; dw PLANE_CELLS[0];
            label TO_ODD_CELLS; dw PLANE_CELLS[1] - PLANE_CELLS[0];
            label PLANE_BANKS; db PLANE_CELLS[0].bank(), PLANE_CELLS[1].bank();
            label TABLES_BANK; db RECORDS.bank();
            label LAST_ENTRY; dw last[0], last[1];
            label RECORD_PAGES; db RECORDS.high();
            label JOIN_PAGES; db JOINS.high();
            label SEAM_ENTRY; dw seams[0], seams[1];
            append self.sorting_variables(placed.animations.map_or([LIST_END.into(), 0.into()], entry));
            label LIMITS; bytes limits;
        }
        if design.specks.any() {
            let after = self.after_specks().map_or([LIST_END.into(), 0.into()], entry);
            z80! { code; label AFTER_SPECKS; dw after[0], after[1]; }
        }
        code
    }

    /// The renderer reads past the map's edge for tiles that are never seen, so every index finds an image.
    fn image_pages(&self) -> Code {
        let mut code = Code::new();
        code.label(IMAGE_PAGES);
        for pass in 0..1 + usize::from(self.sprites.design.layers.has_foreground) {
            for (plane, images) in self.map().set.images.iter().zip(PLANE_IMAGES) {
                let unused = [Entry::Page(0), Entry::Clear];
                let first = |index: u8| plane.steps.get(&index).map_or(unused, |steps| steps[0].0);
                (0..=u8::MAX).for_each(|index| code.db(first(index)[pass].byte(images)));
            }
        }
        code
    }

    fn meanings(&self) -> Code {
        let (mut code, mut meanings) = (Code::new(), [0; 256]);
        for (index, kind) in &self.map().set.kinds {
            meanings[usize::from(*index)] = kind.meaning;
        }
        z80! { code; label TILE_MEANINGS; bytes meanings; }
        code
    }
}

impl LevelLayout {
    /// Links the level against the main program, leaving out the overlays that it has no room for.
    pub fn link(&self, main: &Program) -> Result<Program, SpectrumError> {
        let overlays = [
            &self.variables,
            &self.image_pages,
            &self.roster,
            &self.meanings,
            &self.game_data,
            &self.play_code,
        ];
        let start = main.address(LEVEL_DATA).expect("every game has room for it");
        let pinned = self.routines.sections(self.game_data.name, (GAME_BANK, start));
        Ok(link_level(main, self.sections.iter().cloned().chain(pinned).collect(), &overlays)?)
    }
}
