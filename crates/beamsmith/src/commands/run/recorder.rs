//! What a run leaves behind: pictures, sound, a replay and a report.

use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

use beamsmith_files::{Outputs, Reads, has_extension};
use beamsmith_play::{Gif, Keys, Lateness, Place, Player, Printed, Profile, Progress, Replay, wav};
use miette::{IntoDiagnostic, ensure};
use serde::Serialize;

use crate::console::Console;

/// Recordings are held in memory, so that they are written whole or not at all.
const MOST_BYTES: usize = 256 << 20;
const MOST_PRINTED: usize = 1_000_000;

/// The files to write.
#[derive(Debug, clap::Args)]
pub struct Recordings {
    /// Record the frames, without a window: as FILE.gif, or as PNG files in a folder
    #[arg(long, value_name = "FILE.gif|FOLDER", value_parser = gif_or_folder)]
    record: Option<PathBuf>,
    /// Record the sound, without a window
    #[arg(long, value_name = "FILE.wav", value_parser = crate::commands::ending_in("wav"))]
    pub wav: Option<PathBuf>,
    /// Record the keys as a replay
    #[arg(long, value_name = "FILE", value_parser = new_or_replay)]
    pub save_replay: Option<PathBuf>,
}

impl Recordings {
    /// Whether pictures or sound are recorded.
    pub fn has_media(&self) -> bool {
        self.record.is_some() || self.wav.is_some()
    }
}

fn is_gif(path: &Path) -> bool {
    has_extension(path, &["gif"])
}

fn gif_or_folder(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_folder =
        path.is_dir() || text.ends_with(['/', '\\']) || path.extension().is_none() && !path.exists();
    if is_folder || is_gif(&path) { Ok(path) } else { Err("name a .gif file, or a folder for PNG files") }
}

fn new_or_replay(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_other = path.exists() && Replay::read(&path).is_err();
    if is_other { Err("that is not a replay, so it will not be replaced") } else { Ok(path) }
}

fn frame_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("frame-{number:06}.png"))
}

pub struct Recorder<'a> {
    wanted: &'a Recordings,
    scale: u8,
    outputs: Outputs,
    gif: Option<Gif>,
    png_bytes: usize,
    sound: Vec<i16>,
    frames: u64,
    /// What scripts have printed, if the report is to have it.
    printed: Vec<Printed>,
}

/// What a run came to.
#[derive(Debug, Serialize)]
pub struct RunSummary {
    name: String,
    model: &'static str,
    frames: u64,
    pictures: usize,
    #[serde(flatten)]
    progress: Progress,
    exit_code: Option<u8>,
    printed: Vec<Printed>,
    /// What a Sprinter program wrote through DSS.
    console: String,
    late: Option<Lateness>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    wrote: Vec<PathBuf>,
}

impl<'a> Recorder<'a> {
    pub fn new(wanted: &'a Recordings, scale: u8) -> Self {
        Self {
            wanted,
            scale,
            outputs: Outputs::default(),
            gif: None,
            png_bytes: 0,
            sound: Vec::new(),
            frames: 0,
            printed: Vec::new(),
        }
    }

    /// Refuses now, and not after an hour's play, a recording that cannot be written or would replace what was read.
    pub fn rehearse(&mut self, reads: &Reads) -> miette::Result<()> {
        reads.files().for_each(|source| self.outputs.protect(source));
        let Recordings { record, wav, save_replay } = self.wanted;
        let pictures =
            record.as_ref().map(|path| if is_gif(path) { path.clone() } else { frame_path(path, 0) });
        self.outputs.rehearse([&pictures, wav, save_replay].into_iter().flatten()).into_diagnostic()
    }

    /// Runs a frame, and passes on what scripts print in it, even if they then stop.
    pub fn run_frame(&mut self, player: &mut Player, keys: Keys, console: &Console) -> miette::Result<()> {
        let ran = player.run_frame(keys);
        self.printed.extend(console.relay(player.take_printed())?);
        for (path, contents) in player.take_saves() {
            let mut outputs = Outputs::default();
            outputs.add(path, contents);
            outputs.commit().into_diagnostic()?;
        }
        ran?;
        ensure!(
            self.printed.len() < MOST_PRINTED,
            "the run was ended at the limit of a report, which is a million printed lines"
        );
        Ok(())
    }

    /// Adds the frame that has just run.
    pub fn add(&mut self, player: &Player) -> miette::Result<()> {
        let size = self.gif.as_ref().map_or(0, Gif::size) + self.png_bytes + size_of_val(&self.sound[..]);
        ensure!(
            size < MOST_BYTES,
            "the recording was ended after {} frames, at its limit of {} MB",
            self.frames,
            MOST_BYTES >> 20
        );
        match (&self.wanted.record, &mut self.gif) {
            (None, _) => {}
            (_, Some(gif)) => gif.add(player.picture()),
            (Some(path), _) if is_gif(path) => self.gif = Some(Gif::new(player.picture(), self.scale)),
            (Some(folder), _) => {
                let png = player.picture().enlarged(self.scale.into()).to_png();
                self.png_bytes += png.len();
                self.outputs.add(frame_path(folder, self.frames), png);
            }
        }
        if self.wanted.wav.is_some() {
            self.sound.extend(player.sound());
        }
        self.frames += 1;
        Ok(())
    }

    /// Writes the files.
    pub fn finish(mut self, name: &str, model: &'static str, player: &Player) -> miette::Result<RunSummary> {
        let Recordings { record, wav: wav_path, save_replay } = self.wanted;
        let record = record.as_ref().filter(|_| self.frames > 0);
        match (record, self.gif) {
            (None, _) => {}
            (Some(path), Some(gif)) => self.outputs.add(path, gif.finish()),
            (Some(folder), None) => {
                // The end of a longer recording must not pass for part of this one.
                let stale = (self.frames..).map(|number| frame_path(folder, number));
                stale.take_while(|path| path.is_file()).for_each(|path| self.outputs.remove(path));
            }
        }
        wav_path.iter().for_each(|path| self.outputs.add(path, wav(&self.sound)));
        let save_replay = save_replay.as_ref().filter(|_| player.pictures() > 0);
        save_replay.iter().for_each(|&path| self.outputs.add(path, player.replay().to_string()));
        self.outputs.commit().into_diagnostic()?;
        Ok(RunSummary {
            name: name.into(),
            model,
            frames: player.frames(),
            pictures: player.pictures(),
            progress: player.progress().clone(),
            exit_code: player.exit_code(),
            printed: self.printed,
            console: player.console().into(),
            late: player.lateness().cloned(),
            profile: None,
            wrote: record.into_iter().chain(wav_path).chain(save_replay).cloned().collect(),
        })
    }
}

impl Display for RunSummary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for line in self.console.lines() {
            writeln!(f, "{}", line.replace(char::is_control, ""))?;
        }
        write!(f, "{} on {}: {} frames", self.name, self.model, self.frames)?;
        if self.pictures > 0 {
            write!(f, ", {} pictures", self.pictures)?;
        }
        if self.progress.furthest() != Place::Start {
            write!(f, "; it reaches {}", self.progress)?;
        }
        self.late.iter().try_for_each(|late| write!(f, "; {late}"))?;
        self.wrote.iter().try_for_each(|path| write!(f, "\nWrote {}", path.display()))?;
        self.profile.iter().try_for_each(|profile| write!(f, "\n\n{profile}"))
    }
}
