//! Blocks, comparisons and branches.

use super::{Builder, all_ones};
use crate::ir::{
    Block, Byte, Edge, Exit, ExitKind, Kind, Location, Logic, Number, Operation, Relation, Symbol, ZERO,
    constant, number,
};

/// How two numbers may compare.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are their own names")]
pub enum Predicate {
    Equal,
    NotEqual,
    Less { signed: bool },
    AtMost { signed: bool },
    Greater { signed: bool },
    AtLeast { signed: bool },
}

impl Predicate {
    /// Whether it reads its numbers as signed.
    pub fn is_signed(self) -> bool {
        match self {
            Self::Equal | Self::NotEqual => false,
            Self::Less { signed }
            | Self::AtMost { signed }
            | Self::Greater { signed }
            | Self::AtLeast { signed } => signed,
        }
    }
}

/// A truth value that has not been computed, so that a branch on it can use the flags.
#[derive(Debug, Clone, PartialEq)]
pub enum Test {
    /// Two numbers of one width.
    Compare(Predicate, Number, Number),
    /// The opposite.
    Not(Box<Test>),
    /// The second is tried only if the first holds.
    Both(Box<Test>, Box<Test>),
    /// The second is tried only if the first fails.
    Either(Box<Test>, Box<Test>),
}

impl Test {
    /// Whether any bit is set.
    pub fn not_zero(a: &[Byte]) -> Self {
        Self::Compare(Predicate::NotEqual, a.to_vec(), vec![ZERO; a.len()])
    }

    /// How many comparisons it is made of.
    pub fn comparisons(&self) -> usize {
        match self {
            Self::Compare(..) => 1,
            Self::Not(test) => test.comparisons(),
            Self::Both(first, second) | Self::Either(first, second) => {
                first.comparisons() + second.comparisons()
            }
        }
    }
}

pub(crate) enum Comparison {
    Known(bool),
    Open(Relation, Vec<Byte>),
}

impl Comparison {
    fn opposite(self) -> Self {
        match self {
            Self::Known(holds) => Self::Known(!holds),
            Self::Open(relation, inputs) => Self::Open(relation.opposite(), inputs),
        }
    }
}

impl Edge {
    /// An edge without arguments.
    pub fn to(target: usize) -> Self {
        Self { target, arguments: Vec::new() }
    }
}

impl Builder {
    /// Adds an empty block, and returns its number.
    pub fn new_block(&mut self) -> usize {
        self.function.blocks.push(Block::default());
        self.function.blocks.len() - 1
    }

    /// Goes on in another block.
    pub fn enter(&mut self, block: usize) {
        self.current = block;
    }

    /// Adds parameters to the current block.
    pub fn parameters(&mut self, count: usize) -> Number {
        let values: Vec<_> = (0..count).map(|_| self.function.new_value()).collect();
        self.function.blocks[self.current].parameters.extend(&values);
        values.into_iter().map(Byte::from).collect()
    }

    /// Adds parameters for a number that arrives as one of `choices`, and returns it with what they share.
    pub fn merge(&mut self, choices: &[&[Byte]]) -> Number {
        let mut merged = self.parameters(choices[0].len());
        for (index, byte) in merged.iter_mut().enumerate() {
            let most = choices.iter().map(|choice| self.bound(&choice[index..=index])).max().unwrap_or(0);
            let same = choices.iter().all(|choice| choice[index] == choices[0][index]);
            *byte = if same { choices[0][index] } else { self.at_most(vec![*byte], most)[0] };
        }
        merged
    }

    pub(crate) fn exit(&mut self, kind: ExitKind, inputs: Vec<Byte>, edges: Vec<Edge>) {
        self.function.blocks[self.current].exit = Exit { kind, inputs, edges, line: self.line };
    }

    /// Ends the block by returning the bytes of all the function's results.
    pub fn ret(&mut self, results: &[Byte]) {
        self.exit(ExitKind::Return, results.to_vec(), Vec::new());
    }

    /// Ends the block by jumping to [`Unit::panic`](crate::Unit::panic).
    pub fn panic(&mut self) {
        self.exit(ExitKind::Panic, Vec::new(), Vec::new());
    }

