//! Shots and particles: launching them, and moving, testing, drawing and erasing them.
//!
//! ```text
//! a slot    life, speed down, y, speed across, x, colour      the four are words, in 256ths of a unit
//! a mark    address, row                                      of a speck that a screen shows
//! ```
//!
//! A slot with no life is free. Each screen has a list of marks, which ends with an address below 256.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Game, Module, Specks, Window as View};
use beamsmith_z80::prelude::*;

use super::levels::{CAMERA_X, CAMERA_Y};
use super::picture::VIEW;
use crate::cost::{self, Memory};
use crate::exe::runtime::{HIDDEN_SCREEN, POLL};
use crate::game::budget::{Clocks, longest};
use crate::hardware::accelerator::{COPY, LENGTH, OFF};
use crate::hardware::{PORT_Y, VIDEO_SPRITE, Window};

/// Moves them all, and draws them on the hidden screen. Changes IX and window 3 too.
pub const DRAW_SPECKS: Label = Label::named("draw_specks");
/// Erases those that the hidden screen has. Window 3 must show its background.
pub const ERASE_SPECKS: Label = Label::named("erase_specks");
/// Ends them all, and forgets the box and the hold.
pub const RESET: Label = Label::named("reset_specks");
/// Gives in HL the hidden screen's marks.
const FIND_MARKS: Label = Label::named("find_marks");
const MARKS: Label = Label::named("speck_marks");
/// The slots of the shots and of the particles.
const SLOTS: [Label; 2] = [Label::named("shot_slots"), Label::named("particle_slots")];
/// For each kind, the address of the slot that is taken next.
const NEXT_SLOTS: Label = Label::named("next_slots");
/// Bytes: this picture's launches; whether a shot was in the box in the last picture; and in any before it.
const LAUNCHED: Label = Label::named("specks_launched");
const WAS_HIT: Label = Label::named("was_hit");
const HAS_HIT: Label = Label::named("has_hit");
/// The instructions whose operands are the box's x, y, width and height.
const BOX: [Label; 4] =
    [Label::named("box_x"), Label::named("box_y"), Label::named("box_width"), Label::named("box_height")];
const SLOT_BYTES: usize = 10;
const MARK_BYTES: usize = 3;
/// A speck is drawn in a square of this side, round its place.
const SIDE: u32 = 4;
/// `add a,e` and `adc a,d`.
const ADDING_OPCODES: [u8; 2] = [0x83, 0x8A];
/// So many are drawn or erased between two polls.
const STRETCH: u8 = 16;

/// The code for a stretch of slots of one kind, in the pieces that are timed apart.
struct Mover {
    entry: Label,
    moving: Code,
    drawing: Code,
    /// The instructions that add the low and the high byte of each speed.
    adders: [[Label; 2]; 2],
    /// Those that take away the low and the high byte of the camera's y and x.
    cameras: [[Label; 2]; 2],
}

/// A game's routines.
pub struct SpeckRoutines {
    counts: [u8; 2],
    movers: [Mover; 2],
    start: Code,
    erasing: [Code; 2],
}

impl SpeckRoutines {
    /// Those of a game that has specks.
    pub fn new(game: &Game) -> Option<Self> {
        let movers = [true, false].map(|is_shot| Mover::new(is_shot, game.display.view));
        let (counts, start) = ([game.specks.shots, game.specks.particles], start(&movers, game.specks));
        game.specks.any().then(|| Self { counts, movers, start, erasing: erasing() })
    }

