//! The code that runs for every object: enemies, platforms, shots, signs and switches.
//!
//! It is Z80 code, written for each game with every size and speed as a constant, because Rust takes four
//! times as long here. [`entry`] is all that the rest of the kit sees of it.
//!
//! | What | Lies | So that |
//! |---|---|---|
//! | the [`slots`], and what other code calls too | in memory that is never paged out | it is of one size however large the game |
//! | the rest of what all kinds share | beside the map | it takes no scarce memory |
//! | a kind's routines and [`animators`] | with the map of each level that has it | a game pays only for the level in play |
//! | a level's [`records`], and [`waking`] | in the game's bank | what is rare takes no scarce memory |
//!
//! An object's routine goes through [`gaits`] or [`chasing`], then [`figures`], then [`combat`] or
//! [`platforms`], and ends in [`view::draw`]. [`actors`] move in their own way, and join at [`combat`]. Each file uses only those after it on that way.

mod actors;
mod animators;
mod blade;
mod chasing;
mod combat;
mod context;
pub mod cost;
mod damage;
pub mod entry;
mod figures;
mod gaits;
mod map;
mod platforms;
mod probes;
mod records;
mod shots;
mod slots;
mod specks;
#[cfg(test)]
pub(crate) mod tests;
mod triggers;
mod view;
mod waking;

use beamsmith_game_api::entry::{END_SHOTS, LEVEL_DATA, PAGE_GAME, PAGE_MAP};
use beamsmith_game_api::{Home, Module, needed};
use beamsmith_z80::prelude::*;

use crate::asm::when;
use crate::stage::Axis;
pub use context::Context;
use entry::{DRAW_OBJECTS, LEVEL_OBJECTS, RESET_OBJECTS, RUN_OBJECTS};
use slots::{RESET_SLOTS, SLOT_BYTES, SLOTS};
pub use specks::Shots;

/// A jump to the level's routine that counts down its animators and runs the slots.
const RUN_LEVEL: Label = Label::named("kit_run_level");
/// Starts the level whose [`LEVEL_OBJECTS`] is at HL, and returns in HL the routine that sets its animators.
const START_LEVEL: Label = Label::named("kit_start_level");

/// The objects' code for a game.
pub struct Modules {
    /// What every game has. A level's modules must follow the one that starts its data.
    pub roots: Vec<Module>,
    /// Routines, of which a game needs only those that it calls.
    pub library: Vec<Module>,
}

pub fn modules(context: &Context) -> Modules {
    let slots = context.levels.iter().map(|level| level.census.slots).max().unwrap_or(0);
    let mut roots = vec![Module::new("kit: objects", Home::Always, slots::pages(slots)).aligned(256)];
    for level in 0..context.levels.len() {
        roots.extend(level_modules(&Context { level: Some(level), ..*context }, level));
    }
    Modules { roots, library: library(context) }
}

fn library(context: &Context) -> Vec<Module> {
    let (setup, stage) = (context.setup, context.stage());
    let has_objects = context.levels.iter().any(|level| !level.objects.list.is_empty());
    let mut hot = vec![reset(context), run(context), waking::follow_camera(stage, has_objects)];
    hot.extend([
        animators::tables(context),
        map::is_solid_at(stage),
        probes::variables(setup),
        damage::variable(),
    ]);
    hot.push(draw_objects(context));
    hot.extend(actors::hot_routines(context));
    hot.extend(slots::routines());
    hot.extend(view::routines(stage));
    hot.extend(animators::routines());
    hot.extend(combat::routines(context));
    hot.extend(platforms::routines(stage));
    hot.extend(triggers::routines(context));
    hot.extend(shots::routines(context));
    hot.extend(setup.hero.has_gun().then(|| shots::hero_guns(context)));
    let mut cold = vec![start_level(context, has_objects), slots::reset(setup.hero.shots)];
    cold.extend(waking::routines(context.has_actors()));
    cold.extend(actors::lives::routines(actors::pool(context)));
    let in_home = |home| move |code| Module::new("kit", home, code);
    hot.into_iter().map(in_home(Home::Always)).chain(cold.into_iter().map(in_home(Home::Game))).collect()
}

