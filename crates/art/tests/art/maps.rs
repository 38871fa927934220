//! Tiled maps, written here.

use std::fs;

use beamsmith_art::{ArtError, CLEAR, Map, NewLayer, Picture, Shape, Syntax, Value};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::{coordinates, damaged, seeded};

const TILESET: &str = r#"<tileset name="t" tilewidth="2" tileheight="2" margin="1" spacing="1">
 <image source="art\плитки 1.png" trans="020207"/>
 <tile id="1" type="coin"><properties><property name="Worth" type="int" value="5"/></properties>
  <animation><frame tileid="1" duration="100"/><frame tileid="0" duration="50"/></animation></tile>
</tileset>"#;

const TEMPLATE: &str = r#"{"type": "template", "tileset": {"firstgid": 7, "source": "t.tsx"},
 "object": {"gid": 8, "name": "gold", "properties": [{"name": "rare", "type": "bool", "value": true}]}}"#;

const RICH: &str = r##"<tileset firstgid="1" source="t.tsx"/>
<layer name="ground"><data encoding="csv">1,2684354562</data></layer>
<group name="house" offsetx="1" opacity="0.5" tintcolor="#ffff00">
 <layer name="roof"><data><tile gid="1"/><tile/></data></layer>
 <layer name="plan" visible="0"><data encoding="base64">AgAAAAAAAAA=</data></layer>
</group>
<objectgroup name="things"><object id="1" template="coin.tj" x="2" y="2"/>
 <object id="2" name="7" class="sign"><properties><property name="says">a &amp;
b</property><property name="c" type="class"><properties><property name="n" type="float" value="1.5"/></properties></property>
</properties><polyline points="0,0 1.5,2"/></object></objectgroup>"##;

fn xml(attributes: &str, body: &str) -> String {
    format!(r#"<map width="2" height="1" tilewidth="2" tileheight="2" {attributes}>{body}</map>"#)
}

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    fs::write(folder.path().join("art/плитки 1.png"), coordinates(7, 4).to_png()).unwrap();
    fs::write(folder.path().join("t.tsx"), TILESET).unwrap();
    fs::write(folder.path().join("coin.tj"), TEMPLATE).unwrap();
    folder
}

fn read(folder: &TempDir, text: impl AsRef<[u8]>) -> Result<Map, ArtError> {
    fs::write(folder.path().join("level.tmx"), text).unwrap();
    Map::read(&folder.path().join("level.tmx"))
}

fn picture(map: &Map) -> Result<Picture, ArtError> {
    Picture::from_png(&map.to_png(|band, corner| map.draw(band, corner, 0..map.layers.len(), 0))?, &map.path)
}

fn copy(map: &Map, folder: &TempDir, name: &str, syntax: Syntax) -> Map {
    let path = folder.path().join(name);
    let cells = vec![Some(0); (map.width * map.height) as usize];
    let layer =
        NewLayer { name: "new", under: 2, offset: (0, 0), cells: &cells, image: "new.png", tile_count: 1 };
    let text = map.copy_with_layer(&layer, &path, syntax);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path.with_file_name("new.png"), Picture::new(2, 2).to_png()).unwrap();
    fs::write(&path, text).unwrap();
    Map::read(&path).unwrap()
}

#[test]
fn a_cell_shows_turned_tinted_and_offset_tiles() {
    let map = read(&folder(), xml("", RICH)).unwrap();
    let stack = map.stack(1, 0);
    assert_eq!(
        stack.iter().map(|placed| (placed.layer, placed.corner)).collect::<Vec<_>>(),
        [(0, (0, 0)), (2, (-1, 0))]
    );
    // The ground's tile is turned clockwise, and the roof's last column lies over its first.
    assert_eq!(
        map.compose(&stack, 0).pixels(),
        [[3, 2, 4, 255], [4, 1, 7, 255], [5, 2, 7, 255], [5, 1, 7, 255]]
    );
    assert!(map.source(&stack, 0, 0, 1).unwrap().to_string().ends_with("1.png, tile 1, pixel (5, 2)"));
    assert_eq!(map.compose(&stack[..1], 100).pixel(0, 1), CLEAR);
    assert_eq!(map.cells(0, 0).map(|(layer, _)| map.layer_path(layer)).last().unwrap(), "house/plan");
    assert_eq!(map.files.len(), 4);
}

