//! A beamsmith project, from its manifest to a program.
//!
//! [`Project::load`] reads `beamsmith.toml` and every file that it names into a game. [`Build`]
//! compiles that, and gives its files and its report as data.
//! Nothing here plays a game or prints. Only Cargo, which is run for a game's own Rust, writes files.
//!
//! ```
//! use beamsmith_files::Source;
//! use beamsmith_project::{Build, Packer, Project};
//!
//! let source = Source::in_memory([
//!     ("void/beamsmith.toml", "name = 'void'\n[[levels]]\nmap = 'void.tmx'"),
//!     ("void/void.tmx", r#"<map orientation="orthogonal" width="8" height="6" tilewidth="8" tileheight="8"/>"#),
//! ]);
//! let project = source.serve(|| Project::load("void".as_ref()))?;
//! let build = Build::new(&project, &mut Packer::default())?;
//! assert_eq!(build.files()[0].0, "void.tap");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod chart;
mod error;
mod load;
pub mod manifest;
mod memory_picture;
mod refusal;
pub mod spectrum;
pub mod sprinter;
mod target;
mod words;

pub use beamsmith_script::{LuaModule, MODULE_FOLDER, modules_of};
pub use beamsmith_spectrum::Packer;
pub use build::{Build, BuildReport};
pub use error::{ManifestError, ManifestText, ProjectError};
pub use load::{LevelFacts, Limit, Project, Rust, Texts};
