//! Whole games: maps, sprites, text and game code as one `.EXE` file.
//!
//! [`compile`] gives game code the routines of [`beamsmith_game_api::entry`], and computes what each level's
//! pictures can cost. `docs/sprinter.md` describes the renderer.
//!
//! ```
//! use beamsmith_art::Picture;
//! use beamsmith_game_api::{Game, Level, Scene, TileFrame, TileKind, TileMap};
//! use beamsmith_sprinter::game::{Settings, compile, display};
//! use beamsmith_z80::TStates;
//!
//! let picture = Picture::from_fn(16, 16, |x, y| [(x ^ y) as u8 * 16, 0, 90, 255]);
//! let kinds = vec![TileKind { frames: vec![TileFrame { picture, front: None, duration: 1 }], number: 0, meaning: 0, action: 0, changes: vec![] }];
//! let map = TileMap { width: 40, height: 16, tile_size: 16, cells: vec![0; 640], kinds, shadow_step: (1, 1) };
//! let level = Level { name: "one".into(), map, backdrop: None, sprites: vec![], poses: [].into(), limits: vec![], logic: TStates(60_000) };
//! let (sprites, groups, scene) = (vec![], vec![], Some(Scene::still()));
//! let game = Game { display: display(Default::default()), sprites, groups, levels: vec![level], font: None, cards: Default::default(), screen_effects: Default::default(), specks: Default::default(), scene };
//!
//! let compiled = compile("one", &game, &[], Settings { scroll: 4, text_lines: 0 })?;
//! assert!(compiled.exe.starts_with(b"EXE"));
//! # Ok::<(), beamsmith_sprinter::game::GameError>(())
//! ```

mod art;
mod budget;
mod colours;
mod display;
mod error;
pub mod labels;
mod layout;
pub mod report;
mod runtime;

use beamsmith_files::is_device_name;
use beamsmith_game_api::entry::{GAME_MAIN, OPEN_BUFFER, SOUND_TICK};
use beamsmith_game_api::runtime::{always, scene_loop, start_picture, tiles};
use beamsmith_game_api::saves::SAVED_BYTES;
use beamsmith_game_api::{Game, Module, defines, effects, refers_to};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;

use self::art::{Sprites, Tiles};
use self::budget::Budget;
use self::colours::Colours;
pub use self::colours::{Reduction, fit_colours};
pub use self::display::{LEAST_VIEW, Look, display};
pub use self::error::{GameError, Scenery};
use self::layout::Layout;
use self::report::SprinterCosts;
use self::runtime::backdrop::Backdrops;
use self::runtime::background::Background;
use self::runtime::cards::Cards;
pub use self::runtime::cells::MOST_TILES;
use self::runtime::cells::{self, Kinds};
use self::runtime::changes::{self, Animations, Mending};
use self::runtime::columns::Columns;
use self::runtime::foreground::{self, Foreground};
use self::runtime::layers::{self, Layers, LevelLayers};
use self::runtime::levels::{self, LevelData, Survey};
pub use self::runtime::scene::scene_time;
use self::runtime::scrolling::Scrolling;
use self::runtime::specks::SpeckRoutines;
use self::runtime::{palette, picture, saves, scene, shake, sprites, text};
use crate::blit::FREE_PAGES;
use crate::exe::Executable;

/// Where [`Home::Vectors`](beamsmith_game_api::Home::Vectors) goes.
pub const VECTORS: Address = Address(0x0100);
/// A camera that moves further than this on either axis has its picture drawn from nothing.
pub const MOST_SCROLL: u32 = 63;
/// The most cells in a level, whose map must fit one page.
pub const MOST_CELLS: usize = Bank::SIZE;
/// The pages that compiled sprites leave for levels, text, code and sound.
const SPARE_PAGES: usize = 40;

/// A game's name as DSS takes it: up to eight capitals, digits, `_` and `-`, and `.EXE`.
pub fn file_name(name: &str) -> String {
    let is_allowed = |character: &char| character.is_ascii_alphanumeric() || "_-".contains(*character);
    let stem: String = name.chars().filter(is_allowed).take(8).collect();
    let is_word = stem.contains(|character: char| character.is_ascii_alphanumeric());
    format!(
        "{}.EXE",
        if is_word && !is_device_name(&stem) { stem.to_ascii_uppercase() } else { "GAME".into() }
    )
}

/// What the game's time is promised for. A picture that asks for more is drawn rightly, but may come late.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How many pixels the camera moves in a picture, on each axis: up to [`MOST_SCROLL`].
    pub scroll: u32,
    /// How many lines of text are shown.
    pub text_lines: u32,
}

/// A finished game.
#[derive(Debug)]
pub struct Compiled {
    /// The `.EXE` file.
    pub exe: Vec<u8>,
    /// Its code and data, apart from the art.
    pub program: Program,
    /// The game data that entering each level writes.
    pub levels: Vec<Program>,
    /// What it costs.
    pub report: SprinterCosts,
    /// The settings that it was compiled with.
    pub settings: Settings,
}

/// The routines that are both linked and timed.
struct Renderer {
    background: Background,
    columns: Columns,
    scrolling: Scrolling,
    layers: Layers,
    foreground: Foreground,
    mending: Mending,
    specks: Option<SpeckRoutines>,
    lines: Option<text::Lines>,
}

