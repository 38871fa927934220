//! A scene's rows of screen effects.

use super::rows::Row;
use super::writing::colour;
use crate::Game;
use crate::effects::Effect;
use crate::entry::NO_TINT;

pub const KEYWORDS: [&str; 5] = ["tint", "fade_out", "fade_in", "flash", "shake"];

/// What a row with one of the [`KEYWORDS`] starts.
pub fn read(row: &Row, game: &Game) -> Result<Effect, String> {
    let what = row.what.as_str();
    if what == "tint" {
        let tint = if row.text.is_empty() { Ok(NO_TINT) } else { game.screen_effects.tint_named(&row.text) };
        return tint.map(Effect::SetTint);
    }
    let least = u8::from(["flash", "shake"].contains(&what));
    let pictures = u8::try_from(row.frame).ok().filter(|&pictures| pictures >= least);
    let pictures =
        pictures.ok_or(format!("`frame` says how many pictures a {what} lasts, from {least} to 255"))?;
    let colour = colour(&row.colours[0], if what == "flash" { 7 } else { 0 })?;
    Ok(match what {
        "shake" => Effect::Shake { pictures },
        "fade_out" => Effect::FadeOut { pictures, colour },
        _ => Effect::FadeIn { pictures, colour },
    })
}
