//! Refuses a closure that can outlive the locals that it uses.

use std::collections::BTreeSet;

use super::Checker;
use crate::error::{Refusable, Refusal};
use crate::flow::{Action, Step, Variable};
use crate::infer::{Site, StepFacts, Type};
use crate::value::Value;

impl Checker<'_> {
    /// A type's closures that use a running function's locals, with those.
    pub(super) fn borrowers(&self, ty: &Type) -> impl Iterator<Item = (usize, BTreeSet<usize>)> {
        let closures = ty
            .values
            .iter()
            .filter_map(|value| if let Value::Closure(closure) = value { Some(*closure) } else { None });
        closures
            .map(|closure| (closure, self.program.borrowed_cells(closure).collect::<BTreeSet<_>>()))
            .filter(|(_, cells)| !cells.is_empty())
    }

    pub(super) fn outlives(&self, closure: usize) -> Refusal {
        let advice = "there is no heap to keep those locals in: keep them in a table or at the top level, or make the function there";
        self.program.functions[closure]
            .span
            .refusal("this function uses its maker's locals, and can outlive them", advice)
    }

    pub(super) fn borrowing(
        &self,
        (function, block, position): Site,
        step: &Step,
        found: &StepFacts,
    ) -> Refusable<()> {
        let escaping = match step.action {
            Action::Store(_) | Action::Set | Action::NewTable(_) => {
                found.inputs.iter().find_map(|ty| self.borrowers(ty).next())
            }
            Action::Declare(Variable::Cell(cell)) => {
                // In a loop's next turn the local is a new one, and a function from the last turn must not see it.
                let facts = &self.facts.functions[&function];
                let live = self.program.functions[function].live_before(block, position, &facts.live);
                let start = facts.blocks[block]
                    .iter()
                    .flat_map(|block| &block.start)
                    .filter(|(register, _)| live.contains(register));
                start
                    .flat_map(|(_, start)| self.borrowers(&start.ty))
                    .find(|(_, cells)| cells.contains(&cell))
            }
            _ => None,
        };
        escaping.map_or(Ok(()), |(closure, _)| Err(self.outlives(closure)))
    }
}
