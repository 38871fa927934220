//! What the control loop asks of the Sprinter.

use beamsmith_pop_rules::{
    Flash, Input, LEVEL_COUNT, Setup, Sound, State,
    control::{Console, Controls, Key, Stage},
    story::{Easel, Hall},
};

use super::{
    controls,
    protocol::{Far, Phase},
    state, storage,
    system::{self, LEVELS, SOUND_BLOCKS, SOUNDS, TUNES},
    typing,
};
use crate::painter::{easel::easel, painter};

/// The machine. All that it keeps is in statics.
pub struct Sprinter;

impl Stage for Sprinter {
    #[inline(always)]
    fn easel(&mut self) -> &mut impl Easel {
        easel()
    }

    fn pass(&mut self, darkness: u8, flash: Flash, time: u8) {
        easel().pass(darkness, flash, time);
    }

    fn key(&mut self) -> Key {
        typing::read()
    }

    #[inline(never)]
    fn play(&mut self, sound: Sound) -> bool {
        let (samples, blocks) = (&SOUNDS[sound as usize], SOUND_BLOCKS[sound as usize]);
        match TUNES[sound as usize] {
            [0, _] if blocks == 0 => return false,
            [0, _] => system::play_samples(samples.offset, blocks, samples.bank as u8),
            [bank, number] => system::play_tune(number, bank),
        }
        true
    }

    #[inline(never)]
    fn silence(&mut self) {
        system::play_samples(0, 0, 0);
        system::stop_tune();
    }

    fn load(&mut self) -> Result<(), &'static [u8]> {
        storage::load(state())
    }

    fn prefetch(&mut self, level: u8) {
        painter().enter(level);
    }

    fn read_hall(&mut self, hall: &mut Hall) {
        storage::read_hall(hall);
    }

    fn write_hall(&mut self, hall: &Hall) -> bool {
        storage::write_hall(hall)
    }
}

impl Console for Sprinter {
    // The status line has no room for the tails of small letters.
    const CLOSING_HINT: &'static [u8] = b"ENTER: QUIT  F9: LOAD";

    #[inline(always)]
    fn state(&self) -> &State {
        state()
    }

    #[inline(never)]
    fn begin(&mut self, setup: &Setup) -> bool {
        let has_level = LEVELS[usize::from(setup.level % LEVEL_COUNT)] != Far::NOWHERE;
        if has_level {
            system::mark(Phase::Loading);
            storage::new_game(state(), setup);
        }
        has_level
    }

    #[inline(never)]
    fn tick(&mut self, input: Input) {
        system::mark(Phase::Logic);
        if state().tick(input).needs_level() {
            system::mark(Phase::Loading);
            storage::start_level(state());
        }
    }

    fn controls(&mut self) -> Controls {
        controls::read()
    }

    /// The time is that for which the picture before stays.
    #[inline(never)]
    fn show(&mut self, sixtieths: u8, is_fresh: bool, message: &[u8]) {
        system::mark(Phase::Between);
        system::mark(Phase::Drawing);
        painter().paint(state(), message);
        system::mark(Phase::Waiting);
        // Five sixtieths of a second are four frames, and six are five.
        system::flip(sixtieths - 1);
        painter().shown(state().guard_palette, if is_fresh { state().flash } else { Flash::None });
        system::mark(Phase::Shown);
    }

    fn save(&mut self) -> bool {
        storage::save(state())
    }
}
