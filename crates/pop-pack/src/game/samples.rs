//! The sampled sounds, and the interrupt's routine that plays them.

use beamsmith_pop::data::Sound;
use beamsmith_sprinter::{
    exe::runtime::PAGE_TABLE,
    hardware::{SAMPLE_DATA, Window},
};
use beamsmith_z80::prelude::*;

use super::{add_running_on, far, protocol::SOUND_COUNT};
use crate::program::Program;

/// The card plays at 10,937.5 Hz, and takes half its ring at a time.
const RATE: u32 = 10_938;
const BLOCK: usize = 128;
const SILENCE: u8 = 0x80;
const WINDOW: Window = Window::W3;

const FEED: Label = Label::named("feed_samples");
const BLOCKS_LEFT: Label = Label::named("sample_blocks_left");
const NEXT: Label = Label::named("sample_address");
const BANK: Label = Label::named("sample_bank");

pub(super) fn add(program: &mut Program, sounds: &[(u8, Sound)]) {
    let (mut samples, mut extents) = (Vec::new(), [(0, 0); SOUND_COUNT]);
    for (number, sound) in sounds {
        let Some(extent) = extents.get_mut(usize::from(*number)) else { continue };
        let start = samples.len();
        samples.extend(sound.resampled(RATE).into_iter().map(|level| (level >> 8) as u8 ^ SILENCE));
        samples.resize(samples.len().next_multiple_of(BLOCK), SILENCE);
        *extent = (start, u16::try_from((samples.len() - start) / BLOCK).unwrap_or(u16::MAX));
    }
    let first = add_running_on(program, &samples);
    program.add_static("SOUNDS", extents.map(|(start, _)| far(first, start).to_bytes()).as_flattened());
    program.add_static("SOUND_BLOCKS", extents.map(|(_, blocks)| blocks.to_le_bytes()).as_flattened());
    program.exe.add_resident("samples", player());
    program.exe.on_samples = Some(FEED);
}

fn player() -> Code {
    let [same_bank, finished, silence] = ["same_bank", "finished", "silence"].map(Label::local);
    let (mut code, port) = (Code::new(), u16::from_be_bytes([BLOCK as u8, SAMPLE_DATA]));
    z80! { code;
        comment "HL = offset, DE = blocks, A = bank";
        label Label::named("play_samples");
        ld BC, WINDOW.base(); add HL, BC;
        di; ld [NEXT], HL; ld [BLOCKS_LEFT], DE; ld [BANK], A; ei;
        ret;

        label FEED;
        ld BC, port;
        ld HL, [BLOCKS_LEFT]; ld A, H; or L; jr Z, finished;
        dec HL; ld [BLOCKS_LEFT], HL;
        in_ A, [WINDOW.port()]; ld E, A;
        ld HL, [BANK]; ld H, PAGE_TABLE.high(); ld A, [HL]; out [WINDOW.port()], A;
        ld HL, [NEXT]; otir;
        ld A, E; out [WINDOW.port()], A;
        ld A, H; or A; jr NZ, same_bank;
        ld HL, BANK; inc [HL]; ld HL, WINDOW.base();
        label same_bank; ld [NEXT], HL;
        ret;

        comment "Silence is sent too, since the runtime keeps time by the blocks.";
        label finished; ld A, SILENCE;
        label silence; out [C], A; djnz silence;
        ret;

        label BLOCKS_LEFT; dw 0; label NEXT; dw 0; label BANK; db 0;
    }
    code
}
