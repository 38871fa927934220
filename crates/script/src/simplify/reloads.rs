//! Uses a value again in place of loading it again, so that what a test found of it is kept.

use crate::builtin::Primitive;
use crate::flow::{Action, Function, Operand, Step, Variable};

/// Only this many are remembered, since each may take a register.
const MOST_REMEMBERED: usize = 12;

#[derive(Clone, PartialEq)]
enum Place {
    Variable(Variable),
    Entry(Operand, Operand),
}

impl Place {
    fn of(step: &Step) -> Option<Self> {
        match &step.action {
            Action::Load(variable) | Action::Store(variable) | Action::Initialise(variable) => {
                Some(Self::Variable(variable.clone()))
            }
            Action::Get(_) | Action::Set => Some(Self::Entry(step.inputs[0].clone(), step.inputs[1].clone())),
            _ => None,
        }
    }

    /// Keys that are strings are all constants by now, so any other key is an index.
    fn may_be(&self, other: &Self) -> bool {
        let name = |key: &Operand| key.constant().and_then(|key| key.as_text().cloned());
        match (self, other) {
            (Self::Entry(_, a), Self::Entry(_, b)) => name(a) == name(b),
            _ => self == other,
        }
    }

    fn uses(&self, operand: &Operand) -> bool {
        matches!(self, Self::Entry(table, key) if table == operand || key == operand)
    }
}

pub(super) fn drop_reloads(function: &mut Function) {
    let predecessors = function.predecessors();
    let mut at_ends: Vec<Vec<(Place, Operand)>> = Vec::new();
    for (block, predecessors) in function.blocks.iter_mut().zip(predecessors) {
        let mut known = if let [only] = predecessors[..] {
            at_ends.get(only).cloned().unwrap_or_default()
        } else {
            Vec::new()
        };
        for step in &mut block.steps {
            let place = Place::of(step);
            let is_load = !step.results.is_empty();
            match (&place, known.iter().find(|(known, _)| Some(known) == place.as_ref())) {
                (Some(_), Some((_, value))) if is_load => {
                    *step = Step::copy(step.results[0], value.clone(), step.span);
                }
                (Some(place), _) if is_load => known.push((place.clone(), step.results[0].into())),
                (Some(place), _) => {
                    known.retain(|(known, _)| !known.may_be(place));
                    known.extend(step.inputs.last().map(|value| (place.clone(), value.clone())));
                }
                _ if matches!(step.action, Action::Call { .. })
                    && step.called_primitive() != Some(Primitive::Print) =>
                {
                    known.clear()
                }
                _ => {}
            }
            let is_new = |entry: &(Place, Operand)| Place::of(step).as_ref() == Some(&entry.0);
            for result in step.results.iter().map(|&result| Operand::from(result)) {
                known.retain(|entry| !entry.0.uses(&result) && (entry.1 != result || is_new(entry)));
            }
            known.drain(..known.len().saturating_sub(MOST_REMEMBERED));
        }
        at_ends.push(if block.exit.counter().is_some() { Vec::new() } else { known });
    }
}
