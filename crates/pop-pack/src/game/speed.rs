//! How well a demo keeps the original's time on our model of the Sprinter.

use std::fmt;

use beamsmith_pop_rules::State;
use beamsmith_timing::sprinter::{BELOW_PICTURE, FRAME, microseconds};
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
    /// From the start of a tick that starts or restarts a level, until the picture is shown.
    pub new_level: Times,
    /// The ticks that stayed in the room and were not shown on their frame.
    pub late_ticks: Vec<usize>,
    /// The share of all the time that the CPU spent halted.
    pub idle: f64,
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

/// A picture that is chosen once the beam is below the last one is shown in the next frame.
fn frame_of(time: u64) -> u64 {
    (time + FRAME - BELOW_PICTURE) / FRAME
}

impl Speed {
    /// Plays a demo that shows every tick, and hands each state to `follow`, from the one before tick 0.
    pub fn measure(run: &mut Run, mut follow: impl FnMut(&State)) -> Result<Self, RunError> {
        let (mut speed, mut state) = (Self::default(), State::BLANK);
        run.run_to(Phase::Shown)?;
        let (start, idle_at_start) = (run.sprinter.time(), run.sprinter.idle_time());
        for tick in 0.. {
            run.read_state(&mut state);
            follow(&state);
            let (last_shown, frames) = (run.sprinter.time(), u64::from(state.tick_sixtieths() - 1));
            if run.next_phase()? == Phase::Holding {
                break;
            }
            let began = run.sprinter.time();
            let mut phase = run.next_phase()?;
            speed.logic.add(tick, run.sprinter.time() - began);
            let starts_level = phase == Phase::Loading;
            while phase != Phase::Drawing {
                phase = run.next_phase()?;
            }
            let drawing_began = run.sprinter.time();
            run.run_to(Phase::Waiting)?;
            let drawing = run.sprinter.time() - drawing_began;
            run.run_to(Phase::Shown)?;
            run.read_state(&mut state);
            if starts_level {
                speed.new_level.add(tick, run.sprinter.time() - began);
            } else if state.entry_frame || state.outcome.ends_game() {
                speed.new_room.add(tick, run.sprinter.time() - began);
            } else {
                speed.drawing.add(tick, drawing);
                if frame_of(run.sprinter.time()) - frame_of(last_shown) != frames {
                    speed.late_ticks.push(tick);
                }
            }
        }
        speed.idle = (run.sprinter.idle_time() - idle_at_start) as f64 / (run.sprinter.time() - start) as f64;
        Ok(speed)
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
        write!(out, "idle {:.0}% of the time; late within a room: ", 100.0 * self.idle)?;
        match self.late_ticks[..] {
            [] => write!(out, "none"),
            [first, ..] => write!(out, "{}, first tick {first}", self.late_ticks.len()),
        }
    }
}
