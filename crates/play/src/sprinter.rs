//! The Sprinter as a [`Computer`].

use std::ops::ControlFlow;
use std::time::Duration;

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::landmarks::{INTERRUPT, PAGE_TABLE, WAIT_BEGINS, WAIT_ENDS};
use beamsmith_machine::sprinter::{
    Disk, Fault, HEIGHT, Keys, Mixer, Registers, ScanCode, Setup, Sprinter, Status, WIDTH,
};
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME};
use beamsmith_z80::{Address, Bank};

use crate::computer::{Computer, Marks, Stop};
use crate::cpu::Cpu;
use crate::playable::Labels;
use crate::script::{Traced, Tracer};
use crate::timeline::Stopwatch;
use crate::{Activity, Start};

/// Far longer than loading the largest program takes.
const START_CLOCKS: u64 = 60 * CLOCK_HZ;
const HALT_OPCODE: u8 = 0x76;
const LONGEST_INSTRUCTION: u16 = 4;
const PAGED_WINDOW: usize = 3;

struct Board {
    machine: Sprinter,
    mixer: Mixer,
    /// Where `SHOW_PICTURE` will return to, while it runs.
    back_to_game: Option<u16>,
    /// Where a game starts and stops waiting for its picture's turn, and whether it is between the two.
    wait: [Option<Address>; 2],
    is_waiting: bool,
    /// When the frame that is being drawn ends.
    frame_end: u64,
    /// Whether the next instruction is a marked one that has been dealt with.
    is_at_mark: bool,
    /// A marked instruction that was put off by an interrupt, and so will be seen twice.
    put_off: Option<Address>,
    runtime: Runtime,
}

/// What a tracer needs of the program's runtime.
#[derive(Clone, Copy)]
struct Runtime {
    /// The first instruction of the interrupt's handler that the machine shows, which is its second.
    in_handler: Option<Address>,
    page_table: Option<Address>,
}

impl Traced for (&Sprinter, Runtime) {
    fn clock(&self) -> u64 {
        self.0.time()
    }

    fn frame(&self) -> u64 {
        FRAME
    }

    fn registers(&self) -> &Registers {
        self.0.registers()
    }

    fn read(&self, address: Address) -> u8 {
        self.0.peek(address.0)
    }

    /// Game code's banks take turns only in the last window.
    fn shows(&self, bank: Bank, address: Address) -> bool {
        let (machine, runtime) = self;
        let page = runtime.page_table.map(|table| machine.peek(table.0 + u16::from(bank.0)));
        address.slot() != PAGED_WINDOW || page == Some(machine.windows()[PAGED_WINDOW])
    }

    fn has_put_off(&self) -> bool {
        self.1.in_handler == Some(Address(self.0.pc()))
    }
}

pub fn load(
    exe: &[u8],
    disk: &Disk,
    way_in: &[Address],
    labels: &Labels,
    start: &Start,
) -> Result<Box<dyn Computer>, String> {
    let setup = Setup { disk: disk.clone(), record_sound: start.has_sound, ..Setup::default() };
    let mut machine = Sprinter::start(exe, setup).map_err(|fault| fault.to_string())?;
    for address in way_in {
        machine.run_to(address.0, START_CLOCKS).map_err(|fault| fault.to_string())?;
    }
    let board = Board {
        frame_end: machine.frame_end(),
        mixer: Mixer::new(&machine),
        machine,
        back_to_game: None,
        wait: [WAIT_BEGINS, WAIT_ENDS].map(|label| labels.address(label)),
        is_waiting: false,
        is_at_mark: false,
        put_off: None,
        runtime: Runtime {
            in_handler: labels.address(INTERRUPT).map(|handler| handler + 1),
            page_table: labels.address(PAGE_TABLE),
        },
    };
    Ok(Box::new(board))
}

