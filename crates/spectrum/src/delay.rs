//! Code that does nothing for an exact time.

use beamsmith_z80::prelude::*;

/// What a delay may disturb.
#[derive(Clone, Copy, Debug)]
pub enum Spare {
    /// A and the flags.
    Accumulator,
    /// B alone. Z must be clear.
    Counter,
    /// A, HL and every flag but carry, which must be clear.
    SpriteEnd,
}

impl Spare {
    /// Single instructions, in the order that they are tried.
    fn fillers(self) -> Vec<Instr> {
        match self {
            Self::Accumulator => vec![instr!(ld A, I), instr!(ld A, 0), instr!(nop)],
            Self::Counter => vec![instr!(ld B, 0), instr!(ret Z), instr!(nop)],
            // There are many of these, so the shortest code comes first.
            Self::SpriteEnd => vec![instr!(inc HL), instr!(ret C), instr!(nop), instr!(ld A, 0)],
        }
    }

    /// A loop's time, as a fixed part and a part for each turn.
    fn loop_time(self) -> (u32, u32) {
        match self {
            Self::Counter => (2, 13),
            Self::Accumulator | Self::SpriteEnd => (2, 16),
        }
    }

    fn looping(self, turns: u32) -> Code {
        let (mut code, again) = (Code::new(), Label::local("wait"));
        match self {
            Self::Counter => z80! { code; ld B, turns; label again; djnz again; },
            _ => z80! { code; ld A, turns; label again; dec A; jr NZ, again; },
        }
        code
    }

    /// Fillers that add up to `time`.
    fn fill(self, time: u32) -> Option<Code> {
        if time == 0 {
            return Some(Code::new());
        }
        self.fillers().into_iter().find_map(|filler| {
            let mut code = self.fill(time.checked_sub(filler.tstates().0)?)?;
            code.push(filler);
            Some(code)
        })
    }
}

/// Past this, fillers can make up any time.
const ANY_TIME: u32 = 11;

/// Code that takes exactly `time` in fast memory. A few times under [`ANY_TIME`] cannot be had.
pub fn exactly(time: TStates, spare: Spare) -> Option<Code> {
    let (fixed, turn) = spare.loop_time();
    let turns = (time.0.saturating_sub(fixed + ANY_TIME) / turn).min(255);
    if turns < 2 {
        return spare.fill(time.0);
    }
    let mut code = spare.looping(turns);
    code.append(exactly(time - TStates(fixed + turns * turn), spare)?);
    Some(code)
}

/// Whether [`exactly`] has code for `time`.
pub fn can_be_had(time: TStates, spare: Spare) -> bool {
    time.0 >= ANY_TIME || spare.fill(time.0).is_some()
}

/// The shortest delay of at least `time`, and how long it really is.
pub fn at_least(time: TStates, spare: Spare) -> (Code, TStates) {
    let mut times = (time.0..).map(TStates);
    times.find_map(|time| Some((exactly(time, spare)?, time))).expect("every long enough time can be had")
}

#[cfg(test)]
mod tests {
    use beamsmith_machine::spectrum::{Machine, Model};

    use super::*;

    #[test]
    fn delays_take_the_time_asked_for() {
        let mut machine = Machine::new(Model::Pentagon);
        for spare in [Spare::Accumulator, Spare::Counter, Spare::SpriteEnd] {
            for time in (0..200).chain([3_000, 9_000]) {
                let Some(code) = exactly(TStates(time), spare) else {
                    assert!(time < ANY_TIME, "{time} with {spare:?}");
                    continue;
                };
                let program = assemble(&code, 0x8000).unwrap();
                machine.poke_bytes(Address(0x8000), program.bytes());
                machine.set_registers(|registers| registers.af = 0);
                machine.jump(Address(0x8000));
                let end = Address(0x8000) + program.bytes().len() as u16;
                assert_eq!(machine.run_until(end, 2).unwrap(), u64::from(time), "{spare:?}");
            }
        }
    }
}
