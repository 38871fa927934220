//! Instructions that compare, and so set the flags.

use beamsmith_z80::AluOp;
use beamsmith_z80::prelude::*;

use super::Selector;
use super::moves::word_moves;
use super::registers::Registers;
use crate::ir::{Byte, Relation, Value, ZERO, halves, values};
use crate::machine::{Action, Way};

impl Selector<'_> {
    /// Sets the flags, and returns the condition under which the relation holds.
    pub(super) fn compare(&mut self, relation: Relation, inputs: &[Byte]) -> Condition {
        let (a, b) = halves(inputs);
        match (relation, a, b) {
            (Relation::NotEqual | Relation::NotBelow | Relation::NotLess | Relation::NotBehind, ..) => {
                return !self.compare(relation.opposite(), inputs);
            }
            (Relation::Below, &[a @ Byte::Value(_)], &[b])
                if self.expendable(b) == Some(Reg8::A)
                    && let Some(other) = self.contents.holder(a).filter(|&other| other != Reg8::A) =>
            {
                self.emit_all([instr!(scf), instr!(sbc A, other)]);
                self.forget(Registers::of([Reg8::A]));
                return Condition::NC;
            }
            (Relation::Below | Relation::Less | Relation::Behind, ..) => {
                for index in 0..a.len() {
                    self.await_bytes(&[&a[index + 1..], &b[index + 1..]].concat());
                    if relation == Relation::Less && index + 1 == a.len() {
                        self.compare_signs(a[index], b[index], index > 0);
                    } else {
                        self.accumulate(if index == 0 { AluOp::Cp } else { AluOp::Sbc }, a[index], b[index]);
                    }
                    self.keeps_flags = true;
                }
                self.keeps_flags = false;
                return if relation == Relation::Behind { Condition::M } else { Condition::C };
            }
            (_, &[byte], [ZERO]) => self.test_for_zero(byte),
            (_, &[low, high], [ZERO, ZERO]) => self.accumulate(AluOp::Or, low, high),
            (_, [_, _], _) => self.compare_words(a, b),
            _ if self.accumulator_rank(b[0]) < self.accumulator_rank(a[0]) => {
                self.accumulate(AluOp::Cp, b[0], a[0])
            }
            _ => self.accumulate(AluOp::Cp, a[0], b[0]),
        }
        Condition::Z
    }

    /// Sets the zero flag if two words are equal.
    fn compare_words(&mut self, a: &[Byte], b: &[Byte]) {
        if values(b).next().is_some() {
            let term = self.place_words(a, b, true);
            self.emit_all([instr!(or A), instr!(sbc HL, term)]);
            return self.forget(Registers::pair(Pair::HL));
        }
        let pair = self.cheapest_pair(a);
        self.place(&word_moves(pair, a), Registers::of([Reg8::A]));
        // Words mostly differ in their low bytes.
        let differ = Label::local("differ");
        self.emit_all([instr!(ld A, pair.low()), instr!(cp self.known(b[0]))]);
        self.act(Action::Go(Some(Condition::NZ), Way::Within(differ)));
        self.emit_all([instr!(ld A, pair.high()), instr!(cp self.known(b[1]))]);
        self.act(Action::Label(differ));
        self.forget(Registers::of([Reg8::A]));
    }

    pub(super) fn cheapest_pair(&self, word: &[Byte]) -> Pair {
        [Pair::HL, Pair::DE, Pair::BC]
            .into_iter()
            .min_by_key(|&pair| self.cost_of_loading(pair, word))
            .unwrap_or(Pair::HL)
    }

    /// Sets the carry if `a` is less than `b`, as the top bytes of signed numbers.
    fn compare_signs(&mut self, a: Byte, b: Byte, has_borrow: bool) {
        let subtract = if has_borrow { AluOp::Sbc } else { AluOp::Sub };
        if let Byte::Constant(limit) = b {
            // With both top bits flipped the order is unsigned. These three flip A's and keep the borrow.
            self.place(&[(Reg8::A, a)], Registers::of([Reg8::A]));
            self.emit_all([
                Instr::Rla,
                Instr::Ccf,
                Instr::Rra,
                Instr::AluImm(subtract, (limit ^ 0x80).into()),
            ]);
            self.forget(Registers::of([Reg8::A]));
        } else {
            self.accumulate(subtract, a, b);
            self.emit_if(Condition::PE, Instr::Cpl);
            self.emit(Instr::Rla);
        }
    }

    fn test_for_zero(&mut self, byte: Byte) {
        if self.contents.zero_flag.map(Byte::from) != Some(byte) {
            self.place(&[(Reg8::A, byte)], Registers::NONE);
            self.emit(instr!(or A));
            self.contents.zero_flag = byte.value();
        }
    }

    pub(super) fn truth(&mut self, relation: Relation, inputs: &[Byte], result: Value) {
        let condition = self.compare(relation, inputs);
        self.keeps_flags = true;
        self.place(&[], Registers::of([Reg8::A]));
        match condition {
            Condition::NC => self.emit_all([instr!(sbc A, A), instr!(inc A)]),
            Condition::C => self.emit_all([instr!(sbc A, A), instr!(and 1)]),
            _ => {
                self.emit(instr!(ld A, 0));
                self.emit_if(condition, instr!(inc A));
            }
        }
        self.define(&[Reg8::A], &[result]);
    }
}
