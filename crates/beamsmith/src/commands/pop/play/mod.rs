//! `pop play`: the game in a window.

mod desk;
mod keys;
mod monitor;

use std::path::PathBuf;

use beamsmith_pop::{GameData, Levels, Session, Start, read_save};
use beamsmith_pop_rules::{
    Arrival, Facing, LEVEL_COUNT, Level, LevelFacts, Options, Overrides, POSITIONS, Place, ROOMS, Setup,
    StartSword, Telling,
    control::{Launch, Player},
};
use clap::value_parser;
use miette::{IntoDiagnostic, ensure, miette};
use serde_json::json;

use self::desk::{Desk, Media};
use crate::{console::Console, window::Look};

const HELP: &str = "\
Keys:
  arrows, Shift    move; hold on, step carefully, pick up and strike
  Space            show the time left      Ctrl+A   start the level again
  F6, F9           save, load              Ctrl+S   sound on or off
  Esc or P         pause                   Ctrl+Q   quit
  . and ,          one tick on, one back   Backspace (held)   rewind
  F8               square pixels or 4:3    F11      full screen
  Ctrl+R           back to the titles      any key  skip a scene; in the titles, start

With --cheats:
  Shift+L  next level       R  revive        K  kill the opponent    I  immortal
  Shift+S  heal             G  get the sword [ and ]  slide          = and -  next, previous room
  Shift+T  extra hit point  H J U N  look left, right, up, down      Ctrl+B  look back
  Shift+W  float            C, Shift+C  room numbers                 keypad + and -  minutes
  Shift+I  flip             Shift+B  hide the scenery

Examples:
  beamsmith pop play --data ~/prince
  beamsmith pop play --data ~/prince --level 4 --room 4 --tile 6 --cheats --record bug.tsv.gz";

/// Play in a window, at the original speed. It opens with the titles unless an option names a start
#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    #[command(flatten)]
    new_game: Option<NewGame>,
    /// Let the prince into an exit only when its door is fully open
    #[arg(long, conflicts_with = "load")]
    exit_fully_open: bool,
    /// Go on from this save
    #[arg(long, value_name = "FILE", conflicts_with = "NewGame")]
    load: Option<PathBuf>,
    /// The file that F6 writes and F9 reads
    #[arg(long, value_name = "FILE", default_value = "quicksave.pop")]
    save: PathBuf,
    /// The file of the hall of fame
    #[arg(long, value_name = "FILE", default_value = "PRINCE.HOF")]
    hall_of_fame: PathBuf,
    /// Write the last game as a trace for `pop replay` when it is left; gzipped if the name ends in .gz
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let the cheat keys work
    #[arg(long)]
    cheats: bool,
    /// How many times the picture is enlarged at first
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..=12))]
    scale: u8,
    #[command(flatten)]
    look: Look,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
}

#[derive(Debug, clap::Args)]
struct NewGame {
    /// The level to start on, from 1 to 15
    #[arg(long, default_value_t = Setup::USUAL.level, value_parser = value_parser!(u8).range(1..i64::from(LEVEL_COUNT)))]
    level: u8,
    /// The room to start in, from 1 to 24 [default: the level's own]
    #[arg(long, value_parser = value_parser!(u8).range(1..=i64::from(ROOMS)))]
    room: Option<u8>,
    /// The tile to start on: 10 times the row, plus the column [default: a floor of the room]
    #[arg(long, value_parser = value_parser!(u8).range(0..i64::from(POSITIONS)))]
    tile: Option<u8>,
    /// The way to face [default: the level's own]
    #[arg(long, value_enum)]
    facing: Option<Direction>,
    /// Start with the sword, even on level 1
    #[arg(long)]
    sword: bool,
    /// The hit points to start with
    #[arg(long, default_value_t = Setup::USUAL.hit_points, value_parser = value_parser!(u8).range(1..=10))]
    hit_points: u8,
    /// The minutes on the clock
    #[arg(long, default_value_t = Setup::USUAL.minutes, value_parser = value_parser!(u16).range(1..))]
    minutes: u16,
    /// The random generator's first state
    #[arg(long, default_value_t = Setup::USUAL.seed)]
    seed: u32,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Direction {
    Left,
    Right,
}

impl NewGame {
    fn setup(&self, data: &GameData, usual: Setup) -> miette::Result<Setup> {
        let mut overrides = Overrides::NONE;
        if self.room.is_some() || self.tile.is_some() || self.facing.is_some() {
            let level = Level::from_file(&data.level(self.level).into_diagnostic()?);
            overrides.place = self.place(&level)?;
            // A level's file holds the opposite facing if the hero does not turn on arriving.
            let turns = LevelFacts::of(self.level).arrival == Arrival::Turn;
            overrides.facing = match (self.facing, turns) {
                (Some(Direction::Left), true) | (Some(Direction::Right), false) => Facing::Left,
                (Some(_), _) => Facing::Right,
                (None, _) => level.start_facing,
            };
        }
        if self.sword {
            overrides.sword = StartSword::With;
        }
        let Self { level, hit_points, minutes, seed, .. } = *self;
        Ok(Setup { seed, minutes, level, hit_points, overrides, ..usual })
    }