    /// The code with its slots, and the marks. `colours` are the palette's entries for the eight colours.
    pub fn modules(&self, colours: [u8; 8]) -> [Module; 2] {
        let (mut code, mut marks) = (self.start.clone(), Code::new());
        for ((slots, count), mover) in SLOTS.into_iter().zip(self.counts).zip(&self.movers) {
            z80! { code; ld HL, slots; }
            for stretch in (0..count).step_by(STRETCH.into()) {
                z80! { code; ld B, STRETCH.min(count - stretch); call mover.entry; }
            }
        }
        z80! { code; ld [IX + 1], 0; ret; }
        for mover in &self.movers {
            z80! { code; append &mover.moving; append &mover.drawing; append poll(); ret; }
        }
        let list_bytes = MARK_BYTES * (self.slots() + 1);
        z80! { code;
            append &self.erasing[0]; append &self.erasing[1];
            append find_marks(list_bytes);
            append self.launching(colours);
            append self.steering();
            label LAUNCHED; db 0;
            label WAS_HIT; db 0;
            label HAS_HIT; db 0;
            label NEXT_SLOTS; dw SLOTS[0], SLOTS[1];
            label SLOTS[0]; ds SLOT_BYTES * usize::from(self.counts[0]);
            label SLOTS[1]; ds SLOT_BYTES * usize::from(self.counts[1]);
        }
        z80! { marks; label MARKS; ds 2 * list_bytes; }
        [always("shots and particles", code), always("shots' and particles' marks", marks)]
    }

    fn slots(&self) -> usize {
        self.counts.into_iter().map(usize::from).sum()
    }

    /// Upper bounds for drawing and for erasing, with every slot in use.
    pub fn times(&self, clocks: Clocks) -> (u32, u32) {
        let mut calling = poll();
        z80! { calling; ld HL, 0; ld B, STRETCH; call POLL; ret; }
        let (stretch, once) = (longest(&calling) + clocks.poll, longest(&find_marks(0)));
        let of_kind = |(mover, count): (&Mover, u8)| {
            let each = cost::longest(&mover.moving, Memory::Fast, Memory::Fast, 1) + longest(&mover.drawing);
            u32::from(count) * each + u32::from(count.div_ceil(STRETCH)) * stretch
        };
        let drawing = self.movers.iter().zip(self.counts).map(of_kind).sum::<u32>();
        let erase = cost::longest(&self.erasing[1], Memory::Fast, Memory::Main, SIDE as u16);
        let erasing = (self.slots() as u32 + 1) * erase + self.slots() as u32 / u32::from(STRETCH) * stretch;
        (once + longest(&self.start) + stretch + drawing, once + longest(&self.erasing[0]) + erasing)
    }

    /// [`LAUNCH_SHOT`] and [`LAUNCH_PARTICLE`].
    fn launching(&self, colours: [u8; 8]) -> Code {
        let (mut code, [fill, entries]) = (Code::new(), ["fill_slot", "speck_colours"].map(Label::local));
        for (kind, entry) in [LAUNCH_SHOT, LAUNCH_PARTICLE].into_iter().enumerate() {
            let (next, is_inside) = (NEXT_SLOTS + 2 * kind, Label::local("is_inside"));
            code.label(entry);
            if self.counts[kind] == 0 {
                code.push(instr!(ret));
                continue;
            }
            if kind == 0 {
                z80! { code; ld H, A; ld L, u8::MAX; }
            }
            z80! { code;
                ld A, [LAUNCHED]; cp Specks::LAUNCHES; ret NC;
                inc A; ld [LAUNCHED], A;
                push HL; push DE;
                ld HL, [next]; push HL;
                ld DE, SLOTS[kind] + SLOT_BYTES * usize::from(self.counts[kind] - 1);
                or A; sbc HL, DE; add HL, DE;               // Carry, unless this slot is the last.
                ld DE, SLOT_BYTES; jr C, is_inside;
                ld HL, SLOTS[kind] - SLOT_BYTES;
                label is_inside;
                add HL, DE; ld [next], HL;
                jr fill;
            }
        }
        z80! { code;
            comment "BC is the speed. The stack has the slot, over the place, over the colour and the life.";
            label fill;
            pop HL; pop DE;
            ex [SP], HL; ld A, L; ex [SP], HL; ld [HL], A;
        }
        for (speed, place) in [(Reg8::B, Reg8::D), (Reg8::C, Reg8::E)] {
            z80! { code;
                xor A; sra speed; rra; sra speed; rra; sra speed; rra;      // From eighths to 256ths.
                inc HL; ld [HL], A; inc HL; ld [HL], speed;
                inc HL; ld [HL], 0; inc HL; ld [HL], place;
            }
        }
        z80! { code;
            pop AF; and 7; ld C, A; ld B, 0;
            ex DE, HL; ld HL, entries; add HL, BC;
            inc DE; ldi;
            ret;
            label entries; bytes colours;
        }
        code
    }

