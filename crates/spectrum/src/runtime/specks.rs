//! Launching shots and particles, and asking about hits.
//!
//! Game code may run while the last picture's specks are half moved. So launches wait in a queue, and are
//! handed over with the camera and the box once that picture is whole.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Module, Specks};
use beamsmith_z80::prelude::*;

use super::always;
use super::picture::WAIT_AT_DRAWN_GATE;
use crate::buffer::PITCH;
use crate::colour::{Hue, attribute};
use crate::design::Design;
use crate::labels::offer;
use crate::memory::FAST_BANKS;
use crate::sprites::specks::*;

/// Makes the specks ready for the picture that is about to be offered.
pub const HAND_OVER: Label = Label::named("hand_specks_over");
/// Forgets the launches, the box and any hit.
pub const RESET: Label = Label::named("reset_specks");
/// The most that [`HAND_OVER`] takes with an empty queue, and that a scene's launch takes in all.
pub const TIMES: [TStates; 2] = [TStates(2_720), TStates(900)];
/// In the routines' bank: writes their operands.
const SET_OPERANDS: Label = Label::named("set_speck_operands");
/// Each launch is its slot's address and then the speck.
const QUEUE: Label = Label::named("launches");
const QUEUED: Label = Label::named("launches_queued");
const PHASE: Label = Label::named("speck_phase");
/// The box's x, y, width and height.
const BOX: Label = Label::named("shots_box");
const HAS_HIT: Label = Label::named("has_hit");
/// For each kind, the offset of the slot that is taken next.
const NEXT_SLOTS: Label = Label::named("next_slots");
/// Bytes: not zero while shots stand still, and if those in flight are to end.
const ARE_HELD: Label = Label::named("shots_are_held");
const ARE_ENDING: Label = Label::named("specks_are_ending");
const VARIABLE_BYTES: usize = 13;
const LAUNCH_BYTES: usize = 2 + SPECK_BYTES;

pub fn module(design: &Design) -> Module {
    let mut code = Code::new();
    z80! { code;
        append launching(design);

        label AIM_SHOTS;
        ld [BOX], DE; ld [BOX + 2], BC;
        ret;

        label SHOTS_HIT;
        ld HL, HAS_HIT; ld A, [HL]; ld [HL], 0;
        and 1;
        ret;

        label HOLD_SHOTS;
        ld [ARE_HELD], A;
        ret;

        label END_SHOTS;
        xor A; ld [QUEUED], A; ld [HAS_HIT], A;
        inc A; ld [ARE_ENDING], A;
        ret;

        append hand_over(design.specks);

        label RESET;
        ld HL, QUEUED; ld DE, QUEUED + 1; ld BC, VARIABLE_BYTES - 1;
        ld [HL], B; ldir;
        ret;

        label QUEUED; db 0;
        label PHASE; db 0;
        label HAS_HIT; db 0;
        label ARE_HELD; db 0;
        label ARE_ENDING; db 0;
        label BOX; dw 0, 0;
        label NEXT_SLOTS; dw 0, 0;
        label QUEUE; ds Specks::LAUNCHES * LAUNCH_BYTES;
    }
    always("shots and particles", code)
}

/// [`LAUNCH_SHOT`] and [`LAUNCH_PARTICLE`].
fn launching(design: &Design) -> Code {
    let queue = Label::local("queue_launch");
    let (mut code, specks) = (Code::new(), design.specks);
    let starts = [0, groups(specks)[0] * GROUP_BYTES];
    for (kind, (entry, count)) in
        [(LAUNCH_SHOT, specks.shots), (LAUNCH_PARTICLE, specks.particles)].into_iter().enumerate()
    {
        code.label(entry);
        if count == 0 {
            code.push(instr!(ret));
            continue;
        }
        if kind == 0 {
            z80! { code; ld H, A; ld L, u8::MAX; }
        }
        let (next, [within_group, within_kind]) =
            (NEXT_SLOTS + 2 * kind, ["within_group", "within_kind"].map(Label::local));
        z80! { code;
            ld A, [QUEUED]; cp Specks::LAUNCHES; ret NC;
            push HL; push DE;
            ld HL, [next]; push HL;
            ld A, L; add A, SPECK_BYTES; ld L, A;
            and GROUP_BYTES - 1; cp GROUP_SPECKS * SPECK_BYTES; jr NZ, within_group;
            ld DE, GROUP_BYTES - GROUP_SPECKS * SPECK_BYTES; add HL, DE;
            label within_group;
            ld DE, slot_offset(count.into()); or A; sbc HL, DE;
            jr Z, within_kind; add HL, DE;              // After the last slot comes the first.
            label within_kind;
            ld [next], HL;
            pop HL; ld DE, POOL + starts[kind]; add HL, DE;
            jr queue;
        }
    }
    z80! { code;
        comment "HL is the slot and BC the speed. The place is on the stack, over the colour and the life.";
        label queue;
        ex DE, HL;
        ld HL, QUEUED; ld A, [HL]; inc [HL];
        add A, A; add A, A; add A, A;
        add A, QUEUE.low(); ld L, A; adc A, QUEUE.high(); sub L; ld H, A;
        ld [HL], E; inc HL; ld [HL], D; inc HL;
        pop DE;
        ld [HL], C; inc HL; ld [HL], E; inc HL;
        ld [HL], B; inc HL; ld [HL], D; inc HL;
        pop DE;
        ld [HL], E; inc HL;
        ld A, D; and 7; ld D, A;
        add A, A; add A, A; add A, A; or D;             // The colour for either pixel of a byte.
        or attribute(Hue::new(0), Hue::new(0), design.bright); ld [HL], A;
        ret;
    }
    code
}

