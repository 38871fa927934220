//! Removes a load of a register that only one instruction reads.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{Memory, Place};

use super::effects::involved;
use super::liveness::Live;
use super::{Action, Step, Way};
use crate::Registers;

/// How far a reader is looked for.
const REACH: usize = 12;

/// Returns whether the code became any better.
pub(super) fn forward(steps: &mut Vec<Step>, live: &Live) -> bool {
    let mut removed = vec![false; steps.len()];
    let mut index = 0;
    while index < steps.len() {
        // What is needed between the two has changed, so nothing more is done there in this pass.
        if let Some((reader, replacement, is_at_reader)) = merged(steps, index, live) {
            let (kept, dropped) = if is_at_reader { (reader, index) } else { (index, reader) };
            (steps[kept].action, removed[dropped]) = (Action::Plain(replacement), true);
            index = reader;
        }
        index += 1;
    }
    let mut marks = removed.iter();
    steps.retain(|_| marks.next() == Some(&false));
    removed.contains(&true)
}

/// The reader of what step `index` loads, one instruction that does the work of both, and whether it goes where
/// the reader is.
fn merged(steps: &[Step], index: usize, live: &Live) -> Option<(usize, Instr, bool)> {
    use Instr::*;
    let load = steps[index].action.plain()?;
    let (Ld(Place::Reg(register), _) | LdImm(Place::Reg(register), _)) = load else { return None };
    let (own, held) = (Registers::one(register), Place::Reg(register));
    let (mut changed, mut touched, mut stores) = (Registers::NONE, Registers::NONE, false);
    for (reader, step) in steps.iter().enumerate().skip(index + 1).take(REACH) {
        let effect = step.action.effect();
        if !effect.reads.with(effect.changes).meets(own) {
            match step.action {
                Action::Plain(_) => stores |= effect.does_more,
                Action::Go(Some(_), Way::Within(target)) if !live.at(target).meets(own) => {
                    touched = touched.with(live.at(target))
                }
                Action::Go(Some(_), Way::Return(_) | Way::Away(..)) => {}
                _ => return None,
            }
            (changed, touched) =
                (changed.with(effect.changes), touched.with(effect.reads).with(effect.changes));
            continue;
        }
        if live.after[reader].meets(own) {
            return None;
        }
        let lasts =
            |from: Place| !changed.meets(involved(from)) && (matches!(from, Place::Reg(_)) || !stores);
        let elsewhere = |to: Place| matches!(to, Place::Reg(_)) || !involved(to).meets(own);
        let late = match (load, step.action.plain()?) {
            (LdImm(_, value), Ld(to, from)) if from == held && elsewhere(to) => Some(LdImm(to, value)),
            (Ld(_, source), Ld(to, from)) if from == held && lasts(source) && elsewhere(to) => {
                Some(Ld(to, source))
            }
            (_, Alu(..)) if register == Reg8::A => None,
            (LdImm(_, value), Alu(operation, from)) if from == held => Some(AluImm(operation, value)),
            (Ld(_, source), Alu(operation, from)) if from == held && lasts(source) => {
                Some(Alu(operation, source))
            }
            (Ld(_, source), Bit(bit, from)) if from == held && lasts(source) => Some(Bit(bit, source)),
            _ => None,
        };
        let early = || match (load, step.action.plain()?) {
            (Ld(_, source), Ld(to @ Place::Reg(other), from)) if from == held && !touched.has(other) => {
                Some(Ld(to, source))
            }
            _ => None,
        };
        let late = late.filter(Instr::exists).map(|late| (reader, late, true));
        return late.or_else(|| Some((reader, early().filter(Instr::exists)?, false)));
    }
    None
}

/// Points HL at memory that is reached by A twice or more running, if HL is free.
pub(super) fn share_addresses(steps: &mut Vec<Step>, live: &Live, slots: Label) -> bool {
    let hl = Registers::pair(Pair::HL);
    let address = |step: &Step| match step.action.plain()? {
        Instr::LoadA(Memory::At(at)) | Instr::StoreA(Memory::At(at)) => {
            at.as_label().filter(|&(label, _)| label != slots)
        }
        _ => None,
    };
    let (mut starts, mut index) = (Vec::new(), 0);
    while let Some(step) = steps.get(index) {
        let (start, mut saved) = (index, -1);
        index += 1;
        let Some(mut last) = address(step).filter(|_| !live.after[start].meets(hl)) else { continue };
        let mut end = index;
        for (later, step) in steps.iter().enumerate().skip(index).take(REACH) {
            let is_straight = matches!(step.action, Action::Plain(_) | Action::Go(Some(_), _));
            if !is_straight || step.action.effect().changes.meets(hl) {
                break;
            }
            if let Some(next) = address(step).filter(|next| next.0 == last.0 && next.1.abs_diff(last.1) <= 1)
            {
                (saved, last, end) = (saved + 2 - next.1.abs_diff(last.1) as i32, next, later + 1);
            }
        }
        if saved > 0 {
            starts.extend(address(step).map(|(label, offset)| (start, label + offset)));
            index = end;
        }
    }
    for &(index, address) in starts.iter().rev() {
        steps.insert(index, Step { action: Action::Plain(instr!(ld HL, address)), ..steps[index] });
    }
    !starts.is_empty()
}
