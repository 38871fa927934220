//! The sounds, with the original's numbers and lengths, and how they rank against each other.

use crate::stored::stored_enum;

macro_rules! sounds {
    ($($name:ident = $number:literal, rank $rank:literal, $cut:ident, lasts $sixtieths:literal;)*) => {
        stored_enum! {
            /// A sound. Its number is the original's; its resource is 10000 plus that.
            pub enum Sound { $($name = $number,)* }
        }

        impl Sound {
            /// Of two sounds, the one of lower rank is heard.
            pub fn rank(self) -> u8 {
                match self { $(Self::$name => $rank,)* }
            }

            /// Whether a sound of equal or lower rank may interrupt this one.
            pub fn can_be_cut(self) -> bool {
                match self { $(Self::$name => $cut,)* }
            }

            /// How long the original's lasts. Waits go by this, whatever is really played.
            pub fn sixtieths(self) -> u16 {
                match self { $(Self::$name => $sixtieths,)* }
            }
        }
    };
}

impl Sound {
    /// Whether it is music. No effect lasts two seconds, and every tune does.
    pub fn is_tune(self) -> bool {
        self.sixtieths() > 120
    }
}

const CUT: bool = true;
const WHOLE: bool = false;

sounds! {
    FatalLanding = 0, rank 20, WHOLE, lasts 10;
    Scream = 1, rank 30, CUT, lasts 66;
    SlabCrash = 2, rank 35, CUT, lasts 34;
    PlateClick = 3, rank 102, CUT, lasts 7;
    GateLowering = 4, rank 50, CUT, lasts 6;
    GateRising = 5, rank 55, CUT, lasts 8;
    GateSlam = 6, rank 48, WHOLE, lasts 31;
    GateHalt = 7, rank 48, CUT, lasts 5;
    WallBump = 8, rank 75, CUT, lasts 9;
    LedgeCatch = 9, rank 80, CUT, lasts 15;
    BladesClash = 10, rank 10, CUT, lasts 20;
    BladeSwish = 11, rank 18, CUT, lasts 7;
    OpponentWounded = 12, rank 12, CUT, lasts 7;
    HeroWounded = 13, rank 11, CUT, lasts 21;
    DoorShut = 14, rank 105, WHOLE, lasts 42;
    DoorGrinding = 15, rank 110, WHOLE, lasts 97;
    HeavyLanding = 16, rank 115, CUT, lasts 26;
    LightLanding = 17, rank 120, CUT, lasts 23;
    Gulp = 18, rank 125, WHOLE, lasts 38;
    Unsheathe = 19, rank 130, CUT, lasts 16;
    RattleA = 20, rank 145, CUT, lasts 8;
    RattleB = 21, rank 150, CUT, lasts 6;
    RattleC = 22, rank 155, CUT, lasts 7;
    Step = 23, rank 160, CUT, lasts 8;
    TuneDeath = 24, rank 1, WHOLE, lasts 217;
    TuneSuspense = 25, rank 1, WHOLE, lasts 149;
    TuneEmbrace = 26, rank 1, WHOLE, lasts 840;
    TuneWaiting = 27, rank 1, WHOLE, lasts 721;
    TuneDeathBySword = 28, rank 1, WHOLE, lasts 433;
    TuneVizierAppears = 29, rank 19, CUT, lasts 318;
    TuneLifePotion = 30, rank 1, WHOLE, lasts 213;
    TuneShadow = 32, rank 1, WHOLE, lasts 436;
    TuneHealing = 33, rank 1, WHOLE, lasts 141;
    TuneMouse = 35, rank 1, WHOLE, lasts 819;
    TuneTimeUp = 36, rank 1, WHOLE, lasts 944;
    TuneTriumph = 37, rank 1, WHOLE, lasts 248;
    PromptBeep = 38, rank 1, WHOLE, lasts 4;
    TuneFloating = 39, rank 0, WHOLE, lasts 1121;
    TuneLastMinutes = 40, rank 1, WHOLE, lasts 412;
    TuneLevelDone = 41, rank 1, WHOLE, lasts 766;
    TuneVizierDies = 43, rank 1, WHOLE, lasts 230;
    BonesRise = 44, rank 135, WHOLE, lasts 15;
    MirrorBreak = 45, rank 140, WHOLE, lasts 24;
    ChomperBite = 46, rank 15, WHOLE, lasts 26;
    ChomperSnap = 47, rank 16, CUT, lasts 28;
    Impaled = 48, rank 25, WHOLE, lasts 10;
    SpikesSpring = 49, rank 22, WHOLE, lasts 24;
    TunePrincess = 50, rank 1, WHOLE, lasts 871;
    StoryDoor = 51, rank 0, WHOLE, lasts 27;
    TuneVizierLeaves = 52, rank 1, WHOLE, lasts 1734;
    TuneVizierEnters = 53, rank 1, WHOLE, lasts 1005;
    TuneTitle = 54, rank 1, WHOLE, lasts 1502;
    TuneAbsence = 55, rank 1, WHOLE, lasts 974;
    TuneFinale = 56, rank 1, WHOLE, lasts 7483;
}
