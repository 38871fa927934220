//! Playing a game a picture at a time, and looking at its variables and its screen.

use std::any::Any;
use std::sync::{LazyLock, Mutex, PoisonError};

use beamsmith_art::Picture;
use beamsmith_game_api::{Font, encode_text};
use beamsmith_kit::state::*;
use beamsmith_machine::spectrum::Machine;
use beamsmith_play::{Keys, Model, Start};
use beamsmith_project::{Build, Packer, Project};
use beamsmith_verify::{Verification, playable, verify};
use beamsmith_z80::{Address, Label};

/// Every game has much the same renderer, which this packs only once.
static PACKER: LazyLock<Mutex<Packer>> = LazyLock::new(Mutex::default);

pub struct Player {
    pub project: Project,
    pub build: Build,
    model: Model,
    game: beamsmith_play::Player,
}

impl Player {
    /// Builds a project for either machine, and stops where its game code starts.
    pub fn new(project: Project, model: Model) -> Self {
        let build = Build::new(&project, &mut PACKER.lock().unwrap_or_else(PoisonError::into_inner))
            .unwrap_or_else(|error| panic!("{error}"));
        let game =
            beamsmith_play::Player::start(&playable(&project, &build), Start { model, ..Start::default() });
        Self { project, build, model, game: game.unwrap() }
    }

    /// Takes the kit past its title.
    pub fn start(&mut self) {
        self.hold("", 2).hold("SPACE", 1).hold("", 2);
        assert_eq!(self.state(), GameState::Playing as u8);
    }

    /// The lines that its scripts have printed since this was last called.
    pub fn printed(&mut self) -> Vec<String> {
        self.game.take_printed().into_iter().map(|line| line.text).collect()
    }

    pub fn address(&self, label: Label) -> Address {
        self.build.program(self.model).address(label).unwrap()
    }

    /// Holds keys while the game makes some pictures.
    pub fn hold(&mut self, keys: &str, pictures: usize) -> &mut Self {
        (0..pictures).for_each(|_| self.game.run_picture(keys.parse().unwrap_or(Keys::NONE)).unwrap());
        self
    }

    /// Holds keys until something is so, and returns how many pictures that took.
    pub fn until(&mut self, keys: &str, is_done: impl Fn(&Self) -> bool) -> usize {
        let taken = (1..=1000).find(|_| is_done(self.hold(keys, 1)));
        taken.unwrap_or_else(|| panic!("holding {keys:?} got no further than {:?}", self.position()))
    }

    /// The machine, if it is a Spectrum.
    pub fn spectrum(&self) -> &Machine {
        (self.game.cpu() as &dyn Any).downcast_ref().unwrap()
    }

    pub fn spectrum_mut(&mut self) -> &mut Machine {
        (self.game.cpu_mut() as &mut dyn Any).downcast_mut().unwrap()
    }

    pub fn peek(&self, address: Address) -> u8 {
        self.game.cpu().read(address)
    }

    pub fn peek_word(&self, address: Address) -> u16 {
        u16::from_le_bytes([self.peek(address), self.peek(address + 1)])
    }

    pub fn poke(&mut self, address: Address, byte: u8) {
        self.game.cpu_mut().write(address, &[byte]);
    }

    pub fn byte(&self, label: Label) -> u8 {
        self.peek(self.address(label))
    }

    pub fn word(&self, label: Label) -> i32 {
        self.peek_word(self.address(label)).into()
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

    /// The whole screen. It is two pictures behind the variables.
    pub fn picture(&self) -> Picture {
        self.game.picture()
    }

    /// A Spectrum's view, as the numbers of its pixels' colours.
    pub fn screen(&self) -> [[u8; 64]; 48] {
        let picture = self.spectrum().last_frame().screen.picture();
        std::array::from_fn(|y| std::array::from_fn(|x| picture[4 * y][4 * x] & 7))
    }

    /// The screen's columns that have a colour below the status bar.
    pub fn columns_of(&self, colour: u8) -> Vec<usize> {
        let screen = self.screen();
        (0..64).filter(|&x| screen[6..].iter().any(|row| row[x] == colour)).collect()
    }

    /// Whether a line of the screen has a text, in any ink on black.
    pub fn shows(&self, text: &str) -> bool {
        let (screen, last) = (self.screen(), 16 - text.chars().count());
        (0..8).any(|line| (0..=last).any(|column| self.has_text(&screen, (column, line), text)))
    }

    /// What a line says without its spaces, with `?` for anything but these letters.
    pub fn line(&self, line: usize, letters: &str) -> String {
        let screen = self.screen();
        let is_at = |column, letter: char| self.has_text(&screen, (column, line), &letter.to_string());
        let letter =
            |column| letters.chars().chain([' ']).find(|&letter| is_at(column, letter)).unwrap_or('?');
        (0..16).map(letter).filter(|&letter| letter != ' ').collect()
    }

    fn has_text(&self, screen: &[[u8; 64]; 48], (column, line): (usize, usize), text: &str) -> bool {
        let (font, codes): (&Font, _) =
            (self.project.game.font.as_ref().unwrap(), encode_text(text).unwrap());
        let matches = |x: usize, y: usize| {
            font.is_ink(codes[x / 4], x as u32 % 4, y as u32) == (screen[6 * line + y][4 * column + x] != 0)
        };
        (0..4 * codes.len()).all(|x| (0..6).all(|y| matches(x, y)))
    }

    /// Plays it all again with sound. Returns the screen as the keys run out, and the loudest sample up to then.
    pub fn watch(&self) -> (Picture, u16) {
        let start = Start { replay: Some(self.game.replay()), has_sound: true, ..Start::default() };
        let mut again = beamsmith_play::Player::start(&playable(&self.project, &self.build), start).unwrap();
        let mut loudest = 0;
        while again.is_replaying() {
            again.run_frame(Keys::NONE).unwrap();
            loudest = again.sound().iter().map(|sample| sample.unsigned_abs()).fold(loudest, u16::max);
        }
        (again.picture(), loudest)
    }

    /// Plays it all again on every model, against the reference drawing.
    pub fn verify(&self) -> Verification {
        verify(&self.project, &self.build, Some(&self.game.replay()))
            .unwrap_or_else(|failure| panic!("{failure}"))
    }
}
