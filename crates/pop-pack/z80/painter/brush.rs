//! Paints one piece of the display list on the hidden screen.

use beamsmith_pop_rules::display::{Area, Blit, Layer, PLAYFIELD_HEIGHT, Piece, Set, slot};

use super::{
    art::Art,
    litter::{Litter, Mark},
    protocol::{CAPTION_ROWS, PICTURE_TOP, PLAYFIELD_BLACK, STEADY_BLACK, block, frame_of, tinted_flame},
    video,
};

/// No clip is like this one, so the next is set afresh.
pub const NOWHERE: Area = Area { left: 0, right: 0, top: u8::MAX, bottom: 0 };

/// Which of a picture's rounds is being painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    /// Into the background.
    Room,
    /// Over the background, to be erased.
    Sprites,
    /// Over the background and always upright, to be filled over.
    Captions,
}

/// How pieces are being painted, and with what.
pub struct Brush {
    pub art: Art,
    pub litter: Litter,
    pub upside_down: bool,
    /// The shown room, for its flames' tints.
    pub room: u8,
    round: Round,
    /// Whether this round is upside down.
    flipped: bool,
    /// The driver's clip, as the list gave it.
    clip: Area,
}

impl Brush {
    pub const NEW: Self = Self {
        art: Art::NONE,
        litter: Litter::NONE,
        upside_down: false,
        room: 0,
        round: Round::Room,
        flipped: false,
        clip: NOWHERE,
    };

    pub fn begin(&mut self, round: Round) {
        let flipped = self.upside_down && round != Round::Captions;
        if flipped != self.flipped {
            self.clip = NOWHERE;
        }
        (self.round, self.flipped) = (round, flipped);
    }

    /// Gives the background of an area of the picture a colour.
    pub fn clear(&self, area: &Area, colour: u8) {
        video::fill(&self.on_screen(area), colour, true);
    }

    /// Takes the background of an area of the picture from the other screen.
    pub fn copy(&self, area: &Area) {
        video::restore(&self.on_screen(area), true);
    }

    /// Takes the sprites off the hidden screen.
    pub fn erase(&mut self) {
        self.set_clip(&Area::PLAYFIELD);
        self.litter.erase(&self.on_screen(&Area::PLAYFIELD));
    }

    #[inline(always)]
    fn on_screen(&self, area: &Area) -> Area {
        const END: u8 = PICTURE_TOP + PLAYFIELD_HEIGHT;
        match self.flipped {
            true => Area { top: END - area.bottom, bottom: END - area.top, ..*area },
            false => Area { top: PICTURE_TOP + area.top, bottom: PICTURE_TOP + area.bottom, ..*area },
        }
    }

    #[inline(never)]
    pub fn set_clip(&mut self, clip: &Area) {
        if *clip != self.clip {
            self.clip = *clip;
            video::clip(&self.on_screen(clip));
        }
    }

    /// Whether a piece must be erased. Those of the last layers are scenery that the background has already.
    #[inline(always)]
    fn litters(&self, piece: &Piece) -> bool {
        self.round == Round::Sprites && (piece.layer as u8) < Layer::Overfill as u8
    }

    /// Paints a piece as its round requires.
    #[inline(never)]
    pub fn paint(&mut self, piece: &Piece) {
        if piece.blit == Blit::Fill {
            self.fill(piece);
        } else if self.round == Round::Room && matches!(piece.set, Set::Scenery | Set::Masonry) {
            self.stamp_tile(piece);
        } else {
            self.paint_image(piece);
        }
    }

    /// Most of a room is these, so they skip what only other images need. The clip must be the piece's.
    #[inline(always)]
    fn stamp_tile(&mut self, piece: &Piece) {
        let set = if piece.set == Set::Scenery { Set::Scenery } else { Set::Masonry };
        let (sheet, frame) = frame_of(set, piece.image, piece.blit, 0);
        let bank = self.art.bank(sheet.slot(self.flipped));
        if bank != 0 {
            video::stamp_frame(2 * frame, piece.x, self.row_of(piece), bank);
        }
    }

    /// The y by which the driver places a piece of the playfield.
    #[inline(always)]
    fn row_of(&self, piece: &Piece) -> i16 {
        match self.flipped {
            true => i16::from(PICTURE_TOP + PLAYFIELD_HEIGHT - 1) - piece.y,
            false => piece.y + i16::from(PICTURE_TOP + 1),
        }
    }

    #[inline(never)]
    fn paint_image(&mut self, piece: &Piece) {
        let (sheet, mut frame) = frame_of(piece.set, piece.image, piece.blit, piece.detail);
        if piece.set == Set::Items
            && piece.blit == Blit::Solid
            && let tint @ 1.. = self.art.tint(self.room, piece.detail)
        {
            frame = tinted_flame(tint, piece.image);
        }
        let bank = self.art.bank(sheet.slot(self.flipped));
        if bank == 0 {
            return;
        }
        self.set_clip(&piece.clip);
        // The baked Shadow is a pixel wider, always to the right.
        let x = piece.x + i16::from(piece.mirrored && piece.blit == Blit::Shadow);
        let y = match self.round {
            Round::Captions => piece.y + i16::from(PICTURE_TOP + CAPTION_ROWS),
            _ => self.row_of(piece),
        };
        let pose = 2 * frame + u16::from(piece.mirrored);
        if self.round == Round::Room {
            return video::stamp_frame(pose, x, y, bank);
        }
        if self.litters(piece) {
            self.litter.add(Mark { pose, x, y, bank });
        }
        video::draw_frame(pose, x, y, bank);
    }

    #[inline(never)]
    fn fill(&mut self, piece: &Piece) {
        let area = self.on_screen(&piece.clip);
        let colour = match piece.detail {
            slot::BLACK if self.round == Round::Captions => STEADY_BLACK,
            slot::BLACK => PLAYFIELD_BLACK,
            fixed @ ..slot::MASONRY => block::FIXED + fixed,
            masonry => masonry - slot::MASONRY + block::MASONRY,
        };
        if self.litters(piece) {
            self.litter.add(Mark::rectangle(&area));
        }
        video::fill(&area, colour, self.round == Round::Room);
    }
}
