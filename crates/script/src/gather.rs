//! Reads a game's scripts, the files that they require, and the modules that are turned on.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use beamsmith_files::{is_file, read_text_within, real_path, resolve};
use beamsmith_kit::folded;

use crate::catalogue::LuaModule;
use crate::error::{Refusable, Sources, Span};
use crate::flow::Function;
use crate::host::Fact;
use crate::load::MOST_BYTES;
use crate::read::{Names, read};
use crate::value::Text;

/// A game's Lua, and what its manifest and maps say that bears on which Lua it has.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    /// The path and the text of the manifest's `script`.
    pub first: Option<(PathBuf, String)>,
    /// Every module that it could turn on.
    pub catalogue: Vec<LuaModule>,
    /// The manifest's path and text, into which [`Fact::Written`] points.
    pub manifest: (PathBuf, String),
    /// The modules' keys that the manifest has, by their dotted paths.
    pub settings: Vec<(String, Fact)>,
    /// The manifest's classes of object.
    pub tables: Vec<ClassTable>,
    /// The class of each object in the maps, folded, with the strings in those objects' properties.
    pub placed: BTreeMap<String, BTreeSet<String>>,
    /// The classes whose objects own code can reach, and hears of.
    pub classes_of_code: Vec<String>,
    /// The classes and properties of the maps' tiles, folded.
    pub tile_names: BTreeSet<String>,
}

/// What one of `[kit.enemies]` or `[kit.objects]` says to scripts.
#[derive(Clone, Debug, Default)]
pub struct ClassTable {
    /// As in Tiled.
    pub name: String,
    /// Whether the kit gives it a behaviour, so that no module's class of its name is meant.
    pub is_enemy: bool,
    /// The classes that it builds on, each with its place in the manifest.
    pub bases: Vec<(String, std::ops::Range<usize>)>,
    /// The values of their fields.
    pub fields: Vec<(String, Fact)>,
}

impl Scripts {
    /// A game with one script, and no modules.
    pub fn of(path: &Path, text: &str) -> Self {
        Self { first: Some((path.into(), text.into())), ..Self::default() }
    }

    /// Whether the game has any Lua at all.
    pub fn are_any(&self) -> bool {
        let names = Names::default();
        self.first.is_some()
            || !self.classes_of_code.is_empty()
            || self.tables.iter().any(|table| !table.bases.is_empty())
            || self.catalogue.iter().any(|module| self.turns_on(module, &names))
    }

    /// `names` are those of the files that have been read so far.
    fn turns_on(&self, module: &LuaModule, names: &Names) -> bool {
        let is_meant = |class: &str| {
            let table = self.tables.iter().find(|table| folded(&table.name) == folded(class));
            let is_used = match table {
                Some(table) => {
                    !table.fields.is_empty() || !table.is_enemy && self.placed.contains_key(&folded(class))
                }
                None => self.placed.contains_key(&folded(class)),
            };
            let is_base = self.tables.iter().flat_map(|table| &table.bases).any(|(base, _)| base == class)
                || names.bases.iter().any(|base| *base.base == *class);
            (is_used || is_base) && !names.methods.iter().any(|method| *method.owner == *class)
        };
        let is_set = |(key, value): &(String, Fact)| {
            module.manifest_keys.contains(key) && *value.plain() != Fact::Bool(false)
        };
        self.settings.iter().any(is_set)
            || module.tile_names.iter().any(|name| self.tile_names.contains(&folded(name)))
            || module.behaviours.iter().any(|class| is_meant(&class.name))
    }
}

/// The files that have been read.
#[derive(Default)]
pub(crate) struct Files {
    pub functions: Vec<Function>,
    pub names: Names,
    /// The top levels to run, in order: those of the modules that are turned on, and the first script's.
    pub roots: Vec<usize>,
    /// The top level that each `require` leads to, by its file and the name that it is given.
    pub required: HashMap<(u32, Text), usize>,
    /// The whole manifest.
    pub manifest: Span,
    top_levels: HashMap<PathBuf, usize>,
}

