//! The order and the timing of the story.

use core::mem;

use super::{Key, Request, Stage};
use crate::{
    Flash, Jukebox, Sound,
    display::SCREEN_WIDTH,
    random::{draw, pick_quiz},
    rules::story::level,
    story::{Act, BLACKNESS, Chamber, Easel, FADE_STEP, Hall, Page, Scene, SceneName},
};

/// The finale fades only the palace's colours out, and they are all black after so many steps.
const PALACE_BRIGHTNESS: u8 = 61;
/// For how many steps of a fade the cursor is hidden, and then shown.
const BLINK_STEPS: u8 = 3;

/// What cut a part of the story short.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Interruption {
    /// Any key but those below.
    Key,
    /// The saved game has been loaded.
    Loaded,
    /// The key that goes to the opening.
    Titles,
    /// The key that leaves the program.
    Quit,
}

type Told = Result<(), Interruption>;

/// Tells the story on a stage, and keeps what lasts from one part of it to the next.
#[derive(Debug)]
pub struct Narrator<S> {
    /// The machine.
    pub stage: S,
    /// The random generator, while no game has it.
    pub random: u32,
    /// Whether the sound is off. Time passes as if it were on.
    pub is_muted: bool,
    /// What the last scene left.
    pub chamber: Chamber,
    pub(super) jukebox: Jukebox,
    /// Whether the saved game may be loaded.
    pub(super) offers_load: bool,
    /// The key that was pressed last.
    key: Key,
    darkness: u8,
    /// Whether plain keys are ignored.
    is_deaf: bool,
}

impl<S: Stage> Narrator<S> {
    /// As at launch, which discards the first random number.
    pub fn new(stage: S, mut random: u32) -> Self {
        draw(&mut random);
        let (jukebox, chamber) = (Jukebox::SILENT, Chamber::AT_LAUNCH);
        Self {
            stage,
            random,
            is_muted: false,
            jukebox,
            chamber,
            offers_load: false,
            key: Key::None,
            darkness: BLACKNESS,
            is_deaf: false,
        }
    }

    /// The titles and the story, up to the demo.
    #[inline(never)]
    pub fn opening(&mut self) -> Told {
        self.silence();
        self.darken();
        pick_quiz(&mut self.random);
        self.prepare(Page::Palace, Act::Opening);
        self.forget_keys()?;
        self.fade_in()?;
        self.start(Sound::TuneTitle);
        self.stage.prefetch(level::FIRST);
        for &(page, sixtieths) in &[
            (Page::Presents, 130),
            (Page::Palace, 205),
            (Page::Author, 65),
            (Page::Palace, 270),
            (Page::Logo, 235),
        ] {
            // Each page is painted before the hold that precedes it, which hides the time that takes.
            self.prepare(page, Act::Opening);
            self.hold(sixtieths)?;
            self.stage.easel().cut();
        }
        self.prepare(Page::Absence, Act::Opening);
        self.wait_for_silence()?;
        self.start(Sound::TuneAbsence);
        self.wipe()?;
        self.hold(600)?;
        self.fade_out(BLACKNESS)?;
        self.scene(&mut Scene::new(SceneName::Intro, self.random, 0, self.chamber))?;
        self.prepare(Page::Marry, Act::Opening);
        self.fade_in()?;
        self.prepare(Page::Logo, Act::Opening);
        self.wait_for_silence()?;
        self.wipe()?;
        self.credits()
    }

    fn credits(&mut self) -> Told {
        self.prepare(Page::Credits, Act::Opening);
        self.hold(120)?;
        self.wipe()?;
        let mut hall = Hall::EMPTY;
        self.stage.read_hall(&mut hall);
        self.prepare_hall(&hall, Act::Opening);
        self.hold(360)?;
        if hall.count() != 0 {
            self.wipe()?;
            self.hold(240)?;
        }
        self.fade_out(BLACKNESS)
    }

    /// A scene, once there is silence. Its tune may play on afterwards.
    #[inline(never)]
    pub fn scene(&mut self, scene: &mut Scene) -> Told {
        let (page, act) = scene.page();
        self.darken();
        self.prepare(page, act);
        self.stage.easel().cut();
        let mut told = self.wait_for_silence();
        while told.is_ok() && scene.tick() {
            told = self.show_tick(scene);
        }
        (self.random, self.chamber) = (scene.random, scene.chamber);
        told
    }

    fn show_tick(&mut self, scene: &mut Scene) -> Told {
        self.stage.easel().begin_figures();
        scene.list(self.stage.easel());
        if self.jukebox.playing().is_none()
            && let Some(sound) = scene.pending.take()
        {
            self.start(sound);
        }
        let mut flash = scene.flash;
        self.darkness = scene.darkness_before;
        if self.darkness == scene.darkness {
            self.pass(flash, FADE_STEP)?;
            return self.pass(Flash::None, scene.tick_length - FADE_STEP);
        }
        while self.darkness != scene.darkness {
            self.darkness =
                if self.darkness < scene.darkness { self.darkness + 1 } else { self.darkness - 1 };
            self.pass(mem::take(&mut flash), FADE_STEP)?;
        }
        Ok(())
    }

    /// What follows the last scene of a game that was won with this on the clock.
    #[inline(never)]
    pub fn finale(&mut self, minutes: u16, minute_ticks: u16) -> Told {
        self.darken();
        self.prepare(Page::Hail, Act::Later);
        self.is_deaf = true;
        let told = self.hail(minutes, minute_ticks);
        self.is_deaf = false;
        told
    }

