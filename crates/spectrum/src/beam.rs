//! The scheduler: it follows code T by T on each model, and drops the screen switches in.
//!
//! The interrupt is answered late by anything up to an instruction's length, and the two ULAs differ, so
//! the scheduler keeps every time at which the code could have reached this point. A switch goes in at the
//! last boundary between steps from which all of them land safely in its window.

use beamsmith_timing::spectrum::{Access, Model};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{BusAddress, CycleKind, Item, Path};

use crate::delay::{self, Spare};
use crate::memory::{Family, PAGING_PORT, SHADOW_BANK, SHOW_SHADOW};

/// How far inside its window every switch stays.
pub const MARGIN: u32 = 16;
/// The lines of the screen in a row of the picture.
pub const LINES_PER_ROW: u32 = 4;
/// The lines from one switch to the next.
const LINES_APART: u32 = 8;
/// The longest instruction, and so the most by which the interrupt's answer can be late. This figure and the
/// next are Zilog's, and `.ci/checks/swarm` holds the result to SkoolKit's CPU.
const JITTER: u32 = 23;
/// The CPU's answer to an interrupt in mode 2.
const ACKNOWLEDGE: u32 = 19;
/// The longest way from a boundary between steps to a switch's port cycle, in any [`Switching`].
pub const LONGEST_LEAD: TStates = TStates(25);

/// How the code on either side of a boundary lets the screen be switched. A and the flags are always free.
#[derive(Clone, Copy, Debug)]
pub enum Switching {
    /// BC is free, and bank 7 is paged in.
    WithFreeBc,
    /// BC' is the port; D' shows bank 5 and H' shows bank 7.
    WithAlternates,
}

/// Code so far, and the times at which it could end.
#[derive(Clone, Debug)]
pub struct Beam {
    family: Family,
    moments: Vec<(Model, TStates)>,
    switches_done: u32,
    switches: u32,
    pub code: Code,
}

/// The screen switches within a picture of so many rows: one after the first row, and then one every two.
pub const fn switches(rows: u32) -> u32 {
    rows / 2
}

/// The time from one switch to the next.
pub fn period(family: Family) -> TStates {
    family.model().timing().line * LINES_APART
}

impl Beam {
    /// At the first instruction of the interrupt handler, for a picture of so many rows.
    pub fn at_interrupt(family: Family, rows: u32) -> Self {
        let answers = |model: Model| {
            // Where nothing waits, every answer stays between the first and the last.
            let step = if model.timing().slow_banks.is_empty() { JITTER } else { 1 };
            (0..=JITTER).step_by(step as usize).map(move |late| (model, TStates(ACKNOWLEDGE + late)))
        };
        Self {
            family,
            moments: family.models().flat_map(answers).collect(),
            switches_done: 0,
            switches: switches(rows),
            code: Code::new(),
        }
    }

    pub fn family(&self) -> Family {
        self.family
    }

    /// The same moment with no code yet, for a branch or a new section.
    pub fn fork(&self) -> Self {
        Self {
            family: self.family,
            moments: self.moments.clone(),
            switches_done: self.switches_done,
            switches: self.switches,
            code: Code::new(),
        }
    }

    pub fn latest(&self) -> TStates {
        self.moments.iter().map(|&(_, t)| t).max().expect("a family has a model")
    }

    pub fn switches_left(&self) -> u32 {
        self.switches - self.switches_done
    }

    /// The screen's bit in the paging port just now. The last switch always shows bank 5, where the panel is.
    pub fn screen_bit(&self) -> u8 {
        if self.switches_left() % 2 == 1 { SHOW_SHADOW } else { 0 }
    }

    /// The time from one switch to the next.
    pub fn period(&self) -> TStates {
        period(self.family)
    }

    /// Whether the beam is certain not to have reached `line` yet.
    pub fn is_ahead_of(&self, line: u32) -> bool {
        self.moments.iter().all(|&(model, t)| t <= *model.timing().window(line).end())
    }

    /// Appends straight code with no switch in it or before it. No condition in it holds.
    ///
    /// It must lie in fast memory, or run in the top border. Its pushes, and nothing else, go to a screen.
    pub fn run(&mut self, step: &Code) {
        self.advance(step);
        self.append(step);
    }

    /// Appends code whose time has been counted.
    fn append(&mut self, step: &Code) {
        self.code.items.extend_from_slice(&step.items);
        // Only the first family is listed.
        if let (Some(Item::Instr(_)), (model, t), Family::Sinclair) =
            (step.items.last(), self.moments[0], self.family)
        {
            self.code.note(position(model, t));
        }
    }

