//! A scene in the princess's room, tick by tick.

use super::{
    Act, Cutout, Easel, Page, Reel, SceneName,
    pictures::place,
    scripts::{Step, Who},
    story_pose,
};
use crate::{
    Character, Flash, HERO_POSES, Outcome, Sound, State,
    display::{Area, figure::screen_x},
    random::{draw, next_flame},
    stored::Stored,
    tables::{assembler::opcode, sequences::PROGRAM},
};

/// The darkness at which nothing is seen. Each unit takes 4 from every red, green and blue.
pub const BLACKNESS: u8 = 64;
/// How long a fade stays at each darkness, and how long a flash lasts, in 120ths of a second.
pub const FADE_STEP: u8 = 4;

const STARS: [(u8, u8); 6] = [(20, 97), (16, 104), (23, 110), (17, 116), (24, 120), (18, 128)];
/// A star's fixed colour in each of its phases.
const STAR_COLOURS: [u8; 5] = [8, 7, 15, 15, 7];
// Images of `Reel::Room`.
const PILLAR: u8 = 2;
const FIRST_SAND: u8 = 10;

/// What one scene leaves for the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chamber {
    /// The left torch's flame, from 0 to 8.
    pub left_flame: u8,
    /// The right torch's.
    pub right_flame: u8,
    stars: [u8; 6],
}

impl Chamber {
    /// Before the first scene.
    pub const AT_LAUNCH: Self = Self { left_flame: 1, right_flame: 6, stars: [0, 1, 2, 3, 4, 0] };
}

/// A scene between two ticks.
#[derive(Debug, Clone)]
pub struct Scene {
    /// The random generator.
    pub random: u32,
    /// The princess. An actor whose frame is 0 is off stage.
    pub princess: Character,
    /// The vizier, the mouse or the prince.
    pub visitor: Character,
    /// The flames and the stars.
    pub chamber: Chamber,
    /// 0 for none, and from 1 when full to 7 when run out.
    pub hourglass: u8,
    /// The phase of the running sand.
    pub sand: Option<u8>,
    /// The sound that starts as soon as nothing is playing.
    pub pending: Option<Sound>,
    /// The flash with which the last tick began.
    pub flash: Flash,
    /// The darkness before the last tick, from which it went step by step to [`Self::darkness`].
    pub darkness_before: u8,
    /// From 0 to [`BLACKNESS`].
    pub darkness: u8,
    /// How long a tick lasts outside a fade, in 120ths of a second.
    pub tick_length: u8,
    name: SceneName,
    minutes: u16,
    next_step: u8,
    /// The step that runs ticks, and how many it has left.
    running: Step,
    countdown: u8,
    visitor_is: Who,
    flash_colour: Flash,
    flash_ticks: u8,
    /// The stars' phases as the scene began. They show again whenever the original repaints the whole screen.
    first_stars: [u8; 6],
    shown_stars: [u8; 6],
}

fn next_phase(phase: u8, phases: u8) -> u8 {
    if phase + 1 < phases { phase + 1 } else { 0 }
}

impl Scene {
    /// Sets a scene up, with `minutes` on the clock.
    #[inline(always)]
    pub fn new(name: SceneName, random: u32, minutes: u16, mut chamber: Chamber) -> Self {
        chamber.stars.iter_mut().for_each(|phase| *phase = next_phase(*phase, 5));
        Self {
            random,
            princess: Character::ZERO,
            visitor: Character::ZERO,
            chamber,
            hourglass: 0,
            sand: None,
            pending: None,
            flash: Flash::None,
            darkness_before: BLACKNESS,
            darkness: BLACKNESS,
            tick_length: 12,
            name,
            minutes,
            next_step: 0,
            running: Step::Show,
            countdown: 0,
            visitor_is: Who::Friend,
            flash_colour: Flash::None,
            flash_ticks: 0,
            first_stars: chamber.stars,
            shown_stars: chamber.stars,
        }
    }

