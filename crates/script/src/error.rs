//! Places in scripts, and why a script is refused.

use std::path::PathBuf;

use beamsmith_game_api::probe::SourceLine;
use miette::{Diagnostic, NamedSource, SourceSpan};

/// A fault at a place in a script.
#[derive(Debug, thiserror::Error, Diagnostic)]
#[error("{}, line {line}: {problem}", text.name())]
pub struct ScriptError {
    /// The line, counting from 1.
    pub line: u32,
    /// What is wrong.
    pub problem: String,
    /// What to write instead.
    #[help]
    pub advice: Option<String>,
    #[source_code]
    text: NamedSource<String>,
    #[label]
    place: SourceSpan,
}

/// Some bytes of one of the [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub file: u32,
    pub start: u32,
    pub end: u32,
    /// Whether this is our own Lua, whose faults are blamed on the line that called it.
    pub in_library: bool,
}

/// A [`ScriptError`] before its file is looked up.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub span: Span,
    pub problem: String,
    pub advice: String,
}

pub(crate) type Refusable<T> = Result<T, Refusal>;

impl Span {
    pub fn refusal(self, problem: impl Into<String>, advice: impl Into<String>) -> Refusal {
        Refusal { span: self, problem: problem.into(), advice: advice.into() }
    }

    pub fn refuse<T>(self, problem: impl Into<String>, advice: impl Into<String>) -> Refusable<T> {
        Err(self.refusal(problem, advice))
    }

    /// Refuses a name that is none of the `known` ones.
    pub fn unknown<'a>(self, what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Refusal {
        let known: Vec<&str> = known.into_iter().collect();
        self.refusal(
            format!("there is no {what} `{}`", name.escape_debug()),
            beamsmith_files::suggest(name, &known),
        )
    }

    /// Some other bytes of its file.
    pub fn part(self, bytes: &std::ops::Range<usize>) -> Self {
        Self { start: bytes.start as u32, end: bytes.end as u32, ..self }
    }

    pub fn contains(self, inner: Self) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }

    /// This place, or the caller's if this one is in the library.
    pub fn called_from(self, caller: Self) -> Self {
        if self.in_library { caller } else { self }
    }
}

pub(crate) struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    line_starts: Vec<u32>,
}

/// Every file that has been read.
#[derive(Default)]
pub(crate) struct Sources {
    pub files: Vec<SourceFile>,
}

impl Sources {
    /// Adds a file, and returns its number.
    pub fn add(&mut self, path: PathBuf, text: &str) -> u32 {
        // Lua reads every kind of line ending as a newline, in long strings too.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let after_newlines = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = [0].into_iter().chain(after_newlines).collect();
        self.files.push(SourceFile { path, text, line_starts });
        self.files.len() as u32 - 1
    }

    pub fn line_number(&self, span: Span) -> u32 {
        self.files[span.file as usize].line_starts.partition_point(|&start| start <= span.start) as u32
    }

    pub fn line(&self, span: Span) -> SourceLine {
        SourceLine {
            file: self.files[span.file as usize].path.display().to_string(),
            line: self.line_number(span),
            in_library: span.in_library,
        }
    }

    pub fn text(&self, span: Span) -> &str {
        let text = &self.files[span.file as usize].text;
        text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }

    pub fn error(&self, Refusal { span, problem, advice }: Refusal) -> Box<ScriptError> {
        let SourceLine { file, line, .. } = self.line(span);
        let first_line = self.text(span).lines().next().unwrap_or_default();
        Box::new(ScriptError {
            line,
            problem,
            advice: Some(advice).filter(|advice| !advice.is_empty()),
            text: NamedSource::new(file, self.files[span.file as usize].text.clone()),
            place: (span.start as usize, first_line.len()).into(),
        })
    }
}
