//! Comparisons, `not`, `and` and `or`, which all become branches.

use emmylua_parser::{BinaryOperator, LuaExpr, LuaLiteralToken, UnaryOperator};

use super::Reader;
use super::expressions::{binary, unary, without_brackets};
use crate::error::Refusable;
use crate::flow::{Bounds, Condition, Exit, Operand, Register, Sort, Step};
use crate::value::Value;

/// A comparison's condition, whether it takes the operands exchanged, and whether it means the opposite.
fn comparison(operator: BinaryOperator) -> Option<(Condition, bool, bool)> {
    Some(match operator {
        BinaryOperator::OpEq => (Condition::Equal, false, false),
        BinaryOperator::OpNe => (Condition::Equal, false, true),
        BinaryOperator::OpLt => (Condition::Less, false, false),
        BinaryOperator::OpLe => (Condition::AtMost, false, false),
        BinaryOperator::OpGt => (Condition::Less, true, false),
        BinaryOperator::OpGe => (Condition::AtMost, true, false),
        _ => return None,
    })
}

fn is_boolean(expression: &LuaExpr) -> bool {
    matches!(unary(expression), Some((UnaryOperator::OpNot, _)))
        || binary(expression).is_some_and(|(operator, ..)| comparison(operator).is_some())
}

pub(super) fn is_logic(expression: &LuaExpr) -> bool {
    is_boolean(expression)
        || matches!(binary(expression), Some((BinaryOperator::OpAnd | BinaryOperator::OpOr, ..)))
}

fn is_nil(expression: &LuaExpr) -> bool {
    matches!(expression, LuaExpr::LiteralExpr(literal) if matches!(literal.get_literal(), Some(LuaLiteralToken::Nil(_))))
}

/// The targets for an outcome and for its opposite, as a branch orders them.
fn ordered(outcome: bool, [taken, other]: [usize; 2]) -> [usize; 2] {
    if outcome { [taken, other] } else { [other, taken] }
}

impl Reader<'_> {
    /// Goes to `yes` or `no` as the expression is true or not, and reads on in `next`.
    pub(super) fn branch(
        &mut self,
        expression: &LuaExpr,
        [yes, no]: [usize; 2],
        next: usize,
    ) -> Refusable<()> {
        let expression = &without_brackets(expression);
        let span = self.span(expression);
        self.nested(span, |reader| {
            if let Some((UnaryOperator::OpNot, operand)) = unary(expression) {
                return reader.branch(&operand, [no, yes], next);
            }
            let exit = match binary(expression) {
                Some((operator @ (BinaryOperator::OpAnd | BinaryOperator::OpOr), left, right)) => {
                    let undecided = reader.new_block();
                    let targets =
                        if operator == BinaryOperator::OpAnd { [undecided, no] } else { [yes, undecided] };
                    reader.branch(&left, targets, undecided)?;
                    return reader.branch(&right, [yes, no], next);
                }
                Some((operator, left, right))
                    if let Some((condition, exchanged, opposite)) = comparison(operator) =>
                {
                    let mut inputs = match is_nil(&left) || is_nil(&right) {
                        true => vec![reader.tested(&left)?, reader.tested(&right)?],
                        false => reader.operands(&left, &right)?,
                    };
                    inputs.rotate_left(exchanged.into());
                    Exit::branch(condition, inputs, ordered(!opposite, [yes, no]), span)
                }
                _ => match reader.test_of_sort(expression) {
                    Some((sort, operand)) => {
                        Exit::branch(Condition::Is(sort), vec![reader.value(&operand)?], [yes, no], span)
                    }
                    None => Exit::branch(Condition::True, vec![reader.tested(expression)?], [yes, no], span),
                },
            };
            reader.leave(exit, next);
            Ok(())
        })
    }

    /// The library's own `if is_number(x)`, `if is_table(x)` and `if is_self(x)`.
    fn test_of_sort(&mut self, expression: &LuaExpr) -> Option<(Sort, LuaExpr)> {
        let LuaExpr::CallExpr(call) = expression else { return None };
        let sort = match self.global_called(call).filter(|_| self.whole_file.in_library)?.as_str() {
            "is_number" => Sort::Number,
            "is_table" => Sort::Table,
            "is_self" => Sort::Own,
            _ => return None,
        };
        Some((sort, call.get_args_list()?.get_args().next()?))
    }

    /// A value that is tested for being there, so that an index past its array gives `nil`.
    fn tested(&mut self, expression: &LuaExpr) -> Refusable<Operand> {
        match without_brackets(expression) {
            LuaExpr::IndexExpr(index) => self.index(&index, Bounds::Nil),
            other => self.value(&other),
        }
    }

    /// The value of an expression for which [`is_logic`] holds.
    pub(super) fn logic(&mut self, expression: &LuaExpr) -> Refusable<Operand> {
        let (span, result, end) = (self.span(expression), self.new_register(), self.new_block());
        let last = match binary(expression) {
            Some((operator, left, right)) if !is_boolean(expression) => {
                self.give_if(&left, operator == BinaryOperator::OpOr, result, end)?;
                self.value(&right)?
            }
            _ => {
                self.give_if(expression, true, result, end)?;
                Value::Bool(false).into()
            }
        };
        self.add(Step::copy(result, last, span));
        self.go_on_in(end, span);
        Ok(result.into())
    }

    /// Goes to `end` with the expression's value in `result` if its truth is `wanted`, and otherwise reads on.
    fn give_if(&mut self, expression: &LuaExpr, wanted: bool, result: Register, end: usize) -> Refusable<()> {
        let expression = &without_brackets(expression);
        let (span, next) = (self.span(expression), self.new_block());
        if let Some((operator @ (BinaryOperator::OpAnd | BinaryOperator::OpOr), left, right)) =
            binary(expression)
        {
            if (operator == BinaryOperator::OpOr) == wanted {
                self.nested(span, |reader| reader.give_if(&left, wanted, result, end))?;
            } else {
                let undecided = self.new_block();
                self.branch(&left, ordered(wanted, [undecided, next]), undecided)?;
            }
            self.nested(span, |reader| reader.give_if(&right, wanted, result, end))?;
            self.go_on_in(next, span);
            return Ok(());
        }
        let give = self.new_block();
        let targets = ordered(wanted, [give, next]);
        let value = if is_boolean(expression) {
            self.branch(expression, targets, give)?;
            Value::Bool(wanted).into()
        } else {
            let value = self.tested(expression)?;
            self.leave(Exit::branch(Condition::True, vec![value.clone()], targets, span), give);
            value
        };
        self.add(Step::copy(result, value, span));
        self.leave(Exit::jump(end, span), next);
        Ok(())
    }
}
