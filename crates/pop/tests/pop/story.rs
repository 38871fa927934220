//! Scenes, waits, the hall of fame and the control loop, on made-up data.

use std::{collections::VecDeque, path::Path};

use beamsmith_pop::{
    Levels, Session, Start, Trace,
    story::{Screen, StoryArt},
};
use beamsmith_pop_rules::{
    Command, Flash, Input, Options, Outcome, Setup, Sound, State, Telling,
    control::{Console, Controls, Key, Launch, Player, Request, Stage},
    level_offset,
    story::{Easel, Hall},
};

use crate::made_up_data::{archive, game, image_set, plain_level, write};

const TOLD: Telling = Telling { scenes: true, waits: true, is_demo: false };

fn setup(level: u8, telling: Telling) -> Setup {
    Setup { level, telling, options: Options { cheats: true, ..Options::default() }, ..Setup::USUAL }
}

fn levels() -> Levels {
    let mut file = plain_level();
    // The princess is in room 5, to the left.
    (file[level_offset::ROOMS_IN_USE], file[level_offset::NEIGHBOURS]) = (5, 5);
    file[level_offset::START_POSITION] = 14;
    Levels::from_fn(|_| file)
}

fn after(start: Setup, commands: &[Command]) -> State {
    let levels = levels();
    let mut state = Start::New(start).state(&levels).unwrap();
    commands.iter().for_each(|&command| _ = levels.tick(&mut state, command.into()).unwrap());
    state
}

#[test]
fn a_scene_makes_its_draws_only_in_a_game_that_has_scenes() {
    for (level, draws) in [(1, 197), (2, 0), (3, 197), (7, 282), (8, 313), (11, 197)] {
        let [plain, told] =
            [Telling::default(), TOLD].map(|telling| after(setup(level, telling), &[Command::SkipLevel]));
        let expected =
            (0..draws).fold(0_u32, |random, _| random.wrapping_mul(214_013).wrapping_add(2_531_011));
        assert_eq!((plain.random, told.random, told.level_number), (0, expected, level + 1));
    }
}

#[test]
fn the_opening_crouch_and_floating_last_as_long_as_their_tunes() {
    let crouch = |telling| {
        let frames = (0..60).map(|ticks| after(setup(1, telling), &vec![Command::None; ticks]).hero.frame);
        frames.filter(|&frame| frame == beamsmith_pop_rules::frame::CROUCH).count()
    };
    assert!(crouch(TOLD) >= crouch(Telling::default()) + usize::from(Sound::TuneSuspense.sixtieths() / 5));

    // A potion's shorter tune takes the place of floating's.
    let commands = [&[Command::Float, Command::Grow][..], &[Command::None; 50]].concat();
    let floats = |telling, ticks: usize| after(setup(2, telling), &commands[..ticks]).float_counter != 0;
    assert_eq!([floats(Telling::default(), 52), floats(TOLD, 40), floats(TOLD, 52)], [true, true, false]);
}

#[test]
fn a_trace_has_scenes_and_waits_only_if_it_says_so() {
    let (levels, path) = (levels(), Path::new("trace.tsv"));
    for start in
        [Start::New(setup(1, TOLD)), Start::Saved(Box::new(after(setup(1, TOLD), &[Command::Float])))]
    {
        let text =
            String::from_utf8(Session::new(&levels, start.clone()).unwrap().trace_bytes(path)).unwrap();
        assert_eq!(Trace::parse(path, text.as_bytes(), &levels).unwrap().start, start);
        let silent = text.replace("# scenes\t1\n# waits\t1\n", "");
        let start = Trace::parse(path, silent.as_bytes(), &levels).unwrap().start;
        assert_eq!(start.state(&levels).unwrap().telling, Telling::default());
    }
}

#[test]
fn the_hall_of_fame_keeps_the_best_six_with_ties_below() {
    let mut hall = Hall::EMPTY;
    let times = [(9, 5), (9, 5), (20, 1), (9, 6), (1, 1), (2, 2), (1, 1), (3, 3)];
    let places = times.map(|(minutes, ticks)| hall.admit(minutes, ticks));
    assert_eq!(places, [Some(0), Some(1), Some(0), Some(1), Some(4), Some(4), None, Some(4)]);
    for (width, length) in [(1, 24), (9, 12)] {
        while hall.erase(0) {}
        (0..40).for_each(|_| hall.append(0, b'x', &[width; 128]));
        assert_eq!(hall.name(0).len(), length);
    }
    assert_eq!((&hall.0[..2], &hall.0[27..31]), (&[6, 0][..], &[20, 0, 1, 0][..]));
}