fn hand_over(specks: Specks) -> Code {
    let mut code = Code::new();
    let [next, emptied, end_all, group, slot] =
        ["next_launch", "emptied", "end_specks", "next_group", "next_slot"].map(Label::local);
    z80! { code;
        label HAND_OVER;
        call WAIT_AT_DRAWN_GATE;
        ld A, [PAGED_BANK]; push AF;
        ld A, FAST_BANKS[0]; call PAGE_BANK;
        ld A, [ARE_ENDING]; or A; call NZ, end_all;
        ld HL, QUEUED; ld A, [HL]; ld [HL], 0;
        ld HL, QUEUE;
        or A; jr Z, emptied;
        label next;
        ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        ld BC, SPECK_BYTES; ldir;
        dec A; jr NZ, next;
        label emptied;
        call SET_OPERANDS;
        pop AF; jp PAGE_BANK;

        label end_all;
        xor A; ld [ARE_ENDING], A; ld [WAS_HIT], A;
        ld HL, POOL + LIFE; ld C, groups(specks).iter().sum::<usize>();
        label group;
        ld B, GROUP_SPECKS; ld DE, SPECK_BYTES;
        label slot;
        ld [HL], A; add HL, DE; djnz slot;
        ld E, GROUP_BYTES - GROUP_SPECKS * SPECK_BYTES; add HL, DE;
        dec C; jr NZ, group;
        ret;
    }
    code
}

/// [`SET_OPERANDS`], given each operand's places. It takes the last picture's hit too.
pub fn set_operands(operands: &[(u8, Value)]) -> Code {
    let places = |operand: Operand| operands.iter().filter(move |&&(number, _)| number == operand as u8);
    let set_always =
        |operand: Operand| -> Code { places(operand).map(|&(_, place)| instr!(ld[place], A)).collect() };
    // Most of them seldom change.
    let set = |operand: Operand| {
        let (mut code, [last, is_set]) = (Code::new(), ["last_value", "is_set"].map(Label::local));
        if places(operand).count() > 0 {
            z80! { code;
                label last; cp operand as u8; jr Z, is_set;
                ld [last + 1], A; append set_always(operand);
                label is_set;
            }
        }
        code
    };
    let has_camera = places(Operand::CameraX).count() > 0;
    let [is_first, flies, is_clear, has_height] =
        ["is_first", "flies", "is_clear", "has_height"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label SET_OPERANDS;
        ld HL, PHASE; ld A, [HL]; ld B, A;
        inc A; set 7, A; ld [HL], A;                    // Bit 7 says that the level has had a picture.
        bit 7, B; jr Z, is_first;
        ld HL, HAS_HIT; ld A, [WAS_HIT]; or [HL]; ld [HL], A;
        label is_first;
        ld A, B; and Specks::PHASES - 1; add A, STEPS.high(); append set_always(Operand::Phase);
        ld HL, ARE_HELD; inc [HL]; dec [HL]; jr Z, flies;
        ld A, (STEPS + 256 * Specks::PHASES).high();
        label flies; append set_always(Operand::ShotPhase);

        ld HL, [offer::ORIGIN];
        ld A, L; and PITCH - 1; add A, A; add A, A; inc A; append set(Operand::Column);
        add HL, HL; add HL, HL; ld A, H; append set(Operand::Row);

        emit if has_camera { instr!(ld HL, [offer::CAMERA]) } else { instr!(ld HL, 0) };
        ld DE, [BOX]; ld BC, [BOX + 2];
        ld A, L; append set(Operand::CameraX);
        ld A, H; append set(Operand::CameraY);
        ld A, D; sub H; append set(Operand::BoxY);
        xor A; sub B; append set(Operand::BoxHeight);
        ld A, E; sub L; ld E, A;
        add A, C; jr NC, is_clear;
        ld E, 0; ld C, A;                               // The box must not have column 255.
        label is_clear;
        inc B; dec B; jr NZ, has_height; ld C, B;
        label has_height;
        ld A, E; append set(Operand::BoxX);
        ld A, C; append set(Operand::BoxWidth);
        ret;
    }
    code
}
