//! Instructions as plain data.

use crate::{Condition, Index, IndexHalf, Pointer, Reg8, Reg16, Stacked, Value};

/// Where an 8-bit operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A register.
    Reg(Reg8),
    /// Half of an index register.
    Half(IndexHalf),
    /// `(hl)`
    AtHl,
    /// `(ix+d)` or `(iy+d)`
    Indexed(Index, i16),
}

/// The memory operands that only the accumulator has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Memory {
    /// `(bc)`
    AtBc,
    /// `(de)`
    AtDe,
    /// `(nn)`
    At(Value),
}

/// An operation on the accumulator, in opcode order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the variants are mnemonics")]
pub enum AluOp {
    Add,
    Adc,
    Sub,
    Sbc,
    And,
    Xor,
    Or,
    Cp,
}

/// A rotation or shift, in opcode order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the variants are mnemonics")]
pub enum ShiftOp {
    Rlc,
    Rrc,
    Rl,
    Rr,
    Sla,
    Sra,
    Sll,
    Srl,
}

/// One instruction. The destination comes first, as in assembly.
///
/// The enum can spell a few that do not exist, such as `ld (hl),(hl)`. The macros refuse those when
/// the types show it, and the linker refuses the rest: see [`Instr::exists`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the variants without operands are mnemonics")]
pub enum Instr {
    /// `ld r,r'`
    Ld(Place, Place),
    /// `ld r,n`
    LdImm(Place, Value),
    /// `ld a,(bc)`, `ld a,(de)`, `ld a,(nn)`
    LoadA(Memory),
    /// `ld (bc),a`, `ld (de),a`, `ld (nn),a`
    StoreA(Memory),
    /// `ld rr,nn`
    Ld16(Reg16, Value),
    /// `ld rr,(nn)`
    Load16(Reg16, Value),
    /// `ld (nn),rr`
    Store16(Value, Reg16),
    /// `ld sp,hl`
    LdSp(Pointer),
    Push(Stacked),
    Pop(Stacked),
    /// `ex (sp),hl`
    ExSp(Pointer),
    /// `add a,r` and its kin
    Alu(AluOp, Place),
    /// `add a,n` and its kin
    AluImm(AluOp, Value),
    Inc(Place),
    Dec(Place),
    Inc16(Reg16),
    Dec16(Reg16),
    /// `add hl,rr`
    Add16(Pointer, Reg16),
    /// `adc hl,rr`
    Adc16(Reg16),
    /// `sbc hl,rr`
    Sbc16(Reg16),
    Shift(ShiftOp, Place),
    Bit(u8, Place),
    Res(u8, Place),
    Set(u8, Place),
    Jp(Option<Condition>, Value),
    /// `jp (hl)`
    JpTo(Pointer),
    Jr(Option<Condition>, Value),
    Djnz(Value),
    Call(Option<Condition>, Value),
    Ret(Option<Condition>),
    Rst(u8),
    Im(u8),
    /// `in a,(n)`
    InA(Value),
    /// `out (n),a`
    OutA(Value),
    /// `in r,(c)`
    InC(Reg8),
    /// `out (c),r`
    OutC(Reg8),
    /// `ld a,i`
    LdAI,
    /// `ld a,r`
    LdAR,
    /// `ld i,a`
    LdIA,
    /// `ld r,a`
    LdRA,
    /// `ex de,hl`
    ExDeHl,
    /// `ex af,af'`
    ExAf,
    Exx,
    Nop,
    Halt,
    Di,
    Ei,
    Daa,
    Cpl,
    Neg,
    Scf,
    Ccf,
    Rlca,
    Rrca,
    Rla,
    Rra,
    Rld,
    Rrd,
    Reti,
    Retn,
    Ldi,
    Ldd,
    Ldir,
    Lddr,
    Cpi,
    Cpd,
    Cpir,
    Cpdr,
    Ini,
    Ind,
    Inir,
    Indr,
    Outi,
    Outd,
    Otir,
    Otdr,
}

impl Instr {
    /// Its length in bytes.
    #[inline]
    pub fn size(&self) -> usize {
        self.form().size()
    }

    /// Its number, address, port or jump target.
    pub fn value(&self) -> Option<Value> {
        self.form().immediate.map(|(_, value)| *value)
    }

    /// Whether the Z80 has this instruction. The range of [`Instr::value`] is the linker's to check.
    pub fn exists(&self) -> bool {
        self.form().exists
    }
}
