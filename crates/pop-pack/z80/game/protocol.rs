//! What the program and the host that packs it agree on. Both compile this file.

use beamsmith_pop_rules::{
    Facing, LEVEL_BYTES, Options, Overrides, Place, Setup, StartSword, Telling, save::SAVE_BYTES,
};

/// In place of a command, after a demo's last input.
pub const END_OF_DEMO: u8 = 0xFF;
/// One more than the highest number of a sound that can have samples or a tune.
pub const SOUND_COUNT: usize = 64;
/// The keys of the Spectrum matrix, five to a half-row, and then the joystick's five switches.
pub const MATRIX_KEYS: usize = 45;
/// The buffer holds a level or a save, and shows that a file is longer than any save.
pub const BUFFER_BYTES: usize = 1 + if SAVE_BYTES > LEVEL_BYTES { SAVE_BYTES } else { LEVEL_BYTES };
/// From `read_file`: there is no file.
pub const NO_FILE: u16 = 0xFFFF;
/// The size of a bank.
pub const BANK_BYTES: u16 = 0x4000;

/// What the program is about to do. It writes this to the label `phase`, for whoever times it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Phase {
    /// Starting a level.
    Loading = 1,
    /// A tick of the rules.
    Logic,
    /// Nothing: the state is that between two ticks.
    Between,
    /// Painting the hidden screen, and loading any pictures that it needs.
    Drawing,
    /// Waiting to show the picture.
    Waiting,
    /// Reading the keys, now that the picture is shown.
    Shown,
    /// Holding a demo's last picture.
    Holding,
    /// Showing a picture of the story.
    Story,
    /// Showing one of a scene's ticks a frame or more after its time.
    LateStory,
}

/// A file that the game keeps in the current folder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum File {
    Save,
    Hall,
}

impl Phase {
    pub(crate) const ALL: [Self; 9] = [
        Self::Loading,
        Self::Logic,
        Self::Between,
        Self::Drawing,
        Self::Waiting,
        Self::Shown,
        Self::Holding,
        Self::Story,
        Self::LateStory,
    ];
}

/// A place in the program's pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Far {
    /// From the start of the bank.
    pub offset: u16,
    /// Bank 0, the resident one, stands for nowhere.
    pub bank: u16,
}

impl Far {
    pub const NOWHERE: Self = Self { offset: 0, bank: 0 };

    pub fn to_bytes(self) -> [u8; 4] {
        (u32::from(self.bank) << 16 | u32::from(self.offset)).to_le_bytes()
    }
}

/// A [`Setup`] as bytes.
pub type SetupBytes = [u8; 18];

pub fn setup_to_bytes(setup: &Setup) -> SetupBytes {
    let Setup { seed, minutes, level, hit_points, overrides, options, telling } = *setup;
    let (Overrides { place, facing, sword }, [a, b, c, d], [e, f]) =
        (overrides, seed.to_le_bytes(), minutes.to_le_bytes());
    let [cheats, exit, joystick] = [options.cheats, options.exit_fully_open, options.joystick].map(u8::from);
    let [scenes, waits, is_demo] = [telling.scenes, telling.waits, telling.is_demo].map(u8::from);
    [
        a,
        b,
        c,
        d,
        e,
        f,
        level,
        hit_points,
        place.room,
        place.position,
        facing as u8,
        sword as u8,
        cheats,
        exit,
        joystick,
        scenes,
        waits,
        is_demo,
    ]
}

pub fn setup_from_bytes(bytes: &SetupBytes) -> Setup {
    let [
        a,
        b,
        c,
        d,
        e,
        f,
        level,
        hit_points,
        room,
        position,
        facing,
        sword,
        cheats,
        exit,
        joystick,
        scenes,
        waits,
        is_demo,
    ] = *bytes;
    let (facing, sword) = (Facing::from_byte(facing), StartSword::from_byte(sword));
    Setup {
        seed: u32::from_le_bytes([a, b, c, d]),
        minutes: u16::from_le_bytes([e, f]),
        level,
        hit_points,
        overrides: Overrides { place: Place { room, position }, facing, sword },
        options: Options { cheats: cheats != 0, exit_fully_open: exit != 0, joystick: joystick != 0 },
        telling: Telling { scenes: scenes != 0, waits: waits != 0, is_demo: is_demo != 0 },
    }
}
