//! Functions, the locals and labels in sight, and what a name means.

use emmylua_parser::{LuaAstNode, LuaBlock, LuaClosureExpr, LuaStat};

use super::Reader;
use crate::error::{Refusable, Span};
use crate::flow::{Action, Exit, ExitKind, Function, Operand, Register, Step, Variable};
use crate::value::Text;

/// A function that is being read.
#[derive(Default)]
pub(super) struct Frame {
    pub function: Function,
    pub block: usize,
    /// Where `break` goes, innermost last.
    pub loop_ends: Vec<usize>,
    locals: Vec<Local>,
    labels: Vec<Label>,
    /// For each open block, how many locals were in sight before its current statement.
    open_blocks: Vec<usize>,
}

#[derive(Clone)]
pub(super) enum Storage {
    Register(Register),
    Variable(Variable),
}

#[derive(Clone)]
struct Local {
    name: Text,
    declared_at: u32,
    storage: Storage,
    is_constant: bool,
}

struct Label {
    name: String,
    block: usize,
    /// Its place in [`Frame::open_blocks`].
    depth: usize,
    /// The first `goto` to it so far, and how many locals its block had then.
    first_jump: Option<(Span, usize)>,
}

impl Frame {
    /// How many values and blocks it has so far.
    pub fn size(&self) -> usize {
        self.function.registers + self.function.blocks.len()
    }
}

