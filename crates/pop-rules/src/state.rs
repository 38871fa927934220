//! The whole state of a game, and how one is set up.

use crate::{
    Character, Facing, Flash, Health, Jukebox, Latches, Level, LevelFacts, List, Message, Place, Sounds,
    input::Pad,
    stored::{Stored, stored_enum, stored_struct},
};

stored_struct! {
    /// Choices that hold for a whole game.
    #[derive(Copy, Default)]
    pub struct Options {
        /// Whether the cheats work.
        pub cheats: bool,
        /// Whether an exit must be fully open to be entered. Otherwise any may, once one has opened.
        pub exit_fully_open: bool,
        /// Whether the keys come from a joystick, which changes two moves slightly.
        pub joystick: bool,
    }
}

stored_struct! {
    /// What a game has of the original's presentation. Each of these changes how it goes.
    #[derive(Copy, Default)]
    pub struct Telling {
        /// Whether scenes come between the levels. They draw random numbers, seen or not.
        pub scenes: bool,
        /// Whether play waits for silence where the original does.
        pub waits: bool,
        /// Whether the hero plays by himself, as in the demo after the opening.
        pub is_demo: bool,
    }
}

impl Telling {
    /// That of a new game on a machine that has, or lacks, the story's pictures and the tunes.
    pub fn with(has_story: bool, has_tunes: bool) -> Self {
        Self { scenes: has_story, waits: has_story && has_tunes, is_demo: false }
    }
}

stored_enum! {
    /// Whether the hero has the sword when the first level starts.
    pub enum StartSword {
        /// On every level but 1.
        Usual = 0,
        Without = 1,
        With = 2,
    }
}

stored_struct! {
    /// What replaces the first level's own start, each time that it is loaded.
    #[derive(Copy)]
    pub struct Overrides {
        /// Where the hero starts; room 0 keeps the level's own place and facing.
        pub place: Place,
        /// The start facing, as the level's file would hold it.
        pub facing: Facing,
        /// Whether he has the sword.
        pub sword: StartSword,
    }
}

impl Overrides {
    /// The level starts as it usually does.
    pub const NONE: Self = Self::ZERO;
}

/// How a new game begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    /// The random generator's state just before the level is loaded.
    pub seed: u32,
    /// The minutes on the clock.
    pub minutes: u16,
    /// The first level, from 0 to 15.
    pub level: u8,
    /// The hero's hit points, from 1 to [`Self::MOST_HIT_POINTS`].
    pub hit_points: u8,
    /// Changes to the first level's start.
    pub overrides: Overrides,
    /// Choices for the whole game.
    pub options: Options,
    /// Whether it has scenes and waits.
    pub telling: Telling,
}

impl Setup {
    /// The most hit points to start with that one blow can still take away.
    pub const MOST_HIT_POINTS: u8 = 100;

    /// The original's new game, with a seed of 0 and no scenes or waits.
    pub const USUAL: Self = Self {
        seed: 0,
        minutes: 60,
        level: 1,
        hit_points: 3,
        overrides: Overrides::NONE,
        options: Options::ZERO,
        telling: Telling::ZERO,
    };
}

stored_enum! {
    /// How a tick ended.
    pub enum Outcome {
        Playing = 0,
        /// The same level must be started again.
        Restart = 1,
        /// The level has changed, and the new one must be started.
        NextLevel = 2,
        Won = 3,
        TimeUp = 4,
        /// Nobody went on after a death, or the demo is over.
        Abandoned = 5,
    }
}

impl Outcome {
    /// Whether [`State::start_level`] must be called before the next tick.
    pub fn needs_level(self) -> bool {
        matches!(self, Self::Restart | Self::NextLevel)
    }

    /// Whether the game is over. Further ticks change nothing.
    pub fn ends_game(self) -> bool {
        matches!(self, Self::Won | Self::TimeUp | Self::Abandoned)
    }
}

stored_enum! {
    /// How well the opponent and the hero can see each other.
    pub enum Sight { None = 0, Obstructed = 1, Clear = 2, }
}

