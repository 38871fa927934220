//! The search for repeats.
//!
//! The player follows calls straight after a step, ready for the next. So their time falls on the
//! last tick of the step before, which is usually quieter than the first tick of a note.

use std::{collections::HashMap, ops::Range};

use super::{
    fold,
    steps::{LONGEST_STEP, Step, Steps},
};
use crate::player::{CallTimes, Transfer};

/// How many calls may be unfinished at once in a stream.
pub(crate) const DEEPEST: usize = 8;
const CALL_BYTES: usize = 3;
/// The player knows only the low byte of where a run ends, so a stream is cut into chunks of at
/// most this size, each ending in a call to the next. A call that ends a run leaves no return.
const CHUNK_BYTES: usize = 256;
/// Past this size, a chunk ends at the first tick with time to spare.
const FULL_CHUNK_BYTES: usize = 208;
/// How many earlier places are tried for each repeat.
const CANDIDATES: usize = 128;

/// A piece of the packed data. Offsets count from the first part.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Step(Step),
    Call { start: usize, end: usize },
}

impl Part {
    pub fn size(&self) -> usize {
        match self {
            Self::Step(step) => step.bytes().len(),
            Self::Call { .. } => CALL_BYTES,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        if let Self::Step(step) = self { step.bytes() } else { &[] }
    }
}

/// A part, and what playing it involves.
struct Stored {
    part: Part,
    offset: usize,
    /// The steps that it plays: none, for the jump at a chunk's end.
    steps: Range<usize>,
    /// How many calls lead to its first step.
    entry_calls: u32,
    depth: usize,
}

/// One step of a stream as it is played.
struct Played {
    step: Step,
    /// The bytes of all the steps before it.
    bytes_before: usize,
    /// The tick that it ends on, which is the same on each time round the loop.
    tick: usize,
    /// What the player does after it.
    transfer: Transfer,
}

/// A run of stored parts that plays the same as the steps to come.
struct Repeat {
    parts: Range<usize>,
    steps: usize,
    bytes: usize,
    depth: usize,
}

pub(super) struct Packer {
    /// Each tick's time, apart from the calls of the stream in hand.
    spent: Vec<u32>,
    loop_tick: usize,
    budget: u32,
    /// The fewest bytes that a call may stand for.
    shortest_repeat: usize,
    times: CallTimes,
    played: Vec<Played>,
    stored: Vec<Stored>,
    /// The stored parts that begin with each pair of steps.
    places: HashMap<[Step; 2], Vec<usize>>,
    size: usize,
}

impl Packer {
    pub fn new(
        spent: Vec<u32>,
        loop_tick: usize,
        budget: u32,
        shortest_repeat: usize,
        times: CallTimes,
    ) -> Self {
        let (played, stored, places) = Default::default();
        Self { spent, loop_tick, budget, shortest_repeat, times, played, stored, places, size: 0 }
    }

    /// Packs a stream, and returns the offsets of its first chunk's start and end.
    pub fn add(&mut self, stream: &Steps) -> (usize, usize) {
        let (first_step, first_part) = (self.played.len(), self.stored.len());
        let loop_step = self.lay_out(stream);
        let (mut step, mut chunk_start, mut loop_offset) = (first_step, self.size, 0);
        while step < self.played.len() {
            let chunk = self.size - chunk_start;
            if chunk + LONGEST_STEP + CALL_BYTES > CHUNK_BYTES
                || chunk > FULL_CHUNK_BYTES && self.can_call(step, 1)
            {
                self.store_jump(step, self.size + CALL_BYTES);
                chunk_start = self.size;
            }
            if step == loop_step {
                loop_offset = self.size;
            }
            let limit = if step < loop_step { loop_step } else { self.played.len() };
            let full = self.size - chunk_start > FULL_CHUNK_BYTES;
            // The player arrives at these two steps with no time set aside for calls.
            let repeat =
                (step != first_step && step != loop_step).then(|| self.longest(step, limit, full)).flatten();
            step = match repeat {
                Some(repeat) => self.store_call(step, &repeat),
                None => self.store(Part::Step(self.played[step].step), step..step + 1, 0, 0),
            };
        }
        self.store_jump(step, loop_offset);
        self.charge(first_step);
        self.close_chunks(first_part)
    }

    /// The data, and the time of the worst tick.
    pub fn finish(self) -> (Vec<Part>, u32) {
        (self.stored.iter().map(|stored| stored.part).collect(), self.spent.into_iter().max().unwrap_or(0))
    }

    /// Lists the stream's steps, and returns the one that it jumps back to.
    fn lay_out(&mut self, stream: &Steps) -> usize {
        let first = self.played.len();
        let mut bytes = self.played.last().map_or(0, |last| last.bytes_before + last.step.bytes().len());
        let mut ticks = 0;
        for &step in &stream.steps {
            ticks += step.ticks();
            let tick = fold(ticks - 1, self.loop_tick, self.spent.len());
            self.played.push(Played { step, bytes_before: bytes, tick, transfer: Transfer::default() });
            bytes += step.bytes().len();
        }
        // The time that was set aside for the jump back is this stream's to spend.
        self.spent[self.played[self.played.len() - 1].tick] -= self.times.of(Transfer::JUMP);
        first + stream.loop_start
    }

