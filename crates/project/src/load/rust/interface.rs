//! The source of the `beamsmith` crate: a game's names and sizes, around the files in this crate's `rust` folder.

use std::collections::BTreeMap;

use beamsmith_art::{Hue, Map, Sheet, Value};
use beamsmith_game_api::entry::{ALL_LINES, MIRRORED};
use beamsmith_game_api::input::Control;
use beamsmith_game_api::own_code::{OwnCode, ROUTINES};
use beamsmith_game_api::{Game, Level, TileKind};
use beamsmith_sound::Sound;

use super::names::{Enumeration, Identifiers};
use super::routines;
use crate::load::names::class_of;
use crate::load::own_code::KIT_FLAGS;

const NOTICE: &str = "// Written by beamsmith build, which replaces it. The manual is docs/rust.md.\n";

/// What the interface tells of one of a map's objects.
pub struct MapObject {
    class: String,
    /// Left, top, width and height.
    area: [i16; 4],
    properties: Vec<(String, i16)>,
}

impl MapObject {
    pub fn all_in(map: &Map) -> Vec<Self> {
        let whole = |(name, value): (&String, &Value)| {
            let number = match *value {
                Value::Bool(truth) => truth.into(),
                Value::Int(number) => number,
                Value::Float(number) if number.fract() == 0.0 => number as i64,
                _ => return None,
            };
            Some((name.trim().to_owned(), number.try_into().ok()?))
        };
        let area = |[(x, y), (width, height)]: [(f64, f64); 2]| {
            [x, y, width, height].map(|pixels| pixels.round() as i16)
        };
        let objects = map.objects().map(|object| Self {
            class: class_of(object).trim().into(),
            area: area(object.upright_box()),
            properties: object.properties.0.iter().filter_map(whole).collect(),
        });
        objects.collect()
    }
}

/// What the interface is made from.
pub struct Facts<'a> {
    pub game: &'a Game,
    pub sheets: &'a [Sheet],
    pub sound: &'a Sound,
    pub code: &'a OwnCode,
    pub data_names: Vec<&'a str>,
    /// The classes that `objects` under `[code]` names, with their numbers.
    pub kinds: Vec<(&'a str, usize)>,
    /// By level.
    pub objects: &'a [Vec<MapObject>],
}

