//! A [`Call`] as the registers that make it, in both directions.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Call, Game, Placement, Pose};
use beamsmith_machine::spectrum::{Machine, Registers};
use beamsmith_z80::{Address, Label, Program};

/// The entries whose calls change what is shown.
pub const DRAWING: [Label; 5] = [ENTER_LEVEL, START_PICTURE, DRAW_FRAME, CHANGE_TILE, SHOW_PICTURE];
/// The same for text. In a game with no font they all do nothing, at one address.
pub const TEXT: [Label; 4] = [TEXT_COLOURS, PRINT, CLEAR_LINE, HIDE_LINE];

/// Translates calls for one program.
pub struct Convention<'a> {
    game: &'a Game,
    program: &'a Program,
    poses: Vec<Pose>,
}

impl<'a> Convention<'a> {
    pub fn new(game: &'a Game, program: &'a Program) -> Self {
        Self { game, program, poses: game.poses().collect() }
    }

    /// The call that `machine` is making to `entry`. The parts of a large sprite are no call of the game's.
    pub fn read(&self, entry: Label, machine: &mut Machine) -> Option<Call> {
        let registers = machine.registers();
        let ([e, d], [c, _], a) = (registers.de.to_le_bytes(), registers.bc.to_le_bytes(), registers.a());
        Some(match entry {
            _ if entry == ENTER_LEVEL => Call::EnterLevel(a.into()),
            _ if entry == START_PICTURE => {
                Call::StartPicture { x: (registers.de as i16).into(), y: (registers.hl as i16).into() }
            }
            _ if entry == DRAW_FRAME => {
                let offset = registers.hl.wrapping_sub(self.program.address(FRAME_TABLE)?.0);
                let pose = *self.poses.get(usize::from(offset) / FRAME_RECORD)?;
                Call::Draw(Placement { pose, x: (e as i8).into(), y: (c as i8).into() })
            }
            _ if entry == CHANGE_TILE => Call::ChangeTile { column: e, row: d, number: registers.hl },
            _ if entry == TEXT_COLOURS => Call::TextColours { ink: e, paper: d },
            _ if entry == PRINT => {
                let bytes = (0..self.game.text_grid().0 as u16)
                    .map(|offset| machine.peek(Address(registers.hl) + offset));
                Call::Print { column: e, line: d, text: bytes.take_while(|&byte| byte != 0).collect() }
            }
            _ if entry == CLEAR_LINE => Call::ClearLine(a),
            _ if entry == HIDE_LINE => Call::HideLine(a),
            _ => Call::ShowPicture,
        })
    }

    /// Sets the registers for a call, and returns its entry, unless the program does not carry that routine.
    ///
    /// Text is put at `scratch`.
    pub fn write(&self, call: &Call, machine: &mut Machine, scratch: Address) -> Option<Address> {
        let pair = |low: u8, high: u8| u16::from_le_bytes([low, high]);
        let (entry, a, bc, de, hl) = match *call {
            Call::EnterLevel(level) => (ENTER_LEVEL, level as u8, 0, 0, 0),
            Call::StartPicture { x, y } => (START_PICTURE, 0, 0, x as u16, y as u16),
            Call::Draw(Placement { pose, x, y }) => {
                (DRAW_FRAME, 0, y as u16, x as u16, self.program.evaluate(self.game.handle(pose))? as u16)
            }
            Call::ChangeTile { column, row, number } => (CHANGE_TILE, 0, 0, pair(column, row), number),
            Call::TextColours { ink, paper } => (TEXT_COLOURS, 0, 0, pair(ink, paper), 0),
            Call::Print { column, line, ref text } => {
                machine.poke_bytes(scratch, &[text, &[0][..]].concat());
                (PRINT, 0, 0, pair(column, line), scratch.0)
            }
            Call::ClearLine(line) => (CLEAR_LINE, line, 0, 0, 0),
            Call::HideLine(line) => (HIDE_LINE, line, 0, 0, 0),
            Call::ShowPicture => (SHOW_PICTURE, 0, 0, 0, 0),
        };
        machine
            .set_registers(|registers| *registers = Registers { af: pair(0, a), bc, de, hl, ..*registers });
        self.program.address(entry)
    }
}
