//! Running the animation program.

use crate::{
    Activity, Kind, Sequence, Sound, State,
    frame::HIDDEN,
    state::Jolt,
    tables::{
        assembler::{Cue, opcode},
        sequences::PROGRAM,
    },
};

impl State {
    /// Points the actor at a sequence. Nothing else changes until it advances.
    pub(super) fn start(&mut self, sequence: Sequence) {
        self.actor.sequence = sequence.offset();
    }

    /// Starts a sequence and advances it at once.
    pub(super) fn play(&mut self, sequence: Sequence) {
        self.start(sequence);
        self.advance();
    }

    #[inline]
    fn next_program_byte(&mut self) -> u8 {
        let at = self.actor.sequence;
        self.actor.sequence = at.wrapping_add(1);
        PROGRAM.get(usize::from(at)).copied().unwrap_or(HIDDEN)
    }

    fn jump_if(&mut self, condition: bool) {
        let target = u16::from_le_bytes([self.next_program_byte(), self.next_program_byte()]);
        if condition {
            self.actor.sequence = target;
        }
    }

    /// Runs the actor's sequence up to its next frame.
    pub(super) fn advance(&mut self) {
        loop {
            match self.next_program_byte() {
                opcode::FORWARD => {
                    let distance = self.next_program_byte();
                    self.actor.move_forward(distance.into());
                }
                opcode::DOWN => self.actor.y = self.actor.y.wrapping_add(self.next_program_byte()),
                opcode::REVERSE => self.actor.facing = self.actor.facing.reversed(),
                opcode::BE => self.actor.activity = Activity::from_byte(self.next_program_byte()),
                opcode::VELOCITY => {
                    self.actor.drift = self.next_program_byte() as i8;
                    self.actor.fall_speed = self.next_program_byte() as i8;
                }
                opcode::GOTO => self.jump_if(true),
                opcode::GOTO_IF_FLOATING => self.jump_if(self.float_counter != 0),
                opcode::ROW_UP => self.change_row(-1),
                opcode::ROW_DOWN => self.change_row(1),
                opcode::JOLT_ABOVE => self.jolt = Jolt::Above,
                opcode::JOLT_HERE => self.jolt = Jolt::Here,
                opcode::PLAY => {
                    let cue = Cue::from_byte(self.next_program_byte());
                    self.play_cue(cue);
                }
                opcode::USE_ITEM => {
                    self.next_program_byte();
                    if self.actor.kind == Kind::Hero {
                        self.use_item(self.item_in_hand);
                    }
                }
                opcode::FINISH_LEVEL => self.next_level = self.next_level.wrapping_add(1),
                opcode::NOTHING => {}
                frame => {
                    self.actor.frame = frame;
                    return;
                }
            }
        }
    }

    #[inline(never)]
    pub(super) fn change_row(&mut self, rows: i8) {
        self.actor.row = self.actor.row.wrapping_add(rows);
        self.wake_chompers();
    }

    #[inline(never)]
    fn play_cue(&mut self, cue: Cue) {
        match cue {
            Cue::Noise => self.noise = true,
            Cue::Footstep => self.cue_noise(Sound::Step),
            Cue::Thud => self.cue_noise(Sound::WallBump),
            Cue::Gulp => self.cue(Sound::Gulp),
            Cue::LevelTune => self.cue_level_tune(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_has_the_offsets_that_traces_record() {
        assert_eq!(PROGRAM.len(), 2310);
        assert_eq!(Sequence::Plummet.offset(), 987);
        assert_eq!(Sequence::MousePauseReturn.offset(), 2285);
    }

    /// A damaged save can point anywhere, even into the middle of an instruction.
    #[test]
    fn advancing_from_any_offset_reaches_a_frame() {
        for float_counter in [0, 1] {
            for offset in 0..=u16::MAX {
                let mut state = State::BLANK;
                (state.actor.sequence, state.actor.frame, state.float_counter) = (offset, 255, float_counter);
                state.advance();
                assert!(state.actor.frame < opcode::FINISH_LEVEL);
            }
        }
    }
}