stored_enum! {
    /// A pending shake of the loose floors in the hero's row, or in the row above.
    pub(crate) enum Jolt { None = 0, Here = 1, Above = 2, }
}

stored_enum! {
    /// What was picked up last. A potion's number is its kind.
    pub enum Item { None = 0, Healing = 1, Life = 2, Float = 3, Flip = 4, Poison = 5, Key = 6, Sword = 255, }
}

stored_struct! {
    /// A tile that takes a step in every tick.
    #[derive(Copy)]
    pub struct Animation {
        /// The tile.
        pub place: Place,
        /// For a gate or a door, which way it moves and how fast.
        pub mode: u8,
    }
}

stored_struct! {
    /// A loose floor on its way down.
    #[derive(Copy)]
    pub struct Slab {
        /// Its room; 0 below the level.
        pub room: u8,
        /// Its column.
        pub column: u8,
        /// The row of the next tile that it will meet.
        pub row: u8,
        /// Its height in the room.
        pub y: u8,
        /// What is added to y in every tick.
        pub speed: u8,
    }
}

stored_struct! {
    /// The extent of the character measured last.
    pub(crate) struct Body {
        pub outer_left: i16,
        pub outer_right: i16,
        pub inner_left: i16,
        pub inner_right: i16,
    }
}

/// For each column, a room and which faces of the tile there the hero is past.
pub(crate) type ContactRow = [u8; 10];

stored_struct! {
    /// The hero's wall contacts.
    pub(crate) struct Contacts {
        /// The row above his, his own, and the row below.
        pub rows: [ContactRow; 3],
        pub previous: ContactRow,
        /// His row when they were made.
        pub row: i8,
    }
}

