//! Aseprite files, flattened as Aseprite shows them.
//!
//! The format is described in `docs/ase-file-specs.md` of github.com/aseprite/aseprite.

mod document;
mod render;

use std::path::Path;

use crate::{ArtError, Frame, Tag};

const MAGIC: &[u8] = &0xA5E0_u16.to_le_bytes();

/// Whether a file is Aseprite's. A BMP file would have to be of over 2 GB to have these bytes here.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(MAGIC)
}

pub(crate) fn decode(bytes: &[u8], path: &Path) -> Result<(Vec<Frame>, Vec<Tag>), ArtError> {
    let document = document::Document::parse(bytes, path)?;
    Ok((render::frames(&document)?, document.tags))
}
