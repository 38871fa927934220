//! The art crate, through its public interface.

mod aseprite;
mod maps;
mod pictures;
mod samples;

use beamsmith_art::Picture;
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

/// An opaque picture whose red is its x and whose green is its y.
fn coordinates(width: u32, height: u32) -> Picture {
    Picture::from_fn(width, height, |x, y| [x as u8, y as u8, 7, 255])
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `bytes`, with a few of them replaced by `noise`.
fn damaged(bytes: Vec<u8>, noise: impl Strategy<Value = u8>) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec((any::<Index>(), noise), 1..4).prop_map(move |changes| {
        let mut bytes = bytes.clone();
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        bytes
    })
}
