//! The effects that the kit's events make unless the manifest says otherwise.

use crate::settings::{Ramp, Recipe};

/// The kit's events, in the order of their effect numbers.
#[rustfmt::skip]
pub const EVENTS: [&str; 14] = [
    "jump", "land", "shoot", "hit", "hurt", "die", "pickup",
    "key", "door", "checkpoint", "exit", "switch", "start", "pause",
];

pub(super) fn preset(event: &str) -> Option<Recipe> {
    let ramp =
        |points: &[u16]| (!points.is_empty()).then(|| Ramp(points.iter().copied().map(f64::from).collect()));
    let sweep = |priority: u8, ticks: usize, hertz: &[u16], noise: &[u16], volume: &[u16]| Recipe {
        priority: Some(priority),
        ticks: Some(ticks),
        hertz: ramp(hertz),
        noise: ramp(noise),
        volume: ramp(volume),
        ..Recipe::default()
    };
    let jingle = |priority: u8, ticks: usize, notes: &str, volume: &[u16]| Recipe {
        notes: Some(notes.into()),
        ..sweep(priority, ticks, &[], &[], volume)
    };
    Some(match event {
        "jump" => sweep(2, 8, &[260, 780], &[], &[14, 13, 8]),
        "land" => sweep(1, 3, &[110, 60], &[22], &[12, 7]),
        "shoot" => sweep(2, 7, &[1800, 330], &[], &[14, 12, 7]),
        "hit" => sweep(3, 8, &[300, 90], &[6, 24], &[15, 13, 6]),
        "hurt" => sweep(6, 12, &[520, 180, 400, 110], &[10, 20], &[15, 14, 9]),
        "die" => sweep(8, 32, &[700, 420, 560, 280, 380, 160, 60], &[4, 31], &[15, 15, 13, 5]),
        "pickup" => jingle(4, 10, "B5 E6 E6 E6 E6", &[14, 14, 7]),
        "key" => jingle(5, 15, "G5 B5 D6 G6 G6", &[14, 14, 14, 8]),
        "door" => sweep(5, 14, &[70, 130, 55], &[28, 12, 31], &[12, 15, 14, 6]),
        "checkpoint" => jingle(5, 18, "C5 G5 E5 C6 C6 C6", &[14, 14, 14, 7]),
        "exit" => jingle(8, 30, "C5 E5 G5 C6 G5 C6 E6 E6 E6 E6", &[15, 15, 15, 14, 7]),
        "switch" => jingle(4, 5, "A4 - E5 E5 E5", &[14, 14, 8]),
        "start" => jingle(7, 16, "G4 C5 E5 G5 C6 C6 C6 C6", &[14, 15, 14, 7]),
        "pause" => jingle(7, 12, "E6 C6 E6 C6", &[13, 12, 8]),
        _ => return None,
    })
}
