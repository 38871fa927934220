//! Single lines of a text module, as the bytes that PT3 has for them.

use std::str::FromStr;

use crate::pt3::{command, tables::NOTES};

pub(super) const SAMPLE_LINE: &str = "a sample's line, such as Tne +000_ +00_ F_";
pub(super) const ROW: &str = "a pattern's row, such as ....|..|C-4 1F.F ....|--- .... ....|--- .... ....";
/// No level, tone, noise or envelope.
pub(super) const SILENT_LINE: [u8; 4] = [0x01, 0x90, 0, 0];
/// In the envelope's column.
const ENVELOPE_OFF: u8 = 15;

/// Items between commas, and the place of the one that has an L before it.
pub(super) fn looped_list<T: FromStr>(text: &str) -> Option<(Vec<T>, usize)> {
    let items = || text.trim_end_matches(',').split(',').map(str::trim);
    let values = items().map(|item| item.trim_start_matches(['L', 'l']).trim().parse().ok());
    Some((values.collect::<Option<_>>()?, items().position(|item| item.starts_with(['L', 'l'])).unwrap_or(0)))
}

/// A line's four bytes, and whether the sample loops to it.
///
/// ```text
/// TnE +01F^ -02_ C- L
/// ```
///
/// A capital turns the tone, noise or envelope on. The offsets of the tone, and of the noise or envelope,
/// add up if they end in `^`. The level may slide up or down.
pub(super) fn sample_line(text: &str, noise_radix: u32) -> Option<([u8; 4], bool)> {
    let (flags, tone, offset, level, loops_here) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [flags, tone, offset, level] => (flags, tone, offset, level, false),
        [flags, tone, offset, level, "L" | "l"] => (flags, tone, offset, level, true),
        _ => return None,
    };
    let flags: [u8; 3] = flags.as_bytes().try_into().ok()?;
    let is_off = |index: usize, letter: u8| match flags[index] {
        flag if flag == letter => Some(0),
        flag if flag == b'.' || flag == letter.to_ascii_lowercase() => Some(1),
        _ => None,
    };
    let offset_of = |field: &str, radix: u32| {
        let number = i16::from_str_radix(field.strip_suffix(['_', '^'])?, radix).ok()?;
        Some((number, u8::from(field.ends_with('^'))))
    };
    let ((tone, keeps_tone), (offset, keeps_offset)) =
        (offset_of(tone, 16)?, offset_of(offset, noise_radix)?);
    let (level, slide) = level.split_at_checked(1)?;
    let slide = match slide {
        "_" => 0,
        "-" => 0x80,
        "+" => 0xC0,
        _ => return None,
    };
    let first = slide | (offset as u8 & 0x1F) << 1 | is_off(2, b'E')?;
    let switches = is_off(1, b'N')? << 7 | keeps_tone << 6 | keeps_offset << 5 | is_off(0, b'T')? << 4;
    let [low, high] = tone.to_le_bytes();
    Some(([first, switches | u8::from_str_radix(level, 16).ok()?, low, high], loops_here))
}

pub(super) fn empty_row() -> [Vec<u8>; 3] {
    [vec![command::NOISE, command::NO_NOTE], vec![command::NO_NOTE], vec![command::NO_NOTE]]
}

/// A number in which a dot stands for 0.
fn number(digits: &str, radix: u32) -> Option<u16> {
    u16::from_str_radix(&digits.replace('.', "0"), radix).ok()
}

/// A note's number, from 0 for C-1.
fn note(name: &str) -> Option<u8> {
    let &[letter, accidental @ (b'-' | b'#'), octave @ b'1'..=b'8'] = name.as_bytes() else { return None };
    let semitone = "C.D.EF.G.A.B".find(char::from(letter.to_ascii_uppercase())).filter(|_| letter != b'.')?;
    let note = 12 * (octave - b'1') + semitone as u8 + u8::from(accidental == b'#');
    (usize::from(note) < NOTES).then_some(note)
}

/// What a module's rows are read with.
pub(super) struct Rows<'a> {
    pub periods: &'a [u16; NOTES],
    pub version: u8,
    pub noise_radix: u32,
}

impl Rows<'_> {
    /// Each channel's commands for a row: the envelope's period, the noise period and three cells.
    pub fn commands(&self, text: &str) -> Option<[Vec<u8>; 3]> {
        let [envelope, noise, a, b, c] = text.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            return None;
        };
        // An envelope's cycle is 16 times as long as that of a tone with the same period.
        let as_note = || note(envelope).map(|note| (self.periods[usize::from(note)] + 8) / 16);
        let envelope = number(envelope, 16).or_else(as_note)?;
        let noise = number(noise, self.noise_radix).filter(|&noise| noise < 32)? as u8;
        let mut commands = [self.cell(a, envelope)?, self.cell(b, envelope)?, self.cell(c, envelope)?];
        commands[0].insert(0, command::NOISE + noise);
        Some(commands)
    }

    /// A cell is a note; its sample, envelope shape, ornament and volume; and an effect.
    fn cell(&self, text: &str, envelope: u16) -> Option<Vec<u8>> {
        let [name, settings, effect] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let last = match name {
            "---" => command::NO_NOTE,
            "R--" | "r--" => command::REST,
            _ => command::NOTE + note(name)?,
        };
        let (sample, rest) = settings.split_at_checked(1).filter(|_| settings.len() == 4)?;
        let (sample, [shape, low]) = (number(sample, 32)? as u8, number(rest, 16)?.to_be_bytes());
        let (ornament, volume) = (low >> 4, low & 0x0F);
        let mut bytes = Vec::new();
        if sample != 0 && last != command::NO_NOTE {
            bytes.push(command::SAMPLE + sample);
        }
        match shape {
            0 => {}
            ENVELOPE_OFF => bytes.push(command::NO_ENVELOPE),
            _ => bytes.extend([command::ENVELOPE + shape].into_iter().chain(envelope.to_be_bytes())),
        }
        if shape != 0 || ornament != 0 {
            bytes.push(command::ORNAMENT + ornament);
        }
        if volume != 0 {
            bytes.push(command::VOLUME + volume);
        }
        // An effect's number goes before the note, and its operands after.
        let effect = self.effect(number(effect, 16).filter(|_| effect.len() == 4)?, last);
        let (number, operands) = effect.split_at(effect.len().min(1));
        Some([&bytes, number, &[last], operands].concat())
    }

    /// PT3's number and operands for an effect that is written as a kind, a delay and a byte.
    fn effect(&self, written: u16, note: u8) -> Vec<u8> {
        let [high, value] = written.to_be_bytes();
        let delay = high & 0x0F;
        let [low_down, high_down] = (-i16::from(value)).to_le_bytes();
        let has_goal = note != command::REST && (note != command::NO_NOTE || self.version >= 6);
        match high >> 4 {
            1 => vec![command::GLIDE, delay, value, 0],
            2 => vec![command::GLIDE, delay, low_down, high_down],
            3 if has_goal => vec![command::PORTAMENTO, delay, 0, 0, value, 0],
            4 => vec![command::SAMPLE_LINE, value],
            5 => vec![command::ORNAMENT_LINE, value],
            6 => vec![command::GATE, value >> 4, value & 0x0F],
            9 => vec![command::ENVELOPE_SLIDE, delay, value, 0],
            10 => vec![command::ENVELOPE_SLIDE, delay, low_down, high_down],
            11 if value != 0 => vec![command::SPEED, value],
            _ => Vec::new(),
        }
    }
}
