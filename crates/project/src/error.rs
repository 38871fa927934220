//! Why a project cannot be loaded or built.

use std::ops::Range;
use std::path::PathBuf;

use beamsmith_art::ArtError;
use beamsmith_bake::shadows::ShadowError;
use beamsmith_files::FileError;
use beamsmith_game_api::SceneError;
use beamsmith_script::ScriptError;
use beamsmith_sound::SoundError;
use miette::{Diagnostic, NamedSource, SourceSpan};

/// Why a project cannot be loaded or built.
#[derive(Debug, thiserror::Error, Diagnostic)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum ProjectError {
    #[error(transparent)]
    #[diagnostic(transparent)]
    Manifest(Box<ManifestError>),
    #[error("{problem}")]
    Advised {
        problem: String,
        #[help]
        advice: String,
    },
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Art(#[from] ArtError),
    #[error(transparent)]
    Shadows(#[from] ShadowError),
    #[error(transparent)]
    Scene(#[from] SceneError),
    #[error(transparent)]
    Rust(beamsmith_llvm_z80::rustc::RustcError),
    #[error(transparent)]
    Sound(#[from] SoundError),
    #[error(transparent)]
    #[diagnostic(transparent)]
    Script(#[from] Box<ScriptError>),
}

impl ProjectError {
    /// A problem, and a way out of it.
    pub(crate) fn advised(problem: impl Into<String>, advice: impl Into<String>) -> Self {
        Self::Advised { problem: problem.into(), advice: advice.into() }
    }
}

/// A fault at a place in the manifest.
#[derive(Debug, thiserror::Error, Diagnostic)]
#[error("{}, line {line}: {problem}", text.name())]
pub struct ManifestError {
    /// The line, counting from 1.
    pub line: usize,
    /// What is wrong.
    pub problem: String,
    /// What would be right.
    #[help]
    pub advice: Option<String>,
    #[source_code]
    text: NamedSource<String>,
    #[label]
    place: SourceSpan,
}

/// The manifest as it was written, for pointing into.
#[derive(Clone, Debug)]
pub struct ManifestText {
    /// Its file.
    pub path: PathBuf,
    /// Its contents.
    pub text: String,
    /// The language to build it for, if that is not the one that its texts are written in.
    pub language: Option<String>,
}

impl ManifestText {
    /// An error about the bytes in `place`. Empty advice is left out.
    pub fn error(
        &self,
        place: Range<usize>,
        problem: impl Into<String>,
        advice: impl Into<String>,
    ) -> ProjectError {
        ProjectError::Manifest(Box::new(ManifestError {
            line: 1 + self.text.bytes().take(place.start).filter(|&byte| byte == b'\n').count(),
            problem: problem.into(),
            advice: Some(advice.into()).filter(|advice| !advice.is_empty()),
            text: NamedSource::new(self.path.display().to_string(), self.text.clone()),
            place: place.into(),
        }))
    }
}
