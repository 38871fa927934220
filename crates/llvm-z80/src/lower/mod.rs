//! From one function of LLVM's IR to one of bytes.

mod calls;
mod control;
mod intrinsics;

use std::collections::HashMap;
use std::path::Path;

use beamsmith_codegen::{
    Builder, Byte, FunctionId, Logic, Number, Shift, Test, Unit, ZERO, all_ones, constant, number, resized,
};
use beamsmith_z80::Label;

use crate::data::Statics;
use crate::error::{Fallible, TranslateError};
use crate::llvm::{
    self, Binary, Cast, Function, Instruction, Lines, Module, Operand, Operation, Predicate, Type, Typed,
};
use crate::{Line, Source};

struct Lowering<'a> {
    unit: &'a Unit,
    function_ids: &'a HashMap<&'a str, FunctionId>,
    statics: &'a Statics<'a>,
    function: &'a Function,
    builder: Builder,
    locals: HashMap<&'a str, Number>,
    tests: HashMap<&'a str, Test>,
    /// The differences of numbers that are not negative, which is how `abs_diff` starts.
    differences: HashMap<Number, [Number; 2]>,
    blocks: HashMap<&'a str, control::BlockState>,
    /// The number of the last of the user's lines that was met.
    line: u32,
}

/// Reads the exported functions `entries` of the text of a `.ll` file, with all that they use, as a unit
/// called `name`.
///
/// # Errors
///
/// If a function or static uses what has no translation. The error names it.
pub fn read(name: &str, ir: &str, entries: &[&str]) -> Result<Unit, TranslateError> {
    let mut module = llvm::parse(ir, &mut Lines::new("", &|_| false))?;
    Ok(lower(name, &mut module, entries, Vec::new())?.0)
}

/// Reads IR that has line tables, with the lines of the files that are the user's own. Its entry points are the
/// exported functions that are wanted, but for any that does nothing.
///
/// # Errors
///
/// As for [`read`], but the error has the nearest of the user's lines.
pub fn read_with_lines(
    name: &str,
    ir: &str,
    is_wanted: &dyn Fn(&str) -> bool,
    is_own: &dyn Fn(&Path) -> bool,
) -> Result<(Unit, Source), TranslateError> {
    let mut lines = Lines::new(ir, is_own);
    let mut module = llvm::parse(ir, &mut lines)?;
    let entries = module.functions.iter().filter(|f| f.exported && is_wanted(&f.name) && !f.is_empty());
    let entries: Vec<String> = entries.map(|function| function.name.clone()).collect();
    lower(name, &mut module, &entries.iter().map(String::as_str).collect::<Vec<_>>(), lines.found)
}

fn lower(
    name: &str,
    module: &mut Module,
    entries: &[&str],
    lines: Vec<Line>,
) -> Result<(Unit, Source), TranslateError> {
    module.retain_reachable(entries)?;
    module.call_by_numbers();
    module.retain_called();
    let mut source = Source::of(module, lines)?;
    let mut unit = Unit::new(name);
    unit.homes_follow_use = true;
    let mut label = |symbol: &str, exported| {
        let title = if exported { symbol.to_owned() } else { format!("{name}.{}", llvm::title(symbol)) };
        let mut labels = (0..)
            .map(|count| Label::global(if count == 0 { title.clone() } else { format!("{title}.{count}") }));
        let label =
            labels.find(|label| !source.names.contains_key(label)).expect("the numbers never run out");
        source.names.insert(label, symbol.to_owned());
        label
    };
    let statics = Statics::add_to(&mut unit, module, &mut label)?;
    let function_ids = calls::declare(&mut unit, module, &mut label);
    for function in &module.functions {
        let (builder, parameters) = Builder::new(&unit, function_ids[function.name.as_str()]);
        let (locals, tests, differences, blocks) = Default::default();
        let (function_ids, statics) = (&function_ids, &statics);
        let mut lowering = Lowering {
            unit: &unit,
            function_ids,
            statics,
            function,
            builder,
            locals,
            tests,
            differences,
            blocks,
            line: 0,
        };
        lowering.at_line(function.line);
        let mut bytes = parameters.into_iter().flatten();
        for (ty, name) in &function.parameters {
            let parameter = lowering.within_type(bytes.by_ref().take(ty.width()).collect(), ty);
            lowering.locals.insert(name, parameter);
        }
        lowering.lower_blocks().map_err(|problem| source.refusal(&function.name, lowering.line, problem))?;
        unit.define(lowering.builder);
    }
    Ok((unit, source))
}

fn bits_of(ty: &Type) -> Fallible<usize> {
    match ty {
        Type::Integer(bits) => Ok(*bits),
        _ => Err("it uses a structure where only an integer can be".to_owned()),
    }
}

