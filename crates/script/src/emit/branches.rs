//! The ends of blocks.

use beamsmith_codegen::{Byte, Edge, Predicate, Test, ZERO};
use beamsmith_game_api::probe::{Piece, Tag};

use super::body::{Body, Input};
use super::held::{Held, class_tag, equal, tag_of};
use super::numbers::Ranged;
use crate::flow::{Condition, Exit, ExitKind, Sort};
use crate::infer::Type;
use crate::value::Value;

impl<'a> Body<'_, 'a> {
    pub fn exit(&mut self, exit: &Exit, types: &'a [Type], edges: &[bool]) {
        self.at(exit.span);
        let targets: Vec<Edge> = exit.targets.iter().map(|&target| Edge::to(self.blocks[target])).collect();
        let inputs = self.inputs(&exit.inputs, types);
        match exit.kind {
            ExitKind::Jump => self.builder.jump(targets[0].clone()),
            ExitKind::Return => self.give(&inputs),
            ExitKind::Unreachable => self.builder.panic(),
            ExitKind::Branch(condition) => match (self.test(condition, exit, &inputs), edges) {
                (Some(test), [true, true]) => {
                    self.builder.branch(&test, targets[0].clone(), targets[1].clone())
                }
                (_, &[yes, no]) if yes != no => self.builder.jump(targets[usize::from(no)].clone()),
                _ => self.builder.panic(),
            },
        }
    }

    fn give(&mut self, results: &[Input]) {
        let mut bytes = Vec::new();
        for (position, form) in self.shared.functions[&self.function]
            .results
            .clone()
            .iter()
            .enumerate()
            .filter(|(_, form)| form.size() > 0)
        {
            let held = match results.get(position) {
                Some(result) => self.held(result),
                None => self.constant(&Value::Absent),
            };
            bytes.extend(form.pack(held));
        }
        self.builder.ret(&bytes);
    }

    pub fn has_tag(&mut self, input: &Input, wanted: impl Fn(u8) -> bool) -> Test {
        input.form.has_tag(&mut self.builder, input.held, wanted)
    }

    /// Nothing if it can only fail, or if inference has decided it.
    fn test(&mut self, condition: Condition, exit: &Exit, inputs: &[Input]) -> Option<Test> {
        Some(match (condition, inputs) {
            (Condition::True, [value]) => self.has_tag(value, |tag| tag & 1 == 1),
            (Condition::Is(Sort::Number), [value]) => self.has_tag(value, |tag| tag == Tag::Number as u8),
            (Condition::Is(Sort::Table), [value]) => self.has_tag(value, |tag| tag >= Tag::Table as u8),
            (Condition::Is(Sort::Of(classes)), [value]) => {
                self.has_tag(value, |tag| classes.iter().any(|class| class_tag(class) == tag))
            }
            // Where inference cannot tell, the way for any object serves.
            (Condition::Is(Sort::Own), _) => Test::not_zero(&[ZERO]),
            (_, [a, b])
                if a.form
                    .single
                    .as_ref()
                    .zip(b.form.single.as_ref())
                    .is_some_and(|(a, b)| a.order(b).is_some()) =>
            {
                return None;
            }
            (Condition::Equal, [a, b]) => self.are_equal(a, b),
            (_, [a, b]) => {
                let [a, b] = [a, b].map(|input| self.number(input, "a comparison needs numbers"));
                a?.less(b?, condition == Condition::AtMost)
            }
            (_, [counter, limit, step]) => {
                let [counter, limit, step] =
                    [counter, limit, step].map(|input| self.number(input, "`for` needs numbers"));
                let (counter, limit, step) = (counter?, limit?, step?);
                let Some(register) = exit.counter() else {
                    return Some(self.loop_starts(counter, limit, step));
                };
                let next = self.builder.add(&counter.word, &step.word);
                self.set(register, Held::new(Tag::Number, &next));
                self.loop_goes_on(counter, &next, limit, step)
            }
            _ => return None,
        })
    }

    fn are_equal(&mut self, a: &Input, b: &Input) -> Test {
        for (constant, other) in [(a, b), (b, a)] {
            if let Some(value @ (Value::Nil | Value::Bool(_))) = &constant.form.single {
                return self.has_tag(other, |tag| tag == tag_of(value) as u8);
            }
        }
        let (first, second) = (self.held(a), self.held(b));
        let mut both = a.ty.clone();
        both.absorb(b.ty, &mut Vec::new());
        let form = self.form(&both);
        equal(&form.pack(first), &form.pack(second))
    }

    fn loop_starts(&mut self, start: Ranged, limit: Ranged, step: Ranged) -> Test {
        if step.range.contains(0) {
            self.stop_unless(
                &Test::not_zero(&step.word),
                vec![Piece::Words("this loop's step is 0".into())],
                &[],
            );
        }
        let (up, down) = (start.less(limit, true), limit.less(start, true));
        match step.sign(&mut self.builder) {
            Byte::Constant(0) => up,
            Byte::Constant(_) => down,
            sign => {
                let is_down = Test::not_zero(&[sign]);
                let going_up = Test::Both(Test::Not(is_down.clone().into()).into(), up.into());
                Test::Either(going_up.into(), Test::Both(is_down.into(), down.into()).into())
            }
        }
    }

    /// The counter has not passed the limit, but the next one may be past what a word holds.
    fn loop_goes_on(&mut self, counter: Ranged, next: &[Byte], limit: Ranged, step: Ranged) -> Test {
        let width = counter.range.union(limit.range).width();
        if matches!(step.range.single(), Some(1 | -1)) {
            let end = self.builder.add(&limit.word[..width], &step.word[..width]);
            return Test::Compare(Predicate::NotEqual, next[..width].to_vec(), end);
        }
        let (sign, width) = (step.sign(&mut self.builder), width.max(step.range.width()));
        let distance = match sign {
            Byte::Constant(u8::MAX) => self.builder.subtract(&counter.word[..width], &limit.word[..width]),
            _ => {
                let ahead = self.builder.subtract(&limit.word[..width], &counter.word[..width]);
                self.builder.negate_if(&ahead, sign)
            }
        };
        let stride = self.builder.negate_if(&step.word[..width], sign);
        Test::Compare(Predicate::AtLeast { signed: false }, distance, stride)
    }
}
