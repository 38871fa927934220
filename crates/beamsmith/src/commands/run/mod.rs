//! `beamsmith run`: a game on the model of its machine, in a window or without one.

mod keys;
mod overlay;
mod recorder;
mod session;
mod source;

use std::path::PathBuf;

use beamsmith_files::Reads;
use beamsmith_play::{Keys, Model, Player, Replay, Start};
use beamsmith_project::Packer;
use clap::value_parser;
use miette::{bail, ensure};

use crate::console::Console;
use crate::window::Look;
use keys::Hold;
use recorder::{Recorder, Recordings};
use source::Rebuilds;

/// How long a run without a window lasts, unless it is told or has a replay.
const USUAL_FRAMES: u32 = 250;
/// Five and a half hours.
const MOST_FRAMES: i64 = 1_000_000;

const HELP: &str = "\
Keys in the window:
  letters, digits, Enter, Space   the machine's own; Shift is CAPS SHIFT and Ctrl is SYMBOL SHIFT
  arrows, Alt                     the Kempston joystick and its fire button
  F1  these keys      F2  pause           F3  one frame on        Tab (held)  fast forward
  F4  next model      F5  start again     F7  where the time goes F8  square pixels or 4:3
  F11 full screen     F12 screenshot      Esc quit

Examples:
  beamsmith run mine
  beamsmith run mine --watch --level 2
  beamsmith run mine --frames 500 --profile
  beamsmith run mine --save-replay mine/finish.replay
  beamsmith run mine --replay mine/finish.replay --record mine.gif --wav mine.wav
  beamsmith run mine/build/mine.tap --model pentagon --frames 200 --keys SPACE@20-25,P@40-200 --record shots";

/// Play a project, a tape or a Sprinter program, in a window or into a recording
#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// A project's folder, a .tap or .tzx file, or an .EXE file
    #[arg(default_value = ".", value_name = "GAME")]
    game: PathBuf,
    /// Which Spectrum: 128k, 128k-late, plus2a, pentagon, scorpion or scorpion-green
    #[arg(long, default_value_t)]
    model: Model,
    /// Start at this level, from 1
    #[arg(long, value_parser = value_parser!(u8).range(1..))]
    level: Option<u8>,
    /// Play the keys of this replay; in a window, you take over when it ends
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Run this many frames, 50 to a second, without a window [default: the replay's, or 250]
    #[arg(long, value_parser = value_parser!(u32).range(1..=MOST_FRAMES))]
    frames: Option<u32>,
    /// Run this many frames first, and leave them out of the recordings and the profile
    #[arg(long, value_name = "FRAMES", default_value_t = 0, value_parser = value_parser!(u32).range(..=MOST_FRAMES))]
    skip: u32,
    /// Hold keys in these frames, from 0, without a window
    #[arg(long, value_name = "KEY[+KEY]@FIRST[-LAST],...", value_delimiter = ',')]
    keys: Vec<Hold>,
    #[command(flatten)]
    recordings: Recordings,
    /// Open the window even with --record or --wav
    #[arg(long, conflicts_with_all = ["frames", "keys", "skip"])]
    window: bool,
    /// Build again whenever one of the project's files is saved, and return to the same level
    #[arg(long, conflicts_with_all = ["frames", "keys", "skip", "replay", "Recordings"])]
    watch: bool,
    /// How many times the picture is enlarged [default: 3 in the window, 1 in a recording]
    #[arg(long, value_parser = value_parser!(u8).range(1..=8))]
    scale: Option<u8>,
    #[command(flatten)]
    look: Look,
    /// Report the T-states of each function and line of the game's scripts
    #[arg(long)]
    profile: bool,
    /// Keep the window silent
    #[arg(long)]
    mute: bool,
    #[command(flatten)]
    language: super::texts::Language,
}

impl Arguments {
    fn has_window(&self) -> bool {
        let is_scripted = self.frames.is_some() || self.skip > 0 || !self.keys.is_empty();
        self.window || !(is_scripted || self.recordings.has_media())
    }

    fn start(&self) -> miette::Result<Start> {
        Ok(Start {
            model: self.model,
            level: self.level.map(|level| level - 1),
            replay: self.replay.as_deref().map(Replay::read).transpose()?,
            records: self.recordings.save_replay.is_some(),
            has_sound: self.recordings.wav.is_some() || self.has_window() && !self.mute,
        })
    }
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    // All that can be refused without the game is refused before it is built.
    let mut recorder = Recorder::new(&arguments.recordings, arguments.scale.unwrap_or(1));
    let (start, reads) = Reads::of(|| arguments.start());
    let start = start?;
    start.check("", None)?;
    recorder.rehearse(&reads)?;
    let rebuilds =
        arguments.watch.then(|| Rebuilds::start(&arguments.game, arguments.language.clone())).transpose()?;
    let (game, reads) = Reads::of(|| match &rebuilds {
        Some(rebuilds) => rebuilds.first_good(console),
        None => source::load(&arguments.game, &arguments.language, &mut Packer::default()),
    });
    let game = game?;
    ensure!(
        game.has_scripts() || !arguments.profile,
        help = "in the window, F7 shows where any game's time goes",
        "--profile needs a project that has Lua or Rust"
    );
    recorder.rehearse(&reads)?;
    let mut player = Player::start(&game, start.clone())?;
    let (name, is_spectrum) = (game.name.clone(), game.is_spectrum());
    let mut model = arguments.model;
    let played = if arguments.has_window() {
        let window = session::open_window(&game, &player, arguments.scale, arguments.look)?;
        let mut session =
            session::Session::new(window, game, start.clone(), &mut player, &mut recorder, console);
        let played = session.play(rebuilds.as_ref(), arguments.mute);
        model = session.model();
        played
    } else {
        play_unseen(&arguments, &mut player, &mut recorder, console)
    };
    // What led up to a fault is worth keeping, so the recordings are written even then.
    let report = recorder.finish(&name, if is_spectrum { model.name() } else { "sprinter" }, &player);
    let report = report.map(|mut report| {
        report.profile = player.profile().filter(|_| arguments.profile);
        report
    });
    if let (Ok(report), true) = (&report, played.is_ok() || console.is_json()) {
        console.report(report, report)?;
    }
    played?;
    report?;
    if let Some((replay, progress)) = start.replay.as_ref().zip(player.replay_progress()) {
        replay.check(progress)?;
    }
    match player.exit_code() {
        Some(code @ 1..) => bail!("{name} ended with exit code {code}"),
        _ => Ok(()),
    }
}

fn play_unseen(
    arguments: &Arguments,
    player: &mut Player,
    recorder: &mut Recorder,
    console: &Console,
) -> miette::Result<()> {
    let frames = arguments.frames.or(arguments.replay.is_none().then_some(USUAL_FRAMES));
    let end = frames.map(|frames| u64::from(arguments.skip + frames));
    let progress = end.map_or_else(|| console.spinner("Playing"), |end| console.bar("Playing", end));
    while end.map_or(player.is_replaying(), |end| player.frames() < end) && player.exit_code().is_none() {
        let frame = player.frames();
        progress.set_position(frame);
        let keys = arguments.keys.iter().fold(Keys::NONE, |keys, hold| keys | hold.keys_in(frame));
        recorder.run_frame(player, keys, console)?;
        if frame >= arguments.skip.into() {
            recorder.add(player)?;
        } else {
            player.restart_profile();
        }
    }
    Ok(())
}
