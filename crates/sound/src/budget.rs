//! The trade between the time of the worst tick and the size of the music.

use std::cmp::Reverse;

use beamsmith_z80::prelude::*;

use crate::{
    Report, SoundError, Tune,
    pack::{Packed, Unpacked},
    player::Times,
};

/// The most that a tick takes unless the manifest allows more.
pub const USUAL_TSTATES: u32 = 1500;
/// How far apart the budgets that are tried lie.
const STEP_TSTATES: usize = 16;
/// Left to itself, the build lets music grow by a quarter to save time.
const GROWTH: f64 = 1.25;

pub(crate) struct Budget<'a> {
    pub times: &'a Times,
    /// The figures of all but the tunes.
    pub rest: &'a Report,
    /// The manifest's `tstates`.
    pub most: Option<u32>,
}

impl Budget<'_> {
    /// Packs `tunes`, which come from `files`.
    pub fn pack(&self, tunes: &[Tune], files: &[&str]) -> Result<Vec<Packed>, SoundError> {
        let (fixed, allowed) = (self.times.fixed, self.most.unwrap_or(USUAL_TSTATES));
        let least = self.rest.worst_tick_tstates;
        let room = Bank::SIZE.checked_sub(self.rest.player_bytes + self.rest.effects_bytes);
        let room = room.ok_or_else(|| self.too_big(&[], files))?;
        let tunes: Vec<Unpacked> = tunes.iter().map(|tune| Unpacked::new(tune, self.times)).collect();
        let pack_all = |tstates: u32| -> Vec<Packed> {
            tunes.iter().map(|tune| pack_within(tune, tstates.saturating_sub(fixed))).collect()
        };
        let size = |packed: &[Packed]| packed.iter().map(Packed::size).sum::<usize>();
        let worst = |packed: &[Packed]| packed.iter().map(|tune| fixed + tune.worst).fold(least, u32::max);

        let floor = tunes.iter().map(|tune| fixed + tune.floor()).fold(least, u32::max);
        let smallest = pack_all(allowed.max(floor));
        if size(&smallest) > room {
            return Err(self.too_big(&smallest, files));
        }
        if worst(&smallest) > allowed {
            let busiest = smallest.iter().zip(files).max_by_key(|(packed, _)| packed.worst);
            let busiest = busiest.map_or("the sound", |(_, file)| file).into();
            let mut higher = (allowed.max(floor)..).step_by(STEP_TSTATES);
            let needed = higher.find(|&tstates| worst(&pack_all(tstates)) <= tstates).unwrap_or(u32::MAX);
            return Err(SoundError::TooSlow { needed, allowed, busiest });
        }
        if self.most.is_some() {
            return Ok(smallest);
        }
        let most_bytes = room.min((size(&smallest) as f64 * GROWTH) as usize);
        let budgets: Vec<u32> = (floor..allowed).step_by(STEP_TSTATES).collect();
        // Each budget that is found to fit is lower than the last.
        let mut best = smallest;
        let _ = budgets.partition_point(|&tstates| {
            let packed = pack_all(tstates);
            let fits = size(&packed) <= most_bytes;
            if fits && worst(&packed) < worst(&best) {
                best = packed;
            }
            !fits
        });
        Ok(best)
    }

    fn too_big(&self, packed: &[Packed], files: &[&str]) -> SoundError {
        let mut parts: Vec<(&str, usize)> =
            files.iter().copied().zip(packed.iter().map(Packed::size)).collect();
        parts.extend([("effects", self.rest.effects_bytes), ("the player", self.rest.player_bytes)]);
        parts.retain(|&(_, bytes)| bytes != 0);
        parts.sort_by_key(|&(_, bytes)| Reverse(bytes));
        SoundError::TooBig {
            bytes: parts.iter().map(|(_, bytes)| bytes).sum(),
            room: Bank::SIZE,
            parts: parts.iter().map(|(name, bytes)| format!("{name} {bytes}")).collect::<Vec<_>>().join(", "),
        }
    }
}

/// A jump that a stream cannot put off may land on a tick that calls have filled. Fewer calls
/// leave it room, so the tune is packed again with less time until it keeps to `budget`.
fn pack_within(tune: &Unpacked, budget: u32) -> Packed {
    const RETRIES: usize = 8;
    let mut best = tune.pack(budget);
    for less in (STEP_TSTATES as u32..).step_by(2 * STEP_TSTATES).take(RETRIES) {
        if best.worst <= budget || best.size() > Bank::SIZE {
            break;
        }
        best = std::cmp::min_by_key(best, tune.pack(budget.saturating_sub(less)), |packed| packed.worst);
    }
    best
}
