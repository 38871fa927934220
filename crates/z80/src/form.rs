//! The one description of each instruction, from which its bytes, size, text and bus cycles follow.

use crate::BusAddress::{Bc, BcAfterCount, De, Hl, Ir, Operand, PortA, Sp};
use crate::CycleKind::{In, Internal, Out, Read, Write};
use crate::{
    AluOp, BusAddress, Condition, CycleKind, Index, IndexHalf, Instr, Memory, Place, Reg8, Reg16, Stacked,
    Value,
};

/// Bus cycles, where [`Hl`] also stands for an indexed operand.
pub(crate) type Steps = &'static [(CycleKind, BusAddress)];

/// In [`Steps`], the instruction's last byte.
pub(crate) const LAST_BYTE: BusAddress = BusAddress::Pc(u8::MAX);

const BITS: u8 = 0xCB;
const EXTENDED: u8 = 0xED;

const PAUSE: Steps = &[(Internal(1), Ir)];
const COUNT_WORD: Steps = &[(Internal(2), Ir)];
const ADD_WORD: Steps = &[(Internal(7), Ir)];
const READ: Steps = &[(Read, Hl)];
const WRITE: Steps = &[(Write, Hl)];
const MODIFY: Steps = &[(Read, Hl), (Internal(1), Hl), (Write, Hl)];
const ROTATE_DIGIT: Steps = &[(Read, Hl), (Internal(4), Hl), (Write, Hl)];
const PUSH: Steps = &[(Internal(1), Ir), (Write, Sp(-1)), (Write, Sp(-2))];
const POP: Steps = &[(Read, Sp(0)), (Read, Sp(1))];
const CALL: Steps = &[(Internal(1), LAST_BYTE), (Write, Sp(-1)), (Write, Sp(-2))];
const JUMP_RELATIVE: Steps = &[(Internal(5), LAST_BYTE)];
const EXCHANGE_TOP: Steps = &[
    (Read, Sp(0)),
    (Read, Sp(1)),
    (Internal(1), Sp(1)),
    (Write, Sp(1)),
    (Write, Sp(0)),
    (Internal(2), Sp(0)),
];
const COPY: Steps = &[(Read, Hl), (Write, De), (Internal(2), De)];
const COMPARE: Steps = &[(Read, Hl), (Internal(5), Hl)];
const INPUT: Steps = &[(Internal(1), Ir), (In, Bc), (Write, Hl)];
const OUTPUT: Steps = &[(Internal(1), Ir), (Read, Hl), (Out, BcAfterCount)];
const REPEAT_AT_DE: Steps = &[(Internal(5), De)];
const REPEAT_AT_HL: Steps = &[(Internal(5), Hl)];
const REPEAT_AT_PORT: Steps = &[(Internal(5), BcAfterCount)];

/// How a value is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    Byte,
    Word,
    Relative,
}

/// An operand as the listing shows it.
#[derive(Clone, Copy)]
pub(crate) enum Shown {
    Nothing,
    Text(&'static str),
    Number(u8),
    Place(Place),
    Reg16(Reg16),
    AtReg16(Reg16),
    Condition(Condition),
    Immediate,
    AtImmediate,
}

/// An instruction's parts, in the order in which they are stored and run.
pub(crate) struct Form<'a> {
    pub mnemonic: &'static str,
    pub operands: [Shown; 2],
    pub exists: bool,
    pub index: Option<Index>,
    pub page: Option<u8>,
    pub opcode: u8,
    /// The cycles between the opcode and the operand bytes.
    pub before: Steps,
    pub displacement: Option<i16>,
    pub immediate: Option<(Width, &'a Value)>,
    pub after: Steps,
    /// The further cycles when it jumps or repeats.
    pub taken: Steps,
}

#[inline(always)]
fn op<'a>(mnemonic: &'static str, opcode: u8) -> Form<'a> {
    Form {
        mnemonic,
        operands: [Shown::Nothing; 2],
        exists: true,
        index: None,
        page: None,
        opcode,
        before: &[],
        displacement: None,
        immediate: None,
        after: &[],
        taken: &[],
    }
}

