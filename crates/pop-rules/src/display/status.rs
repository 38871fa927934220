//! The status line, and the screens that close a game.

use super::piece::{Area, Layer, SCREEN_WIDTH, Set, Sink, Style, slot};
use crate::{Kind, Level, Outcome, Side, State, Text};

/// The width of each ASCII character's glyph, or 0 if the font has none.
pub type GlyphWidths = [u8; 128];

/// The prince's image for a hit point that he has.
pub const FULL_POINT: u8 = 217;
/// His image for one that he has lost.
pub const LOST_POINT: u8 = 218;
/// The opponent's image for a hit point.
pub const OPPONENT_POINT: u8 = 1;
const POINT: Style = Style::SOLID.at(Layer::Caption);
const POINT_SPACING: i16 = 7;
const POINT_TOP: i16 = 194;
const TEXT_TOP: i16 = 193;
/// The level on which the Shadow fights, and the one on which the last point does not blink.
const DUEL_LEVEL: u8 = 12;
const QUIZ_LEVEL: u8 = 15;

/// A line of ASCII text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line {
    bytes: [u8; 31],
    length: u8,
}

impl Line {
    /// No text.
    pub const EMPTY: Self = Self { bytes: [0; _], length: 0 };

    /// The text.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }

    /// Appends as much of `text` as fits.
    pub fn push(&mut self, text: &[u8]) {
        for &byte in text {
            if let Some(place) = self.bytes.get_mut(usize::from(self.length)) {
                *place = byte;
                self.length += 1;
            }
        }
    }

    /// Appends a number between two texts.
    pub fn push_number(&mut self, before: &[u8], mut number: u16, after: &[u8]) {
        self.push(before);
        let mut started = false;
        for unit in [10_000, 1000, 100, 10, 1] {
            let mut digit = b'0';
            while number >= unit {
                (number, digit) = (number - unit, digit + 1);
            }
            started |= digit != b'0' || unit == 1;
            if started {
                self.push(&[digit]);
            }
        }
        self.push(after);
    }

    fn push_neighbours(&mut self, level: &Level, room: u8) {
        self.push_number(b"S", room.into(), b"");
        for (label, side) in
            [(b" L", Side::Left), (b" R", Side::Right), (b" A", Side::Up), (b" B", Side::Down)]
        {
            self.push_number(label, level.neighbour(room, side).into(), b"");
        }
    }

    fn push_corners(&mut self, level: &Level, room: u8) {
        self.push_number(b"AL", level.diagonal(room, Side::Left, Side::Up).into(), b" ");
        self.push_number(b"AR", level.diagonal(room, Side::Right, Side::Up).into(), b" ");
        self.push_number(b"BL", level.diagonal(room, Side::Left, Side::Down).into(), b" ");
        self.push_number(b"BR", level.diagonal(room, Side::Right, Side::Down).into(), b"");
    }
}

/// What the status line shows. Repaint the line when this changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Status {
    /// The hero's full hit points.
    pub hero_points: u8,
    /// His full and lost ones together.
    pub hero_maximum: u8,
    /// The opponent's hit points.
    pub opponent_points: u8,
    /// The message, which a player may replace with one of its own.
    pub message: Line,
}

impl Status {
    /// An empty status line.
    pub const BLANK: Self =
        Self { hero_points: 0, hero_maximum: 0, opponent_points: 0, message: Line::EMPTY };

