//! Playing a game a picture at a time, and looking at its variables and its screen.

use std::sync::{LazyLock, Mutex, PoisonError};

use beamsmith_game_api::entry::{GAME_MAIN, SHOW_PICTURE};
use beamsmith_game_api::{Font, encode_text};
use beamsmith_kit::state::*;
use beamsmith_machine::spectrum::{Keys, Machine, Model};
use beamsmith_project::spectrum::Build;
use beamsmith_project::{Packer, Project};
use beamsmith_spectrum::Family;
use beamsmith_verify::{Verification, verify};
use beamsmith_z80::{Address, Label};

use super::sketch::Sketch;

/// Every game has much the same renderer, which this packs only once.
static PACKER: LazyLock<Mutex<Packer>> = LazyLock::new(Mutex::default);

pub struct Player {
    pub project: Project,
    pub build: Build,
    pub machine: Machine,
    /// The keys of each picture so far.
    replay: Vec<Keys>,
}

impl Sketch {
    /// The game at its title.
    pub fn load(&self, settings: &str) -> Player {
        Player::new(
            self.studio.load(&self.manifest(settings)).unwrap_or_else(|error| panic!("{error}")),
            Model::Early128,
        )
    }

    /// The game in its first level, with nothing held.
    pub fn play(&self, settings: &str) -> Player {
        let mut player = self.load(settings);
        player.start();
        player
    }
}

impl Player {
    pub fn new(project: Project, model: Model) -> Self {
        let build = Build::new(&project, &mut PACKER.lock().unwrap_or_else(PoisonError::into_inner))
            .unwrap_or_else(|error| panic!("{error}"));
        let machine = Machine::from_tap(model, &build.tape).unwrap();
        let mut player = Self { project, build, machine, replay: Vec::new() };
        for label in [beamsmith_spectrum::labels::START, GAME_MAIN] {
            player.machine.run_until(player.address(label), 200).unwrap();
        }
        player
    }

    pub fn start(&mut self) {
        self.hold("", 2).hold("SPACE", 1).hold("", 2);
        assert_eq!(self.state(), GameState::Playing as u8);
    }

    pub fn address(&self, label: Label) -> Address {
        self.build.compiled.program(Family::of(self.machine.model())).address(label).unwrap()
    }

    /// Holds keys while the game makes some pictures.
    pub fn hold(&mut self, keys: &str, pictures: usize) -> &mut Self {
        let (keys, show) = (keys.parse().unwrap_or(Keys::NONE), self.address(SHOW_PICTURE));
        self.machine.set_keys(keys);
        for _ in 0..pictures {
            self.machine.run_until(show, 100).unwrap();
            // An interrupt that is taken at the routine's door comes back to it.
            let inside = Address(show.0 + 3);
            self.machine.run_until(inside, 2).unwrap();
            self.replay.push(keys);
        }
        self
    }

    /// Holds keys until something is so, and returns how many pictures that took.
    pub fn until(&mut self, keys: &str, is_done: impl Fn(&Self) -> bool) -> usize {
        let taken = (1..=1000).find(|_| is_done(self.hold(keys, 1)));
        taken.unwrap_or_else(|| panic!("holding {keys:?} got no further than {:?}", self.position()))
    }

    pub fn byte(&self, label: Label) -> u8 {
        self.machine.peek(self.address(label))
    }

    pub fn word(&self, label: Label) -> i32 {
        self.machine.peek_word(self.address(label)).into()
    }

    pub fn position(&self) -> (i32, i32) {
        (self.word(HERO_X), self.word(HERO_Y))
    }

    pub fn state(&self) -> u8 {
        self.byte(GAME_STATE)
    }

    pub fn is(&self, state: HeroState) -> bool {
        self.byte(HERO_STATE) == state as u8
    }

    /// The screen's pixels, as the numbers of their colours. It is two pictures behind the variables.
    pub fn screen(&self) -> [[u8; 64]; 48] {
        let picture = self.machine.last_frame().screen.picture();
        std::array::from_fn(|y| std::array::from_fn(|x| picture[4 * y][4 * x] & 7))
    }

    /// The screen's columns that have a colour below the status bar.
    pub fn columns_of(&self, colour: u8) -> Vec<usize> {
        let screen = self.screen();
        (0..64).filter(|&x| screen[6..].iter().any(|row| row[x] == colour)).collect()
    }

    /// Whether a line of the screen has a text, in any ink on black.
    pub fn shows(&self, text: &str) -> bool {
        let (font, codes, screen): (&Font, _, _) =
            (self.project.game.font.as_ref().unwrap(), encode_text(text).unwrap(), self.screen());
        let is_at = |column: usize, line: usize| {
            let matches = |x: usize, y: usize| {
                font.is_ink(codes[x / 4], x as u32 % 4, y as u32)
                    == (screen[6 * line + y][4 * column + x] != 0)
            };
            (0..4 * codes.len()).all(|x| (0..6).all(|y| matches(x, y)))
        };
        (0..8).any(|line| (0..=16 - codes.len()).any(|column| is_at(column, line)))
    }

    /// Plays it all again on every model, against the reference drawing.
    pub fn verify(self) -> Verification {
        verify(
            &self.project,
            &beamsmith_project::Build::Spectrum(self.build.into()),
            Some(&self.replay.clone().into()),
        )
        .unwrap_or_else(|failure| panic!("{failure}"))
    }
}
