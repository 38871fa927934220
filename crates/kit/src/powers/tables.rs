//! The manifest's tables for the hero's powers and for special tiles. `docs/hero.md` and `docs/ground.md`
//! describe each key.

#![allow(missing_docs, reason = "the fields are the documented keys")]

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::settings::AnimationEntry;

/// Reads `true` as a table with no keys, and `false` as none.
pub(crate) fn table_or_flag<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    struct Either<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de> + Default> Visitor<'de> for Either<T> {
        type Value = Option<T>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("true, false or a table")
        }

        fn visit_bool<E>(self, is_on: bool) -> Result<Self::Value, E> {
            Ok(is_on.then(T::default))
        }

        fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Self::Value, A::Error> {
            T::deserialize(MapAccessDeserializer::new(table)).map(Some)
        }
    }

    deserializer.deserialize_any(Either(PhantomData))
}

/// The hero's `double_jump`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DoubleJumpTable {
    pub height: Option<u32>,
    pub times: Option<u32>,
}

/// The hero's `dash`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DashTable {
    pub speed: Option<f64>,
    pub distance: Option<u32>,
    pub every: Option<f64>,
    pub with: Option<String>,
    pub safe: bool,
}

/// The hero's `wall_jump`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WallJumpTable {
    pub slide_speed: Option<f64>,
    pub push_time: Option<f64>,
}

/// The hero's `crouch`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CrouchTable {
    pub height: Option<u32>,
}

/// The hero's `knock_back`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnockBackTable {
    pub distance: Option<u32>,
    pub time: Option<f64>,
}

/// The hero's `melee`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MeleeTable {
    pub sprite: Option<String>,
    pub reach: Option<u32>,
    pub damage: Option<u32>,
    pub time: Option<f64>,
    pub every: Option<f64>,
    pub with: Option<String>,
    pub animations: BTreeMap<String, AnimationEntry>,
}

/// `[kit.tiles]`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TilesTable {
    pub conveyor_speed: Option<f64>,
    pub ice_time: Option<f64>,
    pub crumble_time: Option<f64>,
    pub return_time: Option<f64>,
    pub push_speed: Option<f64>,
}

/// How the camera keeps the hero in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CameraMode {
    /// Smoothly.
    #[default]
    Follow,
    /// A screen at a time.
    Screens,
}
