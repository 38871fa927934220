//! What the registers hold where paths join, and the moves that make it so on each path.

use std::cmp::Reverse;

use beamsmith_z80::prelude::*;

use super::hints::Role;
use super::liveness::TOO_FAR;
use super::moves::Move;
use super::registers::{Contents, Registers, Target, halves_of};
use super::{Home, Selector, slot_address};
use crate::ir::{Byte, Edge, Location, Value, passed_as};

impl Selector<'_> {
    /// Decides from the paths that have been translated, which are all but those that close a loop.
    pub(super) fn choose_entry(
        &self,
        number: usize,
        exits: &[Contents],
        ways_in: &[(usize, usize)],
    ) -> Contents {
        let block = &self.function.blocks[number];
        let arrivals: Vec<(&Contents, &Edge)> = ways_in
            .iter()
            .filter_map(|&(from, position)| {
                Some((exits.get(from)?, &self.function.blocks[from].exit.edges[position]))
            })
            .collect();
        if let ([(contents, _)], 1, true) = (&arrivals[..], ways_in.len(), block.parameters.is_empty()) {
            return (*contents).clone();
        }
        let last_of_loop = ways_in.iter().map(|&(from, _)| from).filter(|&from| from >= number).max();
        let body = last_of_loop.map(|last| {
            let blocks = (number..=last).filter(|&block| self.loops.holds(number, block));
            blocks.map(|block| &self.liveness.blocks[block]).collect::<Vec<_>>()
        });
        let body = body.as_deref();
        let mut live: Vec<(Value, u32)> =
            self.liveness.blocks[number].entry.iter().map(|(&v, &d)| (v, d)).collect();
        live.sort_by_key(|&(value, distance)| {
            (
                body.is_some() && !self.hints.is_count(value),
                body.is_some() && !block.parameters.contains(&value),
                distance,
            )
        });
        let mut entry = Contents::default();
        let is_innermost =
            |last| (number..=last).all(|block| self.loops.depth(block) <= self.loops.depth(number));
        let walked = last_of_loop
            .filter(|&last| self.policy.walks_hl && is_innermost(last))
            .and_then(|_| self.pointer_for_loop(number, 1)?.base);
        for (half, byte) in halves_of(Pair::HL).into_iter().zip(walked.into_iter().flatten()) {
            entry.set(half, Some(byte));
        }
        entry.ix = match last_of_loop {
            Some(_) if walked.is_some() => arrivals.first().and_then(|(at, _)| at.ix).filter(|ix| {
                let is_live = |byte: &Byte| {
                    byte.value().is_some_and(|value| {
                        self.liveness.blocks[number].entry.contains_key(&value)
                            && !block.parameters.contains(&value)
                    })
                };
                ix.base.is_some_and(|base| base.iter().all(is_live))
            }),
            Some(_) => self.pointer_for_loop(number, self.policy.uses_for_ix),
            None => arrivals[0].0.ix.filter(|&ix| arrivals.iter().all(|(at, _)| at.ix == Some(ix))),
        };
        let in_ix = entry.ix.filter(|ix| ix.at == Location::default()).and_then(|ix| ix.base);
        live.retain(|&(value, _)| in_ix.is_none_or(|word| !word.contains(&value.into())));
        for (value, distance) in live {
            let parameter = block.parameters.iter().position(|&parameter| parameter == value);
            let source = |edge: &Edge| parameter.map_or(value.into(), |index| edge.arguments[index]);
            let votes =
                |register| arrivals.iter().filter(|(at, edge)| at.holds(register, source(edge))).count();
            let in_registers = arrivals.iter().filter(|(at, edge)| at.holder(source(edge)).is_some()).count();
            // A count can be stepped in its slot.
            let wait = if self.hints.is_count(value) { TOO_FAR } else { distance };
            let wants_register = match (parameter, body) {
                (Some(_), Some(_)) if self.slots.contains_key(&value) && wait > self.policy.soon => false,
                (Some(_), _) => distance < TOO_FAR || in_registers > 0 || arrivals.len() > 1,
                (None, None) => distance < TOO_FAR && in_registers == arrivals.len(),
                (None, Some(body)) => {
                    let has_room =
                        Reg8::ALL.into_iter().filter(|&register| entry.get(register).is_some()).count()
                            < self.policy.most_held;
                    has_room
                        && body.iter().any(|uses| uses.reads(value))
                        && !body.iter().any(|uses| uses.calls())
                }
            };
            // Round a loop, A and HL are needed for work.
            let scratch = self.policy.scratch;
            let is_allowed =
                |register| entry.get(register).is_none() && (body.is_none() || !scratch.contains(&register));
            if entry.holder(value.into()).is_some() {
                continue;
            }
            if let Some(word) = self.word_with(value).filter(|word| {
                wants_register
                    && parameter.is_some()
                    && word
                        .iter()
                        .all(|half| block.parameters.contains(half) && entry.holder((*half).into()).is_none())
            }) {
                let given = |edge: &Edge| word.map(|half| passed_as(half.into(), &block.parameters, edge));
                let votes =
                    |pair| arrivals.iter().map(|(at, edge)| at.in_place(pair, &given(edge))).sum::<usize>();
                let pairs = [Pair::DE, Pair::BC, Pair::HL]
                    .into_iter()
                    .filter(|&pair| halves_of(pair).into_iter().all(is_allowed));
                if let Some(pair) =
                    pairs.min_by_key(|&pair| Reverse(if body.is_some() { 0 } else { votes(pair) }))
                {
                    halves_of(pair)
                        .into_iter()
                        .zip(word)
                        .for_each(|(register, half)| entry.set(register, Some(half.into())));
                    continue;
                }
            }
            let a_first = parameter.is_some() && distance <= 1 && self.hints.role(value) == Role::Byte;
            let refuges = self.refuges(value, &|byte| entry.holder(byte));
            let candidates = a_first.then_some(Reg8::A).into_iter().chain(refuges).chain([Reg8::A]);
            let best = candidates
                .filter(|&register| is_allowed(register))
                .min_by_key(|&register| Reverse(if body.is_some() { 0 } else { votes(register) }));
            if let Some(register) = best.filter(|_| wants_register) {
                entry.set(register, Some(value.into()));
            }
        }
        entry
    }

    /// The word that a value is half of.
    fn word_with(&self, value: Value) -> Option<[Value; 2]> {
        match self.hints.role(value) {
            Role::Byte => None,
            Role::Low(high) => Some([value, high.value()?]),
            Role::High(low) => Some([low.value()?, value]),
        }
    }

    /// The pointer through which a loop reaches most, if it is used enough and is there at the loop's head.
    fn pointer_for_loop(&self, head: usize, least_uses: usize) -> Option<Target> {
        let mut uses: Vec<([Byte; 2], usize)> = Vec::new();
        let parameters = &self.function.blocks[head].parameters;
        let is_there = |base: &[Byte; 2], is_parameter| {
            let is_there = |value| {
                self.liveness.blocks[head].entry.contains_key(&value)
                    && parameters.contains(&value) == is_parameter
            };
            base[0] != base[1] && base.iter().all(|byte| byte.value().is_some_and(is_there))
        };
        for block in (head..self.function.blocks.len()).filter(|&block| self.loops.holds(head, block)) {
            for operation in &self.function.blocks[block].operations {
                let Some((base, at)) = operation.base().zip(operation.location()) else { continue };
                if at.symbol.is_none() && at.offset < 127 && (is_there(&base, true) || is_there(&base, false))
                {
                    let weight = 1 + usize::from(
                        at.offset > 0 || operation.inputs.len() + operation.results.len() > 3,
                    );
                    match uses.iter_mut().find(|known| known.0 == base) {
                        Some(known) => known.1 += weight,
                        None => uses.push((base, weight)),
                    }
                }
            }
        }
        let best =
            uses.into_iter().filter(|&(_, weight)| weight >= least_uses).max_by_key(|&(_, weight)| weight);
        best.map(|(base, _)| Target { base: Some(base), at: Location::default() })
    }

    /// The two parameters of a block that IX holds at its start, if it does.
    pub(super) fn parameters_in_ix(&self, entry: &Contents, block: usize) -> Option<[Value; 2]> {
        let [low, high] = entry
            .ix?
            .base?
            .map(|byte| byte.value().filter(|value| self.function.blocks[block].parameters.contains(value)));
        Some([low?, high?])
    }

    /// Emits what an edge must do for its target to find `entry`.
    pub(super) fn conform(&mut self, edge: &Edge, entry: &Contents) {
        let parameters = &self.function.blocks[edge.target].parameters;
        let source = |byte| passed_as(byte, parameters, edge);
        if let Some(Target { base: Some(base), at }) = entry.ix {
            self.point_ix(base.map(source), at);
        }
        let in_ix = self.parameters_in_ix(entry, edge.target);
        let moves: Vec<Move> =
            Reg8::ALL.into_iter().filter_map(|to| Some((to, source(entry.get(to)?)))).collect();
        let stores: Vec<(Value, Byte)> = (parameters.iter().copied().zip(edge.arguments.iter().copied()))
            .filter(|&(parameter, byte)| entry.holder(parameter.into()).is_none() && byte != parameter.into())
            .filter(|(parameter, _)| in_ix.is_none_or(|word| !word.contains(parameter)))
            .collect();
        let held = self.contents.get(Reg8::A);
        let a_is_spare =
            held.is_none_or(|held| !edge.arguments.contains(&held) && moves.iter().all(|m| m.1 != held));
        // Round a loop, a slot's old value may be needed after its new one is known.
        let (late, early): (Vec<_>, Vec<_>) =
            stores.into_iter().partition(|&(parameter, _)| edge.arguments.contains(&parameter.into()));
        for &(_, byte) in &late {
            self.through_a(byte, false, instr!(push AF));
        }
        for (parameter, byte) in early {
            let Home::Slot(slot) = self.home(parameter) else { unreachable!("a parameter is not loaded") };
            let through_a = instr!(ld[self.linked(slot_address(slot))], A);
            match (byte, self.contents.holder(byte)) {
                (_, Some(Reg8::A)) => self.emit(through_a),
                (_, Some(holder)) => self.emit(instr!(ld self.slot_place(slot), holder)),
                (Byte::Value(_), _) => self.through_a(byte, a_is_spare, through_a),
                _ => self.emit(instr!(ld self.slot_place(slot), self.known(byte))),
            }
        }
        self.shuffle(&moves);
        for &(parameter, _) in late.iter().rev() {
            let address = self.home_address(parameter);
            let address = self.linked(address);
            self.emit_all([Instr::ExAf, instr!(pop AF), instr!(ld[address], A), Instr::ExAf]);
        }
    }

    /// Emits an instruction that needs `byte` in A.
    fn through_a(&mut self, byte: Byte, a_is_spare: bool, instruction: Instr) {
        let before = self.contents.get(Reg8::A);
        if before == Some(byte) {
            return self.emit(instruction);
        }
        self.emit_all((!a_is_spare).then_some(Instr::ExAf));
        self.fetch(Reg8::A, byte, Registers::NONE);
        self.emit(instruction);
        if !a_is_spare {
            self.emit(Instr::ExAf);
            self.write(Reg8::A, before);
        }
    }
}
