//! A stage with nobody at the keys, which hands each picture to a function.

use std::ops::{ControlFlow, Range};

use beamsmith_pop_rules::{
    Flash, Sound,
    control::{Key, Request, Stage},
    story::{Easel, Hall},
};

use super::Screen;
use crate::paint::Canvas;

// When a name is typed, in 120ths of a second from the start of the finale.
const TYPING_STARTS: u32 = 3060;
const KEY_INTERVAL: u32 = 20;
const NAME_ENTERED: u32 = 3720;

/// A picture, and how long it is seen.
#[derive(Debug)]
pub struct Shot<'a> {
    /// In 120ths of a second from the start.
    pub time: Range<u32>,
    screen: &'a Screen,
    darkness: u8,
    flash: Flash,
}

impl Shot<'_> {
    /// What is seen.
    pub fn picture(&self) -> Canvas {
        self.screen.picture(self.darkness, self.flash)
    }
}

/// Films whatever a [`Narrator`](beamsmith_pop_rules::control::Narrator) tells, until `watch` breaks off.
#[derive(Debug)]
pub struct Camera<Watch> {
    /// The hall of fame, which stands in for its file.
    pub hall: Hall,
    /// What to type when the finale asks for a name.
    pub name: Option<Vec<u8>>,
    screen: Screen,
    watch: Watch,
    time: u32,
    has_stopped: bool,
}

impl<Watch: FnMut(Shot) -> ControlFlow<()>> Camera<Watch> {
    /// With an empty hall of fame.
    pub fn new(screen: Screen, watch: Watch) -> Self {
        Self { hall: Hall::EMPTY, name: None, screen, watch, time: 0, has_stopped: false }
    }
}

impl<Watch: FnMut(Shot) -> ControlFlow<()>> Stage for Camera<Watch> {
    fn easel(&mut self) -> &mut impl Easel {
        &mut self.screen
    }

    fn pass(&mut self, darkness: u8, flash: Flash, time: u8) {
        let time = self.time..self.time + u32::from(time);
        self.time = time.end;
        if !time.is_empty() {
            self.has_stopped |= (self.watch)(Shot { time, screen: &self.screen, darkness, flash }).is_break();
        }
    }

    fn key(&mut self) -> Key {
        let name = self.name.as_ref().filter(|_| self.screen.has_figures());
        match (name, self.time.checked_sub(TYPING_STARTS)) {
            _ if self.has_stopped || name.is_some() && self.time > NAME_ENTERED => Key::Asks(Request::Quit),
            (Some(_), _) if self.time == NAME_ENTERED => Key::Enter,
            (Some(name), Some(time)) if time % KEY_INTERVAL == 0 => {
                name.get((time / KEY_INTERVAL) as usize).map_or(Key::None, |&code| Key::Typed(code))
            }
            _ => Key::None,
        }
    }

    fn play(&mut self, _: Sound) -> bool {
        false
    }

    fn silence(&mut self) {}

    fn load(&mut self) -> Result<(), &'static [u8]> {
        Err(b"")
    }

    fn read_hall(&mut self, hall: &mut Hall) {
        hall.clone_from(&self.hall);
    }

    fn write_hall(&mut self, hall: &Hall) -> bool {
        self.hall.clone_from(hall);
        true
    }
}
