//! The project's file of translations.

use std::path::PathBuf;

use beamsmith_files::{is_file, read_text, resolve, suggest};
use beamsmith_game_api::{Alphabet, PhraseFile, TextError};

use super::Project;
use crate::error::{ManifestText, ProjectError};

const FILE_NAME: &str = "texts.csv";

/// A project's file of translations, brought up to date.
#[derive(Debug)]
pub struct Texts {
    /// Where it belongs.
    pub path: PathBuf,
    /// What it had, and a row for each text that it lacked.
    pub contents: String,
    /// Those texts.
    pub added: Vec<String>,
    /// The texts that it has, and the game does not.
    pub unused: Vec<String>,
    /// Each language, with how many of the game's texts have no translation.
    pub languages: Vec<(String, usize)>,
}

fn path_of(text: &ManifestText) -> PathBuf {
    resolve(text.folder(), FILE_NAME)
}

fn refusal(text: &ManifestText, (line, problem): (u64, String), advice: &str) -> ProjectError {
    ProjectError::advised(format!("{}, line {line}: {problem}", path_of(text).display()), advice)
}

/// Gives an alphabet the translations into the language that the project is built for, if one was chosen.
pub fn translate(text: &ManifestText, alphabet: &mut Alphabet) -> Result<(), ProjectError> {
    let Some(language) = &text.language else { return Ok(()) };
    let (path, language) = (path_of(text), language.to_lowercase());
    let contents = read_text(&path)
        .map_err(|error| ProjectError::advised(error.to_string(), "`beamsmith texts` writes it"))?;
    let file = PhraseFile::parse(&contents).map_err(|fault| refusal(text, fault, ""))?;
    if !file.languages().contains(&language.as_str()) {
        let advice = match &file.languages()[..] {
            [] => format!("add one with the heading `{language}`"),
            known => suggest(&language, known),
        };
        return Err(ProjectError::advised(format!("{} has no column `{language}`", path.display()), advice));
    }
    alphabet.phrases = file.phrasebook(&language).map_err(|fault| refusal(text, fault, ""))?;
    let unknown = alphabet.phrases.translations().filter_map(|(line, words)| {
        Some((line, words.chars().find(|&character| character != '\n' && !alphabet.has(character))?))
    });
    match unknown.min().map(|(line, character)| (line, TextError::NoGlyph(character))) {
        Some((line, error)) => Err(refusal(text, (line, error.to_string()), error.advice())),
        None => Ok(()),
    }
}

impl Project {
    /// Its file of translations, with a row for every text that the game shows.
    pub fn texts(&self) -> Result<Texts, ProjectError> {
        let path = path_of(&self.text);
        let old = if is_file(&path) { read_text(&path)? } else { PhraseFile::EMPTY.into() };
        let file = PhraseFile::parse(&old).map_err(|fault| refusal(&self.text, fault, ""))?;
        let (shown, mut unused) = (self.phrases.texts(), file.originals());
        let added: Vec<String> = shown.iter().filter(|&text| !unused.remove(text)).cloned().collect();
        let count_missing = |language: &str| {
            let book = file.phrasebook(language).map_err(|fault| refusal(&self.text, fault, ""))?;
            shown.iter().for_each(|text| _ = book.translate(text));
            Ok((language.into(), book.missing().len()))
        };
        let languages =
            file.languages().into_iter().map(count_missing).collect::<Result<_, ProjectError>>()?;
        Ok(Texts {
            path,
            contents: file.with_rows(&added),
            added,
            unused: unused.into_iter().collect(),
            languages,
        })
    }
}
