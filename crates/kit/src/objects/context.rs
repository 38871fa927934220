//! Everything that the objects' code depends on.

use std::collections::BTreeSet;

use beamsmith_game_api::{Event, Pose};
use beamsmith_z80::prelude::*;

use crate::asm::when;
use crate::kind::Kind;
use crate::level::objects::Gait;
use crate::level::{self, LevelPlan};
use crate::script::ActorVariables;
use crate::setup::Setup;
use crate::stage::Stage;

/// A game, and the level that code is being written for.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub setup: Setup<'a>,
    pub levels: &'a [LevelPlan],
    /// Nothing, for code that all the levels share.
    pub level: Option<usize>,
    /// Gives a pose's handle, if a level has that pose.
    pub find_pose: &'a dyn Fn(usize, Pose) -> Option<Value>,
    /// Gives the code that announces an event, which keeps every register.
    pub announce: &'a dyn Fn(Event) -> Code,
    pub variables: &'a ActorVariables,
    /// Whether the game ever draws its objects without moving them.
    pub can_stop: bool,
    /// The renderer's shots, if the game has any.
    pub shots: Option<super::Shots>,
}

impl<'a> Context<'a> {
    pub fn stage(&self) -> Stage {
        self.setup.stage
    }

    pub fn kind(&self, number: usize) -> &'a Kind {
        &self.setup.kinds[number]
    }

    /// The level, or all of them for shared code.
    pub fn plans(&self) -> &'a [LevelPlan] {
        self.level.map_or(self.levels, |level| &self.levels[level..=level])
    }

    /// Every way of moving that [`Context::plans`] have.
    pub fn gaits(&self) -> BTreeSet<Gait> {
        self.plans().iter().flat_map(LevelPlan::figures).map(|figure| figure.gait).collect()
    }

    /// The numbers of the kinds that [`Context::plans`] have.
    pub fn kinds(&self) -> BTreeSet<usize> {
        self.plans().iter().flat_map(|plan| &plan.census.kinds).copied().collect()
    }

    /// Whether any of [`Context::plans`] can have an actor.
    pub fn has_actors(&self) -> bool {
        level::most_actors(self.plans()) > 0
    }

    /// Starts a routine that a slot can run. In a game that can stop, the word before it is the address of one
    /// that takes the same registers and only draws.
    pub fn slot_routine(&self, routine: Label, still: Label) -> Code {
        code! { append when(self.can_stop, code! { dw still; }); label routine; }
    }

    /// A frame's handle, mirrored if it faces left and the level has it so.
    pub fn handle(&self, sprite: usize, frame: usize, faces_left: bool) -> Value {
        let find = |mirrored| (self.find_pose)(self.level.unwrap_or(0), Pose { sprite, frame, mirrored });
        find(faces_left).or_else(|| find(false)).expect("a level has every frame of its kinds")
    }

    /// A label for one of a kind's routines.
    pub fn kind_label(&self, kind: usize, routine: &str) -> Label {
        let name: String =
            self.kind(kind).name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
        Label::global(format!("kit_{name}{kind}_{routine}"))
    }
}

/// Calls one of the rules' routines, which may change any register. Keeps IX.
pub fn call_rules(routine: Label) -> Code {
    code! {
        push IX;
        call routine;
        pop IX;
    }
}
