//! The steps that compiled blits are made of, each with its code and its price.
//!
//! In a blit, A is the row, DE the column's address in the video window and HL the source. BC is scratch.
//! The accelerator is switched off before every `out`, since no board has been seen to allow otherwise.

use std::sync::LazyLock;

use beamsmith_z80::prelude::*;

use crate::{
    cost::{self, Memory, Route},
    hardware::{
        PORT_Y,
        accelerator::{COPY, COPY_DOWN, FILL_DOWN, LENGTH, OFF},
    },
};

/// The way that a blit's strips run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Down columns, reading the frame's own pixels.
    Columns,
    /// Along rows, reading a copy made for the purpose.
    Rows,
}

/// Up to this distance, stepping DE is no dearer than adding to it.
const LONGEST_WALK: i16 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    MoveX(i16),
    MoveY(i16),
    SelectRow,
    /// Points HL at so many bytes into the blit's data.
    Source(u16),
    /// Sets the length. A step that arms the accelerator must follow.
    Length(u16),
    /// Loads so many bytes and stores them.
    Copy(Direction, u16),
    /// Stores the loaded bytes again.
    Repeat(Direction, u16),
    /// Picks the colour for a fill.
    Colour(u8),
    /// Fills so many pixels of a column.
    Fill(u16),
    Pixel(u8),
}

impl Step {
    /// Appends the step's code. `source` is what HL holds, if that is known.
    pub fn emit(self, code: &mut Code, data: u16, source: &mut Option<u16>) {
        match self {
            Self::MoveX(by) if by.abs() > LONGEST_WALK => {
                z80! { code; ld BC, by; ex DE, HL; add HL, BC; ex DE, HL; }
            }
            Self::MoveX(by) => {
                code.extend((0..by.abs()).map(|_| if by > 0 { instr!(inc DE) } else { instr!(dec DE) }))
            }
            Self::MoveY(0) => {}
            Self::MoveY(1) => z80! { code; inc A; },
            Self::MoveY(-1) => z80! { code; dec A; },
            Self::MoveY(by) => z80! { code; add A, by as u8; },
            Self::SelectRow => z80! { code; out [PORT_Y], A; },
            Self::Source(offset) => point(code, source.replace(data + offset), data + offset),
            Self::Length(length) => z80! { code; emit LENGTH; ld C, length as u8; },
            Self::Copy(Direction::Rows, _) => z80! { code; emit COPY; ld C, [HL]; ld [DE], A; emit OFF; },
            Self::Copy(Direction::Columns, _) => {
                z80! { code; emit COPY; ld C, [HL]; emit COPY_DOWN; ld [DE], A; emit OFF; }
            }
            Self::Repeat(Direction::Rows, _) => z80! { code; emit COPY; ld [DE], A; emit OFF; },
            Self::Repeat(Direction::Columns, _) => z80! { code; emit COPY_DOWN; ld [DE], A; emit OFF; },
            Self::Colour(colour) => z80! { code; ld B, colour; },
            Self::Fill(_) => z80! { code; ex DE, HL; emit FILL_DOWN; ld [HL], B; emit OFF; ex DE, HL; },
            Self::Pixel(colour) => z80! { code; ex DE, HL; ld [HL], colour; ex DE, HL; },
        }
    }

    /// The step's place in the price list, which steps of one price share.
    fn index(self) -> usize {
        let block = |kind: usize, length: u16| 16 + kind * 256 + usize::from(length - 1);
        match self {
            Self::MoveX(by) => by.abs().min(LONGEST_WALK + 1) as usize,
            Self::MoveY(by) => 8 + by.abs().min(2) as usize,
            Self::SelectRow => 11,
            Self::Source(_) => 12,
            Self::Length(_) => 13,
            Self::Colour(_) => 14,
            Self::Pixel(_) => 15,
            Self::Copy(direction, length) => block(direction as usize, length),
            Self::Repeat(direction, length) => block(2 + direction as usize, length),
            Self::Fill(length) => block(4, length),
        }
    }

    /// Its clocks in main RAM, where they do not depend on what came before.
    fn measure(self) -> u32 {
        let length = match self {
            Self::Copy(_, length) | Self::Repeat(_, length) | Self::Fill(length) => length,
            _ => 1,
        };
        let mut code = Code::new();
        self.emit(&mut code, 0, &mut Some(0x80));
        cost::clocks(&code, Route { length, ..Route::straight(Memory::Main) })
    }
}

/// Moves HL in the cheapest way.
fn point(code: &mut Code, from: Option<u16>, to: u16) {
    match from {
        Some(from) if from == to => {}
        Some(from) if from.wrapping_add(1) == to => z80! { code; inc HL; },
        Some(from) if from >> 8 == to >> 8 => z80! { code; ld L, to as u8; },
        _ => z80! { code; ld HL, to; },
    }
}

/// What each step costs.
pub struct Prices(Vec<u32>);

pub static PRICES: LazyLock<Prices> = LazyLock::new(|| {
    use Direction::{Columns, Rows};
    let moves = (0..=LONGEST_WALK + 1).flat_map(|by| [Step::MoveX(by), Step::MoveY(by)]);
    let others = [Step::SelectRow, Step::Source(0), Step::Length(1), Step::Colour(0), Step::Pixel(0)];
    let blocks = (1..=256).flat_map(|n| {
        [
            Step::Copy(Columns, n),
            Step::Copy(Rows, n),
            Step::Repeat(Columns, n),
            Step::Repeat(Rows, n),
            Step::Fill(n),
        ]
    });
    let mut prices = vec![0; Step::Fill(256).index() + 1];
    moves.chain(others).chain(blocks).for_each(|step| prices[step.index()] = step.measure());
    Prices(prices)
});

impl Prices {
    #[inline]
    pub fn of(&self, step: Step) -> u32 {
        self.0[step.index()]
    }
}
