//! Reading a trace file.

use std::{collections::BTreeMap, io::Read, path::Path};

use beamsmith_files::{FileError, limits};
use beamsmith_pop_rules::Input;
use csv::StringRecord;

use super::{
    TraceError,
    columns::{INPUT, NAMES, TICK},
    header::Header,
    input,
};
use crate::{Levels, Start};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// No line of a trace is nearly this long, so a longer one is some other kind of file.
const LONGEST_LINE: usize = 1 << 16;

/// A trace that has been read.
#[derive(Debug, Clone)]
pub struct Trace {
    /// Where its game begins.
    pub start: Start,
    /// What the player did in each tick.
    pub inputs: Vec<Input>,
    /// Who made the inputs, if it says.
    pub source: Option<String>,
    /// What was odd about the file, without stopping it from being played.
    pub warnings: Vec<String>,
    /// The state columns that it has, as indices of the known columns.
    pub(super) columns: Vec<usize>,
    /// Their values before the first tick, if it has them.
    pub(super) initial: Option<String>,
    /// Their values, a line for each tick with tabs between the fields.
    pub(super) states: String,
}

impl Trace {
    /// Reads a trace, gzipped or not. If it starts from a save, that must belong to `levels`.
    pub fn read(path: &Path, levels: &Levels) -> Result<Self, TraceError> {
        Self::parse(path, &beamsmith_files::read(path)?, levels)
    }

    /// Reads the contents of a trace file. `path` names it in errors.
    pub fn parse(path: &Path, bytes: &[u8], levels: &Levels) -> Result<Self, TraceError> {
        let text = match bytes.starts_with(&GZIP_MAGIC) {
            true => beamsmith_files::decode_text(path, &unzip(path, bytes)?)?,
            false => beamsmith_files::decode_text(path, bytes)?,
        };
        let mut lines = Lines::new(path, &text)?;
        let mut header = lines.header()?;
        header.check_format()?;
        let layout = Layout::of(&lines.record).map_err(|problem| lines.fault(problem))?;
        let mut trace = Self {
            start: header.start(levels)?,
            inputs: Vec::new(),
            source: header.text("source").map(|(_, source)| source),
            warnings: layout
                .unknown
                .iter()
                .map(|name| format!("the column {name:?} is not compared"))
                .collect(),
            columns: layout.states.iter().map(|&(column, _)| column).collect(),
            initial: header.entries.remove("initial").and_then(|(_, fields)| layout.initial(&fields)),
            states: String::new(),
        };
        while lines.advance() {
            if trace.inputs.len() == limits::POP_TRACE_TICKS {
                return Err(TraceError::TooLong { path: path.into() });
            }
            if !lines.field(0).starts_with('#') {
                trace.add_row(&layout, &lines).map_err(|problem| lines.fault(problem))?;
            }
        }
        let rows = trace.inputs.len() as u64;
        if let Some(stated) = header.number("ticks", 0..=u64::MAX)?.filter(|&stated| stated != rows) {
            trace.warnings.push(format!("the header says {stated} ticks, but there are {rows}"));
        }
        trace
            .warnings
            .extend(header.entries.keys().map(|key| format!("the header line {key:?} is not used")));
        Ok(trace)
    }

    /// The names of the state columns that it has.
    pub fn state_columns(&self) -> impl ExactSizeIterator<Item = &'static str> {
        self.columns.iter().map(|&column| NAMES[column])
    }

    fn add_row(&mut self, layout: &Layout, line: &Lines) -> Result<(), String> {
        let (tick, width) = (self.inputs.len(), line.record.len());
        if width < layout.width || (layout.width..width).any(|extra| !line.field(extra).is_empty()) {
            return Err(format!("there are {} columns, but this row has {width} fields", layout.width));
        }
        if line.field(layout.tick).parse() != Ok(tick) {
            return Err(format!(
                "tick {tick} should come next, but this row says {:?}",
                line.field(layout.tick)
            ));
        }
        self.inputs.push(input::parse(line.field(layout.input))?);
        for &(column, position) in &layout.states {
            let field = line.field(position);
            if field.bytes().any(|byte| byte.is_ascii_control()) {
                return Err(format!("{} is {field:?}, which has a control character", NAMES[column]));
            }
            self.states.push_str(field);
            self.states.push('\t');
        }
        self.states.push('\n');
        Ok(())
    }
}

fn unzip(path: &Path, bytes: &[u8]) -> Result<Vec<u8>, TraceError> {
    let mut unpacked = Vec::new();
    let mut bounded = flate2::read::MultiGzDecoder::new(bytes).take(limits::FILE_BYTES + 1);
    bounded.read_to_end(&mut unpacked).map_err(|cause| TraceError::Gzip { path: path.into(), cause })?;
    match unpacked.len() as u64 > limits::FILE_BYTES {
        true => Err(FileError::TooLarge { path: path.into(), limit: limits::FILE_BYTES }.into()),
        false => Ok(unpacked),
    }
}

/// The lines of a trace that are not empty, split into fields.
struct Lines<'a> {
    path: &'a Path,
    text: &'a str,
    reader: csv::Reader<&'a [u8]>,
    record: StringRecord,
}

