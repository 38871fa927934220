//! Pictures for the ordinary Spectrum screen: a `.scr` file, or a picture made into one.

use std::path::Path;

use beamsmith_art::{Colour, Picture, Pixel, Sheet};
use beamsmith_files::has_extension;
use beamsmith_spectrum::Hue;

use crate::error::{ManifestText, ProjectError};
use crate::manifest::{Colours, Manifest};

const WIDTH: u32 = 256;
const HEIGHT: u32 = 192;
const CELL: u32 = 8;
const BITMAP_BYTES: usize = 6144;
const SCREEN_BYTES: usize = 6912;
const ADVICE: &str = "repaint it, or put colours = \"nearest\" at the top of beamsmith.toml";

/// What one cell can show.
#[derive(Clone, Copy)]
struct Attribute {
    ink: Hue,
    paper: Hue,
    bright: bool,
}

/// The 6,912 bytes of the screen that the manifest names, if it names one.
pub fn load(text: &ManifestText, manifest: &Manifest) -> Result<Option<Vec<u8>>, ProjectError> {
    let Some(name) = &manifest.loading_screen else { return Ok(None) };
    read(
        &beamsmith_files::resolve(text.folder(), name.get_ref()),
        ("a loading screen", HEIGHT),
        manifest.colours,
    )
    .map(Some)
}

/// The picture that the screen would show of a file, for something called `what` that is so many pixels high.
pub fn picture(path: &Path, (what, height): (&str, u32), colours: Colours) -> Result<Picture, ProjectError> {
    const FLASH: u8 = 0x80;
    let screen = read(path, (what, height), colours)?;
    let flashes = |attribute: &u8| attribute & FLASH != 0 && (attribute ^ attribute >> 3) & 7 != 0;
    if let Some(cell) = screen[BITMAP_BYTES..].iter().position(flashes) {
        let problem =
            format!("{}, cell ({}, {}) flashes, and {what} cannot", path.display(), cell % 32, cell / 32);
        return Err(ProjectError::advised(problem, "turn FLASH off there"));
    }
    Ok(Picture::from_fn(WIDTH, height, |x, y| {
        let (column, row) = ((x / CELL) as usize, (y / CELL) as usize);
        let attribute = screen[BITMAP_BYTES + row * 32 + column];
        let is_ink = screen[bitmap_place(column, row, (y % CELL) as usize)] << (x % CELL) & 0x80 != 0;
        Hue::new(if is_ink { attribute } else { attribute >> 3 }).colour(attribute & 0x40 != 0).opaque()
    }))
}

fn bitmap_place(column: usize, row: usize, line: usize) -> usize {
    row / 8 * 2048 + line * 256 + row % 8 * 32 + column
}

/// A screen whose top lines are the file's picture.
fn read(path: &Path, (what, lines): (&str, u32), colours: Colours) -> Result<Vec<u8>, ProjectError> {
    let bytes = beamsmith_files::read(path)?;
    // A SCR file has no sign but its length, which a picture can have by chance.
    let picture = match Sheet::from_bytes(&bytes, path, &Default::default()) {
        Ok(mut sheet) => sheet.frames.swap_remove(0).picture,
        Err(_) if lines < HEIGHT && has_extension(path, &["scr"]) => {
            let problem = format!("{} is a whole screen, and {what} is {WIDTH}x{lines}", path.display());
            return Err(ProjectError::advised(problem, "cut that part out, and save it as PNG"));
        }
        Err(_)
            if lines == HEIGHT
                && bytes.len() == SCREEN_BYTES
                && !has_extension(path, &["jpg", "jpeg", "png"]) =>
        {
            return Ok(bytes);
        }
        Err(_) if has_extension(path, &["scr"]) => {
            let problem = format!("{} has {} bytes, and a SCR file has 6,912", path.display(), bytes.len());
            return Err(ProjectError::advised(
                problem,
                "export it as a plain SCR file with no header, or as PNG",
            ));
        }
        Err(error) => return Err(error.into()),
    };
    let (width, height) = (picture.width(), picture.height());
    if width * lines != height * WIDTH || !(width.is_multiple_of(WIDTH) || WIDTH.is_multiple_of(width)) {
        return Err(ProjectError::advised(
            format!("{} is {width}x{height}, and {what} is {WIDTH}x{lines}", path.display()),
            format!(
                "give it that size, with no border; a whole multiple or fraction such as 64x{} also does",
                lines / 4
            ),
        ));
    }
    let in_file = |x: u32, y: u32| (x * width / WIDTH, y * height / lines);
    let sized = Picture::from_fn(WIDTH, lines, |x, y| picture.pixel(in_file(x, y).0, in_file(x, y).1));
    convert(&sized, colours).map_err(|((x, y), problem)| {
        let (x, y) = in_file(x, y);
        ProjectError::advised(format!("{}, pixel ({x}, {y}) {problem}", path.display()), ADVICE)
    })
}

