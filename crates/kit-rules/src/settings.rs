//! What the build knows of a game. The Z80's code has these as constants, and lacks whatever they rule out.

use crate::grid::{Axis, along};
use crate::mechanics::{Mechanics, ground};
use crate::state::{KEY_SORTS, listed_struct};
use crate::tiles::Sort;

/// How the camera follows the hero along one axis. See [`camera`](crate::camera).
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Following {
    /// The end of the drift's range. It and the hero's longest move must together stay below 128.
    pub longest_drift: u8,
    /// The drift as a life begins.
    pub resting_drift: u8,
    /// The hero's distance from the screen's edge when there is no drift.
    pub distance: u8,
}

/// What an animation of the hero is for. A platformer has the first six.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Role {
    Idle,
    Walk,
    Die,
    Jump,
    Fall,
    Climb,
    IdleUp,
    IdleDown,
    WalkUp,
    WalkDown,
}

impl Role {
    /// Each role's name in the manifest.
    pub const NAMES: [&str; 10] =
        ["idle", "walk", "die", "jump", "fall", "climb", "idle_up", "idle_down", "walk_up", "walk_down"];
}

/// A value that can be written out as the Z80 holds it.
pub(crate) trait Stored: Copy {
    fn store(self, put: &mut impl FnMut(u8));
}

impl Stored for u8 {
    fn store(self, put: &mut impl FnMut(u8)) {
        put(self);
    }
}

impl Stored for bool {
    fn store(self, put: &mut impl FnMut(u8)) {
        put(self.into());
    }
}

impl Stored for u16 {
    fn store(self, put: &mut impl FnMut(u8)) {
        self.to_le_bytes().store(put);
    }
}

