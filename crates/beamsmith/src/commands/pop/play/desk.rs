//! This computer as the control loop's console: its keys, its files and its painters.

use std::collections::VecDeque;

use beamsmith_art::Colour;
use beamsmith_pop::{
    DataError, GameData, Mixer, Session, Start,
    data::{Music, Sound as Samples},
    paint::Painter,
    read_save,
    story::{Screen, StoryArt, read_hall},
};
use beamsmith_pop_rules::{
    Flash, Input, Keys, Setup, Sound, State,
    control::{self, Controls, Key, Request, Stage},
    display::{Area, PLAYFIELD_HEIGHT},
    story::{Easel, Hall},
};
use miette::IntoDiagnostic;

use super::{
    super::write,
    Arguments, keys,
    monitor::{Monitor, SAMPLE_RATE},
};
use crate::{console::Console, window::Press};

const FLASH_SIXTIETHS: u8 = 2;
/// How long the playfield is black between rooms.
const BLACKOUT_SIXTIETHS: u8 = 6;

/// The parts of the data that the game can do without.
pub struct Media {
    pub story: Option<StoryArt>,
    pub music: Music,
    sounds: Vec<(u8, Samples)>,
}

impl Media {
    /// One that is damaged is left out, with a note.
    pub fn read(data: &GameData, console: &Console) -> Self {
        fn or_none<T: Default>(what: &str, read: Result<T, DataError>, console: &Console) -> T {
            read.inspect_err(|error| console.note(format_args!("note: no {what}: {error}")))
                .unwrap_or_default()
        }
        Self {
            story: or_none("titles or scenes", StoryArt::find(data), console),
            music: or_none("music", data.music(), console),
            sounds: or_none("sound", data.sounds(), console),
        }
    }
}

/// A game in a window.
pub struct Desk<'a> {
    arguments: &'a Arguments,
    data: &'a GameData,
    console: &'a Console,
    monitor: Monitor,
    painter: Painter<'a>,
    screen: Screen,
    session: Session<'a>,
    /// The demo is played apart, so that it leaves the recording of the last game alone.
    demo: Option<Session<'a>>,
    /// Whether the last tick went into another room.
    has_left_room: bool,
    /// Each is taken by itself, so quick typing waits here.
    presses: VecDeque<Press>,
    /// The story counts in halves of the window's sixtieths, and may leave one over.
    spare_time: u8,
    /// What ended the game, if it was not the player.
    fault: Option<miette::Report>,
}

impl<'a> Desk<'a> {
    pub fn open(
        arguments: &'a Arguments,
        data: &'a GameData,
        session: Session<'a>,
        Media { story, music, sounds }: Media,
        console: &'a Console,
    ) -> miette::Result<Self> {
        // Faults in the data come to light before a window opens.
        let mut painter = Painter::new(data);
        painter.paint(session.state()).into_diagnostic()?;
        Ok(Self {
            monitor: Monitor::open(arguments, Mixer::new(sounds, music, SAMPLE_RATE))?,
            screen: Screen::new(story.unwrap_or_default()),
            demo: None,
            has_left_room: false,
            presses: VecDeque::new(),
            spare_time: 0,
            fault: None,
            arguments,
            data,
            console,
            painter,
            session,
        })
    }

    /// The player's last game.
    pub fn session(&self) -> &Session<'a> {
        &self.session
    }

    /// Closes the window, and gives the player's last game and whether all went well.
    pub fn close(self) -> (Session<'a>, miette::Result<()>) {
        (self.session, self.fault.map_or(Ok(()), Err))
    }

    fn current(&self) -> &Session<'a> {
        self.demo.as_ref().unwrap_or(&self.session)
    }

    fn follow(&mut self) {
        self.painter.follow(self.demo.as_ref().unwrap_or(&self.session).state());
    }

    /// Makes a failure end the game.
    fn require(&mut self, result: miette::Result<()>) {
        self.fault = self.fault.take().or(result.err());
    }

    /// A failure with a file does not end the game: the cause goes to the terminal.
    fn attempt<T>(&self, result: miette::Result<T>) -> Option<T> {
        result.inspect_err(|error| self.console.error(error)).ok()
    }

    /// Queues the new presses, and gives the keys that are held and whether they rewind. `None` ends the game.
    fn read_keyboard(&mut self) -> Option<(Keys, bool)> {
        let keyboard = self.monitor.window.keys().with_buttons_as(&keys::GAMEPAD);
        self.presses.extend(&keyboard.presses);
        let goes_on = self.monitor.window.is_open() && self.fault.is_none();
        goes_on.then(|| (keys::held(&keyboard), keyboard.is_down(keys::REWIND)))
    }

    fn show_game(&mut self, mut sixtieths: u8, is_fresh: bool, message: &[u8]) -> miette::Result<()> {
        let state = self.demo.as_ref().unwrap_or(&self.session).state();
        let message = str::from_utf8(message).ok().filter(|text| !text.is_empty());
        let canvas = self.painter.repaint(state, message).into_diagnostic()?;
        if is_fresh && self.has_left_room {
            let mut black = canvas.clone();
            black.fill(Area::PLAYFIELD, Colour::BLACK);
            self.monitor.show(&black, BLACKOUT_SIXTIETHS)?;
        }
        if is_fresh && state.flash != Flash::None && !state.outcome.ends_game() {
            let mut lit = canvas.clone();
            lit.flash(state.flash, PLAYFIELD_HEIGHT);
            self.monitor.show(&lit, FLASH_SIXTIETHS)?;
            sixtieths -= FLASH_SIXTIETHS;
        }
        self.monitor.show(&canvas, sixtieths)
    }

    /// The hall of fame's file, unless there is none yet.
    fn stored_hall(&self) -> miette::Result<Option<Hall>> {
        let path = &self.arguments.hall_of_fame;
        path.exists().then(|| read_hall(path)).transpose().into_diagnostic()
    }
}

