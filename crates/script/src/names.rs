//! Finds misspelt names, and the parts of Lua's library that the machine cannot afford.

use std::collections::BTreeSet;

use beamsmith_files::nearest;

use beamsmith_game_api::TextError;

use crate::error::{Refusable, Refusal, Span};
use crate::host::{KitFacts, handled_events};
use crate::outline::HANDLERS;
use crate::read::{Method, Names};
use crate::value::Value;
use crate::world::World;

/// Names from Lua's library, why they are left out, and what to write instead.
const LEFT_OUT: &[(&[&str], &str, &str)] = &[
    (
        &["setmetatable", "getmetatable", "rawget", "rawset", "rawequal", "rawlen"],
        "needs metatables, and here each field has a fixed place that the build works out",
        "put the functions in the table itself, as in `{ x = 0, move = move }`; `thing:move()` then works",
    ),
    (
        &["pcall", "xpcall"],
        "needs errors that can be caught, and here a mistake stops the game",
        "test for the case with `if`",
    ),
    (
        &["load", "loadfile", "dofile", "loadstring", "_G", "_ENV"],
        "needs an interpreter, and scripts are compiled to Z80 code",
        "bring in another file with `require \"name\"`, and keep functions in a table",
    ),
    (
        &["pairs", "next"],
        "needs a list of a table's keys, which the machine does not keep",
        "use an array and `ipairs`",
    ),
    (&["ipairs"], "can only stand in a `for`", "write `for i, item in ipairs(items) do`"),
    (
        &["select", "unpack", "pack"],
        "needs a stack of values, and here each function has a fixed few bytes",
        "name each value",
    ),
    (&["coroutine"], "needs a stack for each coroutine", "every handler is one already: call `wait()` in it"),
    (
        &["io", "os", "debug", "package", "collectgarbage", "utf8"],
        "is not on this machine",
        "`print` reaches the terminal",
    ),
    (
        &["format", "concat", "gsub", "gmatch", "find", "match", "reverse", "tonumber"],
        "makes or searches strings, and there is no heap to keep them in",
        "join pieces with `..` in the call that shows them",
    ),
    (&["sort"], "is recursive", "write an insertion sort, which is quicker for a few dozen"),
    (
        &["huge", "maxinteger", "mininteger"],
        "is more than the machine holds",
        "numbers go from -32768 to 32767",
    ),
];

fn left_out(name: &str, span: Span) -> Option<Refusal> {
    let (_, reason, advice) = LEFT_OUT.iter().find(|(names, ..)| names.contains(&name))?;
    Some(span.refusal(format!("`{name}` {reason}"), *advice))
}

/// The first in the text of the names that are not `known`.
fn first_unknown<'a>(
    uses: impl IntoIterator<Item = (&'a crate::value::Text, &'a Span)>,
    known: &BTreeSet<&str>,
) -> Option<(&'a str, Span)> {
    let unknown = uses.into_iter().filter(|(name, _)| !known.contains(&***name));
    unknown.map(|(name, &span)| (&**name, span)).min_by_key(|&(_, span)| span)
}

fn is_in_library(function: &str) -> bool {
    let head = format!("\nfunction {function}(");
    crate::host::WHOLE_LIBRARY.iter().any(|(_, text)| text.contains(&head))
}

/// `world` has the library's globals.
pub(crate) fn check_globals(names: &Names, world: &World) -> Refusable<()> {
    let of_library =
        world.globals.iter().filter(|&(_, &cell)| world.cells[cell] != Value::Nil).map(|(name, _)| name);
    let known: BTreeSet<&str> = of_library.chain(names.globals_written.keys()).map(|name| &**name).collect();
    // A module can serve games of both sorts, and so name what only the other sort has.
    let reads = (names.globals_read.iter())
        .filter(|(name, span)| !(names.module_files.contains(&span.file) && is_in_library(name)));
    if let Some((name, span)) = first_unknown(reads, &known) {
        let in_sight = known.iter().copied().chain(names.locals.iter().map(|name| &**name));
        return Err(left_out(name, span).unwrap_or_else(|| match names.locals.contains(name) {
            true => span.refusal(
                format!("the local `{name}` is not in sight here"),
                "declare it earlier, or outside its block",
            ),
            false => misspelt("variable or function", name, span, in_sight, "nothing gives it a value"),
        }));
    }
    // What is written in a function and never read is a slip, if it is nearly the name of something else.
    let others: Vec<&str> = names.globals_read.keys().chain(&names.locals).map(|name| &**name).collect();
    for (name, span) in
        names.globals_written_in_functions.iter().filter(|(name, _)| !names.globals_read.contains_key(*name))
    {
        if let Some(meant) = nearest(name, &others).filter(|meant| is_slip(name, meant)) {
            return span
                .refuse(format!("`{name}` is set here, and never used"), format!("did you mean `{meant}`?"));
        }
    }
    Ok(())
}

