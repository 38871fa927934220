//! Everything that changes in play.

use crate::grid::{Axis, Cell, X, along};

/// How many sorts of key a game can have.
pub const KEY_SORTS: usize = 4;
/// The status bar has one digit for them.
pub const MOST_LIVES: u8 = 9;

/// What the game is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
#[allow(missing_docs, reason = "the names say it")]
pub enum GameState {
    #[default]
    Title,
    Playing,
    Paused,
    Dying,
    LevelDone,
    GameOver,
    Ending,
    /// Other code has asked for the next level at once, with the hero's health and keys as they are.
    Leaving,
}

/// What holds the hero up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
#[allow(missing_docs, reason = "the names say it")]
pub enum HeroState {
    #[default]
    Ground,
    Air,
    Ladder,
    Riding,
}

/// A field of [`State`] or of [`Settings`](crate::Settings), as other code finds it in memory.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    /// The field's name.
    pub name: &'static str,
    /// Its distance from the start.
    pub offset: usize,
    /// Its size. Two bytes are a word, low byte first.
    pub bytes: usize,
    /// What it holds.
    pub meaning: &'static str,
}

/// Defines a structure that has no padding, so that it lies alike on the host and the Z80, and lists its fields.
macro_rules! listed_struct {
    ($(#[$attribute:meta])* $name:ident { $($(#[doc = $doc:literal])+ $field:ident: $type:ty,)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default)]
        #[repr(C, packed)]
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)*
        }

        impl $name {
            /// Every field, in order.
            pub const MEMBERS: &[$crate::Member] = &[$($crate::Member {
                name: stringify!($field),
                offset: core::mem::offset_of!(Self, $field),
                bytes: size_of::<$type>(),
                meaning: concat!($($doc),+).trim_ascii(),
            }),*];
        }
    };
}
pub(crate) use listed_struct;

