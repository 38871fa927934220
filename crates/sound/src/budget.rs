//! The trade between the time of the worst tick and the size of the music.

use std::{cmp::Reverse, ops::RangeInclusive};

use beamsmith_z80::prelude::*;

use crate::{
    SoundError, SoundReport,
    pack::{Packed, SHORT_REPEAT_BYTES, USUAL_REPEAT_BYTES, Unpacked},
    player::Times,
    playlist::{Moment, Track},
};

/// The most that a tick takes unless a tune needs more, or the manifest allows more.
pub const USUAL_TSTATES: u32 = 1500;
/// No tick has a use for more.
const AMPLE_TSTATES: u32 = 5000;
/// How far apart the budgets that are tried lie.
const STEP_TSTATES: usize = 16;
/// Left to itself, the build lets music grow by a quarter to save time.
const GROWTH: f64 = 1.25;

/// How hard the sound tries to leave memory to the rest of the game. Each is a step beyond the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Thrift {
    /// Spare room in the bank is spent on quicker ticks.
    None,
    /// Tunes are as small as the usual time allows.
    SmallTunes,
    /// Tunes are stored away even if they would all fit the bank.
    StoredTunes,
}

pub(crate) struct Budget<'a> {
    pub times: &'a Times,
    /// The figures of all but the tunes.
    pub rest: &'a SoundReport,
    /// What the bank loses to fetching, if any tune is stored away.
    pub fetching_bytes: usize,
    /// The manifest's `tstates`.
    pub most: Option<u32>,
    pub thrift: Thrift,
}

/// A track's data, and whether it lies outside the bank until it is asked for.
pub(crate) struct Placed {
    pub packed: Packed,
    pub is_stored: bool,
}

fn size(tunes: &[Packed]) -> usize {
    tunes.iter().map(Packed::size).sum()
}

