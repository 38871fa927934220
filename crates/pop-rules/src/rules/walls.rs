//! Walls and other barriers. The hero rebounds only in the tick in which he begins to overlap a face.

use super::falling::HARD_SPEED;
use crate::{
    Activity, COLUMNS, Place, ROWS, Sequence, Side, Sight, Sound, State, Tile, chomper,
    frame::*,
    geometry::{ROOM_WIDTH, TILE_WIDTH, base_of, column_of, floor_of},
    state::Body,
};

// A contact is one byte: a room, and a mark for each face that the hero is past.
pub(super) const CONTACT_ROOM: u8 = 31;
pub(super) const NO_ROOM: u8 = CONTACT_ROOM;
const PAST_LEFT: u8 = 64;
const PAST_RIGHT: u8 = 128;
pub(super) const PAST_BOTH: u8 = PAST_LEFT | PAST_RIGHT;

const ROW_ABOVE: usize = 0;
pub(super) const OWN_ROW: usize = 1;
const ROW_BELOW: usize = 2;

/// The faces of a tile that is no barrier. A hero far off screen does rebound from them.
const FAR_LEFT_FACE: i16 = 255;
const FAR_RIGHT_FACE: i16 = 0;
/// The value of a mirror that has been leapt through.
const BROKEN_MIRROR: u8 = 86;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Left,
    Right,
}

/// The edges of the inner box, measured from the base of one column.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    left: i16,
    right: i16,
}

impl Body {
    #[inline]
    pub(super) fn reach_from(&self, base: u8) -> Reach {
        let base = i16::from(base);
        Reach { left: self.inner_left - base, right: self.inner_right - base }
    }
}

impl Reach {
    #[inline]
    fn in_next_column(self) -> Self {
        Self { left: self.left - i16::from(TILE_WIDTH), right: self.right - i16::from(TILE_WIDTH) }
    }

    /// Which of a tile's faces the box is past, if it is a barrier.
    #[inline]
    pub(super) fn marks(self, tile: Tile) -> Option<u8> {
        let faces = tile.faces()?;
        let left = if i16::from(faces.left) < self.right { PAST_LEFT } else { 0 };
        let right = if i16::from(faces.right) > self.left { PAST_RIGHT } else { 0 };
        Some(left | right)
    }
}

impl State {
    /// Forgets the contacts' rooms. Their marks are never cleared, only overwritten.
    pub(super) fn forget_contact_rooms(&mut self) {
        for contact in self.contacts.rows.as_flattened_mut() {
            *contact |= NO_ROOM;
        }
    }

    /// Updates the hero's contacts, and makes him rebound from a new one.
    pub(super) fn meet_walls(&mut self) {
        if self.actor.activity == Activity::Turning {
            return;
        }
        self.contacts.previous = match self.contacts.row.wrapping_sub(self.actor.row) {
            0 | 3 | -3 => self.contacts.rows[OWN_ROW],
            1 | -2 => self.contacts.rows[ROW_ABOVE],
            _ => self.contacts.rows[ROW_BELOW],
        };
        self.forget_contact_rooms();
        self.contacts.row = self.actor.row;
        if !self.record_contacts()
            || self.actor.is_hanging()
            || matches!(self.actor.frame, CLIMB_1..=CLIMB_14)
        {
            return;
        }
        let (armed, faces_left) = (self.actor.armed, self.actor.faces_left());
        if let Some(place) = self.new_contact(PAST_LEFT) {
            if armed || !faces_left {
                self.run_into(place, Face::Left);
            }
        } else if let Some(place) = self.new_contact(PAST_RIGHT)
            && (armed || faces_left)
        {
            self.run_into(place, Face::Right);
        }
    }

