//! Weighing what a game asks of a machine's time and memory.

use beamsmith_files::thousands;
use beamsmith_z80::TStates;

use crate::Game;

/// A level's load is too much, and what would not be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overload {
    /// The level, counting from 0.
    pub level: usize,
    /// The greatest limits in the same proportions that leave the game its time, if one of each does.
    pub limits: Option<Vec<u8>>,
    /// The time that the game can have beside all the sprites, if they fit at all.
    pub logic: Option<TStates>,
    /// The time that the game can have beside no sprites, if the map itself fits.
    pub most_logic: Option<TStates>,
    /// Its neighbour pairs, if they are too many for the Spectrum to join at build time.
    pub unjoined_pairs: Option<usize>,
}

/// Something does not fit in the memory where it must go.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no room for {what}: only {} of {} bytes fit", thousands(room), thousands(size))]
pub struct NoRoom {
    /// What it is, as it stands after "no room for".
    pub what: String,
    /// The bytes that it takes.
    pub size: usize,
    /// The bytes that are left for it.
    pub room: usize,
    /// What takes the most of that memory, largest first, in bytes.
    pub largest: Vec<(String, usize)>,
}

/// What fills one part of a machine's memory.
#[derive(Clone, Debug, serde::Serialize)]
pub struct MemoryUse {
    /// What to call the part.
    pub name: String,
    /// The bytes that nothing takes.
    pub free: usize,
    /// Each thing's name and size, largest first.
    pub contents: Vec<(String, usize)>,
}

/// The first few of [`totals`].
pub fn largest(sizes: impl IntoIterator<Item = (String, usize)>) -> Vec<(String, usize)> {
    totals(sizes).into_iter().filter(|&(_, size)| size > 0).take(8).collect()
}

/// The sum of each name's sizes, largest first.
pub fn totals(sizes: impl IntoIterator<Item = (String, usize)>) -> Vec<(String, usize)> {
    let mut totals = std::collections::BTreeMap::new();
    sizes.into_iter().for_each(|(name, size)| *totals.entry(name).or_default() += size);
    let mut totals: Vec<(String, usize)> = totals.into_iter().collect();
    totals.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    totals
}

/// The greatest limits in the same proportions that fit, if one of each does.
pub fn most_in_proportion(limits: &[u8], fits: impl Fn(&[u8]) -> bool) -> Option<Vec<u8>> {
    // The scarcest group goes up in ones, so that the proportions hold. The commonest goes down in ones, so
    // that a lone hero does not take the crowd down to one with it.
    let asked = limits.iter().copied().filter(|&limit| limit > 0);
    let steps = if fits(limits) { asked.min() } else { asked.max() }.map_or(1, u32::from);
    let scaled = |count: u32| -> Vec<u8> {
        limits
            .iter()
            .map(|&limit| (u32::from(limit) * count / steps).clamp(limit.min(1).into(), 255) as u8)
            .collect()
    };
    let counts: Vec<u32> = (0..=255).collect();
    let fitting = counts.partition_point(|&count| fits(&scaled(count)));
    Some(scaled(fitting.checked_sub(1)? as u32))
}

impl Game {
    /// For each group, the greatest of the sprites' `costs` among its sprites in a level.
    pub fn dearest_by_group(&self, level: usize, costs: &[u32]) -> Vec<u32> {
        let mut groups = vec![0; self.groups.len()];
        for ((sprite, &cost), &is_here) in self.sprites.iter().zip(costs).zip(&self.levels[level].sprites) {
            if is_here {
                groups[sprite.group] = cost.max(groups[sprite.group]);
            }
        }
        groups
    }

    /// The name of each group that `limits` allow at all, with its limit.
    pub fn named_limits(&self, limits: &[u8]) -> Vec<(String, u8)> {
        self.groups.iter().cloned().zip(limits.iter().copied()).filter(|&(_, limit)| limit > 0).collect()
    }

    /// The cost of a picture that has each group's dearest sprite as often as `limits` allow.
    pub fn load_cost(&self, level: usize, costs: &[u32], limits: &[u8]) -> u32 {
        let groups = self.dearest_by_group(level, costs).into_iter().zip(limits);
        groups.fold(0, |sum, (cost, &limit)| sum.saturating_add(cost.saturating_mul(limit.into())))
    }
}
