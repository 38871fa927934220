//! What an instruction does on the bus, cycle by cycle.

use crate::form::{LAST_BYTE, Steps};
use crate::{CycleKind, Index, Instr, TStates};

/// The address on the bus, in terms of the registers as they were before the instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BusAddress {
    /// So many bytes from the instruction's start.
    Pc(u8),
    /// I in the high byte and R in the low.
    Ir,
    /// BC, as an address or a port.
    Bc,
    /// BC with B one less: the port of `outi` and its kin.
    BcAfterCount,
    /// DE.
    De,
    /// HL.
    Hl,
    /// So many bytes from SP.
    Sp(i8),
    /// An index register and a displacement.
    Indexed(Index, i16),
    /// So many bytes from the address in [`Instr::value`].
    Operand(u8),
    /// The port with A in its high byte and [`Instr::value`] in its low.
    PortA,
}

/// One bus cycle, or a run of internal T-states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    /// What happens, and for how long.
    pub kind: CycleKind,
    /// What is on the address bus meanwhile.
    pub at: BusAddress,
}

/// Which way a conditional or repeating instruction goes. Other instructions ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Path {
    /// On to the next instruction.
    NotTaken,
    /// It jumps, calls, returns or repeats.
    Taken,
}

impl Instr {
    /// Its bus cycles, in order.
    pub fn cycles(&self, path: Path) -> impl Iterator<Item = Cycle> + use<> {
        const MOST: usize = 8;
        let (mut cycles, mut count) = ([Cycle { kind: CycleKind::Fetch, at: BusAddress::Pc(0) }; MOST], 0);
        self.each_cycle(path, |cycle| {
            cycles[count] = cycle;
            count += 1;
        });
        cycles.into_iter().take(count)
    }

    #[inline(always)]
    fn each_cycle(&self, path: Path, mut visit: impl FnMut(Cycle)) {
        let form = self.form();
        let size = form.size() as u8;
        let fetches = 1 + u8::from(form.index.is_some() || form.page.is_some());
        let indexed = form.index.zip(form.displacement);
        let mut add = |(kind, at)| {
            let at = match (at, indexed) {
                (LAST_BYTE, _) => BusAddress::Pc(size - 1),
                (BusAddress::Hl, Some((index, displacement))) => BusAddress::Indexed(index, displacement),
                _ => at,
            };
            visit(Cycle { kind, at });
        };
        (0..fetches).for_each(|byte| add((CycleKind::Fetch, BusAddress::Pc(byte))));
        form.before.iter().for_each(|&step| add(step));
        (fetches..size).for_each(|byte| add((CycleKind::Read, BusAddress::Pc(byte))));
        if indexed.is_some() {
            // Adding the displacement takes 5 T, of which reading a fourth byte hides 3.
            add((CycleKind::Internal(if size == 4 { 2 } else { 5 }), LAST_BYTE));
        }
        let taken: Steps = if path == Path::Taken { form.taken } else { &[] };
        form.after.iter().for_each(|&step| add(step));
        taken.iter().for_each(|&step| add(step));
    }

    /// Its duration without waits, on the given path.
    pub fn tstates_on(&self, path: Path) -> TStates {
        let mut time = 0;
        self.each_cycle(path, |cycle| time += cycle.kind.tstates().0);
        TStates(time)
    }

    /// Its duration without waits, when its condition fails or it does not repeat.
    pub fn tstates(&self) -> TStates {
        self.tstates_on(Path::NotTaken)
    }

    /// Its duration without waits, when it jumps or repeats: the longer of the two.
    pub fn tstates_taken(&self) -> TStates {
        self.tstates_on(Path::Taken)
    }
}
