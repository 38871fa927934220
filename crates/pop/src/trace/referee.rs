//! Comparing an engine's states with a trace's.

use std::{fmt, str::Lines};

use beamsmith_pop_rules::{Outcome, State};

use super::{
    Trace,
    columns::{EVENT, LEVEL, NAMES, Row, event_name},
};
use crate::Levels;

/// One column in which an engine and a trace disagree.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mismatch {
    /// The column's name.
    pub column: &'static str,
    /// What the trace has.
    pub trace: String,
    /// What the engine has.
    pub engine: String,
}

/// The first tick in which an engine and a trace disagree.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    /// The tick, or -1 for the state before the first.
    pub tick: i64,
    /// Each column that differs in it.
    pub mismatches: Vec<Mismatch>,
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "first difference at tick {}:", self.tick)?;
        for Mismatch { column, trace, engine } in &self.mismatches {
            write!(out, "\n  {column}: the trace has {trace}, beamsmith has {engine}")?;
        }
        Ok(())
    }
}

/// Compares the state after each of a trace's ticks with whichever columns the trace has.
#[derive(Debug)]
pub struct Referee<'a> {
    trace: &'a Trace,
    expected: Lines<'a>,
    row: Row<'a>,
    difference: Option<Difference>,
}

impl<'a> Referee<'a> {
    /// Starts with the state before the first tick.
    pub fn new(trace: &'a Trace, levels: &'a Levels, initial: &State) -> Self {
        let row = Row::initial(levels, initial);
        let mut referee = Self { trace, expected: trace.states.lines(), row, difference: None };
        if let Some(expected) = &trace.initial {
            referee.compare(expected, false);
        }
        referee
    }

    /// Takes the state after the next tick, and after any level start that the tick caused.
    pub fn check(&mut self, state: &State) {
        if self.difference.is_some() || self.trace.columns.is_empty() {
            return;
        }
        let Some(expected) = self.expected.next() else { return };
        self.row.advance(self.trace.inputs[(self.row.tick() + 1) as usize], state);
        let event = expected.split('\t').next().filter(|_| self.trace.columns[0] == EVENT);
        let endings = [Outcome::Won, Outcome::TimeUp, Outcome::Abandoned].map(event_name);
        self.compare(
            expected,
            state.outcome.ends_game() || event.is_some_and(|event| endings.contains(&event)),
        );
    }

    /// The first difference so far.
    pub fn difference(&self) -> Option<&Difference> {
        self.difference.as_ref()
    }

    /// A tick that ends the game is cut short, so most of its columns mean nothing.
    fn compare(&mut self, expected: &str, is_cut_short: bool) {
        let mut mismatches = Vec::new();
        for (&column, trace) in
            self.trace.columns.iter().zip(expected.as_bytes().split(|&byte| byte == b'\t'))
        {
            let engine = self.row.field(column);
            if !engine.as_bytes().eq_ignore_ascii_case(trace)
                && (!is_cut_short || matches!(column, EVENT | LEVEL))
            {
                let trace = String::from_utf8_lossy(trace).into();
                mismatches.push(Mismatch { column: NAMES[column], trace, engine: engine.into() });
            }
        }
        if !mismatches.is_empty() {
            self.difference = Some(Difference { tick: self.row.tick(), mismatches });
        }
    }
}
