//! The ZX Spectrum 128 family: frames, contention, and the window in which to switch screens.
//!
//! Times count from the frame interrupt. Clocks, line and frame lengths and the interrupt's length are
//! libspectrum 1.5.0's `libspectrum_timings_*`. Wait patterns, slow banks and port decoding are Fuse's
//! (`spectrum.c` and `machines/`). The 128K's first fetch is Fuse's floating-bus time; the other models'
//! follow from libspectrum's top left pixel. The Scorpion's wait for an even T-state is in Fuse's
//! `z80_ops.c`, MAME's `scorpion.cpp` and ZXMAK2's `UlaScorpionYellow.cs`; its green board is ZXMAK2's
//! `UlaScorpionGreen.cs`. None of it has been measured on real hardware here.
//!
//! ```
//! use beamsmith_timing::spectrum::{Access, Model};
//! use beamsmith_timing::{CycleKind, TStates};
//!
//! let timing = Model::Early128.timing();
//! assert_eq!(timing.cycle_end(TStates(14_361), CycleKind::Write, Access::SLOW), TStates(14_370));
//! assert_eq!(timing.cycle_end(TStates(14_361), CycleKind::Write, Access::FAST), TStates(14_364));
//! ```

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Address, Bank, CycleKind, TStates};

/// The lines of the picture.
pub const LINES: u32 = 192;
/// The ULA fetches a bitmap byte and an attribute for each of a line's 32 cells.
pub const FETCHES_PER_LINE: u32 = 64;
/// The T-states of each line during which the ULA holds the slow banks.
const BUSY: usize = 128;
const SINCLAIR_LINE: usize = 228;

/// A machine with its own timing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Model {
    /// The 128K and the grey +2.
    #[default]
    Early128,
    /// The same with a "late" ULA, whose display runs 1 T later.
    Late128,
    /// The +2A and the +3.
    Plus2a,
    /// The Pentagon 128.
    Pentagon,
    /// The Scorpion ZS-256 with the yellow board, on which every instruction starts at an even T-state.
    Scorpion,
    /// The Scorpion's later, green board, at 3.5 MHz.
    GreenScorpion,
}

impl Model {
    /// Every model.
    pub const ALL: [Self; 6] =
        [Self::Early128, Self::Late128, Self::Plus2a, Self::Pentagon, Self::Scorpion, Self::GreenScorpion];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        ["128k", "128k-late", "plus2a", "pentagon", "scorpion", "scorpion-green"][self as usize]
    }

    /// Its figures.
    pub const fn timing(self) -> &'static Timing {
        match self {
            Self::Early128 => &EARLY_128,
            Self::Late128 => &LATE_128,
            Self::Plus2a => &PLUS_2A,
            Self::Pentagon => &PENTAGON,
            Self::Scorpion => &SCORPION,
            Self::GreenScorpion => &GREEN_SCORPION,
        }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no [`Model`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no model {0:?}; the models are {names}", names = Model::ALL.map(Model::name).join(", "))]
pub struct UnknownModel(pub String);

impl FromStr for Model {
    type Err = UnknownModel;
    fn from_str(name: &str) -> Result<Self, UnknownModel> {
        let named = |model: &Self| model.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownModel(name.into()))
    }
}

/// What decides whether a bus cycle waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// The address lies in a slow bank. A port's number counts as an address, so 0x7FFD is slow.
    pub slow: bool,
    /// The address is even, which makes a port the ULA's own. Only port cycles look at this.
    pub even: bool,
}

impl Access {
    /// Fast memory, or an odd port at a fast address.
    pub const FAST: Self = Self::memory(false);
    /// Slow memory, or an odd port at a slow address, such as 0x7FFD.
    pub const SLOW: Self = Self::memory(true);

    /// Memory that is slow or not.
    pub const fn memory(slow: bool) -> Self {
        Self { slow, even: false }
    }
}

