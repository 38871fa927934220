//! Compiles game scripts, in a subset of Lua 5.4, to Z80 code. A script that is accepted means what it means in Lua.
//!
//! ```
//! use beamsmith_script::{Host, compile};
//!
//! let script = "local squares = array(10, 0)
//!     function main()
//!       for i = 1, #squares do squares[i] = i * i end
//!       print('last', sqaures[10])
//!     end";
//! let error = compile("game.lua".as_ref(), script, &Host::default()).unwrap_err();
//! assert_eq!(error.to_string(), "game.lua, line 4: there is no variable or function `sqaures`");
//! assert_eq!(error.advice.unwrap(), "did you mean `squares`?");
//! ```
//!
//! | Stage | Source | What it does |
//! |---|---|---|
//! | Gather | `gather.rs` | Finds the files: the scripts, and the modules of the `catalogue.rs` that are turned on |
//! | Read | `read/` | Turns each function into blocks of steps, which have no types |
//! | Set up | `top_level/` | Runs the top levels in the build. What they leave is the game's first state |
//! | Infer | `infer/` | Finds every value that each register, variable and field can have |
//! | Simplify | `simplify/` | Puts in constants and small functions, until each call and key is known |
//! | Check | `check/` | Refuses what is wrong, or would need a heap or fractions |
//! | Emit | `emit/` | Lays out memory, and gives the back end functions of bytes |
//! | Link | `link.rs` | Adds the packed texts, and the `scheduler/` that runs a kit game's handlers |
//!
//! All but a few primitives of what scripts can call is itself Lua, in `lua/`. The standard modules are in `modules/`.

mod builtin;
mod catalogue;
mod check;
mod classes;
mod definitions;
mod emit;
mod error;
mod flow;
mod gather;
mod host;
mod infer;
mod link;
mod load;
mod names;
mod outline;
mod program;
mod read;
mod runtime;
mod scheduler;
mod simplify;
mod texts;
mod top_level;
mod value;
mod wording;
mod world;

use std::path::Path;

use beamsmith_game_api::Module;
use beamsmith_game_api::probe::Probes;
use beamsmith_kit::script::ActorVariables;
pub use catalogue::{Behaviour, LuaModule, MODULE_FOLDER, modules_of, standard_modules};
pub use definitions::reference;
pub use error::ScriptError;
use error::{Refusable, Sources};
pub use gather::{ClassTable, Scripts};
pub use host::{Fact, Host, KitFacts};
pub use load::MOST_BYTES;

/// A game's scripts, compiled.
#[derive(Clone, Debug)]
pub struct Script {
    /// Their code and data. With the language alone, `script_main` calls `main`.
    pub modules: Vec<Module>,
    /// The bytes of code that [`compile_within`] could move out of the game's bank.
    pub code_in_game_bank: usize,
    /// What an emulator should watch.
    pub probes: Probes,
    /// A file for the Lua language server.
    pub definitions: String,
    /// The script's part of each actor's record, for the kit.
    pub actor_variables: ActorVariables,
}

/// What the kit must know of the scripts before it reads any map.
pub fn outline(scripts: &Scripts) -> Result<beamsmith_kit::script::Script, Box<ScriptError>> {
    let (mut sources, mut files) = (Sources::default(), gather::Files::default());
    files.gather(scripts, &mut sources).map_err(|refusal| sources.error(refusal))?;
    Ok(files.names.outline(scripts))
}

/// Compiles the script that has this path and text, with the files that it requires.
pub fn compile(path: &Path, text: &str, host: &Host) -> Result<Script, Box<ScriptError>> {
    compile_within(&Scripts::of(path, text), host, usize::MAX)
}

/// Compiles a game's scripts and modules. It leaves at most `code_limit` bytes of code in the game's bank, if that
/// can be done. The functions that seem to run least go to other banks.
pub fn compile_within(scripts: &Scripts, host: &Host, code_limit: usize) -> Result<Script, Box<ScriptError>> {
    let mut sources = Sources::default();
    stages(scripts, host, code_limit, &mut sources).map_err(|refusal| sources.error(refusal))
}

fn stages(scripts: &Scripts, host: &Host, code_limit: usize, sources: &mut Sources) -> Refusable<Script> {
    let mut loaded = load::load(scripts, host, sources)?;
    let facts = simplify::simplify(&mut loaded.program, host)?;
    check::check(&loaded.program, &facts)?;
    link::link(&loaded, emit::emit(&loaded, &facts, host, sources, code_limit)?, host)
}
