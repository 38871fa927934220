//! Calls, and the functions of C's library that LLVM takes for granted.

use super::Lowering;
use crate::error::Fallible;
use crate::ir::{Callee, ExitKind, Number, Routine, constant};
use crate::llvm::{Type, Typed};

/// Up to this many bytes are copied or filled by plain loads and stores.
const SHORT_BLOCK: u128 = 4;

/// Whether calls of this name are translated in place.
fn is_built_in(name: &str) -> bool {
    name.starts_with("llvm.") || matches!(name, "memcpy" | "memmove" | "memset" | "memcmp" | "bcmp")
}

impl Lowering<'_> {
    pub(super) fn call(&mut self, callee: &str, arguments: &[Typed], result: &Type) -> Fallible<Number> {
        if is_built_in(callee) {
            return self.built_in(callee.strip_prefix("llvm.").unwrap_or(callee), arguments, result);
        }
        let target = match self.context.function_numbers.get(callee) {
            Some(&number) => {
                let function = &self.context.module.functions[number];
                let parameters = function.parameters.iter().map(|(ty, _)| ty);
                if function.result != *result || !parameters.eq(arguments.iter().map(|argument| &argument.ty))
                {
                    return Err(format!("it calls `{callee}` with other types than that takes"));
                }
                Callee::Function(number)
            }
            None if callee.starts_with('_') => {
                return Err(format!("it calls `{callee}`, which is not in the IR"));
            }
            None => Callee::External(callee.to_owned()),
        };
        let inputs =
            arguments.iter().map(|argument| self.bytes(argument)).collect::<Fallible<Vec<_>>>()?.concat();
        let signature = match target {
            Callee::External(_) => {
                crate::passes::fixed_signature(arguments.iter().map(|argument| &argument.ty), result)?
            }
            _ => Default::default(),
        };
        let bytes = self.builder.call(target, signature, inputs, result.width());
        Ok(self.within_type(bytes, result))
    }

    fn built_in(&mut self, name: &str, arguments: &[Typed], result: &Type) -> Fallible<Number> {
        match (name.split('.').next().unwrap_or(name), arguments) {
            ("lifetime" | "assume" | "experimental" | "dbg", _) => Ok(Vec::new()),
            ("trap" | "ubsantrap", _) => {
                self.builder.exit(ExitKind::Panic, Vec::new(), Vec::new());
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
        let builder = &mut self.builder;
        match (name, constant(&length)) {
            ("memcmp" | "bcmp", _) => return builder.routine(Routine::Compare, [from, to, length].concat()),
            ("memset", Some(length @ ..=SHORT_BLOCK)) => builder.store(&to, &vec![from[0]; length as usize]),
            ("memset", _) => drop(builder.routine(Routine::Fill, [&to, &from[..1], &length].concat())),
            (_, Some(length @ ..=SHORT_BLOCK)) => {
                let bytes = builder.load(&from, length as usize, false);
                builder.store(&to, &bytes);
            }
            (_, known) => {
                let routine = match (name, known) {
                    ("memmove", _) => Routine::Move,
                    (_, Some(_)) => Routine::CopySome,
                    (_, None) => Routine::Copy,
                };
                builder.routine(routine, [&from[..], &to, &length].concat());
            }
        }
        to
    }
}
