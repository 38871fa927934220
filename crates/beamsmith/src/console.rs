//! All printing: reports go to standard output, everything else to standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

use miette::{IntoDiagnostic, MietteHandlerOpts};
use serde::Serialize;

/// The terminal, or whatever stands in for it.
#[derive(Debug)]
pub struct Console {
    json: bool,
}

impl Console {
    /// A console that prints reports as JSON if `json` is set, and as text otherwise.
    pub fn new(json: bool) -> Self {
        // Wrapped lines would split the paths and figures that scripts search for.
        let _ = miette::set_hook(Box::new(|_| Box::new(MietteHandlerOpts::new().wrap_lines(false).build())));
        Self { json }
    }

    /// Prints a command's result: `data` for a script, or `text` for a person.
    pub fn report(&self, data: &impl Serialize, text: impl Display) -> miette::Result<()> {
        let text = match self.json {
            true => serde_json::to_string_pretty(data).into_diagnostic()?,
            false => text.to_string(),
        };
        match writeln!(io::stdout(), "{}", text.trim_end()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error).into_diagnostic(),
            _ => Ok(()),
        }
    }

    /// Tells the user something that is not part of the result.
    pub fn note(&self, text: impl Display) {
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Prints an error with its causes and its place in the user's file.
    pub fn error(&self, error: &miette::Report) {
        self.note(format_args!("{error:?}"));
    }
}
