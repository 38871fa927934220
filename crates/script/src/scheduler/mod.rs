//! Runs a kit game's handlers, and keeps those that wait.
//!
//! A handler that can wait has a *thread* in its *owner*. An object's owner is its actor's record. Each of the
//! kit's events has an owner of its own, laid out alike, of which only the timer and the threads are used.
//!
//! ```text
//! owner   | the kit's fields | CURRENT | the class's variables | thread | thread ... |
//!
//! thread  | return addresses | DEPTH | PREVIOUS | timer, 2 bytes | values ... |
//!                            ^ a thread is known by this byte's offset in its owner
//! ```
//!
//! `CURRENT` is the thread that the owner's timer is counting for, or 0. A handler that interrupts it notes
//! it as its `PREVIOUS`. `DEPTH` is one more than the count of return addresses, and is 0 unless the handler is waiting.

mod actors;
mod drawing;
mod events;
mod threads;

use beamsmith_game_api::{Event, Home, Module};
use beamsmith_kit::actor::{self, Notice};
use beamsmith_kit::state::HOLD_PICTURE;
use beamsmith_z80::prelude::*;
use events::{queue_event, run_at_once};
use threads::tick;

/// A word: the address of the running handler's owner.
pub(crate) const OWNER: Label = Label::named("script_owner");
/// A word: the address of its thread.
pub(crate) const THREAD: Label = Label::named("script_thread");
/// Lets HL + 1 pictures pass before it returns.
pub(crate) const SLEEP: Label = Label::named("script_sleep");
/// The address of each actor's record, by its number. That of number 0 is [`NOBODY`].
const ACTOR_ADDRESSES: Label = Label::named("script_actor_addresses");
pub(crate) const THREAD_HEAD: usize = 4;
const CURRENT: u8 = actor::RECORD_BYTES;
/// The offset of a class's variables.
pub(crate) const VARIABLES: u8 = CURRENT + 1;

/// SP just before the running handler was called.
const BASE: Label = Label::named("script_base");
/// Not 0 while a handler runs, or shows pictures of its own.
const IS_RUNNING: Label = Label::named("script_is_running");
/// Set by the library: what becomes of the running handler's owner when it next stops.
pub(crate) const FATE: Label = Label::named("script_fate");
/// 1 there removes it, and this takes the thread to the next level.
pub(crate) const LEAVES_LEVEL: u8 = 2;
/// An owner for the handler that has called `enter`, whose own is about to go.
const TRAVELLER: Label = Label::named("script_traveller");
/// The owner of handlers that never wait, and the record of every object that has gone.
const NOBODY: Label = Label::named("script_nobody");
const IS_TRAVELLING: Label = Label::named("script_is_travelling");
/// The running event's number, and then the kit's `touched_tile`, `touched_value` and `touched_cell`.
const EVENT: Label = Label::named("script_event");
const EVENT_BYTES: usize = 6;
const MOST_QUEUED: usize = 12;
const QUEUE: Label = Label::named("script_queue");
const QUEUED: Label = Label::named("script_queued");
const QUEUE_EVENT: Label = Label::named("script_queue_event");
/// The library's list of sprites for this picture: a count, whether they have been shown, and 6 bytes for each.
pub(crate) const DRAWN: Label = Label::named("script_drawn");

const START: Label = Label::named("script_start");
const RESUME: Label = Label::named("script_resume");
const TICK: Label = Label::named("script_tick");
const START_EVENT: Label = Label::named("script_start_event");
const RUN_AT_ONCE: Label = Label::named("script_run_at_once");
/// The kit calls these between two pictures, and not in play.
pub(crate) const AT_ONCE: [Event; 9] = [
    Event::Boot,
    Event::Title,
    Event::Start,
    Event::Pause,
    Event::Die,
    Event::GameOver,
    Event::Won,
    Event::Ending,
    Event::GameEnd,
];
/// In the order of their bits.
pub(crate) const NOTICES: [Notice; 6] =
    [Notice::Wake, Notice::Timer, Notice::Touch, Notice::Talk, Notice::Hit, Notice::Death];

/// What a waiting handler keeps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ThreadSize {
    pub calls: usize,
    pub values: usize,
}

impl ThreadSize {
    fn stack_bytes(self) -> usize {
        2 * self.calls
    }
}

/// A compiled function that the scheduler starts.
#[derive(Clone, Copy)]
pub(crate) struct Handler {
    pub code: Label,
    pub thread: Option<ThreadSize>,
    /// Whether it waits, or shows pictures of its own.
    pub takes_time: bool,
}

/// A class's handlers.
#[derive(Default)]
pub(crate) struct ClassHandlers {
    /// The size of its variables.
    pub variables: usize,
    pub handlers: [Option<Handler>; NOTICES.len()],
}

