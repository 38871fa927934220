//! `beamsmith build`: a project to a program.

mod format;
mod ledger;
mod out_folder;
mod own_code;

use std::path::PathBuf;

use beamsmith_files::{Outputs, Reads};
use beamsmith_project::manifest::Target;
use beamsmith_project::{Build, ManifestText, Packer, Project, Rust};
use miette::{IntoDiagnostic, bail, ensure};

use super::texts::{Language, note_missing};
use crate::console::Console;
use crate::watch::wait_for_save;
use format::Format;
use ledger::Ledger;
pub use out_folder::{DEFINITIONS, OutFolder};

const EXAMPLES: &str = "Examples:
  beamsmith build
  beamsmith build mine --out /tmp/mine
  beamsmith build mine --format tzx,trd,sna
  beamsmith build mine --format web
  beamsmith build mine --watch";

/// Build a project into a program, with its listing, symbols and report
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    folders: Folders,
    /// Also write the game as a page (web), or a Spectrum game as any of: tzx, turbo, trd, scl, sna, z80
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
    /// The folder for the outputs [default: DIR/build, or DIR/build/LANGUAGE]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    language: Language,
}

/// A project that has been read, and the folder that its outputs can be written to.
pub struct Job {
    pub project: Project,
    /// What was read for it, which no output may replace.
    pub reads: Reads,
    pub out: OutFolder,
}

impl Folders {
    fn out_folder(&self) -> OutFolder {
        match &self.out {
            None => OutFolder::inside(ManifestText::folder_of(&self.project))
                .of_language(self.language.name.as_deref()),
            Some(path) => {
                let text = ManifestText::read(&self.project).ok();
                let known = text.and_then(|text| text.name().zip(text.target()));
                OutFolder::shared(path, known.map(|(name, target)| Ledger::new(&name, target)))
            }
        }
    }

    /// Reads the project for a build. A failure takes the last build away.
    pub fn open(&self) -> miette::Result<Job> {
        let out = self.out_folder();
        let (project, reads) = Reads::of(|| self.language.load(&self.project));
        // The project's own error matters more than one from tidying up after it.
        let project = project.inspect_err(|_| drop(out.clear(&reads)))?;
        Outputs::rehearse_in(&out.path).into_diagnostic()?;
        Ok(Job { project, reads, out })
    }
}

impl Job {
    /// Builds the project and writes its outputs. A failure takes the last build away.
    pub fn build(
        &mut self,
        formats: &[Format],
        packer: &mut Packer,
        console: &Console,
    ) -> miette::Result<Build> {
        let is_spectrum = self.project.manifest.target == Target::Zx128;
        ensure!(
            is_spectrum || formats.iter().all(|&format| format == Format::Web),
            "a Sprinter game's only --format is web: the others are for Spectrum games only"
        );
        let built = self.compile_and_write(formats, packer, console);
        built.inspect_err(|_| drop(self.out.clear(&self.reads)))
    }

    fn compile_and_write(
        &mut self,
        formats: &[Format],
        packer: &mut Packer,
        console: &Console,
    ) -> miette::Result<Build> {
        let Self { project, reads, out } = self;
        if let Err(stale) = out.check_binary(project) {
            // The cure needs the new headers.
            out.add(project, reads, Vec::new())?;
            return Err(stale.into());
        }
        note_missing(project, console);
        let build = Build::new(project, packer)?;
        let mut files = build.files();
        for format in formats {
            files.extend(format.file(project, &build, &files[0].0, packer)?);
        }
        let removed = out.replace(project, reads, files)?;
        match &removed[..] {
            [] => console.note(format_args!("Wrote {}", out.path.display())),
            names => console.note(format_args!(
                "Wrote {}, and removed the last build's {}",
                out.path.display(),
                names.join(", ")
            )),
        }
        Ok(build)
    }
}

fn write_headers(folders: &Folders, console: &Console) -> miette::Result<()> {
    let (project, reads) = Reads::of(|| Project::without_binary(ManifestText::read(&folders.project)?));
    let (project, mut out) = (project?, folders.out_folder());
    let names = match (&project.headers, &project.rust) {
        (Some(headers), _) => headers.files().map(|(name, _)| name).into(),
        (_, Some(_)) => vec![Rust::INTERFACE],
        _ => bail!("{} has no [code] table, and so no headers", project.text.path.display()),
    };
    out.add(&project, &reads, Vec::new())?;
    let paths: Vec<String> = names.iter().map(|name| out.path.join(name).display().to_string()).collect();
    console.report(&paths, paths.join("\n"))
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let folders = &arguments.folders;
    if arguments.headers {
        return write_headers(folders, console);
    }
    let mut packer = Packer::default();
    let mut build = || -> miette::Result<()> {
        let _progress = console.spinner("Building");
        let build = folders.open()?.build(&arguments.format, &mut packer, console)?;
        console.report(&build.report(), build.report())
    };
    if !arguments.watch {
        return build();
    }
    ensure!(folders.project.exists(), "{} does not exist", folders.project.display());
    loop {
        let (built, reads) = Reads::of(&mut build);
        built.unwrap_or_else(|error| console.error(&error));
        console.note("Watching for changes. Ctrl+C stops.");
        wait_for_save(reads);
    }
}
