//! The character being moved: where it stands, how far it reaches and what lies ahead of it.

use crate::{
    Activity, Character, Facing, Health, Kind, Place, Sound, State, Tile,
    geometry::{SCREEN_LEFT, TILE_WIDTH, base_of, column_of, offset_of},
    hero_image_size, opponent_image_size, random,
};

/// What ends the free way ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Open,
    Barrier,
    Brink,
}

/// The answer to "what lies ahead?"
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub way: Way,
    pub clearance: i16,
    /// The tile that decided it.
    pub tile: Tile,
}

/// The clearance of an open way: one full careful step.
const FULL_STEP: i16 = 11;

impl State {
    pub(super) fn act_as_hero(&mut self) {
        self.actor = self.hero;
        self.actor_is_opponent = false;
    }

    pub(super) fn act_as_opponent(&mut self) {
        self.actor = self.opponent;
        self.actor_is_opponent = true;
    }

    /// Copies the actor back to the record that it came from.
    pub(super) fn store_actor(&mut self) {
        *(if self.actor_is_opponent { &mut self.opponent } else { &mut self.hero }) = self.actor;
    }

    pub(super) fn other(&self) -> &Character {
        if self.actor_is_opponent { &self.hero } else { &self.opponent }
    }

    pub(super) fn gap(&self) -> i16 {
        self.actor.gap_to(self.other())
    }

    pub(super) fn actor_health(&mut self) -> &mut Health {
        if self.actor.kind == Kind::Hero { &mut self.hero_health } else { &mut self.opponent_health }
    }

    pub(super) fn actor_is_immortal(&self) -> bool {
        self.immortal && self.actor.kind == Kind::Hero
    }

    /// Takes the actor out of the game. The rest of its turn still runs.
    pub(super) fn remove_actor(&mut self) {
        self.actor.facing = Facing::Absent;
        self.actor.life = 0;
        self.actor.activity = Activity::Still;
        self.opponent_health.points = 0;
    }

    pub(super) fn cue(&mut self, sound: Sound) {
        self.sounds.cues.push(sound);
    }

    /// A sound that guards hear too.
    pub(super) fn cue_noise(&mut self, sound: Sound) {
        self.noise = true;
        self.cue(sound);
    }

    /// The next random number, from 0 to 65535.
    pub(super) fn draw(&mut self) -> u16 {
        random::draw(&mut self.random)
    }

    /// The tile some columns ahead of the actor and some rows below it.
    #[inline]
    pub(super) fn place_near(&self, ahead: i8, below: i8) -> Place {
        let columns = if self.actor.faces_left() { -ahead } else { ahead };
        let column = i16::from(self.actor.column) + i16::from(columns);
        self.level.locate(self.actor.room, column, self.actor.row.wrapping_add(below))
    }

    pub(super) fn tile_near(&self, ahead: i8, below: i8) -> Tile {
        self.level.tile(self.place_near(ahead, below))
    }

    pub(super) fn own_place(&self) -> Place {
        self.level.locate(self.actor.room, self.actor.column.into(), self.actor.row)
    }

    pub(super) fn own_tile(&self) -> Tile {
        self.level.tile(self.own_place())
    }

    pub(super) fn front_tile(&self) -> Tile {
        self.tile_near(1, 0)
    }

    pub(super) fn tile_behind(&self) -> Tile {
        self.tile_near(-1, 0)
    }

    pub(super) fn tile_above(&self) -> Tile {
        self.tile_near(0, -1)
    }

    pub(super) fn foot_point(&self) -> i16 {
        self.actor.point_ahead(self.loaded_foot)
    }

    /// Loads the actor's frame, and sets its column to that of its foot.
    pub(super) fn refoot(&mut self) {
        let pose = self.actor.pose();
        (self.loaded_foot, self.loaded_needs_floor) = (pose.foot, pose.needs_floor);
        self.actor.column = column_of(self.foot_point()) as i8;
    }