    /// Ends the block with one edge.
    pub fn jump(&mut self, edge: Edge) {
        self.exit(ExitKind::Jump, Vec::new(), vec![edge]);
    }

    /// Ends the block with a choice of two edges.
    pub fn branch(&mut self, test: &Test, yes: Edge, no: Edge) {
        match test {
            Test::Not(test) => self.branch(test, no, yes),
            Test::Both(first, second) | Test::Either(first, second) => {
                let undecided = self.new_block();
                if matches!(test, Test::Both(..)) {
                    self.branch(first, Edge::to(undecided), no.clone());
                } else {
                    self.branch(first, yes.clone(), Edge::to(undecided));
                }
                self.enter(undecided);
                self.branch(second, yes, no);
            }
            Test::Compare(predicate, a, b) => match self.compare(*predicate, a, b) {
                Comparison::Known(holds) => self.jump(if holds { yes } else { no }),
                Comparison::Open(relation, inputs) => {
                    self.exit(ExitKind::Branch(relation), inputs, vec![yes, no])
                }
            },
        }
    }

    /// 1 or 0.
    pub fn truth(&mut self, predicate: Predicate, a: &[Byte], b: &[Byte]) -> Byte {
        match self.compare(predicate, a, b) {
            Comparison::Known(holds) => Byte::Constant(holds.into()),
            Comparison::Open(relation, inputs) => {
                let result = self.compute(Kind::Test(relation), inputs, 1);
                self.at_most(result, 1)[0]
            }
        }
    }

    /// One of two numbers. What follows is in a new block.
    pub fn select(&mut self, test: &Test, yes: &[Byte], no: &[Byte]) -> Number {
        let (first, second, after) = (self.new_block(), self.new_block(), self.new_block());
        self.branch(test, Edge::to(first), Edge::to(second));
        for (arm, choice) in [(first, yes), (second, no)] {
            self.enter(arm);
            self.jump(Edge { target: after, arguments: choice.to_vec() });
        }
        self.enter(after);
        self.merge(&[yes, no])
    }

    /// Applies `step` to `start`, `count` times over.
    pub fn count_down(
        &mut self,
        count: Byte,
        start: &[Byte],
        step: impl Fn(&mut Self, &[Byte]) -> Number,
    ) -> Number {
        let (head, body, after) = (self.new_block(), self.new_block(), self.new_block());
        self.jump(Edge { target: head, arguments: [start, &[count]].concat() });
        self.enter(head);
        let (state, left) = (self.parameters(start.len()), self.parameters(1));
        self.branch(&Test::not_zero(&left), Edge::to(body), Edge::to(after));
        self.enter(body);
        let next = [step(self, &state), self.subtract(&left, &number(1, 1))].concat();
        self.jump(Edge { target: head, arguments: next });
        self.enter(after);
        state
    }

    pub(crate) fn compare(&mut self, predicate: Predicate, a: &[Byte], b: &[Byte]) -> Comparison {
        let comparison = match predicate {
            Predicate::Equal => self.equal(a, b),
            Predicate::NotEqual => self.equal(a, b).opposite(),
            Predicate::Less { signed } => self.less(a, b, signed),
            Predicate::AtLeast { signed } => self.less(a, b, signed).opposite(),
            Predicate::Greater { signed } => self.less(b, a, signed),
            Predicate::AtMost { signed } => self.less(b, a, signed).opposite(),
        };
        match &comparison {
            Comparison::Open(relation, inputs) => {
                self.facts.outcome(*relation, inputs).map_or(comparison, Comparison::Known)
            }
            Comparison::Known(_) => comparison,
        }
    }

