//! The one way in and the one way out for users' files.
//!
//! [`read`] and [`read_text`] load a file within the [`limits`], [`list`] reads a folder, and
//! [`resolve`] follows a path that one file gives for another. They look in a [`Source`], which is the disk
//! unless another is served, and [`Reads`] tells what they were asked for. Both belong to a thread, so read
//! before handing work to others. [`Outputs`] writes a set of results whole or not at all.
//!
//! ```
//! use beamsmith_files::{Outputs, read_text};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("out/hello.txt");
//! let mut outputs = Outputs::default();
//! outputs.add(&path, "\u{feff}hello");
//! outputs.commit()?;
//! assert_eq!(read_text(&path)?, "hello");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod foreign;
mod input;
pub mod limits;
mod links;
mod names;
mod output;
mod reads;
mod source;
mod words;

pub use error::FileError;
pub use foreign::{Wanted, foreign, not_wanted};
pub use input::{
    decode_text, file_size, find, has_extension, is_file, is_folder, list, read, read_text, read_text_within,
    read_within, real_path, resolve,
};
pub use names::is_device_name;
pub use output::{Outputs, wait_for_outputs};
pub use reads::Reads;
pub use source::Source;
pub use words::{nearest, suggest, thousands};
