//! What a random program means.

use super::{Comparison, Follows, Loop, MEMORY_BYTES, Operand, Place, Statement, Turns, WIDTHS};

struct Frame<'a> {
    functions: &'a [Vec<Statement>],
    memory: &'a mut [u8; MEMORY_BYTES],
    pointer: usize,
    returned: Option<u32>,
    /// That of the innermost loop.
    counter: Option<usize>,
    variables: [u32; 8],
}

/// Runs the last function on the words in the second half of memory, and leaves its variables there.
pub fn run(functions: &[Vec<Statement>], memory: &mut [u8; MEMORY_BYTES]) {
    let variables =
        std::array::from_fn(|index| cut(u32::from_le_bytes(memory.as_chunks().0[8 + index]), WIDTHS[index]));
    let mut frame = Frame { functions, memory, pointer: 0, returned: None, counter: None, variables };
    frame.run(&functions[functions.len() - 1]);
    for index in 0..WIDTHS.len() {
        frame.store(index, 32 + 4 * index);
    }
}

fn cut(value: u32, width: u32) -> u32 {
    value << (32 - width) >> (32 - width)
}

fn signed(value: u32, width: u32) -> i32 {
    (value << (32 - width)) as i32 >> (32 - width)
}

impl Frame<'_> {
    fn values(&self, operands: [Operand; 2], width: u32) -> [u32; 2] {
        let whole = operands.map(|operand| match operand {
            Operand::Constant(value) => value,
            Operand::Unsigned(from) => self.variables[from],
            Operand::Signed(from) => signed(self.variables[from], WIDTHS[from]) as u32,
        });
        whole.map(|value| cut(value, width))
    }

    fn holds(&self, &Comparison { predicate, width, operands }: &Comparison) -> bool {
        let [a, b] = self.values(operands, width);
        let order =
            if predicate.starts_with('s') { signed(a, width).cmp(&signed(b, width)) } else { a.cmp(&b) };
        match &predicate[predicate.len() - 2..] {
            "eq" => order.is_eq(),
            "ne" => order.is_ne(),
            "lt" => order.is_lt(),
            "le" => order.is_le(),
            "gt" => order.is_gt(),
            _ => order.is_ge(),
        }
    }

    fn address(&self, place: &Place) -> usize {
        if let (Some(counter), Some(follows)) = (self.counter, place.follows) {
            return counter * if follows == Follows::Counter { place.scale } else { 1 } + place.offset;
        }
        let index = place.index.map_or(0, |index| self.variables[index] as usize & 15);
        place.offset + index + if place.is_relative { self.pointer } else { 0 }
    }

    fn store(&mut self, from: usize, address: usize) {
        let length = WIDTHS[from] as usize / 8;
        self.memory[address..][..length].copy_from_slice(&self.variables[from].to_le_bytes()[..length]);
    }

    fn run(&mut self, statements: &[Statement]) {
        for statement in statements {
            if self.returned.is_none()
                && let Some((to, value)) = self.step(statement)
            {
                self.variables[to] = cut(value, WIDTHS[to]);
            }
        }
    }

    fn repeat(&mut self, repetition: &Loop) {
        let outer = self.counter;
        let turns = match repetition.turns {
            Turns::Fixed(turns) => turns,
            Turns::Variable(from) => self.variables[from] as i32 & 3,
        };
        for counter in (0..turns).map(|turn| repetition.first + turn * repetition.step) {
            self.counter = Some(counter as usize);
            repetition
                .copy
                .into_iter()
                .for_each(|to| self.variables[to] = cut((counter + repetition.bias) as u32, WIDTHS[to]));
            self.run(&repetition.body);
            if repetition.exit.as_ref().is_some_and(|exit| self.holds(exit)) {
                break;
            }
        }
        self.counter = outer;
    }

    fn step(&mut self, statement: &Statement) -> Option<(usize, u32)> {
        match *statement {
            Statement::Compute(to, operation, operands) => {
                return Some((to, compute(operation, self.values(operands, WIDTHS[to]), WIDTHS[to])));
            }
            Statement::Select(to, ref test, operands) => {
                return Some((to, self.values(operands, WIDTHS[to])[usize::from(!self.holds(test))]));
            }
            Statement::Truth(to, ref test) => return Some((to, self.holds(test).into())),
            Statement::Load(to, ref place) => {
                return Some((to, u32::from_le_bytes(*self.memory[self.address(place)..].first_chunk()?)));
            }
            Statement::Call(to, callee, pointer) => {
                let mut frame = Frame { memory: self.memory, pointer, counter: None, ..*self };
                frame.run(&self.functions[callee]);
                let sum = frame.returned.unwrap_or(frame.variables.into_iter().fold(0, u32::wrapping_add));
                return Some((to, if callee == 0 { sum % 2 } else { sum }));
            }
            Statement::Store(from, ref place) => self.store(from, self.address(place)),
            Statement::If(ref test, ref arms) => self.run(&arms[usize::from(!self.holds(test))]),
            Statement::Repeat(ref repetition) => self.repeat(repetition),
            Statement::Return(ref test, result) => self.returned = self.holds(test).then_some(result),
            Statement::Disturb => self.memory[0] = self.memory[0].wrapping_add(1),
        }
        None
    }
}

fn compute(operation: &str, [a, b]: [u32; 2], width: u32) -> u32 {
    match operation {
        "add" => a.wrapping_add(b),
        "sub" => a.wrapping_sub(b),
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "mul" => a.wrapping_mul(b),
        "udiv" => a / (b | 1),
        "urem" => a % (b | 1),
        "shl" => a << (b % width),
        "abs" => signed(a, width).unsigned_abs(),
        "distance" => (a >> 1).abs_diff(b >> 1),
        "eighth" => (signed(a, width) / 8 + signed(b, width) % 8) as u32,
        "lshr" => a >> (b % width),
        _ => (signed(a, width) >> (b % width)) as u32,
    }
}
