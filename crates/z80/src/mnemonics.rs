//! The mnemonics of [`z80!`](crate::z80), and the operands that each takes.
//!
//! They are Zilog's, but `in` is `in_`, and `ex af,af'` is `ex AF, AF`. The accumulator may be named or
//! left out in `add`, `sub`, `and` and their kin.
#![allow(non_camel_case_types, reason = "mnemonics are written in lower case")]
#![allow(clippy::useless_conversion, reason = "one body serves operands of several types")]

use crate::operands::Displaced;
use crate::operands::names::*;
use crate::{
    AluOp, Condition, Index, IndexHalf, Instr, Memory, Pair, Place, Pointer, Reg8, Reg16, ShiftOp, Stacked,
    Value,
};

/// A mnemonic that makes an instruction of these operands.
#[diagnostic::on_unimplemented(message = "the Z80 has no `{Self}` with the operands `{Operands}`")]
pub trait Takes<Operands> {
    /// Makes the instruction.
    fn with(operands: Operands) -> Instr;
}

/// Implements [`Takes`] for every combination of the operands' types, given as a list or a group's name.
macro_rules! forms {
    ($($mnemonic:ident($($operand:tt: $types:tt),*) => $instr:expr;)*) => {
        $(forms!(@next $mnemonic [] [$($operand $types)*] $instr);)*
    };
    (@next $mnemonic:ident [$($operand:tt $type:ty,)*] [] $instr:expr) => {
        #[doc(hidden)]
        impl Takes<($($type,)*)> for $mnemonic {
            #[inline]
            fn with(($($operand,)*): ($($type,)*)) -> Instr {
                $instr
            }
        }
    };
    (@next $mnemonic:ident $done:tt [$operand:tt $types:tt $($rest:tt)*] $instr:expr) => {
        forms!(@each $types ($mnemonic $done $operand [$($rest)*] $instr));
    };
    (@each register $form:tt) => { forms!(@each {A, C, H, L, Reg8} $form); };
    (@each half $form:tt) => { forms!(@each {IXH, IXL, IYH, IYL, IndexHalf} $form); };
    (@each memory $form:tt) => {
        forms!(@each {[HL; 1], [IX; 1], [IY; 1], [Index; 1], [Displaced; 1]} $form);
    };
    (@each whole_byte $form:tt) => {
        forms!(@each register $form);
        forms!(@each memory $form);
        forms!(@each {Place} $form);
    };
    (@each byte $form:tt) => {
        forms!(@each whole_byte $form);
        forms!(@each half $form);
    };
    (@each pointer $form:tt) => { forms!(@each {HL, IX, IY, Index, Pointer} $form); };
    (@each pair $form:tt) => { forms!(@each {BC, DE, HL, SP, Pair, Reg16} $form); };
    (@each word $form:tt) => {
        forms!(@each pair $form);
        forms!(@each {IX, IY, Index, Pointer} $form);
    };
    (@each stacked $form:tt) => {
        forms!(@each pointer $form);
        forms!(@each {AF, BC, DE, Pair, Stacked} $form);
    };
    (@each condition $form:tt) => { forms!(@each {C, PO, PE, P, M, Condition} $form); };
    (@each {$($type:ty),*} $form:tt) => { $(forms!(@one $type, $form);)* };
    (@one $type:ty, ($mnemonic:ident [$($done:tt)*] $operand:tt $rest:tt $instr:expr)) => {
        forms!(@next $mnemonic [$($done)* $operand $type,] $rest $instr);
    };
}

macro_rules! declare {
    ($($mnemonic:ident)*) => {$(
        #[doc = concat!("The mnemonic `", stringify!($mnemonic), "`.")]
        pub struct $mnemonic;
    )*};
}

macro_rules! implied {
    ($($mnemonic:ident $variant:ident),*) => {
        declare!($($mnemonic)*);
        forms! { $($mnemonic() => Instr::$variant;)* }
    };
}

macro_rules! arithmetic {
    ($($mnemonic:ident $operation:ident),*) => {
        declare!($($mnemonic)*);
        forms! {$(
            $mnemonic(from: byte) => Instr::Alu(AluOp::$operation, from.into());
            $mnemonic(_: {A}, from: byte) => Instr::Alu(AluOp::$operation, from.into());
            $mnemonic(value: {Value}) => Instr::AluImm(AluOp::$operation, value);
            $mnemonic(_: {A}, value: {Value}) => Instr::AluImm(AluOp::$operation, value);
        )*}
    };
}

macro_rules! shifts {
    ($($mnemonic:ident $operation:ident),*) => {
        declare!($($mnemonic)*);
        forms! { $($mnemonic(place: whole_byte) => Instr::Shift(ShiftOp::$operation, place.into());)* }
    };
}

/// A number that is part of the opcode. One that cannot be becomes 255, which the linker refuses.
fn in_opcode(value: Value) -> u8 {
    value.as_number().and_then(|number| number.try_into().ok()).unwrap_or(u8::MAX)
}

fn through(pair: Pair, accumulator_only: fn(Memory) -> Instr, through_hl: Instr) -> Instr {
    match pair {
        Pair::BC => accumulator_only(Memory::AtBc),
        Pair::DE => accumulator_only(Memory::AtDe),
        Pair::HL => through_hl,
    }
}

implied!(
    exx Exx, nop Nop, halt Halt, di Di, ei Ei, daa Daa, cpl Cpl, neg Neg, scf Scf, ccf Ccf, rlca Rlca,
    rrca Rrca, rla Rla, rra Rra, rld Rld, rrd Rrd, reti Reti, retn Retn, ldi Ldi, ldd Ldd, ldir Ldir,
    lddr Lddr, cpi Cpi, cpd Cpd, cpir Cpir, cpdr Cpdr, ini Ini, ind Ind, inir Inir, indr Indr, outi Outi,
    outd Outd, otir Otir, otdr Otdr
);
arithmetic!(add Add, adc Adc, sub Sub, sbc Sbc, and And, xor Xor, or Or, cp Cp);
shifts!(rlc Rlc, rrc Rrc, rl Rl, rr Rr, sla Sla, sra Sra, sll Sll, srl Srl);
declare!(ld push pop ex inc dec bit res set jp jr djnz call ret rst im in_ out);

