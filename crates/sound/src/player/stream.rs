//! The code that plays one of a tune's four streams.
//!
//! Each stream has its own copy, with its variables in its instructions' operands.

use beamsmith_z80::prelude::*;

use super::{MIXER_NOW, NOISE_NOW, SELECT, TONE_HIGH_NOW, TONE_LOW_NOW, VOLUME_NOW, path, register, send};
use crate::pack::{
    DEEPEST,
    steps::{FIRST_FLAG, LOW, MIXER, NOISE, Step, Stream, TONE, VOLUME},
};

/// What the player does between one step and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Transfer {
    pub returns: bool,
    pub calls: u32,
}

impl Transfer {
    pub const JUMP: Self = Self { returns: false, calls: 1 };
}

/// What transfers add to a step's time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CallTimes {
    just_return: u32,
    first_call: u32,
    return_and_first_call: u32,
    further_call: u32,
}

impl CallTimes {
    /// Every call counts as one that must return, which is the slower kind.
    pub fn of(&self, transfer: Transfer) -> u32 {
        match (transfer.returns, transfer.calls) {
            (false, 0) => 0,
            (true, 0) => self.just_return,
            (false, calls) => self.first_call + self.further_call * (calls - 1),
            (true, calls) => self.return_and_first_call + self.further_call * (calls - 1),
        }
    }
}

/// A stream's time for each kind of step.
pub(crate) struct StepTimes {
    stream: Stream,
    /// A tick of a wait that goes on.
    waiting: u32,
    /// By the top three bits of the step.
    kinds: [u32; 6],
    /// By the three flags of a shared step that has them.
    flagged: [u32; 8],
}

impl StepTimes {
    /// The time of each tick that `step` lasts.
    pub fn of_ticks(&self, step: Step) -> impl Iterator<Item = u32> + use<> {
        let last = match (self.stream, step.bytes()) {
            (Stream::Shared, &[NOISE..=u8::MAX, flags, ..]) => self.flagged[usize::from(flags >> 5)],
            (_, bytes) => self.kinds[usize::from(bytes[0] >> 5)],
        };
        std::iter::repeat_n(self.waiting, step.ticks() - 1).chain([last])
    }
}

/// Declares [`StreamCode`] with a label of its own for each name.
macro_rules! stream_code {
    ($($name:ident),*) => {
        pub(super) struct StreamCode {
            stream: Stream,
            /// Whether effects borrow this channel, so that it is sent to the chip later.
            borrowed: bool,
            /// Where the envelope's low byte, high byte and shape have been dealt with.
            flags_done: [Label; 3],
            $($name: Label),*
        }

        impl StreamCode {
            pub fn new(stream: Stream, borrowed: bool) -> Self {
                let flags_done = ["low_done", "high_done", "shape_done"].map(Label::local);
                Self { stream, borrowed, flags_done, $($name: Label::local(stringify!($name))),* }
            }
        }
    };
}

stream_code!(
    fetch,
    short_step,
    low_byte,
    volume_only,
    wait,
    wait_over,
    settle,
    end_check,
    done,
    back,
    enter,
    follow,
    follow_held,
    descend,
    leave,
    stack
);

impl StreamCode {
    /// The longest step and the usual way on from it, with no jump taken.
    pub fn main(&self) -> Code {
        let mut code = Code::new();
        z80! { code; comment format!("{:?}", self.stream); label self.fetch; ld HL, 0; ld A, [HL]; }
        match self.stream {
            Stream::Channel(channel) => {
                z80! { code; cp TONE; jp C, self.short_step; }
                self.volume(&mut code, channel);
                self.store_or_send(&mut code, TONE_HIGH_NOW, instr!(ld A, register::tone_high(channel)));
                self.store_or_send(&mut code, TONE_LOW_NOW, instr!(dec A));
            }
            Stream::Shared => self.noise_and_envelope(&mut code),
        }
        z80! { code;
            label self.settle; ld A, L;
            label self.end_check; cp 0; jp Z, self.back;
            ld A, [HL]; cp E; jp NC, self.enter;
            ld [self.fetch + 1], HL;
            label self.done;
        }
        code
    }

    fn volume(&self, code: &mut Code, channel: usize) {
        if self.borrowed {
            z80! { code; ld [VOLUME_NOW + 1], A; inc HL; }
        } else {
            z80! { code; ld A, register::volume(channel); append send(); }
        }
    }

    /// Takes the next byte, for the operand at `held` or for the register that `choose` puts in A.
    fn store_or_send(&self, code: &mut Code, held: Label, choose: Instr) {
        if self.borrowed {
            z80! { code; ld A, [HL]; inc HL; ld [held + 1], A; }
        } else {
            z80! { code; emit choose; append send(); }
        }
    }

