//! The player on the models of the real machines.

use beamsmith_game_api::{Home, Module};
use beamsmith_machine::{
    spectrum::{self, Model},
    sprinter::{Setup, Sprinter},
};
use beamsmith_sound::{Machine, PLAY_MUSIC, Registers, SOUND_TICK, Tune};
use beamsmith_z80::{Program, prelude::*};

use crate::{board::link_modules, build, module};

const START: Label = Label::named("start");
const AGAIN: Label = Label::named("again");
/// Ample for taking the interrupt, the ROM's handler and the call.
const INTERRUPT: TStates = TStates(150);
const TICKS: usize = 200;

/// A program that ticks after each `wait`, the bound, and what the ticks after the first should be.
fn program(machine: Machine, wait: Code) -> (Program, TStates, Vec<Registers>) {
    let bytes = module("blaster.pt3");
    let mut sound = build("music.title = 'a.pt3'\n[effects]", &[("a.pt3", &bytes)], machine).unwrap();
    let mut code = Code::new();
    z80! { code;
        label START; di; ld SP, 0xBF00; xor A; call PLAY_MUSIC;
        label AGAIN; append wait; call SOUND_TICK; jp AGAIN;
    }
    sound.modules.push(Module::new("main", Home::Always, code));
    let expected =
        Tune::read(&bytes).unwrap().for_machine(machine).play().take(TICKS).map(Registers::audible).collect();
    (link_modules(&sound.modules), sound.worst_tick, expected)
}

/// Only the bytes that are initialised.
fn pieces(program: &Program) -> impl Iterator<Item = (Address, &[u8])> {
    program.sections().iter().flat_map(|section| section.items()).map(|(address, _, bytes)| (address, bytes))
}

#[test]
fn each_spectrum_plays_from_a_contended_bank_within_the_bound_in_the_border() {
    let mut wait = Code::new();
    z80! { wait; im 1; ei; halt; di; }
    let (program, bound, expected) = program(Machine::Spectrum, wait);
    // The yellow Scorpion rounds instructions up, and is promised no time.
    for model in Model::ALL.into_iter().filter(|model| !model.timing().even_fetches) {
        let mut machine = spectrum::Machine::new(model);
        machine.set_paging(0x17);
        pieces(&program).for_each(|(address, bytes)| machine.poke_bytes(address, bytes));
        machine.jump(program.address(START).unwrap());
        let (mut registers, mut heard) = (Registers::default(), Vec::new());
        while heard.len() <= TICKS {
            let frame = machine.run_frame().unwrap();
            assert_eq!(frame.faults, []);
            frame.ay_writes.iter().for_each(|write| registers.write(write.register, write.value));
            if let Some(last) = frame.ay_writes.last() {
                assert!(last.t < INTERRUPT + bound);
                heard.push(registers.audible());
            }
        }
        assert_eq!(heard[1..], expected, "{}", model.name());
    }
}

#[test]
fn the_sprinter_plays_the_same_player() {
    let (program, _, expected) = program(Machine::Sprinter, Code::from_iter([instr!(nop)]));
    // An EXE of two pages, loaded at 0x8100, with its entry point to be filled in.
    let mut exe = b"EXE\0\x16\0\0\0\0\0\0\0\0\0\0\0\0\x81..\xff\xbf".to_vec();
    let header = exe.len();
    exe[18..20].copy_from_slice(&program.address(START).unwrap().0.to_le_bytes());
    exe.resize(header + 0x7000, 0);
    for (address, bytes) in pieces(&program) {
        exe[header + usize::from(address.0 - 0x8100)..][..bytes.len()].copy_from_slice(bytes);
    }
    let mut sprinter = Sprinter::start(&exe, Setup { record_sound: true, ..Setup::default() }).unwrap();
    let (again, mut registers) = (program.address(AGAIN).unwrap().0, Registers::default());
    let mut tick = || {
        sprinter.run_to(again + 1, u64::MAX).unwrap();
        sprinter.run_to(again, u64::MAX).unwrap();
        sprinter.take_ay_writes().iter().for_each(|write| registers.write(write.register, write.value));
        registers.audible()
    };
    tick();
    assert_eq!(std::iter::repeat_with(tick).take(TICKS).collect::<Vec<_>>(), expected);
}
