//! The game's scripts, and all that they are told of the game.

use beamsmith_art::{Hue, Map, Properties, Sheet, Value};
use beamsmith_files::{read_text_within, resolve};
use beamsmith_game_api::Home;
use beamsmith_game_api::input::{Control, KEY_NAMES};
use beamsmith_game_api::{Alphabet, Game, entry};
use beamsmith_kit::{Kit, folded};
use beamsmith_script::{Fact, Host, MOST_BYTES, Script, compile_within, outline};
use beamsmith_sound::Sound;
use beamsmith_z80::Bank;

use super::names::class_of;
use super::tile_rules::TileNumbers;
use super::{Project, script_kit};
use crate::error::{ManifestText, ProjectError};
use crate::manifest::{Manifest, in_order};

/// Gathers what scripts can ask of the maps, and then compiles them.
pub struct ScriptLoader<'a> {
    text: &'a ManifestText,
    manifest: &'a Manifest,
    /// Each different record of a tile's properties. The first is that of no tile.
    tile_properties: Vec<Fact>,
    /// Each different numbering of tiles, as places in `tile_properties`.
    tilesets: Vec<Fact>,
    level_tilesets: Vec<Fact>,
    level_objects: Vec<Fact>,
    /// What Tiled's project gives each class.
    class_defaults: std::collections::BTreeMap<String, Fact>,
}

/// What scripts are compiled against, once every level has been read.
pub struct Surroundings<'a> {
    pub game: &'a Game,
    pub sheets: &'a [Sheet],
    pub sound: &'a Sound,
    pub alphabet: &'a Alphabet,
    pub kit: Option<&'a Kit>,
    /// The most bytes of its code for the game's bank.
    pub code_limit: usize,
}

/// Code that goes to other banks leaves gates behind, and makes waiting handlers keep more.
const ROOM_FOR_GATES: usize = 512;

/// The most script code that can stay in the game's bank, if the project as it is overfills that bank.
pub(super) fn lower_code_limit(project: &Project) -> Option<usize> {
    let size = |is_counted: &dyn Fn(Home) -> bool| {
        let modules = project.modules.iter().filter(|module| is_counted(module.home));
        modules.map(|module| module.code.size() + module.alignment - 1).sum::<usize>()
    };
    let level = (0..project.levels.len()).map(|level| size(&|home| home == Home::Level(level))).max();
    let excess =
        (size(&|home| matches!(home, Home::Origin | Home::Game)) + level?).checked_sub(Bank::SIZE + 1)?;
    let of_rust = project.rust.as_ref().map(|rust| rust.code_in_game_bank);
    let code = of_rust.max(project.script.as_ref().map(|script| script.code_in_game_bank))?;
    (code > 0).then(|| code.saturating_sub(excess + ROOM_FOR_GATES))
}

pub(super) fn record<Name: Into<String>>(fields: impl IntoIterator<Item = (Name, Fact)>) -> Fact {
    Fact::Record(fields.into_iter().map(|(name, fact)| (name.into(), fact)).collect())
}

pub(super) fn integer(number: impl TryInto<i64>) -> Fact {
    Fact::Integer(number.try_into().unwrap_or(i64::MAX))
}

/// The place of a fact among `known`, from 1. It is added if it is new.
fn place(fact: Fact, known: &mut Vec<Fact>) -> Fact {
    let place = known.iter().position(|other| *other == fact).unwrap_or_else(|| {
        known.push(fact);
        known.len() - 1
    });
    integer(place + 1)
}

/// A float with no fraction is an integer, so that a script can count with it.
pub(super) fn number(number: f64) -> Fact {
    if number.fract() == 0.0 { Fact::Integer(number as i64) } else { Fact::Fraction(number) }
}

/// Tiled's properties as Lua's fields.
pub(super) fn fields(properties: &Properties) -> Vec<(String, Fact)> {
    fn fact(value: &Value) -> Fact {
        match value {
            Value::Bool(truth) => Fact::Bool(*truth),
            Value::Int(number) => Fact::Integer(*number),
            Value::Float(float) => number(*float),
            Value::Text(text) | Value::File(text) => Fact::Text(text.clone()),
            Value::Object(id) => integer(*id),
            Value::Class(members) => Fact::Record(fields(members)),
            Value::List(values) => Fact::Array(values.iter().map(fact).collect()),
        }
    }
    properties.0.iter().map(|(name, value)| (name.trim().into(), fact(value))).collect()
}

/// A field for each of the texts that is not empty.
fn texts<const N: usize>(texts: [(&str, &str); N]) -> impl Iterator<Item = (String, Fact)> {
    let given = texts.into_iter().filter(|(_, text)| !text.trim().is_empty());
    given.map(|(name, text)| (name.into(), Fact::Text(text.trim().into())))
}

