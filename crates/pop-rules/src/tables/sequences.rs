//! The animation program. All movement comes from it.
//!
//! A sequence that does not end in `Goto` runs on into the next. `Gap` stands for the original's
//! unused moves, so that every offset is the one that traces record.

use super::{
    assembler::{Cue::*, Step, Step::*, program},
    frame::*,
};
use crate::Activity::*;

use Sequence as S;

program! {
    RunEntry: [Be(Moving), Goto(S::RunCycle)]
    RunStart: [Be(Moving)]
    RunStartStride: [
        Show(RUN_START_1), Show(RUN_START_2), Show(RUN_START_3), Show(RUN_START_4), Forward(8),
        Show(RUN_START_5), Forward(3), Show(RUN_START_6), Forward(3),
    ]
    RunCycle: [
        Show(RUN_1), Forward(5), Show(RUN_2), Forward(1), Play(Footstep), Show(RUN_3), Forward(2),
        Show(RUN_4), Forward(4), Show(RUN_5), Forward(5), Show(RUN_6), Forward(2),
    ]
    RunCycleFootfall: [Play(Footstep), Show(RUN_7), Forward(3), Show(RUN_8), Forward(4), Goto(S::RunCycle)]
    Idle: [Be(Still), Show(STAND), Goto(S::Idle)]
    GuardRelax: [Be(Moving)]
    GuardIdle: [Show(AT_EASE), Goto(S::GuardIdle)]
    BonesRise: [
        Be(Locked), Forward(10), Show(IMPALED), Show(IMPALED), Forward(-7), Down(-2), Show(HALVED),
        Forward(5), Down(2), Show(AT_EASE), Forward(-1), Goto(S::Stance),
    ]
    GuardTakeStance: [Goto(S::Stance)]
    Unsheathe: [
        Be(Moving), Forward(2), Show(UNSHEATHE_1), Show(UNSHEATHE_2), Forward(2), Show(UNSHEATHE_3),
        Forward(2), Show(UNSHEATHE_4), Forward(3),
    ]
    Stance: [Be(Moving), Play(Noise), Show(STANCE_1), Show(STANCE_2)]
    StanceHeld: [Show(STANCE_3), Goto(S::StanceHeld)]
    Wounded: [
        Be(Locked), Velocity(-1, 0), Show(WOUNDED_1), Forward(-1), Down(1), Show(WOUNDED_2), Forward(-1),
        Show(WOUNDED_3), Forward(-1), Down(2), Forward(-2), Down(1), Forward(-5), Down(-4),
        Goto(S::ThrustRecover), Gap(26),
    ]
    GuardStepIn: [
        Be(Moving), Velocity(1, 0), Forward(2), Show(STEP_IN_1), Forward(4), Show(STEP_IN_2),
        Show(STEP_IN_3), Goto(S::Stance),
    ]
    HeroStepIn: [Be(Moving), Velocity(1, 0), Forward(6), Show(STEP_IN_2), Show(STEP_IN_3), Goto(S::Stance)]
    StepAway: [
        Be(Moving), Velocity(-1, 0), Forward(-3), Show(RETREAT_2), Forward(-2), Show(RECOVER_3),
        Goto(S::Stance),
    ]
    GuardThrust: [Be(Moving), Velocity(-1, 0), Show(WIND_UP)]
    HeroThrust: [Be(Moving), Show(THRUST_1)]
    ThrustLunge: [Be(Moving), Show(THRUST_2), Show(THRUST_3), Show(THRUST_4)]
    ThrustRecoil: [Be(Locked), Show(RECOVER_1)]
    ThrustRecover: [Be(Moving), Show(RECOVER_2), Show(RECOVER_3), Goto(S::Stance)]
    Deflected: [Be(Moving), Show(DEFLECTED), Goto(S::ThrustRecoil)]
    Riposte: [Show(RIPOSTE), Goto(S::ThrustLunge)]
    Parry: [Show(PARRY_START)]
    ParryRaised: [Show(PARRY), Goto(S::Stance)]
    ParryAfterDeflection: [Show(RETREAT_1), Show(RETREAT_2), Goto(S::ParryRaised)]
    LandArmed: [Be(Moving), JoltHere, Goto(S::Stance)]
    ArmedReboundBack: [Be(Locked), Forward(-8), Goto(S::Stance)]
    ArmedReboundForward: [Be(Locked), Show(RETREAT_2), Show(RECOVER_3), Goto(S::Stance), Gap(7)]
    ArmedAboutFace: [Be(Locked), Reverse, Forward(5), Goto(S::StepAway)]
    GuardAboutFace: [Be(Locked), Reverse, Forward(18), Goto(S::GuardRelax)]
    LeapStanding: [
        Be(Moving), Show(LEAP_1), Show(LEAP_2), Forward(2), Show(LEAP_3), Forward(2), Show(LEAP_4),
        Forward(2), Show(LEAP_5), Forward(2), Show(LEAP_6), Forward(2), Show(LEAP_7), Forward(7),
        Show(LEAP_8), Forward(9), Show(LEAP_9), Forward(5), Down(-6), Show(LEAP_10), Forward(1), Down(6),
        Show(LEAP_11), Forward(4), JoltHere, Play(Footstep), Show(LEAP_12), Forward(-3), Show(LEAP_13),
        Forward(5), Show(LEAP_14), Play(Footstep), Show(LEAP_15), Show(LEAP_16), Show(LEAP_17),
        Show(LEAP_18), Forward(1), Goto(S::Idle),
    ]
    LeapRunning: [
        Be(Moving), Play(Footstep), Show(RUN_LEAP_1), Forward(5), Show(RUN_LEAP_2), Forward(6),
        Show(RUN_LEAP_3), Forward(3), Show(RUN_LEAP_4), Forward(5), Play(Footstep), Show(RUN_LEAP_5),
        Forward(7), Show(RUN_LEAP_6), Forward(12), Down(-3), Show(RUN_LEAP_7), Forward(8), Down(-9),
        Show(RUN_LEAP_8), Forward(8), Down(-2), Show(RUN_LEAP_9), Forward(4), Down(11), Show(RUN_LEAP_10),
        Forward(4), Down(3), Show(RUN_LEAP_11), Forward(5), JoltHere, Play(Footstep), Goto(S::RunCycle),
    ]
    DuckRunning: [
        Be(Moving), Forward(1), Show(DUCK_1), Forward(2), Forward(2), Show(DUCK_2), Forward(2),
        Show(CROUCH), Forward(2), Show(CROUCH), Forward(2),
    ]
    DuckRunningHeld: [Show(CROUCH), Goto(S::DuckRunningHeld), Gap(1)]
    DuckHop: [
        Be(Moving), Forward(1), Show(RISE_1), Show(RISE_2), Forward(2), Show(RISE_3), Forward(2),
        Show(DUCK_2), Forward(2),
    ]
    DuckHopHeld: [Show(CROUCH), Goto(S::DuckHopHeld)]
    AboutFaceUnsheathe: [
        Be(Turning), Reverse, Forward(6), Show(TURN_1), Forward(1), Show(TURN_2), Goto(S::Unsheathe),
    ]
    AboutFace: [
        Be(Turning), Reverse, Forward(6), Show(TURN_1), Forward(1), Show(TURN_2), Forward(2), Show(TURN_3),
        Forward(-1), Show(TURN_4), Forward(1), Show(TURN_5), Forward(-2), Show(TURN_6), Show(TURN_7),
        Show(TURN_8), Goto(S::Idle),
    ]
    RunFromTurn: [Be(Moving), Forward(-1), Goto(S::RunStartStride)]
    SkidReverse: [
        Be(Moving), Forward(1), Show(SKID_1), Forward(1), Play(Footstep), Show(SKID_2), Forward(8),
        Show(SKID_3), Play(Footstep), Show(SKID_4), Forward(7), Show(SKID_5), Forward(3), Show(SKID_6),
        Forward(1), Show(SKID_7), Show(SKID_8), Forward(2), Show(SKID_9), Forward(-1), Show(SKID_10),
        Show(SKID_11), Show(SKID_12), Forward(-1), Show(SKID_13), Forward(-14), Reverse,
        Goto(S::RunCycleFootfall),
    ]
    DropBackward: [
        Be(Dropping), Down(-1), Show(FALL_1), Forward(-2), Down(6), Show(FALL_2), Forward(-2), Down(9),
        Show(FALL_3), Forward(-1), Down(12), Show(FALL_4), Forward(-3), Velocity(0, 15), Goto(S::Plummet),
    ]
    GuardDropBackward: [
        Be(Dropping), Down(-1), Forward(-2), Show(FALL_1), Forward(-3), Down(6), Show(FALL_2), Forward(-3),
        Down(9), Show(FALL_3), Forward(-2), Down(12), Show(FALL_4), Forward(-3), Velocity(0, 15),
        Goto(S::Plummet),
    ]
    GuardDropForward: [
        Be(Dropping), Forward(1), Down(-1), Show(FALL_1), Forward(2), Down(6), Show(FALL_2), Forward(-1),
        Down(9), Show(FALL_3), Down(12), Show(FALL_4), Forward(-2), Velocity(1, 15), Goto(S::Plummet),
    ]
    Drop: [Be(Dropping), Forward(1), Down(3), GotoIfFloating(S::DropFloating)]
    DropTumble: [
        Show(FALL_1), Forward(2), Down(6), Show(FALL_2), Forward(-1), Down(9), Show(FALL_3), Down(12),
        Show(FALL_4), Forward(-2), Velocity(1, 15), Goto(S::Plummet),
    ]
    DropAlongWall: [Forward(-1), Down(-3), Goto(S::DropTumble)]
    DropNudged: [Forward(1), Goto(S::Drop)]
    DropFloating: [
        Show(FALL_1), Forward(2), Down(3), Show(FALL_2), Forward(-1), Down(4), Show(FALL_3), Down(5),
        Show(FALL_4), Forward(-2), Velocity(1, 6), Goto(S::Plummet),
    ]
    DropAfterStandingLeap: [
        Be(Dropping), Forward(1), Down(3), Show(FALL_1), Forward(2), Down(6), Show(FALL_2), Forward(1),
        Down(9), Show(FALL_3), Forward(2), Down(12), Show(FALL_4), Velocity(2, 15), Goto(S::Plummet),
    ]
    DropAfterRunningLeap: [
        Be(Dropping), Forward(1), Down(3), Show(FALL_1), Forward(3), Down(6), Show(FALL_2), Forward(2),
        Down(9), Show(FALL_3), Forward(3), Down(12), Show(FALL_4), Velocity(3, 15), Goto(S::Plummet),
    ]
    ReachLedge: [
        Be(Moving), Show(JUMP_UP_1), Show(JUMP_UP_2), Show(JUMP_UP_3), Show(JUMP_UP_4), Show(JUMP_UP_5),
        Show(JUMP_UP_6), Show(JUMP_UP_7), Show(JUMP_UP_8), Show(JUMP_UP_9), Show(JUMP_UP_10),
        Show(JUMP_UP_11), Be(Hanging), Show(JUMP_UP_12), Show(JUMP_UP_13), Show(JUMP_UP_14),
        Goto(S::Dangle),
    ]
    ReachLedgeForward: [
        Be(Moving), Show(JUMP_UP_1), Show(JUMP_UP_2), Show(JUMP_UP_3), Show(JUMP_UP_4), Show(JUMP_UP_5),
        Show(JUMP_UP_6), Show(JUMP_UP_7), Show(JUMP_UP_8), Show(JUMP_UP_9), Show(JUMP_UP_10),
        Show(JUMP_UP_11), Be(Hanging), Forward(1), Show(JUMP_UP_12), Forward(2), Show(JUMP_UP_13),
        Forward(1), Show(JUMP_UP_14), Goto(S::Dangle),
    ]
    ReachLedgeBackward: [
        Be(Moving), Show(JUMP_UP_1), Show(JUMP_UP_2), Show(JUMP_UP_3), Show(JUMP_UP_4), Show(JUMP_UP_5),
        Show(JUMP_UP_6), Show(JUMP_UP_7), Show(JUMP_UP_8), Show(JUMP_UP_9), Show(JUMP_UP_10), Forward(-1),
        Show(JUMP_UP_11), Be(Hanging), Forward(-2), Show(JUMP_UP_12), Forward(-1), Show(JUMP_UP_13),
        Forward(-1), Show(JUMP_UP_14), Goto(S::Dangle),
    ]
    Dangle: [Be(Hanging), Show(HANG_5)]
    DangleSwing: [
        Show(HANG_4), Show(HANG_3), Show(HANG_2), Show(HANG_1), Show(HANG_1), Show(HANG_1), Show(HANG_2),
        Show(HANG_3), Show(HANG_4), Show(HANG_5), Show(HANG_6), Show(HANG_7), Show(HANG_8), Show(HANG_9),
        Show(HANG_10), Show(HANG_11), Show(HANG_12), Show(HANG_13), Show(HANG_11), Show(HANG_10),
        Show(HANG_9), Show(HANG_8), Show(HANG_7), Show(HANG_6), Show(HANG_5), Show(HANG_4), Show(HANG_3),
        Show(HANG_2), Show(HANG_1), Show(HANG_2), Show(HANG_3), Show(HANG_4), Show(HANG_5), Show(HANG_6),
        Show(HANG_7), Show(HANG_8), Show(HANG_9), Show(HANG_10), Show(HANG_9), Show(HANG_8), Show(HANG_7),
        Show(HANG_6), Goto(S::LetGoLand),
    ]
    DangleFlat: [Be(HangingFlat), Show(HANG_6), Show(HANG_7), Show(HANG_7), Show(HANG_6), Show(HANG_6)]
    DangleFlatHeld: [Show(HANG_5), Goto(S::DangleFlatHeld)]
    PullUpBlocked: [
        Show(CLIMB_1), Show(CLIMB_2), Show(CLIMB_3), Show(CLIMB_3), Show(CLIMB_4), Show(CLIMB_4),
        Show(CLIMB_4), Show(CLIMB_4), Show(CLIMB_3), Show(CLIMB_2), Show(CLIMB_1), Forward(-7),
        Goto(S::LetGoLand),
    ]
    LowerDown: [
        Be(Moving), Show(CLIMB_14), Show(CLIMB_11), Show(CLIMB_10), Show(CLIMB_9), Show(CLIMB_8),
        Show(CLIMB_7), Forward(-5), Down(63), RowDown, Be(Dropping), Show(CLIMB_6), Show(CLIMB_4),
        Show(CLIMB_2), Show(HANG_5), Be(Hanging), Goto(S::DangleSwing),
    ]
    PullUp: [
        Be(Moving), Show(CLIMB_1), Show(CLIMB_2), Show(CLIMB_3), Show(CLIMB_4), Show(CLIMB_5),
        Show(CLIMB_6), Forward(5), Down(-63), RowUp, Show(CLIMB_7), Show(CLIMB_8), Show(CLIMB_9),
        Show(CLIMB_10), Show(CLIMB_11), Show(CLIMB_12), Show(CLIMB_13), Show(CLIMB_14), Be(Locked),
        Show(CLIMB_15), Be(Moving), Show(RISE_9), Show(RISE_10), Forward(1), Goto(S::Idle),
    ]
    LetGoLand: [
        Show(LET_GO_1), Show(LET_GO_2), Be(Locked), Show(LET_GO_3), Be(Moving), JoltHere, Play(Noise),
        Show(LET_GO_4), Show(LET_GO_5), Forward(3), Goto(S::Idle),
    ]
    LetGoDrop: [
        Be(Dropping), Show(LET_GO_1), Down(6), Show(LET_GO_1), Down(9), Show(LET_GO_1), Down(12),
        Forward(2), Velocity(0, 12), Goto(S::Plummet),
    ]
    Plummet: [Be(Falling)]
    PlummetHeld: [Show(FALL_5), Goto(S::PlummetHeld)]
    SkidHalt: [
        Be(Moving), Show(SKID_1), Forward(2), Play(Footstep), Show(SKID_2), Forward(7), Show(SKID_3),
        Play(Footstep), Show(SKID_4), Forward(2), Show(TURN_5), Forward(-2), Show(TURN_6), Show(TURN_7),
        Show(TURN_8), Goto(S::Idle),
    ]
    HopToCeiling: [
        Be(Moving), Show(JUMP_UP_1), Show(JUMP_UP_2), Show(JUMP_UP_3), Show(JUMP_UP_4), Show(JUMP_UP_5),
        Show(JUMP_UP_6), Show(JUMP_UP_7), Show(JUMP_UP_8), Show(JUMP_UP_9), Show(JUMP_UP_10),
        Show(JUMP_UP_11), Show(JUMP_UP_12), Be(Still), JoltAbove, Show(JUMP_UP_13), Goto(S::LetGoLand),
    ]
    HopOpenAir: [
        Be(Moving), Show(JUMP_UP_1), Show(JUMP_UP_2), Show(JUMP_UP_3), Show(JUMP_UP_4), Show(JUMP_UP_5),
        Show(JUMP_UP_6), Show(JUMP_UP_7), Show(JUMP_UP_8), Show(JUMP_UP_9), Show(JUMP_UP_10),
        Show(JUMP_UP_11), Show(JUMP_UP_12), Show(JUMP_UP_13), Down(-4), Show(JUMP_UP_13), Down(-2),
        Show(JUMP_UP_13), Show(JUMP_UP_13), Down(2), Show(JUMP_UP_13), Down(4), Goto(S::LetGoLand), Gap(91),
    ]
    CatchLedge: [Be(Dropping), Show(JUMP_UP_14), Goto(S::Dangle)]
    Rebound: [Be(Locked), Forward(-4), Show(TURN_6), Show(TURN_7), Show(TURN_8), Goto(S::Idle)]
    ReboundDrop: [
        Be(Locked), Forward(1), Down(3), GotoIfFloating(S::ReboundDropFloating), Show(FALL_1), Forward(2),
        Down(6), Show(FALL_2), Forward(-1), Down(9), Show(FALL_3), Down(12), Show(FALL_4), Forward(-2),
        Velocity(0, 15), Goto(S::Plummet),
    ]
    ReboundDropFloating: [
        Show(FALL_1), Forward(2), Down(3), Show(FALL_2), Forward(-1), Down(4), Show(FALL_3), Down(5),
        Show(FALL_4), Forward(-2), Velocity(0, 6), Goto(S::Plummet),
    ]
    ReboundCrouch: [
        Be(Locked), Forward(-1), Down(-4), Show(FALL_1), Forward(-1), Down(3), Forward(-3), Down(1),
        JoltHere, Forward(1), Play(Footstep), Show(DUCK_1), Forward(2), Show(DUCK_2), Play(Footstep),
        Show(CROUCH), Goto(S::Rise),
    ]
    ProbeEdge: [
        Show(STEP_1), Forward(1), Show(STEP_2), Show(STEP_3), Forward(2), Show(STEP_4), Forward(4),
        Show(STEP_5), Forward(3), Show(STEP_6), Forward(-4), Show(PROBE), Play(Footstep), JoltHere,
        Forward(-4), Show(RISE_7), Forward(-2), Show(RISE_8), Show(RISE_9), Show(RISE_10), Goto(S::Idle),
        Gap(5),
    ]
    Tiptoe14: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(3),
        Show(STEP_4), Forward(4), Show(STEP_5), Forward(3), Show(STEP_6), Forward(-1), Forward(3),
        Show(STEP_7), Show(STEP_8), Show(STEP_9), Show(STEP_10), Show(STEP_11), Show(STEP_12),
        Goto(S::Idle),
    ]
    Tiptoe13: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(3),
        Show(STEP_4), Forward(4), Show(STEP_5), Forward(3), Show(STEP_6), Forward(-1), Forward(2),
        Show(STEP_7), Show(STEP_8), Show(STEP_9), Show(STEP_10), Show(STEP_11), Show(STEP_12),
        Goto(S::Idle),
    ]
    Tiptoe12: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(3),
        Show(STEP_4), Forward(4), Show(STEP_5), Forward(3), Show(STEP_6), Forward(-1), Forward(1),
        Show(STEP_7), Show(STEP_8), Show(STEP_9), Show(STEP_10), Show(STEP_11), Show(STEP_12),
        Goto(S::Idle),
    ]
    Tiptoe11: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(3),
        Show(STEP_4), Forward(4), Show(STEP_5), Forward(3), Show(STEP_6), Forward(-1), Show(STEP_7),
        Show(STEP_8), Show(STEP_9), Show(STEP_10), Show(STEP_11), Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe10: [Be(Moving), Show(STEP_1), Forward(1)]
    Tiptoe10Stride: [
        Show(STEP_2), Forward(1), Show(STEP_3), Forward(3), Show(STEP_4), Forward(4), Show(STEP_5),
        Forward(3), Show(STEP_6), Forward(-2), Show(STEP_8), Show(STEP_9), Show(STEP_10), Show(STEP_11),
        Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe9: [Be(Moving), Show(STEP_1), Goto(S::Tiptoe10Stride)]
    Tiptoe8: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(3),
        Show(STEP_4), Forward(4), Show(STEP_5), Forward(-1), Show(STEP_7), Show(STEP_8), Show(STEP_9),
        Show(STEP_10), Show(STEP_11), Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe7: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(3),
        Show(STEP_4), Forward(2), Show(STEP_9), Show(STEP_10), Show(STEP_11), Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe6: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(2),
        Show(STEP_4), Forward(2), Show(STEP_9), Show(STEP_10), Show(STEP_11), Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe5: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(2),
        Show(STEP_4), Forward(1), Show(STEP_9), Show(STEP_10), Show(STEP_11), Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe4: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(2),
        Show(STEP_11), Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe3: [
        Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_3), Forward(1),
        Show(STEP_11), Show(STEP_12), Goto(S::Idle),
    ]
    Tiptoe2: [Be(Moving), Show(STEP_1), Forward(1), Show(STEP_2), Forward(1), Show(STEP_12), Goto(S::Idle)]
    Tiptoe1: [Be(Moving), Show(STEP_1), Forward(1), Show(STEP_12), Goto(S::Idle)]
    Duck: [Be(Moving), Forward(1), Show(DUCK_1), Forward(2), Show(DUCK_2)]
    DuckHeld: [Show(CROUCH), Goto(S::DuckHeld)]
    Rise: [
        Be(Locked), Forward(1), Show(RISE_1), Show(RISE_2), Forward(2), Show(RISE_3), Show(RISE_4),
        Forward(1), Show(RISE_5), Show(RISE_6), Show(RISE_7), Forward(-4), Show(RISE_8), Show(RISE_9),
        Show(RISE_10), Goto(S::Idle),
    ]
    TakeSword: [
        Be(Moving), UseItem, Show(SHEATHE_1), Show(SHEATHE_1), Show(SHEATHE_1), Show(SHEATHE_1),
        Show(SHEATHE_1), Show(SHEATHE_1), Show(SHEATHE_2), Show(SHEATHE_3), Show(SHEATHE_4),
        Goto(S::SheatheSlow),
    ]
    SheatheSlow: [
        Be(Moving), Forward(-5), Show(SHEATHE_5), Show(SHEATHE_6), Show(SHEATHE_7), Show(SHEATHE_8),
        Show(SHEATHE_9), Show(SHEATHE_10), Show(SHEATHE_11), Show(SHEATHE_12), Show(SHEATHED_1),
        Show(SHEATHED_1), Show(SHEATHED_2), Show(SHEATHED_2), Show(SHEATHED_2), Show(TURN_4), Forward(1),
        Show(TURN_5), Forward(-2), Be(Locked), Show(TURN_6), Be(Moving), Show(TURN_7), Show(TURN_8),
        Goto(S::Idle),
    ]
    SheatheQuick: [
        Be(Moving), Forward(-5), Show(SHEATHE_6), Show(SHEATHE_8), Show(SHEATHE_10), Show(SHEATHE_12),
        Show(SHEATHED_2), Forward(-1), Goto(S::Idle),
    ]
    Drink: [
        Be(Moving), Forward(4), Show(DRINK_1), Show(DRINK_2), Show(DRINK_3), Show(DRINK_4), Show(DRINK_5),
        Show(DRINK_6), Show(DRINK_7), Play(Gulp), Show(DRINK_8), Show(DRINK_9), Show(DRINK_10),
        Show(DRINK_11), Show(DRINK_12), Show(DRINK_13), Show(DRINK_14), Show(DRINK_15), Show(DRINK_15),
        Show(DRINK_15), UseItem, Show(DRINK_15), Show(DRINK_15), Show(DRINK_11), Show(DRINK_8), Forward(-4),
        Goto(S::Idle),
    ]
    LandLight: [Be(Locked), JoltHere, Forward(1), Show(DUCK_1), Forward(2), Show(DUCK_2), Be(Moving)]
    LandLightHeld: [Show(CROUCH), Goto(S::LandLightHeld), Gap(32)]
    LandHeavy: [
        Be(Locked), JoltHere, Down(-2), Forward(1), Forward(2), Show(DUCK_2), Show(CROUCH), Show(CROUCH),
        Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH),
        Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH),
        Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH),
        Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Show(CROUCH), Forward(1),
        Show(RISE_1), Show(RISE_1), Show(RISE_1), Show(RISE_2), Forward(2), Show(RISE_3), Show(RISE_4),
        Forward(1), Down(1), Show(RISE_5), Down(1), Show(RISE_6), Show(RISE_7), Forward(-4), Show(RISE_8),
        Show(RISE_9), Show(RISE_10), Goto(S::Idle),
    ]
    LandFatal: [Be(Locked), JoltHere, Down(-2), Forward(3), Show(DEAD), Nothing]
    LandFatalHeld: [Show(DEAD), Goto(S::LandFatalHeld)]
    DieSword: [Be(Locked), Goto(S::Collapse)]
    Collapse: [
        Be(Moving), Nothing, Show(COLLAPSE_1), Show(COLLAPSE_2), Show(COLLAPSE_3), Show(COLLAPSE_4),
        Forward(1), Show(COLLAPSE_5), Forward(-4),
    ]
    CollapseHeld: [Show(DEAD), Goto(S::CollapseHeld)]
    DieSpikes: [Be(Moving), JoltHere, Forward(4), Show(IMPALED), Nothing]
    DieSpikesHeld: [Show(IMPALED), Goto(S::DieSpikesHeld)]
    DieChomper: [Be(Moving), Show(HALVED), Nothing]
    DieChomperHeld: [Show(HALVED), Goto(S::DieChomperHeld)]
    HitBySlab: [Goto(S::LandHeavy), Gap(9)]
    ExitStairs: [
        Be(Locked), Forward(-5), Down(-1), Play(Footstep), Show(STAIRS_1), Show(STAIRS_2), Show(STAIRS_3),
        Forward(1), Show(STAIRS_4), Forward(-4), Down(-3), Play(Footstep), Show(STAIRS_5), Forward(-4),
        Down(-2), Show(STAIRS_6), Forward(-2), Down(-3), Show(STAIRS_7), Forward(-3), Down(-8),
        Play(LevelTune), Play(Footstep), Show(STAIRS_8), Forward(-1), Down(-1), Show(STAIRS_9), Forward(-3),
        Down(-4), Show(STAIRS_10), Forward(-1), Down(-5), Play(Footstep), Show(STAIRS_11), Forward(-2),
        Down(-1), Show(STAIRS_12), Show(HIDDEN), Play(Footstep), Show(HIDDEN), Show(HIDDEN), Show(HIDDEN),
        Play(Footstep), Show(HIDDEN), Show(HIDDEN), Show(HIDDEN), Play(Footstep), Show(HIDDEN),
        Show(HIDDEN), Show(HIDDEN), Play(Footstep), FinishLevel,
    ]
    ExitStairsHeld: [Show(HIDDEN), Goto(S::ExitStairsHeld)]
    // The vizier and the princess have frames of their own, which `story::poses` numbers.
    VizierStands: [Show(54), Goto(S::VizierStands)]
    VizierConjures: [
        Show(85), Show(67), Show(67), Show(67), Show(67), Show(67), Show(67), Show(67), Show(67), Show(67),
        Show(67), Show(68), Show(69), Show(70), Show(71), Show(72), Show(73), Show(74), Show(75), Show(83),
        Show(84),
    ]
    VizierConjuresHeld: [Show(76), Goto(S::VizierConjuresHeld)]
    VizierWalks: [Forward(1)]
    VizierStep: [Show(48), Forward(2)]
    VizierStride: [
        Show(49), Forward(6), Show(50), Forward(1), Show(51), Forward(-1), Show(52), Forward(1), Show(53),
        Forward(1), Goto(S::VizierStep),
    ]
    VizierHalts: [Forward(1), Show(55), Show(56), Goto(S::VizierStands)]
    VizierLeaves: [
        Show(77), Show(78), Show(79), Show(80), Show(81), Show(82), Forward(1), Show(54), Show(54), Show(54),
        Show(54), Show(54), Show(54), Show(57), Show(58), Show(59), Show(60), Show(61), Forward(2), Show(62),
        Forward(-1), Show(63), Forward(-3), Show(64), Show(65), Forward(-1), Show(66), Reverse, Forward(16),
        Forward(3), Goto(S::VizierStride),
    ]
    PrincessStands: [Show(11), Goto(S::PrincessStands)]
    PrincessTurns: [
        Show(2), Show(3), Show(4), Show(5), Show(6), Show(7), Show(8), Show(9), Reverse, Forward(8), Show(11),
        Goto(S::PrincessStands),
    ]
    PrincessShrinks: [
        Reverse, Forward(11), Show(12), Forward(1), Show(13), Forward(1), Show(14), Forward(3), Show(15),
        Forward(1), Show(16),
    ]
    PrincessShrinksHeld: [Show(17), Goto(S::PrincessShrinksHeld)]
    PrincessLies: [Show(19), Goto(S::PrincessLies)]
    PrincessWaits: [Show(20), Goto(S::PrincessWaits)]
    PrincessEmbraces: [
        Show(21), Forward(1), Show(22), Show(23), Show(24), Forward(1), Show(25), Forward(-3), Show(26),
        Forward(-2), Show(27), Forward(-4), Show(28), Forward(-3), Show(29), Forward(-2), Show(30),
        Forward(-3), Show(31), Forward(-1), Show(32),
    ]
    PrincessEmbracesHeld: [Show(33), Goto(S::PrincessEmbracesHeld)]
    PrincessKneels: [Show(37), Goto(S::PrincessKneels)]
    PrincessRises: [
        Show(37), Show(38), Show(39), Show(40), Show(41), Show(42), Show(43), Show(44), Show(45), Show(46),
        Show(47), Reverse, Forward(12),
    ]
    PrincessRisesHeld: [Show(11), Goto(S::PrincessRisesHeld)]
    PrincessStrokes: [
        Show(11), Show(11), Reverse, Forward(13), Show(47), Show(46), Show(45), Show(44), Show(43), Show(42),
        Show(41), Show(40), Show(39), Show(38), Show(37), Show(36), Show(36), Show(36), Show(35), Show(35),
        Show(35), Show(34), Show(34), Show(34), Show(34), Show(34), Show(34), Show(34), Show(35), Show(35),
        Show(36), Show(36), Show(36), Show(35), Show(35), Show(35), Show(34), Show(34), Show(34), Show(34),
        Show(34), Show(34), Show(34), Show(35), Show(35), Show(36), Show(36), Show(36), Show(35), Show(35),
        Show(35), Show(34), Show(34), Show(34), Show(34), Show(34), Show(34), Show(34), Show(34), Show(34),
        Show(35), Show(35), Show(35),
    ]
    PrincessStrokesHeld: [Show(36), Goto(S::PrincessStrokesHeld)]
    PrincessSighs: [Show(1)]
    PrincessSighsHeld: [Show(18), Goto(S::PrincessSighsHeld)]
    MouseRun: [Be(Moving)]
    MouseScurry: [
        Show(MOUSE_1), Forward(5), Show(MOUSE_1), Forward(3), Show(MOUSE_2), Forward(4),
        Goto(S::MouseScurry),
    ]
    MouseWaits: [Show(MOUSE_1), Goto(S::MouseWaits)]
    MouseBegs: [Show(MOUSE_3), Goto(S::MouseBegs)]
    MousePauseReturn: [
        Be(Still), Show(MOUSE_1), Show(MOUSE_1), Show(MOUSE_1), Show(MOUSE_3), Show(MOUSE_3), Show(MOUSE_3),
        Show(MOUSE_3), Show(MOUSE_3), Show(MOUSE_3), Show(MOUSE_3), Show(MOUSE_3), Reverse, Forward(8),
        Goto(S::MouseScurry),
    ]
    MouseSitsUp: [Show(MOUSE_1), Show(MOUSE_1)]
    MouseSitsUpHeld: [Show(MOUSE_3), Goto(S::MouseSitsUpHeld)]
}
