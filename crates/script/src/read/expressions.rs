//! Expressions that give values.

use beamsmith_game_api::probe::Operator;
use emmylua_parser::{
    BinaryOperator, LuaAstToken, LuaCallExpr, LuaExpr, LuaIndexExpr, LuaIndexKey, LuaLiteralExpr,
    LuaLiteralToken, LuaNumberToken, LuaStringToken, LuaTableExpr, NumberResult, UnaryOperator,
};

use super::conditions::is_logic;
use super::scopes::Storage;
use super::{Base, ClassMention, Reader};
use crate::error::Refusable;
use crate::flow::{Action, Bounds, MOST_RESULTS, NIL, Operand, Step, Variable};
use crate::value::{Text, Value};

pub(super) fn without_brackets(expression: &LuaExpr) -> LuaExpr {
    let inner =
        |outer: &LuaExpr| if let LuaExpr::ParenExpr(brackets) = outer { brackets.get_expr() } else { None };
    std::iter::successors(Some(expression.clone()), inner).last().expect("there is the first")
}

pub(super) fn unary(expression: &LuaExpr) -> Option<(UnaryOperator, LuaExpr)> {
    let LuaExpr::UnaryExpr(unary) = expression else { return None };
    Some((unary.get_op_token()?.get_op(), unary.get_expr()?))
}

pub(super) fn binary(expression: &LuaExpr) -> Option<(BinaryOperator, LuaExpr, LuaExpr)> {
    let LuaExpr::BinaryExpr(binary) = expression else { return None };
    let (left, right) = binary.get_exprs()?;
    Some((binary.get_op_token()?.get_op(), left, right))
}

fn arithmetic(operator: BinaryOperator) -> Option<Operator> {
    Some(match operator {
        BinaryOperator::OpAdd => Operator::Add,
        BinaryOperator::OpSub => Operator::Subtract,
        BinaryOperator::OpMul => Operator::Multiply,
        BinaryOperator::OpDiv => Operator::Divide,
        BinaryOperator::OpIDiv => Operator::FloorDivide,
        BinaryOperator::OpMod => Operator::Modulo,
        BinaryOperator::OpPow => Operator::Power,
        BinaryOperator::OpBAnd => Operator::And,
        BinaryOperator::OpBOr => Operator::Or,
        BinaryOperator::OpBXor => Operator::Xor,
        BinaryOperator::OpShl => Operator::ShiftLeft,
        BinaryOperator::OpShr => Operator::ShiftRight,
        _ => return None,
    })
}

fn number(token: &LuaNumberToken) -> Option<Value> {
    match token.get_number_value() {
        NumberResult::Int(number) => Some(Value::Integer(number)),
        NumberResult::Uint(number) => Some(Value::Integer(number as i64)),
        // The parser's own reading of an exponent rounds twice.
        NumberResult::Float(number) => Some(Value::fraction(token.get_text().parse().unwrap_or(number))),
        NumberResult::Number => None,
    }
}

