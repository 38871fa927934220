//! Small games to try the objects in.

use std::fmt::Write;

use beamsmith_art::{CLEAR, Map, Picture, Sheet, SheetOptions};
use beamsmith_files::Source;
use beamsmith_game_api::{Alphabet, Typeface};
use fastrand::Rng;

use crate::level::tiles::{HAZARD, LADDER, ONE_WAY, SOLID};
use crate::script::Script;
use crate::stage::Axis;
use crate::{Kit, MapFacts, Settings, Stage};

pub const ENEMIES: [&str; 4] = ["ant", "bat", "cat", "dog"];
pub const SPECTRUM: Stage = Stage { screen: (64, 48), tile: 8, text: (16, 8), rate: 25.0, has_panel: false };
/// Each tile's mark, class and meaning.
const TILES: [(char, &str, u8); 5] = [
    ('#', "solid", SOLID),
    ('-', "one_way", ONE_WAY),
    ('H', "ladder", LADDER),
    ('^', "hazard", HAZARD),
    ('G', "gate", SOLID),
];
const SPRITES: [(&str, u32, u32); 7] = [
    ("hero", 8, 8),
    ("spark", 3, 3),
    ("lift", 16, 3),
    ("ant", 6, 5),
    ("bat", 5, 5),
    ("cat", 11, 12),
    ("dog", 7, 9),
];

/// A game of one level.
pub struct Game {
    pub kit: Kit,
    /// The meaning of each cell, in rows.
    pub cells: Vec<Vec<u8>>,
}

/// The top left of the hero's box, and of the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub hero: [i32; 2],
    pub camera: [i32; 2],
    heading: [i32; 2],
}

/// An object's element, for a point in the middle of a cell.
pub fn object(
    stage: Stage,
    class: &str,
    (column, row): (usize, usize),
    properties: &[(&str, String)],
) -> String {
    let [x, y] = [column, row].map(|cell| cell as u32 * stage.tile + stage.tile / 2);
    let properties: String = properties
        .iter()
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
        .collect();
    format!(
        r#"<object type="{class}" name="{class}" x="{x}" y="{y}"><properties>{properties}</properties></object>"#
    )
}

impl Game {
    /// `rows` are of [`TILES`]' marks. Nothing, if the kit refuses the level.
    pub fn new(stage: Stage, manifest: &str, script: Script, rows: &[String], objects: &str) -> Option<Self> {
        let settings = Settings { script, ..toml::from_str(manifest).unwrap() };
        let sheets = SPRITES.map(|(name, width, height)| {
            let size = (width * stage.tile / 8, height * stage.tile / 8);
            let picture =
                Picture::from_fn(
                    4 * size.0,
                    size.1,
                    |x, y| if x % size.0 + y > 1 { [255; 4] } else { CLEAR },
                );
            let options = SheetOptions { frame_size: Some(size), ..SheetOptions::default() };
            (name, Sheet::from_bytes(&picture.to_png(), "sheet.png".as_ref(), &options).unwrap())
        });
        let mut kit =
            Kit::new(&settings, stage, &sheets.each_ref().map(|(name, sheet)| (*name, sheet))).unwrap();
        let facts = MapFacts {
            levels: 1,
            other_properties: &[],
            number: &|_| 0,
            other_changes: &[],
            alphabet: &Alphabet::new(Typeface::small(), Default::default()),
        };
        kit.add_level(&map(stage.tile, rows, objects), facts).ok()?;
        let meaning = |mark| TILES.iter().find(|tile| tile.0 == mark).map_or(0, |tile| tile.2);
        Some(Self { kit, cells: rows.iter().map(|row| row.chars().map(meaning).collect()).collect() })
    }

    pub fn random(random: &mut Rng, script: Script) -> Option<Self> {
        let stage = match random.u8(..4) {
            0 => Stage { screen: (320, 256), tile: 16, text: (40, 32), rate: 48.8, ..SPECTRUM },
            1 => Stage { rate: 50.0, ..SPECTRUM },
            _ => SPECTRUM,
        };
        let (is_platformer, size) = (random.bool(), (10 * stage.screen.0 as usize / stage.tile as usize, 28));
        let size = (size.0.min(100), size.1);
        let mut mark = |column: usize, row: usize| match random.u8(..40) {
            _ if (column, row) == (0, 0) => 'G',
            _ if row == size.1 - 1 && column < 4 => '#',
            0..24 if row % 4 == 3 && is_platformer => '#',
            24..34 if row % 4 == 3 => '-',
            0 => '#',
            1 | 34 => 'H',
            2 => '^',
            _ => '.',
        };
        let rows: Vec<String> =
            (0..size.1).map(|row| (0..size.0).map(|column| mark(column, row)).collect()).collect();
        let mut objects = object(stage, "hero", (2, size.1 - 2), &[]) + &object(stage, "gate", (0, 0), &[]);
        for _ in 0..size.0 * size.1 * 9 / (stage.screen.0 * stage.screen.1 / stage.tile.pow(2) + 150) as usize
        {
            let cell = (random.usize(1..size.0 - 1), 4 * random.usize(..size.1 / 4 - 2) + 2);
            let is_clear = |(column, row): (usize, usize)| rows[row].as_bytes()[column] == b'.';
            if is_clear(cell) && is_clear((cell.0, cell.1 - 1)) {
                objects += &random_object(random, stage, is_platformer, cell);
            }
        }
        Self::new(stage, &random_manifest(random, stage, is_platformer), script, &rows, &objects)
    }

