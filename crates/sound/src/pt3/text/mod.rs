//! Vortex Tracker's text modules, which are turned into the commands of PT3 and played as those are.
//!
//! ```text
//! [Module]                  settings, as Key=value
//! [Ornament1]               semitones, with L before the one that it loops to
//! [Sample1]                 a line for each tick
//! [Pattern0]                a line for each row
//! ```

mod lines;

use std::collections::BTreeMap;

use super::{
    module::{Module, VORTEX_VERSION},
    perform, tables,
};
use crate::{Fault, Machine, Tune, machine::check_rate};

/// The length of a pattern that is in the play order and has never been edited.
const USUAL_ROWS: usize = 64;
/// A command can start a sample or an ornament from any of so many lines.
const REACHABLE_LINES: usize = 256;
/// The most of a wrong line that a message repeats.
const QUOTED_CHARACTERS: usize = 60;

/// A line that is not blank, without the spaces around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn parse<T>(self, expected: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Fault> {
        parse(self.text).ok_or_else(|| {
            let found = self.text.chars().take(QUOTED_CHARACTERS).filter(|c| !c.is_control()).collect();
            Fault::Line { line: self.number, found, expected }
        })
    }

    fn is(self, heading: &str) -> bool {
        self.text.eq_ignore_ascii_case(heading)
    }
}

/// The `[Module]` section. What it leaves out is as in a new module of the tracker's.
struct Header {
    version: u8,
    note_table: u8,
    speed: u8,
    chip_hertz: u32,
    /// The base in which noise periods are written.
    noise_radix: u32,
    order: Vec<u8>,
    loop_position: usize,
}

impl Header {
    fn read(lines: &[Line]) -> Result<Self, Fault> {
        let mut header = Self {
            version: VORTEX_VERSION,
            note_table: 2,
            speed: 3,
            chip_hertz: Machine::Spectrum.ay_hertz() as u32,
            noise_radix: 16,
            order: Vec::new(),
            loop_position: 0,
        };
        for line in lines {
            let key =
                line.parse("a setting, such as Speed=3", |text| Some(text.split_once('=')?.0.to_owned()))?;
            let value = line.text[key.len() + 1..].trim();
            match key.trim().to_lowercase().as_str() {
                "version" if value == "3.5" => header.version = 5,
                "version" if value == "3.7" => header.version = 7,
                "notetable" => header.note_table = line.parse("a note table", |_| value.parse().ok())?,
                "speed" => {
                    let speed = value.parse().ok().filter(|&speed| speed != 0);
                    header.speed = line.parse("a speed from 1 to 255", |_| speed)?;
                }
                "chipfreq" => header.chip_hertz = line.parse("a clock in hertz", |_| value.parse().ok())?,
                "intfreq" => {
                    check_rate(line.parse("a rate in millihertz", |_| value.parse::<u32>().ok())? / 1000)?
                }
                "noise" if value.eq_ignore_ascii_case("dec") => header.noise_radix = 10,
                "playorder" if !value.is_empty() => {
                    (header.order, header.loop_position) =
                        line.parse("a list of patterns, such as 0,L1,2", |_| lines::looped_list(value))?;
                }
                _ => {}
            }
        }
        Ok(header)
    }
}

/// A sample or an ornament.
#[derive(Clone)]
struct Instrument<const N: usize> {
    lines: Vec<[u8; N]>,
    loop_line: usize,
}

impl<const N: usize> Instrument<N> {
    fn of(line: [u8; N]) -> Self {
        Self { lines: vec![line], loop_line: 0 }
    }

    /// Appends it as PT3 has it, and returns its address. The tracker plays `blank` past its end.
    fn store(&self, blank: [u8; N], bytes: &mut Vec<u8>) -> usize {
        let address = bytes.len();
        bytes.extend([self.loop_line as u8, self.lines.len() as u8]);
        bytes.extend(self.lines.iter().chain(std::iter::repeat(&blank)).take(REACHABLE_LINES).flatten());
        address
    }
}

pub(crate) fn read(file: &[u8]) -> Result<Tune, Fault> {
    // Only the title and the notes to the listener go beyond ASCII, in whichever code page their author had.
    let text = encoding_rs::UTF_8.decode(file).0.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r'])).map(|(number, text)| Line { number, text: text.trim() });
    let mut is_prose = false;
    let lines: Vec<Line> = lines
        .filter(|line| {
            is_prose = line.is("[Info]") || is_prose && !line.is("[/Info]");
            !is_prose && !line.text.is_empty()
        })
        .collect();
    let mut sections = lines.chunk_by(|_, next| !next.text.starts_with('['));
    let settings = sections.next().filter(|section| section[0].is("[Module]")).ok_or(Fault::NotMusic)?;
    let header = Header::read(&settings[1..])?;
    perform(&module(&header, sections)?)?.written_for_clock(header.chip_hertz)
}

