//! Which functions stay in the game's bank when not all can.

use beamsmith_game_api::Event;
use beamsmith_kit::actor::Notice;

use crate::load::Purpose;
use crate::scheduler::{AT_ONCE, NOTICES};

/// That of a handler for which the game waits. It has no deadline, however many loops it has.
const UNHURRIED: f64 = 1e-6;

/// A guess at how often a handler runs, in times for each hundred pictures.
pub(super) fn heat(purpose: &Purpose) -> f64 {
    match purpose {
        Purpose::Label(_) => 100.0,
        Purpose::Event(name) if matches!(Event::named(name), Some(Event::Picture | Event::Controls)) => 100.0,
        Purpose::Event(name) if Event::named(name).is_some_and(|event| AT_ONCE.contains(&event)) => UNHURRIED,
        Purpose::Event(_) => 0.2,
        &Purpose::Notice { notice, .. } => match NOTICES[notice] {
            Notice::Wake => 50.0,
            Notice::Timer => 10.0,
            Notice::Talk => 100.0 * UNHURRIED,
            _ => 0.5,
        },
    }
}
