//! YM5 and YM6 files: every register on every tick, with the chip's clock and a loop point.
//!
//! The format is Arnaud Carré's, for ST-Sound. Its numbers are big-endian.

use beamsmith_files::limits::TUNE_TICKS;

use crate::{
    Fault,
    machine::check_rate,
    tune::{Registers, Tune},
};

const TICKS: (usize, usize) = (12, 4);
const ATTRIBUTES: (usize, usize) = (16, 4);
const SAMPLES: (usize, usize) = (20, 2);
const CLOCK: (usize, usize) = (22, 4);
const RATE: (usize, usize) = (26, 2);
const LOOP_TICK: (usize, usize) = (28, 4);
const EXTRA_BYTES: (usize, usize) = (32, 2);
const HEADER_BYTES: usize = 34;
/// The attribute of a file that has all of one register's values before the next's.
const BY_REGISTER: u32 = 1;
/// The title, the author and a comment, each ending in 0.
const TEXTS: usize = 3;
const BYTES_A_TICK: usize = 16;
/// In registers 1 and 3, these bits give a channel to one of the Atari ST's timers.
const TIMER_CHANNEL: u8 = 0x30;
const SAME_SHAPE: u8 = 0xFF;

pub(crate) fn is_dump(file: &[u8]) -> bool {
    file.starts_with(b"YM5!LeOnArD!") || file.starts_with(b"YM6!LeOnArD!")
}

pub(crate) fn read(file: &[u8]) -> Result<Tune, Fault> {
    let header = file.get(..HEADER_BYTES).ok_or(Fault::CutShort("its header"))?;
    let field = |(at, size): (usize, usize)| {
        header[at..at + size].iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
    };
    check_rate(field(RATE))?;
    let count = field(TICKS) as usize;
    if count > TUNE_TICKS {
        return Err(Fault::TooLong);
    }
    if field(SAMPLES) != 0 {
        return Err(Fault::TimerEffects);
    }
    let values = (file.get(HEADER_BYTES + field(EXTRA_BYTES) as usize..))
        .and_then(|rest| rest.splitn(TEXTS + 1, |&byte| byte == 0).nth(TEXTS))
        .and_then(|values| values.get(..count * BYTES_A_TICK))
        .ok_or(Fault::CutShort("its registers"))?;
    let (tick_stride, register_stride) =
        if field(ATTRIBUTES) & BY_REGISTER == 0 { (BYTES_A_TICK, 1) } else { (1, count) };
    let registers = |tick: usize| {
        let value = |register: u8| values[tick * tick_stride + usize::from(register) * register_stride];
        let mut registers = Registers::default();
        let written = if value(13) == SAME_SHAPE { 0..13 } else { 0..14 };
        written.for_each(|register| registers.write(register, value(register)));
        if (value(1) | value(3)) & TIMER_CHANNEL == 0 { Ok(registers) } else { Err(Fault::TimerEffects) }
    };
    let ticks = (0..count).map(registers).collect::<Result<_, _>>()?;
    // Players start again from the top if the loop is out of range.
    let loop_start = Some(field(LOOP_TICK) as usize).filter(|&tick| tick < count).unwrap_or(0);
    Tune::from_dump(ticks, loop_start)?.written_for_clock(field(CLOCK))
}
