//! `beamsmith new`: a playable project, copied from one of the games in this crate's `templates` folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use beamsmith_files::Outputs;
use beamsmith_project::{ManifestText, Project, Rust, manifest};
use include_dir::{Dir, File, include_dir};
use miette::{IntoDiagnostic, WrapErr, miette};
use serde::Serialize;

use super::build::{DEFINITIONS, OutFolder};
use crate::console::Console;

static PLATFORMER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/platformer");
static TOPDOWN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/topdown");
static PUZZLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/puzzle");
static SPRINTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/sprinter");
/// The Cargo package, and then each machine's manifest and art.
static RUST: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/rust/package");
static RUST_ZX128: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/rust/zx128");
static RUST_SPRINTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/rust/sprinter");
/// Ends the names of the files that Cargo would otherwise take for this crate's own.
const HIDDEN_FROM_CARGO: &str = ".in";

/// What every template of the kit gets. In a template's own folder, `.gitignore` would steer `cargo package`.
const KIT_FILES: [(&str, &str); 3] = [
    ("game.lua", include_str!("../../templates/game.lua")),
    (".luarc.json", include_str!("../../templates/luarc.json")),
    (".gitignore", "/build\n"),
];
const RUST_FILES: [(&str, &str); 1] = [(".gitignore", "/build\n/target\n")];

const EXAMPLES: &str = "Examples:
  beamsmith new mine
  beamsmith new quest --template topdown
  beamsmith new drift --template puzzle
  beamsmith new crab --template rust
  beamsmith new neon --target sprinter";

/// Make a playable project from a template
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A new or empty folder, which gives the game its name
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The kind of game
    #[arg(long, value_enum, default_value = "platformer", ignore_case = true)]
    template: Template,
    /// The machine
    #[arg(long, value_enum, default_value = "zx128", ignore_case = true)]
    target: Target,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Template {
    /// Running and jumping, seen from the side
    Platformer,
    /// An adventure seen from above, with shadows (Spectrum only)
    #[value(alias = "top-down")]
    Topdown,
    /// A puzzle written all in Lua, without the kit (Spectrum only)
    Puzzle,
    /// A game whose logic is all Rust, as a Cargo package
    Rust,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Target {
    /// The ZX Spectrum 128 and the Pentagon: 64x48 in eight colours
    #[value(alias = "spectrum")]
    Zx128,
    /// The Sprinter: 320x256 in 255 colours
    Sprinter,
}

#[derive(Debug, Serialize)]
struct NewProject {
    name: String,
    folder: String,
    files: Vec<String>,
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let (template, others): (&[&Dir], &[(&str, &str)]) = match (arguments.target, arguments.template) {
        (Target::Zx128, Template::Platformer) => (&[&PLATFORMER], &KIT_FILES),
        (Target::Zx128, Template::Topdown) => (&[&TOPDOWN], &KIT_FILES[1..]),
        (Target::Sprinter, Template::Platformer) => (&[&SPRINTER], &KIT_FILES),
        (Target::Zx128, Template::Rust) => (&[&RUST, &RUST_ZX128], &RUST_FILES),
        (Target::Sprinter, Template::Rust) => (&[&RUST, &RUST_SPRINTER], &RUST_FILES),
        (Target::Zx128, Template::Puzzle) => (&[&PUZZLE], &KIT_FILES[1..]),
        (Target::Sprinter, Template::Puzzle) => {
            return Err(miette!(help = "leave out --target", "the puzzle's art is for the Spectrum"));
        }
        (Target::Sprinter, Template::Topdown) => {
            let help =
                "leave out --template; docs/kit.md gives the settings that a top-down game has instead";
            return Err(miette!(help = help, "the Sprinter's only template of the kit is a platformer"));
        }
    };
    let folder = &arguments.folder;
    refuse_occupied(folder)?;
    let whole_path = folder.canonicalize().unwrap_or_else(|_| folder.clone());
    let name = manifest::name_like(&whole_path.file_name().unwrap_or_default().to_string_lossy());

    let (mut outputs, mut files) = (Outputs::default(), Vec::new());
    for file in template.iter().flat_map(|folder| files_in(folder)) {
        let contents = match file.contents_utf8().filter(|_| file.path() == manifest::FILE_NAME) {
            Some(text) => renamed(text, &name).into_bytes(),
            None => file.contents().into(),
        };
        let path = file.path().display().to_string().trim_end_matches(HIDDEN_FROM_CARGO).to_owned();
        outputs.add(folder.join(&path), contents);
        files.push(path);
    }
    for &(name, text) in others {
        outputs.add(folder.join(name), text);
        files.push(name.into());
    }
    outputs.commit().into_diagnostic()?;
    files.push(format!("build/{}", write_definitions(folder)?));

    let folder = folder.display().to_string();
    let argument = if folder.contains(' ') { format!("\"{folder}\"") } else { folder.clone() };
    let text = format!(
        "Made {name} in {folder}. Play it with:\n\n  beamsmith run {argument}\n\n\
         Move with Q, A, O and P. Space is fire. {} explains the rest.",
        manifest::FILE_NAME
    );
    console.report(&NewProject { name, folder, files }, text)
}

/// Tells the editor what Rust can call, or a script once the manifest's line for it is no longer a comment.
/// Returns the file's name.
fn write_definitions(folder: &Path) -> miette::Result<&'static str> {
    let mut manifest = ManifestText::read(folder)?;
    manifest.text = manifest.text.replacen("# script = ", "script = ", 1);
    let project = Project::without_binary(manifest)?;
    let of_script = project.script.map(|script| (DEFINITIONS, script.definitions));
    let (name, text) = of_script
        .or(project.rust.map(|rust| (Rust::INTERFACE, rust.interface)))
        .expect("every template has one");
    let mut outputs = Outputs::default();
    outputs.add(OutFolder::inside(folder).path.join(name), text);
    outputs.commit().into_diagnostic().map(|()| name)
}

fn refuse_occupied(folder: &Path) -> miette::Result<()> {
    // Through a folder that is still to be made, `..` could lead to one that has files.
    let last_step_back = folder.ancestors().find(|path| path.ends_with(".."));
    if let Some(path) = last_step_back.filter(|path| !path.exists()) {
        return Err(miette!("there is no folder {}", path.display()));
    }
    match folder.read_dir().map(|mut entries| entries.next().is_some()) {
        Ok(true) => {
            Err(miette!(help = "name a new or empty folder", "{} already has files in it", folder.display()))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(error).into_diagnostic().wrap_err(format!("cannot make a project in {}", folder.display()))
        }
        _ => Ok(()),
    }
}

fn files_in<'a>(folder: &Dir<'a>) -> Vec<&'a File<'a>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}

/// A template's manifest with another `name`, which has no character that TOML would need escaped.
fn renamed(manifest: &str, name: &str) -> String {
    let line = manifest.lines().find(|line| line.starts_with("name = ")).expect("every template has a name");
    manifest.replacen(line, &format!("name = \"{name}\""), 1)
}