fn module<'a>(
    header: &Header,
    sections: impl Iterator<Item = &'a [Line<'a>]>,
) -> Result<Module<'static>, Fault> {
    let periods =
        tables::periods(header.note_table, header.version).ok_or(Fault::NoteTable(header.note_table))?;
    let rows = lines::Rows { periods: &periods, version: header.version, noise_radix: header.noise_radix };
    let mut samples = std::array::from_fn(|_| Instrument::of(lines::SILENT_LINE));
    let mut ornaments = std::array::from_fn(|_| Instrument::of([0]));
    let (mut bytes, mut patterns) = (Vec::new(), BTreeMap::new());
    for section in sections {
        let (heading, body) = (section[0], &section[1..]);
        let name = heading.text.to_lowercase();
        let kind =
            name.trim_start_matches('[').split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let number = |expected, numbers: std::ops::Range<usize>| {
            let digits = name.trim_start_matches('[')[kind.len()..].strip_suffix(']');
            heading.parse(expected, |_| digits?.trim().parse().ok().filter(|number| numbers.contains(number)))
        };
        match kind {
            "module" => return Err(Fault::SecondChip),
            "sample" | "ornament" | "pattern" if body.is_empty() => return Err(Fault::CutShort("a section")),
            "sample" => samples[number("a sample from 1 to 31", 1..samples.len())?] = sample(body, header)?,
            "ornament" => {
                ornaments[number("an ornament from 1 to 15", 1..ornaments.len())?] = ornament(body)?
            }
            "pattern" => {
                let row = |line: &Line| line.parse(lines::ROW, |text| rows.commands(text));
                let commands: Vec<_> = body.iter().map(row).collect::<Result<_, _>>()?;
                patterns
                    .insert(number("a pattern from 0 to 255", 0..256)?, store_pattern(&commands, &mut bytes));
            }
            _ => {}
        }
    }
    if header.order.is_empty() || patterns.is_empty() {
        return Err(Fault::Empty);
    }
    let unedited = store_pattern(&vec![lines::empty_row(); USUAL_ROWS], &mut bytes);
    let position = |&number: &u8| patterns.get(&usize::from(number)).copied().unwrap_or(unedited);
    Ok(Module {
        version: header.version,
        periods,
        speed: header.speed,
        positions: header.order.iter().map(position).collect(),
        loop_position: header.loop_position,
        samples: samples.map(|sample| sample.store(lines::SILENT_LINE, &mut bytes)),
        ornaments: ornaments.map(|ornament| ornament.store([0], &mut bytes)),
        bytes: bytes.into(),
    })
}

fn sample(body: &[Line], header: &Header) -> Result<Instrument<4>, Fault> {
    let mut sample = Instrument { lines: Vec::new(), loop_line: 0 };
    for (index, line) in body.iter().enumerate() {
        line.parse("within a sample's 255 lines", |_| u8::try_from(index + 1).ok())?;
        let (bytes, loops_here) =
            line.parse(lines::SAMPLE_LINE, |text| lines::sample_line(text, header.noise_radix))?;
        sample.lines.push(bytes);
        if loops_here {
            sample.loop_line = index;
        }
    }
    Ok(sample)
}

fn ornament(body: &[Line]) -> Result<Instrument<1>, Fault> {
    if let Some(spare) = body.get(1) {
        spare.parse("a heading, and an ornament has only one line", |_| None::<()>)?;
    }
    let (semitones, loop_line) = body[0]
        .parse("a list of at most 255 semitones, such as L0,4,7", |text| {
            lines::looped_list::<i8>(text).filter(|(semitones, _)| semitones.len() < REACHABLE_LINES)
        })?;
    Ok(Instrument { lines: semitones.into_iter().map(|step| [step as u8]).collect(), loop_line })
}

/// Appends each channel's commands and the 0 that ends them, and returns their addresses.
fn store_pattern(rows: &[[Vec<u8>; 3]], bytes: &mut Vec<u8>) -> [usize; 3] {
    std::array::from_fn(|channel| {
        let address = bytes.len();
        bytes.extend(rows.iter().flat_map(|row| &row[channel]).chain(&[0]));
        address
    })
}
