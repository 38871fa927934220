//! The Sprinter as a [`Computer`].

use std::ops::ControlFlow;
use std::time::Duration;

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::entry::GAME_MAIN;
use beamsmith_game_api::landmarks::{INTERRUPT, PAGE_TABLE, WAIT_BEGINS, WAIT_ENDS};
use beamsmith_machine::ay::{SAMPLE_RATE, Synth};
use beamsmith_machine::sprinter::{
    Disk, Fault, HEIGHT, Keys, Registers, ScanCode, Setup, Sprinter, Status, WIDTH,
};
use beamsmith_timing::sprinter::{AY_HZ, CLOCK_HZ, FRAME};
use beamsmith_z80::{Address, Bank};

use crate::computer::{Computer, Marks, Stop};
use crate::cpu::Cpu;
use crate::playable::Labels;
use crate::replay;
use crate::script::{Traced, Tracer};
use crate::timeline::Stopwatch;
use crate::{Activity, Start};

/// Far longer than loading the largest program takes.
const START_CLOCKS: u64 = 60 * CLOCK_HZ;
const HALT_OPCODE: u8 = 0x76;
const LONGEST_INSTRUCTION: u16 = 4;
const PAGED_WINDOW: usize = 3;
const SILENT_LEVEL: u8 = 0x80;
/// Leaves room for the AY beside the loudest sample.
const SAMPLE_GAIN: i16 = 128;

/// The AT keyboard's code for each of [`Keys::NAMES`], since a real key is seen both ways. Fire has none.
#[rustfmt::skip]
const SCAN_CODES: [u16; 44] = [
    0x12, 0x1A, 0x22, 0x21, 0x2A,
    0x1C, 0x1B, 0x23, 0x2B, 0x34,
    0x15, 0x1D, 0x24, 0x2D, 0x2C,
    0x16, 0x1E, 0x26, 0x25, 0x2E,
    0x45, 0x46, 0x3E, 0x3D, 0x36,
    0x4D, 0x44, 0x43, 0x3C, 0x35,
    0x5A, 0x4B, 0x42, 0x3B, 0x33,
    0x29, 0x14, 0x3A, 0x31, 0x32,
    0xE074, 0xE06B, 0xE072, 0xE075,
];

struct Board {
    machine: Sprinter,
    held: Keys,
    synth: Synth,
    /// The time up to which sound has been made, and the converter's level then.
    heard: u64,
    level: u8,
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

pub fn load(exe: &[u8], disk: &Disk, labels: &Labels, start: &Start) -> Result<Box<dyn Computer>, String> {
    let setup = Setup { disk: disk.clone(), record_sound: start.has_sound, ..Setup::default() };
    let mut machine = Sprinter::start(exe, setup).map_err(|fault| fault.to_string())?;
    let main = labels.address(GAME_MAIN).map(|main| machine.run_to(main.0, START_CLOCKS));
    main.transpose().map_err(|fault| fault.to_string())?;
    let board = Board {
        frame_end: machine.frame_end(),
        heard: machine.time(),
        machine,
        held: Keys::NONE,
        synth: Synth::new(AY_HZ, CLOCK_HZ),
        level: SILENT_LEVEL,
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
        let before = std::mem::replace(&mut self.held, keys);
        if before == keys {
            return;
        }
        self.machine.set_keys(keys);
        let [before, after] = [before, keys].map(|keys| replay::names(keys).collect::<Vec<_>>());
        for (name, code) in Keys::NAMES.iter().zip(SCAN_CODES) {
            if before.contains(name) != after.contains(name) {
                self.machine.send_key(ScanCode(code), after.contains(name));
            }
        }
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
        let from = std::mem::replace(&mut self.heard, self.machine.time());
        let writes = self.machine.take_ay_writes().into_iter();
        let writes = writes.map(|write| (write.time.saturating_sub(from), write.register, write.value));
        let mut sound = self.synth.render(writes, self.heard - from);
        let mut levels = self.machine.take_samples().into_iter().peekable();
        for (number, sample) in (0..).zip(&mut sound) {
            let time = from + number * CLOCK_HZ / u64::from(SAMPLE_RATE);
            while let Some(next) = levels.next_if(|next| next.time <= time) {
                self.level = next.level;
            }
            *sample = sample.saturating_add((i16::from(self.level) - i16::from(SILENT_LEVEL)) * SAMPLE_GAIN);
        }
        self.level = levels.last().map_or(self.level, |last| last.level);
        sound
    }

    fn frame_period(&self) -> Duration {
        Duration::from_secs_f64(FRAME as f64 / CLOCK_HZ as f64)
    }

    fn console(&self) -> &str {
        self.machine.console()
    }
}
