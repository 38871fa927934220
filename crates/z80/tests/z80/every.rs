//! Every instruction that exists.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, Memory, Place, Pointer, ShiftOp, Stacked};

pub const BYTE: i32 = 0x5A;
pub const WORD: i32 = 0x9ABC;

fn places() -> Vec<Place> {
    let mut places = Reg8::ALL.map(Place::Reg).to_vec();
    places.push(Place::AtHl);
    for index in [Index::IX, Index::IY] {
        places.extend([
            index.high().into(),
            index.low().into(),
            [index + 127].into(),
            Place::from([index - 128]),
        ]);
    }
    places
}

/// Relative jumps go to `near`.
pub fn instructions(near: Value) -> Vec<Instr> {
    use Instr::*;
    let (n, nn) = (Value::number(BYTE), Value::number(WORD));
    let mut all = vec![
        LdAI, LdAR, LdIA, LdRA, ExDeHl, ExAf, Exx, Nop, Halt, Di, Ei, Daa, Cpl, Neg, Scf, Ccf, Rlca, Rrca,
        Rla, Rra, Rld, Rrd, Reti, Retn, Ldi, Ldd, Ldir, Lddr, Cpi, Cpd, Cpir, Cpdr, Ini, Ind, Inir, Indr,
        Outi, Outd, Otir, Otdr,
    ];
    all.extend([Djnz(near), InA(n), OutA(n)]);
    all.extend((0..=255).flat_map(|number| [Rst(number), Im(number)]));
    let alu = [AluOp::Add, AluOp::Adc, AluOp::Sub, AluOp::Sbc, AluOp::And, AluOp::Xor, AluOp::Or, AluOp::Cp];
    all.extend(alu.map(|operation| AluImm(operation, n)));
    for place in places() {
        use ShiftOp::*;
        all.extend([LdImm(place, n), Inc(place), Dec(place)]);
        all.extend(places().into_iter().map(|from| Ld(place, from)));
        all.extend(alu.map(|operation| Alu(operation, place)));
        all.extend([Rlc, Rrc, Rl, Rr, Sla, Sra, Sll, Srl].map(|operation| Shift(operation, place)));
        all.extend((0..=8).flat_map(|bit| [Bit(bit, place), Res(bit, place), Set(bit, place)]));
    }
    all.extend(
        [Memory::AtBc, Memory::AtDe, Memory::At(nn)].into_iter().flat_map(|at| [LoadA(at), StoreA(at)]),
    );
    all.extend(Reg8::ALL.into_iter().flat_map(|register| [InC(register), OutC(register)]));
    let pointers = [Pointer::HL, Pointer::IX, Pointer::IY];
    all.extend(pointers.into_iter().flat_map(|pointer| [LdSp(pointer), ExSp(pointer), JpTo(pointer)]));
    for rr in [Reg16::BC, Reg16::DE, Reg16::HL, Reg16::SP, Reg16::IX, Reg16::IY] {
        all.extend([
            Ld16(rr, nn),
            Load16(rr, nn),
            Store16(nn, rr),
            Inc16(rr),
            Dec16(rr),
            Adc16(rr),
            Sbc16(rr),
        ]);
        all.extend(pointers.map(|pointer| Add16(pointer, rr)));
    }
    for rr in [Stacked::BC, Stacked::DE, Stacked::HL, Stacked::AF, Stacked::IX, Stacked::IY] {
        all.extend([Push(rr), Pop(rr)]);
    }
    for condition in Condition::ALL.map(Some).into_iter().chain([None]) {
        all.extend([Jp(condition, nn), Jr(condition, near), Call(condition, nn), Ret(condition)]);
    }
    all.retain(Instr::exists);
    all
}

#[test]
fn every_opcode_without_an_index_prefix_is_reached() {
    let mut opcodes: Vec<Vec<u8>> = instructions(0.into())
        .into_iter()
        .map(|instr| assemble(&Code::from_iter([instr]), 0).unwrap().bytes().to_vec())
        .map(|bytes| bytes[..if matches!(bytes[0], 0xCB | 0xED) { 2 } else { 1 }].to_vec())
        .collect();
    opcodes.sort();
    opcodes.dedup();
    let count = |prefix: u8| opcodes.iter().filter(|opcode| opcode[0] == prefix).count();
    let unprefixed = opcodes.len() - [0xCB, 0xDD, 0xED, 0xFD].map(count).iter().sum::<usize>();
    assert_eq!((unprefixed, count(0xCB), count(0xED)), (252, 256, 56));
}
