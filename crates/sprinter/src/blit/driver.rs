//! The resident code that finds a frame, clips it, and draws, stamps or erases it.
//!
//! Every routine keeps interrupts off while it works, and gives back the windows and the interrupt
//! state as they were. It changes AF, BC, DE and HL; a table-driven stamp changes DE' and HL' too. The driver
//! changes its own operands, so it must be in RAM.

use beamsmith_z80::prelude::*;

use super::{
    Windows,
    clip::{self, Axis},
};
use crate::{
    cost::{self, Memory, Route},
    hardware::{
        accelerator::{COPY, COPY_DOWN, LENGTH, OFF},
        *,
    },
};

/// Draws a frame over the background. HL = its [`pose`], DE = x and BC = y of the full frame's top left, signed.
pub const DRAW: Label = Label::named("blit_draw");
/// Like [`DRAW`], but the frame becomes part of the background. Sprites in its trimmed box may be erased.
pub const STAMP: Label = Label::named("blit_stamp");
/// Puts the background back in the trimmed box that [`DRAW`] with the same registers covers.
pub const ERASE: Label = Label::named("blit_erase");
/// A word: the address of a list of the physical pages that hold the current atlas.
pub const ATLAS: Label = Label::named("blit_atlas");
/// Chooses the screen to draw on. Bit 0 of A = its number. Changes only AF, and gives [`SCREEN`] in HL.
pub const SELECT_SCREEN: Label = Label::named("blit_select_screen");
/// A word to read: the address of the chosen screen's first column in the video window.
pub const SCREEN: Label = Label::named("blit_screen");
/// Clips to the columns from DE up to but not including HL. Both are signed, and are cut to the screen.
pub const CLIP_COLUMNS: Label = Label::named("blit_clip_columns");
/// Like [`CLIP_COLUMNS`], for rows.
pub const CLIP_ROWS: Label = Label::named("blit_clip_rows");
/// Sets colours on both screens. HL = entries of blue, green, red and a spare byte, outside the video
/// window; E = the first colour; D = how many (0 is 256).
pub const SET_PALETTE: Label = Label::named("blit_set_palette");
/// Jump here to undo [`Driver::enter`] and return.
pub const LEAVE: Label = Label::named("blit_leave");

const BLIT: Label = Label::named("blit_frame");
const KIND: Label = Label::named("blit_kind");
const STACK: Label = Label::named("blit_stack");
const TABLE: Label = Label::named("blit_table");
const KEYED_COLUMN: Label = Label::named("blit_keyed_column");
const MASKED: Label = Label::named("blit_masked");
const RESTORE: Label = Label::named("blit_restore");
const RESTORE_COLUMNS: Label = Label::named("blit_restore_columns");
const MORE_COLUMNS: Label = Label::named("blit_more_columns");
const START_COLUMNS: Label = Label::named("blit_start_columns");
pub(super) const FINISH: Label = Label::named("blit_finish");

/// The number by which the driver knows a frame that faces one way.
pub const fn pose(frame: usize, mirrored: bool) -> u16 {
    (2 * frame) as u16 + mirrored as u16
}

/// A pose's row in the table of frames, in the order in which the driver pops it.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub top: u16,
    pub height: u16,
    pub left: u16,
    pub width: u16,
    pub page: u8,
    pub masked: bool,
    pub code: Option<u16>,
    /// The column that is drawn first, and the way to the next.
    pub pixels: u16,
    pub stride: i16,
}

impl Record {
    pub const BYTES: usize = 16;
    /// The driver counts clipped edges in the bits below these flags.
    const NO_CODE: u8 = 0x40;
    const MASKED: u8 = 0x80;

    pub fn bytes(&self) -> Vec<u8> {
        let flags =
            if self.masked { Self::MASKED } else { 0 } | if self.code.is_none() { Self::NO_CODE } else { 0 };
        let (place, code) = (u16::from_le_bytes([self.page, flags]), self.code.unwrap_or(0));
        let words =
            [self.top, self.height, self.left, self.width, place, code, self.pixels, self.stride as u16];
        words.map(u16::to_le_bytes).concat()
    }
}

/// The driver's settings.
#[derive(Debug, Clone, Copy, Default)]
pub struct Driver {
    /// The windows that it uses, which the atlases must be compiled for.
    pub windows: Windows,
    /// A routine to call at the end of each of the driver's, while interrupts are still off.
    pub after: Option<Label>,
}

