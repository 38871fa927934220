//! `beamsmith.toml` as it is written. `docs/projects.md` describes each key.

use std::collections::BTreeMap;
use std::path::Path;

use beamsmith_art::Transparency;
use beamsmith_bake::shadows;
use beamsmith_files::is_device_name;
use beamsmith_game_api::Display;
use serde::Deserialize;
use toml::Spanned;

use crate::error::{ManifestText, ProjectError};
pub use crate::load::{CodeTable, EventEffects};
use crate::load::{cards, modules};
pub use crate::target::Target;

/// The manifest's name in a project's folder.
pub const FILE_NAME: &str = "beamsmith.toml";
/// The version of the manifest's format, which a manifest with no `format` key has.
pub const FORMAT: u32 = 1;
const LONGEST_NAME: usize = 64;

/// A table whose keys remember where they were written.
pub type Table<T> = BTreeMap<Spanned<String>, T>;

/// A table's entries in the order that they were written.
pub fn in_order<T>(table: &Table<T>) -> Vec<(&Spanned<String>, &T)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

/// A whole manifest.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "the fields are the documented keys")]
pub struct Manifest {
    pub format: Option<u32>,
    pub name: Spanned<String>,
    #[serde(default)]
    pub target: Target,
    pub fps: Option<Spanned<u32>>,
    pub logic_tstates: Option<Spanned<u32>>,
    pub scroll: Option<Spanned<u32>>,
    pub view: Option<Spanned<(u32, u32)>>,
    pub text_lines: Option<Spanned<u32>>,
    pub panel: Option<Spanned<u32>>,
    pub panel_image: Option<Spanned<String>>,
    pub panel_text: Option<Spanned<[u16; 4]>>,
    pub text_columns: Option<Spanned<u32>>,
    #[serde(default)]
    pub stills: Table<Spanned<String>>,
    pub shots: Option<u8>,
    pub particles: Option<u8>,
    pub shots_scroll: Option<bool>,
    pub scene: Option<String>,
    pub script: Option<Spanned<String>>,
    pub loading_screen: Option<Spanned<String>>,
    pub replay: Option<String>,
    pub border: Option<Spanned<Named>>,
    pub bright: Option<Bright>,
    #[serde(default)]
    pub tints: Table<Vec<Spanned<String>>>,
    #[serde(default)]
    pub screen_effects: Table<EventEffects>,
    #[serde(default, alias = "colors")]
    pub colours: Colours,
    pub transparent: Option<Transparency>,
    #[serde(default)]
    pub changing_tiles: Vec<Spanned<ChangingTiles>>,
    pub levels: Spanned<Vec<LevelTable>>,
    pub parallax: Option<bool>,
    pub tiled_project: Option<String>,
    pub names: Option<BTreeMap<String, String>>,
    #[serde(default)]
    pub sprites: Table<SpriteTable>,
    #[serde(default)]
    pub groups: Table<GroupTable>,
    pub shadows: Option<shadows::Settings>,
    pub music: Option<beamsmith_sound::Music>,
    pub effects: Option<beamsmith_sound::Effects>,
    pub kit: Option<beamsmith_kit::Settings>,
    #[serde(default)]
    pub keys: beamsmith_game_api::input::KeyMap,
    pub font: Option<FontTable>,
    pub code: Option<CodeTable>,
    /// Not a key: the game's Lua, with the keys that are for modules.
    #[serde(skip)]
    pub scripts: beamsmith_script::Scripts,
}

/// What becomes of a colour that the machine does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    /// It is an error.
    #[default]
    Exact,
    /// The nearest is used.
    Nearest,
}

/// Which of the Spectrum's colours are BRIGHT.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase", expecting = "expected true, false or \"art\"")]
pub enum Bright {
    /// Those that are drawn so.
    Art,
    /// All, or none.
    #[serde(untagged)]
    All(bool),
}

/// Something that can be given by its number or by a word.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "expected a number or a name")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Named {
    Number(u32),
    Word(String),
}

/// Tiles that may change in play. Each is a number, or `"none"`.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected tiles that change into one another, as [3, 4], or { from = 3, to = 4 }"
)]
pub enum ChangingTiles {
    /// Any of these can become any other.
    Among(Vec<Named>),
    /// One can become the other, but not the reverse.
    #[allow(missing_docs, reason = "the names say it all")]
    OneWay { from: u32, to: Named },
}

