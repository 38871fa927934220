//! The kit's text: its pages, the values in their fields, and signs.
//!
//! Printing is slow, so the status bar and signs are chores, which are done one to a picture. The bits of
//! [`State::chores`](crate::State::chores) are a [`Field`] each, then the job of a door or gate, then the sign.

mod fields;
pub mod page;
pub mod signs;

pub use fields::{Field, usual_colours};

use crate::World;

pub(crate) const JOB_CHORE: u8 = 0x40;

/// Notes that a field's value has changed.
#[inline(always)]
pub(crate) fn mark(world: &mut impl World, field: Field) {
    if world.settings().status_fields & field.bit() != 0 {
        world.chores |= field.bit();
    }
}

/// Has the status bar catch up with every variable over the next few pictures.
pub fn refresh_status(world: &mut impl World) {
    world.chores |= world.settings().status_fields;
}
