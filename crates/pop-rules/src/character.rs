//! The record that the hero and the opponent each have, and their hit points.

use crate::{
    BLANK_POSE, FIGHTER_POSES, FIRST_FIGHTER_FRAME, HERO_POSES, Pose,
    frame::{self, Frame},
    geometry::{NO_FLOOR, floor_of},
    stored::{stored_enum, stored_struct},
};

stored_enum! {
    /// The way a character faces.
    pub enum Facing {
        Right = 0,
        Left = 1,
        /// There is no opponent. The record keeps its other fields, and a few rules still read them.
        Absent = 2,
    }
}

impl Facing {
    /// The facing that a byte of a level's file stands for.
    pub fn of(byte: u8) -> Self {
        if byte >= 128 { Self::Left } else { Self::Right }
    }

    /// The other way.
    pub fn reversed(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::Absent => Self::Absent,
        }
    }
}

stored_enum! {
    /// What a character is doing, broadly. The numbers are those of traces.
    pub enum Activity {
        Still = 0,
        Moving = 1,
        Hanging = 2,
        /// Starting to fall.
        Dropping = 3,
        /// In free fall.
        Falling = 4,
        /// Recoiling, landing, rising or on the stairs, and deaf to the keys.
        Locked = 5,
        /// Hanging flat against a wall.
        HangingFlat = 6,
        Turning = 7,
        /// Hit by a sword in this tick.
        Struck = 99,
    }
}

stored_enum! {
    /// Who a character is. The fat guard and the vizier are guards with other art.
    pub enum Kind { Hero = 0, Shadow = 1, Guard = 2, Skeleton = 3, Mouse = 4, }
}

/// The life counter of the living.
pub const ALIVE: i8 = -1;
/// The gap between characters in different rooms.
const FAR_APART: i16 = 999;

stored_struct! {
    /// The hero or the opponent.
    #[derive(Copy)]
    pub struct Character {
        /// The offset of its next instruction in the animation program.
        pub sequence: u16,
        /// Its animation frame.
        pub frame: Frame,
        /// Across the room: the screen spans 58 to 198. It wraps.
        pub x: u8,
        /// Down the room, at its feet. It wraps.
        pub y: u8,
        /// The way it faces, or that it is absent.
        pub facing: Facing,
        /// The column it counts as being in. This changes only where a rule says so.
        pub column: i8,
        /// The row it counts as being in. During a fall it is that of the next floor.
        pub row: i8,
        /// What it is doing.
        pub activity: Activity,
        /// Its forward speed in free fall, or the direction of its last sword step.
        pub drift: i8,
        /// What is added to y in every tick.
        pub fall_speed: i8,
        /// Its room; 0 outside the level.
        pub room: u8,
        /// Whether its next careful step at an edge only probes it.
        pub cautious: bool,
        /// Who it is.
        pub kind: Kind,
        /// Whether its sword is drawn.
        pub armed: bool,
        /// [`ALIVE`], or 0 or more once dead. The hero's then counts up to 8.
        pub life: i8,
    }
}

impl Character {
    /// Whether it lives.
    pub fn is_alive(&self) -> bool {
        self.life < 0
    }

    /// Whether it is there at all. The hero always is.
    pub fn is_present(&self) -> bool {
        self.facing != Facing::Absent
    }

    /// Whether it faces left. One who is absent moves as if facing right.
    pub fn faces_left(&self) -> bool {
        self.facing == Facing::Left
    }

    /// Whether its frame is drawn from the level's opponent art, and not from the hero's.
    #[inline]
    pub fn uses_opponent_art(&self) -> bool {
        match self.kind {
            Kind::Hero | Kind::Mouse => false,
            Kind::Guard | Kind::Skeleton => true,
            Kind::Shadow => usize::from(self.frame.wrapping_sub(FIRST_FIGHTER_FRAME)) < FIGHTER_POSES.len(),
        }
    }

