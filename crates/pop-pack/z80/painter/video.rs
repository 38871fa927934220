//! The hidden screen, through the blit driver and the routines of `src/painter/routines.rs`.
//!
//! An [`Area`] here is in the rows of the Sprinter's screen, and not of the game's picture. None may be empty.

use beamsmith_pop_rules::display::Area;

use super::protocol::ENTRY_BYTES;

/// The largest blocks that are done within the 3 ms for which interrupts may be off.
const FILL_WIDTH: u8 = 64;
const COPY_WIDTH: u8 = 160;
const COPY_HEIGHT: u8 = 48;
const COLOURS_AT_ONCE: u8 = 64;
const BACKGROUND_PAGE: u8 = 0x50;
const SPRITE_PAGE: u8 = 0x5C;

unsafe extern "C" {
    /// Clears both screens, and shows one.
    pub safe fn start_painting();
    /// The driver's routines, for the sheet that starts in `bank`.
    pub safe fn stamp_frame(pose: u16, x: i16, y: i16, bank: u8);
    pub safe fn draw_frame(pose: u16, x: i16, y: i16, bank: u8);
    pub safe fn erase_frame(pose: u16, x: i16, y: i16, bank: u8);
    /// Has the playfield's black put back in two frames.
    pub safe fn time_flash();
    /// The screen that is not shown.
    safe static hidden_screen: u8;
    safe fn blit_select_screen(screen: u8);
    safe fn dim_colours(offset: u16, first: u8, count: u8, loss: u8);
    safe fn blit_clip_columns(to: i16, from: i16);
    safe fn blit_clip_rows(to: u16, from: u16);
    safe fn fill_block(left: i16, top: u8, height: u8, width: u8, colour: u8, page: u8);
    safe fn copy_block(left: i16, top: u8, height: u8, width: u8, from_other_screen: bool);
}

/// Sets entries on both screens from the art bank, with `loss` taken from each red, green and blue.
#[inline(never)]
pub fn set_colours(mut offset: u16, mut first: u8, mut count: u8, loss: u8) {
    while count > COLOURS_AT_ONCE {
        dim_colours(offset, first, COLOURS_AT_ONCE, loss);
        offset += u16::from(COLOURS_AT_ONCE) * ENTRY_BYTES;
        (first, count) = (first + COLOURS_AT_ONCE, count - COLOURS_AT_ONCE);
    }
    dim_colours(offset, first, count, loss);
}

/// Copies an area of the hidden screen's background to the screen that is shown.
pub fn reveal(area: &Area) {
    // SAFETY: it is a byte that flips change.
    let hidden = unsafe { (&raw const hidden_screen).read_volatile() };
    blit_select_screen(hidden ^ 1);
    restore(area, true);
    blit_select_screen(hidden);
}

/// Keeps frames inside `area`.
pub fn clip(area: &Area) {
    blit_clip_columns(area.right, area.left);
    blit_clip_rows(area.bottom.into(), area.top.into());
}

/// Gives an area within the screen a colour, in the background or over it, whatever the clip.
#[inline(never)]
pub fn fill(area: &Area, colour: u8, in_background: bool) {
    let page = if in_background { BACKGROUND_PAGE } else { SPRITE_PAGE };
    let (mut left, height) = (area.left, area.bottom - area.top);
    while area.right - left > FILL_WIDTH.into() {
        fill_block(left, area.top, height, FILL_WIDTH, colour, page);
        left += i16::from(FILL_WIDTH);
    }
    fill_block(left, area.top, height, (area.right - left) as u8, colour, page);
}

/// Shows the background in an area again: the screen's own, or a copy of the other screen's.
#[inline(never)]
pub fn restore(area: &Area, from_other_screen: bool) {
    let mut top = area.top;
    while top < area.bottom {
        let (height, mut left) = ((area.bottom - top).min(COPY_HEIGHT), area.left);
        while left < area.right {
            let width = ((area.right - left) as u16).min(COPY_WIDTH.into()) as u8;
            copy_block(left, top, height, width, from_other_screen);
            left += i16::from(width);
        }
        top += height;
    }
}
