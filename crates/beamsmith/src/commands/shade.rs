//! `beamsmith shade`: shadows from walls, for any engine.

use std::{fmt, path::PathBuf};

use beamsmith_art::{Map, Syntax};
use beamsmith_bake::shadows::{Dim, Light, Settings, Shading, parse_dim, parse_light};
use beamsmith_files::{Outputs, Reads};
use miette::IntoDiagnostic;
use serde::Serialize;

use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith shade map.tmx --caster-layer walls --depth 5 --dim 0.6:0.1 --out shaded.png
  beamsmith shade map.tmx --light top-right --under roofs --out game/map.tmj --out masks.csv";

/// Give a top-down Tiled map soft shadows from its walls
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The map, as TMX or TMJ
    map: PathBuf,
    /// A picture (.png), a copy with a shadow layer (.tmx, .tmj) or the masks (.csv); may be repeated
    #[arg(long, value_name = "FILE", required = true, value_parser = output)]
    out: Vec<(PathBuf, Format)>,
    /// A layer or group whose tiles cast, besides tiles with the property casts_shadow; may be repeated
    #[arg(long, value_name = "LAYER")]
    caster_layer: Vec<String>,
    /// How many pixels a shadow reaches [default: 5 for every 16 of a tile's shorter side]
    #[arg(long, value_name = "PIXELS")]
    depth: Option<u16>,
    /// How much light is lost at the wall and at the shadow's edge, from 0 to 1 [default: 0.6:0.1]
    #[arg(long, value_name = "FIRST:LAST", value_parser = parse_dim)]
    dim: Option<Dim>,
    /// top-left, top-right, bottom-left or bottom-right [default: top-left]
    #[arg(long, value_name = "CORNER", value_parser = parse_light)]
    light: Option<Light>,
    /// Lay the shadows just under this layer [default: the lowest that casts]
    #[arg(long, value_name = "LAYER")]
    under: Option<String>,
    /// Lay the shadows on this layer
    #[arg(long, value_name = "LAYER", conflicts_with = "under")]
    over: Option<String>,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Picture,
    Tiled(Syntax),
    Masks,
}

fn output(text: &str) -> Result<(PathBuf, Format), &'static str> {
    let path = PathBuf::from(text);
    let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Format::Picture,
        Some("tmx") => Format::Tiled(Syntax::Xml),
        Some("tmj" | "json") => Format::Tiled(Syntax::Json),
        Some("csv") => Format::Masks,
        _ => return Err("the name must end in .png, .tmx, .tmj or .csv"),
    };
    Ok((path, format))
}

#[derive(Debug, Serialize)]
struct ShadeReport {
    width: u32,
    height: u32,
    /// Tiled's coordinates for the first cell.
    origin: (i64, i64),
    casters: usize,
    shaded: usize,
    /// How many cells have each mask.
    masks: [usize; 8],
    /// The first layer that stays lit.
    under: Option<String>,
    files: Vec<String>,
}

impl fmt::Display for ShadeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} of {}x{} cells cast, and shade {}",
            self.casters, self.width, self.height, self.shaded
        )?;
        match &self.under {
            Some(layer) => writeln!(f, " under the layer {layer:?}.")?,
            None => writeln!(f, " over the top layer.")?,
        }
        write!(f, "Wrote {}", self.files.join(", "))
    }
}

/// Shades the map, writes each output, and reports.
pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let _progress = console.spinner("Shading");
    let defaults = Settings::default();
    let settings = Settings {
        caster_layers: arguments.caster_layer,
        under: arguments.under,
        over: arguments.over,
        depth: arguments.depth,
        dim: arguments.dim.unwrap_or(defaults.dim),
        light: arguments.light.unwrap_or(defaults.light),
        ..defaults
    };
    let (map, reads) = Reads::of(|| Map::read(&arguments.map));
    let (mut map, mut outputs) = (map.into_diagnostic()?, Outputs::sparing(&reads));
    arguments.out.iter().try_for_each(|(path, _)| outputs.rehearse([path])).into_diagnostic()?;
    if arguments.out.iter().any(|(_, format)| matches!(format, Format::Picture)) {
        map.check_picture_size().into_diagnostic()?;
    }
    let shading = Shading::new(&mut map, &settings).into_diagnostic()?;
    let mut report = describe(&map, &shading);
    let mut add = |path: PathBuf, contents: Vec<u8>| {
        report.files.push(path.display().to_string());
        outputs.add(path, contents);
    };
    for (path, format) in arguments.out {
        match format {
            Format::Picture => add(path, shading.to_png(&map).into_diagnostic()?),
            Format::Masks => add(path, shading.to_csv().into()),
            Format::Tiled(syntax) => {
                let copy = shading.to_tiled(&map, &path, syntax).into_diagnostic()?;
                add(path, copy.text.into());
                add(copy.tileset_path, copy.tileset.to_png());
            }
        }
    }
    outputs.commit().into_diagnostic()?;
    console.report(&report, &report)
}

fn describe(map: &Map, shading: &Shading) -> ShadeReport {
    let mut masks = [0; 8];
    shading.masks().for_each(|mask| masks[usize::from(mask.bits())] += 1);
    let mut lit = (shading.first_lit_layer()..map.layers.len()).filter(|&layer| map.layers[layer].is_drawn());
    ShadeReport {
        width: map.width,
        height: map.height,
        origin: map.origin,
        casters: (0..map.height).map(|y| (0..map.width).filter(|&x| shading.casts(x, y)).count()).sum(),
        shaded: masks[1..].iter().sum(),
        masks,
        under: lit.next().map(|layer| map.layer_path(layer)),
        files: Vec::new(),
    }
}
