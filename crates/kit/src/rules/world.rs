//! What the rules read of a connected game: each level's entrances, openings and memories.

use beamsmith_game_api::{Home, Module};
use beamsmith_kit_rules::Settings;
use beamsmith_kit_rules::tiles::memory::{OBJECT, RUN};
use beamsmith_kit_rules::travel::NO_MORE_OPENINGS;
use beamsmith_z80::prelude::*;

use super::context::Context;
use crate::level::LevelPlan;
use crate::level::memories::{Part, Thing};
use crate::level::ways::Goal;
use crate::objects::entry::object_record;
use crate::state::{MEMORY, OPEN_GATE, PRINT_TITLE};

pub fn add_settings(context: &Context, settings: &mut Settings) {
    let levels = context.levels;
    settings.has_doors = levels.iter().any(|level| level.doors().next().is_some());
    settings.has_openings = levels.iter().any(|level| !level.ways.openings.is_empty());
    settings.is_connected = is_connected(context);
    settings.keeps_keys = context.remembers;
    settings.memory_bytes = memory_bytes(context) as u16;
    settings.opens_gates = context.links.used.contains(&OPEN_GATE);
    settings.has_title_menu = context.links.used.contains(&PRINT_TITLE);
    settings.fade_time = context.fade_time;
}

pub fn is_connected(context: &Context) -> bool {
    let has_ways = |level: &LevelPlan| level.has_ways_out() || !level.objects.places.is_empty();
    memory_bytes(context) > 0 || context.levels.iter().any(has_ways)
}

/// The lasting things' bits come first. The others' start a byte.
fn first_bits(context: &Context, level: usize) -> [usize; 2] {
    let lasting =
        |levels: &[LevelPlan]| levels.iter().map(|level| level.memories.lasting.len()).sum::<usize>();
    let others: usize = context.levels[..level].iter().map(|level| level.memories.others.len()).sum();
    [lasting(&context.levels[..level]), lasting(context.levels).next_multiple_of(8) + others]
}

fn memory_bytes(context: &Context) -> usize {
    first_bits(context, context.levels.len())[1].div_ceil(8)
}

/// [`MEMORY`].
pub fn memory(context: &Context) -> Module {
    Module::new("kit", Home::Game, code! { label MEMORY; bytes vec![0; memory_bytes(context)]; })
}

/// The rest of a level's head, and the lists that it points to.
pub fn of_level(context: &Context, number: usize) -> [Code; 2] {
    locals!(entrances, openings, memories);
    let level = &context.levels[number];
    let tune = context.links.level_tunes.get(number).copied().unwrap_or(0);
    let mut lists = code! { label entrances; };
    level.ways.entrances.iter().for_each(|&(x, y)| z80! { lists; dw x, y; });
    lists.label(openings);
    for opening in &level.ways.openings {
        z80! { lists;
            db opening.way.mask(); append goal(opening.goal);
            dw *opening.along.start(), *opening.along.end(), opening.shift.0 as u16, opening.shift.1 as u16;
        }
    }
    z80! { lists; db NO_MORE_OPENINGS; label memories; }
    for (things, bit) in
        [&level.memories.lasting, &level.memories.others].into_iter().zip(first_bits(context, number))
    {
        if !things.is_empty() {
            z80! { lists; db RUN, 1 << (bit % 8); dw bit / 8; }
            things.iter().for_each(|parts| lists.append(thing(parts)));
        }
    }
    [code! { dw entrances, openings, memories; db tune; }, code! { append lists; db RUN, 0; }]
}

pub fn goal(Goal { level, entrance }: Goal) -> Code {
    code! { db level, entrance; }
}

fn thing(parts: &Thing) -> Code {
    let mut code = code! { db parts.len(); };
    for &part in parts {
        match part {
            Part::Tile((column, row), action) => z80! { code; db column, row, action; },
            Part::Object(number) => z80! { code; dw object_record(number); db OBJECT; },
        }
    }
    code
}
