//! What an emulator watches for in a compiled script: `print`, and mistakes that cost the Z80 nothing to find.
//!
//! A script's value is three bytes: a [`Tag`], and a word. The compiler says where the bytes of the values
//! that matter are at a label, and [`Probes::observe`] makes sense of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use beamsmith_z80::{Label, Whereabouts};

/// All that is watched in one program.
#[derive(Clone, Debug, Default)]
pub struct Probes {
    /// Those that share an address are in the order in which they are passed.
    pub probes: Vec<Probe>,
    /// What each string, fraction and function looks like, by its number less one.
    pub constants: Vec<Constant>,
    /// Where the code of each line starts. It runs on to the next such label, or to the end of its module.
    pub lines: Vec<(Label, Option<Origin>)>,
}

/// A line of a script.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceLine {
    /// The script's path.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// Whether the script is beamsmith's own.
    pub in_library: bool,
}

/// What some code was compiled from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin {
    /// The function that the line is in.
    pub function: String,
    /// The line.
    pub at: SourceLine,
}

/// A value that is known to the machine only by a number.
#[derive(Clone, Debug)]
pub struct Constant {
    /// What messages call it.
    pub kind: &'static str,
    /// What `print` shows.
    pub shown: String,
}

/// One place to watch.
#[derive(Clone, Debug)]
pub struct Probe {
    /// The bytes are read just before the instruction here runs.
    pub label: Label,
    /// Three for each [`Piece::Value`], in order.
    pub bytes: Vec<Whereabouts>,
    /// The script's line.
    pub at: SourceLine,
    /// What it means.
    pub watch: Watch,
}

/// What passing a probe means.
#[derive(Clone, Debug)]
pub enum Watch {
    /// A line is printed. Each argument has one piece or more.
    Print(Vec<Vec<Piece>>),
    /// The game stops with this message.
    Stop(Vec<Piece>),
    /// The game stops if the machine cannot work this out.
    Arithmetic(Piece, Operator, Piece),
    /// The game stops unless the one value has one of these tags. The words say what was wanted.
    Expect(Vec<Tag>, String),
    /// The game stops with this message if the one value's word is 0.
    StopAtZero(String),
    /// Rust has panicked, at the last line that ran. This is what can be wrong at some lines.
    Panic(BTreeMap<SourceLine, BTreeSet<&'static str>>),
}

/// A part of what is shown or worked out.
#[derive(Clone, Debug)]
pub enum Piece {
    /// Words that never change.
    Words(String),
    /// A constant, which may be more than the machine holds.
    Integer(i64),
    /// The probe's next three bytes.
    Value,
}

/// What sort of value the word beside it is. Those that count as true are odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the others are Lua's own names")]
pub enum Tag {
    False = 0,
    True = 1,
    Nil = 2,
    Number = 3,
    /// A result that a function did not give.
    Absent = 4,
    /// One of [`Probes::constants`].
    Constant = 5,
    Table = 7,
    /// This and each odd number after it is a class of objects.
    Object = 9,
}

/// Lua's operators on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

/// What a probe found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Observation {
    /// A line of `print`.
    Printed(String),
    /// A mistake, which stops the game.
    Stopped(String),
}

