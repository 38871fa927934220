//! Frames with their durations and tags, from a picture in any format that is read.

use std::path::{Path, PathBuf};

use beamsmith_files::{Wanted, limits, not_wanted};

use crate::{
    ArtError, Part, Picture, Place, Transparency, aseprite, bmp_file, enlargement::gcd, error::check_limit,
    gif_file,
};

/// How to cut a file into frames.
#[derive(Clone, Debug, Default)]
pub struct SheetOptions {
    /// A frame's width and height. Without it a PNG file is one frame, and an Aseprite file's are its own.
    pub frame_size: Option<(u32, u32)>,
    /// The pixels between two frames.
    pub spacing: u32,
    /// The pixels around all the frames.
    pub margin: u32,
    /// What is transparent besides the file's alpha.
    pub transparency: Transparency,
}

/// At least one frame, all of one size.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The file that it was read from.
    pub path: PathBuf,
    /// The frames, left to right and then downward.
    pub frames: Vec<Frame>,
    /// The named animations.
    pub tags: Vec<Tag>,
    /// The factor by which the file seems enlarged beyond the frame size that was asked for, or 1.
    pub enlargement: u32,
}

/// One picture of a sheet.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Its pixels.
    pub picture: Picture,
    /// How long it shows, if the file says.
    pub duration_ms: Option<u32>,
    /// Its top left in the file's picture.
    pub corner: (u32, u32),
}

/// A named run of frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    /// Its name.
    pub name: String,
    /// Its lowest frame.
    pub first: usize,
    /// Its highest frame.
    pub last: usize,
    /// The order of play.
    pub direction: Direction,
    /// How many passes it makes, or 0 for no end. There and back is two.
    pub repeats: u16,
}

/// The order in which a tag's frames play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// First to last.
    Forward,
    /// Last to first.
    Reverse,
    /// First to last and back.
    PingPong,
    /// Last to first and back.
    PingPongReverse,
}

impl Tag {
    /// The frames of one loop, in order. Ping-pong does not repeat its ends.
    pub fn sequence(&self) -> Vec<usize> {
        let (all, inner) = (self.first..=self.last, self.first + 1..self.last);
        match self.direction {
            Direction::Forward => all.collect(),
            Direction::Reverse => all.rev().collect(),
            Direction::PingPong => all.chain(inner.rev()).collect(),
            Direction::PingPongReverse => all.rev().chain(inner).collect(),
        }
    }

    /// The frames of all its passes, for an animation that ends. With no count, it goes each way once.
    pub fn passes(&self) -> impl Iterator<Item = usize> {
        let turns = matches!(self.direction, Direction::PingPong | Direction::PingPongReverse);
        let starts_backward = matches!(self.direction, Direction::Reverse | Direction::PingPongReverse);
        let count = if self.repeats == 0 { 1 + u16::from(turns) } else { self.repeats };
        (0..count).flat_map(move |pass| {
            let backward = starts_backward != (turns && pass % 2 == 1);
            let frames =
                (self.first..=self.last).map(move |n| if backward { self.first + self.last - n } else { n });
            frames.skip((turns && pass > 0).into())
        })
    }
}

impl Sheet {
    /// Reads a PNG, BMP, GIF or Aseprite file, whichever its contents are.
    pub fn read(path: &Path, options: &SheetOptions) -> Result<Self, ArtError> {
        Self::from_bytes(&beamsmith_files::read(path)?, path, options)
    }

    /// Decodes the bytes of such a file. `path` is for errors.
    pub fn from_bytes(bytes: &[u8], path: &Path, options: &SheetOptions) -> Result<Self, ArtError> {
        let (mut frames, tags) = decode(bytes, path)?;
        for frame in &mut frames {
            frame.picture = options.transparency.apply(std::mem::take(&mut frame.picture), path)?;
        }
        let whole = Self { path: path.into(), frames, tags, enlargement: 1 };
        match options.frame_size {
            Some(size) if size != whole.frame_size() => whole.cut(size, options),
            _ => Ok(whole),
        }
    }

