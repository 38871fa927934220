//! A PT3 file's header, and checked reading of what it points to.

use std::borrow::Cow;

use super::tables::{self, NOTES};
use crate::Fault;

const VERSION: usize = 13;
/// A space, or the number of patterns in a module for two chips.
const CHIPS: usize = 98;
const NOTE_TABLE: usize = 99;
const SPEED: usize = 100;
const LOOP_POSITION: usize = 102;
const PATTERNS: usize = 103;
const SAMPLES: usize = 105;
const ORNAMENTS: usize = 169;
const POSITIONS: usize = 201;
/// Vortex Tracker states no version, and behaves as 3.6.
pub(super) const VORTEX_VERSION: u8 = 6;

/// A module of Pro Tracker 3.6 for two chips has this many patterns, and pairs the last with the first.
const PAIRED_PATTERNS: usize = 48;
const SAMPLE_COUNT: usize = 32;
const ORNAMENT_COUNT: usize = 16;

/// A module's settings, and where its parts lie in `bytes`.
pub(super) struct Module<'a> {
    pub bytes: Cow<'a, [u8]>,
    /// The digit after "3.".
    pub version: u8,
    pub periods: [u16; NOTES],
    /// Ticks a row, until a command changes it.
    pub speed: u8,
    /// Where each channel's commands begin, for each pattern in playing order.
    pub positions: Vec<[usize; 3]>,
    pub loop_position: usize,
    pub samples: [usize; SAMPLE_COUNT],
    pub ornaments: [usize; ORNAMENT_COUNT],
}

/// A sample or an ornament: lines that are played one a tick, and loop.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    address: usize,
    part: &'static str,
    loop_line: u8,
    length: u8,
}

impl Lines {
    pub fn after(self, line: u8) -> u8 {
        Some(line.wrapping_add(1)).filter(|&next| next < self.length).unwrap_or(self.loop_line)
    }
}

pub(crate) fn is_module(bytes: &[u8]) -> bool {
    bytes.starts_with(b"ProTracker 3.") || bytes.starts_with(b"Vortex Tracker II")
}

fn pointers<const N: usize>(bytes: &[u8], address: usize) -> Result<[usize; N], Fault> {
    let words = bytes.get(address..address + 2 * N).ok_or(Fault::CutShort("its table of patterns"))?;
    Ok(std::array::from_fn(|index| u16::from_le_bytes([words[2 * index], words[2 * index + 1]]).into()))
}

/// Pro Tracker 3.6 marks nothing. It lists only the upper half of the patterns, and the second chip plays
/// their partners in the lower half. `list` has each pattern as three times its number.
fn has_paired_patterns(bytes: &[u8], table: usize, list: &[u8]) -> bool {
    let has_partner = |&entry: &u8| {
        let partner = (PAIRED_PATTERNS - 1).checked_sub(usize::from(entry) / 3);
        let partner = partner.filter(|&partner| partner < PAIRED_PATTERNS / 2);
        let tracks = partner.and_then(|partner| pointers::<3>(bytes, table + 6 * partner).ok());
        tracks.is_some_and(|tracks| tracks.iter().all(|track| (POSITIONS..bytes.len()).contains(track)))
    };
    bytes[VERSION] == b'6' && list.iter().all(has_partner)
}

impl<'a> Module<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Fault> {
        let list = bytes.get(POSITIONS..).ok_or(Fault::CutShort("its header"))?;
        let count = list.iter().position(|&byte| byte == 0xFF).ok_or(Fault::CutShort("its positions"))?;
        if count == 0 {
            return Err(Fault::Empty);
        }
        let (list, [patterns]) = (&list[..count], pointers(bytes, PATTERNS)?);
        let version = char::from(bytes[VERSION]).to_digit(10).map_or(VORTEX_VERSION, |digit| digit as u8);
        let is_joined = bytes.ends_with(b"02TS") || bytes.ends_with(b"03TS");
        if is_joined || version >= 7 && bytes[CHIPS] != b' ' || has_paired_patterns(bytes, patterns, list) {
            return Err(Fault::SecondChip);
        }
        let loop_position = usize::from(bytes[LOOP_POSITION]);
        if loop_position >= count {
            return Err(Fault::LoopPastEnd { position: loop_position, count });
        }
        let table = bytes[NOTE_TABLE];
        let positions = list.iter().map(|&entry| pointers(bytes, patterns + 2 * usize::from(entry)));
        Ok(Self {
            bytes: bytes.into(),
            version,
            periods: tables::periods(table, version).ok_or(Fault::NoteTable(table))?,
            speed: bytes[SPEED],
            positions: positions.collect::<Result<_, _>>()?,
            loop_position,
            samples: pointers(bytes, SAMPLES)?,
            ornaments: pointers(bytes, ORNAMENTS)?,
        })
    }

    /// The bytes at `address`, which belong to `part` of the module.
    pub fn at<const N: usize>(&self, address: usize, part: &'static str) -> Result<[u8; N], Fault> {
        self.bytes.get(address..).and_then(<[u8]>::first_chunk).copied().ok_or(Fault::CutShort(part))
    }

    pub fn sample(&self, number: u8) -> Result<Lines, Fault> {
        self.lines(self.samples[usize::from(number) % SAMPLE_COUNT], "a sample")
    }

    pub fn ornament(&self, number: u8) -> Result<Lines, Fault> {
        self.lines(self.ornaments[usize::from(number)], "an ornament")
    }

    /// A change of sample in mid-note can ask for a line past the new one's end. Players then take
    /// whatever bytes follow, and after the file's end those are taken to be zeros.
    pub fn line<const N: usize>(&self, lines: Lines, line: u8) -> Result<[u8; N], Fault> {
        let bytes = self.at(lines.address + N * usize::from(line), lines.part);
        if line < lines.length { bytes } else { bytes.or(Ok([0; N])) }
    }

    fn lines(&self, address: usize, part: &'static str) -> Result<Lines, Fault> {
        let [loop_line, length] = self.at(address, part)?;
        Ok(Lines { address: address + 2, part, loop_line, length })
    }
}