impl Files {
    /// Reads a file, and returns the number of its top level.
    pub fn read(
        &mut self,
        path: PathBuf,
        text: &str,
        in_library: bool,
        sources: &mut Sources,
    ) -> Refusable<usize> {
        let file = sources.add(path, text);
        let text = &sources.files[file as usize].text;
        let whole = Span { file, start: 0, end: text.len() as u32, in_library };
        read(text, whole, &mut self.functions, &mut self.names)
    }

    pub fn gather(&mut self, scripts: &Scripts, sources: &mut Sources) -> Refusable<()> {
        // Its places count bytes, so its line endings must keep their length.
        let file = sources.add(scripts.manifest.0.clone(), &scripts.manifest.1.replace("\r\n", " \n"));
        self.manifest = Span { file, ..Span::default() };
        self.names = Names { start: self.manifest, ..Names::default() };
        let mut first = None;
        if let Some((path, text)) = &scripts.first {
            let top_level = *first.insert(self.read(path.clone(), text, false, sources)?);
            self.top_levels.insert(real_path(path), top_level);
            self.names.start = Span { end: 0, ..self.functions[top_level].span };
        }
        let mut followed = 0;
        loop {
            while let Some((name, span)) = self.names.modules.get(followed).cloned() {
                let top_level = self.require(&name, span, scripts, sources)?;
                self.required.insert((span.file, name), top_level);
                followed += 1;
            }
            let is_wanted = |module: &&LuaModule| {
                !self.top_levels.contains_key(&module.path) && scripts.turns_on(module, &self.names)
            };
            let Some(module) = scripts.catalogue.iter().find(is_wanted) else { break };
            let top_level = self.module(module, sources)?;
            self.roots.push(top_level);
        }
        self.roots.extend(first);
        self.names.add_lineage(scripts, self.manifest)
    }

    fn module(&mut self, module: &LuaModule, sources: &mut Sources) -> Refusable<usize> {
        if let Some(&top_level) = self.top_levels.get(&module.path) {
            return Ok(top_level);
        }
        let top_level = self.read(module.path.clone(), &module.text, false, sources)?;
        self.top_levels.insert(module.path.clone(), top_level);
        self.names.module_files.insert(self.functions[top_level].span.file);
        for class in &module.behaviours {
            self.names.behaviours.insert(class.name.as_str().into());
            self.names.fields_written.extend(class.fields.iter().map(|(name, _)| name.as_str().into()));
        }
        Ok(top_level)
    }

    /// `require "a.b"` reads `a/b.lua` beside the first script, or else a module. A module looks among modules first.
    fn require(
        &mut self,
        name: &str,
        span: Span,
        scripts: &Scripts,
        sources: &mut Sources,
    ) -> Refusable<usize> {
        let name = name.strip_suffix(".lua").unwrap_or(name);
        let beside = scripts.first.as_ref().map_or(&scripts.manifest.0, |(path, _)| path);
        let path =
            resolve(beside.parent().unwrap_or(Path::new("")), &format!("{}.lua", name.replace('.', "/")));
        let is_by_name = self.names.module_files.contains(&span.file) || !is_file(&path);
        let is_meant = |module: &&LuaModule| {
            is_by_name && module.name == name || module.is_own && real_path(&module.path) == real_path(&path)
        };
        if let Some(module) = scripts.catalogue.iter().find(is_meant) {
            return self.module(module, sources);
        }
        if let Some(&top_level) = self.top_levels.get(&real_path(&path)) {
            return Ok(top_level);
        }
        let text = read_text_within(&path, MOST_BYTES).map_err(|error| {
            let modules: Vec<&str> = scripts.catalogue.iter().map(|module| module.name.as_str()).collect();
            let meant = beamsmith_files::nearest(name, &modules);
            span.refusal(
                error.to_string(),
                meant.map_or(String::new(), |meant| format!("did you mean the module `{meant}`?")),
            )
        })?;
        if sources.files.iter().map(|file| file.text.len()).sum::<usize>() + text.len()
            > 2 * MOST_BYTES as usize
        {
            return span.refuse("a game's scripts can have at most 2 MiB in all", "");
        }
        let top_level = self.read(path.clone(), &text, false, sources)?;
        self.top_levels.insert(real_path(&path), top_level);
        Ok(top_level)
    }
}
