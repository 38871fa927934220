//! Effects made from a few lines of the manifest.

use std::ops::RangeInclusive;

use beamsmith_files::limits::EFFECT_TICKS;
use beamsmith_game_api::Event;

use super::{EffectTick, presets::preset};
use crate::{
    Machine,
    settings::{Ramp, Recipe},
};

const USUAL_TICKS: usize = 10;
const USUAL_TICKS_A_NOTE: usize = 4;
const USUAL_VOLUME: [f64; 3] = [15.0, 13.0, 6.0];
/// The chip's lowest tone, and the top of hearing.
const HERTZ: RangeInclusive<f64> = 28.0..=20_000.0;

/// Refuses keys that would have no effect beside `file`.
pub(super) fn check_unused(recipe: &Recipe) -> Result<(), String> {
    match (Recipe { file: None, pick: None, priority: None, ..recipe.clone() }) == Recipe::default() {
        true => Ok(()),
        false => Err("`file` gives the whole sound, so only `pick` and `priority` can go with it".into()),
    }
}

pub(super) fn ticks(name: &str, recipe: &Recipe) -> Result<Vec<EffectTick>, String> {
    let Recipe { ticks, hertz, notes, noise, volume, .. } = with_preset(name, recipe)?;
    let notes =
        notes.map(|notes| notes.split_whitespace().map(note).collect::<Result<Vec<_>, _>>()).transpose()?;
    let count = ticks.unwrap_or(notes.as_ref().map_or(USUAL_TICKS, |notes| USUAL_TICKS_A_NOTE * notes.len()));
    if notes.as_ref().is_some_and(|notes| !(1..=count).contains(&notes.len())) {
        return Err("`notes` needs at least one note, and `ticks` at least one tick for each".into());
    }
    if !(1..=EFFECT_TICKS).contains(&count) {
        return Err(format!("it lasts {count} ticks, and must last from 1 to {EFFECT_TICKS}"));
    }
    let volume = volume.unwrap_or_else(|| Ramp(USUAL_VOLUME.into()));
    check("volume", Some(&volume), 0.0..=15.0)?;
    check("noise", noise.as_ref(), 0.0..=31.0)?;
    check("hertz", hertz.as_ref(), HERTZ)?;
    // The ear hears ratios, so a sweep is even in octaves.
    let octaves = hertz.map(|Ramp(points)| Ramp(points.into_iter().map(f64::log2).collect()));
    let tick = |index: usize| {
        let along = index as f64 / (count - 1).max(1) as f64;
        let note = notes.as_ref().map(|notes| notes[index * notes.len() / count]);
        let hertz = note.unwrap_or_else(|| octaves.as_ref().map(|octaves| octaves.at(along).exp2()));
        EffectTick {
            volume: if note == Some(None) { 0 } else { volume.at(along).round() as u8 },
            tone: hertz.map(|hertz| (Machine::Spectrum.ay_hertz() / 16.0 / hertz).round() as u16),
            noise: noise.as_ref().map(|noise| noise.at(along).round() as u8),
        }
    };
    Ok((0..count).map(tick).collect())
}

/// A recipe with no pitch or noise of its own adjusts a preset.
fn with_preset(name: &str, recipe: &Recipe) -> Result<Recipe, String> {
    let has_sound = recipe.hertz.is_some() || recipe.notes.is_some() || recipe.noise.is_some();
    let problem = match (recipe, preset(recipe.preset.as_deref().unwrap_or(name))) {
        (Recipe { pick: Some(_), .. }, _) => "`pick` needs a `file` to pick from".into(),
        (Recipe { hertz: Some(_), notes: Some(_), .. }, _) => "give `hertz` or `notes`, not both".into(),
        (Recipe { preset: Some(_), .. }, _) if has_sound => {
            "a `preset` takes only `ticks`, `volume` and `priority`".into()
        }
        _ if has_sound => return Ok(recipe.clone()),
        (Recipe { ticks, volume, .. }, Some(preset)) => {
            return Ok(Recipe {
                ticks: ticks.or(preset.ticks),
                volume: volume.clone().or(preset.volume.clone()),
                ..preset
            });
        }
        (_, None) => {
            let events: Vec<&str> = Event::with_effects().map(Event::name).collect();
            format!("give it a `file`, `hertz`, `notes` or `noise`, or a `preset` from {}", events.join(", "))
        }
    };
    Err(problem)
}

fn check(key: &str, ramp: Option<&Ramp>, range: RangeInclusive<f64>) -> Result<(), String> {
    let (least, most) = (range.start(), range.end());
    match ramp {
        Some(Ramp(points)) if points.is_empty() || !points.iter().all(|point| range.contains(point)) => {
            Err(format!("`{key}` is {points:?}, and must be one or more numbers from {least} to {most}"))
        }
        _ => Ok(()),
    }
}

/// The frequency of a note such as `C#5`, `Eb4` or the trackers' `A-4`, or `None` for a rest.
fn note(text: &str) -> Result<Option<f64>, String> {
    if text == "-" {
        return Ok(None);
    }
    let semitones_from_a4 = || {
        let (letter, shift, octave) = match *text.as_bytes() {
            [letter, octave] | [letter, b'-', octave] => (letter, 0, octave),
            [letter, b'#', octave] => (letter, 1, octave),
            [letter, b'b', octave] => (letter, -1, octave),
            _ => return None,
        };
        let degree =
            b"C.D.EF.G.A.B".iter().position(|&name| name != b'.' && name == letter.to_ascii_uppercase())?;
        let octave = char::from(octave).to_digit(10).filter(|octave| (1..=8).contains(octave))?;
        Some(degree as i32 + shift - 9 + 12 * (octave as i32 - 4))
    };
    match semitones_from_a4() {
        Some(semitones) => Ok(Some(440.0 * (f64::from(semitones) / 12.0).exp2())),
        None => {
            Err(format!("{text:?} is not a note: write C1 to B8, as in `C5 F#5 Bb5`, and `-` for a rest"))
        }
    }
}

impl Ramp {
    /// The value at `along`, from 0 to 1, on straight lines between evenly spaced points.
    fn at(&self, along: f64) -> f64 {
        let place = along * (self.0.len() - 1) as f64;
        let (from, to) = (self.0[place.floor() as usize], self.0[place.ceil() as usize]);
        from + (to - from) * place.fract()
    }
}
