//! Watching a machine: what game code asks for, what the beam shows, and where the time goes.

use std::collections::VecDeque;

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::Game;
use beamsmith_game_api::entry::{ENTER_LEVEL, OPEN_BUFFER, SHOW_PICTURE};
use beamsmith_game_api::landmarks::CUT;
use beamsmith_machine::spectrum::{Blocks, Frame, Machine, MachineError, Model, PALETTE};
use beamsmith_spectrum::labels::{
    BACK_TO_GAME, COPY_FRAME, COPY_ORIGIN, INTERRUPT, SOUND_BEGINS, SOUND_ENDS, TAKEN, TEXT_SOURCES,
};
use beamsmith_spectrum::{BUFFER_PITCH, Compiled, Family, Hue, MARGIN, SWITCHES};
use beamsmith_z80::{Address, Label, Program};

use crate::calls::{Follower, Marks};
use crate::outcome::Fault;
use crate::stopwatch::{Stopwatch, Tally};

/// One picture is on offer, one in the buffer and one on its way out, and a blank screen may follow.
const MOST_WAITING: usize = 4;
const LINES_PER_ROW: usize = 4;

impl From<MachineError> for Fault {
    fn from(error: MachineError) -> Self {
        Self::new(error, 0)
    }
}

pub struct Witness<'a> {
    game: &'a Game,
    pub program: &'a Program,
    pub follower: Follower<'a>,
    bright: bool,
    marks: Marks,
    is_buffer_open: bool,
    /// Whether the picture in the buffer has been to the screens.
    is_buffer_copied: bool,
    /// What is on screen, then what has been asked for and not yet shown.
    expected: VecDeque<Blocks>,
    stopwatch: Stopwatch,
    pub tally: Tally,
}

impl<'a> Witness<'a> {
    pub fn new(game: &'a Game, compiled: &'a Compiled, model: Model) -> Self {
        let program = compiled.program(Family::of(model));
        let others = [INTERRUPT, BACK_TO_GAME, SOUND_BEGINS, SOUND_ENDS, COPY_FRAME, TAKEN, CUT];
        Self {
            game,
            program,
            follower: Follower::new(game, program),
            bright: compiled.settings.bright,
            marks: Marks::new(game, program, &others),
            is_buffer_open: false,
            is_buffer_copied: false,
            expected: VecDeque::from([[[0; 64]; 48]]),
            stopwatch: Stopwatch::new(game.frames_per_picture),
            tally: Tally::default(),
        }
    }

    /// Looks at the instruction that is about to run. Returns whether it hands a picture over.
    #[inline]
    pub fn observe(&mut self, machine: &mut Machine) -> bool {
        self.marks.at(machine.pc()).is_some_and(|label| self.reached(label, machine))
    }

    fn reached(&mut self, label: Label, machine: &mut Machine) -> bool {
        match label {
            _ if label == INTERRUPT => self.stopwatch.interrupt(machine),
            _ if label == BACK_TO_GAME || label == SOUND_BEGINS => self.stopwatch.give(machine),
            _ if label == SOUND_ENDS => self.stopwatch.take_back(machine.clock()),
            _ if label == TAKEN => {
                self.is_buffer_copied = false;
                self.stopwatch.picture_taken(&mut self.tally, &self.follower.reference);
            }
            _ if label == CUT => self.stopwatch.level_entered(),
            _ if label == COPY_FRAME => self.is_buffer_copied = true,
            _ if label == OPEN_BUFFER => self.is_buffer_open = true,
            _ => self.called(label, machine),
        }
        self.tally.pictures += usize::from(label == SHOW_PICTURE);
        label == SHOW_PICTURE
    }

    fn called(&mut self, entry: Label, machine: &mut Machine) {
        if entry == ENTER_LEVEL {
            self.stopwatch.level_entered();
        }
        if [ENTER_LEVEL, SHOW_PICTURE].contains(&entry) && std::mem::take(&mut self.is_buffer_open) {
            self.accept_drawing(machine);
        }
        let picture = self.follower.called(entry, machine);
        self.expected.extend(picture.map(|picture| self.blocks(&picture)));
    }

