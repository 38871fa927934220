//! The hidden screen, through the blit driver and the routines of `src/painter/routines.rs`.
//!
//! An [`Area`] here is in the rows of the Sprinter's screen, and not of the game's picture.

use beamsmith_pop_rules::display::Area;

/// The largest block that is done within the 3 ms for which interrupts may be off.
const BLOCK_WIDTH: u8 = 107;
const BLOCK_HEIGHT: u8 = 64;
const BACKGROUND_PAGE: u8 = 0x50;
const SPRITE_PAGE: u8 = 0x5C;

unsafe extern "C" {
    /// Clears both screens, and shows one.
    pub safe fn start_painting();
    /// The driver's routines, for the sheet that starts in `bank`.
    pub safe fn stamp_frame(pose: u16, x: i16, y: i16, bank: u8);
    pub safe fn draw_frame(pose: u16, x: i16, y: i16, bank: u8);
    pub safe fn erase_frame(pose: u16, x: i16, y: i16, bank: u8);
    /// Sets entries on both screens, from the art bank.
    pub safe fn set_colours(offset: u16, first: u8, count: u8);
    /// Has the playfield's black put back in two frames.
    pub safe fn time_flash();
    safe fn blit_clip_columns(to: i16, from: i16);
    safe fn blit_clip_rows(to: u16, from: u16);
    safe fn fill_block(left: i16, top: u8, height: u8, width: u8, colour: u8, page: u8);
    safe fn copy_block(left: i16, top: u8, height: u8, width: u8, from_other_screen: bool);
}

/// What to do to an area.
#[derive(Clone, Copy)]
pub enum Action {
    /// Gives the background a colour.
    Fill(u8),
    /// Paints a colour over the background.
    Cover(u8),
    /// Shows the background again.
    Restore,
    /// Takes the other screen's background.
    Copy,
}

/// Keeps frames inside `area`.
pub fn clip(area: &Area) {
    blit_clip_columns(area.right, area.left);
    blit_clip_rows(area.bottom.into(), area.top.into());
}

/// Changes an area that is within the screen, whatever the clip.
#[inline(never)]
pub fn apply(action: Action, area: &Area) {
    let mut top = area.top;
    while top < area.bottom {
        let (height, mut left) = ((area.bottom - top).min(BLOCK_HEIGHT), area.left);
        while left < area.right {
            let width = ((area.right - left) as u16).min(BLOCK_WIDTH.into()) as u8;
            match action {
                Action::Fill(colour) => fill_block(left, top, height, width, colour, BACKGROUND_PAGE),
                Action::Cover(colour) => fill_block(left, top, height, width, colour, SPRITE_PAGE),
                Action::Restore => copy_block(left, top, height, width, false),
                Action::Copy => copy_block(left, top, height, width, true),
            }
            left += i16::from(width);
        }
        top += height;
    }
}
