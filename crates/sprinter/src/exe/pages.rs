//! How an `.EXE` stores its pages, and the code that reads them.
//!
//! DSS follows a file's chain of clusters from the start for every part of a read: the end of one sector,
//! the whole ones, and the start of the last. A megabyte into the file that takes 14 ms each time. So each
//! page is whole sectors, their number is in a resident table, and a page takes one read.

use beamsmith_z80::prelude::*;

use crate::{
    hardware::Window,
    paged_file::{self, READ},
};

pub const SECTOR: usize = 512;
/// How many sectors each page has: first those that are loaded at the start, then the overlays'.
pub const SECTOR_COUNTS: Label = Label::named("runtime_sector_counts");
/// Reads B pages (at least one) into the physical pages listed at HL, with the sector counts at DE.
/// Sets carry if the file is short.
pub const READ_PAGES: Label = Label::named("runtime_read_pages");

pub fn sectors(page: &[u8]) -> u8 {
    page.len().div_ceil(SECTOR) as u8
}

/// Appends `bytes` to `file`, and zeros up to the end of the sector.
pub fn append(file: &mut Vec<u8>, bytes: &[u8]) {
    file.extend(bytes);
    file.resize(file.len().next_multiple_of(SECTOR), 0);
}

/// The routines, and room for the table of `count` pages.
pub fn reader(count: usize, system: Label) -> Code {
    let (mut code, window) = (Code::new(), Window::W3);
    let [next, done] = ["next_page", "pages_read"].map(Label::local);
    z80! { code;
        label READ_PAGES;
        in_ A, [window.port()]; push AF;
        label next;
        ld A, [HL]; out [window.port()], A; inc HL;
        ld A, [DE]; inc DE;
        push HL; push DE; push BC;
        add A, A; ld D, A; ld E, 0; ld HL, window.base(); call NZ, READ;
        pop BC; pop DE; pop HL;
        jr C, done; djnz next;
        label done; pop BC; ld A, B; out [window.port()], A; ret;
        append paged_file::byte_reader(system);
        label SECTOR_COUNTS; bytes vec![0; count];
    }
    code
}