/// A change of the screen on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    /// When the port latched it.
    pub t: TStates,
    /// The line that the ULA was fetching or would fetch next: 0 above the picture and 192 below it.
    pub line: u32,
    /// Whether part of that line had been fetched, which tears it.
    pub inside: bool,
    /// How far it could move, if it fell between two lines of the picture.
    pub margins: Option<Margins>,
}

/// The T-states by which a switch could move and still fall between the same two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins {
    /// From the previous line's last fetch to the latching.
    pub early: i32,
    /// From the end of the port cycle to the next line's first fetch. Negative if the cycle straddles it.
    pub late: i32,
}

impl Margins {
    /// The smaller of the two.
    pub fn least(self) -> i32 {
        self.early.min(self.late)
    }
}

/// One model's figures.
#[derive(Clone, Copy)]
pub struct Timing {
    /// The CPU's clock, in hertz.
    pub cpu_hz: u32,
    /// The AY sound chip's clock, in hertz: half the CPU's.
    pub ay_hz: u32,
    /// From one interrupt to the next.
    pub frame: TStates,
    /// From one line to the next.
    pub line: TStates,
    /// How long the interrupt signal lasts.
    pub interrupt: TStates,
    /// When the ULA fetches the first bitmap byte.
    pub first_fetch: TStates,
    /// When the wait pattern first applies.
    pub first_wait: TStates,
    /// The banks that the CPU shares with the ULA.
    pub slow_banks: &'static [Bank],
    /// The Ferranti ULA: internal and port cycles wait too, the bus floats, and I in a slow bank makes snow.
    pub ferranti: bool,
    /// Whether an opcode fetch waits for an even T-state, which rounds each instruction's time up.
    pub even_fetches: bool,
    /// The address bits in which a port must equal 0x7FFD to page memory.
    pub paging_mask: u16,
    /// Whether port 0xBFFD reads the AY's register, as 0xFFFD does.
    pub ay_data_reads: bool,
    /// The wait at each T-state from `first_wait`.
    waits: &'static [u8],
}

const fn wait_table(pattern: [u8; 8]) -> [u8; SINCLAIR_LINE * LINES as usize] {
    let mut table = [0; _];
    let mut index = 0;
    while index < BUSY * LINES as usize {
        table[index / BUSY * SINCLAIR_LINE + index % BUSY] = pattern[index % 8];
        index += 1;
    }
    table
}

static EARLY_128: Timing = Timing {
    cpu_hz: 3_546_900,
    ay_hz: 3_546_900 / 2,
    frame: TStates(SINCLAIR_LINE as u32 * 311),
    line: TStates(SINCLAIR_LINE as u32),
    interrupt: TStates(36),
    first_fetch: TStates(14_364),
    first_wait: TStates(14_361),
    slow_banks: &[Bank(1), Bank(3), Bank(5), Bank(7)],
    ferranti: true,
    even_fetches: false,
    paging_mask: 0x8002,
    ay_data_reads: false,
    waits: &wait_table([6, 5, 4, 3, 2, 1, 0, 0]),
};

static LATE_128: Timing = Timing { first_fetch: TStates(14_365), first_wait: TStates(14_362), ..EARLY_128 };

static PLUS_2A: Timing = Timing {
    interrupt: TStates(32),
    first_fetch: TStates(14_367),
    slow_banks: &[Bank(4), Bank(5), Bank(6), Bank(7)],
    ferranti: false,
    paging_mask: 0xC002,
    ay_data_reads: true,
    waits: &wait_table([1, 0, 7, 6, 5, 4, 3, 2]),
    ..EARLY_128
};

static PENTAGON: Timing = Timing {
    cpu_hz: 3_584_000,
    ay_hz: 3_584_000 / 2,
    frame: TStates(224 * 320),
    line: TStates(224),
    interrupt: TStates(36),
    first_fetch: TStates(17_988),
    first_wait: TStates(0),
    slow_banks: &[],
    ferranti: false,
    even_fetches: false,
    paging_mask: 0x8002,
    ay_data_reads: false,
    waits: &[],
};

