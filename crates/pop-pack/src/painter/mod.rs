//! Adds to a program what the painter in `z80/painter/` needs: sheets, colours, tables and routines.

#[path = "../../z80/painter/protocol.rs"]
#[allow(dead_code, reason = "the Z80's side uses the rest")]
pub(crate) mod protocol;
mod routines;

use std::cmp::Reverse;

use beamsmith_bake::Palette;
use beamsmith_sprinter::exe::{Executable, Overlay};
use beamsmith_z80::Bank;

use self::protocol::{
    COMMON_COLOURS, LEVEL_ART_STRIDE, LevelArt, Load, PALETTE_BYTES, SLOTS, STORY_COLOURS, STORY_LOADS, Sheet,
};
use crate::{
    artwork::{Artwork, Compiled, LevelNeeds, Story},
    page_packing::{self, StoredPages},
    program::Program,
};

/// The screen row at which the programs show the top of the game's 320x200 picture.
pub const PICTURE_TOP: usize = protocol::PICTURE_TOP as usize;

/// Adds the painter, with the sheets that `is_wanted`. It is told whether each is upside down.
pub(crate) fn add(
    program: &mut Program,
    artwork: &Artwork,
    story: Option<&Story>,
    is_wanted: impl Fn(Sheet, bool) -> bool,
) {
    let loads = add_sheets(&mut program.exe, artwork, is_wanted);
    let mut pages = art_pages(artwork, &loads);
    story.inspect(|story| add_story(&mut program.exe, story, &mut pages[0]));
    let art_bank = program.exe.add_pages(&pages);
    let unpacker = page_packing::unpacker(program.exe.reserve(1));
    program.add_fast("page unpacker", unpacker);
    program.add_static("ART_BANK", [art_bank.0]);
    program.add_static("GLYPH_WIDTHS", artwork.glyph_widths);
    routines::add(program, art_bank);
}

/// Puts the sheets in the file, and reserves for each slot the banks of its largest.
fn add_sheets(exe: &mut Executable, artwork: &Artwork, is_wanted: impl Fn(Sheet, bool) -> bool) -> Vec<Load> {
    let wanted =
        artwork.sheets.iter().enumerate().filter(|(_, sheet)| is_wanted(sheet.kind, sheet.upside_down));
    let mut sheets: Vec<_> = wanted.collect();
    let banks: [Bank; SLOTS] = std::array::from_fn(|slot| {
        let sharing = sheets.iter().filter(|(_, sheet)| usize::from(sheet.slot()) == slot);
        exe.reserve(sharing.map(|(_, sheet)| sheet.pages.count()).max().unwrap_or(0))
    });
    // DSS reads the start of a file quickest, so the sheets that a change of level waits for most go first.
    sheets.sort_by_key(|(_, sheet)| {
        Reverse((longest_wait_for(sheet, artwork), artwork.levels.iter().any(|level| level.loads(sheet))))
    });
    let mut loads = vec![Load::NONE; artwork.sheets.len()];
    for (index, sheet) in sheets {
        loads[index] =
            Load { id: index as u8 + 1, ..store(exe, &sheet.pages, banks[usize::from(sheet.slot())]) };
    }
    loads
}

/// Puts pages in the file, to be loaded into the banks from `first` on.
fn store(exe: &mut Executable, pages: &StoredPages, Bank(first): Bank) -> Load {
    let Overlay { offset, pages: count } = exe.add_overlay(&pages.pages);
    let flags = if pages.are_packed { Load::PACKED } else { 0 };
    Load {
        offset_high: (offset >> 16) as u16,
        offset_low: offset as u16,
        bank: first,
        pages: count,
        id: 0,
        flags,
    }
}

/// Puts the story's sheets in the file, each with banks of its own, and its tables in the art bank.
fn add_story(exe: &mut Executable, story: &Story, art_page: &mut [u8]) {
    let mut put = |offset: u16, bytes: &[u8]| art_page[offset.into()..][..bytes.len()].copy_from_slice(bytes);
    let loads = story.sheets.iter().flat_map(|pages| {
        let first = exe.reserve(pages.count());
        load_bytes(&store(exe, pages, first))
    });
    put(STORY_LOADS, &loads.collect::<Vec<u8>>());
    for (act, palette) in (0..).zip(&story.palettes) {
        put(STORY_COLOURS + act * PALETTE_BYTES, &palette.bios_entries());
    }
}

/// The most pages that any change of level loads along with `sheet`.
fn longest_wait_for(sheet: &Compiled, artwork: &Artwork) -> Option<usize> {
    let waits = artwork.levels.array_windows().filter_map(|[old, new]| {
        let is_new = |sheet: &&Compiled| new.loads(sheet) && !old.loads(sheet);
        is_new(&sheet).then(|| artwork.sheets.iter().filter(is_new).map(|sheet| sheet.pages.count()).sum())
    });
    waits.max()
}

/// The art bank and, if a mod tints flames, the bank of their tables.
fn art_pages(artwork: &Artwork, loads: &[Load]) -> Vec<Vec<u8>> {
    let (mut page, mut tints) = (vec![0; COMMON_COLOURS.into()], Vec::new());
    page.extend(artwork.common_colours().bios_entries());
    let mut placed: Vec<(Vec<u8>, u16)> = Vec::new();
    for needs in &artwork.levels {
        let mut place = |palettes: &[Palette]| {
            let entries: Vec<u8> = palettes.iter().flat_map(Palette::bios_entries).collect();
            if !placed.iter().any(|(known, _)| *known == entries) {
                placed.push((entries.clone(), page.len() as u16));
                page.extend(&entries);
            }
            placed.iter().find(|(known, _)| *known == entries).map_or(0, |&(_, offset)| offset)
        };
        let schemes = needs.opponent.map_or(&[][..], |opponent| &artwork.atlases[opponent].palettes);
        let art = LevelArt {
            loads: level_loads(artwork, needs, loads),
            tile_colours: place(std::slice::from_ref(&needs.tile_colours)),
            opponent_colours: if schemes.is_empty() { COMMON_COLOURS } else { place(schemes) },
            opponent_schemes: schemes.len() as u16,
            tints: if needs.tints.is_empty() { 0 } else { tints.len() as u16 + 1 },
        };
        tints.extend(&needs.tints);
        let bytes = level_art_bytes(&art);
        page[usize::from(u16::from(needs.number) * LEVEL_ART_STRIDE)..][..bytes.len()]
            .copy_from_slice(&bytes);
    }
    [page, tints].into_iter().filter(|page| !page.is_empty()).collect()
}

fn level_loads(artwork: &Artwork, needs: &LevelNeeds, loads: &[Load]) -> [Load; SLOTS] {
    let mut level = [Load::NONE; SLOTS];
    for (sheet, load) in artwork.sheets.iter().zip(loads).filter(|(sheet, _)| needs.may_draw(sheet)) {
        level[usize::from(sheet.slot())] =
            Load { flags: load.flags | if needs.loads(sheet) { Load::AT_ONCE } else { 0 }, ..*load };
    }
    level
}

fn load_bytes(load: &Load) -> [u8; size_of::<Load>()] {
    let ([a, b], [c, d]) = (load.offset_high.to_le_bytes(), load.offset_low.to_le_bytes());
    [a, b, c, d, load.bank, load.pages, load.id, load.flags]
}

fn level_art_bytes(art: &LevelArt) -> Vec<u8> {
    let words = [art.tile_colours, art.opponent_colours, art.opponent_schemes, art.tints];
    art.loads.iter().flat_map(load_bytes).chain(words.into_iter().flat_map(u16::to_le_bytes)).collect()
}