/// Compiles a game whose art has been through [`fit_colours`]. Its save is named after its [`file_name`].
///
/// If no module defines [`GAME_MAIN`], the game plays its scene in a loop.
pub fn compile(
    name: &str,
    game: &Game,
    own_modules: &[Module],
    settings: Settings,
) -> Result<Compiled, GameError> {
    error::check(game)?;
    let colours = Colours::of(game)?;
    let mut exe = Executable::default();
    (exe.on_frame, exe.has_fast_driver) = (Some(runtime::EACH_FRAME), true);
    exe.fast_ram();
    exe.reserve((runtime::KIND_BANKS[1].0 - runtime::FAST_BANK.0).into());
    let text_banks = game
        .font
        .as_ref()
        .filter(|_| text::covers_view(game))
        .map(|font| (exe.add_pages(&[text::font_page(font)]), exe.reserve(text::LAYER_PAGES)));
    let tiles = Tiles::add(game, &colours, &mut exe);
    let backdrops = Backdrops::add(game, &colours, &mut exe);
    let cards = Cards::add(game, &colours, &mut exe)?;
    let filtered =
        if game.screen_effects.has_filters { palette::filtered(game, &colours) } else { Vec::new() };
    let first_filtered = exe.add_pages(&filtered);
    let art = Sprites::compile(
        game,
        &colours,
        FREE_PAGES
            .saturating_sub(tiles.pages + backdrops.pages + cards.pages + filtered.len() + SPARE_PAGES)
            .max(SPARE_PAGES),
    )?;
    let blits = exe.add_pages(art.blits.pages());

    let (driver, layer) = (exe.driver(), text_banks.map(|(_, layer)| layer));
    let view = game.display.view;
    let renderer = Renderer {
        background: Background::new(view, cells::has_many_kinds(game)),
        columns: Columns::new(view, cells::has_many_kinds(game)),
        scrolling: Scrolling::new(view, driver),
        layers: Layers::new(view),
        foreground: Foreground::new(view),
        mending: Mending::new(view.size()),
        specks: SpeckRoutines::new(game),
        lines: layer.map(|layer| text::Lines::new(&game.display, layer)),
    };
    let budget = Budget::new(game, &exe, &renderer, &art);
    let (mut costs, mut levels) = (Vec::new(), Vec::new());
    for (number, level) in game.levels.iter().enumerate() {
        let kinds = &Kinds::of(level)?;
        let survey = Survey {
            kinds,
            animations: Animations::of(&level.map, kinds),
            layers: LevelLayers::of(level),
            fronts: foreground::runs(&level.map),
        };
        let slab_rows = backdrops.slabs(level.backdrop.as_ref()).rows;
        let (cost, covering) = budget.level(number, (&survey, slab_rows), settings)?;
        levels.push(LevelData::new(game, number, (&survey, covering), (&tiles, &backdrops), own_modules));
        costs.push(cost);
    }

    let [list_routines, lists] = sprites::lists(art.most_parts(game));
    let mut fast = vec![
        runtime::paging(),
        start_picture(),
        picture::aim_camera(game),
        picture::show_picture(game, driver, refers_to(own_modules, OPEN_BUFFER)),
        picture::open_buffer(game),
        renderer.background.module(),
        renderer.columns.module(),
        renderer.scrolling.module(),
        renderer.mending.module(),
        sprites::draw_frame(view),
        list_routines,
        tiles::find_cell(),
        cells::find_record(),
        tiles::get_tile(),
        changes::change_tile(game),
        levels::enter_level(game),
        text::printing(game, driver, text_banks),
    ];
    fast.extend(renderer.lines.iter().map(text::Lines::module));
    fast.extend(layers::has_backdrops(game).then(|| renderer.layers.module()));
    fast.extend(foreground::has_foregrounds(game).then(|| renderer.foreground.module()));
    let [set_colours, game_colours] = palette::modules(colours.palette.colours(), driver);
    fast.push(set_colours);
    fast.extend(game.screen_effects.are_used().then(|| effects::runtime::module(game)));
    fast.extend(game.screen_effects.has_filters.then(|| palette::use_filtered(first_filtered)));
    fast.extend(game.screen_effects.has_shake.then(shake::module));
    let mut resident = vec![
        runtime::start(game, blits, layer),
        always("each frame", runtime::each_frame(game, defines(own_modules, SOUND_TICK))),
    ];
    resident.extend(game.font.iter().map(|_| text::blocks()).chain(layer.map(|_| text::cells())));
    resident.extend(refers_to(own_modules, SAVED_BYTES).then(|| saves::module(&file_name(name))));
    let mut modules = own_modules.to_vec();
    modules.sort_by_key(|module| std::cmp::Reverse(module.alignment));
    modules.extend([changes::ring(), sprites::draw_sprite(game), lists, sprites::frame_table(game, &art)]);
    modules
        .extend(scene::modules(game).into_iter().chain((!defines(own_modules, GAME_MAIN)).then(scene_loop)));

    modules.extend([game_colours, cards.module(game, driver)]);
    modules.extend(foreground::has_foregrounds(game).then(|| foreground::boxes(&art)));

    if let Some(specks) = &renderer.specks {
        let [routines, marks] =
            specks.modules(game.display.text_colours.map(|colour| colours.in_view(colour)));
        fast.push(routines);
        modules.push(marks);
    }

    let art_pages = vec![
        ("tiles", tiles.pages),
        ("backdrops", backdrops.pages),
        ("tints and fades", filtered.len()),
        ("the panel and stills", cards.pages),
        ("sprites", art.blits.pages().len()),
    ];
    let layout = Layout { game, exe, art_pages, fast, resident, modules, levels };
    let (linked, levels) = layout.link()?;
    let report = SprinterCosts {
        colours: colours.palette.colours().len().max(cards.colours),
        pages: linked.pages,
        tile_pages: tiles.pages,
        backdrop_pages: backdrops.pages,
        card_pages: cards.pages,
        sprite_pages: art.blits.pages().len(),
        memory: layout.uses(&linked.program, linked.pages),
        levels: costs,
        sprites: budget.sprites,
    };
    Ok(Compiled { exe: linked.bytes, program: linked.program, levels, report, settings })
}
