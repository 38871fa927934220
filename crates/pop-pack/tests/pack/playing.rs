//! PRINCE.EXE as a player meets it. These need the game's data.

use std::{path::Path, sync::LazyLock};

use beamsmith_machine::sprinter::{Disk, ScanCode, Setup, Sprinter, Status};
use beamsmith_pop::{Levels, Start};
use beamsmith_pop_pack::{
    Packed,
    game::{Game, Phase, Run, RunError, SAVE_NAME},
};
use beamsmith_pop_rules::{Command, Input, Keys, Sound, State};

use crate::{ARTWORK, game_data};

const CTRL: u16 = 0x14;
const SHIFT: u16 = ScanCode::LEFT_SHIFT.0;
/// O, P, Q, A and Shift.
const LETTER_CODES: [u16; 5] = [0x44, 0x4D, 0x15, 0x1C, SHIFT];

/// With cheats, standing on level 1 with a hit point to heal and an absent opponent to kill.
static GAME: LazyLock<(Packed, Levels)> = LazyLock::new(|| {
    let (data, levels) = game_data();
    let mut state = Start::New(beamsmith_pop_rules::Setup::USUAL).state(&levels).unwrap();
    for _ in 0..60 {
        levels.tick(&mut state, Input::default()).unwrap();
    }
    (state.hero_health.points, state.opponent.life) = (2, beamsmith_pop_rules::ALIVE);
    let game = Game { start: Some(Start::Saved(Box::new(state))), cheats: true, demo: None };
    (game.pack(&ARTWORK, &data, &levels).unwrap(), levels)
});

