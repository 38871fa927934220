//! The same kit on the Sprinter, where positions on screen are words and objects count in steps of 4 pixels.

use std::collections::BTreeSet;

use beamsmith_game_api::entry::SHOW_PICTURE;
use beamsmith_kit::state::*;
use beamsmith_machine::sprinter::{HEIGHT, Keys, Setup, Sprinter, Status, WIDTH};
use beamsmith_project::Project;
use beamsmith_project::sprinter::Build;
use beamsmith_verify::verify;
use beamsmith_z80::Label;

use super::sketch::{Sketch, object};
use crate::studio::colour;

/// Longer than loading takes.
const PATIENCE: u64 = 200_000_000;

struct Player {
    project: Project,
    build: Build,
    machine: Sprinter,
    replay: Vec<Keys>,
}

impl Player {
    /// In the first level of a game whose map is 20 cells high, with these rows at the bottom.
    fn new(tile: u32, rows: &str, objects: &str, settings: &str) -> Self {
        let sky = ".".repeat(rows.split_whitespace().next().unwrap().len()) + " ";
        let sketch = Sketch::with_tiles(tile)
            .level(&(sky.repeat(20 - rows.split_whitespace().count()) + rows), objects);
        let project =
            sketch.studio.load(&sketch.manifest(&format!("target = 'sprinter'\n{settings}"))).unwrap();
        let build = Build::new(&project).unwrap_or_else(|error| panic!("{error}"));
        let machine = Sprinter::start(&build.compiled.exe, Setup::default()).unwrap();
        let mut player = Self { project, build, machine, replay: Vec::new() };
        player.hold("", 2).hold("FIRE", 1).hold("", 3);
        player
    }

    fn address(&self, label: Label) -> u16 {
        self.build.compiled.program.address(label).unwrap().0
    }

    fn hold(&mut self, keys: &str, pictures: usize) -> &mut Self {
        let (keys, show) = (keys.parse().unwrap_or(Keys::NONE), self.address(SHOW_PICTURE));
        self.machine.set_keys(keys);
        for _ in 0..pictures {
            assert_eq!(self.machine.run_to(show, self.machine.time() + PATIENCE).unwrap(), Status::Paused);
            self.machine.run_until(self.machine.time() + 1000).unwrap();
            self.replay.push(keys);
        }
        self
    }

    fn until(&mut self, keys: &str, is_done: impl Fn(&Self) -> bool) {
        assert!(
            (0..400).any(|_| is_done(self.hold(keys, 1))),
            "holding {keys:?} got to x = {}",
            self.word(HERO_X)
        );
    }

    fn byte(&self, label: Label) -> u8 {
        self.machine.peek(self.address(label))
    }

    fn word(&self, label: Label) -> i32 {
        u16::from_le_bytes([0, 1].map(|byte| self.machine.peek(self.address(label) + byte))).into()
    }

    /// The screen's left, top, right and bottom pixels of a colour, below the status bar.
    fn extent(&self, hue: u8) -> Option<[usize; 4]> {
        let picture = self.machine.picture();
        let pixels =
            (8 * WIDTH..WIDTH * HEIGHT).filter(|place| picture[3 * place..][..3] == colour(hue)[..3]);
        let (columns, rows): (BTreeSet<_>, BTreeSet<_>) =
            pixels.map(|place| (place % WIDTH, place / WIDTH)).unzip();
        Some([*columns.first()?, *rows.first()?, *columns.last()?, *rows.last()?])
    }
}

#[test]
fn a_platformer_is_played_to_its_ending_with_either_size_of_tile() {
    let rows = "..b.........................D...... .@..o.k.................s...D..c.E. ###################################";
    let settings =
        "[kit]\nhero.shot.sprite = 'spark'\nenemies = { bat.moves = 'fly', slime.moves = 'still' }";
    for tile in [8, 16] {
        let mut player = Player::new(tile, rows, "", settings);
        let floor = player.word(HERO_Y);
        let heights: Vec<i32> = (0..24).map(|_| floor - player.hold("Q", 1).word(HERO_Y)).collect();
        assert_eq!(heights.iter().max(), Some(&56));
        player.until("RIGHT+SPACE", |player| player.byte(GAME_STATE) == GameState::Ending as u8);
        assert!(player.word(SCORE) >= 60);
        let build = beamsmith_project::Build::Sprinter(player.build.into());
        verify(&player.project, &build, Some(&player.replay.clone().into()))
            .unwrap_or_else(|failure| panic!("{failure}"));
    }
}

#[test]
fn objects_move_by_single_pixels_and_platforms_carry_the_hero_exactly() {
    let rows = ".@............................ ###..............#..s..#...... ###..............#############";
    let lift = object("lift", r#"id="1" x="64" y="290""#, "distance=150");
    let mut player = Player::new(16, rows, &lift, "[kit]\nplatforms.lift.speed = 24\nenemies.slime = {}");
    player.until("P", |player| player.byte(HERO_STATE) == HeroState::Riding as u8);
    player.hold("P", 2).hold("", 5);
    let view = |player: &mut Player| {
        (player.hold("", 1).extent(7).unwrap(), player.extent(6).unwrap(), player.word(HERO_X))
    };
    let views: Vec<_> = (0..30).map(|_| view(&mut player)).collect();
    for two in views.windows(2) {
        let [(hero, lift, x), (next_hero, next_lift, next_x)] = [two[0], two[1]];
        assert_eq!(
            (next_hero[0] + lift[0], next_hero[3] + 1, next_x - x),
            (hero[0] + next_lift[0], next_lift[1], 1)
        );
    }
}

#[test]
fn from_above_shots_are_aimed_and_chasers_keep_out_of_walls() {
    let rows = "......#.... .t....#..g. ......#.... ......#.... ....@.#.... ......#....";
    let settings = "[kit]\nstyle = 'topdown'\n[kit.enemies]\nghost.moves = 'chase'
        turret = { moves = 'still', shot = { sprite = 'spark', every = 1 } }";
    let mut player = Player::new(16, rows, "", settings);
    assert_eq!(player.hold("", 50).byte(HERO_HEALTH), 2);
    let [left, top, ..] = player.extent(6).unwrap();
    let hero = player.word(HERO_Y) - player.word(CAMERA_Y);
    assert!((108..=112).contains(&left) && hero.abs_diff(top as i32) <= 6, "{left}, {top}");
}
