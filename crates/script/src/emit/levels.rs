//! Which code and constants lie with the levels that use them, and so stay packed until one is entered.
//!
//! The back end knows one level for each thing, so here a [`Home::Level`] is the number of a set of levels.

use std::collections::BTreeSet;

use beamsmith_game_api::{Home, Module};

use crate::builtin::Primitive;
use crate::flow::Step;
use crate::infer::{Facts, Shape};
use crate::program::Program;
use crate::scheduler::{FATE, LEAVES_LEVEL};
use crate::value::Value;

/// The sets of levels that have code or constants of their own.
pub(super) struct Circles {
    sets: Vec<BTreeSet<usize>>,
    /// A copy for each level takes more memory in all, so it is made only to relieve the game's bank.
    most_copies: usize,
}

impl Circles {
    pub fn new(most_copies: usize) -> Self {
        Self { sets: Vec::new(), most_copies }
    }

    /// The home of what only these levels use.
    pub fn home(&mut self, levels: &BTreeSet<usize>) -> Home {
        if levels.len() > self.most_copies {
            return Home::Game;
        }
        Home::Level(self.sets.iter().position(|known| known == levels).unwrap_or_else(|| {
            self.sets.push(levels.clone());
            self.sets.len() - 1
        }))
    }

    /// The modules, with a copy of each for every level of its set.
    pub fn share_out(&self, modules: Vec<Module>) -> Vec<Module> {
        let copies = |module: Module| match module.home {
            Home::Level(set) => self.sets[set]
                .iter()
                .map(|&level| Module { home: Home::Level(level), ..module.clone() })
                .collect(),
            _ => vec![module],
        };
        modules.into_iter().flat_map(copies).collect()
    }
}

/// Whether a step takes its handler on into another level.
pub(super) fn travels(step: &Step) -> bool {
    let is = |position: usize, value: Value| step.inputs.get(position) == Some(&value.into());
    step.called_primitive() == Some(Primitive::Poke)
        && is(1, Value::text(FATE.name()))
        && is(3, Value::Integer(LEAVES_LEVEL.into()))
}

/// The shapes whose tables never change, and that nothing can still point at once their level has gone.
/// `travellers` are the functions that can go on in another level.
pub(super) fn passing_shapes(
    program: &Program,
    facts: &Facts,
    travellers: &BTreeSet<usize>,
) -> BTreeSet<usize> {
    let entries =
        |shape: &'_ Shape| shape.fields.values().chain([&shape.element]).cloned().collect::<Vec<_>>();
    let changes = |shape: &Shape| {
        shape.is_list || !shape.sites.is_empty() || entries(shape).iter().any(|entry| entry.is_written)
    };
    let held_by = |shape: &Shape| entries(shape).into_iter().filter_map(|entry| entry.holds.ty.tables);
    let mut waiting: Vec<_> = facts.cells.values().filter_map(|cell| cell.ty.tables).collect();
    for (_, shape) in facts.shapes.all().filter(|(_, shape)| changes(shape) && !shape.is_in_actors) {
        waiting.extend(held_by(shape));
    }
    for (_, _, found) in facts.steps(program).filter(|(site, ..)| travellers.contains(&site.0)) {
        waiting.extend(found.inputs.iter().chain(found.results.iter().flatten()).filter_map(|ty| ty.tables));
    }
    let constant = facts.shapes.all().filter(|(_, shape)| !changes(shape) && !shape.is_in_actors);
    let (mut passing, mut seen): (BTreeSet<usize>, _) =
        (constant.map(|(root, _)| root).collect(), BTreeSet::new());
    while let Some(root) = waiting.pop().map(|tables| facts.shapes.root(tables.shape)) {
        if seen.insert(root) {
            passing.remove(&root);
            waiting.extend(held_by(facts.shapes.get(root)));
        }
    }
    passing
}
