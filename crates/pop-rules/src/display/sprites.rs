//! The sprite round: characters, falling floors, and the parts of the room that hide them.

use super::{
    figure::{Figure, Span},
    piece::{Area, Blit, Layer, Piece, Sink, Style},
    room::Room,
};
use crate::{Activity, COLUMNS, Character, Kind, POSITIONS, Side, State, Tile, frame, geometry::row_of};

/// Homes that are no cell: the first is drawn before the cells, and the second after them.
const OUTSIDE: u8 = POSITIONS;
const SPLASHES: u8 = POSITIONS + 1;

/// Three pieces for each character, the reflection, and every slab.
const MOST_SPRITES: usize = 2 * 3 + 1 + 14;
const WIDEST_SPRITE: i16 = 64;
const SLAB_BODY: u8 = 70;
const SLAB_SIDE: u8 = 72;
const SLAB_EDGE: u8 = 74;
const SLAB: Style = Style::CUT.at(Layer::Middle);

/// What a cell is marked with.
const FRONT: u8 = 1;
const COVER: u8 = 2;
const LEDGE: u8 = 4;
const HOME: u8 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    /// The Shadow's body, which is painted last.
    Shadow,
    /// A falling floor. Its piece holds only its place.
    Slab,
}

/// The sprite round's working space, and the little that one picture takes from the one before.
#[derive(Debug, Clone)]
pub struct Sprites {
    pieces: [Piece; MOST_SPRITES],
    roles: [Role; MOST_SPRITES],
    homes: [u8; MOST_SPRITES],
    count: u8,
    /// By position, and then the ten ceiling cells.
    marks: [u8; POSITIONS as usize + 10],
    /// The reflection has no home of its own, and takes the one that was given out last.
    last_home: Option<u8>,
    last_hero_span: Option<Span>,
}

fn home_at(row: i8, column: i8) -> u8 {
    match (row, column) {
        (0..=2, 0..=9) => (row * 10 + column).cast_unsigned(),
        (-1, -10..0) => (-column - 1).cast_unsigned(),
        _ => OUTSIDE,
    }
}

impl Sprites {
    /// Before the first picture.
    pub const BLANK: Self = Self {
        pieces: [SLAB.piece(0, 0, 0, Area::PLAYFIELD); MOST_SPRITES],
        roles: [Role::Plain; MOST_SPRITES],
        homes: [0; MOST_SPRITES],
        count: 0,
        marks: [0; POSITIONS as usize + 10],
        last_home: None,
        last_hero_span: None,
    };

    /// Finds who and what is in the shown room. Call it once a tick, after [`Room::load_shown`].
    pub fn load(&mut self, state: &State, room: &Room) {
        (self.count, self.marks) = (0, [0; _]);
        let mut newest_home = None;
        if state.opponent.is_present() && state.opponent.room == state.shown_room {
            let figure = Figure::new(state.opponent, state);
            newest_home = Some(self.add_figure(&figure, state.opponent_health.change < 0, state, room));
        }
        let mut reflection = None;
        if state.hero.room == state.shown_room {
            let figure = Figure::new(state.hero, state);
            let home = self.add_figure(&figure, state.hero_health.change < 0, state, room);
            newest_home = newest_home.or(Some(home));
            if let Some(piece) = figure.reflection(state) {
                reflection = Some(self.count);
                self.add(piece, Role::Plain, home);
            }
        }
        let slab_home = self.add_slabs(state);
        if let (Some(index), Some(home)) = (reflection, slab_home.or(self.last_home)) {
            self.homes[usize::from(index)] = home;
        }
        self.last_home = newest_home.or(slab_home).or(self.last_home);
        for index in 0..self.count {
            let home = self.homes[usize::from(index)];
            if home < OUTSIDE {
                self.marks[usize::from(home)] |= HOME;
            }
        }
    }

    fn add(&mut self, piece: Piece, role: Role, home: u8) {
        let index = usize::from(self.count);
        if index < MOST_SPRITES {
            (self.pieces[index], self.roles[index], self.homes[index]) = (piece, role, home);
            self.count += 1;
        }
    }

