//! MIDI tunes of our own, whole and damaged.

use beamsmith_pop::{
    DataError, GameData, Mixer,
    data::{Music, Note},
};
use beamsmith_pop_rules::Sound;

use crate::made_up_data::write;

/// 440 Hz for half a second and, at half the tempo and a shift of an octave, 880 Hz for a second.
const TRACK: &[u8] = &[
    0, 0x90, 81, 64, 96, 81, 0, 0, 0xFF, 0x51, 3, 0x0F, 0x42, 0x40, 0, 0xF0, 7, 0, 0, 52, 0, 0, 12, 247, 0,
    0x90, 81, 64, 96, 0x80, 81, 0, 0, 0xFF, 0x2F, 0,
];

fn resource(track: &[u8]) -> Vec<u8> {
    [b"\x02MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk", &(track.len() as u32).to_be_bytes()[..], track].concat()
}

fn reader() -> impl Fn(&[u8]) -> Result<Music, DataError> {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "LEVELS/res2001.bin", &[]);
    write(folder.path(), "MIDISND1/res10024.bin", &[]);
    let data = GameData::open(folder.path()).unwrap();
    move |resource| {
        write(folder.path(), "MIDISND1/res10024.bin", resource);
        data.music()
    }
}

#[test]
fn a_tune_sounds_at_its_pitch_and_time_and_then_stops() {
    let music = reader()(&resource(TRACK)).unwrap();
    let notes: Vec<_> = music[&24]
        .notes
        .iter()
        .map(|&Note { start, end, pitch, .. }| (start as f32, end as f32, pitch))
        .collect();
    assert_eq!(notes, [(0.0, 0.5, 69), (0.5, 1.5, 81)]);

    let (mut mixer, mut samples) = (Mixer::new(Vec::new(), music, 8000), vec![0; 16_000]);
    assert!(mixer.play(Sound::TuneDeath));
    mixer.fill(&mut samples);
    let rises = |part: &[i16]| part.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!(rises(&samples[..4000]).abs_diff(220) <= 1 && rises(&samples[8000..12_000]).abs_diff(440) <= 1);
    assert!(samples[12_000..].iter().all(|&sample| sample == 0));
}

#[test]
fn a_tune_past_a_limit_or_cut_short_is_refused() {
    let cases = [
        (resource(&[0xFF, 0xFF, 0x7F, 0xFF, 0x2F, 0]), "the limit is 300"),
        (resource(&[0, 0xC0, 0].repeat(22_000)), "the limit is 65535"),
        (resource(TRACK)[..40].to_vec(), "not a whole MIDI file"),
    ];
    for (resource, cause) in cases {
        let message = reader()(&resource).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("res10024.bin"), "{message}");
    }
}

/// `POP_FUZZ` may ask for more rounds.
#[test]
fn a_damaged_tune_is_refused_or_played() {
    let (read, mut random, mut played) = (reader(), fastrand::Rng::with_seed(1), 0);
    for _ in 0..std::env::var("POP_FUZZ").map_or(200, |rounds| rounds.parse().unwrap()) {
        let mut bytes = resource(TRACK);
        for _ in 0..random.usize(1..4) {
            let (at, any) = (random.usize(..bytes.len()), random.u8(..));
            bytes[at] = random.choice([0, 0x7F, 0x80, 0xFF, any, any]).unwrap();
        }
        if let Ok(music) = read(&bytes) {
            let mut mixer = Mixer::new(Vec::new(), music, 8000);
            played += u32::from(mixer.play(Sound::TuneDeath));
            mixer.fill(&mut [0; 16]);
        }
    }
    assert!(played > 0);
}
