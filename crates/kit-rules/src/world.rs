//! What the rules need of the machine, the renderer and the objects.

use core::ops::DerefMut;

use crate::grid::{Axis, Cell};
use crate::mechanics::{Mechanics, Moves, Works};
use crate::{Event, Settings, State};

/// Where some of the game's or the level's data lies. It is never 0.
pub type Address = u16;

/// All that is known of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellFacts {
    /// The number of its tile.
    pub tile: u16,
    /// The number of its level's [`Action`](crate::tiles::Action), from 1, or 0 for none.
    pub action: u8,
    /// Its `touch` property, or 0.
    pub touch: u8,
}

/// The top of a moving platform. Its places are the low bytes of map pixels.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Platform {
    /// What the objects know it by.
    pub slot: u8,
    /// Its left edge.
    pub left: u8,
    /// Its width.
    pub width: u8,
    /// Its top edge.
    pub top: u8,
    /// How far it has risen since the picture before.
    pub rise: i8,
}

/// The kit's own texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Page {
    Title,
    Paused,
    GameOver,
    Ending,
    Status,
}

/// A game and its machine. It dereferences to the [`State`], which [`World::announce`] and the objects may change.
///
/// On the Z80 the map and the game's data take turns in one window of memory. [`World::play`] and
/// [`World::look_on`] run beside the map, and everything else beside the data, so those calls go through here.
pub trait World: DerefMut<Target = State> {
    /// What the build knows of the game.
    fn settings(&self) -> &Settings;
    /// Undoes what other code has done to them.
    fn restore_settings(&mut self);
    /// The variables of the [mechanics](crate::mechanics).
    fn moves(&self) -> &Moves;
    /// The same, to change.
    fn moves_mut(&mut self) -> &mut Moves;
    /// Beside the data: the rest of them.
    fn works(&self) -> &Works;
    /// The same, to change.
    fn works_mut(&mut self) -> &mut Works;
    /// The hero's speed after so many pictures of the run-up, from 1 to one short of the whole.
    fn run_up_speed(&self, pace: u8) -> u16;
    /// A word of the hero's [animations](crate::hero::animation).
    fn animation_word(&self, offset: u16) -> u16;
    /// The map's last column or row.
    fn last_line(&self, axis: Axis) -> u8;
    /// The camera's greatest x or y.
    fn camera_limit(&self, axis: Axis) -> u16;

    /// Calls [`play::until_stopped`](crate::play::until_stopped) beside the map.
    fn play(&mut self);
    /// Calls [`play::look_on`](crate::play::look_on) beside the map.
    fn look_on(&mut self);
    /// Calls [`tiles::act`](crate::tiles::act) beside the data.
    fn act(&mut self, cell: Cell);
    /// Calls [`tiles::tend`](crate::tiles::tend) beside the data.
    fn tend_tiles(&mut self);
    /// Calls [`play::do_chore`](crate::play::do_chore) beside the data.
    fn do_chore(&mut self);
    /// Calls [`travel::travel`](crate::travel::travel) beside the data.
    fn travel(&mut self);

    /// Beside the map: the meaning of a cell that is in it.
    fn meaning(&self, cell: Cell) -> u8;
    /// Beside the map: the joined meanings of `count` cells, at least one, from `first` along an axis.
    fn meanings(&self, axis: Axis, first: Cell, count: u8) -> u8;

    /// Beside the data: a byte of it.
    fn byte(&self, address: Address) -> u8;
    /// Beside the data: changes a byte of it.
    fn set_byte(&mut self, address: Address, byte: u8);
    /// Where the levels' [memories](crate::tiles::memory) start.
    fn memory(&self) -> Address;
    /// Where the level's [data](crate::tiles::level) starts.
    fn level_data(&self) -> Address;
    /// Where a [page](crate::text::page) starts.
    fn page(&self, page: Page) -> Address;
    /// The meaning of a cell, from anywhere, and more slowly than [`World::meaning`].
    fn far_meaning(&self, cell: Cell) -> u8;
    /// The facts of a cell that has an action or is one of a job's.
    fn facts(&self, cell: Cell) -> CellFacts;
    /// Puts a tile in a cell, and says whether that was allowed.
    fn change_tile(&mut self, cell: Cell, tile: u16) -> bool;
    /// Blanks the screen and unpacks a level afresh.
    fn enter_level(&mut self, level: u8);

    /// The controls that are held.
    fn read_input(&mut self) -> u8;
    /// Begins a picture, at the camera.
    fn start_picture(&mut self);
    /// Draws a frame at a pixel of the screen. A small screen reads only the low bytes.
    fn draw_frame(&mut self, frame: u16, x: u16, y: u16);
    /// Hands the picture over, and waits for its turn.
    fn show_picture(&mut self);
    /// Hides all text, and shows a still or else the level.
    fn show_still(&mut self, still: u8);
    /// Starts to fade the view to a colour, over so many pictures.
    fn fade_out(&mut self, colour: u8, pictures: u8);
    /// Starts to fade it in from one.
    fn fade_in(&mut self, colour: u8, pictures: u8);
    /// Tells whoever is timing the game that the next picture may be late.
    fn cut(&mut self);

    /// Sets the colours of later text.
    fn text_colours(&mut self, ink: u8, paper: u8);
    /// Prints a text up to its zero.
    fn print(&mut self, line: u8, column: u8, text: &[u8]);
    /// Prints the zero-terminated text at an address.
    fn print_stored(&mut self, line: u8, column: u8, text: Address);
    /// Fills a line with spaces, and shows it.
    fn clear_line(&mut self, line: u8);
    /// Lets the picture show through a line.
    fn hide_line(&mut self, line: u8);
    /// Does so for every line.
    fn hide_text(&mut self);

    /// Sends every object back to its start, and wakes those near the camera.
    fn reset_objects(&mut self);
    /// Has the objects follow the moves of the hero and the camera.
    fn wake_objects(&mut self);
    /// Moves and draws the objects.
    fn run_objects(&mut self);
    /// Draws the objects where they are.
    fn draw_objects(&mut self);
    /// Takes the press of the button for talking, if the hero is at someone who can be talked to.
    fn talk(&mut self);
    /// Fires the hero's gun, if fire is held and it is ready.
    fn shoot(&mut self);
    /// Makes [`World::platform`] the one in a slot, as it will be drawn in this picture.
    fn find_platform(&mut self, slot: u8);
    /// The platform that was last found, or that has come near the hero.
    fn platform(&self) -> &Platform;

    /// Starts a tune: 0 for the title, then one for each level, then any others.
    fn play_music(&mut self, tune: u8);
    /// The tune that any code last started.
    fn last_tune(&self) -> u8;
    /// Does as [`World::enter_level`] does, if a tune is slow to start while a picture is shown.
    fn blank_for_tune(&mut self, level: u8);
    /// Plays an event's sound, and calls its hook.
    fn tell(&mut self, event: Event);

    /// The settings of all that a game can do without.
    #[inline(always)]
    fn mechanics(&self) -> &Mechanics {
        &self.settings().mechanics
    }

    /// Tells of an event, if anything listens.
    #[inline(always)]
    fn announce(&mut self, event: Event) {
        if self.settings().is_heard[event as usize] {
            self.tell(event);
        }
    }

    /// Beside the data: a word of it.
    #[inline(always)]
    fn word(&self, address: Address) -> u16 {
        u16::from_le_bytes([self.byte(address), self.byte(address + 1)])
    }
}
