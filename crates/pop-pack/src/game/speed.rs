//! How well a demo keeps the original's time on our model of the Sprinter.

use std::fmt;

use beamsmith_pop_rules::State;
use beamsmith_timing::sprinter::{FRAME, microseconds};
use serde::Serialize;

use super::{Phase, Run, RunError};

/// The times of one kind of work.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Times {
    /// How many there were.
    pub count: usize,
    /// Their mean, in milliseconds.
    pub mean_ms: f64,
    /// The longest, in milliseconds.
    pub worst_ms: f64,
    /// The tick of the longest.
    pub worst_tick: usize,
}

/// The times of a demo's ticks. Each includes the interrupts that fell in it.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Speed {
    /// The rules, in every tick, without the start of a level.
    pub logic: Times,
    /// The picture, in ticks that stay in the room.
    pub drawing: Times,
    /// From the start of a tick that enters a room or flips it, until the picture is shown.
    pub new_room: Times,
    /// From the start of a tick that starts or restarts a level, or from the end of its scene, until the picture is shown.
    pub new_level: Times,
    /// The ticks that stayed in the room and were not shown on their frame.
    pub late_ticks: Vec<usize>,
    /// The share of all the time that the CPU spent halted, which only the model can tell.
    pub idle: Option<f64>,
}

impl Times {
    fn add(&mut self, tick: usize, clocks: u64) {
        let ms = microseconds(clocks) / 1000.0;
        self.count += 1;
        self.mean_ms += (ms - self.mean_ms) / self.count as f64;
        if ms > self.worst_ms {
            (self.worst_ms, self.worst_tick) = (ms, tick);
        }
    }
}

impl Speed {
    /// Plays a demo that shows every tick, and hands each state to `follow`, from the one before tick 0.
    pub fn measure(run: &mut Run, mut follow: impl FnMut(&State)) -> Result<Self, RunError> {
        let (mut speed, mut state) = (Self::default(), State::BLANK);
        run.run_to(Phase::Shown)?;
        let (start, idle_at_start) = (run.sprinter.time(), run.sprinter.idle_time());
        run.read_state(&mut state);
        follow(&state);
        let mut marks = vec![(Phase::Shown, start)];
        loop {
            let phase = run.next_phase()?;
            marks.push((phase, run.sprinter.time()));
            match phase {
                Phase::Holding => break,
                Phase::Shown => {
                    let before = state.clone();
                    run.read_state(&mut state);
                    follow(&state);
                    speed.add_tick(&marks, &before, &state);
                    marks.drain(..marks.len() - 1);
                }
                _ => {}
            }
        }
        let idle = run.sprinter.idle_time() - idle_at_start;
        speed.idle = Some(idle as f64 / (run.sprinter.time() - start) as f64);
        Ok(speed)
    }

    /// Adds the next tick, from the clock at each of its phases. They run from one [`Phase::Shown`] to the next.
    pub fn add_tick(&mut self, marks: &[(Phase, u64)], before: &State, after: &State) {
        let [(_, last_shown), (_, began), (after_logic, logic_ended), .., drawing, waiting, (_, shown)] =
            *marks
        else {
            return;
        };
        let tick = self.logic.count;
        self.logic.add(tick, logic_ended - began);
        if marks.iter().any(|mark| mark.0 == Phase::LateStory) {
            self.late_ticks.push(tick);
        }
        if let Some(&(_, scene_ended)) = marks.iter().rfind(|mark| mark.0 == Phase::Story) {
            self.new_level.add(tick, shown - scene_ended);
        } else if after_logic == Phase::Loading {
            self.new_level.add(tick, shown - began);
        } else if after.entry_frame || after.outcome.ends_game() {
            self.new_room.add(tick, shown - began);
        } else {
            self.drawing.add(tick, waiting.1 - drawing.1);
            if (shown - last_shown + FRAME / 2) / FRAME != u64::from(before.tick_sixtieths() - 1) {
                self.late_ticks.push(tick);
            }
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{:<12}{:>7}{:>10}{:>10}{:>9}", "", "ticks", "mean ms", "worst ms", "at tick")?;
        let rows = [
            ("logic", self.logic),
            ("drawing", self.drawing),
            ("new room", self.new_room),
            ("new level", self.new_level),
        ];
        for (name, Times { count, mean_ms, worst_ms, worst_tick }) in
            rows.into_iter().filter(|row| row.1.count > 0)
        {
            writeln!(out, "{name:<12}{count:>7}{mean_ms:>10.1}{worst_ms:>10.1}{worst_tick:>9}")?;
        }
        if let Some(idle) = self.idle {
            write!(out, "idle {:.0}% of the time; ", 100.0 * idle)?;
        }
        write!(out, "late within a room: ")?;
        match self.late_ticks[..] {
            [] => write!(out, "none"),
            [first, ..] => write!(out, "{}, first tick {first}", self.late_ticks.len()),
        }
    }
}
