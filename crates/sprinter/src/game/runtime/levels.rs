//! What a level sets, and entering it.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{Overlay, always};
use beamsmith_game_api::{Game, Home, Module, effects};
use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;

use super::backdrop::Backdrops;
use super::cards::CLEAR_SCREENS;
use super::cells::{Kinds, in_window_1};
use super::changes::Animations;
use super::foreground::{self, Covering};
use super::layers::LevelLayers;
use super::runs::Runs;
use super::sprites::EMPTY_LIST;
use super::{GAME_BANK, KIND_BANKS, MAP_BANK, map_bank_in_a};
use crate::game::art::Tiles;
use crate::hardware::Window;

/// [`ENTER_LEVEL`] for a screen that is blank already.
pub const UNPACK_LEVEL: Label = Label::named("unpack_level");

/// Words: the map pixel at the top left of this picture, and of the last.
pub const CAMERA_X: Label = Label::named("picture_x");
pub const CAMERA_Y: Label = Label::named("picture_y");
pub const LAST_CAMERA_X: Label = Label::named("last_picture_x");
pub const LAST_CAMERA_Y: Label = Label::named("last_picture_y");
/// A place that is too far from every camera to scroll from.
pub const NO_CAMERA: u16 = 0x4000;
/// A byte: not zero if the hidden screen's picture had the same camera as the last, and is as it was drawn.
pub const WAS_STILL: Label = Label::named("was_still");
/// Bytes: where the last picture's changes start in their ring, where this one's do, and where they end.
pub const OLDER_CHANGES: Label = Label::named("older_changes");
pub const RECENT_CHANGES: Label = Label::named("recent_changes");
pub const CHANGES_END: Label = Label::named("changes_end");
/// A byte: all of [`STALE_CLASSES`], joined bit by bit.
pub const ANY_STALE: Label = Label::named("any_stale");
/// A byte: 8 or 16.
pub const TILE_SIDE: Label = Label::named("tile_side");
/// A word: the cells in a row.
pub const MAP_WIDTH: Label = Label::named("map_width");
/// Each group's limit.
pub const LIMITS: Label = Label::named("sprite_limits");
/// The level's animations, and a byte: the bank of their steps.
pub const ANIMATIONS: Label = Label::named("animations");
pub const STEPS_BANK: Label = Label::named("steps_bank");

/// A page that says when each class's looks changed.
pub const STALE_CLASSES: Label = Label::named("stale_classes");
/// The pages after it: the low and the high byte of how far each class is into its kinds' lists of looks.
pub const PHASES: Label = Label::named("tile_phases");
pub const PHASE_PAGES: usize = 2;
/// A page that says which rows can have animated cells.
pub const ANIMATED_ROWS: Label = Label::named("animated_rows");
/// A page: how many more sprites of each group this picture can take, and then each sprite's place in it.
pub const ROOM_LEFT: Label = Label::named("room_left");
/// Where the sprites' places start. The count before them stays zero, for sprites that are not in the level.
pub const SPRITE_PLACES: u8 = 128;

/// For each level, [`PIECES`] of: the bank and address to copy to, the size, and the address and bank to copy from.
const DIRECTORY: Label = Label::named("level_directory");
const PIECES: u8 = 7;
const PIECE_BYTES: u8 = 8;

/// A level's data.
pub struct LevelData {
    pub variables: Overlay,
    pub tables: Overlay,
    pub game_data: Overlay,
    pub play_code: Overlay,
    planes: [Vec<u8>; 3],
    /// What is read where it lies.
    paged: Vec<Module>,
}

/// What is known of a level's map before it is timed or stored.
pub struct Survey<'a> {
    pub kinds: &'a Kinds<'a>,
    pub animations: Animations<'a>,
    pub layers: LevelLayers,
    pub fronts: Runs,
}

impl LevelData {
    pub fn new(
        game: &Game,
        number: usize,
        (survey, covering): (&Survey, Covering),
        (tiles, backdrops): (&Tiles, &Backdrops),
        modules: &[Module],
    ) -> Self {
        let (level, (last_x, last_y)) = (&game.levels[number], game.camera_limits(number));
        let (directories, mut paged) = survey.kinds.data(tiles);
        let (backdrop, tables_of_backdrop) = backdrops.data(level.backdrop.as_ref(), &level.name);
        let fronts = foreground::data(&survey.fronts, covering, &level.name);
        let (layers, runs): (Vec<Code>, Vec<Module>) =
            survey.layers.data(&level.name).into_iter().chain([fronts]).unzip();
        let layers: Code = layers.into_iter().flat_map(|code| code.items).collect();
        let (animations, steps) = survey.animations.data(&level.name);
        paged.extend(tables_of_backdrop.into_iter().chain(runs).chain([steps]));
        let mut variables = Code::new();
        z80! { variables;
            label CAMERA_X; dw 0; label CAMERA_Y; dw 0; label LAST_CAMERA_X; dw NO_CAMERA; label LAST_CAMERA_Y; dw 0;
            label WAS_STILL; db 0; label ANY_STALE; db 0;
            label OLDER_CHANGES; db 0; label RECENT_CHANGES; db 0; label CHANGES_END; db 0;
            label MAP_LAST; db level.map.width - 1, level.map.height - 1;
            label CAMERA_LIMITS; dw last_x, last_y;
            label TILE_SIDE; db level.map.tile_size;
            label MAP_WIDTH; dw level.map.width;
            label LIMITS; bytes &level.limits;
            append directories; append backdrop; append layers; append animations;
        }
        Self {
            variables: Overlay { name: "level's variables", label: CAMERA_X, code: variables },
            tables: Overlay {
                name: "level's tables",
                label: STALE_CLASSES,
                code: tables(game, number, survey),
            },
            game_data: Overlay::game_data(modules, number),
            play_code: Overlay::play_code(modules, number),
            planes: survey.kinds.planes(),
            paged,
        }
    }