impl Driver {
    /// The code, which starts with screen 0 chosen and the clip at the screen's edges.
    pub fn code(&self) -> Code {
        let mut code = self.frame_routines();
        z80! { code; label SET_PALETTE; append self.enter(); append self.write_palette(); }
        code
    }

    /// All but [`SET_PALETTE`].
    pub(crate) fn frame_routines(&self) -> Code {
        let (x, y) = Self::axes();
        let mut code = Code::new();
        self.find_and_run(&mut code, &x, &y);
        self.table_driven(&mut code, &x, &y);
        y.cuts(&mut code);
        x.cuts(&mut code);
        self.finish(&mut code, &x, &y);
        Self::start_columns(&mut code, &x, &y);
        Self::masked_columns(&mut code);
        Self::restore(&mut code, &x, &y);
        self.settings(&mut code, &x, &y);
        z80! { code;
            label x.length; dw 0; label y.length; dw 0;
            label y.start; dw 0; label y.clip_start; dw 0;
            label MORE_COLUMNS; db 0;
        }
        code
    }

    fn axes() -> (Axis, Axis) {
        (Axis::new("x", SCREEN_WIDTH, CLIP_COLUMNS), Axis::new("y", SCREEN_HEIGHT, CLIP_ROWS))
    }

    /// Code that saves the interrupt state and the windows on the stack, for [`LEAVE`]. Changes AF.
    pub fn enter(&self) -> Code {
        let mut code = Code::new();
        z80! { code;
            ld A, I; di; push AF;
            in_ A, [self.windows.video.port()]; push AF;
            in_ A, [self.windows.pages.port()]; push AF;
        }
        code
    }

    fn find_and_run(&self, code: &mut Code, x: &Axis, y: &Axis) {
        let Windows { pages, video } = self.windows;
        z80! { code;
            label STAMP; ld A, VIDEO_STAMP; jr BLIT;
            label ERASE; ld A, VIDEO_BACKGROUND; jr BLIT;
            label DRAW; ld A, VIDEO_SPRITE;
            label BLIT; ld [KIND + 1], A;
            append self.enter();
            ld [STACK + 1], SP;
            comment "Point SP at the pose's 16 bytes in the table of frames.";
            ld A, H; rrca; rrca; and 0x3F;
            add HL, HL; add HL, HL; add HL, HL; add HL, HL;
        }
        for bit in [6, 7] {
            code.push(if pages.base() >> (8 + bit) & 1 == 1 {
                instr!(set bit, H)
            } else {
                instr!(res bit, H)
            });
        }
        z80! { code; ld SP, HL; }
        load_variable(code, Pair::HL, ATLAS, 0);
        z80! { code;
            add A, L; ld L, A; adc A, H; sub L; ld H, A;
            ld A, [HL]; out [pages.port()], A;
            xor A;
        }
        y.test(code, Pair::BC);
        x.test(code, Pair::DE);
        z80! { code;
            comment "DE = the left column's address, C = the frame's page, B = what keeps its code from running.";
        }
        load_variable(code, Pair::HL, x.start, 0);
        load_variable(code, Pair::DE, x.clip_start, 0);
        z80! { code; add HL, DE; }
        load_variable(code, Pair::DE, SCREEN, video.base());
        z80! { code;
            add HL, DE; ex DE, HL;
            pop BC; or B; ld B, 0; ld HL, [ATLAS]; add HL, BC; ld B, A; ld C, [HL];
            label KIND; ld A, 0; out [video.port()], A;
            cp VIDEO_BACKGROUND; jp Z, RESTORE;
            pop HL;
            ld A, B; add A, A; jr NZ, TABLE;
            ld A, C; out [pages.port()], A;
            ld SP, [STACK + 1];
            ld BC, LEAVE; push BC;
        }
        y.load_first(code);
        z80! { code; jp [HL]; }
    }