    /// The pose of its current frame.
    #[inline]
    pub fn pose(&self) -> &'static Pose {
        if !self.uses_opponent_art() {
            return &HERO_POSES[usize::from(self.frame)];
        }
        let frame = match self.frame {
            frame::FALL_1..=frame::FALL_5 => self.frame + (frame::WOUNDED_1 - frame::FALL_1),
            frame => frame,
        };
        FIGHTER_POSES.get(usize::from(frame.wrapping_sub(FIRST_FIGHTER_FRAME))).unwrap_or(&BLANK_POSE)
    }

    /// The point some way forward of its x, not wrapped.
    #[inline]
    pub fn point_ahead(&self, distance: i8) -> i16 {
        let (x, distance) = (i16::from(self.x), i16::from(distance));
        if self.faces_left() { x - distance } else { x + distance }
    }

    /// 1 if it faces right, -1 if left.
    pub(crate) fn direction(&self) -> i8 {
        if self.faces_left() { -1 } else { 1 }
    }

    /// Moves it forward. Only the low byte of the distance matters, since x wraps.
    pub(crate) fn move_forward(&mut self, distance: i16) {
        let distance = distance as u8;
        self.x =
            if self.faces_left() { self.x.wrapping_sub(distance) } else { self.x.wrapping_add(distance) };
    }

    pub(crate) fn move_back(&mut self, distance: i16) {
        self.move_forward(-distance);
    }

    pub(crate) fn put_on_floor(&mut self) {
        let floor = floor_of(self.row);
        if floor != NO_FLOOR {
            self.y = floor as u8;
        }
    }

    /// Puts it on the floor and ends its fall.
    pub(crate) fn settle(&mut self) {
        self.put_on_floor();
        self.fall_speed = 0;
    }

    pub(crate) fn is_in_stance(&self) -> bool {
        matches!(self.frame, frame::STANCE_1 | frame::STANCE_2 | frame::STANCE_3)
    }

    pub(crate) fn lies_dead(&self) -> bool {
        matches!(self.frame, frame::IMPALED | frame::HALVED | frame::DEAD)
    }

    /// Whether it is too far up the exit stairs to be seen or hit.
    pub(crate) fn is_leaving(&self) -> bool {
        matches!(self.frame, frame::HIDDEN | frame::STAIRS_3..=frame::STAIRS_12)
    }

    pub(crate) fn is_hanging(&self) -> bool {
        matches!(self.activity, Activity::Hanging | Activity::HangingFlat)
    }

    /// How far ahead the other character is; negative if behind.
    pub(crate) fn gap_to(&self, other: &Self) -> i16 {
        if self.room != other.room {
            return FAR_APART;
        }
        let rightward = i16::from(other.x) - i16::from(self.x);
        let gap = if self.faces_left() { -rightward } else { rightward };
        if gap >= 0 && self.facing != other.facing { gap + 13 } else { gap }
    }
}

/// The most hit points that potions give.
const MOST_HIT_POINTS: u8 = 10;

stored_struct! {
    /// A character's hit points.
    #[derive(Copy)]
    pub struct Health {
        /// How many it has.
        pub points: u8,
        /// How many it can have.
        pub maximum: u8,
        /// This tick's change, applied late in the tick. Negative after a tick in which it was hurt.
        pub change: i8,
    }
}

impl Health {
    /// Full health, given in the way that a newcomer gets it.
    pub(crate) fn fill(&mut self, points: u8) {
        *self = Self { points, maximum: points, change: points as i8 };
    }

    /// Takes one point, and says whether it was the last.
    pub(crate) fn wound(&mut self) -> bool {
        self.change = if self.points == 0 { 0 } else { -1 };
        self.points <= 1
    }

    pub(crate) fn kill(&mut self) {
        self.change = (self.points as i8).wrapping_neg();
    }

    pub(crate) fn grow(&mut self) {
        self.maximum = self.maximum.min(MOST_HIT_POINTS - 1) + 1;
        self.change = self.maximum.wrapping_sub(self.points) as i8;
    }

    pub(crate) fn apply_change(&mut self) {
        self.points = self.points.saturating_add_signed(self.change).min(self.maximum);
    }
}
