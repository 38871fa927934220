//! A state as the columns of a trace.

use beamsmith_pop_rules::{
    Character, Health, Input, Kind, Latch, Latches, Level, OpponentArt, Outcome, POSITIONS, State,
};

use super::input;
use crate::Levels;

/// The columns' names, in the order that [`Row`] writes them.
#[rustfmt::skip]
pub(super) const NAMES: [&str; 60] = [
    "tick", "input", "event", "level", "shown_room", "rng",
    "hero_frame", "hero_x", "hero_y", "hero_dir", "hero_room", "hero_col", "hero_row", "hero_action",
    "hero_fall_x", "hero_fall_y", "hero_sword", "hero_alive", "hero_hp", "hero_max_hp", "hero_seq",
    "foe_kind", "foe_skill",
    "foe_frame", "foe_x", "foe_y", "foe_dir", "foe_room", "foe_col", "foe_row", "foe_action",
    "foe_fall_x", "foe_fall_y", "foe_sword", "foe_alive", "foe_hp", "foe_max_hp", "foe_seq",
    "has_sword", "exit_state", "feather", "upside_down", "minutes_left", "ticks_left", "cells", "falling",
    "animating", "key_latches", "step_repeat", "grab_timer", "room_exit_delay", "foe_sight", "foe_heard",
    "foe_recovery", "foe_blocked", "hero_strike", "off_guard", "merge_timer", "last_rattle", "sounds",
];
pub(super) const TICK: usize = 0;
pub(super) const INPUT: usize = 1;
pub(super) const EVENT: usize = 2;
pub(super) const LEVEL: usize = 3;
const OPPONENT_COLUMNS: usize = 17;

/// How the `event` column names an outcome.
pub fn event_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Playing => "-",
        Outcome::Restart => "restart",
        Outcome::NextLevel => "next_level",
        Outcome::Won => "won",
        Outcome::TimeUp => "time_up",
        Outcome::Abandoned => "abandoned",
    }
}

fn opponent_name(state: &State) -> &'static str {
    match (state.opponent.kind, state.facts().opponent_art) {
        (Kind::Shadow | Kind::Hero, _) => "shadow",
        (Kind::Skeleton, _) => "skeleton",
        (Kind::Mouse, _) => "mouse",
        (Kind::Guard, OpponentArt::FatGuard) => "fat",
        (Kind::Guard, OpponentArt::Vizier) => "vizier",
        (Kind::Guard, _) => "guard",
    }
}

/// The text of one tick after another, starting with the state before the first.
#[derive(Debug)]
pub(super) struct Row<'a> {
    levels: &'a Levels,
    /// The level that the next row's `cells` are compared with.
    before: Level,
    tick: i64,
    text: String,
    /// Where each field ends, after its tab.
    ends: Vec<usize>,
}

impl<'a> Row<'a> {
    pub fn initial(levels: &'a Levels, state: &State) -> Self {
        let mut row =
            Self { levels, before: state.level.clone(), tick: -1, text: String::new(), ends: Vec::new() };
        row.compare_with_fresh_level(state);
        row.describe(Input::default(), Outcome::Playing, state);
        row
    }

    pub fn advance(&mut self, input: Input, state: &State) {
        if state.outcome.needs_level() {
            self.compare_with_fresh_level(state);
        }
        self.tick += 1;
        self.describe(input, state.outcome, state);
    }

    pub fn tick(&self) -> i64 {
        self.tick
    }

    /// The whole row, with tabs between its fields.
    pub fn text(&self) -> &str {
        self.text.trim_end()
    }

