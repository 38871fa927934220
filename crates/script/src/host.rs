//! What a game offers its scripts.

use std::collections::BTreeSet;

use beamsmith_codegen::{Contract, Registers};
use beamsmith_game_api::entry::DRAW_FRAME;
use beamsmith_game_api::input::KEY_DOWN;
use beamsmith_game_api::own_code::{self, ROUTINES, Returns};
use beamsmith_game_api::saves::{LOAD_BYTES, SAVE_BYTES};
use beamsmith_game_api::{Alphabet, Event};
use beamsmith_kit::{actor, state};
use beamsmith_z80::{Label, Pair, Reg8};

use crate::scheduler::VARIABLES;
use crate::texts::UNPACK_TEXT;

/// The kit may change any register. The hooks that it calls meanwhile only queue their events.
const OF_THE_KIT: Contract = Contract { keeps: Registers::NONE, ..Contract::RUNTIME };

macro_rules! library {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("../lua/", $name)))),*] };
}

/// The names and the text of the library's files, after the language's own.
#[rustfmt::skip]
pub(crate) const WHOLE_LIBRARY: &[(&str, &str)] = library![
    "game.lua",
    "controls.lua",
    "alone.lua",
    "kit.lua",
    "objects.lua",
    "routes.lua",
    "classes.lua",
    "hero.lua",
    "text.lua",
    "pages.lua",
    "world.lua",
    "shots.lua",
    "saves.lua",
    "settings.lua",
];

fn library_without(names: &[&str]) -> Vec<(&'static str, &'static str)> {
    WHOLE_LIBRARY.iter().copied().filter(|(name, _)| !names.contains(name)).collect()
}

/// What a game offers its scripts. The default is the language alone.
#[derive(Clone, Debug, Default)]
pub struct Host<'a> {
    /// The library calls each as `routine.NAME`.
    pub(crate) routines: Vec<Routine>,
    /// Its part of [`WHOLE_LIBRARY`].
    pub(crate) library: Vec<(&'static str, &'static str)>,
    /// What the library reads as `game`.
    pub(crate) game: Vec<(String, Fact)>,
    pub(crate) alphabet: Option<&'a Alphabet>,
    pub(crate) kit: Option<KitFacts>,
    /// Own code's hooks, which run before the script's handlers.
    pub(crate) hooks_of_code: Vec<(Event, Label)>,
}

/// What the scheduler and the checks need to know of a game with the kit.
#[derive(Clone, Debug, Default)]
pub struct KitFacts {
    /// How many records of actors there are.
    pub actors: usize,
    /// How many sprites a script can draw in a picture.
    pub most_drawn: usize,
    /// The classes that the manifest has tables for.
    pub kinds: Vec<String>,
    /// How many levels there are.
    pub levels: usize,
    /// For each class of the scripts, the levels that can have its objects.
    pub class_levels: Vec<BTreeSet<usize>>,
    /// The classes that no map has, and nothing spawns.
    pub unused_classes: Vec<String>,
}

impl<'a> Host<'a> {
    pub(crate) fn class_levels(&self) -> &[BTreeSet<usize>] {
        self.kit.as_ref().map_or(&[], |kit| &kit.class_levels)
    }

    /// The same beside own code, which has some functions for Lua to call, and some hooks.
    #[must_use]
    pub fn beside_code(mut self, functions: &[String], hooks: Vec<(Event, Label)>) -> Self {
        let start = self.kit.is_none().then_some(own_code::START);
        for label in functions.iter().map(String::as_str).chain(start).map(own_code::call_of) {
            let takes = [Pair::DE, Pair::BC, Pair::HL].map(|pair| vec![pair.low(), pair.high()]).into();
            self.routines.push(Routine {
                name: label.name(),
                label,
                takes,
                gives: Gives::Word(Pair::HL),
                contract: OF_THE_KIT,
            });
        }
        let names = functions.iter().filter(|name| *name != own_code::ON_OBJECT);
        self.game.push(("functions_of_code".into(), Fact::Array(names.cloned().map(Fact::Text).collect())));
        Self { hooks_of_code: hooks, ..self }
    }

    /// For a game that is all in its script's `main`. The library reads `game` for its names and sizes.
    pub fn without_kit(game: Vec<(String, Fact)>, alphabet: &'a Alphabet) -> Self {
        let library = library_without(&[
            "kit.lua",
            "objects.lua",
            "routes.lua",
            "classes.lua",
            "hero.lua",
            "world.lua",
        ]);
        Self { routines: routines(), library, game, alphabet: Some(alphabet), kit: None, ..Self::default() }
    }

    /// For a game whose script handles the kit's events and objects.
    pub fn with_kit(mut game: Vec<(String, Fact)>, alphabet: &'a Alphabet, kit: KitFacts) -> Self {
        game.extend([
            ("actor".into(), actor_layout()),
            ("events".into(), events()),
            ("actors".into(), Fact::Integer(kit.actors as i64)),
        ]);
        let library = library_without(&["alone.lua"]);
        Self {
            routines: routines(),
            library,
            game,
            alphabet: Some(alphabet),
            kit: Some(kit),
            ..Self::default()
        }
    }
}

