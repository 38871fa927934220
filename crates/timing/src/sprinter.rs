//! The Sprinter Sp2000's frame and wait states, in clocks of 21 MHz.
//!
//! The figures are those of MAME 0.276, measured with probe programs. A real board is reported to
//! run transfers within 1% of them and other code 5 to 12% faster.
//!
//! ```
//! use beamsmith_timing::sprinter::{Clock, Memory};
//!
//! let mut clock = Clock::default();
//! clock.memory(Memory::Main, 4); // the opcode fetch of `nop`
//! assert_eq!(clock.next_slot(), 12);
//! ```

/// CPU clocks in a second.
pub const CLOCK_HZ: u64 = 21_000_000;
/// Clocks in a scan line.
pub const LINE: u64 = 1344;
/// Clocks in a frame of 320 lines: 20.48 ms.
pub const FRAME: u64 = 320 * LINE;
/// Clocks in one pixel of the 320x256 mode.
pub const PIXEL: u64 = 3;
/// When the beam reaches the picture's first pixel, past 16 lines and 24 pixels of border.
pub const PICTURE_START: u64 = 16 * LINE + 24 * PIXEL;
/// When the lines below the picture begin. They last to the end of the frame.
pub const BELOW_PICTURE: u64 = 272 * LINE;
/// When the last visible line has been sent.
pub const VISIBLE_END: u64 = 288 * LINE;
/// How long the frame and the keyboard hold the interrupt line.
pub const INTERRUPT_LENGTH: u64 = 192;
/// When the frame interrupt begins.
pub const INTERRUPT_START: u64 = BELOW_PICTURE - INTERRUPT_LENGTH;
/// The AY's clock, in hertz.
pub const AY_HZ: u64 = 1_750_000;

/// Main RAM and the ports serve the CPU in slots of this many clocks.
const SLOT: u64 = 6;
/// The accelerator moves a byte in this many clocks.
const ACCELERATOR_ACCESS: u64 = 3;

/// The clocks between samples of the Covox-Blaster, for the low four bits of its control byte.
/// `None` for the reserved rates.
pub fn sample_period(control: u8) -> Option<u64> {
    const TICK: u64 = 96; // 218.75 kHz
    const DIVISORS: [u64; 16] = [14, 10, 0, 0, 0, 0, 0, 0, 28, 20, 14, 10, 7, 5, 4, 2];
    Some(DIVISORS[usize::from(control & 15)] * TICK).filter(|&period| period > 0)
}

/// Converts clocks to microseconds.
pub fn microseconds(clocks: u64) -> f64 {
    clocks as f64 * 1e6 / CLOCK_HZ as f64
}

/// Where an access goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    /// Main or video RAM, which make the CPU wait.
    Main,
    /// Fast RAM, which does not.
    Fast,
}

/// A count of clocks that knows what each kind of bus cycle costs when it comes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clock(pub u64);

impl Clock {
    /// When an access to main RAM could next begin.
    #[inline]
    #[expect(clippy::manual_div_ceil, reason = "the model does this on every access, and it cannot overflow")]
    pub fn next_slot(self) -> u64 {
        (self.0 + SLOT - 1) / SLOT * SLOT
    }

    /// A memory cycle that takes `nominal` clocks on a Z80 with no wait states.
    #[inline]
    pub fn memory(&mut self, memory: Memory, nominal: u64) {
        self.0 = nominal + if memory == Memory::Main { self.next_slot() + 3 } else { self.0 };
    }

    /// A port cycle.
    #[inline]
    pub fn port(&mut self) {
        self.0 = self.next_slot() + SLOT;
    }

    /// Clocks with no bus access.
    #[inline]
    pub fn internal(&mut self, clocks: u64) {
        self.0 += clocks;
    }

    /// The read or write that gives the accelerator its length, which waits for no slot.
    #[inline]
    pub fn length_access(&mut self) {
        self.0 += ACCELERATOR_ACCESS;
    }

    /// A read or write that the accelerator repeats for `bytes` bytes.
    #[inline]
    pub fn block(&mut self, bytes: u64) {
        // From the third byte on, the CPU is let go one clock early.
        self.0 += ACCELERATOR_ACCESS * bytes - u64::from(bytes > 2);
        self.memory(Memory::Main, 3);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn block_reads_take_what_mame_measured() {
        for (bytes, measured) in [(1, 18), (2, 24), (3, 24), (4, 24), (5, 30), (16, 60), (17, 66), (256, 780)]
        {
            let mut clock = Clock::default();
            clock.memory(Memory::Main, 4);
            clock.block(bytes);
            assert_eq!(clock.next_slot(), measured, "{bytes} bytes");
        }
    }
}
