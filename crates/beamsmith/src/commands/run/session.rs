//! Playing in the window.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use beamsmith_files::Outputs;
use beamsmith_play::{Keys, Model, Playable, Player, SAMPLE_RATE, Start};
use miette::{IntoDiagnostic, miette};

use super::keys::{self, AT_KEYS};
use super::overlay::{self, Overlay};
use super::recorder::Recorder;
use super::source::Rebuilds;
use crate::audio::Speaker;
use crate::console::Console;
use crate::window::{self, Key, Look, Window};

const USUAL_SCALE: u8 = 3;
const FAST_FORWARD: u32 = 8;
const NOTICE_TIME: Duration = Duration::from_secs(2);
const KEY_LIST: &str = "F1   these keys\nF2   pause\nF3   one frame on\nTab  fast forward\nF4   next model\n\
                        F5   start again\nF7   where the time goes\nF8   square pixels or 4:3\n\
                        F11  full screen\nF12  screenshot\nEsc  quit";

pub fn open_window(
    game: &Playable,
    player: &Player,
    scale: Option<u8>,
    look: Look,
) -> miette::Result<Window> {
    let (canvas, scale) = (overlay::framed(player), scale.unwrap_or(USUAL_SCALE));
    let title = format!("{} - beamsmith (F1 lists the keys)", game.name);
    let window = Window::open(&title, canvas.width() as usize, canvas.height() as usize, scale.into(), look);
    window.map_err(|error| {
        miette!(
            help = "--record FILE.gif or --record FOLDER runs it without a display",
            "there is no display to play on ({error})"
        )
    })
}

/// A game in a window.
pub struct Session<'a, 'r> {
    window: Window,
    game: Playable,
    start: Start,
    player: &'a mut Player,
    recorder: &'a mut Recorder<'r>,
    console: &'a Console,
    is_paused: bool,
    shows_keys: bool,
    shows_timeline: bool,
    has_quit: bool,
    /// What went down a frame ago. A game reads its keys every other frame, so a tap must last for two.
    tapped: Keys,
    at_keys_down: [bool; AT_KEYS.len()],
    notice: Option<(String, Instant)>,
    /// What is wrong, until a build puts it right.
    trouble: Option<&'static str>,
}

impl<'a, 'r> Session<'a, 'r> {
    pub fn new(
        window: Window,
        game: Playable,
        start: Start,
        player: &'a mut Player,
        recorder: &'a mut Recorder<'r>,
        console: &'a Console,
    ) -> Self {
        Self {
            window,
            game,
            start,
            player,
            recorder,
            console,
            is_paused: false,
            shows_keys: false,
            shows_timeline: false,
            has_quit: false,
            tapped: Keys::NONE,
            at_keys_down: [false; AT_KEYS.len()],
            notice: None,
            trouble: None,
        }
    }

    pub fn model(&self) -> Model {
        self.start.model
    }

    /// Plays until the window is closed.
    pub fn play(&mut self, rebuilds: Option<&Rebuilds>, mute: bool) -> miette::Result<()> {
        let speaker = (!mute).then(|| Speaker::open(SAMPLE_RATE));
        let overlay = Overlay::new();
        while self.window.is_open() && !self.has_quit {
            if let Some(built) = rebuilds.and_then(Rebuilds::latest) {
                self.take_build(built);
            }
            match self.advance(speaker.as_ref()) {
                // The next save may be the cure.
                Err(error) if rebuilds.is_some() => {
                    self.complain("the game stopped: see the terminal", &error);
                    self.is_paused = true;
                }
                other => other?,
            }
            self.has_quit |= self.player.exit_code().is_some();
            self.show(&overlay)?;
            self.window.wait(self.player.frame_period());
        }
        Ok(())
    }

