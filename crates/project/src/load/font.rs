//! The manifest's `[font]`.

use beamsmith_art::{Sheet, SheetOptions};
use beamsmith_files::resolve;
use beamsmith_game_api::{Alphabet, Game, Module, Scene, Typeface, entry, refers_to};

use crate::error::{ManifestText, ProjectError};
use crate::manifest::FontTable;

/// The game's letters, and its translations.
pub fn alphabet(
    text: &ManifestText,
    table: Option<&FontTable>,
    built_in: Typeface,
) -> Result<Alphabet, ProjectError> {
    let mut alphabet = letters(text, table, built_in)?;
    super::language::translate(text, &mut alphabet)?;
    Ok(alphabet)
}

/// A built-in typeface, with whatever the table changes.
fn letters(
    text: &ManifestText,
    table: Option<&FontTable>,
    built_in: Typeface,
) -> Result<Alphabet, ProjectError> {
    let page = table.map(|table| table.encoding).unwrap_or_default();
    let Some((table, image)) = table.and_then(|table| Some((table, table.image.as_ref()?))) else {
        return Ok(Alphabet::new(built_in, page));
    };
    let options = SheetOptions {
        frame_size: Some((built_in.width, built_in.height)),
        spacing: table.spacing,
        margin: table.margin,
        ..SheetOptions::default()
    };
    let sheet = Sheet::read(&resolve(text.folder(), image.get_ref()), &options)?;
    sheet.refuse_enlarged()?;
    let typeface = built_in.with_sheet(&sheet, table.characters.as_deref());
    Ok(Alphabet::new(typeface.map_err(|error| text.error(image.span(), error.to_string(), ""))?, page))
}

/// Gives a game its fonts, if its code or its scene prints. All its text must have been encoded.
pub fn add_fonts(game: &mut Game, modules: &[Module], alphabet: &Alphabet) {
    let code_prints = [entry::PRINT, entry::CLEAR_LINE].into_iter().any(|label| refers_to(modules, label));
    if code_prints || game.scene.as_ref().is_some_and(Scene::prints) {
        game.font = Some(alphabet.font());
        let is_the_game_s = |typeface: &Typeface| {
            (typeface.width, typeface.height) == (game.display.font.width, game.display.font.height)
        };
        game.cards.font =
            (game.display.still_font.as_ref().filter(|_| !game.cards.is_empty())).map(|typeface| {
                if is_the_game_s(typeface) { alphabet.font() } else { alphabet.font_in(typeface) }
            });
    }
}
