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
const OPERATIONS: [&str; 11] =
    ["add", "sub", "and", "or", "xor", "mul", "udiv", "urem", "shl", "lshr", "ashr"];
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

/// An offset from the start of memory or from the function's pointer, plus four bits of a variable.
struct Place {
    is_relative: bool,
    offset: usize,
    index: Option<Variable>,
}

enum Statement {
    Compute(Variable, &'static str, [Operand; 2]),
    Select(Variable, Comparison, [Operand; 2]),
    Truth(Variable, Comparison),
    Load(Variable, Place),
    Store(Variable, Place),
    If(Comparison, [Vec<Statement>; 2]),
    Repeat(u8, Vec<Statement>),
    /// Passes a pointer at an offset and all the variables, and takes back the sum of the callee's.
    Call(Variable, usize, usize),
}

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn operand(&mut self) -> Operand {
        match self.below(8) {
            0 => Operand::Constant(self.0.next_u32()),
            1 => Operand::Constant([0, 1, 2, 127, 128, 255, 256, 0x7FFF, 0x8000, u32::MAX][self.below(10)]),
            2 => Operand::Signed(self.below(WIDTHS.len())),
            _ => Operand::Unsigned(self.below(WIDTHS.len())),
        }
    }

    fn operands(&mut self) -> [Operand; 2] {
        [self.operand(), self.operand()]
    }

    fn comparison(&mut self) -> Comparison {
        let (predicate, width) = (PREDICATES[self.below(10)], WIDTHS[self.below(8)]);
        Comparison { predicate, width, operands: self.operands() }
    }

    fn place(&mut self) -> Place {
        let index = (self.below(4) == 0).then(|| self.below(WIDTHS.len()));
        Place { is_relative: self.below(3) == 0, offset: self.below(12), index }
    }

    fn statements(&mut self, depth: usize, callees: usize) -> Vec<Statement> {
        (0..self.below(if depth == 0 { 14 } else { 6 })).map(|_| self.statement(depth, callees)).collect()
    }

    fn statement(&mut self, depth: usize, callees: usize) -> Statement {
        let to = self.below(WIDTHS.len());
        match self.below(20) {
            0..3 if depth < 3 => {
                Statement::If(self.comparison(), [(); 2].map(|()| self.statements(depth + 1, callees)))
            }
            3..5 if depth < 2 => Statement::Repeat(self.below(4) as u8, self.statements(depth + 1, callees)),
            5 if callees > 0 => Statement::Call(to, self.below(callees), self.below(3)),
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
        let (ir, mut own) = (writer::write(&functions), Code::new());
        own.equ(Label::named("memory"), BLOCK);
        let mut cpu = Cpu::new(&ir, &flat_map(), own);
        for _ in 0..4 {
            let mut memory = [0; MEMORY_BYTES];
            dice.0.fill_bytes(&mut memory);
            cpu.bus.bytes(BLOCK, MEMORY_BYTES).copy_from_slice(&memory);
            cpu.z80.regs.set_hl(BLOCK);
            assert_eq!(cpu.call("main"), Ok(()));
            interpreter::run(&functions, &mut memory);
            assert_eq!(cpu.bus.bytes(BLOCK, MEMORY_BYTES), memory, "seed {seed}:\n{ir}");
        }
    }
}
