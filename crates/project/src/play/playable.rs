//! A program to play, from a build or from a file, and the labels that the player follows in it.

use std::path::{Path, PathBuf};

use beamsmith_game_api::entry::{ENTER_LEVEL, GAME_MAIN, SHOW_PICTURE};
use beamsmith_kit::state::{CURRENT_LEVEL, GAME_STATE};
use beamsmith_machine::spectrum::Model;
use beamsmith_machine::sprinter::Disk;
use beamsmith_spectrum::Family;
use beamsmith_spectrum::labels::{BACK_TO_GAME, INTERRUPT, SOUND_BEGINS, SOUND_ENDS, START};
use beamsmith_sprinter::game::labels::{WAIT_BEGINS, WAIT_ENDS};
use beamsmith_z80::{Address, Label};

use crate::Build;
use crate::error::ProjectError;
use crate::load::Project;

/// The labels that are the same on every model, and so can be taken from a symbol file.
const GAME_LABELS: [Label; 8] =
    [START, GAME_MAIN, SHOW_PICTURE, ENTER_LEVEL, CURRENT_LEVEL, GAME_STATE, WAIT_BEGINS, WAIT_ENDS];
const RENDERER_LABELS: [Label; 4] = [INTERRUPT, BACK_TO_GAME, SOUND_BEGINS, SOUND_ENDS];
/// How much of a Sprinter program's folder goes on its disk.
const DISK_BYTES: u64 = 8 << 20;
/// DSS has names of eight letters, a dot and three more.
const LONGEST_DSS_NAME: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Labels(Vec<(Label, Address)>);

impl Labels {
    fn find(wanted: &[Label], address: impl Fn(Label) -> Option<Address>) -> Self {
        Self(wanted.iter().filter_map(|&label| Some((label, address(label)?))).collect())
    }

    fn of(program: &beamsmith_z80::Program) -> Self {
        Self::find(&[&GAME_LABELS[..], &RENDERER_LABELS].concat(), |label| program.address(label))
    }

    /// From the lines of [`beamsmith_z80::Program::symbol_file`].
    fn parse(symbols: &str) -> Self {
        Self::find(&GAME_LABELS, |label| {
            let prefix = format!("{} equ 0x", label.name());
            let digits = symbols.lines().find_map(|line| line.strip_prefix(&prefix))?.get(..4)?;
            u16::from_str_radix(digits, 16).ok().map(Address)
        })
    }

    pub fn address(&self, label: Label) -> Option<Address> {
        self.0.iter().find(|(known, _)| *known == label).map(|&(_, address)| address)
    }
}

#[derive(Clone, Debug)]
pub enum Program {
    Tape(Vec<u8>),
    Exe { bytes: Vec<u8>, disk: Disk },
}

/// A program that a [`Player`](super::Player) can start.
#[derive(Clone, Debug)]
pub struct Playable {
    /// What to call it.
    pub name: String,
    /// The files that it came from.
    pub sources: Vec<PathBuf>,
    /// How many levels a player can be sent to, if that is known. A scene has none.
    pub levels: Option<usize>,
    pub(super) program: Program,
    /// For each of [`Family::ALL`].
    labels: [Labels; 3],
}

impl Playable {
    /// A project's build.
    pub fn new(project: &Project, build: &Build) -> Self {
        let (program, labels) = match build {
            Build::Spectrum(build) => {
                (Program::Tape(build.tape.clone()), build.compiled.programs.each_ref().map(Labels::of))
            }
            Build::Sprinter(build) => (
                Program::Exe { bytes: build.compiled.exe.clone(), disk: Disk::default() },
                Family::ALL.map(|_| Labels::of(&build.compiled.program)),
            ),
        };
        let levels = Some(if project.has_game_code() { project.levels.len() } else { 0 });
        Self { name: project.name().into(), sources: project.sources.clone(), levels, program, labels }
    }

    /// Reads a `.tap`, `.tzx` or `.EXE` file, and the `.sym` file beside it if there is one.
    pub fn read(path: &Path) -> Result<Self, ProjectError> {
        let (bytes, mut sources) = (beamsmith_files::read(path)?, vec![path.to_owned()]);
        let program = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("tap" | "tzx") => Program::Tape(bytes),
            Some("exe") => Program::Exe { bytes, disk: read_disk(path) },
            _ => {
                let problem = format!("{} is not something that beamsmith plays", path.display());
                return Err(ProjectError::advised(
                    problem,
                    "name a project's folder, a .tap, a .tzx or an .EXE",
                ));
            }
        };
        let symbols =
            ["sym", "SYM"].map(|end| path.with_extension(end)).into_iter().find(|path| path.is_file());
        let text = symbols.as_deref().map(beamsmith_files::read_text).transpose()?.unwrap_or_default();
        sources.extend(symbols);
        let labels = Family::ALL.map(|_| Labels::parse(&text));
        Ok(Self { name: path.display().to_string(), sources, levels: None, program, labels })
    }

    /// Whether it is for the Spectrum, as against the Sprinter.
    pub fn is_spectrum(&self) -> bool {
        matches!(self.program, Program::Tape(_))
    }

    pub(super) fn labels(&self, model: Model) -> &Labels {
        &self.labels[Family::of(model) as usize]
    }
}

/// Copies of the files beside a program. One that is left out is missing for the program, which says so.
fn read_disk(program: &Path) -> Disk {
    let folder = Path::new(".").join(program.parent().unwrap_or(program));
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<(u64, String, PathBuf)> = paths
        .filter_map(|path| {
            let size = path.metadata().ok().filter(|facts| facts.is_file())?.len();
            let name = path.file_name()?.to_str().filter(|name| name.len() <= LONGEST_DSS_NAME)?;
            Some((size, name.to_owned(), path))
        })
        .collect();
    files.sort();
    let (mut disk, mut used) = (Disk::default(), 0);
    for (size, name, path) in files {
        used += size;
        if let Some(Ok(contents)) = (used <= DISK_BYTES).then(|| beamsmith_files::read(&path)) {
            disk.insert(&name, contents);
        }
    }
    disk
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_to_one_symbol_leaves_the_others() {
        let line = format!("{} equ 0x8000 ; bank 2", START.name());
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut bytes = line.as_bytes()[..random.usize(1..=line.len())].to_vec();
            *random.choice(&mut bytes).unwrap() = random.u8(..);
            let symbols =
                format!("{}\r\n{} equ 0xC123\r\n", String::from_utf8_lossy(&bytes), GAME_MAIN.name());
            assert_eq!(Labels::parse(&symbols).address(GAME_MAIN), Some(Address(0xC123)), "{symbols}");
        }
    }
}
