//! Animations, and the loops that make flyers bob.
//!
//! ```text
//!  byte      0         1         2         3         4         5         6
//!        +---------+---------+---------+---------+---------+---------+---------+
//!  step  |pictures |value, facing right|value, facing left |   the next step   |
//!        +---------+---------+---------+---------+---------+---------+---------+
//! ```
//!
//! An animator is a copy of its current step, counting down. All the objects of a kind share one, so each
//! costs a single load. A level has only its own animators. They keep time with one clock that runs through
//! the whole game, so that a kind looks the same whichever levels it has been in.

use beamsmith_z80::prelude::*;

use super::context::Context;
use crate::animation::Animation;
use crate::asm::repeated;

/// Copies the step at HL to the animator at DE. Changes BC, DE and HL.
pub const LOAD_STEP: Label = Label::named("kit_load_step");
/// Sets the animator at DE by the clock. HL points at its loop's length and its start, and then its steps.
/// Changes AF, BC, DE and HL.
const SET_BY_CLOCK: Label = Label::named("kit_set_animator");
/// A word: the pictures in which objects have run.
pub const CLOCK: Label = Label::named("kit_clock");
const STEP_BYTES: usize = 7;
const NEXT: usize = 5;

/// What an animator plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loop<'a> {
    Frames(&'a Animation),
    /// The pixels that a flyer is lowered by in each picture.
    Bob(&'a [i32]),
}

impl Loop<'_> {
    /// The pictures that each step lasts.
    pub fn times(self) -> Vec<u8> {
        match self {
            Self::Frames(animation) => animation.steps.iter().map(|&(_, pictures)| pictures).collect(),
            Self::Bob(bob) => bob.chunk_by(|a, b| a == b).map(|same| same.len() as u8).collect(),
        }
    }

    /// Each step's values: two handles, or twice an offset in 256ths of a unit.
    fn values(self, context: &Context) -> Vec<[Value; 2]> {
        let unit = context.stage().unit() as i32;
        match self {
            Self::Frames(Animation { sprite, steps }) => {
                let handles = |frame| [false, true].map(|left| context.handle(*sprite, frame, left));
                steps.iter().map(|&(frame, _)| handles(frame)).collect()
            }
            Self::Bob(bob) => {
                bob.chunk_by(|a, b| a == b).map(|same| [(same[0] * 256 / unit).into(); 2]).collect()
            }
        }
    }
}

/// The loops of more than one step that the hero's shots and the context's kinds have.
fn loops<'a>(context: &Context<'a>) -> Vec<Loop<'a>> {
    let kinds: Vec<_> = context.kinds().into_iter().map(|kind| context.kind(kind)).collect();
    let walks = kinds.iter().flat_map(|kind| kind.walks());
    let guns = kinds.iter().filter_map(|kind| kind.gun()).chain(context.setup.hero.guns());
    let frames = walks.chain(guns.map(|gun| &gun.animation)).map(Loop::Frames);
    let mut loops = Vec::new();
    for each in frames.chain(kinds.iter().map(|kind| Loop::Bob(&kind.bob))) {
        if each.times().len() > 1 && !loops.contains(&each) {
            loops.push(each);
        }
    }
    loops
}

/// A loop's place among those of the whole game, if it needs an animator.
fn number(context: &Context, wanted: Loop) -> Option<usize> {
    loops(&Context { level: None, ..*context }).iter().position(|&each| each == wanted)
}

/// How far into a loop the clock's zero is. They differ, so that animators do not all step in one picture.
pub fn head_start(context: &Context, each: Loop) -> usize {
    let first = each.times().first().map_or(1, |&pictures| usize::from(pictures));
    first - 1 - number(context, each).unwrap_or(0) % first
}

fn animator(context: &Context, each: Loop) -> Option<Label> {
    Some(Label::global(format!("kit_animator_{}", number(context, each)?)))
}

/// The loops whose animators belong to the context: the hero's shots' to all levels, and the rest to one.
fn own_loops<'a>(context: &Context<'a>) -> Vec<(Label, Loop<'a>)> {
    let is_shared = |each| context.setup.hero.guns().any(|gun| Loop::Frames(&gun.animation) == each);
    let own = loops(context).into_iter().filter(|&each| is_shared(each) == context.level.is_none());
    own.filter_map(|each| Some((animator(context, each)?, each))).collect()
}