/// A level's records, and the routines of its kinds.
fn level_modules(context: &Context, level: usize) -> Vec<Module> {
    locals!(start, run, counts);
    let plan = &context.levels[level];
    let game_has_actors = Context { level: None, ..*context }.has_actors();
    let handlers = context.variables.handlers.get(level).cloned().unwrap_or_default();
    let records = records::of_level(context, plan);
    let data = code! {
        label LEVEL_OBJECTS;
        dw start, run;
        append when(game_has_actors, code! { dw counts; });
        dw records.first;
        db plan.census.slots * usize::from(SLOT_BYTES);
        dw records.edges[0], records.edges[1];
        append records.code;
        append when(game_has_actors, code! { append handlers; label counts; append actors::images::of_level(context, level, plan); });
    };
    let data = Module::new("kit: the level's objects", Home::Level(level), data);

    let code = code! {
        label start; append animators::start(context); ret;
        label run;
        append animators::tick(context);
        append when(context.has_actors(), actors::begin_picture());
        jp SLOTS;
        append animators::tables(context);
    };
    let kinds = context.kinds().into_iter().flat_map(|kind| figures::routines(context, kind));
    let classes = (0..context.setup.classes.len()).filter(|&class| plan.census.rooms[class].total() > 0);
    let classes = classes.map(|class| actors::classes::code(context, class));
    let routines = gaits::routines(context).into_iter().chain(kinds).chain(classes);
    let name = "kit: the level's enemies";
    let offered = routines.map(|code| Module::new(name, Home::Play(level), code)).collect();
    // Each is a module of its own, so that the levels which have it can share its bytes.
    let used = needed([&data], offered);
    [data, Module::new(name, Home::Play(level), code)].into_iter().chain(used).collect()
}

/// [`RUN_OBJECTS`].
fn run(context: &Context) -> Code {
    code! {
        label RUN_OBJECTS;
        append context.shots.map_or_else(Code::new, |shots| specks::meet_hero(context.setup, shots));
        append view::load_registers(context.setup);
        append animators::tick(context);
        append probes::take_turns(context.setup);
        label RUN_LEVEL; jp 0;
    }
}

/// [`DRAW_OBJECTS`]: calls the routine whose address lies before that of each running slot.
fn draw_objects(context: &Context) -> Code {
    locals!(next_slot, is_empty, jump);
    code! {
        label DRAW_OBJECTS;
        append view::load_registers(context.setup);
        ld HL, SLOTS;
        label next_slot;
        ld A, [HL]; cp slots::opcode(instr!(ret)); ret Z;
        cp slots::running(); jr NZ, is_empty;
        push HL;
        append slots::point_at(slots::ROUTINE); ld A, [HL]; inc L; ld D, [HL]; ld E, A;
        ex DE, HL; dec HL; ld A, [HL]; dec HL; ld L, [HL]; ld H, A; ld [jump + 1], HL; ex DE, HL;
        append slots::shift(slots::ROUTINE.byte + 1, slots::POSITION.byte);
        ld B, [HL]; dec L; ld C, [HL]; inc L;
        label jump; call 0;
        pop HL;
        label is_empty;
        ld A, L; add A, SLOT_BYTES; ld L, A;
        jr next_slot;
    }
}

/// [`RESET_OBJECTS`].
fn reset(context: &Context) -> Code {
    code! {
        label RESET_OBJECTS;
        append when(context.shots.is_some(), code! { call END_SHOTS; });
        append animators::start(context);
        ld HL, [LEVEL_DATA]; call START_LEVEL;
        ld DE, PAGE_GAME; push DE;                    // The level's routine returns through that.
        call PAGE_MAP;
        jp [HL];
    }
}

/// [`START_LEVEL`].
fn start_level(context: &Context, has_objects: bool) -> Code {
    let next_word = code! { ld E, [HL]; inc HL; ld D, [HL]; inc HL; };
    let with_records = |routine| when(has_objects, code! { push HL; push DE; call routine; pop DE; pop HL; });
    let mut code = code! { label START_LEVEL; push HL; };
    Axis::BOTH.into_iter().for_each(|axis| code.append(view::note_view(context.stage(), axis)));
    z80! { code;
        pop HL;
        append shots::reset();
        append &next_word; push DE;
        append &next_word; ld [RUN_LEVEL + 1], DE;
        append when(context.has_actors(), code! {
            append &next_word;
            push HL; ex DE, HL; call actors::lives::RESET_ACTORS; pop HL;
        });
        append &next_word;
        append with_records(waking::SLEEP_ALL);       // That notes which of them have died.
        ld A, [HL]; inc HL;
        push HL; call RESET_SLOTS; pop HL;
        append with_records(waking::WAKE_ALL);
    }
    for axis in Axis::BOTH.into_iter().filter(|_| has_objects) {
        z80! { code;
            append &next_word;
            push HL; ex DE, HL; call waking::aim_cursor(axis); pop HL;
        }
    }
    code! { append code; pop HL; ret; }
}
