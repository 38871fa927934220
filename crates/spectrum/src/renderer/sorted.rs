//! Drawing the cells that have been [sorted](super::sorting), in one frame or two.
//!
//! Images and the backdrop are both kept as strips one word wide, and a cell's second strip lies a fixed way after
//! its first. So one piece of code draws either. BC holds the step from the end of one strip to the start of the other.
//!
//! Sorting takes so long that the tiles may not end before the frame's last switch. Game code then has its turn, and
//! the rest are drawn at the start of the next frame. They need nothing that game code can change.

use std::ops::Range;

use beamsmith_z80::prelude::*;

use super::interrupt::clear_half_drawn;
use super::sorting::SOURCES;
use crate::beam::{Beam, Switching};
use crate::buffer::{Buffer, TILE};
use crate::design::Design;
use crate::labels::{IS_HALF_DRAWN, LEAVE, layers::*, level};
use crate::memory::{PAGING_PORT, SHOW_SHADOW};
use crate::tiles::cutouts::COLUMNS;

/// What [`IS_HALF_DRAWN`] is while tiles are waiting. It is 1 while sprites are.
const TILES_WAIT: u8 = 2;

/// Sets BC for cells of which so many lines are drawn.
pub fn strip_step(lines: u32) -> Code {
    let mut code = Code::new();
    z80! { code; ld HL, [level::STRIP_BYTES]; ld BC, -2 * lines as i32; add HL, BC; ld B, H; ld C, L; }
    code
}

/// Draws some words of some lines of a cell.
pub fn tile(
    beam: &mut Beam,
    buffer: Buffer,
    (column, row): (u32, u32),
    words: Range<u32>,
    lines: Range<u32>,
) {
    let source = SOURCES + 2 * (row as usize * COLUMNS + column as usize);
    for word in words.clone() {
        let mut aim = Code::new();
        match (word, lines.start) {
            _ if word > words.start => z80! { aim; ld H, B; ld L, C; add HL, SP; ld SP, HL; },
            (0, 0) => z80! { aim; ld SP, [source]; },
            (0, _) => z80! { aim; ld HL, [source]; ld DE, 2 * lines.start; add HL, DE; ld SP, HL; },
            _ => z80! { aim; ld HL, [source]; ld DE, 2 * lines.end; add HL, DE; add HL, BC; ld SP, HL; },
        }
        beam.step(Switching::WithAlternates, &aim);
        for line in lines.clone() {
            let (mut code, byte) = (Code::new(), column * TILE / 2 + 2 * word);
            z80! { code; pop HL; ld [buffer.at(byte as i32, (row * TILE + line) as i32)], HL; }
            beam.step(Switching::WithAlternates, &code);
        }
    }
}

/// The means to go on in the next frame.
pub struct Relay {
    /// The start of that frame, until it is needed.
    next_frame: Option<Beam>,
    clear_half_drawn: Code,
    /// When the first frame's last switch came, if the tiles went on in the next.
    pub paused_at: Option<TStates>,
}

impl Relay {
    /// One that never pauses.
    pub fn none() -> Self {
        Self { next_frame: None, clear_half_drawn: Code::new(), paused_at: None }
    }

    /// `resumed` is the start of a frame that goes on with a picture, where A is [`IS_HALF_DRAWN`].
    pub fn new(resumed: &mut Beam, design: &Design) -> Self {
        let mut test = Code::new();
        z80! { test; cp TILES_WAIT; jp Z, REST_OF_TILES; }
        resumed.run(&test);
        Self { next_frame: Some(resumed.fork()), clear_half_drawn: clear_half_drawn(design), paused_at: None }
    }

    /// Goes on in the next frame, unless this one has `time` left before its last switch.
    pub fn make_time(&mut self, beam: &mut Beam, time: TStates) {
        let Some(mut next) = self.next_frame.take_if(|_| !beam.has_time_in_frame(time)) else { return };
        while beam.switches_left() > 0 {
            beam.switch(Switching::WithAlternates);
        }
        self.paused_at = Some(beam.latest());
        next.code = std::mem::take(&mut beam.code);
        z80! { next.code; ld A, TILES_WAIT; ld [IS_HALF_DRAWN], A; jp LEAVE; }
        let (mut code, shown) = (Code::new(), if next.screen_bit() == 0 { Reg8::D } else { Reg8::H });
        z80! { code;
            label REST_OF_TILES;
            append &self.clear_half_drawn;
            ld A, [PLANE_PORT]; ld D, A;
            or SHOW_SHADOW; ld H, A;
            ld BC, PAGING_PORT; out [C], shown;
            exx;                            // Now the alternates are ready for switching.
            ld IX, [CAMERA];
            append strip_step(TILE);
        }
        next.run(&code);
        *beam = next;
    }

    /// Leaves a finished [`Relay::new`]'s jump somewhere to go, if there was no pause.
    pub fn finish(self, beam: &mut Beam) -> Option<TStates> {
        if self.next_frame.is_some() {
            beam.code.equ(REST_OF_TILES, LEAVE);
        }
        self.paused_at
    }
}