impl Board {
    fn run_to_stop(
        &mut self,
        marks: Marks,
        stopwatch: &mut Stopwatch,
        mut tracer: Option<&mut Tracer>,
    ) -> Result<Stop, Fault> {
        let (end, mut has_stopped) = (self.frame_end, false);
        loop {
            if std::mem::take(&mut self.is_at_mark) {
                self.pass_mark(marks)?;
            }
            let observe = |now: &Sprinter| {
                self.back_to_game.take_if(|back| *back == now.pc());
                let working = if self.back_to_game.is_some() { Activity::Renderer } else { Activity::Game };
                let [begins, ends] = self.wait.map(|address| address == Some(Address(now.pc())));
                self.is_waiting = begins || self.is_waiting && !ends;
                let is_idle = self.is_waiting || now.peek(now.pc()) == HALT_OPCODE;
                let activity = if is_idle { Activity::Idle } else { working };
                stopwatch.note(now.time(), activity);
                has_stopped =
                    tracer.as_mut().is_some_and(|tracer| tracer.note(&(now, self.runtime), activity));
                if has_stopped || marks.has(Address(now.pc())) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            match self.machine.run_observed(end, observe)? {
                Status::Running => return Ok(Stop::Frame),
                Status::Exited(code) => return Ok(Stop::Exit(code)),
                Status::Paused if has_stopped => return Ok(Stop::Mistake),
                Status::Paused => self.is_at_mark = true,
            }
            if self.put_off.take() != Some(Address(self.machine.pc())) {
                return Ok(Stop::Mark);
            }
        }
    }

    /// Runs the marked instruction, or the interrupt that puts it off.
    fn pass_mark(&mut self, marks: Marks) -> Result<(), Fault> {
        let (mark, sp) = (Address(self.machine.pc()), self.machine.registers().get_sp());
        if Some(mark) == marks.show_picture {
            self.back_to_game =
                Some(u16::from_le_bytes([0, 1].map(|byte| self.machine.read(Address(sp) + byte))));
        }
        let could_be_interrupted = self.machine.registers().get_iff1();
        self.machine.run_until(self.machine.time() + 1)?;
        let went_on = self.machine.pc().wrapping_sub(mark.0) <= LONGEST_INSTRUCTION;
        self.put_off =
            (could_be_interrupted && !self.machine.registers().get_iff1() && !went_on).then_some(mark);
        Ok(())
    }
}

impl Computer for Board {
    fn run(
        &mut self,
        marks: Marks,
        stopwatch: &mut Stopwatch,
        tracer: Option<&mut Tracer>,
    ) -> Result<Stop, String> {
        let stop = self.run_to_stop(marks, stopwatch, tracer).map_err(|fault| fault.to_string())?;
        if matches!(stop, Stop::Frame | Stop::Exit(_)) {
            stopwatch.frame_ended(self.machine.time());
            self.frame_end = self.machine.frame_end();
        }
        Ok(stop)
    }

    fn cpu(&self) -> &dyn Cpu {
        &self.machine
    }

    fn cpu_mut(&mut self) -> &mut dyn Cpu {
        &mut self.machine
    }

    fn set_keys(&mut self, keys: Keys) {
        self.machine.hold_keys(keys);
    }

    fn send_key(&mut self, key: ScanCode, down: bool) {
        self.machine.send_key(key, down);
    }

    fn picture(&self) -> Picture {
        let picture = self.machine.picture();
        let pixels = picture.as_chunks::<3>().0.iter().map(|&colour| Colour::from(colour).opaque()).collect();
        Picture::from_pixels(WIDTH as u32, HEIGHT as u32, pixels)
    }

    fn border(&self) -> Option<Colour> {
        None
    }

    fn sound(&mut self) -> Vec<i16> {
        self.mixer.sound(&mut self.machine)
    }

    fn frame_period(&self) -> Duration {
        Duration::from_secs_f64(FRAME as f64 / CLOCK_HZ as f64)
    }

    fn disk(&self) -> Option<&Disk> {
        Some(self.machine.disk())
    }

    fn console(&self) -> &str {
        self.machine.console()
    }
}
