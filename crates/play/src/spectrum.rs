//! The Spectrum as a [`Computer`].

use std::time::Duration;

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::landmarks::{BACK_TO_GAME, INTERRUPT, SOUND_BEGINS, SOUND_ENDS};
use beamsmith_machine::ay::Synth;
use beamsmith_machine::spectrum::{Keys, Machine, MachineError, PALETTE};
use beamsmith_machine::sprinter::Registers;
use beamsmith_z80::{Address, Bank};

use crate::computer::{Computer, Marks, Stop};
use crate::cpu::Cpu;
use crate::playable::Labels;
use crate::script::{Traced, Tracer};
use crate::timeline::Stopwatch;
use crate::{Activity, Start};

/// Far longer than unpacking the last block, or the first level, takes.
const START_FRAMES: u32 = 500;

struct Spectrum {
    machine: Machine,
    synth: Synth,
    /// The instructions with which an activity begins.
    beginnings: Vec<(Address, Activity)>,
    activity: Activity,
    /// When a mark was last reported.
    marked_at: Option<u64>,
}

pub fn load(
    tape: &[u8],
    way_in: &[Address],
    labels: &Labels,
    start: &Start,
) -> Result<Box<dyn Computer>, String> {
    let machine = run_to_game(tape, way_in, start).map_err(|error| error.to_string())?;
    let beginnings = [
        (INTERRUPT, Activity::Renderer),
        (SOUND_BEGINS, Activity::Sound),
        (SOUND_ENDS, Activity::Renderer),
        (BACK_TO_GAME, Activity::Game),
    ];
    let beginnings = beginnings.into_iter().filter_map(|(label, next)| Some((labels.address(label)?, next)));
    Ok(Box::new(Spectrum {
        synth: machine.synth(),
        machine,
        beginnings: beginnings.collect(),
        activity: Activity::Game,
        marked_at: None,
    }))
}

fn run_to_game(tape: &[u8], way_in: &[Address], start: &Start) -> Result<Machine, MachineError> {
    let mut machine = Machine::from_tap(start.model, tape)?;
    for &address in way_in {
        machine.run_until(address, START_FRAMES)?;
    }
    Ok(machine)
}

impl Traced for Machine {
    fn clock(&self) -> u64 {
        self.clock()
    }

    fn frame(&self) -> u64 {
        self.model().timing().frame.0.into()
    }

    fn registers(&self) -> &Registers {
        self.main_registers()
    }

    fn read(&self, address: Address) -> u8 {
        self.peek(address)
    }

    fn shows(&self, bank: Bank, address: Address) -> bool {
        // A game is linked by the 128K's numbers, and on a +2A its fast and slow banks change places.
        let is_swapped = self.model() == crate::Model::Plus2a && matches!(bank.0, 1 | 3 | 4 | 6);
        self.bank_at(address) == Some(if is_swapped { Bank(bank.0 ^ 5) } else { bank })
    }

    /// This model enters an interrupt before it says what comes next.
    fn has_put_off(&self) -> bool {
        false
    }
}

impl Computer for Spectrum {
    fn run(
        &mut self,
        marks: Marks,
        stopwatch: &mut Stopwatch,
        mut tracer: Option<&mut Tracer>,
    ) -> Result<Stop, String> {
        loop {
            let now = self.machine.moment();
            if let Some(&(_, next)) = self.beginnings.iter().find(|(address, _)| *address == now.pc) {
                self.activity = next;
            }
            let activity = if now.halted { Activity::Idle } else { self.activity };
            stopwatch.note(self.machine.clock(), activity);
            if tracer.as_mut().is_some_and(|tracer| tracer.note(&self.machine, activity)) {
                return Ok(Stop::Mistake);
            }
            if marks.has(now.pc) && self.marked_at.replace(self.machine.clock()) != self.marked_at {
                return Ok(Stop::Mark);
            }
            if self.machine.stride().map_err(|error| error.to_string())? {
                stopwatch.frame_ended(self.machine.clock());
                return Ok(Stop::Frame);
            }
        }
    }

    fn cpu(&self) -> &dyn Cpu {
        &self.machine
    }

    fn cpu_mut(&mut self) -> &mut dyn Cpu {
        &mut self.machine
    }

    fn set_keys(&mut self, keys: Keys) {
        self.machine.set_keys(keys);
    }

    fn picture(&self) -> Picture {
        let picture = self.machine.last_frame().screen.picture();
        let colours = PALETTE.map(|colour| Colour::from(colour).opaque());
        let pixels = picture.as_flattened().iter().map(|&colour| colours[usize::from(colour)]).collect();
        Picture::from_pixels(picture[0].len() as u32, picture.len() as u32, pixels)
    }

    fn border(&self) -> Option<Colour> {
        Some(PALETTE[usize::from(self.machine.last_frame().border)].into())
    }

    fn sound(&mut self) -> Vec<i16> {
        self.machine.sound(&mut self.synth)
    }

    fn frame_period(&self) -> Duration {
        Duration::from_secs_f64(self.machine.model().timing().frame_rate().recip())
    }
}
