//! Chooses instructions and registers together, in one pass over the blocks.
//!
//! The registers are a cache. Each operation asks for its inputs in particular ones, and whatever is in the
//! way moves aside or is dropped, furthest next use first. A value that is ever dropped and wanted again is
//! stored where it is defined, so the pass is repeated once it is known which those are.

mod arithmetic;
mod blocks;
mod edges;
mod hints;
mod homes;
mod liveness;
mod memory;
mod moves;
mod registers;

use std::collections::{BTreeSet, HashMap};

use beamsmith_z80::Place;
use beamsmith_z80::prelude::*;
use hints::Hints;
use homes::Writes;
use liveness::{ACROSS_A_CALL, Liveness};
pub(crate) use registers::Registers;
use registers::{Contents, is_low, mate, pair_of};

use crate::data::Statics;
use crate::error::Fallible;
use crate::ir::{Byte, Callee, Function, Kind, Signature, Value, values};

/// The memory that IY reaches, in which values wait while they are in no register.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SlotArea {
    pub start: u16,
}

impl SlotArea {
    pub const SIZE: usize = 256;

    /// What translated code needs to have been done before it runs.
    pub fn prepare(self) -> Instr {
        instr!(ld IY, self.start + 128)
    }
}

/// What the callers of a function need to know about it and all that it calls.
#[derive(Debug, Clone, Default)]
pub(crate) struct Summary {
    clobbers: Registers,
    writes: Writes,
    /// It uses the slots below this.
    pub slot_count: usize,
}

pub(crate) struct Surroundings<'a> {
    pub statics: &'a Statics,
    pub slot_area: SlotArea,
    /// By function. Callees come first, so theirs are filled in.
    pub summaries: &'a [Summary],
    pub labels: &'a [Label],
}

impl Surroundings<'_> {
    fn clobbers(&self, callee: &Callee) -> Registers {
        match callee {
            Callee::Function(number) => self.summaries[*number].clobbers,
            Callee::External(_) => Registers::ALL,
            Callee::Routine(routine) => routine.clobbers(),
        }
    }
}

#[derive(Debug, Clone, Copy)]
enum Home {
    Slot(usize),
    Fixed(u16),
}

struct Selector<'a> {
    function: &'a Function,
    surroundings: &'a Surroundings<'a>,
    liveness: &'a Liveness,
    hints: &'a Hints,
    staying: &'a HashMap<Value, u16>,
    slots: HashMap<Value, usize>,
    /// The values whose slots have been asked for.
    wanting_slots: BTreeSet<Value>,
    clobbers: Registers,
    code: Code,
    contents: Contents,
    block: usize,
    position: usize,
    /// Inputs that the current operation has yet to read.
    awaited: Vec<Value>,
    /// Registers that moves must leave alone.
    locked: Registers,
    /// Whether a carry is on its way from one instruction to another.
    keeps_flags: bool,
}

pub(crate) fn select(
    function: &Function,
    signature: &Signature,
    surroundings: &Surroundings<'_>,
) -> Fallible<(Code, Summary)> {
    let liveness = Liveness::of(function, |operation| match &operation.kind {
        Kind::Call(callee, _) => {
            Registers::pair(Pair::BC).without(surroundings.clobbers(callee)) == Registers::NONE
        }
        _ => false,
    });
    let (hints, staying) =
        (Hints::of(function, signature), homes::staying(function, &liveness, surroundings));
    let (mut writes, mut first_slot) = (Writes::default(), moves::SCRATCH_SLOT + 1);
    for operation in function.operations() {
        writes.add(operation, surroundings);
        if let Kind::Call(Callee::Function(callee), _) = operation.kind {
            first_slot = first_slot.max(surroundings.summaries[callee].slot_count);
        }
    }
    let mut selector = Selector {
        function,
        surroundings,
        liveness: &liveness,
        hints: &hints,
        staying: &staying,
        slots: HashMap::new(),
        wanting_slots: BTreeSet::new(),
        clobbers: Registers::NONE,
        code: Code::new(),
        contents: Contents::default(),
        block: 0,
        position: 0,
        awaited: Vec::new(),
        locked: Registers::NONE,
        keeps_flags: false,
    };
    loop {
        let code = selector.function_code(signature);
        if selector.wanting_slots.len() == selector.slots.len() {
            let slot_count = selector.slots.values().map(|slot| slot + 1).max().unwrap_or(first_slot);
            if slot_count > SlotArea::SIZE {
                return Err(format!(
                    "it and its callees keep more than {} bytes of values at once",
                    SlotArea::SIZE
                ));
            }
            return Ok((code, Summary { clobbers: selector.clobbers, writes, slot_count }));
        }
        selector.slots = homes::slots(function, &liveness, &hints, &selector.wanting_slots, first_slot);
    }
}

