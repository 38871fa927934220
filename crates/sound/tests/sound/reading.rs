use beamsmith_sound::{Fault, Machine, Registers, Tune};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{build, module, psg, refusal, seeded};

const VERSION: usize = 13;
const NOTE_TABLE: usize = 99;

fn audible(tune: &Tune, ticks: usize) -> Vec<Registers> {
    tune.play().take(ticks).map(Registers::audible).collect()
}

/// Each dump is what S. V. Bulba's Z80 player sent to the chip for our module, past the loop.
#[test]
fn every_command_sounds_as_in_vortex_trackers_player() {
    for version in [b'3', b'5', b'7'] {
        let mut bytes = module("commands.pt3");
        bytes[VERSION] = version;
        let referee = Tune::read(&module(&format!("commands-3{}.psg", char::from(version)))).unwrap();
        let (tune, ticks) = (Tune::read(&bytes).unwrap(), referee.ticks().len());
        assert!(ticks > tune.ticks().len());
        assert_eq!(audible(&tune, ticks), audible(&referee, ticks), "3.{}", char::from(version));
    }
}

/// The dump holds the same player's output for one table after another.
#[test]
fn every_note_and_volume_table_is_that_of_vortex_trackers_player() {
    let referee = Tune::read(&module("tables.psg")).unwrap();
    let mut ours = Vec::new();
    for (version, table) in
        [b'3', b'5'].into_iter().flat_map(|version| (0..4).map(move |table| (version, table)))
    {
        let mut bytes = module("tables.pt3");
        (bytes[VERSION], bytes[NOTE_TABLE]) = (version, table);
        ours.extend(audible(&Tune::read(&bytes).unwrap(), 384));
    }
    assert_eq!(ours, audible(&referee, referee.ticks().len()));
}

#[test]
fn a_dump_keeps_its_registers_through_long_waits_and_stops_at_its_end_mark() {
    let body = [0xFF, 8, 15, 13, 10, 0xFE, 2, 8, 3, 13, 0xFF, 0xFD, 0xFF];
    let tune = Tune::read(&[&psg(&[])[..], &body].concat()).unwrap();
    let seen: Vec<_> = tune.ticks().iter().map(|tick| (tick.volumes[0], tick.shape)).collect();
    assert_eq!(seen, [&[(15, Some(10))][..], &[(15, None); 7], &[(3, None)]].concat());
}

/// A YM6 dump for a chip at 1 MHz, stored by register.
fn ym(hertz: u8, loop_tick: u8, ticks: &[[u8; 16]]) -> Vec<u8> {
    let sizes = [0, 0, 0, ticks.len() as u8, 0, 0, 0, 1, 0, 0];
    let clocks = [0, 0x0F, 0x42, 0x40, 0, hertz, 0, 0, 0, loop_tick, 0, 0];
    let values: Vec<u8> = (0..16).flat_map(|register| ticks.iter().map(move |tick| tick[register])).collect();
    [&b"YM6!LeOnArD!"[..], &sizes, &clocks, b"Title\0\0\0", &values, b"End!"].concat()
}

#[test]
fn a_ym_dump_keeps_its_loop_and_its_pitch() {
    let tick = |tone: u8, shape: u8| [tone, 0, 0, 0, 0, 0, 10, 0x30, 15, 0, 0, 0, 0, shape, 0, 0];
    let tune = Tune::read(&ym(50, 1, &[tick(100, 8), tick(142, 0xFF), tick(200, 0xFF)])).unwrap();
    let seen: Vec<_> = tune.play().take(4).map(|tick| (tick.tones[0], tick.noise, tick.shape)).collect();
    assert_eq!(seen, [(177, 18, Some(8)), (252, 18, None), (355, 18, None), (252, 18, None)]);
}

/// A module of Pro Tracker 3.`version` that plays its first pattern as number 47, and has it as 0 too.
fn paired_patterns(version: u8) -> Vec<u8> {
    let mut bytes = module("blaster.pt3");
    let (table, end) = (usize::from(u16::from_le_bytes([bytes[103], bytes[104]])), bytes.len() as u16);
    bytes.extend(bytes[table..table + 6].repeat(48));
    bytes[102..105].copy_from_slice(&[0, end as u8, (end >> 8) as u8]);
    bytes[201..203].copy_from_slice(&[3 * 47, 0xFF]);
    bytes[VERSION] = version;
    bytes
}

