//! Reads the library and the scripts, and runs their top levels.

use std::collections::HashMap;
use std::collections::hash_map::Entry::Vacant;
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
use crate::world::World;

/// The most that all of a game's scripts can have.
pub const MOST_BYTES: u64 = 1 << 20;
pub(crate) const LANGUAGE: (&str, &str) = ("language.lua", include_str!("../lua/language.lua"));
/// The globals through which the library meets the compiler. Scripts never see them.
const PRIVATE: [&str; 4] = ["primitive", "routine", "game", "library"];

/// A function that the machine calls.
pub(crate) struct Entry {
    pub purpose: Purpose,
    pub closure: usize,
    /// The script's function that it leads to.
    pub span: Span,
}

pub(crate) enum Purpose {
    Label(Text),
    Event(Text),
    /// Both count from 0.
    Notice {
        class: usize,
        notice: usize,
    },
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

/// Reads the scripts without running them.
pub(crate) fn names(path: &Path, text: &str, sources: &mut Sources) -> Refusable<Names> {
    let mut loader = Loader::new(sources);
    loader.scripts(path, text)?;
    Ok(loader.names)
}

pub(crate) fn load(path: &Path, text: &str, host: &Host, sources: &mut Sources) -> Refusable<Loaded> {
    let mut loader = Loader::new(sources);
    let files = host.files();
    let library = files
        .map(|(name, text)| loader.file(Path::new("beamsmith").join(name), text, true))
        .collect::<Refusable<Vec<_>>>()?;
    loader.names = Names::default();
    let first = loader.scripts(path, text)?;
    let Loader { functions, names, modules, .. } = loader;
    let whole = names.start;
    names::check_handlers(&names, host.kit.as_ref())?;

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
    let mut given = interpreter.call(&interpreter.world.field(&shared, "entries"), &[], whole)?.into_iter();
    let [entries, spawned, placed] = [(); 3].map(|()| given.next().unwrap_or(Value::Nil));
    let printed = interpreter.printed;
    let entries: Vec<Entry> = world
        .elements(&entries)
        .map(|record| entry(record, &world, &functions, &names))
        .collect::<Refusable<_>>()?;

    let main = host.kit.is_none().then_some(entries[0].closure);
    let closures = entries.iter().map(|entry| entry.closure).collect();
    let mut program =
        Program { entries: closures, main, spawned, placed, ..Program::new(world, &functions)? };
    for entry in entries.iter().filter(|entry| entry.span != whole) {
        // The listing then shows a handler under its own name.
        let handler = functions.iter().find(|function| function.span == entry.span);
        program.functions[entry.closure].name =
            handler.map(|handler| handler.name.clone()).unwrap_or_default();
    }
    let print = |line: &String| {
        let inputs = vec![Value::from(Primitive::Print).into(), Value::text(line).into()];
        Step { action: Action::Call { counted: false }, inputs, results: Vec::new(), span: whole }
    };
    program.functions[program.entries[0]].blocks[0].steps.splice(..0, printed.iter().map(print));
    Ok(Loaded { program, entries, names })
}

impl<'a> Loader<'a> {
    fn new(sources: &'a mut Sources) -> Self {
        Self { sources, functions: Vec::new(), names: Names::default(), modules: HashMap::new() }
    }

    /// Reads the first script and those that it requires, and returns the number of its top level.
    fn scripts(&mut self, path: &Path, text: &str) -> Refusable<usize> {
        let first = self.file(path.into(), text, false)?;
        self.names.start = Span { end: 0, ..self.functions[first].span };
        self.required_files(path, first)?;
        Ok(first)
    }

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
            if let Vacant(unread) = known.entry(real_path(&path)) {
                let text = read_text_within(&path, MOST_BYTES)
                    .map_err(|error| span.refusal(error.to_string(), ""))?;
                if self.sources.files.iter().map(|file| file.text.len()).sum::<usize>() + text.len()
                    > 2 * MOST_BYTES as usize
                {
                    return span.refuse("a game's scripts can have at most 2 MiB in all", "");
                }
                unread.insert(self.file(path.clone(), &text, false)?);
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
            let elements: Vec<Value> = facts.iter().map(|fact| value_of(fact, world)).collect();
            world.add_array(elements)
        }
        Fact::Record(facts) => {
            let fields: Vec<_> =
                facts.iter().map(|(name, fact)| (name.as_str().into(), value_of(fact, world))).collect();
            world.add_record(fields)
        }
    }
}

/// Reads one of the records that `library.entries` gave.
fn entry(record: &Value, world: &World, functions: &[Function], names: &Names) -> Refusable<Entry> {
    let field = |name| world.field(record, name);
    let Value::Closure(closure) = field("run") else { return Err(names::no_main(names)) };
    let purpose = match (field("label"), field("event"), field("class").whole().zip(field("notice").whole()))
    {
        (Value::Text(label), ..) => Purpose::Label(label),
        (_, Value::Text(event), _) => Purpose::Event(event),
        (.., numbers) => numbers
            .map(|(class, notice)| Purpose::Notice { class: class as usize - 1, notice: notice as usize - 1 })
            .ok_or_else(|| names::no_main(names))?,
    };
    let captured = world.closures[closure]
        .cells
        .iter()
        .filter_map(|&cell| if let Value::Closure(inner) = world.cells[cell] { Some(inner) } else { None });
    let span =
        captured.map(|inner| functions[world.closures[inner].function].span).find(|span| !span.in_library);
    Ok(Entry { purpose, closure, span: span.unwrap_or(names.start) })
}
