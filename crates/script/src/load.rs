//! Reads the library and the scripts, and runs their top levels.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use beamsmith_files::{read_text_within, real_path, resolve};

use crate::builtin::{Builtin, Primitive, Pure};
use crate::error::{Refusable, Sources, Span};
use crate::flow::{Action, Function, Step};
use crate::host::{Fact, Host};
use crate::names;
use crate::program::Program;
use crate::read::{Names, read};
use crate::top_level::Interpreter;
use crate::value::{Text, Value};
use crate::world::{Table, World};

/// The most that all of a game's scripts can have.
pub const MOST_BYTES: u64 = 1 << 20;
/// The globals through which the library meets the compiler. Scripts never see them.
const PRIVATE: [&str; 4] = ["primitive", "routine", "game", "library"];

/// A label that the machine calls, and one of the functions that then run.
pub(crate) struct Entry {
    pub label: Text,
    pub closure: usize,
}

pub(crate) struct Loaded {
    pub program: Program,
    pub entries: Vec<Entry>,
    pub names: Names,
}

struct Loader<'a> {
    sources: &'a mut Sources,
    functions: Vec<Function>,
    names: Names,
    /// The top level of each file, by the name that `require` is given.
    modules: HashMap<Text, usize>,
}

pub(crate) fn load(path: &Path, text: &str, host: &Host, sources: &mut Sources) -> Refusable<Loaded> {
    let mut loader =
        Loader { sources, functions: Vec::new(), names: Names::default(), modules: HashMap::new() };
    let files = [("language.lua", include_str!("../lua/language.lua"))]
        .into_iter()
        .chain(host.library.iter().copied());
    let library = files
        .map(|(name, text)| loader.file(Path::new("beamsmith").join(name), text, true))
        .collect::<Refusable<Vec<_>>>()?;
    loader.names = Names::default();
    let first = loader.file(path.into(), text, false)?;
    loader.required_files(path, first)?;
    let Loader { functions, mut names, modules, .. } = loader;
    let whole = Span { end: 0, ..functions[first].span };
    names.start = whole;

    let mut world = World::default();
    let shared = add_private_globals(&mut world, host);
    let mut interpreter = Interpreter::new(&mut world, &functions, &modules);
    library.into_iter().try_for_each(|file| interpreter.run_file(file, whole).map(drop))?;
    PRIVATE.into_iter().for_each(|name| interpreter.world.set_global(name, Value::Nil));
    names::check_globals(&names, interpreter.world)?;
    let outcome = interpreter.run_file(first, whole);
    // A misspelt field explains a fault better than the `nil` that it led to.
    names::check_fields(&names, interpreter.world)?;
    outcome?;
    let entries = interpreter.call(&interpreter.world.field(&shared, "entries"), &[], whole)?;
    let printed = interpreter.printed;
    let entries = entries_of(&world, &entries[0], &names)?;

    let mut program = Program::new(world, &functions)?;
    program.entries = entries.iter().map(|entry| entry.closure).collect();
    let print = |line: &String| {
        let inputs = vec![Value::from(Primitive::Print).into(), Value::text(line).into()];
        Step { action: Action::Call { counted: false }, inputs, results: Vec::new(), span: whole }
    };
    program.functions[program.entries[0]].blocks[0].steps.splice(..0, printed.iter().map(print));
    Ok(Loaded { program, entries, names })
}

impl Loader<'_> {
    /// Reads a file, and returns the number of its top level.
    fn file(&mut self, path: PathBuf, text: &str, in_library: bool) -> Refusable<usize> {
        let file = self.sources.add(path, text);
        let text = &self.sources.files[file as usize].text;
        read(
            text,
            Span { file, start: 0, end: text.len() as u32, in_library },
            &mut self.functions,
            &mut self.names,
        )
    }

    /// `require "a.b"` reads `a/b.lua` beside the first script.
    fn required_files(&mut self, first_path: &Path, first: usize) -> Refusable<()> {
        let folder = first_path.parent().unwrap_or(Path::new(""));
        let mut known = HashMap::from([(real_path(first_path), first)]);
        let mut next = 0;
        while let Some((name, span)) = self.names.modules.get(next).cloned() {
            next += 1;
            let path = resolve(
                folder,
                &format!("{}.lua", name.strip_suffix(".lua").unwrap_or(&name).replace('.', "/")),
            );
            if !known.contains_key(&real_path(&path)) {
                let text = read_text_within(&path, MOST_BYTES)
                    .map_err(|error| span.refusal(error.to_string(), ""))?;
                if self.sources.files.iter().map(|file| file.text.len()).sum::<usize>() + text.len()
                    > 2 * MOST_BYTES as usize
                {
                    return span.refuse("a game's scripts can have at most 2 MiB in all", "");
                }
                known.insert(real_path(&path), self.file(path.clone(), &text, false)?);
            }
            self.modules.insert(name, known[&real_path(&path)]);
        }
        Ok(())
    }
}

/// Returns the table `library`.
fn add_private_globals(world: &mut World, host: &Host) -> Value {
    let primitives =
        Primitive::ALL.iter().map(|&primitive| (primitive.name(), Builtin::Primitive(primitive)));
    let primitives = primitives.chain(Pure::ALL.iter().map(|&pure| (pure.name(), Builtin::Pure(pure))));
    let routines =
        host.routines.iter().enumerate().map(|(number, routine)| (routine.name, Builtin::Routine(number)));
    let field = |(name, builtin): (&str, Builtin)| (name.into(), Value::Builtin(builtin));
    let values = [
        world.add_record(primitives.map(field)),
        world.add_record(routines.map(field)),
        value_of(&Fact::Record(host.game.clone()), world),
        world.add_record([]),
    ];
    PRIVATE.into_iter().zip(values).for_each(|(name, value)| world.set_global(name, value));
    world.global("library").clone()
}

fn value_of(fact: &Fact, world: &mut World) -> Value {
    match fact {
        Fact::Bool(truth) => Value::Bool(*truth),
        Fact::Integer(number) => Value::Integer(*number),
        Fact::Fraction(number) => Value::fraction(*number),
        Fact::Text(text) => Value::text(text),
        Fact::Array(facts) => {
            let elements = (1..).zip(facts).map(|(index, fact)| (index, value_of(fact, world))).collect();
            world.add_table(Table { elements, ..Table::default() })
        }
        Fact::Record(facts) => {
            let fields: Vec<_> =
                facts.iter().map(|(name, fact)| (name.as_str().into(), value_of(fact, world))).collect();
            world.add_record(fields)
        }
    }
}

/// Reads what `library.entries` gave.
fn entries_of(world: &World, listed: &Value, names: &Names) -> Refusable<Vec<Entry>> {
    let Value::Table(listed) = listed else { return Ok(Vec::new()) };
    let entry = |record: &Value| match (world.field(record, "label"), world.field(record, "run")) {
        (Value::Text(label), Value::Closure(closure)) => Ok(Entry { label, closure }),
        _ => Err(names::no_main(names)),
    };
    world.tables[*listed].elements.values().map(entry).collect()
}