    fn advance(&mut self, step: &Code) {
        // What has passed in fast memory since the last cycle that could wait, from an even time and from an odd.
        let (timing, mut ends) = (self.family.model().timing(), [TStates(0), TStates(1)]);
        let passed = |t: TStates, ends: [TStates; 2]| TStates(t.0 & !1) + ends[t.0 as usize % 2];
        for cycle in step.instrs().flat_map(|instr| instr.cycles(Path::NotTaken)) {
            let to_screen = cycle.kind == CycleKind::Write && matches!(cycle.at, BusAddress::Sp(_));
            if !to_screen && cycle.kind != CycleKind::Out {
                ends = ends.map(|t| timing.cycle_end(t, cycle.kind, Access::FAST));
                continue;
            }
            for (model, t) in &mut self.moments {
                *t = model.timing().cycle_end(passed(*t, ends), cycle.kind, Access::SLOW);
            }
            ends = [TStates(0), TStates(1)];
        }
        let grain = self.grain();
        self.moments.iter_mut().for_each(|(_, t)| t.0 = passed(*t, ends).0.next_multiple_of(grain));
        // Waits soon bring most of them together.
        self.moments.dedup();
    }

    /// Every instruction starts at a multiple of this.
    fn grain(&self) -> u32 {
        1 + u32::from(self.family.model().timing().even_fetches)
    }

    /// The time that straight code takes in fast memory.
    pub fn time_of(&self, code: &Code) -> TStates {
        code.instrs().map(|instr| TStates(instr.tstates().0.next_multiple_of(self.grain()))).sum()
    }

    /// Code that does nothing for exactly `time`, if there is any. It may change A and the flags.
    pub fn delay(&self, time: TStates) -> Option<Code> {
        // A loop's turns are even, so only what runs once is rounded up: at most this many instructions.
        let most_rounded = 8 * (self.grain() - 1);
        (0..=most_rounded.min(time.0)).map(TStates).find_map(|rounding| {
            let code = delay::exactly(time - rounding, Spare::Accumulator)?;
            (self.time_of(&code) - code.tstates() == rounding).then_some(code)
        })
    }

    /// Appends a step, with a switch before it if after it would be too late.
    pub fn step(&mut self, switching: Switching, step: &Code) {
        let mut trial = self.fork();
        trial.advance(step);
        if trial.slack(LONGEST_LEAD).1 < 0 {
            self.switch(switching);
            return self.run(step);
        }
        self.moments = trial.moments;
        self.append(step);
    }

    /// Switches now unless `step`, and then `lead` more, can come before the next switch's port cycle.
    pub fn make_room(&mut self, switching: Switching, step: &Code, lead: TStates) {
        let mut trial = self.fork();
        trial.advance(step);
        if trial.slack(lead).1 < 0 {
            self.switch(switching);
        }
    }

    /// Whether `time` can pass before the next switch.
    pub fn has_time(&self, time: TStates) -> bool {
        self.slack(LONGEST_LEAD).1 >= time.0 as i32
    }

    /// Whether `time` can pass before the frame's last switch.
    pub fn has_time_in_frame(&self, time: TStates) -> bool {
        self.has_time(TStates(time.0.saturating_sub(self.period().0 * (self.switches_left() - 1))))
    }

    /// Lets time pass in code that lies elsewhere, and that touches only fast memory.
    pub fn pass(&mut self, time: TStates) {
        self.moments.iter_mut().for_each(|(_, t)| *t += time);
    }

    /// The least and the most that could still pass before `lead` and then the next switch's port cycle.
    pub fn slack(&self, lead: TStates) -> (i32, i32) {
        assert!(self.switches_left() > 0, "counted code ends before the last switch");
        let lead = TStates(lead.0.next_multiple_of(self.grain()));
        let bounds = self.moments.iter().map(|&(model, t)| {
            // Inside the window no port cycle waits.
            let margins = model.timing().margins(self.next_line(), t + lead, Access::FAST);
            (MARGIN as i32 - margins.early, margins.late - MARGIN as i32)
        });
        bounds.fold((i32::MIN, i32::MAX), |(least, most), (early, late)| (least.max(early), most.min(late)))
    }

    fn next_line(&self) -> u32 {
        line_of_switch(self.switches_done)
    }

    /// Does nothing for at least `time`.
    pub fn pause(&mut self, time: TStates) {
        let mut times = (time.0..).map(TStates);
        let (code, time) =
            times.find_map(|time| Some((self.delay(time)?, time))).expect("a long one can be had");
        self.code.append(code);
        self.pass(time);
    }

