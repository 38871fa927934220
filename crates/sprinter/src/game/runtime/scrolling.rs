//! Scrolling: copying what is still in view from the other screen, and drawing the rest.

use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Module, Window};
use beamsmith_z80::prelude::*;

use super::background::{self, DRAW_AREA};
use super::columns::{self, DRAW_STRIP};
use super::picture::VIEW;
use crate::blit::driver::{Driver, LEAVE, SCREEN};
use crate::blit::screen::STRETCH;
use crate::game::budget::{Clocks, PIXEL, block_overhead, longest};
use crate::hardware::accelerator::{COPY, COPY_DOWN, LENGTH, OFF};
use crate::hardware::{PORT_Y, SCREEN_WIDTH};

/// Makes the background from the other screen's, for a camera that has moved by C across and B down.
/// Changes IX too.
pub const SCROLL: Label = Label::named("scroll_background");
const COPY_VIEW: Label = Label::named("copy_view");
/// For a move of A pixels along one axis: how many, in A; how many are skipped at the start of the source, in D;
/// and at the start of the target, in E.
const OVERLAP: Label = Label::named("find_overlap");

/// The routine, in the pieces that are timed apart.
pub struct Scrolling {
    view: Window,
    sweep: Code,
    once: Code,
    each_block: Code,
}

/// Whether fewer blocks are needed along rows than down columns. A block has at most 256 pixels.
fn goes_by_rows(view: Window) -> bool {
    (view.height..=256).contains(&view.width)
}

impl Scrolling {
    pub fn new(view: Window, driver: Driver) -> Self {
        let [source_row, target_row, length] = ["source_row", "target_row", "length"].map(Label::local);
        let [rows_left, down, up] = ["rows_left", "to_target_row", "to_source_row"].map(Label::local);
        let [mut once, mut each_block, mut sweep] = [strips(view), Code::new(), Code::new()];
        z80! { once;
            append overlap();

            label COPY_VIEW; append driver.enter();
            ld A, B; call OVERLAP; ld B, A;
            ld A, view.top; add A, D; ld [source_row + 1], A;
            ld A, view.top; add A, E; ld [target_row + 1], A;
            ld A, C; call OVERLAP; ld C, A; push BC;
            ld HL, [VIEW]; ld C, E; ld B, 0; add HL, BC; push HL;   // The target.
            ld HL, [SCREEN];
            ld A, L; xor SCREEN_WIDTH as u8; ld L, A;
            ld A, H; xor SCREEN_WIDTH >> 8; ld H, A;                // The other screen.
            ld C, D; add HL, BC; ld C, view.left; add HL, BC;
            pop DE; pop BC;
        }
        if goes_by_rows(view) {
            z80! { once;
                ld A, view.width as u8; sub C; ld [length + 1], A;
                ld A, view.height as u8; sub B; dec A; ld [rows_left + 1], A;
                ld A, [source_row + 1]; ld B, A; label target_row; ld A, 0; sub B; ld [down + 1], A;
                neg; inc A; ld [up + 1], A;
            }
            z80! { each_block;
                out [PORT_Y], A; emit COPY; ld C, [HL]; emit OFF; label down; add A, 0;
                out [PORT_Y], A; emit COPY; ld [DE], A; emit OFF; label up; add A, 0;
            }
            let [stretch, is_whole, row] = ["stretch", "is_whole", "next_row"].map(Label::local);
            z80! { sweep;
                label stretch; label rows_left; ld A, 0; ld B, STRETCH;     // A is one less than are left.
                sub B; ld [rows_left + 1], A; jr NC, is_whole; adc A, B; ld B, A; scf;
                label is_whole; push AF; label source_row; ld A, 0;
                label row; append &each_block; djnz row;
                ld [source_row + 1], A; append driver.pause();
                pop AF; jr NC, stretch;
                jp LEAVE;
            }
        } else {
            z80! { once;
                ld A, view.height as u8; sub B; ld [length + 1], A;
                ld A, view.width as u8; sub C; ld C, A;
                ld A, view.width >> 8; sbc A, 0; ld B, A;
            }
            z80! { each_block;
                label source_row; ld A, 0; out [PORT_Y], A; emit COPY_DOWN; ld A, [HL]; emit OFF;
                label target_row; ld A, 0; out [PORT_Y], A; emit COPY_DOWN; ld [DE], A; emit OFF;
                inc HL; inc DE;
            }
            sweep = driver.sweep(each_block.clone());
        }
        z80! { once; emit LENGTH; label length; ld A, 0; emit OFF; }
        Self { view, sweep, once, each_block }
    }

    pub fn module(&self) -> Module {
        let mut code = self.once.clone();
        code.append(&self.sweep);
        always("scroll the map", code)
    }

    /// An upper bound for a camera that moves up to so far across and down.
    pub fn time(
        &self,
        most: (u32, u32),
        rows: &background::Times,
        columns: &columns::Times,
        clocks: Clocks,
    ) -> u32 {
        let (width, height) = self.view.size();
        let mut looped = self.each_block.clone();
        looped.push(instr!(djnz SCROLL));
        let block = block_overhead(&looped);
        let stretch = longest(&self.sweep) - longest(&looped) + clocks.poll;
        let moved = |across: u32, down: u32| {
            let kept = (width - across, height - down);
            let blocks = if goes_by_rows(self.view) { kept.1 } else { kept.0 };
            let copying =
                blocks * block + blocks.div_ceil(STRETCH.into()) * stretch + kept.0 * kept.1 * PIXEL;
            copying + columns.strip(across) + rows.area(width, down)
        };
        let moves = (0..=most.0).flat_map(|across| (0..=most.1).map(move |down| moved(across, down)));
        let once = longest(&self.once) + 3 * longest(&overlap());
        once + clocks.leave + moves.max().unwrap_or_default()
    }
}

fn overlap() -> Code {
    let (mut code, backward) = (Code::new(), Label::local("backward"));
    z80! { code;
        label OVERLAP; ld DE, 0; or A; jp M, backward; ld D, A; ret;
        label backward; neg; ld E, A; ret;
    }
    code
}

fn strips(view: Window) -> Code {
    let [new_columns, rows, new_rows] = ["new_columns", "rows", "new_rows"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label SCROLL; push BC; call COPY_VIEW; pop BC;
        push BC; ld A, C; call OVERLAP; jr Z, rows;
        ld C, A; ld B, 0; ld HL, 0;
        cp E; jr Z, new_columns;                                    // They are on the left.
        ld HL, view.width; sbc HL, BC;
        label new_columns; call DRAW_STRIP;
        label rows; pop AF; call OVERLAP; ret Z;
        cp E; ld E, A; jr Z, new_rows;                              // They are at the top, and D is 0.
        ld A, view.height as u8; sub E; ld D, A;
        label new_rows; ld HL, 0; ld BC, view.width; jp DRAW_AREA;
    }
    code
}
