//! The time that code takes on the Sprinter, from its bus cycles.

pub use beamsmith_timing::sprinter::{Memory, microseconds};
use beamsmith_timing::{CycleKind, sprinter::Clock};
use beamsmith_z80::{BusAddress, Item, Path, Place, prelude::*};

use crate::hardware::accelerator;

/// The way that the CPU goes through some code.
#[derive(Debug, Clone, Copy)]
pub struct Route<'a> {
    /// Where the code is. Its data and the stack are in main RAM.
    pub memory: Memory,
    /// Where it starts, if not at the top.
    pub start: Option<Label>,
    /// The conditional jumps to these labels are taken, and no others.
    pub taken: &'a [Label],
    /// How often the body of a `djnz` loop runs.
    pub loops: u16,
    /// The accelerator's length, until the code sets it from an operand.
    pub length: u16,
}

impl Route<'_> {
    /// From the top of the code, with no condition holding.
    pub const fn straight(memory: Memory) -> Self {
        Self { memory, start: None, taken: &[], loops: 1, length: 256 }
    }
}

/// The clocks of 21 MHz that `code` takes, until it ends, returns or jumps to a label that it lacks.
/// Calls are followed into the routines that it holds.
pub fn clocks(code: &Code, route: Route<'_>) -> u32 {
    let find = |label| code.items.iter().position(|item| *item == Item::Label(label));
    let mut timer =
        Timer { clock: Clock::default(), mode: accelerator::OFF, length: route.length, data: Memory::Main };
    let (mut next, mut loops) = (route.start.map_or(Some(0), find), route.loops);
    let mut returns = Vec::new();
    while let Some((at, item)) = next.and_then(|at| Some((at, code.items.get(at)?))) {
        next = Some(at + 1);
        let Item::Instr(instr) = *item else { continue };
        let target = instr.value().and_then(|value| value.as_label()).map(|(label, _)| label);
        let jumps = match instr {
            Instr::Jp(None, _) | Instr::Jr(None, _) | Instr::Ret(None) | Instr::JpTo(_) => true,
            Instr::Jp(..) | Instr::Jr(..) => target.is_some_and(|label| route.taken.contains(&label)),
            Instr::Djnz(_) => {
                loops = loops.saturating_sub(1);
                loops > 0
            }
            _ => false,
        };
        timer.run(instr, if jumps { Path::Taken } else { Path::NotTaken }, route.memory);
        match instr {
            Instr::Call(None, _) if let Some(routine) = target.and_then(find) => {
                returns.extend(next.replace(routine));
            }
            Instr::Ret(None) => next = returns.pop(),
            _ if jumps => next = target.and_then(find),
            _ => {}
        }
    }
    timer.clock.next_slot() as u32
}

/// An upper bound for code with no loop: every instruction once, each at its slower. `length` is the
/// accelerator's. `data` is where the code reads and writes, apart from the stack and through IX and IY.
pub fn longest(code: &Code, memory: Memory, data: Memory, length: u16) -> u32 {
    longest_by(code, memory, |_| data, length)
}

/// [`longest`] for code whose instructions differ in where their data is.
pub fn longest_by(code: &Code, memory: Memory, data: impl Fn(Instr) -> Memory, length: u16) -> u32 {
    let mut timer = Timer { clock: Clock::default(), mode: accelerator::OFF, length, data: Memory::Main };
    for &instr in code.instrs() {
        timer.data = data(instr);
        timer.run(instr, Path::Taken, memory);
    }
    timer.clock.next_slot() as u32
}

struct Timer {
    data: Memory,
    clock: Clock,
    mode: Instr,
    length: u16,
}

impl Timer {
    fn run(&mut self, instr: Instr, path: Path, code_memory: Memory) {
        for cycle in instr.cycles(path) {
            let nominal = cycle.kind.tstates().0.into();
            match cycle.kind {
                CycleKind::Fetch => self.clock.memory(code_memory, nominal),
                CycleKind::Internal(_) => self.clock.internal(nominal),
                CycleKind::In | CycleKind::Out => self.clock.port(),
                CycleKind::Read | CycleKind::Write => match (self.mode, cycle.at) {
                    (accelerator::OFF, BusAddress::Pc(_)) => self.clock.memory(code_memory, nominal),
                    (accelerator::OFF, BusAddress::Sp(_) | BusAddress::Indexed(..)) => {
                        self.clock.memory(Memory::Main, nominal)
                    }
                    (accelerator::OFF, _) => self.clock.memory(self.data, nominal),
                    (accelerator::LENGTH, _) => self.set_length(instr),
                    _ => self.clock.block(self.length.into()),
                },
            }
        }
        if matches!(instr, Instr::Ld(to @ Place::Reg(_), from) if to == from) {
            self.mode = instr;
        }
    }

    fn set_length(&mut self, instr: Instr) {
        self.clock.length_access();
        if let Some(operand) = instr.value().and_then(|value| value.as_number()) {
            self.length = u16::from((operand as u8).wrapping_sub(1)) + 1;
        }
    }
}
