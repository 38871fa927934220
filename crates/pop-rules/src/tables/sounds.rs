//! The sounds of play, with the original's numbers, and how they rank against each other.

use crate::stored::stored_enum;

macro_rules! sounds {
    ($($name:ident = $number:literal, rank $rank:literal, $cut:ident;)*) => {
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
        }
    };
}

const CUT: bool = true;
const WHOLE: bool = false;

sounds! {
    FatalLanding = 0, rank 20, WHOLE;
    Scream = 1, rank 30, CUT;
    SlabCrash = 2, rank 35, CUT;
    PlateClick = 3, rank 102, CUT;
    GateLowering = 4, rank 50, CUT;
    GateRising = 5, rank 55, CUT;
    GateSlam = 6, rank 48, WHOLE;
    GateHalt = 7, rank 48, CUT;
    WallBump = 8, rank 75, CUT;
    LedgeCatch = 9, rank 80, CUT;
    BladesClash = 10, rank 10, CUT;
    BladeSwish = 11, rank 18, CUT;
    OpponentWounded = 12, rank 12, CUT;
    HeroWounded = 13, rank 11, CUT;
    DoorShut = 14, rank 105, WHOLE;
    DoorGrinding = 15, rank 110, WHOLE;
    HeavyLanding = 16, rank 115, CUT;
    LightLanding = 17, rank 120, CUT;
    Gulp = 18, rank 125, WHOLE;
    Unsheathe = 19, rank 130, CUT;
    RattleA = 20, rank 145, CUT;
    RattleB = 21, rank 150, CUT;
    RattleC = 22, rank 155, CUT;
    Step = 23, rank 160, CUT;
    TuneDeath = 24, rank 1, WHOLE;
    TuneSuspense = 25, rank 1, WHOLE;
    TuneDeathBySword = 28, rank 1, WHOLE;
    TuneVizierAppears = 29, rank 19, CUT;
    TuneLifePotion = 30, rank 1, WHOLE;
    TuneShadow = 32, rank 1, WHOLE;
    TuneHealing = 33, rank 1, WHOLE;
    TuneTimeUp = 36, rank 1, WHOLE;
    TuneTriumph = 37, rank 1, WHOLE;
    PromptBeep = 38, rank 1, WHOLE;
    TuneFloating = 39, rank 0, WHOLE;
    TuneLevelDone = 41, rank 1, WHOLE;
    TuneVizierDies = 43, rank 1, WHOLE;
    BonesRise = 44, rank 135, WHOLE;
    MirrorBreak = 45, rank 140, WHOLE;
    ChomperBite = 46, rank 15, WHOLE;
    ChomperSnap = 47, rank 16, CUT;
    Impaled = 48, rank 25, WHOLE;
    SpikesSpring = 49, rank 22, WHOLE;
}
