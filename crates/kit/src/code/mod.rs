//! Writing a game's code.
//!
//! While a level is played the map stays paged in, so what runs in every picture is *hot*: it lies in memory
//! that is never paged out. Whatever is rare is *cold*: it lies in the game's bank, and hot code reaches it
//! through [`far`]. Every routine is offered as a module of its own, and only those that are called are kept.

/// A piece of code, as an expression.
macro_rules! code {
    ($($lines:tt)*) => {{
        let mut code = Code::new();
        z80! { code; $($lines)* }
        code
    }};
}

/// Makes a local label of each name.
macro_rules! locals {
    ($($name:ident),*) => { $(let $name = Label::local(stringify!($name));)* };
}

mod actions;
mod animators;
mod camera;
mod cells;
mod chores;
mod combat;
mod events;
mod figures;
mod flow;
mod gaits;
mod hero;
mod level_data;
mod platformer;
mod printing;
mod probes;
mod riding;
mod shots;
mod slots;
mod topdown;
mod triggers;
mod variables;
mod waking;

use std::collections::BTreeSet;

use beamsmith_game_api::{Game, Home, Module, Pose, needed};
use beamsmith_z80::prelude::*;

use crate::level::objects::Gait;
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
    /// Every way of moving that some level has.
    gaits: BTreeSet<Gait>,
}

impl Context<'_> {
    fn is_platformer(&self) -> bool {
        self.kit.settings.style == Style::Platformer
    }

    /// The kinds that some level has.
    fn kinds_in_use(&self) -> BTreeSet<usize> {
        self.gaits.iter().map(|gait| gait.kind).collect()
    }

    fn has_platforms(&self) -> bool {
        self.gaits.iter().any(|gait| self.kit.kinds[gait.kind].enemy.is_none())
    }

    /// Whether a tile of some level has a flag.
    fn has_tiles(&self, flag: u8) -> bool {
        self.kit.levels.iter().any(|level| level.rules.flags() & flag != 0)
    }

    /// A frame's handle, mirrored if it faces left and the sprite allows that.
    fn handle(&self, sprite: usize, frame: usize, faces_left: bool) -> Value {
        self.game.handle(Pose { sprite, frame, mirrored: faces_left && self.game.sprites[sprite].mirrors })
    }

    /// The bit of a countdown that makes something blink about six times a second.
    fn blink(&self) -> u8 {
        2 * (2 / self.game.display.frames_per_picture)
    }

    /// A label for one of a kind's routines.
    fn kind_label(&self, kind: usize, routine: &str) -> Label {
        let name: String =
            self.kit.kinds[kind].name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
        Label::global(format!("kit_{name}{kind}_{routine}"))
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

/// `code` if `is_wanted`, and otherwise nothing.
fn when(is_wanted: bool, code: Code) -> Code {
    if is_wanted { code } else { Code::new() }
}

fn repeated(instr: Instr, times: u32) -> Code {
    (0..times).map(|_| instr).collect()
}

/// Adds a constant to A. Adding nothing sets no flags.
fn plus(number: i32) -> Code {
    when(number as u8 != 0, code! { add A, number as u8; })
}

/// Calls a cold routine from hot code. It gets BC and DE, which are kept.
fn far(routine: Label) -> Code {
    code! { ld HL, routine; call events::FAR; }
}

pub(crate) fn modules(kit: &Kit, game: &Game, links: &Links, screens: Screens) -> Vec<Module> {
    let gaits = kit.levels.iter().flat_map(|level| level.figures()).map(|figure| figure.gait).collect();
    let context = Context { kit, stage: kit.stage, game, links, screens, gaits };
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
        slots::offer,
        waking::offer,
        animators::offer,
        gaits::offer,
        figures::offer,
        combat::offer,
        shots::offer,
        probes::offer,
        triggers::offer,
        actions::offer,
        chores::offer,
        printing::offer,
    ];
    parts.iter().for_each(|offer| offer(&context, &mut library));

    let mut roots = vec![
        Module::new("kit: title and levels", Home::Game, flow::main(&context)),
        Module::new("kit: variables", Home::Always, variables::with_their_routines(&context)),
        slots::pages(&context),
    ];
    roots.extend((0..kit.levels.len()).map(|level| level_data::module(&context, level)));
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