    /// The page that it plays on, and that page's colours.
    pub fn page(&self) -> (Page, Act) {
        match self.name {
            SceneName::Intro => (Page::Room, Act::Opening),
            SceneName::TimeUp => (Page::Room, Act::Later),
            _ => (Page::RoomAboveStatus, Act::Later),
        }
    }

    /// Plays the next tick, and says whether there was one.
    #[inline(never)]
    pub fn tick(&mut self) -> bool {
        while self.countdown == 0 {
            let Some(step) = self.name.script().get(usize::from(self.next_step)) else { return false };
            self.next_step += 1;
            self.obey(step);
        }
        advance(&mut self.visitor);
        advance(&mut self.princess);
        self.chamber.right_flame = next_flame(self.chamber.right_flame, self.draw());
        self.chamber.left_flame = next_flame(self.chamber.left_flame, self.draw());
        self.sand = self.sand.map(|sand| next_phase(sand, 3));
        if !matches!(self.running, Step::Run(_)) || self.countdown % 2 == 1 {
            let star = usize::from(self.draw() % 6);
            self.chamber.stars[star] = next_phase(self.chamber.stars[star], 5);
            self.shown_stars[star] = self.chamber.stars[star];
        }
        self.light();
        true
    }

    #[inline(never)]
    fn draw(&mut self) -> u16 {
        draw(&mut self.random)
    }

    /// Takes the tick's flash and its steps of a fade.
    fn light(&mut self) {
        self.flash = if self.flash_ticks == 0 { Flash::None } else { self.flash_colour };
        self.flash_ticks = self.flash_ticks.saturating_sub(1);
        self.darkness_before = self.darkness;
        let steps = self.tick_length.div_ceil(FADE_STEP);
        match self.running {
            Step::FadeIn => {
                self.darkness = self.darkness.saturating_sub(steps);
                self.countdown = self.darkness;
            }
            Step::FadeOut => {
                self.darkness = (self.darkness + steps).min(BLACKNESS);
                self.countdown = BLACKNESS - self.darkness;
            }
            _ => self.countdown -= 1,
        }
        if self.flash != Flash::None || self.darkness != self.darkness_before {
            self.shown_stars = self.first_stars;
        }
    }

    fn obey(&mut self, step: &Step) {
        self.running = *step;
        match *step {
            Step::Place(who, sequence, x, y, facing) => {
                let actor = self.actor(who);
                (actor.sequence, actor.x, actor.y, actor.facing) = (sequence.offset(), x, y, facing);
                actor.frame = 1;
                advance(actor);
            }
            Step::Start(who, sequence) => self.actor(who).sequence = sequence.offset(),
            Step::HideVisitor => self.visitor.frame = 0,
            Step::Cue(sound) => self.pending = Some(sound),
            Step::Run(ticks) | Step::Linger(ticks) => self.countdown = ticks,
            Step::FadeIn | Step::FadeOut => self.countdown = BLACKNESS,
            Step::Show => self.darkness = 0,
            Step::TickLength(sixtieths) => self.tick_length = 2 * sixtieths,
            Step::Hourglass(number) => self.hourglass = number,
            Step::Sand => self.sand = Some(0),
            Step::SandByTime => {
                self.sand = Some(0);
                self.hourglass = match self.minutes {
                    ..=5 => 6,
                    6..=16 => 5,
                    17..=32 => 4,
                    33..=64 => 3,
                    _ => 2,
                };
            }
            Step::Lightning(ticks) => (self.flash_colour, self.flash_ticks) = (Flash::White, ticks),
        }
    }

    fn actor(&mut self, who: Who) -> &mut Character {
        if who == Who::Princess {
            return &mut self.princess;
        }
        self.visitor_is = who;
        &mut self.visitor
    }

