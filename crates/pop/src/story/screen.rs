//! The story's pictures in RGB.

use beamsmith_pop_rules::{
    Flash,
    display::{Area, Blit, GlyphWidths, Layer, Piece, SCREEN_HEIGHT, Set},
    story::{Act, Cutout, Easel, Reel},
};

use super::StoryArt;
use crate::paint::{Canvas, font};

/// The page that is shown, the figures over it, and the page that comes next.
#[derive(Debug, Clone)]
pub struct Screen {
    art: StoryArt,
    widths: GlyphWidths,
    next_page: Canvas,
    page: Canvas,
    /// The page with its figures.
    shown: Canvas,
    paints_figures: bool,
}

impl Screen {
    /// A black screen.
    pub fn new(art: StoryArt) -> Self {
        let (widths, [next_page, page, shown]) = (font::widths(art.reel(Reel::Font)), Default::default());
        Self { art, widths, next_page, page, shown, paints_figures: false }
    }

    /// What is seen.
    pub fn picture(&self, darkness: u8, flash: Flash) -> Canvas {
        let mut canvas = self.shown.clone();
        if flash != Flash::None {
            canvas.flash(flash, SCREEN_HEIGHT);
        }
        if darkness != 0 {
            canvas.darken(darkness);
        }
        canvas
    }

    /// Whether the last thing begun was figures, and not a page.
    pub(super) fn has_figures(&self) -> bool {
        self.paints_figures
    }

    fn canvas(&mut self) -> (&mut Canvas, &StoryArt) {
        (if self.paints_figures { &mut self.shown } else { &mut self.next_page }, &self.art)
    }
}

impl Easel for Screen {
    fn begin_page(&mut self, act: Act) {
        self.art.colour_panel(act);
        (self.next_page, self.paints_figures) = (Canvas::default(), false);
    }

    fn begin_figures(&mut self) {
        self.shown.clone_from(&self.page);
        self.paints_figures = true;
    }

    fn cut(&mut self) {
        self.page.clone_from(&self.next_page);
        self.shown.clone_from(&self.next_page);
    }

    fn wipe(&mut self, left: i16) {
        for canvas in [&mut self.page, &mut self.shown] {
            canvas.copy_columns(&self.next_page, left as usize..left as usize + 2);
        }
    }

    fn paint(&mut self, &Cutout { x, y, reel, image, ink, mirrored }: &Cutout) {
        let (canvas, art) = self.canvas();
        let Some(pixels) = art.reel(reel).get(image) else { return };
        let (layer, clip) = match reel.is_actor() {
            true => (Layer::Middle, Area::PLAYFIELD),
            false => (Layer::Caption, Area::SCREEN),
        };
        let blit = reel.blit(image);
        let piece =
            Piece { x, y: y.into(), clip, set: Set::Scenery, image, blit, detail: 0, layer, mirrored };
        canvas.paint_image(&piece, pixels, (blit == Blit::Stencil).then(|| art.colour(ink)));
    }

    fn fill(&mut self, area: &Area, ink: u8) {
        let (canvas, art) = self.canvas();
        canvas.fill(*area, art.colour(ink));
    }

    fn glyph_widths(&self) -> &GlyphWidths {
        &self.widths
    }
}
