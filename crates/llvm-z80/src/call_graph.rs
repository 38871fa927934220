//! Which function calls which.

use std::collections::HashMap;

use crate::TranslateError;
use crate::ir::reverse_postorder;
use crate::llvm::Module;

pub(crate) struct CallGraph<'a> {
    pub numbers: HashMap<&'a str, usize>,
    /// By function, once for each call.
    pub callees: Vec<Vec<usize>>,
    /// The functions that an exported one reaches, each before all that it calls.
    pub callers_first: Vec<usize>,
}

impl<'a> CallGraph<'a> {
    pub fn of(module: &'a Module) -> Result<Self, TranslateError> {
        let functions = &module.functions;
        let numbers: HashMap<&str, usize> =
            functions.iter().map(|function| function.name.as_str()).zip(0..).collect();
        let callees: Vec<Vec<usize>> = functions
            .iter()
            .map(|function| function.callees().filter_map(|name| numbers.get(name).copied()).collect())
            .collect();
        // Node 0 stands for the outside world, and function n is node n + 1.
        let order = reverse_postorder(functions.len() + 1, |node| match node.checked_sub(1) {
            None => (1..=functions.len()).filter(|node| functions[node - 1].exported).collect(),
            Some(function) => callees[function].iter().map(|callee| callee + 1).collect(),
        });
        let callers_first: Vec<usize> = order[1..].iter().map(|node| node - 1).collect();
        let mut has_come = vec![false; functions.len()];
        for &function in &callers_first {
            has_come[function] = true;
            if let Some(&callee) = callees[function].iter().find(|&&callee| has_come[callee]) {
                let problem = format!(
                    "it is recursive by way of `{}`, and frames have fixed addresses",
                    functions[function].name
                );
                return Err(TranslateError::in_function(&functions[callee].name)(problem));
            }
        }
        Ok(Self { numbers, callees, callers_first })
    }

    /// A guess at how often each function runs: half as often as all the places that call it.
    pub fn heat(&self, module: &Module) -> Vec<f64> {
        let mut heat: Vec<f64> =
            module.functions.iter().map(|function| f64::from(u8::from(function.exported))).collect();
        for &caller in &self.callers_first {
            for &callee in &self.callees[caller] {
                heat[callee] += heat[caller] / 2.0;
            }
        }
        heat
    }
}
