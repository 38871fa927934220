//! Makes rustc's IR fit to be read and to be kept under version control.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The text of a constant, which is left alone, or else a global name.
static SYMBOL: LazyLock<Regex> = LazyLock::new(|| pattern(r#" c"[^"]*"|@("[^"]+"|[\w.$-]+)"#));
static OWN_NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^_R.*\d([A-Z][A-Z_]+[\d.]*)$"));
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"( c"[^"]*"|, !range !\{[^}]*\})|, !\w.*| +; preds = .*| #\d+"#,
        r"|\b(?:captures|dereferenceable|dereferenceable_or_null|range|sret)\([^()]*\) |\binitializes\(\(.*?\)\) ",
        r"|\b(?:dead_on_\w+|dso_local|fastcc|hidden|inbounds|noalias|nonnull|noundef|readnone|readonly|returned",
        r"|signext|tail|writable|writeonly|zeroext) |(?:local_)?unnamed_addr ?",
    ))
});

const HINTS: [&str; 3] = ["@llvm.lifetime", "@llvm.assume", "@llvm.experimental"];
/// How the names start that the compiler makes up.
const MADE_UP: [&str; 6] = ["_R", "anon.", "alloc_", "switch.table", "str.", "."];

fn symbols(line: &str) -> impl Iterator<Item = &str> {
    let line = if line.contains('@') { line } else { "" };
    SYMBOL.captures_iter(line).filter_map(|found| Some(found.get(1)?.as_str()))
}

#[derive(Default)]
struct Names<'a> {
    statics: HashMap<&'a str, &'a str>,
    given: HashMap<&'a str, String>,
    taken: HashSet<String>,
}

impl<'a> Names<'a> {
    fn give(&mut self, symbol: &'a str, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut count = 0;
        while !self.taken.insert(name.clone()) {
            count += 1;
            name = format!("{wanted}.{count}");
        }
        self.given.insert(symbol, name.clone());
        name
    }

    /// Names statics in order of use. One that has no name in the source is called after its first user.
    fn give_to_statics(&mut self, line: &'a str, user: &str) {
        for symbol in symbols(line) {
            if let Some(&definition) = self.statics.get(symbol).filter(|_| !self.given.contains_key(symbol)) {
                let own = OWN_NAME.captures(symbol).map(|found| found[1].to_owned());
                let name = self.give(symbol, &own.unwrap_or_else(|| format!("{user}.data")));
                self.give_to_statics(definition, &name);
            }
        }
    }

    fn clean(&self, line: &str) -> String {
        let rename =
            |found: &Captures<'_>| match found.get(1).and_then(|symbol| self.given.get(symbol.as_str())) {
                Some(name) => format!("@\"{name}\""),
                None => found[0].to_owned(),
            };
        SYMBOL.replace_all(&NOISE.replace_all(line, "$1"), rename).into_owned()
    }
}

/// Each function's path, which rustc writes in a comment above it, its symbol and its lines.
fn functions(ir: &str) -> Vec<(String, &str, Vec<&str>)> {
    let (mut functions, mut lines, mut path) = (Vec::new(), ir.lines(), None);
    while let Some(line) = lines.next() {
        if let (true, Some(symbol)) = (line.starts_with("define "), symbols(line).next()) {
            let body =
                std::iter::once(line).chain(lines.by_ref().take_while(|&line| line != "}")).chain(["}"]);
            let name = path.unwrap_or(symbol).replace("beamsmith_", "").replace(['"', '\\'], "");
            functions.push((name, symbol, body.collect()));
        }
        if !line.starts_with("; Function Attrs") {
            path = line.strip_prefix("; ");
        }
    }
    functions.sort_by(|a, b| a.0.cmp(&b.0));
    functions
}

/// Drops what [`read`](crate::read) ignores, and replaces hashes by names, so that a change of comments or of
/// folder leaves the IR as it is.
pub fn tidy(ir: &str) -> String {
    let ir = &crate::llvm::with_ranges_in_place(ir);
    let functions = functions(ir);
    let statics: Vec<(&str, &str)> = ir
        .lines()
        .filter(|line| line.starts_with('@'))
        .filter_map(|line| Some((symbols(line).next()?, line)))
        .collect();
    let mut names = Names { statics: statics.iter().copied().collect(), ..Names::default() };
    for &(symbol, _) in
        statics.iter().filter(|(symbol, _)| !MADE_UP.iter().any(|start| symbol.starts_with(start)))
    {
        names.give(symbol, symbol);
    }
    for (path, symbol, _) in &functions {
        names.give(symbol, path);
    }
    for (path, _, body) in &functions {
        body.iter().for_each(|line| names.give_to_statics(line, path));
    }
    let heading = ir.lines().filter(|line| line.starts_with("target triple") || line.starts_with('%'));
    let used = statics.iter().filter(|(symbol, _)| names.given.contains_key(symbol));
    let mut definitions: Vec<String> = used.map(|(_, line)| names.clean(line)).collect();
    definitions.sort();
    let mut lines: Vec<String> =
        heading.map(str::to_owned).chain([String::new()]).chain(definitions).collect();
    for (_, _, body) in &functions {
        let is_kept = |line: &str| {
            !line.is_empty() && !line.starts_with(';') && !HINTS.iter().any(|hint| line.contains(hint))
        };
        lines.push(String::new());
        lines.extend(body.iter().filter(|line| is_kept(line)).map(|line| names.clean(line)));
    }
    lines.join("\n") + "\n"
}