static SCORPION: Timing = Timing {
    cpu_hz: 3_500_000,
    ay_hz: 3_500_000 / 2,
    frame: TStates(224 * 312),
    first_fetch: TStates(14_336),
    even_fetches: true,
    paging_mask: 0xC023,
    ..PENTAGON
};

static GREEN_SCORPION: Timing = Timing { frame: TStates(224 * 316), even_fetches: false, ..SCORPION };

/// The bank at `address` while `paged` is at 0xC000, or `None` in the ROM.
pub const fn bank_at(address: Address, paged: Bank) -> Option<Bank> {
    [None, Some(Bank(5)), Some(Bank(2)), Some(paged)][address.slot()]
}

impl Timing {
    /// Frames a second.
    pub fn frame_rate(&self) -> f64 {
        f64::from(self.cpu_hz) / f64::from(self.frame.0)
    }

    /// Whether the CPU may wait for this bank.
    pub fn is_slow(&self, bank: Bank) -> bool {
        self.slow_banks.contains(&bank)
    }

    /// How an address or a port is contended while `paged` is at 0xC000.
    pub fn access(&self, address: Address, paged: Bank) -> Access {
        Access {
            slow: bank_at(address, paged).is_some_and(|bank| self.is_slow(bank)),
            even: address.0 & 1 == 0,
        }
    }

    /// How long a slow access that starts at `t` waits. `t` may lie in any later frame.
    #[inline]
    pub fn wait(&self, t: TStates) -> TStates {
        let t = if t < self.frame { t.0 } else { t.0 % self.frame.0 };
        TStates(self.waits.get(t.wrapping_sub(self.first_wait.0) as usize).map_or(0, |&wait| wait.into()))
    }

    /// When a bus cycle that starts at `t` ends.
    #[inline(always)]
    pub fn cycle_end(&self, t: TStates, kind: CycleKind, access: Access) -> TStates {
        let held = |t: TStates, length: u32| t + self.wait(t) + TStates(length);
        match kind {
            CycleKind::Fetch | CycleKind::Read | CycleKind::Write if access.slow => held(t, kind.tstates().0),
            CycleKind::Fetch => t + TStates(t.0 & u32::from(self.even_fetches)) + kind.tstates(),
            CycleKind::In | CycleKind::Out if self.ferranti && access.even => held(self.latch(t, access), 3),
            CycleKind::Internal(_) | CycleKind::In | CycleKind::Out if access.slow && self.ferranti => {
                (0..kind.tstates().0).fold(t, |t, _| held(t, 1))
            }
            _ => t + kind.tstates(),
        }
    }

    /// The end of the first T-state of a port cycle that starts at `t`, when a write takes effect.
    #[inline]
    pub fn latch(&self, t: TStates, access: Access) -> TStates {
        t + TStates(1) + if access.slow && self.ferranti { self.wait(t) } else { TStates(0) }
    }

    /// When the ULA makes the frame's fetch number `index`: four in every 8 T, and 64 in a line.
    #[inline]
    pub fn fetch_time(&self, index: u32) -> TStates {
        let (line, fetch) = (index / FETCHES_PER_LINE, index % FETCHES_PER_LINE);
        self.first_fetch + self.line * line + TStates(fetch / 4 * 8 + fetch % 4)
    }

    /// How many of the frame's fetches come before `t`.
    #[inline]
    pub fn fetches_before(&self, t: TStates) -> u32 {
        let elapsed = t.0.saturating_sub(self.first_fetch.0);
        let (line, along) = (elapsed / self.line.0, elapsed % self.line.0);
        let in_line = (along / 8 * 4 + (along % 8).min(4)).min(FETCHES_PER_LINE);
        (line * FETCHES_PER_LINE + in_line).min(LINES * FETCHES_PER_LINE)
    }

