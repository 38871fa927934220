//! Packing a tune so that it plays from its packed form, within a budget of time for each tick.
//!
//! Steps that have been stored before are replaced by a call to them, and calls may nest. Calls
//! take time, so the packer counts every tick's T-states and makes none that would pass the budget.

mod packer;
pub(crate) mod steps;

use beamsmith_z80::prelude::*;

use self::{
    packer::{Packer, Part},
    steps::{Steps, Stream},
};
use crate::{
    player::{CallTimes, Times, Transfer},
    tune::{Registers, Tune},
};

pub(crate) use self::packer::DEEPEST;

/// A tune as the player reads it: a header of each stream's start and end, then the streams.
pub(crate) struct Packed {
    parts: Vec<Part>,
    starts: Vec<(usize, usize)>,
    /// The most time that the four streams take in one tick.
    pub worst: u32,
}

/// A call that stands for fewer bytes spends more time than it is worth, and breaks up later repeats.
pub(crate) const USUAL_REPEAT_BYTES: usize = 7;
/// With time to spare, calls for this few make most tunes about 4% smaller.
pub(crate) const SHORT_REPEAT_BYTES: usize = 5;
/// How far into the loop a stream may play before it jumps back, in ticks.
const JUMP_WINDOW: usize = 24;
const HEADER_BYTES: usize = 4 * Stream::ALL.len();

impl Packed {
    pub fn size(&self) -> usize {
        HEADER_BYTES + self.parts.iter().map(Part::size).sum::<usize>()
    }

    /// The data, to be linked at 0xC000 or above: a call's first byte is its address's high byte.
    pub fn code(&self, label: Label) -> Code {
        let at = |offset: usize| label + (HEADER_BYTES + offset);
        let mut code = Code::new();
        code.label(label);
        for &(start, end) in &self.starts {
            // The spare byte is out of range for data below 0xC000, which the linker then refuses.
            z80! { code; dw at(start); db label.high() - 0x140, at(end).low(); }
        }
        for run in self.parts.chunk_by(|left, right| matches!((left, right), (Part::Step(_), Part::Step(_))))
        {
            match run[0] {
                Part::Call { start, end } => {
                    z80! { code; db at(start).high(), at(start).low(), at(end).low(); }
                }
                Part::Step(_) => code.bytes(run.iter().flat_map(Part::bytes).copied().collect::<Vec<u8>>()),
            }
        }
        code
    }
}

/// A tune that is ready to be packed at any budget.
pub(crate) struct Unpacked {
    streams: [Steps; 4],
    calls: CallTimes,
    loop_tick: usize,
    /// The time of each tick, with no calls but the jumps back.
    plain: Vec<u32>,
}

impl Unpacked {
    pub fn new(tune: &Tune, times: &Times) -> Self {
        let (loop_tick, once) = (tune.loop_start, tune.ticks.len() - tune.loop_start);
        let length = loop_tick + once * JUMP_WINDOW.div_ceil(once);
        let ticks: Vec<Registers> = tune.play().take(length + JUMP_WINDOW).collect();
        let with_delays = |delays: [usize; 4]| {
            let streams: [Steps; 4] = std::array::from_fn(|index| {
                let (introduction, repeated) =
                    ticks[..length + delays[index]].split_at(loop_tick + delays[index]);
                steps::steps(introduction, repeated, Stream::ALL[index])
            });
            let mut plain = vec![0; length];
            for (stream, times) in streams.iter().zip(&times.streams) {
                let mut own = vec![0; length];
                for (tick, time) in stream.steps.iter().flat_map(|&step| times.of_ticks(step)).enumerate() {
                    let tick = fold(tick, loop_tick, length);
                    own[tick] = time.max(own[tick]);
                }
                plain.iter_mut().zip(own).for_each(|(total, time)| *total += time);
            }
            Self { streams, calls: times.calls, loop_tick, plain }
        };
        // There is no time for four jumps back in one tick. Each stream plays on into the loop, and
        // jumps on a quiet tick of its own.
        let together = with_delays([0; 4]);
        let mut quietest: Vec<usize> = (0..JUMP_WINDOW).collect();
        quietest.sort_by_key(|&delay| together.plain[loop_tick + delay]);
        let mut unpacked = with_delays(std::array::from_fn(|index| quietest[index] + 1));
        for &delay in &quietest[..Stream::ALL.len()] {
            unpacked.plain[loop_tick + delay] += times.calls.of(Transfer::JUMP);
        }
        unpacked
    }

    /// The least that any packing takes in its worst tick.
    pub fn floor(&self) -> u32 {
        self.plain.iter().copied().max().unwrap_or(0)
    }

    /// Packs the tune. Only the jumps that a stream cannot do without may pass `budget`, and no
    /// call stands for fewer than `shortest_repeat` bytes.
    pub fn pack(&self, budget: u32, shortest_repeat: usize) -> Packed {
        let mut packer = Packer::new(self.plain.clone(), self.loop_tick, budget, shortest_repeat, self.calls);
        let starts = self.streams.iter().map(|stream| packer.add(stream)).collect();
        let (parts, worst) = packer.finish();
        Packed { parts, starts, worst }
    }
}

/// The tick that `tick` repeats, if it is past the end of a tune of `length` ticks.
fn fold(tick: usize, loop_tick: usize, length: usize) -> usize {
    if tick < length { tick } else { tick - length + loop_tick }
}
