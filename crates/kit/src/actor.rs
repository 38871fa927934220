//! An actor's record, which scripts and other game code read and write.
//!
//! An *actor* is an object that finds its own way through the map: one that a script moves, one that keeps its
//! state, or a walker whose floor can go. Records lie side by side from [`ACTORS`], in memory that is never
//! paged out. Each is [`RECORD_BYTES`] long, and then has the script's variables.
//!
//! The kit never calls a script. It queues each [`Notice`], for [`NEXT_NOTICE`] to give out between pictures.
//! The routines here are called with the game's bank paged in, and may change AF, BC, DE, HL and IY.

use beamsmith_z80::Label;

/// The first record.
pub const ACTORS: Label = Label::named("kit_actors");
/// A word: the address of the level's count of the room that is left for actors.
pub const ROOM: Label = Label::named("kit_room_for_actors");
/// Returns in HL the actor that has waited longest, and in A the bits of its notices. HL is 0 if none has any.
pub const NEXT_NOTICE: Label = Label::named("kit_next_notice");
/// The addresses of the actors whose waits have ended. Whoever sets a [`WAIT`] empties this list between pictures.
pub const DUE: Label = Label::named("kit_due");
/// A word: the address of the end of that list.
pub const DUE_END: Label = Label::named("kit_due_end");
/// Gives actor HL a [`Notice::Timer`] every A pictures, if its class hears that. With 0 it gives no more.
pub const SET_TIMER: Label = Label::named("kit_set_timer");
/// Makes an actor of class A with its box at x HL and y DE. Returns it in HL, or 0 if there is no room.
pub const SPAWN: Label = Label::named("kit_spawn");
/// Ends actor HL. One from the map stays away until its level is entered again.
pub const REMOVE: Label = Label::named("kit_remove");
/// Takes A from the health of actor HL, as a hit does. Any bank can be paged in.
pub const HURT: Label = Label::named("kit_hurt_actor");

/// One of a record's [`FIELDS`].
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// Its name, in capitals.
    pub name: &'static str,
    /// Where it starts.
    pub offset: u8,
    /// Its size. Two bytes are a word, low byte first.
    pub bytes: u8,
    /// What it holds.
    pub meaning: &'static str,
}

macro_rules! fields {
    ($($name:ident $bytes:literal $meaning:literal;)*) => {
        fields!(@from 0; $($name $bytes $meaning;)*);
        /// Every field, in order.
        pub const FIELDS: &[Field] =
            &[$(Field { name: stringify!($name), offset: $name, bytes: $bytes, meaning: $meaning }),*];
    };
    (@from $at:expr; $name:ident $bytes:literal $meaning:literal; $($rest:tt)*) => {
        #[doc = $meaning]
        pub const $name: u8 = $at;
        fields!(@from $name + $bytes; $($rest)*);
    };
    (@from $at:expr;) => {
        /// The size of a record without the script's variables.
        pub const RECORD_BYTES: u8 = $at;
    };
}

// Each picture walks through these in order as far as FACING, so the order matters.
fields! {
    HALTS 1 "What keeps it from moving as usual: bits such as FROZEN.";
    WAIT 1 "Counts down the pictures until it is due, from 1 to 256.";
    VX 2 "Its speed to the right, in 256ths of a pixel a picture. Among walls it goes at most a cell a picture.";
    X_FRACTION 1 "The 256ths of a pixel in its x.";
    X 2 "The map pixel of its box's left edge.";
    BLOCKED_X 1 "The direction in which its last step across was stopped, or 0, and perhaps AT_LEDGE.";
    VY 2 "Its downward speed. One that has weight starts to jump when this is set.";
    Y_FRACTION 1 "The 256ths of a pixel in its y.";
    Y 2 "The map pixel of its box's top edge.";
    BLOCKED_Y 1 "The direction in which its last step up or down was stopped, or 0. Down means on the ground, and may come with the side that is sure to be over a floor.";
    ANIMATION 1 "The number of its animation from 1, perhaps with ONCE, or 0 to walk as it faces.";
    COLOURS 1 "The number of the sprite that it wears, where 0 is its own.";
    HIDDEN 1 "Not zero while it is not drawn, and so meets nothing.";
    STRAYS 1 "Not zero if it may be far from the view. Set it after changing X or Y.";
    FACING 1 "The way that it faces, as the bits of the controls.";
    LONG_WAIT 1 "How many more times WAIT must run out before it is due, up to 127. Or IS_DUE, or NO_TIMER.";
    FLAGS 1 "How it moves and meets: bits such as HAS_WEIGHT.";
    TRAITS 1 "More bits, such as LINGERS.";
    SPEED 2 "The speed of its class, or the one that the map gives it.";
    WIDTH 1 "The width of its box. Do not change it.";
    HEIGHT 1 "The height of its box. Do not change it.";
    RELOAD 1 "The pictures until it shoots, or 0 for never.";
    CLASS 1 "The number of its class from 1, or 0 if the record is free.";
    ANCHOR 2 "The kit's own: where its box is in its frame, across and down.";
    LOOKS 2 "The kit's own: the address of its class's table.";
    PLAYING 1 "The kit's own: the animation that STEP is in.";
    STEP 2 "The kit's own: the address of its animation's step.";
    STEP_TIME 1 "The kit's own: the pictures left of that step.";
    REEL_TIME 1 "The kit's own: the pictures for which it still reels, or 0 before that starts.";
    TOUCHED_AT 2 "The kit's own: the picture in which the hero last touched it.";
    ORIGIN_X 2 "The x that it stays near while it is LEASHED.";
    ORIGIN_Y 2 "The y that it stays near.";
    RANGE 1 "How near, in pixels.";
    HEALTH 1 "The hits that it can still take. It dies when this is 0.";
    IDENTITY 2 "The record's number from 1, in the low five bits of the high byte. The rest changes whenever the record is freed, so that a stored actor is not taken for a later one.";
    NOTICES 1 "The kit's own: the bits of the notices that wait.";
    NEXT_IN_QUEUE 2 "The kit's own: the next actor that has notices.";
    SLOT 1 "The kit's own: the slot that runs it.";
    HOME 2 "The kit's own: what its level keeps of it, or 0 if it was spawned.";
}

