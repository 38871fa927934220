//! What a game offers its scripts.

use beamsmith_game_api::Alphabet;
use beamsmith_game_api::own_code::{ROUTINES, Returns};
use beamsmith_z80::{Label, Pair, Reg8};

use crate::runtime::READ_PAGED_WORD;

/// A file of the library: its name and its text.
macro_rules! library {
    ($($name:literal),*) => { vec![$(($name, include_str!(concat!("../lua/", $name)))),*] };
}

/// What a game offers its scripts. The default is the language alone.
#[derive(Clone, Debug, Default)]
pub struct Host<'a> {
    /// The library calls each as `routine.NAME`.
    pub(crate) routines: Vec<Routine>,
    /// The names and the text of the library's files, after the language's own.
    pub(crate) library: Vec<(&'static str, &'static str)>,
    /// What the library reads as `game`.
    pub(crate) game: Vec<(String, Fact)>,
    pub(crate) alphabet: Option<&'a Alphabet>,
}

impl<'a> Host<'a> {
    /// For a game that is all in its script's `main`. The library reads `game` for its names and sizes.
    pub fn without_kit(game: Vec<(String, Fact)>, alphabet: &'a Alphabet) -> Self {
        let library = library!["game.lua", "alone.lua", "text.lua"];
        Self { routines: routines(), library, game, alphabet: Some(alphabet) }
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
    });
    let takes = vec![vec![Reg8::A], vec![Reg8::L, Reg8::H]];
    let read =
        Routine { name: READ_PAGED_WORD.name(), label: READ_PAGED_WORD, takes, gives: Gives::Word(Pair::HL) };
    of_own_code.chain([read]).collect()
}

/// Z80 code that takes and gives numbers.
#[derive(Clone, Debug)]
pub(crate) struct Routine {
    pub name: &'static str,
    pub label: Label,
    /// The registers of each argument, low byte first.
    pub takes: Vec<Vec<Reg8>>,
    pub gives: Gives,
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
}