    fn noise_and_envelope(&self, code: &mut Code) {
        z80! { code;
            cp NOISE; jp C, self.short_step;
            ld [MIXER_NOW + 1], A; inc HL;
            ld A, [HL]; inc HL; ld [NOISE_NOW + 1], A;
        }
        for (number, done) in (register::ENVELOPE_LOW..).zip(self.flags_done) {
            z80! { code;
                add A, A; jr NC, done;
                ld D, number; ld B, SELECT; out [C], D; ld B, E; outi;
                label done;
            }
        }
        z80! { code; ld D, SELECT; }
    }

    /// The shorter steps, calls and returns, and the stream's stack.
    pub fn aside(&self) -> Code {
        let mut code = Code::new();
        z80! { code; label self.short_step; cp VOLUME; jr C, self.wait; }
        match self.stream {
            Stream::Channel(channel) => {
                z80! { code; cp LOW; jr C, self.volume_only; label self.low_byte; }
                self.volume(&mut code, channel);
                self.store_or_send(&mut code, TONE_LOW_NOW, instr!(ld A, register::tone_high(channel) - 1));
                z80! { code; jp self.settle; label self.volume_only; }
                self.volume(&mut code, channel);
            }
            Stream::Shared => z80! { code; ld [MIXER_NOW + 1], A; inc HL; },
        }
        z80! { code;
            jp self.settle;
            label self.wait; cp 1; note "ticks waited, with this one"; jr Z, self.wait_over;
            ld HL, self.wait + 1; inc [HL]; jp self.done;
            label self.wait_over; ld A, 1; ld [self.wait + 1], A; inc HL; jp self.settle;
        }
        self.calls(&mut code);
        code
    }

    /// While it follows calls, SP is the stream's stack and D the end of the run in hand.
    fn calls(&self, code: &mut Code) {
        z80! { code;
            label self.enter;
            ld B, A; ld SP, [self.back + 1]; ld A, [self.end_check + 1]; ld D, A; jp self.follow_held;
            label self.back;
            ld SP, self.stack; pop HL; pop DE; ld A, [HL]; cp E; jr C, self.leave;
            label self.follow; ld B, A;
            label self.follow_held;
            inc HL; ld C, [HL]; inc HL; inc HL;
            ld A, L; cp D; jr Z, self.descend; note "the last of its run: nothing to come back to";
            push DE; push HL;
            label self.descend;
            dec HL; ld D, [HL]; ld H, B; ld L, C;
            ld A, [HL]; cp E; jr NC, self.follow;
            label self.leave;
            ld A, D; ld [self.end_check + 1], A; ld [self.back + 1], SP; ld [self.fetch + 1], HL;
            ld C, super::PORT; ld D, SELECT; jp self.done;
        }
    }

    pub fn stack(&self) -> Code {
        let mut code = Code::new();
        z80! { code; ds 4 * DEEPEST; label self.stack; }
        code
    }

    /// Starts the stream from the tune's header, which SP points into.
    pub fn start(&self) -> Code {
        let mut code = Code::new();
        z80! { code;
            pop HL; ld [self.fetch + 1], HL; pop AF; ld [self.end_check + 1], A;
            ld HL, self.stack; ld [self.back + 1], HL; ld A, 1; ld [self.wait + 1], A;
        }
        code
    }

    pub fn step_times(&self, player: &Code) -> StepTimes {
        let time = |taken: &[Label]| path::time(player, self.fetch, taken, Some(self.done));
        let (mut kinds, mut flagged) = ([0; 6], [0; 8]);
        let mut set = |kind: u8, time: u32| kinds[usize::from(kind >> 5)] = time;
        set(0, time(&[self.short_step, self.wait, self.wait_over]));
        if self.stream == Stream::Shared {
            // The mixer's six bits reach into those that tell a channel's steps apart.
            set(MIXER, time(&[self.short_step]));
            set(MIXER | 0x20, time(&[self.short_step]));
            flagged = std::array::from_fn(|flags| {
                let skipped = (0..3).filter(|index| (flags << 5) as u8 & FIRST_FLAG >> index == 0);
                time(&skipped.map(|index| self.flags_done[index]).collect::<Vec<_>>())
            });
        } else {
            set(VOLUME, time(&[self.short_step, self.volume_only]));
            set(LOW, time(&[self.short_step]));
            set(TONE, time(&[]));
        }
        StepTimes { stream: self.stream, waiting: time(&[self.short_step, self.wait]), kinds, flagged }
    }

    pub fn call_times(&self, player: &Code) -> CallTimes {
        let time = |taken: &[Label]| path::time(player, self.settle, taken, Some(self.done));
        CallTimes {
            just_return: time(&[self.back, self.leave]) - time(&[]),
            first_call: time(&[self.enter]) - time(&[]),
            return_and_first_call: time(&[self.back]) - time(&[]),
            further_call: time(&[self.back, self.follow]) - time(&[self.back]),
        }
    }
}
