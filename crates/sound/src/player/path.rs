//! The time of a path through code, from its instructions.

use beamsmith_z80::{Instr, Item, prelude::*};

/// The T-states from `from` to `to`, or through the first `ret`. A conditional jump is taken only
/// where its target is the next label of `taken`.
///
/// Panics if the code has no such path.
pub(super) fn time(code: &Code, from: Label, taken: &[Label], to: Option<Label>) -> u32 {
    let find = |label: Label| {
        code.items
            .iter()
            .position(|item| *item == Item::Label(label))
            .expect("a path stays inside the player")
    };
    let (mut index, mut taken, mut total) = (find(from), taken, 0);
    loop {
        index += 1;
        match code.items[index] {
            Item::Label(label) if Some(label) == to => break,
            Item::Instr(instr @ (Instr::Jp(condition, target) | Instr::Jr(condition, target))) => {
                let (target, _) = target.as_label().expect("the player jumps to labels");
                if condition.is_some() && taken.first() != Some(&target) {
                    total += instr.tstates().0;
                    continue;
                }
                taken = &taken[condition.is_some().into()..];
                total += if condition.is_some() { instr.tstates_taken() } else { instr.tstates() }.0;
                index = find(target) - 1;
            }
            Item::Instr(instr) => {
                total += instr.tstates().0;
                if instr == Instr::Ret(None) {
                    break;
                }
            }
            _ => {}
        }
    }
    assert!(taken.is_empty(), "the path from {from} never jumps to {taken:?}");
    total
}