fn story_screen() -> Screen {
    let (folder, data) = game(&plain_level());
    assert!(StoryArt::find(&data).unwrap().is_none());
    let sets = |bases: &[u16]| archive(&bases.iter().flat_map(|&base| image_set(base, 5, 1)).collect());
    write(folder.path(), "TITLE.DAT", &sets(&[40, 50]));
    write(folder.path(), "PV.DAT", &sets(&[800, 850, 900, 950, 980]));
    Screen::new(StoryArt::load(&beamsmith_pop::GameData::open(folder.path()).unwrap()).unwrap())
}

#[test]
fn any_bytes_can_be_shown_as_a_hall_of_fame_and_added_to() {
    let (mut screen, mut random) = (story_screen(), fastrand::Rng::with_seed(1));
    for _ in 0..50 {
        let mut hall = Hall(std::array::from_fn(|_| random.u8(..)));
        hall.list(&mut screen);
        assert!(hall.admit(u16::MAX, 719).is_some_and(|place| hall.name(place).is_empty()));
    }
}

/// A machine whose player does each thing once a sound has started, and leaves when there is no more to do.
struct Machine {
    screen: Screen,
    levels: Levels,
    state: State,
    requests: VecDeque<Command>,
    keys: VecDeque<(Sound, u32, Key)>,
    heard: Vec<Sound>,
    time_since_sound: u32,
    hall: Hall,
}

impl Stage for Machine {
    fn easel(&mut self) -> &mut impl Easel {
        &mut self.screen
    }
    fn pass(&mut self, _: u8, _: Flash, time: u8) {
        self.time_since_sound += u32::from(time);
    }
    fn key(&mut self) -> Key {
        let (last, time) = (self.heard.last().copied(), self.time_since_sound);
        match self.keys.pop_front_if(|&mut (sound, after, _)| last == Some(sound) && time >= after) {
            Some((.., key)) => key,
            None if self.keys.is_empty() => Key::Asks(Request::Quit),
            None => Key::None,
        }
    }
    fn play(&mut self, sound: Sound) -> bool {
        self.heard.push(sound);
        self.time_since_sound = 0;
        true
    }
    fn silence(&mut self) {}
    fn load(&mut self) -> Result<(), &'static [u8]> {
        Err(b"NO SAVED GAME")
    }
    fn read_hall(&mut self, hall: &mut Hall) {
        hall.clone_from(&self.hall);
    }
    fn write_hall(&mut self, hall: &Hall) -> bool {
        self.hall.clone_from(hall);
        true
    }
}

impl Console for Machine {
    const CLOSING_HINT: &'static [u8] = b"";
    fn state(&self) -> &State {
        &self.state
    }
    fn begin(&mut self, setup: &Setup) -> bool {
        self.state = Start::New(*setup).state(&self.levels).unwrap();
        true
    }
    fn tick(&mut self, input: Input) {
        self.levels.tick(&mut self.state, input).unwrap();
    }
    fn controls(&mut self) -> Controls {
        Controls {
            request: self.requests.pop_front().map_or(Request::Quit, Request::Game),
            ..Controls::default()
        }
    }
    fn show(&mut self, _: u8, _: bool, _: &[u8]) {}
    fn save(&mut self) -> bool {
        false
    }
}

#[test]
fn a_game_goes_from_the_titles_through_skipped_scenes_to_the_hall_of_fame_and_round_again() {
    use Sound::*;
    let scenes = [TuneWaiting, TuneWaiting, TuneWaiting, TuneMouse, TuneMouse, TuneWaiting, TuneEmbrace];
    let typing = [
        Key::Enter,
        Key::Typed(b'x'),
        Key::Clear,
        Key::Typed(b'A'),
        Key::Typed(b'b'),
        Key::Erase,
        Key::Enter,
    ];
    let keys = [(TuneTitle, 4, Key::Asks(Request::Load)), (TuneTitle, 8, Key::Other)]
        .into_iter()
        .chain(scenes.map(|tune| (tune, 4, Key::Other)))
        .chain(typing.map(|key| (TuneFinale, 3100, key)))
        .chain([(TuneTitle, 4, Key::Asks(Request::Quit))]);
    let machine = Machine {
        screen: story_screen(),
        levels: levels(),
        state: State::BLANK,
        requests: [Command::SkipLevel; 13].into_iter().chain([Command::LookLeft]).collect(),
        keys: keys.collect(),
        heard: Vec::new(),
        time_since_sound: 0,
        hall: Hall::EMPTY,
    };
    let mut player =
        Player::new(machine, Launch { new_game: setup(1, TOLD), has_story: true, opens_with_titles: true });
    player.run();
    let Machine { state, mut heard, hall, .. } = player.narrator.stage;
    heard.retain(|&sound| sound != TuneSuspense);
    assert_eq!(heard, [&[TuneTitle][..], &scenes, &[TuneFinale, TuneTitle]].concat());
    assert_eq!((state.outcome, hall.count(), hall.name(0)), (Outcome::Won, 1, &b"A"[..]));
}
