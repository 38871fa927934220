//! The little that the verifier and the player need of either machine's processor.

use std::any::Any;

use beamsmith_machine::spectrum::{Machine, Registers};
use beamsmith_machine::sprinter::Sprinter;
use beamsmith_z80::Address;

/// The registers that a call is made with.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "they are the registers' names")]
pub struct Arguments {
    pub a: u8,
    pub bc: u16,
    pub de: u16,
    pub hl: u16,
}

/// The registers that neither a call nor an interrupt may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are the registers' names")]
pub struct Kept {
    /// AF', BC', DE' and HL'.
    pub alternates: [u16; 4],
    pub ix: u16,
    pub iy: u16,
}

/// A processor between two instructions. As [`Any`] it is the whole machine.
#[allow(missing_docs, reason = "the names say it")]
pub trait Cpu: Any {
    fn arguments(&mut self) -> Arguments;
    fn set_arguments(&mut self, arguments: Arguments);
    fn kept(&mut self) -> Kept;
    fn set_kept(&mut self, kept: Kept);
    fn stack(&mut self) -> Address;
    /// Goes on from `entry`, with this stack pointer.
    fn go(&mut self, entry: Address, stack: Address);
    fn read(&self, address: Address) -> u8;
    fn write(&mut self, address: Address, bytes: &[u8]);
    fn next_instruction(&self) -> Address;

    fn set_a(&mut self, a: u8) {
        let others = self.arguments();
        self.set_arguments(Arguments { a, ..others });
    }

    /// Calls a routine, which returns to `back`.
    fn call(&mut self, routine: Address, back: Address) {
        let top = Address(self.stack().0.wrapping_sub(2));
        self.write(top, &back.0.to_le_bytes());
        self.go(routine, top);
    }
}

impl Cpu for Machine {
    fn arguments(&mut self) -> Arguments {
        let registers = self.registers();
        Arguments { a: registers.a(), bc: registers.bc, de: registers.de, hl: registers.hl }
    }

    fn set_arguments(&mut self, Arguments { a, bc, de, hl }: Arguments) {
        self.set_registers(|registers| {
            *registers = Registers { af: u16::from(a) << 8, bc, de, hl, ..*registers }
        });
    }

    fn kept(&mut self) -> Kept {
        let Registers { alternates, ix, iy, .. } = self.registers();
        Kept { alternates, ix, iy }
    }

    fn set_kept(&mut self, Kept { alternates, ix, iy }: Kept) {
        self.set_registers(|registers| *registers = Registers { alternates, ix, iy, ..*registers });
    }

    fn stack(&mut self) -> Address {
        Address(self.registers().sp)
    }

    fn go(&mut self, entry: Address, stack: Address) {
        self.set_registers(|registers| registers.sp = stack.0);
        self.jump(entry);
    }

    fn read(&self, address: Address) -> u8 {
        self.peek(address)
    }

    fn write(&mut self, address: Address, bytes: &[u8]) {
        self.poke_bytes(address, bytes);
    }

    fn next_instruction(&self) -> Address {
        self.pc()
    }
}

fn exchange_sets(machine: &mut Sprinter) {
    machine.registers_mut().swap_af_alt();
    machine.registers_mut().exx();
}

impl Cpu for Sprinter {
    fn arguments(&mut self) -> Arguments {
        let registers = self.registers();
        Arguments {
            a: registers.get_acc(),
            bc: registers.get_bc(),
            de: registers.get_de(),
            hl: registers.get_hl(),
        }
    }

    fn set_arguments(&mut self, Arguments { a, bc, de, hl }: Arguments) {
        let registers = self.registers_mut();
        registers.set_acc(a);
        registers.set_bc(bc);
        registers.set_de(de);
        registers.set_hl(hl);
    }

    fn kept(&mut self) -> Kept {
        exchange_sets(self);
        let (af, Arguments { bc, de, hl, .. }) = (self.registers().get_af(), self.arguments());
        exchange_sets(self);
        Kept { alternates: [af, bc, de, hl], ix: self.registers().get_ix(), iy: self.registers().get_iy() }
    }

    fn set_kept(&mut self, Kept { alternates: [af, bc, de, hl], ix, iy }: Kept) {
        exchange_sets(self);
        self.set_arguments(Arguments { a: 0, bc, de, hl });
        self.registers_mut().set_af(af);
        exchange_sets(self);
        self.registers_mut().set_ix(ix);
        self.registers_mut().set_iy(iy);
    }

    fn stack(&mut self) -> Address {
        Address(self.registers().get_sp())
    }

    fn go(&mut self, entry: Address, stack: Address) {
        self.registers_mut().set_sp(stack.0);
        self.registers_mut().set_pc(entry.0);
    }

    fn read(&self, address: Address) -> u8 {
        self.peek(address.0)
    }

    fn write(&mut self, address: Address, bytes: &[u8]) {
        (0..).zip(bytes).for_each(|(offset, &byte)| self.poke(address.0.wrapping_add(offset), byte));
    }

    fn next_instruction(&self) -> Address {
        Address(self.pc())
    }
}
