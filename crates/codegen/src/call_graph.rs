//! Which function calls which.

use crate::ir::reverse_postorder;
use crate::passes::Loops;
use crate::{CompileError, Unit};

pub(crate) struct CallGraph {
    /// By function, once for each call.
    pub callees: Vec<Vec<usize>>,
    /// The functions and routines that an exported function reaches, each before all that it calls.
    pub callers_first: Vec<usize>,
    /// By function, whether any other may start while it is active, because it calls code that calls back.
    pub is_open: Vec<bool>,
}

impl CallGraph {
    pub fn of(unit: &Unit) -> Result<Self, CompileError> {
        let count = unit.bodies.len();
        let callees: Vec<Vec<usize>> =
            unit.bodies.iter().map(|body| body.iter().flat_map(|body| body.callees()).collect()).collect();
        // Node 0 stands for the outside world, and function n is node n + 1.
        let order = reverse_postorder(count + 1, |node| match node.checked_sub(1) {
            None => (1..=count).filter(|node| unit.declarations[node - 1].exported).collect(),
            Some(function) => callees[function].iter().map(|callee| callee + 1).collect(),
        });
        let callers_first: Vec<usize> = order[1..].iter().map(|node| node - 1).collect();
        let mut has_come = vec![false; count];
        for &function in &callers_first {
            has_come[function] = true;
            if let Some(&callee) = callees[function].iter().find(|&&callee| has_come[callee]) {
                let problem = format!(
                    "it is recursive by way of `{}`, and frames have fixed addresses",
                    unit.declarations[function].label
                );
                return Err(CompileError::in_function(unit.declarations[callee].label)(problem));
            }
        }
        let mut is_open = vec![false; count];
        for &function in callers_first.iter().rev() {
            is_open[function] = match unit.bodies[function] {
                Some(_) => callees[function].iter().any(|&callee| is_open[callee]),
                None => !unit.declarations[function].contract.never_calls_back,
            };
        }
        Ok(Self { callees, callers_first, is_open })
    }

    /// By function, how many calls of it there are.
    pub fn calls(&self) -> Vec<usize> {
        let mut calls = vec![0; self.callees.len()];
        self.callers_first
            .iter()
            .flat_map(|&caller| &self.callees[caller])
            .for_each(|&callee| calls[callee] += 1);
        calls
    }

    /// Each function after all that it calls, and the open ones last.
    pub fn callees_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = self.callers_first.iter().rev().copied().collect();
        order.sort_by_key(|&function| self.is_open[function]);
        order
    }

    /// A guess at how often each function runs: half as often as all the places that call it, each of which
    /// runs eight times as often for being in a loop.
    pub fn heat(&self, unit: &Unit) -> Vec<f64> {
        let given =
            |declaration: &crate::Declaration| if declaration.exported { declaration.heat } else { 0.0 };
        let mut heat: Vec<f64> = unit.declarations.iter().map(given).collect();
        for (caller, body) in
            self.callers_first.iter().filter_map(|&caller| Some((caller, unit.bodies[caller].as_ref()?)))
        {
            let loops = Loops::of(&body.predecessors());
            for (number, block) in body.blocks.iter().enumerate() {
                let share = if loops.depth(number) > 0 { 4.0 } else { 0.5 };
                block.callees().for_each(|callee| heat[callee] += heat[caller] * share);
            }
        }
        heat
    }
}
