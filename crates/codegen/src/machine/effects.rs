//! Which registers and flags each step reads and changes.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, IndexHalf, Memory, Place, ShiftOp};

use super::{Action, Way};
use crate::{Registers, Whereabouts};

const ACCUMULATOR: Registers = Registers::one(Reg8::A);
const NOTHING: Registers = Registers::NONE;

/// What a step does, as far as the others can tell.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    pub reads: Registers,
    pub changes: Registers,
    /// Whether it does more than change those: it stores, moves the stack, jumps, or may read a device.
    pub does_more: bool,
}

fn pure(reads: Registers, changes: Registers) -> Effect {
    Effect { reads, changes, does_more: false }
}

fn impure(reads: Registers, changes: Registers) -> Effect {
    Effect { reads, changes, does_more: true }
}

pub(super) fn word(register: Reg16) -> Registers {
    match register {
        Reg16::BC => Registers::pair(Pair::BC),
        Reg16::DE => Registers::pair(Pair::DE),
        Reg16::HL => Registers::pair(Pair::HL),
        Reg16::IX => Registers::IX,
        Reg16::IY => Registers::IY,
        Reg16::SP => NOTHING,
    }
}

fn stacked(register: beamsmith_z80::Stacked) -> Registers {
    use beamsmith_z80::Stacked;
    match register {
        Stacked::AF => ACCUMULATOR.with(Registers::FLAGS),
        Stacked::BC => word(Reg16::BC),
        Stacked::DE => word(Reg16::DE),
        Stacked::HL => word(Reg16::HL),
        Stacked::IX => Registers::IX,
        Stacked::IY => Registers::IY,
    }
}

/// The registers that are, or that point to, a place.
pub(super) fn involved(place: Place) -> Registers {
    match place {
        Place::Reg(register) => Registers::one(register),
        Place::AtHl => word(Reg16::HL),
        Place::Indexed(index, _) => word(index.into()),
        Place::Half(IndexHalf::High(index) | IndexHalf::Low(index)) => word(index.into()),
    }
}

fn pointer(memory: Memory) -> Registers {
    match memory {
        Memory::AtBc => word(Reg16::BC),
        Memory::AtDe => word(Reg16::DE),
        Memory::At(_) => NOTHING,
    }
}

/// The effect of writing to `place` what is computed from `reads`, and of changing `flags`.
fn writing(place: Place, reads: Registers, flags: Registers) -> Effect {
    match place {
        Place::Reg(register) => pure(reads, flags.with(Registers::one(register))),
        _ => impure(reads.with(involved(place)), flags),
    }
}

fn arithmetic(operation: AluOp, operand: Registers) -> Effect {
    let carry = if matches!(operation, AluOp::Adc | AluOp::Sbc) { Registers::CARRY } else { NOTHING };
    let cancels = operand == ACCUMULATOR && matches!(operation, AluOp::Xor | AluOp::Sub | AluOp::Sbc);
    let keeps_a =
        operation == AluOp::Cp || operand == ACCUMULATOR && matches!(operation, AluOp::Or | AluOp::And);
    pure(
        if cancels { carry } else { carry.with(operand).with(ACCUMULATOR) },
        if keeps_a { Registers::FLAGS } else { Registers::FLAGS.with(ACCUMULATOR) },
    )
}

fn of_instruction(instruction: Instr) -> Effect {
    use Instr::*;
    let (flags, carry, hl) = (Registers::FLAGS, Registers::CARRY, word(Reg16::HL));
    match instruction {
        Ld(to, from) => writing(to, involved(from), NOTHING),
        LdImm(to, _) => writing(to, NOTHING, NOTHING),
        LoadA(memory) => pure(pointer(memory), ACCUMULATOR),
        StoreA(memory) => impure(pointer(memory).with(ACCUMULATOR), NOTHING),
        Ld16(to, _) | Load16(to, _) => pure(NOTHING, word(to)),
        Store16(_, from) => impure(word(from), NOTHING),
        Push(from) => impure(stacked(from), NOTHING),
        Pop(to) => impure(NOTHING, stacked(to)),
        Alu(operation, place) => arithmetic(operation, involved(place)),
        AluImm(operation, _) => arithmetic(operation, NOTHING),
        Inc(place) | Dec(place) => writing(place, involved(place), Registers::ZERO_AND_SIGN),
        Inc16(register) | Dec16(register) => pure(word(register), word(register)),
        Add16(to, from) => pure(word(to.into()).with(word(from)), word(to.into()).with(carry)),
        Adc16(from) | Sbc16(from) => pure(hl.with(word(from)).with(carry), hl.with(flags)),
        Shift(ShiftOp::Rl | ShiftOp::Rr, place) => writing(place, involved(place).with(carry), flags),
        Shift(_, place) => writing(place, involved(place), flags),
        Bit(_, place) => pure(involved(place), Registers::ZERO_AND_SIGN),
        Res(_, place) | Set(_, place) => writing(place, involved(place), NOTHING),
        ExDeHl => pure(hl.with(word(Reg16::DE)), hl.with(word(Reg16::DE))),
        ExAf => impure(ACCUMULATOR.with(flags), ACCUMULATOR.with(flags)),
        Cpl => pure(ACCUMULATOR, ACCUMULATOR),
        Neg => pure(ACCUMULATOR, ACCUMULATOR.with(flags)),
        Scf => pure(NOTHING, carry),
        Ccf => pure(carry, carry),
        Rlca | Rrca => pure(ACCUMULATOR, ACCUMULATOR.with(carry)),
        Rla | Rra => pure(ACCUMULATOR.with(carry), ACCUMULATOR.with(carry)),
        Ldi | Ldir => {
            let pairs = Registers::EIGHT_BIT.without(ACCUMULATOR);
            impure(pairs, pairs)
        }
        _ => impure(Registers::ALL.with(flags), NOTHING),
    }
}

fn tested(condition: Option<Condition>) -> Registers {
    match condition {
        None => NOTHING,
        Some(Condition::C | Condition::NC) => Registers::CARRY,
        Some(Condition::Z | Condition::NZ) => Registers::ZERO,
        Some(_) => Registers::SIGN,
    }
}

impl Action {
    pub(super) fn effect(&self) -> Effect {
        match *self {
            Self::Label(_) => impure(NOTHING, NOTHING),
            Self::Plain(instruction) => of_instruction(instruction),
            Self::Volatile(instruction) => Effect { does_more: true, ..of_instruction(instruction) },
            Self::CountDown(_) => impure(Registers::one(Reg8::B), Registers::one(Reg8::B)),
            Self::Call(None, call) => impure(call.reads, call.changes.with(Registers::FLAGS)),
            Self::Call(condition, call) => impure(call.reads.with(tested(condition)), NOTHING),
            Self::Go(condition, Way::Within(_)) => impure(tested(condition), NOTHING),
            Self::Go(condition, Way::Return(reads) | Way::Away(_, reads)) => {
                impure(reads.with(tested(condition)), NOTHING)
            }
            Self::Table(_) => impure(word(Reg16::HL), NOTHING),
            Self::Probe(ref probe) => {
                let held = probe.bytes.iter().filter_map(|byte| match byte {
                    Whereabouts::Register(register) => Some(*register),
                    _ => None,
                });
                impure(Registers::of(held), NOTHING)
            }
        }
    }
}
