//! Frames, pictures, interrupts and stepping.

use beamsmith_machine::spectrum::{Machine, Model, Registers};
use beamsmith_z80::prelude::*;

use crate::{ORIGIN, running, workout};

#[test]
fn stepping_observing_and_running_give_the_same_frames() {
    for model in Model::ALL {
        let [mut run, mut observed, mut stepped] =
            [(); 3].map(|()| Machine::from_tap(model, &workout::tape().0.to_bytes()).unwrap());
        for _ in 0..8 {
            let frame = run.run_frame().unwrap();
            // Asking for a bank makes the beam catch up, so this machine's never lags.
            let catch_up = |machine: &mut Machine| _ = machine.bank_mut(Bank(0));
            assert_eq!(observed.run_frame_with(catch_up).unwrap(), frame);
            while !stepped.step().unwrap() {}
            assert_eq!(*stepped.last_frame(), frame);
            assert_eq!((stepped.clock(), stepped.registers()), (run.clock(), run.registers()));
        }
        assert_eq!(run.last_frame().switches.len(), 24);
    }
}

#[test]
fn a_write_behind_the_beam_shows_only_below_it() {
    let mut machine = running(Model::Pentagon, &[]);
    while machine.t() < *Model::Pentagon.timing().window(6).start() {
        machine.step().unwrap();
    }
    machine.poke(Address(0x5803), 0x20);
    machine.poke_bytes(machine.pc(), &bytes!(0; halt;));
    let screen = machine.run_frame().unwrap().screen;
    assert_eq!([5, 6, 7, 8].map(|line| screen.picture()[line][24]), [0, 4, 4, 0]);
    assert_eq!(machine.run_frame().unwrap().screen.picture()[5][24], 4);
}

#[test]
fn pixels_follow_the_bitmap_and_flash() {
    let mut machine = running(Model::Early128, &bytes!(ORIGIN; halt;));
    machine.poke(Address(0x4000), 0b1100_0100);
    machine.poke(Address(0x5800), 0xC3);
    let mut row = || machine.run_frame().unwrap().screen.picture()[0][..8].to_vec();
    assert!((0..16).all(|_| row() == [11, 11, 0, 0, 0, 11, 0, 0]));
    assert_eq!(row(), [0, 0, 11, 11, 11, 0, 11, 11]);
}

#[test]
fn an_interrupt_waits_for_the_instruction_after_ei() {
    let mut machine = running(Model::Early128, &bytes!(ORIGIN; ei; inc B; halt;));
    assert_eq!(machine.run_until(Address(0x38), 1), Ok(4 + 4 + 13));
    assert_eq!(machine.peek_word(Address(0xBFFE)), ORIGIN + 2);
    let mut moments = Vec::new();
    machine.run_frame_with(|machine| moments.push(machine.moment())).unwrap();
    let seen: Vec<_> = moments.iter().map(|moment| (moment.pc.0, moment.bank, moment.halted)).collect();
    assert_eq!(
        seen,
        [(0x38, None, false), (ORIGIN + 2, Some(Bank(2)), false), (ORIGIN + 2, Some(Bank(2)), true)]
    );
    assert!(machine.run_until(Address(0x9000), 0).is_err());
}

#[test]
fn i_in_a_slow_bank_makes_snow_on_the_128k_alone() {
    let code = bytes!(ORIGIN; ld A, 0x40; ld I, A; halt;);
    assert_eq!(
        Model::ALL.map(|model| running(model, &code).run_frame().unwrap().snow),
        [true, true, false, false, false, false]
    );
}

#[test]
fn registers_read_back_as_set() {
    let mut machine = running(Model::Early128, &bytes!(ORIGIN; exx;));
    let set =
        Registers { af: 1, bc: 2, de: 3, hl: 4, alternates: [5, 6, 7, 8], ix: 9, ..Registers::default() };
    machine.set_registers(|registers| *registers = set);
    assert_eq!(machine.registers(), set);
    machine.step().unwrap();
    assert_eq!(machine.registers(), Registers { bc: 6, de: 7, hl: 8, alternates: [5, 2, 3, 4], r: 1, ..set });
}
