//! Tidies the jumps of one function's code.

use beamsmith_z80::Label;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, Step, Way};

pub(super) fn tidy(steps: &mut Vec<Step>) {
    loop {
        let before = steps.len();
        shorten_chains(steps);
        drop_unreachable(steps);
        if !merge_neighbours(steps) && steps.len() == before {
            return;
        }
    }
}

fn first_after_labels(steps: &[Step]) -> Option<&Action> {
    steps.iter().map(|step| &step.action).find(|action| !matches!(action, Action::Label(_)))
}

pub(super) fn starts_at(steps: &[Step], target: Label) -> bool {
    steps
        .iter()
        .map_while(|step| if let Action::Label(label) = step.action { Some(label) } else { None })
        .any(|label| label == target)
}

/// A jump to a jump or a return goes straight there.
fn shorten_chains(steps: &mut [Step]) {
    let mut leads_to: FxHashMap<Label, Way> = FxHashMap::default();
    for (index, step) in steps.iter().enumerate() {
        if let Action::Label(label) = step.action
            && let Some(&Action::Go(None, way)) = first_after_labels(&steps[index..])
        {
            leads_to.insert(label, way);
        }
    }
    // A ring of jumps is followed only so far.
    let ends = |start: Label| {
        let next = |way: &Way| if let Way::Within(label) = way { leads_to.get(label).copied() } else { None };
        std::iter::successors(Some(Way::Within(start)), next).take(leads_to.len() + 1)
    };
    for step in steps {
        match &mut step.action {
            Action::Go(_, way @ Way::Within(_)) => {
                if let Way::Within(target) = *way {
                    *way = ends(target).last().unwrap_or(*way);
                }
            }
            Action::Table(cases) => {
                for case in cases {
                    let labels =
                        ends(*case).map_while(|way| if let Way::Within(to) = way { Some(to) } else { None });
                    *case = labels.last().unwrap_or(*case);
                }
            }
            _ => {}
        }
    }
}

fn drop_unreachable(steps: &mut Vec<Step>) {
    let targets: FxHashSet<Label> = steps.iter().flat_map(|step| step.action.targets()).copied().collect();
    let mut reachable = true;
    steps.retain(|step| match &step.action {
        Action::Label(label) => {
            let is_target = targets.contains(label);
            reachable |= is_target;
            is_target
        }
        action => {
            let goes_on = reachable && action.goes_on();
            std::mem::replace(&mut reachable, goes_on)
        }
    });
}

/// Returns whether anything changed.
fn merge_neighbours(steps: &mut Vec<Step>) -> bool {
    let (mut merged, mut rest, mut changed) = (Vec::with_capacity(steps.len()), &steps[..], false);
    while let [first, after @ ..] = rest {
        rest = after;
        let better = match (&first.action, after) {
            (&Action::Go(_, Way::Within(target)), _) if starts_at(after, target) => continue,
            (&Action::Go(Some(_), way), _) if first_after_labels(after) == Some(&Action::Go(None, way)) => {
                continue;
            }
            (&Action::Go(Some(condition), Way::Within(target)), [skipped, beyond @ ..])
                if starts_at(beyond, target) =>
            {
                let opposite = match skipped.action {
                    Action::Call(None, call) => Some(Action::Call(Some(!condition), call)),
                    Action::Go(None, way) => Some(Action::Go(Some(!condition), way)),
                    _ => None,
                };
                rest = if opposite.is_some() { beyond } else { after };
                opposite
            }
            (&Action::Call(condition, call), _) => match first_after_labels(after) {
                Some(&Action::Go(None, Way::Return(results))) => Some(Action::Go(
                    condition,
                    Way::Away(call.target, results.without(call.changes).with(call.reads)),
                )),
                _ => None,
            },
            _ => None,
        };
        changed |= better.is_some();
        merged.push(better.map_or_else(|| first.clone(), |action| Step { action, ..*first }));
    }
    *steps = merged;
    changed
}
