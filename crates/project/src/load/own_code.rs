//! The user's own binary and data, and the headers that it is written against.

use beamsmith_art::Sheet;
use beamsmith_files::{read, resolve};
use beamsmith_game_api::effects::Effect;
use beamsmith_game_api::own_code::Constant::{Measure, Number};
use beamsmith_game_api::own_code::{
    Constant, Headers, Hook, KitLinks, MOST_BYTES, OBJECT_ROUTINES, ON_OBJECT, OwnCode, SETTING, Variable,
};
use beamsmith_game_api::{Game, Module};
use beamsmith_kit::{Event, state};
use beamsmith_sound::Sound;
use beamsmith_z80::{Bank, Label};
use serde::Deserialize;
use toml::Spanned;

use super::own_reach;
use super::rust::{Facts, MapObject, Rust, RustLoader};
use super::script::Surroundings;
use crate::error::{ManifestText, ProjectError};
use crate::manifest::{Manifest, Table, in_order};

/// The room that code beside the kit has unless it asks for another.
const BESIDE_KIT: usize = 4096;
/// What `tile_meaning` gives in a game with the kit.
pub(super) const KIT_FLAGS: [(&str, u8); 5] = {
    use state::grid::*;
    [("solid", SOLID), ("one way", ONE_WAY), ("ladder", LADDER), ("hazard", HAZARD), ("acts", ACTS)]
};

/// The manifest's `[code]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CodeTable {
    /// The file that the user's tools make.
    pub binary: Option<Spanned<String>>,
    /// In its place, the manifest of a Cargo package.
    rust: Option<Spanned<String>>,
    size: Option<Spanned<usize>>,
    #[serde(default)]
    hooks: Vec<Spanned<String>>,
    text: Option<bool>,
    #[serde(default)]
    screen_effects: bool,
    #[serde(default)]
    data: Table<Spanned<String>>,
    /// The classes whose objects it can reach.
    #[serde(default)]
    pub objects: Vec<String>,
    /// The hero's settings that it can change.
    #[serde(default)]
    settings: Vec<Spanned<String>>,
    #[serde(default)]
    holds: bool,
    #[serde(default)]
    functions: Vec<Spanned<String>>,
}

impl CodeTable {
    /// The hero's settings that it can change.
    pub fn settings(&self) -> Vec<String> {
        self.settings.iter().map(|name| name.get_ref().clone()).collect()
    }

    /// The functions of its binary that Lua calls.
    pub fn functions(&self) -> Vec<String> {
        let on_object = (self.binary.is_some() && !self.objects.is_empty()).then(|| ON_OBJECT.into());
        on_object.into_iter().chain(self.functions.iter().map(|name| name.get_ref().clone())).collect()
    }
}

impl Manifest {
    /// Whether the game's own code is Rust.
    pub fn has_rust(&self) -> bool {
        self.code.as_ref().is_some_and(|code| code.rust.is_some())
    }
}

/// Reads `[code]`.
pub struct CodeLoader<'a> {
    pub text: &'a ManifestText,
    pub manifest: &'a Manifest,
    pub table: &'a CodeTable,
}