impl Reader<'_> {
    /// Reads a function, and returns its number.
    pub(super) fn function(
        &mut self,
        name: String,
        span: Span,
        parameters: &[(Text, Span)],
        body: Option<LuaBlock>,
    ) -> Refusable<usize> {
        let count = parameters.len();
        let mut function =
            Function { name, span, parameters: count, registers: count, ..Function::default() };
        function.new_block();
        self.frames.push(Frame { function, ..Frame::default() });
        for (number, (name, span)) in parameters.iter().enumerate() {
            self.declare(name, *span, false, |_| Ok(Register(number)))?;
        }
        self.block(body)?;
        self.leave_for_good(Exit { kind: ExitKind::Return, span, ..Exit::default() });
        self.functions.extend(self.frames.pop().map(|frame| frame.function));
        Ok(self.functions.len() - 1)
    }

    pub(super) fn closure(
        &mut self,
        closure: &LuaClosureExpr,
        name: &str,
        is_method: bool,
    ) -> Refusable<Register> {
        let span = self.span(closure);
        let mut parameters = Vec::from_iter(is_method.then(|| ("self".into(), span)));
        for parameter in self.part(closure.get_params_list(), closure)?.get_params() {
            let token = parameter.get_name_token().ok_or_else(|| self.no_dots(&parameter))?;
            parameters.push((token.get_name_text().into(), self.span(&parameter)));
        }
        let function = self.function(name.into(), span, &parameters, closure.get_block())?;
        Ok(self.compute(Action::Closure(function), Vec::new(), span))
    }

    pub(super) fn no_dots(&self, dots: &impl LuaAstNode) -> crate::error::Refusal {
        let problem = "`...` needs a stack of values, and here each function has a fixed few bytes";
        self.span(dots).refusal(problem, "name each parameter, or pass a table")
    }

    /// Brings a local into sight, and then gives it the register that `value` makes for it.
    pub(super) fn declare(
        &mut self,
        name: &str,
        span: Span,
        is_constant: bool,
        value: impl FnOnce(&mut Self) -> Refusable<Register>,
    ) -> Refusable<()> {
        self.names.locals.insert(name.into());
        let local = |storage| Local { name: name.into(), declared_at: span.start, storage, is_constant };
        // The top level only runs in the build, so its locals need not be quick.
        if self.frames.len() > 1 && !self.captured.contains(&span.start) {
            let stand_in = self.new_register();
            self.frame().locals.push(local(Storage::Register(stand_in)));
            let register = value(self)?;
            self.frame().locals.pop();
            self.frame().locals.push(local(Storage::Register(register)));
            return Ok(());
        }
        let frame = self.frame();
        let variable = Variable::Own(frame.function.own_variables);
        frame.function.own_variables += 1;
        frame.locals.push(local(Storage::Variable(variable.clone())));
        self.act(Action::Declare(variable.clone()), Vec::new(), span);
        let register = value(self)?;
        self.act(Action::Initialise(variable), vec![register.into()], span);
        Ok(())
    }

    /// The local of this name, as the function at `depth` sees it.
    fn local(&mut self, name: &str, depth: usize) -> Option<Local> {
        if let Some(local) = self.frames[depth].locals.iter().rfind(|local| &*local.name == name) {
            return Some(local.clone());
        }
        let outer = self.local(name, depth.checked_sub(1)?)?;
        let variable = match outer.storage {
            Storage::Variable(variable) => variable,
            Storage::Register(_) => {
                self.captured.insert(outer.declared_at);
                Variable::Own(0)
            }
        };
        let captures = &mut self.frames[depth].function.captures;
        let index = captures.iter().position(|known| *known == variable).unwrap_or_else(|| {
            captures.push(variable);
            captures.len() - 1
        });
        Some(Local { storage: Storage::Variable(Variable::Captured(index)), ..outer })
    }

    pub(super) fn storage(&mut self, name: &str) -> Storage {
        let local = self.local(name, self.frames.len() - 1);
        local.map_or_else(|| Storage::Variable(Variable::Global(name.into())), |local| local.storage)
    }

    pub(super) fn is_global(&mut self, name: &str) -> bool {
        matches!(self.storage(name), Storage::Variable(Variable::Global(_)))
    }

    pub(super) fn load(&mut self, name: &str, span: Span) -> Register {
        match self.storage(name) {
            Storage::Register(register) => register,
            Storage::Variable(variable) => {
                if let Variable::Global(name) = &variable {
                    self.names.globals_read.entry(name.clone()).or_insert(span);
                }
                self.compute(Action::Load(variable), Vec::new(), span)
            }
        }
    }

    pub(super) fn store(&mut self, name: &str, value: Operand, span: Span) -> Refusable<()> {
        if self.local(name, self.frames.len() - 1).is_some_and(|local| local.is_constant) {
            return span.refuse(format!("`{name}` is declared <const>"), "take <const> away to change it");
        }
        match self.storage(name) {
            Storage::Register(register) => self.add(Step::copy(register, value, span)),
            Storage::Variable(variable) => {
                if let Variable::Global(name) = &variable {
                    self.names.globals_written.entry(name.clone()).or_insert(span);
                    if self.frames.len() > 1 {
                        self.names.globals_written_in_functions.entry(name.clone()).or_insert(span);
                    }
                }
                self.act(Action::Store(variable), vec![value], span);
            }
        }
        Ok(())
    }

    /// Runs `read`, and then puts the locals that it declared out of sight.
    pub(super) fn scope<T>(&mut self, read: impl FnOnce(&mut Self) -> Refusable<T>) -> Refusable<T> {
        let locals = self.frame().locals.len();
        let result = read(self)?;
        self.frame().locals.truncate(locals);
        Ok(result)
    }

    pub(super) fn block(&mut self, block: Option<LuaBlock>) -> Refusable<()> {
        self.scope(|reader| reader.statements(block, false))
    }

    /// Reads a block's statements, and leaves their locals in sight. `is_followed` by an `until` that sees them.
    pub(super) fn statements(&mut self, block: Option<LuaBlock>, is_followed: bool) -> Refusable<()> {
        let statements: Vec<LuaStat> = block.iter().flat_map(LuaBlock::get_stats).collect();
        let (labels, depth) = (self.frame().labels.len(), self.frame().open_blocks.len());
        for statement in &statements {
            if let Some(name) = label_name(statement) {
                if self.frame().labels.iter().any(|label| label.name == name) {
                    return self.span(statement).refuse(format!("there is already a label `{name}`"), "");
                }
                let block = self.new_block();
                self.frame().labels.push(Label { name, block, depth, first_jump: None });
            }
        }
        let is_void =
            |statement: &LuaStat| matches!(statement, LuaStat::LabelStat(_) | LuaStat::EmptyStat(_));
        let last_real = statements.iter().rposition(|statement| !is_void(statement));
        for (position, statement) in statements.iter().enumerate() {
            let frame = self.frame();
            frame.open_blocks.truncate(depth);
            frame.open_blocks.push(frame.locals.len());
            let span = self.span(statement);
            match label_name(statement) {
                Some(name) => self.place_label(&name, span, is_followed || Some(position) < last_real)?,
                None => self.nested(span, |reader| reader.statement(statement))?,
            }
            if matches!(statement, LuaStat::ReturnStat(_)) && Some(position) < last_real {
                return span
                    .refuse("`return` must be the last statement of its block", "write `do return end`");
            }
        }
        self.frame().open_blocks.truncate(depth);
        self.frame().labels.truncate(labels);
        Ok(())
    }

    fn place_label(&mut self, name: &str, span: Span, locals_are_used: bool) -> Refusable<()> {
        let frame = self.frame();
        let label = frame.labels.iter().find(|label| label.name == name).expect("its block listed it");
        if let Some((jump, locals)) = label.first_jump.filter(|_| locals_are_used)
            && let Some(skipped) = frame.locals.get(locals)
        {
            let problem = format!("this jumps into the scope of the local `{}`", skipped.name);
            return jump.refuse(problem, "declare it before the `goto`");
        }
        let block = label.block;
        self.go_on_in(block, span);
        Ok(())
    }

    pub(super) fn go_to(&mut self, name: &str, span: Span) -> Refusable<()> {
        let Frame { labels, open_blocks, .. } = self.frame();
        let Some(label) = labels.iter_mut().find(|label| label.name == name) else {
            return Err(span.unknown("label", name, labels.iter().map(|label| label.name.as_str())));
        };
        label.first_jump.get_or_insert((span, open_blocks[label.depth]));
        let exit = Exit::jump(label.block, span);
        self.leave_for_good(exit);
        Ok(())
    }
}

fn label_name(statement: &LuaStat) -> Option<String> {
    let LuaStat::LabelStat(label) = statement else { return None };
    Some(label.get_label_name_token()?.get_name_text().into())
}
