//! Measuring the time that the renderer gives the game, and how much of it the game uses.

use beamsmith_game_api::Reference;
pub use beamsmith_game_api::landmarks::SETTLING_PICTURES;
use beamsmith_machine::spectrum::{Frame, Machine};
use beamsmith_z80::TStates;

use super::outcome::SlowestPicture;

/// What a run has come to so far.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub frames: u64,
    pub pictures: usize,
    /// Pictures that came later than the frame rate.
    pub late_pictures: usize,
    pub margin: Option<i32>,
    /// The least time that the game was given in as many frames in a row as a picture has.
    pub least_given: Option<TStates>,
    pub slowest: Option<SlowestPicture>,
}

impl Tally {
    /// Notes what game code took to make the latest picture.
    pub fn note_game_time(&mut self, tstates: u32, reference: &Reference) {
        if self.slowest.as_ref().is_none_or(|slowest| tstates > slowest.tstates) {
            let (picture, level, camera) = (self.pictures - 1, reference.level(), reference.camera());
            self.slowest = Some(SlowestPicture { tstates, picture, frame: self.frames, level, camera });
        }
    }
}

/// For the Spectrum, where the game has the CPU outside the interrupt, and during the sound player's tick.
#[derive(Default)]
pub struct GameClock {
    frames_per_picture: usize,
    /// The machine's clock when the game got the CPU, if it has it.
    given_at: Option<u64>,
    /// What it was given in each frame since the last interrupt but two, the latest last.
    slots: Vec<u64>,
    /// Since the last picture was taken: the frames begun, the time given and the time halted.
    frames: usize,
    given: u64,
    halted: u64,
    pictures_in_level: usize,
    /// Whether the last picture taken has a filter for which its level is promised no time.
    is_excused: bool,
}

impl GameClock {
    pub fn new(frames_per_picture: u8) -> Self {
        Self { frames_per_picture: frames_per_picture.into(), ..Self::default() }
    }

    pub fn give(&mut self, machine: &Machine) {
        self.given_at = Some(machine.clock());
    }

    pub fn take_back(&mut self, now: u64) {
        if let (Some(then), Some(slot)) = (self.given_at.take(), self.slots.last_mut()) {
            *slot += now.saturating_sub(then);
            self.given += now.saturating_sub(then);
        }
    }

    /// The game's slot ended with the frame, though the CPU answers a little later.
    pub fn interrupt(&mut self, machine: &Machine) {
        self.take_back(machine.clock() - u64::from(machine.t().0));
        self.slots.push(0);
        self.frames += 1;
    }

    pub fn frame_ended(&mut self, frame: &Frame, tally: &mut Tally) {
        self.halted += u64::from(frame.halted.0);
        // The last slot is still open until the next interrupt has been seen.
        if self.slots.len() > self.frames_per_picture {
            let given = TStates(self.slots[..self.frames_per_picture].iter().sum::<u64>() as u32);
            tally.least_given = tally.least_given.into_iter().chain([given]).min();
            self.slots.remove(0);
        }
    }

    pub fn level_entered(&mut self) {
        self.pictures_in_level = 0;
    }

    pub fn picture_taken(&mut self, tally: &mut Tally, reference: &Reference) {
        let was_excused = std::mem::replace(&mut self.is_excused, reference.had_passing_filter());
        if self.pictures_in_level >= SETTLING_PICTURES {
            tally.late_pictures += usize::from(self.frames > self.frames_per_picture && !was_excused);
            tally.note_game_time(self.given.saturating_sub(self.halted) as u32, reference);
        }
        self.pictures_in_level += 1;
        (self.frames, self.given, self.halted) = (0, 0, 0);
    }
}
