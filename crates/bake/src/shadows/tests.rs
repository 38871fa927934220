use beamsmith_art::{CLEAR, Picture};
use serde_json::{Value, from_value, json};

use super::*;

/// A wall, and to its right white floor with a green roof over its bottom row.
fn room() -> Map {
    let folder = tempfile::tempdir().unwrap();
    let tiles = Picture::from_fn(8, 4, |x, y| match (x / 4, y) {
        (0, _) => [255; 4],
        (_, 3) => [0, 255, 0, 255],
        _ => [0; 4],
    });
    std::fs::write(folder.path().join("tiles.png"), tiles.to_png()).unwrap();
    let layer = |name: &str, data: [u32; 2]| json!({"type": "tilelayer", "name": name, "data": data});
    let map = json!({
        "width": 2, "height": 1, "tilewidth": 4, "tileheight": 4,
        "tilesets": [{"firstgid": 1, "tilewidth": 4, "tileheight": 4, "image": "tiles.png"}],
        "layers": [layer("ground", [1, 1]), layer("walls", [1, 0]), layer("roofs", [0, 2])],
    });
    let path = folder.path().join("room.tmj");
    std::fs::write(&path, map.to_string()).unwrap();
    Map::read(&path).unwrap()
}

/// The floor's colour numbers in an inner corner.
fn spectrum(mut settings: Value) -> String {
    (settings["caster_layer"], settings["depth"]) = (json!("walls"), json!(2));
    let mut map = room();
    let shading = Shading::new(&mut map, &from_value(settings).unwrap()).unwrap();
    let mut colours = [[7; 4], [7; 4], [7; 4], [4; 4]];
    shading.shade_spectrum(&map, &map.stack(1, 0), 0, Mask::from_bits(7), colours.as_flattened_mut());
    colours.map(|row| row.map(|colour| colour.to_string()).concat()).join(" ")
}

#[test]
fn each_pattern_shades_the_floor_and_leaves_the_roof() {
    assert_eq!(spectrum(json!({"pattern": "darker"})), "5555 5555 5577 4444");
    assert_eq!(spectrum(json!({"pattern": "fade"})), "1111 1555 1577 4444");
    assert_eq!(spectrum(json!({"pattern": "chequer"})), "0707 7070 0777 4444");
    assert_eq!(spectrum(json!({"pattern": ["#+"], "darker": {"white": "blue"}})), "0101 0101 0177 4444");
}

#[test]
fn a_full_colour_shadow_dims_the_floor_and_leaves_the_roof() {
    let mut map = room();
    let settings = from_value(json!({"caster_layers": ["walls"], "dim": [0.5, 0.1]})).unwrap();
    let shading = Shading::new(&mut map, &settings).unwrap();

    let column =
        |mask| [0, 3].map(|y| shading.picture_over(CLEAR, &map, &map.stack(1, 0), 0, mask).pixel(0, y)[1]);
    assert_eq!(column(shading.mask(1, 0)), [128, 255]);
    assert_eq!(column(Mask::NONE), [255, 255]);
}

#[test]
fn a_wrong_setting_says_what_would_do() {
    for (settings, expected) in [
        (json!({"dim": [0.5, 2]}), "from 0 to 1"),
        (json!({"light": "above"}), "top-left"),
        (json!({"pattern": ["#.", "#"]}), "rows of one length"),
        (json!({"dept": 2}), "depth"),
    ] {
        assert!(from_value::<Settings>(settings).unwrap_err().to_string().contains(expected));
    }
}
