//! The list of animated tiles, and the flames, bubbles and glints that draw random numbers.

use crate::{
    Animation, POSITIONS, Place, State, Tile,
    random::{FLAMES, next_flame},
};

/// The mode of a tile that has only one way to move.
pub(super) const RUNNING: u8 = 1;
const BUBBLE: u8 = 7;

impl State {
    /// Lists a tile, or changes its mode. A full list takes no request at all.
    pub(super) fn animate(&mut self, place: Place, mode: u8) {
        if self.animations.is_full() {
            return;
        }
        for listed in self.animations.as_mut_slice() {
            if listed.place == place {
                listed.mode = mode;
                return;
            }
        }
        self.animations.push(Animation { place, mode });
    }

    pub(super) fn step_animations(&mut self) {
        let (mut index, mut kept) = (0, 0);
        while let Some(Animation { place, mode }) = self.animations.get(index) {
            if let Some(mode) = self.step_tile(place, mode) {
                self.animations.set(kept, Animation { place, mode });
                kept += 1;
            }
            index += 1;
        }
        self.animations.truncate(kept);
    }

    /// One step of a tile, by the kind that it has now. Gives its next mode, unless it has finished.
    fn step_tile(&mut self, place: Place, mode: u8) -> Option<u8> {
        let value = self.level.value(place);
        let goes_on = match self.level.tile(place) {
            Tile::Gate => return self.step_gate(place, value, mode),
            Tile::DoorLeft => return self.step_door(place, value, mode),
            Tile::OpeningPlate | Tile::ClosingPlate => self.step_plate(value),
            Tile::LooseFloor => self.step_loose_floor(place, value),
            Tile::Spikes => self.step_spikes(place, value),
            Tile::Chomper => self.step_chomper(place, value),
            tile => place.room == self.shown_room && self.step_decoration(place, tile, value),
        };
        goes_on.then_some(mode)
    }

    fn step_decoration(&mut self, place: Place, tile: Tile, value: u8) -> bool {
        let next = match tile {
            Tile::Torch | Tile::TorchWithRubble => next_flame(value, self.draw()),
            Tile::Potion if value & BUBBLE == BUBBLE => value & !BUBBLE | 1,
            Tile::Potion => value + 1,
            Tile::Sword if value == 1 => (self.draw() as u8 & 63) + 40,
            Tile::Sword => value.wrapping_sub(1),
            _ => return false,
        };
        self.level.set_value(place, next);
        true
    }

    pub(super) fn start_decorations(&mut self) {
        for position in 0..POSITIONS {
            let place = Place { room: self.shown_room, position };
            let value = match self.level.tile(place) {
                Tile::Potion => {
                    self.level.value(place) & !BUBBLE | ((self.draw() % u16::from(BUBBLE)) as u8 + 1)
                }
                Tile::Torch | Tile::TorchWithRubble => (self.draw() % u16::from(FLAMES)) as u8,
                Tile::Sword => self.draw() as u8 & 31,
                _ => continue,
            };
            self.level.set_value(place, value);
            self.animate(place, RUNNING);
        }
    }
}
