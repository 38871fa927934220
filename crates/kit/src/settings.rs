//! The manifest's `[kit]` table as it is written. `docs/kit.md` describes each key.

#![allow(missing_docs, reason = "the fields are the documented keys")]

use std::collections::BTreeMap;

use beamsmith_art::Hue;
use serde::Deserialize;

use crate::powers::tables::table_or_flag;
pub use crate::powers::tables::*;
use crate::script::Script;

/// The whole table. Lengths are pixels, times are seconds, and speeds are pixels a second.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub style: Style,
    pub lives: Option<u32>,
    pub collect_all: bool,
    pub remember: Option<bool>,
    pub fade: Option<f64>,
    pub title: Option<String>,
    pub paused: Option<String>,
    pub game_over: Option<String>,
    pub ending: Option<String>,
    pub status: Option<String>,
    pub ink: Option<Hue>,
    pub paper: Option<Hue>,
    pub camera: CameraMode,
    pub look_ahead: Option<u32>,
    pub enemy_shots: Option<u32>,
    pub hero: HeroTable,
    pub tiles: TilesTable,
    pub enemies: BTreeMap<String, EnemyTable>,
    pub objects: BTreeMap<String, EnemyTable>,
    pub platforms: BTreeMap<String, PlatformTable>,
    /// Not a key: whoever reads the game's script fills it in.
    #[serde(skip)]
    pub script: Script,
    /// Nor is this: the Names of the places that the maps' [doors lead to](crate::place_led_to).
    #[serde(skip)]
    pub places: Vec<String>,
}

/// How the world is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// From the side, with gravity.
    #[default]
    Platformer,
    /// From above.
    Topdown,
}

/// `[kit.hero]`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HeroTable {
    pub sprite: Option<String>,
    #[serde(rename = "box")]
    pub body: Option<(u32, u32)>,
    pub speed: Option<f64>,
    pub run_up: Option<f64>,
    pub jump_height: Option<u32>,
    pub jump_time: Option<f64>,
    pub fall_speed: Option<f64>,
    pub climb_speed: Option<f64>,
    pub edge_time: Option<f64>,
    pub early_jump_time: Option<f64>,
    pub jump_with: Option<JumpWith>,
    pub health: Option<u32>,
    pub safe_time: Option<f64>,
    pub shot: Option<HeroShotTable>,
    pub weapons: BTreeMap<String, HeroShotTable>,
    pub switch_with: Option<String>,
    #[serde(deserialize_with = "table_or_flag")]
    pub melee: Option<MeleeTable>,
    #[serde(deserialize_with = "table_or_flag")]
    pub double_jump: Option<DoubleJumpTable>,
    #[serde(deserialize_with = "table_or_flag")]
    pub dash: Option<DashTable>,
    #[serde(deserialize_with = "table_or_flag")]
    pub wall_jump: Option<WallJumpTable>,
    #[serde(deserialize_with = "table_or_flag")]
    pub crouch: Option<CrouchTable>,
    #[serde(deserialize_with = "table_or_flag")]
    pub knock_back: Option<KnockBackTable>,
    pub swim: bool,
    pub locked: Vec<String>,
    pub animations: BTreeMap<String, AnimationEntry>,
}

/// The controls that jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum JumpWith {
    Up,
    Fire,
    Fire2,
    Both,
}

/// The hero's `shot`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroShotTable {
    pub sprite: String,
    pub speed: Option<f64>,
    pub every: Option<f64>,
    pub max: Option<u32>,
    pub damage: Option<u32>,
    pub animation: Option<AnimationEntry>,
}

/// One of `[kit.enemies]` or `[kit.objects]`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EnemyTable {
    pub sprite: Option<String>,
    #[serde(rename = "box")]
    pub body: Option<(u32, u32)>,
    pub moves: Option<Moves>,
    pub flying: bool,
    pub speed: Option<f64>,
    pub range: Option<u32>,
    pub bob: Option<u32>,
    pub bob_time: Option<f64>,
    pub health: Option<u32>,
    pub score: Option<u16>,
    pub stompable: Option<bool>,
    pub shootable: Option<bool>,
    pub harmful: Option<bool>,
    pub flash: Option<Hue>,
    pub keep: bool,
    pub returns: bool,
    pub spawned: Option<u32>,
    pub shot: Option<EnemyShotTable>,
    pub animations: BTreeMap<String, AnimationEntry>,
}

impl EnemyTable {
    /// Whether it has only the keys that suit a class with no sprite.
    pub(crate) fn says_nothing_of_a_figure(&self) -> bool {
        *self == Self { keep: self.keep, returns: self.returns, spawned: self.spawned, ..Self::default() }
    }
}

/// How an enemy moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Moves {
    Patrol,
    Chase,
    Fly,
    Still,
}

/// An enemy's `shot`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyShotTable {
    pub sprite: String,
    pub speed: Option<f64>,
    pub every: Option<f64>,
    #[serde(default)]
    pub aim: Aim,
    pub animation: Option<AnimationEntry>,
}

/// Which way an enemy shoots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    #[default]
    Hero,
    Ahead,
}

/// One of `[kit.platforms]`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlatformTable {
    pub sprite: Option<String>,
    pub speed: Option<f64>,
    pub animation: Option<AnimationEntry>,
}

/// An animation's frames, and perhaps their rate.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a tag, a frame, \"1-4\", [1, 2, 1, 3] or { frames = \"1-4\", fps = 10 }"
)]
pub enum AnimationEntry {
    Plain(Frames),
    Timed(TimedFrames),
}

/// Frames with a rate of their own.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedFrames {
    pub frames: Frames,
    pub fps: f64,
}

/// Some frames of a sheet.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Frames {
    One(usize),
    Listed(Vec<usize>),
    /// A tag, or a range such as `1-4`.
    Named(String),
}