    fn equal(&mut self, a: &[Byte], b: &[Byte]) -> Comparison {
        if let (Some(a), Some(b)) = (Location::of(a), Location::of(b)) {
            let is_null = |word: Location| word == Location::default();
            let is_own = |word: Location| matches!(word.symbol, Some(Symbol::Data(_) | Symbol::Local(..)));
            if a.symbol == b.symbol || is_null(a) && is_own(b) || is_null(b) && is_own(a) {
                return Comparison::Known(a == b);
            }
        }
        let mut pairs: Vec<(Byte, Byte)> =
            a.iter().copied().zip(b.iter().copied()).filter(|(a, b)| a != b).collect();
        if pairs
            .iter()
            .any(|(a, b)| self.range(*a).1 < self.range(*b).0 || self.range(*b).1 < self.range(*a).0)
        {
            return Comparison::Known(false);
        }
        pairs.sort_by_key(|&(_, b)| b == ZERO);
        match pairs[..] {
            [] => Comparison::Known(true),
            [(a @ Byte::Constant(_), b)] => self.equal(&[b], &[a]),
            [(a, Byte::Constant(1))] if self.range(a).1 == 1 => self.equal(&[a], &[ZERO]).opposite(),
            [(a, ZERO)] if let Some(comparison) = self.truth_behind(a) => comparison.opposite(),
            [(a, b)] => Comparison::Open(Relation::Equal, vec![a, b]),
            [_, _] if a.len() == 2 && Location::of(a).is_some() && Location::of(b).is_none() => {
                self.equal(b, a)
            }
            [_, _] if a.len() == 2 => Comparison::Open(Relation::Equal, [a, b].concat()),
            _ => {
                let differences = pairs.into_iter().fold(ZERO, |so_far, (a, b)| {
                    let difference = self.logic_byte(Logic::Xor, a, b);
                    self.logic_byte(Logic::Or, so_far, difference)
                });
                self.equal(&[differences], &[ZERO])
            }
        }
    }

    /// The comparison whose truth a byte has just been made to be.
    fn truth_behind(&mut self, byte: Byte) -> Option<Comparison> {
        let Operation { kind, inputs, .. } = self.maker(byte).filter(|_| self.is_fresh(byte))?;
        match (kind, &inputs[..]) {
            (&Kind::Test(relation), _) => Some(Comparison::Open(relation, inputs.clone())),
            (Kind::Logic(Logic::Xor), &[a, Byte::Constant(1)]) if self.range(a).1 == 1 => match self.maker(a)
            {
                Some(Operation { kind: Kind::Test(relation), inputs, .. }) => {
                    Some(Comparison::Open(relation.opposite(), inputs.clone()))
                }
                _ => Some(Comparison::Open(Relation::Equal, vec![a, ZERO])),
            },
            _ => None,
        }
    }

    fn less(&mut self, a: &[Byte], b: &[Byte], signed: bool) -> Comparison {
        let top = a.len() - 1;
        if !signed || !self.may_be_negative(a) && !self.may_be_negative(b) {
            return self.below(a, b);
        }
        let sign_bit = number(0x80, 1);
        match (constant(a), constant(b)) {
            (Some(a), _) if a == all_ones(8 * b.len() - 1) => Comparison::Known(false),
            (Some(a), None) => self.less(b, &number(a.wrapping_add(1), b.len()), true).opposite(),
            (_, Some(0)) => self.below(&a[top..], &sign_bit).opposite(),
            _ if top > 0 && b[0] == ZERO => self.less(&a[1..], &b[1..], true),
            (_, Some(_)) if top == 0 => {
                let (a, b) = (self.logic(Logic::Xor, a, &sign_bit), self.logic(Logic::Xor, b, &sign_bit));
                self.below(&a, &b)
            }
            _ => Comparison::Open(Relation::Less, [a, b].concat()),
        }
    }

    fn below(&mut self, a: &[Byte], b: &[Byte]) -> Comparison {
        let top = a.len() - 1;
        match (constant(a), constant(b)) {
            _ if self.bound(a) < self.least(b) => Comparison::Known(true),
            _ if a == b || self.least(a) >= self.bound(b) => Comparison::Known(false),
            (_, Some(1)) => self.equal(a, &vec![ZERO; a.len()]),
            (Some(a), _) => self.below(b, &number(a + 1, b.len())).opposite(),
            _ if top > 0 && a[top] == b[top] => self.below(&a[..top], &b[..top]),
            _ if top > 0 && b[0] == ZERO => self.below(&a[1..], &b[1..]),
            _ => Comparison::Open(Relation::Below, [a, b].concat()),
        }
    }
}
