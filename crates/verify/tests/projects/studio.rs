//! A folder in which a test makes a project.

use std::fmt::Write;

use beamsmith_art::{CLEAR, Picture, Pixel};
use beamsmith_project::spectrum::SpectrumBuild;
use beamsmith_project::{Packer, Project, ProjectError};
use beamsmith_spectrum::Hue;
use beamsmith_verify::{Verification, verify};
use fastrand::Rng;

/// What a sprite's frames look like.
#[derive(Clone, Copy, Debug)]
pub enum Figure {
    /// Every colour at random, inside a black outline with cut corners.
    Outlined,
    /// Every other pixel, in colours that need both a mask and a value: the dearest art there is.
    Chequered,
    /// Each pixel clear or any colour.
    Ragged,
    /// Each pixel clear or one of the first four colours, but for opaque edges.
    Shaded,
    /// A few pixels off the centre, with clear margins.
    Speck,
}

pub struct Studio {
    folder: tempfile::TempDir,
    pub random: Rng,
    /// The side of the tiles in the tilesets and maps that are written next.
    pub side: u32,
}

pub fn colour(number: u8) -> Pixel {
    Hue::new(number).colour(true).opaque()
}

impl Studio {
    pub fn new(seed: u64) -> Self {
        Self { folder: tempfile::tempdir().unwrap(), random: Rng::with_seed(seed), side: 8 }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Replaces some text that a file has.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = std::fs::read_to_string(self.folder.path().join(name)).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        self.write(name, text.replace(old, new));
    }

    /// Writes `NAME.png`, and returns its table for the manifest, to which more keys can be added.
    pub fn sprite(&mut self, name: &str, (width, height): (u32, u32), frames: u32, figure: Figure) -> String {
        let sheet = Picture::from_fn(width * frames, height, |x, y| {
            let x = x % width;
            let edges = u8::from(x == 0 || x == width - 1) + u8::from(y == 0 || y == height - 1);
            match figure {
                Figure::Outlined => [colour(self.random.u8(..)), colour(0), CLEAR][usize::from(edges)],
                Figure::Chequered if (x + y) % 2 == 0 => colour(self.random.u8(1..7)),
                Figure::Ragged if self.random.u8(..4) > 0 => colour(self.random.u8(..)),
                Figure::Shaded if edges > 0 || self.random.u8(..5) > 0 => colour(self.random.u8(..4)),
                Figure::Speck if (1..5).contains(&x) && (2..5).contains(&y) => colour(self.random.u8(..)),
                _ => CLEAR,
            }
        });
        self.write(&format!("{name}.png"), sheet.to_png());
        format!("[sprites.{name}]\nimage = '{name}.png'\nsize = [{width}, {height}]\n")
    }

    /// Writes `tiles.png` and `tiles.tsx`: so many tiles of noise, with `extra` inside the tileset's element.
    pub fn tileset(&mut self, count: u32, extra: &str) {
        let (width, side) = (self.side * count, self.side);
        let picture = Picture::from_fn(width, side, |_, _| colour(self.random.u8(..)));
        self.write("tiles.png", picture.to_png());
        let head = format!(
            r#"<tileset name="tiles" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{count}">"#
        );
        self.write(
            "tiles.tsx",
            format!(r#"{head}<image source="tiles.png" width="{width}" height="{side}"/>{extra}</tileset>"#),
        );
    }

    /// Writes `NAME.tmx`, with layers called `layer0` and onward, and returns its table for the manifest.
    pub fn map(
        &mut self,
        name: &str,
        (width, height, layers): (u32, u32, u32),
        mut tile: impl FnMut(&mut Rng, u32, u32, u32) -> Option<u32>,
    ) -> String {
        let side = self.side;
        let mut text = format!(
            r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}">"#
        );
        text += r#"<tileset firstgid="1" source="tiles.tsx"/>"#;
        for layer in 0..layers {
            let mut gid =
                |cell: u32| tile(&mut self.random, cell % width, cell / width, layer).map_or(0, |id| id + 1);
            let cells: Vec<String> = (0..width * height).map(|cell| gid(cell).to_string()).collect();
            let head = format!(r#"<layer name="layer{layer}" width="{width}" height="{height}">"#);
            write!(text, r#"{head}<data encoding="csv">{}</data></layer>"#, cells.join(",")).unwrap();
        }
        self.write(&format!("{name}.tmx"), text + "</map>");
        format!("[[levels]]\nmap = '{name}.tmx'\n")
    }

    /// A one-layer map of the first `tiles` tiles in any arrangement.
    pub fn noise_map(&mut self, name: &str, (width, height): (u32, u32), tiles: u32) -> String {
        self.map(name, (width, height, 1), |random, _, _, _| Some(random.u32(..tiles)))
    }

    pub fn load(&self, manifest: &str) -> Result<Project, ProjectError> {
        self.write("beamsmith.toml", format!("name = 'test'\n{manifest}"));
        Project::load(self.folder.path())
    }

    pub fn build(&self, manifest: &str) -> Result<(Project, SpectrumBuild), ProjectError> {
        let project = self.load(manifest)?;
        SpectrumBuild::new(&project, &mut Packer::default()).map(|build| (project, build))
    }

    /// Copies the project to a folder, for the command to be run on.
    pub fn keep(&self, manifest: &str, folder: &std::path::Path) {
        drop(self.load(manifest));
        std::fs::create_dir_all(folder).unwrap();
        for file in std::fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
    }

    /// Builds and verifies.
    pub fn prove(&self, manifest: &str) -> (SpectrumBuild, Verification) {
        prove(&self.load(manifest).unwrap())
    }

    /// The message and the advice with which a project is refused.
    pub fn refusal(&self, manifest: &str) -> String {
        let built = self
            .load(manifest)
            .and_then(|project| beamsmith_project::Build::new(&project, &mut Packer::default()));
        let error = built.map(drop).expect_err("the project should be refused");
        format!(
            "{error}; {}",
            miette::Diagnostic::help(&error).map(|help| help.to_string()).unwrap_or_default()
        )
    }
}

pub fn prove(project: &Project) -> (SpectrumBuild, Verification) {
    let mut packer = Packer::default();
    let build = beamsmith_project::Build::new(project, &mut packer).unwrap();
    let verification = verify(project, &build, None).unwrap_or_else(|failure| panic!("{failure}"));
    (SpectrumBuild::new(project, &mut packer).unwrap(), verification)
}

/// A tileset's element for a tile that shows these tiles for so many milliseconds each.
pub fn animation(tile: u32, frames: &[(u32, u32)]) -> String {
    let frames: String =
        frames.iter().map(|(id, time)| format!(r#"<frame tileid="{id}" duration="{time}"/>"#)).collect();
    format!(r#"<tile id="{tile}"><animation>{frames}</animation></tile>"#)
}
