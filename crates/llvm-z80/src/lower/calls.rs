//! Calls, and the functions of C's library that LLVM takes for granted.

use std::collections::HashMap;

use beamsmith_codegen::{Declaration, FunctionId, Number, Unit};
use beamsmith_z80::Label;

use super::Lowering;
use crate::error::Fallible;
use crate::llvm::{Function, Module, Operation, Type, Typed, title};

/// Whether calls of this name are translated in place.
fn is_built_in(name: &str) -> bool {
    name.starts_with("llvm.") || matches!(name, "memcpy" | "memmove" | "memset" | "memcmp" | "bcmp")
}

fn widths<'a>(types: impl Iterator<Item = &'a Type>) -> Vec<usize> {
    types.flat_map(Type::integers).collect()
}

/// Declares the module's functions, and the routines that they call, by the types of the first call.
pub(super) fn declare<'a>(
    unit: &mut Unit,
    module: &'a Module,
    label: &mut impl FnMut(&str, bool) -> Label,
) -> HashMap<&'a str, FunctionId> {
    let mut ids = HashMap::new();
    for Function { name, exported, parameters, shape, .. } in &module.functions {
        let parameters = widths(parameters.iter().map(|(ty, _)| ty));
        let declaration = Declaration::new(label(name, *exported), parameters, shape.result.integers());
        ids.entry(name.as_str())
            .or_insert_with(|| unit.declare(Declaration { exported: *exported, ..declaration }));
    }
    for instruction in module.functions.iter().flat_map(Function::instructions) {
        // A name that starts with an underscore is one of rustc's own, whose library is missing.
        if let Operation::Call { result, callee, arguments } = &instruction.operation
            && !is_built_in(callee)
            && !callee.starts_with('_')
        {
            ids.entry(callee.as_str()).or_insert_with(|| {
                let parameters = widths(arguments.iter().map(|argument| &argument.ty));
                unit.declare(Declaration::new(Label::global(callee), parameters, result.integers()))
            });
        }
    }
    ids
}

impl Lowering<'_> {
    pub(super) fn call(&mut self, callee: &str, arguments: &[Typed], result: &Type) -> Fallible<Number> {
        if is_built_in(callee) {
            return self.built_in(callee.strip_prefix("llvm.").unwrap_or(callee), arguments, result);
        }
        let id = *self
            .function_ids
            .get(callee)
            .ok_or_else(|| format!("it calls `{}`, which the Z80 does not have", title(callee)))?;
        let Declaration { parameters, results, .. } = self.unit.declaration(id);
        if *results != result.integers()
            || *parameters != widths(arguments.iter().map(|argument| &argument.ty))
        {
            return Err(format!("it calls `{callee}` with other types than that takes"));
        }
        let inputs = arguments.iter().map(|argument| self.bytes(argument)).collect::<Fallible<Vec<_>>>()?;
        let bytes = self.builder.call(self.unit, id, &inputs.concat());
        Ok(self.within_type(bytes, result))
    }

    fn built_in(&mut self, name: &str, arguments: &[Typed], result: &Type) -> Fallible<Number> {
        match (name.split('.').next().unwrap_or(name), arguments) {
            ("lifetime" | "assume" | "experimental" | "dbg", _) => Ok(Vec::new()),
            ("trap" | "ubsantrap", _) => {
                self.builder.panic();
                let never = self.builder.new_block();
                self.builder.enter(never);
                Ok(Vec::new())
            }
            (name @ ("memcpy" | "memmove" | "memset" | "memcmp" | "bcmp"), [to, from, length, ..]) => {
                let (to, from, length) = (self.pointer(to)?, self.pointer(from)?, self.pointer(length)?);
                let mut bytes = self.block(name, to, from, length);
                bytes.truncate(result.width());
                Ok(bytes)
            }
            _ => self.intrinsic(name, arguments),
        }
    }

    fn block(&mut self, name: &str, to: Number, from: Number, length: Number) -> Number {
        match name {
            "memcmp" | "bcmp" => return self.builder.compare_blocks(&to, &from, &length),
            "memset" => self.builder.fill(&to, from[0], &length),
            _ => self.builder.copy(&to, &from, &length, name == "memmove"),
        }
        to
    }
}
