//! The plain drawing of what game code asks for, which every renderer must match.

use beamsmith_art::{CLEAR, Colour, Hue, Picture, Pixel};

use crate::card::Card;
use crate::effects::{Effect, Timeline, Treatment};
use crate::specks::Flight;
use crate::{Display, Game, Gamut, Placement, Screenful, Still, TileFrame, Window, entry};

/// A call from game code. [`entry`] describes each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each mirrors the entry of the same name")]
pub enum Call {
    EnterLevel(usize),
    StartPicture { x: i32, y: i32 },
    Draw(Placement),
    Launch(crate::Launch),
    HoldShots(bool),
    EndShots,
    ChangeTile { column: u8, row: u8, number: u16 },
    TextColours { ink: u8, paper: u8 },
    Print { column: u8, line: u8, text: Vec<u8> },
    ClearLine(u8),
    HideLine(u8),
    ShowStill(u8),
    Effect(Effect),
    ShowPicture,
}

/// One character on screen.
#[derive(Clone, Copy, Debug)]
struct Letter {
    code: u8,
    ink: u8,
    paper: u8,
}

#[derive(Clone, Debug)]
struct TextLine {
    shown: bool,
    letters: Vec<Letter>,
}

/// The state that a game's calls have built up.
#[derive(Clone, Debug)]
pub struct Reference<'a> {
    game: &'a Game,
    level: usize,
    cells: Vec<u16>,
    pictures_shown: u32,
    camera: (u32, u32),
    sprites: Vec<Placement>,
    room_left: Vec<u8>,
    specks: Flight,
    pen: Letter,
    text: Vec<TextLine>,
    /// The still that is up, or else the panel.
    card: Option<Card<'a>>,
    is_still: bool,
    effects: Timeline,
    treatment: Option<Treatment>,
}

impl<'a> Reference<'a> {
    /// The state before any call.
    pub fn new(game: &'a Game) -> Self {
        let (columns, lines) = game.text_grid();
        let pen = Letter { code: 0, ink: 7, paper: 0 };
        Self {
            game,
            level: 0,
            cells: game.levels[0].map.cells.clone(),
            pictures_shown: 0,
            camera: (0, 0),
            sprites: Vec::new(),
            specks: Flight::new(game.specks),
            room_left: vec![0; game.groups.len()],
            pen,
            text: vec![TextLine { shown: false, letters: vec![pen; columns as usize] }; lines as usize],
            card: Card::panel(game),
            is_still: false,
            effects: Timeline::entering(&game.screen_effects, 0),
            treatment: None,
        }
    }

    /// The level last entered.
    pub fn level(&self) -> usize {
        self.level
    }

    /// The map pixel at the top left of the picture last started.
    pub fn camera(&self) -> (u32, u32) {
        self.camera
    }

    /// Whether the picture last shown was under a tint or a fade, in a level that has no tint of its own.
    pub fn had_passing_filter(&self) -> bool {
        self.treatment.is_some_and(Treatment::filters)
            && self.game.screen_effects.tint_of(self.level) == entry::NO_TINT
    }

    /// Whether the picture last shown was shaken.
    pub fn was_shaken(&self) -> bool {
        self.treatment.is_some_and(|treatment| treatment.lift > 0)
    }

    /// How many lines of text are shown.
    pub fn lines_shown(&self) -> usize {
        self.text.iter().filter(|line| line.shown).count()
    }

    /// The still that is up, or else the panel, with its text.
    pub fn card(&self) -> Option<(Window, Picture)> {
        self.card.as_ref().map(|card| (card.window, card.picture.clone()))
    }

