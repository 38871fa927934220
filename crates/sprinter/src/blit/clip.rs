//! The driver's code for cutting a frame's box to the clip rectangle.

use beamsmith_z80::prelude::*;

use super::driver::FINISH;

const CLAMP: Label = Label::named("blit_clamp");

/// Clipping along one axis. Most of its variables are the operands of instructions.
pub struct Axis {
    screen_size: u16,
    set_clip: Label,
    pub clip_start: Label,
    minus_clip_start: Label,
    /// One less than minus the clip's size.
    beyond: Label,
    /// Where the visible part starts, counted from the clip's start.
    pub start: Label,
    pub length: Label,
    /// Minus the number of pixels cut from the start. Zero between calls.
    pub cut: Label,
    cut_start: Label,
    start_done: Label,
    pub cut_end: Label,
    done: Label,
}

impl Axis {
    pub fn new(name: &str, screen_size: u16, set_clip: Label) -> Self {
        let label = |part: &str| Label::global(format!("blit_{name}_{part}"));
        Self {
            screen_size,
            set_clip,
            clip_start: label("clip_start"),
            minus_clip_start: label("minus_clip_start"),
            beyond: label("beyond"),
            start: label("start"),
            length: label("length"),
            cut: label("cut"),
            cut_start: label("cut_start"),
            start_done: label("start_done"),
            cut_end: label("cut_end"),
            done: label("done"),
        }
    }

    /// Pops the box's offset and length, and adds to A if it passes the clip.
    pub fn test(&self, code: &mut Code, position: Pair) {
        z80! { code;
            pop HL; add HL, Reg16::from(position);
            label self.minus_clip_start; ld BC, 0; add HL, BC;
            pop BC; bit 7, H; jp NZ, self.cut_start;
            label self.start_done;
            ld [self.start], HL; ld [self.length], BC;
            add HL, BC;
            label self.beyond; ld BC, !self.screen_size; add HL, BC; jp C, self.cut_end;
            label self.done;
        }
    }

    /// Loads A with the low byte of the first visible pixel's place on the screen. Changes C.
    pub fn load_first(&self, code: &mut Code) {
        z80! { code; ld A, [self.start]; ld C, A; ld A, [self.clip_start]; add A, C; }
    }

    pub fn cuts(&self, code: &mut Code) {
        z80! { code;
            label self.cut_start;
            ld [self.cut + 1], HL;
            inc A; or A; adc HL, BC; jr NC, FINISH; jr Z, FINISH;
            ld B, H; ld C, L; ld HL, 0; jp self.start_done;
            label self.cut_end; comment "HL is one less than the excess, and carry is set.";
            ld B, H; ld C, L; ld HL, [self.length];
            sbc HL, BC; jr C, FINISH; jr Z, FINISH;
            ld [self.length], HL; inc A; jp self.done;
        }
    }

    pub fn setter(&self, code: &mut Code) {
        z80! { code;
            label self.set_clip;
            ld BC, self.screen_size; call CLAMP;
            ld [self.beyond + 1], HL; ld [self.clip_start], DE; ld [self.minus_clip_start + 1], BC;
            ret;
        }
    }
}

/// The routine that both axes' setters call.
pub fn clamp() -> Code {
    let [ordered, limit, positive] = ["blit_ordered", "blit_limit", "blit_positive"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label CLAMP; comment "Cuts DE and HL to between 0 and BC, then makes HL one less than minus their distance.";
        comment "BC becomes minus DE.";
        call limit; ex DE, HL; call limit;
        push HL; or A; sbc HL, DE; jr C, ordered; ld HL, 0;
        label ordered; dec HL; pop DE; xor A; sub E; ld C, A; sbc A, A; sub D; ld B, A; ret;
        label limit; bit 7, H; jr Z, positive; ld HL, 0;
        label positive; or A; sbc HL, BC; add HL, BC; ret C; ld H, B; ld L, C; ret;
    }
    code
}
