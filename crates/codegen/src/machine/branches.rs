//! Branches for which the Z80 has something quicker or shorter.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, Place};

use super::jumps::starts_at;
use super::liveness::Live;
use super::{Action, Step, Way};
use crate::Registers;

const IN_A: Place = Place::Reg(Reg8::A);

fn constant_in_a(step: &Step) -> Option<u8> {
    match step.action.plain()? {
        Instr::LdImm(IN_A, value) => Some(value.as_number()? as u8),
        Instr::Alu(AluOp::Xor, IN_A) => Some(0),
        _ => None,
    }
}

/// Makes one of two constants from the carry, in place of a branch round a load. Returns whether it did.
pub(super) fn choose_by_carry(steps: &mut Vec<Step>, live: &Live) -> bool {
    let mut changed = false;
    for index in (0..steps.len().saturating_sub(3)).rev() {
        let [first, branch, second, rest @ ..] = &steps[index..] else { continue };
        let Action::Go(Some(condition @ (Condition::C | Condition::NC)), Way::Within(target)) = branch.action
        else {
            continue;
        };
        let (Some(taken), Some(passed)) = (constant_in_a(first), constant_in_a(second)) else { continue };
        if !starts_at(rest, target) || live.at(target).meets(Registers::FLAGS) || first.action.size() == 1 {
            continue;
        }
        let (set, clear) = if condition == Condition::C { (taken, passed) } else { (passed, taken) };
        let mask = instr!(sbc A, A);
        let better = match (set, clear) {
            (u8::MAX, 0) => vec![mask],
            (0, 1) => vec![mask, instr!(inc A)],
            (_, 0) => vec![mask, instr!(and set)],
            (u8::MAX, _) => vec![mask, instr!(or clear)],
            _ if set == clear.wrapping_sub(1) => vec![mask, instr!(add A, clear)],
            (0, _) => vec![Instr::Ccf, mask, instr!(and clear)],
            _ if set == clear.wrapping_add(1) => vec![instr!(ld A, clear), instr!(adc A, 0)],
            _ => vec![mask, instr!(and set ^ clear), instr!(xor clear)],
        };
        let better: Vec<Step> =
            better.into_iter().map(|one| Step { action: Action::Plain(one), ..*first }).collect();
        steps.splice(index..index + 3, better);
        changed = true;
    }
    changed
}

/// A loop that runs until a pointer passes its end is long, so the high bytes alone mostly show that it goes on.
pub(super) fn test_high_byte_first(steps: &mut Vec<Step>, live: &Live) -> bool {
    use Instr::*;
    let before = steps.len();
    for index in (4..steps.len()).rev() {
        if let Action::Go(Some(Condition::M), Way::Within(head)) = steps[index].action
            && let [
                Some(Ld(IN_A, _)),
                Some(AluImm(AluOp::Cp, _)),
                Some(high @ Ld(IN_A, Place::Reg(from))),
                Some(AluImm(AluOp::Sbc, end)),
            ] = [4, 3, 2, 1].map(|back| steps[index - back].action.plain())
            && from != Reg8::A
            && !live.at(head).meets(Registers::FLAGS.with(Registers::one(Reg8::A)))
            && steps[..index].iter().any(|step| step.action == Action::Label(head))
        {
            let test = [Action::Plain(high), Action::Plain(instr!(cp end)), steps[index].action.clone()];
            let test = test.map(|action| Step { action, ..steps[index] });
            steps.splice(index - 4..index - 4, test);
        }
    }
    steps.len() > before
}

/// A short branch that is not taken is a byte shorter than a long one, and 3 T quicker. So branches to a panic go
/// by way of one jump, where enough are near a place for it.
pub(super) fn share_panics(steps: &mut Vec<Step>, panic: Label) {
    const FEWEST: usize = 3;
    const REACH: usize = 122;
    let is_check = |step: &Step| matches!(step.action, Action::Go(Some(condition), Way::Away(to, _)) if to == panic && condition.suits_jr());
    while steps.iter().filter(|step| is_check(step)).count() >= FEWEST {
        let ends: Vec<usize> =
            steps.iter().scan(0, |end, step| Some((*end += step.action.longest(), *end).1)).collect();
        let checks: Vec<usize> = (0..steps.len()).filter(|&index| is_check(&steps[index])).collect();
        let near = |gap: usize| {
            checks
                .iter()
                .copied()
                .filter(|&check| ends[check].abs_diff(ends[gap]) < REACH)
                .collect::<Vec<_>>()
        };
        let gaps = (0..steps.len()).filter(|&index| !steps[index].action.goes_on());
        let Some(gap) = gaps.max_by_key(|&gap| near(gap).len()).filter(|&gap| near(gap).len() >= FEWEST)
        else {
            return;
        };
        let label = Label::local("panic");
        for check in near(gap) {
            if let Action::Go(_, way) = &mut steps[check].action {
                *way = Way::Within(label);
            }
        }
        let jump = [Action::Label(label), Action::Go(None, Way::Away(panic, Registers::NONE))];
        steps.splice(
            gap + 1..gap + 1,
            jump.map(|action| Step { line: super::NO_LINE, ..Step::aside(action) }),
        );
    }
}
