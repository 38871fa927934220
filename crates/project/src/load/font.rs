//! The manifest's `[font]`.

use beamsmith_art::{Sheet, SheetOptions};
use beamsmith_files::resolve;
use beamsmith_game_api::{Alphabet, Typeface};

use crate::error::{ManifestText, ProjectError};
use crate::manifest::FontTable;

/// A built-in typeface, with whatever the table changes.
pub fn alphabet(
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