    /// The overlays that hold game code's modules, which need the main program's addresses.
    pub fn linked_later(&self) -> [&Overlay; 2] {
        [&self.game_data, &self.play_code]
    }

    /// Its entry in the directory, and its paged data. `linked` has the bytes of [`LevelData::linked_later`].
    fn stored(&self, name: &str, linked: &[Vec<u8>; 2]) -> (Code, Vec<Module>) {
        let bare = |overlay: &Overlay| -> Code {
            overlay.code.items.iter().filter(|item| !matches!(item, Item::Label(_))).cloned().collect()
        };
        let as_code = |bytes: &Vec<u8>| {
            let mut code = Code::new();
            code.bytes(bytes);
            code
        };
        let [game_data, play_code] = linked.each_ref().map(as_code);
        let [classes, low_bytes, high_bytes] = self.planes.each_ref().map(as_code);
        let pieces: [(&str, Bank, Value, Code); PIECES as usize] = [
            ("variables", GAME_BANK, self.variables.label.into(), bare(&self.variables)),
            ("tables", GAME_BANK, self.tables.label.into(), bare(&self.tables)),
            ("game data", GAME_BANK, LEVEL_DATA.into(), game_data),
            ("code", GAME_BANK, self.play_code.label.into(), play_code),
            ("cells", MAP_BANK, GAME_ORIGIN.into(), classes),
            ("cells", KIND_BANKS[0], GAME_ORIGIN.into(), low_bytes),
            ("cells", KIND_BANKS[1], GAME_ORIGIN.into(), high_bytes),
        ];
        let (mut entry, mut modules) = (Code::new(), self.paged.clone());
        for (what, bank, target, contents) in pieces {
            let (size, mut code) = (contents.size(), Code::new());
            let source = code.here("piece");
            code.append(contents);
            z80! { entry; db bank; dw target, size, in_window_1(source); db source.bank(); }
            modules.push(Module::new(format!("{what} of {name}"), Home::Paged, code));
        }
        (entry, modules)
    }
}

fn tables(game: &Game, number: usize, survey: &Survey) -> Code {
    fn page(bytes: impl IntoIterator<Item = u8>) -> Vec<u8> {
        bytes.into_iter().chain(std::iter::repeat(0)).take(256).collect()
    }
    let level = &game.levels[number];
    let mut code = Code::new();
    z80! { code; label STALE_CLASSES; bytes page([]); label PHASES; bytes page([]).repeat(PHASE_PAGES); }
    let rows =
        (0..256).map(|row: u32| GAME_ORIGIN + (row.min(level.map.height - 1) * level.map.width) as u16);
    let places = (game.sprites.iter().zip(&level.sprites))
        .map(|(sprite, &is_here)| if is_here { sprite.group as u8 } else { SPRITE_PLACES - 1 });
    z80! { code;
        label MAP_ROWS; bytes page(rows.clone().map(|row| row as u8)); bytes page(rows.map(|row| (row >> 8) as u8));
        label TILE_MEANINGS; bytes page(survey.kinds.classes.iter().map(|class| class.meaning));
        label ANIMATED_ROWS; bytes page(survey.animations.rows().into_iter().map(u8::from));
        label ROOM_LEFT; bytes page([0; SPRITE_PLACES as usize].into_iter().chain(places));
    }
    code
}

/// The directory and every level's paged data, given each level's game data.
pub fn stored(game: &Game, levels: &[LevelData], game_data: &[[Vec<u8>; 2]]) -> Vec<Module> {
    let (mut directory, mut modules) = (Code::new(), Vec::new());
    directory.label(DIRECTORY);
    for ((level, data), game_data) in game.levels.iter().zip(levels).zip(game_data) {
        let (entry, paged) = data.stored(&level.name, game_data);
        directory.append(entry);
        modules.extend(paged);
    }
    modules.push(Module::new("level directory", Home::Paged, directory));
    modules
}

pub fn enter_level(game: &Game) -> Module {
    let [later, next, is_empty] = ["later_level", "next_piece", "is_empty"].map(Label::local);
    let (source, mut code) = (Window::W1, Code::new());
    z80! { code;
        label ENTER_LEVEL; cp game.levels.len(); ret NC; push AF;
        call CLEAR_SCREENS; pop AF;

        label UNPACK_LEVEL;
    }
    code.extend(game.screen_effects.are_used().then_some(instr!(call effects::runtime::RESET)));
    if game.specks.any() {
        z80! { code; push AF; call super::specks::RESET; pop AF; }
    }
    z80! { code;
        ld B, A; inc B; ld DE, PIECES * PIECE_BYTES;
        ld HL, in_window_1(DIRECTORY) - PIECES * PIECE_BYTES;
        label later; add HL, DE; djnz later;
        in_ A, [source.port()]; push AF; ld A, [PAGED_BANK]; push AF; ld B, PIECES;
        label next; push BC;
        ld A, DIRECTORY.bank(); append map_bank_in_a(source, Pair::BC);
        ld A, [HL]; inc HL; call PAGE_BANK;
        ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld C, [HL]; inc HL; ld B, [HL]; inc HL;
        push HL; push BC;
        ld C, [HL]; inc HL; ld B, [HL]; inc HL; ld A, [HL]; append map_bank_in_a(source, Pair::HL);
        ld H, B; ld L, C; pop BC;
        ld A, B; or C; jr Z, is_empty; ldir;
        label is_empty; pop HL; inc HL; inc HL; inc HL; pop BC; djnz next;
        pop AF; call PAGE_BANK; pop AF; out [source.port()], A; jp EMPTY_LIST;
    }
    always("enter a level", code)
}
