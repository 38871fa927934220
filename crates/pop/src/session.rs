//! A game in play, with the memory that rewinding and recording need.

use std::path::Path;

use beamsmith_pop_rules::{Input, Outcome, Setup, State};

use crate::{LevelError, Levels, trace::TraceWriter};

/// A copy of the state is kept this often, and rewinding plays on from the last one.
const TICKS_BETWEEN_COPIES: usize = 256;

/// Where play begins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Start {
    /// At the start of a level.
    New(Setup),
    /// In the middle of a game.
    Saved(Box<State>),
}

impl Start {
    /// The state before the first tick.
    pub fn state(&self, levels: &Levels) -> Result<State, LevelError> {
        match self {
            Self::Saved(state) => Ok(State::clone(state)),
            Self::New(setup) => {
                let mut state = State::BLANK;
                state.new_game(setup);
                state.start_level(levels.file(state.level_number)?);
                Ok(state)
            }
        }
    }
}

/// A game, and the inputs that led from its start to where it is now.
#[derive(Debug, Clone)]
pub struct Session<'a> {
    levels: &'a Levels,
    start: Start,
    inputs: Vec<Input>,
    copies: Vec<State>,
    state: State,
}

impl<'a> Session<'a> {
    /// Begins a game.
    pub fn new(levels: &'a Levels, start: Start) -> Result<Self, LevelError> {
        let state = start.state(levels)?;
        Ok(Self { levels, start, inputs: Vec::new(), copies: vec![state.clone()], state })
    }

    /// The levels that it is played on.
    pub fn levels(&self) -> &'a Levels {
        self.levels
    }

    /// The state after the last tick.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// How many ticks lead from the start to the present state.
    pub fn ticks(&self) -> usize {
        self.inputs.len()
    }

    /// Plays one tick, unless the game is over. On an error the tick has not happened.
    pub fn tick(&mut self, input: Input) -> Result<Outcome, LevelError> {
        if !self.state.outcome.ends_game() {
            self.levels.tick(&mut self.state, input).inspect_err(|_| self.rewind(0))?;
            self.inputs.push(input);
            if self.inputs.len().is_multiple_of(TICKS_BETWEEN_COPIES) {
                self.copies.push(self.state.clone());
            }
        }
        Ok(self.state.outcome)
    }

    /// Undoes some ticks, as far back as the start. The recording forgets them too.
    pub fn rewind(&mut self, ticks: usize) {
        self.inputs.truncate(self.inputs.len().saturating_sub(ticks));
        let copy = self.inputs.len() / TICKS_BETWEEN_COPIES;
        self.copies.truncate(copy + 1);
        self.state = self.copies[copy].clone();
        for &input in &self.inputs[copy * TICKS_BETWEEN_COPIES..] {
            self.levels.tick(&mut self.state, input).expect("this tick has been played before");
        }
    }

    /// The contents of a save file for the present state.
    pub fn save(&self) -> Vec<u8> {
        self.levels.save(&self.state)
    }

    /// Goes on from a saved state, which becomes the start of the recording.
    pub fn load(&mut self, state: Box<State>) {
        self.state = State::clone(&state);
        self.copies = vec![self.state.clone()];
        self.inputs.clear();
        self.start = Start::Saved(state);
    }

    /// The recording, as the contents of a trace file of this name.
    pub fn trace_bytes(&self, path: &Path) -> Vec<u8> {
        let mut state = self.copies[0].clone();
        let mut writer = TraceWriter::new(self.levels, &self.start, "beamsmith pop play", &state);
        for &input in &self.inputs {
            self.levels.tick(&mut state, input).expect("this tick has been played before");
            writer.add(input, &state);
        }
        writer.finish(path)
    }
}
