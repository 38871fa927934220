//! Chooses instructions and registers together, in one pass over the blocks.
//!
//! The registers are a cache. Each operation asks for its inputs in particular ones, and whatever is in the
//! way moves aside or is dropped, furthest next use first. A value that is ever dropped and wanted again is
//! stored where it is defined, so the pass is repeated once it is known which those are.

mod arithmetic;
mod blocks;
mod comparisons;
mod edges;
mod hints;
mod homes;
mod index;
mod liveness;
mod memory;
mod moves;
mod registers;

use std::collections::BTreeSet;

use beamsmith_z80::Place;
use beamsmith_z80::prelude::*;
use hints::Hints;
use liveness::{Liveness, TOO_FAR};
pub use registers::Registers;
use registers::{Contents, is_low, mate, pair_of};
use rustc_hash::FxHashMap;

use crate::Contract;
use crate::error::Fallible;
use crate::ir::{Byte, Callee, Function, Kind, Location, Signature, Symbol, Value, Writes, values};
use crate::machine::{self, Action, Finished, Step};
use crate::passes::Loops;
use crate::unit::Linkage;

/// Values wait in slots while they are in no register. IY reaches this many.
const MOST_SLOTS: usize = 256;
/// The first of the slots that lie below IY. They do not adjoin the others.
pub(crate) const SLOTS_ABOVE: usize = 128;

/// What the callers of a function need to know about it and all that it calls.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Summary {
    clobbers: Registers,
    /// IY, if it must point at the slots when the function is called.
    needs: Registers,
    /// Whether its carry stands for 1, and not for 255.
    returns_truth: bool,
    /// It uses the slots below this.
    pub slot_count: usize,
}

impl Summary {
    pub fn of_routine(contract: Contract) -> Self {
        Self { clobbers: Registers::ALL.without(contract.keeps), ..Self::default() }
    }
}

pub(crate) struct Surroundings<'a> {
    pub linkage: &'a Linkage<'a>,
    /// By function. Callees come first, so theirs are filled in.
    pub summaries: &'a [Summary],
    pub writes: &'a [Writes],
    /// Others may use the slots below this while the function is active.
    pub first_slot: usize,
    /// How many calls of the function there are.
    pub calls: usize,
}

impl Surroundings<'_> {
    fn summary(&self, callee: Callee) -> Summary {
        match callee {
            Callee::Function(number) => self.summaries[number],
            Callee::Routine(routine) => Summary { clobbers: routine.clobbers(), ..Summary::default() },
        }
    }

    fn point_at_slots(&self) -> Instr {
        instr!(ld IY, self.linkage.slots_label)
    }
}

#[derive(Debug, Clone, Copy)]
enum Home {
    Slot(usize),
    Fixed(Location),
}

/// How registers are shared out at the head of a loop.
#[derive(Clone, Copy)]
struct Policy {
    /// Left for work.
    scratch: &'static [Reg8],
    /// Values that do not change round the loop get registers until so many are taken.
    most_held: usize,
    /// One that changes, but has a slot anyway, gets a register only if it is read within so many operations.
    soon: u32,
    /// A pointer stays in IX if it is used this much.
    uses_for_ix: usize,
    /// Whether the pointer that an innermost loop steps stays in HL, and IX is left to the loops round it.
    walks_hl: bool,
}

/// A function with a loop that makes no calls is tried with each, since no one is always best.
const POLICIES: [Policy; 6] = {
    use Reg8::{A, D, E, H, L};
    let usual = Policy { scratch: &[A, H, L], most_held: 4, soon: 6, uses_for_ix: 4, walks_hl: false };
    [
        usual,
        Policy { most_held: 2, soon: liveness::TOO_FAR, ..usual },
        Policy { uses_for_ix: 1, ..usual },
        Policy { scratch: &[A, H, L, D, E], most_held: 2, ..usual },
        Policy { scratch: &[A], most_held: 6, ..usual },
        Policy { scratch: &[A], most_held: 6, walks_hl: true, ..usual },
    ]
};