    /// Carries out a call, and returns the screen if the call changes it.
    pub fn call(&mut self, call: &Call) -> Option<Screenful> {
        let colours = [self.pen.paper, self.pen.ink]
            .map(|number| self.game.display.text_colours[usize::from(number)].opaque());
        if self.card.as_mut().is_some_and(|card| card.write(call, colours)) {
            return None;
        }
        match *call {
            Call::ShowStill(still) => return self.show_still(still),
            Call::ShowPicture if self.is_still => {
                self.forget_sprites();
                return Some(self.blank());
            }
            Call::EnterLevel(level) => return self.enter(level),
            Call::ShowPicture => return Some(self.show()),
            Call::StartPicture { x, y } => self.start(x, y),
            Call::Draw(placement) => self.draw(placement),
            Call::Effect(effect) => self.effects.start(effect, &self.game.screen_effects),
            Call::Launch(launch) => self.specks.launch(launch),
            Call::HoldShots(are_held) => self.specks.are_shots_held = are_held,
            Call::EndShots => self.specks.end(),
            Call::ChangeTile { column, row, number } => {
                self.game.levels[self.level].map.change(&mut self.cells, column.into(), row.into(), number);
            }
            Call::TextColours { ink, paper } => (self.pen.ink, self.pen.paper) = (ink & 7, paper & 7),
            Call::Print { column, line, ref text } => self.print(column, line, text.iter().copied()),
            Call::ClearLine(line) => self.print(0, line, std::iter::repeat(b' ')),
            Call::HideLine(hidden) => {
                for (number, line) in self.text.iter_mut().enumerate() {
                    line.shown &= hidden != entry::ALL_LINES && usize::from(hidden) != number;
                }
            }
        }
        None
    }

    /// The screen before the first picture and between levels, or while a still is up.
    pub fn blank(&self) -> Screenful {
        Screenful { size: self.game.display.screen, parts: self.card().into_iter().collect() }
    }

    fn enter(&mut self, level: usize) -> Option<Screenful> {
        self.cells.clone_from(&self.game.levels.get(level)?.map.cells);
        (self.level, self.pictures_shown, self.camera) = (level, 0, (0, 0));
        self.effects = Timeline::entering(&self.game.screen_effects, level);
        self.specks = Flight::new(self.game.specks);
        self.forget_sprites();
        Some(self.start_afresh(None))
    }

    fn show_still(&mut self, number: u8) -> Option<Screenful> {
        let still = self.game.cards.stills.get(usize::from(number));
        (still.is_some() || number == entry::NO_STILL && self.is_still).then(|| self.start_afresh(still))
    }

    fn start_afresh(&mut self, still: Option<&'a Still>) -> Screenful {
        self.text.iter_mut().for_each(|line| line.shown = false);
        self.card = still.map(|still| Card::still(self.game, still)).or_else(|| Card::panel(self.game));
        self.is_still = still.is_some();
        self.blank()
    }

    fn start(&mut self, x: i32, y: i32) {
        let (last_x, last_y) = self.game.camera_limits(self.level);
        self.camera = (x.clamp(0, last_x as i32) as u32, y.clamp(0, last_y as i32) as u32);
        self.sprites.clear();
        self.room_left.clone_from(&self.game.levels[self.level].limits);
    }

    /// Nothing more can be drawn until the next picture is started.
    fn forget_sprites(&mut self) {
        self.sprites.clear();
        self.room_left.fill(0);
    }

    fn draw(&mut self, placement: Placement) {
        let sprite = placement.pose.sprite;
        let room_left = &mut self.room_left[self.game.sprites[sprite].group];
        let in_level = self.game.levels[self.level].poses.contains(&placement.pose);
        if in_level && *room_left > 0 && self.game.is_on_screen(sprite, placement.x, placement.y) {
            *room_left -= 1;
            self.sprites.push(placement);
        }
    }

    fn print(&mut self, column: u8, line: u8, text: impl Iterator<Item = u8>) {
        let Some(line) = self.text.get_mut(usize::from(line)) else { return };
        line.shown = true;
        for (letter, code) in line.letters.iter_mut().skip(column.into()).zip(text) {
            *letter = Letter { code, ..self.pen };
        }
    }

