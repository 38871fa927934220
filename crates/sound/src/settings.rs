//! The `[music]` and `[effects]` tables of the manifest.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, value::MapAccessDeserializer},
};

use crate::SoundError;

/// All that the manifest says about sound. With neither table, a game has no player.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Settings {
    /// The `[music]` table.
    pub music: Option<Music>,
    /// The `[effects]` table. Even an empty one gives the kit's events their presets.
    pub effects: Option<Effects>,
}

/// The `[music]` table.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Music {
    /// The title screen's tune.
    pub title: TuneSetting,
    /// The levels' tunes, in order. The list starts again if there are more levels.
    pub levels: Vec<TuneSetting>,
    /// What the kit plays when a level is finished.
    pub level_done: Option<TuneSetting>,
    /// What the kit plays when the last life has gone.
    pub game_over: Option<TuneSetting>,
    /// What the kit plays after the last level.
    pub ending: Option<TuneSetting>,
    /// Further tunes, for the user's own code to start.
    pub named: BTreeMap<String, TuneSetting>,
    /// The channel that effects borrow.
    pub effects_channel: Channel,
    /// The most that a tick may take. More time packs the music smaller.
    pub tstates: Option<u32>,
}

/// A tune: the path of its file, `""` for silence, or a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct TuneSetting {
    /// A module or a dump.
    pub file: String,
    /// Whether it ends in silence, and does not loop. The default depends on what it is for.
    pub once: Option<bool>,
}

impl From<&str> for TuneSetting {
    fn from(file: &str) -> Self {
        Self { file: file.into(), once: None }
    }
}

impl<'de> Deserialize<'de> for TuneSetting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TuneVisitor)
    }
}

struct TuneVisitor;

impl<'de> de::Visitor<'de> for TuneVisitor {
    type Value = TuneSetting;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a tune's path, or a table such as { file = \"win.pt3\", once = true }")
    }

    fn visit_str<E>(self, file: &str) -> Result<TuneSetting, E> {
        Ok(file.into())
    }

    fn visit_map<M: de::MapAccess<'de>>(self, table: M) -> Result<TuneSetting, M::Error> {
        // This is the derived function, which `remote` leaves outside the trait.
        TuneSetting::deserialize(MapAccessDeserializer::new(table))
    }
}

/// One of the AY's channels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[allow(missing_docs, reason = "the chip's own names")]
pub enum Channel {
    #[serde(alias = "a")]
    A,
    #[serde(alias = "b")]
    B,
    #[default]
    #[serde(alias = "c")]
    C,
}

/// The `[effects]` table, by name.
pub type Effects = BTreeMap<String, EffectSetting>;

/// One entry of `[effects]`: `false`, `true` for the preset, a file's path, or a table.
#[derive(Clone, Debug, PartialEq)]
pub enum EffectSetting {
    /// The effect makes no sound.
    Off,
    /// How to make it.
    Recipe(Recipe),
}

/// How an effect is made. `docs/sound.md` has examples.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// An ayFX effect or bank.
    pub file: Option<String>,
    /// Which effect of the bank.
    pub pick: Option<Pick>,
    /// The kit's event whose sound it starts from.
    pub preset: Option<String>,
    /// How long it lasts, at 50 ticks a second.
    pub ticks: Option<usize>,
    /// The tone's frequency.
    pub hertz: Option<Ramp>,
    /// Notes of equal length, such as `"C5 E5 G5"`.
    pub notes: Option<String>,
    /// The noise period, from 0 for a hiss to 31 for a rumble.
    pub noise: Option<Ramp>,
    /// From 0 to 15.
    pub volume: Option<Ramp>,
    /// It interrupts an effect whose priority is no higher.
    pub priority: Option<u8>,
}

/// An effect of an ayFX bank.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "expected an effect's name, or its number from 1")]
pub enum Pick {
    /// Counted from 1, as the editor shows it.
    Number(usize),
    /// In any letter case.
    Name(String),
}

/// Values that an effect passes through from its start to its end: one number, or a list.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Points")]
pub struct Ramp(pub Vec<f64>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number or a list of numbers")]
enum Points {
    One(f64),
    Many(Vec<f64>),
}

impl From<Points> for Ramp {
    fn from(points: Points) -> Self {
        match points {
            Points::One(point) => Self(vec![point]),
            Points::Many(points) => Self(points),
        }
    }
}

// An untagged enum would hide which key of a table is wrong.
impl<'de> Deserialize<'de> for EffectSetting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SettingVisitor)
    }
}

struct SettingVisitor;

impl<'de> de::Visitor<'de> for SettingVisitor {
    type Value = EffectSetting;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an ayFX file's path, a table such as { hertz = [200, 800] }, or false")
    }

    fn visit_bool<E>(self, on: bool) -> Result<EffectSetting, E> {
        Ok(if on { EffectSetting::Recipe(Recipe::default()) } else { EffectSetting::Off })
    }

    fn visit_str<E>(self, path: &str) -> Result<EffectSetting, E> {
        Ok(EffectSetting::Recipe(Recipe { file: Some(path.into()), ..Recipe::default() }))
    }

    fn visit_map<M: de::MapAccess<'de>>(self, table: M) -> Result<EffectSetting, M::Error> {
        Recipe::deserialize(MapAccessDeserializer::new(table)).map(EffectSetting::Recipe)
    }
}

/// Names become symbols in the user's code.
pub(crate) fn check_name(name: &str) -> Result<(), SoundError> {
    match !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_')) {
        true => Ok(()),
        false => Err(SoundError::Name(name.into())),
    }
}
