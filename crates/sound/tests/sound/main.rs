//! The readers against a referee's output, and the player on a library Z80.

mod board;
mod effects;
mod machines;
mod music;
mod reading;
mod storing;
mod text_modules;

use std::{
    fs,
    path::{Path, PathBuf},
};

use beamsmith_sound::{Machine, Registers, Sound, SoundError, compile};

fn module_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sound/modules").join(name)
}

fn module(name: &str) -> Vec<u8> {
    fs::read(module_path(name)).unwrap()
}

/// Compiles the sound of a game with three levels.
fn build(manifest: &str, files: &[(&str, &[u8])], machine: Machine) -> Result<Sound, SoundError> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    compile(&toml::from_str(manifest).unwrap(), folder.path(), 3, machine)
}

fn refusal(manifest: &str, files: &[(&str, &[u8])]) -> String {
    build(manifest, files, Machine::Spectrum).unwrap_err().to_string()
}

/// A dump that writes every register on every tick.
fn psg(ticks: &[Registers]) -> Vec<u8> {
    let mut file = b"PSG\x1A\0\0\0\0\0\0\0\0\0\0\0\0".to_vec();
    for tick in ticks {
        let values = (tick.tones.into_iter().flat_map(u16::to_le_bytes))
            .chain([tick.noise, tick.mixer])
            .chain(tick.volumes)
            .chain(tick.envelope.to_le_bytes())
            .chain(tick.shape);
        file.push(0xFF);
        file.extend((0..).zip(values).flat_map(|(register, value)| [register, value]));
    }
    file
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(8);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
