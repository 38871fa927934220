//! Play, and the way from one game to the next.

use core::mem;

use super::{Console, Controls, Interruption, Narrator, Request};
use crate::{Command, Input, Outcome, Setup, Telling, random::pick_quiz, rules::story::level};

/// How long a picture stays when no tick is played.
const IDLE_SIXTIETHS: u8 = 4;
/// How many pictures a notice stays for.
const NOTICE_PICTURES: u8 = 20;

/// How the program starts.
#[derive(Debug, Clone, Copy)]
pub struct Launch {
    /// The game that a key starts from the opening. Its seed is that of the launch.
    pub new_game: Setup,
    /// Whether the machine has the story's pictures. Without them a game ends on a closing screen.
    pub has_story: bool,
    /// Whether the opening comes first. Otherwise the console's game is played.
    pub opens_with_titles: bool,
}

/// The control loop.
#[derive(Debug)]
pub struct Player<C> {
    /// Its stage is the console.
    pub narrator: Narrator<C>,
    launch: Launch,
    notice: &'static [u8],
    notice_left: u8,
}

impl<C: Console> Player<C> {
    /// A loop that has yet to run.
    pub fn new(console: C, launch: Launch) -> Self {
        Self { narrator: Narrator::new(console, launch.new_game.seed), launch, notice: b"", notice_left: 0 }
    }

    #[inline(always)]
    fn console(&mut self) -> &mut C {
        &mut self.narrator.stage
    }

    /// Runs until the player leaves.
    pub fn run(&mut self) {
        let mut shows_titles = self.launch.opens_with_titles;
        while (!shows_titles || self.attract()) && self.play() != Interruption::Quit {
            shows_titles = true;
        }
    }

    /// Repeats the opening and the demo until a game begins. False if the player leaves instead.
    #[inline(never)]
    fn attract(&mut self) -> bool {
        loop {
            self.narrator.offers_load = true;
            let told = self.narrator.opening().and_then(|()| self.demonstrate());
            self.narrator.offers_load = false;
            self.narrator.silence();
            self.narrator.darken();
            match told {
                Ok(()) | Err(Interruption::Titles) => {}
                Err(Interruption::Quit) => return false,
                Err(Interruption::Loaded) => return true,
                Err(Interruption::Key) => {
                    pick_quiz(&mut self.narrator.random);
                    let setup = Setup { seed: self.narrator.random, ..self.launch.new_game };
                    return self.console().begin(&setup);
                }
            }
        }
    }

    fn demonstrate(&mut self) -> Result<(), Interruption> {
        let telling = Telling { is_demo: true, ..self.launch.new_game.telling };
        let setup = Setup { seed: self.narrator.random, level: level::DEMO, telling, ..Setup::USUAL };
        let mut goes_on = self.console().begin(&setup);
        while goes_on {
            goes_on = self.advance(Input::default(), b"")?;
            self.narrator.random = self.console().state().random;
            self.narrator.listen()?;
        }
        Ok(())
    }

    /// Plays the console's game, and gives what is to follow it.
    #[inline(never)]
    fn play(&mut self) -> Interruption {
        let (mut is_paused, mut command) = (false, Command::None);
        self.show(IDLE_SIXTIETHS, false, b"");
        loop {
            let Controls { keys, request } = self.console().controls();
            let is_over = self.console().state().outcome.ends_game();
            match request {
                Request::Quit => return Interruption::Quit,
                Request::Game(Command::Continue) if is_over => return Interruption::Quit,
                Request::Titles if self.launch.has_story => return self.leave_game(),
                Request::Game(wanted) => command = wanted,
                Request::Pause => is_paused ^= true,
                Request::Step | Request::StepBack => is_paused = true,
                _ => {}
            }
            let has_jumped = request != Request::None && self.serve(request, is_over);
            if has_jumped {
                self.narrator.silence();
                command = Command::None;
            }
            let hint: &[u8] = match (self.console().state().outcome.ends_game(), is_paused) {
                (true, _) => C::CLOSING_HINT,
                (_, true) => b"GAME PAUSED",
                _ => b"",
            };
            if has_jumped || is_over || is_paused && request != Request::Step {
                self.show(IDLE_SIXTIETHS, false, hint);
                continue;
            }
            match self.advance(Input { keys, command: mem::take(&mut command) }, hint) {
                Ok(true) => {}
                Ok(false) if !self.launch.has_story => {}
                Ok(false) => return self.conclude(),
                Err(interruption) => return interruption,
            }
        }
    }

