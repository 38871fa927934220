//! Getting bytes into particular registers without losing those that are still needed.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{Memory, Place};

use super::hints::Role;
use super::liveness::TOO_FAR;
use super::registers::{Registers, Target, halves_of, is_low, mate, pair_of};
use super::{Home, Selector, slot_address};
use crate::ir::{Byte, Location, Value, ZERO};

/// A register and what it must come to hold.
pub(super) type Move = (Reg8, Byte);

/// The slot that breaks a ring of moves when no register is spare.
pub(super) const SCRATCH_SLOT: usize = 0;

/// A value that is also in memory is mostly pushed out again before it has waited longer than this.
const NEARBY: u32 = 4;

pub(super) fn word_moves(pair: Pair, word: &[Byte]) -> Vec<Move> {
    halves_of(pair).into_iter().zip(word.iter().copied()).collect()
}

fn destinations(moves: &[Move]) -> Registers {
    Registers::of(moves.iter().map(|&(register, _)| register))
}

impl Selector<'_> {
    /// Carries out `wanted`, ahead of an instruction that changes `clobbered`. What is still needed moves
    /// out of the way, or else is left to be read from its home.
    pub(super) fn place(&mut self, wanted: &[Move], clobbered: Registers) {
        let busy = destinations(wanted).with(clobbered).with(self.locked);
        let mut needed: Vec<(u32, Value)> = Reg8::ALL
            .into_iter()
            .filter_map(|register| self.contents.get(register)?.value())
            .filter(|&value| !wanted.iter().any(|&(to, byte)| byte == value.into() && !clobbered.has(to)))
            .filter(|&value| !self.contents.holders(value.into()).any(|holder| self.locked.has(holder)))
            .filter(|&value| self.half_of_ix(value.into()).is_none() || clobbered.meets(Registers::IX))
            .filter_map(|value| Some((self.distance(value)?, value)))
            .collect();
        needed.sort_unstable();
        needed.dedup();
        let (mut kept, mut displaced) = (Vec::new(), Vec::new());
        for (distance, value) in needed {
            let safe = self.contents.holders(value.into()).filter(|&holder| !busy.has(holder));
            match safe.min_by_key(|&holder| holder == Reg8::A) {
                Some(holder) => kept.push((distance, holder, value)),
                None if distance < self.worth_keeping_for(value) => displaced.push((distance, value)),
                None => {}
            }
        }
        for (distance, value) in displaced {
            let taken = busy.with(Registers::of(kept.iter().map(|&(_, register, _)| register)));
            let whereabouts = |byte| kept.iter().find(|kept| Byte::from(kept.2) == byte).map(|kept| kept.1);
            // Taking the register that a wanted byte is leaving would make a ring of moves.
            let is_source = |&register: &Reg8| {
                self.hints.role(value) == Role::Byte
                    && wanted.iter().any(|&(_, byte)| self.contents.holds(register, byte))
            };
            let free = self.refuges(value, &whereabouts).filter(|&register| !taken.has(register));
            if let Some(register) = free.min_by_key(is_source) {
                kept.push((distance, register, value));
            } else if let Some(furthest) =
                kept.iter_mut().filter(|kept| kept.0 > distance && kept.1 != Reg8::A).max()
            {
                *furthest = (distance, furthest.1, value);
            }
        }
        let kept = kept.into_iter().map(|(_, register, value)| (register, value.into()));
        self.shuffle(&wanted.iter().copied().chain(kept).collect::<Vec<_>>());
    }

    pub(super) fn has_home(&self, value: Value) -> bool {
        self.staying.contains_key(&value) || self.slots.contains_key(&value)
    }

    /// How soon a value must be needed for a move to another register to pay.
    fn worth_keeping_for(&self, value: Value) -> u32 {
        if self.has_home(value) && !self.awaited.contains(&value) { NEARBY } else { TOO_FAR }
    }

    /// The registers other than A, best for `value` first.
    pub(super) fn refuges(
        &self,
        value: Value,
        whereabouts: &dyn Fn(Byte) -> Option<Reg8>,
    ) -> impl Iterator<Item = Reg8> + use<> {
        use Reg8::{B, C, D, E, H, L};
        let (beside, order) = match self.hints.role(value) {
            Role::Byte if self.hints.is_count(value) => (None, [B, C, E, D, L, H]),
            Role::Byte => (None, [C, B, E, D, L, H]),
            Role::Low(high) => {
                (whereabouts(high).and_then(mate).filter(|&low| is_low(low)), [E, C, L, B, D, H])
            }
            Role::High(low) => {
                (whereabouts(low).filter(|&low| is_low(low)).and_then(mate), [D, B, H, C, E, L])
            }
        };
        let passed_in = self.hints.passed_in(value).filter(|&register| register != Reg8::A);
        passed_in.into_iter().chain(beside).chain(order)
    }

    /// Carries out all the moves as if at once. Any other register that is not locked may change.
    pub(super) fn shuffle(&mut self, moves: &[Move]) {
        let mut scratch = None;
        loop {
            self.exchange_if_closer(moves);
            let pending: Vec<Move> =
                moves.iter().copied().filter(|&(to, byte)| !self.contents.holds(to, byte)).collect();
            let Some(&(first, _)) = pending.first() else { return };
            let is_precious = |register: Reg8| {
                self.contents.get(register).is_some_and(|byte| {
                    let is_last_copy = self.contents.holders(byte).count() == 1 && scratch != Some(byte);
                    byte.value().is_some()
                        && is_last_copy
                        && pending.iter().any(|&(_, wanted)| wanted == byte)
                })
            };
            let ready: Vec<Move> = pending.iter().copied().filter(|&(to, _)| !is_precious(to)).collect();
            let settled = destinations(moves).without(destinations(&pending)).with(self.locked);
            let spare = Registers::of(Reg8::ALL.into_iter().filter(|&r| !is_precious(r))).without(settled);
            // A is loaded last, since the others may need it on their way from memory.
            let next =
                ready.iter().min_by_key(|&&(to, byte)| (to == Reg8::A, self.contents.holder(byte).is_none()));
            match (next, spare.iter().next()) {
                (Some(&(to, byte)), _) if scratch == Some(byte) => {
                    self.load(to, byte, self.slot_place(SCRATCH_SLOT))
                }
                (Some(&(to, byte)), _) => {
                    if !self.fetch_word(to, &ready, scratch) {
                        self.fetch(to, byte, spare);
                    }
                }
                (None, Some(spare)) => {
                    self.emit(instr!(ld spare, first));
                    self.write(spare, self.contents.get(first));
                }
                (None, None) => {
                    self.emit(instr!(ld self.slot_place(SCRATCH_SLOT), first));
                    scratch = self.contents.get(first);
                }
            }
        }
    }

    fn exchange_if_closer(&mut self, moves: &[Move]) {
        let both = Registers::pair(Pair::DE).with(Registers::pair(Pair::HL));
        let other = |register| match register {
            Reg8::D => Reg8::H,
            Reg8::E => Reg8::L,
            Reg8::H => Reg8::D,
            Reg8::L => Reg8::E,
            _ => register,
        };
        let now = moves.iter().filter(|&&(to, byte)| self.contents.holds(to, byte)).count();
        let then = moves.iter().filter(|&&(to, byte)| self.contents.holds(other(to), byte)).count();
        if then >= now + 2 && !self.locked.meets(both) {
            self.emit(instr!(ex DE, HL));
            let before = self.contents.clone();
            both.iter().for_each(|register| self.write(register, before.get(other(register))));
        }
    }

    /// Fills the pair of `register` with one instruction, if both halves are ready and that can be done.
    fn fetch_word(&mut self, register: Reg8, ready: &[Move], scratch: Option<Byte>) -> bool {
        let Some(pair) = pair_of(register) else { return false };
        let wanted = |half| ready.iter().find(|&&(to, _)| to == half).map(|&(_, byte)| byte);
        let (Some(low), Some(high)) = (wanted(pair.low()), wanted(pair.high())) else { return false };
        let is_away =
            |value: Value| self.contents.holder(value.into()).is_none() && scratch != Some(value.into());
        let instruction = match (Location::of(&[low, high]), low.value(), high.value()) {
            (Some(word), ..) => instr!(ld pair, self.linked(word)),
            (_, Some(first), Some(second))
                if is_away(first) && is_away(second) && self.word_in_ix() == Some([low, high]) =>
            {
                self.emit(instr!(push IX));
                instr!(pop pair)
            }
            _ if self.half_of_ix(low).or(self.half_of_ix(high)).is_some() => return false,
            (_, Some(low), Some(high)) if is_away(low) && is_away(high) => {
                match (self.home(low), self.home(high)) {
                    (Home::Fixed(low), Home::Fixed(high)) if high == low.plus(1) => {
                        instr!(ld pair, [self.linked(low)])
                    }
                    (Home::Slot(low), Home::Slot(high)) if high == low + 1 => {
                        instr!(ld pair, [self.linked(slot_address(low))])
                    }
                    _ => return false,
                }
            }
            _ => return false,
        };
        self.emit(instruction);
        self.write(pair.low(), Some(low));
        self.write(pair.high(), Some(high));
        true
    }

    fn load(&mut self, to: Reg8, byte: Byte, from: Place) {
        self.emit(instr!(ld to, from));
        self.write(to, Some(byte));
    }

    /// Loads one register, perhaps by way of those that are `spare`.
    pub(super) fn fetch(&mut self, to: Reg8, byte: Byte, spare: Registers) {
        match (byte, self.contents.holder(byte)) {
            (_, Some(holder)) => self.emit(instr!(ld to, holder)),
            _ if let Some(half) = self.half_of_ix(byte) => self.fetch_from_ix(to, half),
            (ZERO, _) if to == Reg8::A && !self.keeps_flags => self.emit(instr!(xor A)),
            (Byte::Constant(_) | Byte::Low(..) | Byte::High(..), _) => {
                self.emit(instr!(ld to, self.known(byte)))
            }
            (Byte::Value(value), _) => match self.home(value) {
                Home::Slot(slot) if to == Reg8::A => {
                    self.emit(instr!(ld A, [self.linked(slot_address(slot))]))
                }
                Home::Slot(slot) => self.emit(instr!(ld to, self.slot_place(slot))),
                Home::Fixed(address) => self.fetch_fixed(to, byte, address, spare),
            },
        }
        self.write(to, Some(byte));
    }

    fn fetch_fixed(&mut self, to: Reg8, byte: Byte, address: Location, spare: Registers) {
        let into_a = Instr::LoadA(Memory::At(self.linked(address)));
        if self.contents.hl_target() == Some(Target { base: None, at: address }) {
            self.emit(instr!(ld to, [HL]));
        } else if to == Reg8::A {
            self.emit(into_a);
        } else if let Some(pair) =
            pair_of(to).filter(|&pair| halves_of(pair).iter().all(|&half| spare.has(half)))
            && (pair == Pair::HL || !spare.has(Reg8::A))
        {
            self.emit(instr!(ld pair, [self.linked(address) - u8::from(!is_low(to))]));
            self.forget(Registers::pair(pair));
        } else if spare.has(Reg8::A) {
            self.emit_all([into_a, instr!(ld to, A)]);
            self.write(Reg8::A, Some(byte));
        } else {
            self.emit_all([Instr::ExAf, into_a, instr!(ld to, A), Instr::ExAf]);
        }
    }
}