stored_struct! {
    /// A game between two ticks. It holds no references: a copy is a complete save.
    ///
    /// The order of the fields is the order of the bytes in a save, so any change here is a new
    /// [`crate::save::VERSION`]. New fields go last, and are zeros in an older save.
    pub struct State {
        /// The random generator.
        pub random: u32,
        /// The hero.
        pub hero: Character,
        /// The one opponent, who may be absent.
        pub opponent: Character,
        /// The character being moved, copied in and out so that its address is fixed.
        pub(crate) actor: Character,
        pub(crate) body: Body,
        /// The minutes on the clock.
        pub minutes: u16,
        /// The ticks left in this minute, from 719 down to 1.
        pub minute_ticks: u16,
        /// 0 until an exit has opened, then 1. Levels 4, 6, 8 and 13 store more in it.
        pub exit_progress: u16,
        /// The text line.
        pub message: Message,

        /// How the last tick ended.
        pub outcome: Outcome,
        /// Choices for the whole game.
        pub options: Options,
        pub(crate) overrides: Overrides,
        /// The level being played, from 0 to 15.
        pub level_number: u8,
        pub(crate) next_level: u8,
        /// The room on screen.
        pub shown_room: u8,
        pub(crate) wanted_room: u8,
        /// For how many ticks the hero cannot change rooms.
        pub exit_delay: u8,
        pub(crate) start_hit_points: u8,
        pub(crate) checkpoint: bool,
        pub(crate) walked_in: bool,
        pub(crate) time_wanted: bool,
        pub(crate) opening_pause: u8,

        /// The hero's hit points.
        pub hero_health: Health,
        /// The opponent's hit points.
        pub opponent_health: Health,
        /// The hero's key latches.
        pub latches: Latches,
        pub(crate) pad: Pad,
        pub(crate) actor_is_opponent: bool,
        /// The foot of the frame loaded last, which is often not the actor's current frame.
        pub(crate) loaded_foot: i8,
        pub(crate) loaded_needs_floor: bool,
        pub(crate) measured_height: u8,
        pub(crate) contacts: Contacts,

        /// Whether the hero has the sword.
        pub owns_sword: bool,
        pub(crate) item_in_hand: Item,
        /// How many ticks until a caught ledge may be climbed.
        pub grab_delay: u8,
        pub(crate) screaming: bool,
        pub(crate) jolt: Jolt,
        /// Not 0 while floating.
        pub float_counter: u8,
        /// The number of the last loose-floor sound; 0 before the first.
        pub last_rattle: u8,

        /// Whether something was heard that may turn a guard round.
        pub noise: bool,
        /// How well the two see each other.
        pub sight: Sight,
        /// Whether the hero put his sword away by choice.
        pub stood_down: bool,
        pub(crate) in_a_fight: bool,
        pub(crate) dropped_out: bool,
        /// The opponent's skill.
        pub skill: u8,
        /// While it runs, a guard does not attack.
        pub recovery_timer: u8,
        /// It runs when a guard's thrust has just been parried.
        pub shaken_timer: u8,
        /// It runs when the hero has just tried to strike.
        pub threat_timer: u8,
        pub(crate) guard_colour: u8,

        pub(crate) vizier_wait: u8,
        /// 0 before the union with the Shadow, counting down while the hero flickers, then -1.
        pub union_counter: i8,
        pub(crate) shadow_released: bool,
        pub(crate) script_clock: u8,
        pub(crate) mirror_crossed: bool,
        pub(crate) revive_timer: u8,
        /// Whether the cheat keeps the hero from harm.
        pub immortal: bool,

        /// Whether the picture is flipped.
        pub upside_down: bool,
        /// Whether the cheat hides the scenery.
        pub scenery_hidden: bool,
        /// The last colour other than 0 that a guard of this level had; 0 before the first.
        pub guard_palette: u8,
        /// Whether the last tick drew the room in full: a level start, a new room or a flip.
        pub entry_frame: bool,
        /// Whether the Shadow left the mirror in the last tick, so that there is no reflection.
        pub shadow_born: bool,
        /// The flash of the last tick.
        pub flash: Flash,
        pub(crate) flash_colour: Flash,
        pub(crate) flash_ticks: u8,
        pub(crate) redraw_wanted: bool,
        pub(crate) flip_wanted: bool,
        /// The sounds of the last tick.
        pub sounds: Sounds,

        /// The tiles in motion, in the order in which they step.
        pub animations: List<Animation, 30>,
        /// The falling floors, oldest first.
        pub slabs: List<Slab, 14>,
        /// The level.
        pub level: Level,

        /// The random generator as the last scene began.
        pub(crate) scene_seed: u32,
        /// What play waits for. It is always silent in a game without waits.
        pub(crate) jukebox: Jukebox,
        /// Whether the game has scenes and waits.
        pub telling: Telling,
        /// How many ticks of a flash were left as the last scene began.
        pub(crate) scene_flash_ticks: u8,
        /// Zeros that round the size up to a multiple of 4.
        spare: [u8; SPARE],
    }
}

const SPARE: usize = 0;

/// The length of the state, in memory and as bytes.
pub const STATE_BYTES: usize = State::BYTES;
const _: () = assert!(STATE_BYTES <= 2700);

impl State {
    /// The state before any game, with every byte zero.
    pub const BLANK: Self = Self::ZERO;

    /// The fixed facts of the level being played.
    pub fn facts(&self) -> &'static LevelFacts {
        LevelFacts::of(self.level_number)
    }

    /// Changes whether the game has scenes and waits.
    pub fn set_telling(&mut self, telling: Telling) {
        self.telling = telling;
        if !telling.waits {
            self.jukebox = Jukebox::SILENT;
        }
    }

    /// How long the next tick lasts in the original, in sixtieths of a second.
    pub fn tick_sixtieths(&self) -> u8 {
        if self.hero.armed { 6 } else { 5 }
    }

    /// Writes the state in its byte format.
    pub fn write_bytes(&self, bytes: &mut [u8; STATE_BYTES]) {
        self.write(&mut bytes.iter_mut());
    }

    /// Replaces the state by one in the byte format, which is also its image in a Z80's memory.
    /// Any bytes give a state that can be played safely.
    pub fn read_bytes(&mut self, bytes: &[u8; STATE_BYTES]) {
        self.read(&mut bytes.iter());
    }
}