impl Operator {
    /// What Lua gives for two integers. There is nothing for a division by zero, or where it gives a float.
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        let rounds_down = || (a.wrapping_rem(b) != 0 && (a < 0) != (b < 0)) as i64;
        let shifted = |left: i64| match left {
            0..64 => a << left,
            -63..0 => (a as u64 >> -left) as i64,
            _ => 0,
        };
        Some(match self {
            Self::Add => a.wrapping_add(b),
            Self::Subtract => a.wrapping_sub(b),
            Self::Multiply => a.wrapping_mul(b),
            Self::FloorDivide if b != 0 => a.wrapping_div(b) - rounds_down(),
            Self::Modulo if b != 0 => a.wrapping_rem(b) + b * rounds_down(),
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::ShiftLeft => shifted(b),
            Self::ShiftRight => shifted(b.saturating_neg()),
            Self::Divide | Self::Power | Self::FloorDivide | Self::Modulo => return None,
        })
    }

    /// Why the machine cannot give what Lua does, if it cannot.
    fn problem(self, a: i64, b: i64) -> Option<String> {
        let goes_right = self == Self::ShiftRight && b > 0 || self == Self::ShiftLeft && b < 0;
        match self.apply(a, b) {
            None => Some(format!("{a} {self} {b} divides by zero")),
            Some(_) if goes_right && a < 0 => Some(format!(
                "{a} {self} {b} shifts a negative number, which Lua makes a huge one; `//` halves it"
            )),
            Some(result) if i16::try_from(result).is_err() => {
                Some(format!("{a} {self} {b} is {result}, and a number must be from -32768 to 32767"))
            }
            Some(_) => None,
        }
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(["+", "-", "*", "/", "//", "%", "^", "&", "|", "~", "<<", ">>"][*self as usize])
    }
}

impl Display for SourceLine {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.file, self.line)
    }
}

/// A value as it was read.
#[derive(Clone, Copy)]
struct Seen {
    tag: u8,
    word: i16,
}

impl Probes {
    /// What it means that a probe was passed with these bytes, if anything.
    pub fn observe(&self, probe: &Probe, bytes: &[u8]) -> Option<Observation> {
        let (values, _) = bytes.as_chunks();
        let mut values =
            values.iter().map(|&[tag, low, high]| Seen { tag, word: i16::from_le_bytes([low, high]) });
        let mut show = |pieces: &[Piece]| -> Option<String> {
            let shown = pieces.iter().map(|piece| match piece {
                Piece::Words(words) => Some(words.clone()),
                Piece::Integer(number) => Some(number.to_string()),
                Piece::Value => values
                    .next()
                    .filter(|value| value.tag != Tag::Absent as u8)
                    .map(|value| self.describe(value).shown),
            });
            shown.collect()
        };
        match &probe.watch {
            Watch::Print(arguments) => {
                let shown: Vec<String> = arguments.iter().filter_map(|pieces| show(pieces)).collect();
                Some(Observation::Printed(shown.join("\t")))
            }
            Watch::Stop(pieces) => Some(Observation::Stopped(show(pieces).unwrap_or_default())),
            Watch::Panic(_) => Some(Observation::Stopped("the game panicked".into())),
            Watch::Arithmetic(a, operator, b) => {
                let mut number = |piece: &Piece| match piece {
                    Piece::Integer(number) => Some(*number),
                    _ => values.next().map(|value| value.word.into()),
                };
                operator.problem(number(a)?, number(b)?).map(Observation::Stopped)
            }
            Watch::StopAtZero(message) => {
                (values.next()?.word == 0).then(|| Observation::Stopped(message.clone()))
            }
            Watch::Expect(tags, wanted) => {
                let value = values.next().filter(|value| tags.iter().all(|&tag| tag as u8 != value.tag))?;
                Some(Observation::Stopped(format!("{wanted}, and is given {}", self.describe(value).kind)))
            }
        }
    }

    fn describe(&self, Seen { tag, word }: Seen) -> Constant {
        let constant =
            usize::try_from(word).ok().and_then(|number| self.constants.get(number.checked_sub(1)?));
        let (kind, shown) = match tag {
            _ if tag <= Tag::True as u8 => ("a boolean", (tag == Tag::True as u8).to_string()),
            _ if tag == Tag::Number as u8 => ("a number", word.to_string()),
            _ if tag == Tag::Table as u8 => ("a table", format!("table: {word:#06x}")),
            _ if tag >= Tag::Object as u8 => ("an object", format!("object: {word:#06x}")),
            _ if let Some(constant) = constant.filter(|_| tag == Tag::Constant as u8) => {
                return constant.clone();
            }
            _ => ("nil", "nil".into()),
        };
        Constant { kind, shown }
    }
}
