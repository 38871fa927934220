//! What a level remembers when the hero has left it.

use std::collections::BTreeMap;

use beamsmith_kit_rules::tiles::Sort;

use super::LevelPlan;
use super::objects::{Object, Objects, Role};
use super::terrain::{Cell, Job, Terrain};
use crate::limits;
use crate::setup::Setup;

/// Something that one bit remembers. It has gone when its first part has.
pub type Thing = Vec<Part>;

#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// A tile's first cell, and the number of its action.
    Tile(Cell, u8),
    /// The level's object of this number.
    Object(usize),
}

/// For how long something is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kept {
    ForAGame,
    /// The way through the game depends on it.
    InPasswords,
}

#[derive(Clone, Debug, Default)]
pub struct Memories {
    /// What a password keeps too.
    pub lasting: Vec<Thing>,
    pub others: Vec<Thing>,
}

fn kept_as(sort: Sort) -> Option<Kept> {
    match sort {
        Sort::Pickup | Sort::Health | Sort::Power | Sort::Breakable => Some(Kept::ForAGame),
        Sort::Life | Sort::Key | Sort::Door | Sort::Gate => Some(Kept::InPasswords),
        _ => None,
    }
}

impl Memories {
    pub fn new(setup: Setup, terrain: &Terrain, all: &Objects, doors: &[(u8, Job)]) -> Self {
        let (mut memories, objects) = (Self::default(), &all.list);
        let single = memories.add_tiles(terrain, objects);
        // The tiles of a door or of a switch's gate go together, so that a password stays short.
        let tiles_of = |job: &Job, sort: Sort| -> Thing {
            let parts = job
                .iter()
                .filter_map(|cell| single.get(cell).filter(|step| step.0 == sort).map(|step| step.1));
            parts.collect()
        };
        for (_, job) in doors {
            memories.add(Kept::InPasswords, tiles_of(job, Sort::Door));
        }
        for gate in all.plates.iter().filter(|gate| gate.stays) {
            let part = |&cell| Part::Tile(cell, terrain.rules.number_of(terrain.futures(cell, 1).next()));
            memories.add(Kept::InPasswords, gate.cells.iter().map(part).collect());
        }
        for (number, object) in objects.iter().enumerate() {
            let class = match &object.role {
                Role::Switch(job) => {
                    memories.add(
                        Kept::InPasswords,
                        [tiles_of(job, Sort::Gate), vec![Part::Object(number)]].concat(),
                    );
                    continue;
                }
                Role::Figure(figure) => {
                    setup.classes.iter().find(|class| class.kind == Some(figure.gait.kind))
                }
                Role::Actor(actor) => Some(&setup.classes[actor.class]),
                _ => None,
            };
            if let Some(class) = class.filter(|class| !class.returns) {
                memories.add(
                    if class.keeps { Kept::InPasswords } else { Kept::ForAGame },
                    vec![Part::Object(number)],
                );
            }
        }
        memories
    }

    /// Adds each change of each tile, in the order that they can happen. Returns, and leaves out, the doors and
    /// gates that change only once.
    fn add_tiles(&mut self, terrain: &Terrain, objects: &[Object]) -> BTreeMap<Cell, (Sort, Part)> {
        let (mut single, switched) = (BTreeMap::new(), super::actions::times_switched(objects));
        for cell in terrain.cells().filter(|&cell| terrain.first_cell(cell) == cell) {
            let switches = switched.get(&cell).copied().unwrap_or(0);
            let mut steps: Vec<(Sort, u8)> = Vec::new();
            for action in terrain.futures(cell, switches) {
                let (number, gates) = (
                    terrain.rules.number_of(Some(action)),
                    steps.iter().filter(|step| step.0 == Sort::Gate).count(),
                );
                let is_stuck = action.sort == Sort::Gate && gates == switches;
                if is_stuck || kept_as(action.sort).is_none() || steps.contains(&(action.sort, number)) {
                    break;
                }
                steps.push((action.sort, number));
            }
            let Some(kept) = steps.iter().filter_map(|step| kept_as(step.0)).max() else { continue };
            match steps[..] {
                [(sort @ (Sort::Door | Sort::Gate), number)] => {
                    _ = single.insert(cell, (sort, Part::Tile(cell, number)))
                }
                _ => steps.iter().for_each(|step| self.add(kept, vec![Part::Tile(cell, step.1)])),
            }
        }
        single
    }

    fn add(&mut self, kept: Kept, parts: Thing) {
        let things = if kept == Kept::InPasswords { &mut self.lasting } else { &mut self.others };
        things.extend(parts.chunks(limits::JOB_CELLS).map(Vec::from));
    }
}

impl LevelPlan {
    /// Whether it has an exit to level `own`, or to one before that.
    pub(crate) fn leads_back(&self, own: u8) -> bool {
        self.rules.actions.iter().any(|action| action.sort == Sort::Exit && action.detail <= own)
    }

    /// Has it start afresh on each visit, but for its extra lives if `keeps_lives`.
    pub(crate) fn remember_only_lives(&mut self, keeps_lives: bool) {
        let is_a_life = |thing: &Thing| matches!(thing[0], Part::Tile(_, action) if self.rules.actions[usize::from(action) - 1].sort == Sort::Life);
        self.memories.lasting.retain(|thing| keeps_lives && is_a_life(thing));
        self.memories.others.clear();
    }
}
