//! Real files from `../shared/samples`, held against other programs' pictures of them.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use beamsmith_art::{ArtError, CLEAR, Content, Map, NewLayer, Picture, Shape, Sheet, SheetOptions, Syntax};

fn samples(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples").join(folder)
}

fn files(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extensions));
        } else if extensions.iter().any(|&wanted| path.extension().is_some_and(|it| it == wanted)) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Compares colours as they show, since a nearly clear pixel's colour is rounded coarsely by Qt.
fn assert_alike(ours: &Picture, theirs: &Picture, tolerance: u32, what: &Path) {
    assert_eq!((ours.width(), ours.height()), (theirs.width(), theirs.height()), "{what:?}");
    let shown = |[r, g, b, a]: [u8; 4]| [r, g, b, 255].map(|channel| u32::from(channel) * u32::from(a) / 255);
    let differs = |&(a, b): &(&[u8; 4], &[u8; 4])| {
        a != b && (0..4).any(|c| shown(*a)[c].abs_diff(shown(*b)[c]) > tolerance)
    };
    assert_eq!(ours.pixels().iter().zip(theirs.pixels()).filter(differs).count(), 0, "{what:?}");
}

fn drawn(map: &Map) -> Picture {
    let png = map.to_png(|band, corner| map.draw(band, corner, 0..map.layers.len(), 0)).unwrap();
    Picture::from_png(&png, &map.path).unwrap()
}

/// Blanks the parts where tmxrasterizer outlines and marks objects that show no tile.
fn without_outlines(mut picture: Picture, map: &Map) -> Picture {
    const MARKER: f64 = 32.0;
    let bounds = map.bounds();
    for object in map.objects().filter(|object| object.tile.is_none()) {
        let corners = match &object.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => points.clone(),
            _ => vec![(0.0, 0.0), (object.width, object.height)],
        };
        let span = |start: f64, side: u32, axis: fn(&(f64, f64)) -> f64| {
            let (low, high) =
                corners.iter().map(axis).fold((0.0, 0.0), |(low, high), n| (n.min(low), n.max(high)));
            (start + low - MARKER) as u32..side.min((start + high + MARKER) as u32)
        };
        for y in span(object.y - bounds.top as f64, picture.height(), |point| point.1) {
            span(object.x - bounds.left as f64, picture.width(), |point| point.0)
                .for_each(|x| picture.set(x, y, CLEAR));
        }
    }
    picture
}

fn assert_draws_like(map: &Map, theirs: Picture) {
    assert_alike(&without_outlines(drawn(map), map), &without_outlines(theirs, map), 1, &map.path);
}

fn rasterized(map: &Map, folder: &Path) -> Picture {
    let out = folder.join("rasterized.png");
    let mut command = Command::new("tmxrasterizer");
    command.env("QT_QPA_PLATFORM", "offscreen").arg("--no-smoothing").args([&map.path, &out]);
    let result = command.output().unwrap();
    assert!(result.status.success(), "{:?}: {}", map.path, String::from_utf8_lossy(&result.stderr));
    Picture::read(&out).unwrap()
}

#[test]
#[ignore = "needs ../shared and ImageMagick"]
fn art_samples_png() {
    let all = [files(&samples("pngsuite"), &["png"]), files(&samples("kenney"), &["png"])].concat();
    assert!(all.len() > 160);
    let mut command = Command::new("convert");
    let output =
        command.args(&all).args(["-set", "colorspace", "sRGB", "-depth", "8", "rgba:-"]).output().unwrap();
    let mut theirs = output.stdout.as_chunks().0;
    for path in all {
        let ours = Picture::read(&path).unwrap();
        let pixels = theirs.split_off(..ours.pixels().len()).unwrap().to_vec();
        // ImageMagick rounds 16-bit samples, where we take their high bytes.
        let tolerance = if path.to_string_lossy().ends_with("16.png") { 2 } else { 0 };
        assert_alike(&ours, &Picture::from_pixels(ours.width(), ours.height(), pixels), tolerance, &path);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn art_samples_aseprite() {
    let mut compared = 0;
    for path in files(&samples("aseprite"), &["aseprite"]) {
        let sheet = Sheet::read(&path, &SheetOptions::default()).unwrap();
        let stem = path.file_stem().unwrap().to_string_lossy();
        let numbered =
            (1..).zip(&sheet.frames).map(|(number, frame)| (format!("{stem}_{number:02}.png"), frame));
        for (name, frame) in numbered.chain([(format!("{stem}.png"), &sheet.frames[0])]) {
            if path.with_file_name(&name).exists() {
                assert!(frame.picture == Picture::read(&path.with_file_name(&name)).unwrap(), "{name}");
                compared += 1;
            }
        }
    }
    assert_eq!(compared, files(&samples("aseprite"), &["png"]).len());
}

#[test]
#[ignore = "needs ../shared"]
fn art_samples_rendered_maps() {
    for (map, picture) in [
        ("tiled/examples/desert.tmx", "desert.png"),
        ("tiled/examples/orthogonal-outside.tmx", "orthogonal-outside.png"),
        ("tiled/json/orthogonal-outside.tmj", "orthogonal-outside.png"),
        ("tiled/rs-tiled/tiled_flipped.tmx", "tiled_flipped.png"),
        ("kenney/tiny-dungeon/Tiled/sampleMap.tmx", "tiny-dungeon.png"),
        ("tiled/json/tiny-dungeon.tmj", "tiny-dungeon.png"),
    ] {
        let mut map = Map::read(&samples(map)).unwrap();
        // The references were drawn with the layers that have tile objects hidden.
        map.layers
            .iter_mut()
            .for_each(|layer| layer.visible &= !matches!(layer.content, Content::Objects { .. }));
        assert_draws_like(&map, Picture::read(&samples("tiled/rendered").join(picture)).unwrap());
    }
}

/// Each map is copied into the other syntax, so that tmxrasterizer judges the reading and the writing at once.
#[test]
#[ignore = "needs ../shared and tmxrasterizer"]
fn art_samples_maps_and_their_copies() {
    let folder = tempfile::tempdir().unwrap();
    for path in files(&samples(""), &["tmx", "tmj"]) {
        let map = match Map::read(&path) {
            Err(ArtError::NotOrthogonal { orientation, .. }) if orientation == "hexagonal" => continue,
            result => result.unwrap(),
        };
        let (name, syntax) = match path.extension().unwrap() == "tmx" {
            true => ("copy.tmj", Syntax::Json),
            false => ("copy.tmx", Syntax::Xml),
        };
        let (destination, cells) = (folder.path().join(name), vec![None; (map.width * map.height) as usize]);
        let under = map.layers.len();
        let layer =
            NewLayer { name: "new", under, offset: (0, 0), cells: &cells, image: "new.png", tile_count: 1 };
        fs::write(folder.path().join("new.png"), Picture::new(map.tile_width, map.tile_height).to_png())
            .unwrap();
        fs::write(&destination, map.copy_with_layer(&layer, &destination, syntax)).unwrap();
        let copy = Map::read(&destination).unwrap();
        assert!(copy.objects().map(|o| (&o.shape, o.properties.0.len(), o.x)).eq(map.objects().map(|o| (
            &o.shape,
            o.properties.0.len(),
            o.x
        ))));
        // tmxrasterizer 1.8 knows neither templates nor tiles that are parts of a collection's pictures.
        if map.files.iter().any(|file| file.ends_with("forest.tsx") || file.extension().unwrap() == "tx") {
            assert!(drawn(&copy) == drawn(&map));
        } else {
            assert_draws_like(&map, rasterized(&copy, folder.path()));
        }
    }
}
