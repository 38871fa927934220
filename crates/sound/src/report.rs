//! The figures that a build reports about its sound.

use std::{collections::BTreeMap, fmt};

use beamsmith_z80::prelude::*;
use serde::Serialize;

/// Sound's part of the build's report.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SoundReport {
    /// The most that a tick takes.
    pub worst_tick_tstates: u32,
    /// All that is in the player's bank.
    pub bank_bytes: usize,
    /// The player, with its variables and its table of tunes.
    pub player_bytes: usize,
    /// The effects, with their table.
    pub effects_bytes: usize,
    /// The room in which stored tunes take turns, or 0 if all are in the bank.
    pub room_bytes: usize,
    /// Each tune, once.
    pub tunes: Vec<TuneReport>,
    /// What `play_music` takes, by name.
    pub tune_numbers: BTreeMap<String, u8>,
    /// What `play_effect` takes, by name.
    pub effect_numbers: BTreeMap<String, u8>,
}

/// One tune's figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TuneReport {
    /// As the manifest names it.
    pub file: String,
    /// Its size as it plays.
    pub bytes: usize,
    /// Its size outside the bank, if it is stored there until it is asked for.
    pub stored_bytes: Option<usize>,
    /// How long it plays before it jumps back or ends.
    pub seconds: f64,
    /// Whether silence follows it.
    pub plays_once: bool,
}

impl SoundReport {
    /// The numbers as the user's code knows them: `tune_NAME` and `effect_NAME`.
    pub fn constants(&self) -> impl Iterator<Item = (String, u8)> {
        let kinds = [("tune", &self.tune_numbers), ("effect", &self.effect_numbers)];
        (kinds.into_iter()).flat_map(|(kind, numbers)| {
            numbers.iter().map(move |(name, &number)| (format!("{kind}_{name}"), number))
        })
    }
}

impl fmt::Display for SoundReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { worst_tick_tstates, bank_bytes, player_bytes, effects_bytes, .. } = self;
        writeln!(f, "Sound: at most {worst_tick_tstates} T a tick, {bank_bytes} of {} bytes", Bank::SIZE)?;
        writeln!(f, "  {player_bytes:5} bytes  the player")?;
        if *effects_bytes != 0 {
            writeln!(f, "  {effects_bytes:5} bytes  {} effects", self.effect_numbers.len())?;
        }
        if self.room_bytes != 0 {
            writeln!(f, "  {:5} bytes  room for the stored tune in play", self.room_bytes)?;
        }
        for TuneReport { file, bytes, stored_bytes, seconds, plays_once } in &self.tunes {
            let once = if *plays_once { ", once" } else { "" };
            write!(f, "  {:5} bytes  {file}, {seconds:.1} s{once}", stored_bytes.unwrap_or(*bytes))?;
            match stored_bytes {
                Some(_) => writeln!(f, ", stored outside the bank ({bytes} in play)")?,
                None => writeln!(f)?,
            }
        }
        Ok(())
    }
}
