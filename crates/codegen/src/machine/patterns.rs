//! Short runs of instructions for which the Z80 has something better.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, Memory, Place, ShiftOp};

use super::effects::{involved, word};
use super::known::pair;
use super::liveness::Live;
use super::{Action, Call, Step, Way};
use crate::Registers;

const IN_A: Place = Place::Reg(Reg8::A);
const LONGEST: usize = 4;

/// A run of instructions, and what is needed after each.
struct Window<'a> {
    code: &'a [Instr],
    after: &'a [Registers],
    slots: Label,
    /// Whether IY points at the slots all through the function.
    has_iy: bool,
}

/// Returns whether the code became any better.
pub(super) fn replace(steps: &mut Vec<Step>, live: &Live, slots: Label) -> bool {
    let (mut new, mut index, mut changed) = (Vec::with_capacity(steps.len()), 0, false);
    let mut code = Vec::with_capacity(LONGEST);
    let changes_iy =
        |step: &Step| matches!(step.action, Action::Call(_, call) if call.changes.meets(Registers::IY));
    let has_iy = live.at_start.meets(Registers::IY) && !steps.iter().any(changes_iy);
    while let Some(first) = steps.get(index) {
        code.clear();
        code.extend(steps[index..].iter().take(LONGEST).map_while(|step| step.action.plain()));
        let window = Window { code: &code, after: &live.after[index..], slots, has_iy };
        let test = || {
            let (count, replacement, zero) = window.test()?;
            let mut branch = steps.get(index + count)?.clone();
            let elsewhere = branch
                .action
                .targets()
                .iter()
                .fold(Registers::NONE, |all, &target| all.with(live.at(target)));
            let (Action::Go(Some(condition), _) | Action::Call(Some(condition), _)) = &mut branch.action
            else {
                return None;
            };
            *condition = match (*condition, zero.0) {
                (old, meaning) if old == meaning => zero.1,
                (old, meaning) if old == !meaning => !zero.1,
                _ => return None,
            };
            // A return may have a result in the carry, besides the flag that it tests.
            let passed = match branch.action {
                Action::Go(_, Way::Return(reads) | Way::Away(_, reads))
                | Action::Call(_, Call { reads, .. }) => reads,
                _ => Registers::NONE,
            };
            let needed = live.after[index + count].with(elsewhere).with(passed);
            let changed =
                code[..count].iter().chain(&replacement).map(|&one| Action::Plain(one).effect().changes);
            (!needed.meets(changed.fold(Registers::FLAGS, Registers::with))).then_some((
                count + 1,
                replacement,
                Some(branch),
            ))
        };
        match window.better().map(|(count, replacement)| (count, replacement, None)).or_else(test) {
            Some((count, replacement, branch)) => {
                new.extend(
                    replacement
                        .into_iter()
                        .map(|one| Step { action: Action::Plain(one), ..*first })
                        .chain(branch),
                );
                (index, changed) = (index + count, true);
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

fn single_bit(value: Value, inverted: bool) -> Option<u8> {
    let mask = value.as_number()? as u8 ^ if inverted { u8::MAX } else { 0 };
    mask.is_power_of_two().then(|| mask.ilog2() as u8)
}

fn is(value: Value, number: u8) -> bool {
    value.as_number().map(|value| value as u8) == Some(number)
}

/// What `operation` does to A, done to `place`, and the flags that then differ.
fn in_place(operation: Instr, place: Place) -> Option<(Instr, Registers)> {
    use Instr::*;
    Some(match operation {
        Inc(IN_A) => (Inc(place), Registers::NONE),
        Dec(IN_A) => (Dec(place), Registers::NONE),
        AluImm(AluOp::Or, mask) => (Set(single_bit(mask, false)?, place), Registers::FLAGS),
        AluImm(AluOp::And, mask) => (Res(single_bit(mask, true)?, place), Registers::FLAGS),
        Alu(AluOp::Add, IN_A) => (Shift(ShiftOp::Sla, place), Registers::SIGN),
        Shift(shift, IN_A) => (Shift(shift, place), Registers::NONE),
        _ => return None,
    })
}

impl Window<'_> {
    /// Whether nothing needs these registers after the first `count` instructions.
    fn frees(&self, count: usize, registers: Registers) -> bool {
        !self.after[count - 1].meets(registers)
    }

    /// The place of a slot that is named by its address. IY points at the slots only where it is needed.
    fn slot(&self, address: Value) -> Option<Place> {
        address
            .as_label()
            .filter(|&(label, _)| label == self.slots && (self.has_iy || !self.frees(1, Registers::IY)))
            .map(|(_, offset)| Place::Indexed(Index::IY, offset as i16))
    }

    /// How many instructions to replace, and by what.
    fn better(&self) -> Option<(usize, Vec<Instr>)> {
        self.changed_in_place().or_else(|| self.words()).or_else(|| self.bytes())
    }

    fn changed_in_place(&self) -> Option<(usize, Vec<Instr>)> {
        use Instr::*;
        let (a, hl) = (Registers::one(Reg8::A), Registers::pair(Pair::HL));
        let (start, place, operation) = match *self.code {
            [Ld(IN_A, from), operation, Ld(to, IN_A), ..] if from == to => (None, to, operation),
            [LoadA(Memory::At(from)), operation, StoreA(Memory::At(to)), ..] if from == to => {
                match self.slot(to) {
                    Some(slot) => (None, slot, operation),
                    // The passes know a slot only by its own address or by IY.
                    None if self.frees(3, hl) && to.labels().all(|label| label != self.slots) => {
                        (Some(instr!(ld HL, to)), Place::AtHl, operation)
                    }
                    None => return None,
                }
            }
            _ => return None,
        };
        let (changed, flags) = in_place(operation, place)?;
        self.frees(3, a.with(flags)).then(|| (3, start.into_iter().chain([changed]).collect()))
    }

    fn words(&self) -> Option<(usize, Vec<Instr>)> {
        use Instr::*;
        let (a, de, hl) = (Registers::one(Reg8::A), Registers::pair(Pair::DE), Registers::pair(Pair::HL));
        let pair_of = |low: Place, high: Place| {
            Pair::ALL.into_iter().find(|pair| (low, high) == (pair.low().into(), pair.high().into()))
        };
        let copy = |first: Instr, second: Instr| match (first, second) {
            (Ld(a, b), Ld(c, d)) => {
                pair_of(a, c).zip(pair_of(b, d)).or_else(|| pair_of(c, a).zip(pair_of(d, b)))
            }
            _ => None,
        };
        let adjoin = |first: Place, at: Value, second: Place, next: Value| {
            let forwards = pair_of(first, second).filter(|_| at + 1 == next).map(|pair| (pair, at));
            forwards.or_else(|| pair_of(second, first).filter(|_| next + 1 == at).map(|pair| (pair, next)))
        };
        Some(match *self.code {
            [LoadA(Memory::At(at)), Ld(first, IN_A), LoadA(Memory::At(next)), Ld(second, IN_A)]
                if let Some((pair, at)) = adjoin(first, at, second, next) =>
            {
                (4, vec![instr!(ld pair, [at]), Ld(IN_A, second)])
            }
            [Ld(IN_A, first), StoreA(Memory::At(at)), Ld(IN_A, second), StoreA(Memory::At(next))]
                if let Some((pair, at)) = adjoin(first, at, second, next) =>
            {
                (4, vec![instr!(ld[at], pair), Ld(IN_A, second)])
            }
            [LoadA(Memory::At(at)), Ld(Place::Reg(Reg8::L), IN_A), ..]
                if self.frees(2, a.with(Registers::one(Reg8::H))) =>
            {
                (2, vec![instr!(ld HL, [at])])
            }
            [
                Ld(Place::Reg(first), Place::Indexed(Index::IY, at)),
                Ld(second, Place::Indexed(Index::IY, next)),
                ..,
            ] if let Some((pair, at)) = adjoin(first.into(), self.slots + at, second, self.slots + next) => {
                (2, vec![instr!(ld pair, [at])])
            }
            [Ld(Place::Indexed(Index::IY, at), first), Ld(Place::Indexed(Index::IY, next), second), ..]
                if let Some((pair, at)) = adjoin(first, self.slots + at, second, self.slots + next) =>
            {
                (2, vec![instr!(ld[at], pair)])
            }
            [LdImm(first, x), LdImm(second, y), ..]
                if let (Some(x), Some(y)) = (x.as_number(), y.as_number()) =>
            {
                let (pair, low, high) = pair_of(first, second)
                    .map(|pair| (pair, x, y))
                    .or_else(|| Some((pair_of(second, first)?, y, x)))?;
                (2, vec![instr!(ld pair, u16::from_le_bytes([low as u8, high as u8]))])
            }
            [Ld16(Reg16::HL, value), ExDeHl, ..] if self.frees(2, hl) => (2, vec![instr!(ld DE, value)]),
            [Load16(Reg16::HL, at), ExDeHl, ..] if self.frees(2, hl) => (2, vec![instr!(ld DE, [at])]),
            [ExDeHl, ExDeHl, ..] => (2, Vec::new()),
            [ExDeHl, step @ (Inc16(Reg16::HL) | Dec16(Reg16::HL)), ExDeHl, ..] => {
                (3, vec![if step == Inc16(Reg16::HL) { instr!(inc DE) } else { instr!(dec DE) }])
            }
            [Inc16(up), Dec16(down), ..] | [Dec16(down), Inc16(up), ..] if up == down => (2, Vec::new()),
            [Ld16(to, value), step @ (Inc16(stepped) | Dec16(stepped)), ..]
                if to == stepped && value.as_label().is_some() =>
            {
                (2, vec![Ld16(to, value + if step == Inc16(to) { 1 } else { -1 })])
            }
            [Load16(from, at), first, second, ..]
                if let Some((to, source)) = copy(first, second)
                    && pair(from) == Some(source)
                    && self.frees(3, word(from)) =>
            {
                (3, vec![instr!(ld to, [at])])
            }
            [first, second, ..] if copy(first, second) == Some((Pair::DE, Pair::HL)) && self.frees(2, hl) => {
                (2, vec![ExDeHl])
            }
            [first, second, ..] if copy(first, second) == Some((Pair::HL, Pair::DE)) && self.frees(2, de) => {
                (2, vec![ExDeHl])
            }
            [Ld16(Reg16::DE, value), Store16(at, Reg16::DE), ..] if self.frees(2, de.with(hl)) => {
                (2, vec![instr!(ld HL, value), instr!(ld[at], HL)])
            }
            _ => return None,
        })
    }

    fn bytes(&self) -> Option<(usize, Vec<Instr>)> {
        use AluOp::{Add, And, Cp, Or, Sbc, Xor};
        use Instr::*;
        let (a, carry) = (Registers::one(Reg8::A), Registers::CARRY);
        let only_carry = a.with(Registers::ZERO_AND_SIGN);
        let is_plain = |place| matches!(place, Place::Reg(register) if register != Reg8::A);
        Some(match *self.code {
            // A truth that is made from the carry and at once put back in it.
            [Alu(Sbc, IN_A), AluImm(And, one), AluImm(Add, all), ..]
                if is(one, 1) && is(all, 255) && self.frees(3, only_carry) =>
            {
                (3, Vec::new())
            }
            [Alu(Sbc, IN_A), Inc(IN_A), AluImm(Add, all), ..]
                if is(all, 255) && self.frees(3, only_carry) =>
            {
                (3, vec![Ccf])
            }
            [AluImm(Cp, zero), ..] if is(zero, 0) && self.frees(1, Registers::SIGN) => {
                (1, vec![Alu(Or, IN_A)])
            }
            [Pop(popped), Push(pushed), ..]
                if popped == pushed && self.frees(2, Action::Plain(Pop(popped)).effect().changes) =>
            {
                (2, Vec::new())
            }
            [Rrca, AluImm(And, mask), Alu(Add, IN_A), ..]
                if let Some(mask @ 0..0x80) = mask.as_number()
                    && self.frees(3, Registers::SIGN) =>
            {
                (3, vec![instr!(and mask << 1)])
            }
            [Inc(IN_A), AluImm(Add, term), ..]
                if let Some(term) = term.as_number()
                    && self.frees(2, carry.with(Registers::SIGN)) =>
            {
                (2, vec![instr!(add A, (term as u8).wrapping_add(1))])
            }
            [Alu(Sbc, IN_A), AluImm(And, one), Alu(Add, term), ..] if is(one, 1) && term != IN_A => {
                (3, vec![Ld(IN_A, term), instr!(adc A, 0)])
            }
            [Ccf, Ccf, ..] | [ExAf, ExAf, ..] => (2, Vec::new()),
            [Ld(to, IN_A), Ld(IN_A, other), Alu(operation @ (Add | And | Or | Xor), same), ..]
                if is_plain(to) && same == to && other != to && !involved(other).meets(involved(to)) =>
            {
                (3, vec![Ld(to, IN_A), Alu(operation, other)])
            }
            [LoadA(Memory::At(at)), Ld(to @ Place::Reg(_), IN_A), ..]
                if let Some(slot) = self.slot(at)
                    && self.frees(2, a) =>
            {
                (2, vec![Ld(to, slot)])
            }
            [Ld(IN_A, from @ Place::Reg(_)), StoreA(Memory::At(at)), ..]
                if let Some(slot) = self.slot(at)
                    && self.frees(2, a) =>
            {
                (2, vec![Ld(slot, from)])
            }
            [Ld(IN_A, Place::Indexed(Index::IY, slot)), ..] => (1, vec![instr!(ld A, [self.slots + slot])]),
            [Ld(Place::Indexed(Index::IY, slot), IN_A), ..] => (1, vec![instr!(ld[self.slots + slot], A)]),
            [AluImm(Add, step), ..]
                if (is(step, 1) || is(step, 255)) && self.frees(1, carry.with(Registers::SIGN)) =>
            {
                (1, vec![if is(step, 1) { Inc(IN_A) } else { Dec(IN_A) }])
            }
            [AluImm(Cp, number), ..]
                if (is(number, 1) || is(number, 255))
                    && self.frees(1, a.with(carry).with(Registers::SIGN)) =>
            {
                (1, vec![if is(number, 1) { Dec(IN_A) } else { Inc(IN_A) }])
            }
            [Ld(IN_A, from), step @ (Inc(IN_A) | Dec(IN_A)), ..]
                if is_plain(from) && self.frees(2, a.with(involved(from))) =>
            {
                (2, vec![in_place(step, from)?.0])
            }
            [Alu(Sbc, IN_A), AluImm(And, one), Neg, ..] if is(one, 1) && self.frees(3, Registers::FLAGS) => {
                (3, vec![Alu(Sbc, IN_A)])
            }
            _ => return None,
        })
    }

    /// Instructions that only prepare a branch: how many, what will do instead, and a condition with what it
    /// then becomes.
    fn test(&self) -> Option<(usize, Vec<Instr>, (Condition, Condition))> {
        use AluOp::{And, Cp, Sbc};
        use Instr::*;
        let (zero, carry) = (Condition::Z, Condition::C);
        Some(match *self.code {
            [Alu(Sbc, IN_A)] => (1, Vec::new(), (zero, !carry)),
            [Alu(Sbc, IN_A), AluImm(And, one)] if is(one, 1) => (2, Vec::new(), (zero, !carry)),
            [Alu(Sbc, IN_A), Inc(IN_A)] => (2, Vec::new(), (zero, carry)),
            [Ld(IN_A, low), AluImm(Cp, least), Ld(IN_A, high), AluImm(Sbc, most)]
                if (low, high) == (Reg8::L.into(), Reg8::H.into())
                    && let Some(limit @ 1..) = least
                        .as_number()
                        .zip(most.as_number())
                        .map(|(low, high)| u16::from_le_bytes([low as u8, high as u8])) =>
            {
                let pair = if self.frees(4, Registers::pair(Pair::DE)) { Pair::DE } else { Pair::BC };
                (4, vec![instr!(ld pair, limit.wrapping_neg()), instr!(add HL, pair)], (carry, !carry))
            }
            [Ccf] => (1, Vec::new(), (carry, !carry)),
            [Ld(IN_A, from), AluImm(And, mask)] => {
                (2, vec![Bit(single_bit(mask, false)?, from)], (zero, zero))
            }
            [Ld(IN_A, from @ Place::Indexed(..)), AluImm(Cp, top)] if is(top, 0x80) => {
                (2, vec![Bit(7, from)], (carry, zero))
            }
            [AluImm(And, mask)] if is(mask, 1) => (1, vec![Rrca], (zero, !carry)),
            [AluImm(And, mask)] if is(mask, 0x80) => (1, vec![Rlca], (zero, !carry)),
            [AluImm(Cp, top)] if is(top, 0x80) => (1, vec![Rlca], (carry, !carry)),
            _ => return None,
        })
    }
}
