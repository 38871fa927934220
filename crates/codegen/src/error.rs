use beamsmith_z80::Label;

/// Why a unit could not be compiled or placed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CompileError {
    /// A function passes one of the back end's limits.
    #[error("cannot translate the function `{function}`: {problem}")]
    Function {
        /// Its label.
        function: Label,
        /// What it does.
        problem: String,
    },
    /// The memory map is too small.
    #[error("no room for `{name}`: it needs {size} bytes of {kind}, and the largest gap left is {free}")]
    NoRoom {
        /// The function or data.
        name: String,
        /// Which part of the memory map is full.
        kind: &'static str,
        /// Bytes needed.
        size: usize,
        /// Bytes left in one piece.
        free: usize,
    },
}

/// A fault whose place the caller knows.
pub(crate) type Fallible<T> = Result<T, String>;

impl CompileError {
    pub(crate) fn in_function(function: Label) -> impl FnOnce(String) -> Self {
        move |problem| Self::Function { function, problem }
    }
}