    /// [`RESET`], and the routines for the box, the hit, holding and ending.
    fn steering(&self) -> Code {
        let (mut code, [is_held, next]) = (Code::new(), ["is_held", "next_slot"].map(Label::local));
        code.label(AIM_SHOTS);
        for (operand, register) in BOX.into_iter().zip([Reg8::E, Reg8::D, Reg8::C, Reg8::B]) {
            z80! { code; ld A, register; ld [operand + 1], A; }
        }
        z80! { code;
            ret;

            label SHOTS_HIT;
            ld HL, HAS_HIT; ld A, [HL]; ld [HL], 0;
            ret;

            label HOLD_SHOTS;
            ld BC, 0; or A; jr NZ, is_held;                 // Two nops take the place of each sum.
            ld BC, u16::from_le_bytes(ADDING_OPCODES);
            label is_held;
        }
        for [low, high] in self.movers[0].adders {
            z80! { code; ld A, C; ld [low], A; ld A, B; ld [high], A; }
        }
        z80! { code;
            ret;

            label RESET;
            ld HL, SLOTS[0]; ld [NEXT_SLOTS], HL;
            ld HL, SLOTS[1]; ld [NEXT_SLOTS + 2], HL;
            xor A; ld [BOX[2] + 1], A;
            call HOLD_SHOTS;
            label END_SHOTS;
            ld HL, 0; ld [LAUNCHED], HL; ld [WAS_HIT], HL;
            ld HL, SLOTS[0]; ld DE, SLOT_BYTES; ld BC, self.slots();
            label next;
            ld [HL], D; add HL, DE;
            dec BC; ld A, B; or C; jr NZ, next;
            ret;
        }
        code
    }
}

/// Polls, and keeps HL.
fn poll() -> Code {
    Code::from_iter([instr!(push HL), instr!(call POLL), instr!(pop HL)])
}

fn find_marks(list_bytes: usize) -> Code {
    let mut code = Code::new();
    z80! { code;
        label FIND_MARKS;
        ld HL, MARKS; ld A, [HIDDEN_SCREEN]; rra; ret NC;
        ld HL, MARKS + list_bytes;
        ret;
    }
    code
}

/// The start of [`DRAW_SPECKS`], which leaves IX at the marks.
fn start(movers: &[Mover; 2], specks: Specks) -> Code {
    let mut code = Code::new();
    z80! { code;
        label DRAW_SPECKS;
        ld A, VIDEO_SPRITE; out [Window::W3.port()], A;
        call FIND_MARKS; push HL; pop IX;
        ld HL, WAS_HIT; ld A, [HAS_HIT]; or [HL]; ld [HAS_HIT], A;      // A picture late, as on the Spectrum.
        xor A; ld [HL], A; ld [LAUNCHED], A;
    }
    for (axis, camera) in [CAMERA_Y, CAMERA_X].into_iter().enumerate() {
        z80! { code;
            emit if specks.keep_to_view { instr!(ld HL, 0) } else { instr!(ld HL, [camera]) };
            ld DE, SIDE / 2; add HL, DE;   // So that places count to a speck's corner.
            xor A; rr H; rr L; rra;                         // L and A: from pixels to 256ths of a unit.
        }
        movers.iter().for_each(|mover| z80! { code; ld [mover.cameras[axis][0] + 1], A; });
        z80! { code; ld A, L; }
        movers.iter().for_each(|mover| z80! { code; ld [mover.cameras[axis][1] + 1], A; });
    }
    code
}

