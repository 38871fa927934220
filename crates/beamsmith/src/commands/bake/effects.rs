//! Effects as they are written after `--effect`.

use beamsmith_art::{Colour, Picture};
use beamsmith_bake::Effect;
use beamsmith_files::limits;
use beamsmith_sprinter::atlas::AtlasError;

/// Reads `NAME` or `NAME=VALUE`.
pub fn parse(text: &str) -> Result<Effect, String> {
    let (name, value) = text.split_once(['=', ':']).map_or((text, None), |(name, value)| (name, Some(value)));
    match (name.to_lowercase().as_str(), value) {
        ("xor-shadow", None) => Ok(Effect::XorShadow { background: Colour::BLACK }),
        ("mirror", None) => Ok(Effect::MirrorX),
        ("flip", None) => Ok(Effect::MirrorY),
        ("outline", _) => Ok(Effect::Outline(value.map_or(Ok(Colour::BLACK), colour)?)),
        ("recolor" | "recolour", Some(pairs)) => {
            pairs.split('/').map(pair).collect::<Result<_, _>>().map(Effect::Recolour)
        }
        _ => Err("write xor-shadow, mirror, flip, outline[=COLOUR] or recolor=FROM:TO[/FROM:TO...], \
                  and give each effect its own --effect"
            .into()),
    }
}

fn colour(text: &str) -> Result<Colour, String> {
    text.parse::<Colour>().map_err(|error| error.to_string())
}

fn pair(text: &str) -> Result<(Colour, Colour), String> {
    let (from, to) = text.split_once([':', '=']).ok_or_else(|| format!("{text:?} is not FROM:TO"))?;
    Ok((colour(from)?, colour(to)?))
}

/// Applies each effect in turn, with `background` behind any shadow.
pub fn apply(effects: &[Effect], background: Colour, pictures: &mut [Picture]) -> Result<(), AtlasError> {
    let shadow = Effect::XorShadow { background };
    let mut pixels: usize = pictures.iter().map(|picture| picture.pixels().len()).sum();
    for effect in effects {
        let effect = if matches!(effect, Effect::XorShadow { .. }) { &shadow } else { effect };
        for picture in &mut *pictures {
            let changed = effect.apply(picture);
            pixels = pixels + changed.pixels().len() - picture.pixels().len();
            if pixels > limits::ATLAS_PIXELS {
                return Err(AtlasError::TooManyPixels);
            }
            *picture = changed;
        }
    }
    Ok(())
}
