//! `beamsmith unpack`: an atlas back to pictures.

use std::path::{Path, PathBuf};

use beamsmith_art::{CLEAR, Colour, Picture, Pixel, indexed_png};
use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette};
use beamsmith_files::{Outputs, read};
use beamsmith_sprinter::atlas::{Atlas, Frame, Label, Name, names_in};
use miette::{IntoDiagnostic, bail};
use serde::Serialize;

use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith unpack OUT --out FRAMES
  beamsmith unpack OUT --name shadow --indexed --out FRAMES";

/// What the JSON file calls itself.
const FORMAT: &str = "beamsmith-frames";

/// Write each frame of an atlas as a PNG file, at its untrimmed size
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder that holds the atlas
    folder: PathBuf,
    /// The folder for the frames
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Unpack only this atlas [default: all in the folder]
    #[arg(long)]
    name: Option<Name>,
    /// Keep the atlas's own bytes as palette indices, and write origins and palette to NAME.json
    #[arg(long)]
    indexed: bool,
}

/// The contents of `NAME.json`, and one atlas's part of the report.
#[derive(Debug, Serialize)]
struct Description {
    format: &'static str,
    version: u32,
    name: String,
    no_pixel: u8,
    palette: Palette,
    labels: Vec<Label>,
    frames: Vec<FrameFile>,
}

#[derive(Debug, Serialize)]
struct FrameFile {
    file: String,
    #[serde(flatten)]
    frame: Frame,
}

/// Unpacks the atlases and prints what was written.
pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let _progress = console.spinner("Unpacking");
    let names = match &arguments.name {
        Some(name) => vec![name.clone()],
        None => names_in(&arguments.folder).into_diagnostic()?,
    };
    Outputs::rehearse_in(&arguments.out).into_diagnostic()?;
    let mut outputs = Outputs::default();
    let atlases = names.iter().map(|name| unpack(&arguments, name, &mut outputs));
    let atlases: Vec<Description> = atlases.collect::<Result<_, _>>()?;
    outputs.commit().into_diagnostic()?;
    let line = |atlas: &Description| {
        let (count, plural) = (atlas.frames.len(), if atlas.frames.len() == 1 { "" } else { "s" });
        format!("{}: {count} frame{plural} written to {}\n", atlas.name, arguments.out.display())
    };
    console.report(&serde_json::json!({ "atlases": atlases }), atlases.iter().map(line).collect::<String>())
}

fn unpack(arguments: &Arguments, name: &Name, outputs: &mut Outputs) -> miette::Result<Description> {
    let atlas = Atlas::read(&arguments.folder, name).into_diagnostic()?;
    // Five digits hold any frame number, so the names sort in frame order.
    let file = |number: usize| format!("{name}_{number:05}.png");
    for number in 0..atlas.frames().len() {
        let png = encode(&atlas.untrimmed(number), atlas.palette(), arguments.indexed);
        replace(arguments.out.join(file(number)), png, outputs)?;
    }
    let later = (atlas.frames().len()..).map(|number| arguments.out.join(file(number)));
    later
        .take_while(|path| path.exists())
        .filter(|path| is_ours(path))
        .for_each(|stale| outputs.remove(stale));

    let frames =
        atlas.frames().iter().enumerate().map(|(number, &frame)| FrameFile { file: file(number), frame });
    let description = Description {
        format: FORMAT,
        version: 1,
        name: name.to_string(),
        no_pixel: NO_PIXEL,
        palette: atlas.palette().clone(),
        labels: atlas.labels().to_vec(),
        frames: frames.collect(),
    };
    let json = arguments.out.join(name.file("json"));
    if arguments.indexed {
        replace(json, serde_json::to_vec_pretty(&description).into_diagnostic()?, outputs)?;
    } else if is_ours(&json) {
        outputs.remove(json);
    }
    Ok(description)
}

fn encode(frame: &IndexedFrame, palette: &Palette, indexed: bool) -> Vec<u8> {
    if !indexed {
        return frame.to_picture(palette).to_png();
    }
    let mut entries: [Pixel; 256] =
        std::array::from_fn(|byte| palette.colour(byte as u8).unwrap_or(Colour::BLACK).opaque());
    entries[usize::from(NO_PIXEL)] = CLEAR;
    match frame.bytes.is_empty() {
        true => indexed_png(1, 1, &[NO_PIXEL], &entries),
        false => indexed_png(frame.width, frame.height, &frame.bytes, &entries),
    }
}

fn replace(path: PathBuf, contents: Vec<u8>, outputs: &mut Outputs) -> miette::Result<()> {
    if path.exists() && !is_ours(&path) {
        bail!("{} would be overwritten, but is not as unpack left it: choose another --out", path.display());
    }
    outputs.add(path, contents);
    Ok(())
}

/// Whether a file is an earlier output. A picture that anything else has saved encodes differently.
fn is_ours(path: &Path) -> bool {
    let Ok(bytes) = read(path) else { return false };
    let Ok(picture) = Picture::from_png(&bytes, path) else {
        return serde_json::from_slice::<serde_json::Value>(&bytes)
            .is_ok_and(|json| json["format"] == FORMAT);
    };
    match picture.indexed() {
        Some(own) => bytes == indexed_png(picture.width(), picture.height(), &own.indices, &own.palette),
        None => bytes == picture.to_png(),
    }
}
