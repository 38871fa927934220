//! IX, which holds the pointer that is used most, even round loops and calls.

use beamsmith_z80::Place;
use beamsmith_z80::prelude::*;

use super::moves::word_moves;
use super::registers::{Registers, Target, halves_of};
use super::{Selector, slot_address};
use crate::ir::{Byte, Location, Value, values};

/// `inc ix` this often is quicker than an addition.
const MOST_STEPS: u16 = 2;

impl Selector<'_> {
    /// The word that is in IX just as it is.
    pub(super) fn word_in_ix(&self) -> Option<[Byte; 2]> {
        self.contents.ix.filter(|ix| ix.at == Location::default())?.base
    }

    pub(super) fn half_of_ix(&self, byte: Byte) -> Option<Place> {
        let index = self.word_in_ix()?.iter().position(|&half| half == byte && byte.value().is_some())?;
        Some(Place::Half([Index::IX.low(), Index::IX.high()][index]))
    }

    /// Whether IX holds what is still needed, and is nowhere in memory.
    pub(super) fn ix_is_needed(&self) -> bool {
        self.word_in_ix().is_some_and(|word| {
            values(&word).any(|value| self.is_wanted_soon(value) && !self.has_home(value))
        })
    }

    /// Makes IX the sum of a word and a location.
    pub(super) fn point_ix(&mut self, base: [Byte; 2], at: Location) {
        let target = Target { base: Some(base), at };
        if self.contents.ix == Some(target) {
            return;
        }
        let is_plain = at == Location::default();
        if let Some(address) = Location::of(&base).and_then(|base| base.sum(at)) {
            self.emit(instr!(ld IX, self.linked(address)));
        } else if let Some(pair) = self.contents.pair_holding(&base).filter(|_| is_plain) {
            self.emit_all([instr!(push pair), instr!(pop IX)]);
        } else if let Some(address) = is_plain.then(|| self.word_in_memory(base)).flatten() {
            self.emit(instr!(ld IX, [self.linked(address)]));
        } else {
            let pair = self.cheapest_term(&base);
            self.place(&word_moves(pair, &base), Registers::NONE);
            if is_plain {
                self.emit_all([instr!(push pair), instr!(pop IX)]);
            } else {
                self.emit_all([instr!(ld IX, self.linked(at)), instr!(add IX, pair)]);
            }
        }
        self.forget(Registers::IX);
        self.contents.ix = Some(target);
    }

    fn cheapest_term(&self, word: &[Byte]) -> Pair {
        [Pair::DE, Pair::BC]
            .into_iter()
            .min_by_key(|&pair| self.cost_of_loading(pair, word))
            .unwrap_or(Pair::DE)
    }

    /// Adds to the word in IX where it is, if this is its last use and the sum is to take its place.
    pub(super) fn step_ix(&mut self, word: &[Byte], step: &[Byte], results: &[Value]) -> bool {
        let &[low, high] = results else { return false };
        if self.word_in_ix().is_none_or(|held| held != word)
            || values(word).any(|value| self.distance(value).is_some())
            || !self.hints.is_passed_on(low)
        {
            return false;
        }
        match Location::of(step).and_then(|step| Location::default().steps_to(step)) {
            Some(steps) if steps.unsigned_abs() <= MOST_STEPS => {
                let instruction = if steps < 0 { instr!(dec IX) } else { instr!(inc IX) };
                self.emit_all(std::iter::repeat_n(instruction, steps.unsigned_abs().into()));
            }
            _ => {
                let pair = self.cheapest_term(step);
                self.place(&word_moves(pair, step), Registers::NONE);
                self.emit(instr!(add IX, pair));
            }
        }
        self.forget(Registers::IX);
        self.contents.ix = Some(Target { base: Some([low.into(), high.into()]), at: Location::default() });
        self.store_ix([low, high]);
        true
    }

    /// Stores the halves of IX that have slots.
    pub(super) fn store_ix(&mut self, word: [Value; 2]) {
        match word.map(|value| self.slots.get(&value).copied()) {
            [None, None] => {}
            [Some(low), Some(high)] if high == low + 1 => {
                self.emit(instr!(ld[self.linked(slot_address(low))], IX))
            }
            slots => {
                self.emit_all([instr!(push HL), instr!(push IX), instr!(pop HL)]);
                for (slot, register) in slots.into_iter().zip(halves_of(Pair::HL)) {
                    self.emit_all(slot.map(|slot| instr!(ld self.slot_place(slot), register)));
                }
                self.emit(instr!(pop HL));
            }
        }
    }

    /// Loads a register from half of IX, which no instruction does for H and L.
    pub(super) fn fetch_from_ix(&mut self, to: Reg8, half: Place) {
        match to {
            Reg8::H | Reg8::L => {
                let other = if to == Reg8::H { Reg8::D } else { Reg8::E };
                self.emit_all([Instr::ExDeHl, Instr::Ld(other.into(), half), Instr::ExDeHl]);
            }
            _ => self.emit(Instr::Ld(to.into(), half)),
        }
    }

    /// The address of a word that is whole in memory and in no register.
    fn word_in_memory(&mut self, word: [Byte; 2]) -> Option<Location> {
        if word.iter().any(|&byte| self.contents.holder(byte).is_some() || self.half_of_ix(byte).is_some()) {
            return None;
        }
        let (low, high) = (word[0].value()?, word[1].value()?);
        let (low, high) = (self.home_address(low), self.home_address(high));
        (high == low.plus(1)).then_some(low)
    }
}