pub(crate) struct Schedule {
    pub events: Vec<EventHandler>,
    /// By the kit's numbers, less one.
    pub classes: Vec<ClassHandlers>,
    pub actors: usize,
    /// They run first.
    pub hooks_of_code: Vec<(Event, Label)>,
    /// How many sprites the library's list can hold.
    pub most_drawn: usize,
}

/// Adds a row of a table of handlers: an address and a thread, either of which can be 0. `end` is the owner's size.
fn add_row(rows: &mut Code, handler: Option<Handler>, end: &mut usize) {
    let thread = handler.and_then(|handler| handler.thread).map_or(0, |size| {
        let thread = *end + size.stack_bytes();
        *end = thread + THREAD_HEAD + size.values;
        thread
    });
    z80! { rows; dw handler.map_or(Value::number(0), |handler| handler.code.into()); db thread as u8; }
}

impl ClassHandlers {
    fn rows(&self) -> (Code, usize) {
        let (mut rows, mut end) = (Code::new(), usize::from(VARIABLES) + self.variables);
        self.handlers.iter().for_each(|&handler| add_row(&mut rows, handler, &mut end));
        (rows, end)
    }

    /// The size of one of its actors' records.
    pub fn record_bytes(&self) -> usize {
        self.rows().1
    }
}

impl Handler {
    /// The size of an owner that has no other handler.
    pub fn owner_bytes(self) -> usize {
        let mut end = usize::from(VARIABLES);
        add_row(&mut Code::new(), Some(self), &mut end);
        end
    }
}

/// One of the handlers of an event, which can have several.
#[derive(Clone, Copy)]
pub(crate) struct EventHandler {
    pub event: Event,
    /// Its place among them all.
    pub number: usize,
    pub handler: Handler,
}

impl EventHandler {
    fn row(self) -> Label {
        Label::global(format!("script_row_{}_{}", self.event.name(), self.number))
    }

    fn owner(self) -> Label {
        Label::global(format!("script_owner_{}_{}", self.event.name(), self.number))
    }
}

fn idle_owner(size: usize) -> Vec<u8> {
    (0..size)
        .map(|offset| if offset == usize::from(actor::LONG_WAIT) { actor::NO_TIMER } else { 0 })
        .collect()
}

impl Schedule {
    /// The size of every actor's record.
    pub fn record_bytes(&self) -> usize {
        self.classes.iter().map(ClassHandlers::record_bytes).max().unwrap_or(CURRENT.into())
    }

    fn handlers(&self, event: Event) -> impl Iterator<Item = EventHandler> {
        self.events.iter().copied().filter(move |known| known.event == event)
    }

    /// The events' handlers that wait.
    fn waiting(&self) -> impl Iterator<Item = EventHandler> {
        self.events.iter().copied().filter(|known| known.handler.thread.is_some())
    }

    fn traveller_bytes(&self) -> usize {
        let owners = self.waiting().map(|waiter| waiter.handler.owner_bytes());
        owners.chain([self.record_bytes(), VARIABLES.into()]).max().unwrap_or(0)
    }

    /// What the kit calls, and then what that and the library may need.
    pub fn modules(&self) -> (Module, Vec<Module>) {
        let hooks = [self.hooks(), self.turn(), self.events(), self.variables()]
            .into_iter()
            .flat_map(|code| code.items)
            .collect();
        let parts =
            [self.threads(), tick(), queue_event(), run_at_once(), self.actor_addresses(), self.drawn()];
        (
            Module::new("script scheduler", Home::Game, hooks),
            parts.map(|code| Module::new("script scheduler", Home::Game, code)).into(),
        )
    }

    fn variables(&self) -> Code {
        let mut code = Code::new();
        for (label, size) in [
            (OWNER, 2),
            (THREAD, 2),
            (BASE, 2),
            (IS_RUNNING, 1),
            (FATE, 1),
            (IS_TRAVELLING, 1),
            (EVENT, EVENT_BYTES),
            (QUEUED, 1),
            (QUEUE, EVENT_BYTES * MOST_QUEUED),
        ] {
            z80! { code; label label; bytes vec![0; size]; }
        }
        z80! { code; label TRAVELLER; bytes idle_owner(self.traveller_bytes()); }
        z80! { code; label NOBODY; bytes idle_owner(VARIABLES.into()); label Label::named("script_record_bytes"); db self.record_bytes(); }
        for waiter in self.waiting() {
            z80! { code; label waiter.owner(); bytes idle_owner(waiter.handler.owner_bytes()); }
        }
        for known in &self.events {
            code.label(known.row());
            add_row(&mut code, Some(known.handler), &mut usize::from(VARIABLES));
            code.dw(if known.handler.thread.is_some() { known.owner() } else { NOBODY });
        }
        code
    }
}
