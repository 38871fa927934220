//! The CPU's registers as plain data.

use rustzx_z80::Regs;

use super::Machine;

/// The CPU's registers, apart from [`Machine::pc`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are the data sheet's names")]
pub struct Registers {
    pub af: u16,
    pub bc: u16,
    pub de: u16,
    pub hl: u16,
    /// AF', BC', DE' and HL'.
    pub alternates: [u16; 4],
    pub ix: u16,
    pub iy: u16,
    pub sp: u16,
    pub i: u8,
    pub r: u8,
    pub interrupts_enabled: bool,
    /// 0, 1 or 2. Setting a higher one means 2.
    pub interrupt_mode: u8,
}

impl Registers {
    /// The accumulator.
    pub fn a(&self) -> u8 {
        (self.af >> 8) as u8
    }
}

/// Reads the main set and exchanges it with the other. The library's own getter for H' and L' gives H and L.
fn read_and_exchange(regs: &mut Regs) -> [u16; 4] {
    let set = [regs.get_af(), regs.get_bc(), regs.get_de(), regs.get_hl()];
    regs.swap_af_alt();
    regs.exx();
    set
}

impl Machine {
    /// The CPU library's own registers, which are quicker to get than [`Machine::registers`].
    pub fn main_registers(&self) -> &Regs {
        &self.cpu.regs
    }

    /// The registers. It changes nothing, but the CPU library shows HL' only to those who exchange it.
    pub fn registers(&mut self) -> Registers {
        let regs = &mut self.cpu.regs;
        let [af, bc, de, hl] = read_and_exchange(regs);
        Registers {
            af,
            bc,
            de,
            hl,
            alternates: read_and_exchange(regs),
            ix: regs.get_ix(),
            iy: regs.get_iy(),
            sp: regs.get_sp(),
            i: regs.get_i(),
            r: regs.get_r(),
            interrupts_enabled: regs.get_iff1(),
            interrupt_mode: self.cpu.get_im().into(),
        }
    }

    /// Changes some of the registers: `machine.set_registers(|registers| registers.sp = 0xC000)`.
    pub fn set_registers(&mut self, change: impl FnOnce(&mut Registers)) {
        let mut new = self.registers();
        change(&mut new);
        let regs = &mut self.cpu.regs;
        for [af, bc, de, hl] in [new.alternates, [new.af, new.bc, new.de, new.hl]] {
            regs.swap_af_alt();
            regs.exx();
            regs.set_af(af);
            regs.set_bc(bc);
            regs.set_de(de);
            regs.set_hl(hl);
        }
        regs.set_ix(new.ix);
        regs.set_iy(new.iy);
        regs.set_sp(new.sp);
        regs.set_i(new.i);
        regs.set_r(new.r);
        regs.set_iff1(new.interrupts_enabled);
        regs.set_iff2(new.interrupts_enabled);
        self.cpu.set_im(new.interrupt_mode.min(2));
    }
}
