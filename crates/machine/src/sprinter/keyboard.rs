//! The AT keyboard, and the serial receiver that it talks to.

use std::collections::VecDeque;

use beamsmith_timing::sprinter::CLOCK_HZ;

use super::Keys;

/// A byte takes about a millisecond on the wire.
const BYTE_TIME: u64 = CLOCK_HZ / 1000;
/// The receiver holds this many bytes; a further one replaces the last.
const RECEIVER_DEPTH: usize = 3;
const EXTENDED: u8 = 0xE0;
const BREAK: u8 = 0xF0;

/// The AT keyboard's code for each of [`Keys::NAMES`], since a real key is seen both ways. Fire has none.
#[rustfmt::skip]
const SCAN_CODES: [u16; 44] = [
    0x12, 0x1A, 0x22, 0x21, 0x2A,
    0x1C, 0x1B, 0x23, 0x2B, 0x34,
    0x15, 0x1D, 0x24, 0x2D, 0x2C,
    0x16, 0x1E, 0x26, 0x25, 0x2E,
    0x45, 0x46, 0x3E, 0x3D, 0x36,
    0x4D, 0x44, 0x43, 0x3C, 0x35,
    0x5A, 0x4B, 0x42, 0x3B, 0x33,
    0x29, 0x14, 0x3A, 0x31, 0x32,
    0xE074, 0xE06B, 0xE072, 0xE075,
];

/// A key of the AT keyboard: its make code in scan code set 2, with 0xE0 above it if it is extended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ScanCode(pub u16);

#[expect(missing_docs, reason = "the keys' names say it all")]
impl ScanCode {
    pub const UP: Self = Self(0xE075);
    pub const DOWN: Self = Self(0xE072);
    pub const LEFT: Self = Self(0xE06B);
    pub const RIGHT: Self = Self(0xE074);
    pub const LEFT_SHIFT: Self = Self(0x12);
    pub const RIGHT_SHIFT: Self = Self(0x59);
    pub const ESCAPE: Self = Self(0x76);
    pub const ENTER: Self = Self(0x5A);
    pub const SPACE: Self = Self(0x29);
    pub const F6: Self = Self(0x0B);
    pub const F9: Self = Self(0x01);
}

#[derive(Default)]
pub struct Keyboard {
    /// Bytes on their way, each with its time of arrival.
    wire: VecDeque<(u64, u8)>,
    received: VecDeque<u8>,
    last_read: u8,
}

impl Keyboard {
    pub fn send(&mut self, key: ScanCode, down: bool, now: u64) {
        let bytes = [(key.0 > 0xFF).then_some(EXTENDED), (!down).then_some(BREAK), Some(key.0 as u8)];
        for byte in bytes.into_iter().flatten() {
            let free = self.wire.back().map_or(now, |&(arrival, _)| arrival.max(now));
            self.wire.push_back((free + BYTE_TIME, byte));
        }
    }

    /// Sends the codes of the keys that have gone down or up.
    pub fn send_changes(&mut self, before: Keys, after: Keys, now: u64) {
        for (bit, code) in SCAN_CODES.into_iter().enumerate() {
            let [was_down, is_down] = [before, after].map(|keys| keys.bits() >> bit & 1 != 0);
            if was_down != is_down {
                self.send(ScanCode(code), is_down, now);
            }
        }
    }

    pub fn next_arrival(&self) -> Option<u64> {
        self.wire.front().map(|&(arrival, _)| arrival)
    }

    /// Takes in the bytes that have arrived, and returns the time of the last.
    pub fn receive_to(&mut self, now: u64) -> Option<u64> {
        let mut last = None;
        while let Some((arrival, byte)) = self.wire.pop_front_if(|&mut (arrival, _)| arrival <= now) {
            self.received.truncate(RECEIVER_DEPTH - 1);
            self.received.push_back(byte);
            last = Some(arrival);
        }
        last
    }

    pub fn status(&self) -> u8 {
        u8::from(!self.received.is_empty())
    }

    pub fn read(&mut self) -> u8 {
        self.last_read = self.received.pop_front().unwrap_or(self.last_read);
        self.last_read
    }

    pub fn drain(&mut self) {
        self.received.clear();
    }
}