/// Finds out which Lua the game has, and tells the kit's settings which classes and names that uses.
pub fn add_outline(text: &ManifestText, manifest: &mut Manifest, maps: &[Map]) -> Result<(), ProjectError> {
    let scripts = &mut manifest.scripts;
    if let Some(name) = &manifest.script {
        let path = resolve(text.folder(), name.get_ref());
        let source = read_text_within(&path, MOST_BYTES)
            .map_err(|error| text.error(name.span(), error.to_string(), ""))?;
        scripts.first = Some((path, source));
    }
    scripts.classes_of_code = manifest.code.iter().flat_map(|code| code.objects.clone()).collect();
    // Without the kit, a map's names are the game's own affair.
    let Some(settings) = &mut manifest.kit else { return Ok(()) };
    for map in maps {
        for object in map.objects() {
            let strings = scripts.placed.entry(folded(class_of(object))).or_default();
            strings.extend(object.properties.texts().into_iter().map(String::from));
        }
        for tile in super::survey::tiles_in_play(map).into_iter().map(|tile| map.tile(tile)) {
            scripts.tile_names.extend(tile.properties.0.keys().chain([&tile.class]).map(|name| folded(name)));
        }
    }
    let is_known = |class: &&String| {
        scripts.placed.contains_key(&folded(class))
            || scripts.tables.iter().any(|table| table.name == **class)
    };
    if let Some(class) = scripts.classes_of_code.iter().find(|class| !is_known(class)) {
        let known: Vec<&str> = scripts.tables.iter().map(|table| table.name.as_str()).collect();
        let problem =
            format!("[code] has the class `{class}`, which no map has and the manifest does not describe");
        return Err(ProjectError::advised(problem, beamsmith_files::suggest(class, &known)));
    }
    if scripts.are_any() {
        settings.script = outline(scripts)?;
    }
    Ok(())
}

impl<'a> ScriptLoader<'a> {
    pub fn new(text: &'a ManifestText, manifest: &'a Manifest) -> Self {
        let (tilesets, level_tilesets, level_objects, class_defaults) = Default::default();
        Self {
            text,
            manifest,
            tile_properties: vec![Fact::Record(Vec::new())],
            tilesets,
            level_tilesets,
            level_objects,
            class_defaults,
        }
    }

    /// Reads the next level.
    pub fn add_level(&mut self, map: &Map) {
        if !self.manifest.scripts.are_any() {
            return;
        }
        let (mut places, numbers) = (Vec::new(), TileNumbers::of(map));
        for (number, tile) in numbers.tiles().map(|(number, tile)| (usize::from(number), map.tile(tile))) {
            let fields: Vec<_> =
                fields(&tile.properties).into_iter().chain(texts([("class", &tile.class)])).collect();
            if !fields.is_empty() {
                places.resize(places.len().max(number + 1), integer(1));
                places[number] = place(Fact::Record(fields), &mut self.tile_properties);
            }
        }
        self.level_tilesets.push(place(Fact::Array(places), &mut self.tilesets));
        let objects = map.objects().map(|object| {
            let [(x, y), (width, height)] = object.upright_box();
            let area = [("x", x), ("y", y), ("width", width), ("height", height)];
            let area = area.map(|(name, pixels)| (name.into(), integer(pixels.round() as i64)));
            let names = texts([("class", &object.class), ("name", &object.name)]);
            record(fields(&object.properties).into_iter().chain(names).chain(area))
        });
        let defaults = map.class_defaults.iter();
        self.class_defaults
            .extend(defaults.map(|(class, members)| (class.clone(), Fact::Record(fields(members)))));
        self.level_objects.push(Fact::Array(objects.collect()));
    }

    /// Compiles the scripts, if the project has any. `modules` has its own code, if it has any.
    pub fn compile(
        self,
        surroundings: &Surroundings,
        modules: &mut [beamsmith_game_api::Module],
    ) -> Result<Option<Script>, ProjectError> {
        let (text, manifest) = (self.text, self.manifest);
        if !manifest.scripts.are_any() {
            return Ok(None);
        }
        if manifest.has_rust() && manifest.kit.is_none() {
            let problem = "without the kit, a game's logic can be a `script` or Rust, and not both";
            return Err(text.error(
                manifest.script.as_ref().map_or(0..0, |name| name.span()),
                problem,
                "leave one of them out",
            ));
        }
        let mut facts = self.facts(surroundings);
        let host = match surroundings.kit.zip(manifest.kit.as_ref()) {
            Some((kit, settings)) => {
                facts.extend(script_kit::facts(kit, settings)?);
                Host::with_kit(
                    facts,
                    surroundings.alphabet,
                    script_kit::sizes(kit, settings, most_sprites(surroundings)),
                )
            }
            None => Host::without_kit(facts, surroundings.alphabet),
        };
        let functions = manifest.code.as_ref().map(|code| code.functions());
        let host = functions.into_iter().fold(host, |host, functions| {
            host.beside_code(&functions, super::own_reach::make_way_for_script(modules))
        });
        Ok(Some(compile_within(&manifest.scripts, &host, surroundings.code_limit)?))
    }

