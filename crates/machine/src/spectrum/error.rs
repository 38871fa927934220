//! Why the machine stops.

use beamsmith_tape::TapeError;
use beamsmith_timing::Address;

/// Why the machine cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its case and its fields")]
pub enum MachineError {
    #[error(transparent)]
    Tape(#[from] TapeError),
    #[error(
        "the program went from {from} to {address} in the ROM; this machine has no ROM but for \
         the tape routine at 0x0556 of ROM 1 and the interrupt handler at 0x0038"
    )]
    Rom { address: Address, from: Address },
    #[error("the program returned to BASIC from {from}, and this machine has no BASIC")]
    ReturnedToBasic { from: Address },
    #[error("the program asked for another block at {from}, but the tape has ended")]
    TapeEnded { from: Address },
    #[error("{blocks} block(s) of the tape were never asked for through the ROM's tape routine")]
    TapeUnread { blocks: usize },
    #[error("the program did not reach {target} in {frames} frame(s); it is at {pc}")]
    NotReached { target: Address, frames: u32, pc: Address },
}
