//! Takes out of a loop the loads of constants that would last round it.

use beamsmith_z80::Place;
use beamsmith_z80::prelude::*;

use super::liveness::Live;
use super::{Action, Step, Way};
use crate::Registers;

/// Moves one load above the head of its loop, and returns whether there was one.
pub(super) fn hoist_constant(steps: &mut Vec<Step>, live: &Live) -> bool {
    let heads = super::reuse::loop_heads(steps);
    for top in (0..steps.len()).rev() {
        let Action::Label(head) = steps[top].action else { continue };
        let closes = |step: &Step| step.action.targets().contains(&head);
        let Some(bottom) = heads.contains(&head).then(|| steps.iter().rposition(closes)).flatten() else {
            continue;
        };
        let body = &steps[top..=bottom];
        let changes = |step: &Step| match step.action {
            Action::Call(_, call) => call.changes,
            _ => step.action.effect().changes,
        };
        let lasts = |load: &&Step| {
            let is_constant = matches!(
                load.action.plain(),
                Some(Instr::LdImm(Place::Reg(_), _) | Instr::Ld16(Reg16::BC | Reg16::DE | Reg16::HL, _))
            );
            let loaded: Registers = changes(load);
            is_constant
                && load.frequency > steps[top + 1].frequency / 8.0
                && load.depth >= steps[top + 1].depth
                && !live.at(head).meets(loaded)
                && body.iter().all(|step| step.action == load.action || !changes(step).meets(loaded))
        };
        let Some(load) = body.iter().find(lasts).cloned() else { continue };
        let is_within =
            |target: &Label| *target != head && body.iter().any(|step| step.action == Action::Label(*target));
        if steps[..top]
            .iter()
            .chain(&steps[bottom + 1..])
            .flat_map(|step| step.action.targets())
            .any(is_within)
        {
            continue;
        }
        let before = Label::local("before");
        for step in &mut steps[..top] {
            match &mut step.action {
                Action::Go(_, Way::Within(target)) if *target == head => *target = before,
                Action::Table(cases) => {
                    cases.iter_mut().filter(|case| **case == head).for_each(|case| *case = before)
                }
                _ => {}
            }
        }
        let rest: Vec<Step> =
            steps[top..=bottom].iter().filter(|step| step.action != load.action).cloned().collect();
        let hoisted = Step { depth: load.depth.saturating_sub(1), frequency: load.frequency / 10.0, ..load };
        steps.splice(top..=bottom, [Step::aside(Action::Label(before)), hoisted].into_iter().chain(rest));
        return true;
    }
    false
}