impl Stored for Following {
    fn store(self, put: &mut impl FnMut(u8)) {
        [self.longest_drift, self.resting_drift, self.distance].store(put);
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn store(self, put: &mut impl FnMut(u8)) {
        self.into_iter().for_each(|item| item.store(put));
    }
}

impl Stored for Mechanics {
    fn store(self, put: &mut impl FnMut(u8)) {
        Self::store(self, put);
    }
}

/// Defines a structure of settings.
macro_rules! settings {
    ($(#[$attribute:meta])* $name:ident; $($(#[doc = $doc:literal])+ $field:ident: $type:ty,)*) => {
        listed_struct! { $(#[$attribute])* $name { $($(#[doc = $doc])+ $field: $type,)* } }

        impl $name {
            /// Gives `put` each byte, as the Z80 holds them.
            pub fn store(self, mut put: impl FnMut(u8)) {
                $($crate::settings::Stored::store(self.$field, &mut put);)*
            }
        }
    };
}
pub(crate) use settings;

settings! {
    /// Lengths are pixels, times are pictures, and speeds are 256ths of a pixel a picture.
    Settings;

    /// Whether the world is seen from the side.
    is_platformer: bool,
    /// The side of a cell, as a power of two.
    cell_shift: u8,
    /// The pixels that count as one on this screen, for small allowances.
    unit: u8,
    /// Whether a place on the screen needs more than a signed byte.
    has_large_screen: bool,
    /// The bit of a countdown that makes something blink about six times a second.
    blink: u8,

    /// The width of the hero's box.
    width: u8,
    /// Its height.
    height: u8,
    /// Its distance from the left of the hero's frame.
    margin_x: u8,
    /// Its distance from the top.
    margin_y: u8,
    /// The hero's full speed.
    speed: u16,
    /// That along each axis of a diagonal.
    diagonal_speed: u16,
    /// The time to reach full speed, at least 1.
    run_up: u8,
    /// The speed of take-off.
    jump_speed: u16,
    /// What each picture adds to the downward speed.
    gravity: u16,
    /// The fastest fall.
    fall_speed: u16,
    /// The speed on a ladder.
    climb_speed: u16,
    /// How long a jump still works after running off a ledge.
    edge_time: u8,
    /// How long before landing a press of jump still counts.
    early_jump_time: u8,
    /// The controls that jump.
    jump_with: u8,
    /// The hits to a life.
    health: u8,
    /// How long the hero is safe after a hit or a lost life.
    safe_time: u8,
    /// Whether one picture can move the hero by more than a cell.
    takes_long_steps: bool,
    /// Whether the hero shoots.
    has_gun: bool,
    /// For each [`Role`], its first step. Roles that look alike share one, and so do not restart each other.
    animations: [u16; Role::NAMES.len()],
    /// Whether [`Role::Die`] has an animation.
    has_dying_animation: bool,
    /// The speed of the hop with which a hero who has none leaves the screen.
    tumble_hop: u16,
    /// Its gravity.
    tumble_gravity: u16,
    /// Its fastest fall.
    tumble_speed: u16,

    /// How the camera follows, across and down.
    following: [Following; 2],
    /// Whether the title has a view of its own, without the hero.
    has_title_view: bool,
    /// The camera's x and y there.
    title_view: [u16; 2],
    /// Whether the ending has one.
    has_ending_view: bool,
    /// The camera's x and y there.
    ending_view: [u16; 2],

    /// How many levels there are.
    levels: u8,
    /// The lives of a new game.
    lives: u8,
    /// Whether exits wait until every plain pickup is taken.
    collects_all: bool,
    /// The flags of meaning that any cell of any level can have.
    meanings: u8,
    /// The bit of each [`Sort`](crate::tiles::Sort) of action that any level has.
    sorts: u16,
    /// Whether any level's tiles cover several cells.
    has_large_tiles: bool,
    /// Whether any level has moving platforms.
    has_platforms: bool,
    /// How long a lost life is watched.
    dying_time: u8,
    /// How long the level stays after its exit.
    exit_time: u16,
    /// How long the last words ignore a player who is still hammering fire.
    deaf_time: u8,
    /// How long the view takes to fade between levels, or 0.
    fade_time: u8,
    /// Whether other code has a menu on the title.
    has_title_menu: bool,
    /// Whether other code opens gates.
    opens_gates: bool,
    /// Whether any level has a door that leads to a place.
    has_doors: bool,
    /// Whether any level's edge leads to another.
    has_openings: bool,
    /// Whether levels have the longer [head](crate::tiles::level), with their entrances and memories.
    is_connected: bool,
    /// Whether the hero keeps keys at an exit too.
    keeps_keys: bool,
    /// The size of what the levels remember.
    memory_bytes: u16,

    /// The bit of each [`Field`](crate::text::Field) that any page shows.
    fields: u8,
    /// Those that the status bar shows.
    status_fields: u8,
    /// How many hearts there is room for.
    hearts: u8,
    /// Whether health is shown as one heart and a digit.
    counts_hearts: bool,
    /// The digits of the pickups left.
    pickup_digits: u8,
    /// The digits of the level's number.
    level_digits: u8,
    /// How many sorts of key there are.
    keys: u8,
    /// The ink of each one's sign.
    key_inks: [u8; KEY_SORTS],
    /// The ink of hearts.
    heart_ink: u8,
    /// The ink of all else.
    ink: u8,
    /// The paper of text.
    paper: u8,
    /// The font's code for a heart.
    heart: u8,
    /// That for an empty heart.
    lost_heart: u8,
    /// That for a key.
    key_sign: u8,
    /// The first line of signs.
    first_sign_line: u8,
    /// The lines that the longest sign takes, or 0 if there is none.
    sign_lines: u8,
    /// How many of a sign's letters are typed in a picture.
    letters_typed: u8,
    /// How many are rubbed out in a picture, unless there is a panel.
    letters_rubbed: u8,
    /// Whether text is written on a panel, where hiding a line erases it, and not over the view.
    has_panel: bool,
    /// The still behind the title, or [`NO_STILL`](crate::flow::NO_STILL).
    title_still: u8,
    /// That for when the last life has gone.
    game_over_still: u8,
    /// That of the ending.
    ending_still: u8,
    /// Whether a still comes before any level.
    has_stories: bool,

    /// Whether other code has its turn in every picture, and so can push, dress and move the hero.
    is_directed: bool,
    /// Whether other code can take the camera away from the hero.
    steers_camera: bool,
    /// Whether other code can stop the world.
    can_stop: bool,
    /// Whether other code changes any of these settings in play.
    is_tuned_in_play: bool,
    /// Whether any object can be talked to.
    has_talkers: bool,
    /// Whether the game has music.
    has_music: bool,
    /// Whether a finished level has a tune of its own.
    has_exit_tune: bool,
    /// That tune.
    exit_tune: u8,
    /// The tune when the last life has gone.
    game_over_tune: u8,
    /// The tune of the ending.
    ending_tune: u8,
    /// For each [`Event`](crate::Event), whether a sound or other code listens for it.
    is_heard: [bool; crate::Event::ALL.len()],
    /// All that a game can do without.
    mechanics: Mechanics,
}

impl Settings {
    /// The size of the hero's box.
    #[inline(always)]
    pub(crate) fn size(&self, axis: Axis) -> u8 {
        along(axis, self.width, self.height)
    }

    /// The side of a cell.
    #[inline(always)]
    pub(crate) fn cell(&self) -> u8 {
        1 << self.cell_shift
    }

    /// A pixel's place in its cell.
    #[inline(always)]
    pub(crate) fn within_cell(&self, pixel: u8) -> u8 {
        pixel & (self.cell() - 1)
    }

    /// A pixel's column or row.
    #[inline(always)]
    pub(crate) fn cell_of(&self, pixel: u16) -> u8 {
        // A map has at most 256 cells a side, so the high byte can ride in the bits that are shifted out.
        let [low, high] = pixel.to_le_bytes();
        (low & !(self.cell() - 1) | high).rotate_right(self.cell_shift.into())
    }

    /// The first pixel of a column or row.
    #[inline(always)]
    pub(crate) fn pixel_of(&self, line: u8) -> u16 {
        u16::from(line) << self.cell_shift
    }

    /// Whether any cell can have one of these flags.
    #[inline(always)]
    pub(crate) fn has_cells(&self, flags: u8) -> bool {
        self.meanings & flags != 0
    }

    /// Whether any level has a tile of some sort.
    #[inline(always)]
    pub(crate) fn has_tiles(&self, sort: Sort) -> bool {
        self.sorts & sort.bit() != 0
    }

    /// Whether anything moves the hero through `hero_push_x` and `hero_push_y`.
    #[inline(always)]
    pub(crate) fn pushes_hero(&self) -> bool {
        self.is_directed || self.mechanics.has(ground::BELTS)
    }

    /// Whether anything sets `hero_is_thrown`.
    #[inline(always)]
    pub(crate) fn throws_hero(&self) -> bool {
        self.is_directed || self.has_tiles(Sort::Spring)
    }

    /// How far the hero is eased sideways in a picture.
    #[inline(always)]
    pub(crate) fn nudge(&self) -> u8 {
        self.unit.div_ceil(2)
    }
}
