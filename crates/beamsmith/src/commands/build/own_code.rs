//! Telling when a project's own binary was made against other numbers than the project has now.
//!
//! A binary does not say what it was made against. It is taken to be the headers that were in the output
//! folder when it appeared, and the ledger remembers those once they have been replaced.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use beamsmith_files::resolve;
use beamsmith_game_api::own_code::{Headers, Numbers};
use beamsmith_project::{Project, ProjectError};
use serde::{Deserialize, Serialize};

/// How many changed numbers a refusal names.
const MOST_NAMED: usize = 4;

/// One making of a binary. Another may give the same bytes, if it uses none of the numbers that changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Making {
    crc: u32,
    time: SystemTime,
}

/// A binary, and the numbers that it was made against.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binding {
    making: Making,
    numbers: Numbers,
}

impl Binding {
    /// For a project whose binary is older than its numbers. `earlier` is the last build's binding, and
    /// `headers` what the headers on disk say.
    pub fn of(project: &Project, earlier: Option<&Self>, headers: Option<&Numbers>) -> Option<Self> {
        let (binary, now) =
            (project.manifest.code.as_ref()?.binary.as_ref()?, project.headers.as_ref()?.numbers());
        let path = resolve(project.text.folder(), binary.get_ref());
        let time = path.metadata().ok().filter(|facts| facts.is_file())?.modified().ok()?;
        let making = Making { crc: crc32fast::hash(&beamsmith_files::read(&path).ok()?), time };
        let known = earlier.filter(|earlier| earlier.making == making).map(|earlier| &earlier.numbers);
        let numbers = known.or(headers)?.clone();
        // After a renaming, the binary's numbers are followed under their new names.
        let is_renamed = numbers.has_names_missing_from(&now) && numbers.changes(&now).next().is_none();
        (numbers != now && !is_renamed).then_some(Self { making, numbers })
    }

    /// Refuses the binary if any of its numbers now means something else.
    pub fn check(&self, project: &Project, out: &Path) -> Result<(), ProjectError> {
        let binary = project.manifest.code.as_ref().and_then(|code| code.binary.as_ref());
        let (Some(binary), Some(headers)) = (binary, &project.headers) else { return Ok(()) };
        let now = headers.numbers();
        let describe = |(name, old, new)| format!("{name} was {old} and is now {new}");
        let mut changes: Vec<String> = self.numbers.changes(&now).map(describe).collect();
        if changes.is_empty() {
            return Ok(());
        } else if changes.len() > MOST_NAMED {
            let others = changes.split_off(MOST_NAMED).len();
            changes.push(format!("and {others} more"));
        }
        Err(project.text.error(
            binary.span(),
            format!("{} was made against other numbers: {}", binary.get_ref(), changes.join(", ")),
            format!(
                "run `beamsmith build --headers`, then assemble or compile it again against the headers in {}; \
                 or undo the change",
                out.display()
            ),
        ))
    }
}

/// What the headers say in a folder that a beamsmith with no ledgers built into.
pub fn numbers_in(out: &Path) -> Option<Numbers> {
    fs::read_to_string(out.join(Headers::INCLUDE)).ok().map(|include| Numbers::parse(&include))
}