impl Budget<'_> {
    pub fn pack(&self, tracks: &[Track]) -> Result<Vec<Placed>, SoundError> {
        let room = Bank::SIZE.checked_sub(self.rest.player_bytes + self.rest.effects_bytes);
        let room = room.ok_or_else(|| self.too_big(None, 0))?;
        let allowed = self.most.unwrap_or(USUAL_TSTATES);
        let tunes: Vec<Unpacked> =
            tracks.iter().map(|track| Unpacked::new(&track.tune, self.times)).collect();
        let mut packed = self.pack_all(&tunes, allowed);
        if size(&packed) > room || self.worst(&packed) > allowed {
            let fetching_bytes =
                if size(&packed) > room && tunes.len() > 1 { self.fetching_bytes } else { 0 };
            packed = self.with_more_time(tracks, &tunes, packed, room, fetching_bytes)?;
        } else if self.most.is_none() && self.thrift == Thrift::None {
            packed = self.quickest(&tunes, packed, room);
        }
        let stored = self.stored_away(tracks, &packed, room);
        Ok(packed.into_iter().zip(stored).map(|(packed, is_stored)| Placed { packed, is_stored }).collect())
    }

    fn pack_all(&self, tunes: &[Unpacked], tstates: u32) -> Vec<Packed> {
        tunes.iter().map(|tune| self.pack_one(tune, tstates)).collect()
    }

    fn pack_one(&self, tune: &Unpacked, tstates: u32) -> Packed {
        let budget = tstates.saturating_sub(self.times.fixed);
        let usual = pack_within(tune, budget, USUAL_REPEAT_BYTES);
        if tstates <= USUAL_TSTATES {
            return usual;
        }
        let short = pack_within(tune, budget, SHORT_REPEAT_BYTES);
        std::cmp::min_by_key(usual, short, |packed| (packed.worst.max(budget), packed.size()))
    }

    fn worst(&self, tunes: &[Packed]) -> u32 {
        tunes.iter().map(|tune| self.times.fixed + tune.worst).fold(self.rest.worst_tick_tstates, u32::max)
    }

    /// Repacks at the lowest bound that lets each tune have the bank to itself.
    fn with_more_time(
        &self,
        tracks: &[Track],
        tunes: &[Unpacked],
        mut packed: Vec<Packed>,
        room: usize,
        fetching_bytes: usize,
    ) -> Result<Vec<Packed>, SoundError> {
        let (allowed, fixed) = (self.most.unwrap_or(USUAL_TSTATES), self.times.fixed);
        let is_good = |packed: &Packed, tstates: u32| {
            packed.size() + fetching_bytes <= room && fixed + packed.worst <= tstates
        };
        let (mut needed, mut busiest) = (allowed.max(self.rest.worst_tick_tstates), "the sound");
        for ((packed, tune), track) in packed.iter_mut().zip(tunes).zip(tracks) {
            if is_good(packed, allowed) {
                continue;
            }
            let smallest = self.pack_one(tune, AMPLE_TSTATES);
            if !is_good(&smallest, AMPLE_TSTATES) {
                return Err(self.too_big(Some((&track.file, smallest.size())), fetching_bytes));
            }
            let try_at =
                |tstates| Some(self.pack_one(tune, tstates)).filter(|packed| is_good(packed, tstates));
            let lowest = lowest(allowed.max(fixed + tune.floor())..=fixed + smallest.worst, try_at);
            let tstates;
            (tstates, *packed) = lowest.unwrap_or((AMPLE_TSTATES, smallest));
            if tstates > needed {
                (needed, busiest) = (tstates, &track.file);
            }
        }
        if self.most.is_some() && needed > allowed {
            return Err(SoundError::TooSlow { needed, allowed, busiest: busiest.into() });
        }
        // The time is taken from the game now, so the other tunes may as well have it too.
        for (packed, tune) in packed.iter_mut().zip(tunes).filter(|_| needed > allowed) {
            let looser = self.pack_one(tune, needed);
            if is_good(&looser, needed) && looser.size() < packed.size() {
                *packed = looser;
            }
        }
        Ok(packed)
    }

    /// Repacks at the lowest bound at which the tunes still fit together, and have not grown much.
    fn quickest(&self, tunes: &[Unpacked], smallest: Vec<Packed>, room: usize) -> Vec<Packed> {
        let floors = tunes.iter().map(|tune| self.times.fixed + tune.floor());
        let floor = floors.fold(self.rest.worst_tick_tstates, u32::max);
        let most_bytes = room.min((size(&smallest) as f64 * GROWTH) as usize);
        let mut best = smallest;
        lowest(floor..=USUAL_TSTATES - 1, |tstates| {
            let packed = Some(self.pack_all(tunes, tstates)).filter(|packed| size(packed) <= most_bytes)?;
            if self.worst(&packed) < self.worst(&best) {
                best = packed;
            }
            Some(())
        });
        best
    }

    /// Which tunes take turns in the bank. Those that start in the midst of play stay there if they can.
    fn stored_away(&self, tracks: &[Track], tunes: &[Packed], room: usize) -> Vec<bool> {
        let is_thrifty = self.thrift == Thrift::StoredTunes;
        let fits = |stored: &[bool]| {
            let sizes = |wanted: bool| {
                tunes
                    .iter()
                    .zip(stored)
                    .filter(move |&(_, &is_stored)| is_stored == wanted)
                    .map(|(tune, _)| tune.size())
            };
            sizes(false).sum::<usize>() + sizes(true).max().unwrap_or(0) + self.fetching_bytes <= room
        };
        let mut stored = vec![true; tunes.len()];
        if size(tunes) <= room && !(is_thrifty && fits(&stored)) {
            return vec![false; tunes.len()];
        }
        let latest = if is_thrifty { Moment::Cued } else { Moment::Named };
        let mut sudden: Vec<usize> =
            (0..tunes.len()).filter(|&index| tracks[index].moment <= latest).collect();
        sudden.sort_by_key(|&index| (tracks[index].moment, tunes[index].size()));
        for index in sudden {
            stored[index] = false;
            stored[index] = !fits(&stored);
        }
        stored
    }

    fn too_big(&self, tune: Option<(&str, usize)>, fetching_bytes: usize) -> SoundError {
        let rest =
            [("effects", self.rest.effects_bytes), ("the player", self.rest.player_bytes + fetching_bytes)];
        let mut parts: Vec<(&str, usize)> =
            tune.into_iter().chain(rest).filter(|&(_, bytes)| bytes != 0).collect();
        parts.sort_by_key(|&(_, bytes)| Reverse(bytes));
        SoundError::TooBig {
            bytes: parts.iter().map(|(_, bytes)| bytes).sum(),
            room: Bank::SIZE,
            parts: parts.iter().map(|(name, bytes)| format!("{name} {bytes}")).collect::<Vec<_>>().join(", "),
        }
    }
}

/// Halves its way to the lowest of `budgets` at which `attempt` succeeds.
fn lowest<T>(budgets: RangeInclusive<u32>, mut attempt: impl FnMut(u32) -> Option<T>) -> Option<(u32, T)> {
    let (budgets, mut best) = (budgets.step_by(STEP_TSTATES).collect::<Vec<_>>(), None);
    // Each budget that succeeds is lower than the last.
    let _ = budgets
        .partition_point(|&tstates| attempt(tstates).map(|found| best = Some((tstates, found))).is_none());
    best
}

/// A jump that a stream cannot put off may land on a tick that calls have filled. Fewer calls
/// leave it room, so the tune is packed again with less time until it keeps to `budget`.
fn pack_within(tune: &Unpacked, budget: u32, shortest_repeat: usize) -> Packed {
    const RETRIES: usize = 8;
    let mut best = tune.pack(budget, shortest_repeat);
    for less in (STEP_TSTATES as u32..).step_by(2 * STEP_TSTATES).take(RETRIES) {
        if best.worst <= budget || best.size() > Bank::SIZE {
            break;
        }
        best =
            std::cmp::min_by_key(best, tune.pack(budget.saturating_sub(less), shortest_repeat), |packed| {
                packed.worst
            });
    }
    best
}