    /// Paints the last tick's figures over its page.
    #[inline(never)]
    pub fn list(&self, easel: &mut impl Easel) {
        place(easel, Reel::Flames, self.chamber.right_flame + 1, 211, 99);
        place(easel, Reel::Flames, self.chamber.left_flame + 1, 93, 99);
        let (princess, visitor) =
            (cutout(&self.princess, Who::Princess), cutout(&self.visitor, self.visitor_is));
        let (behind, before) =
            if visitor.y < princess.y { (&visitor, &princess) } else { (&princess, &visitor) };
        easel.paint(behind);
        easel.paint(before);
        if self.hourglass != 0 {
            place(easel, Reel::Room, PILLAR + self.hourglass, 152, 141);
        }
        place(easel, Reel::Room, PILLAR, 240, 120);
        if let Some(sand) = self.sand {
            place(easel, Reel::Room, FIRST_SAND + sand, 160, 157);
        }
        for (&(x, y), &phase) in STARS.iter().zip(&self.shown_stars) {
            let pixel = Area { left: x.into(), right: i16::from(x) + 1, top: y, bottom: y + 1 };
            easel.fill(&pixel, STAR_COLOURS[usize::from(phase)]);
        }
    }
}

/// Runs an actor's sequence up to its next frame. Only the sequences move actors, and nobody hears their steps.
#[inline(never)]
fn advance(actor: &mut Character) {
    while actor.frame != 0 {
        let byte = |ahead: u16| PROGRAM.get(usize::from(actor.sequence + ahead)).copied().unwrap_or(0);
        let (code, operand, high) = (byte(0), byte(1), byte(2));
        actor.sequence += 1;
        match code {
            opcode::GOTO => actor.sequence = u16::from_le_bytes([operand, high]),
            opcode::REVERSE => actor.facing = actor.facing.reversed(),
            opcode::FORWARD => {
                actor.move_forward(operand.into());
                actor.sequence += 1;
            }
            opcode::BE | opcode::PLAY => actor.sequence += 1,
            frame => return actor.frame = frame,
        }
    }
}

#[inline(never)]
fn cutout(actor: &Character, who: Who) -> Cutout {
    let pose = &HERO_POSES[usize::from(actor.frame)];
    let ((reel, (image, forward, half_pixel)), down) = match who {
        Who::Friend => ((Reel::Prince, (pose.image, pose.shift_x, pose.half_pixel)), pose.shift_y),
        _ => (story_pose(actor.frame), 0),
    };
    let (x, y) = (screen_x(actor, forward, half_pixel), actor.y.wrapping_add_signed(down));
    Cutout { x, y, reel, image, ink: 0, mirrored: !actor.faces_left() }
}

impl State {
    /// The scene that the last tick led to, if any. That of a new level is there once the level has started.
    #[inline(always)]
    pub fn scene(&self, chamber: Chamber) -> Option<Scene> {
        let (name, random, flash_ticks) = match self.outcome {
            Outcome::Won => (SceneName::Ending, self.random, self.flash_ticks),
            Outcome::TimeUp if self.hero.is_alive() => (SceneName::TimeUp, self.random, self.flash_ticks),
            _ => (self.level_scene()?, self.scene_seed, self.scene_flash_ticks),
        };
        let scene = Scene::new(name, random, self.minutes, chamber);
        Some(Scene { flash_ticks, flash_colour: self.flash_colour, ..scene })
    }

    fn level_scene(&self) -> Option<SceneName> {
        let is_due = self.telling.scenes && self.outcome == Outcome::NextLevel;
        if is_due { SceneName::before_level(self.level_number, self.minutes) } else { None }
    }

    /// Takes from a new level's scene what it leaves behind, so that the game is the same however much is watched.
    #[inline(never)]
    pub(crate) fn sit_through_scene(&mut self) {
        let Some(name) = self.level_scene() else { return };
        (self.scene_seed, self.scene_flash_ticks) = (self.random, self.flash_ticks);
        let mut scene = Scene::new(name, self.random, self.minutes, Chamber::AT_LAUNCH);
        while scene.tick() {}
        // The original keeps the princess in the opponent's record, which rules read even when he is absent.
        let Character { sequence, frame, x, y, .. } = scene.princess;
        (self.random, self.opponent) = (scene.random, Character { sequence, frame, x, y, ..self.actor });
    }
}
