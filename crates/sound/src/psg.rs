//! PSG files: a log of writes to the AY, with a mark for each tick.

use beamsmith_files::limits::TUNE_TICKS;

use crate::{
    Fault,
    machine::check_rate,
    tune::{Registers, Tune},
};

pub(crate) const SIGNATURE: &[u8] = b"PSG\x1A";
const HEADER_BYTES: usize = 16;
/// From this version on, the header states the ticks a second.
const VERSION_WITH_RATE: u8 = 10;
const NEXT_TICK: u8 = 0xFF;
/// Followed by a count of four ticks each.
const LONG_WAIT: u8 = 0xFE;
const END: u8 = 0xFD;

/// The format has no loop point, so the tune loops to its start.
pub(crate) fn read(file: &[u8]) -> Result<Tune, Fault> {
    let body = file.get(HEADER_BYTES..).ok_or(Fault::CutShort("its header"))?;
    if let (VERSION_WITH_RATE.., rate @ 1..) = (file[4], file[5]) {
        check_rate(rate.into())?;
    }
    let mut bytes = body.iter().copied();
    let mut ticks: Vec<Registers> = Vec::new();
    let mut registers = Registers::default();
    while let Some(code) = bytes.next().filter(|&code| code != END) {
        let mut operand = || bytes.next().ok_or(Fault::CutShort("its last write"));
        let new_ticks = match code {
            NEXT_TICK => 1,
            LONG_WAIT => 4 * usize::from(operand()?),
            // Numbers past the AY's are other devices of an MSX, which `write` passes over.
            register => {
                let value = operand()?;
                // Some recorders write 255 for an envelope that is left alone.
                if (register, value) != (13, 0xFF) {
                    registers.write(register, value);
                }
                if let Some(tick) = ticks.last_mut() {
                    *tick = registers;
                }
                0
            }
        };
        for _ in 0..new_ticks {
            registers.shape = registers.shape.filter(|_| ticks.is_empty());
            ticks.push(registers);
        }
        if ticks.len() > TUNE_TICKS {
            return Err(Fault::TooLong);
        }
    }
    Tune::from_dump(ticks, 0)
}
