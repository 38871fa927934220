//! Every instruction's bus cycles against the calls that rustzx-z80 makes to its bus.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{BusAddress, CycleKind, Path};
use rustzx_z80::{Z80, Z80Bus};

use crate::every::{self, BYTE, WORD};

const ORIGIN: u16 = 0x1000;

/// Cycles with their addresses, and internal ones 1 T at a time.
type Trace = Vec<(CycleKind, u16)>;

struct Recorder {
    code: Vec<u8>,
    trace: Trace,
}

impl Z80Bus for Recorder {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.code.get(usize::from(address.wrapping_sub(ORIGIN))).copied().unwrap_or(0)
    }
    fn write_internal(&mut self, _: u16, _: u8) {
        self.trace.last_mut().unwrap().0 = CycleKind::Write;
    }
    fn wait_mreq(&mut self, address: u16, length: usize) {
        self.trace.push(([CycleKind::Read, CycleKind::Fetch][length - 3], address));
    }
    fn wait_no_mreq(&mut self, address: u16, length: usize) {
        self.trace.extend(vec![(CycleKind::Internal(1), address); length]);
    }
    fn wait_internal(&mut self, _: usize) {
        panic!("a cycle without an address");
    }
    fn read_io(&mut self, port: u16) -> u8 {
        self.trace.push((CycleKind::In, port));
        0
    }
    fn write_io(&mut self, port: u16, _: u8) {
        self.trace.push((CycleKind::Out, port));
    }
    fn read_interrupt(&mut self) -> u8 {
        0
    }
    fn reti(&mut self) {}
    fn halt(&mut self, _: bool) {}
    fn int_active(&self) -> bool {
        false
    }
    fn nmi_active(&self) -> bool {
        false
    }
    fn pc_callback(&mut self, _: u16) {}
}

fn cpu(flags: u8, bc: u16) -> Z80 {
    let mut cpu = Z80::default();
    let regs = &mut cpu.regs;
    regs.set_af(0x7700 | u16::from(flags));
    regs.set_bc(bc);
    regs.set_de(0x2222);
    regs.set_hl(0x3333);
    regs.set_ix(0x4444);
    regs.set_iy(0x5555);
    regs.set_sp(0x6666);
    regs.set_i(0xEE);
    regs.set_pc(ORIGIN);
    cpu
}

fn predicted(instr: Instr, path: Path, cpu: &Z80) -> Trace {
    let regs = &cpu.regs;
    let fetches = instr.cycles(path).filter(|cycle| cycle.kind == CycleKind::Fetch).count() as u16;
    let address = |at| match at {
        BusAddress::Pc(offset) => ORIGIN + u16::from(offset),
        BusAddress::Ir => regs.get_ir() + fetches,
        BusAddress::Bc => regs.get_bc(),
        BusAddress::BcAfterCount => regs.get_bc().wrapping_sub(0x100),
        BusAddress::De => regs.get_de(),
        BusAddress::Hl => regs.get_hl(),
        BusAddress::Sp(offset) => regs.get_sp().wrapping_add_signed(offset.into()),
        BusAddress::Indexed(Index::IX, offset) => regs.get_ix().wrapping_add_signed(offset),
        BusAddress::Indexed(Index::IY, offset) => regs.get_iy().wrapping_add_signed(offset),
        BusAddress::Operand(offset) => WORD as u16 + u16::from(offset),
        BusAddress::PortA => u16::from_be_bytes([regs.get_acc(), BYTE as u8]),
    };
    let split = |cycle: beamsmith_z80::Cycle| match cycle.kind {
        CycleKind::Internal(length) => vec![(CycleKind::Internal(1), address(cycle.at)); length.into()],
        kind => vec![(kind, address(cycle.at))],
    };
    instr.cycles(path).flat_map(split).collect()
}

#[test]
fn every_instruction_uses_the_bus_as_the_library_cpu_does() {
    for instr in every::instructions(0x1040.into()) {
        let code = assemble(&Code::from_iter([instr]), ORIGIN).unwrap().bytes().to_vec();
        assert_eq!(code.len(), instr.size(), "{instr}");
        let mut paths = Vec::new();
        // Between them these states send every condition and every counter both ways.
        for (flags, bc) in [(0x00, 0x0001), (0xFF, 0x0188)] {
            let mut cpu = cpu(flags, bc);
            let predictions = [Path::NotTaken, Path::Taken].map(|path| predicted(instr, path, &cpu));
            let mut bus = Recorder { code: code.clone(), trace: Trace::new() };
            cpu.emulate(&mut bus);
            let taken = usize::from(cpu.regs.get_pc() != ORIGIN + code.len() as u16);
            assert_eq!(bus.trace, predictions[taken], "{instr}, {code:02X?}");
            paths.push(taken);
        }
        assert!(
            instr.tstates() == instr.tstates_taken() || paths[0] != paths[1],
            "{instr} went one way only"
        );
    }
}
