//! Which ways a branch can go, and what each way tells of its inputs.

use beamsmith_game_api::probe::Operator;

use super::{Inference, Range, Tables, Type};
use crate::classes::Classes;
use crate::flow::{Condition, Exit, ExitKind, Register, Sort};
use crate::value::Value;

/// What a register holds along one edge.
pub(super) struct Narrowed {
    pub register: Register,
    pub ty: Type,
    /// What the branch allows its integers to be, however they grow.
    pub limit: Range,
}

type Outcome = Vec<(Type, Range)>;

fn unlimited(types: impl IntoIterator<Item = Type>) -> Outcome {
    types.into_iter().map(|ty| (ty, Range::ANY)).collect()
}

/// Both numbers, given that the first is less than the second by at least `gap`.
fn ordered(a: Range, b: Range, gap: i64) -> Option<Outcome> {
    let limits =
        [Range::new(i64::MIN, b.most.saturating_sub(gap)), Range::new(a.least.saturating_add(gap), i64::MAX)];
    [a, b].into_iter().zip(limits).map(|(range, limit)| Some((range.overlap(limit)?.into(), limit))).collect()
}

fn is_object(value: &Value) -> bool {
    matches!(value, Value::Object(_))
}

fn without(ty: &Type, value: Option<Value>) -> Type {
    match value {
        Some(Value::Integer(number)) => {
            Type { range: ty.range.and_then(|range| range.without(number)), ..ty.clone() }
        }
        Some(Value::Table(table)) => {
            Type { tables: ty.tables.filter(|tables| tables.exact != Some(table)), ..ty.clone() }
        }
        Some(value) => ty.filtered(|other| *other != value),
        None => ty.clone(),
    }
}

/// The values from `from` up to the limit, for steps upwards, and down to it for steps downwards.
fn counted(from: impl Fn(Range) -> Option<Range>, limit: Range, step: Range) -> Option<Range> {
    let up = step.overlap(Range::new(1, i64::MAX)).and_then(&from);
    let down = step.overlap(Range::new(i64::MIN, -1)).and_then(&from);
    let ranges = [
        up.map(|from| Range::new(from.least, limit.most)),
        down.map(|from| Range::new(limit.least, from.most)),
    ];
    ranges.into_iter().flatten().filter_map(|range| range.overlap(Range::WORD)).reduce(Range::union)
}

fn loop_edge(condition: Condition, [counter, limit, step]: [Range; 3], holds: bool) -> Option<Outcome> {
    if !holds {
        let always =
            step.least > 0 && counter.most <= limit.least || step.most < 0 && counter.least >= limit.most;
        return (condition == Condition::LoopGoesOn || !always).then(Vec::new);
    }
    let range = match condition {
        Condition::LoopStarts => counted(|_| Some(counter), limit, step)?.overlap(counter)?,
        _ => counted(|step| counter.apply(Operator::Add, step), limit, step)?,
    };
    Some(vec![(range.into(), range)])
}

impl Inference<'_> {
    /// What is known along an exit's first edge or its second, or `None` if it cannot be taken.
    pub(super) fn edge(&self, exit: &Exit, inputs: &[Type], holds: bool) -> Option<Vec<Narrowed>> {
        let ExitKind::Branch(condition) = exit.kind else { return Some(Vec::new()) };
        let outcome = self
            .outcome(condition, inputs, holds)
            .filter(|types| types.iter().all(|(ty, _)| !ty.is_empty()))?;
        let narrowed = exit.inputs.iter().zip(outcome);
        Some(
            narrowed
                .filter_map(|(input, (ty, limit))| Some(Narrowed { register: input.register()?, ty, limit }))
                .collect(),
        )
    }

    fn outcome(&self, condition: Condition, inputs: &[Type], holds: bool) -> Option<Outcome> {
        let only_values = |ty: &Type, keep: fn(&Value) -> bool| Type {
            values: ty.filtered(keep).values,
            ..Type::default()
        };
        Some(match (condition, inputs) {
            (Condition::True, [ty]) if holds => unlimited([ty.filtered(Value::is_true)]),
            (Condition::True, [ty]) => unlimited([only_values(ty, |value| !value.is_true())]),
            (Condition::Is(Sort::Number), [ty]) if holds && ty.is_unaffordable => {
                unlimited([Range::WORD.into()])
            }
            (Condition::Is(Sort::Number), [ty]) if holds => unlimited([ty.range?.into()]),
            (Condition::Is(Sort::Number), [ty]) => unlimited([Type { range: None, ..ty.clone() }]),
            (Condition::Is(Sort::Table), [ty]) if holds => {
                unlimited([Type { range: None, is_unaffordable: false, ..ty.filtered(is_object) }])
            }
            (Condition::Is(Sort::Table), [ty]) => {
                unlimited([Type { tables: None, objects: None, ..ty.filtered(|value| !is_object(value)) }])
            }
            (Condition::Is(Sort::Of(classes)), [ty]) if holds => unlimited([ty.objects_of(classes)?.into()]),
            (Condition::Is(Sort::Of(classes)), [ty]) => {
                unlimited([Type { objects: ty.objects_of(Classes(!classes.0)), ..ty.clone() }])
            }
            (Condition::Is(Sort::Own), [ty]) => (holds || !ty.objects?.is_own).then(Vec::new)?,
            (_, [a, b]) if let Some((a, b)) = a.single().zip(b.single()) => {
                let truth = match condition {
                    Condition::Less => a.order(&b)?.is_lt(),
                    Condition::AtMost => a.order(&b)?.is_le(),
                    _ => a.equals(&b),
                };
                (truth == holds).then(Vec::new)?
            }
            (Condition::Equal, [a, b]) if !holds => {
                unlimited([without(a, b.single()), without(b, a.single())])
            }
            (Condition::Equal, [a, b]) if let Some(Value::Nil | Value::Bool(_)) = b.single() => {
                unlimited([self.shared(a, b)])
            }
            (Condition::LoopGoesOn, _) if inputs.iter().any(Type::can_be_fraction) => {
                unlimited([Type::unaffordable()])
            }
            _ if inputs.iter().any(Type::can_be_fraction) => Vec::new(),
            (Condition::Equal, [a, b]) => unlimited([self.shared(a, b), self.shared(b, a)]),
            (_, [a, b]) if a.texts().next().is_some() && b.texts().next().is_some() => Vec::new(),
            (_, [a, b]) if holds => ordered(a.range?, b.range?, (condition == Condition::Less).into())?,
            (_, [a, b]) => ordered(b.range?, a.range?, (condition == Condition::AtMost).into())?
                .into_iter()
                .rev()
                .collect(),
            (_, [counter, limit, step]) => {
                loop_edge(condition, [counter.range?, limit.range?, step.range?], holds)?
            }
            _ => Vec::new(),
        })
    }

    /// The values that both have.
    fn shared(&self, a: &Type, b: &Type) -> Type {
        let shapes = &self.facts.shapes;
        let can_be_one = |(a, b): &(Tables, Tables)| {
            shapes.root(a.shape) == shapes.root(b.shape) && a.exact.zip(b.exact).is_none_or(|(a, b)| a == b)
        };
        Type {
            values: a.filtered(|value| b.has(value)).values,
            range: a.range.zip(b.range).and_then(|(a, b)| a.overlap(b)),
            tables: a.tables.zip(b.tables).filter(can_be_one).map(|(a, _)| a),
            objects: b.objects.and_then(|objects| a.objects_of(objects.classes)),
            is_unaffordable: false,
        }
    }
}