/// Own code's routines, and ours.
fn routines() -> Vec<Routine> {
    let of_own_code = ROUTINES.iter().map(|routine| Routine {
        name: routine.name,
        label: routine.target,
        takes: routine.parameters.iter().map(|(_, register)| register.bytes()).collect(),
        gives: match routine.returns {
            Returns::Nothing => Gives::Nothing,
            Returns::Byte => Gives::Byte(Reg8::A),
            Returns::Word | Returns::Pointer => Gives::Word(Pair::HL),
            Returns::Success => Gives::NoCarry,
        },
        contract: if routine.is_of_kit() { OF_THE_KIT } else { Contract::RUNTIME },
    });
    use Reg8::*;
    let own = |name, label, takes: &[&[Reg8]], gives| Routine {
        name,
        label,
        takes: takes.iter().map(|bytes| bytes.to_vec()).collect(),
        gives,
        contract: OF_THE_KIT,
    };
    let ours = [
        own("unpack_text", UNPACK_TEXT, &[&[L, H], &[E, D]], Gives::Word(Pair::HL)),
        own("spawn_actor", actor::SPAWN, &[&[A], &[L, H], &[E, D]], Gives::Word(Pair::HL)),
        own("remove_actor", actor::REMOVE, &[&[L, H]], Gives::Nothing),
        own("hurt_actor", actor::HURT, &[&[L, H], &[A]], Gives::Nothing),
        own("set_timer", actor::SET_TIMER, &[&[L, H], &[A]], Gives::Nothing),
        own("save_bytes", SAVE_BYTES, &[&[A]], Gives::NoCarry),
        own("load_bytes", LOAD_BYTES, &[&[A]], Gives::NoCarry),
        own("key_down", KEY_DOWN, &[], Gives::Byte(A)),
        own("restore_text", state::RESTORE_TEXT, &[], Gives::Nothing),
        own("open_gate", state::OPEN_GATE, &[&[E], &[D]], Gives::Byte(Reg8::A)),
        own("note_room", state::NOTE_ROOM, &[], Gives::Nothing),
        own("print_title", state::PRINT_TITLE, &[], Gives::Nothing),
        own("cut", state::CUT, &[], Gives::Nothing),
        own("usual_colours", state::USUAL_COLOURS, &[], Gives::Nothing),
    ];
    let of_renderer = [
        own("draw_frame", DRAW_FRAME, &[&[E, D], &[C, B], &[L, H]], Gives::Nothing),
        own("draw_frame_at_bytes", DRAW_FRAME, &[&[E], &[C], &[L, H]], Gives::Nothing),
    ];
    of_own_code
        .chain(ours)
        .chain(of_renderer.map(|routine| Routine { contract: Contract::RUNTIME, ..routine }))
        .collect()
}

/// The offsets of an actor's fields, and the values of their bits.
fn actor_layout() -> Fact {
    let masks = actor::BITS.iter().map(|&(name, bit)| (name, 1 << bit));
    let others = [
        ("ONCE", actor::ONCE),
        ("NUMBER_BITS", actor::NUMBER_BITS),
        ("AT_LEDGE", actor::AT_LEDGE),
        ("VARIABLES", VARIABLES),
    ];
    let all = actor::FIELDS.iter().map(|field| (field.name, field.offset)).chain(masks).chain(others);
    Fact::Record(all.map(|(name, number)| (name.into(), Fact::Integer(number.into()))).collect())
}

/// The events that a script can handle. The others are the scheduler's own.
pub(crate) fn handled_events() -> impl Iterator<Item = Event> {
    Event::ALL.iter().copied().filter(|&event| event != Event::Controls)
}

fn events() -> Fact {
    let event = |event: Event| {
        Fact::Record(vec![
            ("name".into(), Fact::Text(event.name().into())),
            ("is_at_cell".into(), Fact::Bool(event.arguments() > 0)),
        ])
    };
    Fact::Array(handled_events().map(event).collect())
}

/// Z80 code that takes and gives numbers.
#[derive(Clone, Debug)]
pub(crate) struct Routine {
    pub name: &'static str,
    pub label: Label,
    /// The registers of each argument, low byte first.
    pub takes: Vec<Vec<Reg8>>,
    pub gives: Gives,
    pub contract: Contract,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gives {
    Nothing,
    Byte(Reg8),
    Word(Pair),
    /// `true` unless it sets the carry.
    NoCarry,
}

/// Something about the game, as a Lua value.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "they are Lua's own sorts of value")]
pub enum Fact {
    Bool(bool),
    Integer(i64),
    Fraction(f64),
    Text(String),
    Array(Vec<Fact>),
    Record(Vec<(String, Fact)>),
    /// One that these bytes of the manifest give.
    Written(std::ops::Range<usize>, Box<Fact>),
}

impl Fact {
    /// The same, without its place.
    pub fn plain(&self) -> &Self {
        if let Self::Written(_, fact) = self { fact } else { self }
    }

    /// Every string in it.
    pub fn texts(&self) -> Vec<&str> {
        match self.plain() {
            Self::Text(text) => vec![text],
            Self::Array(facts) => facts.iter().flat_map(Self::texts).collect(),
            Self::Record(fields) => fields.iter().flat_map(|(_, fact)| fact.texts()).collect(),
            _ => Vec::new(),
        }
    }
}
