//! Reads the library and the scripts, and runs their top levels.

use std::path::Path;

use crate::builtin::{Builtin, Primitive, Pure};
use crate::error::{Refusable, Sources, Span};
use crate::flow::{Action, Function, Step};
use crate::gather::{Files, Scripts};
use crate::host::{Fact, Host};
use crate::names;
use crate::program::Program;
use crate::read::Names;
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

pub(crate) fn load(scripts: &Scripts, host: &Host, sources: &mut Sources) -> Refusable<Loaded> {
    let mut files = Files::default();
    let library = host
        .files()
        .map(|(name, text)| files.read(Path::new("beamsmith").join(name), text, true, sources))
        .collect::<Refusable<Vec<_>>>()?;
    files.gather(scripts, sources)?;
    let (names, whole) = (&files.names, files.names.start);
    names::check_handlers(names, host.kit.as_ref())?;

    let mut world = World { wording: names.wording.clone(), ..World::default() };
    let shared = add_private_globals(&mut world, host, facts_of(scripts, names), files.manifest);
    let mut interpreter = Interpreter::new(&mut world, &files);
    library.into_iter().try_for_each(|file| interpreter.run_file(file, whole).map(drop))?;
    PRIVATE.into_iter().for_each(|name| interpreter.world.set_global(name, Value::Nil));
    names::check_globals(names, interpreter.world)?;
    let outcome = files.roots.iter().try_for_each(|&file| interpreter.run_file(file, whole).map(drop));
    // A misspelt field explains a fault better than the `nil` that it led to.
    if !outcome.as_ref().is_err_and(|refusal| refusal.span.file == files.manifest.file) {
        names::check_fields(names, interpreter.world)?;
    }
    outcome?;
    let handlers = interpreter.take_handlers();
    let mut given =
        interpreter.call(&interpreter.world.field(&shared, "entries"), &[handlers], whole)?.into_iter();
    let [entries, spawned, placed] = [(); 3].map(|()| given.next().unwrap_or(Value::Nil));
    let printed = interpreter.printed;
    let Files { functions, names, .. } = files;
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

/// What the library's table `game` says of the manifest and of the classes that the scripts declare.
fn facts_of(scripts: &Scripts, names: &Names) -> Vec<(String, Fact)> {
    let ancestry = |class: &str| {
        (
            class.into(),
            Fact::Array(names.ancestry(class).into_iter().map(|name| Fact::Text(name.into())).collect()),
        )
    };
    let tables = scripts.tables.iter();
    let tables = tables.map(|table| (names.spelling(&table.name).into(), Fact::Record(table.fields.clone())));
    vec![
        ("manifest".into(), Fact::Record(scripts.settings.clone())),
        (
            "classes_of_code".into(),
            Fact::Record(
                scripts.classes_of_code.iter().map(|name| (name.clone(), Fact::Bool(true))).collect(),
            ),
        ),
        ("class_tables".into(), Fact::Record(tables.collect())),
        ("ancestries".into(), Fact::Record(names.classes().into_iter().map(ancestry).collect())),
    ]
}

/// Returns the table `library`.
fn add_private_globals(
    world: &mut World,
    host: &Host,
    mut game: Vec<(String, Fact)>,
    manifest: Span,
) -> Value {
    game.extend(host.game.iter().cloned());
    let primitives =
        Primitive::ALL.iter().map(|&primitive| (primitive.name(), Builtin::Primitive(primitive)));
    let primitives = primitives.chain(Pure::ALL.iter().map(|&pure| (pure.name(), Builtin::Pure(pure))));
    let routines =
        host.routines.iter().enumerate().map(|(number, routine)| (routine.name, Builtin::Routine(number)));
    let field = |(name, builtin): (&str, Builtin)| (name.into(), Value::Builtin(builtin));
    let values = [
        world.add_record(primitives.map(field)),
        world.add_record(routines.map(field)),
        value_of(&Fact::Record(game), world, manifest),
        world.add_record([]),
    ];
    PRIVATE.into_iter().zip(values).for_each(|(name, value)| world.set_global(name, value));
    world.global("library").clone()
}

fn value_of(fact: &Fact, world: &mut World, manifest: Span) -> Value {
    let entries: Vec<(Value, &Fact)> = match fact {
        Fact::Bool(truth) => return Value::Bool(*truth),
        Fact::Integer(number) => return Value::Integer(*number),
        Fact::Fraction(number) => return Value::fraction(*number),
        Fact::Text(text) => return Value::text(text),
        Fact::Written(_, fact) => return value_of(fact, world, manifest),
        Fact::Array(facts) => (1..).map(Value::Integer).zip(facts).collect(),
        Fact::Record(facts) => facts.iter().map(|(name, fact)| (Value::text(name), fact)).collect(),
    };
    let values: Vec<Value> = entries.iter().map(|(_, fact)| value_of(fact, world, manifest)).collect();
    let table = match fact {
        Fact::Array(_) => world.add_array(values.clone()),
        _ => {
            world.add_record(entries.iter().filter_map(|(key, _)| key.as_text().cloned()).zip(values.clone()))
        }
    };
    for ((key, fact), value) in entries.into_iter().zip(values) {
        if let Fact::Written(place, _) = fact {
            world.places.insert((table.clone(), key), manifest.part(place));
            world.places.insert((value, Value::Nil), manifest.part(place));
        }
    }
    table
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
