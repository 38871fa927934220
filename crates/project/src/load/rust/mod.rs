//! A game's own Rust: its interface is written, Cargo compiles it, and the back end makes it Z80 code.

mod interface;
mod names;
mod routines;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use beamsmith_codegen::{Compiled, Contract, Paging, Registers, Signature, Unit};
use beamsmith_files::{find, is_file, read_text, resolve};
use beamsmith_game_api::entry::{GAME_MAIN, PAGE_BANK, PAGED_BANK};
use beamsmith_game_api::own_code::{Hook, Library, OwnCode, Returns, STOP, handler};
use beamsmith_game_api::probe::{Origin, Probe, Probes, SourceLine, Watch};
use beamsmith_game_api::{Alphabet, Home, Module, needed};
use beamsmith_kit::Event;
use beamsmith_llvm_z80::rustc::{Package, RustcError};
use beamsmith_llvm_z80::{Line, Source, TranslateError, read_with_lines};
use beamsmith_z80::prelude::*;
pub use interface::{Facts, MapObject};
use toml::Spanned;

use crate::error::{ManifestText, ProjectError};

/// Tells the package's `beamsmith` crate where its source is, in a build for the Z80.
const INTERFACE_VARIABLE: &str = "BEAMSMITH_INTERFACE";
/// Before a routine's name, it makes the symbol that the interface calls.
const ROUTINE_PREFIX: &str = "bs_";

/// What is known of a game's Rust, beyond its modules.
#[derive(Clone, Debug, Default)]
pub struct Rust {
    /// The source of the `beamsmith` crate that it is written against.
    pub interface: String,
    /// Its lines, and where it panics.
    pub probes: Probes,
    /// The bytes of code that could move out of the game's bank.
    pub code_in_game_bank: usize,
}

impl Rust {
    /// The name of the interface's file.
    pub const INTERFACE: &str = "beamsmith.rs";
}

pub struct RustLoader<'a> {
    text: &'a ManifestText,
    key: &'a Spanned<String>,
    manifest: PathBuf,
    package: Package,
}

impl<'a> RustLoader<'a> {
    pub fn new(text: &'a ManifestText, key: &'a Spanned<String>) -> Result<Self, ProjectError> {
        let manifest = resolve(text.folder(), key.get_ref());
        read_text(&manifest).map_err(|error| {
            text.error(
                key.span(),
                error.to_string(),
                "name the package's manifest, as in rust = \"Cargo.toml\"",
            )
        })?;
        let package =
            Package::new(&manifest).map_err(|error| text.error(key.span(), error.to_string(), ""))?;
        Ok(Self { text, key, manifest, package })
    }

    /// Compiles the package against `rust`'s interface, and fills in the rest of that.
    pub fn compile(
        &self,
        rust: &mut Rust,
        code: &mut OwnCode,
        alphabet: &Alphabet,
        code_limit: usize,
    ) -> Result<Vec<Module>, ProjectError> {
        let (ir, sources) = self.make_ir(&rust.interface)?;
        let is_own = |path: &Path| path.canonicalize().is_ok_and(|path| sources.contains(&path));
        let is_wanted = |name: &str| name == GAME_MAIN.name() || handled(Label::global(name)).is_some();
        let (mut unit, source) =
            read_with_lines("rust", &ir, &is_wanted, &is_own).map_err(|error| self.explain(error))?;
        let library = code.library();
        (unit.panic, unit.code_limit) = (STOP, code_limit);
        self.check_entries(&ir, code)?;
        self.declare_routines(&mut unit, &library);
        code.hooks = declare_hooks(&mut unit);
        let compiled = unit.compile().map_err(|error| self.explain(source.explain(error)))?;
        (rust.probes, rust.code_in_game_bank) =
            (self.probes(&compiled, &source), compiled.code_in_game_bank());
        let mut modules = compiled.modules(&Paging::gate);
        let ours = vec![letters(&sources, alphabet), Paging { page: PAGE_BANK, paged: PAGED_BANK }.routine()];
        modules.extend(needed(&modules, ours));
        Ok(code.link(modules, library))
    }

    /// Also gives the user's files that went into it. They are looked at first, so that `--watch` misses no save.
    fn make_ir(&self, interface: &str) -> Result<(String, BTreeSet<PathBuf>), ProjectError> {
        let sources =
            || self.package.sources().into_iter().filter(|path| is_file(path)).collect::<BTreeSet<_>>();
        look_at_rust_in(&self.package.folder().join("src"));
        sources();
        let ir = self.package.make_ir(INTERFACE_VARIABLE, interface).map_err(|error| match error {
            RustcError::Refused(_) => ProjectError::Rust(error),
            _ => self.text.error(self.key.span(), error.to_string(), ""),
        })?;
        Ok((ir, sources()))
    }

    fn check_entries(&self, ir: &str, code: &OwnCode) -> Result<(), ProjectError> {
        let (entry, advice) = match code.kit {
            Some(kit) => (
                handler(kit.on_boot),
                "beside the kit, name its state with `beamsmith::hooks!(Game = Game::new());`",
            ),
            None => (GAME_MAIN, "name the function that plays the game with `beamsmith::main!(play);`"),
        };
        if ir.contains(&format!("@{}(", entry.name())) {
            return Ok(());
        }
        Err(self.text.error(self.key.span(), "the package's library has no start", advice))
    }