listed_struct! {
    /// The variables. They all start at zero.
    ///
    /// Users' binaries know the first [`State::PUBLIC`] by their offsets, so a new public one goes after those.
    State {
        /// The map pixel of the left edge of the hero's box.
        hero_x: u16,
        /// The map pixel of the top edge of the hero's box.
        hero_y: u16,
        /// The hero's downward speed, in 256ths of a pixel a picture.
        hero_vy: i16,
        /// 0 on the ground, 1 in the air, 2 on a ladder, 3 on a moving platform.
        hero_state: HeroState,
        /// The way that the hero faces, as the bits of the controls.
        hero_facing: u8,
        /// How many pictures of the run-up the hero has done.
        hero_pace: u8,
        /// The hits that the hero can still take.
        hero_health: u8,
        /// The pictures for which nothing can hurt the hero.
        hero_safe: u8,
        /// The lives left, this one included.
        lives: u8,
        /// The score, which stops at 65,535.
        score: u16,
        /// The plain pickups left in this level.
        pickups_left: u16,
        /// How many of each sort of key the hero has.
        keys_held: [u8; KEY_SORTS],
        /// The level, from 0.
        current_level: u8,
        /// The level that follows this one. One past the last is the ending.
        next_level: u8,
        /// 0 title, 1 playing, 2 paused, 3 dying, 4 level done, 5 game over, 6 ending, 7 leaving at once.
        game_state: GameState,
        /// The x at which the hero's next life starts.
        checkpoint_x: u16,
        /// The y at which the hero's next life starts.
        checkpoint_y: u16,
        /// The map pixel of the screen's left edge.
        kit_camera_x: u16,
        /// The map pixel of the screen's top edge.
        kit_camera_y: u16,
        /// The controls that are held in this picture.
        controls_held: u8,
        /// Those of them that were not held in the picture before.
        controls_pressed: u8,
        /// In a cell's event: the number of the tile that the hero met, before it changed.
        touched_tile: u16,
        /// In a cell's event: the cell's `touch` property, or 0.
        touched_value: u8,
        /// The pixels, with their sign, by which the hero is pushed to the right in this picture.
        hero_push_x: i8,
        /// The pixels by which the hero is pushed down in this picture.
        hero_push_y: i8,
        /// The animation that the hero plays in place of the usual ones, or 0.
        hero_animation: u16,
        /// Not zero while the hero is not drawn.
        hero_hidden: u8,
        /// Not zero if the next level starts at the arrival, in place of its own start.
        has_arrival: u8,
        /// The hero's x on arrival.
        arrival_x: u16,
        /// The hero's y on arrival.
        arrival_y: u16,
        /// Set it after writing the hero's x or y, and the kit finds the hero's footing afresh.
        hero_was_moved: u8,
        /// Not zero during a rise that letting go of the button does not cut short.
        hero_is_thrown: u8,
        /// The controls that the hero does not obey.
        controls_ignored: u8,
        /// Those that the hero takes to be held.
        controls_forced: u8,
        /// The axes along which the camera makes for its goal, and not for the hero: 1 across, 2 down.
        camera_holds: u8,
        /// The x of that goal.
        camera_goal_x: u16,
        /// Its y.
        camera_goal_y: u16,
        /// How fast the camera goes there and back, across, in 256ths of a pixel a picture. 0 is at once.
        camera_speed_x: u16,
        /// How fast it does so up and down.
        camera_speed_y: u16,

        /// The axes along which the camera is away from the hero.
        camera_is_away: u8,
        /// The fractions of a pixel in its x and y while it is.
        camera_fractions: [u8; 2],
        /// The controls as they were last read, whatever a hook has made of them.
        controls_read: u8,
        /// Whether the objects are this level's.
        has_objects: bool,
        /// In a cell's event: the cell.
        touched_cell: Cell,
        /// The fraction of a pixel in the hero's x. A top-down hero has this one for both axes.
        fraction_x: u8,
        /// The fraction of a pixel in the hero's y.
        fraction_y: u8,
        /// The pictures for which a press of the jump button still counts.
        jump_wish: u8,
        /// The pictures for which the hero can still jump off nothing.
        edge_grace: u8,
        /// Whether the hero is in the hop that follows a hit, which must not count as a stomp.
        is_recoiling: bool,
        /// Whether the hero's box is known to be clear of every hazard's cell.
        is_clear_of_hazards: bool,
        /// Whether the hero has fallen out of the map.
        has_fallen: bool,
        /// The column or row that the hero last looked into.
        line_ahead: u8,
        /// The low byte of the hero's y as this picture began.
        y_before: u8,
        /// The slot of the platform that the hero rides.
        ride_slot: u8,
        /// The low byte of its x when it was last seen.
        ride_x: u8,
        /// The hero's x on reaching the checkpoint.
        reached_x: u16,
        /// The hero's y on reaching the checkpoint.
        reached_y: u16,
        /// The first step of the hero's animation.
        animation: u16,
        /// The step that it is at.
        animation_step: u16,
        /// The pictures left of that step.
        animation_time: u8,
        /// For each axis, the low byte of the hero's place when the camera last looked.
        camera_saw: [u8; 2],
        /// For each axis, the sum of the hero's moves, held within a range.
        camera_drift: [u8; 2],
        /// The slow work that is waiting, one bit each.
        chores: u8,
        /// The address of the next cell of the door or gate that is opening.
        job: u16,
        /// How many of its cells are left.
        job_cells: u8,
        /// What opens it.
        job_opener: u8,
        /// The address of the letters of the sign that the hero touched in the last picture, or 0.
        sign_touched: u16,
        /// That of the sign on screen.
        sign_shown: u16,
        /// That of its next letter.
        sign_cursor: u16,
        /// The number of the entrance by which the hero came into this level. Its start is 0.
        entrance: u8,
        /// That by which the hero will come into the next.
        next_entrance: u8,
        /// The address of the door that the hero touched in the last picture, or 0.
        door_touched: u16,
        /// Not zero until the hero has stepped out of the doorway in which this life began.
        doorway_time: u8,
        /// The ways in which the map's edges have stopped the hero in this picture.
        edges_met: u8,
        /// The hero's downward speed just before that.
        edge_vy: i16,
        /// Whether the hero is going over an edge, and so keeps moving.
        is_crossing: bool,
        /// Whether a level's memories are being noted, as against recalled.
        is_noting: bool,
        /// Not zero if other code has set this game up from a password.
        is_resumed: u8,
    }
}

impl State {
    /// How many of [`State::MEMBERS`] users' code may rely on.
    pub const PUBLIC: usize = 39;

    #[inline(always)]
    pub(crate) fn hero(&self, axis: Axis) -> u16 {
        along(axis, self.hero_x, self.hero_y)
    }

    #[inline(always)]
    pub(crate) fn set_hero(&mut self, axis: Axis, pixel: u16) {
        if axis == X { self.hero_x = pixel } else { self.hero_y = pixel }
    }

    #[inline(always)]
    pub(crate) fn camera(&self, axis: Axis) -> u16 {
        along(axis, self.kit_camera_x, self.kit_camera_y)
    }

    #[inline(always)]
    pub(crate) fn set_camera(&mut self, axis: Axis, pixel: u16) {
        if axis == X { self.kit_camera_x = pixel } else { self.kit_camera_y = pixel }
    }

    #[inline(always)]
    pub(crate) fn is_playing(&self) -> bool {
        self.game_state == GameState::Playing
    }
}