    fn add_figure(&mut self, figure: &Figure, hurt: bool, state: &State, room: &Room) -> u8 {
        let ((row, column), clip) = (figure.home(), figure.clip(state, room));
        let home = home_at(row, column);
        if let Some(sword) = figure.sword(clip) {
            self.add(sword, Role::Plain, home);
        }
        if hurt && let Some(splash) = figure.splash() {
            self.add(splash, Role::Plain, SPLASHES);
        }
        let body = figure.body(clip, state);
        self.add(body, if body.blit == Blit::Shadow { Role::Shadow } else { Role::Plain }, home);
        let span = figure.span();
        self.mark_floors(figure, span);
        self.mark_fronts(&figure.who, span);
        home
    }

    fn mark_floors(&mut self, figure: &Figure, span: Span) {
        let mark = match (figure.who.frame, figure.who.activity) {
            (frame::CLIMB_3..=frame::CLIMB_10, _) => LEDGE,
            (frame::JUMP_UP_12 | frame::JUMP_UP_13, _)
            | (frame::FALL_1..=frame::FALL_5, Activity::Locked) => COVER,
            _ if figure.is_off_its_feet() => COVER,
            _ => return,
        };
        for column in span.first_column..span.last_column + 1 {
            if figure.who.activity != Activity::Hanging {
                self.mark(span.bottom_row, column, mark);
            }
            if span.top_row != span.bottom_row {
                self.mark(span.top_row, column, mark);
            }
        }
    }

    fn mark_fronts(&mut self, who: &Character, mut span: Span) {
        if who.kind == Kind::Hero
            && let Some(last) = self.last_hero_span.replace(span)
        {
            span.top_row = span.top_row.min(last.top_row);
            span.first_column = span.first_column.min(last.first_column);
            span.last_column = span.last_column.max(last.last_column);
        }
        for row in span.top_row.max(0)..span.bottom_row + 1 {
            for column in span.first_column..span.last_column + 1 {
                self.mark(row, column, FRONT);
            }
        }
    }

    fn mark(&mut self, row: i8, column: i8, mark: u8) {
        if let (-1..=2, 0..=9) = (row, column) {
            // The ceiling, row -1, comes after row 2.
            self.marks[usize::from((row & 3).cast_unsigned() * 10 + column.cast_unsigned())] |= mark;
        }
    }

    /// Adds the falling floors, newest first, and gives the home of the newest.
    fn add_slabs(&mut self, state: &State) -> Option<u8> {
        let neighbour = |side| state.level.neighbour(state.shown_room, side);
        let mut newest_home = None;
        for slab in state.slabs.as_slice().iter().rev() {
            let y = match slab.y {
                y if slab.room == state.shown_room => (y < 210).then_some(y.into()),
                y if slab.room == neighbour(Side::Down) => {
                    (!(18..=238).contains(&y)).then(|| y.wrapping_add(192).into())
                }
                y if slab.room == neighbour(Side::Up) => (y >= 174).then(|| i16::from(y) - 189),
                _ => None,
            };
            let (Some(y), column @ 0..=9) = (y, slab.column.cast_signed()) else { continue };
            let row_at = |y: i16| if y < 0 { -1 } else { row_of(y as u8) };
            let home = home_at(row_at(y), column);
            newest_home = newest_home.or(Some(home));
            self.add(SLAB.piece(0, i16::from(column) * 32, y, Area::PLAYFIELD), Role::Slab, home);
            for row in [row_at(y), row_at(y - 18)] {
                self.mark(row, if row < 0 { (column + 1).min(9) } else { column + 1 }, FRONT | COVER);
            }
        }
        newest_home
    }