    /// Reads the keyboard, and runs as many frames as it asks for.
    fn advance(&mut self, speaker: Option<&Speaker>) -> miette::Result<()> {
        let host = self.window.keys();
        for press in &host.presses {
            self.obey(press.key)?;
        }
        self.pass_at_keys(&host);
        let frames = match self.is_paused {
            true => host.presses.iter().filter(|press| press.key == Key::F3).count() as u32,
            false if host.is_down(Key::Tab) => FAST_FORWARD,
            false => 1,
        };
        let held = keys::held(&host, &self.game);
        let keys = held | std::mem::replace(&mut self.tapped, keys::pressed(&host));
        for _ in 0..frames {
            self.recorder.run_frame(self.player, keys, self.console)?;
            self.recorder.add(self.player)?;
        }
        speaker.filter(|_| frames > 0).iter().for_each(|speaker| speaker.play(self.player.sound()));
        Ok(())
    }

    fn pass_at_keys(&mut self, host: &window::Keys) {
        for ((key, code), was_down) in AT_KEYS.into_iter().zip(&mut self.at_keys_down) {
            if std::mem::replace(was_down, host.is_down(key)) != *was_down {
                self.player.send_key(code, *was_down);
            }
        }
    }

    fn obey(&mut self, key: Key) -> miette::Result<()> {
        match key {
            Key::F1 => self.shows_keys ^= true,
            Key::F2 => self.is_paused ^= true,
            Key::F3 => self.is_paused = true,
            Key::F4 if self.game.is_spectrum() => self.next_model()?,
            Key::F5 => *self.player = Player::start(&self.game, self.start.clone())?,
            Key::F7 => self.shows_timeline ^= true,
            Key::F12 => match self.screenshot() {
                Ok(path) => self.announce(format!("Wrote {}", path.display())),
                Err(error) => self.console.error(&error),
            },
            // A Sprinter program has the key itself.
            Key::Escape => self.has_quit = self.game.is_spectrum() || self.is_paused,
            _ => {}
        }
        Ok(())
    }

    fn next_model(&mut self) -> miette::Result<()> {
        self.start.model = Model::ALL[(self.start.model as usize + 1) % Model::ALL.len()];
        *self.player = self.player.on_model(&self.game, self.start.clone())?;
        self.announce(format!("Model {}", self.start.model));
        Ok(())
    }

    fn screenshot(&self) -> miette::Result<PathBuf> {
        let mut paths = (1..u32::MAX).map(|number| PathBuf::from(format!("screenshot-{number}.png")));
        let path =
            paths.find(|path| !path.exists()).ok_or_else(|| miette!("every screenshot's name is taken"))?;
        let mut outputs = Outputs::default();
        outputs.add(&path, self.player.picture().to_png());
        outputs.commit().into_diagnostic()?;
        Ok(path)
    }

    fn take_build(&mut self, built: miette::Result<Playable>) {
        let started = built.and_then(|game| {
            let level = self.player.level_in(&game);
            Ok((Player::start(&game, Start { level, ..self.start.clone() })?, game))
        });
        match started {
            Ok((player, game)) => {
                self.start.level.take_if(|&mut level| Some(level.into()) >= game.levels);
                (*self.player, self.game, self.trouble, self.is_paused) = (player, game, None, false);
                self.announce("Rebuilt".into());
            }
            Err(error) => self.complain("the build failed: see the terminal", &error),
        }
    }

    fn announce(&mut self, text: String) {
        self.console.note(&text);
        self.notice = Some((text, Instant::now()));
    }

    fn complain(&mut self, trouble: &'static str, error: &miette::Report) {
        self.console.error(error);
        self.trouble = Some(trouble);
    }

    fn show(&mut self, overlay: &Overlay) -> miette::Result<()> {
        let mut canvas = overlay::framed(self.player);
        self.notice.take_if(|(_, since)| since.elapsed() > NOTICE_TIME);
        let place = format!("paused: frame {}, picture {}", self.player.frames(), self.player.pictures());
        let lines = [
            self.trouble,
            self.notice.as_ref().map(|(text, _)| text.as_str()),
            self.is_paused.then_some(&place),
            self.player.is_replaying().then_some("replay"),
            self.shows_keys.then_some(KEY_LIST),
        ];
        overlay.message(&mut canvas, &lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        if self.shows_timeline {
            overlay.timeline(&mut canvas, self.player.timeline());
        }
        self.window.show(canvas.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue]))
    }
}