    fn hail(&mut self, minutes: u16, minute_ticks: u16) -> Told {
        self.start(Sound::TuneFinale);
        self.fade_in()?;
        self.prepare(Page::Palace, Act::Later);
        self.hold(900)?;
        self.wipe()?;
        let mut hall = Hall::EMPTY;
        self.stage.read_hall(&mut hall);
        let place = hall.admit(minutes, minute_ticks);
        self.prepare_hall(&hall, Act::Later);
        self.hold(160)?;
        if let Some(place) = place {
            self.fade_out(PALACE_BRIGHTNESS)?;
            self.ask_name(&mut hall, place)?;
            self.prepare(Page::Palace, Act::Later);
            self.hold(120)?;
            self.wipe()?;
        }
        self.wait_for_silence()?;
        self.fade_out(PALACE_BRIGHTNESS)
    }

    /// Fades the hall of fame in, has the name in `place` typed, and writes the file.
    fn ask_name(&mut self, hall: &mut Hall, place: u8) -> Told {
        self.darken();
        self.stage.easel().cut();
        self.stage.easel().begin_figures();
        hall.list_box(place, false, self.stage.easel());
        self.brighten()?;
        let mut steps = 0;
        while self.key != Key::Enter || hall.name(place).is_empty() {
            match self.key {
                Key::Typed(code) => hall.append(place, code, self.stage.easel().glyph_widths()),
                Key::Erase => _ = hall.erase(place),
                Key::Clear => while hall.erase(place) {},
                _ => {}
            }
            self.stage.easel().begin_figures();
            hall.list_box(place, steps >= BLINK_STEPS, self.stage.easel());
            steps = if steps + 1 < 2 * BLINK_STEPS { steps + 1 } else { 0 };
            if self.pass(Flash::None, FADE_STEP) == Err(Interruption::Quit) {
                return Err(Interruption::Quit);
            }
        }
        let is_kept = self.stage.write_hall(hall);
        self.prepare_hall(hall, Act::Later);
        if !is_kept {
            Hall::list_failure(self.stage.easel());
        }
        self.stage.easel().cut();
        Ok(())
    }

    #[inline(never)]
    pub(super) fn darken(&mut self) {
        self.darkness = BLACKNESS;
        self.stage.pass(BLACKNESS, Flash::None, 0);
    }

    #[inline(never)]
    fn prepare(&mut self, page: Page, act: Act) {
        self.stage.easel().begin_page(act);
        page.list(self.stage.easel());
    }

    #[inline(never)]
    fn prepare_hall(&mut self, hall: &Hall, act: Act) {
        self.prepare(Page::Hall, act);
        hall.list(self.stage.easel());
    }

    /// Fades the new page in.
    fn fade_in(&mut self) -> Told {
        self.stage.easel().cut();
        self.brighten()
    }

    #[inline(never)]
    fn brighten(&mut self) -> Told {
        self.darkness = BLACKNESS;
        while self.darkness != 0 {
            self.darkness -= 1;
            self.pass(Flash::None, FADE_STEP)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn fade_out(&mut self, steps: u8) -> Told {
        while self.darkness != steps {
            self.darkness += 1;
            self.pass(Flash::None, FADE_STEP)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn wipe(&mut self) -> Told {
        for pair in 0..(SCREEN_WIDTH / 2) as u8 {
            self.stage.easel().wipe(2 * i16::from(pair));
            self.pass(Flash::None, 1)?;
        }
        Ok(())
    }

    fn hold(&mut self, sixtieths: u16) -> Told {
        self.wait(2 * sixtieths)
    }

    /// Keeps the picture until nothing is playing.
    pub fn wait_for_silence(&mut self) -> Told {
        self.wait(self.jukebox.time_left())
    }

    /// Even where keys are otherwise ignored, one ends this.
    #[inline(never)]
    fn wait(&mut self, mut time: u16) -> Told {
        while time != 0 {
            let step = time.min(FADE_STEP.into());
            self.pass(Flash::None, step as u8)?;
            time =
                if self.is_deaf && !matches!(self.key, Key::None | Key::Ignored) { 0 } else { time - step };
        }
        Ok(())
    }

    #[inline(never)]
    fn pass(&mut self, flash: Flash, time: u8) -> Told {
        self.stage.pass(self.darkness, flash, time);
        self.jukebox.pass(time);
        self.listen()
    }

    /// Drops the keys that were pressed before, so that they skip nothing.
    #[inline(never)]
    pub(super) fn forget_keys(&mut self) -> Told {
        loop {
            match self.stage.key() {
                Key::None => return Ok(()),
                Key::Asks(Request::Quit) => return Err(Interruption::Quit),
                _ => {}
            }
        }
    }

    /// Reads a key.
    #[inline(never)]
    pub(super) fn listen(&mut self) -> Told {
        self.key = self.stage.key();
        match self.key {
            Key::Asks(Request::Quit) => Err(Interruption::Quit),
            Key::Asks(Request::Titles) => Err(Interruption::Titles),
            Key::Asks(Request::Mute) => {
                self.toggle_mute();
                self.key = Key::Ignored;
                Ok(())
            }
            Key::Asks(Request::Load) if self.offers_load => {
                self.stage.load().map_or(Ok(()), |()| Err(Interruption::Loaded))
            }
            Key::None | Key::Ignored => Ok(()),
            _ if self.is_deaf => Ok(()),
            _ => Err(Interruption::Key),
        }
    }

    #[inline(never)]
    fn start(&mut self, sound: Sound) {
        self.jukebox.start(sound);
        if !self.is_muted {
            self.stage.play(sound);
        }
    }

    #[inline(never)]
    pub(super) fn silence(&mut self) {
        self.jukebox = Jukebox::SILENT;
        self.stage.silence();
    }

    pub(super) fn toggle_mute(&mut self) {
        self.is_muted ^= true;
        self.stage.silence();
    }
}
