//! Paints the display list on the hidden screen, changing only what it must.
//!
//! The room is in each screen's background, which the video memory's shadow keeps. Sprites are drawn
//! over it and erased from it. Every picture that is painted must then be shown.

mod art;
mod backdrop;
mod brush;
pub mod easel;
mod litter;
mod pen;
#[allow(dead_code, reason = "the host uses the rest")]
mod protocol;
mod video;

use beamsmith_pop_rules::{
    Flash, State,
    display::{Area, Line, Piece, Room, Sink, Sprites, Status, list_closing, list_text},
};

use self::{art::GLYPH_WIDTHS, backdrop::Backdrop, brush::Round, pen::Pen, protocol::STEADY_BLACK};

/// The two screens take turns, so a change is painted twice.
const SCREENS: u8 = 2;

static mut PAINTER: Painter = Painter::BLANK;

/// The painter, whose address is then a constant in the Z80 code. Do not keep it.
#[inline(always)]
pub fn painter() -> &'static mut Painter {
    // SAFETY: there is one thread, no interrupt touches it, and callers do not keep the reference.
    unsafe { (&raw mut PAINTER).as_mut_unchecked() }
}

/// Leaves DSS's text screen, the first time.
#[inline(always)]
fn start_graphics() {
    static mut HAS_GRAPHICS: bool = false;
    // SAFETY: there is one thread, and no interrupt touches it.
    if !unsafe { (&raw mut HAS_GRAPHICS).replace(true) } {
        video::start_painting();
    }
}

/// What is on the two screens.
pub struct Painter {
    /// The room to paint.
    pub room: Room,
    sprites: Sprites,
    backdrop: Backdrop,
    pen: Pen,
    status: Status,
    painted_status: Status,
    /// How many screens lack the status line.
    status_owed: u8,
}

impl Painter {
    const BLANK: Self = Self {
        room: Room::BLANK,
        sprites: Sprites::BLANK,
        backdrop: Backdrop::BLANK,
        pen: Pen::NEW,
        status: Status::BLANK,
        painted_status: Status::BLANK,
        status_owed: 0,
    };

    /// Takes note of a tick that is not drawn. A picture depends slightly on the tick before it.
    pub fn follow(&mut self, state: &State) {
        self.room.load_shown(state);
        self.sprites.load(state, &self.room);
    }

    /// Paints the hidden screen, with `message` in place of the game's own unless it is empty.
    pub fn paint(&mut self, state: &State, message: &[u8]) {
        self.follow(state);
        self.begin(state.level_number, state.shown_room, state.upside_down);
        if state.outcome.ends_game() {
            self.paint_closing(state);
        } else {
            self.paint_room();
            self.pen.begin(Round::Sprites);
            loop {
                self.sprites.list(state, &self.room, &mut self.pen);
                if self.pen.finish() {
                    break;
                }
            }
            self.status.load(state);
        }
        self.paint_status(message);
    }

    /// Call it as soon as the picture is shown, while the beam is still below it.
    pub fn shown(&mut self, guard_colour: u8, flash: Flash) {
        self.pen.brush.art.show_colours(guard_colour, flash);
    }

    /// Loads a level's art, unless it is there.
    #[inline(always)]
    pub fn enter(&mut self, level: u8) {
        if level != self.pen.brush.art.level() {
            self.pen.brush.art.enter(level);
            self.forget_screens();
        }
    }

    fn forget_screens(&mut self) {
        self.backdrop.forget();
        self.status_owed = SCREENS;
    }

    /// Starts a picture, loading the level's art if need be.
    #[inline(never)]
    pub fn begin(&mut self, level: u8, room: u8, upside_down: bool) {
        self.enter(level);
        start_graphics();
        if upside_down != self.pen.brush.upside_down {
            self.backdrop.forget();
        }
        (self.pen.brush.room, self.pen.brush.upside_down) = (room, upside_down);
        self.pen.brush.litter.change_screens();
    }

    /// Paints [`Self::room`], with nobody in it.
    pub fn paint_room(&mut self) {
        self.backdrop.update(&self.room, &mut self.pen);
    }

    /// Paints one sprite over the room.
    pub fn paint_sprite(&mut self, piece: &Piece) {
        self.pen.begin(Round::Sprites);
        self.pen.add(piece);
        self.pen.finish();
    }

    /// Paints a line of text in `area`, which is below the picture.
    pub fn paint_label(&mut self, text: &Line, area: Area) {
        self.clear_for_captions(&area);
        list_text(text.as_bytes(), area.top.into(), area, &GLYPH_WIDTHS, &mut self.pen);
    }

    fn clear_for_captions(&mut self, area: &Area) {
        self.pen.begin(Round::Captions);
        self.pen.brush.clear(area, STEADY_BLACK);
    }

    fn paint_closing(&mut self, state: &State) {
        self.backdrop.forget();
        self.clear_for_captions(&Area::PLAYFIELD);
        list_closing(state, &GLYPH_WIDTHS, &mut self.pen);
        self.status = Status::BLANK;
    }

    fn paint_status(&mut self, message: &[u8]) {
        if !message.is_empty() {
            self.status.message = Line::EMPTY;
            self.status.message.push(message);
        }
        if self.status != self.painted_status {
            (self.painted_status, self.status_owed) = (self.status, SCREENS);
        }
        if self.status_owed != 0 {
            self.status_owed -= 1;
            self.clear_for_captions(&Area::STATUS_LINE);
            self.status.list(&GLYPH_WIDTHS, &mut self.pen);
        }
    }
}
