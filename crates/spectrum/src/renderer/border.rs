//! The renderer for a machine on which slices cannot keep time: its sprites are drawn only below the picture.
//!
//! The yellow Scorpion rounds each instruction up to an even time, so no two slices take the same. Here the copy
//! and the tiles are counted as usual, a loop makes the frame's other switches, and then the sprites get as many
//! slices as are sure to end before the interrupt. A picture takes as many frames as its sprites need.

use beamsmith_timing::spectrum::Model;
use beamsmith_z80::CycleKind;
use beamsmith_z80::prelude::*;

use super::interrupt::{self, SUSPEND};
use super::{Frames, Opening, Schedule, slices};
use crate::beam::{Beam, Switching};
use crate::buffer::PITCH;
use crate::design::Design;
use crate::labels::LEAVE;
use crate::memory::{FAST_BANKS, Family, PAGING_PORT, SHOW_SHADOW};

const IDLE: Label = Label::named("idle_to_border");
const START_SPRITES: Label = Label::named("start_sprites");
const RESUME_SPRITES: Label = Label::named("resume_sprites");
const RUN_SPRITES: Label = Label::named("run_sprites");
/// More than the ways into the sprites and out of them take, with a little left for the game.
const IN_AND_OUT: TStates = TStates(1_200);

/// The renderers of the green Scorpion and the yellow.
///
/// `keeps_up` says whether a schedule's slices draw the game's sprites within a frame of some length.
pub fn scorpions(
    design: &Design,
    slice: TStates,
    keeps_up: impl Fn(&Schedule, TStates) -> bool + Sync,
) -> [Vec<Section>; 2] {
    // MAME 0.251 has the green board's speed and the yellow's shorter frame, so both keep within that.
    let frame = Model::Scorpion.timing().frame;
    let in_border = |family: Family| sections(family, design, slice, frame);
    let green = || match Schedule::new(Family::GreenScorpion, design) {
        schedule if keeps_up(&schedule, frame) => schedule.sections(design, slice),
        _ => in_border(Family::GreenScorpion),
    };
    rayon::join(green, || in_border(Family::Scorpion)).into()
}

fn sections(family: Family, design: &Design, slice: TStates, frame: TStates) -> Vec<Section> {
    let (opening, beams) = Opening::new(family, design);
    let mut second = idle_then(beams.second, Switching::WithFreeBc, RESUME_SPRITES);
    second.append(idle(&Beam::at_interrupt(family, design.buffer.height)));
    second.append(sprites(family, design, slice, frame, opening.paused_at.is_some()));
    let frames = Frames {
        first: idle_then(beams.first, Switching::WithAlternates, START_SPRITES),
        second,
        no_picture: idle_then(beams.no_picture, Switching::WithFreeBc, LEAVE),
        hold: idle_then(beams.hold, Switching::WithFreeBc, LEAVE),
    };
    opening.sections(design, slice, frames, 0)
}

/// Ends counted code with the frame's other switches, and then a jump to `next`.
fn idle_then(mut beam: Beam, switching: Switching, next: Label) -> Code {
    let registers = |beam: &Beam| {
        let (mut code, paging) = (Code::new(), beam.family().port_value(FAST_BANKS[0]) | beam.screen_bit());
        z80! { code; ld HL, next; ld DE, u16::from_be_bytes([paging, beam.switches_left() as u8]); }
        code
    };
    let mut jump = Code::new();
    z80! { jump; jp IDLE; }
    let lead = beam.time_of(&jump) + beam.time_of(&switch()) - CycleKind::Out.tstates();
    beam.make_room(switching, &registers(&beam), lead);
    beam.run(&registers(&beam));
    beam.wait_for_window(lead);
    beam.run(&jump);
    beam.code
}

fn switch() -> Code {
    let mut code = Code::new();
    z80! { code;
        ld A, D; xor SHOW_SHADOW; ld D, A; // The other screen,
        ld BC, PAGING_PORT; out [C], A;    // shown.
    }
    code
}

/// Switches E times, eight lines apart, and goes to HL. D is what was last written to the paging port.
fn idle(beam: &Beam) -> Code {
    let (mut code, mut count, mut again, done) =
        (Code::new(), Code::new(), Code::new(), Label::local("idled"));
    z80! { count; append switch(); dec E; jr Z, done; }
    z80! { again; jp IDLE; }
    let pause = beam.period() - beam.time_of(&count) - beam.time_of(&again);
    z80! { code;
        label IDLE; append count;
        append beam.delay(pause).expect("any long even time can be had");
        append again;
        label done; jp [HL];
    }
    code
}

/// Starts or resumes the sprites after the last switch, with the registers that [`slices`] describes.
fn sprites(family: Family, design: &Design, slice: TStates, frame: TStates, is_second: bool) -> Code {
    let mut beam = Beam::after_last_switch(
        family,
        design.buffer.height,
        IN_AND_OUT + design.sound_time().unwrap_or_default(),
    );
    // Rounding adds most to the 5 T of a `ret` that is not taken.
    let count = (frame - beam.latest()).0 / (slice.0 * 6).div_ceil(5);
    let (mut code, alternates) = (Code::new(), slices::alternates(&beam));
    interrupt::resume(&mut beam, design);
    code.label(START_SPRITES);
    if design.frames_per_picture == 2 && !is_second {
        // However few its sprites, a picture must not take one frame.
        code.append(interrupt::suspend_nothing());
    }
    z80! { code;
        ld SP, [design.list_head()];
        append alternates; ld DE, PITCH; or A; // As every routine expects.
        jr RUN_SPRITES;

        label RESUME_SPRITES; append beam.code;
        label RUN_SPRITES; exx;
        ld H, D;                     // The switch at the end of the count changes nothing,
        ld E, 1; ld IY, SUSPEND;     // and is taken for the last of a first frame.
        exx; ld B, count.min(255); ret;
    }
    code
}