    /// Pauses until a port cycle that starts `lead` from now falls in the next switch's window.
    pub fn wait_for_window(&mut self, lead: TStates) {
        self.pause(TStates(self.slack(lead).0.max(0) as u32));
        assert!(self.slack(lead).1 >= 0, "the window before line {} is too narrow", self.next_line());
    }

    /// The moment `time` after the frame's last switch has begun its port cycle, at the latest, with no code yet.
    pub fn after_last_switch(family: Family, rows: u32, time: TStates) -> Self {
        let last_line = line_of_switch(switches(rows) - 1);
        let latest = |model: Model| (model, *model.timing().window(last_line).end() - TStates(MARGIN) + time);
        Self {
            family,
            moments: family.models().map(latest).collect(),
            switches_done: switches(rows),
            switches: switches(rows),
            code: Code::new(),
        }
    }

    /// Waits for the next switch's window, and makes it.
    pub fn switch(&mut self, switching: Switching) {
        let (mut before, mut after) = (Code::new(), Code::new());
        let screen = self.screen_bit() ^ SHOW_SHADOW;
        let out = match switching {
            Switching::WithFreeBc => {
                z80! { before; ld BC, PAGING_PORT; ld A, self.family.port_value(SHADOW_BANK) | screen; }
                instr!(out[C], A)
            }
            Switching::WithAlternates => {
                z80! { before; exx; }
                z80! { after; exx; }
                instr!(out[C], if screen == 0 { Reg8::D } else { Reg8::H })
            }
        };
        let lead = self.time_of(&before) + out.tstates() - CycleKind::Out.tstates();
        self.wait_for_window(lead);
        before.push(out);
        before.note(format!("switch before line {}, at {}", self.next_line(), self.latest() + lead));
        self.run(&before);
        self.run(&after);
        self.switches_done += 1;
    }

    /// Appends two tracks that take the same time: the second if `test` leaves NZ, otherwise the first.
    ///
    /// `track` must keep to [`Switching::WithAlternates`].
    pub fn either(&mut self, test: &Code, track: impl Fn(&mut Self, bool)) {
        let (second, joined) = (Label::local("otherwise"), Label::local("joined"));
        let (mut choice, mut join) = (test.clone(), Code::new());
        z80! { choice; jp NZ, second; }
        z80! { join; jp joined; }
        self.step(Switching::WithAlternates, &choice);
        let mut tracks = [false, true].map(|is_second| {
            let mut beam = self.fork();
            track(&mut beam, is_second);
            beam
        });
        Self::level(&mut tracks, join.tstates());
        let [mut first, other] = tracks;
        first.run(&join);
        z80! { self.code; append first.code; label second; append other.code; label joined; }
        self.switches_done = first.switches_done;
        self.moments = [first.moments, other.moments].concat();
        self.moments.sort();
        self.moments.dedup();
    }

    /// Brings two tracks to the same switch and the same time, given that the first has `jump` still to go.
    fn level(tracks: &mut [Self; 2], jump: TStates) {
        loop {
            let ends = [tracks[0].latest() + jump, tracks[1].latest()];
            let done = [tracks[0].switches_done, tracks[1].switches_done];
            let behind = usize::from((done[1], ends[1]) < (done[0], ends[0]));
            let leads = [LONGEST_LEAD + jump, LONGEST_LEAD];
            if done[0] != done[1] {
                tracks[behind].switch(Switching::WithAlternates);
            } else if let Some(late) = (0..2).find(|&track| tracks[track].slack(leads[track]).1 < 0) {
                tracks[late].switch(Switching::WithAlternates);
            } else if ends[0] != ends[1] {
                let gap = ends[1 - behind] - ends[behind];
                match tracks[behind].delay(gap).is_some() {
                    true => tracks[behind].pause(gap),
                    false => tracks[1 - behind].pause(TStates(1)),
                }
            } else {
                return;
            }
        }
    }
}

/// The line before which a frame's switch comes, counting both from 0.
fn line_of_switch(switch: u32) -> u32 {
    LINES_APART / 2 + switch * LINES_APART
}

/// A time, and the beam's line then. The picture's first is line 0.
fn position(model: Model, t: TStates) -> String {
    let timing = model.timing();
    let line = (t.0 as i32 - timing.first_fetch.0 as i32).div_euclid(timing.line.0 as i32);
    format!("ends at {t}, line {line}")
}
