//! Moves instructions from one side of a jump to the other, to save jumps and bytes.

use beamsmith_z80::Place;
use beamsmith_z80::prelude::*;
use rustc_hash::FxHashMap;

use super::jumps::starts_at;
use super::liveness::Live;
use super::{Action, Step, Way};
use crate::Registers;

/// Where a branch skips a short load and a jump, does the load first if it harms nothing, and so needs one branch.
pub(super) fn load_before_branching(steps: &mut Vec<Step>, live: &Live) -> bool {
    let (mut new, mut index, mut changed) = (Vec::with_capacity(steps.len()), 0, false);
    while let Some(first) = steps.get(index) {
        let hoisted = || {
            let Action::Go(Some(condition), Way::Within(target)) = first.action else { return None };
            let early = |at: usize| match steps.get(at)?.action.plain()? {
                one if one == instr!(xor A) && !live.after[at].meets(Registers::FLAGS) => {
                    Some(instr!(ld A, 0))
                }
                one @ (Instr::Ld(Place::Reg(_), Place::Reg(_))
                | Instr::LdImm(Place::Reg(_), _)
                | Instr::Ld16(..)) => Some(one),
                _ => None,
            };
            let loads: Vec<Instr> = (index + 1..).map_while(early).take(2).collect();
            let Action::Go(None, way) = steps.get(index + 1 + loads.len())?.action else { return None };
            let is_harmless = |&load: &Instr| !Action::Plain(load).effect().changes.meets(live.at(target));
            let time: u32 = loads.iter().map(|load| load.tstates().0).sum();
            (!loads.is_empty()
                && time <= 11
                && loads.iter().all(is_harmless)
                && starts_at(&steps[index + 2 + loads.len()..], target))
            .then_some((loads, Action::Go(Some(!condition), way)))
        };
        match hoisted() {
            Some((loads, branch)) => {
                (index, changed) = (index + loads.len() + 2, true);
                new.extend(
                    loads
                        .into_iter()
                        .map(Action::Plain)
                        .chain([branch])
                        .map(|action| Step { action, ..*first }),
                );
            }
            None => {
                new.push(first.clone());
                index += 1;
            }
        }
    }
    *steps = new;
    changed
}

/// A jump of 12 T is added to a path only to save this many bytes.
const WORTH_A_JUMP: usize = 4;

/// Where two paths end with the same instructions and go the same way, one joins the other earlier.
pub(super) fn share_endings(steps: &mut Vec<Step>) -> bool {
    // For each way, the places just after the instructions that lead to it.
    let mut endings: Vec<(Way, Vec<usize>)> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let (way, end) = match step.action {
            Action::Go(None, way) => (way, index),
            Action::Label(label) => {
                let first = steps[..index].iter().rposition(|step| !matches!(step.action, Action::Label(_)));
                (Way::Within(label), first.map_or(0, |last| last + 1))
            }
            _ => continue,
        };
        match endings.iter_mut().find(|known| known.0 == way) {
            Some(known) => known.1.push(end),
            None => endings.push((way, vec![end])),
        }
    }
    let (mut labels, mut cuts) = (FxHashMap::default(), FxHashMap::default());
    let mut is_taken = vec![false; steps.len()];
    let is_jump = |end: usize| matches!(steps[end].action, Action::Go(..));
    for (way, ends) in &endings {
        for (position, &end) in ends.iter().enumerate().filter(|&(_, &end)| is_jump(end)) {
            let others = ends.iter().enumerate().filter(|&(other, &end)| other > position || !is_jump(end));
            let gains = others.filter_map(|(_, &other)| {
                let pairs = (0..end).rev().zip((0..other).rev());
                let is_same = |&(a, b): &(usize, usize)| {
                    matches!(steps[a].action, Action::Plain(_) | Action::Call(..))
                        && steps[a].action == steps[b].action
                        && !is_taken[a]
                };
                let count = pairs.take_while(is_same).count();
                let bytes: usize = steps[end - count..=end].iter().map(|step| step.action.size()).sum();
                // If only jumps lead to the whole ending, they can lead to the other instead.
                let start =
                    steps[..end - count].iter().rposition(|step| !matches!(step.action, Action::Label(_)));
                let is_whole = start.is_some_and(|last| !steps[last].action.goes_on());
                let is_free = is_whole || !is_jump(other) && matches!(way, Way::Within(_));
                let is_worth = is_free || steps[end].depth == 0 && bytes >= WORTH_A_JUMP + 2;
                (count > 0 && is_worth).then_some((bytes, count, other))
            });
            if let Some((_, count, other)) = gains.max() {
                let label = *labels.entry(other - count).or_insert_with(|| Label::local("shared"));
                cuts.insert(end - count, (count, label));
                is_taken[other - count..other].fill(true);
            }
        }
    }
    let mut skipped = 0;
    for (index, step) in std::mem::take(steps).into_iter().enumerate() {
        steps.extend(labels.get(&index).map(|&label| Step { action: Action::Label(label), ..step }));
        if let Some(&(count, label)) = cuts.get(&index) {
            steps.push(Step { action: Action::Go(None, Way::Within(label)), ..step });
            skipped = count + 1;
        }
        match skipped {
            0 => steps.push(step),
            _ => skipped -= 1,
        }
    }
    !cuts.is_empty()
}