/// Where a member lies among the bytes of an aggregate value.
fn member_bytes(mut ty: &Type, path: &[usize]) -> Fallible<std::ops::Range<usize>> {
    let mut start = 0;
    for &index in path {
        start += (0..index).filter_map(|earlier| ty.member(earlier)).map(Type::width).sum::<usize>();
        ty = ty.member(index).ok_or("it uses a member that does not exist")?;
    }
    Ok(start..start + ty.width())
}

impl<'a> Lowering<'a> {
    /// LLVM leaves what it has moved or merged with no line, which then goes with the one before.
    fn at_line(&mut self, line: u32) {
        if line > 0 {
            self.line = line;
            self.builder.line(line);
        }
    }

    /// The bits beyond an integer's width are always zero.
    fn within_type(&mut self, bytes: Number, ty: &Type) -> Number {
        match ty {
            Type::Integer(bits) => self.builder.at_most(bytes, all_ones(*bits)),
            _ => bytes,
        }
    }

    fn bytes(&mut self, value: &Typed) -> Fallible<Number> {
        let width = value.ty.width();
        let bytes = match &value.operand {
            Operand::Local(name) => self
                .locals
                .get(name.as_str())
                .cloned()
                .ok_or_else(|| format!("%{name} is used before it is set"))?,
            Operand::Aggregate(members) => {
                members.iter().map(|member| self.bytes(member)).collect::<Fallible<Vec<_>>>()?.concat()
            }
            Operand::Zero | Operand::Undefined => vec![ZERO; width],
            _ => {
                let bytes = self.statics.evaluate(value)?;
                self.builder.truncate(&bytes, bits_of(&value.ty)?)
            }
        };
        if bytes.len() == width {
            Ok(bytes)
        } else {
            Err("a value does not have the type it is used with".to_owned())
        }
    }

    fn integer(&mut self, value: &Typed) -> Fallible<Number> {
        bits_of(&value.ty)?;
        self.bytes(value)
    }

    /// An integer in whole bytes, so that its top bit is its sign if it has one.
    fn widened(&mut self, value: &Typed, signed: bool, width: usize) -> Fallible<Number> {
        let (bits, bytes) = (bits_of(&value.ty)?, self.bytes(value)?);
        Ok(if signed { self.builder.sign_extend(&bytes, bits, width) } else { resized(&bytes, width) })
    }

    fn pointer(&mut self, value: &Typed) -> Fallible<Number> {
        self.widened(value, false, 2)
    }

    fn test(&mut self, value: &Typed) -> Fallible<Test> {
        match &value.operand {
            Operand::Local(name) if self.tests.contains_key(name.as_str()) => {
                Ok(self.tests[name.as_str()].clone())
            }
            _ => Ok(Test::not_zero(&self.integer(value)?)),
        }
    }

    fn lower_instruction(&mut self, instruction: &'a Instruction) -> Fallible<()> {
        self.at_line(instruction.origin.line);
        let result = self.operation(&instruction.operation)?;
        self.locals.insert(&instruction.name, result);
        if let Some(test) =
            self.as_test(&instruction.operation)?.filter(|test| test.comparisons() <= MOST_COMPARISONS)
        {
            self.tests.insert(&instruction.name, test);
        }
        Ok(())
    }

    /// A truth value as something to branch on. If that is its only use, its byte is dead code.
    fn as_test(&mut self, operation: &Operation) -> Fallible<Option<Test>> {
        let is_truth = |value: &Typed| value.ty == Type::Integer(1);
        let mut test = |value| self.test(value).map(Box::new);
        Ok(Some(match operation {
            Operation::Binary(Binary::Xor, a, Typed { operand: Operand::Integer(1), .. }) if is_truth(a) => {
                Test::Not(test(a)?)
            }
            Operation::Binary(Binary::And, a, b)
            | Operation::Select(a, b, Typed { operand: Operand::Integer(0), .. })
                if is_truth(b) =>
            {
                Test::Both(test(a)?, test(b)?)
            }
            Operation::Binary(Binary::Or, a, b)
            | Operation::Select(a, Typed { operand: Operand::Integer(1), .. }, b)
                if is_truth(b) =>
            {
                Test::Either(test(a)?, test(b)?)
            }
            Operation::Cast(Cast::Exact, a, Type::Integer(1)) => Test::not_zero(&self.integer(a)?[..1]),
            Operation::Compare(predicate, a, b) => {
                let (a, b) = self.compared(*predicate, a, b)?;
                Test::Compare(*predicate, a, b)
            }
            _ => return Ok(None),
        }))
    }

    fn compared(&mut self, predicate: Predicate, a: &Typed, b: &Typed) -> Fallible<(Number, Number)> {
        let (signed, width) = (predicate.is_signed(), a.ty.width());
        Ok((self.widened(a, signed, width)?, self.widened(b, signed, width)?))
    }

