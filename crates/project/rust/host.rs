// What stands in for the machine under `cargo test`. Each test has its own.

extern crate std;

use std::cell::RefCell;
use std::collections::HashMap;
use std::string::String;
use std::vec::Vec;

use crate::{Controls, Pen, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite, TILE_SIZE};

/// A level's cells, as places in its kinds.
struct Map {
    width: usize,
    cells: &'static [u16],
    kinds: &'static [Kind],
}

/// A tile's number and meaning, and for each tile that it may be changed to, the kind that it becomes.
struct Kind(u16, u8, &'static [(u16, u16)]);

/// A call of one of the machine's routines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// Its name, such as `play_effect`.
    pub routine: &'static str,
    /// Each as a number. A name's is `Effect::Jump as isize`.
    pub arguments: Vec<isize>,
}

/// A sprite in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are the arguments of `draw_sprite`")]
pub struct Drawn {
    pub x: i16,
    pub y: i16,
    pub sprite: Sprite,
    pub frame: u8,
}

#[derive(Default)]
struct Machine {
    held: Controls,
    level: usize,
    changed: HashMap<usize, u16>,
    pictures: usize,
    drawn: Vec<Drawn>,
    shown: Vec<Drawn>,
    lines: HashMap<u8, Vec<char>>,
    calls: Vec<Call>,
    memory: HashMap<&'static str, Vec<u8>>,
}

std::thread_local! {
    static MACHINE: RefCell<Machine> = RefCell::default();
}

/// Holds these controls, and no others, from now on.
pub fn hold(controls: Controls) {
    MACHINE.with_borrow_mut(|machine| machine.held = controls);
}

/// The sprites of the last picture that was shown.
pub fn sprites() -> Vec<Drawn> {
    MACHINE.with_borrow(|machine| machine.shown.clone())
}

/// A line of text, without spaces at its ends.
pub fn line(line: u8) -> String {
    MACHINE.with_borrow(|machine| {
        machine.lines.get(&line).into_iter().flatten().collect::<String>().trim().into()
    })
}

/// Every call of a routine since this was last asked, other than to print.
pub fn take_calls() -> Vec<Call> {
    MACHINE.with_borrow_mut(|machine| std::mem::take(&mut machine.calls))
}

pub(crate) fn memory(label: &'static str) -> *mut u8 {
    MACHINE.with_borrow_mut(|machine| machine.memory(label))
}

pub(crate) fn print(pen: Pen, text: &str) -> u8 {
    MACHINE.with_borrow_mut(|machine| {
        let line =
            machine.lines.entry(pen.line).or_insert_with(|| std::vec![' '; crate::LONGEST_LINE.into()]);
        line.iter_mut()
            .skip(pen.column.into())
            .zip(text.chars())
            .map(|(cell, character)| *cell = character)
            .count() as u8
    })
}

pub(crate) fn call(routine: &'static str, arguments: &[isize]) -> usize {
    MACHINE.with_borrow_mut(|machine| {
        machine.calls.push(Call { routine, arguments: arguments.into() });
        machine.answer(routine, arguments)
    })
}

impl Machine {
    fn memory(&mut self, label: &'static str) -> *mut u8 {
        self.memory.entry(label).or_insert_with(|| std::vec![0; crate::BUFFER_BYTES.max(256)]).as_mut_ptr()
    }

    fn cell(&self, column: isize, row: isize) -> Option<(usize, &'static Kind)> {
        let map = &MAPS[self.level];
        let place =
            Some(row as usize * map.width + column as usize).filter(|_| (column as usize) < map.width)?;
        Some((place, &map.kinds[usize::from(*self.changed.get(&place).or(map.cells.get(place))?)]))
    }

    fn answer(&mut self, routine: &'static str, arguments: &[isize]) -> usize {
        let map = &MAPS[self.level];
        let last_camera = |cells: usize, screen: i16| cells * TILE_SIZE as usize - screen as usize;
        match (routine, arguments) {
            ("read_input", _) => return self.held.0.into(),
            ("frames", _) => return self.pictures * usize::from(crate::FRAMES_PER_PICTURE),
            ("last_camera_x", _) => return last_camera(map.width, SCREEN_WIDTH),
            ("last_camera_y", _) => return last_camera(map.cells.len() / map.width, SCREEN_HEIGHT),
            ("get_tile", &[column, row]) => {
                return self.cell(column, row).map_or(u16::MAX, |(_, kind)| kind.0).into();
            }
            ("tile_meaning", &[column, row]) => {
                return self.cell(column, row).map_or(0, |(_, kind)| kind.1).into();
            }
            ("change_tile", &[column, row, tile]) => {
                let change = |(place, kind): (usize, &Kind)| {
                    Some((place, kind.2.iter().find(|to| to.0 == tile as u16)?.1))
                };
                let change = self.cell(column, row).and_then(change);
                self.changed.extend(change);
                return change.is_none().into();
            }
            ("open_buffer", _) => return self.memory("buffer") as usize,
            ("enter_level", &[level]) => {
                (self.level, self.changed, self.lines) = (level as usize, HashMap::new(), HashMap::new())
            }
            ("clear_line" | "hide_line", &[hidden]) => {
                self.lines.retain(|&line, _| ![line, crate::ALL_LINES].contains(&(hidden as u8)))
            }
            ("draw_sprite", &[x, y, sprite, frame]) => {
                self.drawn.push(Drawn {
                    x: x as i16,
                    y: y as i16,
                    sprite: Sprite::ALL[sprite as usize],
                    frame: frame as u8,
                });
            }
            ("show_picture", _) => {
                (self.shown, self.pictures) = (std::mem::take(&mut self.drawn), self.pictures + 1)
            }
            _ => {}
        }
        0
    }
}
