//! The manifest's panel and `[stills]`.

use beamsmith_art::{Colour, Picture, Sheet};
use beamsmith_files::{has_extension, resolve};
use beamsmith_game_api::entry::NO_STILL;
use beamsmith_game_api::{Cards, Display, Gamut, Still, Window};
use toml::Spanned;

use super::loading_screen;
use crate::error::{ManifestText, ProjectError};
use crate::manifest::{Manifest, in_order};

const CELL: u32 = 8;
const SCR_HEIGHT: u32 = 192;

/// Refuses what cannot make a display. `allowed` are the machine's values of `text_columns`, and the same in words.
pub fn check(text: &ManifestText, manifest: &Manifest, allowed: (&[u32], &str)) -> Result<(), ProjectError> {
    if let Some(panel) = manifest.panel.as_ref().filter(|lines| ![0, 2, 3, 4].contains(lines.get_ref())) {
        return Err(text.error(panel.span(), "`panel` is 2, 3 or 4 lines of 8 pixels", "0 is no panel"));
    }
    let has_panel = manifest.panel.as_ref().is_some_and(|lines| *lines.get_ref() > 0);
    if let Some(columns) = &manifest.text_columns {
        if !allowed.0.contains(columns.get_ref()) {
            return Err(text.error(columns.span(), format!("`text_columns` is {}", allowed.1), ""));
        }
        if !has_panel && manifest.stills.is_empty() {
            return Err(text.error(
                columns.span(),
                "only a panel and stills have `text_columns`",
                "add panel = 4",
            ));
        }
    }
    let of_panel =
        manifest.panel_image.iter().map(Spanned::span).chain(manifest.panel_text.iter().map(Spanned::span));
    match of_panel.into_iter().find(|_| !has_panel) {
        Some(place) => Err(text.error(place, "the game has no panel", "add panel = 4")),
        None => Ok(()),
    }
}

/// The part of the panel that `panel_text` leaves for text, if that is whole cells of it.
pub fn text_window(manifest: &Manifest, panel: Window) -> Option<Window> {
    let Some(area) = &manifest.panel_text else { return Some(panel) };
    let [left, top, width, height] = area.get_ref().map(u32::from);
    let is_inside = width > 0 && height > 0 && left + width <= panel.width && top + height <= panel.height;
    (is_inside && [left, top, width, height].iter().all(|pixels| pixels.is_multiple_of(CELL)))
        .then_some(Window { left: panel.left + left, top: panel.top + top, width, height, ..panel })
}

/// Reads the pictures. The font comes later, if anything prints.
pub fn load(text: &ManifestText, manifest: &Manifest, display: &Display) -> Result<Cards, ProjectError> {
    let read = |name: &Spanned<String>, what: &str, height: u32| {
        let path = resolve(text.folder(), name.get_ref());
        let on_spectrum = |height: u32| loading_screen::picture(&path, (what, height), manifest.colours);
        if display.gamut != Gamut::Any {
            return on_spectrum(height);
        }
        let picture = match has_extension(&path, &["scr"]) {
            true => on_spectrum(height.min(SCR_HEIGHT))?,
            false => {
                Sheet::from_bytes(&beamsmith_files::read(&path)?, &path, &Default::default())?
                    .frames
                    .swap_remove(0)
                    .picture
            }
        };
        centred(&picture, (display.screen.0, height)).ok_or_else(|| {
            let (size, most) = (format!("{}x{}", picture.width(), picture.height()), display.screen.0);
            let problem = format!("{} is {size}, and {what} is at most {most}x{height}", path.display());
            ProjectError::advised(problem, "make it smaller")
        })
    };
    let mut cards = Cards::default();
    if let Some(panel) = display.panel {
        if let Some(area) = manifest.panel_text.as_ref().filter(|_| text_window(manifest, panel).is_none()) {
            let problem = format!(
                "`panel_text` must be whole 8x8 cells of the panel's {}x{}",
                panel.width, panel.height
            );
            return Err(text.error(area.span(), problem, "it is [left, top, width, height], in pixels"));
        }
        cards.panel = Some(match &manifest.panel_image {
            Some(name) => read(name, "the panel", panel.height)?,
            None => Picture::from_fn(panel.width, panel.height, |_, _| Colour::BLACK.opaque()),
        });
    }
    let stills = in_order(&manifest.stills);
    if let Some((name, _)) = stills.get(usize::from(NO_STILL)) {
        return Err(text.error(name.span(), format!("a game has at most {NO_STILL} stills"), ""));
    }
    for (name, file) in stills {
        cards
            .stills
            .push(Still { name: name.get_ref().clone(), picture: read(file, "a still", display.screen.1)? });
    }
    Ok(cards)
}

/// A picture in the middle of a black one of this size, if it fits.
fn centred(picture: &Picture, (width, height): (u32, u32)) -> Option<Picture> {
    let (left, top) = (width.checked_sub(picture.width())? / 2, height.checked_sub(picture.height())? / 2);
    let mut card = Picture::from_fn(width, height, |_, _| Colour::BLACK.opaque());
    for (y, row) in (top..).zip(picture.rows()) {
        (left..)
            .zip(row)
            .for_each(|(x, &pixel)| card.set(x, y, beamsmith_art::over(card.pixel(x, y), pixel)));
    }
    Some(card)
}
