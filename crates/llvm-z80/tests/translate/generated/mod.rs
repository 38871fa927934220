//! Random programs, written as IR and also interpreted here. They keep more values alive, across more
//! branches, loops, stores and calls, than anybody writes by hand.

mod interpreter;
mod writer;

use beamsmith_z80::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::{BLOCK, cpu::Cpu, flat_map};

/// The widths in bits of every function's variables.
const WIDTHS: [u32; 8] = [8, 8, 8, 8, 16, 16, 16, 32];
const MEMORY_BYTES: usize = 64;
/// `distance` is the size of the difference of two numbers that have lost their top bits, and `eighth` is signed.
const OPERATIONS: [&str; 14] = [
    "add", "sub", "and", "or", "xor", "mul", "udiv", "urem", "shl", "lshr", "ashr", "abs", "distance",
    "eighth",
];
const PREDICATES: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

type Variable = usize;

/// It is extended or cut to the width that it is used at.
#[derive(Clone, Copy)]
enum Operand {
    Constant(u32),
    Unsigned(Variable),
    Signed(Variable),
}

struct Comparison {
    predicate: &'static str,
    width: u32,
    operands: [Operand; 2],
}

/// An offset from the start of memory or from the function's pointer, plus four bits of a variable. In a loop
/// it may be an offset from the loop's own pointer, or from its counter, instead.
#[derive(Clone, Copy)]
struct Place {
    follows: Option<Follows>,
    is_relative: bool,
    offset: usize,
    index: Option<Variable>,
    /// What a counter that it follows is multiplied by.
    scale: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Follows {
    Counter,
    Pointer,
}

/// A counter that stays below 16, and a pointer that keeps that far into memory.
struct Loop {
    first: i32,
    step: i32,
    /// What the written counter has added to it, so that it may need a word.
    bias: i32,
    turns: Turns,
    /// It is set to the counter in each turn.
    copy: Option<Variable>,
    /// What is compared with its end: the pointer, or else the counter.
    tests_pointer: bool,
    body: Vec<Statement>,
    /// Leaves early, after the body.
    exit: Option<Comparison>,
}

#[derive(Clone, Copy)]
enum Turns {
    Fixed(i32),
    /// Two bits of a variable.
    Variable(Variable),
}

enum Statement {
    Compute(Variable, &'static str, [Operand; 2]),
    Select(Variable, Comparison, [Operand; 2]),
    Truth(Variable, Comparison),
    Load(Variable, Place),
    Store(Variable, Place),
    If(Comparison, [Vec<Statement>; 2]),
    Repeat(Loop),
    /// Passes a pointer at an offset and all the variables, and takes back the sum of the callee's.
    /// Function 0 gives only whether that is odd.
    Call(Variable, usize, usize),
    /// Calls Z80 code that adds 1 to the first byte of memory, and changes every register.
    Disturb,
    /// Returns 0 or 1 if the comparison holds.
    Return(Comparison, u32),
}

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn operand(&mut self) -> Operand {
        match self.below(8) {
            0 => Operand::Constant(self.0.next_u32() >> self.below(32)),
            1 => Operand::Constant([0, 1, 2, 127, 128, 255, 256, 0x7FFF, 0x8000, u32::MAX][self.below(10)]),
            2 => Operand::Signed(self.below(WIDTHS.len())),
            _ => Operand::Unsigned(self.below(WIDTHS.len())),
        }
    }

    fn operands(&mut self) -> [Operand; 2] {
        [self.operand(), self.operand()]
    }

    fn comparison(&mut self) -> Comparison {
        if self.below(4) == 0 {
            let (predicate, limit) =
                [("slt", 0), ("ult", 128), ("eq", 0), ("eq", 1), ("ne", 255)][self.below(5)];
            return Comparison { predicate, width: 8, operands: [self.operand(), Operand::Constant(limit)] };
        }
        let (predicate, width) = (PREDICATES[self.below(10)], WIDTHS[self.below(8)]);
        Comparison { predicate, width, operands: self.operands() }
    }

    fn place(&mut self) -> Place {
        let index = (self.below(4) == 0).then(|| self.below(WIDTHS.len()));
        Place {
            follows: [Some(Follows::Counter), Some(Follows::Pointer), None][self.below(3)],
            is_relative: self.below(3) == 0,
            offset: self.below(12),
            index,
            scale: 1 + self.below(2),
        }
    }

