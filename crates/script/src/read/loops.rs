//! The four loops.

use beamsmith_game_api::probe::Operator;
use emmylua_parser::{
    LuaAstToken, LuaExpr, LuaForRangeStat, LuaForStat, LuaNameToken, LuaRepeatStat, LuaWhileStat,
};

use super::Reader;
use crate::error::{Refusable, Span};
use crate::flow::{Action, Bounds, Condition, Exit, NIL, Operand, Register, Step};

/// A `while` tests again at its end, which saves a jump in every turn, unless its test has more steps than this.
const LONGEST_REPEATED_TEST: usize = 4;

impl Reader<'_> {
    /// Reads a loop's body in a scope of its own, where `break` goes to `end`.
    fn loop_body(&mut self, end: usize, read: impl FnOnce(&mut Self) -> Refusable<()>) -> Refusable<()> {
        self.frame().loop_ends.push(end);
        self.scope(read)?;
        self.frame().loop_ends.pop();
        Ok(())
    }

    /// Declares a loop's variable as a copy, so that assigning to it does not disturb the loop.
    fn loop_variable(&mut self, name: &LuaNameToken, value: Operand) -> Refusable<()> {
        let span = self.span_of(name.get_range());
        let register = self.compute(Action::Copy, vec![value], span);
        self.declare(name.get_name_text(), span, false, |_| Ok(register))
    }

    pub(super) fn while_loop(&mut self, statement: &LuaWhileStat) -> Refusable<()> {
        let condition = self.part(statement.get_condition_expr(), statement)?;
        let [test, body, end] = [(); 3].map(|()| self.new_block());
        self.go_on_in(test, self.span(&condition));
        let size_before = self.frame().size();
        self.branch(&condition, [body, end], body)?;
        let is_short = self.frame().size() - size_before <= LONGEST_REPEATED_TEST;
        self.loop_body(end, |reader| reader.statements(statement.get_block(), false))?;
        if is_short {
            return self.branch(&condition, [body, end], end);
        }
        self.leave(Exit::jump(test, self.span(&condition)), end);
        Ok(())
    }

    pub(super) fn repeat_loop(&mut self, statement: &LuaRepeatStat) -> Refusable<()> {
        let condition = self.part(statement.get_condition_expr(), statement)?;
        let [body, end] = [(); 2].map(|()| self.new_block());
        self.go_on_in(body, self.span(statement));
        self.loop_body(end, |reader| {
            reader.statements(statement.get_block(), true)?;
            reader.branch(&condition, [end, body], end)
        })
    }

    pub(super) fn numeric_loop(&mut self, statement: &LuaForStat) -> Refusable<()> {
        let (span, name) = (self.span(statement), self.part(statement.get_var_name(), statement)?);
        let mut inputs: Vec<Operand> = Vec::new();
        for expression in statement.get_iter_expr() {
            let value = self.value(&expression)?;
            inputs.push(self.compute(Action::Copy, vec![value], span).into());
        }
        if inputs.len() == 2 {
            inputs.push(Operand::integer(1));
        }
        self.part((inputs.len() == 3).then_some(()), statement)?;
        let [body, end] = [(); 2].map(|()| self.new_block());
        self.leave(Exit::branch(Condition::LoopStarts, inputs.clone(), [body, end], span), body);
        self.loop_body(end, |reader| {
            reader.loop_variable(&name, inputs[0].clone())?;
            reader.statements(statement.get_block(), false)
        })?;
        self.leave(Exit::branch(Condition::LoopGoesOn, inputs, [body, end], span), end);
        Ok(())
    }

    pub(super) fn ipairs_loop(&mut self, statement: &LuaForRangeStat) -> Refusable<()> {
        let table = self.argument_of_ipairs(statement)?;
        let span = self.span(&table);
        let table = self.value(&table)?;
        let table = self.compute(Action::Copy, vec![table], span);
        let index = self.compute(Action::Copy, vec![Operand::integer(0)], span);
        let [next, body, end] = [(); 3].map(|()| self.new_block());
        self.leave_unless_more(table, index, [next, end], next, span);
        let add = Action::Arithmetic { operator: Operator::Add, wraps: false };
        self.add(Step {
            action: add,
            inputs: vec![index.into(), Operand::integer(1)],
            results: vec![index],
            span,
        });
        let element = self.compute(Action::Get(Bounds::Impossible), vec![table.into(), index.into()], span);
        self.leave(Exit::branch(Condition::Equal, vec![element.into(), NIL], [end, body], span), body);
        self.loop_body(end, |reader| {
            let values = [index.into(), element.into()].into_iter().chain(std::iter::repeat(NIL));
            for (name, value) in statement.get_var_name_list().zip(values) {
                reader.loop_variable(&name, value)?;
            }
            reader.statements(statement.get_block(), false)
        })?;
        self.leave_unless_more(table, index, [next, end], end, span);
        Ok(())
    }

    /// The length is read again in each turn, since the body may insert or remove.
    fn leave_unless_more(
        &mut self,
        table: Register,
        index: Register,
        targets: [usize; 2],
        next: usize,
        span: Span,
    ) {
        let extent = self.compute(Action::Extent, vec![table.into()], span);
        self.leave(Exit::branch(Condition::Less, vec![index.into(), extent.into()], targets, span), next);
    }

    fn argument_of_ipairs(&mut self, statement: &LuaForRangeStat) -> Refusable<LuaExpr> {
        let expressions: Vec<LuaExpr> = statement.get_expr_list().collect();
        if let [LuaExpr::CallExpr(call)] = &expressions[..]
            && self.global_called(call).as_deref() == Some("ipairs")
        {
            return self.part(call.get_args_list().and_then(|list| list.get_args().next()), call);
        }
        self.span(statement).refuse(
            "`for ... in` takes only `ipairs`, since a table keeps no list of its keys on this machine",
            "write `for i, item in ipairs(items)`; to go through a record, keep its names in an array",
        )
    }
}
