//! Adds to a program what the painter in `z80/painter/` needs: sheets, colours, tables and routines.

#[path = "../../z80/painter/protocol.rs"]
#[allow(dead_code, reason = "the Z80's side uses the rest")]
pub(crate) mod protocol;
mod routines;

use std::cmp::Reverse;

use beamsmith_bake::Palette;
use beamsmith_sprinter::exe::Executable;
use beamsmith_z80::Bank;

use self::protocol::{COMMON_COLOURS, LEVEL_ART_STRIDE, LevelArt, Load, SLOTS, Sheet};
use crate::{
    artwork::{Artwork, Compiled, LevelNeeds},
    program::Program,
};

/// The screen row at which the programs show the top of the game's 320x200 picture.
pub const PICTURE_TOP: usize = protocol::PICTURE_TOP as usize;

/// Adds the painter, with the sheets that `is_wanted`. It is told whether each is upside down.
pub(crate) fn add(program: &mut Program, artwork: &Artwork, is_wanted: impl Fn(Sheet, bool) -> bool) {
    let loads = add_sheets(&mut program.exe, artwork, is_wanted);
    let art_bank = program.exe.add_pages(&art_pages(artwork, &loads));
    program.add_static("ART_BANK", [art_bank.0]);
    program.add_static("GLYPH_WIDTHS", artwork.glyph_widths);
    routines::add(&mut program.exe, art_bank);
}

/// Puts the sheets in the file, and reserves for each slot the banks of its largest.
fn add_sheets(exe: &mut Executable, artwork: &Artwork, is_wanted: impl Fn(Sheet, bool) -> bool) -> Vec<Load> {
    let wanted =
        artwork.sheets.iter().enumerate().filter(|(_, sheet)| is_wanted(sheet.kind, sheet.upside_down));
    let mut sheets: Vec<_> = wanted.collect();
    let banks: [Bank; SLOTS] = std::array::from_fn(|slot| {
        let sharing = sheets.iter().filter(|(_, sheet)| usize::from(sheet.slot()) == slot);
        exe.reserve(sharing.map(|(_, sheet)| sheet.pages.len()).max().unwrap_or(0))
    });
    // DSS reads the start of a file quickest, so the sheets that a change of level waits for most go first.
    sheets.sort_by_key(|(_, sheet)| {
        Reverse((longest_wait_for(sheet, artwork), artwork.levels.iter().any(|level| level.loads(sheet))))
    });
    let mut loads = vec![Load::default(); artwork.sheets.len()];
    for (index, sheet) in sheets {
        let overlay = exe.add_overlay(&sheet.pages);
        let (offset_high, offset_low) = ((overlay.offset >> 16) as u16, overlay.offset as u16);
        let (Bank(bank), pages, id) = (banks[usize::from(sheet.slot())], overlay.pages, index as u8 + 1);
        loads[index] = Load { offset_high, offset_low, bank, pages, id, at_once: 0 };
    }
    loads
}

/// The most pages that any change of level loads along with `sheet`.
fn longest_wait_for(sheet: &Compiled, artwork: &Artwork) -> Option<usize> {
    let waits = artwork.levels.array_windows().filter_map(|[old, new]| {
        let is_new = |sheet: &&Compiled| new.loads(sheet) && !old.loads(sheet);
        is_new(&sheet).then(|| artwork.sheets.iter().filter(is_new).map(|sheet| sheet.pages.len()).sum())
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
    let mut level = [Load::default(); SLOTS];
    for (sheet, load) in artwork.sheets.iter().zip(loads).filter(|(sheet, _)| needs.may_draw(sheet)) {
        level[usize::from(sheet.slot())] = Load { at_once: needs.loads(sheet).into(), ..*load };
    }
    level
}

fn level_art_bytes(art: &LevelArt) -> Vec<u8> {
    let loads = art.loads.iter().flat_map(|load| {
        let [banks, use_] = [[load.bank, load.pages], [load.id, load.at_once]].map(u16::from_le_bytes);
        [load.offset_high, load.offset_low, banks, use_]
    });
    let words = loads.chain([art.tile_colours, art.opponent_colours, art.opponent_schemes, art.tints]);
    words.flat_map(u16::to_le_bytes).collect()
}
