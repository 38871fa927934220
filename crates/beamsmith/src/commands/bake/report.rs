//! What `bake` tells the user.

use std::{fmt, path::Path};

use beamsmith_bake::{Errors, Palette, Quantised, Slot, Strategy};
use beamsmith_sprinter::atlas::{Atlas, Label, Name};
use serde::Serialize;

use super::{blits, inputs::Art};

/// The result of a bake.
#[derive(Debug, Serialize)]
pub struct BakeReport<'a> {
    frames: usize,
    labels: &'a [Label],
    source_colours: Option<usize>,
    palette: &'a Palette,
    #[serde(flatten)]
    chosen: Row,
    #[serde(flatten)]
    written: Option<Written>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comparison: Vec<Row>,
}

/// The errors of one strategy.
#[derive(Debug, Serialize)]
pub struct Row {
    strategy: String,
    errors: Errors,
}

/// The atlas that was written.
#[derive(Debug, Serialize)]
pub struct Written {
    name: String,
    folder: String,
    /// How many `.atl` files there are.
    pub pages: usize,
    bytes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    blits: Option<blits::BlitReport>,
}

impl<'a> BakeReport<'a> {
    /// `comparison` is empty unless it was asked for.
    pub fn new(
        art: &'a Art,
        baked: &'a Quantised,
        strategy: Strategy,
        written: Option<Written>,
        comparison: Vec<Row>,
    ) -> Self {
        Self {
            frames: art.pictures.len(),
            labels: &art.labels,
            source_colours: baked.source_colours,
            palette: &baked.palette,
            chosen: Row::new(strategy, baked.errors),
            written,
            comparison,
        }
    }
}

impl Row {
    /// The `errors` that `strategy` made.
    pub fn new(strategy: Strategy, errors: Errors) -> Self {
        Self { strategy: strategy.to_string(), errors }
    }
}

impl Written {
    /// Describes `atlas`, saved as `name` in `folder`.
    pub fn new(atlas: &Atlas, folder: &Path, name: &Name, blits: Option<blits::BlitReport>) -> Self {
        let (pages, bytes) = (atlas.pages().len(), atlas.pages().iter().map(Vec::len).sum());
        Self { name: name.to_string(), folder: folder.display().to_string(), pages, bytes, blits }
    }
}

impl fmt::Display for BakeReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colours = self.source_colours.map_or("over 1000".into(), |count| count.to_string());
        writeln!(
            out,
            "Frames:  {}, with {} pixels in {colours} colours",
            self.frames, self.chosen.errors.pixels
        )?;
        let (slot, entries) = (self.palette.slot(), self.palette.colours().len());
        let last = usize::from(slot.byte()) + entries.max(1).next_multiple_of(Slot::BLOCK) - 1;
        let how = if self.chosen.errors.changed == 0 { "exact" } else { &self.chosen.strategy };
        writeln!(out, "Palette: {entries} of the entries {slot} to {last:#04X} ({how})")?;
        if let Some(Written { name, folder, pages, bytes, blits }) = &self.written {
            writeln!(out, "Pages:   {pages}, with {bytes} bytes, as {name} in {folder}")?;
            blits.iter().try_for_each(|blits| write!(out, "{blits}"))?;
        }
        writeln!(out, "\nStrategy   Changed   Visible    Strong   Worst    Mean  Mean squared")?;
        let rows =
            if self.comparison.is_empty() { std::slice::from_ref(&self.chosen) } else { &self.comparison };
        for Row { strategy, errors } in rows {
            let Errors { changed, visible, strong, worst, mean, mean_squared, .. } = errors;
            writeln!(
                out,
                "{strategy:8}{changed:10}{visible:10}{strong:10}{worst:8.1}{mean:8.2}{mean_squared:14.1}"
            )?;
        }
        writeln!(out, "\nErrors are RGB distances: visible from 40, strong over 90.")
    }
}
