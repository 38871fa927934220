//! Turning the rules of `beamsmith-kit-rules` into one game's Z80 code.
//!
//! Their IR is checked in, as `z80/rules.ll`. It is translated with the game's [`constants`] folded in, so what
//! the game does not use is left out. [`routines`] says how it meets Z80 code, [`glue`] and [`map`] are the
//! little of that which is the rules' own, and [`data`] is what they read.
//!
//! While a level is played the map stays paged in, so what runs in every picture lies beside it, or in memory
//! that is never paged out if other code uses it too. Whatever is rare lies in the game's bank.

mod constants;
mod context;
mod data;
mod glue;
mod homes;
mod map;
pub(crate) mod mechanics;
mod routines;
#[cfg(test)]
mod twin;
mod world;

use beamsmith_game_api::{Home, Module, needed, refers_to};
use beamsmith_z80::Item;

use crate::objects::{self, entry::DRAW_OBJECTS};
pub use context::{Context, Links};
pub use routines::read_ahead;

/// All of the kit's code and data for a game.
pub fn modules(context: &Context) -> Vec<Module> {
    let Context { setup, game, levels, links, .. } = *context;
    let settings = constants::settings(context);
    let mut roots = routines::translate(settings, links);
    roots.push(Module::new("kit: variables", Home::Always, data::variables()));
    roots.extend((0..levels.len()).map(|level| data::level(context, level)));

    let has_shots = game.specks.shots > 0;
    let announce = |event| glue::announce(links, event);
    let can_stop = links.used.contains(&DRAW_OBJECTS) || refers_to(&roots, DRAW_OBJECTS);
    let objects = objects::modules(&objects::Context {
        setup,
        levels,
        level: None,
        find_pose: &|level, pose| game.levels[level].poses.contains(&pose).then(|| game.handle(pose)),
        announce: &announce,
        variables: &links.actor_variables,
        can_stop,
        shots: has_shots.then(|| objects::Shots {
            unit: game.display.speck_unit(),
            keep_to_view: game.specks.keep_to_view,
        }),
    });
    roots.extend(objects.roots);

    let never_paged =
        [data::hero_steps(context), data::run_up(setup.hero)].into_iter().chain(map::routines());
    let mut library: Vec<Module> = never_paged
        .chain(glue::routines(links, has_shots))
        .map(|code| Module::new("kit", Home::Always, code))
        .collect();
    library.extend(data::pages(&context.screens).map(|code| Module::new("kit", Home::Game, code)));
    library.extend(mechanics::variables());
    library.extend(data::tuned_settings(settings, links));
    library.push(world::memory(context));
    library.extend(objects.library);

    let words = links.used.iter().map(|&label| Item::Word(label.into()));
    let other_code = Module::new("other code", Home::Game, words.collect());
    let mut used = needed(roots.iter().chain([&other_code]), library);
    homes::move_beside_map(&mut used, roots.iter().chain([&other_code]));
    for (name, home) in [
        ("kit: shared routines", Home::Always),
        ("kit: every picture", Home::Map),
        ("kit: waking and text", Home::Game),
    ] {
        let items =
            used.iter().filter(|module| module.home == home).flat_map(|module| module.code.items.clone());
        roots.push(Module::new(name, home, items.collect()));
    }
    roots
}
