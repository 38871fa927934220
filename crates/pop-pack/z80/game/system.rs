//! What Z80 code does for the game, and what the host fills in when it packs the program.

use beamsmith_pop_rules::{LEVEL_COUNT, save::DataId};

use super::protocol::{BANK_BYTES, BUFFER_BYTES, Far, File, MATRIX_KEYS, Phase, SOUND_COUNT, SetupBytes};

unsafe extern "C" {
    pub safe static LEVELS: [Far; LEVEL_COUNT as usize];
    pub safe static DATA_ID: DataId;
    /// Where each sound's samples start. They may run on into the next banks.
    pub safe static SOUNDS: [Far; SOUND_COUNT];
    pub safe static SOUND_BLOCKS: [u16; SOUND_COUNT];
    /// For each sound, the bank that has its tune or else 0, and its number there.
    pub safe static TUNES: [[u8; 2]; SOUND_COUNT];
    /// The game that is played first, unless the titles are.
    pub safe static SETUP: SetupBytes;
    /// The game that a key starts from the titles.
    pub safe static NEW_GAME: SetupBytes;
    pub safe static HAS_STORY: bool;
    pub safe static OPENS_WITH_TITLES: bool;
    /// A save to start from, in place of the setup.
    pub safe static SAVED_START: Far;
    /// Whether loading a save turns the cheats on.
    pub safe static CHEATS: bool;
    /// A demo's keys and command for each tick.
    pub safe static DEMO: Far;
    /// How many of a demo's states pass without picture, sound or delay.
    pub safe static UNSEEN_STATES: u32;

    /// Outside fast RAM, so that DSS can reach it.
    static mut BUFFER: [u8; BUFFER_BYTES];
    /// For each key, bit 0 while it is held and bit 7 once it has gone down.
    static mut AT_KEYS: [u8; 256];
    static mut MATRIX_KEY_STATES: [u8; MATRIX_KEYS];

    /// Tells whoever times or follows the program what it is about to do.
    pub safe fn mark(phase: Phase);
    /// The runtime's: see `beamsmith_sprinter::exe::runtime`.
    pub safe fn wait_frames(frames: u8) -> u8;
    pub safe fn flip(frames: u8) -> u8;
    /// Goes back to DSS with a message.
    pub safe fn lack_level() -> !;
    /// Writes the buffer's first bytes as a file, and says whether it could.
    pub safe fn write_file(length: u16, file: File) -> bool;
    /// Reads a file into the buffer, and returns its length or `NO_FILE`.
    pub safe fn read_file(file: File) -> u16;
    /// With no blocks, it makes silence.
    pub safe fn play_samples(offset: u16, blocks: u16, bank: u8);
    pub safe fn play_tune(number: u8, bank: u8);
    pub safe fn stop_tune();
    safe static frames_so_far: u8;
    fn copy_from_bank(offset: u16, to: *mut u8, length: u16, bank: u8);
    fn forget_press(key: *mut u8);
}

/// The frames so far, modulo 256.
pub fn frames() -> u8 {
    // SAFETY: it is a byte that interrupts change.
    unsafe { (&raw const frames_so_far).read_volatile() }
}

/// The buffer for levels and saves. Do not keep it.
#[inline(always)]
pub fn buffer() -> &'static mut [u8; BUFFER_BYTES] {
    // SAFETY: there is one thread, and no interrupt touches it.
    unsafe { (&raw mut BUFFER).as_mut_unchecked() }
}

/// Copies from the program's pages.
pub fn copy(from: Far, to: &mut [u8]) {
    // SAFETY: it writes exactly the slice, and no variable is in the banks' window.
    unsafe { copy_from_bank(from.offset, to.as_mut_ptr(), to.len() as u16, from.bank as u8) }
}

/// Reads two bytes and steps past them, into the next bank if need be.
pub fn take_pair(from: &mut Far) -> [u8; 2] {
    let mut pair = [0; 2];
    copy(*from, &mut pair);
    from.offset += 2;
    if from.offset == BANK_BYTES {
        *from = Far { offset: 0, bank: from.bank + 1 };
    }
    pair
}

/// The keys of one keyboard, which interrupts keep up to date.
#[derive(Clone, Copy)]
pub struct Keyboard(*mut u8);

/// In a key's state: it has gone down since it was last taken.
pub const PRESSED: u8 = 0x80;

impl Keyboard {
    pub const AT: Self = Self((&raw mut AT_KEYS).cast());
    pub const MATRIX: Self = Self((&raw mut MATRIX_KEY_STATES).cast());

    /// Whether a key has been down at any time since it was last taken.
    #[inline(always)]
    pub fn has_been_down(self, key: u8) -> bool {
        // SAFETY: the tables of keys hold only indices that their keyboard has.
        unsafe { self.0.add(key.into()).read_volatile() != 0 }
    }

    /// A key's state, which is 0 unless it has been down.
    #[inline(never)]
    pub fn take(self, key: u8) -> u8 {
        // SAFETY: as above.
        unsafe {
            let place = self.0.add(key.into());
            let state = place.read_volatile();
            if state & PRESSED != 0 {
                forget_press(place);
            }
            state
        }
    }
}