impl Selector<'_> {
    fn emit(&mut self, instruction: Instr) {
        use Instr::*;
        let only_moves = matches!(
            instruction,
            Ld(..)
                | LdImm(..)
                | LoadA(_)
                | StoreA(_)
                | Ld16(..)
                | Load16(..)
                | Store16(..)
                | Inc16(_)
                | Dec16(_)
                | ExDeHl
        );
        if !only_moves {
            self.contents.zero_flag = None;
        }
        self.code.push(instruction);
    }

    fn emit_all(&mut self, instructions: impl IntoIterator<Item = Instr>) {
        instructions.into_iter().for_each(|instruction| self.emit(instruction));
    }

    /// Records what an instruction has put in a register.
    fn write(&mut self, register: Reg8, byte: Option<Byte>) {
        self.contents.set(register, byte);
        self.clobbers = self.clobbers.with(Registers::of([register]));
    }

    fn forget(&mut self, registers: Registers) {
        registers.iter().for_each(|register| self.write(register, None));
        if registers.meets(Registers::IX) {
            self.contents.ix = None;
            self.clobbers = self.clobbers.with(Registers::IX);
        }
    }

    /// Records new values in registers, and stores those that have slots.
    fn define(&mut self, registers: &[Reg8], results: &[Value]) {
        let mut stores = Vec::new();
        for (&register, &result) in registers.iter().zip(results) {
            self.write(register, Some(result.into()));
            stores.extend(self.slots.get(&result).map(|&slot| (register, slot)));
        }
        let is_word = |register, slot| {
            is_low(register) && mate(register).is_some_and(|high| stores.contains(&(high, slot + 1)))
        };
        for &(register, slot) in &stores {
            let address = self.slot_address(slot);
            match pair_of(register) {
                None => self.emit(instr!(ld[address], A)),
                Some(pair) if is_word(register, slot) => self.emit(instr!(ld[address], pair)),
                Some(pair) if !is_low(register) && stores.contains(&(pair.low(), slot.wrapping_sub(1))) => {}
                Some(_) => self.emit(instr!(ld self.slot_place(slot), register)),
            }
        }
    }

    fn await_bytes(&mut self, bytes: &[Byte]) {
        self.awaited = values(bytes).collect();
    }

    /// How soon a value is needed, if it is.
    fn distance(&self, value: Value) -> Option<u32> {
        if self.awaited.contains(&value) {
            Some(0)
        } else {
            self.liveness.blocks[self.block].distance(value, self.position)
        }
    }

    fn is_wanted_soon(&self, value: Value) -> bool {
        self.distance(value).is_some_and(|distance| distance < ACROSS_A_CALL)
    }

    fn home(&mut self, value: Value) -> Home {
        self.staying.get(&value).map_or_else(
            || {
                self.wanting_slots.insert(value);
                // A value without a slot gets one before the next pass, beside its other half.
                let provisional = usize::from(matches!(self.hints.role(value), hints::Role::High(_)));
                Home::Slot(self.slots.get(&value).copied().unwrap_or(provisional))
            },
            |&address| Home::Fixed(address),
        )
    }

    fn home_address(&mut self, value: Value) -> u16 {
        match self.home(value) {
            Home::Slot(slot) => self.slot_address(slot),
            Home::Fixed(address) => address,
        }
    }

    fn slot_address(&self, slot: usize) -> u16 {
        self.surroundings.slot_area.start.wrapping_add(slot as u16)
    }

    fn slot_place(&self, slot: usize) -> Place {
        Place::Indexed(Index::IY, slot as i16 - 128)
    }
}