    fn show(&mut self) -> Screenful {
        let (level, window) = (&self.game.levels[self.level], self.game.display.view);
        let (treatment, steady) = (*self.treatment.insert(self.effects.step()), self.camera);
        self.camera = treatment.jolted(steady, self.game, self.level);
        let shift = (steady.0 as i32 - self.camera.0 as i32, steady.1 as i32 - self.camera.1 as i32);
        let behind =
            |x, y| level.backdrop.as_ref().map_or(CLEAR, |backdrop| backdrop.pixel(self.camera, x, y));
        let mut view = Picture::from_fn(window.width, window.height, behind);
        self.paint_cells(&mut view, |frame| Some(&frame.picture));
        for placement in &self.sprites {
            self.paint_over(
                &mut view,
                &self.game.picture(placement.pose),
                placement.x + shift.0,
                placement.y + shift.1,
            );
        }
        self.specks.advance(self.pictures_shown, self.camera, &self.game.display, &mut view);
        self.paint_cells(&mut view, |frame| frame.front.as_ref());
        self.camera = steady;
        let view = treatment.apply(view, self.game);
        let parts = [(window, view)].into_iter().chain(self.lines_of_text()).chain(self.card()).collect();
        self.pictures_shown += 1;
        self.forget_sprites();
        Screenful { size: self.game.display.screen, parts }
    }

    /// Paints one `part` of each cell in view.
    fn paint_cells(&self, view: &mut Picture, part: impl Fn(&TileFrame) -> Option<&Picture>) {
        let map = &self.game.levels[self.level].map;
        let side = map.tile_size;
        // Along one axis: each cell that shows, and where in the view it starts.
        let in_view = |from: u32, pixels: u32| {
            (from / side..(from + pixels).div_ceil(side))
                .map(move |cell| (cell, (cell * side) as i32 - from as i32))
        };
        for (row, y) in in_view(self.camera.1, view.height()) {
            for (column, x) in in_view(self.camera.0, view.width()) {
                let kind = &map.kinds[usize::from(self.cells[(row * map.width + column) as usize])];
                if let Some(picture) = part(kind.frame_at(self.pictures_shown)) {
                    self.paint_over(view, picture, x, y);
                }
            }
        }
    }

    fn lines_of_text(&self) -> Vec<(Window, Picture)> {
        let Some(font) = &self.game.font else { return Vec::new() };
        let Display { text, text_colours, .. } = &self.game.display;
        let draw = |(number, line): (u32, &TextLine)| {
            let (width, height) = (line.letters.len() as u32 * font.width, font.height);
            let mut picture = Picture::new(width, height);
            for (left, letter) in (0..).step_by(font.width as usize).zip(&line.letters) {
                let glyph = Picture::from_fn(font.width, font.height, |x, y| {
                    let colour = if font.is_ink(letter.code, x, y) { letter.ink } else { letter.paper };
                    text_colours[usize::from(colour)].opaque()
                });
                self.paint_over(&mut picture, &glyph, left, 0);
            }
            (Window { top: text.top + number * height * text.scale, width, height, ..*text }, picture)
        };
        (0..).zip(&self.text).filter(|(_, line)| line.shown).map(draw).collect()
    }

    fn paint_over(&self, picture: &mut Picture, art: &Picture, left: i32, top: i32) {
        let (columns, rows) = (0..picture.width() as i32, 0..picture.height() as i32);
        for (y, row) in (top..).zip(art.rows()).filter(|(y, _)| rows.contains(y)) {
            for (x, &pixel) in (left..).zip(row).filter(|(x, pixel)| columns.contains(x) && pixel[3] != 0) {
                paint_pixel(&self.game.display, picture, (x as u32, y as u32), pixel);
            }
        }
    }
}

/// With fifteen colours, the other pixel of its pair takes its brightness.
pub(crate) fn paint_pixel(display: &Display, picture: &mut Picture, (x, y): (u32, u32), pixel: Pixel) {
    picture.set(x, y, pixel);
    if matches!(display.gamut, Gamut::Hues { has_both: true, .. })
        && let Some(bright) = Hue::is_bright(pixel)
        && x ^ 1 < picture.width()
        && picture.pixel(x ^ 1, y) != CLEAR
    {
        picture.set(x ^ 1, y, Hue::nearest(Colour::of(picture.pixel(x ^ 1, y))).colour(bright).opaque());
    }
}