impl<'a> Lines<'a> {
    fn new(path: &'a Path, text: &'a str) -> Result<Self, TraceError> {
        check_lines(path, text)?;
        let names = text
            .split(['\n', '\r'])
            .find(|line| line.to_ascii_lowercase().contains("input") && !is_remark(line));
        let separator = names.and_then(|names| {
            [b'\t', b';', b',', b'|', b' '].into_iter().find(|it| names.as_bytes().contains(it))
        });
        let separator = separator.ok_or_else(|| no_names(path))?;
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        Ok(Self { path, text, reader, record: StringRecord::new() })
    }

    /// Moves to the next line, if there is one. Text in memory with rows of any length cannot fail.
    fn advance(&mut self) -> bool {
        while self.reader.read_record(&mut self.record).unwrap_or(false) {
            if self.record.iter().any(|field| !field.trim().is_empty()) {
                return true;
            }
        }
        false
    }

    fn field(&self, position: usize) -> &str {
        self.record[position].trim_ascii()
    }

    fn number(&self) -> usize {
        // The reader's position is where the previous record ended, before any empty lines.
        let (line, byte) = self.record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let skipped =
            self.text.as_bytes()[byte as usize..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n'));
        line as usize + skipped.filter(|&&byte| byte == b'\n').count()
    }

    fn fault(&self, problem: String) -> TraceError {
        TraceError::Line { path: self.path.into(), line: self.number(), problem }
    }

    /// Reads the header, and stops at the row of column names.
    fn header(&mut self) -> Result<Header<'a>, TraceError> {
        const MOST_KEYS: usize = 1000;
        let mut entries = BTreeMap::new();
        while self.advance() {
            if !is_remark(self.field(0)) {
                return Ok(Header { path: self.path, entries });
            }
            let mut words =
                self.record.iter().flat_map(str::split_whitespace).map(|it| it.trim_start_matches('#'));
            let Some(key) = words.find(|word| !word.is_empty()).map(str::to_ascii_lowercase) else {
                continue;
            };
            let values: Vec<String> = words.map(String::from).collect();
            if entries.len() == MOST_KEYS {
                return Err(self.fault(format!("the header has more than {MOST_KEYS} lines")));
            }
            if entries.get(&key).is_some_and(|(_, earlier)| *earlier != values && values.len() == 1) {
                return Err(self.fault(format!("the header gives {key} twice, with different values")));
            }
            entries.insert(key, (self.number(), values));
        }
        Err(no_names(self.path))
    }
}

/// Refuses a text of too many lines, or with one that is too long, without reading the rest.
fn check_lines(path: &Path, text: &str) -> Result<(), TraceError> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    for (number, line) in text.split_terminator(ending).enumerate() {
        if line.len() >= LONGEST_LINE {
            return Err(no_names(path));
        }
        if number == limits::POP_TRACE_LINES {
            return Err(TraceError::TooLong { path: path.into() });
        }
    }
    Ok(())
}

fn is_remark(line: &str) -> bool {
    line.trim_start_matches([' ', '"']).starts_with('#')
}

fn no_names(path: &Path) -> TraceError {
    let problem = "this is not a trace: it needs \"#\" header lines, then a row of column names with tick \
                   and input among them, separated by tabs";
    TraceError::Whole { path: path.into(), problem: problem.into() }
}

/// Where each column is in the rows of one file.
struct Layout {
    width: usize,
    tick: usize,
    input: usize,
    /// Each state column, with its position.
    states: Vec<(usize, usize)>,
    unknown: Vec<String>,
}

impl Layout {
    fn of(names: &StringRecord) -> Result<Self, String> {
        let (mut positions, mut unknown, mut width) = ([None; NAMES.len()], Vec::new(), 0);
        for (position, name) in names.iter().map(str::trim).enumerate().filter(|(_, name)| !name.is_empty()) {
            width = position + 1;
            match NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)) {
                Some(column) if positions[column].is_some() => {
                    return Err(format!("two columns are named {name}"));
                }
                Some(column) => positions[column] = Some(position),
                None => unknown.push(name.into()),
            }
        }
        let (Some(tick), Some(input)) = (positions[TICK], positions[INPUT]) else {
            return Err(
                "the first line without a \"#\" should name the columns, tick and input among them".into()
            );
        };
        let states =
            (INPUT + 1..NAMES.len()).filter_map(|column| Some((column, positions[column]?))).collect();
        Ok(Self { width, tick, input, states, unknown })
    }

    /// The state columns of the header's `initial` row, which often still has all the columns when the
    /// other rows have been cut down to a few.
    fn initial(&self, fields: &[String]) -> Option<String> {
        let is_like_rows = fields.len() == self.width && fields[self.tick] == "-1";
        let field =
            |&(column, position): &(usize, usize)| &*fields[if is_like_rows { position } else { column }];
        (is_like_rows || fields.len() == NAMES.len())
            .then(|| self.states.iter().map(field).collect::<Vec<_>>().join("\t"))
    }
}
