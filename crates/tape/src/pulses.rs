//! A block as the pulses on a cassette.

use std::iter::repeat_n;

/// Pulses are measured in the T-states of a 48K, whatever machine they are played to.
pub const PULSE_HZ: u32 = 3_500_000;

/// The pulses with which a block is saved. A wave is two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    /// Each pulse of the leader tone.
    pub leader: u16,
    /// How many of those there are.
    pub leader_pulses: u16,
    /// The two that end the leader.
    pub sync: [u16; 2],
    /// Each of the two for a bit that is zero.
    pub zero: u16,
    /// Each of the two for a bit that is one.
    pub one: u16,
    /// The silence after the block, in milliseconds.
    pub pause_ms: u16,
}

impl Speed {
    /// What the ROM saves with this flag, by the TZX specification: a header has the longer leader.
    pub const fn of_rom(flag: u8) -> Self {
        let leader_pulses = if flag < 0x80 { 8063 } else { 3223 };
        Self { leader: 2168, leader_pulses, sync: [667, 735], zero: 855, one: 1710, pause_ms: 1000 }
    }

    pub(crate) fn pulses(self, bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = u16> {
        let bits = bytes.flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1));
        let data = bits.flat_map(move |bit| [if bit { self.one } else { self.zero }; 2]);
        repeat_n(self.leader, self.leader_pulses.into()).chain(self.sync).chain(data)
    }

    pub(crate) fn seconds(self, bytes: impl Iterator<Item = u8>) -> f64 {
        let [leader, pulses, first, second, zero, one] =
            [self.leader, self.leader_pulses, self.sync[0], self.sync[1], self.zero, self.one].map(f64::from);
        let of_byte =
            |byte: u8| 2.0 * (one * f64::from(byte.count_ones()) + zero * f64::from(byte.count_zeros()));
        (leader * pulses + first + second + bytes.map(of_byte).sum::<f64>()) / f64::from(PULSE_HZ)
    }
}