/// Fails with a pixel and what is wrong with it.
fn convert(picture: &Picture, colours: Colours) -> Result<Vec<u8>, ((u32, u32), String)> {
    let (mut screen, least_bright) = (vec![0; SCREEN_BYTES], least_bright(picture));
    for number in 0..(WIDTH / CELL * picture.height() / CELL) as usize {
        let (column, row) = (number % 32, number / 32);
        let (left, top) = (column as u32 * CELL, row as u32 * CELL);
        let cell = picture.crop(left, top, CELL, CELL);
        let attribute = match colours {
            Colours::Nearest => nearest_attribute(cell.pixels()),
            Colours::Exact => exact_attribute(cell.pixels(), least_bright)
                .map_err(|(index, problem)| ((left + index % CELL, top + index / CELL), problem))?,
        };
        let Attribute { ink, paper, bright } = attribute;
        screen[BITMAP_BYTES + number] = ink.number() | paper.number() << 3 | u8::from(bright) << 6;
        for (line, pixels) in cell.rows().enumerate() {
            let is_ink = |pixel: Pixel| distance(pixel, ink, bright) < distance(pixel, paper, bright);
            screen[bitmap_place(column, row, line)] =
                pixels.iter().fold(0, |byte, &pixel| byte << 1 | u8::from(is_ink(pixel)));
        }
    }
    Ok(screen)
}

/// A clear pixel is black.
fn distance(pixel: Pixel, hue: Hue, bright: bool) -> u32 {
    let channels = Colour::of(pixel).channels().into_iter().zip(hue.colour(bright).channels());
    channels.map(|(wanted, shown)| u32::from(wanted.abs_diff(shown)).pow(2)).sum()
}

/// The level from which the picture's own palette is BRIGHT: half way between its two, if it has two.
fn least_bright(picture: &Picture) -> u8 {
    let is_lit = |colour: &Colour| Hue::of(*colour).is_some_and(|hue| hue != Hue::Black);
    let levels = || picture.pixels().iter().map(|&pixel| Colour::of(pixel)).filter(is_lit).map(level);
    let (least, most) = (levels().min().unwrap_or(0), levels().max().unwrap_or(0));
    // One brightness of an uneven palette spans about 20 levels, or 6 near the top.
    let widest = if most >= Hue::BRIGHT_LEVEL { 11 } else { 31 };
    if most - least > widest { least.midpoint(most) + 1 } else { Hue::BRIGHT_LEVEL }
}

fn level(colour: Colour) -> u8 {
    colour.r.max(colour.g).max(colour.b)
}

fn exact_attribute(pixels: &[Pixel], least_bright: u8) -> Result<Attribute, (u32, String)> {
    let (mut hues, mut bright) = (Vec::new(), None);
    for (index, &pixel) in (0..).zip(pixels) {
        let colour = Colour::of(pixel);
        let hue = Hue::of(colour).ok_or_else(|| (index, format!("is {colour}, which the Spectrum lacks")))?;
        if !hues.contains(&hue) {
            hues.push(hue);
        }
        if let [first, second, _] = hues[..] {
            let (hue, first, second) = (hue.name(), first.name(), second.name());
            return Err((
                index,
                format!("is {hue}, a third colour beside {first} and {second} in its 8x8 cell"),
            ));
        }
        let is_bright = level(colour) >= least_bright;
        if hue.number() != 0 && *bright.get_or_insert(is_bright) != is_bright {
            return Err((index, "mixes BRIGHT and normal colours in its 8x8 cell".into()));
        }
    }
    hues.sort();
    Ok(Attribute { paper: hues[0], ink: hues[hues.len() - 1], bright: bright.unwrap_or(false) })
}

fn nearest_attribute(pixels: &[Pixel]) -> Attribute {
    let hues = (0..8).flat_map(|paper| (paper..8).map(move |ink| (Hue::new(paper), Hue::new(ink))));
    let attributes =
        hues.flat_map(|(paper, ink)| [false, true].map(|bright| Attribute { ink, paper, bright }));
    let error = |&Attribute { ink, paper, bright }: &Attribute| -> u32 {
        pixels.iter().map(|&pixel| distance(pixel, ink, bright).min(distance(pixel, paper, bright))).sum()
    };
    attributes.min_by_key(error).expect("there are attributes")
}
