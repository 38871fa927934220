//! Levels and saves.

use beamsmith_pop_rules::{
    LEVEL_COUNT, LevelFile, State,
    save::{SAVE_BYTES, SaveFault},
};

use super::{
    protocol::{Far, NO_FILE, setup_from_bytes},
    system::{self, CHEATS, DATA_ID, LEVELS, SAVED_START, SETUP, buffer},
};

/// Sets up the state before the first tick.
pub fn begin_game(state: &mut State) {
    if SAVED_START == Far::NOWHERE {
        state.new_game(&setup_from_bytes(&SETUP));
        start_level(state);
    } else {
        system::copy(SAVED_START, &mut buffer()[..SAVE_BYTES]);
        assert!(restore(state, SAVE_BYTES).is_ok());
    }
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

/// Saves the game, and returns what to tell the player.
#[inline(never)]
pub fn save(state: &State) -> &'static [u8] {
    if let Some(file) = buffer().first_chunk_mut() {
        state.save(DATA_ID, file);
    }
    if system::write_save(SAVE_BYTES as u16) { b"GAME SAVED" } else { b"UNABLE TO SAVE" }
}

/// Loads the saved game, and returns what to tell the player. After a fault the state is as it was.
#[inline(never)]
pub fn load(state: &mut State) -> &'static [u8] {
    let length = system::read_save();
    if length == NO_FILE {
        return b"NO SAVED GAME";
    }
    match restore(state, length.into()) {
        Ok(()) => {
            state.options.cheats |= CHEATS;
            b"GAME LOADED"
        }
        Err(SaveFault::NotASave | SaveFault::Damaged) => b"THE SAVE IS DAMAGED",
        Err(SaveFault::OtherVersion(_)) => b"SAVED BY ANOTHER VERSION",
        Err(SaveFault::OtherData(_)) => b"SAVED WITH OTHER LEVELS",
    }
}

#[inline(never)]
fn restore(state: &mut State, length: usize) -> Result<(), SaveFault> {
    state.restore(DATA_ID, &buffer()[..length])
}
