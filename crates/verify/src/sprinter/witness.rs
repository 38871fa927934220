//! Watching a Sprinter: what game code asks for, and what the beam shows.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::Display;
use beamsmith_game_api::entry::*;
use beamsmith_game_api::landmarks::CUT;
use beamsmith_machine::sprinter::{self, HEIGHT, ScanCode, Setup, Sprinter, Status, WIDTH};
use beamsmith_sprinter::exe::INTERRUPT;
use beamsmith_sprinter::game::Compiled;
use beamsmith_sprinter::game::labels::*;
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME, INTERRUPT_START};
use beamsmith_z80::{Address, Label};

use super::card::CardWatch;
use super::timekeeper::Timekeeper;
use crate::calls::{Convention, Follower, WatchedLabels};
use crate::outcome::{Violation, wrong_pixel};
use crate::play::direct;
use crate::puppet::Watched;
use crate::stopwatch::Tally;
use beamsmith_play::cpu::Cpu;
use beamsmith_play::{Director, Keys};
use beamsmith_project::Project;

/// Longer than reading every page from the disk takes.
const LOADING: u64 = 10 * CLOCK_HZ;
const LEAVING: u64 = 2 * CLOCK_HZ;

impl From<sprinter::Fault> for Violation {
    fn from(fault: sprinter::Fault) -> Self {
        Self::new(fault, 0)
    }
}

pub struct SprinterWitness<'a> {
    machine: Sprinter,
    display: &'a Display,
    follower: Follower<'a>,
    marks: WatchedLabels,
    clock: Timekeeper<'a>,
    card: CardWatch<'a>,
    /// The first instruction of the interrupt's handler that the machine shows.
    in_handler: u16,
    /// The address of the last instruction seen, and that of the last one to be interrupted, which is seen twice.
    previous: u16,
    interrupted: Option<u16>,
    /// When a mark was last dealt with.
    marked_at: u64,
    /// What is on screen, then what has been asked for and not yet shown.
    expected: VecDeque<Picture>,
    is_buffer_open: bool,
    /// Whether game code has been free to draw on the screen that the beam is reading.
    is_frame_open: bool,
}

impl<'a> SprinterWitness<'a> {
    /// Loads a program, and stops where game code starts.
    pub fn start(
        project: &'a Project,
        compiled: &'a Compiled,
        director: Option<&mut Director>,
    ) -> Result<Self, Violation> {
        let (game, program) = (&project.game, &compiled.program);
        let address = |label: Label| program.address(label).expect("every build has it").0;
        let mut machine = Sprinter::start(&compiled.exe, Setup::default())?;
        let main = address(GAME_MAIN);
        let status = machine.run_observed(LOADING, |now| stop_if(now.pc() == main && now.in_graphics()))?;
        let is_played = director.is_some();
        let keys = director.map_or(Keys::NONE, |director| director.game_starts(&mut machine));
        machine.set_keys(keys);
        let follower = Follower::new(game, program);
        let witness = Self {
            machine,
            display: &game.display,
            marks: WatchedLabels::new(
                game,
                program,
                &[DRAWING_BEGINS, DRAWING_ENDS, WAIT_BEGINS, WAIT_ENDS, PICTURE_SHOWN, CUT],
            ),
            clock: Timekeeper::new(project, compiled, is_played),
            card: CardWatch::new(game),
            in_handler: address(INTERRUPT) + 1,
            previous: 0,
            interrupted: None,
            marked_at: 0,
            expected: VecDeque::from([follower.reference.blank().picture()]),
            follower,
            is_buffer_open: false,
            is_frame_open: false,
        };
        match status {
            Status::Paused => Ok(witness),
            _ => Err(witness.fault(format!("the game did not start. {}", witness.machine.console().trim()))),
        }
    }

    pub fn tally(&self) -> &Tally {
        &self.clock.tally
    }

    /// Runs until the beam has drawn a frame, or until the program is `home`: at an address, with a stack pointer.
    /// Returns whether it is.
    pub fn run(
        &mut self,
        home: Option<(Address, Address)>,
        mut director: Option<&mut Director>,
    ) -> Result<bool, Violation> {
        // The screens are never switched between the picture's last pixel and the interrupt.
        let end = (self.machine.time() + FRAME - INTERRUPT_START) / FRAME * FRAME + INTERRUPT_START;
        let is_home = |now: &Sprinter| {
            home.is_some_and(|(home, stack)| now.pc() == home.0 && now.registers().get_sp() == stack.0)
        };
        loop {
            let mut reached = None;
            let status = self.machine.run_observed(end, |now| {
                let (pc, previous) = (now.pc(), std::mem::replace(&mut self.previous, now.pc()));
                if pc == self.in_handler {
                    self.interrupted = Some(previous);
                }
                reached = (self.marks.at(Address(pc))).filter(|_| {
                    now.time() != self.marked_at && self.interrupted.take_if(|at| *at == pc).is_none()
                });
                stop_if(reached.is_some() || is_home(now))
            });
            match (status.map_err(|fault| self.fault(fault.to_string()))?, reached) {
                (Status::Running, _) => return self.check_frame().map(|()| false),
                (Status::Exited(code), _) => {
                    return Err(self.fault(format!("the program left with code {code}")));
                }
                (Status::Paused, _) if is_home(&self.machine) => return Ok(true),
                (Status::Paused, label) => {
                    self.marked_at = self.machine.time();
                    let directed = director.as_deref_mut().zip(label);
                    if let Some(keys) =
                        directed.and_then(|(director, label)| direct(director, label, &mut self.machine))
                    {
                        self.machine.set_keys(keys);
                    }
                    label
                        .map_or(Ok(()), |label| self.reached(label))
                        .map_err(|problem| self.fault(problem))?;
                }
            }
        }
    }

