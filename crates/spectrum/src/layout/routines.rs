//! Giving the routines that several levels have the same address in each.
//!
//! Their bytes are then the same too, so each is stored once. Routines that never meet in a level share addresses.

use std::collections::HashMap;

use beamsmith_game_api::{Home, Module};
use beamsmith_z80::prelude::*;
use indexmap::IndexMap;

use crate::runtime::roster::share;

/// Fewer than so many take less packed with their levels than their places in the directory would.
const LEAST_BYTES: usize = 40;

/// One level's modules of one home.
#[derive(Clone, Debug, Default)]
pub struct Routines {
    /// Those that it shares with no other, in their order. They come first.
    pub own: Vec<Module>,
    /// The rest, each with its distance from the start.
    pub pinned: Vec<(usize, Code)>,
}

impl Routines {
    /// For each level, the modules that have its `home`. Unless it `pins` them, all count as the level's own.
    pub fn of_levels(modules: &[Module], levels: usize, home: fn(usize) -> Home, pins: bool) -> Vec<Self> {
        let of_level = |level: usize| modules.iter().filter(move |module| module.home == home(level));
        let mut copies = IndexMap::<_, Vec<bool>>::new();
        for level in (0..levels).filter(|_| pins) {
            // The first must lie at the start.
            for key in of_level(level).skip(1).filter_map(key) {
                copies.entry(key).or_insert_with(|| vec![false; levels])[level] = true;
            }
        }
        let mut bytes = HashMap::<Vec<bool>, usize>::new();
        copies.iter().for_each(|(&(_, size), levels)| *bytes.entry(levels.clone()).or_default() += size);
        copies.retain(|_, levels| {
            levels.iter().filter(|&&has| has).count() > 1 && bytes[levels] >= LEAST_BYTES
        });
        let find = |level: usize, module: &Module| {
            copies.get_index_of(&key(module)?).filter(|&copy| copies[copy][level])
        };
        let own =
            |level: usize| of_level(level).filter(|module| find(level, module).is_none()).cloned().collect();
        let mut all: Vec<Self> =
            (0..levels).map(|level| Self { own: own(level), pinned: Vec::new() }).collect();

        // Those that the same levels have lie together, and are packed as one.
        let mut circles = IndexMap::<&Vec<bool>, Vec<usize>>::new();
        copies.values().enumerate().for_each(|(copy, levels)| circles.entry(levels).or_default().push(copy));
        let size = |members: &Vec<usize>| {
            members.iter().filter_map(|&copy| copies.get_index(copy)).map(|(key, _)| key.1).sum()
        };
        let is_only = |level: usize| (0..levels).map(|other| other == level).collect();
        let starts = (0..levels).map(|level| (all[level].bytes(), is_only(level)));
        let claims = circles.iter().map(|(&levels, members)| (size(members), levels.clone()));
        let ranges = share(starts.chain(claims), levels);
        for (level, routines) in all.iter_mut().enumerate() {
            let here: HashMap<usize, &Module> =
                of_level(level).filter_map(|module| Some((find(level, module)?, module))).collect();
            for ((_, members), range) in
                circles.iter().zip(&ranges[levels..]).filter(|((has, _), _)| has[level])
            {
                let code = members.iter().flat_map(|copy| here[copy].code.items.clone());
                routines.pinned.push((range.start, code.collect()));
            }
        }
        all
    }

    /// From the start to the end of the last.
    pub fn bytes(&self) -> usize {
        let own = self.own.iter().map(|module| module.code.size() + module.alignment - 1).sum();
        self.pinned.iter().map(|(offset, code)| offset + code.size()).fold(own, usize::max)
    }

    /// The sections of those that are pinned, for a start.
    pub fn sections(&self, name: &str, (bank, start): (Bank, Address)) -> impl Iterator<Item = Section> {
        self.pinned
            .iter()
            .map(move |(offset, code)| Section::fixed(name, bank, start + *offset as u16, code.clone()))
    }
}

/// What a module has in common with its copies in other levels, if it can be pinned.
fn key(module: &Module) -> Option<(Label, usize)> {
    let name = module.definitions().find(|label| !label.is_local()).or(module.definitions().next())?;
    Some((name, module.code.size())).filter(|_| module.alignment == 1)
}