    /// Fills the three rows around the hero, and says whether any contact in his own may be new.
    ///
    /// This is the busiest rule, so the rows are looked up once for each room that the columns touch.
    fn record_contacts(&mut self) -> bool {
        let mut column = (column_of(self.body.inner_left) - 1) as i8;
        let last = (column_of(self.body.inner_right) + 2).min(11) as i8;
        let open_marks = (if FAR_LEFT_FACE < self.body.inner_right { PAST_LEFT } else { 0 })
            | (if FAR_RIGHT_FACE > self.body.inner_left { PAST_RIGHT } else { 0 });
        let mut reach = self.body.reach_from(base_of(column));
        let mut gained = 0;
        while column <= last {
            let top = self.level.locate(self.actor.room, column.into(), 0);
            let (above_room, above) = self.level.row_of_tiles(top.room, self.actor.row.wrapping_sub(1));
            let (own_room, own) = self.level.row_of_tiles(top.room, self.actor.row);
            let (below_room, below) = self.level.row_of_tiles(top.room, self.actor.row.wrapping_add(1));
            let mut slot = top.position.min(COLUMNS - 1);
            let end = (slot + 1 + last.wrapping_sub(column) as u8).min(COLUMNS);
            column += (end - slot) as i8;
            while slot < end {
                let at = usize::from(slot);
                let marks = |byte: u8| reach.marks(Tile::of(byte)).unwrap_or(open_marks);
                let contact = own_room | marks(own[at]);
                self.contacts.rows[ROW_ABOVE][at] = above_room | marks(above[at]);
                self.contacts.rows[OWN_ROW][at] = contact;
                self.contacts.rows[ROW_BELOW][at] = below_room | marks(below[at]);
                gained |= contact & !self.contacts.previous[at];
                reach = reach.in_next_column();
                slot += 1;
            }
        }
        gained & PAST_BOTH != 0
    }

    /// The tile in the lowest slot that has just gained a mark.
    fn new_contact(&self, mark: u8) -> Option<Place> {
        for column in 0..COLUMNS {
            let slot = usize::from(column);
            let (now, before) = (self.contacts.rows[OWN_ROW][slot], self.contacts.previous[slot]);
            let room = now & CONTACT_ROOM;
            if now & !before & mark != 0 && room != NO_ROOM && room == before & CONTACT_ROOM {
                let row = match self.actor.row {
                    row @ ..0 => row + ROWS as i8,
                    row @ 0..3 => row,
                    row => row - ROWS as i8,
                };
                return Some(self.level.locate(room, column.into(), row));
            }
        }
        None
    }

    fn run_into(&mut self, place: Place, face: Face) {
        let is_stopped = match self.level.tile(place) {
            Tile::Gate => self.gate_blocks(place),
            Tile::Chomper => self.level.value(place) == chomper::SHUT,
            Tile::Potion => false,
            Tile::Mirror
                if self.actor.faces_left() && matches!(self.actor.frame, RUN_LEAP_6..=RUN_LEAP_10) =>
            {
                self.level.set_value(place, BROKEN_MIRROR);
                self.mirror_crossed = true;
                false
            }
            _ => true,
        };
        if is_stopped && self.actor.is_alive() && self.actor.frame != IMPALED {
            let edge = if face == Face::Left { self.body.inner_right } else { self.body.inner_left };
            self.actor.x = self.actor.x.wrapping_add((self.face_of(place, face) - edge) as u8);
            self.rebound(self.ground_before(place, face), face);
        }
    }

    /// Where a tile's face is, as seen from the shown room.
    fn face_of(&self, place: Place, face: Face) -> i16 {
        let Some(faces) = self.level.tile(place).faces() else {
            return if face == Face::Left { FAR_LEFT_FACE } else { FAR_RIGHT_FACE };
        };
        let inset = if face == Face::Left { faces.left } else { faces.right };
        let x = i16::from(base_of(place.column() as i8)) + i16::from(inset);
        let lies = |side| {
            place.room == self.level.neighbour(self.shown_room, side)
                || place.room == self.level.diagonal(self.shown_room, side, Side::Down)
        };
        if place.room == self.shown_room {
            x
        } else if lies(Side::Left) {
            x - i16::from(ROOM_WIDTH)
        } else if lies(Side::Right) {
            x + i16::from(ROOM_WIDTH)
        } else {
            x
        }
    }

