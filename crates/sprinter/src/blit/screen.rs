//! Routines that set the whole background of the chosen screen.
//!
//! They need the [`driver`](super::driver) and follow its rules, but ignore its clip. Each takes longer
//! than the lines below the picture last, so it calls [`Driver::after`] every 32 columns.

use beamsmith_z80::prelude::*;

use super::driver::{Driver, LEAVE, SCREEN};
use crate::{
    atlas::PAGE_BYTES,
    hardware::{
        accelerator::{COPY, COPY_DOWN, FILL_DOWN, LENGTH, OFF},
        *,
    },
};

/// Shows a picture. HL = the list of the five physical pages that hold its [`picture_pages`].
pub const SHOW_PICTURE: Label = Label::named("screen_show_picture");
/// Fills the screen with colour A.
pub const FILL_SCREEN: Label = Label::named("screen_fill");
/// Copies the other screen's background, so that pixel (x, y) is what (x + DE, y + A) is there. DE is
/// signed, and less than 320 either way. Rows wrap round; columns with no source are left as they are.
pub const COPY_SCREEN: Label = Label::named("screen_copy");

/// The columns between calls of [`Driver::after`]: 2.6 ms at most, of the 3 ms below the picture.
pub(crate) const STRETCH: u16 = 32;

/// Lays out a picture, given as 256 rows of 320 bytes, for [`SHOW_PICTURE`].
///
/// # Panics
/// If the picture is smaller.
pub fn picture_pages(rows: &[u8]) -> Vec<Vec<u8>> {
    let (width, height) = (usize::from(SCREEN_WIDTH), usize::from(SCREEN_HEIGHT));
    let columns: Vec<u8> = (0..width).flat_map(|x| (0..height).map(move |y| rows[y * width + x])).collect();
    columns.chunks(PAGE_BYTES).map(<[u8]>::to_vec).collect()
}

impl Driver {
    /// The routine [`SHOW_PICTURE`].
    pub fn show_picture(&self) -> Code {
        let [page, stretch] = ["picture_page", "picture_stretch"].map(Label::local);
        let pages = self.windows.pages;
        let mut code = self.start_sweep(SHOW_PICTURE);
        z80! { code;
            ld B, SCREEN_WIDTH / (2 * STRETCH);
            label page;
            ld A, [HL]; out [pages.port()], A; inc HL; push HL;
            ld HL, pages.base(); call stretch; call stretch;
            pop HL; djnz page;
            jp LEAVE;
            label stretch;
        }
        // A whole column brings PORT_Y back to where it began.
        for _ in 0..STRETCH {
            z80! { code; emit COPY; ld C, [HL]; emit COPY_DOWN; ld [DE], A; inc H; inc DE; }
        }
        z80! { code; emit OFF; append self.pause(); ret; }
        code
    }

    /// The routine [`FILL_SCREEN`].
    pub fn fill_screen(&self) -> Code {
        let (mut code, mut column) = (Code::new(), Code::new());
        z80! { column; emit FILL_DOWN; ld [HL], E; emit OFF; inc HL; }
        z80! { code;
            label FILL_SCREEN; ld L, A;
            append self.start_sweep(Label::local("fill"));
            ex DE, HL; ld BC, SCREEN_WIDTH;
            append self.sweep(column);
        }
        code
    }

    /// The routine [`COPY_SCREEN`].
    pub fn copy_screen(&self) -> Code {
        let [row, rightward] = ["copy_row", "copy_rightward"].map(Label::local);
        let (mut code, mut column) = (Code::new(), Code::new());
        z80! { column;
            label row; ld A, 0; out [PORT_Y], A; emit COPY_DOWN; ld A, [HL]; emit OFF;
            xor A; out [PORT_Y], A; emit COPY_DOWN; ld [DE], A; emit OFF;
            inc HL; inc DE;
        }
        let [sweep, screens] = [Label::local("copy_sweep"), Label::local("copy_screens")];
        z80! { code;
            label COPY_SCREEN; ld [row + 1], A; ld B, D; ld C, E;
            append self.start_sweep(screens);
            ld A, E; xor SCREEN_WIDTH as u8; ld L, A; ld A, D; xor SCREEN_WIDTH >> 8; ld H, A;
            bit 7, B; jr Z, rightward;
            ex DE, HL; or A; sbc HL, BC; ex DE, HL;
            push HL; ld HL, SCREEN_WIDTH; add HL, BC; jr sweep;
            label rightward;
            add HL, BC; push HL; ld HL, SCREEN_WIDTH; or A; sbc HL, BC;
            label sweep; ld B, H; ld C, L; pop HL;
            append self.sweep(column);
        }
        code
    }

    /// Enters, and gets ready to write whole columns from DE. Keeps BC and HL.
    fn start_sweep(&self, name: Label) -> Code {
        let mut code = Code::new();
        z80! { code;
            label name; append self.enter();
            ld A, VIDEO_BACKGROUND; out [self.windows.video.port()], A;
            emit LENGTH; ld A, 0; emit OFF; out [PORT_Y], A;
            ld DE, [SCREEN];
        }
        code
    }

    /// Runs `column` BC times, and leaves.
    pub(crate) fn sweep(&self, column: Code) -> Code {
        let [stretch, top] = ["sweep_stretch", "sweep_column"].map(Label::local);
        let mut code = Code::new();
        z80! { code;
            comment "B = the columns in the first stretch, and C = the stretches after it.";
            dec BC; ld A, C; and STRETCH - 1; inc A; push AF;
            ld A, C; rr B; rra; rrca; rrca; rrca; rrca; and 15; ld C, A;
            pop AF; ld B, A; jr top;
            label stretch; append self.pause(); ld B, STRETCH;
            label top; append column; djnz top;
            dec C; jp P, stretch;
            jp LEAVE;
        }
        code
    }

    pub(crate) fn pause(&self) -> Code {
        let mut code = Code::new();
        if let Some(after) = self.after {
            z80! { code; push BC; push DE; push HL; call after; pop HL; pop DE; pop BC; }
        }
        code
    }
}