    /// The library's table `game`.
    fn facts(self, surroundings: &Surroundings) -> Vec<(String, Fact)> {
        let &Surroundings { game, sound, .. } = surroundings;
        let numbers = |numbers: &std::collections::BTreeMap<String, u8>| {
            record(numbers.iter().map(|(name, &number)| (name, integer(number))))
        };
        let sides = game.sprites.iter().flat_map(|sprite| <[u32; 2]>::from(sprite.size()));
        let facts = [
            ("fps", integer(game.display.fps())),
            ("screen", screen(game)),
            ("still_text", still_text(game)),
            (
                "buffer_bytes",
                integer(
                    game.display
                        .buffer_pitch
                        .map_or(game.display.view.width, |pitch| u32::from(pitch) * game.display.view.height),
                ),
            ),
            ("controls", record(Control::ALL.map(|control| (control.name(), integer(control.mask()))))),
            ("key_names", Fact::Array(KEY_NAMES.map(|name| Fact::Text(name.into())).into())),
            ("inks", record(Hue::NAMES.into_iter().zip((0..).map(Fact::Integer)))),
            ("tunes", numbers(&sound.report.tune_numbers)),
            ("effects", numbers(&sound.report.effect_numbers)),
            // Of two levels with one name, the first has it.
            (
                "levels",
                record(
                    game.levels
                        .iter()
                        .enumerate()
                        .rev()
                        .map(|(number, level)| (&level.name, integer(number))),
                ),
            ),
            (
                "stills",
                record(
                    game.cards
                        .stills
                        .iter()
                        .enumerate()
                        .map(|(number, still)| (&still.name, integer(number))),
                ),
            ),
            (
                "tints",
                record(game.screen_effects.tints.iter().map(|tint| &tint.name).zip((0..).map(Fact::Integer))),
            ),
            ("can_save", Fact::Bool(self.manifest.target == crate::manifest::Target::Sprinter)),
            ("shots_scroll", Fact::Bool(!game.specks.keep_to_view)),
            ("has_byte_positions", Fact::Bool(game.display.has_byte_positions)),
            ("speck_unit", integer(game.display.speck_unit())),
            ("level_count", integer(game.levels.len())),
            ("sprites", self.sprites(surroundings)),
            ("most_sprites", integer(most_sprites(surroundings))),
            ("largest_sprite", integer(sides.max().unwrap_or(0))),
            ("tile_properties", Fact::Array(self.tile_properties)),
            ("tilesets", Fact::Array(self.tilesets)),
            ("level_tilesets", Fact::Array(self.level_tilesets)),
            ("class_defaults", record(self.class_defaults)),
            ("level_objects", Fact::Array(self.level_objects)),
        ];
        facts.into_iter().map(|(name, fact)| (name.into(), fact)).collect()
    }

    fn sprites(&self, &Surroundings { game, sheets, kit, .. }: &Surroundings) -> Fact {
        let tables = in_order(&self.manifest.sprites).into_iter().map(|(_, table)| table);
        record(game.sprites.iter().zip(sheets).zip(tables).enumerate().map(
            |(number, ((sprite, sheet), table))| {
                let tags = sheet.tags.iter().map(|tag| {
                    (&tag.name, record([("first", integer(tag.first)), ("last", integer(tag.last))]))
                });
                let is_symmetrical = || sprite.frames.iter().all(|frame| frame.mirrored() == *frame);
                // What mirroring adds to a frame's number, if it can be mirrored.
                let is_mirrored = table
                    .mirror
                    .unwrap_or_else(|| kit.is_some_and(|kit| kit.turns(number)) && !is_symmetrical());
                let mirror = if is_mirrored { Some(entry::MIRRORED) } else { is_symmetrical().then_some(0) };
                let (width, height) = sprite.size();
                let sizes = [
                    ("number", number as u32),
                    ("width", width),
                    ("height", height),
                    ("frames", sprite.frames.len() as u32),
                ];
                let facts = sizes
                    .map(|(name, size)| (name, integer(size)))
                    .into_iter()
                    .chain(mirror.map(|mirror| ("mirror", integer(mirror))));
                (&sprite.name, record(facts.chain([("tags", record(tags))])))
            },
        ))
    }
}

/// The most sprites that any level can show at once.
fn most_sprites(surroundings: &Surroundings) -> usize {
    let sum = |level: &beamsmith_game_api::Level| level.limits.iter().map(|&limit| usize::from(limit)).sum();
    surroundings.game.levels.iter().map(sum).max().unwrap_or(0).min(u8::MAX.into())
}

fn still_text(game: &Game) -> Fact {
    let (columns, lines) = game.display.still_grid();
    let sizes = [("columns", columns), ("lines", lines), ("box_lines", lines / 6)];
    if game.cards.stills.is_empty() {
        Fact::Bool(false)
    } else {
        record(sizes.map(|(name, size)| (name, integer(size))))
    }
}

fn screen(game: &Game) -> Fact {
    let (display, (columns, lines)) = (&game.display, game.display.text_grid());
    let has_panel = display.panel.is_some();
    let sizes = [
        ("width", display.view.width),
        ("height", display.view.height),
        ("tile", game.levels[0].map.tile_size),
        ("columns", columns),
        ("lines", lines),
        ("box_lines", if has_panel { lines } else { 3.max(lines / 6) }),
        ("fps", display.fps().into()),
    ];
    record(sizes.map(|(name, size)| (name, integer(size))))
}
