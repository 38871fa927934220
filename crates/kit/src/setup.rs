//! What the manifest settles for all the levels, as far as objects care.

use crate::class::Class;
use crate::hero::Hero;
use crate::kind::{self, Kind};
use crate::level::vocabulary::Vocabulary;
use crate::settings::{Aim, CameraMode, Style};
use crate::stage::{Area, Stage};

/// The machine, the hero and the kinds of object.
#[derive(Clone, Copy)]
pub(crate) struct Setup<'a> {
    pub stage: Stage,
    pub style: Style,
    pub camera: CameraMode,
    pub hero: &'a Hero,
    pub kinds: &'a [Kind],
    pub classes: &'a [Class],
    pub vocabulary: &'a Vocabulary,
    /// How many shots the enemies can have in flight.
    pub enemy_shots: u8,
    pub sprite_count: usize,
}

impl Setup<'_> {
    pub fn is_platformer(&self) -> bool {
        self.style == Style::Platformer
    }

    /// What the hero's blade strikes, from its own top left.
    pub fn blade(&self) -> Option<Area> {
        self.hero.powers.blade.as_ref().map(|blade| blade.body)
    }

    /// Whether a kind needs a floor.
    pub fn has_weight(&self, kind: &Kind) -> bool {
        self.is_platformer() && !kind.flies
    }

    /// Whether a kind that watches the hero also faces up and down. It does if it would look or shoot differently.
    pub fn turns_upright(&self, kind: &Kind) -> bool {
        let differs = kind.walk_up.is_some() || kind.walk_down.is_some() || kind.aim() == Some(Aim::Ahead);
        differs && !self.is_platformer()
    }

    /// Where the hero's shots start, in the hero's box. From the side, they fly low enough to hit an enemy that
    /// is half the hero's height.
    pub fn muzzle(&self) -> (i32, i32) {
        let body = self.hero.body;
        (body.width / 2, body.height * if self.is_platformer() { 6 } else { 5 } / 10)
    }

    /// How many pixels into an enemy's box the hero's feet can be and still be on top of it.
    pub fn deepest_stomp(&self, body: Area) -> i32 {
        (body.height / 2).max(self.hero.fall_speed.div_ceil(256).into())
    }

    /// How many pixels from an actor the hero can be and still talk to it.
    pub fn talking_reach(&self) -> i32 {
        self.stage.tile as i32 / 2
    }

    /// Where the hero's feet can be just after they and a deck have passed. The rules measure to the pixel, so
    /// this need only be generous.
    pub fn reach_of(&self, deck: Area) -> Area {
        let unit = self.stage.unit();
        let passed = self.hero.longest_step() + kind::fastest(self.stage);
        Area { height: passed as i32 + 1, ..deck }.grown((unit as i32, 2 * unit as i32))
    }
}
