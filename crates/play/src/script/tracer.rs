//! Looking at each instruction that a game with scripts runs.

use std::sync::Arc;

use beamsmith_game_api::entry::{ENTER_LEVEL, SHOW_PICTURE, SHOW_STILL};
use beamsmith_game_api::landmarks::{CUT, DRAWING_ENDS, PASSING_FILTER, PICTURE_SHOWN, TAKEN};
use beamsmith_game_api::probe::{Observation, Probe, Watch};
use beamsmith_machine::sprinter::Registers;
use beamsmith_z80::prelude::*;

use super::map::{Site, Source};
use super::profile::Ledger;
use super::{Mistake, Printed, ScriptMap};
use crate::Activity;
use crate::playable::Labels;

/// Either machine, just before an instruction.
pub trait Traced {
    fn clock(&self) -> u64;
    /// How many clocks a frame has.
    fn frame(&self) -> u64;
    fn registers(&self) -> &Registers;
    fn read(&self, address: Address) -> u8;
    /// Whether what is at an address is in that bank of the linked game.
    fn shows(&self, bank: Bank, address: Address) -> bool;
    /// Whether an interrupt has just come in place of the instruction that was last seen.
    fn has_put_off(&self) -> bool;
}

const LANDMARKS: [Label; 8] =
    [SHOW_PICTURE, ENTER_LEVEL, SHOW_STILL, CUT, PASSING_FILTER, TAKEN, DRAWING_ENDS, PICTURE_SHOWN];

/// What comes of an instruction, once it is known to have run.
enum Outcome {
    Printed(Printed),
    Stopped(Mistake),
    Reached(Label),
}

/// An instruction that was about to run.
#[derive(Clone, Copy, Default)]
struct Step {
    clock: u64,
    pc: u16,
    sp: u16,
    is_game_code: bool,
}

pub struct Tracer {
    map: Arc<ScriptMap>,
    landmarks: Vec<(Address, Label)>,
    /// The level that was last entered.
    pub level: u8,
    last: Step,
    pending: Vec<Outcome>,
    /// Where game code will go on, while an interrupt has put it off.
    put_off: Option<Step>,
    /// The line that last ran at each depth of the stack, with that stack pointer. The innermost pays for the time.
    lines: Vec<(u16, usize)>,
    pub ledger: Ledger,
    pub printed: Vec<Printed>,
    pub mistake: Option<Mistake>,
}

impl Tracer {
    pub fn new(map: Arc<ScriptMap>, labels: &Labels) -> Self {
        Self {
            landmarks: LANDMARKS.iter().filter_map(|&label| Some((labels.address(label)?, label))).collect(),
            level: 0,
            last: Step::default(),
            pending: Vec::new(),
            put_off: None,
            lines: Vec::new(),
            ledger: Ledger::new(map.clone()),
            printed: Vec::new(),
            mistake: None,
            map,
        }
    }

    /// Notes the next instruction, which may have been noted already. Returns whether a script has stopped.
    #[inline]
    pub fn note(&mut self, now: &impl Traced, activity: Activity) -> bool {
        let (clock, pc, sp) = (now.clock(), now.registers().get_pc(), now.registers().get_sp());
        if clock == self.last.clock {
            return self.mistake.is_some();
        }
        self.finish_last(now);
        // A `halt` goes on at the next address.
        self.put_off.take_if(|step| step.sp == sp && pc.wrapping_sub(step.pc) <= 1);
        let is_game_code = activity == Activity::Game && self.put_off.is_none();
        self.last = Step { clock, pc, sp, is_game_code };
        if let Some(&(_, label)) = self.landmarks.iter().find(|(address, _)| address.0 == pc) {
            self.pending.push(Outcome::Reached(label));
        }
        if is_game_code {
            self.follow(now, Address(pc), sp);
        }
        self.mistake.is_some()
    }

