//! The sliced code that draws sprites from data.
//!
//! Game code lists such a sprite just as it was asked for, since that is quickest: x, y and a handle. The
//! [`resolver`] looks the handle up, and leads to the [`painter`] for frames of that shape.

use beamsmith_z80::prelude::*;

use crate::buffer::{PITCH, ROWS_PER_PAGE};
use crate::labels::{COPY_ORIGIN, LIST_END};
use crate::memory::{FAST_BANKS, WINDOW};
use crate::renderer::paging;
use crate::sprites::Routine;

/// The resolver, which lies in the first fast bank.
pub const RESOLVER: Label = Label::named("resolve_sprite");
/// What the list names to reach it. If sprites are paged, that is a pager.
pub const TO_RESOLVER: Label = Label::named("to_resolver");
/// What a list of data leads to at its end if no tiles are animated. It follows the resolver.
pub const LAST_PAINTER: Label = Label::named("last_painter");
/// Where the [`Descriptor`]s are, in the same bank. Each seat has four: see [`resolver`].
pub const DESCRIPTORS: Address = WINDOW;
/// The bytes of a seat's descriptors.
pub const SEAT_BYTES: usize = 4 * DESCRIPTOR_BYTES;
/// The most that is pushed below an entry, the return address of a switch included.
pub const PUSHED_BYTES: usize = 8;
const DESCRIPTOR_BYTES: usize = 8;
/// IX points this far into a frame, so that signed displacements reach all of it.
const BIAS: u16 = 128;

/// The bytes across and the rows of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pub columns: u32,
    pub rows: u32,
}

impl Shape {
    pub fn bytes(self) -> usize {
        (self.columns * self.rows) as usize
    }
}

/// The way in which a painter lays a frame's columns down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Walk {
    Right,
    /// For mirrored poses.
    Left,
    /// As the handle says, at 8 T more for each step.
    Either,
}

/// How to draw a seat's frames facing one way, at one parity of x.
#[derive(Clone, Copy, Debug)]
pub struct Descriptor {
    /// From the byte of the sprite's x to that of the frame's first column.
    pub column: i32,
    /// From the sprite's y to the frame's first row.
    pub row: u32,
    /// The first frame.
    pub frames: Address,
    /// The page of masks.
    pub page: u8,
    pub painter: Value,
    pub bank: Bank,
}

impl Descriptor {
    /// A descriptor that only leads to a routine, as the last of a list does.
    pub fn leading_to(bank: Bank, painter: Value) -> Self {
        Self { column: 0, row: 0, frames: Address(0), page: 0, painter, bank }
    }

    pub fn code(&self, is_banked: bool) -> Code {
        let pager = if is_banked { paging::pager(self.bank).low() } else { 0.into() };
        let mut code = Code::new();
        z80! { code;
            db self.page, self.column, self.row;
            dw self.frames.0.wrapping_add(BIAS), self.painter;
            db pager;
        }
        code
    }
}

/// Pops an x, a y and a handle, and leaves what a [`painter`] needs.
///
/// A handle's high byte is its seat, and its low byte is `FFFFF00M`: the frame's place in the seat, and whether
/// it is mirrored. If it `repeats`, the list holds nothing but such entries, and they need not name it.
pub fn resolver(is_banked: bool, repeats: bool) -> Routine {
    let mut code = Code::new();
    z80! { code; pop DE; pop HL; ld C, L; }
    if repeats {
        z80! { code; ld A, H; ld HL, TO_RESOLVER; push HL; ld L, A; }
    } else {
        z80! { code; ld L, H; }
    }
    z80! { code;
        ld H, usize::from(DESCRIPTORS.0 >> 8) / SEAT_BYTES;
        rrc C; adc HL, HL;                  // The descriptor is chosen by the mirror's bit,
        sra E; adc HL, HL;                  // and by x's parity.
        add HL, HL; add HL, HL; add HL, HL;
        ld A, [HL]; push AF; inc L;         // The page of masks.
        ld A, E; add A, [HL]; ld E, A; inc L;
        ld A, D; add A, [HL]; ld D, A; inc L;
        push DE;                            // The column and the row.
        ld A, [HL]; ld IXL, A; inc L;
        ld A, [HL]; ld IXH, A; inc L;       // The first frame.
        ld E, [HL]; inc L;
        ld D, [HL]; push DE;                // The painter, to return to.
    }
    if is_banked {
        z80! { code; inc L; ld L, [HL]; ld H, paging::pager(FAST_BANKS[0]).high(); push HL; }
    }
    z80! { code; or A; }
    Routine::from_list(code)
}

