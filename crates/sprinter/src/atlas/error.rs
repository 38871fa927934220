//! What can go wrong with an atlas.

use std::path::PathBuf;

use beamsmith_files::{FileError, limits};

use super::{PAGE_BYTES, index};

/// An atlas could not be packed, written or read.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum AtlasError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(
        "frame {frame} is {width}x{height} after trimming, and a frame must fit one page of {PAGE_BYTES} pixels: \
         cut it into smaller frames"
    )]
    FrameTooLarge { frame: usize, width: usize, height: usize },
    #[error("frame {frame} has {bytes} bytes for its {width}x{height} pixels, or a side past 65535")]
    FrameShape { frame: usize, width: u32, height: u32, bytes: usize },
    #[error("frame {frame} has byte {byte:#04X} at ({x}, {y}), which is not in the palette")]
    NotInPalette { frame: usize, x: usize, y: usize, byte: u8 },
    #[error(
        "the frames need more than the limit of {} pages: split them into several atlases",
        limits::ATLAS_PAGES
    )]
    TooManyPages,
    #[error("there are more than the limit of {} frames or names: split the atlas", limits::ATLAS_FRAMES)]
    TooManyFrames,
    #[error("the frames have more than the limit of {} pixels in all: split the atlas", limits::ATLAS_PIXELS)]
    TooManyPixels,
    #[error("the name {name:?} is longer than 65535 bytes, or covers frames that do not exist")]
    BadLabel { name: String },
    #[error(
        "{name:?} cannot name an atlas: use 1 to 64 letters, digits, _ and -, starting with a letter or _, \
         and none of Windows' devices such as aux or com"
    )]
    BadName { name: String },
    #[error("{path} would be overwritten, but is no part of the atlas {name}: choose another name or folder")]
    NotOurs { path: PathBuf, name: String },
    #[error("{folder} holds no atlas: there is no NAME.idx in it")]
    NoAtlas { folder: PathBuf },
    #[error(
        "{path} has atlas format {version}, and this release reads format {}: it is newer, or damaged",
        index::VERSION
    )]
    UnknownVersion { path: PathBuf, version: u16 },
    #[error("{path} is damaged: {fault}. Bake the atlas again")]
    Damaged { path: PathBuf, fault: String },
}
