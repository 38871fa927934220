//! Orders the functions by their calls, which recursion would make impossible.

use std::collections::BTreeMap;

use crate::error::{Refusable, Span};
use crate::infer::Facts;
use crate::program::Program;

/// Each call takes two bytes of a stack that the kit and the renderer need too.
const DEEPEST_CALL: usize = 32;

/// Every function that can run, each after those that it calls.
pub(crate) fn callees_first(program: &Program, facts: &Facts) -> Refusable<Vec<usize>> {
    fn visit(
        function: usize,
        calls: &BTreeMap<usize, Vec<(usize, Span)>>,
        path: &mut Vec<usize>,
        order: &mut Vec<usize>,
    ) -> Result<(), Span> {
        path.push(function);
        for &(callee, span) in calls.get(&function).into_iter().flatten() {
            if path.contains(&callee) {
                path.drain(..path.iter().position(|&caller| caller == callee).unwrap_or(0));
                return Err(span);
            } else if !order.contains(&callee) {
                visit(callee, calls, path, order)?;
            }
        }
        order.extend(path.pop());
        Ok(())
    }
    let mut calls: BTreeMap<usize, Vec<(usize, Span)>> = BTreeMap::new();
    for ((function, ..), step, _) in facts.steps(program) {
        calls.entry(function).or_default().extend(step.called_closure().map(|callee| (callee, step.span)));
    }
    let (mut path, mut order) = (Vec::new(), Vec::new());
    for &function in facts.functions.keys() {
        if !order.contains(&function)
            && let Err(span) = visit(function, &calls, &mut path, &mut order)
        {
            let names: Vec<String> =
                path.iter().chain(&path[..1]).map(|&f| format!("`{}`", program.functions[f].name)).collect();
            let advice = "each function's variables have one fixed place, which is what makes them quick: write a loop, with a `list(n)` of the work still to do";
            return span.refuse(format!("this is recursion: {}", names.join(" calls ")), advice);
        }
    }
    let mut depths: BTreeMap<usize, usize> = BTreeMap::new();
    for &function in &order {
        let deepest = calls
            .get(&function)
            .into_iter()
            .flatten()
            .map(|&(callee, span)| (depths[&callee] + 1, span))
            .max();
        if let Some((_, span)) = deepest.filter(|&(depth, _)| depth > DEEPEST_CALL) {
            let problem =
                format!("calls are nested more than {DEEPEST_CALL} deep from here, and the stack is small");
            return span.refuse(problem, "have one function call the others in turn");
        }
        depths.insert(function, deepest.map_or(0, |(depth, _)| depth));
    }
    Ok(order)
}
