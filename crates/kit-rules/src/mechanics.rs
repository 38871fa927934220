//! The settings and the variables of all that a game can do without: the hero's powers and weapons, special
//! ground, and other ways to scroll.
//!
//! The variables are apart from the [`State`](crate::State), so that a game which uses none of them lacks them.

use crate::grid::Cell;
use crate::settings::settings;
use crate::state::listed_struct;

/// The bits of the first of [`Moves::hero_powers`].
#[allow(missing_docs, reason = "the names say it")]
pub mod power {
    pub const DOUBLE_JUMP: u8 = 1;
    pub const DASH: u8 = 2;
    pub const WALL_JUMP: u8 = 4;
    pub const CROUCH: u8 = 8;
    pub const SWIM: u8 = 16;
    /// Each one's name in the manifest, from bit 0.
    pub const NAMES: [&str; 5] = ["double_jump", "dash", "wall_jump", "crouch", "swim"];
}

/// The bit of the blade in the second of [`Moves::hero_powers`]. Each gun has one of the bits above it.
pub const MELEE: u8 = 1;

/// The bits of what can strike a tile.
#[allow(missing_docs, reason = "the names say it")]
pub mod blow {
    pub const MELEE: u8 = 1;
    pub const SHOT: u8 = 2;
    pub const DASH: u8 = 4;
    pub const HEAD: u8 = 8;
    pub const PUSH: u8 = 16;
    /// The name of each that can break one, from bit 0.
    pub const NAMES: [&str; 4] = ["melee", "shot", "dash", "head"];
}

/// The bits of [`Mechanics::grounds`].
#[allow(missing_docs, reason = "the names say it")]
pub mod ground {
    pub const SLOPES: u8 = 1;
    pub const WATER: u8 = 2;
    pub const ICE: u8 = 4;
    pub const BELTS: u8 = 8;
    pub const PLATES: u8 = 16;
    pub const SCROLLING: u8 = 32;
    pub const SCREENS: u8 = 64;
}

/// An animation that, if the hero has it, takes the place of the usual ones for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Stance {
    Attack,
    AttackUp,
    AttackDown,
    Dash,
    Crouch,
    Crawl,
    Swim,
    Wall,
    Push,
    Hurt,
}

impl Stance {
    /// Each one's name in the manifest.
    pub const NAMES: [&str; 10] =
        ["attack", "attack_up", "attack_down", "dash", "crouch", "crawl", "swim", "wall", "push", "hurt"];
}

settings! {
    /// In the units of [`Settings`](crate::Settings). A chord is controls that are held together.
    Mechanics;

    /// The [powers](power) and then the weapons that the hero can ever have.
    powers: [u8; 2],
    /// Those that a new game starts with.
    first_powers: [u8; 2],
    /// Those that can be given or taken in play.
    changing_powers: [u8; 2],
    /// For each [`Stance`], one more than its first step, or 0 if the hero lacks it.
    stances: [u16; Stance::NAMES.len()],
    /// Whether the hero has any.
    has_stances: bool,

    /// How many jumps the hero has in the air.
    air_jumps: u8,
    /// Their speed of take-off.
    air_jump_speed: u16,
    /// The chord that dashes.
    dash_with: u8,
    /// A dash's speed.
    dash_speed: u16,
    /// How long it lasts.
    dash_time: u8,
    /// The time from the start of one to the start of the next.
    dash_every: u8,
    /// Whether nothing hurts the hero during it.
    dash_is_safe: bool,
    /// The fastest slide down a wall.
    wall_speed: u16,
    /// How long a jump off a wall carries the hero away from it.
    wall_jump_time: u8,
    /// How much lower the top of the hero's box is in a crouch.
    crouch_depth: u8,
    /// The speed at which a hit throws the hero back.
    knock_speed: u16,
    /// How long that lasts, or 0.
    knock_time: u8,

    /// The weapons that fire uses, one at a time.
    fire_weapons: u8,
    /// The chord that takes up the next of them, or 0.
    switch_with: u8,
    /// The chord that swings the blade.
    melee_with: u8,
    /// How long a swing lasts.
    swing_time: u8,
    /// The time from the start of one to the start of the next.
    swing_every: u8,
    /// The width and height of what it strikes.
    blade_size: [u8; 2],
    /// One more than where its frames start among the hero's steps, or 0 if it has no sprite.
    blade_frames: u16,
    /// From the top left of what it strikes to that of its frame, with its sign.
    blade_margin: [u16; 2],
    /// The pixels in a step of an object's position, as a power of two.
    unit_shift: u8,

    /// The sorts of [ground] that any level has.
    grounds: u8,
    /// The [blows](blow) that do something to any tile.
    blows: u8,
    /// Whether touching a tile can make it solid.
    touch_hardens: bool,
    /// The speed of conveyors.
    belt_speed: u16,
    /// The most that a picture changes the hero's speed on ice.
    ice_grip: u16,
    /// How long a crumbling tile lasts once it has been stepped on.
    crumble_time: u16,
    /// How long after that step it comes back, or 0 for never.
    crumble_cycle: u16,
    /// How long the hero leans on a block before it moves.
    lean_time: u8,
    /// The speed of a block that is pushed.
    push_speed: u16,
    /// How long the hero follows it.
    push_time: u8,
    /// The speed of one that falls.
    drop_speed: u16,

    /// The width and height of the view.
    view: [u16; 2],
    /// The pixels a picture by which the camera goes from one screen to the next.
    turn_step: u8,
}

