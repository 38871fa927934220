//! Instructions for loads and stores.

use beamsmith_z80::Place;
use beamsmith_z80::prelude::*;

use super::Selector;
use super::hints::Role;
use super::liveness::TOO_FAR;
use super::moves::word_moves;
use super::registers::{Registers, Target, halves_of};
use crate::ir::{Byte, Location, Value, ZERO};

/// Stepping HL further than this takes more than loading it afresh.
const MOST_STEPS: u16 = 3;

impl Selector<'_> {
    pub(super) fn load_fixed(&mut self, address: Location, results: &[Value]) {
        if results.len() == 2 && results.iter().all(|result| !self.staying.contains_key(result)) {
            self.place(&[], Registers::pair(Pair::HL));
            self.emit(instr!(ld HL, [self.linked(address)]));
            return self.define(&halves_of(Pair::HL), results);
        }
        for (&result, address) in results.iter().zip([address, address.plus(1)]) {
            if !self.staying.contains_key(&result) {
                self.place(&[], Registers::of([Reg8::A]));
                self.emit(instr!(ld A, [self.linked(address)]));
                self.define(&[Reg8::A], &[result]);
            }
        }
    }

    pub(super) fn store_fixed(&mut self, address: Location, bytes: &[Byte]) {
        let is_scattered =
            bytes.iter().any(|&byte| byte.value().is_some() && self.contents.holder(byte).is_some());
        if bytes.len() == 2 && (!is_scattered || self.contents.pair_holding(bytes).is_some()) {
            let pair = self.cheapest_pair(bytes);
            self.place(&word_moves(pair, bytes), Registers::NONE);
            return self.emit(instr!(ld[self.linked(address)], pair));
        }
        let mut stores: Vec<(Byte, Location)> =
            bytes.iter().copied().zip([address, address.plus(1)]).collect();
        stores.sort_by_key(|&(byte, _)| self.contents.holds(Reg8::A, byte));
        while let Some((byte, address)) = stores.pop() {
            self.await_bytes(&stores.iter().map(|&(byte, _)| byte).collect::<Vec<_>>());
            self.place(&[(Reg8::A, byte)], Registers::NONE);
            self.emit(instr!(ld[self.linked(address)], A));
        }
    }

    pub(super) fn load_through(&mut self, base: [Byte; 2], at: Location, results: &[Value]) {
        if let (&[result], Some(pair)) = (results, self.pointing_pair(base, at)) {
            self.place(&word_moves(pair, &base), Registers::of([Reg8::A]));
            self.emit(instr!(ld A, [pair]));
            return self.define(&[Reg8::A], &[result]);
        }
        for (index, &result) in results.iter().enumerate() {
            self.await_bytes(&[]);
            let place = self.reach(base, at.plus(index as u16));
            if let (0, &[low, high], Place::Indexed(ix, offset @ ..127)) = (index, results, place)
                && self.hints.high_half(low) == Some(high)
            {
                let order = [Pair::DE, Pair::HL, Pair::BC];
                let pair = order.into_iter().min_by_key(|&pair| {
                    (self.evictions(pair), pair != Pair::HL || !self.hints.is_summed_in_hl(low))
                });
                let pair = pair.unwrap_or(Pair::DE);
                self.place(&[], Registers::pair(pair));
                self.emit_all([
                    instr!(ld pair.low(), place),
                    instr!(ld pair.high(), Place::Indexed(ix, offset + 1)),
                ]);
                return self.define(&halves_of(pair), results);
            }
            if let (0, &[low, high], Place::AtHl) = (index, results, place)
                && self.hints.high_half(low) == Some(high)
                && self.contents.ix.is_none_or(|ix| ix.base != Some(base))
            {
                return self.load_word_at_hl(Target { base: Some(base), at }, results);
            }
            if place == Place::AtHl && index + 1 < results.len() {
                self.locked = Registers::pair(Pair::HL);
            }
            let register = self.register_for(result, results.len() == 1);
            // HL must last until the load, even if the byte is loaded into half of it.
            if place == Place::AtHl {
                self.locked = Registers::pair(Pair::HL);
            }
            self.place(&[], Registers::of([register]));
            self.emit(instr!(ld register, place));
            self.define(&[register], &[result]);
            self.locked = Registers::NONE;
        }
    }

    /// Into DE or BC if one is free and that is no worse, and otherwise into HL itself.
    fn load_word_at_hl(&mut self, target: Target, results: &[Value]) {
        let (hl, is_pointer) = (Registers::pair(Pair::HL), self.hints.is_summed_in_hl(results[0]));
        let in_hl = self.evictions(Pair::HL) > 0;
        let free = [Pair::DE, Pair::BC].into_iter().find(|&pair| self.evictions(pair) == 0);
        let is_a_free =
            self.contents.get(Reg8::A).and_then(Byte::value).is_none_or(|value| !self.is_wanted_soon(value));
        let pair = free.filter(|_| !(in_hl || is_pointer && is_a_free));
        self.place_beside_hl(pair.map_or(Registers::one(Reg8::A), Registers::pair).with(hl));
        match pair {
            Some(pair) => {
                self.emit(instr!(ld pair.low(), [HL]));
                self.step_hl(Target { at: target.at.plus(1), ..target }, 1);
                self.emit(instr!(ld pair.high(), [HL]));
            }
            None => {
                self.emit_all([instr!(ld A, [HL]), instr!(inc HL), instr!(ld H, [HL]), instr!(ld L, A)]);
                self.forget(Registers::one(Reg8::A));
            }
        }
        self.define(&halves_of(pair.unwrap_or(Pair::HL)), results);
    }

    /// Moves what is needed out of the way of `clobbered`, and leaves HL as it is.
    fn place_beside_hl(&mut self, clobbered: Registers) {
        let held = halves_of(Pair::HL).into_iter().filter_map(|half| Some((half, self.contents.get(half)?)));
        let held: Vec<_> = held.collect();
        self.locked = if held.len() == 2 { Registers::NONE } else { Registers::pair(Pair::HL) };
        self.place(&held, clobbered);
        self.locked = Registers::NONE;
    }

    /// How much is lost by overwriting a pair.
    fn evictions(&self, pair: Pair) -> u32 {
        let held = halves_of(pair).into_iter().filter_map(|half| self.contents.get(half)?.value());
        held.filter_map(|value| Some(TOO_FAR.saturating_sub(self.distance(value)?))).sum()
    }

    /// Where to load `value`: a free register if it will wait, and otherwise A.
    fn register_for(&self, value: Value, is_alone: bool) -> Reg8 {
        let wait = |register| self.contents.get(register)?.value().and_then(|held| self.distance(held));
        let suits_a = is_alone
            && self.hints.role(value) == Role::Byte
            && self.hints.passed_in(value).is_none_or(|r| r == Reg8::A);
        if suits_a && wait(Reg8::A).is_none_or(|held| Some(held) > self.distance(value)) {
            return Reg8::A;
        }
        let mut refuges = self.refuges(value, &|byte| self.contents.holder(byte));
        refuges.find(|&register| wait(register).is_none() && !self.locked.has(register)).unwrap_or(Reg8::A)
    }

    pub(super) fn store_through(&mut self, base: [Byte; 2], at: Location, bytes: &[Byte]) {
        if let (&[byte], Some(pair)) = (bytes, self.pointing_pair(base, at)) {
            self.place(&[word_moves(pair, &base), vec![(Reg8::A, byte)]].concat(), Registers::NONE);
            return self.emit(instr!(ld[pair], A));
        }
        for (index, &byte) in bytes.iter().enumerate() {
            self.await_bytes(&bytes[index..]);
            let place = self.reach(base, at.plus(index as u16));
            match (byte, self.contents.holder(byte)) {
                (_, Some(holder)) => self.emit(instr!(ld place, holder)),
                (Byte::Constant(_) | Byte::Low(..) | Byte::High(..), _) => {
                    self.emit(instr!(ld place, self.known(byte)))
                }
                (Byte::Value(_), _) => {
                    self.locked =
                        if place == Place::AtHl { Registers::pair(Pair::HL) } else { Registers::NONE };
                    self.place(&[(Reg8::A, byte)], Registers::NONE);
                    self.emit(instr!(ld place, A));
                    self.locked = Registers::NONE;
                }
            }
        }
    }

    /// DE or BC, if it holds the very address and HL does not.
    fn pointing_pair(&self, base: [Byte; 2], at: Location) -> Option<Pair> {
        self.contents.pair_holding(&base).filter(|&pair| at == Location::default() && pair != Pair::HL)
    }

    /// Points HL or IX at or near the address. The next address after one that HL reaches is reached without
    /// `base`, and so is any that IX reaches.
    fn reach(&mut self, base: [Byte; 2], at: Location) -> Place {
        let target = Target { base: Some(base), at };
        let offset = at.offset;
        let from_hl = self.contents.hl_target().and_then(|hl| hl.steps_to(target));
        let from_ix =
            self.contents.ix.and_then(|ix| ix.steps_to(target)).filter(|&steps| i8::try_from(steps).is_ok());
        match (from_hl, from_ix) {
            (Some(0), _) => {}
            (_, Some(steps)) => return Place::Indexed(Index::IX, steps),
            (Some(steps), _) if steps.unsigned_abs() <= MOST_STEPS && self.contents.hl.is_some() => {
                self.step_hl(target, steps)
            }
            _ if self.hints.suits_index_register(base, at)
                && !(self.loops.depth(self.block) > 0 && self.ix_is_needed()) =>
            {
                let start = if at.symbol.is_none() && offset < 64 { Location::default() } else { at };
                self.point_ix(base, start);
                return Place::Indexed(Index::IX, (offset - start.offset) as i16);
            }
            _ if self.suits_a(&base, at) => {
                self.index_table(base[0], at);
                self.step_hl(target, 0);
            }
            _ if at.symbol.is_none() && (offset as i16).unsigned_abs() <= MOST_STEPS => {
                let clobbered = if offset == 0 { Registers::NONE } else { Registers::pair(Pair::HL) };
                self.place(&word_moves(Pair::HL, &base), clobbered);
                if offset != 0 {
                    self.step_hl(target, offset as i16);
                }
            }
            _ => {
                let term = self.place_words(&base, &at.address(), true);
                self.emit(instr!(add HL, term));
                self.step_hl(target, 0);
            }
        }
        Place::AtHl
    }

    fn step_hl(&mut self, target: Target, steps: i16) {
        self.step(Pair::HL, steps);
        self.forget(Registers::pair(Pair::HL));
        self.contents.hl = Some(target);
    }

    /// Points HL at the sum of a byte and an address by way of A, which leaves the other pairs alone.
    pub(super) fn index_table(&mut self, index: Byte, table: Location) {
        let (table, is_aligned) = (self.linked(table), self.surroundings.linkage.starts_page(table));
        if is_aligned {
            self.place(&[(Reg8::L, index)], Registers::pair(Pair::HL));
            return self.emit(instr!(ld H, table.high()));
        }
        self.place(&[(Reg8::A, index)], Registers::of([Reg8::A, Reg8::H, Reg8::L]));
        self.emit_all([
            instr!(add A, table.low()),
            instr!(ld L, A),
            instr!(adc A, table.high()),
            instr!(sub L),
            instr!(ld H, A),
        ]);
        self.forget(Registers::of([Reg8::A]));
    }

    /// Whether [`index_table`](Self::index_table) is the better way to add a word to an address.
    pub(super) fn suits_a(&self, word: &[Byte], table: Location) -> bool {
        let is_wanted = |register| {
            self.contents.get(register).and_then(Byte::value).is_some_and(|value| self.is_wanted_soon(value))
        };
        let is_free = |pair: Pair| {
            halves_of(pair).iter().all(|&half| !is_wanted(half) || self.contents.holds(half, word[0]))
        };
        let is_in_place = [Pair::DE, Pair::BC]
            .iter()
            .any(|&pair| self.contents.holds(pair.low(), word[0]) && is_free(pair));
        word[1] == ZERO
            && (self.surroundings.linkage.starts_page(table)
                || !is_in_place && (!is_wanted(Reg8::A) || self.contents.holds(Reg8::A, word[0])))
    }
}
