//! All printing: reports go to standard output, everything else to standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use beamsmith_play::Printed;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use miette::{IntoDiagnostic, MietteHandlerOpts, WrapErr};
use serde::Serialize;

/// Errors quote the user's files, where one line can be megabytes.
const LONGEST_ERROR_LINE: usize = 2000;
const SPINNER_STEP: Duration = Duration::from_millis(100);

/// The terminal, or whatever stands in for it.
#[derive(Debug)]
pub struct Console {
    json: bool,
    progress: MultiProgress,
}

impl Console {
    /// A console that prints reports as JSON if `json` is set, and as text otherwise.
    pub fn new(json: bool) -> Self {
        // Wrapped lines would split the paths and figures that scripts search for.
        let _ = miette::set_hook(Box::new(|_| Box::new(MietteHandlerOpts::new().wrap_lines(false).build())));
        Self { json, progress: MultiProgress::new() }
    }

    /// Prints a command's result: `data` for a script, or `text` for a person.
    pub fn report(&self, data: &impl Serialize, text: impl Display) -> miette::Result<()> {
        let text = match self.json {
            true => serde_json::to_string_pretty(data).into_diagnostic()?,
            false => harmless(&text.to_string()),
        };
        self.write(text.trim_end())
    }

    /// Shows what a game's scripts print. With `--json` it gives the lines back instead, for the report.
    pub fn relay(&self, lines: Vec<Printed>) -> miette::Result<Vec<Printed>> {
        if self.json || lines.is_empty() {
            return Ok(lines);
        }
        self.write(&Vec::from_iter(lines.iter().map(|line| harmless(&line.text))).join("\n"))?;
        Ok(Vec::new())
    }

    /// Whether reports are JSON.
    pub fn is_json(&self) -> bool {
        self.json
    }

    fn write(&self, text: &str) -> miette::Result<()> {
        match self.progress.suspend(|| writeln!(io::stdout(), "{text}")) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).into_diagnostic().wrap_err("cannot print the report")
            }
            _ => Ok(()),
        }
    }

    /// Tells the user something that is not part of the result.
    pub fn note(&self, text: impl Display) {
        let _ = self.progress.suspend(|| writeln!(io::stderr(), "{text}"));
    }

    /// Prints an error with its causes and its place in the user's file.
    pub fn error(&self, error: &miette::Report) {
        for line in format!("{error:?}").lines() {
            match line.char_indices().nth(LONGEST_ERROR_LINE) {
                Some((end, _)) => self.note(format_args!("{}...", &line[..end])),
                None => self.note(line),
            }
        }
    }

    /// Shows what is being done and for how long, until the result is dropped. Only a terminal sees it.
    #[must_use]
    pub fn spinner(&self, doing: &'static str) -> ProgressBar {
        self.show(ProgressBar::no_length(), doing, "{spinner} {msg} {elapsed}")
    }

    /// Like [`Self::spinner`], for work of so many `steps`, which the caller counts off.
    #[must_use]
    pub fn bar(&self, doing: &'static str, steps: u64) -> ProgressBar {
        self.show(ProgressBar::new(steps), doing, "{msg} {bar:30} {percent}%, {eta} left")
    }

    fn show(&self, bar: ProgressBar, doing: &'static str, template: &str) -> ProgressBar {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = self.progress.add(bar.with_style(style).with_message(doing));
        if !bar.is_hidden() {
            bar.enable_steady_tick(SPINNER_STEP);
        }
        bar
    }
}

/// Words from users' files must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ")
}
