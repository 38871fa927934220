//! Keeps a loop's busiest slots in the halves of IX, in a function that has no other use for it.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{Memory, Place};

use super::liveness::{Slots, slots_of};
use super::{Action, Step};
use crate::Registers;

/// Returns whether it moved any.
pub(super) fn replace_slots(steps: &mut [Step], slots: Label) -> bool {
    let uses_ix = |step: &Step| match &step.action {
        Action::Call(_, call) => call.changes.meets(Registers::IX),
        action => action.effect().reads.with(action.effect().changes).meets(Registers::IX),
    };
    if steps.iter().all(|step| step.depth == 0) || steps.iter().any(uses_ix) {
        return false;
    }
    let used: Vec<Slots> = steps
        .iter()
        .map(|step| slots_of(&step.action, slots))
        .map(|(read, written)| read.with(written))
        .collect();
    let users = |slot: u8| (0..used.len()).filter(|&index| used[index].has(slot)).collect::<Vec<_>>();
    let all = used.iter().copied().fold(Slots::default(), Slots::with);
    let mut candidates: Vec<Vec<usize>> = (0..=u8::MAX).filter(|&slot| all.has(slot)).map(users).collect();
    let halves = [Index::IX.low(), Index::IX.high()].map(Place::Half);
    candidates.retain(|users| {
        users.iter().any(|&index| steps[index].depth > 0)
            && users.iter().all(|&index| in_half(&steps[index].action, halves[0]).is_some())
    });
    candidates.sort_by_key(|users| {
        std::cmp::Reverse(users.iter().map(|&index| 1 << (3 * steps[index].depth.min(4))).sum::<usize>())
    });
    for (users, half) in candidates.iter().zip(halves) {
        for &index in users {
            if let Some(instruction) = in_half(&steps[index].action, half) {
                steps[index].action = Action::Plain(instruction);
            }
        }
    }
    !candidates.is_empty()
}

/// What an instruction does to a slot, done to `half` instead.
fn in_half(action: &Action, half: Place) -> Option<Instr> {
    use Instr::*;
    let instruction = match action.plain()? {
        LoadA(Memory::At(_)) => Ld(Reg8::A.into(), half),
        StoreA(Memory::At(_)) => Ld(half, Reg8::A.into()),
        Ld(to @ Place::Reg(_), _) => Ld(to, half),
        Ld(_, from) => Ld(half, from),
        LdImm(_, value) => LdImm(half, value),
        Alu(operation, _) => Alu(operation, half),
        Inc(_) => Inc(half),
        Dec(_) => Dec(half),
        _ => return None,
    };
    Some(instruction).filter(Instr::exists)
}