    /// How far a point may go forward and stay in its tile.
    pub(super) fn edge_distance_of(&self, point: i16) -> i16 {
        let offset = i16::from(offset_of(point));
        if self.actor.facing == Facing::Right { i16::from(TILE_WIDTH - 1) - offset } else { offset }
    }

    pub(super) fn edge_distance(&self) -> i16 {
        self.edge_distance_of(self.foot_point())
    }

    /// Works out the body box from the actor's frame.
    #[inline]
    pub(super) fn measure(&mut self) {
        let pose = self.actor.pose();
        let (width, height) = match self.actor.uses_opponent_art() {
            true => opponent_image_size(self.facts().opponent_art, pose.image),
            false => hero_image_size(pose.image),
        };
        let span = i16::from(width - (width >> 1));
        let faces_left = self.actor.faces_left();
        let mut anchor = self.actor.point_ahead(pose.shift_x);
        // The original halves a doubled screen position, which rounds up when it is negative.
        if anchor < i16::from(SCREEN_LEFT) && pose.half_pixel == faces_left {
            anchor += 1;
        }
        let left = if faces_left { anchor } else { anchor - span };
        let inset = if pose.narrow { 4 } else { 0 };
        self.body.outer_left = left;
        self.body.outer_right = left + span;
        self.body.inner_left = left + inset;
        self.body.inner_right = left + span - inset;
        self.measured_height = height;
    }

    /// Whether a gate is too low for the picture measured last.
    pub(super) fn gate_blocks(&self, gate: Place) -> bool {
        (self.level.value(gate) >> 2) + 6 < self.measured_height
    }

    /// The distance to the barrier in the actor's own tile or the one ahead; negative if none.
    fn barrier_distance(&self, ahead: i8) -> i16 {
        let place = self.place_near(ahead, 0);
        let tile = self.level.tile(place);
        let Some(faces) = tile.faces() else { return -1 };
        if tile == Tile::Gate && !self.gate_blocks(place) {
            return -1;
        }
        if self.actor.faces_left() {
            let base = i16::from(base_of(self.actor.column.wrapping_sub(ahead)));
            self.body.inner_left - (base + i16::from(faces.right))
        } else {
            let base = i16::from(base_of(self.actor.column.wrapping_add(ahead)));
            base + i16::from(faces.left) - self.body.inner_right
        }
    }

    pub(super) fn look_ahead(&mut self) -> Outlook {
        self.refoot();
        self.measure();
        let open = |tile| Outlook { way: Way::Open, clearance: FULL_STEP, tile };
        let barrier = |tile, clearance| match clearance < i16::from(TILE_WIDTH) {
            true => Outlook { way: Way::Barrier, clearance, tile },
            false => open(tile),
        };
        let distance = self.barrier_distance(0);
        if distance >= 0 {
            return barrier(self.own_tile(), distance);
        }
        let tile = self.front_tile();
        let brink = Outlook { way: Way::Brink, clearance: self.edge_distance(), tile };
        if tile == Tile::Panel && !self.actor.faces_left() {
            return brink;
        }
        let distance = self.barrier_distance(1);
        match tile {
            _ if distance >= 0 => barrier(tile, distance),
            Tile::LooseFloor => brink,
            Tile::ClosingPlate | Tile::Sword | Tile::Potion if brink.clearance != 0 => brink,
            _ if tile.is_floor() => open(tile),
            _ => brink,
        }
    }

    /// Whether the tile at `ahead` and `below` is a ledge that can be caught from just behind it.
    pub(super) fn can_catch(&self, ahead: i8, below: i8) -> bool {
        let through = self.tile_near(ahead - 1, below);
        let faces_left = self.actor.faces_left();
        if through.is_floor() || through == Tile::Wall || (through == Tile::Panel && !faces_left) {
            return false;
        }
        let target = self.place_near(ahead, below);
        match self.level.tile(target) {
            Tile::LooseFloor => self.level.value(target) == 0,
            Tile::PanelWithFloor => !faces_left,
            tile => tile.is_floor(),
        }
    }
}