    /// The sprite round, to be painted over the finished room round.
    pub fn list(&self, state: &State, room: &Room, sink: &mut impl Sink) {
        self.list_home(OUTSIDE, sink);
        for row in (0..3i8).rev() {
            for column in 0..COLUMNS {
                let marks = self.marks[usize::from(row.cast_unsigned() * 10 + column)];
                let floats = !state.entry_frame && room.look(row, column.cast_signed()).tile.is_item();
                if floats {
                    room.cell(row, column, Area::PLAYFIELD).moving_body(Layer::Back, sink);
                }
                if marks != 0 {
                    self.list_marked(row, column, marks, state.hero.frame, room, sink);
                }
            }
        }
        for column in 0..10 {
            if self.marks[usize::from(POSITIONS + column)] != 0 {
                room.cell(-1, column, Area::PLAYFIELD).ceiling_cover(sink);
            }
        }
        self.list_home(SPLASHES, sink);
    }

    fn list_marked(&self, row: i8, column: u8, marks: u8, hero_frame: u8, room: &Room, sink: &mut impl Sink) {
        let cell = room.cell(row, column, Area::PLAYFIELD);
        let position = row.cast_unsigned() * 10 + column;
        if cell.left.tile == Tile::Empty {
            if marks & COVER != 0 || marks & LEDGE != 0 && !cell.ledge(hero_frame, sink) {
                cell.cover(sink);
            }
        } else if marks & COVER != 0
            && column > 0
            && cell.own.tile != Tile::Empty
            && room.look(row, column.cast_signed() - 2).tile == Tile::Empty
        {
            cell.cover(sink);
            self.list_home(position - 1, sink);
        }
        if marks & HOME != 0 {
            self.list_home(position, sink);
        }
        // The game marks all the cells between the prince's last place and this, even across the whole screen.
        // A palace wall has many pieces, and hides nothing where there is no sprite.
        let is_idle_wall = || marks == FRONT && cell.own.tile == Tile::Wall && !self.reach(cell.x);
        if marks & FRONT != 0 && !(cell.palace && is_idle_wall()) {
            cell.front(Layer::Front, sink);
        }
    }

    /// Whether a sprite, or a door that covers it, may paint in the column of cells that starts at `x`.
    #[inline(never)]
    fn reach(&self, x: i16) -> bool {
        self.pieces[..usize::from(self.count)].iter().any(|piece| {
            let left = if piece.mirrored { piece.x - WIDEST_SPRITE } else { piece.x };
            (-32..WIDEST_SPRITE + 32).contains(&(x - left))
        })
    }

    fn list_home(&self, home: u8, sink: &mut impl Sink) {
        let (mut order, mut count) = ([0; MOST_SPRITES], 0);
        for index in 0..self.count {
            if self.homes[usize::from(index)] == home {
                order[usize::from(count)] = index;
                count += 1u8;
            }
        }
        // The order is not transitive, so only the game's own bubble sort gives the game's result.
        let mut sorted = false;
        while !sorted {
            sorted = true;
            for second in 1..usize::from(count) {
                if self.is_nearer(order[second - 1], order[second]) {
                    order.swap(second - 1, second);
                    sorted = false;
                }
            }
        }
        for &index in &order[..usize::from(count)] {
            self.list_sprite(index, sink);
        }
    }

    /// Whether sprite `first` must be painted after `second`.
    fn is_nearer(&self, first: u8, second: u8) -> bool {
        let (first, second) = (usize::from(first), usize::from(second));
        match (self.roles[first], self.roles[second]) {
            (_, Role::Shadow) => false,
            (Role::Shadow, _) => true,
            (Role::Slab, Role::Slab) => self.pieces[first].y < self.pieces[second].y,
            _ => self.pieces[first].y > self.pieces[second].y,
        }
    }

    fn list_sprite(&self, index: u8, sink: &mut impl Sink) {
        let piece = &self.pieces[usize::from(index)];
        if self.roles[usize::from(index)] == Role::Slab {
            let (x, y) = (piece.x, piece.y & 255);
            sink.add(&SLAB.piece(SLAB_BODY, x, y - 3, piece.clip));
            sink.add(&Style::SOLID.at(Layer::Middle).piece(SLAB_EDGE, x, y, piece.clip));
            sink.add(&SLAB.piece(SLAB_SIDE, x + 32, y - 1, piece.clip));
        } else if piece.image != 0 {
            sink.add(piece);
        }
    }
}