    fn declare_routines(&self, unit: &mut Unit, library: &Library) {
        for &(routine, label) in &library.routines {
            let Some(function) =
                unit.function_named(Label::global(format!("{ROUTINE_PREFIX}{}", routine.name)))
            else {
                continue;
            };
            let results = match routine.returns {
                Returns::Nothing | Returns::Success => Vec::new(),
                Returns::Byte => vec![Reg8::A],
                Returns::Word | Returns::Pointer => vec![Reg8::L, Reg8::H],
            };
            let inputs = routine.parameters.iter().flat_map(|(_, register)| register.bytes()).collect();
            let declaration = unit.declaration_mut(function);
            declaration.label = label;
            declaration.signature =
                Some(Signature { inputs, results, carry: routine.returns == Returns::Success });
            // The hooks that the kit calls meanwhile wait their turn.
            let keeps = if routine.is_of_kit() { Registers::NONE } else { Contract::RUNTIME.keeps };
            declaration.contract = Contract { keeps, ..Contract::RUNTIME };
        }
    }

    fn probes(&self, compiled: &Compiled, source: &Source) -> Probes {
        let at = |line: &Line| SourceLine {
            file: self.shown(&line.file).display().to_string(),
            line: line.line,
            in_library: false,
        };
        let origin =
            |number| source.line(number).map(|line| Origin { function: line.function.clone(), at: at(line) });
        let mut causes: BTreeMap<SourceLine, BTreeSet<&'static str>> = BTreeMap::new();
        for (line, cause) in
            source.panics.iter().filter_map(|&(number, cause)| Some((source.line(number)?, cause)))
        {
            causes.entry(at(line)).or_default().insert(cause);
        }
        let anywhere = SourceLine { file: self.manifest.display().to_string(), line: 1, in_library: true };
        Probes {
            probes: vec![Probe { label: STOP, bytes: Vec::new(), at: anywhere, watch: Watch::Panic(causes) }],
            constants: Vec::new(),
            lines: compiled.lines.iter().map(|&(label, number)| (label, origin(number))).collect(),
        }
    }

    /// A file of the package, by the way that the user came to the project.
    fn shown(&self, file: &Path) -> PathBuf {
        let folder = self.manifest.parent().unwrap_or(Path::new(""));
        file.strip_prefix(self.package.folder()).map_or(file.into(), |within| folder.join(within))
    }

    fn explain(&self, error: TranslateError) -> ProjectError {
        let TranslateError::AtLine { line, problem } = &error else {
            return self.text.error(self.key.span(), error.to_string(), "");
        };
        let file = ManifestText {
            path: self.shown(&line.file),
            text: read_text(&line.file).unwrap_or_default(),
            language: None,
        };
        let mut lines = file.text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(line.line as usize - 1).map(str::len).sum();
        let text = lines.next().unwrap_or_default().trim_end();
        let (problem, advice) = problem.split_once("; ").unwrap_or((problem, ""));
        file.error(start + text.len() - text.trim_start().len()..start + text.len(), problem, advice)
    }
}

fn handled(function: Label) -> Option<Event> {
    Event::ALL.iter().copied().find(|event| handler(Label::named(event.hook())) == function)
}

/// Gives each handler the kit's registers, and returns the hooks that are handled, other than the start.
fn declare_hooks(unit: &mut Unit) -> Vec<Hook> {
    let mut hooks = Vec::new();
    for &event in Event::ALL.iter().filter(|&&event| event != Event::Boot) {
        let hook = Hook { label: Label::named(event.hook()), arguments: event.arguments() };
        if let Some(function) = unit.function_named(handler(hook.label)) {
            let declaration = unit.declaration_mut(function);
            declaration.signature = Some(Signature {
                inputs: [Reg8::E, Reg8::D, Reg8::C][..hook.arguments].into(),
                ..Signature::default()
            });
            declaration.heat = if matches!(event, Event::Picture | Event::Controls) { 100.0 } else { 1.0 };
            hooks.push(hook);
        }
    }
    hooks
}

/// Has a failed build watch the files that it may have read.
fn look_at_rust_in(folder: &Path) {
    find(folder, &["rs"]).iter().for_each(|path| _ = is_file(path));
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .for_each(|entry| look_at_rust_in(&entry.path()));
}

/// The table by which the interface prints the letters beyond ASCII that the sources have.
fn letters(sources: &BTreeSet<PathBuf>, alphabet: &Alphabet) -> Module {
    let texts: String = sources.iter().filter_map(|path| read_text(path).ok()).collect();
    let letters: BTreeSet<char> = texts.chars().filter(|letter| !letter.is_ascii()).collect();
    let coded = letters.into_iter().filter_map(|letter| {
        Some((u16::try_from(letter).ok()?, *alphabet.encode(&letter.to_string()).ok()?.first()?))
    });
    let mut code = Code::new();
    z80! { code; label Label::named("rust_letters"); }
    coded.chain([(0, b'?')]).for_each(|(point, letter)| z80! { code; dw point; db letter; });
    Module::new("rust data", Home::Game, code)
}