/// Where a step has the value for facing right, or left.
fn value(faces_left: bool) -> usize {
    1 + 2 * usize::from(faces_left)
}

/// Puts the handle of an animation's current frame in DE.
pub fn load_pose(context: &Context, animation: &Animation, faces_left: bool) -> Code {
    match animator(context, Loop::Frames(animation)) {
        Some(animator) => code! { ld DE, [animator + value(faces_left)]; },
        None => code! { ld DE, context.handle(animation.sprite, animation.steps[0].0, faces_left); },
    }
}

/// The word that holds a bob's current offset, if it has any.
pub fn bob_offset(context: &Context, bob: &[i32]) -> Option<Value> {
    Some(animator(context, Loop::Bob(bob))? + value(false))
}

/// The context's animators, each followed by what [`SET_BY_CLOCK`] reads.
pub fn tables(context: &Context) -> Code {
    let mut code = Code::new();
    for (animator, each) in own_loops(context) {
        locals!(first_step);
        let times = each.times();
        let length: usize = times.iter().map(|&pictures| usize::from(pictures)).sum();
        z80! { code;
            label animator; bytes [0; STEP_BYTES];
            dw length, head_start(context, each);
            label first_step;
        }
        for (step, (&pictures, [right, left])) in times.iter().zip(each.values(context)).enumerate() {
            z80! { code; db pictures; dw right, left, first_step + (step + 1) % times.len() * STEP_BYTES; }
        }
    }
    code
}

/// Sets the context's animators by the clock. Changes AF, BC, DE and HL.
pub fn start(context: &Context) -> Code {
    let mut code = Code::new();
    for (animator, _) in own_loops(context) {
        z80! { code; ld DE, animator; ld HL, animator + STEP_BYTES; call SET_BY_CLOCK; }
    }
    code
}

/// Counts down the context's animators, and in shared code moves the clock. Changes AF, BC, DE and HL.
pub fn tick(context: &Context) -> Code {
    let mut code = Code::new();
    if context.level.is_none() && (context.has_actors() || !loops(context).is_empty()) {
        z80! { code; ld HL, [CLOCK]; inc HL; ld [CLOCK], HL; }
    }
    for (animator, _) in own_loops(context) {
        locals!(same_step);
        z80! { code;
            ld HL, animator; dec [HL]; jr NZ, same_step;
            ex DE, HL; ld HL, [animator + NEXT]; call LOAD_STEP;
            label same_step;
        }
    }
    code
}

pub fn routines() -> [Code; 3] {
    locals!(next_bit, is_less, next_step, is_found);
    let load_step = code! {
        label LOAD_STEP; append repeated(instr!(ldi), STEP_BYTES as u32);
        ret;
    };
    let set_by_clock = code! {
        label SET_BY_CLOCK;
        push DE;
        ld C, [HL]; inc HL; ld B, [HL]; inc HL;       // BC is the loop's length.
        ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        push HL;
        ld HL, [CLOCK]; add HL, DE; ex DE, HL;        // DE is the time.
        ld HL, 0; ld A, 16;
        label next_bit;                               // Long division leaves the time into the loop in HL.
        sla E; rl D; adc HL, HL;
        sbc HL, BC; jr NC, is_less; add HL, BC;
        label is_less;
        dec A; jr NZ, next_bit;
        pop DE;
        label next_step;                              // The step at DE takes its pictures off that time.
        ld A, [DE]; ld C, A; ld B, 0;
        or A; sbc HL, BC; jr C, is_found;
        ex DE, HL; ld C, STEP_BYTES; add HL, BC; ex DE, HL;
        jr next_step;
        label is_found;
        xor A; sub L;                                 // What it overdrew is the pictures that it has left.
        ex DE, HL; pop DE; push DE;
        call LOAD_STEP;
        pop DE; ld [DE], A;
        ret;
    };
    [code! { label CLOCK; dw 0; }, load_step, set_by_clock]
}
