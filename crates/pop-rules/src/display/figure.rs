//! Where a character is on the screen, what it spans, and what clips it.

use super::{
    piece::{Area, Blit, Layer, PLAYFIELD_HEIGHT, Piece, Set, Style},
    room::Room,
    tables::BLADES,
};
use crate::{
    Activity, Character, Kind, Place, Pose, State, Tile, frame,
    geometry::{SCREEN_LEFT, TILE_WIDTH, row_of},
    hero_image_size, opponent_image_size,
};

const FIGURE: Style = Style::CUT.at(Layer::Middle);
const HERO_SPLASH: u8 = 219;
const OPPONENT_SPLASH: u8 = 2;
/// The level and room of the mirror that the Shadow comes out of, and its left edge on the screen.
const MIRROR: (u8, u8, i16) = (4, 4, 137);

/// The cells that a character spans.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub top_row: i8,
    /// 3 if it is below the room.
    pub bottom_row: i8,
    pub first_column: i8,
    pub last_column: i8,
}

/// A character, measured for drawing.
pub struct Figure {
    pub who: Character,
    /// Its anchor, on a grid 280 wide that is stretched to the screen.
    u: i16,
    /// Its bottom row.
    v: u8,
    top: u8,
    /// Its left and right ends in x units, from the screen's left edge.
    near: i16,
    far: i16,
}

/// A character's anchor, on a grid 280 wide.
#[inline(always)]
fn anchor(who: &Character, shift_x: i8, half_pixel: bool) -> i16 {
    2 * (who.point_ahead(shift_x) - i16::from(SCREEN_LEFT)) + i16::from(who.faces_left() == half_pixel)
}

/// The [`Piece::x`] of a character in a pose with these figures.
pub fn screen_x(who: &Character, shift_x: i8, half_pixel: bool) -> i16 {
    stretch(slip(anchor(who, shift_x, half_pixel)))
}

fn stretch(u: i16) -> i16 {
    u + u / 7
}

/// The game rounds a negative multiple of 8 down once too often.
fn slip(u: i16) -> i16 {
    if u < 0 && u & 7 == 0 { u - 8 } else { u }
}

fn column_of(x: i16) -> i8 {
    x.div_euclid(TILE_WIDTH.into()) as i8
}

/// The first screen row below the ceiling of `row`.
fn ceiling_of(row: i8) -> Option<i16> {
    [-60, 3, 66, 129, 192].get(usize::from(row.wrapping_add(1).cast_unsigned())).copied()
}

fn screen_row(y: i16) -> u8 {
    y.clamp(0, PLAYFIELD_HEIGHT.into()) as u8
}

impl Figure {
    pub fn new(who: Character, state: &State) -> Self {
        let pose = who.pose();
        let (width, height) = match who.uses_opponent_art() {
            true => opponent_image_size(state.facts().opponent_art, pose.image),
            false => hero_image_size(pose.image),
        };
        let u = anchor(&who, pose.shift_x, pose.half_pixel);
        let v = who.y.wrapping_add_signed(pose.shift_y);
        let half = i16::from(width.div_ceil(2));
        let near = u / 2 - if who.faces_left() { 0 } else { half };
        let top = v.wrapping_sub(height).wrapping_add(1);
        Self { who, u, v, top: if top < PLAYFIELD_HEIGHT { top } else { 0 }, near, far: near + half }
    }