    fn place(&self, level: &Level) -> miette::Result<Place> {
        let (number, room, rooms) = (self.level, self.room.unwrap_or(level.start.room), level.rooms_in_use);
        ensure!((1..=rooms).contains(&room), "level {number} has no room {room}: its rooms are 1 to {rooms}");
        match self.tile {
            Some(position) => Ok(Place { room, position }),
            None if room == level.start.room => Ok(level.start),
            None => level.standing_place(room).ok_or_else(|| {
                miette!("room {room} of level {number} has no floor to stand on: choose a place with --tile")
            }),
        }
    }
}

impl Arguments {
    /// Refuses one file for two purposes.
    fn check_files(&self) -> miette::Result<()> {
        let real = |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let is_save = |path| self.load.iter().chain([&self.save]).any(|save| real(save) == real(path));
        let hall = &self.hall_of_fame;
        ensure!(!is_save(hall), "{} is a save: choose another file for --hall-of-fame", hall.display());
        if let Some(record) = &self.record {
            let name = record.display();
            ensure!(!is_save(record), "{name} is a save: choose another file for --record");
            ensure!(
                real(record) != real(hall),
                "{name} is the hall of fame: choose another file for --record"
            );
        }
        Ok(())
    }
}

/// Plays until the window is closed, then writes any recording.
pub fn run(arguments: Arguments, data: &GameData, console: &Console) -> miette::Result<()> {
    arguments.check_files()?;
    let (levels, media) = (Levels::read(data).into_diagnostic()?, Media::read(data, console));
    let has_story = media.story.is_some();
    let usual = Setup {
        options: Options {
            cheats: arguments.cheats,
            exit_fully_open: arguments.exit_fully_open,
            ..Options::default()
        },
        telling: Telling::with(has_story, !media.music.is_empty()),
        ..Setup::USUAL
    };
    let start = match (&arguments.load, &arguments.new_game) {
        (Some(path), _) => {
            let mut state = read_save(path, &levels).into_diagnostic()?;
            state.options.cheats |= arguments.cheats;
            Start::Saved(state)
        }
        (_, Some(new_game)) => Start::New(new_game.setup(data, usual)?),
        _ => Start::New(usual),
    };
    let session = Session::new(&levels, start).into_diagnostic()?;
    let record = |session: &Session| match &arguments.record {
        Some(path) => super::write(data, path, session.trace_bytes(path)),
        None => Ok(()),
    };
    let desk = Desk::open(&arguments, data, session, media, console)?;
    // A file that cannot be written is better known about before the game than after it.
    record(desk.session())?;
    let opens_with_titles = has_story && arguments.load.is_none() && arguments.new_game.is_none();
    let mut player = Player::new(desk, Launch { new_game: usual, has_story, opens_with_titles });
    player.narrator.is_muted = arguments.mute;
    player.run();
    let (session, played) = player.narrator.stage.close();
    record(&session).and(played)?;
    let (state, ticks) = (session.state(), session.ticks());
    let mut text =
        format!("left on level {} with {} minutes on the clock", state.level_number, state.minutes);
    let recording = arguments.record.as_ref().map(|path| path.display().to_string());
    text.extend(recording.iter().map(|path| format!("\n{path}: {ticks} ticks")));
    console.report(&json!({ "level": state.level_number, "minutes": state.minutes, "ticks": ticks, "record": recording }), text)
}