    /// Does what a request asks of the machine, and says whether the game has jumped to another state.
    #[inline(never)]
    fn serve(&mut self, request: Request, is_over: bool) -> bool {
        let (notice, has_jumped): (&[u8], bool) = match request {
            Request::StepBack | Request::Rewind => {
                self.console().rewind();
                return true;
            }
            Request::Mute => {
                self.narrator.toggle_mute();
                (if self.narrator.is_muted { b"SOUND OFF" } else { b"SOUND ON" }, false)
            }
            // A game that is over must not replace a save that can be played.
            Request::Save if is_over => (b"THE GAME IS OVER", false),
            Request::Save => (if self.console().save() { b"GAME SAVED" } else { b"UNABLE TO SAVE" }, false),
            Request::Load => match self.console().load() {
                Ok(()) => (b"GAME LOADED", true),
                Err(fault) => (fault, false),
            },
            _ => return false,
        };
        (self.notice, self.notice_left) = (notice, NOTICE_PICTURES);
        has_jumped
    }

    /// Plays a tick with its sound, any scene that it leads to, and its picture.
    /// Says whether the game goes on. If not, there is no picture.
    #[inline(never)]
    pub fn advance(&mut self, input: Input, hint: &[u8]) -> Result<bool, Interruption> {
        let sixtieths = self.console().state().tick_sixtieths();
        self.console().tick(input);
        let state = self.narrator.stage.state();
        let (outcome, telling) = (state.outcome, state.telling);
        if outcome != Outcome::Playing && self.launch.has_story {
            if telling.waits || outcome.ends_game() {
                self.narrator.silence();
            }
            self.interlude()?;
        }
        if outcome.ends_game() {
            return Ok(false);
        }
        self.sound();
        self.show(sixtieths, true, hint);
        Ok(true)
    }

    /// Starts the last tick's sound. One that the data lacks keeps no other from being heard.
    pub fn sound(&mut self) {
        if self.console().state().sounds.stop {
            self.narrator.silence();
        }
        let Narrator { stage, jukebox, is_muted, .. } = &mut self.narrator;
        if let Some(sound) = stage.state().sounds.to_start(jukebox.playing())
            && (*is_muted || stage.play(sound))
            // A game that does not wait runs ahead of its tunes, so they must not keep its effects from being heard.
            && (stage.state().telling.waits || !sound.is_tune())
        {
            jukebox.start(sound);
        }
    }

    /// Shows the scene that the last tick led to, if any, until its tune ends or a key skips it.
    #[inline(never)]
    fn interlude(&mut self) -> Result<(), Interruption> {
        let Some(mut scene) = self.narrator.stage.state().scene(self.narrator.chamber) else { return Ok(()) };
        self.narrator.forget_keys()?;
        let told = self.narrator.scene(&mut scene).and_then(|()| {
            let level = self.console().state().level_number;
            self.console().prefetch(level);
            self.narrator.wait_for_silence()
        });
        self.narrator.silence();
        if told == Err(Interruption::Key) { Ok(()) } else { told }
    }

    /// Ends a game that is over, after any last scene.
    fn conclude(&mut self) -> Interruption {
        let state = self.narrator.stage.state();
        let (minutes, ticks) = (state.minutes, state.minute_ticks);
        match state.outcome {
            Outcome::Won => self.narrator.finale(minutes, ticks).err().unwrap_or(Interruption::Titles),
            Outcome::TimeUp if state.hero.is_alive() => Interruption::Titles,
            _ => self.leave_game(),
        }
    }

    fn leave_game(&mut self) -> Interruption {
        self.narrator.random = self.console().state().random;
        Interruption::Titles
    }

    /// Shows the game. A notice takes the place of `hint`.
    #[inline(never)]
    pub fn show(&mut self, sixtieths: u8, is_fresh: bool, hint: &[u8]) {
        let message = if self.notice_left == 0 { hint } else { self.notice };
        self.notice_left = self.notice_left.saturating_sub(1);
        self.narrator.jukebox.pass(2 * sixtieths);
        self.console().show(sixtieths, is_fresh, message);
    }
}
