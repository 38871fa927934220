//! Pages in a file, and the code that reads them back.
//!
//! A page is its length in two bytes, the low one first, and then that many bytes.

use beamsmith_z80::prelude::*;

use crate::hardware::{Window, dss};

/// Reads B pages (at least one) into the physical pages listed at HL. Sets carry if the file is short.
pub const READ_PAGES: Label = Label::named("blit_file_read_pages");
/// Reads DE bytes to HL. Sets carry if the file is short.
pub const READ: Label = Label::named("blit_file_read");
/// A byte: the file's handle.
pub const HANDLE: Label = Label::named("blit_file_handle");

pub fn encode<Page: AsRef<[u8]>>(pages: impl IntoIterator<Item = Page>) -> Vec<u8> {
    let mut file = Vec::new();
    for page in pages {
        file.extend((page.as_ref().len() as u16).to_le_bytes());
        file.extend(page.as_ref());
    }
    file
}

/// The routines, which read through `window`, put it back, and reach DSS by calling `system`.
pub fn reader(window: Window, system: Label) -> Code {
    let [next, done, back, length] =
        ["blit_file_next", "blit_file_done", "blit_file_back", "blit_file_length"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label READ_PAGES;
        in_ A, [window.port()]; push AF;
        label next;
        ld A, [HL]; out [window.port()], A; inc HL;
        push HL; push BC;
        ld HL, length + 1; ld DE, 2; call READ;
        label length; ld DE, 0;
        ld HL, -0x4001; jr C, done; add HL, DE; jr C, done;
        note "no page is longer";
        ld HL, window.base(); ld A, D; or E; call NZ, READ;
        label done; pop BC; pop HL;
        jr C, back; djnz next;
        label back; pop BC; ld A, B; out [window.port()], A; ret;
        append byte_reader(system);
    }
    code
}

/// [`READ`] alone.
pub fn byte_reader(system: Label) -> Code {
    let (mut code, handle) = (Code::new(), Label::local("blit_file_load"));
    z80! { code;
        label READ;
        push DE;
        label handle; equ HANDLE, handle + 1; ld A, 0;
        ld C, dss::READ; call system;
        pop HL; ret C;
        ex DE, HL; sbc HL, DE; ret;
    }
    code
}