listed_struct! {
    /// The variables that are used beside the map. They all start at zero.
    Moves {
        /// The [powers](power) and then the weapons that the hero has.
        hero_powers: [u8; 2],
        /// The bit of the weapon that fire uses, or 0.
        hero_weapon: u8,
        /// One more than the first step of this picture's [`Stance`], or 0.
        hero_stance: u16,

        /// The hero's speed across and down, on ice or in a shove.
        glide_speeds: [i16; 2],
        /// The fractions of a pixel that go with it.
        glide_fractions: [u8; 2],
        /// The pictures for which the hero is carried along whatever the controls say.
        shove_time: u8,
        /// Whether that is a dash.
        hero_is_dashing: bool,
        /// The pictures until the hero can dash again.
        dash_wait: u8,
        /// Whether the hero has dashed since last having a footing.
        has_dashed: bool,
        /// How many jumps the hero has made since then.
        air_jumps_made: u8,
        /// The pictures for which the wall that last stopped the hero still counts.
        wall_grace: u8,
        /// The direction of that wall.
        wall_way: u8,
        /// How long the hero has leant on it.
        leant_for: u8,
        /// How much of the top of the hero's box is missing, in a crouch.
        hero_stoop: u8,

        /// The pictures left of the blade's swing.
        swing_left: u8,
        /// The pictures until the next can start.
        swing_wait: u8,
        /// Whether objects must look out for the blade.
        blade_is_keen: bool,
        /// Objects set it when the blade strikes one, which blunts it for the rest of the swing.
        blade_has_struck: bool,
        /// The x and y of what it strikes, as objects count them.
        blade_units: [u8; 2],
        /// The same as map pixels, with their sign.
        blade_place: [u16; 2],
        /// Shots set it when one of the hero's ends at a cell that yields.
        has_shot_cell: bool,
        /// That cell.
        shot_cell: Cell,
        /// The [blow] that a cell is being dealt, or 0 for a touch.
        blow: u8,

        /// The joined meanings of the floor that was last felt.
        underfoot: u8,
        /// Whether the hero is in water.
        hero_is_in_water: bool,
        /// Whether the hero's last footing was ice.
        is_on_ice: bool,
        /// The fraction of a pixel by which a conveyor has carried the hero.
        belt_fraction: u8,
        /// The speed with which a spring is about to throw the hero, or 0.
        launch_speed: u16,
        /// Set whenever the hero's box may be in or on a slope's cell.
        is_by_slope: bool,
        /// The low byte of the hero's x as this picture began.
        x_before: u8,
        /// How far below the box the hero is drawn, to stand on a slope.
        hero_sink: u8,

        /// Whether any tile needs [tending](crate::tiles::tend).
        has_tiles_to_tend: bool,
        /// The direction in which a block is sliding, or 0.
        block_way: u8,
        /// Its x and y.
        block_place: [u16; 2],
        /// Its frame.
        block_frame: u16,

        /// The speed at which the level scrolls by itself, across and down, with its sign.
        scroll_speeds: [u16; 2],
        /// The fractions of a pixel that go with it.
        scroll_fractions: [u8; 2],
        /// Whether the level is seen a screen at a time.
        is_by_screens: bool,
        /// The x and y of the screen that the hero is in.
        screen_place: [u16; 2],
        /// Whether the camera is on its way there.
        is_turning_screen: bool,
    }
}

/// How many tiles can be crumbling or gone at once.
pub const MOST_CRUMBLING: u8 = 32;

/// The variables that are used only beside the data. They all start at zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed)]
pub struct Works {
    /// Counts the pictures in which any tile is crumbling or gone.
    pub(crate) clock: u16,
    /// The ring's first tile that has yet to come back.
    pub(crate) first_gone: u8,
    /// Its first that has yet to go.
    pub(crate) first_crumbling: u8,
    /// Its end.
    pub(crate) ring_end: u8,
    pub(crate) cells: [Cell; MOST_CRUMBLING as usize],
    pub(crate) tiles: [u16; MOST_CRUMBLING as usize],
    pub(crate) trodden_at: [u16; MOST_CRUMBLING as usize],

    /// The cell that a block is sliding to.
    pub(crate) block_goal: Cell,
    /// Its tile.
    pub(crate) block_tile: u16,
    /// How far it has to go, in 256ths of a pixel.
    pub(crate) block_way_left: u16,
    /// Whether it is falling.
    pub(crate) block_falls: bool,
    /// The address of the next plates to look at, or 0 in a level that has none.
    pub(crate) next_plates: u16,
}

impl Mechanics {
    /// Whether the hero can ever have a [power].
    #[inline(always)]
    pub(crate) fn can_have(&self, power: u8) -> bool {
        self.powers[0] & power != 0
    }

    /// Whether any level has one of these sorts of [ground].
    #[inline(always)]
    pub(crate) fn has(&self, grounds: u8) -> bool {
        self.grounds & grounds != 0
    }

    /// Whether one of these [blows](blow) does something to any tile.
    #[inline(always)]
    pub(crate) fn feels(&self, blows: u8) -> bool {
        self.blows & blows != 0
    }

    /// Whether the hero is ever carried along.
    #[inline(always)]
    pub(crate) fn shoves(&self) -> bool {
        self.can_have(power::DASH | power::WALL_JUMP) || self.knock_time != 0 || self.feels(blow::PUSH)
    }

    /// Whether it matters that a wall has stopped the hero.
    #[inline(always)]
    pub(crate) fn heeds_walls(&self) -> bool {
        self.can_have(power::WALL_JUMP) || self.feels(blow::PUSH)
    }

    /// Whether the hero can ever have a blade.
    #[inline(always)]
    pub(crate) fn has_blade(&self) -> bool {
        self.powers[1] & MELEE != 0
    }

    /// Whether fire ever does anything but use one weapon.
    #[inline(always)]
    pub fn changes_weapons(&self) -> bool {
        self.switch_with != 0 || self.changing_powers[1] & self.fire_weapons != 0
    }
}
