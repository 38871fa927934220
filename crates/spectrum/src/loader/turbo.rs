//! The turbo tape: the same blocks at twice the ROM's speed, and the routine that reads them.
//!
//! The reader times whole waves, so neither polarity nor a lopsided signal matters. It takes its threshold from the
//! leader, whose wave is as long as a zero's and a one's together, so it follows a deck that runs fast or slow.

use beamsmith_tape::{Block, PULSE_HZ, Speed, Tape};
use beamsmith_z80::prelude::*;

use super::pieces::PackedBlock;
use super::{CLEAR, RED, launcher};
use crate::compile::Compiled;
use crate::error::SpectrumError;
use crate::memory::WINDOW;
use crate::pack::Packer;

/// The pulse of a zero, for 2,760 bits a second.
const ZERO: u16 = 423;
const LEADER: u16 = 3 * ZERO;
/// A third of a second, of which the reader needs [`LEADER_WAVES`].
const LEAST_LEADER_PULSES: u32 = 900;
const LEADER_WAVES: u8 = 128;
const PAUSE_MS: u16 = 100;
/// Upper bounds for unpacking and placing a block in slow memory, on a deck that is a fifth too fast.
const T_PER_PACKED_BYTE: usize = 300;
const T_PER_PLAIN_BYTE: usize = 70;

/// One turn of the loop that waits for an edge.
const TURN: u16 = 43;
/// What a wave's time loses outside that loop, in turns.
const OVERHEAD: u16 = 4;
const TAPE_INPUT: u8 = 0x40;
/// In the ULA's port: the MIC output stays off, as under the ROM.
const MIC_OFF: u8 = 0x08;
const BLUE: u8 = 1;

impl Compiled {
    /// A tape that loads in little over half the time, for a `.tzx` file.
    pub fn turbo_tape(
        &self,
        name: &str,
        loading_screen: Option<&[u8]>,
        packer: &mut Packer,
    ) -> Result<Tape, SpectrumError> {
        let blocks = self.tape_blocks(loading_screen, packer);
        let loader = self.loader(Code::new(), read(self.settings.border.number()), &blocks)?;
        let mut tape = Tape::with_loader(name, CLEAR, &launcher(&loader)?)?;
        // Each leader lasts until the block before it is unpacked. The first waits for the machine to be told apart.
        let mut busy = PULSE_HZ as usize;
        for PackedBlock { bytes, plain_size } in blocks {
            let leader_pulses =
                (LEAST_LEADER_PULSES as usize + busy / usize::from(LEADER)).min(u16::MAX.into()) as u16;
            let speed = Speed {
                leader: LEADER,
                leader_pulses,
                sync: [ZERO; 2],
                zero: ZERO,
                one: 2 * ZERO,
                pause_ms: PAUSE_MS,
            };
            busy = bytes.len() * T_PER_PACKED_BYTE + plain_size * T_PER_PLAIN_BYTE;
            tape.blocks.push(Block::new(bytes.len() as u8, bytes)?.at_speed(speed));
        }
        Ok(tape)
    }
}

/// Reads a block of DE bytes to 0xC000, and tries again until one is whole. Its flag is the size's low byte.
///
/// B counts the turns of a wave, C has the input's level and the border's colour, and H is the threshold.
fn read(border: u8) -> Code {
    let [start, leader, next_wave, sync, next_byte, failed, loaded] =
        ["read", "leader", "next_wave", "sync", "next_byte", "failed", "loaded"].map(Label::local);
    let [byte, next_bit, wave, edge] = ["read_byte", "next_bit", "read_wave", "read_edge"].map(Label::local);
    let leader_turns = 2 * LEADER / TURN - OVERHEAD;
    let (least_turns, most_turns) = (leader_turns * 2 / 3, leader_turns * 3 / 2);
    let mut code = Code::new();
    z80! { code;
        ld C, BLUE;
        label start; push DE; ld IX, WINDOW;

        label leader; ld L, LEADER_WAVES;
        label next_wave; call wave; jr Z, leader;
        ld A, B; sub least_turns; cp most_turns - least_turns; jr NC, leader;
        ld A, H; add A, B; rra; ld H, A;                 // A running mean of the leader's waves.
        dec L; jr NZ, next_wave;
        srl H; dec H; dec H;                             // Half a wave, which has all of a wave's overhead.

        label sync; ld B, 0; call edge; jr Z, leader;
        ld A, B; cp 2 * ZERO / TURN - OVERHEAD; jr NC, sync;
        call edge;                                       // The second pulse of the two.

        call byte; jr Z, failed;
        ld A, L; cp E; jr NZ, failed;
        label next_byte; ex AF, AF;                      // A' is the checksum so far.
        call byte; jr Z, failed;
        ld A, D; or E; jr Z, loaded;                     // That byte was the block's own checksum.
        ld [IX + 0], L; inc IX; dec DE;
        ex AF, AF; xor L; jr next_byte;

        comment "Reads a byte into L. Like the next two routines, it returns Z if the signal stops.";
        label byte; ld L, 1;
        label next_bit; call wave; ret Z;
        ld A, H; cp B; rl L; jr NC, next_bit;            // The 1 that L began with ends the byte.
        sbc A, A; ret;

        label wave; ld B, 0; call edge; ret Z;
        label edge; inc B; ret Z;
        in_ A, [0xFE]; xor C; and TAPE_INPUT; jr Z, edge;
        ld A, C; xor TAPE_INPUT | 7; ld C, A;
        and 7; or MIC_OFF; out [0xFE], A; ret;           // Stripes.

        label failed; ld C, RED; pop DE; jr start;       // Wait for the tape to be wound back.
        label loaded; ex AF, AF; cp L; jr NZ, failed;
        pop DE; ld A, border; out [0xFE], A;
    }
    code
}