/// Code that is put out of the way stays within reach of a short branch if it moves no farther than this.
const FARTHEST_MOVE: usize = 80;

/// Where a path jumps over code that only branches lead to, puts that code in the next gap, and so saves the jump.
pub(super) fn join_up(steps: &mut Vec<Step>) {
    for index in (0..steps.len()).rev() {
        let Action::Go(None, Way::Within(target)) = steps[index].action else { continue };
        let mut bytes = 0;
        let near = steps[index + 1..].iter().take_while(|step| {
            bytes += step.action.size();
            bytes <= FARTHEST_MOVE
        });
        let mut gaps =
            (index + 2..).zip(near).filter(|(_, step)| !step.action.goes_on()).map(|(after, _)| after);
        if let Some(start) = gaps.find(|&gap| starts_at(&steps[gap..], target))
            && let Some(end) = gaps.next()
        {
            steps[index + 1..end].rotate_left(start - index - 1);
            steps.remove(index);
        }
    }
}

/// A test that is no longer than this is repeated at the bottom of its loop. A longer one is moved there.
const SHORT_TEST: usize = 2;
const LONGEST_TEST: usize = 12;

/// Ends a loop that tests at its top with the test, so that each turn takes one branch and no jump.
pub(super) fn test_at_the_bottom(steps: &mut Vec<Step>) {
    let mut index = 0;
    while let Some(step) = steps.get(index) {
        index += 1;
        let Action::Go(None, Way::Within(head)) = step.action else { continue };
        let Some(top) = steps[..index].iter().position(|step| step.action == Action::Label(head)) else {
            continue;
        };
        if let Action::Go(Some(condition), way @ (Way::Return(_) | Way::Away(..))) = steps[index - 2].action {
            steps[index - 2].action = Action::Go(Some(!condition), Way::Within(head));
            steps[index - 1].action = Action::Go(None, way);
            continue;
        }
        let length = steps[top + 1..].iter().take_while(|step| step.action.plain().is_some()).count();
        let (test, branch) = (top + 1..top + 1 + length, top + 1 + length);
        let Action::Go(Some(condition), exit) = steps[branch].action else { continue };
        let leaves = if let Way::Within(exit) = exit { starts_at(&steps[index..], exit) } else { true };
        let bytes: usize = steps[test.clone()].iter().map(|step| step.action.size()).sum();
        if !leaves || bytes > LONGEST_TEST || branch + 2 >= index {
            continue;
        }
        let (body, model) = (Label::local("again"), steps[branch].clone());
        let step = |action| Step { action, ..model };
        let mut bottom = vec![step(Action::Label(head))];
        bottom.extend_from_slice(&steps[test]);
        bottom.extend([Action::Go(Some(!condition), Way::Within(body)), Action::Go(None, exit)].map(step));
        steps.splice(index - 1..index, bottom);
        if bytes <= SHORT_TEST {
            steps.insert(branch + 1, step(Action::Label(body)));
            steps.remove(top);
        } else {
            steps.splice(top..=branch, [Action::Go(None, Way::Within(head)), Action::Label(body)].map(step));
        }
    }
}

/// Makes `djnz` of each count in B whose loop is short enough.
pub(super) fn count_with_b(steps: &mut Vec<Step>, live: &Live) {
    for index in (1..steps.len()).rev() {
        if let Action::Go(Some(Condition::NZ), Way::Within(head)) = steps[index].action
            && steps[index - 1].action == Action::Plain(instr!(dec B))
            && !live.after[index].meets(Registers::ZERO_AND_SIGN)
            && let Some(top) = steps[..index].iter().position(|step| step.action == Action::Label(head))
            && steps[top..index].iter().map(|step| step.action.longest()).sum::<usize>() < 127
        {
            steps[index - 1].action = Action::CountDown(head);
            steps.remove(index);
        }
    }
}
