//! A font of our own, for copies of the game that have none and for maps.

use beamsmith_art::Colour;
use beamsmith_pop_rules::display::GlyphWidths;

use crate::{
    DataError, GameData,
    data::{Art, Image, ImageSet},
};

const HEIGHT: usize = 7;

/// Sheets of glyphs: their characters, then their rows, with a space between glyphs.
#[rustfmt::skip]
const SHEETS: [(&str, [&str; HEIGHT]); 4] = [
    ("ABCDEFGHIJKLM", [
        ".###. ####. .###. ####. ##### ##### .###. #...# ### ...## #...# #.... #...#",
        "#...# #...# #...# #...# #.... #.... #...# #...# .#. ....# #..#. #.... ##.##",
        "#...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #.... #.#.#",
        "##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ##... #.... #.#.#",
        "#...# #...# #.... #...# #.... #.... #...# #...# .#. ....# #.#.. #.... #...#",
        "#...# #...# #...# #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...#",
        "#...# ####. .###. ####. ##### #.... .#### #...# ### .###. #...# ##### #...#",
    ]),
    ("NOPQRSTUVWXYZ", [
        "#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
        "##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#",
        "##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
        "#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
        "#..## #...# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...",
        "#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....",
        "#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
    ]),
    ("0123456789", [
        ".##. .#. .##. ###. #..# #### .##. #### .##. .##.",
        "#..# ##. #..# ...# #..# #... #... ...# #..# #..#",
        "#..# .#. ...# ...# #..# ###. #... ...# #..# #..#",
        "#..# .#. ..#. .##. #### ...# ###. ..#. .##. .###",
        "#..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...#",
        "#..# .#. #... ...# ...# #..# #..# .#.. #..# ...#",
        ".##. ### #### ###. ...# .##. .##. .#.. .##. .##.",
    ]),
    (" !',-.:?+/<>()_", [
        "... # # .. ... . . .##. ... ..# ... ... .# #. ....",
        "... # # .. ... . . #..# ... ..# ..# #.. #. .# ....",
        "... # . .. ... . # ...# .#. .#. .#. .#. #. .# ....",
        "... # . .. ### . . ..#. ### .#. #.. ..# #. .# ....",
        "... # . .. ... . . .#.. .#. .#. .#. .#. #. .# ....",
        "... . . .# ... . # .... ... #.. ..# #.. #. .# ....",
        "... # . #. ... # . .#.. ... #.. ... ... .# #. ####",
    ]),
];

/// The data's font or, since a bought copy has none, ours.
pub fn of(data: &GameData) -> Result<ImageSet, DataError> {
    let font = data.images(Art::Font)?;
    Ok(if font.images.is_empty() { built_in() } else { font })
}

/// The widths that the display list needs to lay out text in `font`.
pub fn widths(font: &ImageSet) -> GlyphWidths {
    std::array::from_fn(|code| font.get(code as u8).map_or(0, |glyph| glyph.width.min(255) as u8))
}

/// Our font, in which image n is the glyph of ASCII character n. Small letters look like capitals.
pub fn built_in() -> ImageSet {
    let mut images = vec![None; 128];
    for (characters, rows) in SHEETS {
        for (place, character) in characters.bytes().enumerate() {
            let rows = rows.iter().filter_map(|row| row.split(' ').nth(place));
            let indices: Vec<u8> = rows.flat_map(str::bytes).map(|dot| u8::from(dot == b'#')).collect();
            let glyph = Image {
                width: (indices.len() / HEIGHT) as u16,
                height: HEIGHT as u16,
                indices,
                colours: vec![Colour::BLACK, Colour { r: 252, g: 252, b: 252 }],
                true_colour: false,
            };
            images[usize::from(character.to_ascii_lowercase())] = Some(glyph.clone());
            images[usize::from(character)] = Some(glyph);
        }
    }
    ImageSet { images, ..ImageSet::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sheet_has_one_rectangular_glyph_for_each_character() {
        for (characters, rows) in SHEETS {
            let widths = rows.map(|row| row.split(' ').map(str::len).collect::<Vec<_>>());
            assert!(
                widths.iter().all(|row| *row == widths[0] && row.len() == characters.len()),
                "{characters}"
            );
        }
    }
}
