//! `beamsmith build`: a project to a program.

use std::path::{Path, PathBuf};

use beamsmith_files::{Outputs, Reads};
use beamsmith_project::manifest::Target;
use beamsmith_project::spectrum::Format;
use beamsmith_project::{Build, ManifestText, Packer, Project};
use miette::{IntoDiagnostic, ensure, miette};

use crate::console::Console;
use crate::watch::wait_for_save;

const EXAMPLES: &str = "Examples:
  beamsmith build
  beamsmith build mine --out /tmp/mine
  beamsmith build mine --format tzx,trd,sna
  beamsmith build mine --watch";

/// Build a project into a program, with its listing, symbols and report
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    folders: Folders,
    /// Also write a Spectrum game as any of: tzx, turbo, trd, scl, sna, z80
    #[arg(long, value_delimiter = ',')]
    format: Vec<Format>,
    /// Build again whenever one of the project's files is saved
    #[arg(long)]
    watch: bool,
    /// Write only the headers that the project's own code is assembled or compiled against
    #[arg(long, conflicts_with = "watch")]
    headers: bool,
}

/// A project, and where its outputs go.
#[derive(Debug, clap::Args)]
pub struct Folders {
    /// The folder that holds beamsmith.toml
    #[arg(default_value = ".", value_name = "DIR")]
    pub project: PathBuf,
    /// The folder for the outputs [default: DIR/build]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl Folders {
    /// The folder for the outputs of the project that `manifest` describes.
    pub fn out(&self, manifest: &ManifestText) -> PathBuf {
        self.out.clone().unwrap_or_else(|| manifest.folder().join("build"))
    }

    /// Builds the project and writes its outputs. A failure takes the last build's program away.
    pub fn build(&self, formats: &[Format], packer: &mut Packer) -> miette::Result<(Project, Build)> {
        let manifest = ManifestText::read(&self.project)?;
        let (out, name) = (self.out(&manifest), manifest.name());
        let (project, reads) = Reads::of(|| Project::load(&self.project));
        let built = project.and_then(|project| Ok((Build::new(&project, packer)?, project)));
        let (build, project) =
            built.inspect_err(|_| name.iter().for_each(|name| remove_stale(&out, name, formats)))?;
        let mut outputs = outputs_with_headers(&project, &reads, &out);
        build.files().into_iter().for_each(|(name, contents)| outputs.add(out.join(name), contents));
        for &format in formats {
            let spectrum = build.spectrum().ok_or_else(|| miette!("--format is for Spectrum games only"))?;
            let path = out.join(format.file_name(project.name()));
            outputs.add(path, spectrum.file(format, &project, packer)?);
        }
        outputs.commit().into_diagnostic()?;
        Ok((project, build))
    }
}

fn outputs_with_headers(project: &Project, reads: &Reads, out: &Path) -> Outputs {
    let mut outputs = Outputs::sparing(reads);
    let headers = project.headers.iter().flat_map(|headers| headers.files());
    headers.for_each(|(name, text)| outputs.add(out.join(name), text));
    outputs
}

fn write_headers(folders: &Folders, console: &Console) -> miette::Result<()> {
    let (project, reads) = Reads::of(|| Project::without_binary(ManifestText::read(&folders.project)?));
    let project = project?;
    let (out, manifest) = (folders.out(&project.text), project.text.path.display());
    let Some(headers) = &project.headers else {
        miette::bail!("{manifest} has no [code] table, and so no headers")
    };
    outputs_with_headers(&project, &reads, &out).commit().into_diagnostic()?;
    let paths = headers.files().map(|(name, _)| out.join(name).display().to_string());
    console.report(&paths, paths.join("\n"))
}

/// A program beside a listing of its name is an earlier build's, and must not pass for this one's.
fn remove_stale(out: &Path, name: &str, formats: &[Format]) {
    if out.join(format!("{name}.lst")).exists() {
        // The build's own error matters more than one from here.
        let programs = [Target::Zx128, Target::Sprinter].map(|target| target.program_name(name));
        for file in formats.iter().map(|format| format.file_name(name)).chain(programs) {
            let _ = std::fs::remove_file(out.join(file));
        }
    }
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    if arguments.headers {
        return write_headers(&arguments.folders, console);
    }
    let mut packer = Packer::default();
    let mut build = || -> miette::Result<()> {
        let _progress = console.spinner("Building");
        let (project, build) = arguments.folders.build(&arguments.format, &mut packer)?;
        console.report(&build.report(), build.report())?;
        console.note(format_args!("Wrote {}", arguments.folders.out(&project.text).display()));
        Ok(())
    };
    if !arguments.watch {
        return build();
    }
    ensure!(arguments.folders.project.exists(), "{} does not exist", arguments.folders.project.display());
    loop {
        let (built, reads) = Reads::of(&mut build);
        built.unwrap_or_else(|error| console.error(&error));
        console.note("Watching for changes. Ctrl+C stops.");
        wait_for_save(reads);
    }
}
