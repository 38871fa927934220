//! Keys, sound, paging and the floating bus.

use beamsmith_machine::spectrum::{FaultKind, Keys, Model};
use beamsmith_z80::prelude::*;

use crate::{ORIGIN, running};

#[test]
fn keys_answer_in_their_half_rows() {
    let read = |port: u16| {
        let mut machine = running(Model::Early128, &bytes!(ORIGIN; ld BC, port; in_ A, [C]; halt;));
        machine.set_keys("o+SPACE+fire+Left".parse().unwrap());
        machine.run_frame().unwrap();
        machine.registers().a()
    };
    assert_eq!([0xDFFE, 0x7FFE, 0x00FE, 0xFEFE, 0x001F].map(read), [0xBD, 0xBE, 0xBC, 0xBF, 0x12]);
    assert!("P+SHIFT".parse::<Keys>().unwrap_err().to_string().contains("no key \"SHIFT\""));
}

#[test]
fn a_missing_joystick_floats_on_the_128k_alone() {
    let sees_the_screen = |model| {
        let mut machine = running(model, &bytes!(ORIGIN; xor A; in_ A, [0x1F]; inc A; jr Z, ORIGIN; halt;));
        machine.set_kempston(false);
        machine.run_frame().unwrap();
        machine.moment().halted
    };
    assert_eq!(Model::ALL.map(sees_the_screen), [true, true, false, false, false, false]);
}

#[test]
fn harmful_port_accesses_are_reported() {
    let faults = |code: &[u8]| {
        Model::ALL
            .map(|model| running(model, code).run_frame().unwrap().faults.first().map(|fault| fault.kind))
    };
    let (written, read) = (Some(FaultKind::SecondPagingPortWritten), Some(FaultKind::PagingPortRead));
    assert_eq!(
        faults(&bytes!(ORIGIN; ld A, 0x17; out [0xFD], A; halt;)),
        [None, None, written, None, written, written]
    );
    assert_eq!(
        faults(&bytes!(ORIGIN; ld BC, 0x7FFD; in_ A, [C]; halt;)),
        [read, read, None, None, None, None]
    );
}

#[test]
fn an_ay_register_reads_back_only_the_bits_that_it_has() {
    let code = bytes!(ORIGIN;
        ld BC, 0xFFFD; ld A, 1; out [C], A; ld B, 0xBF; ld A, 0xF3; out [C], A; ld B, 0xFF; in_ A, [C]; halt;
    );
    let mut machine = running(Model::Early128, &code);
    machine.run_frame().unwrap();
    assert_eq!(machine.registers().a(), 3);
}

#[test]
fn the_models_differ_in_the_tape_bit_and_the_ay_s_data_port() {
    let read = |code: &[u8]| {
        Model::ALL.map(|model| {
            let mut machine = running(model, code);
            machine.run_frame().unwrap();
            machine.registers().a()
        })
    };
    assert_eq!(
        read(&bytes!(ORIGIN; ld A, 0x10; out [0xFE], A; in_ A, [0xFE]; halt;)),
        [0xFF, 0xFF, 0xBF, 0xBF, 0xBF, 0xBF]
    );
    assert_eq!(
        read(&bytes!(ORIGIN; ld BC, 0xBFFD; ld A, 9; out [C], A; in_ A, [C]; halt;)),
        [0xFF, 0xFF, 9, 0xFF, 0xFF, 0xFF]
    );
}

#[test]
fn sound_border_and_a_locked_paging_port() {
    let code = bytes!(ORIGIN;
        ld BC, 0xFFFD; ld A, 8; out [C], A; ld B, 0xBF; ld A, 13; out [C], A; out [0xFE], A;
        ld B, 0x7F; ld A, 0x33; out [C], A; ld A, 0x1C; out [C], A; halt;
    );
    let mut machine = running(Model::Plus2a, &code);
    let frame = machine.run_frame().unwrap();
    let writes: Vec<_> =
        frame.ay_writes.iter().map(|write| (write.t.0, write.register, write.value)).collect();
    assert_eq!((writes, machine.ay_registers()[8], frame.border), (vec![(52, 8, 13)], 13, 5));
    assert_eq!((machine.bank_at(Address(0xC000)), frame.switches.len()), (Some(Bank(3)), 0));
}
