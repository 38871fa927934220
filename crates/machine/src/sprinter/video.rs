//! Video RAM, and what the beam makes of it.

use std::ops::Range;

use beamsmith_timing::sprinter::{FRAME, LINE, PICTURE_START, PIXEL};

use super::memory::ROW;

/// The picture's width in pixels.
pub const WIDTH: usize = 320;
/// The picture's height in pixels.
pub const HEIGHT: usize = 256;
/// The columns that hold the mode table.
pub const MODE_TABLE: Range<usize> = 0x300..0x3A0;
const PALETTES: usize = 0x3E0;

/// A picture as the beam saw it. Entries from 256 up are from screen 1, which has its own palette.
type Scan = Vec<u16>;

pub struct Video {
    pub ram: Vec<u8>,
    /// Whether each screen's mode table says 320x256.
    pub graphics: [bool; 2],
    pub rgmod: u8,
    /// When the frame that is being scanned began.
    frame_start: u64,
    scanned: usize,
    scan: Scan,
    finished: Scan,
    finished_palettes: [[[u8; 3]; 256]; 2],
}

impl Video {
    pub fn new() -> Self {
        Self {
            ram: vec![0; HEIGHT * ROW],
            graphics: [false; 2],
            rgmod: 0,
            frame_start: 0,
            scanned: 0,
            scan: vec![0; WIDTH * HEIGHT],
            finished: vec![0; WIDTH * HEIGHT],
            finished_palettes: [[[0; 3]; 256]; 2],
        }
    }

    pub fn shown(&self) -> usize {
        usize::from(self.rgmod & 1)
    }

    pub fn shows_graphics(&self) -> bool {
        self.graphics[self.shown()]
    }

    /// When the beam leaves the last pixel of the frame that is being scanned.
    pub fn picture_end(&self) -> u64 {
        self.frame_start + PICTURE_START + (HEIGHT as u64 - 1) * LINE + WIDTH as u64 * PIXEL
    }

    /// Brings the beam up to date, if a write to these columns could be seen.
    #[inline]
    pub fn before_write(&mut self, columns: Range<usize>, now: u64) {
        let left = self.shown() * WIDTH;
        if columns.end > PALETTES || columns.start < left + WIDTH && columns.end > left {
            self.scan_to(now);
        }
    }

    pub fn scan_to(&mut self, now: u64) {
        while now >= self.picture_end() {
            self.scan_pixels(WIDTH * HEIGHT);
            std::mem::swap(&mut self.scan, &mut self.finished);
            self.finished_palettes =
                [0, 1].map(|screen| if self.graphics[screen] { self.palette(screen) } else { [[0; 3]; 256] });
            self.frame_start += FRAME;
            self.scanned = 0;
        }
        let elapsed = now.saturating_sub(self.frame_start + PICTURE_START);
        self.scan_pixels((elapsed / LINE) as usize * WIDTH + ((elapsed % LINE / PIXEL) as usize).min(WIDTH));
    }

    fn scan_pixels(&mut self, end: usize) {
        let screen = self.shown();
        while self.scanned < end {
            let (y, x) = (self.scanned / WIDTH, self.scanned % WIDTH);
            let length = (WIDTH - x).min(end - self.scanned);
            let bytes = &self.ram[y * ROW + screen * WIDTH + x..][..length];
            for (pixel, &byte) in self.scan[self.scanned..][..length].iter_mut().zip(bytes) {
                *pixel = u16::from_le_bytes([byte, screen as u8]);
            }
            self.scanned += length;
        }
    }

    pub fn palette(&self, palette: usize) -> [[u8; 3]; 256] {
        std::array::from_fn(|colour| {
            std::array::from_fn(|part| self.ram[colour * ROW + PALETTES + 4 * palette + part])
        })
    }

    pub fn set_colour(&mut self, palette: usize, colour: u8, rgb: [u8; 3]) {
        self.ram[usize::from(colour) * ROW + PALETTES + 4 * palette..][..3].copy_from_slice(&rgb);
    }

    pub fn picture(&self) -> Vec<u8> {
        let colours = self.finished_palettes.as_flattened();
        self.finished.iter().map(|&pixel| colours[usize::from(pixel)]).collect::<Vec<_>>().into_flattened()
    }
}

/// One screen's rows, out of video RAM or its shadow.
pub fn cut_screen(field: &[u8], screen: usize) -> Vec<u8> {
    field.chunks(ROW).map(|row| &row[screen * WIDTH..][..WIDTH]).collect::<Vec<_>>().concat()
}