    /// What game code draws in the buffer has no reference, so the screens must only show the buffer.
    fn accept_drawing(&mut self, machine: &Machine) {
        let origin = self.program.address(COPY_ORIGIN).expect("every renderer copies");
        let (corner, mut drawn) =
            (Address(machine.peek_word(origin)), self.expected[self.expected.len() - 1]);
        let is_text = |row: u16| {
            let sources = self.program.address(TEXT_SOURCES).zip(self.game.font.as_ref());
            sources.is_some_and(|(sources, font)| {
                machine.peek_word(sources + row / font.height as u16 * 2) != origin.0
            })
        };
        for (row, colours) in (0..).zip(&mut drawn).filter(|&(row, _)| !is_text(row)) {
            for (x, colour) in (0..).zip(colours) {
                let byte = machine.peek(corner + row * BUFFER_PITCH + x / 2);
                *colour = colour_number(Hue::new(byte >> (x % 2 * 3)), byte & 0x40 != 0);
            }
        }
        if !self.is_buffer_copied && self.expected.len() > 1 {
            self.expected.pop_back();
        }
        self.expected.push_back(drawn);
    }

    fn blocks(&self, picture: &Picture) -> Blocks {
        let hue = |x: usize, y: usize| Hue::nearest(Colour::of(picture.pixel(x as u32, y as u32)));
        std::array::from_fn(|y| std::array::from_fn(|x| colour_number(hue(x, y), self.bright)))
    }

    pub fn fault(&self, problem: String) -> Fault {
        Fault::new(problem, self.tally.frames)
    }

    /// Checks a frame that has just ended.
    pub fn check(&mut self, frame: &Frame) -> Result<(), Fault> {
        self.stopwatch.frame_ended(frame, &mut self.tally);
        if let Some((line, problem)) = self.wrong_picture(frame).or_else(|| self.wrong_timing(frame)) {
            let shown = frame.screen.picture();
            let wanted = self.expected[1.min(self.expected.len() - 1)];
            let draw = |colour: &dyn Fn(usize, usize) -> u8| {
                Picture::from_fn(256, 192, |x, y| {
                    Colour::from(PALETTE[usize::from(colour(x as usize, y as usize))]).opaque()
                })
            };
            let pictures =
                (draw(&|x, y| shown[y][x]), draw(&|x, y| wanted[y / LINES_PER_ROW][x / LINES_PER_ROW]));
            return Err(Fault { line, pictures: Some(Box::new(pictures)), ..self.fault(problem) });
        }
        self.tally.margin = self.tally.margin.into_iter().chain(frame.margin()).min();
        self.tally.frames += 1;
        Ok(())
    }

    /// The screen must stay as it was, or move on to the next picture asked for.
    fn wrong_picture(&mut self, frame: &Frame) -> Option<(Option<u32>, String)> {
        let shown = match frame.screen.blocks() {
            Ok(shown) => shown,
            Err(mixed) => {
                return Some((Some(mixed.line as u32), format!("pixel ({}, {}) is torn", mixed.x, mixed.y)));
            }
        };
        if let Some(place) = self.expected.iter().take(2).rposition(|expected| *expected == shown) {
            self.expected.drain(..place);
            let is_stuck = self.expected.len() > 1 + MOST_WAITING;
            return is_stuck.then(|| (None, "pictures are asked for but not shown".into()));
        }
        let wanted = &self.expected[1.min(self.expected.len() - 1)];
        let mut pixels = (0..shown.len()).flat_map(|y| (0..shown[y].len()).map(move |x| (x, y)));
        let (x, y) = pixels.find(|&(x, y)| shown[y][x] != wanted[y][x])?;
        let [shown, wanted] = [shown[y][x], wanted[y][x]].map(|colour| Hue::new(colour).name());
        Some((
            Some((y * LINES_PER_ROW) as u32),
            format!("pixel ({x}, {y}) is {shown}, and should be {wanted}"),
        ))
    }

    fn wrong_timing(&self, frame: &Frame) -> Option<(Option<u32>, String)> {
        if let Some(switch) =
            frame.switches.iter().find(|switch| switch.margins.is_none_or(|m| m.least() < MARGIN as i32))
        {
            return Some((
                Some(switch.line),
                format!("the switch at {} is not {MARGIN} T inside its window", switch.t),
            ));
        }
        let problem = match frame.faults.first() {
            Some(fault) => fault.to_string(),
            None if ![0, SWITCHES as usize].contains(&frame.switches.len()) => {
                format!("the screens were switched {} times", frame.switches.len())
            }
            None if frame.snow => "register I points into slow memory, which makes snow".into(),
            None => return None,
        };
        Some((None, problem))
    }
}

/// As the machine numbers its colours: there is only one black.
fn colour_number(hue: Hue, bright: bool) -> u8 {
    if bright && hue.number() != 0 { hue.number() + 8 } else { hue.number() }
}
