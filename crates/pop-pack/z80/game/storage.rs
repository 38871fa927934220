//! Levels, saves and the hall of fame.

use beamsmith_pop_rules::{
    LEVEL_COUNT, LevelFile, Setup, State,
    save::{SAVE_BYTES, SaveFault},
    story::{HALL_BYTES, Hall},
};

use super::{
    protocol::{Far, File, NO_FILE, setup_from_bytes},
    system::{self, CHEATS, DATA_ID, LEVELS, SAVED_START, SETUP, buffer},
};

/// Sets up the state before the first tick.
pub fn begin_game(state: &mut State) {
    if SAVED_START == Far::NOWHERE {
        new_game(state, &setup_from_bytes(&SETUP));
    } else {
        system::copy(SAVED_START, &mut buffer()[..SAVE_BYTES]);
        assert!(restore(state, SAVE_BYTES).is_ok());
    }
}

#[inline(never)]
pub fn new_game(state: &mut State, setup: &Setup) {
    state.new_game(setup);
    start_level(state);
}

#[inline(never)]
pub fn start_level(state: &mut State) {
    state.start_level(level_file(state.level_number));
}

/// Reads a level into the buffer.
pub fn level_file(number: u8) -> &'static LevelFile {
    let level = LEVELS[usize::from(number % LEVEL_COUNT)];
    match buffer().first_chunk_mut() {
        Some(file) if level != Far::NOWHERE => {
            system::copy(level, file);
            file
        }
        _ => system::lack_level(),
    }
}

/// Saves the game, and says whether it could.
#[inline(never)]
pub fn save(state: &State) -> bool {
    if let Some(file) = buffer().first_chunk_mut() {
        state.save(DATA_ID, file);
    }
    system::write_file(SAVE_BYTES as u16, File::Save)
}

/// Loads the saved game. A fault gives what to tell the player, and leaves the state as it was.
#[inline(never)]
pub fn load(state: &mut State) -> Result<(), &'static [u8]> {
    let length = system::read_file(File::Save);
    if length == NO_FILE {
        return Err(b"NO SAVED GAME");
    }
    match restore(state, length.into()) {
        Ok(()) => {
            state.options.cheats |= CHEATS;
            Ok(())
        }
        Err(SaveFault::NotASave | SaveFault::Damaged) => Err(b"THE SAVE IS DAMAGED"),
        Err(SaveFault::OtherVersion(_)) => Err(b"SAVED BY ANOTHER VERSION"),
        Err(SaveFault::OtherData(_)) => Err(b"SAVED WITH OTHER LEVELS"),
    }
}

#[inline(never)]
fn restore(state: &mut State, length: usize) -> Result<(), SaveFault> {
    state.restore(DATA_ID, &buffer()[..length])
}

#[inline(never)]
pub fn read_hall(hall: &mut Hall) {
    if (HALL_BYTES as u16..NO_FILE).contains(&system::read_file(File::Hall)) {
        hall.0.copy_from_slice(&buffer()[..HALL_BYTES]);
    }
}

#[inline(never)]
pub fn write_hall(hall: &Hall) -> bool {
    buffer()[..HALL_BYTES].copy_from_slice(&hall.0);
    system::write_file(HALL_BYTES as u16, File::Hall)
}