impl Facts<'_> {
    pub fn interface(&self) -> String {
        let library = self.code.library();
        let safe = |of_kit: bool| {
            let chosen = library.routines.iter().filter(|(routine, _)| routine.is_of_kit() == of_kit);
            chosen.filter_map(|(routine, _)| routines::safe(routine)).collect::<Vec<_>>().join("\n")
        };
        let start = match self.code.kit {
            None => include_str!("../../../rust/alone.rs").into(),
            Some(_) => {
                let flag = |(name, flag): (&str, u8)| {
                    format!(
                        "/// A bit of a tile's meaning.\npub const {}: u8 = {flag};\n",
                        Identifiers::new().constant(name)
                    )
                };
                let (flags, variables) = (KIT_FLAGS.map(flag).concat(), routines::kit_variables());
                format!(
                    "{}\n/// The kit's variables and routines.\npub mod kit {{\n#[allow(unused_imports)]\nuse crate::*;\n\n{flags}\n{}\n{variables}}}\n",
                    routines::hooks(),
                    safe(true)
                )
            }
        };
        let parts = [
            NOTICE.into(),
            include_str!("../../../rust/machine.rs").into(),
            self.constants(),
            self.sprites(),
            self.levels(),
            self.other_names(),
            safe(false),
            start,
            self.actors(),
            routines::raw(&Vec::from_iter(ROUTINES)),
            self.host(),
        ];
        parts.join("\n")
    }

    fn actors(&self) -> String {
        if self.kinds.is_empty() {
            return String::new();
        }
        let kinds =
            Enumeration::new("Kind", "The classes in `objects` under `[code]`.", self.kinds.iter().copied());
        format!("{}\n{}", kinds.source, routines::actors())
    }

    fn constants(&self) -> String {
        let display = &self.game.display;
        let (view, (columns, lines), (still_columns, still_lines)) =
            (display.view, display.text_grid(), display.still_grid());
        let pitch = display.buffer_pitch.map(u32::from);
        let constants = [
            ("The view's width in pixels.", "SCREEN_WIDTH: i16", view.width),
            ("The view's height in pixels.", "SCREEN_HEIGHT: i16", view.height),
            ("A cell's side in pixels.", "TILE_SIZE: i16", self.game.levels[0].map.tile_size),
            ("The pictures in a second.", "FPS: u8", display.fps().into()),
            (
                "The machine's frames in a picture.",
                "FRAMES_PER_PICTURE: u8",
                display.frames_per_picture.into(),
            ),
            ("The characters in a line of text.", "TEXT_COLUMNS: u8", columns),
            ("The lines of text.", "TEXT_LINES: u8", lines),
            ("The characters in a line of a still.", "STILL_COLUMNS: u8", still_columns),
            ("The lines of a still.", "STILL_LINES: u8", still_lines),
            ("The most characters that any line has.", "LONGEST_LINE: u8", columns.max(still_columns)),
            ("Stands for every line of text.", "ALL_LINES: u8", ALL_LINES.into()),
            (
                "Added to a frame, it mirrors a sprite that has `mirror = true`.",
                "MIRRORED: u8",
                MIRRORED.into(),
            ),
            (
                "The bytes from one row of a [`Buffer`] to the next.",
                "BUFFER_PITCH: usize",
                pitch.unwrap_or(view.width),
            ),
            (
                "The bytes of a [`Buffer`].",
                "BUFFER_BYTES: usize",
                pitch.map_or(view.width, |pitch| pitch * view.height),
            ),
        ];
        let constants =
            constants.map(|(about, name, value)| format!("/// {about}\npub const {name} = {value};\n"));
        let controls = Control::ALL.map(|control| {
            let name = Identifiers::new().constant(&format!("{control:?}"));
            format!("    /// One control.\n    pub const {name}: Self = Self({});\n", control.mask())
        });
        let has_kit = self.code.kit.is_some();
        format!(
            "{}const HAS_KIT: bool = {has_kit};\n\nimpl Controls {{\n{}}}\n",
            constants.concat(),
            controls.concat()
        )
    }

    fn sprites(&self) -> String {
        let sprites = || self.game.sprites.iter();
        let enumeration =
            Enumeration::counted("Sprite", "The manifest's sprites.", sprites().map(|sprite| &*sprite.name))
                .with(
                    "A frame's width in pixels.",
                    "width(self) -> i16",
                    sprites().map(|sprite| sprite.size().0),
                )
                .with(
                    "A frame's height in pixels.",
                    "height(self) -> i16",
                    sprites().map(|sprite| sprite.size().1),
                )
                .with(
                    "How many frames it has.",
                    "frames(self) -> u8",
                    sprites().map(|sprite| sprite.frames.len()),
                );
        let (mut identifiers, mut tags) = (Identifiers::new(), String::new());
        for (sprite, tag) in sprites()
            .zip(self.sheets)
            .flat_map(|(sprite, sheet)| sheet.tags.iter().map(move |tag| (sprite, tag)))
        {
            let name = identifiers.constant(&format!("{} {}", sprite.name, tag.name));
            tags += &format!(
                "    /// A tag's frames.\n    pub const {name}: core::ops::Range<u8> = {}..{};\n",
                tag.first,
                tag.last + 1
            );
        }
        format!(
            "{}\n/// The sprites' tags in Aseprite, each after its sprite's name.\npub mod tags {{\n{tags}}}\n",
            enumeration.source
        )
    }

    fn levels(&self) -> String {
        let all = || self.objects.iter().flatten();
        let sorted = |mut names: Vec<&'_ String>| {
            names.sort();
            names.dedup();
            names.into_iter().cloned().collect::<Vec<String>>()
        };
        let class_names = sorted(all().map(|object| &object.class).collect());
        let property_names =
            sorted(all().flat_map(|object| &object.properties).map(|(name, _)| name).collect());
        let classes = Enumeration::counted(
            "Class",
            "The classes of the maps' objects.",
            class_names.iter().map(String::as_str),
        );
        let properties =
            Enumeration::counted("Property", "Their properties.", property_names.iter().map(String::as_str));
        let object = |object: &MapObject| {
            let place = |names: &[String], name: &String| names.partition_point(|other| other < name);
            let (class, [x, y, width, height]) =
                (classes.path(place(&class_names, &object.class)), object.area);
            let values = object.properties.iter().map(|(name, value)| {
                format!("({}, {value}), ", properties.path(place(&property_names, name)))
            });
            format!(
                "                Object {{ class: {class}, x: {x}, y: {y}, width: {width}, height: {height}, properties: &[{}] }},\n",
                values.collect::<String>()
            )
        };
        let objects = self
            .objects
            .iter()
            .map(|objects| format!("&[\n{}            ]", objects.iter().map(object).collect::<String>()));
        let levels = Enumeration::counted(
            "Level",
            "The manifest's levels.",
            self.game.levels.iter().map(|level| &*level.name),
        )
        .with(
            "The objects in its map, in a game without the kit.",
            "objects(self) -> &'static [Object]",
            objects,
        );
        [levels.source, classes.source, properties.source].join("\n")
    }

    fn other_names(&self) -> String {
        let numbered = |name, about, numbers: &BTreeMap<String, u8>| {
            Enumeration::new(
                name,
                about,
                numbers.iter().map(|(name, &number)| (name.as_str(), number.into())),
            )
        };
        let (game, sound) = (self.game, &self.sound.report);
        let enumerations = [
            numbered("Tune", "The manifest's music.", &sound.tune_numbers),
            numbered("Effect", "The manifest's sound effects.", &sound.effect_numbers),
            Enumeration::counted(
                "Still",
                "The manifest's stills.",
                game.cards.stills.iter().map(|still| &*still.name),
            ),
            Enumeration::counted(
                "Tint",
                "The manifest's tints.",
                game.screen_effects.tints.iter().map(|tint| &*tint.name),
            ),
            Enumeration::counted("Colour", "The colours of text, fades and shots.", Hue::NAMES),
            Enumeration::counted(
                "Data",
                "The files in `data` under `[code]`.",
                self.data_names.iter().copied(),
            )
            .with(
                "Its length in bytes.",
                "size(self) -> usize",
                self.code.data.iter().map(Vec::len),
            ),
        ];
        enumerations.map(|enumeration| enumeration.source).join("\n")
    }

    /// The stand-in for the machine, with the maps and the data files that it answers from.
    fn host(&self) -> String {
        let kind = |kind: &TileKind| {
            let changes: Vec<_> = kind.changes.iter().map(|change| (change.request, change.kind)).collect();
            format!("Kind({}, {}, &{changes:?}), ", kind.number, kind.meaning)
        };
        let map = |Level { map, .. }: &Level| {
            let kinds: String = map.kinds.iter().map(kind).collect();
            format!("    Map {{ width: {}, cells: &{:?}, kinds: &[{kinds}] }},\n", map.width, map.cells)
        };
        let data: String =
            self.code.data.iter().map(|bytes| format!("    b\"{}\",\n", bytes.escape_ascii())).collect();
        format!(
            "/// What tests on the host hold the controls with, and see the screen through.\n#[cfg(not(target_arch = \"msp430\"))]\n\
             pub mod host {{\n{}\nstatic MAPS: &[Map] = &[\n{}];\n\npub(crate) static DATA: &[&[u8]] = &[\n{data}];\n}}\n",
            include_str!("../../../rust/host.rs"),
            self.game.levels.iter().map(map).collect::<String>()
        )
    }
}
