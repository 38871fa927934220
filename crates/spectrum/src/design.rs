//! The choices that shape a game's renderer, all made before any code is.

use beamsmith_z80::TStates;

use crate::buffer::Buffer;
use crate::renderer::slices;

/// What all of a game's levels share.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    pub buffer: Buffer,
    pub frames_per_picture: u8,
    pub bright: bool,
    pub has_text: bool,
    /// The worst tick of the sound player, if there is one.
    pub sound: Option<TStates>,
    /// Whether any level mends seams, which reads the halves of edge tiles that are otherwise left out.
    pub has_seams: bool,
    /// Whether sprites fill more than one bank, so that each entry of the list pages its own.
    pub is_banked: bool,
}

impl Design {
    /// The time that paging takes before each routine.
    pub fn paging_time(&self) -> TStates {
        if self.is_banked { slices::paging_time() } else { TStates(0) }
    }

    /// The bytes of an entry in the sprite list: its bank's pager if need be, a routine and an address.
    pub fn entry_bytes(&self) -> usize {
        if self.is_banked { 6 } else { 4 }
    }
}