    fn table_driven(&self, code: &mut Code, x: &Axis, y: &Axis) {
        let [target, stride, flags, multiply, skip, test] =
            ["blit_target", "blit_stride", "blit_flags", "blit_multiply", "blit_skip", "blit_test"]
                .map(Label::local);
        z80! { code;
            label TABLE;
            ld [target + 1], DE;
            ld A, [KIND + 1]; rrca; rrca; rrca; cpl; and B; ld [flags + 1], A;
            note "only a stamp uses the mask";
            pop HL; pop DE; ld [stride + 1], DE;
            ld A, C; out [self.windows.pages.port()], A;
            comment "Skip the rows and the columns that are cut off.";
            label y.cut; ld BC, 0; or A; sbc HL, BC;
            label x.cut; ld BC, 0; xor A; sub C; ld C, A; sbc A, A; sub B; ld B, A;
            jr test;
            label multiply; srl B; rr C; jr NC, skip; add HL, DE;
            label skip; sla E; rl D;
            label test; ld A, B; or C; jr NZ, multiply;
            ld SP, [STACK + 1]; call START_COLUMNS;
            label stride; ld SP, 0;
            label target; ld DE, 0;
            label flags; ld C, 0; rl C; jp C, MASKED;
        }
        column_loop(code, KEYED_COLUMN, |code| {
            z80! { code;
                out [PORT_Y], A; emit COPY; ld C, [HL]; emit COPY_DOWN; ld [DE], A; emit OFF;
                add HL, SP; inc DE;
            }
        });
    }

    /// Stamps by combining the shadow, the mask and the pixels in the accelerator's buffer.
    fn masked_columns(code: &mut Code) {
        let [mask, forward] = ["blit_mask", "blit_forward"].map(Label::local);
        z80! { code;
            label MASKED;
            comment "HL' = the mask, half a stride past the pixels whichever way the stride runs.";
            ld [mask + 1], HL; exx;
            or A; sbc HL, HL; sbc HL, SP; jp P, forward;
            add HL, SP; add HL, SP;
            label forward; srl H; rr L;
            label mask; ld DE, 0; add HL, DE; exx;
        }
        column_loop(code, Label::local("blit_masked_column"), |code| {
            z80! { code;
                ld C, A; out [PORT_Y], A; emit COPY_DOWN; ld A, [DE];
                exx; emit COPY; or [HL]; add HL, SP; exx;
                emit COPY; and [HL]; emit OFF;
                ld A, C; out [PORT_Y], A; emit COPY_DOWN; ld [DE], A; emit OFF;
                add HL, SP; inc DE;
            }
        });
    }

    /// Copies the box onto itself, since reads come from the shadow: by rows, unless it is tall or very wide.
    fn restore(code: &mut Code, x: &Axis, y: &Axis) {
        let (columns, row) = (RESTORE_COLUMNS, Label::local("blit_restore_row"));
        z80! { code;
            label RESTORE;
            ld SP, [STACK + 1]; ex DE, HL; call START_COLUMNS; ld C, A;
            ld A, [MORE_COLUMNS]; or A; jr NZ, columns;
            ld A, [y.length]; dec A; ld E, A; srl A; srl A; neg; add A, E;
            ld D, B; dec D; cp D; jr NC, columns;
            ld B, E; inc B;
            ld DE, x.length; emit LENGTH; ld A, [DE]; emit OFF; ld A, C;
            label row;
            out [PORT_Y], A; emit COPY; ld C, [HL]; ld [HL], C; emit OFF; inc A;
            djnz row;
            jp FINISH;
            label columns; ld A, C;
        }
        column_loop(code, Label::local("blit_restore_column"), |code| {
            z80! { code;
                out [PORT_Y], A; emit COPY_DOWN; ld C, [HL]; emit OFF;
                out [PORT_Y], A; emit COPY_DOWN; ld [HL], C; emit OFF; inc HL;
            }
        });
    }

    /// Readies [`column_loop`], and sets the accelerator's length to the visible height. Keeps HL.
    fn start_columns(code: &mut Code, x: &Axis, y: &Axis) {
        z80! { code;
            label START_COLUMNS;
            ld DE, y.length; emit LENGTH; ld A, [DE]; emit OFF;
            ld BC, [x.length]; dec BC; ld A, B; ld [MORE_COLUMNS], A; ld B, C; inc B;
        }
        y.load_first(code);
        z80! { code; ret; }
    }

    fn finish(&self, code: &mut Code, x: &Axis, y: &Axis) {
        z80! { code;
            label FINISH;
            ld HL, 0; ld [x.cut + 1], HL; ld [y.cut + 1], HL;
            label STACK; ld SP, 0;
            label LEAVE;
            ld A, IDLE_ROW; out [PORT_Y], A;
            pop AF; out [self.windows.pages.port()], A;
            pop AF; out [self.windows.video.port()], A;
        }
        code.extend(self.after.map(|after| instr!(call after)));
        z80! { code; pop AF; ret PO; ei; ret; }
    }

