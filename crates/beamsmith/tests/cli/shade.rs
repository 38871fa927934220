//! `beamsmith shade`.

use std::{fs, process::Command};

use beamsmith_art::{Map, Picture};

use crate::Sandbox;

const FLOOR: [u8; 4] = [200, 200, 200, 255];
const ROOF: [u8; 4] = [250, 0, 0, 255];
const GROUND: &str = "1,1,1, 1,1,1, 1,1,1";
const WALLS: &str = "2,2,0, 2,0,0, 3,0,0";

fn layer(attributes: &str, cells: &str) -> String {
    format!(r#"<layer {attributes} width="3" height="3"><data encoding="csv">{cells}</data></layer>"#)
}

/// A map of 8x6 tiles: 1 is floor, 2 a wall, 3 a crate that says it does not cast, 4 a roof, 5 a pillar that
/// says it does.
fn sandbox(layers: &[String]) -> Sandbox {
    let sandbox = Sandbox::new();
    let colours = [FLOOR, [0, 0, 90, 255], [90, 90, 0, 255], ROOF, [0, 90, 0, 255]];
    sandbox.write("maps/tiles.png", Picture::from_fn(40, 6, |x, _| colours[x as usize / 8]).to_png());
    let says = |id, value| {
        format!(
            r#"<tile id="{id}"><properties><property name="casts_shadow" type="bool" value="{value}"/></properties></tile>"#
        )
    };
    let (size, tiles, layers) =
        (r#"tilewidth="8" tileheight="6""#, says(2, false) + &says(4, true), layers.concat());
    let tileset =
        format!(r#"<tileset firstgid="1" name="t" {size}><image source="tiles.png"/>{tiles}</tileset>"#);
    sandbox.write(
        "maps/m.tmx",
        format!(r#"<map orientation="orthogonal" width="3" height="3" {size}>{tileset}{layers}</map>"#),
    );
    sandbox
}

fn room() -> Sandbox {
    sandbox(&[
        layer(r#"name="ground""#, GROUND),
        layer(r#"name="walls""#, WALLS),
        layer(r#"name="roofs""#, "0,0,4,0,0,0,0,0,0"),
    ])
}

fn picture(sandbox: &Sandbox, name: &str) -> Picture {
    Picture::read(&sandbox.path(name)).unwrap()
}

#[test]
fn walls_shade_the_ground_but_not_the_roof_and_a_crate_casts_nothing() {
    let room = room();
    let report =
        room.report("shade maps/m.tmx --caster-layer walls --depth 3 --dim 0.5:0.1 --out s.png --out s.csv");
    assert_eq!((&report["casters"], &report["under"]), (&3.into(), &"walls".into()));
    assert_eq!(fs::read_to_string(room.path("s.csv")).unwrap(), "0,0,1\n0,7,2\n4,2,0\n");
    let shaded = picture(&room, "s.png");
    assert_eq!([8, 9, 10, 11].map(|x| shaded.pixel(x, 11)[0]), [100, 140, 180, 200]);
    assert_eq!(shaded.pixel(16, 5), ROOF);
    room.report("shade maps/m.tmx --caster-layer WALLS --over roofs --dim 0.5 --out s.png");
    assert_eq!(picture(&room, "s.png").pixel(16, 5), [125, 0, 0, 255]);
}

#[test]
fn a_tile_property_casts_on_the_ground_layer_from_any_corner() {
    let (backdrop, ground) =
        (layer(r#"name="sea""#, GROUND), layer(r#"name="ground""#, "1,1,1, 1,5,1, 1,1,1"));
    for map in [sandbox(std::slice::from_ref(&ground)), sandbox(&[backdrop, ground])] {
        map.report("shade maps/m.tmx --light bottom-right --dim 0.5 --out s.csv --out s.png");
        assert_eq!(fs::read_to_string(map.path("s.csv")).unwrap(), "2,4,0\n1,0,0\n0,0,0\n");
        assert_eq!(picture(&map, "s.png").pixel(7, 5), [100, 100, 100, 255]);
    }
}

#[test]
fn shading_a_copy_again_replaces_its_layer() {
    let room = room();
    room.report("shade maps/m.tmx --caster-layer walls --dim 0.9 --out a/one.tmj");
    room.report("shade a/one.tmj --caster-layer walls --out b/c/two.tmx --out again.png");
    room.report("shade maps/m.tmx --caster-layer walls --out once.png");
    assert_eq!(picture(&room, "again.png"), picture(&room, "once.png"));
    let copy = Map::read(&room.path("b/c/two.tmx")).unwrap();
    assert_eq!(
        copy.layers.iter().map(|layer| &layer.name).collect::<Vec<_>>(),
        ["ground", "shadows", "walls", "roofs"]
    );
    assert_eq!((copy.tilesets.len(), copy.tile(copy.layers[1].cell(1, 1).unwrap().tile).id), (2, 7));
}

#[test]
fn each_mistake_is_named_and_writes_nothing() {
    let room = room();
    room.refuses("shade maps/m.tmx --caster-layer wall --out s.png", 1, r#""ground", "walls", "roofs""#);
    room.refuses("shade maps/m.tmx --out s.png", 1, r#"casts_shadow; its layers are "ground""#);
    room.refuses("shade maps/m.tmx --caster-layer walls --depth 7 --out s.png", 1, "use 1 to 6");
    room.refuses(
        "shade maps/m.tmx --caster-layer walls --out s.png --out maps/m.tmx",
        1,
        "one of the inputs",
    );
    room.refuses("shade maps/m.tmx --caster-layer walls --out maps/tiles.png", 1, "one of the inputs");
    room.refuses("shade maps/m.tmx --dim 1.5 --out s.png", 2, "from 0 to 1");
    room.refuses("shade maps/m.tmx --out s.gif", 2, ".tmx");
    assert_eq!(room.list(""), ["maps"]);
}

#[test]
#[ignore = "needs tmxrasterizer"]
fn tmxrasterizer_draws_each_copy_like_the_picture() {
    let (ground, walls) = (layer(r#"name="ground""#, GROUND), layer(r#"name="walls""#, WALLS));
    let chunked = |name: &str, cells: &str| {
        format!(
            r#"<layer name="{name}"><data encoding="csv"><chunk x="-2" y="15" width="3" height="3">{cells}</chunk></data></layer>"#
        )
    };
    let infinite = sandbox(&[chunked("ground", GROUND), chunked("walls", WALLS)]);
    let text = fs::read_to_string(infinite.path("maps/m.tmx")).unwrap();
    infinite.write("maps/m.tmx", text.replace("<map ", r#"<map infinite="1" "#));
    let maps = [
        room(),
        infinite,
        sandbox(&[layer(r#"name="holed""#, "1,1,1, 1,0,1, 1,1,1"), walls.clone()]),
        sandbox(&[format!(r#"<group name="g" offsetx="3" offsety="-2">{ground}{walls}</group>"#)]),
        sandbox(&[ground.clone(), format!(r#"<group name="g" opacity="0.8">{ground}{walls}</group>"#)]),
        sandbox(&[ground.clone(), format!(r#"<group name="g" visible="0">{walls}</group>"#)]),
        sandbox(&[ground, layer(r##"name="walls" offsety="-3" tintcolor="#80ff80""##, WALLS)]),
    ];
    for (number, map) in maps.iter().enumerate() {
        map.report("shade maps/m.tmx --caster-layer walls --depth 5 --out s.png --out o/s.tmx --out o/s.tmj");
        for copy in ["o/s.tmx", "o/s.tmj"] {
            let mut rasterizer = Command::new("tmxrasterizer");
            rasterizer.env("QT_QPA_PLATFORM", "offscreen").args([map.path(copy), map.path("theirs.png")]);
            assert!(rasterizer.output().unwrap().status.success(), "map {number} as {copy}");
            let (ours, theirs) = (picture(map, "s.png"), picture(map, "theirs.png"));
            assert_eq!((ours.width(), ours.height()), (theirs.width(), theirs.height()), "map {number}");
            let channels = ours.pixels().as_flattened().iter().zip(theirs.pixels().as_flattened());
            assert!(channels.map(|(a, b)| a.abs_diff(*b)).max() <= Some(2), "map {number} as {copy}");
        }
    }
}