#[test]
fn objects_inherit_from_their_template_and_tile() {
    let map = read(&folder(), format!("\u{feff}{}", xml("", RICH).replace('\n', "\r\n"))).unwrap();
    let objects: Vec<_> = map.objects().collect();
    assert_eq!(
        (&*objects[0].name, &*objects[0].class, objects[0].upright_box()[0]),
        ("gold", "coin", (2.0, 0.0))
    );
    assert_eq!(objects[0].properties.get("worth"), Some(&Value::Int(5)));
    assert_eq!(objects[0].properties.get("rare"), Some(&Value::Bool(true)));
    assert_eq!(objects[1].properties.get("says").unwrap().as_text(), Some("a &\nb"));
    assert_eq!(objects[1].shape, Shape::Polyline(vec![(0.0, 0.0), (1.5, 2.0)]));
}

#[test]
fn a_copy_keeps_everything_through_both_syntaxes_and_replaces_its_own_layer() {
    let folder = folder();
    let original = read(&folder, xml("", RICH)).unwrap();
    let json = copy(&original, &folder, "a/b/one.tmj", Syntax::Json);
    let again = copy(&json, &folder, "c/two.tmx", Syntax::Xml);
    assert!(json.objects().eq(again.objects()));
    for map in [json, again] {
        let names: Vec<_> = (0..map.layers.len()).map(|layer| map.layer_path(layer)).collect();
        assert_eq!(names, ["ground", "new", "house", "house/roof", "house/plan", "things"]);
        assert_eq!(map.tilesets.len(), 2);
        assert_eq!(picture(&map).unwrap(), picture(&original).unwrap());
        assert!(
            map.objects()
                .map(|o| (&o.name, &o.properties))
                .eq(original.objects().map(|o| (&o.name, &o.properties)))
        );
    }
}

