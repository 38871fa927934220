//! Shots and particles: specks that the renderer moves, clips and draws.

use beamsmith_art::Picture;
use beamsmith_z80::Label;

use crate::reference::paint_pixel;
use crate::{Display, entry};

/// How many of each kind a game can have in flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Specks {
    /// Those that fly until they leave the screen, and can hit a box.
    pub shots: u8,
    /// Those that also end after a time, and hit nothing.
    pub particles: u8,
    /// Whether their places count from the view's top left, as against the map's, so that they do not scroll.
    pub keep_to_view: bool,
}

/// A speck as it sets off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// The low bytes of its place in the map, in [`Display::speck_unit`]s.
    pub place: [u8; 2],
    /// Its speed across and down, in those units for every [`Specks::PHASES`] pictures.
    pub speed: [i8; 2],
    /// Its colour, from 0 to 7.
    pub colour: u8,
    /// The pictures that it lasts, if it is a particle.
    pub life: Option<u8>,
}

impl Specks {
    /// The pictures after which every speck's steps repeat.
    pub const PHASES: u32 = 8;
    /// The most that can be launched in one picture.
    pub const LAUNCHES: usize = 32;
    /// The routines that only a game with specks has.
    pub const ENTRIES: [Label; 6] = {
        use entry::*;
        [LAUNCH_SHOT, LAUNCH_PARTICLE, AIM_SHOTS, SHOTS_HIT, HOLD_SHOTS, END_SHOTS]
    };

    /// Whether the game has any.
    pub fn any(self) -> bool {
        self.shots > 0 || self.particles > 0
    }

    /// Where places have no fraction: how far a speck of this speed moves before a level's picture of this number.
    pub fn step(speed: i8, picture: u32) -> i8 {
        let covered = |pictures: u32| (i32::from(speed) * pictures as i32).div_euclid(Self::PHASES as i32);
        (covered(picture % Self::PHASES + 1) - covered(picture % Self::PHASES)) as i8
    }
}

/// A speck in flight.
#[derive(Clone, Copy, Debug)]
struct Speck {
    launch: Launch,
    /// In eighths of a unit.
    place: [i32; 2],
}

/// The specks in flight, for the reference drawing. Each kind's slots are taken in turn, whatever they hold.
#[derive(Clone, Debug)]
pub(crate) struct Flight {
    slots: [Vec<Option<Speck>>; 2],
    next: [usize; 2],
    launched: usize,
    keep_to_view: bool,
    pub are_shots_held: bool,
}

impl Flight {
    pub fn new(specks: Specks) -> Self {
        Self {
            slots: [specks.shots, specks.particles].map(|count| vec![None; count.into()]),
            next: [0; 2],
            launched: 0,
            keep_to_view: specks.keep_to_view,
            are_shots_held: false,
        }
    }

    pub fn launch(&mut self, launch: Launch) {
        let kind = usize::from(launch.life.is_some());
        if self.launched < Specks::LAUNCHES && !self.slots[kind].is_empty() {
            let place = launch.place.map(|unit| 8 * i32::from(unit));
            self.slots[kind][self.next[kind]] = Some(Speck { launch, place });
            self.next[kind] = (self.next[kind] + 1) % self.slots[kind].len();
            self.launched += 1;
        }
    }

    pub fn end(&mut self) {
        self.slots.iter_mut().for_each(|slots| slots.fill(None));
        self.launched = 0;
    }

    /// Moves them all for a picture, and draws each that is still wholly in `view`.
    pub fn advance(&mut self, picture: u32, camera: (u32, u32), display: &Display, view: &mut Picture) {
        let (unit, camera) = (display.speck_unit(), if self.keep_to_view { (0, 0) } else { camera });
        let shape: &[&str] = if unit == 1 { &["#"] } else { &[" ## ", "####", "####", " ## "] };
        let side = shape.len() as u32;
        self.launched = 0;
        for slot in self.slots.iter_mut().flatten() {
            let Some(Speck { mut launch, mut place }) =
                slot.take().filter(|speck| speck.launch.life != Some(0))
            else {
                continue;
            };
            for (place, speed) in place.iter_mut().zip(launch.speed) {
                *place += match unit {
                    _ if self.are_shots_held && launch.life.is_none() => 0,
                    1 => 8 * i32::from(Specks::step(speed, picture)),
                    _ => speed.into(),
                };
            }
            launch.life = launch.life.map(|life| life - 1);
            let [left, top] = [(place[0], camera.0), (place[1], camera.1)].map(|(place, camera)| {
                let pixel = (place * unit as i32).div_euclid(8);
                (pixel - (camera + side / 2) as i32).rem_euclid(256 * unit as i32) as u32
            });
            if left + side <= view.width() && top + side <= view.height() {
                *slot = Some(Speck { launch, place });
                // White goes under it, since even a black speck makes the other pixel of its pair BRIGHT.
                let coats = [7, launch.colour & 7].map(|hue| display.text_colours[usize::from(hue)].opaque());
                for (y, row) in (top..).zip(shape) {
                    for (x, _) in row.match_indices('#') {
                        for colour in coats {
                            paint_pixel(display, view, (left + x as u32, y), colour);
                        }
                    }
                }
            }
        }
    }
}