    #[inline]
    fn finish_last(&mut self, now: &impl Traced) {
        if now.has_put_off() {
            self.pending.clear();
            self.put_off = self.put_off.or(self.last.is_game_code.then_some(self.last));
            return;
        }
        if self.last.is_game_code {
            self.ledger.spend(self.lines.last().map(|&(_, origin)| origin), now.clock() - self.last.clock);
        }
        if !self.pending.is_empty() {
            self.take_outcomes(now.frame());
        }
    }

    fn take_outcomes(&mut self, frame: u64) {
        for outcome in self.pending.drain(..) {
            match outcome {
                _ if self.mistake.is_some() => {}
                Outcome::Printed(line) => self.printed.push(line),
                Outcome::Stopped(mistake) => self.mistake = Some(mistake),
                Outcome::Reached(label) if label == SHOW_PICTURE => self.ledger.picture_made(),
                Outcome::Reached(label) if label == PASSING_FILTER => self.ledger.picture_filtered(),
                Outcome::Reached(label) if label == DRAWING_ENDS => self.ledger.picture_drawn(),
                Outcome::Reached(label) if label == PICTURE_SHOWN => {
                    self.ledger.picture_shown(self.last.clock, frame)
                }
                Outcome::Reached(label) if label == TAKEN => {
                    self.ledger.picture_drawn();
                    self.ledger.picture_shown(self.last.clock, frame);
                }
                Outcome::Reached(_) => self.ledger.settle(),
            }
        }
    }

    /// Keeps track of the line that is running, and reads any probes.
    #[inline]
    fn follow(&mut self, now: &impl Traced, pc: Address, sp: u16) {
        let is_there =
            |site: &&Site| site.level.is_none_or(|level| level == self.level) && now.shows(site.bank, pc);
        let site = self.map.at(pc).iter().find(is_there);
        let origin = site.and_then(|site| site.origin);
        // A routine that a line jumps to is at the line's own depth.
        while self.lines.pop_if(|(depth, _)| *depth < sp || *depth == sp && origin.is_some()).is_some() {}
        self.lines.extend(origin.map(|origin| (sp, origin)));
        for (probe, sources) in site.iter().flat_map(|site| &site.probes) {
            let probe = &self.map.probes.probes[*probe];
            let bytes: Vec<u8> = sources.iter().map(|&source| read(now, source)).collect();
            let outcome = self.map.probes.observe(probe, &bytes).map(|observation| match observation {
                Observation::Printed(text) => {
                    Outcome::Printed(Printed { text, tstates: self.ledger.tstates })
                }
                Observation::Stopped(problem) => Outcome::Stopped(self.mistake_at(probe, problem)),
            });
            self.pending.extend(outcome);
        }
    }

    /// A mistake that the library finds is that of the line that called it.
    fn mistake_at(&self, Probe { at, watch, .. }: &Probe, mut problem: String) -> Mistake {
        let mut origins: Vec<_> =
            self.lines.iter().rev().map(|&(_, origin)| &self.map.origins[origin]).collect();
        origins.dedup_by_key(|origin| &origin.function);
        let mut lines = origins.into_iter().map(|origin| origin.at.clone());
        let at = lines.next().filter(|_| at.in_library).unwrap_or_else(|| at.clone());
        if let Watch::Panic(causes) = watch
            && let Some(causes) = causes.get(&at)
        {
            problem = format!("{problem}: {}", Vec::from_iter(causes.iter().copied()).join(", or "));
        }
        Mistake { at, problem, callers: lines.collect(), picture: self.ledger.pictures }
    }
}

fn read(now: &impl Traced, source: Source) -> u8 {
    let registers = now.registers();
    match source {
        Source::Known(byte) => byte,
        Source::Memory(address) => now.read(address),
        Source::Register(Reg8::A) => registers.get_acc(),
        Source::Register(Reg8::B) => registers.get_b(),
        Source::Register(Reg8::C) => registers.get_c(),
        Source::Register(Reg8::D) => registers.get_d(),
        Source::Register(Reg8::E) => registers.get_e(),
        Source::Register(Reg8::H) => registers.get_h(),
        Source::Register(Reg8::L) => registers.get_l(),
    }
}
