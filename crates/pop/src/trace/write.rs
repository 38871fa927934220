//! Writing a trace with all its columns.

use std::{io::Write, path::Path};

use beamsmith_pop_rules::{Input, State};
use flate2::{Compression, write::GzEncoder};

use super::{
    columns::{NAMES, Row},
    header::{write_line, write_start},
};
use crate::{Levels, Start};

/// Collects a game's states into a trace.
#[derive(Debug)]
pub struct TraceWriter<'a> {
    start: String,
    /// All that follows the count of ticks.
    rest: String,
    row: Row<'a>,
}

impl<'a> TraceWriter<'a> {
    /// Starts with the state before the first tick. `source` says who made the inputs.
    pub fn new(levels: &'a Levels, start: &Start, source: &str, initial: &State) -> Self {
        let mut writer =
            Self { start: String::new(), rest: String::new(), row: Row::initial(levels, initial) };
        write_start(&mut writer.start, start, levels);
        write_line(&mut writer.rest, "source", source.replace(char::is_control, " "));
        write_line(&mut writer.rest, "initial", writer.row.text());
        writer.rest.extend([&NAMES.join("\t"), "\n"]);
        writer
    }

    /// Adds a tick's input and the state after it, and after any level start that it caused.
    pub fn add(&mut self, input: Input, state: &State) {
        self.row.advance(input, state);
        self.rest.extend([self.row.text(), "\n"]);
    }

    /// The contents of a trace file of this name: gzipped if it ends in `.gz`.
    pub fn finish(mut self, path: &Path) -> Vec<u8> {
        write_line(&mut self.start, "ticks", self.row.tick() + 1);
        self.rest.insert_str(0, &self.start);
        if !beamsmith_files::has_extension(path, &["gz"]) {
            return self.rest.into_bytes();
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
        encoder
            .write_all(self.rest.as_bytes())
            .and_then(|()| encoder.finish())
            .expect("memory takes any write")
    }
}