forms! {
    ld(to: register, from: whole_byte) => Instr::Ld(to.into(), from.into());
    ld(to: memory, from: register) => Instr::Ld(to.into(), from.into());
    ld(to: {Place}, from: byte) => Instr::Ld(to, from.into());
    ld(to: {A, C, Reg8}, from: half) => Instr::Ld(to.into(), from.into());
    ld(to: half, from: {A, C, Reg8, IndexHalf, Place}) => Instr::Ld(to.into(), from.into());
    ld(to: {IXH, IXL, IndexHalf}, from: {IXH, IXL}) => Instr::Ld(to.into(), from.into());
    ld(to: {IYH, IYL, IndexHalf}, from: {IYH, IYL}) => Instr::Ld(to.into(), from.into());
    ld(to: byte, value: {Value}) => Instr::LdImm(to.into(), value);
    ld(_: {A}, [from]: {[BC; 1], [DE; 1], [Pair; 1]}) =>
        through(from.into(), Instr::LoadA, Instr::Ld(A.into(), Place::AtHl));
    ld([to]: {[BC; 1], [DE; 1], [Pair; 1]}, _: {A}) =>
        through(to.into(), Instr::StoreA, Instr::Ld(Place::AtHl, A.into()));
    ld(_: {A}, [address]: {[Value; 1]}) => Instr::LoadA(Memory::At(address));
    ld([address]: {[Value; 1]}, _: {A}) => Instr::StoreA(Memory::At(address));
    ld(to: word, value: {Value}) => Instr::Ld16(to.into(), value);
    ld(to: word, [address]: {[Value; 1]}) => Instr::Load16(to.into(), address);
    ld([address]: {[Value; 1]}, from: word) => Instr::Store16(address, from.into());
    ld(_: {SP}, from: pointer) => Instr::LdSp(from.into());
    ld(_: {A}, _: {I}) => Instr::LdAI;
    ld(_: {A}, _: {R}) => Instr::LdAR;
    ld(_: {I}, _: {A}) => Instr::LdIA;
    ld(_: {R}, _: {A}) => Instr::LdRA;

    push(register: stacked) => Instr::Push(register.into());
    pop(register: stacked) => Instr::Pop(register.into());
    ex(_: {DE}, _: {HL}) => Instr::ExDeHl;
    ex(_: {AF}, _: {AF}) => Instr::ExAf;
    ex(_: {[SP; 1]}, register: pointer) => Instr::ExSp(register.into());

    inc(place: byte) => Instr::Inc(place.into());
    dec(place: byte) => Instr::Dec(place.into());
    inc(register: word) => Instr::Inc16(register.into());
    dec(register: word) => Instr::Dec16(register.into());
    add(sum: pointer, term: {BC, DE, SP, Pair, Reg16, Pointer}) => Instr::Add16(sum.into(), term.into());
    add(sum: {HL, Pointer}, term: {HL}) => Instr::Add16(sum.into(), term.into());
    add(sum: {IX}, term: {IX}) => Instr::Add16(sum.into(), term.into());
    add(sum: {IY}, term: {IY}) => Instr::Add16(sum.into(), term.into());
    add(sum: {Index}, term: {Index}) => Instr::Add16(sum.into(), term.into());
    adc(_: {HL}, term: pair) => Instr::Adc16(term.into());
    sbc(_: {HL}, term: pair) => Instr::Sbc16(term.into());

    bit(number: {Value}, place: whole_byte) => Instr::Bit(in_opcode(number), place.into());
    res(number: {Value}, place: whole_byte) => Instr::Res(in_opcode(number), place.into());
    set(number: {Value}, place: whole_byte) => Instr::Set(in_opcode(number), place.into());

    jp(target: {Value}) => Instr::Jp(None, target);
    jp(test: condition, target: {Value}) => Instr::Jp(Some(test.into()), target);
    jp(test: {Option<Condition>}, target: {Value}) => Instr::Jp(test, target);
    jp([target]: {[HL; 1], [IX; 1], [IY; 1], [Index; 1], [Pointer; 1]}) => Instr::JpTo(target.into());
    jr(target: {Value}) => Instr::Jr(None, target);
    jr(test: {C, Condition}, target: {Value}) => Instr::Jr(Some(test.into()), target);
    jr(test: {Option<Condition>}, target: {Value}) => Instr::Jr(test, target);
    djnz(target: {Value}) => Instr::Djnz(target);
    call(target: {Value}) => Instr::Call(None, target);
    call(test: condition, target: {Value}) => Instr::Call(Some(test.into()), target);
    call(test: {Option<Condition>}, target: {Value}) => Instr::Call(test, target);
    ret() => Instr::Ret(None);
    ret(test: condition) => Instr::Ret(Some(test.into()));
    ret(test: {Option<Condition>}) => Instr::Ret(test);
    rst(target: {Value}) => Instr::Rst(in_opcode(target));
    im(mode: {Value}) => Instr::Im(in_opcode(mode));

    in_(_: {A}, [port]: {[Value; 1]}) => Instr::InA(port);
    in_(to: register, _: {[C; 1]}) => Instr::InC(to.into());
    out([port]: {[Value; 1]}, _: {A}) => Instr::OutA(port);
    out(_: {[C; 1]}, from: register) => Instr::OutC(from.into());
}
