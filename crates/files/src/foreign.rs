//! Knowing other programs' files, so that each can be refused by its own name and with a way out.

use std::path::Path;

use crate::{FileError, has_extension};

/// What a file was expected to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Wanted {
    Picture,
    Map,
    Text,
}

impl Wanted {
    fn advice(self) -> &'static str {
        match self {
            Self::Picture => "beamsmith reads PNG, BMP, GIF and Aseprite pictures, so export it as PNG",
            Self::Map => {
                "beamsmith reads Tiled's maps and tilesets, so make it in Tiled and save it as TMX or TSX"
            }
            Self::Text => "a plain text file is needed here",
        }
    }
}

/// How a format is told.
enum Sign {
    /// Bytes at an offset.
    At(usize, &'static [u8]),
    /// Words near the start.
    Early(&'static str),
    /// Its name alone.
    Ending(&'static [&'static str]),
}

use Sign::{At, Early, Ending};

/// Each format's sign and name. Those that share a container come before it.
const FORMATS: &[(Sign, &str)] = &[
    (At(0, b"version https://git-lfs"), LFS),
    (At(0, b"\x89PNG"), "a PNG picture"),
    (At(0, b"GIF8"), "a GIF picture"),
    (At(0, b"\xFF\xD8\xFF"), JPEG),
    (At(8, b"WEBP"), "a WebP picture"),
    (At(0, b"II*\0"), "a TIFF picture"),
    (At(0, b"MM\0*"), "a TIFF picture"),
    (At(4, b"ftypavi"), "an AVIF picture"),
    (At(4, b"ftyphei"), "a HEIC picture"),
    (At(0, b"qoif"), "a QOI picture"),
    (At(8, b"ILBM"), "an IFF ILBM picture"),
    (At(8, b"PBM "), "an IFF picture"),
    (At(4, b"\xE0\xA5"), "an Aseprite file"),
    (At(0, b"8BPS"), "a Photoshop (PSD) file"),
    (At(0, b"gimp xcf"), "a GIMP (XCF) file"),
    (At(0, b"PDN3"), "a Paint.NET (PDN) file"),
    (At(0, b"Sev\0"), "a SevenUp file"),
    (At(0, b"%PDF"), "a PDF document"),
    (At(8, b"FMAP"), "a Mappy (FMP) map"),
    (At(0, b"tBIN"), TIDE),
    (Early("\"LDtk Project JSON\""), LDTK),
    (Early("\"ogmoVersion\""), "an Ogmo Editor file"),
    (Early("[gd_scene"), "a Godot scene"),
    (Early("<svg"), "an SVG drawing"),
    (Early("\"propertyTypes\""), TILED_PROJECT),
    (Early("luaversion = "), TILED_LUA),
    (Ending(&["ldtk", "ldtkl"]), LDTK),
    (Ending(&["tide"]), TIDE),
    (Ending(&["tiled-project"]), TILED_PROJECT),
    (Ending(&["world"]), TILED_WORLD),
    (Ending(&["oel", "oep", "ogmo"]), "an Ogmo Editor file"),
    (Ending(&["tscn", "tres"]), "a Godot scene"),
    (Ending(&["yy", "gmx"]), "a GameMaker file"),
    (Ending(&["map", "mar"]), "a raw map, such as Mappy exports"),
    (Ending(&["ctm"]), "a CharPad map"),
    (Ending(&["tsp"]), "a Tile Studio project"),
    (Ending(&["pyxel"]), "a Pyxel Edit file"),
    (Ending(&["kra"]), "a Krita file"),
    (Ending(&["ora"]), "an OpenRaster file"),
    (Ending(&["pxo"]), "a Pixelorama file"),
    (Ending(&["piskel"]), "a Piskel file"),
    (Ending(&["gal"]), "a GraphicsGale file"),
    (Ending(&["bmp"]), "a BMP picture"),
    (Ending(&["pcx"]), "a PCX picture"),
    (Ending(&["tga"]), "a TGA picture"),
    (Ending(&["ico"]), "a Windows icon (ICO)"),
    (Ending(&["pbm", "pgm", "ppm"]), "a Netpbm picture"),
    (Ending(&["scr"]), "a Spectrum screen (SCR)"),
    (Ending(&["xlsx", "xls", "ods", "numbers"]), SPREADSHEET),
    (Ending(&["csv"]), CSV),
    (At(0, b"PK\x03\x04"), "a ZIP archive"),
    (At(0, b"\x1F\x8B"), "a gzip archive"),
];

const LFS: &str = "a Git LFS pointer";
const JPEG: &str = "a JPEG picture";
const LDTK: &str = "an LDtk project";
const TIDE: &str = "a tIDE map";
const TILED_PROJECT: &str = "a Tiled project";
const TILED_WORLD: &str = "a Tiled world";
const TILED_LUA: &str = "Tiled's export for Lua";
const SPREADSHEET: &str = "a spreadsheet";
const CSV: &str = "a CSV table";

/// Why a file that could not be read as what is wanted is not, if its format is a known one.
pub fn foreign(path: &Path, bytes: &[u8], wanted: Wanted) -> Option<FileError> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2048)]);
    let &(_, format) = FORMATS.iter().find(|(sign, _)| match *sign {
        At(offset, magic) => bytes.get(offset..).is_some_and(|rest| rest.starts_with(magic)),
        Early(words) => start.contains(words),
        Ending(extensions) => has_extension(path, extensions),
    })?;
    let advice = match (format, wanted) {
        (LFS, _) => "fetch the file itself with `git lfs pull`",
        (JPEG, Wanted::Picture) => "JPEG blurs pixel art, so export the original as PNG",
        (LDTK, Wanted::Map) => {
            "turn on the export of Tiled TMX files in its project settings, and name one of those"
        }
        (TIDE, Wanted::Map) => {
            "save it as tBIN, open that in Tiled with the tbin plugin on, and save it as TMX"
        }
        (TILED_PROJECT | TILED_WORLD, Wanted::Map) => "name each of its maps as a level",
        (TILED_LUA, Wanted::Map) => "name the TMX or TMJ file that it was exported from",
        (SPREADSHEET, Wanted::Text) => "export it as CSV",
        _ => wanted.advice(),
    };
    Some(FileError::Foreign { path: path.into(), format, advice })
}

