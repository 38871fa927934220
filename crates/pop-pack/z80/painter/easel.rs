//! Paints the story, and keeps its time.
//!
//! A page is stamped into the hidden screen's background. Figures are sprites, like those of play. Fades
//! rewrite the palette.

use beamsmith_pop_rules::{
    Flash,
    display::{Area, GlyphWidths, SCREEN_HEIGHT},
    story::{Act, BLACKNESS, Cutout, Easel, Reel, ink},
};

use super::{
    art::{self, GLYPH_WIDTHS},
    brush::{Brush, Round},
    litter::Mark,
    painter,
    protocol::{
        GLYPHS, Load, PALETTE_BYTES, PICTURE_TOP, PLAYFIELD_BLACK, STORY_COLOURS, STORY_LOADS, STORY_SHEETS,
        STRIP_WIDTH, STRIPS, StorySheet, block, story_frame,
    },
    start_graphics, video,
};
use crate::game::{protocol::Phase, system};

/// A 120th of a second, in 256ths of a frame.
const TIME_UNIT: u16 = 104;
/// No picture of the story lasts for more frames, so one that seems to is so late that the count has wrapped.
const LONGEST_WAIT: i8 = 16;

static mut EASEL: StoryEasel = StoryEasel {
    due: 0,
    banks: [0; STORY_SHEETS],
    act: Act::Opening,
    darkness: 0,
    paints_figures: false,
    has_new_figures: false,
    lacks_page: false,
};

/// The easel, whose address is then a constant in the Z80 code. Do not keep it.
#[inline(always)]
pub fn easel() -> &'static mut StoryEasel {
    // SAFETY: there is one thread, no interrupt touches it, and callers do not keep the reference.
    unsafe { (&raw mut EASEL).as_mut_unchecked() }
}

#[inline(always)]
fn brush() -> &'static mut Brush {
    &mut painter().pen.brush
}

pub struct StoryEasel {
    /// When the next picture is due, in 256ths of a frame. Time that is lost to loading is thus made up.
    due: u16,
    /// Each sheet's first bank, or 0 until it is loaded.
    banks: [u8; STORY_SHEETS],
    act: Act,
    /// That of the palette as it is set.
    darkness: u8,
    paints_figures: bool,
    /// Whether the hidden screen has figures that wait to be shown.
    has_new_figures: bool,
    /// Whether the hidden screen lacks the page that is shown.
    lacks_page: bool,
}

impl StoryEasel {
    /// Shows the picture when it is due, and notes how long it is to stay. With no time, it starts afresh.
    #[inline(never)]
    pub fn pass(&mut self, darkness: u8, flash: Flash, time: u8) {
        if time == 0 {
            start_graphics();
            painter().forget_screens();
            brush().art.forget_colours();
            self.restart_clock();
            return self.set_darkness(darkness);
        }
        self.wait();
        if core::mem::take(&mut self.has_new_figures) {
            self.flip();
            if self.frames_to_wait() < 0 {
                system::mark(Phase::LateStory);
            }
        }
        if darkness != self.darkness {
            self.set_darkness(darkness);
        }
        if flash != Flash::None {
            art::flash(flash);
        }
        self.due = self.due.wrapping_add(u16::from(time) * TIME_UNIT);
        system::mark(Phase::Story);
    }

    fn restart_clock(&mut self) {
        self.due = u16::from_le_bytes([0, system::frames().wrapping_add(1)]);
    }

    fn frames_to_wait(&self) -> i8 {
        ((self.due >> 8) as u8).wrapping_sub(system::frames()).cast_signed()
    }

    #[inline(never)]
    fn wait(&mut self) {
        if self.frames_to_wait() > LONGEST_WAIT {
            self.restart_clock();
        }
        while self.frames_to_wait() > 0 {
            system::wait_frames(1);
        }
    }

    fn flip(&mut self) {
        system::flip(0);
        brush().litter.change_screens();
    }