/// One of `[[levels]]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "the fields are the documented keys")]
pub struct LevelTable {
    pub map: Spanned<String>,
    pub name: Option<String>,
    pub sprites: Option<Vec<Spanned<String>>>,
    #[serde(default)]
    pub max: Table<Spanned<u8>>,
    pub logic_tstates: Option<Spanned<u32>>,
    pub changing_tiles: Option<Vec<Spanned<ChangingTiles>>>,
    pub tint: Option<Spanned<String>>,
    pub music: Option<beamsmith_sound::TuneSetting>,
    /// Not a key: the entry of each world that has this map, and the map's pixel there.
    #[serde(skip)]
    pub positions: Vec<(usize, (i32, i32))>,
}

/// One of `[sprites]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "the fields are the documented keys")]
pub struct SpriteTable {
    pub image: Spanned<String>,
    pub size: Option<Spanned<(u32, u32)>>,
    #[serde(default)]
    pub spacing: u32,
    #[serde(default)]
    pub margin: u32,
    pub transparent: Option<Transparency>,
    pub mirror: Option<bool>,
    pub recolour: Option<Spanned<Recolour>>,
    pub max: Option<Spanned<u8>>,
    pub group: Option<Spanned<String>>,
}

/// The colours in which a sprite is shown.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected one colour, as \"white\", or changes, as { green = \"red\" }")]
pub enum Recolour {
    /// Every pixel has this one.
    All(String),
    /// Each of these gives way to another.
    Each(BTreeMap<String, String>),
}

/// `[font]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "the fields are the documented keys")]
pub struct FontTable {
    #[serde(default)]
    pub encoding: beamsmith_game_api::CodePage,
    pub image: Option<Spanned<String>>,
    pub characters: Option<String>,
    #[serde(default)]
    pub spacing: u32,
    #[serde(default)]
    pub margin: u32,
}

/// One of `[groups]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroupTable {
    /// How many of its sprites may be shown at once.
    pub max: Spanned<u8>,
}

impl ManifestText {
    /// Reads the manifest in a folder, or the one that `path` names.
    pub fn read(path: &Path) -> Result<Self, ProjectError> {
        let path = if beamsmith_files::is_file(path) { path.into() } else { path.join(FILE_NAME) };
        Ok(Self {
            text: beamsmith_files::read_text_within(&path, beamsmith_files::limits::MANIFEST_BYTES)?,
            path,
            language: None,
        })
    }

    /// The folder of the project that [`ManifestText::read`] would find at `path`.
    pub fn folder_of(path: &Path) -> &Path {
        path.parent().filter(|_| beamsmith_files::is_file(path)).unwrap_or(path)
    }

    /// The project's folder.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The value of one top-level key, even if other lines are at fault.
    fn top_level(&self, key: &str) -> Option<toml::Value> {
        let lines = self.text.lines().take_while(|line| !line.trim_start().starts_with('['));
        lines.filter_map(|line| line.parse::<toml::Table>().ok()).find_map(|mut table| table.remove(key))
    }

    /// The project's name, if it has a usable one, even if the rest is at fault.
    pub fn name(&self) -> Option<String> {
        self.top_level("name")?.as_str().filter(|name| is_file_name(name)).map(String::from)
    }

    /// The project's target, if that much can be told, even if the rest is at fault.
    pub fn target(&self) -> Option<Target> {
        self.top_level("target").map_or(Some(Target::default()), |target| target.try_into().ok())
    }

