//! Pages, windows and fast RAM.

use beamsmith_timing::sprinter::Memory as Speed;

pub const PAGE: usize = 0x4000;
/// Where DSS lives.
pub const DSS_PAGE: u8 = 0xFE;
/// What DSS leaves in the windows that a program's file does not cover.
pub const NO_PAGE: u8 = 0xFF;
/// Bytes in a row of video memory.
pub const ROW: usize = 1024;

const SHADOW: usize = 0x50 * PAGE;
const FAST_RAM: usize = 256 * PAGE;
/// Fresh memory holds this, so that no program can count on zeros.
const JUNK: u8 = 0xE5;

/// What a window shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Owned,
    Fast,
    Video,
    /// A page that DSS has not given to the program.
    Foreign,
}

#[derive(Clone, Copy)]
struct Window {
    kind: Kind,
    base: usize,
    mask: usize,
}

pub struct Memory {
    bytes: Vec<u8>,
    windows: [Window; 4],
    owned: [bool; 256],
    pub pages: [u8; 4],
    pub fast: bool,
    /// PORT_Y.
    pub row: u8,
}

impl Memory {
    pub fn new() -> Self {
        let mut memory = Self {
            bytes: vec![0; FAST_RAM + PAGE],
            windows: [Window { kind: Kind::Foreign, base: 0, mask: 0 }; 4],
            owned: [false; 256],
            pages: [DSS_PAGE, NO_PAGE, NO_PAGE, NO_PAGE],
            fast: false,
            row: 0xC0,
        };
        memory.bytes[FAST_RAM..].fill(JUNK);
        memory.bytes[SHADOW..][..256 * ROW].fill(JUNK);
        memory.remap();
        memory
    }

    /// Brings the windows up to date with `pages`, `fast` and `row`.
    pub fn remap(&mut self) {
        for (window, page) in self.windows.iter_mut().zip(self.pages.map(usize::from)) {
            *window = match page {
                0x50..=0x5F => {
                    Window { kind: Kind::Video, base: SHADOW + usize::from(self.row) * ROW, mask: ROW - 1 }
                }
                _ if self.owned[page] => Window { kind: Kind::Owned, base: page * PAGE, mask: PAGE - 1 },
                _ => Window { kind: Kind::Foreign, base: page * PAGE, mask: PAGE - 1 },
            };
        }
        if self.fast {
            self.windows[0] = Window { kind: Kind::Fast, base: FAST_RAM, mask: PAGE - 1 };
        }
    }

    pub fn set_owned(&mut self, page: u8, owned: bool) {
        self.owned[usize::from(page)] = owned;
        self.page_mut(page).fill(JUNK);
        self.remap();
    }

    pub fn shows_dss(&self) -> bool {
        !self.fast && self.pages[0] == DSS_PAGE
    }

    #[inline]
    pub fn kind(&self, address: u16) -> Kind {
        self.windows[usize::from(address >> 14)].kind
    }

    #[inline]
    pub fn speed(&self, address: u16) -> Speed {
        if self.kind(address) == Kind::Fast { Speed::Fast } else { Speed::Main }
    }

    pub fn page_at(&self, address: u16) -> u8 {
        self.pages[usize::from(address >> 14)]
    }

    #[inline]
    fn index(&self, address: u16) -> usize {
        let window = &self.windows[usize::from(address >> 14)];
        window.base + (usize::from(address) & window.mask)
    }

    #[inline]
    pub fn read(&self, address: u16) -> u8 {
        self.bytes[self.index(address)]
    }

    #[inline]
    pub fn store(&mut self, address: u16, value: u8) {
        let index = self.index(address);
        self.bytes[index] = value;
    }

    /// The bytes that are read from `address` up, as far as they lie side by side.
    pub fn run(&self, address: u16) -> &[u8] {
        let mask = self.windows[usize::from(address >> 14)].mask;
        &self.bytes[self.index(address)..=self.index(address) | mask]
    }

    pub fn page(&self, page: u8) -> &[u8] {
        &self.bytes[usize::from(page) * PAGE..][..PAGE]
    }

    pub fn page_mut(&mut self, page: u8) -> &mut [u8] {
        &mut self.bytes[usize::from(page) * PAGE..][..PAGE]
    }

    pub fn fast_ram(&self) -> &[u8] {
        &self.bytes[FAST_RAM..]
    }

    pub fn shadow(&self) -> &[u8] {
        &self.bytes[SHADOW..][..256 * ROW]
    }

    pub fn shadow_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[SHADOW..][..256 * ROW]
    }
}
