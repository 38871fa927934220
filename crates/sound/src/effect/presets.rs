//! The effects that the kit's events make unless the manifest says otherwise.

use beamsmith_game_api::Event;

use crate::settings::{Ramp, Recipe};

pub(super) fn preset(name: &str) -> Option<Recipe> {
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
    Some(match Event::named(name)? {
        Event::Jump => sweep(2, 8, &[260, 780], &[], &[14, 13, 8]),
        Event::Land => sweep(1, 3, &[110, 60], &[22], &[12, 7]),
        Event::Shoot => sweep(2, 7, &[1800, 330], &[], &[14, 12, 7]),
        Event::Hit => sweep(3, 8, &[300, 90], &[6, 24], &[15, 13, 6]),
        Event::Hurt => sweep(6, 12, &[520, 180, 400, 110], &[10, 20], &[15, 14, 9]),
        Event::Die => sweep(8, 32, &[700, 420, 560, 280, 380, 160, 60], &[4, 31], &[15, 15, 13, 5]),
        Event::Pickup => jingle(4, 10, "B5 E6 E6 E6 E6", &[14, 14, 7]),
        Event::Key => jingle(5, 15, "G5 B5 D6 G6 G6", &[14, 14, 14, 8]),
        Event::Door => sweep(5, 14, &[70, 130, 55], &[28, 12, 31], &[12, 15, 14, 6]),
        Event::Checkpoint => jingle(5, 18, "C5 G5 E5 C6 C6 C6", &[14, 14, 14, 7]),
        Event::Exit => jingle(8, 30, "C5 E5 G5 C6 G5 C6 E6 E6 E6 E6", &[15, 15, 15, 14, 7]),
        Event::Switch => jingle(4, 5, "A4 - E5 E5 E5", &[14, 14, 8]),
        Event::Start => jingle(7, 16, "G4 C5 E5 G5 C6 C6 C6 C6", &[14, 15, 14, 7]),
        Event::Pause => jingle(7, 12, "E6 C6 E6 C6", &[13, 12, 8]),
        _ => return None,
    })
}
