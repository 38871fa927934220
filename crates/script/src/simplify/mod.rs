//! Rewrites the program until every call, key and name in it is a constant, and it is as plain as it will get.

mod fold;
mod inline;
mod members;
mod pieces;
mod reloads;
mod split;
mod tidy;
mod wrapping;

use crate::Host;
use crate::check::unaffordable_key;
use crate::error::Refusable;
use crate::infer::{Facts, infer};
use crate::program::Program;

/// Returns the facts of the program as it is left.
pub(crate) fn simplify(program: &mut Program, host: &Host) -> Refusable<Facts> {
    for function in &mut program.functions {
        tidy::tidy(function);
        wrapping::mark(function);
    }
    let book = host.alphabet.map(|alphabet| &alphabet.phrases);
    let mut has_dropped_reloads = false;
    loop {
        let facts = infer(program, host, has_dropped_reloads);
        // Nothing is known of what such a key changes, so nothing may be folded.
        unaffordable_key(program, &facts)?;
        fold::fold(program, &facts);
        let uses = inline::uses(program, &facts);
        let mut changed = members::reach_members(program, &facts, false);
        changed = inline::inline(program, &facts, uses) || changed || split::split(program, &facts);
        for &number in facts.functions.keys() {
            changed |= pieces::lay_out(&mut program.functions[number], &program.world.wording, book);
        }
        // Only now is it known which classes really meet.
        changed = changed || members::reach_members(program, &facts, true);
        if has_dropped_reloads && !changed {
            return Ok(facts);
        }
        for &number in facts.functions.keys() {
            tidy::tidy(&mut program.functions[number]);
            if !changed {
                reloads::drop_reloads(&mut program.functions[number]);
                tidy::tidy(&mut program.functions[number]);
            }
        }
        has_dropped_reloads |= !changed;
    }
}
