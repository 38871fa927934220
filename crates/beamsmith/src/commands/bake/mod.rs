//! `beamsmith bake`: pictures in, a paged atlas out.

mod blits;
mod effects;
mod inputs;
mod report;

use std::path::{Path, PathBuf};

use beamsmith_art::{Colour, Picture};
use beamsmith_bake::{Options, Quantised, Slot, Strategy, preview, quantise};
use beamsmith_files::Outputs;
use beamsmith_sprinter::atlas::{Atlas, Name};
use clap::error::ErrorKind;
use miette::IntoDiagnostic;

use self::{
    inputs::Art,
    report::{BakeReport, Row, Written},
};
use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith bake DATA/KID DATA/GUARD --effect xor-shadow --colors 16 --slot 0xA0 --name shadow --out OUT
  beamsmith bake hero.aseprite coins.png@8x8 --effect outline --out OUT --preview preview.png
  beamsmith bake hero.png@32x40 --blits --windows 1,3 --out OUT
  beamsmith bake tiles.png --frame-size 16x16 --transparent '#ff00ff' --colors 32 --compare";

/// How many colours `hybrid` keeps exactly unless it is told.
const HYBRID_EXACT: usize = 10;

/// Bake pictures into a Sprinter atlas: 16 KB pages, a palette, and tables for C and assembly
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    inputs: inputs::Arguments,
    /// The folder for the atlas
    #[arg(long, value_name = "FOLDER", required_unless_present_any = ["compare", "preview"])]
    out: Option<PathBuf>,
    /// What the files and symbols are called [default: after the first input]
    #[arg(long)]
    name: Option<Name>,
    /// xor-shadow, mirror, flip, outline[=COLOUR] or recolor=FROM:TO[/FROM:TO...]; repeat it to chain effects
    #[arg(long = "effect", value_name = "EFFECT", value_parser = effects::parse)]
    effects: Vec<beamsmith_bake::Effect>,
    /// What the right-hand fringe of xor-shadow is baked against
    #[arg(long, value_name = "COLOUR", default_value_t = Colour::BLACK)]
    background: Colour,
    /// The most colours; each 16 take one block of the palette
    #[arg(long, alias = "colours", value_name = "N", default_value_t = 16)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    colors: u16,
    /// The palette entry of the first colour: a multiple of 16
    #[arg(long, default_value_t)]
    slot: Slot,
    /// How colours are chosen when the art has too many
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    strategy: StrategyName,
    /// How many of the most frequent colours hybrid keeps exactly [default: 10]
    #[arg(long, value_name = "N")]
    exact: Option<u8>,
    /// Print the errors of every strategy side by side
    #[arg(long)]
    compare: bool,
    /// Write a PNG of each frame exact, baked, and with its errors marked
    #[arg(long, value_name = "FILE.png", value_parser = super::ending_in("png"))]
    preview: Option<PathBuf>,
    #[command(flatten)]
    blits: blits::Arguments,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum StrategyName {
    /// The fewest errors that the eye would catch, with black exact
    #[default]
    Visible,
    /// The most frequent colours
    Frequent,
    /// Cluster means, for a low mean squared error
    Kmeans,
    /// The most frequent colours exactly, and the rest clustered
    Hybrid,
}

impl Arguments {
    fn options(&self, strategy: StrategyName) -> Options {
        let strategy = match strategy {
            StrategyName::Visible => Strategy::Visible,
            StrategyName::Frequent => Strategy::Frequent,
            StrategyName::Kmeans => Strategy::KMeans,
            StrategyName::Hybrid => Strategy::Hybrid { exact: self.exact.map_or(HYBRID_EXACT, usize::from) },
        };
        Options { colours: self.colors.into(), slot: self.slot, strategy }
    }
}

/// Bakes the inputs and prints the report.
pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    if arguments.exact.is_some() && arguments.strategy != StrategyName::Hybrid && !arguments.compare {
        clap::Error::raw(ErrorKind::ArgumentConflict, "--exact needs --strategy hybrid or --compare\n")
            .exit();
    }
    arguments.out.as_deref().map_or(Ok(()), Outputs::rehearse_in).into_diagnostic()?;
    let _progress = console.spinner("Baking");
    let mut art = Art::read(&arguments.inputs)?;
    let mut outputs = Outputs::default();
    art.files.iter().for_each(|(_, file)| outputs.protect(file));
    outputs.rehearse(&arguments.preview).into_diagnostic()?;
    art.notes().for_each(|note| console.note(format_args!("note: {note}")));
    effects::apply(&arguments.effects, arguments.background, &mut art.pictures).into_diagnostic()?;
    if arguments.out.is_some() {
        art.check_size()?;
    }
    let options = arguments.options(arguments.strategy);
    let baked = quantise(&art.pictures, &options).into_diagnostic()?;
    let comparison = if arguments.compare { compare(&arguments, &art.pictures)? } else { Vec::new() };

    let name = arguments.name.clone().unwrap_or_else(|| Name::resembling(&art.labels[0].name));
    let write = |folder| add_atlas(&art, &baked, folder, &name, &arguments.blits, &mut outputs);
    let written = arguments.out.as_deref().map(write).transpose()?;
    if let Some(path) = &arguments.preview {
        outputs.add(path, preview(&art.pictures, &baked).into_diagnostic()?.to_png());
    }
    outputs.commit().into_diagnostic()?;

    if written.as_ref().is_some_and(|written| !name.suits_dss(written.pages)) {
        console.note("note: DSS opens only 8.3 names, so loading these pages by name needs a shorter --name");
    }
    let report = BakeReport::new(&art, &baked, options.strategy, written, comparison);
    console.report(&report, &report)
}

fn add_atlas(
    art: &Art,
    baked: &Quantised,
    folder: &Path,
    name: &Name,
    blits: &blits::Arguments,
    outputs: &mut Outputs,
) -> miette::Result<Written> {
    let atlas = Atlas::pack(&baked.frames, baked.palette.clone(), art.labels.clone()).into_diagnostic()?;
    atlas.write(folder, name, outputs).into_diagnostic()?;
    let blits = blits::add(blits, &atlas, folder, name, outputs)?;
    Ok(Written::new(&atlas, folder, name, blits))
}

fn compare(arguments: &Arguments, pictures: &[Picture]) -> miette::Result<Vec<Row>> {
    let rows = <StrategyName as clap::ValueEnum>::value_variants().iter().map(|&strategy| {
        let options = arguments.options(strategy);
        Ok(Row::new(options.strategy, quantise(pictures, &options).into_diagnostic()?.errors))
    });
    rows.collect()
}
