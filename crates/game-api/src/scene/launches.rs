//! A scene's `shot` and `particle` rows.

use super::rows::Row;
use super::writing::colour;
use crate::{Game, Launch, Specks};

pub const KEYWORDS: [&str; 2] = ["shot", "particle"];

/// What a row launches, in a picture that has `launched` so many already. Its `frame` is a particle's life.
pub fn read(game: &Game, row: &Row, launched: usize) -> Result<Launch, String> {
    let (what, is_shot) = (&row.what, row.what == "shot");
    if (if is_shot { game.specks.shots } else { game.specks.particles }) == 0 {
        return Err(format!(
            "a {what} needs `{what}s = 32`, or however many there can be, at the top of the manifest"
        ));
    }
    if launched == Specks::LAUNCHES {
        return Err(format!(
            "picture {} launches more than {} shots and particles",
            row.picture,
            Specks::LAUNCHES
        ));
    }
    let unit = game.display.speck_unit() as i32;
    let speed = |text: &String| {
        let number = if text.is_empty() { Some(0) } else { super::rows::whole_number(text) };
        let (least, most) = (-128 * unit, 127 * unit);
        (number.and_then(|number| i8::try_from(number / unit).ok())).ok_or(format!(
            "{text:?} is no speed: it is from {least} to {most} eighths of a pixel in each picture"
        ))
    };
    let life = u8::try_from(row.frame).ok().filter(|&life| life > 0);
    let no_life = "a particle's `frame` is how many pictures it lasts, from 1 to 255";
    Ok(Launch {
        place: [row.x, row.y].map(|pixel| pixel.div_euclid(unit) as u8),
        speed: [speed(&row.speed[0])?, speed(&row.speed[1])?],
        colour: colour(&row.colours[0], 7)?,
        life: if is_shot { None } else { Some(life.ok_or(no_life)?) },
    })
}