#[test]
fn an_infinite_map_is_as_large_as_its_tiles() {
    let body = r#"<tileset firstgid="1" source="t.tsx"/><layer><data encoding="csv">
        <chunk x="-16" y="16" width="2" height="1">0,1</chunk><chunk x="0" y="17" width="1" height="1">2</chunk>
        </data></layer><objectgroup><object x="0" y="34"/></objectgroup>"#;
    let map = read(&folder(), xml(r#"infinite="1""#, body)).unwrap();
    assert_eq!((map.origin, map.width, map.height), ((-15, 16), 16, 2));
    assert_eq!(map.objects().next().unwrap().upright_box()[0], (30.0, 2.0));
    assert_eq!(map.bounds().size(), (64, 32));
}

/// A map of 4x2 pixels, whose one tileset has these attributes and children, and whose tile 1 is opaque.
fn with_tileset(attributes: &str, children: &str, layers: &str) -> Map {
    let folder = folder();
    fs::write(folder.path().join("one.png"), coordinates(1, 1).to_png()).unwrap();
    let tileset = format!(
        r#"<tileset firstgid="1" tilewidth="1" tileheight="1" {attributes}><image source="one.png"/>{children}</tileset>"#
    );
    read(&folder, xml("", &(tileset + layers))).unwrap()
}

fn top_row_alphas(map: &Map) -> [u8; 4] {
    let mut canvas = Picture::new(4, 2);
    map.draw(&mut canvas, (0, 0), 0..map.layers.len(), 0);
    [0, 1, 2, 3].map(|x| canvas.pixel(x, 0)[3])
}

#[test]
fn a_tile_object_has_its_own_opacity_and_may_keep_its_shape() {
    let object = r#"<objectgroup><object gid="1" y="2" width="4" height="2" opacity="0.2"/></objectgroup>"#;
    assert_eq!(top_row_alphas(&with_tileset("", "", object)), [51; 4]);
    assert_eq!(
        top_row_alphas(&with_tileset(r#"fillmode="preserve-aspect-fit""#, "", object)),
        [0, 51, 51, 0]
    );
}

#[test]
fn a_tile_offset_grows_with_a_tile_that_is_fitted_to_the_grid() {
    let layer = r#"<layer><data encoding="csv">1,0</data></layer>"#;
    let map = with_tileset(r#"tilerendersize="grid""#, r#"<tileoffset x="1"/>"#, layer);
    assert_eq!(top_row_alphas(&map), [0, 0, 255, 255]);
}

#[test]
fn an_old_image_layer_is_placed_by_x_and_y() {
    let map = with_tileset("", "", r#"<imagelayer x="2"><image source="one.png"/></imagelayer>"#);
    assert_eq!(top_row_alphas(&map), [0, 0, 255, 0]);
}

#[test]
fn an_object_turns_clockwise_about_its_anchor() {
    let objects = r#"<objectgroup><object x="20" y="20" width="8" height="4" rotation="90"/>
        <object gid="1" x="20" y="20" width="8" height="4" rotation="90"/></objectgroup>"#;
    let map = with_tileset("", "", objects);
    let boxes = map.objects().map(|object| object.upright_box().map(|(x, y)| (x.round(), y.round())));
    assert_eq!(boxes.collect::<Vec<_>>(), [[(16.0, 20.0), (4.0, 8.0)], [(20.0, 20.0), (4.0, 8.0)]]);
}

#[test]
fn each_fault_is_named() {
    let folder = folder();
    fs::write(folder.path().join("big.png"), coordinates(2, 2).enlarged(4).to_png()).unwrap();
    let layer = |cells: &str| format!(r#"<layer name="L"><data encoding="csv">{cells}</data></layer>"#);
    let enlarged = r#"<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="big.png" width="2" height="2"/></tileset>"#;
    let cases = [
        (xml(r#"orientation="isometric""#, ""), "is isometric"),
        (xml("", &layer("0,9")), r#"layer "L", cell (1, 0): tile 9 is in no tileset"#),
        (xml("", &layer("0")), "need 2 tiles, but there are 1"),
        (xml("", &format!(r#"<tileset firstgid="1" source="gone.tsx"/>{}"#, layer("1,0"))), "gone.tsx"),
        (xml("", &format!("{enlarged}{}", layer("1,0"))), "enlarged 4x"),
        (xml("", &"<group>".repeat(100)), "64 levels of nesting"),
        (xml("", &layer("0")).replace(r#"height="1""#, r#"height="4000000000""#), "cells in all layers"),
        (format!("{{{}\"x\":0{}}}", r#""layers":[{"type":"group","#.repeat(99), "}]".repeat(99)), "nesting"),
        (xml("", &r#"<object a="" b="" c=""/>"#.repeat(300_000)), "attributes and other"),
        (format!("{{{}}}", r#""\":":0,"#.repeat(1 << 20)), "attributes and other"),
        (TILESET.into(), "holds a tileset, not a map"),
    ];
    for (text, expected) in cases {
        let message = read(&folder, text).unwrap_err().to_string();
        assert!(message.contains(expected) && message.contains("level.tmx"), "{message}");
    }
}

#[test]
fn what_objects_inherit_counts_towards_the_limit() {
    let folder = folder();
    let template = format!(r#"<template><object name="{}"/></template>"#, "x".repeat(1 << 20));
    fs::write(folder.path().join("long.tx"), template).unwrap();
    let objects = format!("<objectgroup>{}</objectgroup>", r#"<object template="long.tx"/>"#.repeat(200));
    assert!(
        read(&folder, xml("", &objects)).is_err_and(|error| error.to_string().contains("past the limit"))
    );
}

#[test]
fn damage_gives_a_map_or_an_error() {
    let folder = folder();
    let json = copy(&read(&folder, xml("", RICH)).unwrap(), &folder, "one.tmj", Syntax::Json);
    let texts = [xml("", RICH).into_bytes(), fs::read(json.path).unwrap()];
    let [from_xml, from_json] = texts.map(|text| damaged(text, prop::sample::select(&b"09-e.,\"<{["[..])));
    proptest!(seeded(1500), |(text in prop_oneof![from_xml, from_json])| {
        if let Err(error) = read(&folder, text).and_then(|map| picture(&map)) {
            prop_assert!(error.to_string().contains("level.tmx"), "{error}");
        }
    });
}
