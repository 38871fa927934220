//! The loop of a game in a window: keys in, pictures and sound out, in the original's time.

use std::{collections::VecDeque, time::Duration};

use beamsmith_art::Colour;
use beamsmith_pop::{
    GameData, Jukebox, Levels, Session,
    paint::{Canvas, Painter},
    read_save,
};
use beamsmith_pop_rules::{
    Command, Flash, Input, Keys, State,
    display::{Area, SCREEN_HEIGHT, SCREEN_WIDTH},
};
use miette::IntoDiagnostic;

use super::{
    Arguments,
    keys::{self, Request},
};
use crate::{audio::Speaker, console::Console, window::Window};

/// The original counts time in sixtieths of a second.
const SIXTIETH: Duration = Duration::from_nanos(1_000_000_000 / 60);
const SAMPLE_RATE: u32 = 44_100;
const FLASH_SIXTIETHS: u8 = 2;
/// How long the playfield is black between rooms.
const BLACKOUT_SIXTIETHS: u8 = 6;
/// How long a picture stays when no tick is played. Rewinding is thus faster than play.
const IDLE_SIXTIETHS: u8 = 3;
const NOTICE_SIXTIETHS: u8 = 90;

/// The window, the speaker and the state of the controls.
pub struct Player<'a> {
    arguments: &'a Arguments,
    data: &'a GameData,
    levels: &'a Levels,
    console: &'a Console,
    window: Window,
    speaker: Speaker,
    painter: Painter<'a>,
    jukebox: Jukebox,
    /// A tick takes one command, so quick typing waits here.
    commands: VecDeque<Command>,
    /// A message of our own, and for how many more sixtieths it is shown.
    notice: (&'static str, u8),
    paused: bool,
    muted: bool,
}

impl<'a> Player<'a> {
    pub fn open(
        arguments: &'a Arguments,
        data: &'a GameData,
        levels: &'a Levels,
        session: &Session,
        console: &'a Console,
    ) -> miette::Result<Self> {
        // Faults in the data come to light before a window opens.
        let mut painter = Painter::new(data);
        painter.paint(session.state()).into_diagnostic()?;
        let sounds = data.sounds().inspect_err(|error| console.note(format_args!("note: no sound: {error}")));
        let jukebox = Jukebox::new(sounds.unwrap_or_default(), SAMPLE_RATE);
        let (width, height) = (SCREEN_WIDTH as usize, SCREEN_HEIGHT.into());
        Ok(Self {
            window: Window::open(
                "Prince of Persia - beamsmith",
                width,
                height,
                arguments.scale.into(),
                arguments.look,
            )?,
            speaker: Speaker::open(SAMPLE_RATE),
            commands: VecDeque::new(),
            notice: ("", 0),
            paused: false,
            muted: arguments.mute,
            arguments,
            data,
            levels,
            console,
            painter,
            jukebox,
        })
    }

    /// Plays until the user leaves.
    pub fn play(&mut self, session: &mut Session) -> miette::Result<()> {
        while self.window.is_open() {
            let keyboard = self.window.keys().with_buttons_as(&keys::GAMEPAD);
            let over = session.state().outcome.ends_game();
            let mut step = false;
            for request in keyboard.presses.iter().filter_map(|&press| keys::request(press)) {
                match request {
                    Request::Quit => return Ok(()),
                    Request::Game(Command::Continue) if over => return Ok(()),
                    Request::Game(command) => self.commands.push_back(command),
                    Request::Pause => self.paused = !self.paused,
                    Request::Step => (self.paused, step) = (true, true),
                    Request::StepBack => {
                        self.paused = true;
                        self.rewind(session);
                    }
                    // A game that is over must not replace a save that can be played.
                    Request::Save if over => self.notify("THE GAME IS OVER"),
                    Request::Save => self.save(session),
                    Request::Load => self.load(session),
                    Request::Mute => {
                        self.muted = !self.muted;
                        self.notify(if self.muted { "SOUND OFF" } else { "SOUND ON" });
                    }
                }
            }
            if keyboard.is_down(keys::REWIND) {
                self.rewind(session);
            } else if (step || !self.paused) && !session.state().outcome.ends_game() {
                self.tick(session, keys::held(&keyboard))?;
                continue;
            }
            let canvas = self.picture(session.state())?;
            self.show(&canvas, IDLE_SIXTIETHS)?;
        }
        Ok(())
    }

    fn tick(&mut self, session: &mut Session, keys: Keys) -> miette::Result<()> {
        let (room, mut sixtieths) = (session.state().shown_room, session.state().tick_sixtieths());
        let input = Input { keys, command: self.commands.pop_front().unwrap_or_default() };
        session.tick(input).into_diagnostic()?;
        let state = session.state();
        self.painter.follow(state);
        let canvas = self.picture(state)?;
        if state.shown_room != room {
            let mut black = canvas.clone();
            black.fill(Area::PLAYFIELD, Colour::BLACK);
            self.show(&black, BLACKOUT_SIXTIETHS)?;
        }
        self.jukebox.follow(&state.sounds);
        if state.flash != Flash::None && !state.outcome.ends_game() {
            let mut lit = canvas.clone();
            lit.flash(state.flash);
            self.show(&lit, FLASH_SIXTIETHS)?;
            sixtieths -= FLASH_SIXTIETHS;
        }
        self.show(&canvas, sixtieths)
    }

    fn picture(&mut self, state: &State) -> miette::Result<Canvas> {
        let message = match self.notice {
            (text, 1..) => Some(text),
            _ if state.outcome.ends_game() => Some("ENTER: QUIT  BACKSPACE: REWIND"),
            _ => self.paused.then_some("GAME PAUSED"),
        };
        self.painter.repaint(state, message).into_diagnostic()
    }

    /// Shows a picture, and plays sound, for some sixtieths of a second.
    fn show(&mut self, canvas: &Canvas, sixtieths: u8) -> miette::Result<()> {
        self.window.show(canvas.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue]))?;
        let mut samples = [0; SAMPLE_RATE as usize / 60];
        for _ in 0..sixtieths {
            self.jukebox.fill(&mut samples);
            if !self.muted {
                self.speaker.play(&samples);
            }
            self.window.wait(SIXTIETH);
        }
        self.notice.1 = self.notice.1.saturating_sub(sixtieths);
        Ok(())
    }

    fn notify(&mut self, text: &'static str) {
        self.notice = (text, NOTICE_SIXTIETHS);
    }

    fn rewind(&mut self, session: &mut Session) {
        session.rewind(1);
        self.jump_to(session.state());
    }

    fn jump_to(&mut self, state: &State) {
        self.commands.clear();
        self.jukebox.stop();
        self.painter.follow(state);
    }

    fn save(&mut self, session: &Session) {
        let saved = super::super::write(self.data, &self.arguments.save, session.save());
        self.conclude(saved, "GAME SAVED", "UNABLE TO SAVE");
    }

    fn load(&mut self, session: &mut Session) {
        let loaded = read_save(&self.arguments.save, self.levels).into_diagnostic().map(|mut state| {
            state.options.cheats |= self.arguments.cheats;
            session.load(state);
            self.jump_to(session.state());
        });
        self.conclude(loaded, "GAME LOADED", "UNABLE TO LOAD");
    }

    /// A failed save or load does not end the game: the cause goes to the terminal.
    fn conclude(&mut self, result: miette::Result<()>, success: &'static str, failure: &'static str) {
        let result = result.inspect_err(|error| self.console.error(error));
        self.notify(if result.is_ok() { success } else { failure });
    }
}