impl CodeLoader<'_> {
    /// The code and its data. The headers can be written without its binary.
    pub fn load(&self, reads_binary: bool) -> Result<OwnCode, ProjectError> {
        let Some(binary) = &self.table.binary else {
            let place = self.text.text.find("[code").unwrap_or(0);
            let advice = "name one, as in binary = \"build/game.bin\" or rust = \"Cargo.toml\"";
            return Err(self.text.error(place..place, "[code] has no `binary` and no `rust`", advice));
        };
        let mut code = self.without_binary()?;
        if reads_binary {
            self.add_binary(binary, &mut code)?;
        }
        Ok(code)
    }

    /// The game's Rust, if it has any. It is compiled only if there are `modules` to add it to.
    pub fn load_rust(
        &self,
        surroundings: &Surroundings,
        objects: &[Vec<MapObject>],
        modules: Option<&mut Vec<Module>>,
    ) -> Result<Option<Rust>, ProjectError> {
        let CodeTable {
            rust: Some(key),
            binary,
            size,
            hooks,
            text,
            screen_effects,
            data,
            settings,
            functions,
            ..
        } = self.table
        else {
            return Ok(None);
        };
        if binary.is_some()
            || size.is_some()
            || !hooks.is_empty()
            || text.is_some()
            || *screen_effects
            || !settings.is_empty()
            || !functions.is_empty()
        {
            let advice = "the build finds what Rust uses, so leave out `binary`, `size`, `hooks`, `text`, `screen_effects`, `settings` and `functions`";
            return Err(self.text.error(
                key.span(),
                "beside `rust`, [code] can have only `data` and `objects`",
                advice,
            ));
        }
        let &Surroundings { game, sheets, sound, alphabet, code_limit, .. } = surroundings;
        let mut code = OwnCode {
            has_screen_effects: true,
            holds: self.manifest.kit.is_some(),
            ..self.without_binary()?
        };
        let data_names = in_order(data).into_iter().map(|(name, _)| name.get_ref().as_str()).collect();
        let kinds =
            self.manifest.kit.iter().flat_map(|kit| own_reach::classes(kit, &self.table.objects)).collect();
        let interface = Facts { game, sheets, sound, code: &code, data_names, kinds, objects }.interface();
        let mut rust = Rust { interface, ..Rust::default() };
        if let Some(modules) = modules {
            modules.extend(
                RustLoader::new(self.text, key)?.compile(&mut rust, &mut code, alphabet, code_limit)?,
            );
        }
        Ok(Some(rust))
    }

    fn without_binary(&self) -> Result<OwnCode, ProjectError> {
        let kit = KitLinks {
            on_boot: Label::named(Event::Boot.hook()),
            variables: state::KIT_STATE,
            level: state::CURRENT_LEVEL,
            colours: state::USUAL_COLOURS,
        };
        let kit = self.manifest.kit.is_some().then_some(kit);
        let size = match &self.table.size {
            Some(size) if *size.get_ref() > MOST_BYTES => {
                return Err(self.text.error(
                    size.span(),
                    format!("own code can take at most {MOST_BYTES} bytes"),
                    "put tables in `data`",
                ));
            }
            Some(size) => *size.get_ref(),
            None if kit.is_some() || self.manifest.scripts.are_any() => BESIDE_KIT,
            None => MOST_BYTES,
        };
        self.check_reach()?;
        let mut data = Vec::new();
        for (_, name) in in_order(&self.table.data) {
            let path = resolve(self.text.folder(), name.get_ref());
            data.push(read(&path)?);
            if data.last().is_some_and(|bytes| bytes.len() > Bank::SIZE) || data.len() > u8::MAX.into() {
                let problem = format!("there can be 255 data files, each of at most {} bytes", Bank::SIZE);
                return Err(self.text.error(name.span(), problem, "split a large file in two"));
            }
        }
        Ok(OwnCode {
            binary: Vec::new(),
            size,
            hooks: self.hooks()?,
            kit,
            has_text: self.table.text.unwrap_or(true),
            has_stills: !self.manifest.stills.is_empty(),
            has_screen_effects: self.table.screen_effects,
            has_specks: self.manifest.specks().any(),
            has_objects: !self.table.objects.is_empty(),
            has_settings: !self.table.settings.is_empty(),
            holds: self.table.holds,
            is_beside_script: self.manifest.scripts.are_any(),
            functions: self.table.functions(),
            data,
        })
    }

    fn check_reach(&self) -> Result<(), ProjectError> {
        let CodeTable { objects, settings, holds, functions, .. } = self.table;
        if self.manifest.kit.is_none() && (*holds || !objects.is_empty() || !settings.is_empty()) {
            let place = self.text.text.find("[code").unwrap_or(0);
            return Err(self.text.error(
                place..place,
                "`objects`, `settings` and `holds` are the kit's",
                "add a [kit] table",
            ));
        }
        if let Some(name) = settings.iter().find(|name| !state::TUNABLE.contains(&name.get_ref().as_str())) {
            let problem = format!("there is no setting `{}` that can change in play", name.get_ref());
            return Err(self.text.error(
                name.span(),
                problem,
                beamsmith_files::suggest(name.get_ref(), &state::TUNABLE),
            ));
        }
        let is_wrong = |(place, name): &(usize, &Spanned<String>)| {
            let word = name.get_ref();
            !word.starts_with(|first: char| first.is_ascii_alphabetic())
                || !word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
                || word.starts_with("on_")
                || word == "main"
                || functions[..*place].contains(name)
        };
        functions.iter().enumerate().find(is_wrong).map_or(Ok(()), |(_, name)| {
            let advice =
                "use letters, digits and _, once each, and neither `main` nor a name that starts with `on_`";
            Err(self.text.error(name.span(), "this cannot be the name of a function", advice))
        })
    }

    fn hooks(&self) -> Result<Vec<Hook>, ProjectError> {
        let known = || Event::ALL.iter().filter(|&&event| event != Event::Boot);
        let mut events = Vec::new();
        for name in &self.table.hooks {
            let refuse = |problem: String, advice: String| self.text.error(name.span(), problem, advice);
            if self.manifest.kit.is_none() {
                return Err(refuse("hooks are called by the kit".into(), "add a [kit] table".into()));
            }
            let event = known()
                .find(|event| event.hook() == name.get_ref() && !events.contains(event))
                .ok_or_else(|| {
                    let names: Vec<&str> = known().map(|event| event.hook()).collect();
                    refuse(
                        format!("`{}` is not a hook, or is listed twice", name.get_ref()),
                        format!("there are: {}", names.join(", ")),
                    )
                })?;
            events.push(event);
        }
        Ok(events
            .iter()
            .map(|event| Hook { label: Label::named(event.hook()), arguments: event.arguments() })
            .collect())
    }

    fn add_binary(&self, key: &Spanned<String>, code: &mut OwnCode) -> Result<(), ProjectError> {
        let path = resolve(self.text.folder(), key.get_ref());
        let refuse = |problem: String, advice: &str| self.text.error(key.span(), problem, advice);
        let first_step = "`beamsmith build --headers` writes what it is assembled or compiled against";
        code.binary = read(&path).map_err(|error| refuse(error.to_string(), first_step))?;
        let (name, length) = (path.display(), code.binary.len());
        if !(1..=code.size).contains(&length) {
            let advice = match length {
                1..=MOST_BYTES => format!(
                    "give it more room under [code], such as size = {}",
                    length.next_multiple_of(1024)
                ),
                _ => "it must be plain bytes from 0xC000, with no header or padding; tables can go in `data`"
                    .into(),
            };
            return Err(refuse(
                format!("{name} is {length} bytes, and must be from 1 to {}", code.size),
                &advice,
            ));
        }
        if let Some(jump) = code.missing_jump() {
            let advice = "it must begin with a `jp` to its start, and then one to each of `hooks` in turn";
            return Err(refuse(format!("{name} has no `jp` at byte {}", 3 * jump), advice));
        }
        Ok(())
    }

    /// Describes the game to the code.
    pub fn headers(&self, code: &OwnCode, game: &Game, sheets: &[Sheet], sound: &Sound) -> Headers {
        let (vectors, pitch) = (self.manifest.target.platform().vectors, game.display.buffer_pitch);
        let mut constants: Vec<Constant> =
            pitch.map(|pitch| Measure("buffer pitch".into(), pitch.into())).into_iter().collect();
        for (sprite, sheet) in game.sprites.iter().zip(sheets) {
            let ends = sheet.tags.iter().flat_map(|tag| [(tag, "first", tag.first), (tag, "last", tag.last)]);
            constants.extend(ends.map(|(tag, end, frame)| {
                Number(format!("sprite {} {} {end}", sprite.name, tag.name), frame as u32)
            }));
        }
        for (number, ((name, _), bytes)) in (0..).zip(in_order(&self.table.data).into_iter().zip(&code.data))
        {
            constants.push(Number(format!("data {}", name.get_ref()), number));
            constants.push(Measure(format!("data {} size", name.get_ref()), bytes.len() as u32));
        }
        constants.extend(sound.report.constants().map(|(name, number)| Number(name, number.into())));
        let flags = KIT_FLAGS.iter().filter(|_| code.kit.is_some());
        constants.extend(flags.map(|&(name, flag)| Number(format!("meaning {name}"), flag.into())));
        let describe = |variable: &state::Member| Variable {
            name: variable.name,
            bytes: variable.bytes,
            meaning: variable.meaning,
        };
        let variables = state::VARIABLES.iter().filter(|_| code.kit.is_some()).map(describe).collect();
        let (objects, settings) = (&self.table.objects, self.table.settings());
        constants
            .extend(self.manifest.kit.iter().flat_map(|kit| own_reach::constants(kit, objects, &settings)));
        let optional: [(&[Label], bool); 4] = [
            (&Effect::ENTRIES, code.has_screen_effects),
            (&OBJECT_ROUTINES, code.has_objects),
            (&[SETTING], code.has_settings),
            (&[state::HOLD_PICTURE], code.holds),
        ];
        let absent: Vec<Label> =
            optional.iter().filter(|(_, has)| !has).flat_map(|(labels, _)| labels.to_vec()).collect();
        let fields = if code.has_objects { own_reach::fields() } else { Vec::new() };
        Headers::new(game, vectors, constants, &code.hooks, variables)
            .without(&absent)
            .with(&code.functions, fields)
    }
}
