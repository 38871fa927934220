//! The manifest's `[tints]` and `[screen_effects]`, and finding out which screen effects a game uses.

use beamsmith_art::{Colour, Hue};
use beamsmith_game_api::effects::{Effect, ScreenEffects, Tint};
use beamsmith_game_api::entry::{NO_TINT, SHAKE};
use beamsmith_game_api::{Call, Display, Event, Game, Module, refers_to};
use serde::Deserialize;
use toml::Spanned;

use crate::error::{ManifestText, ProjectError};
use crate::manifest::{Manifest, in_order};

/// Reads the tints, and those of the levels.
pub fn load(
    text: &ManifestText,
    manifest: &Manifest,
    display: &Display,
) -> Result<ScreenEffects, ProjectError> {
    let mut effects = ScreenEffects::default();
    for (name, written) in in_order(&manifest.tints) {
        let corner = |colour: &Spanned<String>| -> Result<Colour, ProjectError> {
            let named =
                Hue::named(&colour.get_ref().to_lowercase()).map(|hue| display.text_colours[hue as usize]);
            named.or_else(|| colour.get_ref().parse().ok()).ok_or_else(|| {
                let advice = format!("write it as \"#4060c0\", or as one of: {}", Hue::NAMES.join(", "));
                text.error(colour.span(), "this is not a colour", advice)
            })
        };
        let corners =
            written.iter().map(corner).collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| {
                let advice = format!("list what each of these becomes: {}", Hue::NAMES.join(", "));
                text.error(name.span(), "a tint has eight colours", advice)
            })?;
        let tint = Tint { name: name.get_ref().clone(), corners };
        match effects.tint_named(&tint.name) {
            Ok(number) => effects.tints[usize::from(number)] = tint,
            Err(_) if effects.tints.len() < NO_TINT.into() => effects.tints.push(tint),
            Err(_) => return Err(text.error(name.span(), format!("a game has at most {NO_TINT} tints"), "")),
        }
    }
    for (level, table) in manifest.levels.get_ref().iter().enumerate() {
        let Some(name) = &table.tint else { continue };
        let unknown = |problem| text.error(name.span(), problem, "[tints] adds others");
        effects.level_tints.push((level, effects.tint_named(name.get_ref()).map_err(unknown)?));
    }
    Ok(effects)
}

/// Gives a game the effects that its levels, its scene and its code ask for.
pub fn choose(game: &mut Game, modules: &[Module]) {
    let in_scene = |entry| {
        let mut calls =
            game.scene.iter().flat_map(|scene| &scene.pictures).flat_map(|picture| &picture.writing);
        calls.any(|call| matches!(call, Call::Effect(effect) if effect.call().0 == entry))
    };
    let used: Vec<_> =
        Effect::ENTRIES.into_iter().filter(|&entry| in_scene(entry) || refers_to(modules, entry)).collect();
    let effects = &mut game.screen_effects;
    effects.has_shake = used.contains(&SHAKE);
    effects.has_filters = used.iter().any(|&entry| entry != SHAKE) || !effects.level_tints.is_empty();
}

/// One of `[screen_effects]`: what the kit starts at an event. Times are in seconds.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventEffects {
    flash: Option<Hue>,
    fade_in: Option<f64>,
    fade_out: Option<f64>,
    #[serde(alias = "color")]
    colour: Option<Hue>,
    shake: Option<f64>,
}

/// What the kit starts at each event.
pub fn of_events(text: &ManifestText, manifest: &Manifest) -> Result<Vec<(Event, Effect)>, ProjectError> {
    const FLASH_SECONDS: f64 = 0.16;
    /// Entering a level follows these, and brings the view back.
    const LAST: [Event; 3] = [Event::Exit, Event::GameOver, Event::Ending];
    let events = || {
        let is_of_each_picture = |event| [Event::Picture, Event::Controls, Event::Boot].contains(event);
        Event::ALL.iter().filter(move |event| !is_of_each_picture(*event))
    };
    let mut all = Vec::new();
    for (name, table) in in_order(&manifest.screen_effects) {
        let refuse = |problem: &str, advice: &str| text.error(name.span(), problem, advice);
        if manifest.kit.is_none() {
            return Err(refuse("these effects are started by the kit", "add a [kit] table"));
        }
        let Some(&event) = events().find(|event| event.name() == name.get_ref()) else {
            let names: Vec<&str> = events().map(|event| event.name()).collect();
            return Err(refuse(
                "this is not one of the kit's events",
                &format!("there are: {}", names.join(", ")),
            ));
        };
        let pictures = |seconds: f64| match (seconds * manifest.display().pictures_per_second()).ceil() {
            pictures @ 1.0..=255.0 => Ok(pictures as u8),
            _ => {
                Err(refuse("an effect lasts from 1 to 255 pictures", "give its time in seconds, such as 0.5"))
            }
        };
        let colour = table.colour.unwrap_or(Hue::Black).number();
        let fade = match (table.flash, table.fade_in, table.fade_out) {
            (None, None, None) | (Some(_), None, None) if table.colour.is_some() => {
                return Err(refuse(
                    "only `fade_in` and `fade_out` have a `colour`",
                    "a flash is written flash = \"red\"",
                ));
            }
            (None, None, None) => None,
            (Some(hue), None, None) => {
                Some(Effect::FadeIn { pictures: pictures(FLASH_SECONDS)?, colour: hue.number() })
            }
            (None, Some(seconds), None) => Some(Effect::FadeIn { pictures: pictures(seconds)?, colour }),
            (None, None, Some(seconds)) if LAST.contains(&event) => {
                Some(Effect::FadeOut { pictures: pictures(seconds)?, colour })
            }
            (None, None, Some(_)) => {
                return Err(refuse(
                    "nothing would bring the view back",
                    "`fade_out` is for exit, game_over and ending",
                ));
            }
            _ => return Err(refuse("an event has only one of `flash`, `fade_in` and `fade_out`", "")),
        };
        let shake = table.shake.map(pictures).transpose()?.map(|pictures| Effect::Shake { pictures });
        all.extend(fade.into_iter().chain(shake).map(|effect| (event, effect)));
    }
    // The ending follows the last level's exit, and may show the same level.
    if all.iter().any(|started| matches!(started, (Event::Exit, Effect::FadeOut { .. }))) {
        all.insert(0, (Event::Ending, Effect::FadeIn { pictures: 0, colour: 0 }));
    }
    Ok(all)
}