#[derive(Clone, Copy)]
enum Press<'a> {
    At(&'a [u16]),
    Matrix(&'a str),
    /// As the board shows a key of the AT keyboard.
    Both(&'a [u16], &'a str),
}

/// The program, stopped with a picture drawn and the keys for the next tick yet to be read.
struct Player(Run);

impl Player {
    fn new(disk: Disk) -> Self {
        let mut run =
            Run::start_with(&GAME.0, Setup { disk, record_sound: true, ..Setup::default() }).unwrap();
        run.run_to(Phase::Shown).unwrap();
        run.run_to(Phase::Waiting).unwrap();
        Self(run)
    }

    fn state(&self) -> State {
        let mut state = State::BLANK;
        self.0.read_state(&mut state);
        state
    }

    fn set(&mut self, press: Press, down: bool) {
        match press {
            Press::At(codes) => codes.iter().for_each(|&code| self.0.sprinter.send_key(ScanCode(code), down)),
            Press::Matrix(names) if down => self.0.sprinter.set_keys(names.parse().unwrap()),
            Press::Matrix(_) => self.0.sprinter.set_keys(Default::default()),
            Press::Both(codes, names) => {
                self.set(Press::At(codes), down);
                self.set(Press::Matrix(names), down);
            }
        }
    }

    fn pass(&mut self, pictures: usize) {
        (0..pictures).for_each(|_| self.0.run_to(Phase::Waiting).unwrap());
    }

    /// Holds keys for one picture.
    fn tap(&mut self, press: Press) {
        self.set(press, true);
        self.pass(1);
        self.set(press, false);
    }

    /// Checks that holding `press` for some ticks, and letting go for one, plays as `input` does on the host.
    fn expect(&mut self, press: Press, input: Input, ticks: usize) {
        let (mut expected, mut idle) = (self.state(), self.state());
        self.set(press, true);
        for tick in 0..=ticks {
            let now = match tick {
                0 => input,
                _ if tick < ticks => input.keys.into(),
                _ => Input::default(),
            };
            if tick == ticks {
                self.set(press, false);
            }
            self.pass(1);
            GAME.1.tick(&mut expected, now).unwrap();
            GAME.1.tick(&mut idle, Input::default()).unwrap();
            assert!(self.state() == expected, "{input:?}, tick {tick}");
            assert!(tick > 0 || expected != idle, "{input:?} has no effect here, so it shows nothing");
        }
    }
}

fn disk_with(save: &[u8]) -> Disk {
    let mut disk = Disk::default();
    disk.insert(SAVE_NAME, save.to_vec());
    disk
}

#[test]
#[ignore = "needs the game's data"]
fn arrows_and_shift_work_in_every_combination_on_each_device() {
    let keys = [
        (Keys::LEFT, ScanCode::LEFT, ["O", "5", "LEFT"]),
        (Keys::RIGHT, ScanCode::RIGHT, ["P", "8", "RIGHT"]),
        (Keys::UP, ScanCode::UP, ["Q", "7", "UP"]),
        (Keys::DOWN, ScanCode::DOWN, ["A", "6", "DOWN"]),
        (Keys::ACTION, ScanCode::RIGHT_SHIFT, ["CAPS", "0", "FIRE"]),
    ];
    let (mut player, mut first) = (Player::new(Disk::default()), true);
    for held in (1..32).map(Keys) {
        let chosen = || keys.iter().filter(|(key, ..)| held.has(*key));
        let codes: Vec<u16> = chosen().map(|(_, code, _)| code.0).collect();
        let names =
            [0, 1, 2].map(|device| chosen().map(|(.., names)| names[device]).collect::<Vec<_>>().join("+"));
        let letter_codes: Vec<u16> = (keys.iter().zip(LETTER_CODES))
            .filter_map(|((key, ..), code)| held.has(*key).then_some(code))
            .collect();
        for press in [Press::At(&codes), Press::Both(&letter_codes, &names[0])]
            .into_iter()
            .chain(names.iter().map(|names| Press::Matrix(names)))
        {
            player.tap(Press::At(&[if std::mem::take(&mut first) { ScanCode::F6 } else { ScanCode::F9 }.0]));
            player.pass(1);
            player.expect(press, held.into(), 1);
        }
    }
}

#[test]
#[ignore = "needs the game's data"]
fn commands_and_cheats_have_a_key_on_both_keyboards() {
    let shifted = |command| Input { keys: Keys::ACTION, command };
    let cases: [(Input, &[u16], &str); 22] = [
        (Command::ShowTime.into(), &[0x29], "SPACE"),
        (Command::Restart.into(), &[CTRL, 0x1C], "SYM+A"),
        (Command::KillOpponent.into(), &[0x42], "K"),
        (Command::LookLeft.into(), &[0x33], "H"),
        (Command::LookRight.into(), &[0x3B], "J"),
        (Command::LookUp.into(), &[0x3C], "U"),
        (Command::LookDown.into(), &[0x31], "N"),
        (Command::ShowRooms.into(), &[0x21], "C"),
        (Command::Immortal.into(), &[0x43], "I"),
        (Command::GiveSword.into(), &[0x34], "G"),
        (Command::NextRoom.into(), &[0x55], "SYM+L"),
        (Command::PreviousRoom.into(), &[0x4E], "SYM+J"),
        (Command::MoreTime.into(), &[0x79], "SYM+K"),
        (Command::LessTime.into(), &[0x7B], "SYM+H"),
        (Keys::NUDGE_LEFT.into(), &[0x54], "Z"),
        (Keys::NUDGE_RIGHT.into(), &[0x5B], "X"),
        (shifted(Command::Heal), &[SHIFT, 0x1B], "CAPS+S"),
        (shifted(Command::Grow), &[SHIFT, 0x2C], "CAPS+T"),
        (shifted(Command::Float), &[SHIFT, 0x1D], "CAPS+W"),
        (shifted(Command::Flip), &[SHIFT, 0x43], "CAPS+I"),
        (shifted(Command::ShowCorners), &[SHIFT, 0x21], "CAPS+C"),
        (shifted(Command::SkipLevel), &[SHIFT, 0x4B], "CAPS+L"),
    ];
    let mut player = Player::new(Disk::default());
    player.tap(Press::Matrix("SYM+6"));
    for (input, codes, names) in cases {
        for press in [Press::At(codes), Press::Matrix(names)] {
            player.pass(1);
            player.tap(Press::At(&[ScanCode::F9.0]));
            player.pass(2);
            if matches!(input.command, Command::LookUp | Command::LookRight) {
                // The first room has no neighbour on these sides.
                player.tap(Press::Matrix("N"));
                player.pass(2);
            }
            player.expect(press, input, 2);
        }
    }
}

#[test]
#[ignore = "needs the game's data"]
fn a_key_that_is_up_again_before_the_tick_still_counts() {
    let mut player = Player::new(Disk::default());
    let mut expected = player.state();
    player.set(Press::At(&[ScanCode::UP.0]), true);
    player.set(Press::At(&[ScanCode::UP.0]), false);
    player.pass(2);
    for keys in [Keys::UP, Keys::NONE] {
        GAME.1.tick(&mut expected, keys.into()).unwrap();
    }
    assert!(player.state() == expected);
}

#[test]
#[ignore = "needs the game's data"]
fn saves_pass_both_ways_between_the_sprinter_and_the_host() {
    let mut player = Player::new(disk_with(b"an older save"));
    player.expect(Press::Matrix("P"), Keys::RIGHT.into(), 9);
    let mut state = player.state();
    player.tap(Press::At(&[ScanCode::F6.0]));
    let disk = player.0.sprinter.disk();
    assert_eq!(disk.names().collect::<Vec<_>>(), [SAVE_NAME]);
    assert!(*GAME.1.restore(Path::new(SAVE_NAME), disk.get(SAVE_NAME).unwrap()).unwrap() == state);

    for command in [Command::SkipLevel; 3].into_iter().chain([Command::None; 40]) {
        GAME.1.tick(&mut state, command.into()).unwrap();
    }
    let mut player = Player::new(disk_with(&GAME.1.save(&state)));
    player.tap(Press::Matrix("SYM+9"));
    assert!(state.level_number == 4 && player.state() == state);
    // The picture after a load is late, so it may be shown before the matrix is scanned again.
    player.pass(1);
    player.expect(Press::Matrix("O"), Keys::LEFT.into(), 20);
}

#[test]
#[ignore = "needs the game's data"]
fn a_bad_save_is_refused_and_the_game_goes_on() {
    let good = GAME.1.save(&State::BLANK);
    let changed = |at: usize| [&good[..at], &[!good[at]], &good[at + 1..]].concat();
    let saves = [
        vec![],
        good[..900].to_vec(),
        [&good[..], &[0]].concat(),
        changed(0),
        changed(7),
        changed(9),
        changed(999),
    ];
    for disk in saves.iter().map(|save| disk_with(save)).chain([Disk::default()]) {
        let mut player = Player::new(disk);
        let mut expected = player.state();
        player.tap(Press::At(&[ScanCode::F9.0]));
        GAME.1.tick(&mut expected, Input::default()).unwrap();
        assert!(player.state() == expected);
    }
}

#[test]
#[ignore = "needs the game's data"]
fn pausing_holds_the_state_and_a_step_plays_one_tick() {
    let mut player = Player::new(Disk::default());
    let mut expected = player.state();
    player.tap(Press::At(&[ScanCode::ESCAPE.0]));
    player.pass(3);
    assert!(player.state() == expected);
    player.tap(Press::Matrix("2"));
    player.pass(3);
    GAME.1.tick(&mut expected, Input::default()).unwrap();
    assert!(player.state() == expected);
}

#[test]
#[ignore = "needs the game's data"]
fn a_sound_is_played_whole_and_once() {
    let mut player = Player::new(Disk::default());
    let sounds = game_data().0.sounds().unwrap();
    let mut heard: Option<Sound> = None;
    player.0.sprinter.take_samples();
    player.set(Press::Matrix("O"), true);
    while heard.is_none() {
        player.pass(1);
        heard = player.state().sounds.chosen();
    }
    player.tap(Press::Matrix("1"));
    player.pass(30);
    let (_, sound) =
        sounds.iter().find(|(number, _)| Some(*number) == heard.map(|sound| sound as u8)).unwrap();
    let expected: Vec<u8> = sound.resampled(10_938).iter().map(|level| (level >> 8) as u8 ^ 0x80).collect();
    let played: Vec<u8> = player.0.sprinter.take_samples().iter().map(|sample| sample.level).collect();
    let start = played.windows(expected.len()).position(|stretch| stretch == expected).expect("it is played");
    assert!(played[start + expected.len()..].iter().all(|&level| level == 0x80));
}

#[test]
#[ignore = "needs the game's data"]
fn quitting_leaves_dss_as_it_was() {
    for press in [Press::At(&[CTRL, 0x15]), Press::Matrix("SYM+Q")] {
        let mut player = Player::new(Disk::default());
        player.tap(Press::At(&[ScanCode::F6.0]));
        player.pass(1);
        player.set(press, true);
        assert!(matches!(player.0.run_to(Phase::Logic), Err(RunError::Exited { code: 0, .. })));
        assert_eq!(player.0.sprinter.leftovers(), []);
    }
}

#[test]
#[ignore = "needs the game's data"]
fn a_short_file_or_short_memory_is_reported() {
    let (exe, pages) = (&GAME.0.linked.bytes, GAME.0.linked.pages as u8);
    for (length, free_pages, cause) in [
        (exe.len() - 1, pages, "cut short"),
        (exe.len() / 3, pages, "cut short"),
        (exe.len(), pages - 1, "memory"),
    ] {
        let mut sprinter = Sprinter::start(&exe[..length], Setup { free_pages, ..Setup::default() }).unwrap();
        assert_eq!(sprinter.run_until(200_000_000).unwrap(), Status::Exited(1));
        assert!(sprinter.console().contains(cause), "{}", sprinter.console());
        assert_eq!(sprinter.leftovers(), []);
    }
}