    fn reached(&mut self, label: Label) -> Result<(), String> {
        let now = self.machine.time();
        match label {
            _ if label == WAIT_BEGINS || label == DRAWING_BEGINS => self.clock.game_pauses(now),
            _ if label == CUT => self.clock.settle(),
            _ if label == WAIT_ENDS => self.clock.game_resumes(now),
            _ if label == DRAWING_ENDS => self.clock.drawn(now, &self.follower.reference)?,
            _ if label == PICTURE_SHOWN => {
                self.expected.pop_front();
                self.expected.front().ok_or("a picture was shown that was not asked for")?;
                self.clock.shown(now)?;
            }
            _ if label == OPEN_BUFFER => {
                self.clock.extra_work();
                self.is_buffer_open = true;
                self.is_frame_open |= self.expected.len() == 1;
            }
            _ => self.called(label),
        }
        Ok(())
    }

    fn called(&mut self, entry: Label) {
        let is_closing = [ENTER_LEVEL, SHOW_STILL, SHOW_PICTURE].contains(&entry);
        if is_closing && std::mem::take(&mut self.is_buffer_open) {
            self.accept_drawing();
        }
        let picture = self.follower.called(entry, &mut self.machine);
        let writes = [PRINT, CLEAR_LINE, HIDE_LINE].contains(&entry);
        let afresh = (is_closing || writes || entry == TEXT_COLOURS)
            .then(|| self.follower.convention.read(entry, &mut self.machine, &self.follower.reference))
            .and_then(|call| self.card.call(&call?, self.expected.iter_mut()));
        let picture = if entry == SHOW_PICTURE { picture } else { afresh };
        if entry == CHANGE_TILE || writes && self.follower.is_in_scene() {
            self.clock.extra_work();
        } else if entry != SHOW_PICTURE && picture.is_some() {
            self.clock.blank_offered();
        } else if entry == SHOW_PICTURE {
            self.clock.tally.pictures += 1;
        }
        self.expected.extend(picture.map(|screen| screen.picture()));
    }

    /// What game code draws has no reference, so the beam must only show what is on that screen.
    fn accept_drawing(&mut self) {
        let screen = self.machine.shown_screen() ^ usize::from(self.expected.len() > 1);
        let palette = self.machine.palette(screen);
        let drawn = picture(self.machine.screen(screen).iter().map(|&entry| palette[usize::from(entry)]));
        *self.expected.back_mut().expect("something is on screen") = drawn;
    }

    fn check_frame(&mut self) -> Result<(), Violation> {
        let (shown, wanted) = (self.machine.picture(), &self.expected[0]);
        let shown = shown.as_chunks::<3>().0;
        let settled = &shown[..self.card.changed.map_or(HEIGHT, |top| top as usize) * WIDTH];
        let differs = |(shown, wanted): (&[u8; 3], &[u8; 4])| *shown != [wanted[0], wanted[1], wanted[2]];
        if let Some(at) =
            settled.iter().zip(wanted.pixels()).position(differs).filter(|_| !self.is_frame_open)
        {
            let (seen, right) = (Colour::from(shown[at]), Colour::of(wanted.pixels()[at]));
            let (line, problem) = wrong_pixel(self.display, at, seen, right);
            let pictures = Some(Box::new((picture(shown.iter().copied()), wanted.clone())));
            return Err(Violation { line, pictures, ..self.fault(problem) });
        }
        self.card.frame_ended();
        self.is_frame_open &= self.is_buffer_open;
        self.clock.tally.frames += 1;
        Ok(())
    }

    /// Presses Esc, after which DSS must have the machine back as it was.
    pub fn leave(mut self) -> Result<(), Violation> {
        self.machine.send_key(ScanCode::ESCAPE, true);
        let status = self.machine.run_until(self.machine.time() + LEAVING)?;
        match (status, self.machine.leftovers()) {
            (Status::Exited(0), leftovers) if leftovers.is_empty() => Ok(()),
            (Status::Exited(0), leftovers) => {
                Err(self.fault(format!("Esc did not put everything back: {leftovers:?}")))
            }
            _ => Err(self.fault("Esc did not lead back to DSS".into())),
        }
    }
}

impl Watched for SprinterWitness<'_> {
    fn parts(&mut self) -> (&mut impl Cpu, &Convention<'_>) {
        (&mut self.machine, &self.follower.convention)
    }

    fn run_home(&mut self, home: Address, stack: Address) -> Result<bool, Violation> {
        self.run(Some((home, stack)), None)
    }

    fn fault(&self, problem: String) -> Violation {
        Violation::new(problem, self.clock.tally.frames)
    }
}

fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

fn picture(colours: impl Iterator<Item = [u8; 3]>) -> Picture {
    Picture::from_pixels(
        WIDTH as u32,
        HEIGHT as u32,
        colours.map(|colour| Colour::from(colour).opaque()).collect(),
    )
}
