//! The steps of each scene.

use self::{Step::*, Who::*};
use crate::{
    Facing::{self, Left, Right},
    Sequence::{self, *},
    Sound,
};

/// A scene in the princess's room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SceneName {
    /// The vizier conjures the hourglass.
    Intro,
    /// She stands by the hourglass. It also comes before level 6, and before 12 unless time is short.
    Level2,
    /// She lies on the cushions.
    Level4,
    /// She sends the mouse off.
    Level8,
    /// The mouse comes back.
    Level9,
    /// She turns round, with five minutes or fewer left.
    Level12Short,
    /// The hourglass has run out, and nobody is there.
    TimeUp,
    /// The embrace.
    Ending,
}

impl SceneName {
    /// All of them.
    pub const ALL: [Self; 8] = {
        use SceneName::*;
        [Intro, Level2, Level4, Level8, Level9, Level12Short, TimeUp, Ending]
    };

    /// The scene that comes before a level, if any does.
    pub fn before_level(level: u8, minutes: u16) -> Option<Self> {
        match level {
            12 if minutes <= 5 => Some(Self::Level12Short),
            2 | 6 | 12 => Some(Self::Level2),
            4 => Some(Self::Level4),
            8 => Some(Self::Level8),
            9 => Some(Self::Level9),
            _ => None,
        }
    }

    pub(super) fn script(self) -> &'static [Step] {
        match self {
            Self::Intro => INTRO,
            Self::Level2 => LEVEL_2,
            Self::Level4 => LEVEL_4,
            Self::Level8 => LEVEL_8,
            Self::Level9 => LEVEL_9,
            Self::Level12Short => LEVEL_12_SHORT,
            Self::TimeUp => TIME_UP,
            Self::Ending => ENDING,
        }
    }
}

/// An actor. There is one visitor at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Who {
    Princess,
    Vizier,
    /// The prince or the mouse, who share their images.
    Friend,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// Puts an actor at an x and a y, and plays the first frame of a sequence.
    Place(Who, Sequence, u8, u8, Facing),
    Start(Who, Sequence),
    HideVisitor,
    Cue(Sound),
    /// Runs so many ticks. A star twinkles in every other one, counted from the last, so two runs are not one.
    Run(u8),
    /// Runs so many ticks, each with a twinkle. The original does so until a sound has ended.
    Linger(u8),
    FadeIn,
    FadeOut,
    /// Lights the room at once.
    Show,
    /// In sixtieths of a second.
    TickLength(u8),
    Hourglass(u8),
    Sand,
    /// Starts the sand, in an hourglass that shows the time left.
    SandByTime,
    /// For so many ticks.
    Lightning(u8),
}

#[rustfmt::skip]
const INTRO: &[Step] = &[
    Place(Princess, PrincessStands, 120, 166, Left), FadeIn,
    Place(Vizier, VizierStands, 198, 166, Left), Run(2),
    Cue(Sound::TunePrincess), Linger(146),
    TickLength(8), Run(5),
    Cue(Sound::GateLowering), Linger(1),
    Cue(Sound::StoryDoor), Run(3),
    Start(Princess, PrincessTurns), Run(5),
    Start(Vizier, VizierWalks), Run(6),
    Cue(Sound::TuneVizierEnters), Start(Vizier, VizierHalts), Run(4), Run(18),
    Start(Vizier, VizierWalks), Run(30),
    Start(Vizier, VizierHalts), Run(35),
    Start(Vizier, VizierConjures), TickLength(7), Run(1),
    Start(Princess, PrincessShrinks), Run(17),
    Hourglass(1), Lightning(5), Linger(27),
    Start(Vizier, VizierLeaves), Sand, Run(6),
    Cue(Sound::TuneVizierLeaves), Run(24),
    Hourglass(2), Run(9),
    Start(Princess, PrincessSighs), Run(28), FadeOut,
];

#[rustfmt::skip]
const LEVEL_2: &[Step] = &[
    Cue(Sound::TuneWaiting), SandByTime, Place(Princess, PrincessStands, 120, 166, Right),
    FadeIn, Run(26), FadeOut,
];

#[rustfmt::skip]
const LEVEL_4: &[Step] = &[
    Cue(Sound::TuneWaiting), SandByTime, Place(Princess, PrincessLies, 92, 162, Left),
    FadeIn, Run(26), FadeOut,
];

#[rustfmt::skip]
const LEVEL_8: &[Step] = &[
    Cue(Sound::TuneMouse), SandByTime,
    Place(Friend, MouseWaits, 144, 167, Left), Place(Princess, PrincessKneels, 131, 169, Left),
    FadeIn, Run(20),
    Start(Friend, MousePauseReturn), Run(20),
    Start(Princess, PrincessRises), Run(20),
    HideVisitor, FadeOut,
];

#[rustfmt::skip]
const LEVEL_9: &[Step] = &[
    Cue(Sound::TuneMouse), SandByTime, Place(Princess, PrincessStands, 144, 169, Right), FadeIn,
    Place(Friend, MouseRun, 199, 167, Left), Run(5),
    Start(Princess, PrincessStrokes), Run(9),
    Start(Friend, MouseBegs), Run(58), FadeOut,
];

#[rustfmt::skip]
const LEVEL_12_SHORT: &[Step] = &[
    Cue(Sound::TuneLastMinutes), SandByTime, Place(Princess, PrincessStands, 156, 166, Left), FadeIn, Run(2),
    Start(Princess, PrincessTurns), Run(24), FadeOut,
];

const TIME_UP: &[Step] = &[Hourglass(7), Cue(Sound::TuneTimeUp), FadeIn, Run(2), Run(100), FadeOut];

#[rustfmt::skip]
const ENDING: &[Step] = &[
    Show, Cue(Sound::TuneEmbrace),
    Place(Princess, PrincessWaits, 136, 164, Left), Place(Friend, RunStart, 198, 164, Left), Run(8),
    Start(Princess, PrincessEmbraces), Run(5),
    Start(Friend, SkidHalt), Run(2),
    HideVisitor, Run(39),
    Place(Friend, MouseRun, 197, 164, Left), Run(9),
    Start(Friend, MouseSitsUp), Run(41), FadeOut,
];
