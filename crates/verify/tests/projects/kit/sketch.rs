//! Making a game from maps that are drawn in text.

use std::fmt::Write;

use beamsmith_art::{CLEAR, Picture};
use beamsmith_play::Model;

use crate::player::Player;
use crate::studio::{Studio, colour};

/// Each tile's mark, colour and properties.
const TILES: [(char, u8, &str); 19] = [
    ('#', 4, "solid=true"),
    ('-', 6, "One-Way=true"),
    ('H', 5, "ladder=true"),
    ('^', 2, "hazard=true"),
    ('X', 2, "hazard=true solid=true"),
    ('o', 6, "pickup=true"),
    ('+', 3, "gives=life"),
    ('k', 2, "key=red"),
    ('D', 2, "door=red"),
    ('c', 5, "checkpoint=true becomes=10"),
    ('C', 7, ""),
    ('E', 7, "exit=true"),
    ('G', 3, "gate=true"),
    ('/', 7, "becomes=10"),
    ('T', 1, "touch=42"),
    ('O', 6, "pickup=true touch=7"),
    ('d', 3, "gate=true becomes=8"),
    ('W', 2, "door=red becomes=8"),
    ('?', 1, "becomes=5"),
];
/// The marks that stand for objects, which are put in the middles of their cells.
const CLASSES: [(char, &str); 5] =
    [('@', "hero"), ('s', "slime"), ('b', "bat"), ('t', "turret"), ('g', "ghost")];
const SPRITES: [(&str, (u32, u32), u8); 7] = [
    ("hero", (8, 8), 7),
    ("slime", (6, 5), 3),
    ("bat", (5, 5), 5),
    ("turret", (6, 6), 2),
    ("ghost", (6, 6), 6),
    ("lift", (16, 3), 6),
    ("spark", (3, 3), 7),
];

/// `name=value` pairs as Tiled's element. A `~` in a value is a space.
pub fn properties(pairs: &str) -> String {
    let property = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap();
        format!(r#"<property name="{name}" value="{}"/>"#, value.replace('~', " "))
    };
    format!("<properties>{}</properties>", pairs.split_whitespace().map(property).collect::<String>())
}

/// An object's element. `attributes` places it.
pub fn object(class: &str, attributes: &str, pairs: &str) -> String {
    format!(r#"<object type="{class}" {attributes}>{}</object>"#, properties(pairs))
}

pub struct Sketch {
    pub studio: Studio,
    /// The side of a cell, and the factor by which sprites are larger than the Spectrum's.
    tile: u32,
    tables: String,
    levels: usize,
}

impl Sketch {
    pub fn new() -> Self {
        Self::with_tiles(8)
    }

    pub fn with_tiles(tile: u32) -> Self {
        let sketch = Self { studio: Studio::new(0), tile, tables: String::new(), levels: 0 };
        sketch.tileset("");
        for (name, (width, height), hue) in SPRITES {
            let (width, height) = (width * tile / 8, height * tile / 8);
            // An eye on the right shows the way that it faces, and a foot that it is animated.
            let pixel = |x: u32, y: u32| match (x / width, x % width, y) {
                (_, column, 1) if column == width - 2 => colour(0),
                (frame, column, _) if y == height - 1 && column == frame + 1 => CLEAR,
                _ => colour(hue),
            };
            sketch.studio.write(&format!("{name}.png"), Picture::from_fn(2 * width, height, pixel).to_png());
        }
        sketch
    }

    /// Writes the tileset, with more properties for its first tile.
    pub fn tileset(&self, more: &str) {
        let (tile, count) = (self.tile, TILES.len() as u32);
        let pixel = |x: u32, y: u32| match (TILES[(x / tile) as usize], x % tile * 8 / tile, y * 8 / tile) {
            (('#' | 'X' | 'D' | 'G', hue, _), 0..7, 0..7) | (('-', hue, _), _, 0) => colour(hue),
            ((mark, hue, _), 2..6, 2..7) if mark != '-' && !(x + y).is_multiple_of(5) => colour(hue),
            _ => CLEAR,
        };
        self.studio.write("tiles.png", Picture::from_fn(tile * count, tile, pixel).to_png());
        let mut text = format!(
            r#"<tileset name="tiles" tilewidth="{tile}" tileheight="{tile}" tilecount="{count}" columns="{count}">"#
        );
        write!(text, r#"<image source="tiles.png" width="{}" height="{tile}"/>"#, tile * count).unwrap();
        for (id, (_, _, pairs)) in TILES.iter().enumerate() {
            let more = if id == 0 { more } else { "" };
            write!(text, r#"<tile id="{id}">{}</tile>"#, properties(&format!("{pairs} {more}"))).unwrap();
        }
        self.studio.write("tiles.tsx", text + "</tileset>");
    }

    /// Adds a level. `objects` are elements for those that a mark cannot describe.
    pub fn level(self, drawing: &str, objects: &str) -> Self {
        let name = format!("level{}", self.levels);
        self.room(&name, drawing, objects)
    }

    /// The same, with a name.
    pub fn room(mut self, name: &str, drawing: &str, objects: &str) -> Self {
        let (rows, tile): (Vec<&str>, _) = (drawing.split_whitespace().collect(), self.tile as usize);
        let (width, height, mut objects) = (rows[0].len(), rows.len(), objects.to_owned());
        let mut gids = Vec::new();
        for (place, mark) in rows.concat().chars().enumerate() {
            gids.push(TILES.iter().position(|tile| tile.0 == mark).map_or(0, |id| id + 1).to_string());
            if let Some((_, class)) = CLASSES.iter().find(|class| class.0 == mark) {
                let [x, y] = [place % width, place / width].map(|cell| cell * tile + tile / 2);
                objects += &object(class, &format!(r#"id="{}" x="{x}" y="{y}""#, 1000 + place), "");
            }
        }
        let size = format!(r#"width="{width}" height="{height}""#);
        let name = format!("{name}.tmx");
        self.studio.write(
            &name,
            format!(
                r##"<map orientation="orthogonal" {size} tilewidth="{tile}" tileheight="{tile}" backgroundcolor="#0000ff">
                <tileset firstgid="1" source="tiles.tsx"/>
                <layer name="tiles" {size}><data encoding="csv">{}</data></layer>
                <objectgroup name="things">{objects}</objectgroup></map>"##,
                gids.join(",")
            ),
        );
        writeln!(self.tables, "[[levels]]\nmap = '{name}'").unwrap();
        self.levels += 1;
        self
    }

    /// The whole manifest, from its top-level keys and its kit.
    pub fn manifest(&self, settings: &str) -> String {
        let table = |&(name, (width, height), _): &(&str, (u32, u32), u8)| {
            let [width, height] = [width, height].map(|side| side * self.tile / 8);
            format!("[sprites.{name}]\nimage = '{name}.png'\nsize = [{width}, {height}]\n")
        };
        let wanted = SPRITES.iter().filter(|(name, ..)| *name == "hero" || settings.contains(name));
        format!("{settings}\n{}{}", wanted.map(table).collect::<String>(), self.tables)
    }

    pub fn refusal(&self, settings: &str) -> String {
        self.studio.refusal(&self.manifest(settings))
    }

    /// The game at its title.
    pub fn load(&self, settings: &str) -> Player {
        let project = self.studio.load(&self.manifest(settings)).unwrap_or_else(|error| panic!("{error}"));
        Player::new(project, Model::Early128)
    }

    /// The game in its first level, with nothing held.
    pub fn play(&self, settings: &str) -> Player {
        let mut player = self.load(settings);
        player.start();
        player
    }
}