    /// The meaning of the cell that a map pixel is in, or 0 outside the map.
    pub fn meaning(&self, [x, y]: [i32; 2]) -> u8 {
        let [column, row] = [x, y].map(|pixel| pixel.div_euclid(self.kit.stage.tile as i32) as usize);
        self.cells.get(row).and_then(|row| row.get(column)).copied().unwrap_or(0)
    }

    /// In pixels.
    pub fn size(&self) -> [i32; 2] {
        [self.cells[0].len(), self.cells.len()].map(|cells| cells as i32 * self.kit.stage.tile as i32)
    }
}

fn random_object(random: &mut Rng, stage: Stage, is_platformer: bool, cell: (usize, usize)) -> String {
    let (choice, mut properties) = (random.usize(..11), Vec::new());
    let class = match choice {
        8 => return object(stage, "sign", cell, &[("text", "HI".into())]),
        9 => return object(stage, "switch", cell, &[("target", "gate".into())]),
        10 if is_platformer => "lift",
        _ => ENEMIES[choice % 4],
    };
    let ways = if is_platformer && !["bat", "lift"].contains(&class) { 2 } else { 4 };
    properties.push(("direction", ["right", "left", "down", "up"][random.usize(..ways)].into()));
    if random.bool() {
        properties.push(("distance", (random.u32(..40) * stage.unit()).to_string()));
    }
    if random.u8(..4) == 0 {
        properties.push(("speed", (random.u32(3..90) * stage.unit()).to_string()));
    }
    if class != "lift" && random.u8(..4) == 0 {
        properties.push(("health", random.u8(1..5).to_string()));
    }
    object(stage, class, cell, &properties)
}

fn random_manifest(random: &mut Rng, stage: Stage, is_platformer: bool) -> String {
    let mut text = String::from(if is_platformer { "platforms.lift = {}\n" } else { "style = 'topdown'\n" });
    if random.u8(..4) > 0 {
        writeln!(text, "hero.shot = {{ sprite = 'spark', max = {}, every = 0.1 }}", random.u8(1..=4))
            .unwrap();
    }
    for name in ENEMIES {
        let moves =
            if name == "bat" { "fly" } else { ["patrol", "patrol", "chase", "still"][random.usize(..4)] };
        let (speed, health) =
            (if random.bool() { 12.5 } else { f64::from(random.u32(3..90) * stage.unit()) }, random.u8(1..4));
        writeln!(text, "[enemies.{name}]\nmoves = '{moves}'\nspeed = {speed}\nhealth = {health}").unwrap();
        let choices = [
            "flying = true",
            "shootable = false",
            "stompable = false",
            "harmful = false",
            "flash = 'red'",
            "animations.die = [3, 2]",
            "animations.walk_up = 2",
            if random.bool() {
                "shot = { sprite = 'spark', every = 0.5 }"
            } else {
                "shot = { sprite = 'spark', aim = 'ahead' }"
            },
        ];
        choices.iter().filter(|_| random.u8(..4) == 0).for_each(|line| writeln!(text, "{line}").unwrap());
    }
    text
}

fn map(tile: u32, rows: &[String], objects: &str) -> Map {
    let gid = |mark| TILES.iter().position(|tile| tile.0 == mark).map_or(0, |id| id + 1).to_string();
    let gids: Vec<String> = rows.concat().chars().map(gid).collect();
    let classes: String =
        (0..).zip(TILES).map(|(id, tile)| format!(r#"<tile id="{id}" type="{}"/>"#, tile.1)).collect();
    let (size, sides) = (
        format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len()),
        format!(r#"tilewidth="{tile}" tileheight="{tile}""#),
    );
    let text = format!(
        r#"<map orientation="orthogonal" {size} {sides}>
        <tileset firstgid="1" name="t" {sides} tilecount="5" columns="5"><image source="t.png"/>{classes}</tileset>
        <layer name="tiles" {size}><data encoding="csv">{}</data></layer>
        <objectgroup name="things">{objects}</objectgroup></map>"#,
        gids.join(",")
    );
    let tiles = Picture::from_fn(5 * tile, tile, |x, y| [(x + y) as u8, 0, 0, 255]).to_png();
    Source::in_memory([("m.tmx", text.into_bytes()), ("t.png", tiles)])
        .serve(|| Map::read("m.tmx".as_ref()))
        .unwrap()
}

impl View {
    /// With the hero in the middle of the map.
    pub fn start(game: &Game) -> Self {
        Self::around(game, game.size().map(|side| side / 2))
    }

    pub fn around(game: &Game, hero: [i32; 2]) -> Self {
        let camera = Axis::BOTH.map(|axis| {
            let screen = game.kit.stage.screen_along(axis) as i32;
            (hero[axis as usize] - screen / 2).clamp(0, game.size()[axis as usize] - screen)
        });
        Self { hero, camera, heading: [0; 2] }
    }

    /// Moves the hero, through anything.
    pub fn wander(&mut self, game: &Game, random: &mut Rng) {
        let (fastest, tile) = (2 * game.kit.stage.unit() as i32, game.kit.stage.tile as i32);
        let heading =
            self.heading.map(|old| if random.u8(..16) == 0 { random.i32(-fastest..=fastest) } else { old });
        let hero = [0, 1].map(|axis| (self.hero[axis] + heading[axis]).clamp(0, game.size()[axis] - tile));
        *self = Self { heading, ..Self::around(game, hero) };
    }
}
