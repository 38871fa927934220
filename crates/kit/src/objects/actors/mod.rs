//! The code of [actors](crate::actor): the objects that find their own way through the map.
//!
//! A class's routine, from [`classes`], moves the actor and goes on into the code that every enemy has. For all
//! that is rarer it calls on [`minds`], [`strides`], [`bodies`], [`timers`] and [`looks`], which every class shares. [`lives`] makes
//! actors from [`images`] and ends them, and [`notices`] tells scripts what has happened.

mod bodies;
pub mod classes;
pub mod images;
pub mod lives;
mod looks;
pub mod minds;
mod notices;
mod registers;
mod strides;
mod timers;

use beamsmith_z80::prelude::*;

use super::context::Context;
use super::slots::SLOT_BYTES;
use crate::level::most_actors;
use crate::stage::Axis;

pub fn pool(context: &Context) -> lives::Pool {
    lives::Pool {
        count: most_actors(context.levels),
        variables: context.variables.bytes,
        lasting: context.variables.lasting,
    }
}

/// What must be seen while the map is paged in.
pub fn hot_routines(context: &Context) -> Vec<Code> {
    let mut routines = vec![registers::variable(), pool(context).records()];
    routines.extend(notices::routines(context.setup));
    routines.extend(bodies::routines(context.setup));
    routines.extend(Axis::BOTH.map(|axis| strides::routine(context.setup, axis)));
    routines.extend(timers::routines(pool(context).count));
    routines.extend(looks::routines(context.stage(), pool(context)));
    routines.extend(minds::routines(context));
    routines.extend(classes::shared_routines(context.setup));
    routines
}

/// Comes before the slots, in a level that has actors. Changes AF, B, DE and HL.
pub fn begin_picture() -> Code {
    code! {
        ld A, [minds::TURN]; add A, SLOT_BYTES; ld [minds::TURN], A;
        xor A; ld [notices::TALKER + 1], A;
        call looks::HEED_CAMERA;
    }
}
