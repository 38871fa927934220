//! Holding each picture's time against the build's promise.

use std::collections::VecDeque;

use beamsmith_game_api::Reference;
use beamsmith_sprinter::game::Compiled;
use beamsmith_timing::sprinter::FRAME;
use beamsmith_z80::TStates;

use crate::SCENE_IS_LATE;
use crate::stopwatch::{SETTLING_PICTURES, Tally};
use beamsmith_project::Project;
use beamsmith_project::sprinter::{camera_step, sound_time};

/// A screen is drawn over the picture before last, so these many pictures bear on one's time.
const REACH: usize = 3;

/// What a picture on its way to the screen is held to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deadline {
    /// It is a blank screen, or among a level's first.
    None,
    /// It asks for more than the build allowed for, and is only counted if it is late.
    Counted,
    Promised,
}

pub struct Timekeeper<'a> {
    compiled: &'a Compiled,
    picture: u64,
    /// The sound's ticks fall anywhere, and come out of the game's time.
    sound: u32,
    /// Whether nothing but the renderer can make a picture late.
    is_scene: bool,
    pub tally: Tally,
    /// When game code or the renderer last got the CPU.
    since: u64,
    game_time: u64,
    last_shown: u64,
    pictures_in_level: usize,
    /// How many pictures in a row have had no changed tile, no drawing by the game, no shake and no extra text.
    plain_pictures: usize,
    camera: (u32, u32),
    was_still: bool,
    waiting: VecDeque<Deadline>,
}

impl<'a> Timekeeper<'a> {
    pub fn new(project: &Project, compiled: &'a Compiled, is_played: bool) -> Self {
        let frames = project.game.display.frames_per_picture;
        Self {
            compiled,
            picture: FRAME * u64::from(frames),
            sound: sound_time(project),
            is_scene: is_played && !project.has_game_code(),
            tally: Tally::default(),
            since: 0,
            game_time: 0,
            last_shown: 0,
            pictures_in_level: 0,
            plain_pictures: REACH,
            camera: (0, 0),
            was_still: false,
            waiting: VecDeque::new(),
        }
    }

    pub fn game_resumes(&mut self, now: u64) {
        self.since = now;
    }

    pub fn game_pauses(&mut self, now: u64) {
        self.game_time += now - std::mem::replace(&mut self.since, now);
    }

    /// The next pictures share their time with setting a level or a life up.
    pub fn settle(&mut self) {
        self.pictures_in_level = 0;
    }

    pub fn blank_offered(&mut self) {
        self.settle();
        self.waiting.push_back(Deadline::None);
    }

    /// The game has asked for work that its own time must pay for.
    pub fn extra_work(&mut self) {
        self.plain_pictures = 0;
    }

    /// Fails if the picture kept to the settings, and took longer than the build said that it could.
    pub fn drawn(&mut self, now: u64, reference: &Reference) -> Result<(), String> {
        let drawing = (now - std::mem::replace(&mut self.since, now)) as u32;
        let (game_time, deadline) = (std::mem::take(&mut self.game_time), self.deadline(reference));
        self.waiting.push_back(deadline);
        if deadline != Deadline::None {
            self.tally.note_game_time(game_time as u32, reference);
        }
        if deadline != Deadline::Promised {
            return Ok(());
        }
        let given = TStates((self.picture as u32).saturating_sub(drawing));
        self.tally.least_given = self.tally.least_given.into_iter().chain([given]).min();
        match self.compiled.report.levels[reference.level()].drawing_tstates + self.sound {
            most if drawing > most => {
                Err(format!("a picture took {drawing} T to draw, and the build promised {most} T"))
            }
            _ => Ok(()),
        }
    }

    fn deadline(&mut self, reference: &Reference) -> Deadline {
        let step = camera_step(std::mem::replace(&mut self.camera, reference.camera()), reference.camera());
        let was_still = std::mem::replace(&mut self.was_still, step == 0);
        if reference.lines_shown() > self.compiled.settings.text_lines as usize || reference.was_shaken() {
            self.extra_work();
        }
        self.plain_pictures += 1;
        self.pictures_in_level += 1;
        let scroll = self.compiled.report.levels[reference.level()].scroll;
        match step <= scroll && (scroll > 0 || was_still) && self.plain_pictures > REACH {
            _ if self.pictures_in_level <= SETTLING_PICTURES => Deadline::None,
            true => Deadline::Promised,
            false => Deadline::Counted,
        }
    }

    pub fn shown(&mut self, now: u64) -> Result<(), String> {
        let lasted = now - std::mem::replace(&mut self.last_shown, now);
        let deadline = self.waiting.pop_front().unwrap_or(Deadline::None);
        let is_late = deadline != Deadline::None && lasted > self.picture + FRAME / 2;
        self.tally.late_pictures += usize::from(is_late);
        if is_late && self.is_scene && deadline == Deadline::Promised {
            Err(SCENE_IS_LATE.into())
        } else {
            Ok(())
        }
    }
}
