//! Finding the user's own line for each instruction, in the metadata of IR that was compiled with line tables.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::tokens::{Token, Tokens};
use super::values::unescape;
use crate::Line;

/// Parts of the names of `core`'s functions that panic, and what each means.
const CAUSES: [(&str, &str); 9] = [
    ("panic_bounds_check", "an index is out of bounds"),
    ("slice_index_fail", "a range is out of bounds"),
    ("slice_error_fail", "a range is not within the text"),
    ("_by_zero", "it divides by zero"),
    ("_overflow", "a number overflows"),
    ("unwrap_failed", "there is nothing to unwrap"),
    ("expect_failed", "there is nothing to unwrap"),
    ("assert_failed", "an assertion fails"),
    ("panic_already", "a `RefCell` is already borrowed"),
];

/// The fields that matter of a location, a scope or a file.
#[derive(Default)]
struct Node<'a> {
    is_function: bool,
    name: &'a str,
    directory: &'a str,
    line: u32,
    file: Option<u32>,
    scope: Option<u32>,
    inlined_at: Option<u32>,
}

/// Where an instruction comes from.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Origin {
    /// The user's innermost line, as a place in [`Lines::found`] from 1, or 0.
    pub line: u32,
    /// What is wrong, if it is within one of `core`'s panics.
    pub cause: Option<&'static str>,
}

pub(crate) struct Lines<'a> {
    nodes: HashMap<u32, Node<'a>>,
    /// The nodes of the user's own files.
    files: HashMap<u32, PathBuf>,
    numbers: HashMap<Line, u32>,
    pub found: Vec<Line>,
}

impl<'a> Lines<'a> {
    pub fn new(ir: &'a str, is_own: &dyn Fn(&Path) -> bool) -> Self {
        let nodes: HashMap<u32, Node<'a>> = ir.lines().filter_map(node).collect();
        let files = nodes.values().filter_map(|node| node.file).collect::<std::collections::HashSet<_>>();
        let path = |file: u32| {
            let node = nodes.get(&file)?;
            Some((file, Path::new(&text(node.directory)).join(text(node.name))))
        };
        let files = files.into_iter().filter_map(path).filter(|(_, path)| is_own(path)).collect();
        Self { nodes, files, numbers: HashMap::new(), found: Vec::new() }
    }

    /// The origin of an instruction, or of a function's heading.
    pub fn origin(&mut self, statement: &str) -> Origin {
        let number = statement
            .rsplit_once("!dbg !")
            .and_then(|(_, rest)| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok());
        let mut origin = Origin::default();
        let node = |number: Option<u32>| self.nodes.get(&number?);
        for place in
            std::iter::successors(node(number), |place| node(place.inlined_at)).take(self.nodes.len())
        {
            let scopes =
                || std::iter::successors(Some(place), |scope| node(scope.scope)).take(self.nodes.len());
            let Some(function) = scopes().find(|scope| scope.is_function) else { break };
            let file = scopes().find_map(|scope| scope.file).and_then(|file| self.files.get(&file));
            if let Some(file) = file.filter(|_| place.line > 0) {
                let function = title(function, node(function.scope));
                let line = Line { file: file.clone(), line: place.line, function };
                origin.line = *self.numbers.entry(line).or_insert_with_key(|line| {
                    self.found.push(line.clone());
                    self.found.len() as u32
                });
                break;
            }
            let cause = CAUSES.iter().find(|(part, _)| function.name.contains(part));
            origin.cause = cause.map(|&(_, cause)| cause).or(origin.cause);
        }
        origin
    }
}

/// A function's name without its types, after that of the type or module that it is in.
fn title(function: &Node<'_>, owner: Option<&Node<'_>>) -> String {
    let plain = |name| text(name).split('<').next().unwrap_or_default().to_owned();
    match owner.filter(|owner| owner.scope.is_some() && !owner.name.starts_with('{')) {
        Some(owner) => format!("{}::{}", plain(owner.name), plain(function.name)),
        None => plain(function.name),
    }
}

fn text(escaped: &str) -> String {
    String::from_utf8_lossy(&unescape(escaped).unwrap_or_default()).into_owned()
}

/// Reads a line such as `!7 = !DILocation(line: 3, column: 5, scope: !4)`.
fn node(line: &str) -> Option<(u32, Node<'_>)> {
    let (number, rest) = line.strip_prefix('!')?.split_once(" = ")?;
    let (kind, fields) = rest.split_once('(')?;
    let mut node = Node { is_function: kind.ends_with("!DISubprogram"), ..Node::default() };
    for (key, value) in Tokens::fields(fields) {
        match (key, value) {
            ("name" | "filename", Token::Text(name)) => node.name = name,
            ("directory", Token::Text(name)) => node.directory = name,
            ("line", Token::Word(digits)) => node.line = digits.parse().ok()?,
            ("file", Token::Word(digits)) => node.file = digits.parse().ok(),
            ("scope", Token::Word(digits)) => node.scope = digits.parse().ok(),
            ("inlinedAt", Token::Word(digits)) => node.inlined_at = digits.parse().ok(),
            _ => {}
        }
    }
    Some((number.parse().ok()?, node))
}
