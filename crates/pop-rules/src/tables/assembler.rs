//! Turns the listing of the animation program into its bytes, at compile time.

use super::{frame::Frame, sequences::Sequence};
use crate::{Activity, stored::stored_enum};

stored_enum! {
    /// What a sequence makes heard. The first three also alert guards.
    pub(crate) enum Cue { Noise = 0, Footstep = 1, Thud = 2, Gulp = 3, LevelTune = 4, }
}

/// One instruction of the listing.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// Takes this frame, and stops until the next advance.
    Show(Frame),
    Forward(i8),
    Down(i8),
    Reverse,
    Be(Activity),
    /// Sets the drift and the fall speed.
    Velocity(i8, i8),
    Goto(Sequence),
    GotoIfFloating(Sequence),
    RowUp,
    RowDown,
    JoltAbove,
    JoltHere,
    Play(Cue),
    UseItem,
    FinishLevel,
    Nothing,
    /// Bytes that are never run.
    Gap(u16),
}

/// The first byte of each instruction. Any lower byte shows that frame.
pub(crate) mod opcode {
    pub const FINISH_LEVEL: u8 = 241;
    pub const PLAY: u8 = 242;
    pub const USE_ITEM: u8 = 243;
    pub const JOLT_HERE: u8 = 244;
    pub const JOLT_ABOVE: u8 = 245;
    pub const NOTHING: u8 = 246;
    pub const GOTO_IF_FLOATING: u8 = 247;
    pub const VELOCITY: u8 = 248;
    pub const BE: u8 = 249;
    pub const DOWN: u8 = 250;
    pub const FORWARD: u8 = 251;
    pub const ROW_DOWN: u8 = 252;
    pub const ROW_UP: u8 = 253;
    pub const REVERSE: u8 = 254;
    pub const GOTO: u8 = 255;
}

impl Step {
    /// The instruction's length and first three bytes, given where each sequence starts.
    const fn encode(self, offsets: &[u16]) -> (u16, [u8; 3]) {
        const fn jump(opcode: u8, target: u16) -> (u16, [u8; 3]) {
            (3, [opcode, target as u8, (target >> 8) as u8])
        }
        match self {
            Self::Show(frame) => (1, [frame, 0, 0]),
            Self::Forward(distance) => (2, [opcode::FORWARD, distance as u8, 0]),
            Self::Down(distance) => (2, [opcode::DOWN, distance as u8, 0]),
            Self::Reverse => (1, [opcode::REVERSE, 0, 0]),
            Self::Be(activity) => (2, [opcode::BE, activity as u8, 0]),
            Self::Velocity(drift, fall_speed) => (3, [opcode::VELOCITY, drift as u8, fall_speed as u8]),
            Self::Goto(target) => jump(opcode::GOTO, offsets[target as usize]),
            Self::GotoIfFloating(target) => jump(opcode::GOTO_IF_FLOATING, offsets[target as usize]),
            Self::RowUp => (1, [opcode::ROW_UP, 0, 0]),
            Self::RowDown => (1, [opcode::ROW_DOWN, 0, 0]),
            Self::JoltAbove => (1, [opcode::JOLT_ABOVE, 0, 0]),
            Self::JoltHere => (1, [opcode::JOLT_HERE, 0, 0]),
            Self::Play(cue) => (2, [opcode::PLAY, cue as u8, 0]),
            Self::UseItem => (2, [opcode::USE_ITEM, 0, 0]),
            Self::FinishLevel => (1, [opcode::FINISH_LEVEL, 0, 0]),
            Self::Nothing => (1, [opcode::NOTHING, 0, 0]),
            Self::Gap(length) => (length, [0; 3]),
        }
    }
}

/// Where each sequence starts, and last where the program ends.
pub(crate) const fn offsets<const N: usize>(listing: &[&[Step]]) -> [u16; N] {
    let mut offsets = [0; N];
    let mut sequence = 0;
    while sequence < listing.len() {
        let (mut end, mut step) = (offsets[sequence], 0);
        while step < listing[sequence].len() {
            end += listing[sequence][step].encode(&offsets).0;
            step += 1;
        }
        sequence += 1;
        offsets[sequence] = end;
    }
    offsets
}

/// The program's bytes.
pub(crate) const fn assemble<const N: usize>(listing: &[&[Step]], offsets: &[u16]) -> [u8; N] {
    let mut program = [0; N];
    let (mut sequence, mut at) = (0, 0);
    while sequence < listing.len() {
        let mut step = 0;
        while step < listing[sequence].len() {
            let (length, bytes) = listing[sequence][step].encode(offsets);
            let mut byte = 0;
            while byte < length as usize && byte < bytes.len() {
                program[at + byte] = bytes[byte];
                byte += 1;
            }
            at += length as usize;
            step += 1;
        }
        sequence += 1;
    }
    program
}

/// Defines `Sequence`, `PROGRAM` and each sequence's offset from one listing.
macro_rules! program {
    ($($name:ident: [$($step:expr),* $(,)?])*) => {
        /// A place in the animation program that a rule or a jump names.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each name describes its move")]
        pub enum Sequence { $($name,)* }

        const LISTING: &[&[Step]] = &[$(&[$($step),*],)*];
        static OFFSETS: [u16; LISTING.len() + 1] = super::assembler::offsets(LISTING);

        /// The assembled program.
        pub(crate) static PROGRAM: [u8; OFFSETS[LISTING.len()] as usize] =
            super::assembler::assemble(LISTING, &OFFSETS);

        impl Sequence {
            /// Where it starts in the program.
            pub fn offset(self) -> u16 {
                OFFSETS[self as usize]
            }
        }
    };
}
pub(crate) use program;
