//! The library as its readers see it: a file for the Lua language server, and the manual's reference.
//!
//! Both are made from the library's own annotations, which are its lines that start with `---`.

use std::fmt::Write;

use beamsmith_game_api::Event;

use crate::host::{Fact, Host, handled_events};
use crate::outline::HANDLERS;

/// A function or a table that scripts can use.
struct Definition<'a> {
    /// Without their `---`.
    annotations: Vec<&'a str>,
    /// The line that defines it.
    head: &'a str,
}

/// The aliases that annotations use, with the fields of `game` whose keys they stand for.
const ALIASES: [(&str, &str); 8] = [
    ("Control", "controls"),
    ("Colour", "inks"),
    ("Tune", "tunes"),
    ("Effect", "effects"),
    ("Level", "levels"),
    ("Sprite", "sprites"),
    ("Still", "stills"),
    ("Tint", "tints"),
];

fn definitions(library: &str) -> Vec<Definition<'_>> {
    let (mut found, mut annotations) = (Vec::new(), Vec::new());
    for line in library.lines() {
        match line.strip_prefix("---") {
            Some(annotation) => annotations.push(annotation),
            None if !annotations.is_empty() => {
                found.push(Definition { annotations: std::mem::take(&mut annotations), head: line })
            }
            None => {}
        }
    }
    found
}

impl Definition<'_> {
    fn tagged(&self, tag: &str) -> impl Iterator<Item = &str> {
        self.annotations
            .iter()
            .filter_map(move |line| line.strip_prefix('@')?.strip_prefix(tag)?.strip_prefix(' '))
    }

    /// The function with the parameters that are documented, or the table's name.
    fn usage(&self) -> String {
        let parameters = self.tagged("param").filter_map(|parameter| parameter.split(' ').next());
        match self.head.strip_prefix("function ").and_then(|rest| rest.split_once('(')) {
            Some((name, _)) => format!("{name}({})", parameters.collect::<Vec<_>>().join(", ")),
            None => self.head.split(" =").next().unwrap_or_default().into(),
        }
    }
}

/// Users' names stay text, whatever is in them.
fn alias<'a>(name: &str, members: impl IntoIterator<Item = &'a str>) -> String {
    let is_plain = |member: &&str| !member.contains(|c: char| c.is_control() || "\"\\".contains(c));
    let quoted: Vec<String> =
        members.into_iter().filter(is_plain).map(|member| format!("\"{member}\"")).collect();
    format!("---@alias {name} {}\n", if quoted.is_empty() { "string".into() } else { quoted.join("|") })
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

impl Fact {
    fn fields(&self) -> &[(String, Fact)] {
        if let Self::Record(fields) = self { fields } else { &[] }
    }

    fn elements(&self) -> &[Fact] {
        if let Self::Array(elements) = self { elements } else { &[] }
    }
}

impl Host<'_> {
    fn fact(&self, name: &str) -> Option<&Fact> {
        self.game.iter().find(|(known, _)| known == name).map(|(_, fact)| fact)
    }

    /// What an editor needs to complete and check this game's scripts.
    pub fn definitions(&self) -> String {
        let mut text = String::from(
            "---@meta\n-- Written by beamsmith build, which replaces it. The manual is docs/scripts.md.\n\n",
        );
        for (name, fact) in ALIASES {
            text += &alias(
                name,
                self.fact(fact).into_iter().flat_map(Fact::fields).map(|(name, _)| name.as_str()),
            );
        }
        let named = self.fact("classes").into_iter().flat_map(Fact::elements).flat_map(Fact::fields);
        let mut classes: Vec<&str> = named
            .filter_map(|field| if let (_, Fact::Text(name)) = field { Some(name.as_str()) } else { None })
            .collect();
        classes.extend(self.kit.iter().flat_map(|kit| &kit.kinds).map(String::as_str));
        classes.sort_unstable();
        classes.dedup();
        text +=
            &(alias("Class", classes.iter().copied()) + &alias("Direction", ["left", "right", "up", "down"]));
        text += "---@alias TileProperties table<string, any>\n";
        for definition in self.files().flat_map(|(_, library)| definitions(library)) {
            definition.annotations.iter().fold(&mut text, |text, line| {
                text.extend(["\n---", line]);
                text
            });
            let usage = definition.usage().replace('?', "");
            text += &if usage.ends_with(')') {
                format!("\nfunction {usage} end\n")
            } else {
                format!("\n{usage} = {{}}\n")
            };
        }
        for class in classes.into_iter().filter(|class| is_identifier(class)) {
            text += &format!("\n---@class {class}: Object\n---@field [string] any\n{class} = {{}}\n");
        }
        text
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        [crate::load::LANGUAGE].into_iter().chain(self.library.iter().copied())
    }
}

/// The tables of `docs/script-reference.md`.
pub fn reference() -> String {
    let mut text = String::new();
    for (_, library) in [crate::load::LANGUAGE].into_iter().chain(crate::host::WHOLE_LIBRARY.iter().copied())
    {
        let title = library
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("-- ")
            .split(['.', ':'])
            .next()
            .unwrap_or_default();
        text += &format!("\n## {title}\n\n| Name | What it is or does |\n|---|---|\n");
        for definition in definitions(library) {
            let (usage, cell) = (definition.usage(), |words: &str| words.replace('|', " or "));
            let owner = usage.trim_start_matches("local ");
            let summary: Vec<&str> =
                definition.annotations.iter().copied().filter(|line| !line.starts_with('@')).collect();
            if !summary.is_empty() {
                let _ = writeln!(
                    text,
                    "| `{}` | {} |",
                    owner.replace("Object", "object"),
                    cell(&summary.join(" "))
                );
            }
            for (name, rest) in definition.tagged("field").filter_map(|field| field.split_once(' ')) {
                let (sort, about) = rest
                    .split_once(' ')
                    .map_or((rest, String::new()), |(sort, about)| (sort, format!(": {about}")));
                let _ =
                    writeln!(text, "| `{}.{name}` | {}{} |", owner.to_lowercase(), cell(sort), cell(&about));
            }
        }
    }
    let events: Vec<String> = handled_events().map(event_usage).collect();
    let methods = HANDLERS.map(|(name, _)| format!("`{name}`"));
    text + &format!(
        "\n## Handlers\n\nThe kit's events are {}.\n\nA class's are {}.\n",
        events.join(", "),
        methods.join(", ")
    )
}

fn event_usage(event: Event) -> String {
    format!("`on_{}({})`", event.name(), if event.arguments() > 0 { "column, row, tile" } else { "" })
}
