//! Music that is too large for one bank, in whole games.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Home, Module};
use beamsmith_machine::spectrum::{Machine, Model};
use beamsmith_machine::sprinter::{Setup, Sprinter};
use beamsmith_project::{Build, Packer, Project};
use beamsmith_sound::{BLANK_FOR_TUNE, PLAY_MUSIC, Tune};
use beamsmith_z80::prelude::*;

use crate::studio::Studio;

const PICTURES: u8 = 20;
const TUNES: u8 = 3;
/// Channel A's volume.
const VOLUME: u8 = 8;
/// Three tunes of this length are more than a bank holds.
const TICKS: usize = 1100;

/// A dump whose channel A changes its volume on every tick, and whose tones never repeat for long.
fn dump(seed: u64, ticks: usize) -> Vec<u8> {
    let (mut random, mut file) =
        (fastrand::Rng::with_seed(seed), b"PSG\x1A\0\0\0\0\0\0\0\0\0\0\0\0".to_vec());
    for tick in 0..ticks {
        file.extend([0xFF, VOLUME, 2 * random.u8(1..8) + (tick % 2) as u8, 9, 15, 10, 15]);
        file.extend([0, 2, 4].into_iter().flat_map(|register| [register, 50 + 20 * random.u8(..8)]));
    }
    file
}

/// A game that plays each of its tunes for a while, with the map paged in.
fn jukebox(target: &str, tunes: u8, ticks: usize) -> Project {
    let mut studio = Studio::new(1);
    studio.side = if target == "sprinter" { 16 } else { studio.side };
    studio.tileset(4, "");
    let level = studio.noise_map("level", (24, 20), 4);
    (0..tunes).for_each(|number| studio.write(&format!("{number}.psg"), dump(number.into(), ticks)));
    let named: String = (2..tunes).map(|number| format!("named.tune_{number} = '{number}.psg'\n")).collect();
    let music = format!("[music]\ntitle = '0.psg'\nlevels = ['1.psg']\n{named}");
    let mut project = studio.load(&format!("target = '{target}'\n{level}{music}")).unwrap();
    let mut code = Code::new();
    z80! { code; label GAME_MAIN; call PAGE_MAP; }
    for number in 0..TUNES {
        z80! { code; xor A; call BLANK_FOR_TUNE; ld A, number; call PLAY_MUSIC; ld B, PICTURES; }
        let again = code.here("again");
        z80! { code; push BC; call SHOW_PICTURE; pop BC; djnz again; }
    }
    let end = code.here("end");
    z80! { code; call SHOW_PICTURE; jr end; }
    project.modules.push(Module::new("game", Home::Always, code));
    project
}

fn assert_each_tune_begins(writes: impl Iterator<Item = (u8, u8)>, machine: beamsmith_sound::Machine) {
    let heard: Vec<u8> =
        writes.filter(|&(register, _)| register == VOLUME).map(|(_, value)| value & 0x1F).collect();
    for number in 0..TUNES {
        let tune = Tune::read(&dump(number.into(), TICKS)).unwrap().for_machine(machine);
        let start: Vec<u8> = tune.play().take(15).map(|tick| tick.volumes[0]).collect();
        assert!(heard.windows(start.len()).any(|stretch| stretch == start), "tune {number}");
    }
}

#[test]
fn a_spectrum_fetches_its_tunes_within_a_second_each() {
    let Build::Spectrum(build) = Build::new(&jukebox("zx128", TUNES, TICKS), &mut Packer::default()).unwrap()
    else {
        panic!()
    };
    assert!(build.report.sound.as_ref().unwrap().room_bytes > 0);
    for model in Model::ALL {
        let mut machine = Machine::from_tap(model, &build.tape).unwrap();
        machine
            .run_until(
                build.compiled.program(beamsmith_spectrum::Family::of(model)).address(GAME_MAIN).unwrap(),
                200,
            )
            .unwrap();
        let mut writes = Vec::new();
        for _ in 0..TUNES * (2 * PICTURES + 40) {
            let frame = machine.run_frame().unwrap();
            assert_eq!(frame.faults, []);
            writes.extend(frame.ay_writes.iter().map(|write| (write.register, write.value)));
        }
        assert_each_tune_begins(writes.into_iter(), beamsmith_sound::Machine::Spectrum);
    }
}

#[test]
fn a_sprinter_fetches_its_tunes() {
    let project = jukebox("sprinter", TUNES, TICKS);
    let build = Build::new(&project, &mut Packer::default()).unwrap();
    let mut sprinter =
        Sprinter::start(&build.files()[0].1, Setup { record_sound: true, ..Setup::default() }).unwrap();
    let [asked, done] = [PLAY_MUSIC, SHOW_PICTURE].map(|label| {
        sprinter.run_to(build.program(Model::Pentagon).address(label).unwrap().0, u64::MAX).unwrap();
        sprinter.time()
    });
    let clocks_a_byte = (done - asked) / project.sound.report.tunes[0].stored_bytes.unwrap() as u64;
    assert!(clocks_a_byte <= 140, "{clocks_a_byte}");
    sprinter.run_until(250 * beamsmith_timing::sprinter::FRAME).unwrap();
    let writes = sprinter.take_ay_writes().into_iter().map(|write| (write.register, write.value));
    assert_each_tune_begins(writes, beamsmith_sound::Machine::Sprinter);
}

#[test]
fn the_fullest_game_has_its_tunes_stored_though_they_would_fit_the_bank() {
    let (mut project, mut packer) = (jukebox("zx128", 6, TICKS / 3), Packer::default());
    let modules = project.modules.len();
    let mut room_beside = |kilobytes: usize| {
        let mut data = Code::new();
        z80! { data; bytes [1; 1024]; }
        project.modules.resize(modules + kilobytes, Module::new("data", Home::Paged, data));
        let build = Build::new(&project, &mut packer).ok()?;
        Some(build.spectrum()?.report.sound.as_ref()?.room_bytes)
    };
    let sizes: Vec<usize> = (40..100).collect();
    let most = sizes[sizes.partition_point(|&kilobytes| room_beside(kilobytes).is_some()) - 1];
    assert_eq!(room_beside(0), Some(0));
    assert!(room_beside(most) > Some(0), "{most} KB");
}
