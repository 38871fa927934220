//! The banks and their jobs, and the families of machine that get code of their own.
//!
//! | Bank | At | Holds |
//! |---|---|---|
//! | 2 | 0x8000 | the renderer and its buffer, since only this bank is both fast and always there |
//! | 5 | 0x4000 | a screen, then the runtime, the stack and game code that must always be there |
//! | 7 | 0xC000 | a screen, then the start of the copy, the font and packed levels |
//! | 0, 4, 6 | 0xC000 | sprites, tile images and the map, which the renderer reads under the beam; sound; code beside the map |
//! | 1 | 0xC000 | game code |
//! | 3 | 0xC000 | scenes, packed levels, and sound if the fast banks are full |
//!
//! These are the 128K's numbers, which every label uses. The +2A's slow banks are others, so there
//! [`Family::physical`] exchanges 1 with 4 and 3 with 6.

use beamsmith_timing::spectrum::Model;
use beamsmith_z80::{Address, Bank, Region};

/// How many banks there are.
pub const BANKS: u8 = 8;
pub const RENDERER_BANK: Bank = Bank(2);
pub const LOW_BANK: Bank = Bank(5);
pub const SHADOW_BANK: Bank = Bank(7);
pub const GAME_BANK: Bank = Bank(1);
pub const DATA_BANK: Bank = Bank(3);
pub const FAST_BANKS: [Bank; 3] = [Bank(0), Bank(4), Bank(6)];

/// Where the paged bank appears.
pub const WINDOW: Address = Address(0xC000);
/// Where bank 5's screen appears.
pub const LOW_SCREEN: Address = Address(0x4000);
pub const BITMAP_BYTES: u16 = 6144;
pub const ATTRIBUTE_BYTES: u16 = 768;
pub const SCREEN_BYTES: u16 = BITMAP_BYTES + ATTRIBUTE_BYTES;

/// The ROM uses these two pages while the tape loads, so they can hold only what is made later.
pub const SYSTEM_PAGES: Address = Address(0x5B00);
/// Where [`Home::Vectors`](beamsmith_game_api::Home::Vectors) goes.
pub const VECTORS: Address = Address(0x5D00);
/// 257 equal bytes, so that any value on the bus leads to [`INTERRUPT_HANDLER`].
pub const INTERRUPT_TABLE: Address = Address(0x8000);
pub const INTERRUPT_HANDLER: Address = Address(0x8181);

pub const LOW_SPACE: Region = Region::to_end(LOW_BANK, VECTORS);
pub const RENDERER_SPACE: Region = Region::to_end(RENDERER_BANK, INTERRUPT_TABLE);
pub const SHADOW_SPACE: Region = Region::to_end(SHADOW_BANK, Address(WINDOW.0 + SCREEN_BYTES));

/// The port that pages memory and chooses the screen.
pub const PAGING_PORT: u16 = 0x7FFD;
/// In [`PAGING_PORT`]: show bank 7 instead of bank 5.
pub const SHOW_SHADOW: u8 = 0x08;
/// In [`PAGING_PORT`]: keep the 48K's ROM, which has the tape routine.
pub const BASIC_ROM: u8 = 0x10;

/// Machines whose timing is close enough for one schedule. The loader finds out which it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The 128K and +2, with either ULA.
    Sinclair,
    /// The +2A and +3.
    Amstrad,
    /// The Pentagon 128.
    Pentagon,
    /// The Scorpion's green board.
    GreenScorpion,
    /// The Scorpion's yellow board, which rounds each instruction up to an even time.
    Scorpion,
}

impl Family {
    /// Every family, in the order that the loader numbers them.
    pub const ALL: [Self; Self::COUNT] =
        [Self::Sinclair, Self::Amstrad, Self::Pentagon, Self::GreenScorpion, Self::Scorpion];
    /// How many there are.
    pub const COUNT: usize = 5;
    /// The first three, on which a game must keep its rate. The others show the same pictures as fast as they can.
    pub const PROMISED: [Self; 3] = [Self::Sinclair, Self::Amstrad, Self::Pentagon];

    /// The family of a model.
    pub fn of(model: Model) -> Self {
        match model {
            Model::Early128 | Model::Late128 => Self::Sinclair,
            Model::Plus2a => Self::Amstrad,
            Model::Pentagon => Self::Pentagon,
            Model::GreenScorpion => Self::GreenScorpion,
            Model::Scorpion => Self::Scorpion,
        }
    }

    /// Its models.
    pub fn models(self) -> impl Iterator<Item = Model> {
        Model::ALL.into_iter().filter(move |&model| Self::of(model) == self)
    }

    /// The model that stands for it in listings and reports.
    pub fn model(self) -> Model {
        self.models().next().expect("a family has a model")
    }

    /// The bank of this machine that does the job of the 128K's `bank`.
    pub fn physical(self, bank: Bank) -> Bank {
        match (self, bank.0) {
            (Self::Amstrad, 1 | 3 | 4 | 6) => Bank(bank.0 ^ 5),
            _ => bank,
        }
    }

    /// What pages `bank` in and shows bank 5.
    pub(crate) fn port_value(self, bank: Bank) -> u8 {
        BASIC_ROM | self.physical(bank).0
    }

    /// [`Family::port_value`] for each bank in turn.
    pub(crate) fn port_values(self) -> [u8; 8] {
        std::array::from_fn(|bank| self.port_value(Bank(bank as u8)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_renderer_banks_are_fast_on_every_model() {
        for model in Model::ALL {
            for bank in FAST_BANKS.into_iter().chain([RENDERER_BANK]) {
                assert!(!model.timing().is_slow(Family::of(model).physical(bank)), "{bank} on {model}");
            }
        }
    }
}