/// Refuses a handler that would never be called.
pub(crate) fn check_handlers(names: &Names, kit: Option<&KitFacts>) -> Refusable<()> {
    let is_stray = |name: &str| {
        name.starts_with("on_")
            && !names.globals_read.contains_key(name)
            && !names.fields_read.contains_key(name)
    };
    let mut strays = names.globals_written.iter().filter(|(name, _)| is_stray(name));
    let classes = names.classes();
    let Some(kit) = kit else {
        // A module can serve games of both sorts.
        let of_classes = names.methods.iter().filter(|method| classes.contains(&*method.owner));
        let mut handlers = strays.map(|(_, &span)| span).chain(of_classes.map(|method| method.span));
        let first = handlers.find(|span| !names.module_files.contains(&span.file));
        let advice = "add a [kit] table to the manifest; for a table of your own, write `name = {}` before its methods";
        return first.map_or(Ok(()), |span| {
            span.refuse("only the kit calls handlers, and this game has none", advice)
        });
    };
    let events: Vec<String> = handled_events().map(|event| format!("on_{}", event.name())).collect();
    if let Some((name, span)) = strays.find(|(name, _)| !events.iter().any(|event| **event == ***name)) {
        return Err(span.unknown("event", name, events.iter().map(String::as_str)));
    }
    if let Some(span) = names.globals_written.get("main").filter(|_| !names.globals_read.contains_key("main"))
    {
        return span.refuse(
            "a game with the kit has no `main`",
            "write handlers such as `on_level`, or take [kit] out of the manifest",
        );
    }
    for Method { owner, name, span, .. } in &names.methods {
        let (is_class, is_handler) =
            (classes.contains(&**owner), HANDLERS.iter().any(|(handler, _)| **handler == **name));
        if is_class && !names.is_optional(owner) && kit.unused_classes.iter().any(|class| **class == **owner)
        {
            let others: Vec<&str> =
                kit.kinds.iter().map(String::as_str).filter(|kind| **kind != **owner).collect();
            return Err(misspelt(
                "object in any map, and no `spawn`, of the class",
                owner,
                *span,
                others,
                "give an object that Class in Tiled",
            ));
        } else if is_class
            && !is_handler
            && (is_stray(name) || !names.fields_read.contains_key(name) && nearest(name, &["run"]).is_some())
        {
            return Err(span.unknown("handler", name, HANDLERS.map(|(handler, _)| handler)));
        } else if !is_class && is_handler && kit.kinds.iter().any(|kind| **kind == **owner) {
            return span.refuse(
                format!("`{owner}` is a table of the script's own here, and not the class"),
                "do not assign to it: a method declares its class",
            );
        }
    }
    Ok(())
}

/// Short names, and names that differ in a number, are often near one another on purpose.
fn is_slip(name: &str, meant: &str) -> bool {
    let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    name.len() >= 4 && letters(name) != letters(meant)
}

/// `world` has all the tables that the top levels made.
pub(crate) fn check_fields(names: &Names, world: &World) -> Refusable<()> {
    let fields = world.tables.iter().flat_map(|table| table.fields.keys()).chain(&names.fields_written);
    let fields: BTreeSet<&str> = fields.map(|name| &**name).collect();
    let known = fields.iter().copied().chain(names.strings.keys().map(|name| &**name)).collect();
    // A module asks for fields that a game need not give.
    let reads = names.fields_read.iter().filter(|(_, span)| !names.module_files.contains(&span.file));
    match first_unknown(reads, &known) {
        Some((name, span)) => Err(left_out(name, span)
            .unwrap_or_else(|| misspelt("field", name, span, fields, "no table is ever given it"))),
        None => Ok(()),
    }
}

fn misspelt<'a>(
    what: &str,
    name: &str,
    span: Span,
    known: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> Refusal {
    let advice = nearest(name, &known.into_iter().collect::<Vec<_>>())
        .map_or(otherwise.into(), |meant| format!("did you mean `{meant}`?"));
    span.refusal(format!("there is no {what} `{name}`"), advice)
}

/// Points at the first string that has the character.
pub(crate) fn cannot_show(error: &TextError, names: &Names) -> Refusal {
    let (TextError::NoGlyph(character) | TextError::NoCode(character)) = *error;
    let places = names.strings.iter().filter(|(text, _)| text.contains(character)).map(|(_, &span)| span);
    places.min().unwrap_or(names.start).refusal(error.to_string(), error.advice())
}

pub(crate) fn no_main(names: &Names) -> Refusal {
    let written: Vec<&str> = names.globals_written.keys().map(|name| &**name).collect();
    let (span, advice) = match nearest("main", &written) {
        _ if names.locals.contains("main") => (names.start, "take `local` away from `main`".into()),
        Some(near) => (names.globals_written[near], format!("did you mean `{near}` to be `main`?")),
        None => (names.start, "write `function main() ... end`, or add a [kit] table to the manifest".into()),
    };
    span.refusal("a game without the kit needs a function `main`", advice)
}
