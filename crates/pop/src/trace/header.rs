//! The `# key value` lines that say how a trace's game starts.

use std::{collections::BTreeMap, fmt::Write, ops::RangeInclusive, path::Path};

use beamsmith_pop_rules::{
    Facing, LEVEL_COUNT, Options, Overrides, POSITIONS, Place, ROOMS, Setup, StartSword, Telling,
};

use super::TraceError;
use crate::{Levels, Start};

const FORMAT: &str = "pop-trace-1";

/// The header's values by key, each with its line number. They are taken out as they are understood.
#[derive(Debug)]
pub(super) struct Header<'a> {
    pub path: &'a Path,
    pub entries: BTreeMap<String, (usize, Vec<String>)>,
}

impl Header<'_> {
    pub fn fault(&self, line: usize, problem: String) -> TraceError {
        TraceError::Line { path: self.path.into(), line, problem }
    }

    pub fn text(&mut self, key: &str) -> Option<(usize, String)> {
        self.entries.remove(key).map(|(line, values)| (line, values.join(" ")))
    }

    pub fn number<T: TryFrom<u64> + Into<u64> + Copy>(
        &mut self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, TraceError> {
        let Some((line, text)) = self.text(key) else { return Ok(None) };
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        let problem = || format!("{key} is {text:?}, but should be a whole number from {least} to {most}");
        number
            .and_then(|number| T::try_from(number).ok())
            .map(Some)
            .ok_or_else(|| self.fault(line, problem()))
    }

    fn required<T: TryFrom<u64> + Into<u64> + Copy>(
        &mut self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, TraceError> {
        self.number(key, range)?.ok_or_else(|| TraceError::Whole {
            path: self.path.into(),
            problem: format!("the header has no line \"# {key}\": a trace needs level, seed and start_hp"),
        })
    }

    fn flag(&mut self, key: &str) -> Result<Option<bool>, TraceError> {
        Ok(self.number(key, 0..=1u8)?.map(|number| number == 1))
    }

    pub fn check_format(&mut self) -> Result<(), TraceError> {
        match self.text("format") {
            Some((line, format)) if !format.eq_ignore_ascii_case(FORMAT) => {
                Err(self.fault(line, format!("the format is {format:?}, and this beamsmith reads {FORMAT}")))
            }
            _ => Ok(()),
        }
    }

    pub fn start(&mut self, levels: &Levels) -> Result<Start, TraceError> {
        let telling = Telling {
            scenes: self.flag("scenes")?.unwrap_or_default(),
            waits: self.flag("waits")?.unwrap_or_default(),
            is_demo: self.flag("demo")?.unwrap_or_default(),
        };
        if let Some((line, digits)) = self.text("save") {
            let file = hex::decode(digits)
                .map_err(|cause| self.fault(line, format!("the save is damaged: {cause}")))?;
            let mut state = levels.restore(self.path, &file)?;
            state.set_telling(telling);
            return Ok(Start::Saved(state));
        }
        Ok(Start::New(Setup {
            level: self.required("level", 0..=LEVEL_COUNT - 1)?,
            seed: self.required("seed", 0..=u32::MAX)?,
            hit_points: self.required("start_hp", 1..=Setup::MOST_HIT_POINTS)?,
            minutes: self.number("start_minutes", 0..=u16::MAX)?.unwrap_or(Setup::USUAL.minutes),
            overrides: self.overrides()?,
            telling,
            options: Options {
                cheats: self.flag("cheats")?.unwrap_or_default(),
                exit_fully_open: self.flag("exit_fully_open")?.unwrap_or_default(),
                joystick: self.flag("joystick")?.unwrap_or_default(),
            },
        }))
    }

    fn overrides(&mut self) -> Result<Overrides, TraceError> {
        let sword = match self.flag("has_sword")? {
            None => StartSword::Usual,
            Some(false) => StartSword::Without,
            Some(true) => StartSword::With,
        };
        let (room, position) =
            (self.number("start_room", 1..=ROOMS)?, self.number("start_tile", 0..=POSITIONS - 1)?);
        match (room, position, self.text("start_dir")) {
            (None, None, None) => Ok(Overrides { sword, ..Overrides::NONE }),
            (Some(room), Some(position), Some((line, letter))) => {
                let facing = match letter.as_str() {
                    "L" | "l" => Facing::Left,
                    "R" | "r" => Facing::Right,
                    _ => {
                        return Err(
                            self.fault(line, format!("start_dir is {letter:?}, but should be L or R"))
                        );
                    }
                };
                Ok(Overrides { place: Place { room, position }, facing, sword })
            }
            _ => Err(TraceError::Whole {
                path: self.path.into(),
                problem: "the header needs all three of start_room, start_tile and start_dir, or none".into(),
            }),
        }
    }
}

pub(super) fn write_line(text: &mut String, key: &str, value: impl std::fmt::Display) {
    let _ = writeln!(text, "# {key}\t{value}");
}

/// The lines that say where play begins.
pub(super) fn write_start(text: &mut String, start: &Start, levels: &Levels) {
    write_line(text, "format", FORMAT);
    let Telling { scenes, waits, is_demo } = match start {
        Start::New(setup) => setup.telling,
        Start::Saved(state) => state.telling,
    };
    write_flags(text, [("scenes", scenes), ("waits", waits), ("demo", is_demo)]);
    let setup = match start {
        Start::Saved(state) => return write_line(text, "save", hex::encode(levels.save(state))),
        Start::New(setup) => setup,
    };
    write_line(text, "level", setup.level);
    write_line(text, "seed", setup.seed);
    write_line(text, "start_hp", setup.hit_points);
    let Overrides { place, facing, sword } = setup.overrides;
    if place.room != 0 {
        write_line(text, "start_room", place.room);
        write_line(text, "start_tile", place.position);
        write_line(text, "start_dir", if facing == Facing::Left { 'L' } else { 'R' });
    }
    if sword != StartSword::Usual {
        write_line(text, "has_sword", u8::from(sword == StartSword::With));
    }
    if setup.minutes != Setup::USUAL.minutes {
        write_line(text, "start_minutes", setup.minutes);
    }
    let Options { cheats, exit_fully_open, joystick } = setup.options;
    write_flags(text, [("cheats", cheats), ("exit_fully_open", exit_fully_open), ("joystick", joystick)]);
}

fn write_flags<'a>(text: &mut String, flags: impl IntoIterator<Item = (&'a str, bool)>) {
    for (key, is_on) in flags {
        if is_on {
            write_line(text, key, 1);
        }
    }
}
