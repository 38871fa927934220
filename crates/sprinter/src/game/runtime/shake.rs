//! Shaking the picture, by moving its camera and its sprites for as long as it is drawn.

use beamsmith_game_api::Module;
use beamsmith_game_api::effects::runtime::LIFT;
use beamsmith_game_api::entry::CAMERA_LIMITS;
use beamsmith_game_api::runtime::always;
use beamsmith_z80::prelude::*;

use super::levels::{CAMERA_X, CAMERA_Y};
use super::sprites::{LIST_NEXT, THIS_LIST};

/// Moves the camera as [`Treatment::jolted`](beamsmith_game_api::effects::Treatment::jolted) does, and the listed
/// sprites with the map.
pub const JOLT: Label = Label::named("jolt_camera");
/// Puts the camera back.
pub const STEADY: Label = Label::named("steady_camera");

pub fn module() -> Module {
    let pair = |name| [0, 1].map(|_| Label::local(name));
    let (steady, shifts) = (pair("steady"), pair("shift"));
    let (mut code, [jolt_axis, is_inside, next]) =
        (Code::new(), ["jolt_axis", "is_inside", "next_entry"].map(Label::local));
    let cameras = [CAMERA_X, CAMERA_Y];
    code.label(STEADY);
    (0..2).for_each(|axis| z80! { code; label steady[axis]; ld HL, 0; ld [cameras[axis]], HL; });
    z80! { code; ret; label JOLT; }
    (0..2).for_each(|axis| z80! { code; ld HL, [cameras[axis]]; ld [steady[axis] + 1], HL; });
    z80! { code; ld A, [LIFT]; add A, A; ret Z; }
    for (axis, camera) in cameras.into_iter().enumerate() {
        z80! { code;
            ld HL, [CAMERA_LIMITS + 2 * axis]; ld DE, [camera]; call jolt_axis;
            ld [camera], HL;
            ex DE, HL; or A; sbc HL, DE; ld [shifts[axis] + 1], HL;
        }
    }
    z80! { code;
        ld HL, [THIS_LIST];
        label next;
        ld DE, [LIST_NEXT]; or A; sbc HL, DE; ret Z;
        add HL, DE; inc HL; inc HL;                         // Past the pose.
    }
    for shift in shifts {
        z80! { code;
            label shift; ld DE, 0;
            ld A, [HL]; add A, E; ld [HL], A; inc HL;
            ld A, [HL]; adc A, D; ld [HL], A; inc HL;
        }
    }
    z80! { code;
        jr next;

        comment "For a camera at DE that can go up to HL, gives in HL its place A pixels on, or back, or else DE.";
        label jolt_axis;
        ld C, A; ld B, 0;
        or A; sbc HL, DE; sbc HL, BC;
        ld H, D; ld L, E; jr NC, is_inside;
        or A; sbc HL, BC; ret NC;
        label is_inside;
        add HL, BC;
        ret;
    }
    always("shake", code)
}