    /// The gap before `line`: a switch must latch no earlier than its start and finish by its end.
    ///
    /// Line 0's starts with the frame, and line 192's ends with it.
    pub fn window(&self, line: u32) -> RangeInclusive<TStates> {
        let first = line * FETCHES_PER_LINE;
        let start = first.checked_sub(1).map_or(TStates(0), |last| self.fetch_time(last) + TStates(1));
        start..=if line < LINES { self.fetch_time(first) } else { self.frame }
    }

    /// The margins, against the window before `line`, of a switch whose port cycle starts at `t`.
    ///
    /// One of them is negative if the switch misses that window.
    pub fn margins(&self, line: u32, t: TStates, port: Access) -> Margins {
        let window = self.window(line);
        Margins {
            early: self.latch(t, port).0 as i32 - window.start().0 as i32,
            late: window.end().0 as i32 - self.cycle_end(t, CycleKind::Out, port).0 as i32,
        }
    }

    /// Where in the picture a switch falls whose port cycle starts at `t` of the frame.
    pub fn switch(&self, t: TStates, port: Access) -> Switch {
        let latched = self.latch(t, port);
        let fetched = self.fetches_before(latched);
        let (line, inside) = (fetched / FETCHES_PER_LINE, !fetched.is_multiple_of(FETCHES_PER_LINE));
        let margins = ((1..LINES).contains(&line) && !inside).then(|| self.margins(line, t, port));
        Switch { t: latched, line, inside, margins }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fetches_before_counts_fetch_times() {
        for timing in Model::ALL.map(Model::timing) {
            let times: Vec<_> = (0..LINES * FETCHES_PER_LINE).map(|index| timing.fetch_time(index)).collect();
            for t in (0..timing.frame.0 + 40).map(TStates) {
                assert_eq!(timing.fetches_before(t) as usize, times.partition_point(|&time| time < t));
            }
        }
    }

    #[test]
    fn a_switch_in_the_window_has_101_t_of_margin() {
        let timing = Model::Early128.timing();
        let switch = timing.switch(*timing.window(4).start() + TStates(40), Access::SLOW);
        assert_eq!((switch.line, switch.inside), (4, false));
        assert_eq!(switch.margins, Some(Margins { early: 41, late: 60 }));
        assert!(timing.switch(timing.fetch_time(4 * FETCHES_PER_LINE), Access::SLOW).inside);
    }

    #[test]
    fn only_the_ferranti_ula_holds_ports_and_internal_cycles() {
        let length = |model: Model, t, kind, access| model.timing().cycle_end(TStates(t), kind, access).0 - t;
        let ula_port = Access { slow: false, even: true };
        assert_eq!(
            Model::ALL.map(|model| length(model, 14_363, CycleKind::Read, Access::SLOW)),
            [7, 8, 10, 3, 3, 3]
        );
        assert_eq!(
            Model::ALL.map(|model| length(model, 14_361, CycleKind::Out, Access::SLOW)),
            [16, 16, 4, 4, 4, 4]
        );
        assert_eq!(
            Model::ALL.map(|model| length(model, 14_361, CycleKind::In, ula_port)),
            [9, 10, 4, 4, 4, 4]
        );
        assert_eq!(length(Model::Plus2a, 14_363, CycleKind::Internal(5), Access::SLOW), 5);
        assert_eq!(length(Model::Early128, 70_908 + 14_361, CycleKind::Fetch, Access::SLOW), 10);
    }

    #[test]
    fn only_the_yellow_scorpion_waits_for_an_even_t_state() {
        let end = |model: Model, t| model.timing().cycle_end(TStates(t), CycleKind::Fetch, Access::FAST).0;
        assert_eq!(Model::ALL.map(|model| end(model, 101)), [105, 105, 105, 105, 106, 105]);
        assert_eq!(end(Model::Scorpion, 100), 104);
    }

    #[test]
    fn models_are_found_by_name() {
        assert_eq!(Model::ALL.map(|model| model.name().to_uppercase().parse()), Model::ALL.map(Ok));
        assert!(
            "48k"
                .parse::<Model>()
                .unwrap_err()
                .to_string()
                .contains("128k, 128k-late, plus2a, pentagon, scorpion")
        );
    }
}