    fn statements(&mut self, depth: usize, callees: usize) -> Vec<Statement> {
        let count = self.below(if depth == 0 { 14 } else { 6 });
        (0..count)
            .flat_map(
                |_| if self.below(6) == 0 { self.change() } else { vec![self.statement(depth, callees)] },
            )
            .collect()
    }

    /// Steps a variable or some memory, or changes one bit of it, which the Z80 can do in place.
    fn change(&mut self) -> Vec<Statement> {
        let (to, place, bit) = (self.below(5), self.place(), 1 << self.below(8));
        let (operation, operand) =
            [("add", 1), ("sub", 1), ("or", bit), ("and", !bit), ("and", bit), ("shl", 1)][self.below(6)];
        let change = Statement::Compute(to, operation, [Operand::Unsigned(to), Operand::Constant(operand)]);
        if self.below(2) == 0 {
            vec![change]
        } else {
            vec![Statement::Load(to, place), change, Statement::Store(to, place)]
        }
    }

    fn repetition(&mut self, depth: usize, callees: usize) -> Loop {
        let step = [1, 1, 2, 3, -1, -2][self.below(6)];
        let turns = if self.below(4) == 0 {
            Turns::Variable(self.below(8))
        } else {
            Turns::Fixed(self.below(5) as i32)
        };
        Loop {
            first: self.below(3) as i32 + if step < 0 { 8 } else { 0 },
            step,
            bias: [0, 0, 245, 1020][self.below(4)],
            turns,
            copy: (self.below(3) == 0).then(|| self.below(WIDTHS.len())),
            tests_pointer: self.below(3) == 0,
            body: self.statements(depth + 1, callees),
            exit: (self.below(3) == 0).then(|| self.comparison()),
        }
    }

    fn statement(&mut self, depth: usize, callees: usize) -> Statement {
        let to = self.below(WIDTHS.len());
        match self.below(20) {
            0..3 if depth < 3 => {
                Statement::If(self.comparison(), [(); 2].map(|()| self.statements(depth + 1, callees)))
            }
            3..5 if depth < 2 => Statement::Repeat(self.repetition(depth, callees)),
            14 if self.below(3) == 0 => Statement::Disturb,
            5 if callees > 0 => Statement::Call(to, self.below(callees), self.below(3)),
            15..18 if depth == 0 && callees < 2 => Statement::Return(self.comparison(), self.below(2) as u32),
            6 => Statement::Select(to, self.comparison(), self.operands()),
            7 => Statement::Truth(to, self.comparison()),
            8..11 => Statement::Load(to, self.place()),
            11..13 => Statement::Store(to, self.place()),
            13 => Statement::Compute(to, "or", [self.operand(), Operand::Constant(0)]),
            _ => {
                let choices = if self.below(2) == 0 { 5 } else { OPERATIONS.len() };
                Statement::Compute(to, OPERATIONS[self.below(choices)], self.operands())
            }
        }
    }
}

#[test]
fn random_programs_do_what_an_interpreter_does() {
    let programs = std::env::var("PROPTEST_CASES").map_or(150, |count| count.parse().unwrap());
    for seed in 1..=programs {
        let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[u128::to_le_bytes(seed); 2].concat()));
        let functions: Vec<_> = (0..3).map(|callees| dice.statements(0, callees)).collect();
        let (ir, memory_label, mut own) =
            (writer::write(&functions, seed % 2 == 0), Label::named("memory"), Code::new());
        z80! { own;
            label Label::named("disturb"); ld HL, memory_label; inc [HL];
            ld A, 0x55; ld BC, 0x1234; ld DE, 0x2345; ld IX, 0x3456; ld IY, 0x4567; scf;
            ret;
        }
        if seed % 2 == 1 {
            own.equ(memory_label, BLOCK);
        }
        let mut cpu =
            if seed % 5 == 0 { Cpu::in_banks(&ir, &["main"], own) } else { Cpu::new(&ir, &flat_map(), own) };
        let start = cpu.program.address(memory_label).map_or(BLOCK, |address| address.0);
        for _ in 0..4 {
            let mut memory = [0; MEMORY_BYTES];
            dice.0.fill_bytes(&mut memory);
            cpu.bus.bytes(start, MEMORY_BYTES).copy_from_slice(&memory);
            cpu.z80.regs.set_hl(start);
            assert_eq!(cpu.call("main"), Ok(()));
            interpreter::run(&functions, &mut memory);
            assert_eq!(cpu.bus.bytes(start, MEMORY_BYTES), memory, "seed {seed}:\n{ir}");
        }
    }
}
