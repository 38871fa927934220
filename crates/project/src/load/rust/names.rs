//! The game's names as Rust's. Whatever a name holds, it becomes one identifier.

use std::collections::HashSet;

/// Gives out identifiers, each only once.
pub struct Identifiers(HashSet<String>);

impl Identifiers {
    pub fn new() -> Self {
        Self(HashSet::from(["Self", "ALL"].map(String::from)))
    }

    /// `big bat` as `BigBat`.
    pub fn variant(&mut self, name: &str) -> String {
        let capitalised = |word: &str| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
        };
        self.take(words(name).map(capitalised).collect())
    }

    /// `big bat` as `BIG_BAT`.
    pub fn constant(&mut self, name: &str) -> String {
        self.take(words(name).collect::<Vec<_>>().join("_").to_uppercase())
    }

    fn take(&mut self, mut wanted: String) -> String {
        if !wanted.starts_with(char::is_alphabetic) {
            wanted.insert(0, 'N');
        }
        let mut names = [wanted.clone()].into_iter().chain((2..).map(|count| format!("{wanted}{count}")));
        names.find(|name| self.0.insert(name.clone())).expect("the numbers never run out")
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphabetic() && !letter.is_ascii_digit())
        .filter(|word| !word.is_empty())
}

/// An `enum` whose variants have these names and numbers, with a list of them all.
pub struct Enumeration {
    name: &'static str,
    pub variants: Vec<String>,
    pub source: String,
}

impl Enumeration {
    pub fn new<'a>(
        name: &'static str,
        about: &str,
        members: impl IntoIterator<Item = (&'a str, usize)>,
    ) -> Self {
        let (mut identifiers, mut variants, mut lines) = (Identifiers::new(), Vec::new(), String::new());
        let mut members = Vec::from_iter(members);
        members.sort_by_key(|&(_, number)| number);
        let mut others = String::new();
        for (place, &(member, number)) in members.iter().enumerate() {
            let (variant, doc) = (identifiers.variant(member), format!("{member:?}"));
            // Two names can have one number, as two levels' tunes do.
            match variants.last().filter(|_| members[place - 1].1 == number) {
                Some(same) => {
                    others += &format!(
                        "    #[doc = {doc}]\n    #[allow(non_upper_case_globals)]\n    pub const {variant}: Self = Self::{same};\n"
                    )
                }
                None => {
                    lines += &format!("    #[doc = {doc}]\n    {variant} = {number},\n");
                    variants.push(variant);
                }
            }
        }
        let all: Vec<String> = variants.iter().map(|variant| format!("Self::{variant}")).collect();
        let source = format!(
            "/// {about}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]\npub enum {name} {{\n{lines}}}\n\n\
             impl {name} {{\n    /// Every one, in order.\n    pub const ALL: [Self; {}] = [{}];\n{others}}}\n",
            all.len(),
            all.join(", ")
        );
        Self { name, variants, source }
    }

    /// The same, numbered in order.
    pub fn counted<'a>(name: &'static str, about: &str, members: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(name, about, members.into_iter().zip(0..))
    }

    /// Adds a method, as `width(self) -> i16`, that gives one of `values` for each variant.
    pub fn with(
        mut self,
        about: &str,
        signature: &str,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let arm = |(variant, value): (&String, String)| format!("            Self::{variant} => {value},\n");
        let arms: String =
            self.variants.iter().zip(values.into_iter().map(|value| value.to_string())).map(arm).collect();
        self.source += &format!(
            "\nimpl {} {{\n    /// {about}\n    pub const fn {signature} {{\n        match self {{\n{arms}        }}\n    }}\n}}\n",
            self.name
        );
        self
    }

    /// The path of a variant, by its place.
    pub fn path(&self, place: usize) -> String {
        format!("{}::{}", self.name, self.variants[place])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_name_becomes_an_identifier_of_its_own() {
        let mut identifiers = super::Identifiers::new();
        let names =
            ["big bat", "big_bat", "self", "1-1", "}*/\n", "ёж"].map(|name| identifiers.variant(name));
        assert_eq!(names, ["BigBat", "BigBat2", "Self2", "N11", "N", "Ёж"]);
    }
}
