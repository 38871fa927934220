//! The layers that cover the sprites.

use beamsmith_art::{CLEAR, Map, Picture, Placed};
use beamsmith_bake::solid_colour;

/// The property, or the class, of such a layer or of a group of them.
pub const PROPERTY: &str = "foreground";

/// Whether a layer is a foreground. Its own property counts before its group's.
pub fn covers_sprites(map: &Map, layer: usize) -> bool {
    let layer = &map.layers[layer];
    let stated = layer.properties.get(PROPERTY).and_then(|value| value.as_bool());
    stated.unwrap_or_else(|| {
        layer.class.trim().eq_ignore_ascii_case(PROPERTY)
            || layer.parent.is_some_and(|group| covers_sprites(map, group))
    })
}

/// The pixels of a cell's finished `picture` that its foreground layers have, if they have any.
///
/// Fails with a layer whose pixels would let the sprites show through in part.
pub fn front_of(
    map: &Map,
    stack: &[Placed],
    time_ms: u64,
    picture: &Picture,
) -> Result<Option<Picture>, usize> {
    let layers: Vec<Placed> =
        stack.iter().copied().filter(|placed| covers_sprites(map, placed.layer)).collect();
    let Some(top) = layers.last() else { return Ok(None) };
    let own = map.compose(&layers, time_ms);
    if own.pixels().iter().any(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        return Err(top.layer);
    }
    let covered = |x, y| if solid_colour(own.pixel(x, y)).is_some() { picture.pixel(x, y) } else { CLEAR };
    let front = Picture::from_fn(picture.width(), picture.height(), covered);
    Ok(front.pixels().iter().any(|&pixel| pixel != CLEAR).then_some(front))
}