#[test]
fn high_pattern_numbers_alone_are_not_a_second_chip() {
    let mut unpaired = paired_patterns(b'6');
    let table = unpaired.len() - 6 * 48;
    unpaired[table..table + 6].fill(0);
    assert!(Tune::read(&unpaired).is_ok() && Tune::read(&paired_patterns(b'5')).is_ok());
}

#[test]
fn another_programs_song_is_named_with_a_way_out_that_suits_it() {
    for (file, bytes, words) in [
        ("a.AKS", &b"\x1F\x8B"[..], ["an Arkos Tracker song", "as YM"]),
        ("a.aks", b"<?xml", ["an Arkos Tracker song", "as YM"]),
        ("a.stc", b"\x06", ["a Sound Tracker module", "open it in Vortex"]),
        ("a.pt3", b"MThd", ["a MIDI file", "arrange it"]),
        ("a.ym", b"\x22\x01-lh5-", ["a packed YM dump", "7-Zip"]),
    ] {
        let message = refusal(&format!("music.title = '{file}'"), &[(file, bytes)]);
        assert!(words.iter().all(|words| message.contains(words)), "{message}");
    }
    assert!(refusal("effects.jump = 'a.wav'", &[("a.wav", b"RIFF")]).contains("a WAV recording"));
}

#[test]
fn what_is_not_played_is_refused_by_name() {
    let good = module("blaster.pt3");
    let changed = |changes: &[(usize, u8)]| {
        let mut bytes = good.clone();
        changes.iter().for_each(|&(offset, value)| bytes[offset] = value);
        bytes
    };
    let mut sixty_hertz = psg(&[Registers::default()]);
    sixty_hertz[4..6].copy_from_slice(&[10, 60]);
    for (bytes, words) in [
        ([&good[..], &good, b"PT3!\0\0PT3!\0\x0002TS"].concat(), "TurboSound"),
        (changed(&[(VERSION, b'7'), (98, 48)]), "TurboSound"),
        (changed(&[(NOTE_TABLE, 5)]), "note table 5"),
        (changed(&[(102, 9)]), "loops to position 9"),
        (good[..400].to_vec(), "cut short"),
        (paired_patterns(b'6'), "TurboSound"),
        (b"\x1F\x8B".to_vec(), "an archive"),
        (ym(60, 0, &[[0; 16]]), "60 ticks a second"),
        (ym(50, 0, &[[0x10; 16]]), "timer effects"),
        (b"ZXAYEMUL".to_vec(), "AY file"),
        (Vec::new(), "not music"),
        (sixty_hertz, "60 ticks a second"),
        (psg(&[]), "no sound"),
        ([psg(&[]), [0xFE, 0xFF].repeat(60)].concat(), "20 minutes"),
    ] {
        let message = refusal("music.title = 'tune.pt3'", &[("tune.pt3", &bytes)]);
        assert!(message.contains("tune.pt3") && message.contains(words), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damaged_music_gives_a_tune_or_a_fault(name in prop::sample::select(&["commands-35.psg", "commands.pt3", "blaster.vt2"]), damage in vec(any::<(Index, u8)>(), 1..6), cut: Option<Index>) {
        let mut bytes = module(name);
        damage.iter().for_each(|(place, value)| *place.get_mut(&mut bytes) = *value);
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        match Tune::read(&bytes).map(|tune| tune.for_machine(Machine::Sprinter)) {
            Ok(tune) => prop_assert!(tune.loop_start() < tune.ticks().len()),
            Err(fault) => prop_assert_ne!(fault, Fault::NotEffects),
        }
    }

    #[test]
    fn damaged_effects_give_an_effect_or_an_error_with_the_file(damage in vec(any::<(Index, u8)>(), 1..4), cut: Option<Index>) {
        let mut bytes = crate::effects::bank();
        damage.iter().for_each(|(place, value)| *place.get_mut(&mut bytes) = *value);
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        match build("effects.jump = { file = 'b.afb', pick = 2 }", &[("b.afb", &bytes)], Machine::Spectrum) {
            Ok(sound) => prop_assert!(!sound.effects[0].ticks.is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("b.afb")),
        }
    }
}