    pub fn field(&self, column: usize) -> &str {
        let start = column.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start..self.ends[column] - 1]
    }

    fn compare_with_fresh_level(&mut self, state: &State) {
        if let Ok(file) = self.levels.file(state.level_number) {
            self.before.load(file);
        }
    }

    fn describe(&mut self, input: Input, outcome: Outcome, state: &State) {
        self.text.clear();
        self.ends.clear();
        self.numbers([self.tick]);
        input::write(&mut self.text, input);
        self.end_field();
        self.word(event_name(outcome));
        self.numbers([state.level_number.into(), state.shown_room.into(), state.random]);
        self.character(&state.hero, &state.hero_health);
        if state.opponent.is_present() {
            self.word(opponent_name(state));
            self.numbers([state.skill]);
            self.character(&state.opponent, &state.opponent_health);
        } else {
            (0..OPPONENT_COLUMNS).for_each(|_| self.word("-"));
        }
        self.numbers([state.owns_sword.into(), state.exit_progress, state.float_counter.into()]);
        self.numbers([state.upside_down.into(), state.minutes, state.minute_ticks]);
        self.changed_cells(&state.level);
        self.list(
            state.slabs.as_slice().iter().map(|it| [it.room, it.column, it.row, it.y, it.speed]),
            "::::",
        );
        self.diagnostics(state);
    }

    fn character(&mut self, it: &Character, health: &Health) {
        self.numbers([it.frame, it.x, it.y]);
        self.word(if it.faces_left() { "L" } else { "R" });
        self.numbers([it.room]);
        self.numbers([
            it.column,
            it.row,
            it.activity as i8,
            it.drift,
            it.fall_speed,
            2 * i8::from(it.armed),
            it.life,
        ]);
        self.numbers([health.points.into(), health.maximum.into(), it.sequence]);
    }

    fn changed_cells(&mut self, now: &Level) {
        let mut changes = Vec::new();
        let size = usize::from(POSITIONS);
        for (room, start) in (1..).zip((0..now.tiles.len()).step_by(size)) {
            let cells = |level| cells_of(level, start);
            let (old, new) = (cells(&self.before), cells(now));
            if old != new {
                let cell =
                    |(tiles, values): (&[u8], &[u8]), at: u8| (tiles[at as usize] & 31, values[at as usize]);
                let changed = (0..POSITIONS).filter(|&at| cell(old, at) != cell(new, at));
                changes.extend(changed.map(|at| [room, at, cell(new, at).0, cell(new, at).1]));
            }
        }
        self.list(changes.into_iter(), ":=/");
        (self.before.tiles, self.before.values) = (now.tiles, now.values);
    }

    fn diagnostics(&mut self, state: &State) {
        self.list(
            state.animations.as_slice().iter().map(|it| [it.place.room, it.place.position, it.mode]),
            "::",
        );
        let Latches { left, right, up, down, action } = state.latches;
        self.text.extend([left, right, up, down, action].map(|latch| match latch {
            Latch::Idle => '.',
            Latch::Fresh => 'p',
            Latch::Spent => 'u',
        }));
        self.end_field();
        self.numbers([state.hero.cautious.into(), state.grab_delay, state.exit_delay, state.sight as u8]);
        self.numbers([state.noise.into(), state.recovery_timer, state.shaken_timer, state.threat_timer]);
        self.numbers([state.stood_down.into(), state.union_counter]);
        self.numbers([state.last_rattle]);
        self.list(state.sounds.cues.as_slice().iter().map(|&sound| [sound as u8]), "");
    }

    fn end_field(&mut self) {
        self.text.push('\t');
        self.ends.push(self.text.len());
    }

    fn word(&mut self, word: &str) {
        self.text.push_str(word);
        self.end_field();
    }

    fn numbers<T: itoa::Integer, const N: usize>(&mut self, numbers: [T; N]) {
        for number in numbers {
            self.word(itoa::Buffer::new().format(number));
        }
    }

    /// One field of items between commas, with `joints` between the numbers of an item.
    fn list<const N: usize>(&mut self, items: impl ExactSizeIterator<Item = [u8; N]>, joints: &str) {
        if items.len() == 0 {
            return self.word("-");
        }
        for item in items {
            for (number, after) in item.into_iter().zip(joints.chars().chain([','])) {
                self.text.push_str(itoa::Buffer::new().format(number));
                self.text.push(after);
            }
        }
        self.text.pop();
        self.end_field();
    }
}

/// The tile bytes and values of the room that begins at `start`.
fn cells_of(level: &Level, start: usize) -> (&[u8], &[u8]) {
    let room = start..start + usize::from(POSITIONS);
    (&level.tiles[room.clone()], &level.values[room])
}
