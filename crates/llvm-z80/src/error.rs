/// Why a module could not be translated.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranslateError {
    /// A line outside any function is not IR that we read.
    #[error("line {line} of the IR: {problem}")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// What was found there.
        problem: String,
    },
    /// A function uses something that has no translation.
    #[error("cannot translate the function `{function}`: {problem}")]
    Function {
        /// Its name in the IR.
        function: String,
        /// What it uses.
        problem: String,
    },
    /// One of the user's lines leads to something that has no translation.
    #[error("{}, line {}: {problem}", line.file.display(), line.line)]
    AtLine {
        /// The nearest line to the fault.
        line: crate::Line,
        /// What it uses.
        problem: String,
    },
    /// A static's initial value has no translation.
    #[error("cannot translate the static `{name}`: {problem}")]
    Static {
        /// Its name in the IR.
        name: String,
        /// What it holds.
        problem: String,
    },
    /// The back end refused it.
    #[error(transparent)]
    Compile(#[from] beamsmith_codegen::CompileError),
}

/// A fault whose place the caller knows.
pub(crate) type Fallible<T> = Result<T, String>;

impl TranslateError {
    pub(crate) fn in_function(function: &str) -> impl FnOnce(String) -> Self {
        move |problem| Self::Function { function: function.to_owned(), problem }
    }
}