    /// The width and height of every frame.
    pub fn frame_size(&self) -> (u32, u32) {
        self.frames.first().map_or((0, 0), |frame| (frame.picture.width(), frame.picture.height()))
    }

    /// The first tag with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        let exact = self.tags.iter().find(|tag| tag.name == name);
        exact.or_else(|| self.tags.iter().find(|tag| tag.name.to_lowercase() == name.to_lowercase()))
    }

    /// Where pixel (x, y) of a frame is in the user's file.
    pub fn place(&self, frame: usize, x: u32, y: u32) -> Place {
        let (left, top) = self.frames[frame].corner;
        Place { path: self.path.clone(), part: Part::Frame(frame), x: left + x, y: top + y }
    }

    /// Fails if the file seems enlarged, so that its frames would be pieces of the real ones.
    pub fn refuse_enlarged(&self) -> Result<(), ArtError> {
        match self.enlargement {
            1 => Ok(()),
            factor => Err(ArtError::Enlarged { path: self.path.clone(), factor }),
        }
    }

    /// Cuts each frame into a grid of smaller ones.
    fn cut(mut self, size: (u32, u32), options: &SheetOptions) -> Result<Self, ArtError> {
        let whole = self.frame_size();
        let (Some(columns), Some(rows)) =
            (starts(whole.0, size.0, options), starts(whole.1, size.1, options))
        else {
            let enlargement = self.frames[0].picture.enlargement();
            return Err(ArtError::FrameSize { path: self.path, whole, frame: size, enlargement });
        };
        let each = columns.len() * rows.len();
        check_limit(&self.path, "frames", (each * self.frames.len()) as u64, limits::SHEET_FRAMES)?;
        let mut frames = Vec::new();
        for frame in &self.frames {
            for corner in rows.iter().flat_map(|&y| columns.iter().map(move |&x| (x, y))) {
                let picture = frame.picture.crop(corner.0, corner.1, size.0, size.1);
                frames.push(Frame { picture, duration_ms: frame.duration_ms, corner });
            }
        }
        // Enlarged art holds whole frames at its factor too. Flat frames are no sign of anything.
        let block = self.frames.iter().fold(0, |side, frame| gcd(side, frame.picture.block_side()));
        let whole_frames = [columns.len(), rows.len()].iter().all(|&n| (n as u32).is_multiple_of(block));
        if whole_frames && !(block.is_multiple_of(size.0) && block.is_multiple_of(size.1)) {
            self.enlargement = block;
        }
        for tag in &mut self.tags {
            (tag.first, tag.last) = (tag.first * each, (tag.last + 1) * each - 1);
        }
        Ok(Self { frames, ..self })
    }
}

fn decode(bytes: &[u8], path: &Path) -> Result<(Vec<Frame>, Vec<Tag>), ArtError> {
    let still = |picture| vec![Frame { picture, duration_ms: None, corner: (0, 0) }];
    let frames = match bytes {
        [_, b'P', b'N', b'G', ..] => still(Picture::from_png(bytes, path)?),
        [b'G', b'I', b'F', b'8', ..] => gif_file::decode(bytes, path)?,
        // An Aseprite file starts with its size, which can spell BM.
        _ if aseprite::recognises(bytes) => return aseprite::decode(bytes, path),
        [b'B', b'M', ..] => still(bmp_file::decode(bytes, path)?),
        _ => return Err(not_wanted(path, bytes, Wanted::Picture).into()),
    };
    Ok((frames, Vec::new()))
}

/// Where frames of `side` start along a `length` that they fill. Spacing may follow the last.
fn starts(length: u32, side: u32, options: &SheetOptions) -> Option<Vec<u32>> {
    let inner = length.checked_sub(options.margin.checked_mul(2)?)?;
    let step = side.checked_add(options.spacing)?;
    let fills = side > 0 && inner >= side && [0, side].contains(&(inner % step));
    fills.then(|| (0..inner.div_ceil(step)).map(|number| options.margin + number * step).collect())
}
