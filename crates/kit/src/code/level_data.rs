//! What entering a level writes afresh: its header, its objects and its actions.

use beamsmith_game_api::{Home, Module};
use beamsmith_z80::prelude::*;

use super::chores::{NO_MORE_JOBS, job_data, sign_data};
use super::{Context, actions};
use crate::level::objects::Role;
use crate::objects::entry::{LEVEL_OBJECTS, trigger_data};

/// The words at the start of a level's data.
pub mod header {
    use beamsmith_game_api::entry::LEVEL_DATA;
    use beamsmith_z80::Value;

    #[derive(Clone, Copy)]
    pub struct Word(u8);

    /// The hero's x, and then y.
    pub const HERO: Word = Word(1);
    pub const PICKUPS: Word = Word(3);
    pub const DOORS: Word = Word(4);
    /// The routine of each action in turn.
    pub const ACTIONS: Word = Word(5);

    impl Word {
        pub fn address(self) -> Value {
            LEVEL_DATA + 2 * self.0
        }
    }
}

pub(super) fn module(context: &Context, number: usize) -> Module {
    locals!(doors);
    let level = &context.kit.levels[number];
    let mut code =
        code! { dw LEVEL_OBJECTS, level.objects.hero.0, level.objects.hero.1, level.pickups, doors; };
    let mut rest = Code::new();
    for &action in &level.rules.actions {
        code.dw(rest.here("action"));
        rest.append(actions::routine(context, action));
    }
    for (place, object) in level.objects.list.iter().enumerate() {
        match &object.role {
            Role::Figure(_) => {}
            Role::Sign(lines) => z80! { rest; label trigger_data(place); append sign_data(lines); },
            Role::Switch(job) => {
                z80! { rest; label trigger_data(place); append job_data(job); db NO_MORE_JOBS; }
            }
        }
    }
    code.label(doors);
    level.doors.iter().for_each(|door| code.append(job_data(door)));
    z80! { code; db NO_MORE_JOBS; append rest; }
    Module::new("kit: the level's actions", Home::Level(number), code)
}