#[inline(always)]
fn extended<'a>(mnemonic: &'static str, opcode: u8) -> Form<'a> {
    Form { page: Some(EXTENDED), ..op(mnemonic, opcode) }
}

impl<'a> Form<'a> {
    #[inline(always)]
    pub fn size(&self) -> usize {
        let immediate = self.immediate.map_or(0, |(width, _)| if width == Width::Word { 2 } else { 1 });
        let optional = [self.index.is_some(), self.page.is_some(), self.displacement.is_some()];
        1 + immediate + optional.into_iter().map(usize::from).sum::<usize>()
    }

    /// Indexed bit operations keep their opcode after the displacement, where it is read as data.
    #[inline(always)]
    pub fn opcode_comes_last(&self) -> bool {
        self.page.is_some() && self.displacement.is_some()
    }

    /// Writes every byte before the immediate value.
    #[inline(always)]
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        if let Some(index) = self.index {
            bytes.push(if index == Index::IX { 0xDD } else { 0xFD });
        }
        if let Some(page) = self.page {
            bytes.push(page);
        }
        match self.displacement {
            None => bytes.push(self.opcode),
            Some(displacement) if self.opcode_comes_last() => bytes.extend([displacement as u8, self.opcode]),
            Some(displacement) => bytes.extend([self.opcode, displacement as u8]),
        }
    }

    #[inline(always)]
    fn show(mut self, operand: Shown) -> Self {
        match self.operands[0] {
            Shown::Nothing => self.operands[0] = operand,
            _ => self.operands[1] = operand,
        }
        self
    }

    #[inline(always)]
    fn text(self, operand: &'static str) -> Self {
        self.show(Shown::Text(operand))
    }

    #[inline(always)]
    fn only_if(self, exists: bool) -> Self {
        Self { exists: self.exists && exists, ..self }
    }

    #[inline(always)]
    fn then(self, after: Steps) -> Self {
        Self { after, ..self }
    }

    #[inline(always)]
    fn if_taken(self, taken: Steps) -> Self {
        Self { taken, ..self }
    }

    #[inline(always)]
    fn immediate(self, width: Width, value: &'a Value) -> Self {
        Self { immediate: Some((width, value)), ..self }.show(Shown::Immediate)
    }

    #[inline(always)]
    fn at(self, width: Width, value: &'a Value) -> Self {
        Self { immediate: Some((width, value)), ..self }.show(Shown::AtImmediate)
    }

    /// An 8-bit operand whose number goes into the opcode at bit `shift`; `access` applies to memory.
    #[inline(always)]
    fn place(mut self, place: Place, shift: u8, access: Steps) -> Self {
        let (number, index) = match place {
            Place::Reg(register) => (register as u8, None),
            Place::Half(IndexHalf::High(index)) => (Reg8::H as u8, Some(index)),
            Place::Half(IndexHalf::Low(index)) => (Reg8::L as u8, Some(index)),
            Place::AtHl => (6, None),
            Place::Indexed(index, displacement) => {
                self.displacement = Some(displacement);
                self.exists &= i8::try_from(displacement).is_ok();
                (6, Some(index))
            }
        };
        if number == 6 {
            self.after = access;
        }
        self.opcode |= number << shift;
        self.index = self.index.or(index);
        self.show(Shown::Place(place))
    }

    #[inline(always)]
    fn bits(self, place: Place, access: Steps) -> Self {
        Self { page: Some(BITS), ..self }.place(place, 0, access).only_if(!matches!(place, Place::Half(_)))
    }

    #[inline(always)]
    fn bit_number(self, bit: u8) -> Self {
        Self { opcode: self.opcode | (bit & 7) << 3, ..self }.show(Shown::Number(bit)).only_if(bit < 8)
    }

    /// HL, IX or IY, which the opcode implies.
    #[inline(always)]
    fn pointer(self, register: impl Into<Reg16>, shown: fn(Reg16) -> Shown) -> Self {
        let register = register.into();
        let index = match register {
            Reg16::IX => Some(Index::IX),
            Reg16::IY => Some(Index::IY),
            _ => None,
        };
        Self { index: self.index.or(index), ..self }.show(shown(register))
    }

    /// A 16-bit register whose number goes into the opcode.
    #[inline(always)]
    fn pair(self, register: Reg16) -> Self {
        let number = if is_pointer(register) { Reg16::HL } else { register } as u8;
        Self { opcode: self.opcode | number << 4, ..self }.pointer(register, Shown::Reg16)
    }

    #[inline(always)]
    fn stacked(self, register: Stacked) -> Self {
        match register {
            Stacked::BC => self.pair(Reg16::BC),
            Stacked::DE => self.pair(Reg16::DE),
            Stacked::HL => self.pair(Reg16::HL),
            Stacked::IX => self.pair(Reg16::IX),
            Stacked::IY => self.pair(Reg16::IY),
            Stacked::AF => Self { opcode: self.opcode | 0x30, ..self }.text("af"),
        }
    }

    #[inline(always)]
    fn when(self, condition: Condition) -> Self {
        Self { opcode: self.opcode | (condition as u8) << 3, ..self }.show(Shown::Condition(condition))
    }
}