    /// Takes the status from a game.
    pub fn load(&mut self, state: &State) {
        let blinked = |points: u8| if points == 1 && state.minute_ticks & 1 == 0 { 0 } else { points };
        let hero = &state.hero_health;
        self.hero_points = if state.level_number == QUIZ_LEVEL { hero.points } else { blinked(hero.points) };
        self.hero_maximum = hero.maximum;
        let kind = state.opponent.kind;
        let shown = kind == Kind::Guard || kind == Kind::Shadow && state.level_number == DUEL_LEVEL;
        self.opponent_points =
            if shown && state.opponent.is_present() { blinked(state.opponent_health.points) } else { 0 };
        self.message = Line::EMPTY;
        let (line, number) = (&mut self.message, state.message.number);
        match state.message.visible() {
            Text::None => {}
            Text::Level => line.push_number(b"LEVEL ", number, b""),
            Text::MinutesLeft => line.push_number(b"", number, b" MINUTES LEFT"),
            Text::SecondsLeft if number == 1 => line.push(b"1 SECOND LEFT"),
            Text::SecondsLeft => line.push_number(b"", number, b" SECONDS LEFT"),
            Text::TimeExpired => line.push(b"TIME HAS EXPIRED!"),
            Text::PressButton => line.push(b"Press Button to Continue"),
            Text::Rooms => line.push_neighbours(&state.level, number as u8),
            Text::Corners => line.push_corners(&state.level, number as u8),
            Text::Immortal => line.push(if number == 0 { b"MORTAL" } else { b"IMMORTAL" }),
        }
    }

    /// The status line's pieces, to be painted on black.
    pub fn list(&self, widths: &GlyphWidths, sink: &mut impl Sink) {
        let clip = Area::STATUS_LINE;
        for point in 0..self.hero_maximum {
            let image = if point < self.hero_points { FULL_POINT } else { LOST_POINT };
            sink.add(&POINT.of(Set::Prince).piece(image, i16::from(point) * POINT_SPACING, POINT_TOP, clip));
        }
        for point in 0..self.opponent_points {
            let x = 314 - i16::from(point) * POINT_SPACING;
            sink.add(&POINT.of(Set::Opponent).piece(OPPONENT_POINT, x, POINT_TOP, clip));
        }
        if self.message.length != 0 {
            let text_box = Area { left: 70, right: 250, top: TEXT_TOP as u8, ..clip };
            sink.add(&Style::fill(slot::BLACK, Layer::Caption).piece(0, 0, 0, text_box));
            list_text(self.message.as_bytes(), TEXT_TOP, clip, widths, sink);
        }
    }
}

/// The screen that closes a game, to be painted on black. There is none while it goes on.
pub fn list_closing(state: &State, widths: &GlyphWidths, sink: &mut impl Sink) {
    let mut detail = Line::EMPTY;
    let heading: &[u8] = match state.outcome {
        Outcome::Won => b"THE PRINCESS IS FREE",
        Outcome::TimeUp => b"THE HOUR HAS RUN OUT",
        Outcome::Abandoned => b"THE PRINCE HAS FALLEN",
        _ => return,
    };
    match (state.outcome, state.minutes) {
        (Outcome::Won, 0) => detail.push(b"WITH NO TIME TO SPARE"),
        (Outcome::Won, 1) => detail.push(b"IN THE LAST MINUTE"),
        (Outcome::Won, minutes) => detail.push_number(b"WITH ", minutes, b" MINUTES LEFT"),
        _ => detail.push_number(b"ON LEVEL ", state.level_number.into(), b""),
    }
    for (y, height) in [(66, 2), (119, 2)] {
        let rule = Area::PLAYFIELD.part(70, y, 180, height);
        sink.add(&Style::fill(slot::MORTAR, Layer::Caption).piece(0, 0, 0, rule));
    }
    list_text(heading, 80, Area::PLAYFIELD, widths, sink);
    list_text(detail.as_bytes(), 98, Area::PLAYFIELD, widths, sink);
}

/// How far a character moves the next one along. One that the font lacks does not.
pub fn advance(widths: &GlyphWidths, code: u8) -> i16 {
    match widths.get(usize::from(code)) {
        Some(0) | None => 0,
        Some(&width) => i16::from(width) + 1,
    }
}

/// A line of text in the middle of the screen's width.
pub fn list_text(text: &[u8], top: i16, clip: Area, widths: &GlyphWidths, sink: &mut impl Sink) {
    let mut x = SCREEN_WIDTH / 2 - (text.iter().map(|&code| advance(widths, code)).sum::<i16>() >> 1);
    for &code in text {
        sink.add(&Style::stencil(slot::WHITE).of(Set::Font).at(Layer::Caption).piece(code, x, top, clip));
        x += advance(widths, code);
    }
}