    /// The tile that the hero stands over when he touches a face.
    fn ground_before(&self, barrier: Place, face: Face) -> Tile {
        let ground = match (face, self.level.tile(barrier)) {
            (Face::Left, Tile::Wall) => self.level.beside(barrier, -1, 0),
            (Face::Right, _) if barrier.room == 0 && barrier.column() == COLUMNS - 1 => {
                Place::at(self.actor.room, 0, barrier.row())
            }
            (Face::Right, Tile::Wall | Tile::Panel | Tile::PanelWithFloor) => {
                self.level.beside(barrier, 1, 0)
            }
            _ => barrier,
        };
        self.level.tile(ground)
    }

    fn rebound(&mut self, ground: Tile, face: Face) {
        let height = floor_of(self.actor.row) - i16::from(self.actor.y);
        if !ground.is_floor() || (!self.actor.armed && !(0..15).contains(&height)) {
            self.actor.move_back(4);
            if self.actor.activity == Activity::Falling {
                self.actor.drift = 0;
            } else {
                self.play(Sequence::ReboundDrop);
            }
            return self.cue_noise(Sound::WallBump);
        }
        self.actor.put_on_floor();
        if self.actor.fall_speed >= HARD_SPEED {
            return self.actor.move_back(5);
        }
        self.actor.fall_speed = 0;
        if self.actor.armed && self.actor.faces_left() == (face == Face::Left) {
            self.play(Sequence::ArmedReboundForward);
            return self.actor.move_forward(1);
        }
        self.play(match self.actor.frame {
            _ if self.actor.armed => Sequence::ArmedReboundBack,
            LEAP_9 | LEAP_10 | RUN_LEAP_7..=RUN_LEAP_9 | FALL_1..=FALL_5 => Sequence::ReboundCrouch,
            _ => Sequence::Rebound,
        });
        self.cue_noise(Sound::WallBump);
    }

    /// A gate that comes down on a hero who is standing in it pushes him aside.
    pub(super) fn be_shoved_by_gate(&mut self) {
        if self.actor.activity != Activity::Turning && !matches!(self.actor.frame, STAND | DUCK_2..=RISE_1) {
            return;
        }
        let own = self.own_place();
        let gate = if self.level.tile(own) == Tile::Gate { own } else { self.level.beside(own, -1, 0) };
        if self.level.tile(gate) != Tile::Gate || !self.gate_blocks(gate) {
            return;
        }
        let slot = usize::from(gate.column().min(COLUMNS - 1));
        if self.contacts.rows[OWN_ROW][slot] & self.contacts.previous[slot] & PAST_BOTH == PAST_BOTH {
            self.cue_noise(Sound::WallBump);
            self.actor.x =
                self.actor.x.wrapping_add_signed(if own.column() <= gate.column() { -5 } else { 5 });
        }
    }

    pub(super) fn run_into_opponent(&mut self) {
        if self.sight == Sight::Clear
            && !self.actor.armed
            && self.opponent.armed
            && self.opponent.activity <= Activity::Moving
            && self.actor.facing != self.opponent.facing
            && (-15..=15).contains(&self.gap())
        {
            self.actor.settle();
            self.play(Sequence::Rebound);
        }
    }

    /// Keeps an opponent who gives ground from backing into a barrier.
    pub(super) fn back_into_wall(&mut self) {
        if !(self.actor.is_alive() && self.actor.armed && self.actor.activity == Activity::Moving) {
            return;
        }
        let is_closed = |place| match self.level.tile(place) {
            Tile::Gate => self.gate_blocks(place),
            tile => tile == Tile::PanelWithFloor,
        };
        let mut obstacle = self.own_place();
        if self.level.tile(obstacle) != Tile::Wall && !is_closed(obstacle) {
            obstacle = self.level.beside(obstacle, -1, 0);
            if self.actor.faces_left() || !is_closed(obstacle) {
                return;
            }
        }
        let distance = match self.actor.faces_left() {
            true => self.face_of(obstacle, Face::Left) - self.body.inner_right,
            false => self.body.inner_left - self.face_of(obstacle, Face::Right),
        };
        if (-12..0).contains(&distance) {
            self.actor.move_back(distance);
            self.play(Sequence::ArmedReboundForward);
            self.refoot();
        }
    }
}
