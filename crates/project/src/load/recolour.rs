//! A sprite's `recolour` key.

use std::collections::BTreeMap;

use beamsmith_art::{CLEAR, Colour, Hue, Picture, Pixel};
use beamsmith_game_api::Gamut;
use toml::Spanned;

use crate::error::{ManifestText, ProjectError};
use crate::manifest::Recolour;

/// Changes the colours of frames that are in the machine's colours already.
pub fn apply(
    text: &ManifestText,
    key: &Spanned<Recolour>,
    gamut: Gamut,
    frames: &mut [Picture],
) -> Result<(), ProjectError> {
    let pixel = |name: &String| {
        pixel_named(name, gamut).ok_or_else(|| {
            let advice = match gamut {
                Gamut::Any => format!("write \"#rrggbb\", or one of: {}", Hue::NAMES.join(", ")),
                _ => format!("it is one of: {}", Hue::NAMES.join(", ")),
            };
            text.error(key.span(), format!("`{name}` is not a colour that the machine has"), advice)
        })
    };
    // With both brightnesses, a name stands for both, and a dim pixel stays dim.
    let is_dim =
        |pixel| matches!(gamut, Gamut::Hues { has_both: true, .. }) && Hue::is_bright(pixel) == Some(false);
    let at = |pixel, bright| Hue::nearest(Colour::of(pixel)).colour(bright).opaque();
    let plain = |pixel| if is_dim(pixel) { at(pixel, true) } else { pixel };
    let mut shown: BTreeMap<Pixel, Pixel> = frames
        .iter()
        .flat_map(Picture::pixels)
        .filter(|&&pixel| pixel != CLEAR)
        .map(|&pixel| (plain(pixel), plain(pixel)))
        .collect();
    match key.get_ref() {
        Recolour::All(name) => {
            let colour = pixel(name)?;
            shown.values_mut().for_each(|shown| *shown = colour);
        }
        Recolour::Each(changes) => {
            for (from, to) in changes {
                let Some(colour) = shown.get_mut(&pixel(from)?) else {
                    let name = |&pixel: &Pixel| match (gamut, Colour::of(pixel)) {
                        (Gamut::Any, colour) => colour.to_string(),
                        (_, colour) => Hue::nearest(colour).name().into(),
                    };
                    let advice =
                        format!("it has: {}", shown.keys().take(32).map(name).collect::<Vec<_>>().join(", "));
                    return Err(text.error(
                        key.span(),
                        format!("the sprite has no `{from}` to recolour"),
                        advice,
                    ));
                };
                *colour = pixel(to)?;
            }
        }
    }
    frames.iter_mut().flat_map(Picture::pixels_mut).for_each(|pixel| {
        let new = shown.get(&plain(*pixel)).copied().unwrap_or(CLEAR);
        *pixel = if is_dim(*pixel) { at(new, false) } else { new };
    });
    Ok(())
}

fn pixel_named(name: &str, gamut: Gamut) -> Option<Pixel> {
    let colour =
        Hue::named(&name.to_lowercase()).map(|hue| hue.colour(true)).or_else(|| name.parse().ok())?;
    match gamut {
        Gamut::Hues { bright, .. } => Some(Hue::of(colour)?.colour(bright).opaque()),
        Gamut::Any => Some(colour.opaque()),
    }
}
