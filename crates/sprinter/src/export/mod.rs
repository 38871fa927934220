//! Blits for other people's engines: a file of pages, and the source that loads and draws it.
//! `docs/sprinter-blits.md` describes both.

mod resident;

use std::path::{Path, PathBuf};

use beamsmith_bake::Palette;
use beamsmith_files::{Outputs, limits, read};
use beamsmith_z80::{Dialect, Program, assemble};

use crate::{
    atlas::{
        Name,
        source::{BANNER, is_generated},
    },
    blit::{Blits, Windows},
    paged_file,
};

/// How the name of a file of blits ends.
pub const EXTENSION: &str = "blt";
/// What the source files are called. One set serves every atlas that was baked for the same windows.
pub const SOURCE_NAME: &str = "bsblit";

const MAGIC: [u8; 4] = *b"BSBL";
const VERSION: u8 = 1;

/// Why the files cannot be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its case and its fields")]
pub enum ExportError {
    #[error("{} would be overwritten, and no earlier bake wrote it; move it, or choose another folder", .path.display())]
    NotOurs { path: PathBuf },
    #[error("the loader's files are called {SOURCE_NAME}; give the atlas another name")]
    ReservedName,
    #[error("the blits take {pages} pages, and the loader can list {}", limits::BLIT_FILE_PAGES)]
    TooManyPages { pages: usize },
}

/// Adds `NAME.blt` and the source files to `outputs`. Refuses to replace files that are not ours.
pub fn write(
    blits: &Blits,
    palette: &Palette,
    folder: &Path,
    name: &Name,
    outputs: &mut Outputs,
) -> Result<(), ExportError> {
    if name.to_string().eq_ignore_ascii_case(SOURCE_NAME) {
        return Err(ExportError::ReservedName);
    }
    let mut files = vec![(name.file(EXTENSION), file(blits, palette)?)];
    files.extend(sources(blits.windows()).map(|(kind, text)| (format!("{SOURCE_NAME}.{kind}"), text.into())));
    for (file, contents) in files {
        let path = folder.join(file);
        if path.exists() && !read(&path).is_ok_and(|old| old.starts_with(&MAGIC) || is_generated(&old)) {
            return Err(ExportError::NotOurs { path });
        }
        outputs.add(path, contents);
    }
    Ok(())
}

/// Has `outputs` remove the blits of an earlier atlas of this name, which would be out of date.
pub fn remove(folder: &Path, name: &Name, outputs: &mut Outputs) {
    let path = folder.join(name.file(EXTENSION));
    if read(&path).is_ok_and(|old| old.starts_with(&MAGIC)) {
        outputs.remove(path);
    }
}

/// The bytes of a `.blt` file.
pub fn file(blits: &Blits, palette: &Palette) -> Result<Vec<u8>, ExportError> {
    let (pages, (palette_page, palette_address)) = (blits.pages().len(), blits.palette_place());
    if pages > limits::BLIT_FILE_PAGES {
        return Err(ExportError::TooManyPages { pages });
    }
    let mut file = signature(blits.windows());
    file.push(pages as u8);
    file.extend((blits.frame_count() as u16).to_le_bytes());
    file.extend([palette.slot().byte(), palette.colours().len().min(255) as u8]);
    file.extend(palette_address.to_le_bytes());
    file.push(palette_page);
    file.extend(paged_file::encode(blits.pages()));
    Ok(file)
}

/// How a file that a loader can use begins. Compiled code depends on the pages' window.
fn signature(windows: Windows) -> Vec<u8> {
    [&MAGIC[..], &[VERSION, windows.pages as u8]].concat()
}

/// The resident part, linked at `origin`: as `bsblit.s` holds it if `for_c`, otherwise as `bsblit.asm`.
pub fn resident(windows: Windows, for_c: bool, origin: u16) -> Program {
    assemble(&resident::code(windows, for_c), origin).expect("the resident part is complete in itself")
}

/// The size of the resident part with its entries for C.
pub fn resident_bytes(windows: Windows) -> usize {
    resident(windows, true, 0).bytes().len()
}

/// Each source file's extension and text.
fn sources(windows: Windows) -> [(&'static str, String); 3] {
    let (pages, video) = (windows.pages as u8, windows.video as u8);
    let borrows = format!(
        "It borrows windows {pages} and {video}: keep it, the stack and each atlas's handle out of them."
    );
    let source = |for_c, dialect| resident(windows, for_c, 0).movable_source(dialect);
    let globals: String = resident::entries_for_c().map(|label| format!("    .globl {label}\n")).collect();
    let header = include_str!("bsblit.h").replace("@PAGES@", &limits::BLIT_FILE_PAGES.to_string());
    [
        ("h", format!("/* {BANNER} */\n/* Link bsblit.s. {borrows} */\n{header}")),
        (
            "s",
            format!(
                "; {BANNER}\n; For SDCC. {borrows}\n\n{globals}    .area _CODE\n{}",
                source(true, Dialect::Sdcc)
            ),
        ),
        ("asm", format!("; {BANNER}\n; {borrows}\n\n{}", source(false, Dialect::Pasmo))),
    ]
}
