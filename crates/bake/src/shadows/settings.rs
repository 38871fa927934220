//! What the user asks for, in a manifest's `[shadows]` table or on the command line.

use std::collections::BTreeMap;

use beamsmith_art::Hue;
use beamsmith_shade::{Dim, Light};
use serde::{Deserialize, Deserializer, de::Error};

use super::Pattern;

/// How a map is shaded. Every key may be left out.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The layers or groups whose tiles cast, besides tiles with the property `casts_shadow`.
    #[serde(alias = "caster_layer", deserialize_with = "one_or_many")]
    pub caster_layers: Vec<String>,
    /// The layer that the shadows lie just under, in place of the lowest that casts.
    pub under: Option<String>,
    /// The layer that the shadows lie on.
    pub over: Option<String>,
    /// How many pixels a shadow reaches into its cell. By default, 5 for every 16 of the shorter side.
    pub depth: Option<u16>,
    /// The dim at the wall, and at the shadow's edge.
    #[serde(deserialize_with = "dim")]
    pub dim: Dim,
    /// Where the light comes from.
    #[serde(deserialize_with = "light")]
    pub light: Light,
    /// What a shadow looks like on the Spectrum.
    pub pattern: Pattern,
    /// The Spectrum colours whose darker ones differ from the default.
    pub darker: BTreeMap<Hue, Hue>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            caster_layers: Vec::new(),
            under: None,
            over: None,
            depth: None,
            dim: Dim { first: 0.6, last: 0.1 },
            light: Light::TopLeft,
            pattern: Pattern::default(),
            darker: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(super) fn depth_for(&self, tile: (u16, u16)) -> u16 {
        self.depth.unwrap_or((u32::from(tile.0.min(tile.1)) * 5 / 16).max(1) as u16)
    }
}

/// A setting is not one of those that exist.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum SettingError {
    #[error("a dim is one figure from 0 to 1, or two as in 0.6:0.1")]
    Dim,
    #[error("the light is top-left, top-right, bottom-left or bottom-right")]
    Light,
    #[error(
        "a pattern is \"darker\", \"fade\", \"black\", \"chequer\", or rows of one length such as [\"#+\", \".#\"], \
         with # for black, + for darker and . for no change"
    )]
    Pattern,
}

/// Reads `0.6:0.1`, or one figure for a flat shadow.
pub fn parse_dim(text: &str) -> Result<Dim, SettingError> {
    let figures: Result<Vec<f32>, _> = text.split(':').map(|figure| figure.trim().parse()).collect();
    dim_of(&figures.map_err(|_| SettingError::Dim)?)
}

fn dim_of(figures: &[f32]) -> Result<Dim, SettingError> {
    match *figures {
        _ if !figures.iter().all(|figure| (0.0..=1.0).contains(figure)) => Err(SettingError::Dim),
        [first] => Ok(Dim { first, last: first }),
        [first, last] => Ok(Dim { first, last }),
        _ => Err(SettingError::Dim),
    }
}

/// Reads a corner, such as `top-left` or `nw`.
pub fn parse_light(text: &str) -> Result<Light, SettingError> {
    match text.to_lowercase().replace(['-', '_', ' '], "").as_str() {
        "topleft" | "nw" => Ok(Light::TopLeft),
        "topright" | "ne" => Ok(Light::TopRight),
        "bottomleft" | "sw" => Ok(Light::BottomLeft),
        "bottomright" | "se" => Ok(Light::BottomRight),
        _ => Err(SettingError::Light),
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected some text, or a list of texts")]
pub(super) enum Texts {
    One(String),
    Many(Vec<String>),
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(match Texts::deserialize(deserializer)? {
        Texts::One(name) => vec![name],
        Texts::Many(names) => names,
    })
}

fn dim<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Dim, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a dim such as 0.5 or [0.6, 0.1]")]
    enum Written {
        Text(String),
        One(f32),
        Many(Vec<f32>),
    }
    let dim = match Written::deserialize(deserializer)? {
        Written::Text(text) => parse_dim(&text),
        Written::One(figure) => dim_of(&[figure]),
        Written::Many(figures) => dim_of(&figures),
    };
    dim.map_err(D::Error::custom)
}

fn light<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Light, D::Error> {
    parse_light(&String::deserialize(deserializer)?).map_err(D::Error::custom)
}
