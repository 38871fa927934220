//! The modules that a project can turn on: the standard ones, and those in its own folder.
//!
//! A module's annotations say what turns it on, so one that is not used is never parsed.

use std::path::{Path, PathBuf};

use beamsmith_files::{FileError, has_extension, is_folder, list, read_text_within};
use include_dir::{Dir, include_dir};

use crate::load::MOST_BYTES;

static STANDARD: Dir = include_dir!("$CARGO_MANIFEST_DIR/modules");
/// The folder of a project that has its own modules, and its copies of ours.
pub const MODULE_FOLDER: &str = "modules";

/// A Lua file that the manifest, a map or `require` can turn on.
#[derive(Clone, Debug, Default)]
pub struct LuaModule {
    /// Its file's stem.
    pub name: String,
    /// Where messages say that it is.
    pub path: PathBuf,
    /// Its source.
    pub text: String,
    /// Whether it is in the project's folder.
    pub is_own: bool,
    /// From `---@manifest`: its keys and tables, as dotted paths.
    pub manifest_keys: Vec<String>,
    /// From `---@tile`: its classes and properties of tiles.
    pub tile_names: Vec<String>,
    /// From `---@class NAME: Object`.
    pub behaviours: Vec<Behaviour>,
}

/// A module's class of object.
#[derive(Clone, Debug, Default)]
pub struct Behaviour {
    /// As in Tiled.
    pub name: String,
    /// From `---@when`: the keys that make a class build on this one, each with the value that it must have if any.
    pub triggers: Vec<(String, Option<String>)>,
    /// From `---@field`: its properties, each with its type.
    pub fields: Vec<(String, String)>,
}

impl LuaModule {
    fn new(path: PathBuf, text: String, is_own: bool) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        let (mut module, mut is_in_class) = (Self { name, path, is_own, ..Self::default() }, false);
        for line in text.split(['\r', '\n']).filter_map(|line| line.strip_prefix("---@")) {
            let words: Vec<&str> =
                line.split([' ', '\t', ':', '=', '"']).filter(|word| !word.is_empty()).collect();
            match (&words[..], module.behaviours.last_mut().filter(|_| is_in_class)) {
                (["manifest", key, ..], _) => module.manifest_keys.push((*key).into()),
                (["tile", name, ..], _) => module.tile_names.push((*name).into()),
                (["class", name, rest @ ..], _) => {
                    is_in_class = rest.first() == Some(&"Object");
                    let behaviour = Behaviour { name: (*name).into(), ..Behaviour::default() };
                    module.behaviours.extend(is_in_class.then_some(behaviour));
                }
                (["when", key, rest @ ..], Some(class)) => {
                    let value = rest.first().filter(|_| line.contains('=')).map(|&value| value.into());
                    class.triggers.push(((*key).into(), value));
                }
                (["field", name, sort, ..], Some(class)) => {
                    class.fields.push((name.trim_end_matches('?').into(), sort.trim_end_matches('?').into()));
                }
                _ => {}
            }
        }
        Self { text, ..module }
    }

    /// What its first line says of it.
    pub fn summary(&self) -> &str {
        self.text.lines().next().and_then(|line| line.strip_prefix("--")).unwrap_or_default().trim()
    }
}

/// The modules that come with beamsmith.
pub fn standard_modules() -> Vec<LuaModule> {
    let module = |file: &include_dir::File| {
        let path = Path::new("beamsmith").join(MODULE_FOLDER).join(file.path());
        LuaModule::new(path, String::from_utf8_lossy(file.contents()).into(), false)
    };
    STANDARD.files().filter(|file| has_extension(file.path(), &["lua"])).map(module).collect()
}

/// All that the project in a folder can turn on, by name. One of its own takes the place of a standard one.
pub fn modules_of(project: &Path) -> Result<Vec<LuaModule>, FileError> {
    let (folder, mut modules) = (project.join(MODULE_FOLDER), standard_modules());
    let files = if is_folder(&folder) { list(&folder)? } else { Vec::new() };
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    for path in files.into_iter().filter(|path| has_extension(path, &["lua"]) && !is_hidden(path)) {
        let text = read_text_within(&path, MOST_BYTES)?;
        let own = LuaModule::new(path, text, true);
        modules.retain(|module| !module.name.eq_ignore_ascii_case(&own.name));
        modules.push(own);
    }
    modules.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(modules)
}
