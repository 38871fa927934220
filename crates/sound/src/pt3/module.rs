//! A PT3 file's header, and checked reading of what it points to.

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
const VORTEX_VERSION: u8 = 6;

/// Formats that musicians may bring, by a mark and its offset.
const OTHER_FORMATS: [(usize, &[u8], &str); 9] = [
    (0, b"[Module]", "a Vortex Tracker text module"),
    (0, b"ZXAYEMUL", "an AY file, which holds a program"),
    (2, b"-lh5-", "a packed YM dump"),
    (0, b"YM", "a YM dump"),
    (0, b"ay", "a VTX dump"),
    (0, b"ym", "a VTX dump"),
    (0, b"Vgm ", "a VGM dump"),
    (0, b"MThd", "a MIDI file"),
    (0, b"RIFF", "a WAV file"),
];

pub(super) struct Module<'a> {
    bytes: &'a [u8],
    /// The digit after "3.".
    pub version: u8,
    pub periods: [u16; NOTES],
    /// Ticks a row, until a command changes it.
    pub speed: u8,
    /// The patterns in playing order, each as three times its number.
    pub positions: &'a [u8],
    pub loop_position: usize,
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

impl<'a> Module<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Fault> {
        if !bytes.starts_with(b"ProTracker 3.") && !bytes.starts_with(b"Vortex Tracker II") {
            let has_mark = |at: usize, mark| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
            let known = OTHER_FORMATS.iter().find(|&&(at, mark, _)| has_mark(at, mark));
            return Err(known.map_or(Fault::NotMusic, |&(_, _, name)| Fault::OtherFormat(name)));
        }
        let list = bytes.get(POSITIONS..).ok_or(Fault::CutShort("its header"))?;
        let count = list.iter().position(|&byte| byte == 0xFF).ok_or(Fault::CutShort("its positions"))?;
        let version = char::from(bytes[VERSION]).to_digit(10).map_or(VORTEX_VERSION, |digit| digit as u8);
        if bytes.ends_with(b"02TS") || bytes.ends_with(b"03TS") || version >= 7 && bytes[CHIPS] != b' ' {
            return Err(Fault::SecondChip);
        }
        let loop_position = usize::from(bytes[LOOP_POSITION]);
        if count == 0 {
            return Err(Fault::Empty);
        }
        if loop_position >= count {
            return Err(Fault::LoopPastEnd { position: loop_position, count });
        }
        let table = bytes[NOTE_TABLE];
        let periods = tables::periods(table, version).ok_or(Fault::NoteTable(table))?;
        Ok(Self { bytes, version, periods, speed: bytes[SPEED], positions: &list[..count], loop_position })
    }

    /// The bytes at `address`, which belong to `part` of the module.
    pub fn at<const N: usize>(&self, address: usize, part: &'static str) -> Result<[u8; N], Fault> {
        self.bytes.get(address..).and_then(<[u8]>::first_chunk).copied().ok_or(Fault::CutShort(part))
    }

    /// Where `channel`'s commands begin in the pattern that the position list calls `entry`.
    pub fn track(&self, entry: u8, channel: usize) -> Result<usize, Fault> {
        self.pointer(self.pointer(PATTERNS)? + 2 * (usize::from(entry) + channel))
    }

    pub fn sample(&self, number: u8) -> Result<Lines, Fault> {
        self.lines(SAMPLES + 2 * usize::from(number), "a sample")
    }

    pub fn ornament(&self, number: u8) -> Result<Lines, Fault> {
        self.lines(ORNAMENTS + 2 * usize::from(number), "an ornament")
    }

    /// A change of sample in mid-note can ask for a line past the new one's end. Players then take
    /// whatever bytes follow, and after the file's end those are taken to be zeros.
    pub fn line<const N: usize>(&self, lines: Lines, line: u8) -> Result<[u8; N], Fault> {
        let bytes = self.at(lines.address + N * usize::from(line), lines.part);
        if line < lines.length { bytes } else { bytes.or(Ok([0; N])) }
    }

    fn lines(&self, entry: usize, part: &'static str) -> Result<Lines, Fault> {
        let address = self.pointer(entry)?;
        let [loop_line, length] = self.at(address, part)?;
        Ok(Lines { address: address + 2, part, loop_line, length })
    }

    fn pointer(&self, address: usize) -> Result<usize, Fault> {
        Ok(u16::from_le_bytes(self.at(address, "its table of patterns")?).into())
    }
}
