//! What keeps the sprite routines in time: the way into them, and their screen switches.
//!
//! BC' is the paging port. D' was last written to it and H' is next, and each switch exchanges them. L' and
//! E' change places with them, and one of the two reaches zero at the frame's last switch. IY then says
//! what to do.

use beamsmith_z80::prelude::*;

use super::finishing;
use super::interrupt::{FINISH, SUSPEND};
use crate::beam::{Beam, Switching};
use crate::buffer::PITCH;
use crate::delay::{self, Spare};
use crate::design::Design;
use crate::labels::{LEAVE, LIST_END};
use crate::memory::{FAST_BANKS, Family, PAGING_PORT, SHOW_SHADOW};
use crate::sprites::Slicing;
use crate::sprites::routine::{COUNT, EARLIEST_COUNT, SWITCH_BETWEEN, SWITCH_WITHIN};

/// A word that holds an empty sprite list.
pub const IDLE_LIST: Label = Label::named("idle_list");
/// Slices start as if after a count. If they have tails, this routine stands for one before a list's first entry.
const LEAD_IN: Label = Label::named("lead_in");
/// The same for an empty list.
const IDLE_TAIL: Label = Label::named("idle_tail");

/// A `jp`, or a `ret`.
pub const JUMP: TStates = TStates(10);
/// `ld b,n` and `ret`, which start the first slice.
const WAY_IN: TStates = TStates(17);
/// From a slice's end to its switch's port cycle, when the count is in the middle of a routine and on time.
const TO_PORT: TStates = TStates(19);
/// The same at the end of a routine.
const TO_PORT_BETWEEN: TStates = TStates(16);
/// What a taken `call z` adds to a slice, and what `ret nz` not taken and a `jp` add.
const CALL_TIMES: [TStates; 2] = [TStates(7), TStates(4)];
/// The most by which a delay is lengthened because its time cannot be had.
const ROUNDING: TStates = TStates(4);
/// To the latest port cycle. A routine that was suspended at an early count goes on late by as much.
const LATEST_LEAD: TStates = TStates(WAY_IN.0 + TO_PORT.0 + EARLIEST_COUNT.0);
const EARLIEST_LEAD: TStates = TStates(WAY_IN.0 + TO_PORT.0 - EARLIEST_COUNT.0);

/// Counted code that ends with everything ready for slices.
#[derive(Clone, Debug)]
pub struct Handover {
    beam: Beam,
    start: TStates,
    /// The time for slices before the first switch.
    span: TStates,
}

impl Handover {
    /// From code that has set the registers itself.
    pub fn after(beam: Beam) -> Self {
        let span = Self::span(&beam).expect("the slices can meet their first window");
        Self { start: beam.latest(), beam, span }
    }

    /// Nothing, if the beam's moments lie too far apart for all of them to meet the window.
    fn span(beam: &Beam) -> Option<TStates> {
        let span = beam.slack(LATEST_LEAD + ROUNDING).1;
        (span >= beam.slack(EARLIEST_LEAD).0.max(0)).then_some(TStates(span as u32))
    }

    /// Into the offered picture's sprites. `is_last` says whether they end in this frame.
    pub fn to_sprites(beam: Beam, design: &Design, is_last: bool) -> Self {
        let mut list = Code::new();
        z80! { list; ld SP, [design.list_head()]; ld IY, if is_last { FINISH } else { SUSPEND }; }
        if design.is_banked {
            z80! { list; ld HL, LEAD_IN; push HL; }
        }
        Self::prepared(beam, Switching::WithAlternates, &list)
    }

    /// Into slices that only keep the screens switching.
    pub fn to_idling(beam: Beam, design: &Design) -> Self {
        let mut list = Code::new();
        z80! { list; ld HL, if design.is_banked { IDLE_TAIL } else { LIST_END }; ld [IDLE_LIST], HL; ld SP, IDLE_LIST; ld IY, FINISH; }
        Self::prepared(beam, Switching::WithFreeBc, &list)
    }

    fn prepared(mut beam: Beam, switching: Switching, list: &Code) -> Self {
        let registers = |beam: &Beam| {
            let mut code = Code::new();
            let paging = beam.family().port_value(FAST_BANKS[0]) | beam.screen_bit();
            z80! { code; ld D, paging; append alternates(beam); ld DE, PITCH; or A; }
            code
        };
        beam.step(switching, list);
        // The write to the port may be held up in some moments and not in others. A little later it is not.
        let after_pause = |pause: u32| {
            let mut trial = beam.fork();
            trial.pause(TStates(pause));
            trial.make_room(switching, &registers(&trial), LATEST_LEAD + ROUNDING);
            trial.run(&registers(&trial));
            Self::span(&trial).map(|_| trial)
        };
        let mut ready =
            (0..beam.period().0).find_map(after_pause).expect("the port is free between two lines");
        beam.code.append(&ready.code);
        ready.code = beam.code;
        Self::after(ready)
    }

    /// When the slices begin.
    pub fn start(&self) -> TStates {
        self.start
    }

