//! Which memory an operation reads or changes.

use std::collections::BTreeSet;

use super::{Byte, Callee, Function, Kind, Location, Operation, Routine, Symbol, constant};

/// Some memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stretch {
    /// So many bytes.
    Exact(Location, u16),
    Within(Symbol),
    Anywhere,
}

impl Stretch {
    /// What lies at `at`, plus a base if there is one.
    pub fn at(at: Location, has_base: bool, length: usize) -> Self {
        if has_base { at.symbol.map_or(Self::Anywhere, Self::Within) } else { Self::Exact(at, length as u16) }
    }

    fn of_block(start: &[Byte], length: &[Byte]) -> Self {
        match (Location::of(start), constant(length)) {
            (Some(start), length) => Self::at(start, length.is_none(), length.unwrap_or(0) as usize),
            (None, _) => Self::Anywhere,
        }
    }

    pub fn meets(self, other: Self) -> bool {
        // The unit cannot tell what lies outside it apart.
        let owner = |stretch| match stretch {
            Self::Exact(Location { symbol: Some(symbol), .. }, _) | Self::Within(symbol) => {
                Some(symbol).filter(|symbol| !matches!(symbol, Symbol::External(_)))
            }
            _ => None,
        };
        match (self, other) {
            (Self::Anywhere, _) | (_, Self::Anywhere) => true,
            (Self::Exact(a, a_length), Self::Exact(b, b_length)) if a.symbol == b.symbol => {
                b.offset.wrapping_sub(a.offset) < a_length || a.offset.wrapping_sub(b.offset) < b_length
            }
            _ => owner(self) == owner(other),
        }
    }
}

/// The memory that some code may change.
#[derive(Debug, Clone, Default)]
pub(crate) struct Writes(BTreeSet<Stretch>);

impl Writes {
    pub fn anywhere() -> Self {
        Self([Stretch::Anywhere].into())
    }

    /// `callees` has those of all functions that it calls.
    pub fn of(function: &Function, callees: &[Self]) -> Self {
        let mut stretches = BTreeSet::new();
        for stretch in function.operations().flat_map(|operation| operation.writes(callees)) {
            if stretch == Stretch::Anywhere {
                return Self::anywhere();
            }
            stretches.insert(stretch);
        }
        Self(stretches)
    }
}

impl Operation {
    /// The memory that a load or store reaches.
    pub fn stretch(&self) -> Option<Stretch> {
        match self.kind {
            Kind::Load { at, .. } => Some(Stretch::at(at, self.base().is_some(), self.results.len())),
            Kind::Store { at, width } => Some(Stretch::at(at, self.base().is_some(), width)),
            _ => None,
        }
    }

    /// The memory that it may change, given what each function may.
    pub fn writes<'a>(&self, callees: &'a [Writes]) -> impl Iterator<Item = Stretch> + use<'a> {
        let inputs = &self.inputs;
        let (own, callee) = match self.kind {
            Kind::Store { .. } => (self.stretch(), None),
            Kind::Call(Callee::Routine(Routine::Fill), _) => {
                (Some(Stretch::of_block(&inputs[..2], &inputs[3..])), None)
            }
            Kind::Call(Callee::Routine(Routine::CopySome | Routine::Copy | Routine::Move), _) => {
                (Some(Stretch::of_block(&inputs[2..4], &inputs[4..])), None)
            }
            Kind::Call(Callee::Function(callee), _) => (None, Some(&callees[callee].0)),
            _ => (None, None),
        };
        own.into_iter().chain(callee.into_iter().flatten().copied())
    }
}