impl Stage for Desk<'_> {
    fn easel(&mut self) -> &mut impl Easel {
        &mut self.screen
    }

    fn pass(&mut self, darkness: u8, flash: Flash, time: u8) {
        let sixtieths = (self.spare_time + time) / 2;
        self.spare_time = (self.spare_time + time) % 2;
        if sixtieths != 0 {
            let shown = self.monitor.show(&self.screen.picture(darkness, flash), sixtieths);
            self.require(shown);
        }
    }

    fn key(&mut self) -> Key {
        if self.read_keyboard().is_none() {
            return Key::Asks(Request::Quit);
        }
        self.presses.pop_front().map_or(Key::None, keys::in_story)
    }

    fn play(&mut self, sound: Sound) -> bool {
        self.monitor.mixer.play(sound)
    }

    fn silence(&mut self) {
        self.monitor.mixer.stop();
    }

    fn load(&mut self) -> Result<(), &'static [u8]> {
        let saved = read_save(&self.arguments.save, self.session.levels()).into_diagnostic();
        let mut state = self.attempt(saved).ok_or(&b"UNABLE TO LOAD"[..])?;
        state.options.cheats |= self.arguments.cheats;
        self.session.load(state);
        self.demo = None;
        self.follow();
        Ok(())
    }

    fn read_hall(&mut self, hall: &mut Hall) {
        *hall = self.attempt(self.stored_hall()).flatten().unwrap_or(Hall::EMPTY);
    }

    fn write_hall(&mut self, hall: &Hall) -> bool {
        // A file of another kind is not ours to replace.
        let written =
            self.stored_hall().and_then(|_| write(self.data, &self.arguments.hall_of_fame, hall.0.into()));
        self.attempt(written).is_some()
    }
}

impl control::Console for Desk<'_> {
    const CLOSING_HINT: &'static [u8] = b"ENTER: QUIT  BACKSPACE: REWIND";

    fn state(&self) -> &State {
        self.current().state()
    }

    fn begin(&mut self, setup: &Setup) -> bool {
        let Ok(session) = Session::new(self.session.levels(), Start::New(*setup)) else {
            return false;
        };
        match setup.telling.is_demo {
            true => self.demo = Some(session),
            false => (self.demo, self.session) = (None, session),
        }
        self.follow();
        true
    }

    fn tick(&mut self, input: Input) {
        let session = self.demo.as_mut().unwrap_or(&mut self.session);
        let room = session.state().shown_room;
        let played = session.tick(input).map(drop).into_diagnostic();
        self.has_left_room = session.state().shown_room != room;
        self.require(played);
        self.follow();
    }

    fn controls(&mut self) -> Controls {
        let Some((keys, rewinds)) = self.read_keyboard() else {
            return Controls { request: Request::Quit, ..Controls::default() };
        };
        let asked = std::iter::from_fn(|| self.presses.pop_front()).find_map(keys::request);
        Controls { keys, request: asked.or(rewinds.then_some(Request::Rewind)).unwrap_or_default() }
    }

    fn show(&mut self, sixtieths: u8, is_fresh: bool, message: &[u8]) {
        let shown = self.show_game(sixtieths, is_fresh, message);
        self.require(shown);
    }

    fn save(&mut self) -> bool {
        self.attempt(write(self.data, &self.arguments.save, self.session.save())).is_some()
    }

    fn rewind(&mut self) {
        self.session.rewind(1);
        self.follow();
    }
}