    fn operation(&mut self, operation: &'a Operation) -> Fallible<Number> {
        Ok(match operation {
            Operation::Binary(binary, a, b) => self.binary(*binary, a, b)?,
            Operation::Compare(predicate, a, b) => {
                let (a, b) = self.compared(*predicate, a, b)?;
                vec![self.builder.truth(*predicate, &a, &b)]
            }
            Operation::Cast(_, value, ty) if value.ty == *ty => self.bytes(value)?,
            Operation::Cast(cast, value, ty) => {
                let bytes = self.widened(value, *cast == Cast::SignExtend, ty.width())?;
                self.builder.truncate(&bytes, bits_of(ty)?)
            }
            Operation::Select(condition, yes, no) => self.select(condition, yes, no)?,
            Operation::Extract(aggregate, path) => {
                self.bytes(aggregate)?[member_bytes(&aggregate.ty, path)?].to_vec()
            }
            Operation::Insert(aggregate, member, path) => {
                let mut bytes = self.bytes(aggregate)?;
                bytes.splice(member_bytes(&aggregate.ty, path)?, self.bytes(member)?);
                bytes
            }
            Operation::Allocate { ty, alignment } => self.builder.local(ty.size(), *alignment),
            Operation::Element { ty, pointer, indices } => self.element(ty, pointer, indices)?,
            Operation::Load { ty, pointer, volatile, most, .. } => {
                let pointer = self.pointer(pointer)?;
                let bytes = self.builder.load(&pointer, ty.width(), *volatile);
                let bytes = self.builder.at_most(bytes, *most);
                self.builder.truncate(&bytes, bits_of(ty)?)
            }
            Operation::Store { value, pointer } => {
                let (bytes, pointer) = (self.integer(value)?, self.pointer(pointer)?);
                if value.operand != Operand::Undefined {
                    self.builder.store(&pointer, &bytes);
                }
                Vec::new()
            }
            Operation::Call { result, callee, arguments } => self.call(callee, arguments, result)?,
            _ => return Err("a block has a branch or a phi in its middle".to_owned()),
        })
    }

    fn binary(&mut self, binary: Binary, left: &Typed, right: &Typed) -> Fallible<Number> {
        use Binary::*;
        let signed = matches!(
            binary,
            Divide { signed: true } | Remainder { signed: true } | ShiftRight { signed: true }
        );
        let width = left.ty.width();
        let (a, b) = (self.widened(left, signed, width)?, self.widened(right, signed, width)?);
        let builder = &mut self.builder;
        let result = match binary {
            Add => builder.add(&a, &b),
            Subtract => {
                let difference = builder.subtract(&a, &b);
                if !builder.may_be_negative(&a)
                    && !builder.may_be_negative(&b)
                    && bits_of(&left.ty)? % 8 == 0
                    && constant(&difference).is_none()
                {
                    self.differences.insert(difference.clone(), [a, b]);
                }
                difference
            }
            Multiply => builder.multiply(&a, &b),
            Divide { signed } => builder.divide(&a, &b, signed).0,
            Remainder { signed } => builder.divide(&a, &b, signed).1,
            ShiftLeft => builder.shift(&a, b[0], Shift::Left),
            ShiftRight { signed } => builder.shift(&a, b[0], Shift::Right { signed }),
            And => builder.logic(Logic::And, &a, &b),
            Or => builder.logic(Logic::Or, &a, &b),
            Xor => builder.logic(Logic::Xor, &a, &b),
        };
        Ok(builder.truncate(&result, bits_of(&left.ty)?))
    }

    fn select(&mut self, condition: &Typed, yes: &Typed, no: &Typed) -> Fallible<Number> {
        let (a, b) = (self.bytes(yes)?, self.bytes(no)?);
        if yes.ty != no.ty {
            return Err("a `select` has two types".to_owned());
        }
        Ok(match (&yes.ty, &a[..], &b[..]) {
            (Type::Integer(1), _, [ZERO]) => self.binary(Binary::And, condition, yes)?,
            (Type::Integer(1), [Byte::Constant(1)], _) => self.binary(Binary::Or, condition, no)?,
            _ => {
                let test = self.test(condition)?;
                self.builder.select(&test, &a, &b)
            }
        })
    }

    fn element(&mut self, ty: &Type, pointer: &Typed, indices: &[Typed]) -> Fallible<Number> {
        let mut address = self.pointer(pointer)?;
        let mut within: Option<&Type> = None;
        for index in indices {
            let bytes = self.widened(index, true, 2)?;
            let (member, bytes, size) = match within {
                None => (ty, bytes, ty.size()),
                Some(Type::Array(_, element)) => (&**element, bytes, element.size()),
                Some(outer) => {
                    let field = constant(&bytes).and_then(|field| usize::try_from(field).ok());
                    let found = field.and_then(|field| Some((outer.member(field)?, outer.offset_of(field))));
                    let (member, offset) = found.ok_or("it addresses a field that does not exist")?;
                    (member, number(offset as u128, 2), 1)
                }
            };
            address = self.builder.element(&address, &bytes, size as u16);
            within = Some(member);
        }
        Ok(address)
    }
}

/// A longer condition is computed as a byte, since each branch on a test repeats it.
const MOST_COMPARISONS: usize = 8;
