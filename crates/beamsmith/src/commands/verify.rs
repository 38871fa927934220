//! `beamsmith verify`: a build, run on every model and held against the reference drawing.

use std::path::PathBuf;

use beamsmith_files::{Reads, resolve};
use beamsmith_play::{Replay, Start};
use beamsmith_project::Packer;
use beamsmith_verify::{Failure, verify};
use miette::miette;

use super::build::{Folders, Job};
use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith verify
  beamsmith verify mine --replay mine/finish.replay
  beamsmith verify mine --out /tmp/mine --json";

/// Build a project, run it on every model, and compare each frame with a plain drawing
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    folders: Folders,
    /// Play the keys of this replay [default: the manifest's `replay`]
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let _progress = console.spinner("Verifying");
    let (opened, reads) = Reads::of(|| open(arguments));
    let (job, replay) = opened?;
    let mut job = Job { reads, ..job };
    let build = job.build(&[], &mut Packer::default(), console)?;
    match verify(&job.project, &build, replay.as_ref()) {
        Ok(verification) => {
            job.out.remove(&job.reads, |name| picture_names(&job).contains(name))?;
            console.relay(verification.printed.clone())?;
            console.report(&verification, &verification)
        }
        Err(failure) => {
            console.relay(failure.printed.clone())?;
            if console.is_json() && failure.mistake.is_some() {
                console.report(&failure, "")?;
            }
            Err(explain(&failure, &mut job)?)
        }
    }
}

/// Reads all that is needed, before any long work.
fn open(arguments: Arguments) -> miette::Result<(Job, Option<Replay>)> {
    let job = arguments.folders.open()?;
    let project = &job.project;
    let usual = project.manifest.replay.as_ref().map(|name| resolve(project.text.folder(), name));
    let replay = arguments.replay.or(usual).as_deref().map(Replay::read).transpose()?;
    let start = Start { replay, ..Start::default() };
    start.check(project.name(), Some(project.playable_levels()))?;
    Ok((job, start.replay))
}

fn picture_names(job: &Job) -> [String; 2] {
    ["shown", "expected"].map(|what| format!("{}-{what}.png", job.project.name()))
}

/// Writes the failure's pictures, and makes the error that names them.
fn explain(failure: &Failure, job: &mut Job) -> miette::Result<miette::Report> {
    if let Some(mistake) = failure.mistake.clone() {
        return Ok(miette::Report::new(*mistake));
    }
    if let Some(shortfall) = failure.shortfall.as_deref() {
        return Ok(miette!(help = shortfall.advice(), "on {}, {shortfall}", failure.model));
    }
    let Some((shown, expected)) = failure.pictures.as_deref() else { return Ok(miette!("{failure}")) };
    let names = picture_names(job);
    let files = names.clone().into_iter().zip([shown.to_png(), expected.to_png()]).collect();
    job.out.add(&job.project, &job.reads, files)?;
    let [shown, expected] = names.map(|name| job.out.path.join(name));
    Ok(miette!(help = format!("compare {} with {}", shown.display(), expected.display()), "{failure}"))
}