    fn settings(&self, code: &mut Code, x: &Axis, y: &Axis) {
        let chosen = Label::local("blit_chosen");
        let video = self.windows.video.base();
        x.setter(code);
        y.setter(code);
        z80! { code;
            append clip::clamp();
            label SELECT_SCREEN;
            rra; ld HL, video; jr NC, chosen; ld HL, video + SCREEN_WIDTH;
            label chosen; ld [SCREEN], HL; ret;
        }
    }

    /// What [`SET_PALETTE`] does once it has entered.
    pub(crate) fn write_palette(&self) -> Code {
        let (video, mut code) = (self.windows.video, Code::new());
        z80! { code; ld A, VIDEO_BACKGROUND; out [video.port()], A; }
        let colour = code.here("blit_colour");
        z80! { code; ld A, E; out [PORT_Y], A; }
        for column in [2, 1, 0].map(|part| video.base() + PALETTE_COLUMN + part) {
            z80! { code; ld A, [HL]; inc HL; ld [column], A; ld [column + 4], A; }
        }
        z80! { code; inc HL; inc E; dec D; jr NZ, colour; jp LEAVE; }
        code
    }

    /// Its times when it lies in `memory`.
    pub(crate) fn times(&self, memory: Memory) -> Times {
        let code = self.code();
        let from = |start| cost::clocks(&code, Route { start: Some(start), ..Route::straight(memory) });
        let taken = [Self::axes().1.cut_end, FINISH];
        let unseen =
            cost::clocks(&code, Route { start: Some(DRAW), taken: &taken, ..Route::straight(memory) });
        let (mut cuts, (x, y)) = (Code::new(), Self::axes());
        [x, y].iter().for_each(|axis| axis.cuts(&mut cuts));
        let (leave, cutting) = (from(LEAVE), cost::longest(&cuts, memory, Memory::Main, 1));
        Times { overhead: from(DRAW) + leave, unseen, leave, cutting, memory, code }
    }
}

/// Loads a pair from a variable that is the instruction's own operand.
fn load_variable(code: &mut Code, pair: Pair, variable: Label, initial: u16) {
    let load = code.here("blit_load");
    z80! { code; equ variable, load + 1; ld Reg16::from(pair), initial; }
}

/// Runs `body`, which keeps the row in A, for B columns and perhaps 256 more. Then finishes.
fn column_loop(code: &mut Code, top: Label, body: impl FnOnce(&mut Code)) {
    code.label(top);
    body(code);
    z80! { code;
        djnz top;
        ld C, A; ld A, [MORE_COLUMNS]; xor 1; ld [MORE_COLUMNS], A; ld A, C; jr Z, top;
        jp FINISH;
    }
}

/// The driver's clocks, without [`Driver::after`]. Unless they say otherwise, they are those of [`DRAW`],
/// called with interrupts on, for a frame that is not clipped.
pub(crate) struct Times {
    memory: Memory,
    leave: u32,
    /// An upper bound for cutting a box at its edges.
    cutting: u32,
    code: Code,
    overhead: u32,
    unseen: u32,
}

impl Times {
    pub fn compiled_draw(&self, blit: u32) -> u32 {
        self.overhead + blit
    }

    pub fn table_draw(&self, width: u16, height: u16) -> u32 {
        let (loops, length) = (width.min(SCREEN_WIDTH), height.min(SCREEN_HEIGHT));
        cost::clocks(
            &self.code,
            Route { memory: self.memory, start: Some(DRAW), taken: &[TABLE], loops, length },
        )
    }

    /// The part of the table-driven blit that compiled code replaces.
    pub fn table_loop(&self, width: u16, height: u16) -> u32 {
        self.table_draw(width, height) - self.overhead
    }

    /// An upper bound for a frame that is clipped.
    pub fn clipped_draw(&self, width: u16, height: u16) -> u32 {
        self.table_draw(width, height) + self.cutting
    }

    /// An upper bound for [`ERASE`] at any place, for a box of less than 256 pixels a side.
    pub fn erase(&self, width: u16, height: u16) -> u32 {
        let time = |taken: &[Label], loops: u16, length: u16| {
            cost::clocks(&self.code, Route { memory: self.memory, start: Some(ERASE), taken, loops, length })
        };
        let by_columns = time(&[RESTORE, RESTORE_COLUMNS], width.min(height - height / 4), height);
        time(&[RESTORE], height, width).max(by_columns) + self.cutting
    }

    /// For [`LEAVE`].
    pub fn leave(&self) -> u32 {
        self.leave
    }

    /// For a frame that is empty.
    pub fn unseen(&self) -> u32 {
        self.unseen
    }
}
