//! Loading: each machine must end up with its own program, whatever it is loaded from.

use beamsmith_machine::spectrum::{Machine, Model};
use beamsmith_project::Packer;
use beamsmith_spectrum::{Compiled, Family, labels::START};
use beamsmith_tape::{Block, LOADER_CODE, PROGRAM, Speed, Tape};
use beamsmith_z80::{Address, Bank};

use crate::studio::{Figure, Studio};

fn game() -> Compiled {
    let mut studio = Studio::new(3);
    studio.tileset(4, "");
    let manifest = studio.sprite("blob", (12, 12), 16, Figure::Ragged) + &studio.noise_map("map", (8, 6), 4);
    studio.build(&manifest).unwrap().1.compiled
}

fn from_snapshot(game: &Compiled, model: Model) -> Machine {
    let (snapshot, mut machine) = (game.snapshot(None, &mut Packer::default()).unwrap(), Machine::new(model));
    (0..).zip(&snapshot.banks).for_each(|(bank, bytes)| machine.bank_mut(Bank(bank)).copy_from_slice(bytes));
    // As esxDOS does.
    machine.poke_bytes(Address(snapshot.stack.0 - 16), &[0xAA; 16]);
    machine.jump(snapshot.entry);
    machine
}

fn start(game: &Compiled) -> Address {
    game.programs[0].address(START).unwrap()
}

/// Whether the machine starts its own family's program within so many frames.
fn starts(machine: &mut Machine, game: &Compiled, frames: u32) -> bool {
    let family = Family::of(machine.model());
    machine.run_until(start(game), frames).is_ok()
        && game.program(family).banks().iter().all(|image| {
            let bank = machine.bank(family.physical(image.bank));
            image.initialised.iter().all(|range| bank[range.clone()] == image.bytes[range.clone()])
        })
}

#[test]
fn the_snapshot_leaves_each_model_with_its_own_program() {
    let game = game();
    for model in Model::ALL {
        assert!(starts(&mut from_snapshot(&game, model), &game, 100), "{model}");
    }
}

#[test]
fn the_tape_loads_wherever_basic_lies() {
    let game = game();
    let tape = game.tape("test", None, &mut Packer::default()).unwrap();
    let program = tape.blocks[1].bytes();
    for moved in [0, 58, 112, 765] {
        let mut machine = Machine::with_tape(Model::Early128, &tape).unwrap();
        machine.poke_bytes(PROGRAM, &vec![0x76; program.len()]);
        machine.poke_bytes(PROGRAM + moved, program);
        machine.set_registers(|registers| registers.bc = (LOADER_CODE + moved).0);
        machine.jump(LOADER_CODE + moved);
        assert!(starts(&mut machine, &game, 200), "{moved}");
    }
}

/// Runs frames that each lose more than a line.
fn disturb(machine: &mut Machine, frames: u32) {
    for _ in 0..frames {
        while machine.t().0 < 1_000 {
            machine.step().unwrap();
        }
        machine.delay(250);
        machine.run_frame().unwrap();
    }
}

#[test]
fn a_count_that_suits_no_machine_is_taken_again() {
    let game = game();
    for model in Model::ALL {
        let mut machine = from_snapshot(&game, model);
        disturb(&mut machine, 6);
        assert!(starts(&mut machine, &game, 100), "{model}");
    }
}

#[test]
fn an_unknown_machine_is_told_so_and_goes_on_at_a_key() {
    let game = game();
    for model in [Model::Early128, Model::Plus2a, Model::Pentagon] {
        let mut machine = from_snapshot(&game, model);
        disturb(&mut machine, 45);
        assert!(machine.run_until(start(&game), 150).is_err(), "{model}");
        assert_eq!(machine.bank(Bank(5))[6144..][..128], [0x57; 128]);
        machine.set_keys("ENTER".parse().unwrap());
        assert!(starts(&mut machine, &game, 5), "{model}");
    }
}

#[test]
fn the_turbo_tape_loads_on_every_model_from_a_deck_that_is_a_sixth_out() {
    let game = game();
    let tape = game.turbo_tape("test", None, &mut Packer::default()).unwrap();
    assert_eq!(Tape::parse(&tape.to_tzx("test")).unwrap(), tape);
    assert!(tape.blocks.len() > 3 && tape.blocks[2..].iter().all(Block::is_turbo));
    for (model, percent) in Model::ALL.into_iter().zip([84, 116, 100, 116, 84, 100]) {
        let mut played = tape.clone();
        for block in &mut played.blocks[2..] {
            let (speed, scaled) = (block.speed(), |pulse: u16| (u32::from(pulse) * percent / 100) as u16);
            let [leader, zero, one] = [speed.leader, speed.zero, speed.one].map(scaled);
            *block =
                block.clone().at_speed(Speed { leader, zero, one, sync: speed.sync.map(scaled), ..speed });
        }
        let frames = (played.seconds() * 51.0) as u32;
        assert!(starts(&mut Machine::with_tape(model, &played).unwrap(), &game, frames), "{model}");
    }
}