    #[inline(never)]
    fn set_darkness(&mut self, darkness: u8) {
        self.darkness = darkness;
        let offset = if self.act == Act::Opening { STORY_COLOURS } else { STORY_COLOURS + PALETTE_BYTES };
        video::set_colours(offset, block::FIXED, u8::MAX - block::FIXED, darkness.saturating_mul(4));
    }

    /// The first bank of a sheet, which is loaded if it is not there yet.
    #[inline(never)]
    fn bank(&mut self, sheet: StorySheet) -> u8 {
        if self.banks[sheet as usize] == 0 {
            let mut load = Load::NONE;
            // SAFETY: it is made of integers, with no padding.
            let bytes = unsafe { &mut *(&raw mut load).cast::<[u8; size_of::<Load>()]>() };
            art::read(STORY_LOADS + sheet as u16 * size_of::<Load>() as u16, bytes);
            art::fetch(&load);
            self.banks[sheet as usize] = load.bank;
        }
        self.banks[sheet as usize]
    }
}

impl Easel for StoryEasel {
    #[inline(never)]
    fn begin_page(&mut self, act: Act) {
        (self.act, self.paints_figures) = (act, false);
        brush().begin(Round::Captions);
        brush().litter.forget();
        brush().clear(&Area::SCREEN, PLAYFIELD_BLACK);
    }

    #[inline(never)]
    fn begin_figures(&mut self) {
        (self.paints_figures, self.has_new_figures) = (true, true);
        if core::mem::take(&mut self.lacks_page) {
            brush().litter.forget();
            brush().copy(&Area::SCREEN);
        } else {
            brush().erase();
        }
    }

    #[inline(never)]
    fn cut(&mut self) {
        self.wait();
        self.flip();
        self.lacks_page = true;
        if self.darkness == BLACKNESS {
            // Nobody sees this take time, so none need be made up.
            brush().litter.forget();
            brush().copy(&Area::SCREEN);
            self.lacks_page = false;
            self.restart_clock();
            self.due = self.due.wrapping_add(1 << 8);
        }
    }

    #[inline(never)]
    fn wipe(&mut self, left: i16) {
        video::reveal(&Area { left, right: left + 2, top: PICTURE_TOP, bottom: PICTURE_TOP + SCREEN_HEIGHT });
    }

    #[inline(never)]
    fn paint(&mut self, cutout: &Cutout) {
        let is_glyph = cutout.reel == Reel::Font;
        if is_glyph && cutout.image >= GLYPHS {
            return;
        }
        let ((sheet, frame), is_actor) = (story_frame(cutout), cutout.reel.is_actor());
        if sheet == StorySheet::Chamber {
            // Now, while the screen is dark.
            self.bank(StorySheet::Cast);
        }
        let (bank, mut pose, mut x) = (self.bank(sheet), 2 * frame + u16::from(cutout.mirrored), cutout.x);
        let y = i16::from(cutout.y) + i16::from(PICTURE_TOP + u8::from(is_actor));
        brush().set_clip(if is_actor { &Area::PLAYFIELD } else { &Area::SCREEN });
        if self.paints_figures {
            // Letters need no erasing, since their box is filled again.
            if !is_glyph {
                brush().litter.add(Mark { pose, x, y, bank });
            }
            return video::draw_frame(pose, x, y, bank);
        }
        for _ in 0..if is_glyph { 1 } else { STRIPS } {
            video::stamp_frame(pose, x, y, bank);
            (pose, x) = (pose + 2, x + i16::from(STRIP_WIDTH));
        }
    }

    #[inline(never)]
    fn fill(&mut self, area: &Area, ink: u8) {
        let on_screen = Area { top: PICTURE_TOP + area.top, bottom: PICTURE_TOP + area.bottom, ..*area };
        video::fill(
            &on_screen,
            if ink < ink::PANEL_SET { block::FIXED + ink } else { ink },
            !self.paints_figures,
        );
    }

    fn glyph_widths(&self) -> &GlyphWidths {
        &GLYPH_WIDTHS
    }
}
