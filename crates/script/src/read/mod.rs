//! From the text of a file to [`Function`]s.

mod conditions;
mod expressions;
mod loops;
mod nesting;
mod scopes;
mod statements;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use emmylua_parser::{LuaAstNode, LuaLanguageLevel, LuaParseErrorKind, LuaParser, ParserConfig};
use text_size::TextRange;

use crate::error::{Refusable, Span};
use crate::flow::{Action, Exit, Function, Operand, Register, Step};
use crate::value::Text;
use scopes::Frame;

/// Blocks and expressions nest at most this deep, as in Lua itself.
const DEEPEST: usize = 200;

/// How the scripts use each name, for finding misspellings. The places are the first of each.
#[derive(Default)]
pub(crate) struct Names {
    /// The start of the first script, for a fault that has no place.
    pub start: Span,
    pub globals_read: BTreeMap<Text, Span>,
    pub globals_written: BTreeMap<Text, Span>,
    pub globals_written_in_functions: BTreeMap<Text, Span>,
    pub locals: BTreeSet<Text>,
    pub methods: Vec<Method>,
    pub class_mentions: Vec<ClassMention>,
    pub fields_read: BTreeMap<Text, Span>,
    pub fields_written: BTreeSet<Text>,
    /// Every string in the text, since any of them may be used as a key.
    pub strings: BTreeMap<Text, Span>,
    /// The arguments of `require`.
    pub modules: Vec<(Text, Span)>,
    /// Every place that has a string.
    pub string_uses: BTreeSet<(Text, Span)>,
    pub wording: crate::wording::Wording,
    pub bases: Vec<Base>,
    /// The classes that modules declare.
    pub behaviours: BTreeSet<Text>,
    /// The files that are modules.
    pub module_files: BTreeSet<u32>,
}

/// A class that builds on another.
pub(crate) struct Base {
    pub class: Text,
    pub base: Text,
    pub span: Span,
}

/// A `function OWNER:NAME()`.
pub(crate) struct Method {
    pub owner: Text,
    pub owner_is_global: bool,
    pub name: Text,
    pub span: Span,
}

/// A call of `spawn`, `find` or `find_all`.
pub(crate) struct ClassMention {
    /// The class, if it is written in the call.
    pub class: Option<Text>,
    pub spawns: bool,
    pub span: Span,
}

struct Reader<'a> {
    whole_file: Span,
    functions: &'a mut Vec<Function>,
    names: &'a mut Names,
    /// The function being read, after those around it.
    frames: Vec<Frame>,
    /// Where the locals that inner functions use are declared.
    captured: HashSet<u32>,
    depth: usize,
}

/// Adds a file's functions to `functions`, and returns the number of its top level.
pub(crate) fn read(
    text: &str,
    whole_file: Span,
    functions: &mut Vec<Function>,
    names: &mut Names,
) -> Refusable<usize> {
    nesting::check(text, whole_file)?;
    let mut config = ParserConfig::with_level(LuaLanguageLevel::Lua54);
    config.enable_emmylua_doc = false;
    let tree = LuaParser::parse(text, config);
    let mut errors = tree.get_errors().iter().filter(|error| error.kind == LuaParseErrorKind::SyntaxError);
    if let Some(error) = errors.next() {
        let span = Span { start: error.range.start().into(), end: error.range.end().into(), ..whole_file };
        return span.refuse(format!("this is not Lua 5.4: {}", error.message), "");
    }
    let first = functions.len();
    let mut reader =
        Reader { whole_file, functions, names, frames: Vec::new(), captured: HashSet::new(), depth: 0 };
    // A local is found to be captured only after it has been used, so such a file is read twice.
    loop {
        let captured = reader.captured.len();
        let top_level =
            reader.function("the top level".into(), whole_file, &[], tree.get_chunk_node().get_block())?;
        if reader.captured.len() == captured {
            return Ok(top_level);
        }
        reader.functions.truncate(first);
    }
}

impl Reader<'_> {
    fn span_of(&self, range: TextRange) -> Span {
        Span { start: range.start().into(), end: range.end().into(), ..self.whole_file }
    }

    fn span(&self, node: &impl LuaAstNode) -> Span {
        self.span_of(node.get_range())
    }

    /// A part that the grammar requires. The parser is made for editors, and lets some go missing.
    fn part<T>(&self, part: Option<T>, whole: &impl LuaAstNode) -> Refusable<T> {
        part.ok_or_else(|| self.span(whole).refusal("this is not Lua 5.4: something is missing here", ""))
    }

    fn nested<T>(&mut self, span: Span, read: impl FnOnce(&mut Self) -> Refusable<T>) -> Refusable<T> {
        if self.depth == DEEPEST {
            return span
                .refuse(format!("this is nested more than {DEEPEST} deep"), "split it up with locals");
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("all code is in a function")
    }

    fn new_register(&mut self) -> Register {
        self.frame().function.new_register()
    }

    fn new_block(&mut self) -> usize {
        self.frame().function.new_block()
    }

    fn add(&mut self, step: Step) {
        let frame = self.frame();
        frame.function.blocks[frame.block].steps.push(step);
    }

    /// Adds a step that has no result.
    fn act(&mut self, action: Action, inputs: Vec<Operand>, span: Span) {
        self.add(Step { action, inputs, results: Vec::new(), span });
    }

    /// Adds a step, and returns its result.
    fn compute(&mut self, action: Action, inputs: Vec<Operand>, span: Span) -> Register {
        let result = self.new_register();
        self.add(Step { action, inputs, results: vec![result], span });
        result
    }

    /// Ends the current block, and goes on in `next`.
    fn leave(&mut self, exit: Exit, next: usize) {
        let frame = self.frame();
        frame.function.blocks[frame.block].exit = exit;
        frame.block = next;
    }

    /// Ends the current block. Whatever follows is reached only through a label.
    fn leave_for_good(&mut self, exit: Exit) {
        let next = self.new_block();
        self.leave(exit, next);
    }

    fn go_on_in(&mut self, block: usize, span: Span) {
        self.leave(Exit::jump(block, span), block);
    }
}