    fn pose(&self) -> &'static Pose {
        self.who.pose()
    }

    /// The foot's distance from the start of column 0.
    fn foot(&self) -> i16 {
        self.who.point_ahead(self.pose().foot) - 65
    }

    fn body_span(&self) -> Span {
        Span {
            top_row: row_of(self.top),
            bottom_row: if row_of(self.v) < 0 { 3 } else { row_of(self.v) },
            first_column: column_of(self.near).max(0),
            last_column: column_of(self.far).min(9),
        }
    }

    /// The cells that the body and a drawn sword span.
    pub fn span(&self) -> Span {
        let mut span = self.body_span();
        if self.who.armed && self.who.faces_left() {
            span.first_column = (span.first_column - 1).max(0);
        } else if self.who.armed {
            span.last_column = (span.last_column + 1).min(9);
        }
        span
    }

    /// The row and column of the cell whose turn it is drawn in.
    pub fn home(&self) -> (i8, i8) {
        let (row, column) = match self.who.activity {
            Activity::Moving => {
                let span = self.body_span();
                (span.bottom_row, span.first_column)
            }
            _ => (self.who.row, column_of(self.foot())),
        };
        let climbs = matches!(self.who.frame, frame::CLIMB_1..=frame::CLIMB_14);
        (row, column - i8::from(climbs || self.is_off_its_feet()))
    }

    pub fn is_off_its_feet(&self) -> bool {
        self.who.is_hanging() || matches!(self.who.activity, Activity::Dropping | Activity::Falling)
    }

    /// The character's own image. The Shadow, and the hero as they unite, are painted twice.
    pub fn body(&self, clip: Area, state: &State) -> Piece {
        let set = if self.who.uses_opponent_art() { Set::Opponent } else { Set::Prince };
        let mut piece = self.piece(set, self.pose().image, stretch(slip(self.u)), self.v, clip);
        let flickers = self.who.kind == Kind::Hero && state.union_counter > 0 && state.union_counter & 1 == 0;
        if self.who.kind == Kind::Shadow || flickers {
            (piece.blit, piece.detail) = (Blit::Shadow, (stretch(slip(self.u) + 1) - piece.x) as u8);
        }
        piece
    }

    pub fn sword(&self, clip: Area) -> Option<Piece> {
        let shown = self.who.armed
            || matches!(self.who.frame, frame::SHEATHE_1..=frame::SHEATHE_9)
            || self.who.kind == Kind::Guard && self.who.is_alive();
        let &(image, forward, down) =
            BLADES.get(usize::from(self.pose().sword)).filter(|blade| shown && blade.0 != 0)?;
        let x = slip(stretch(self.u) + self.forward(forward));
        Some(self.piece(Set::Blade, image, x, self.v.wrapping_add_signed(down), clip))
    }

    /// The splash that shows a wound.
    pub fn splash(&self) -> Option<Piece> {
        let (set, image, rise) = match self.who.kind {
            Kind::Hero => (Set::Prince, HERO_SPLASH, -15),
            _ => (Set::Opponent, OPPONENT_SPLASH, -11),
        };
        let (forward, down) = match self.who.frame {
            frame::HALVED => return None,
            frame::DEAD | frame::FALL_5..=frame::RISE_1 => (5, 4),
            frame::IMPALED => (-5, 0),
            _ => (5, rise),
        };
        let x = stretch(slip(self.u + self.forward(forward)));
        Some(self.piece(set, image, x, self.v.wrapping_add_signed(down), Area::PLAYFIELD))
    }

    /// The hero's image in the mirror that he stands at.
    pub fn reflection(&self, state: &State) -> Option<Piece> {
        let mut who = self.who;
        let at_mirror = self.tile(state, who.column, who.row).1 == Tile::Mirror;
        if !at_mirror || state.shadow_born || self.foot().rem_euclid(TILE_WIDTH.into()) < 2 {
            return None;
        }
        who.x = who.column.cast_unsigned().wrapping_mul(28).wrapping_add(136).wrapping_sub(who.x);
        who.facing = who.facing.reversed();
        let image = Self::new(who, state);
        let top = ceiling_of(who.row).filter(|top| (0..image.v.into()).contains(top))?;
        let left = (i16::from(who.column) * 32 + 9).max(0);
        Some(image.body(Area { left, top: screen_row(top), ..Area::PLAYFIELD }, state))
    }

    /// What is left of the playfield by the ceiling, wall, panel or door that the character is behind.
    pub fn clip(&self, state: &State, room: &Room) -> Area {
        let (top, right) = match self.who.frame {
            frame::STAIRS_8..=frame::STAIRS_12 => room.doorway().unzip(),
            _ => (self.ceiling_limit(state), self.right_limit(state)),
        };
        let mut clip = Area::PLAYFIELD;
        clip.top = screen_row(top.unwrap_or(0));
        clip.right = right.map_or(clip.right, |right| right.min(clip.right));
        if self.who.kind == Kind::Shadow && (state.level_number, self.who.room) == (MIRROR.0, MIRROR.1) {
            clip.left = MIRROR.2;
        }
        clip
    }

    fn ceiling_limit(&self, state: &State) -> Option<i16> {
        let (who, span) = (&self.who, self.span());
        let blocks = |column: i8| {
            let tile = self.tile(state, column, span.top_row).1;
            tile.is_floor() || tile == Tile::Wall
        };
        let reaches_up =
            who.activity == Activity::Still && matches!(who.frame, frame::JUMP_UP_13 | frame::LET_GO_1);
        let limit = ceiling_of(who.row)?;
        let near_ceiling = who.row == 0 || limit < self.v.into() && limit - 15 < self.top.into();
        (near_ceiling && blocks(span.first_column) && (reaches_up || blocks(span.last_column)))
            .then_some(limit)
    }

    fn right_limit(&self, state: &State) -> Option<i16> {
        let who = &self.who;
        let inset = if self.pose().narrow { 4 } else { 0 };
        let left_edge = |place: Place| i16::from(place.column()) * 32;
        let behind = column_of(self.near + inset - 4);
        let (place, tile) = self.tile(state, behind + 1, who.row);
        if tile.is_panel() {
            return Some(left_edge(place) + 32);
        }
        let (place, tile) = self.tile(state, behind, who.row);
        if tile.is_panel() && !self.passes_panels() {
            return Some(left_edge(place) + 32);
        }
        let ahead = column_of(self.far - inset);
        let (place, tile) = self.tile(state, ahead, who.row);
        if tile != Tile::Wall && (tile != Tile::Mirror || who.faces_left()) {
            return None;
        }
        let (upper_place, upper) = self.tile(state, ahead, row_of(self.top));
        (matches!(upper, Tile::Wall | Tile::Mirror) && upper_place.room == who.room).then(|| left_edge(place))
    }

    fn passes_panels(&self) -> bool {
        match self.who.activity {
            Activity::Dropping => true,
            Activity::Falling => self.who.frame == frame::FALL_5,
            Activity::Locked => self.who.frame == frame::DUCK_1,
            Activity::Hanging | Activity::HangingFlat => self.who.faces_left(),
            Activity::Moving => {
                self.who.faces_left() && matches!(self.who.frame, frame::CLIMB_3..=frame::CLIMB_5)
            }
            _ => false,
        }
    }

    fn tile(&self, state: &State, column: i8, row: i8) -> (Place, Tile) {
        let place = state.level.locate(self.who.room, column.into(), row);
        (place, state.level.tile(place))
    }

    fn forward(&self, distance: i8) -> i16 {
        if self.who.faces_left() { -i16::from(distance) } else { distance.into() }
    }

    fn piece(&self, set: Set, image: u8, x: i16, y: u8, clip: Area) -> Piece {
        Piece { mirrored: !self.who.faces_left(), ..FIGURE.of(set).piece(image, x, y.into(), clip) }
    }
}
