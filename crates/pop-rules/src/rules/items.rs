//! Picking up potions and the sword, and what they do.

use super::{actor::Way, story::level};
use crate::{Flash, Item, Latch, Place, Sequence, Sound, State, Tile, frame::CROUCH};

/// The plate that the quiz's right potion presses.
const KEY_PLATE: Place = Place::at(8, 0, 0);

impl State {
    /// Gets into place for an item or takes it, and says whether there was one.
    pub(super) fn pick_up(&mut self) -> bool {
        if self.own_tile().is_item() {
            if !self.tile_behind().is_floor() {
                return false;
            }
            self.actor.move_back(14);
            self.refoot();
        }
        let place = self.place_near(1, 0);
        if !self.level.tile(place).is_item() {
            return false;
        }
        if self.actor.frame == CROUCH {
            self.take(place);
        } else {
            self.stoop();
        }
        true
    }

    fn stoop(&mut self) {
        let ahead = self.look_ahead();
        if ahead.way != Way::Open {
            self.actor.move_forward(ahead.clearance);
        }
        if !self.actor.faces_left() {
            self.actor.move_back(if ahead.tile == Tile::Potion { 1 } else { 2 });
        }
        self.crouch();
    }

    fn take(&mut self, place: Place) {
        let is_sword = self.level.tile(place) == Tile::Sword;
        self.item_in_hand =
            if is_sword { Item::Sword } else { Item::from_byte(self.level.value(place) >> 3) };
        self.pad.action = Latch::Spent;
        self.clear_to_floor(place);
        self.start(if is_sword { Sequence::TakeSword } else { Sequence::Drink });
    }

    pub(super) fn clear_to_floor(&mut self, place: Place) {
        self.level.set_tile(place, Tile::Floor);
        self.level.set_value(place, 0);
    }

    pub(super) fn start_flash(&mut self, colour: Flash, ticks: u8) {
        (self.flash_colour, self.flash_ticks) = (colour, ticks);
    }

    fn cue_alone(&mut self, sound: Sound) {
        self.sounds.stop = true;
        self.cue(sound);
    }

    pub(super) fn use_item(&mut self, item: Item) {
        match item {
            Item::None => {}
            Item::Sword => {
                self.owns_sword = true;
                self.cue(Sound::TuneTriumph);
                self.start_flash(Flash::Yellow, 8);
            }
            Item::Healing => {
                if self.hero_health.points < self.hero_health.maximum {
                    self.hero_health.change = 1;
                    self.cue_alone(Sound::TuneHealing);
                    self.start_flash(Flash::Red, 2);
                }
            }
            Item::Life => {
                self.hero_health.grow();
                self.cue_alone(Sound::TuneLifePotion);
                self.start_flash(Flash::Red, 4);
            }
            Item::Float => {
                self.float_counter = 1;
                self.cue_alone(Sound::TuneFloating);
                self.start_flash(Flash::Green, 3);
            }
            Item::Flip => {
                self.upside_down = !self.upside_down;
                self.flip_wanted = true;
            }
            Item::Poison => {
                let half = self.hero_health.maximum - (self.hero_health.maximum >> 1);
                let loss = if self.level_number == level::QUIZ { half } else { 1 };
                self.hero_health.change = (loss as i8).wrapping_neg();
                self.cue_alone(Sound::HeroWounded);
            }
            Item::Key => self.press_silently(KEY_PLATE),
        }
    }
}