/// [`foreign`], or else the refusal of a file of no known format.
pub fn not_wanted(path: &Path, bytes: &[u8], wanted: Wanted) -> FileError {
    let format = if bytes.is_empty() { "empty" } else { "in an unknown format" };
    foreign(path, bytes, wanted).unwrap_or_else(|| FileError::Foreign {
        path: path.into(),
        format,
        advice: wanted.advice(),
    })
}

/// Whether bytes that are not UTF-8 are no text in another encoding either.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    bytes.iter().any(|byte| matches!(byte, 0..=8 | 14..=25))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode_text;

    #[test]
    fn only_text_is_told_to_become_utf_8() {
        let refusal = |name: &str, bytes: &[u8]| decode_text(name.as_ref(), bytes).unwrap_err().to_string();
        assert_eq!(refusal("a.xlsx", b"PK\x03\x04\xFF"), "a.xlsx is a spreadsheet: export it as CSV");
        assert!(refusal("a.replay", b"\x01\0\xFF").contains("unknown format"));
        assert!(refusal("a.csv", b"caf\xE9").ends_with("save it as UTF-8"));
    }

    #[test]
    fn contents_count_before_the_name() {
        let refusal = not_wanted("a.tga".as_ref(), b"\xFF\xD8\xFF\xE0", Wanted::Picture).to_string();
        assert!(refusal.starts_with("a.tga is a JPEG picture"), "{refusal}");
    }
}
