//! Writing a game's code.
//!
//! While a level is played the map stays paged in, so what runs in every picture is *hot*: it lies in memory
//! that is never paged out. Whatever is rare is *cold*: it lies in the game's bank, and hot code reaches it
//! through [`far`]. Every routine is offered as a module of its own, and only those that are called are kept.

mod actions;
mod camera;
mod cells;
mod chores;
mod events;
mod flow;
mod hero;
mod level_data;
mod platformer;
mod printing;
mod riding;
mod topdown;
mod triggers;
mod variables;

use beamsmith_game_api::{Game, Home, Module, Pose, needed};
use beamsmith_z80::prelude::*;

use crate::asm::{plus, repeated, when};
use crate::objects;
use crate::screens::Screens;
use crate::settings::Style;
use crate::{Kit, Links, Stage};

/// Everything that the code depends on.
struct Context<'a> {
    kit: &'a Kit,
    stage: Stage,
    game: &'a Game,
    links: &'a Links,
    screens: Screens,
}

impl Context<'_> {
    fn is_platformer(&self) -> bool {
        self.kit.settings.style == Style::Platformer
    }

    fn has_platforms(&self) -> bool {
        let mut figures = self.kit.levels.iter().flat_map(|level| level.figures());
        figures.any(|figure| self.kit.kinds[figure.gait.kind].enemy.is_none())
    }

    /// Whether a tile of some level has a flag.
    fn has_tiles(&self, flag: u8) -> bool {
        self.kit.levels.iter().any(|level| level.rules.flags() & flag != 0)
    }

    /// A frame's handle, mirrored if it faces left and the sprite allows that.
    fn handle(&self, sprite: usize, frame: usize, faces_left: bool) -> Value {
        self.game.handle(Pose { sprite, frame, mirrored: faces_left && self.game.sprites[sprite].mirrors })
    }
}

/// The routines on offer.
#[derive(Default)]
struct Library(Vec<Module>);

impl Library {
    fn hot(&mut self, code: Code) {
        self.0.push(Module::new("kit", Home::Always, code));
    }

    fn cold(&mut self, code: Code) {
        self.0.push(Module::new("kit", Home::Game, code));
    }
}

/// Calls a cold routine from hot code. It gets BC and DE, which are kept.
fn far(routine: Label) -> Code {
    code! { ld HL, routine; call events::FAR; }
}

pub(crate) fn modules(kit: &Kit, game: &Game, links: &Links, screens: Screens) -> Vec<Module> {
    let context = Context { kit, stage: kit.stage, game, links, screens };
    let mut library = Library::default();
    let movement = if context.is_platformer() { platformer::offer } else { topdown::offer };
    let parts = [
        flow::offer,
        events::offer,
        hero::offer,
        movement,
        riding::offer,
        cells::offer,
        camera::offer,
        triggers::offer,
        actions::offer,
        chores::offer,
        printing::offer,
    ];
    parts.iter().for_each(|offer| offer(&context, &mut library));

    let mut roots = vec![
        Module::new("kit: title and levels", Home::Game, flow::main(&context)),
        Module::new("kit: variables", Home::Always, variables::with_their_routines(&context)),
    ];
    roots.extend((0..kit.levels.len()).map(|level| level_data::module(&context, level)));
    let announce = |event| context.announce(event);
    let setup = kit.setup();
    let objects = objects::modules(&objects::Context {
        setup,
        game,
        levels: &kit.levels,
        level: None,
        announce: &announce,
    });
    roots.extend(objects.roots);
    library.0.extend(objects.library);
    let words = links.used.iter().map(|&label| beamsmith_z80::Item::Word(label.into()));
    let other_code = Module::new("other code", Home::Game, words.collect());
    let used = needed(roots.iter().chain([&other_code]), library.0);
    for (name, home) in [("kit: every picture", Home::Always), ("kit: events and text", Home::Game)] {
        let items =
            used.iter().filter(|module| module.home == home).flat_map(|module| module.code.items.clone());
        roots.push(Module::new(name, home, items.collect()));
    }
    roots
}
