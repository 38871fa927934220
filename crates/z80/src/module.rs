//! Pieces of Z80 code and data, each saying where it must lie but not at what address.

use std::collections::HashSet;

use crate::{Code, Item, Label};

/// Code or data that a target places as a whole.
#[derive(Clone, Debug)]
pub struct Module {
    /// Its name in the listing and the memory report.
    pub name: String,
    /// The kind of memory that it needs.
    pub home: Home,
    /// The power of two that its address is a multiple of.
    pub alignment: usize,
    /// Its contents. Reserved bytes start with any value.
    pub code: Code,
}

/// A kind of memory that every target has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    /// Never paged out. It is scarce: the Spectrum has about 6 KB to spare.
    Always,
    /// Never paged out, and at an address that is the same in every game of a target. One module can have it.
    Vectors,
    /// At the very start of the game's bank.
    Origin,
    /// Anywhere in the game's bank, which holds 16 KB.
    Game,
    /// At `level_data`, written afresh each time that this level is entered.
    ///
    /// A level's first module comes first. They can use other modules' labels, but not the reverse.
    Level(usize),
    /// Wherever it can be seen while this level's map is paged in, and written afresh with the level.
    ///
    /// It is linked with the level's other modules, and takes no alignment.
    Play(usize),
    /// Wherever it can be seen while any level's map is paged in. It may not be seen at other times.
    Map,
    /// In any bank, at 0xC000 or above.
    Paged,
    /// In the one bank that is paged in while `sound_tick` runs.
    Sound,
}

impl Module {
    /// A module that can start at any address.
    pub fn new(name: impl Into<String>, home: Home, code: Code) -> Self {
        Self { name: name.into(), home, alignment: 1, code }
    }

    /// The same module at a multiple of `alignment`.
    pub fn aligned(self, alignment: usize) -> Self {
        Self { alignment, ..self }
    }

    /// The labels that it defines.
    pub fn definitions(&self) -> impl Iterator<Item = Label> {
        self.code.items.iter().filter_map(|item| match item {
            Item::Label(label) | Item::Equ(label, _) => Some(*label),
            _ => None,
        })
    }

    /// The labels that it uses.
    pub fn references(&self) -> impl Iterator<Item = Label> {
        let values = self.code.items.iter().filter_map(|item| match item {
            Item::Instr(instr) => instr.value(),
            Item::Branch(_, value) | Item::Byte(value) | Item::Word(value) => Some(*value),
            Item::Equ(_, value) => Some(**value),
            _ => None,
        });
        values.flat_map(|value| value.labels())
    }
}

/// Whether any of the modules defines `label`.
pub fn defines(modules: &[Module], label: Label) -> bool {
    modules.iter().flat_map(Module::definitions).any(|defined| defined == label)
}

/// Whether any of the modules uses `label`.
pub fn refers_to(modules: &[Module], label: Label) -> bool {
    modules.iter().flat_map(Module::references).any(|used| used == label)
}

/// The modules of `library` that `roots` use, directly or through one another, in their order.
pub fn needed<'a>(roots: impl IntoIterator<Item = &'a Module>, library: Vec<Module>) -> Vec<Module> {
    let mut used: HashSet<Label> = roots.into_iter().flat_map(Module::references).collect();
    let mut kept = vec![false; library.len()];
    while let Some(index) = (0..library.len())
        .find(|&index| !kept[index] && library[index].definitions().any(|label| used.contains(&label)))
    {
        kept[index] = true;
        used.extend(library[index].references());
    }
    library.into_iter().zip(kept).filter_map(|(module, kept)| kept.then_some(module)).collect()
}
