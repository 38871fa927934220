//! Loading without a ROM.

use beamsmith_machine::spectrum::{Machine, MachineError, Model};
use beamsmith_tape::{Block, LD_BYTES, LOADER_CODE, Tape};
use beamsmith_z80::prelude::*;

/// Runs a loader's first frame, with one block of three bytes after it on the tape.
fn start(loader: &[u8]) -> Result<Machine, MachineError> {
    let mut tape = Tape::with_loader("test", Address(32_767), loader)?;
    tape.blocks.push(Block::data([1, 2, 4])?);
    let mut machine = Machine::from_tap(Model::Pentagon, &tape.to_bytes())?;
    machine.run_frame().map(|_| machine)
}

#[test]
fn the_tape_routine_checks_flag_and_length() {
    let load = |flag: u8, size: u16| {
        let loader = bytes!(0; ld IX, 0x9000; ld DE, size; ld A, flag; scf; call LD_BYTES; di; halt;);
        let mut machine = start(&loader).unwrap();
        let registers = machine.registers();
        (registers.af & 1 == 1, registers.ix - 0x9000, machine.peek(Address(0x9001)))
    };
    assert_eq!(load(0xFF, 3), (true, 3, 2));
    assert_eq!(load(0xFF, 2), (false, 2, 2));
    assert_eq!(load(0xFF, 9), (false, 4, 2));
    assert_eq!(load(0x00, 3), (false, 0, 0));
}

#[test]
fn the_rest_of_the_rom_is_a_clear_error() {
    let error = |loader: Vec<u8>| start(&loader).err().unwrap();
    assert_eq!(error(bytes!(0; rst 0x10;)), MachineError::Rom { address: Address(0x10), from: LOADER_CODE });
    assert_eq!(error(bytes!(0; ret;)), MachineError::ReturnedToBasic { from: LOADER_CODE });
    assert_eq!(
        error(bytes!(0; call LD_BYTES; call LD_BYTES;)),
        MachineError::TapeEnded { from: LOADER_CODE + 3 }
    );
    assert_eq!(error(bytes!(0; di; halt;)), MachineError::TapeUnread { blocks: 1 });
    let wrong_rom = error(bytes!(0; ld BC, 0x7FFD; xor A; out [C], A; call LD_BYTES;));
    assert!(matches!(wrong_rom, MachineError::Rom { address: LD_BYTES, .. }));
}
