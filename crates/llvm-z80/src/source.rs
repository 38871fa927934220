//! What ties a unit to the user's own lines of Rust.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use beamsmith_codegen::CompileError;
use beamsmith_z80::Label;

use crate::TranslateError;
use crate::llvm::{Function, Module, Operation, title};

/// A line of one of the user's files.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Line {
    /// The file's whole path.
    pub file: PathBuf,
    /// From 1.
    pub line: u32,
    /// The function that it is in.
    pub function: String,
}

/// The lines that a unit was made from.
#[derive(Debug, Clone, Default)]
pub struct Source {
    lines: Vec<Line>,
    /// The numbers of the lines at which `core` can panic, with what would be wrong.
    pub panics: BTreeSet<(u32, &'static str)>,
    /// By name, each function's own line, or else one that leads to it.
    functions: HashMap<String, u32>,
    pub(crate) names: HashMap<Label, String>,
}

impl Source {
    /// `module` has only what its exported functions use. It is refused if that has no translation.
    pub(crate) fn of(module: &Module, lines: Vec<Line>) -> Result<Self, TranslateError> {
        let mut source = Self { lines, ..Self::default() };
        let functions = module.functions.iter().map(|function| (function.name.as_str(), function)).collect();
        let mut causes = HashMap::new();
        for function in module.functions.iter().filter(|function| function.exported) {
            source.visit(function, 0, &functions, &mut causes)?;
        }
        Ok(source)
    }

    /// Follows every call from a function that line number `caller` leads to. `causes` has, for each function that
    /// is done, what can go wrong in it away from the user's lines. One that is not done is active.
    fn visit<'a>(
        &mut self,
        function: &'a Function,
        caller: u32,
        functions: &HashMap<&'a str, &'a Function>,
        causes: &mut HashMap<&'a str, BTreeSet<&'static str>>,
    ) -> Result<(), TranslateError> {
        if causes.contains_key(function.name.as_str()) {
            return Ok(());
        }
        let own = if function.line == 0 { caller } else { function.line };
        self.functions.insert(function.name.clone(), own);
        let mut unplaced = BTreeSet::new();
        for instruction in function.instructions() {
            let (line, mut found) = (instruction.origin.line, BTreeSet::new());
            let nearest = if line == 0 { own } else { line };
            match &instruction.operation {
                Operation::Unsupported(problem) => {
                    return Err(self.refusal(&function.name, nearest, problem.clone()));
                }
                Operation::Call { callee, .. } if callee == "llvm.trap" => {
                    found.extend(instruction.origin.cause)
                }
                Operation::Call { callee, .. } if let Some(callee) = functions.get(callee.as_str()) => {
                    if self.functions.contains_key(&callee.name) && !causes.contains_key(callee.name.as_str())
                    {
                        let problem = format!(
                            "`{}` is recursive, and here a function's values have fixed addresses; keep a stack in an array",
                            title(&callee.name)
                        );
                        return Err(self.refusal(&function.name, nearest, problem));
                    }
                    self.visit(callee, nearest, functions, causes)?;
                    found.extend(&causes[callee.name.as_str()]);
                }
                _ => {}
            }
            if line == 0 {
                unplaced.extend(found);
            } else {
                self.panics.extend(found.into_iter().map(|cause| (line, cause)));
            }
        }
        causes.insert(&function.name, unplaced);
        Ok(())
    }

    /// The line that has a number in [`Compiled::lines`](beamsmith_codegen::Compiled::lines).
    pub fn line(&self, number: u32) -> Option<&Line> {
        self.lines.get(number.checked_sub(1)? as usize)
    }

    /// One of the back end's refusals, at the user's line if it has one.
    pub fn explain(&self, error: CompileError) -> TranslateError {
        match &error {
            CompileError::Function { function, problem } if let Some(name) = self.names.get(function) => {
                self.refusal(name, 0, problem.clone())
            }
            _ => error.into(),
        }
    }

    /// A problem at line number `line`, or if that is 0, anywhere in the function.
    pub(crate) fn refusal(&self, function: &str, line: u32, problem: String) -> TranslateError {
        match self.line(line).or_else(|| self.line(*self.functions.get(function)?)) {
            Some(line) => TranslateError::AtLine { line: line.clone(), problem },
            None => TranslateError::Function { function: title(function), problem },
        }
    }
}
