//! `beamsmith verify`: a build, run on every model and held against the reference drawing.

use std::path::{Path, PathBuf};

use beamsmith_files::{Outputs, Reads, resolve};
use beamsmith_play::Replay;
use beamsmith_project::{Packer, Project};
use beamsmith_verify::{Failure, verify};
use miette::{IntoDiagnostic, miette};

use super::build::Folders;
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
    let (built, reads) = Reads::of(|| arguments.folders.build(&[], &mut Packer::default()));
    let (project, build) = built?;
    let out = arguments.folders.out(&project.text);
    console.note(format_args!("Wrote {}", out.display()));
    let usual = project.manifest.replay.as_ref().map(|name| resolve(project.text.folder(), name));
    let replay = arguments.replay.or(usual).as_deref().map(Replay::read).transpose()?;
    match verify(&project, &build, replay.as_ref()) {
        Ok(verification) => console.report(&verification, &verification),
        Err(failure) => Err(explain(&failure, &project, &reads, &out)?),
    }
}

/// Writes the failure's pictures, and makes the error that names them.
fn explain(
    failure: &Failure,
    project: &Project,
    reads: &Reads,
    out: &Path,
) -> miette::Result<miette::Report> {
    let Some((shown, expected)) = failure.pictures.as_deref() else { return Ok(miette!("{failure}")) };
    let paths = ["shown", "expected"].map(|what| out.join(format!("{}-{what}.png", project.name())));
    let mut outputs = Outputs::sparing(reads);
    outputs.add(&paths[0], shown.to_png());
    outputs.add(&paths[1], expected.to_png());
    outputs.commit().into_diagnostic()?;
    Ok(miette!(help = format!("compare {} with {}", paths[0].display(), paths[1].display()), "{failure}"))
}