impl Mover {
    /// Moves and draws B slots from HL, and leaves HL past them and IX past their marks.
    fn new(is_shot: bool, view: View) -> Self {
        let pairs = |name| [0, 1].map(|_| [0, 1].map(|_| Label::local(name)));
        let (adders, cameras) = (pairs("add_speed"), pairs("camera"));
        let [entry, ends, is_inside, misses, drawn, done] =
            ["move_specks", "ends", "is_inside", "misses", "drawn", "slot_done"].map(Label::local);
        // Leaves the view's pixel in carry and A, the unit in D, and HL at that.
        let advance = |axis: usize| {
            let mut code = Code::new();
            z80! { code;
                inc HL; ld E, [HL]; inc HL; ld D, [HL];
                inc HL; ld A, [HL]; label adders[axis][0]; add A, E; ld [HL], A; ld E, A;
                inc HL; ld A, [HL]; label adders[axis][1]; adc A, D; ld [HL], A; ld D, A;
                ld A, E; label cameras[axis][0]; sub 0; ld E, A;
                ld A, D; label cameras[axis][1]; sbc A, 0;
                rl E; rla;
            }
            code
        };
        let ([mut moving, mut drawing], columns) = ([Code::new(), Code::new()], view.width - SIDE + 1);
        z80! { moving; label entry; ld A, [HL]; or A; jp Z, done; }
        moving.extend((!is_shot).then_some(instr!(dec[HL])));
        z80! { moving;
            push BC; push HL;
            append advance(0); jr C, ends;
            cp view.height - SIDE + 1; jr NC, ends;
            add A, view.top; ld C, A; ld B, D;
            append advance(1);
            ld E, A; ld D, 0; rl D;
            sub columns as u8; ld A, D; sbc A, columns >> 8; jr C, is_inside;
            label ends;
            pop HL; ld [HL], 0; jr drawn;
            label is_inside;
        }
        if is_shot {
            z80! { moving;
                ld A, [HL]; label BOX[0]; sub 0; label BOX[2]; cp 0; jr NC, misses;
                ld A, B; label BOX[1]; sub 0; label BOX[3]; cp 0; jr NC, misses;
                ld A, 1; ld [WAS_HIT], A;
                label misses;
            }
        }
        z80! { moving; inc HL; ld B, [HL]; }
        z80! { drawing;
            ld HL, [VIEW]; add HL, DE;
            ld [IX + 0], L; ld [IX + 1], H; ld [IX + 2], C;
            ld DE, MARK_BYTES; add IX, DE;
            ld A, C;
            append rounded_square();
            pop HL;
            label drawn; pop BC;
            label done; ld DE, SLOT_BYTES; add HL, DE;
            dec B; jp NZ, entry;
        }
        Self { entry, moving, drawing, adders, cameras }
    }
}

/// Draws a speck of colour B whose square's corner is at HL of row A, to and fro along its rows.
fn rounded_square() -> Code {
    let (mut code, mut column) = (Code::new(), 0);
    for (row, columns) in [&[1, 2][..], &[3, 2, 1, 0], &[0, 1, 2, 3], &[2, 1]].into_iter().enumerate() {
        code.extend((row > 0).then_some(instr!(inc A)));
        z80! { code; out [PORT_Y], A; }
        for &next in columns {
            code.extend((next != column).then_some(if next > column {
                instr!(inc HL)
            } else {
                instr!(dec HL)
            }));
            z80! { code; ld [HL], B; }
            column = next;
        }
    }
    code
}

/// [`ERASE_SPECKS`], and its part for each mark. Reads come from the shadow, so a row is copied onto itself.
fn erasing() -> [Code; 2] {
    let ([mut once, mut each], [stretch, first, next]) =
        ([Code::new(), Code::new()], ["stretch", "first_stretch", "next_mark"].map(Label::local));
    z80! { once;
        label ERASE_SPECKS;
        call FIND_MARKS;
        emit LENGTH; ld A, SIDE; emit OFF;
        jr first;
        label stretch; append poll();
        label first; ld B, STRETCH;
    }
    z80! { each;
        label next;
        ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        inc D; dec D; ret Z;
        ld A, [HL]; inc HL;
        ex DE, HL;
    }
    (0..SIDE)
        .for_each(|_| z80! { each; out [PORT_Y], A; emit COPY; ld C, [HL]; ld [HL], C; emit OFF; inc A; });
    z80! { each; ex DE, HL; djnz next; jr stretch; }
    [once, each]
}
