//! The sheets and colours of the level in play.

use beamsmith_pop_rules::{Flash, LEVEL_COUNT, display::GlyphWidths};

use super::{
    protocol::{
        COMMON_COLOURS, ENTRY_BYTES, LEVEL_ART_STRIDE, LevelArt, Load, PLAYFIELD_BLACK, SLOTS, TINT_ROW,
        block,
    },
    video,
};
use crate::game::{protocol::Far, system::copy};

const NO_LEVEL: u8 = u8::MAX;

unsafe extern "C" {
    pub safe static GLYPH_WIDTHS: GlyphWidths;
    safe static ART_BANK: u8;
    /// The runtime's. The high byte of `banks` is how many, and the low one is the first.
    safe fn load_overlay(offset_high: u16, offset_low: u16, banks: u16);
    /// Unpacks the page in a bank.
    safe fn unpack_bank(bank: u8);
}

/// Copies from the art bank.
#[inline(never)]
pub fn read(offset: u16, to: &mut [u8]) {
    copy(Far { offset, bank: ART_BANK.into() }, to);
}

/// Reads a sheet from the file into its banks.
#[inline(never)]
pub fn fetch(load: &Load) {
    load_overlay(load.offset_high, load.offset_low, u16::from_le_bytes([load.bank, load.pages]));
    if load.flags & Load::PACKED != 0 {
        (0..load.pages).for_each(|page| unpack_bank(load.bank + page));
    }
}

/// Lights the playfield's black for a moment.
#[inline(never)]
pub fn flash(flash: Flash) {
    video::set_colours(COMMON_COLOURS + flash as u16 * ENTRY_BYTES, PLAYFIELD_BLACK, 1, 0);
    video::time_flash();
}

/// What is loaded, and what the palette holds.
pub struct Art {
    level: u8,
    wanted: LevelArt,
    /// By slot, the `id` of the sheet that is in its banks.
    loaded: [u8; SLOTS],
    /// By slot, the first bank of the level's sheet, or 0 while that is not loaded.
    banks: [u8; SLOTS],
    /// The offsets of the entries that are set. They are 0 while the palette has none of the game's.
    tile_colours: u16,
    opponent_colours: u16,
}

impl Art {
    pub const NONE: Self = Self {
        level: NO_LEVEL,
        wanted: LevelArt {
            loads: [Load::NONE; SLOTS],
            tile_colours: 0,
            opponent_colours: 0,
            opponent_schemes: 0,
            tints: 0,
        },
        loaded: [0; SLOTS],
        banks: [0; SLOTS],
        tile_colours: 0,
        opponent_colours: 0,
    };

    pub fn level(&self) -> u8 {
        self.level
    }

    /// Loads what `level` needs and is not there yet.
    #[inline(never)]
    pub fn enter(&mut self, level: u8) {
        self.level = level;
        let offset = u16::from(level % LEVEL_COUNT) * LEVEL_ART_STRIDE;
        // SAFETY: it is made of integers, with no padding.
        let bytes = unsafe { &mut *(&raw mut self.wanted).cast::<[u8; size_of::<LevelArt>()]>() };
        read(offset, bytes);
        for slot in 0..SLOTS as u8 {
            self.banks[usize::from(slot)] = 0;
            if self.wanted.loads[usize::from(slot)].flags & Load::AT_ONCE != 0 {
                self.load(slot);
            }
        }
    }

    /// Takes note that the palette has been given other colours.
    pub fn forget_colours(&mut self) {
        (self.tile_colours, self.opponent_colours) = (0, 0);
    }

    /// The first bank of the sheet in `slot`, or 0 if the level has none.
    #[inline(always)]
    pub fn bank(&mut self, slot: u8) -> u8 {
        match self.banks[usize::from(slot)] {
            0 => self.load(slot),
            bank => bank,
        }
    }

    #[inline(never)]
    fn load(&mut self, slot: u8) -> u8 {
        let (load, loaded) = (&self.wanted.loads[usize::from(slot)], &mut self.loaded[usize::from(slot)]);
        if load.pages != 0 && *loaded != load.id {
            *loaded = load.id;
            fetch(load);
        }
        self.banks[usize::from(slot)] = load.bank;
        load.bank
    }

    /// The tint of the flame in a cell, or 0 if it has none.
    pub fn tint(&self, room: u8, position: u8) -> u8 {
        let mut tint = [0];
        if let Some(table) = self.wanted.tints.checked_sub(1) {
            let offset = table + u16::from(room) * TINT_ROW + u16::from(position);
            copy(Far { offset, bank: u16::from(ART_BANK) + 1 }, &mut tint);
        }
        tint[0]
    }

    /// Rewrites the entries that differ for the picture that has just been shown.
    pub fn show_colours(&mut self, guard_colour: u8, flash: Flash) {
        let wanted = &self.wanted;
        if self.tile_colours == 0 {
            video::set_colours(COMMON_COLOURS, block::FIXED, u8::MAX - block::FIXED, 0);
        }
        if self.tile_colours != wanted.tile_colours {
            self.tile_colours = wanted.tile_colours;
            video::set_colours(wanted.tile_colours, block::SCENERY, 32, 0);
        }
        let scheme = if guard_colour < wanted.opponent_schemes as u8 { guard_colour } else { 0 };
        let opponent_colours = wanted.opponent_colours + u16::from(scheme) * 16 * ENTRY_BYTES;
        if self.opponent_colours != opponent_colours {
            self.opponent_colours = opponent_colours;
            video::set_colours(opponent_colours, block::OPPONENT, 16, 0);
        }
        if flash != Flash::None {
            self::flash(flash);
        }
    }
}
