//! Instructions for operations on values. Bytes go through A, and words through HL.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, Place, ShiftOp};

use super::moves::word_moves;
use super::registers::{Registers, Target, halves_of};
use super::{Home, Selector};
use crate::ir::{Byte, Location, Logic, Value, ZERO, constant, halves};

impl Selector<'_> {
    /// `operation` on `a`, in A, and `b`, wherever it is.
    pub(super) fn accumulate(&mut self, operation: AluOp, a: Byte, b: Byte) {
        let commutes = !matches!(operation, AluOp::Sub | AluOp::Sbc | AluOp::Cp);
        let (a, b) =
            if commutes && self.accumulator_rank(b) < self.accumulator_rank(a) { (b, a) } else { (a, b) };
        let clobbered = if operation == AluOp::Cp { Registers::NONE } else { Registers::of([Reg8::A]) };
        let already_awaited = self.awaited.len();
        self.awaited.extend(b.value().filter(|_| b != a));
        self.place(&[(Reg8::A, a)], clobbered);
        let instruction = match (b, self.contents.holder(b)) {
            (_, Some(holder)) => Instr::Alu(operation, holder.into()),
            (Byte::Value(value), _) => match self.home(value) {
                Home::Slot(slot) => Instr::Alu(operation, self.slot_place(slot)),
                Home::Fixed(address) => {
                    let moves = [vec![(Reg8::A, a)], word_moves(Pair::HL, &address.address())].concat();
                    self.place(&moves, clobbered);
                    Instr::Alu(operation, Place::AtHl)
                }
            },
            _ => Instr::AluImm(operation, self.known(b)),
        };
        self.awaited.truncate(already_awaited);
        self.emit(instruction);
        self.forget(clobbered);
    }

    /// Of two operands, the one with the lower rank is better in A.
    pub(super) fn accumulator_rank(&self, byte: Byte) -> u8 {
        match (byte, self.contents.holder(byte)) {
            (Byte::Constant(_) | Byte::Low(..) | Byte::High(..), _) => 4,
            (_, Some(Reg8::A)) => 0,
            (_, Some(_)) => 3,
            (Byte::Value(value), None) => 2 - u8::from(self.staying.contains_key(&value)),
        }
    }

    /// Applies instructions to `input` in A, which leave `result` there.
    fn transform(&mut self, input: Byte, instructions: impl IntoIterator<Item = Instr>, result: Value) {
        self.place(&[(Reg8::A, input)], Registers::of([Reg8::A]));
        self.emit_all(instructions);
        self.define(&[Reg8::A], &[result]);
    }

    pub(super) fn define_with_flags(&mut self, register: Reg8, result: Value) {
        self.define(&[register], &[result]);
        self.contents.zero_flag = Some(result);
    }

    pub(super) fn logic(&mut self, logic: Logic, a: Byte, b: Byte, result: Value) {
        let operation = match (logic, b) {
            (Logic::Xor, Byte::Constant(u8::MAX)) => return self.transform(a, [Instr::Cpl], result),
            (Logic::And, _) => AluOp::And,
            (Logic::Or, _) => AluOp::Or,
            (Logic::Xor, _) => AluOp::Xor,
        };
        self.accumulate(operation, a, b);
        self.define_with_flags(Reg8::A, result);
    }

    pub(super) fn rotate_left(&mut self, input: Byte, count: u8, result: Value) {
        let (instruction, count) = if count <= 4 { (Instr::Rlca, count) } else { (Instr::Rrca, 8 - count) };
        self.transform(input, std::iter::repeat_n(instruction, count.into()), result);
    }

    pub(super) fn sign(&mut self, input: Byte, result: Value) {
        self.transform(input, [Instr::Rla, instr!(sbc A, A)], result);
    }

    pub(super) fn shift_right(&mut self, signed: bool, count: u8, inputs: &[Byte], results: &[Value]) {
        let registers = match inputs {
            [byte] => vec![self.expendable(*byte).unwrap_or(Reg8::A)],
            _ => halves_of(self.contents.pair_holding(inputs).unwrap_or(Pair::HL)).to_vec(),
        };
        let moves: Vec<_> = registers.iter().copied().zip(inputs.iter().copied()).collect();
        self.place(&moves, Registers::of(registers.iter().copied()));
        for _ in 0..count {
            let operations = [if signed { ShiftOp::Sra } else { ShiftOp::Srl }, ShiftOp::Rr];
            self.emit_all(
                registers
                    .iter()
                    .rev()
                    .zip(operations)
                    .map(|(&r, operation)| Instr::Shift(operation, r.into())),
            );
        }
        self.define(&registers, results);
    }

    /// A register in which `byte` can be changed, since this operation is the last to read it.
    pub(super) fn expendable(&self, byte: Byte) -> Option<Reg8> {
        byte.value().filter(|&value| self.distance(value).is_none()).and_then(|_| self.contents.holder(byte))
    }

    /// DE or BC, if it holds a word that nothing reads after this operation, and HL does not.
    fn expendable_pair(&self, word: &[Byte]) -> Option<Pair> {
        let is_last_use = word.iter().all(|&byte| self.expendable(byte).is_some());
        self.contents.pair_holding(word).filter(|&pair| pair != Pair::HL && is_last_use)
    }

    /// How far HL is from a word plus an offset, if it has been stepped to near there.
    fn steps_from_hl(&self, word: &[Byte], offset: u16) -> Option<i16> {
        let target = Target { base: word.try_into().ok(), at: Location::default().plus(offset) };
        self.contents.hl?.steps_to(target).filter(|steps| steps.unsigned_abs() <= 3)
    }

    pub(super) fn sum(&mut self, subtract: bool, inputs: &[Byte], results: &[Value]) {
        let (a, b) = halves(inputs);
        if !subtract && self.step_ix(a, b, results) {
            return;
        }
        match (results, subtract, constant(b)) {
            (&[result], false, Some(step @ (1 | 255))) => {
                let register = self.expendable(a[0]).unwrap_or(Reg8::A);
                self.place(&[(register, a[0])], Registers::of([register]));
                self.emit(if step == 1 { instr!(inc register) } else { instr!(dec register) });
                self.define_with_flags(register, result);
            }
            (&[result], true, _) if a == [ZERO] => self.transform(b[0], [Instr::Neg], result),
            ([_, _], true, _) if a == [ZERO; 2] => {
                let pair = self.cheapest_pair(b);
                let (low, high) = (pair.low(), pair.high());
                self.place(&word_moves(pair, b), Registers::of([Reg8::A, low, high]));
                self.emit_all([instr!(xor A), instr!(sub low), instr!(ld low, A)]);
                self.emit_all([instr!(sbc A, A), instr!(sub high), instr!(ld high, A)]);
                self.forget(Registers::one(Reg8::A));
                self.define(&[low, high], results);
            }
            ([_, _], false, Some(step)) if let Some(steps) = self.steps_from_hl(a, step as u16) => {
                self.step(Pair::HL, steps);
                self.define(&halves_of(Pair::HL), results);
            }
            ([_, _], false, Some(step @ (..=3 | 0xFFFD..))) => {
                let in_place = self.contents.pair_holding(a).filter(|_| self.expendable(a[0]).is_some());
                let pair = in_place.unwrap_or(Pair::HL);
                self.place(&word_moves(pair, a), Registers::pair(pair));
                self.step(pair, step as i16);
                self.define(&halves_of(pair), results);
            }
            ([_, _], false, _)
                if let Some(table) = Location::of(b)
                    && self.suits_a(a, table) =>
            {
                self.index_table(a[0], table);
                self.define(&halves_of(Pair::HL), results);
            }
            ([_, _], ..) if b[1] == ZERO && self.function.bound(b[0]) == 1 && !a.contains(&b[0]) => {
                let pair = self.cheapest_pair(a);
                self.place(&[word_moves(pair, a), vec![(Reg8::A, b[0])]].concat(), Registers::pair(pair));
                self.emit(instr!(or A));
                self.emit_if(Condition::NZ, if subtract { instr!(dec pair) } else { instr!(inc pair) });
                self.define(&halves_of(pair), results);
            }
            ([_, _], ..)
                if b[1] == ZERO
                    && !a.contains(&b[0])
                    && let Some(pair) = self.expendable_pair(a) =>
            {
                self.locked = Registers::pair(pair);
                // Adding the complement leaves the byte in A where it is, and carries unless there is a borrow.
                let complements = subtract && self.expendable(b[0]) == Some(Reg8::A);
                if complements {
                    self.emit_all([instr!(cpl), instr!(scf), instr!(adc A, pair.low())]);
                    self.forget(Registers::of([Reg8::A]));
                } else {
                    self.accumulate(if subtract { AluOp::Sub } else { AluOp::Add }, a[0], b[0]);
                }
                self.locked = Registers::NONE;
                self.emit(instr!(ld pair.low(), A));
                self.emit_if(
                    if complements { Condition::NC } else { Condition::C },
                    if subtract { instr!(dec pair.high()) } else { instr!(inc pair.high()) },
                );
                self.define(&halves_of(pair), results);
            }
            _ => self.sum_with_carry(subtract, inputs, results),
        }
    }

    pub(super) fn sum_with_carry(&mut self, subtract: bool, inputs: &[Byte], results: &[Value]) {
        let (a, b) = halves(inputs);
        if let &[result] = results {
            self.accumulate(if subtract { AluOp::Sub } else { AluOp::Add }, a[0], b[0]);
            self.define_with_flags(Reg8::A, result);
        } else {
            self.long_sum(subtract, a, b, results);
        }
    }

    pub(super) fn step(&mut self, pair: Pair, steps: i16) {
        let instruction = if steps < 0 { instr!(dec pair) } else { instr!(inc pair) };
        self.emit_all(std::iter::repeat_n(instruction, steps.unsigned_abs().into()));
    }

    fn long_sum(&mut self, subtract: bool, a: &[Byte], b: &[Byte], results: &[Value]) {
        for (at, results) in (0..).step_by(2).zip(results.chunks(2)) {
            let end = at + results.len();
            self.await_bytes(&[&a[end..], &b[end..]].concat());
            if results.len() == 1 {
                self.accumulate(if subtract { AluOp::Sbc } else { AluOp::Adc }, a[at], b[at]);
                self.define(&[Reg8::A], results);
            } else {
                let term = self.place_words(&a[at..end], &b[at..end], !subtract);
                match (subtract, at) {
                    (false, 0) => self.emit(instr!(add HL, term)),
                    (false, _) => self.emit(instr!(adc HL, term)),
                    (true, 0) => self.emit_all([instr!(or A), instr!(sbc HL, term)]),
                    (true, _) => self.emit(instr!(sbc HL, term)),
                }
                self.define(&halves_of(Pair::HL), results);
            }
            self.keeps_flags = true;
        }
    }

    /// Puts one word in HL, which is about to change, and the other in the pair that is returned.
    pub(super) fn place_words(&mut self, a: &[Byte], b: &[Byte], commutes: bool) -> Pair {
        let hl = Registers::pair(Pair::HL);
        if a == b {
            self.place(&word_moves(Pair::HL, a), hl);
            return Pair::HL;
        }
        let orders = [(a, b), (b, a)];
        let choices = orders[..if commutes { 2 } else { 1 }]
            .iter()
            .flat_map(|&order| [(order, Pair::DE), (order, Pair::BC)]);
        let cost = |&((first, second), pair): &((&[Byte], &[Byte]), Pair)| {
            let outlives = first
                .iter()
                .filter(|byte| byte.value().is_some_and(|value| self.is_wanted_soon(value)))
                .count();
            self.cost_of_loading(Pair::HL, first) + self.cost_of_loading(pair, second) + outlives
        };
        let ((first, second), pair) = choices.min_by_key(cost).expect("there are two choices or four");
        self.place(&[word_moves(Pair::HL, first), word_moves(pair, second)].concat(), hl);
        pair
    }

    /// Roughly, the bytes of code that it takes.
    pub(super) fn cost_of_loading(&self, pair: Pair, word: &[Byte]) -> usize {
        let cost = |(register, &byte): (Reg8, &Byte)| {
            let evicted =
                self.contents.get(register).and_then(Byte::value).filter(|&value| self.is_wanted_soon(value));
            let loading = match (byte, self.contents.holder(byte)) {
                _ if self.contents.holds(register, byte) => return 0,
                (_, Some(_)) => 1,
                (Byte::Constant(_) | Byte::Low(..) | Byte::High(..), _) => 2,
                _ => 2 + usize::from(pair != Pair::HL),
            };
            loading + 2 * usize::from(evicted.is_some())
        };
        halves_of(pair).into_iter().zip(word).map(cost).sum()
    }
}
