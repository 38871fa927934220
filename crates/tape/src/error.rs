//! Why a tape cannot be made, read or started.

use beamsmith_files::limits::TAPE_BYTES;

/// Why a tape cannot be made, read or started. Blocks count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its case and its fields")]
pub enum TapeError {
    #[error("the tape is empty")]
    Empty,
    #[error("the tape is larger than the limit of {} MiB", TAPE_BYTES >> 20)]
    TooLarge,
    #[error("the .tzx file has a block of kind 0x{kind:02X}, and only ordinary and turbo blocks can be read")]
    Tzx { kind: u8 },
    #[error("{size} bytes do not fit on a disk")]
    DiskFull { size: usize },
    #[error("block {block} is cut short: is this a .tap file?")]
    CutShort { block: usize },
    #[error("block {block} is damaged: its checksum is wrong")]
    Checksum { block: usize },
    #[error("{size} bytes do not fit in a block, which holds 65533")]
    BlockTooLong { size: usize },
    #[error("CLEAR {clear} leaves BASIC no room for the loader; it must be at least {lowest}")]
    ClearTooLow { clear: u16, lowest: usize },
    #[error("the tape does not start with a BASIC program that runs by itself")]
    NoProgram,
    #[error(
        "line {line} of the tape's BASIC program needs the ROM; without it only REM, CLEAR, \
         LOAD \"\" CODE, LOAD \"\" SCREEN$ and RANDOMIZE USR can run"
    )]
    NeedsRom { line: u16 },
    #[error("the tape's BASIC program is cut short")]
    BrokenProgram,
    #[error(
        "line {line} of the tape's BASIC program loads code, but block {block} does not start a code file"
    )]
    NoCode { line: u16, block: usize },
    #[error("the tape's BASIC program never starts machine code with RANDOMIZE USR")]
    NoEntry,
}
