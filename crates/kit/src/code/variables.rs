//! The kit's variables, and the routines that other code may call to change them.

use beamsmith_z80::prelude::*;

use super::{Context, chores, hero};
use crate::stage::Axis;
use crate::state::*;
use crate::text::Field;

macro_rules! private_variables {
    ($($(#[$doc:meta])* $name:ident $label:literal $bytes:literal;)*) => {
        $($(#[$doc])* pub const $name: Label = Label::named($label);)*
        const PRIVATE: &[(Label, usize)] = &[$(($name, $bytes)),*];
    };
}

private_variables! {
    /// Marks the start of those that every life begins with at zero.
    LIFE_START "kit_life_start" 0;
    /// The fractions of a pixel in the hero's x and y.
    HERO_FRACTIONS "kit_hero_fractions" 2;
    /// The pictures for which a press of the jump button still counts.
    JUMP_WISH "kit_jump_wish" 1;
    /// The pictures for which the hero can still jump off nothing.
    EDGE_GRACE "kit_edge_grace" 1;
    /// Not zero during the hop that follows a hit, which must not count as a stomp.
    IS_RECOILING "kit_is_recoiling" 1;
    /// Not zero while the hero's box is clear of every hazard's cell.
    IS_CLEAR_OF_HAZARDS "kit_is_clear_of_hazards" 1;
    /// Not zero if the hero has fallen out of the map.
    HAS_FALLEN "kit_has_fallen" 1;
    /// Marks the start of those that only a level begins with at zero.
    LIFE_END "kit_life_end" 0;
    /// What [`chores`] has to do, one bit each.
    CHORES "kit_chores" 1;
    /// The text of the sign that the hero touched in the last picture, of the one on screen, and its next letter.
    SIGN_TOUCHED "kit_sign_touched" 2;
    SIGN_SHOWN "kit_sign_shown" 2;
    SIGN_CURSOR "kit_sign_cursor" 2;
    LEVEL_END "kit_level_end" 0;
    /// The next cell of the door or gate that is opening.
    JOB "kit_job" 2;
    /// The column or row that the hero last looked into.
    LINE_AHEAD "kit_line_ahead" 1;
    /// The slot of the platform that the hero rides, and its x when last seen.
    RIDE_SLOT "kit_ride_slot" 1;
    RIDE_X "kit_ride_x" 1;
}

pub fn hero_position(axis: Axis) -> Label {
    axis.of((HERO_X, HERO_Y))
}

pub fn camera_position(axis: Axis) -> Label {
    axis.of((CAMERA_X, CAMERA_Y))
}

/// Sets the variables from `first` up to `end` to zero.
pub fn clear(first: Label, end: Label) -> Code {
    code! { ld HL, first; ld DE, first + 1; ld BC, end - first - 1; ld [HL], 0; ldir; }
}

pub(super) fn with_their_routines(context: &Context) -> Code {
    let mut code = code! { label KIT_STATE; };
    for (name, size) in
        VARIABLES.iter().map(|variable| (variable.label, variable.bytes)).chain(PRIVATE.iter().copied())
    {
        z80! { code; label name; bytes vec![0; size]; }
    }
    locals!(fits);
    z80! { code;
        label ADD_SCORE; ld HL, [SCORE]; add HL, DE; jr NC, fits; ld HL, u16::MAX;
        label fits; ld [SCORE], HL; append chores::mark(context, Field::Score); ret;
        label REFRESH_STATUS; ld A, [CHORES]; or chores::status_bits(context); ld [CHORES], A; ret;
        append hero::hurt(context);
    }
    code
}
