//! Where the game comes from: a file, a build, or a build after each save.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use beamsmith_files::Reads;
use beamsmith_play::Playable;
use beamsmith_project::{Build, Packer};
use miette::{IntoDiagnostic, ensure};

use crate::commands::build::OutFolder;
use crate::commands::texts::Language;
use crate::console::Console;
use crate::watch::wait_for_save;

fn is_project(path: &Path) -> bool {
    path.is_dir() || path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// Reads a program, or builds a project in memory.
pub fn load(path: &Path, language: &Language, packer: &mut Packer) -> miette::Result<Playable> {
    if !is_project(path) {
        ensure!(language.name.is_none(), "--language needs a project, and {} is a program", path.display());
        return Ok(Playable::read(path)?);
    }
    let project = language.load(path)?;
    let out = OutFolder::inside(project.text.folder());
    out.check_binary(&project)?;
    let mut game = beamsmith_verify::playable(&project, &Build::new(&project, packer)?);
    game.save_folder = Some(out.path);
    Ok(game)
}

/// A project's builds, made on another thread so that the game plays on meanwhile.
pub struct Rebuilds(Receiver<miette::Result<Playable>>);

impl Rebuilds {
    pub fn start(project: &Path, language: Language) -> miette::Result<Self> {
        ensure!(is_project(project), "--watch needs a project, and {} is a program", project.display());
        ensure!(project.exists(), "{} does not exist", project.display());
        let project = project.to_owned();
        let (sender, builds) = mpsc::channel();
        thread::spawn(move || {
            let mut packer = Packer::default();
            loop {
                let (built, reads) = Reads::of(|| load(&project, &language, &mut packer));
                if sender.send(built).is_err() {
                    break;
                }
                wait_for_save(reads);
            }
        });
        Ok(Self(builds))
    }

    /// Waits for a build that succeeds, and prints the errors of those before it.
    pub fn first_good(&self, console: &Console) -> miette::Result<Playable> {
        loop {
            match self.0.recv().into_diagnostic()? {
                Ok(game) => return Ok(game),
                Err(error) => console.error(&error),
            }
            console.note("Watching for changes. Ctrl+C stops.");
        }
    }

    /// The newest build since the last call, if there is one.
    pub fn latest(&self) -> Option<miette::Result<Playable>> {
        self.0.try_iter().last()
    }
}