fn is_pointer(register: Reg16) -> bool {
    matches!(register, Reg16::HL | Reg16::IX | Reg16::IY)
}

/// A prefix turns H and L into an index register's halves, unless the instruction addresses memory.
#[inline(always)]
fn can_move(to: Place, from: Place) -> bool {
    use IndexHalf::{High, Low};
    match (to, from) {
        (Place::Half(High(to) | Low(to)), Place::Half(High(from) | Low(from))) => to == from,
        (Place::Half(_), Place::Reg(other)) | (Place::Reg(other), Place::Half(_)) => {
            !matches!(other, Reg8::H | Reg8::L)
        }
        (Place::Reg(_), _) | (_, Place::Reg(_)) => true,
        _ => false,
    }
}

#[inline(always)]
fn alu<'a>(operation: AluOp, opcode: u8) -> Form<'a> {
    let mnemonic = ["add", "adc", "sub", "sbc", "and", "xor", "or", "cp"][operation as usize];
    let form = op(mnemonic, opcode | (operation as u8) << 3);
    if matches!(operation, AluOp::Add | AluOp::Adc | AluOp::Sbc) { form.text("a") } else { form }
}

#[inline(always)]
fn with_carry<'a>(mnemonic: &'static str, opcode: u8, register: Reg16) -> Form<'a> {
    let exists = !matches!(register, Reg16::IX | Reg16::IY);
    extended(mnemonic, opcode).text("hl").pair(register).then(ADD_WORD).only_if(exists)
}

impl Instr {
    /// Inlined, so that each caller computes only the fields that it reads.
    #[inline(always)]
    pub(crate) fn form(&self) -> Form<'_> {
        use Width::{Byte, Relative, Word};
        const LOAD_WORD: Steps = &[(Read, Operand(0)), (Read, Operand(1))];
        const STORE_WORD: Steps = &[(Write, Operand(0)), (Write, Operand(1))];

