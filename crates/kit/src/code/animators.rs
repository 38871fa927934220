//! Animations, and the loops that make flyers bob.
//!
//! A step is the pictures that it lasts, two values and the address of the next step. An animator is a copy
//! of its current step, counting down. All the objects of a kind share one, so each costs a single load.

use beamsmith_z80::prelude::*;

use super::{Context, Library, repeated};
use crate::animation::Animation;

/// Moves the animator at HL on a step.
pub const NEXT_STEP: Label = Label::named("kit_next_step");
/// Copies the step at HL to the animator at DE.
pub const LOAD_STEP: Label = Label::named("kit_load_step");
pub const STEP_BYTES: usize = 7;
const NEXT: usize = 5;

/// Where a step has the value for facing right, or left.
pub fn value(faces_left: bool) -> usize {
    1 + 2 * usize::from(faces_left)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pictures: u8,
    values: [Value; 2],
}

fn animator(number: usize) -> Label {
    Label::global(format!("kit_animator_{number}"))
}

impl Context<'_> {
    pub(super) fn steps(&self, animation: &Animation) -> Vec<Step> {
        let step = |&(frame, pictures): &(usize, u8)| Step {
            pictures,
            values: [false, true].map(|faces_left| self.handle(animation.sprite, frame, faces_left)),
        };
        animation.steps.iter().map(step).collect()
    }

    /// The value of each step is an offset in 256ths of a unit.
    fn bob_steps(&self, bob: &[i32]) -> Vec<Step> {
        let step = |same: &[i32]| Step {
            pictures: same.len() as u8,
            values: [(same[0] * 256 / self.stage.unit() as i32).into(); 2],
        };
        bob.chunk_by(|a, b| a == b).map(step).collect()
    }

    /// The steps of every animator that objects need.
    fn loops(&self) -> Vec<Vec<Step>> {
        let kinds = || self.kinds_in_use().into_iter().map(|kind| &self.kit.kinds[kind]);
        let guns =
            kinds().filter_map(|kind| Some(&kind.enemy.as_ref()?.gun.as_ref()?.0)).chain(&self.kit.hero.gun);
        let walks =
            kinds().flat_map(|kind| [&kind.walk].into_iter().chain(&kind.walk_up).chain(&kind.walk_down));
        let animations = walks.chain(guns.map(|gun| &gun.animation)).map(|animation| self.steps(animation));
        let mut loops = Vec::new();
        for steps in animations.chain(kinds().map(|kind| self.bob_steps(&kind.bob))) {
            if steps.len() > 1 && !loops.contains(&steps) {
                loops.push(steps);
            }
        }
        loops
    }

    fn animator_of(&self, steps: &[Step]) -> Option<Label> {
        self.loops().iter().position(|known| known == steps).map(animator)
    }

    /// Puts the handle of an animation's current frame in DE.
    pub(super) fn load_pose(&self, animation: &Animation, faces_left: bool) -> Code {
        let steps = self.steps(animation);
        match self.animator_of(&steps) {
            Some(animator) => code! { ld DE, [animator + value(faces_left)]; },
            None => code! { ld DE, steps[0].values[usize::from(faces_left)]; },
        }
    }

    /// The word that holds a bob's current offset, if it has any.
    pub(super) fn bob_offset(&self, bob: &[i32]) -> Option<Value> {
        Some(self.animator_of(&self.bob_steps(bob))? + value(false))
    }
}

/// Steps from `first`. If they do not loop, the last follows itself.
pub fn table(first: Label, steps: &[Step], loops: bool) -> Code {
    let mut code = code! { label first; };
    for (number, step) in steps.iter().enumerate() {
        let next = if loops { (number + 1) % steps.len() } else { (number + 1).min(steps.len() - 1) };
        z80! { code; db step.pictures; dw step.values[0], step.values[1], first + next * STEP_BYTES; }
    }
    code
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(code! {
        label NEXT_STEP; ld D, H; ld E, L; ld BC, NEXT; add HL, BC; ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        label LOAD_STEP; append repeated(instr!(ldi), STEP_BYTES as u32); ret;
    });
    for (number, steps) in context.loops().iter().enumerate() {
        locals!(first_step);
        // They start at different counts, so that they do not all step in one picture.
        let (start, count) = (steps[0], 1 + number % usize::from(steps[0].pictures));
        library.hot(code! {
            label animator(number); db count; dw start.values[0], start.values[1], first_step + STEP_BYTES;
            append table(first_step, steps, true);
        });
    }
}

/// Counts down the objects' animators.
pub(super) fn tick(context: &Context) -> Code {
    let mut code = Code::new();
    for animator in (0..context.loops().len()).map(animator) {
        locals!(same_step);
        z80! { code;
            ld HL, animator; dec [HL]; jr NZ, same_step; ex DE, HL; ld HL, [animator + NEXT]; call LOAD_STEP;
            label same_step;
        }
    }
    code
}
