//! Folders, sheets and Aseprite files as one list of frames.

use std::path::{Path, PathBuf};

use beamsmith_art::{Picture, Sheet, SheetOptions, Transparency, Transparent};
use beamsmith_files::{has_extension, limits, list};
use beamsmith_sprinter::atlas::{AtlasError, Label, first_past_limit};
use miette::{Context, IntoDiagnostic, bail};

type Size = (u32, u32);

/// What to read, and how.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Folders of pictures, PNG files and Aseprite files, in frame order. INPUT@WxH cuts one into frames
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    /// Cut the PNG files among the inputs into frames of this size (every input, if none is a PNG file)
    #[arg(long, alias = "frame", value_name = "WxH", value_parser = parse_size)]
    frame_size: Option<Size>,
    /// The pixels between the frames of a sheet
    #[arg(long, value_name = "PIXELS", default_value_t = 0)]
    spacing: u32,
    /// The pixels around the frames of a sheet
    #[arg(long, value_name = "PIXELS", default_value_t = 0)]
    margin: u32,
    /// A palette index or a colour that is transparent, besides the files' alpha; may be repeated
    #[arg(long, value_name = "INDEX|COLOUR")]
    transparent: Vec<Transparent>,
}

/// Every frame of every input.
#[derive(Debug, Default)]
pub struct Art {
    /// The frames, in order.
    pub pictures: Vec<Picture>,
    /// One for each input, followed by one for each of its tags.
    pub labels: Vec<Label>,
    /// Each file that was read, after the number of its first frame.
    pub files: Vec<(usize, PathBuf)>,
    pixels: usize,
    /// The first sheet that seems enlarged beyond its frame size, and by what factor.
    enlarged: Option<(PathBuf, u32)>,
}

impl Art {
    /// Reads the inputs in the order given.
    pub fn read(arguments: &Arguments) -> miette::Result<Self> {
        let is_sheet = |input: &Path| has_extension(input, &["png", "bmp", "gif"]) && !input.is_dir();
        let cut_all = !arguments.inputs.iter().any(|input| is_sheet(input));
        let mut art = Self::default();
        for input in &arguments.inputs {
            let shared_size = arguments.frame_size.filter(|_| cut_all || is_sheet(input));
            let (path, frame_size) = with_own_size(input).unwrap_or((input, shared_size));
            let transparency = Transparency(arguments.transparent.clone());
            let Arguments { spacing, margin, .. } = *arguments;
            art.add_input(path, &SheetOptions { frame_size, spacing, margin, transparency })?;
        }
        Ok(art)
    }

    /// Refuses frames that no atlas can hold, naming the file at which the limit is passed.
    pub fn check_size(&self) -> miette::Result<()> {
        let Some((frame, excess)) = first_past_limit(&self.pictures) else { return Ok(()) };
        let file = self.file_of(frame).display();
        let advice = match (&excess, self.pictures[frame].enlargement()) {
            (AtlasError::FrameTooLarge { .. }, 1) => " (--frame-size cuts a sheet)".into(),
            (_, 1) => String::new(),
            (_, factor) => format!(", which seems enlarged {factor} times"),
        };
        Err(excess).into_diagnostic().wrap_err(format!("cannot bake {file}{advice}"))
    }

    /// The file that a frame came from.
    fn file_of(&self, frame: usize) -> &Path {
        &self.files[self.files.partition_point(|&(first, _)| first <= frame) - 1].1
    }