/// [`LAST_PAINTER`]. It is there because the list's end allows no time for a pager.
pub fn last_painter() -> Routine {
    let mut code = Code::new();
    z80! { code; ld HL, LIST_END; push HL; }
    Routine::from_list(code)
}

/// Draws one of the frames at IX, in constant time.
///
/// C is `MFFFFF00`. It pops a signed column and row, and then a word whose high byte is the page of masks.
pub fn painter(shape: Shape, walk: Walk) -> Routine {
    let mut code = find_frame(shape.bytes());
    code.append(find_corner());
    if walk == Walk::Either {
        z80! { code; rl C; sbc A, A; or 1; ld C, A; } // 1, or -1 for a mirrored pose.
    }
    let mut here = (0, 0);
    for (number, (column, row)) in route(shape).into_iter().enumerate() {
        code.append(travel(here, (column, row), walk));
        here = (column, row);
        let place = row * shape.columns as i32 + column - i32::from(BIAS);
        z80! { code; ld L, [IX + place]; ld A, [DE]; }
        // H goes to and fro between the page of masks and the page of colours.
        match number % 2 {
            0 => z80! { code; and [HL]; inc H; or [HL]; },
            _ => z80! { code; or [HL]; dec H; and [HL]; },
        }
        z80! { code; ld [DE], A; }
    }
    z80! { code; ld DE, PITCH; }
    Routine::from_list(code)
}

/// Adds `size` to IX as many times as C says.
fn find_frame(size: usize) -> Code {
    // C has the frame's place times four, which saves up to two doublings.
    let saved = size.trailing_zeros().min(2);
    let (factor, mut code) = (size >> saved, Code::new());
    z80! { code; ld A, C; and 0x7C; }
    code.extend(vec![instr!(rrca); 2 - saved as usize]);
    z80! { code; ld E, A; ld D, 0; ld H, D; ld L, E; }
    for bit in (0..factor.ilog2()).rev() {
        code.push(instr!(add HL, HL));
        code.extend((factor >> bit & 1 == 1).then_some(instr!(add HL, DE)));
    }
    z80! { code; ex DE, HL; add IX, DE; }
    code
}

/// Pops a painter's two words, and leaves the page of masks in H and the first byte to draw in DE.
fn find_corner() -> Code {
    let mut code = Code::new();
    z80! { code;
        pop DE;
        xor A; sra D; rra; sra D; rra;       // D and A hold the row times 64.
        ld HL, [COPY_ORIGIN];
        add A, L; ld L, A;
        ld A, D; adc A, H; ld D, A;
        ld A, L; add A, E; ld E, A;          // The margins keep a column within its row.
        pop HL;
    }
    code
}

/// Every column and row. Rows four apart follow one another, since that step is cheapest.
fn route(shape: Shape) -> Vec<(i32, i32)> {
    let mut route = Vec::new();
    for class in 0..i32::from(ROWS_PER_PAGE) {
        let mut rows: Vec<i32> = (class..shape.rows as i32).step_by(ROWS_PER_PAGE.into()).collect();
        let last = shape.columns as i32 - 1;
        for column in (0..=last).map(|column| if class % 2 == 0 { column } else { last - column }) {
            route.extend(rows.iter().map(|&row| (column, row)));
            rows.reverse();
        }
    }
    route
}

/// Moves DE from one cell of a [`route`] to the next.
fn travel(from: (i32, i32), to: (i32, i32), walk: Walk) -> Code {
    let (mut code, pages) = (Code::new(), i32::from(ROWS_PER_PAGE));
    match (to.0 - from.0, to.1 - from.1, walk) {
        (0, 0, _) => {}
        (1, _, Walk::Right) | (-1, _, Walk::Left) => z80! { code; inc E; },
        (-1, _, Walk::Right) | (1, _, Walk::Left) => z80! { code; dec E; },
        (1, ..) => z80! { code; ld A, E; add A, C; ld E, A; },
        (-1, ..) => z80! { code; ld A, E; sub C; ld E, A; },
        (_, down, _) if down == pages => z80! { code; inc D; },
        (_, down, _) if down == -pages => z80! { code; dec D; },
        (_, down, _) => z80! { code;
            ld A, E; add A, PITCH; ld E, A;
            ld A, D; adc A, down.div_euclid(pages); ld D, A;
        },
    }
    code
}
