//! Either machine, with a game in it.

use std::error::Error;

use beamsmith_machine::ay::Synth;
use beamsmith_machine::spectrum::{Keys, Machine, Model, PALETTE};
use beamsmith_machine::sprinter::{Mixer, Setup, Sprinter, Status, WIDTH};
use beamsmith_timing::Address;
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME};

/// Far longer than any game takes to load.
const LOADING_FRAMES: u32 = 3000;

/// What the program did wrong.
pub type Fault = Box<dyn Error>;
/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Computer {
    Spectrum(Machine, Synth),
    Sprinter(Sprinter, Mixer),
}

fn opaque([red, green, blue]: [u8; 3]) -> Pixel {
    [red, green, blue, u8::MAX]
}

impl Computer {
    pub fn spectrum(tape: &[u8]) -> Result<Self, Fault> {
        let machine = Machine::from_tap(Model::default(), tape)?;
        let synth = machine.synth();
        Ok(Self::Spectrum(machine, synth))
    }

    /// The disk is that of the machine `before`, with whatever the game has saved on it.
    pub fn sprinter(exe: &[u8], before: Option<Self>) -> Result<Self, Fault> {
        let mut setup = Setup { record_sound: true, ..Setup::default() };
        if let Some(Self::Sprinter(machine, _)) = before {
            setup.disk = machine.disk().clone();
        }
        let machine = Sprinter::start(exe, setup)?;
        let mixer = Mixer::new(&machine);
        Ok(Self::Sprinter(machine, mixer))
    }

    /// Runs unseen and unheard, until the next instruction is at `address`.
    pub fn load_to(&mut self, address: u16) -> Result<(), Fault> {
        match self {
            Self::Spectrum(machine, _) => drop(machine.run_until(Address(address), LOADING_FRAMES)?),
            Self::Sprinter(machine, mixer) => {
                machine.run_to(address, u64::from(LOADING_FRAMES) * FRAME)?;
                *mixer = Mixer::new(machine);
            }
        }
        Ok(())
    }

    /// Gives the frame's sound.
    pub fn run_frame(&mut self, keys: Keys) -> Result<Vec<i16>, Fault> {
        match self {
            Self::Spectrum(machine, synth) => {
                machine.set_keys(keys);
                machine.run_frame()?;
                Ok(machine.sound(synth))
            }
            Self::Sprinter(machine, mixer) => {
                machine.hold_keys(keys);
                match machine.run_frame()? {
                    Status::Exited(code) => Err(format!("it ended with exit code {code}").into()),
                    _ => Ok(mixer.sound(machine)),
                }
            }
        }
    }

    /// Replaces `pixels` with the last frame, and gives its width.
    pub fn draw(&self, pixels: &mut Vec<Pixel>) -> usize {
        pixels.clear();
        match self {
            Self::Spectrum(machine, _) => {
                let (picture, colours) = (machine.last_frame().screen.picture(), PALETTE.map(opaque));
                pixels.extend(picture.as_flattened().iter().map(|&colour| colours[usize::from(colour)]));
                picture[0].len()
            }
            Self::Sprinter(machine, _) => {
                pixels.extend(machine.picture().as_chunks().0.iter().copied().map(opaque));
                WIDTH
            }
        }
    }

    pub fn border(&self) -> Pixel {
        match self {
            Self::Spectrum(machine, _) => opaque(PALETTE[usize::from(machine.last_frame().border)]),
            Self::Sprinter(..) => opaque([0; 3]),
        }
    }

    pub fn frame_rate(&self) -> f64 {
        match self {
            Self::Spectrum(machine, _) => machine.model().timing().frame_rate(),
            Self::Sprinter(..) => CLOCK_HZ as f64 / FRAME as f64,
        }
    }
}