        match *self {
            Self::Ld(to, from) => {
                op("ld", 0x40).place(to, 3, WRITE).place(from, 0, READ).only_if(can_move(to, from))
            }
            Self::LdImm(to, ref n) => op("ld", 0x06).place(to, 3, WRITE).immediate(Byte, n),
            Self::LoadA(Memory::AtBc) => op("ld", 0x0A).text("a,(bc)").then(&[(Read, Bc)]),
            Self::LoadA(Memory::AtDe) => op("ld", 0x1A).text("a,(de)").then(&[(Read, De)]),
            Self::LoadA(Memory::At(ref nn)) => {
                op("ld", 0x3A).text("a").at(Word, nn).then(&[(Read, Operand(0))])
            }
            Self::StoreA(Memory::AtBc) => op("ld", 0x02).text("(bc),a").then(&[(Write, Bc)]),
            Self::StoreA(Memory::AtDe) => op("ld", 0x12).text("(de),a").then(&[(Write, De)]),
            Self::StoreA(Memory::At(ref nn)) => {
                op("ld", 0x32).at(Word, nn).text("a").then(&[(Write, Operand(0))])
            }
            Self::Ld16(rr, ref nn) => op("ld", 0x01).pair(rr).immediate(Word, nn),
            Self::Load16(rr, ref nn) if is_pointer(rr) => {
                op("ld", 0x0A).pair(rr).at(Word, nn).then(LOAD_WORD)
            }
            Self::Load16(rr, ref nn) => extended("ld", 0x4B).pair(rr).at(Word, nn).then(LOAD_WORD),
            Self::Store16(ref nn, rr) if is_pointer(rr) => {
                op("ld", 0x02).at(Word, nn).pair(rr).then(STORE_WORD)
            }
            Self::Store16(ref nn, rr) => extended("ld", 0x43).at(Word, nn).pair(rr).then(STORE_WORD),
            Self::LdSp(rr) => op("ld", 0xF9).text("sp").pointer(rr, Shown::Reg16).then(COUNT_WORD),
            Self::LdAI => extended("ld", 0x57).text("a,i").then(PAUSE),
            Self::LdAR => extended("ld", 0x5F).text("a,r").then(PAUSE),
            Self::LdIA => extended("ld", 0x47).text("i,a").then(PAUSE),
            Self::LdRA => extended("ld", 0x4F).text("r,a").then(PAUSE),
            Self::Push(rr) => op("push", 0xC5).stacked(rr).then(PUSH),
            Self::Pop(rr) => op("pop", 0xC1).stacked(rr).then(POP),
            Self::ExSp(rr) => op("ex", 0xE3).text("(sp)").pointer(rr, Shown::Reg16).then(EXCHANGE_TOP),
            Self::ExDeHl => op("ex", 0xEB).text("de,hl"),
            Self::ExAf => op("ex", 0x08).text("af,af'"),
            Self::Exx => op("exx", 0xD9),

            Self::Alu(operation, r) => alu(operation, 0x80).place(r, 0, READ),
            Self::AluImm(operation, ref n) => alu(operation, 0xC6).immediate(Byte, n),
            Self::Inc(r) => op("inc", 0x04).place(r, 3, MODIFY),
            Self::Dec(r) => op("dec", 0x05).place(r, 3, MODIFY),
            Self::Inc16(rr) => op("inc", 0x03).pair(rr).then(COUNT_WORD),
            Self::Dec16(rr) => op("dec", 0x0B).pair(rr).then(COUNT_WORD),
            Self::Add16(sum, rr) => {
                let exists = !is_pointer(rr) || rr == sum.into();
                op("add", 0x09).pointer(sum, Shown::Reg16).pair(rr).then(ADD_WORD).only_if(exists)
            }
            Self::Adc16(rr) => with_carry("adc", 0x4A, rr),
            Self::Sbc16(rr) => with_carry("sbc", 0x42, rr),
            Self::Daa => op("daa", 0x27),
            Self::Cpl => op("cpl", 0x2F),
            Self::Neg => extended("neg", 0x44),
            Self::Scf => op("scf", 0x37),
            Self::Ccf => op("ccf", 0x3F),

            Self::Shift(operation, r) => {
                let mnemonic = ["rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"][operation as usize];
                op(mnemonic, (operation as u8) << 3).bits(r, MODIFY)
            }
            Self::Bit(bit, r) => op("bit", 0x40).bit_number(bit).bits(r, &[(Read, Hl), (Internal(1), Hl)]),
            Self::Res(bit, r) => op("res", 0x80).bit_number(bit).bits(r, MODIFY),
            Self::Set(bit, r) => op("set", 0xC0).bit_number(bit).bits(r, MODIFY),
            Self::Rlca => op("rlca", 0x07),
            Self::Rrca => op("rrca", 0x0F),
            Self::Rla => op("rla", 0x17),
            Self::Rra => op("rra", 0x1F),
            Self::Rld => extended("rld", 0x6F).then(ROTATE_DIGIT),
            Self::Rrd => extended("rrd", 0x67).then(ROTATE_DIGIT),

            Self::Jp(None, ref nn) => op("jp", 0xC3).immediate(Word, nn),
            Self::Jp(Some(cc), ref nn) => op("jp", 0xC2).when(cc).immediate(Word, nn),
            Self::JpTo(rr) => op("jp", 0xE9).pointer(rr, Shown::AtReg16),
            Self::Jr(None, ref nn) => op("jr", 0x18).immediate(Relative, nn).then(JUMP_RELATIVE),
            Self::Jr(Some(cc), ref nn) => {
                op("jr", 0x20).when(cc).immediate(Relative, nn).if_taken(JUMP_RELATIVE).only_if(cc.suits_jr())
            }
            Self::Djnz(ref nn) => {
                Form { before: PAUSE, ..op("djnz", 0x10) }.immediate(Relative, nn).if_taken(JUMP_RELATIVE)
            }
            Self::Call(None, ref nn) => op("call", 0xCD).immediate(Word, nn).then(CALL),
            Self::Call(Some(cc), ref nn) => op("call", 0xC4).when(cc).immediate(Word, nn).if_taken(CALL),
            Self::Ret(None) => op("ret", 0xC9).then(POP),
            Self::Ret(Some(cc)) => op("ret", 0xC0).when(cc).then(PAUSE).if_taken(POP),
            Self::Reti => extended("reti", 0x4D).then(POP),
            Self::Retn => extended("retn", 0x45).then(POP),
            Self::Rst(n) => op("rst", 0xC7 | n).show(Shown::Number(n)).then(PUSH).only_if(n & !0x38 == 0),

            Self::Nop => op("nop", 0x00),
            Self::Halt => op("halt", 0x76),
            Self::Di => op("di", 0xF3),
            Self::Ei => op("ei", 0xFB),
            Self::Im(mode) => {
                let opcode = [0x46, 0x56, 0x5E][usize::from(mode.min(2))];
                extended("im", opcode).show(Shown::Number(mode)).only_if(mode <= 2)
            }

            Self::InA(ref n) => op("in", 0xDB).text("a").at(Byte, n).then(&[(In, PortA)]),
            Self::OutA(ref n) => op("out", 0xD3).at(Byte, n).text("a").then(&[(Out, PortA)]),
            Self::InC(r) => extended("in", 0x40).place(Place::Reg(r), 3, &[]).text("(c)").then(&[(In, Bc)]),
            Self::OutC(r) => {
                extended("out", 0x41).text("(c)").place(Place::Reg(r), 3, &[]).then(&[(Out, Bc)])
            }

            Self::Ldi => extended("ldi", 0xA0).then(COPY),
            Self::Ldd => extended("ldd", 0xA8).then(COPY),
            Self::Ldir => extended("ldir", 0xB0).then(COPY).if_taken(REPEAT_AT_DE),
            Self::Lddr => extended("lddr", 0xB8).then(COPY).if_taken(REPEAT_AT_DE),
            Self::Cpi => extended("cpi", 0xA1).then(COMPARE),
            Self::Cpd => extended("cpd", 0xA9).then(COMPARE),
            Self::Cpir => extended("cpir", 0xB1).then(COMPARE).if_taken(REPEAT_AT_HL),
            Self::Cpdr => extended("cpdr", 0xB9).then(COMPARE).if_taken(REPEAT_AT_HL),
            Self::Ini => extended("ini", 0xA2).then(INPUT),
            Self::Ind => extended("ind", 0xAA).then(INPUT),
            Self::Inir => extended("inir", 0xB2).then(INPUT).if_taken(REPEAT_AT_HL),
            Self::Indr => extended("indr", 0xBA).then(INPUT).if_taken(REPEAT_AT_HL),
            Self::Outi => extended("outi", 0xA3).then(OUTPUT),
            Self::Outd => extended("outd", 0xAB).then(OUTPUT),
            Self::Otir => extended("otir", 0xB3).then(OUTPUT).if_taken(REPEAT_AT_PORT),
            Self::Otdr => extended("otdr", 0xBB).then(OUTPUT).if_taken(REPEAT_AT_PORT),
        }
    }
}
