//! A program to play, from a build or from a file, and the labels that the player follows in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use beamsmith_files::{file_size, is_file, list};
use beamsmith_game_api::entry::{ENTER_LEVEL, GAME_MAIN, SHOW_PICTURE, SHOW_STILL};
use beamsmith_game_api::input::KeyMap;
use beamsmith_game_api::landmarks::*;
use beamsmith_machine::spectrum::Model;
use beamsmith_machine::sprinter::Disk;
use beamsmith_z80::{Address, Label, Program};

use crate::{PlayError, ScriptMap};

/// The labels that are the same on every model, and so can be taken from a symbol file.
const GAME_LABELS: [Label; 10] = [
    START,
    SCRIPT_LEVEL,
    SCRIPT_IS_FINISHED,
    GAME_MAIN,
    SHOW_PICTURE,
    ENTER_LEVEL,
    CURRENT_LEVEL,
    GAME_STATE,
    WAIT_BEGINS,
    WAIT_ENDS,
];
const RENDERER_LABELS: [Label; 11] = [
    INTERRUPT,
    BACK_TO_GAME,
    SOUND_BEGINS,
    SOUND_ENDS,
    TAKEN,
    PASSING_FILTER,
    DRAWING_ENDS,
    PICTURE_SHOWN,
    PAGE_TABLE,
    SHOW_STILL,
    CUT,
];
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

    fn of(program: &Program) -> Self {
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

/// What a machine loads.
#[derive(Clone, Debug)]
pub enum Image {
    /// A Spectrum's `.tap` or `.tzx` file.
    Tape(Vec<u8>),
    /// A Sprinter's program.
    Exe {
        /// The `.EXE` file.
        bytes: Vec<u8>,
        /// The files beside it.
        disk: Disk,
    },
}

/// A program that a [`Player`](super::Player) can start.
#[derive(Clone, Debug)]
pub struct Playable {
    /// What to call it.
    pub name: String,
    /// How many levels a player can be sent to, if that is known. A scene has none.
    pub levels: Option<usize>,
    /// What the machine loads.
    pub image: Image,
    /// The keys that its manifest chose, or the usual ones.
    pub keys: KeyMap,
    /// Where a Sprinter game's saves are kept, unless a replay is played or recorded.
    pub save_folder: Option<PathBuf>,
    pub(crate) scripts: Option<Arc<ScriptMap>>,
    /// For each of [`Model::ALL`].
    labels: [Labels; Model::ALL.len()],
}

impl Playable {
    /// A game that has just been built. `linked` gives its code as each model has it.
    pub fn built<'a>(name: &str, image: Image, levels: usize, linked: impl Fn(Model) -> &'a Program) -> Self {
        let labels = Model::ALL.map(|model| Labels::of(linked(model)));
        Self {
            name: name.into(),
            levels: Some(levels),
            image,
            keys: KeyMap::usual(),
            save_folder: None,
            scripts: None,
            labels,
        }
    }

    /// The same game, whose scripts a player then follows.
    pub fn with_scripts(self, scripts: Option<ScriptMap>) -> Self {
        Self { scripts: scripts.map(Arc::new), ..self }
    }

    /// Whether a player can follow its scripts.
    pub fn has_scripts(&self) -> bool {
        self.scripts.is_some()
    }

    /// Reads a `.tap`, `.tzx` or `.EXE` file, and the `.sym` file beside it if there is one.
    pub fn read(path: &Path) -> Result<Self, PlayError> {
        let bytes = beamsmith_files::read(path)?;
        let image = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("tap" | "tzx") => Image::Tape(bytes),
            Some("exe") => Image::Exe { bytes, disk: read_disk(path) },
            _ => {
                let problem = format!("{} is not something that beamsmith plays", path.display());
                return Err(PlayError::advised(
                    problem,
                    "name a project's folder, a .tap, a .tzx or an .EXE",
                ));
            }
        };
        let symbols =
            ["sym", "SYM"].map(|end| path.with_extension(end)).into_iter().find(|path| is_file(path));
        let text = symbols.as_deref().map(beamsmith_files::read_text).transpose()?.unwrap_or_default();
        let labels = Model::ALL.map(|_| Labels::parse(&text));
        Ok(Self {
            name: path.display().to_string(),
            levels: None,
            image,
            keys: KeyMap::usual(),
            save_folder: path.parent().map(Path::to_owned),
            scripts: None,
            labels,
        })
    }

    /// Whether it is for the Spectrum, as against the Sprinter.
    pub fn is_spectrum(&self) -> bool {
        matches!(self.image, Image::Tape(_))
    }

    /// The addresses that loading passes, in order. Frame 0 is the one in which it reaches the last.
    pub fn way_in(&self, model: Model) -> Vec<Address> {
        let labels = if self.is_spectrum() { &[START, GAME_MAIN][..] } else { &[GAME_MAIN] };
        labels.iter().filter_map(|&label| self.labels(model).address(label)).collect()
    }

    pub(crate) fn labels(&self, model: Model) -> &Labels {
        &self.labels[model as usize]
    }
}

/// Copies of the files beside a program. One that is left out is missing for the program, which says so.
fn read_disk(program: &Path) -> Disk {
    let folder = program.parent().unwrap_or(program);
    let paths = list(folder).unwrap_or_default().into_iter();
    let mut files: Vec<(u64, String, PathBuf)> = paths
        .filter_map(|path| {
            let name = path.file_name()?.to_str().filter(|name| name.len() <= LONGEST_DSS_NAME)?;
            Some((file_size(&path)?, name.to_owned(), path))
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
