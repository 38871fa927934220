//! Reading a case, and writing the project that it stands for.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use beamsmith_art::{CLEAR, Picture};
use serde::Deserialize;
use toml::{Table, Value};

use crate::studio::{Studio, colour};

/// The letters of the colours, in the order of their numbers.
const HUES: &str = "kbrmgcyw";
const CELL: usize = 8;

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    manifest: String,
    pub replay: String,
    pub refusal: Option<String>,
    pub starts_at_title: bool,
    levels: Vec<Level>,
    tiles: BTreeMap<char, Table>,
    marks: BTreeMap<char, String>,
    sprites: BTreeMap<String, String>,
    files: BTreeMap<String, String>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Level {
    name: Option<String>,
    map: String,
    under: Option<String>,
    backdrop: Option<String>,
    keys: String,
    properties: Table,
    objects: Vec<Table>,
}

impl Case {
    pub fn read(path: &Path) -> Self {
        toml::from_str(&std::fs::read_to_string(path).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }

    /// Writes all but the manifest, and returns that. `art` has what the case does not draw for itself.
    pub fn write(&self, art: &Self) -> (Studio, String) {
        let (studio, mut manifest) = (Studio::new(0), self.manifest.clone());
        let scale = if manifest.contains("sprinter") { 2 } else { 1 };
        let tiles: BTreeMap<&char, &Table> = art.tiles.iter().chain(&self.tiles).collect();
        write_tileset(&studio, &tiles, scale);
        let marks: BTreeMap<&char, &String> = art.marks.iter().chain(&self.marks).collect();
        let painted =
            tiles.iter().filter(|(mark, _)| self.levels.iter().any(|level| level.map.contains(***mark)));
        let blocks: Vec<&str> = painted.filter_map(|(_, tile)| tile.get("block")?.as_str()).collect();
        let words: Vec<&str> =
            self.manifest.split(|c: char| !c.is_alphanumeric() && c != '_').chain(blocks).collect();
        for (name, drawing) in art.sprites.iter().chain(&self.sprites).collect::<BTreeMap<_, _>>() {
            let (sheet, width) = draw(drawing, scale);
            studio.write(&format!("{name}.png"), sheet.to_png());
            let is_wanted =
                name == "hero" || words.contains(&name.as_str()) || self.sprites.contains_key(name);
            if is_wanted && !self.manifest.contains(&format!("[sprites.{name}]")) {
                writeln!(
                    manifest,
                    "[sprites.{name}]\nimage = '{name}.png'\nsize = [{width}, {}]",
                    sheet.height()
                )
                .unwrap();
            }
        }
        for (number, level) in (1..).zip(&self.levels) {
            let name = level.name.clone().unwrap_or(format!("level{number}"));
            studio.write(&format!("{name}.tmx"), level.to_tmx(&tiles, &marks, CELL * scale as usize));
            writeln!(manifest, "[[levels]]\nmap = '{name}.tmx'\n{}", level.keys).unwrap();
        }
        self.files.iter().for_each(|(name, text)| studio.write(name, text));
        (studio, manifest)
    }
}

/// A drawing whose frames have spaces between them, and the width of a frame.
fn draw(drawing: &str, scale: u32) -> (Picture, u32) {
    let rows: Vec<Vec<&str>> = drawing.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let (width, frames) = (rows[0][0].len() as u32, rows[0].len() as u32);
    let picture = Picture::from_fn(width * frames, rows.len() as u32, |x, y| {
        let letter = rows[y as usize][(x / width) as usize].as_bytes()[(x % width) as usize];
        HUES.find(char::from(letter)).map_or(CLEAR, |hue| colour(hue as u8))
    });
    (picture.enlarged(scale), width * scale)
}

fn write_tileset(studio: &Studio, tiles: &BTreeMap<&char, &Table>, scale: u32) {
    let mark = |value: &Value| value.as_str().unwrap().chars().next().unwrap();
    let look = |tile: &Table| {
        let drawn = tile.get("like").map_or(tile, |like| tiles[&mark(like)]);
        draw(drawn["art"].as_str().unwrap(), scale).0
    };
    let looks: Vec<Picture> = tiles.values().map(|tile| look(tile)).collect();
    let (side, count) = (CELL as u32 * scale, tiles.len() as u32);
    let sheet = Picture::from_fn(side * count, side, |x, y| looks[(x / side) as usize].pixel(x % side, y));
    studio.write("tiles.png", sheet.to_png());
    let mut text = format!(
        r#"<tileset name="tiles" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{count}">
        <image source="tiles.png" width="{}" height="{side}"/>"#,
        side * count
    );
    for (id, &tile) in tiles.values().enumerate() {
        let mut own = tile.clone();
        if let Some(becomes) = own.get_mut("becomes") {
            *becomes = (tiles.keys().position(|&&known| known == mark(becomes)).unwrap() as i64).into();
        }
        write!(text, r#"<tile id="{id}">{}</tile>"#, properties(&own, &["art", "like"])).unwrap();
    }
    studio.write("tiles.tsx", text + "</tileset>");
}

/// A table as Tiled's element, without some of its keys. `{ object = 3 }` refers to the level's third object.
fn properties(table: &Table, others: &[&str]) -> String {
    let property = |(name, value): (&String, &Value)| {
        let (sort, text) = match value {
            Value::String(text) => {
                ("string", text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;"))
            }
            Value::Boolean(_) => ("bool", value.to_string()),
            Value::Integer(_) => ("int", value.to_string()),
            Value::Table(reference) => ("object", reference["object"].to_string()),
            _ => ("float", value.to_string()),
        };
        format!(r#"<property name="{name}" type="{sort}" value="{text}"/>"#)
    };
    let own = table.iter().filter(|(name, _)| !others.contains(&name.as_str()));
    format!("<properties>{}</properties>", own.map(property).collect::<String>())
}

impl Level {
    fn to_tmx(
        &self,
        tiles: &BTreeMap<&char, &Table>,
        marks: &BTreeMap<&char, &String>,
        side: usize,
    ) -> String {
        let rows: Vec<&str> = self.map.split_whitespace().collect();
        let (width, cells) = (rows[0].chars().count(), rows.concat());
        let size = format!(r#"width="{width}" height="{}""#, rows.len());
        let layer = |name: &str, drawing: &str| {
            let marks = drawing.chars().filter(|mark| !mark.is_whitespace()).cycle().take(width * rows.len());
            let gid =
                |mark| tiles.keys().position(|&&known| known == mark).map_or(0, |id| id + 1).to_string();
            let gids: Vec<String> = marks.map(gid).collect();
            format!(r#"<layer name="{name}" {size}><data encoding="csv">{}</data></layer>"#, gids.join(","))
        };
        let mut objects: String =
            (1..).zip(&self.objects).map(|(id, table)| object(id, table, side)).collect();
        for (place, class) in
            cells.chars().enumerate().filter_map(|(place, mark)| Some((place, marks.get(&mark)?)))
        {
            let [x, y] = [place % width, place / width].map(|cell| cell * side + side / 2);
            write!(objects, r#"<object id="{}" type="{class}" x="{x}" y="{y}"/>"#, 1000 + place).unwrap();
        }
        format!(
            r##"<map orientation="orthogonal" {size} tilewidth="{side}" tileheight="{side}" backgroundcolor="#000000">
            {}<tileset firstgid="1" source="tiles.tsx"/>{}{}{}<objectgroup name="things">{objects}</objectgroup></map>"##,
            properties(&self.properties, &[]),
            self.backdrop.as_ref().map(|far| layer(r#"far" parallaxx="0.5"#, far)).unwrap_or_default(),
            self.under.as_ref().map(|under| layer("under", under)).unwrap_or_default(),
            layer("tiles", &cells),
        )
    }
}

/// A rectangle if it has a `size`, and otherwise a point in the middle of its cell, or a line from there.
fn object(id: usize, table: &Table, side: usize) -> String {
    let pixels = |pair: &Value| [0, 1].map(|axis| pair[axis].as_integer().unwrap() * side as i64);
    let text = |key| table.get(key).and_then(Value::as_str).unwrap_or_default();
    let ([x, y], half) = (pixels(&table["at"]), side as i64 / 2);
    let place = match table.get("size").map(pixels) {
        Some([width, height]) => format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#),
        None => format!(r#"x="{}" y="{}""#, x + half, y + half),
    };
    let line = |shape| {
        let points = table.get(shape)?.as_array()?.iter().map(pixels).map(|[x, y]| format!("{x},{y}"));
        Some(format!(r#"<{shape} points="{}"/>"#, points.collect::<Vec<_>>().join(" ")))
    };
    let own = properties(table, &["class", "name", "at", "size", "polyline", "polygon"]);
    let shape = line("polyline").or(line("polygon")).unwrap_or_default();
    format!(
        r#"<object id="{id}" type="{}" name="{}" {place}>{own}{shape}</object>"#,
        text("class"),
        text("name")
    )
}