    /// The latest that the frame's last switch can start its port cycle.
    pub fn last_switch(&self) -> TStates {
        self.start()
            + self.span
            + LATEST_LEAD
            + ROUNDING
            + self.beam.period() * (self.beam.switches_left() - 1)
    }

    /// How many slices run before the frame's last switch.
    pub fn capacity(&self, slice: TStates) -> u32 {
        self.span.0 / slice.0
            + (self.beam.switches_left() - 1) * Period::new(self.beam.period(), slice).slices
    }

    /// All of its code, ending with the way into the first slice.
    pub fn code(&self, slice: TStates) -> Code {
        let (slices, spare) = (self.span.0 / slice.0, TStates(self.span.0 % slice.0));
        let mut code = self.beam.code.clone();
        code.comment(format!("{slices} slices before the next switch, from {}", self.start()));
        if slices > 0 {
            z80! { code; append delay::at_least(spare, Spare::Counter).0; ld B, slices; ret; }
        } else {
            let (jump, mut switch) = (instr!(jp SWITCH_BETWEEN), Code::new());
            z80! { switch; exx; out [C], H; }
            let direct = jump.tstates() + switch.tstates() - beamsmith_z80::CycleKind::Out.tstates();
            let pause = delay::at_least(spare + WAY_IN + TO_PORT_BETWEEN - direct, Spare::Counter).0;
            z80! { code; append pause; emit jump; }
        }
        code
    }
}

/// The latest that the count which makes `beam`'s next switch can be due to end.
pub fn latest_count(beam: &Beam) -> TStates {
    beam.latest() + TStates(beam.slack(TO_PORT).1 as u32)
}

/// Pages in what D says, sets the rest of its register set for switching, and makes that the alternate set.
///
/// Leaves Z clear.
pub fn alternates(beam: &Beam) -> Code {
    let left = beam.switches_left();
    let (l, e) = if left.is_multiple_of(2) { (left / 2, 255) } else { (255, left.div_ceil(2)) };
    let mut code = Code::new();
    z80! { code;
        ld BC, PAGING_PORT; out [C], D;
        ld A, D; xor SHOW_SHADOW; ld H, A; // The other screen comes next.
        ld L, l; ld E, e;                  // They take turns to count the switches.
        exx;
    }
    code
}

/// How the time from one switch to the next is spent.
struct Period {
    slices: u32,
    /// What fills it after a switch within a routine, and after one between two.
    pauses: [TStates; 2],
}

impl Period {
    fn new(period: TStates, slice: TStates) -> Self {
        /// `exx`, `out`, `ex`, `dec`, `jr z` not taken, `exx`, `ld b,n` and `ret`.
        const SWITCH: TStates = TStates(52);
        let with = |slices: u32| {
            let pauses = CALL_TIMES.map(|call| period - SWITCH - call - slice * slices);
            let can_be_had = |&pause: &TStates| delay::can_be_had(pause, Spare::Counter);
            pauses.iter().all(can_be_had).then_some(Self { slices, pauses })
        };
        let most = (period - SWITCH - CALL_TIMES[0]).0 / slice.0;
        (1..=most).rev().find_map(with).expect("two slices fit between switches")
    }
}

/// The routine for a switch within a sprite, and the one for a switch between two.
pub fn switches(family: Family, slice: TStates) -> [Code; 2] {
    let period = Period::new(crate::beam::period(family), slice);
    [(SWITCH_WITHIN, period.pauses[0]), (SWITCH_BETWEEN, period.pauses[1])].map(|(name, pause)| {
        let (mut code, was_last) = (Code::new(), Label::local("was_last"));
        z80! { code;
            label name;
            exx; out [C], H;
            ex DE, HL;             // What was shown until now comes next.
            dec L; jr Z, was_last;
            exx;
            append delay::at_least(pause, Spare::Counter).0;
            ld B, period.slices;
            ret;
            label was_last;
            jp [IY];
        }
        code
    })
}

/// From the start of the last switch's port cycle to the routine in IY.
pub const AFTER_LAST_SWITCH: TStates = TStates(4 + 4 + 4 + 12 + 8);

/// Leaves if the display is over.
pub fn list_end_test(design: &Design) -> Code {
    let mut code = finishing::hook(design.effects.are_used(), finishing::IDLE);
    z80! { code; exx; inc L; dec L; exx; jp Z, LEAVE; }
    code
}

/// The routine that ends every list: empty slices until the display is over. [`LEAD_IN`] follows it.
pub fn list_end(slicing: Slicing, design: &Design) -> Code {
    let pause = |time: TStates| delay::at_least(time, Spare::SpriteEnd).0;
    // Without a tail, the count comes early by the jump.
    let tail = slicing.tail.max(JUMP);
    let mut code = Code::new();
    z80! { code;
        label LIST_END;
        append list_end_test(design);
        append pause(slicing.slice - list_end_test(design).tstates() - COUNT - tail);
        dec B; call Z, SWITCH_WITHIN;
        label IDLE_TAIL;
        append pause(tail - JUMP);
        jp LIST_END;
    }
    if slicing.tail.0 > 0 {
        z80! { code; label LEAD_IN; append pause(tail - JUMP); ret; }
    }
    code
}