    fn fits(&self, step: usize, transfer: Transfer) -> bool {
        let time = self.spent[self.played[step].tick] + self.times.of(transfer);
        transfer == Transfer::default() || time <= self.budget
    }

    /// Whether there is time for `calls` more calls before `step`.
    fn can_call(&self, step: usize, calls: u32) -> bool {
        let before = self.played[step - 1].transfer;
        self.fits(step - 1, Transfer { calls: before.calls + calls, ..before })
    }

    /// The longest repeat from `step` up to `limit`, leaving time for a jump after it if `then_jump`.
    fn longest(&self, step: usize, limit: usize, then_jump: bool) -> Option<Repeat> {
        let entry_calls = |first: usize| 1 + self.stored[first].entry_calls;
        let candidates = self.places.get(&self.pair(step)?).filter(|_| self.can_call(step, 1))?;
        let mut best: Option<Repeat> = None;
        for &first in candidates.iter().rev().take(CANDIDATES) {
            // To win, it must be longer, or as long and quicker to enter.
            let least = best.as_ref().map_or(1, |best| {
                best.steps + usize::from(entry_calls(first) >= entry_calls(best.parts.start))
            });
            let last_step = |start: usize| self.played.get(start + least - 1).map(|played| played.step);
            if last_step(self.stored[first].steps.start) == last_step(step)
                && self.can_call(step, entry_calls(first))
            {
                best = self
                    .extend(first, step..limit, then_jump)
                    .filter(|repeat| repeat.steps >= least)
                    .or(best);
            }
        }
        best.filter(|repeat| repeat.bytes >= self.shortest_repeat)
    }

    fn pair(&self, step: usize) -> Option<[Step; 2]> {
        Some([self.played[step].step, self.played.get(step + 1)?.step])
    }

    /// The longest run from part `first` that can stand for the first of `steps`.
    fn extend(&self, first: usize, steps: Range<usize>, then_jump: bool) -> Option<Repeat> {
        let Range { start: step, end: limit } = steps;
        let source = self.stored[first].steps.start;
        let (mut best, mut depth) = (None, 0);
        for (index, stored) in self.stored.iter().enumerate().skip(first) {
            let same = |old: usize| {
                let new = step + (old - source);
                self.played[old].step == self.played[new].step
                    && (old == source || self.fits(new - 1, self.played[old - 1].transfer))
            };
            let end = step + (stored.steps.end - source);
            depth = depth.max(stored.depth + 1);
            if stored.steps.is_empty() || end > limit || depth > DEEPEST || !stored.steps.clone().all(same) {
                break;
            }
            let last = &self.played[end - 1];
            if self.fits(
                end - 1,
                Transfer { returns: true, calls: (then_jump || end == self.played.len()).into() },
            ) {
                let bytes = last.bytes_before + last.step.bytes().len() - self.played[step].bytes_before;
                best = Some(Repeat { parts: first..index + 1, steps: end - step, bytes, depth });
            }
        }
        best
    }

    fn store_call(&mut self, step: usize, repeat: &Repeat) -> usize {
        let (first, last) = (&self.stored[repeat.parts.start], &self.stored[repeat.parts.end - 1]);
        let call = Part::Call { start: first.offset, end: last.offset + last.part.size() };
        let entry_calls = 1 + first.entry_calls;
        for index in 0..repeat.steps - 1 {
            self.played[step + index].transfer = self.played[first.steps.start + index].transfer;
        }
        self.played[step - 1].transfer.calls += entry_calls;
        self.played[step + repeat.steps - 1].transfer.returns = true;
        self.store(call, step..step + repeat.steps, entry_calls, repeat.depth)
    }

    /// Ends a chunk before `step`. Where the next one ends is filled in by `close_chunks`.
    fn store_jump(&mut self, step: usize, start: usize) {
        self.played[step - 1].transfer.calls += 1;
        self.store(Part::Call { start, end: 0 }, step..step, 0, 0);
    }

    /// Returns the step after the part's last.
    fn store(&mut self, part: Part, steps: Range<usize>, entry_calls: u32, depth: usize) -> usize {
        if !steps.is_empty()
            && let Some(pair) = self.pair(steps.start)
        {
            self.places.entry(pair).or_default().push(self.stored.len());
        }
        self.stored.push(Stored { part, offset: self.size, steps: steps.clone(), entry_calls, depth });
        self.size += part.size();
        steps.end
    }

    /// Adds the time of the calls from `first_step` on to their ticks.
    fn charge(&mut self, first_step: usize) {
        let before = self.spent.clone();
        for played in &self.played[first_step..] {
            let total = before[played.tick] + self.times.of(played.transfer);
            self.spent[played.tick] = self.spent[played.tick].max(total);
        }
    }

    /// Tells each jump where its chunk ends, and returns the start and end of the first chunk.
    fn close_chunks(&mut self, first_part: usize) -> (usize, usize) {
        let parts = &mut self.stored[first_part..];
        let jumps = parts.iter().filter(|stored| stored.steps.is_empty());
        let ends: Vec<usize> = jumps.map(|jump| jump.offset + CALL_BYTES).collect();
        for jump in parts.iter_mut().filter(|stored| stored.steps.is_empty()) {
            if let Part::Call { start, end } = &mut jump.part {
                *end = ends[ends.partition_point(|end| end <= start)];
            }
        }
        (parts[0].offset, ends[0])
    }
}