    /// What the user may not expect of these frames.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let is_soft = |picture: &Picture| {
            picture.pixels().iter().filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)).count() > 0
        };
        let soft = self.pictures.iter().position(is_soft).map(|frame| {
            let file = self.file_of(frame).display();
            format!(
                "{file} has partly transparent pixels: those at least half opaque are kept, the rest dropped"
            )
        });
        let enlarged = self.enlarged.iter().map(|(file, factor)| {
            format!(
                "{} seems enlarged {factor} times: its frames may be pieces of the real ones",
                file.display()
            )
        });
        soft.into_iter().chain(enlarged).chain(self.all_enlarged().filter(|_| self.enlarged.is_none()))
    }

    fn all_enlarged(&self) -> Option<String> {
        let mut factors = self.pictures.iter().map(Picture::enlargement);
        let least = factors.try_fold(u32::MAX, |least, factor| (factor > 1).then(|| least.min(factor)))?;
        Some(format!("{} seems enlarged {least} times, and is baked at that size", self.file_of(0).display()))
    }

    fn add_input(&mut self, path: &Path, options: &SheetOptions) -> miette::Result<()> {
        let (first, label, name) = (self.pictures.len(), self.labels.len(), name_of(path));
        self.labels.push(Label { name: name.clone(), first, count: 0 });
        if path.is_dir() {
            for file in pictures_in(path)? {
                self.add_file(&file, &format!("{name}/{}", stem(&file)), options)?;
            }
        } else {
            self.add_file(path, &name, options)?;
        }
        self.labels[label].count = self.pictures.len() - first;
        Ok(())
    }

    fn add_file(&mut self, path: &Path, name: &str, options: &SheetOptions) -> miette::Result<()> {
        let Sheet { frames, tags, enlargement, .. } = Sheet::read(path, options).into_diagnostic()?;
        if enlargement > 1 {
            self.enlarged.get_or_insert((path.into(), enlargement));
        }
        let first = self.pictures.len();
        self.files.push((first, path.into()));
        self.labels.extend(tags.iter().map(|tag| Label {
            name: format!("{name}/{}", tag.name),
            first: first + tag.first,
            count: tag.last + 1 - tag.first,
        }));
        self.pixels += frames.iter().map(|frame| frame.picture.pixels().len()).sum::<usize>();
        self.pictures.extend(frames.into_iter().map(|frame| frame.picture));
        let excess = match (self.pictures.len() > limits::ATLAS_FRAMES, self.pixels > limits::ATLAS_PIXELS) {
            (true, _) => AtlasError::TooManyFrames,
            (_, true) => AtlasError::TooManyPixels,
            _ => return Ok(()),
        };
        Err(excess).into_diagnostic().wrap_err(format!("cannot add {}", path.display()))
    }
}

/// Reads `16x24`, or `16` for a square.
fn parse_size(text: &str) -> Result<Size, String> {
    let (width, height) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|&side| side > 0);
    side(width).zip(side(height)).ok_or_else(|| "write a width and a height, such as 16x24".into())
}

/// Splits `PATH@WxH`, unless a file really has that name.
fn with_own_size(input: &Path) -> Option<(&Path, Option<Size>)> {
    let (path, size) = input.to_str()?.rsplit_once('@').filter(|_| !input.exists())?;
    Some((Path::new(path), Some(parse_size(size).ok()?)))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn name_of(input: &Path) -> String {
    match input.file_name() {
        Some(name) if input.is_dir() => name.to_string_lossy().into(),
        Some(_) => stem(input),
        None => stem(&input.canonicalize().unwrap_or_default()),
    }
}

/// The pictures of a folder in natural order. Hidden files, such as macOS's `._` ones, are not pictures.
fn pictures_in(folder: &Path) -> miette::Result<Vec<PathBuf>> {
    let entries = list(folder).into_diagnostic()?;
    let files = entries.into_iter().filter(|entry| !entry.is_dir());
    let is_picture = |file: &PathBuf| {
        has_extension(file, &["png", "bmp", "gif", "ase", "aseprite"]) && !stem(file).starts_with('.')
    };
    let mut files: Vec<PathBuf> = files.filter(is_picture).collect();
    // A BMP or a GIF beside a file of the same name is a copy or a preview of it.
    let is_lesser = |file: &Path| has_extension(file, &["bmp", "gif"]);
    let originals: std::collections::HashSet<_> =
        files.iter().filter(|file| !is_lesser(file)).map(|file| stem(file)).collect();
    files.retain(|file| !is_lesser(file) || !originals.contains(&stem(file)));
    if files.is_empty() {
        bail!(
            "{} holds no PNG, BMP, GIF or Aseprite file (folders inside it are not searched)",
            folder.display()
        );
    }
    files.sort_by_cached_key(|file| (natural_key(&stem(file)), file.clone()));
    Ok(files)
}

/// Text that sorts without regard to case, and with runs of digits compared as numbers.
fn natural_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let keyed = runs.flat_map(|run| match run[0].is_ascii_digit() {
        true => {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            [&[b'0', digits.len() as u8], digits].concat()
        }
        false => run.to_vec(),
    });
    keyed.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_names_sort_as_numbers() {
        let names = ["7", "run", "run0", "Run2", "run9", "run010", "run10b", "RUN11", "walk1"];
        assert!(names.map(natural_key).is_sorted_by(|a, b| a < b));
    }
}
