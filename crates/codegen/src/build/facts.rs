//! What is known about values: everywhere, and in the blocks that a branch leads to.

use rustc_hash::FxHashMap;

use super::Builder;
use crate::ir::{Byte, Number, Relation, Value, ZERO, constant, halves};

/// Something that a branch has shown.
#[derive(Debug, Clone)]
pub(crate) enum Fact {
    /// The least and the most that a value can be.
    Range(Value, u8, u8),
    Holds(Relation, Vec<Byte>),
}

/// Facts, each with the scope that it holds in. The caller numbers the scopes.
#[derive(Default)]
pub(crate) struct Facts {
    ranges: FxHashMap<Value, Vec<(usize, u8, u8)>>,
    relations: FxHashMap<(Relation, Vec<Byte>), usize>,
    /// By scope, whether the present place lies within it.
    is_within: Vec<bool>,
    scope: usize,
    /// The values from this one on were made within the present scope, so all that is known of them holds
    /// wherever they are used.
    first_own_value: usize,
}

impl Facts {
    pub fn is_within(&self, scope: usize) -> bool {
        self.is_within.get(scope) == Some(&true)
    }

    pub fn add(&mut self, fact: Fact) {
        match fact {
            Fact::Range(value, least, most) => {
                self.ranges.entry(value).or_default().push((self.scope, least, most))
            }
            Fact::Holds(relation, inputs) => drop(self.relations.insert((relation, inputs), self.scope)),
        }
    }

    /// Whether a relation holds here, if a branch has tested it.
    pub fn outcome(&self, relation: Relation, inputs: &[Byte]) -> Option<bool> {
        let holds = |relation| {
            self.relations.get(&(relation, inputs.to_vec())).is_some_and(|&scope| self.is_within(scope))
        };
        if self.relations.is_empty() {
            return None;
        }
        holds(relation).then_some(true).or_else(|| holds(relation.opposite()).then_some(false))
    }
}

impl Builder {
    /// Goes on in the first of `scopes`, which lies within the others.
    pub(crate) fn enter_scope(&mut self, scopes: impl Iterator<Item = usize>, count: usize) {
        let facts = &mut self.facts;
        facts.is_within.clear();
        facts.is_within.resize(count, false);
        facts.first_own_value = self.function.value_count();
        for (depth, scope) in scopes.enumerate() {
            facts.is_within[scope] = true;
            facts.scope = if depth == 0 { scope } else { facts.scope };
        }
    }

    /// The least and the most that a byte can be here.
    pub(crate) fn range(&self, byte: Byte) -> (u8, u8) {
        match byte {
            Byte::Constant(constant) => (constant, constant),
            Byte::Low(..) | Byte::High(..) => (0, u8::MAX),
            Byte::Value(value) => {
                let known = self.facts.ranges.get(&value).into_iter().flatten();
                known
                    .filter(|(scope, ..)| self.facts.is_within(*scope))
                    .fold((0, self.function.bounds[value.0]), |(least, most), fact| {
                        (least.max(fact.1), most.min(fact.2))
                    })
            }
        }
    }

    /// The most that a number can be.
    pub fn bound(&self, number: &[Byte]) -> u128 {
        number
            .iter()
            .rev()
            .fold(0, |high: u128, &byte| high.saturating_mul(256) | u128::from(self.range(byte).1))
    }

    pub(crate) fn least(&self, number: &[Byte]) -> u128 {
        number
            .iter()
            .rev()
            .fold(0, |high: u128, &byte| high.saturating_mul(256) | u128::from(self.range(byte).0))
    }

    /// The same number, given that it never exceeds `bound`, wherever it is used.
    pub fn at_most(&mut self, mut number: Number, bound: u128) -> Number {
        for (byte, most) in number.iter_mut().zip((0..16).map(|index| bound >> (8 * index))) {
            match (most, *byte) {
                (0, _) => *byte = ZERO,
                (1..255, Byte::Value(value)) if value.0 >= self.facts.first_own_value => {
                    self.function.bounds[value.0] = self.function.bounds[value.0].min(most as u8);
                }
                (1..255, Byte::Value(value)) if self.range(*byte).1 > most as u8 => {
                    self.facts.add(Fact::Range(value, 0, most as u8));
                }
                _ => {}
            }
        }
        number
    }

    /// What follows if a relation holds.
    pub(crate) fn consequences(&self, relation: Relation, inputs: &[Byte]) -> Vec<Fact> {
        let (a, b) = halves(inputs);
        let mut facts = vec![Fact::Holds(relation, inputs.to_vec())];
        match relation {
            Relation::Equal => {
                facts.extend(self.within(a, self.least(b), self.bound(b)));
                facts.extend(self.within(b, self.least(a), self.bound(a)));
            }
            Relation::NotEqual => {
                let (least, most, other) = (self.least(a), self.bound(a), constant(b));
                let most = most.saturating_sub((other == Some(most)).into());
                facts.extend(self.within(a, least + u128::from(other == Some(least)), most));
            }
            Relation::Below => {
                facts.extend(self.within(a, 0, self.bound(b).saturating_sub(1)));
                facts.extend(self.within(b, self.least(a).saturating_add(1), u128::MAX));
            }
            Relation::NotBelow => {
                facts.extend(self.within(a, self.least(b), u128::MAX));
                facts.extend(self.within(b, 0, self.bound(a)));
            }
            Relation::Less | Relation::NotLess | Relation::Behind | Relation::NotBehind => {}
        }
        facts
    }

    /// What the limits of a number say about its bytes.
    fn within(&self, number: &[Byte], least: u128, most: u128) -> Vec<Fact> {
        let (least, most) = (least.max(self.least(number)), most.min(self.bound(number)));
        let mut facts = Vec::new();
        for (index, &byte) in number.iter().enumerate().take(16).rev().filter(|_| least <= most) {
            let range = ((least >> (8 * index)) as u8, (most >> (8 * index)) as u8);
            facts.extend(
                byte.value()
                    .filter(|_| range != self.range(byte))
                    .map(|value| Fact::Range(value, range.0, range.1)),
            );
            if range.0 != range.1 {
                break;
            }
        }
        facts
    }
}
