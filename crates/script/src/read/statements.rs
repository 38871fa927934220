//! Declarations, assignments and `if`.

use emmylua_parser::{
    LuaAssignStat, LuaAstNode, LuaExpr, LuaFuncStat, LuaIfClauseStat, LuaIfStat, LuaLocalStat, LuaStat,
    LuaVarExpr,
};

use super::{Method, Reader};
use crate::error::{Refusable, Span};
use crate::flow::{Action, Exit, ExitKind, Operand, Register};
use crate::value::Value;

/// The left side of an assignment.
enum Target {
    Name(String),
    Entry { table: Operand, key: Operand },
}

impl Reader<'_> {
    pub(super) fn statement(&mut self, statement: &LuaStat) -> Refusable<()> {
        let span = self.span(statement);
        match statement {
            LuaStat::LocalStat(local) => self.local_statement(local),
            LuaStat::AssignStat(assignment) => self.assignment(assignment),
            LuaStat::CallExprStat(call) => {
                self.call(&self.part(call.get_call_expr(), call)?, Some(0)).map(drop)
            }
            LuaStat::FuncStat(definition) => self.definition(definition),
            LuaStat::LocalFuncStat(definition) => {
                let local = self.part(definition.get_local_name(), definition)?;
                let name = self.part(local.get_name_token(), definition)?.get_name_text().to_owned();
                let closure = self.part(definition.get_closure(), definition)?;
                self.declare(&name, self.span(&local), false, |reader| {
                    let register = reader.closure(&closure, &name, false)?;
                    reader.functions.last_mut().expect("it was just read").is_local = true;
                    Ok(register)
                })
            }
            LuaStat::IfStat(choice) => self.choice(choice),
            LuaStat::DoStat(block) => self.block(block.get_block()),
            LuaStat::WhileStat(repetition) => self.while_loop(repetition),
            LuaStat::RepeatStat(repetition) => self.repeat_loop(repetition),
            LuaStat::ForStat(repetition) => self.numeric_loop(repetition),
            LuaStat::ForRangeStat(repetition) => self.ipairs_loop(repetition),
            LuaStat::BreakStat(_) => {
                let Some(&end) = self.frame().loop_ends.last() else {
                    return span.refuse("this `break` is not in a loop", "`return` leaves a function");
                };
                self.leave_for_good(Exit::jump(end, span));
                Ok(())
            }
            LuaStat::ReturnStat(results) => {
                let inputs = self.all_values(&results.get_expr_list().collect::<Vec<_>>())?;
                self.leave_for_good(Exit { kind: ExitKind::Return, inputs, targets: Vec::new(), span });
                Ok(())
            }
            LuaStat::GotoStat(jump) => {
                self.go_to(self.part(jump.get_label_name_token(), jump)?.get_name_text(), span)
            }
            LuaStat::LabelStat(_) | LuaStat::EmptyStat(_) => Ok(()),
            LuaStat::GlobalStat(_) | LuaStat::ContinueStat(_) => span.refuse("this is not Lua 5.4", ""),
        }
    }

    /// A register of its own for a value, which no later assignment changes. Those from `first_new` on already are.
    pub(super) fn kept(&mut self, value: Operand, first_new: usize, span: Span) -> Register {
        match value {
            Operand::Register(register) if register.0 >= first_new => register,
            _ => self.compute(Action::Copy, vec![value], span),
        }
    }

    fn local_statement(&mut self, statement: &LuaLocalStat) -> Refusable<()> {
        let names: Vec<_> = statement.get_local_name_list().collect();
        let first_new = self.frame().function.registers;
        let values = self.values(&statement.get_value_exprs().collect::<Vec<_>>(), names.len())?;
        for (name, value) in names.iter().zip(values) {
            let (span, attribute) = (self.span(name), name.get_attrib());
            if attribute.as_ref().is_some_and(|attribute| !attribute.is_const()) {
                return span.refuse("the only attribute is <const>, since <close> needs metatables", "");
            }
            let (token, register) =
                (self.part(name.get_name_token(), name)?, self.kept(value, first_new, span));
            self.declare(token.get_name_text(), span, attribute.is_some(), |_| Ok(register))?;
        }
        Ok(())
    }

    fn target(&mut self, variable: &LuaVarExpr) -> Refusable<Target> {
        match variable {
            LuaVarExpr::NameExpr(name) => Ok(Target::Name(self.part(name.get_name_text(), name)?)),
            LuaVarExpr::IndexExpr(index) => {
                let table = self.value(&self.part(index.get_prefix_expr(), index)?)?;
                let key = self.key(self.part(index.get_index_key(), index)?)?;
                self.names.fields_written.extend(key.constant().and_then(Value::as_text).cloned());
                Ok(Target::Entry { table, key })
            }
        }
    }

    fn assign(&mut self, target: Target, value: Operand, span: Span) -> Refusable<()> {
        match target {
            Target::Name(name) => return self.store(&name, value, span),
            Target::Entry { table, key } => self.act(Action::Set, vec![table, key, value], span),
        }
        Ok(())
    }

    fn assignment(&mut self, statement: &LuaAssignStat) -> Refusable<()> {
        let (variables, expressions) = statement.get_var_and_expr_list();
        let (span, first_new) = (self.span(statement), self.frame().function.registers);
        let mut targets =
            variables.iter().map(|variable| self.target(variable)).collect::<Refusable<Vec<_>>>()?;
        let mut values = self.values(&expressions, targets.len())?;
        if targets.len() > 1 {
            // Everything is read before anything is written.
            let entries = targets.iter_mut().flat_map(|target| match target {
                Target::Entry { table, key } => vec![table, key],
                Target::Name(_) => Vec::new(),
            });
            for operand in entries.chain(&mut values).filter(|operand| operand.register().is_some()) {
                *operand = self.kept(operand.clone(), first_new, span).into();
            }
        }
        for ((target, value), variable) in targets.into_iter().zip(values).zip(&variables).rev() {
            self.assign(target, value, self.span(variable))?;
        }
        Ok(())
    }

    fn definition(&mut self, statement: &LuaFuncStat) -> Refusable<()> {
        let name = self.part(statement.get_func_name(), statement)?;
        let mut is_method = false;
        if let LuaVarExpr::IndexExpr(index) = &name {
            is_method = index.get_index_token().is_some_and(|token| token.is_colon());
            if let Some(LuaExpr::NameExpr(owner)) = index.get_prefix_expr().filter(|_| is_method)
                && let Some((owner, name)) = owner.get_name_text().zip(index.get_name_token())
            {
                let (owner_is_global, span) = (self.is_global(&owner), self.span(statement));
                self.names.methods.push(Method {
                    owner: owner.into(),
                    owner_is_global,
                    name: name.get_name_text().into(),
                    span,
                });
            }
        }
        let target = self.target(&name)?;
        let closure = self.part(statement.get_closure(), statement)?;
        let function = self.closure(&closure, &name.syntax().text().to_string(), is_method)?;
        self.assign(target, function.into(), self.span(&name))
    }

    fn choice(&mut self, statement: &LuaIfStat) -> Refusable<()> {
        let mut arms = vec![(self.part(statement.get_condition_expr(), statement)?, statement.get_block())];
        let mut otherwise = None;
        for clause in statement.get_all_clause() {
            match clause {
                LuaIfClauseStat::ElseIf(arm) => {
                    arms.push((self.part(arm.get_condition_expr(), &arm)?, arm.get_block()))
                }
                LuaIfClauseStat::Else(arm) => otherwise = arm.get_block(),
            }
        }
        let (span, end) = (self.span(statement), self.new_block());
        for (condition, body) in arms {
            let (yes, no) = (self.new_block(), self.new_block());
            self.branch(&condition, [yes, no], yes)?;
            self.block(body)?;
            self.leave(Exit::jump(end, span), no);
        }
        self.block(otherwise)?;
        self.go_on_in(end, span);
        Ok(())
    }
}
