//! How Tiled's JSON corresponds to its XML, for both directions.

/// Keys that hold one object, which is an element of the same name.
pub(super) const SINGLES: &[&str] = &[
    "editorsettings",
    "chunksize",
    "export",
    "tileoffset",
    "grid",
    "transformations",
    "objectgroup",
    "text",
    "tileset",
    "object",
];

/// Keys that hold a list: the key, the element that wraps the list if any, and each item's element.
pub(super) const LISTS: &[(&str, Option<&str>, &str)] = &[
    ("tilesets", None, "tileset"),
    ("terrains", Some("terraintypes"), "terrain"),
    ("tiles", None, "tile"),
    ("animation", Some("animation"), "frame"),
    ("wangsets", Some("wangsets"), "wangset"),
    ("colors", None, "wangcolor"),
    ("wangtiles", None, "wangtile"),
    ("objects", None, "object"),
];

/// The keys that describe an image, and the attributes of its element.
pub(super) const IMAGE: &[(&str, &str)] =
    &[("image", "source"), ("transparentcolor", "trans"), ("imagewidth", "width"), ("imageheight", "height")];

/// Keys that are `true` where XML has an empty element.
pub(super) const MARKS: &[&str] = &["ellipse", "point", "capsule"];

/// Keys that hold a list of points.
pub(super) const PATHS: &[&str] = &["polygon", "polyline"];

/// Keys that hold a list of numbers, which XML joins with commas.
pub(super) const NUMBER_LISTS: &[&str] = &["wangid", "terrain"];

/// A tile layer's type in JSON. The other kinds of layer have their elements' names.
pub(super) const TILE_LAYER: &str = "tilelayer";