impl Reader<'_> {
    /// The expression's first value.
    pub(super) fn value(&mut self, expression: &LuaExpr) -> Refusable<Operand> {
        let expression = &without_brackets(expression);
        let span = self.span(expression);
        self.nested(span, |reader| match expression {
            _ if is_logic(expression) => reader.logic(expression),
            LuaExpr::LiteralExpr(literal) => reader.literal(literal).map(Operand::from),
            LuaExpr::NameExpr(name) => {
                Ok(reader.load(&reader.part(name.get_name_text(), name)?, span).into())
            }
            LuaExpr::IndexExpr(index) => reader.index(index, Bounds::Fault),
            LuaExpr::CallExpr(call) => Ok(reader.call(call, Some(1))?.remove(0)),
            LuaExpr::TableExpr(table) => reader.table(table),
            LuaExpr::ClosureExpr(closure) => reader.closure(closure, "a function", false).map(Operand::from),
            _ => {
                let (action, inputs) = reader.operation(expression)?;
                Ok(reader.compute(action, inputs, span).into())
            }
        })
    }

    fn operation(&mut self, expression: &LuaExpr) -> Refusable<(Action, Vec<Operand>)> {
        let action = |operator| Action::Arithmetic { operator, wraps: false };
        Ok(match (unary(expression), binary(expression)) {
            (Some((UnaryOperator::OpLen, operand)), _) => (Action::Length, vec![self.value(&operand)?]),
            (Some((UnaryOperator::OpUnm, operand)), _) => {
                (action(Operator::Subtract), vec![Operand::integer(0), self.value(&operand)?])
            }
            (Some((UnaryOperator::OpBNot, operand)), _) => {
                (action(Operator::Xor), vec![self.value(&operand)?, Operand::integer(-1)])
            }
            (_, Some((BinaryOperator::OpConcat, ..))) => {
                let (mut pieces, mut rest) = (Vec::new(), expression.clone());
                while let Some((BinaryOperator::OpConcat, left, right)) = binary(&rest) {
                    pieces.push(self.value(&left)?);
                    rest = right;
                }
                pieces.push(self.value(&rest)?);
                let literals = pieces.iter().map(|piece| piece.constant().is_some()).collect();
                self.names.wording.literals.insert(self.span(expression), literals);
                (Action::Join, pieces)
            }
            (_, Some((operator, left, right))) if let Some(operator) = arithmetic(operator) => {
                (action(operator), self.operands(&left, &right)?)
            }
            _ => return self.span(expression).refuse("this is not Lua 5.4", ""),
        })
    }

    /// Both operands of an operator. Like Lua, it reads a function's own local after the right side has run.
    pub(super) fn operands(&mut self, left: &LuaExpr, right: &LuaExpr) -> Refusable<Vec<Operand>> {
        if let LuaExpr::NameExpr(name) = without_brackets(left)
            && let Some(name) = name.get_name_text()
            && let Storage::Variable(Variable::Own(_)) = self.storage(&name)
        {
            let right = self.value(right)?;
            return Ok(vec![self.value(left)?, right]);
        }
        Ok(vec![self.value(left)?, self.value(right)?])
    }

    fn literal(&mut self, literal: &LuaLiteralExpr) -> Refusable<Value> {
        match self.part(literal.get_literal(), literal)? {
            LuaLiteralToken::Nil(_) => Ok(Value::Nil),
            LuaLiteralToken::Bool(truth) => Ok(Value::Bool(truth.is_true())),
            LuaLiteralToken::Number(token) => self.part(number(&token), literal),
            LuaLiteralToken::String(token) => Ok(self.string(&token)),
            LuaLiteralToken::Dots(_) | LuaLiteralToken::Question(_) => Err(self.no_dots(literal)),
        }
    }

    fn string(&mut self, token: &LuaStringToken) -> Value {
        let text = Text::from(token.get_value());
        let span = self.span_of(token.get_range());
        self.names.strings.entry(text.clone()).or_insert(span);
        self.names.string_uses.insert((text.clone(), span));
        Value::Text(text)
    }

    pub(super) fn key(&mut self, key: LuaIndexKey) -> Refusable<Operand> {
        Ok(match key {
            LuaIndexKey::Name(name) => Value::text(name.get_name_text()).into(),
            LuaIndexKey::String(token) => self.string(&token).into(),
            LuaIndexKey::Integer(token) => number(&token).map_or(NIL, Operand::from),
            LuaIndexKey::Expr(expression) => self.value(&expression)?,
            LuaIndexKey::Idx(index) => Operand::integer(index as i64),
        })
    }

    pub(super) fn index(&mut self, index: &LuaIndexExpr, bounds: Bounds) -> Refusable<Operand> {
        let table = self.value(&self.part(index.get_prefix_expr(), index)?)?;
        self.entry(table, index, bounds)
    }

    fn entry(&mut self, table: Operand, index: &LuaIndexExpr, bounds: Bounds) -> Refusable<Operand> {
        let (span, key) = (self.span(index), self.part(index.get_index_key(), index)?);
        if let LuaIndexKey::Name(name) = &key {
            self.names.fields_read.entry(name.get_name_text().into()).or_insert(span);
        }
        let key = self.key(key)?;
        Ok(self.compute(Action::Get(bounds), vec![table, key], span).into())
    }

    /// The name of the global that is called, if it is one.
    pub(super) fn global_called(&mut self, call: &LuaCallExpr) -> Option<String> {
        let LuaExpr::NameExpr(name) = call.get_prefix_expr()? else { return None };
        name.get_name_text().filter(|name| self.is_global(name))
    }

    /// A call's first `wanted` results, or all of them.
    pub(super) fn call(&mut self, call: &LuaCallExpr, wanted: Option<usize>) -> Refusable<Vec<Operand>> {
        let span = self.span(call);
        let mut inputs = match self.part(call.get_prefix_expr(), call)? {
            LuaExpr::IndexExpr(method) if call.is_colon_call() => {
                let receiver = self.value(&self.part(method.get_prefix_expr(), call)?)?;
                vec![self.entry(receiver.clone(), &method, Bounds::Fault)?, receiver]
            }
            function => vec![self.value(&function)?],
        };
        let arguments: Vec<LuaExpr> = self.part(call.get_args_list(), call)?.get_args().collect();
        inputs.extend(self.all_values(&arguments)?);
        let [named, second] = [1, 2]
            .map(|place| inputs.get(place).and_then(Operand::constant).and_then(Value::as_text).cloned());
        match self.global_called(call).as_deref() {
            Some("require") => {
                let problem = "`require` needs a name in quotes, so that the build knows what to read";
                self.names.modules.push((named.ok_or_else(|| span.refusal(problem, ""))?, span));
            }
            Some("extend") if let (Some(class), Some(base)) = (named.clone(), second) => {
                self.names.bases.push(Base { class, base, span });
            }
            Some(function @ ("spawn" | "find" | "find_all")) => {
                self.names.class_mentions.push(ClassMention {
                    class: named,
                    spawns: function == "spawn",
                    span,
                });
            }
            _ => {}
        }
        let results: Vec<_> = (0..wanted.unwrap_or(MOST_RESULTS)).map(|_| self.new_register()).collect();
        self.add(Step {
            action: Action::Call { counted: wanted.is_none() },
            inputs,
            results: results.clone(),
            span,
        });
        Ok(results.into_iter().map(Operand::from).collect())
    }

    /// The values of a list. A call at its end adds all of its results, followed by absent ones.
    pub(super) fn all_values(&mut self, expressions: &[LuaExpr]) -> Refusable<Vec<Operand>> {
        self.list(expressions, None)
    }

    /// Exactly `count` values from a list.
    pub(super) fn values(&mut self, expressions: &[LuaExpr], count: usize) -> Refusable<Vec<Operand>> {
        let mut values = self.list(expressions, Some((count + 1).saturating_sub(expressions.len())))?;
        values.resize(count, NIL);
        Ok(values)
    }

    fn list(&mut self, expressions: &[LuaExpr], from_last_call: Option<usize>) -> Refusable<Vec<Operand>> {
        let mut values = Vec::new();
        for (position, expression) in expressions.iter().enumerate() {
            match expression {
                LuaExpr::CallExpr(call) if position + 1 == expressions.len() => {
                    values.extend(self.nested(self.span(call), |reader| reader.call(call, from_last_call))?);
                }
                _ => values.push(self.value(expression)?),
            }
        }
        Ok(values)
    }

    fn table(&mut self, table: &LuaTableExpr) -> Refusable<Operand> {
        let (mut names, mut inputs, mut elements, mut others) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let fields: Vec<_> = table.get_fields().collect();
        for (position, field) in fields.iter().enumerate() {
            let value = self.part(field.get_value_expr(), field)?;
            if field.is_value_field() {
                let is_last = position + 1 == fields.len();
                elements.extend(if is_last { self.all_values(&[value])? } else { vec![self.value(&value)?] });
                continue;
            }
            match (self.key(self.part(field.get_field_key(), field)?)?, self.value(&value)?) {
                (Operand::Constant(Value::Text(name)), value) if !names.contains(&name) => {
                    self.names.fields_written.insert(name.clone());
                    names.push(name);
                    inputs.push(value);
                }
                (key, value) => others.push((key, value, self.span(field))),
            }
        }
        inputs.extend(elements);
        let result = self.compute(Action::NewTable(names), inputs, self.span(table));
        for (key, value, span) in others {
            self.act(Action::Set, vec![result.into(), key, value], span);
        }
        Ok(result.into())
    }
}
