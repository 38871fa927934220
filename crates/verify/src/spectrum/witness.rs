//! Watching a machine: what game code asks for, what the beam shows, and where the time goes.

use std::collections::VecDeque;

use beamsmith_art::{Colour, Picture};
use beamsmith_game_api::entry::{
    CLEAR_LINE, ENTER_LEVEL, HIDE_LINE, OPEN_BUFFER, PRINT, SHOW_PICTURE, SHOW_STILL,
};
use beamsmith_game_api::landmarks::CUT;
use beamsmith_game_api::{Game, Screenful};
use beamsmith_machine::spectrum::{Frame, Machine, MachineError, Model, PALETTE};
use beamsmith_play::Director;
use beamsmith_spectrum::labels::{
    BACK_TO_GAME, CARD_DRAWN, COPY_FRAME, COPY_ORIGIN, INTERRUPT, SOUND_BEGINS, SOUND_ENDS, TAKEN,
};
use beamsmith_spectrum::{BUFFER_PITCH, Compiled, Family, Hue, MARGIN, switches};
use beamsmith_timing::spectrum::LINES;
use beamsmith_z80::{Address, Label, Program};

use super::card::CardWatch;
use crate::calls::{Follower, WatchedLabels};
use crate::outcome::{Violation, wrong_pixel};
use crate::play::direct;
use crate::stopwatch::{GameClock, Tally};

/// One picture is on offer, one in the buffer and one on its way out, and a blank screen may follow.
const MOST_WAITING: usize = 4;

impl From<MachineError> for Violation {
    fn from(error: MachineError) -> Self {
        Self::new(error, 0)
    }
}

pub struct SpectrumWitness<'a> {
    game: &'a Game,
    pub program: &'a Program,
    pub follower: Follower<'a>,
    marks: WatchedLabels,
    is_buffer_open: bool,
    /// Whether the picture in the buffer has been to the screens.
    is_buffer_copied: bool,
    /// What is on screen, then what has been asked for and not yet shown.
    expected: VecDeque<Expected>,
    card: CardWatch,
    stopwatch: GameClock,
    pub tally: Tally,
}

impl<'a> SpectrumWitness<'a> {
    pub fn new(game: &'a Game, compiled: &'a Compiled, model: Model) -> Self {
        let program = compiled.program(Family::of(model));
        let others = [INTERRUPT, BACK_TO_GAME, SOUND_BEGINS, SOUND_ENDS, COPY_FRAME, TAKEN, CUT, CARD_DRAWN];
        let follower = Follower::new(game, program);
        Self {
            game,
            program,
            marks: WatchedLabels::new(game, program, &others),
            is_buffer_open: false,
            is_buffer_copied: false,
            expected: VecDeque::from([Expected::new(follower.reference.blank())]),
            card: CardWatch::new(&follower.reference),
            follower,
            stopwatch: GameClock::new(game.display.frames_per_picture),
            tally: Tally::default(),
        }
    }

    /// Looks at the instruction that is about to run. With no director, the machine is a puppet.
    #[inline]
    pub fn observe(&mut self, machine: &mut Machine, director: Option<&mut Director>) {
        if let Some(label) = self.marks.at(machine.pc()) {
            self.reached(label, machine, director);
        }
    }

    fn reached(&mut self, label: Label, machine: &mut Machine, director: Option<&mut Director>) {
        if let Some(keys) = director.and_then(|director| direct(director, label, machine)) {
            machine.set_keys(keys);
        }
        match label {
            _ if label == INTERRUPT => self.stopwatch.interrupt(machine),
            _ if label == BACK_TO_GAME || label == SOUND_BEGINS => self.stopwatch.give(machine),
            _ if label == SOUND_ENDS => self.stopwatch.take_back(machine.clock()),
            _ if label == TAKEN => {
                self.is_buffer_copied = false;
                self.stopwatch.picture_taken(&mut self.tally, &self.follower.reference);
            }
            // The reference learns of a scene's text only with the picture that follows it.
            _ if label == CARD_DRAWN && self.follower.is_in_scene() => {}
            _ if label == CARD_DRAWN => self.card_drawn(),
            _ if label == CUT => self.stopwatch.level_entered(),
            _ if label == COPY_FRAME => self.is_buffer_copied = true,
            _ if label == OPEN_BUFFER => self.is_buffer_open = true,
            _ => self.called(label, machine),
        }
        self.tally.pictures += usize::from(label == SHOW_PICTURE);
    }

    fn called(&mut self, entry: Label, machine: &mut Machine) {
        let is_in_scene = self.follower.is_in_scene();
        // A scene cannot spread its text over several pictures, so it may pause for it.
        if [ENTER_LEVEL, SHOW_STILL].contains(&entry) || is_in_scene && [PRINT, HIDE_LINE].contains(&entry) {
            self.stopwatch.level_entered();
        }
        if [ENTER_LEVEL, SHOW_PICTURE].contains(&entry) && std::mem::take(&mut self.is_buffer_open) {
            self.accept_drawing(machine);
        }
        let picture = self.follower.called(entry, machine);
        match entry {
            _ if entry == SHOW_PICTURE => self.card_drawn(),
            _ if entry == SHOW_STILL && (is_in_scene || picture.is_some()) => self.card.begin(true),
            _ if entry == ENTER_LEVEL && picture.is_some() => self.card.begin(false),
            _ if [PRINT, CLEAR_LINE, HIDE_LINE].contains(&entry) => self.card.begin(false),
            _ => {}
        }
        self.expected.extend(picture.map(Expected::new));
    }

