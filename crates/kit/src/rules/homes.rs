//! Moving the routines that run only in play from memory that is never paged out to lie beside the map.

use std::collections::HashMap;

use beamsmith_game_api::entry::{PAGE_BANK, PAGE_GAME, PAGE_MAP};
use beamsmith_game_api::{Home, Module};
use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;

/// Gives [`Home::Map`] to each never-paged one of `routines` that only code beside the map uses, and that
/// pages nothing itself. `others` is all the rest that can use them.
pub fn move_beside_map<'a>(routines: &mut [Module], others: impl Iterator<Item = &'a Module>) {
    let mut owners = HashMap::new();
    for (number, routine) in routines.iter_mut().enumerate() {
        let pages = routine.references().any(|label| [PAGE_BANK, PAGE_GAME, PAGE_MAP].contains(&label));
        // Variables stay where whoever watches the game can read them.
        if routine.home == Home::Always && !pages && routine.code.instrs().next().is_some() {
            routine.home = Home::Map;
            owners.extend(routine.definitions().map(|label| (label, number)));
        }
    }
    let mut needed: Vec<Label> = others.flat_map(used_without_map).collect();
    needed.extend(routines.iter().flat_map(used_without_map));
    while let Some(label) = needed.pop() {
        if let Some(routine) = owners.get(&label).map(|&number| &mut routines[number])
            && routine.home == Home::Map
        {
            routine.home = Home::Always;
            needed.extend(used_without_map(routine));
        }
    }
}

/// The labels that a module may use while the map is not paged in.
fn used_without_map(module: &Module) -> Vec<Label> {
    if matches!(module.home, Home::Map | Home::Play(_)) {
        return Vec::new();
    }
    let (items, paging) = (&module.code.items, Item::from(instr!(call PAGE_MAP)));
    let follows_paging = |place: usize| place > 0 && items[place - 1] == paging;
    let others = (0..items.len()).filter(|&place| !follows_paging(place)).map(|place| items[place].clone());
    Module::new("", module.home, others.collect()).references().collect()
}