struct Selector<'a> {
    function: &'a Function,
    surroundings: &'a Surroundings<'a>,
    liveness: &'a Liveness,
    hints: &'a Hints,
    loops: &'a Loops,
    frequencies: &'a [f32],
    /// How often the present block or edge runs.
    frequency: f32,
    policy: &'a Policy,
    staying: &'a FxHashMap<Value, Location>,
    slots: FxHashMap<Value, usize>,
    /// The values whose slots have been asked for.
    wanting_slots: BTreeSet<Value>,
    clobbers: Registers,
    /// Whether it points IY at the slots again before it returns, so that its callers need not.
    restores_iy: bool,
    code: Vec<Step>,
    line: u32,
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
) -> Fallible<(Finished, Summary)> {
    let liveness = Liveness::of(function, |operation| match &operation.kind {
        Kind::Call(callee, _) => {
            Registers::pair(Pair::BC).without(surroundings.summary(*callee).clobbers) == Registers::NONE
        }
        _ => false,
    });
    let (hints, staying) =
        (Hints::of(function, signature), homes::staying(function, &liveness, surroundings));
    let first_slot = (function.callees().map(|callee| surroundings.summaries[callee].slot_count))
        .fold(surroundings.first_slot.max(moves::SCRATCH_SLOT + 1), usize::max);
    let declaration = surroundings.linkage.unit.declaration(function.id);
    let losses = function
        .callees()
        .filter(|&callee| surroundings.summaries[callee].clobbers.meets(Registers::IY))
        .count();
    let restores_iy = !declaration.exported && losses > 0 && (surroundings.calls > 1 || losses == 1);
    let loops = Loops::of(&function.predecessors());
    let frequencies = loops.frequencies(function);
    let attempt = |policy| {
        let mut selector = Selector {
            function,
            surroundings,
            liveness: &liveness,
            hints: &hints,
            loops: &loops,
            frequencies: &frequencies,
            frequency: 1.0,
            staying: &staying,
            policy,
            slots: FxHashMap::default(),
            wanting_slots: BTreeSet::new(),
            clobbers: Registers::NONE,
            restores_iy,
            code: Vec::new(),
            line: 0,
            contents: Contents::default(),
            block: 0,
            position: 0,
            awaited: Vec::new(),
            locked: Registers::NONE,
            keeps_flags: false,
        };
        let mut steps = selector.function_code(signature);
        while selector.wanting_slots.len() > selector.slots.len() {
            selector.slots = homes::slots(function, &liveness, &hints, &selector.wanting_slots, first_slot);
            selector.clobbers = Registers::NONE;
            steps = selector.function_code(signature);
        }
        let (needs, changes) =
            machine::improve(&mut steps, surroundings.linkage.slots_label, surroundings.linkage.unit.panic);
        (
            steps,
            needs,
            selector.clobbers.with(changes),
            selector.slots.values().map(|slot| slot + 1).max().unwrap_or(first_slot),
        )
    };
    let is_tight = |head| {
        loops.holds(head, head)
            && (head..function.blocks.len())
                .all(|block| !loops.holds(head, block) || !liveness.blocks[block].calls())
    };
    let policies = if (0..function.blocks.len()).any(is_tight) { &POLICIES[..] } else { &POLICIES[..1] };
    let (mut steps, needs, clobbers, slot_count) = policies
        .iter()
        .map(attempt)
        .min_by_key(|(steps, ..)| if policies.len() > 1 { machine::cost(steps) } else { 0 })
        .expect("there is a policy");
    if slot_count > MOST_SLOTS {
        return Err(format!("it and its callees keep more than {MOST_SLOTS} bytes of values at once"));
    }
    let mut needs = needs.without(Registers::EIGHT_BIT.with(Registers::FLAGS));
    if restores_iy && !machine::reads_iy(&steps) {
        needs = needs.without(Registers::IY);
    }
    let clobbers = if restores_iy { clobbers.without(Registers::IY) } else { clobbers };
    if declaration.exported && std::mem::take(&mut needs).meets(Registers::IY) {
        steps.insert(0, Step::aside(Action::Plain(surroundings.point_at_slots())));
    }
    Ok((
        machine::finish(declaration.label, steps),
        Summary { clobbers, needs, returns_truth: !declaration.exported, slot_count },
    ))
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
        self.act(Action::Plain(instruction));
    }

    fn act(&mut self, action: Action) {
        self.code.push(self.step_here(action));
    }

    fn step_here(&self, action: Action) -> Step {
        Step { action, line: self.line, depth: self.loops.depth(self.block) as u8, frequency: self.frequency }
    }

    /// Emits an instruction that runs only if the condition holds. The caller records what it changes.
    fn emit_if(&mut self, condition: Condition, instruction: Instr) {
        let skip = Label::local("skip");
        self.act(Action::Go(Some(!condition), machine::Way::Within(skip)));
        self.emit(instruction);
        self.act(Action::Label(skip));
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
            let address = self.linked(slot_address(slot));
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
        self.distance(value).is_some_and(|distance| distance < TOO_FAR)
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

    fn home_address(&mut self, value: Value) -> Location {
        match self.home(value) {
            Home::Slot(slot) => slot_address(slot),
            Home::Fixed(address) => address,
        }
    }

    fn linked(&self, location: Location) -> beamsmith_z80::Value {
        self.surroundings.linkage.value(location)
    }

    /// A byte that is no value.
    fn known(&self, byte: Byte) -> beamsmith_z80::Value {
        self.surroundings.linkage.immediate(byte).expect("the byte is known once it is linked")
    }

    fn slot_place(&self, slot: usize) -> Place {
        Place::Indexed(Index::IY, (slot as i8).into())
    }
}

fn slot_address(slot: usize) -> Location {
    Symbol::Slots.at(slot as i8 as u16)
}