    fn card_drawn(&mut self) {
        if self.card.is_changing() && self.card.finish(&self.follower.reference) {
            self.expected = VecDeque::from([Expected::new(self.follower.reference.blank())]);
        }
    }

    /// What game code draws in the buffer has no reference, so the view must only show the buffer.
    fn accept_drawing(&mut self, machine: &Machine) {
        let origin = self.program.address(COPY_ORIGIN).expect("every renderer copies");
        let corner = Address(machine.peek_word(origin));
        let mut drawn = self.expected[self.expected.len() - 1].screen.clone();
        let view = self.game.display.view;
        let buffer = Picture::from_fn(view.width, view.height, |x, y| {
            let byte = machine.peek(corner + y as u16 * BUFFER_PITCH + x as u16 / 2);
            Hue::new(byte >> (x % 2 * 3)).colour(byte & 0x40 != 0).opaque()
        });
        drawn.parts.splice(..drawn.parts.len().min(1), [(view, buffer)]);
        if !self.is_buffer_copied && self.expected.len() > 1 {
            self.expected.pop_back();
        }
        self.expected.push_back(Expected::new(drawn));
    }

    pub fn fault(&self, problem: String) -> Violation {
        Violation::new(problem, self.tally.frames)
    }

    /// Checks a frame that has just ended.
    pub fn check(&mut self, frame: &Frame) -> Result<(), Violation> {
        self.stopwatch.frame_ended(frame, &mut self.tally);
        let shown = frame.screen.picture();
        let shown = shown.as_flattened();
        if let Some((line, problem)) = self.wrong_picture(shown).or_else(|| self.wrong_timing(frame)) {
            let (width, height) = self.game.display.screen;
            let draw = |colours: &[u8]| {
                let pixels =
                    colours.iter().map(|&colour| Colour::from(PALETTE[usize::from(colour)]).opaque());
                Picture::from_pixels(width, height, pixels.collect())
            };
            let pictures = Some(Box::new((draw(shown), draw(&self.wanted(shown)))));
            return Err(Violation { line, pictures, ..self.fault(problem) });
        }
        self.tally.margin = self.tally.margin.into_iter().chain(frame.margin()).min();
        self.tally.frames += 1;
        self.card.frame_ended();
        Ok(())
    }

    /// The screen that should come next, or stay.
    fn wanted(&self, shown: &[u8]) -> Vec<u8> {
        let view = &self.expected[1.min(self.expected.len() - 1)].colours[..self.card.view_end()];
        [view, self.card.wanted(shown)].concat()
    }

    /// The screen must stay as it was, or move on to the next picture asked for.
    fn wrong_picture(&mut self, shown: &[u8]) -> Option<(Option<u32>, String)> {
        if self.card.is_all_changed() {
            return None;
        }
        let (view, card) = shown.split_at(self.card.view_end());
        let place = self.expected.iter().take(2).rposition(|expected| expected.colours.starts_with(view));
        if let Some(place) = place.filter(|_| card == self.card.wanted(shown)) {
            self.expected.drain(..place);
            let is_stuck = self.expected.len() > 1 + MOST_WAITING;
            return is_stuck.then(|| (None, "pictures are asked for but not shown".into()));
        }
        let wanted = self.wanted(shown);
        let at = (place.map_or(0, |_| view.len())..shown.len()).find(|&at| shown[at] != wanted[at])?;
        let name =
            |colour: u8| format!("{}{}", if colour < 8 { "" } else { "bright " }, Hue::new(colour).name());
        Some(wrong_pixel(&self.game.display, at, name(shown[at]), name(wanted[at])))
    }

    fn wrong_timing(&self, frame: &Frame) -> Option<(Option<u32>, String)> {
        let wanted = switches(self.game.display.view.height) as usize;
        // Above the screen and below it, no switch can be seen.
        let switches =
            || frame.switches.iter().filter(|switch| switch.inside || (1..LINES).contains(&switch.line));
        if let Some(switch) =
            switches().find(|switch| switch.margins.is_none_or(|m| m.least() < MARGIN as i32))
        {
            return Some((
                Some(switch.line),
                format!("the switch at {} is not {MARGIN} T inside its window", switch.t),
            ));
        }
        let problem = match frame.faults.first() {
            Some(fault) => fault.to_string(),
            None if ![0, wanted].contains(&switches().count()) => {
                format!("the screens were switched {} times", switches().count())
            }
            None if frame.snow => "register I points into slow memory, which makes snow".into(),
            None => return None,
        };
        Some((None, problem))
    }
}

/// A screen that has been asked for.
struct Expected {
    screen: Screenful,
    colours: Vec<u8>,
}

impl Expected {
    fn new(screen: Screenful) -> Self {
        Self { colours: colour_numbers(&screen), screen }
    }
}

/// A screen's pixels as the machine numbers colours: there is only one black.
pub fn colour_numbers(screen: &Screenful) -> Vec<u8> {
    screen.pixels(|[red, green, blue, _]| {
        let hue = u8::from(blue > 0) | u8::from(red > 0) << 1 | u8::from(green > 0) << 2;
        if red | green | blue == u8::MAX { hue + 8 } else { hue }
    })
}