    /// Parses it, and checks what can be checked without the art.
    pub fn parse(&self) -> Result<Manifest, ProjectError> {
        // A later format may have keys that would be refused here for the wrong reason.
        if let Some(format) = self
            .top_level("format")
            .and_then(|format| format.as_integer())
            .filter(|&n| n != i64::from(FORMAT))
        {
            let problem = format!(
                "{} is in format {format}, and this beamsmith reads format {FORMAT}",
                self.path.display()
            );
            return Err(ProjectError::advised(problem, "install a later beamsmith"));
        }
        let mut document = toml::de::DeTable::parse(&self.text).map_err(|error| {
            let place = error.span().unwrap_or(0..0);
            let is_escape = self.text.get(..place.start).is_some_and(|before| before.ends_with('\\'));
            let advice = if is_escape { "write / in paths, or put them in single quotes" } else { "" };
            self.error(place, error.message(), advice)
        })?;
        let scripts = modules::take_settings(self, document.get_mut())?;
        let manifest = Manifest::deserialize(toml::de::Deserializer::from(document)).map_err(|error| {
            let place = error.span().unwrap_or(0..0);
            let word = self.text.get(place.clone()).filter(|_| error.message().starts_with("unknown"));
            self.error(
                place,
                error.message(),
                word.map_or(String::new(), |word| modules::advice_on(word, &scripts)),
            )
        })?;
        let manifest = Manifest { scripts, ..manifest };
        if !is_file_name(manifest.name.get_ref()) {
            let advice = match is_device_name(manifest.name.get_ref()) {
                true => "Windows keeps it for a device: choose another".into(),
                false => {
                    format!("use up to {LONGEST_NAME} letters, digits, spaces and any of - _ . ' ! + & ( )")
                }
            };
            return Err(self.error(manifest.name.span(), "`name` cannot be the name of a file", advice));
        }
        if let Some(fps) = manifest.fps.as_ref().filter(|fps| ![25, 50].contains(fps.get_ref())) {
            return Err(self.error(fps.span(), "`fps` is 25 or 50", ""));
        }
        self.check_target_keys(&manifest)?;
        (manifest.target.platform().check)(self, &manifest)?;
        let levels = manifest.levels.get_ref().len();
        if !(1..=beamsmith_files::limits::LEVELS).contains(&levels) {
            let problem = format!("a project has from 1 to {} levels", beamsmith_files::limits::LEVELS);
            return Err(self.error(
                manifest.levels.span(),
                problem,
                "each is [[levels]] with map = \"FILE.tmx\"",
            ));
        }
        Ok(manifest)
    }

    /// Refuses the keys of the other machine.
    fn check_target_keys(&self, manifest: &Manifest) -> Result<(), ProjectError> {
        let is_own = |target: Target, key: &str| target.platform().own_keys.contains(&key);
        // Faults of syntax have been reported by now.
        let Ok(document) = toml::de::DeTable::parse(&self.text) else { return Ok(()) };
        for key in document.get_ref().keys().filter(|key| !is_own(manifest.target, key.get_ref())) {
            if let Some(owner) = Target::ALL.into_iter().find(|&other| is_own(other, key.get_ref())) {
                let problem = format!("only the {} has `{}`", owner.platform().name, key.get_ref());
                return Err(self.error(key.span(), problem, "remove this line"));
            }
        }
        Ok(())
    }
}

/// The nearest thing to `text` that can be a project's name, and so the name of its files.
pub fn name_like(text: &str) -> String {
    let text = text.trim_start_matches(|first: char| !first.is_alphanumeric() && first != '_');
    let is_allowed = |character: char| character.is_alphanumeric() || " -_.'!+&()".contains(character);
    let characters = text.chars().map(|character| if is_allowed(character) { character } else { '_' });
    let prefix = is_device_name(text).then_some('_');
    if text.is_empty() {
        "game".into()
    } else {
        prefix.into_iter().chain(characters).take(LONGEST_NAME).collect()
    }
}

fn is_file_name(name: &str) -> bool {
    name_like(name) == name
}

impl Manifest {
    /// How many shots and particles the renderer moves.
    pub fn specks(&self) -> beamsmith_game_api::Specks {
        beamsmith_game_api::Specks {
            shots: self.shots.unwrap_or(0),
            particles: self.particles.unwrap_or(0),
            keep_to_view: self.shots_scroll == Some(false),
        }
    }

    /// How many of the machine's frames a picture lasts.
    pub fn frames_per_picture(&self) -> u8 {
        if self.fps.as_ref().is_some_and(|fps| *fps.get_ref() == 50) { 1 } else { 2 }
    }

    /// Whether the Spectrum's colours are shown BRIGHT.
    pub fn is_bright(&self) -> bool {
        self.bright != Some(Bright::All(false))
    }

    /// Whether the art says which are.
    pub fn has_both_brightnesses(&self) -> bool {
        self.bright == Some(Bright::Art)
    }

    /// What the machine's renderer shows for this project.
    pub fn display(&self) -> Display {
        let display = (self.target.platform().display)(self);
        let text = display.panel.and_then(|panel| cards::text_window(self, panel)).unwrap_or(display.text);
        Display { text, ..display }
    }

    /// Where a level's `logic_tstates` is written, if it is.
    pub fn logic_key<'a>(&'a self, level: &'a LevelTable) -> Option<&'a Spanned<u32>> {
        level.logic_tstates.as_ref().or(self.logic_tstates.as_ref())
    }
}
