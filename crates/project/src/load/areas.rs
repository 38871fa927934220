//! Rectangles that give a meaning such as `solid` to the cells under them, as many engines' maps have.

use std::collections::BTreeMap;
use std::ops::Range;

use beamsmith_art::{Map, Object, Shape};
use beamsmith_kit::folded;

use super::names::class_of;

/// Replaces each rectangle that has one of `meanings` as its class, or else as its layer's, with the cells of a hidden
/// layer of that class.
pub fn lay_on_cells(map: &mut Map, meanings: &[&'static str]) {
    let layer_classes: Vec<String> = map.layers.iter().map(|layer| folded(&layer.class)).collect();
    let meaning = |object: &Object| {
        let is_upright =
            object.shape == Shape::Rectangle && object.tile.is_none() && object.rotation % 90.0 == 0.0;
        // Only a Class makes a spot of no size cover its cell.
        let covers_cells = !object.class.trim().is_empty() || object.upright_box()[1] != (0.0, 0.0);
        let own = folded(class_of(object));
        let find = |class: &str| meanings.iter().copied().find(|meaning| *meaning == class);
        let inherited = || find(&layer_classes[object.layer]).filter(|_| object.class.trim().is_empty());
        find(&own).or_else(inherited).filter(|_| is_upright && covers_cells)
    };
    let mut areas = BTreeMap::<&str, Vec<[Range<u32>; 2]>>::new();
    for (object, meaning) in map.objects().filter_map(|object| Some((object, meaning(object)?))) {
        let [(left, top), (width, height)] = object.upright_box();
        let area =
            [cells(left, width, map.tile_width, map.width), cells(top, height, map.tile_height, map.height)];
        areas.entry(meaning).or_default().push(area);
    }
    map.retain_objects(|object| meaning(object).is_none());
    for (meaning, areas) in areas {
        map.add_marks(
            meaning,
            areas
                .into_iter()
                .flat_map(|[across, down]| down.flat_map(move |y| across.clone().map(move |x| (x, y)))),
        );
    }
}

/// Along one axis, the cells between the edges nearest to a span's ends. A thin span has the cell that its middle is in.
fn cells(start: f64, length: f64, side: u32, count: u32) -> Range<u32> {
    let [first, middle, end] =
        [start, start + length / 2.0, start + length].map(|pixel| pixel / f64::from(side));
    let (first, end) = if first.round() < end.round() {
        (first.round(), end.round())
    } else {
        (middle.floor(), middle.floor() + 1.0)
    };
    first as u32..(end as u32).min(count)
}