macro_rules! bits {
    ($($(#[$doc:meta])* $name:ident $bit:literal;)*) => {
        $($(#[$doc])* pub const $name: u8 = $bit;)*
        /// Every bit, by name.
        pub const BITS: &[(&str, u8)] = &[$((stringify!($name), $bit)),*];
    };
}

bits! {
    /// A bit of [`HALTS`]: it neither moves nor waits, but is still drawn and met.
    FROZEN 0;
    /// A bit of [`HALTS`]: it has just been hit, and is harmless and still.
    REELING 1;
    /// A bit of [`HALTS`]: it has just woken, and has yet to find its floor.
    UNSETTLED 2;
    /// A bit of [`HALTS`]: it goes no farther than [`RANGE`] from its origin.
    LEASHED 3;

    /// A bit of [`FLAGS`]: it falls.
    HAS_WEIGHT 0;
    /// A bit of [`FLAGS`]: walls and floors stop it.
    MEETS_WALLS 1;
    /// A bit of [`FLAGS`]: it turns round when it is stopped.
    TURNS 2;
    /// A bit of [`FLAGS`]: ledges and hazards stop it too.
    IS_CAREFUL 3;
    /// A bit of [`FLAGS`]: it makes for the hero.
    CHASES 4;
    /// A bit of [`FLAGS`]: its touch hurts the hero.
    IS_HARMFUL 5;
    /// A bit of [`FLAGS`]: the hero's shots hit it.
    IS_SHOOTABLE 6;
    /// A bit of [`FLAGS`]: landing on it is a hit, if it is harmful.
    IS_STOMPABLE 7;

    /// A bit of [`TRAITS`]: once it has died it stays until this is cleared, and comes back if it is given health.
    LINGERS 0;
    /// A bit of [`TRAITS`]: its health and variables are kept while it sleeps.
    KEEPS 1;
    /// A bit of [`TRAITS`]: a hit is noticed, but takes no health.
    IS_IMMORTAL 2;
    /// A bit of [`TRAITS`]: it faces the hero.
    WATCHES 3;
    /// A bit of [`TRAITS`]: its [`ANIMATION`] has been through all of its steps.
    HAS_PLAYED 4;
    /// A bit of [`TRAITS`]: its place in the map is in view, which keeps it awake.
    IS_HOME_IN_VIEW 5;
    /// A bit of [`TRAITS`]: its class has no sprite.
    IS_UNSEEN 6;
}

/// Added to [`ANIMATION`], stops it at its last frame.
pub const ONCE: u8 = 0x80;
/// In [`BLOCKED_X`]: its last step was over a ledge or into a hazard, or would have been.
pub const AT_LEDGE: u8 = 0x10;
/// In [`LONG_WAIT`]: the timer is off.
pub const NO_TIMER: u8 = 0xFF;
/// In [`LONG_WAIT`]: it is in the list at [`DUE`].
pub const IS_DUE: u8 = 0xFE;
/// The bits of [`IDENTITY`]'s high byte that number the record.
pub const NUMBER_BITS: u8 = 0x1F;

/// Something that has happened to an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    /// It has woken, or been spawned.
    Wake,
    /// Its repeating timer has run out.
    Timer,
    /// The hero has begun to touch it.
    Touch,
    /// The hero is beside it and has pressed fire, or in a platformer up.
    Talk,
    /// It has been shot, stomped on or hurt.
    Hit,
    /// It has lost its last health.
    Death,
}

impl Notice {
    /// Its bit in what [`NEXT_NOTICE`] returns.
    pub fn mask(self) -> u8 {
        1 << self as u8
    }
}

/// The fields of an axis's speed, position, blockage, size and origin.
#[derive(Clone, Copy)]
pub(crate) struct Along {
    pub speed: u8,
    pub position: u8,
    pub blocked: u8,
    pub size: u8,
    pub origin: u8,
}

pub(crate) const ALONG: (Along, Along) = (
    Along { speed: VX, position: X, blocked: BLOCKED_X, size: WIDTH, origin: ORIGIN_X },
    Along { speed: VY, position: Y, blocked: BLOCKED_Y, size: HEIGHT, origin: ORIGIN_Y },
);
