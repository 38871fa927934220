//! The choices that shape a game's renderer, all made before any code is.

use beamsmith_game_api::Specks;
use beamsmith_z80::{Bank, Label, TStates};

use crate::buffer::Buffer;
use crate::colour::Hue;
use crate::error::Memory;
use crate::labels::{layers, offer};
use crate::memory::{DATA_BANK, FAST_BANKS, Family};
use crate::renderer::finishing::Effects;
use crate::renderer::{Schedule, paging};
use crate::runtime::roster::Requests;
use crate::sprites::data::routines;
use crate::sprites::{Form, Routine, Slicing};

/// What all of a game's levels share.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    pub buffer: Buffer,
    pub frames_per_picture: u8,
    pub bright: bool,
    pub border: Hue,
    /// Whether lines of text can cover the picture.
    pub has_text: bool,
    pub has_panel: bool,
    pub has_stills: bool,
    /// The worst tick of the sound player, if there is one.
    pub sound: Option<TStates>,
    /// Where sound lies. Its tick starts under the last lines, so a slow bank costs it time.
    pub sound_bank: Bank,
    /// Whether any level mends seams.
    pub has_seams: bool,
    /// Whether the halves of the edge tiles that are off screen are left out, which is quicker but takes
    /// more code. Mending seams reads them.
    pub trims_columns: bool,
    /// How many of the camera's offsets down a tile share their code for the edge rows: 2, or the slower 4.
    pub offsets_per_track: u32,
    /// Whether sprites fill more than one bank, so that each entry of the list pages its own.
    pub is_banked: bool,
    pub map_bank: MapBank,
    /// Whether [routines](crate::layout::routines) have one address in all their levels, which leaves gaps.
    pub pins_routines: bool,
    pub requests: Requests,
    pub specks: Specks,
    pub layers: Layers,
    /// Whether memory is short, so that pieces may be hidden and the fast banks are filled with more care.
    pub is_lean: bool,
    pub effects: Effects,
}

/// What lies in one bank with the even plane's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapBank {
    /// In every level: the odd plane, the tables, and the code of [`Home::Map`](beamsmith_game_api::Home::Map).
    Whole(Bank),
    /// In every level, that code.
    Even(Bank),
    /// Only a level's own code. The bank may be another in each level.
    Any,
    /// Not even that.
    Alone,
}

impl MapBank {
    /// Each choice, in ranks with the best first. A backdrop takes most of a bank, so the map tries the sound's first.
    pub fn ranks() -> [Vec<Self>; 4] {
        let in_each = |choice: fn(Bank) -> Self| FAST_BANKS.into_iter().rev().map(choice).collect();
        [in_each(Self::Whole), in_each(Self::Even), vec![Self::Any], vec![Self::Alone]]
    }

    pub fn bank(self) -> Option<Bank> {
        match self {
            Self::Whole(bank) | Self::Even(bank) => Some(bank),
            Self::Any | Self::Alone => None,
        }
    }
}

/// What any of a game's levels has besides its map.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layers {
    pub has_backdrop: bool,
    pub has_foreground: bool,
    /// The most cutouts in one view that lie behind the sprites.
    pub most_behind: usize,
    /// The most that cover them.
    pub most_in_front: usize,
}

impl Layers {
    /// Whether the cells in view are [sorted](crate::renderer::sorting) before they are drawn.
    pub fn are_sorted(self) -> bool {
        self.has_backdrop || self.has_foreground
    }
}

impl Design {
    /// A slower design that takes less of `memory`, which lacks so many `bytes`, if there is one.
    pub fn sparing(self, memory: Memory, bytes: usize) -> Option<Self> {
        /// More than fewer tracks for the tiles can save.
        const TRACK_BYTES: usize = 3_000;
        let has_fast_sound = self.sound.is_some() && self.sound_bank != DATA_BANK;
        let slow_sound = Self { sound_bank: DATA_BANK, ..self };
        match memory {
            Memory::Art if has_fast_sound => Some(slow_sound),
            Memory::Always if has_fast_sound && bytes > TRACK_BYTES => Some(slow_sound),
            Memory::Renderer | Memory::Always if self.offsets_per_track == 2 => {
                Some(Self { offsets_per_track: 4, ..self })
            }
            Memory::Renderer | Memory::Always if self.trims_columns => {
                Some(Self { trims_columns: false, ..self })
            }
            Memory::Any if !self.is_lean => Some(Self { is_lean: true, ..self }),
            // Without sound, the fast banks may have room for code beside the map, and sprites beside their tables.
            Memory::Always | Memory::Any if has_fast_sound => Some(slow_sound),
            // Packed pieces can have what the renderer leaves of its bank.
            Memory::Any => self.sparing(Memory::Renderer, bytes),
            Memory::Art | Memory::Always | Memory::Game if self.pins_routines => {
                Some(Self { pins_routines: false, ..self })
            }
            _ => None,
        }
    }

    /// Whether packed pieces are kept in the lines of the bitmaps that are never shown. A still takes those too.
    pub fn hides_pieces(&self) -> bool {
        self.is_lean && !self.has_stills
    }

    /// The most that the sound player takes of a frame.
    pub fn sound_time(&self) -> Option<TStates> {
        /// The ULA holds a slow bank for 128 T in each of the four lines after the last switch.
        const WAITS: TStates = TStates(4 * 128);
        // Under a panel the whole tick may be slowed, by up to a half.
        let waits = |tick: TStates| WAITS + TStates(if self.has_panel { tick.0 / 2 } else { 0 });
        self.sound.map(|tick| if self.sound_bank == DATA_BANK { tick + waits(tick) } else { tick })
    }

    /// How routines are cut into slices of this length, if it suits.
    pub fn slicing(&self, slice: TStates) -> Option<Slicing> {
        let in_one_bank = Slicing { slice, paging: TStates(0), tail: TStates(0) };
        if self.is_banked { paging::slicing(slice) } else { Some(in_one_bank) }
    }

    /// The bytes of an entry in the sprite list, which [`runtime::sprites`](crate::runtime::sprites) describes.
    pub fn entry_bytes(&self, form: Form) -> usize {
        let has_three_words = if form == Form::Code { self.is_banked } else { self.requests.has_code };
        if has_three_words { 6 } else { 4 }
    }

    /// The bytes of a cutout's entry.
    pub fn cutout_entry_bytes(&self) -> usize {
        self.entry_bytes(Form::Code)
    }

    /// A word that has the start of the list of the picture being drawn.
    pub fn list_head(&self) -> Label {
        if self.layers.are_sorted() { layers::LIST_HEAD } else { offer::LIST }
    }

    /// Whether any sliced code uses IX, which must then be kept between a picture's frames.
    pub fn slices_use_ix(&self) -> bool {
        self.requests.has_data || self.specks.any()
    }

    /// The routine that looks up each sprite that is data.
    pub fn resolver(&self) -> Routine {
        routines::resolver(self.is_banked, self.requests.is_all_data())
    }

    /// The counted code of each family that is promised its time.
    pub fn schedules(&self) -> [Schedule; 3] {
        Family::PROMISED.map(|family| Schedule::new(family, self))
    }
}
