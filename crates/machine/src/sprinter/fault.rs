//! What stops a run.

/// Something that is not modelled, or that would damage a real machine's state.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The file cannot be started.
    #[error("not a Sprinter .EXE: {0}")]
    NotAProgram(&'static str),
    /// The program used something that the model lacks.
    #[error("{what} is not modelled (used at {pc:#06X})")]
    NotModelled {
        /// The call, port or mode.
        what: String,
        /// The instruction's address.
        pc: u16,
    },
    /// The program did something that a board does not survive, or that its makers forbid.
    #[error("the program {what} (at {pc:#06X})")]
    Misuse {
        /// What it did.
        what: String,
        /// The instruction's address.
        pc: u16,
    },
}
