//! `beamsmith texts`: the file in which a game is translated.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use beamsmith_files::Outputs;
use beamsmith_project::{ManifestText, Project, Texts};
use miette::IntoDiagnostic;
use serde::Serialize;

use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith texts mine
  beamsmith build mine --language es";

/// Add every text that a game shows to its texts.csv, to be translated
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder that holds beamsmith.toml
    #[arg(default_value = ".", value_name = "DIR")]
    project: PathBuf,
}

#[derive(Debug, Serialize)]
struct Report {
    file: String,
    added: Vec<String>,
    unused: Vec<String>,
    /// By language.
    untranslated: BTreeMap<String, usize>,
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let project = Project::without_binary(ManifestText::read(&arguments.project)?)?;
    let Texts { path, contents, added, unused, languages } = project.texts()?;
    if !added.is_empty() {
        let mut outputs = Outputs::default();
        // Excel takes a file for UTF-8 only if it starts with this mark.
        outputs.add(&path, format!("\u{feff}{contents}"));
        outputs.commit().into_diagnostic()?;
    }
    let mut text = format!("New texts in {}: {}", path.display(), added.len());
    if languages.is_empty() {
        text += "\nAdd a column for each language, with a heading such as `es`.";
    }
    languages
        .iter()
        .for_each(|(language, count)| _ = write!(text, "\nStill to translate into {language}: {count}"));
    unused.iter().for_each(|words| _ = write!(text, "\nNo longer shown: {words:?}"));
    let untranslated = languages.into_iter().collect();
    console.report(&Report { file: path.display().to_string(), added, unused, untranslated }, text)
}

/// The flag that chooses a translation.
#[derive(Clone, Debug, clap::Args)]
pub struct Language {
    /// Show the texts of this column of the project's texts.csv
    #[arg(long = "language", value_name = "NAME", value_parser = folder_name)]
    pub name: Option<String>,
}

impl Language {
    pub fn load(&self, project: &std::path::Path) -> Result<Project, beamsmith_project::ProjectError> {
        Project::from_text(ManifestText { language: self.name.clone(), ..ManifestText::read(project)? })
    }
}

/// Says which texts stay as they are, for want of a translation.
pub fn note_missing(project: &Project, console: &Console) {
    let missing = project.phrases.missing();
    if let (Some(language), Some(first)) = (&project.text.language, missing.first()) {
        console.note(format_args!(
            "Texts with no translation into {language}: {}, such as {first:?}. `beamsmith texts` gives each a row.",
            missing.len()
        ));
    }
}

/// A language's builds go into a folder of its name.
fn folder_name(text: &str) -> Result<String, String> {
    match !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        true => Ok(text.to_lowercase()),
        false => Err("a language's name has only letters, digits, - and _".into()),
    }
}
