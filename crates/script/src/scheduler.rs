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
//! it as its `PREVIOUS`. `DEPTH` counts the return addresses, and is 0 unless the handler is waiting.

use beamsmith_game_api::entry::DRAW_SPRITE;
use beamsmith_game_api::{Event, Home, Module};
use beamsmith_kit::actor::{self, Notice};
use beamsmith_kit::state::HOLD_PICTURE;
use beamsmith_z80::prelude::*;

/// A word: the address of the running handler's owner.
pub(crate) const OWNER: Label = Label::named("script_owner");
/// A word: the address of its thread.
pub(crate) const THREAD: Label = Label::named("script_thread");
/// Lets HL + 1 pictures pass before it returns.
pub(crate) const SLEEP: Label = Label::named("script_sleep");
/// A word for each high byte that an object's word can have: the address of its actor.
pub(crate) const ACTOR_ADDRESSES: Label = Label::named("script_actor_addresses");
/// An object's high byte is one more than its actor's distance from the first, shifted right by this.
pub(crate) const ACTOR_SHIFT: usize = 5;
pub(crate) const THREAD_HEAD: usize = 4;
const CURRENT: u8 = actor::RECORD_BYTES;
/// The offset of a class's variables.
pub(crate) const VARIABLES: u8 = CURRENT + 1;

/// The low byte of SP when the running handler was called.
const BASE: Label = Label::named("script_base");
/// Not 0 while a handler runs, or shows pictures of its own.
const IS_RUNNING: Label = Label::named("script_is_running");
/// Set by the library: what becomes of the running handler's owner when it next stops.
const FATE: Label = Label::named("script_fate");
/// 1 there removes it, and this takes the thread to the next level.
const LEAVES_LEVEL: u8 = 2;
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
const AT_ONCE: [Event; 7] =
    [Event::Boot, Event::Title, Event::Start, Event::Pause, Event::Die, Event::GameOver, Event::Ending];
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
    /// The scheduler's own call is among them.
    fn stack_bytes(self) -> usize {
        2 * (self.calls + 1)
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
    pub events: Vec<(Event, Handler)>,
    /// By the kit's numbers, less one.
    pub classes: Vec<ClassHandlers>,
    pub actors: usize,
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

fn row_of(event: Event) -> Label {
    Label::global(format!("script_row_{}", event.name()))
}

fn owner_of(event: Event) -> Label {
    Label::global(format!("script_owner_{}", event.name()))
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

    fn handler(&self, event: Event) -> Option<Handler> {
        self.events.iter().find(|(known, _)| *known == event).map(|&(_, handler)| handler)
    }

    /// The events whose handlers wait, each with the size of its owner.
    fn waiting(&self) -> impl Iterator<Item = (Event, usize)> {
        self.events
            .iter()
            .filter(|(_, handler)| handler.thread.is_some())
            .map(|&(event, handler)| (event, handler.owner_bytes()))
    }

    fn traveller_bytes(&self) -> usize {
        self.waiting().map(|(_, size)| size).chain([self.record_bytes(), VARIABLES.into()]).max().unwrap_or(0)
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
        self.waiting()
            .for_each(|(event, size)| z80! { code; label owner_of(event); bytes idle_owner(size); });
        for &(event, handler) in &self.events {
            code.label(row_of(event));
            add_row(&mut code, Some(handler), &mut usize::from(VARIABLES));
            code.dw(if handler.thread.is_some() { owner_of(event) } else { NOBODY });
        }
        code
    }

    fn hooks(&self) -> Code {
        let mut code = Code::new();
        for &event in Event::ALL {
            let is_handled = self.handler(event).is_some();
            let body = match event {
                Event::Boot => Code::from_iter([instr!(call Label::named("script_begin"))]),
                Event::Picture => self.picture(),
                Event::Level | Event::Title => self.end_handlers(event),
                _ => Code::new(),
            };
            if is_handled || !body.items.is_empty() {
                z80! { code; label Label::named(event.hook()); append body; }
                match event {
                    _ if !is_handled || event == Event::Picture => z80! { code; ret; },
                    _ if AT_ONCE.contains(&event) => z80! { code; ld HL, row_of(event); jp RUN_AT_ONCE; },
                    _ => z80! { code; ld A, event as u8; jp QUEUE_EVENT; },
                }
            }
        }
        code
    }

    /// A new level or a new game ends every handler but the one that has asked for this level.
    fn end_handlers(&self, event: Event) -> Code {
        let mut code = Code::new();
        z80! { code; xor A; ld [QUEUED], A; }
        for (waiter, _) in self.waiting() {
            let thread = usize::from(VARIABLES)
                + self.handler(waiter).and_then(|handler| handler.thread).map_or(0, ThreadSize::stack_bytes);
            z80! { code;
                xor A;
                ld [owner_of(waiter) + CURRENT], A;
                ld [owner_of(waiter) + thread], A;
                dec A; note "no timer";
                ld [owner_of(waiter) + actor::LONG_WAIT], A;
            }
        }
        z80! { code; ld HL, IS_TRAVELLING; ld A, [HL]; ld [HL], 0; }
        if event == Event::Title {
            z80! { code; xor A; }
        }
        z80! { code;
            ld [TRAVELLER + actor::WAIT], A; note "it goes on in the first turn";
            dec A; note "or has no timer";
            ld [TRAVELLER + actor::LONG_WAIT], A;
        }
        code
    }

    /// `on_picture` runs here if it is quick, so that what it draws keeps up with the hero.
    fn picture(&self) -> Code {
        let (mut code, is_held) = (Code::new(), Label::local("is_held"));
        if let Some(handler) = self.handler(Event::Picture).filter(|handler| !handler.takes_time) {
            z80! { code;
                ld A, [IS_RUNNING];
                or A;
                jr NZ, is_held;
                ld HL, NOBODY;
                ld [OWNER], HL;
                call handler.code;
                label is_held;
            }
        }
        if self.most_drawn > 0 {
            z80! { code; call Label::named("script_draw_list"); }
        }
        code
    }

    /// Before the hero moves: the kit's events, then handlers whose time has come, and then objects.
    fn turn(&self) -> Code {
        let mut code = Code::new();
        z80! { code;
            label Label::named(Event::Controls.hook());
            ld A, 1;
            ld [IS_RUNNING], A;
        }
        for owner in self.waiting().map(|(event, _)| owner_of(event)).chain([TRAVELLER]) {
            z80! { code; ld IX, owner; call TICK; }
        }
        z80! { code; ld A, [QUEUED]; or A; call NZ, Label::named("script_run_events"); }
        if self.actors > 0 && !self.classes.is_empty() {
            code.append(self.notices());
        }
        if self.handler(Event::Picture).is_some_and(|handler| handler.takes_time) {
            z80! { code; ld HL, row_of(Event::Picture); call START_EVENT; }
        }
        z80! { code;
            xor A;
            ld [IS_RUNNING], A;
            jp Label::named("script_end_turn");
        }
        code
    }

    /// Runs the queued events, and those that their handlers cause.
    fn events(&self) -> Code {
        let (mut code, [next, dispatch]) = (Code::new(), ["next_event", "dispatch"].map(Label::local));
        z80! { code;
            label Label::named("script_run_events");
            label next;
            ld HL, QUEUE;
            ld DE, EVENT;
            ld BC, EVENT_BYTES;
            ldir;
            ld DE, QUEUE; note "the others move up";
            ld C, EVENT_BYTES * (MOST_QUEUED - 1);
            ldir;
            ld HL, QUEUED;
            dec [HL];
            call dispatch;
            ld A, [QUEUED];
            or A;
            jr NZ, next;
            ret;

            label dispatch;
            ld A, [EVENT];
        }
        for (event, _) in
            self.events.iter().filter(|(event, _)| !AT_ONCE.contains(event) && *event != Event::Picture)
        {
            z80! { code; ld HL, row_of(*event); cp *event as u8; jp Z, START_EVENT; }
        }
        z80! { code; ret; }
        code
    }

    /// Gives each actor's notices to its class's handlers.
    fn notices(&self) -> Code {
        let [next, others, each, skip, done, tables] =
            ["next_actor", "other_notices", "each_notice", "skip", "no_more", "class_rows"].map(Label::local);
        let [has_woken, forget, forgotten] = ["has_woken", "forget_thread", "forgotten"].map(Label::local);
        let mut code = Code::new();
        z80! { code;
            label next;
            call actor::NEXT_NOTICE;
            inc H;
            dec H;
            jp Z, done;
            push HL;
            pop IX;
            cp Notice::Timer.mask(); note "by far the commonest";
            jr NZ, others;
            call RESUME;
            jr next;

            label others;
            ld C, A;
            ld A, [IX + actor::CLASS];
            dec A;
            cp self.classes.len();
            jr NC, next; note "the script does not know its class";
            ld L, A;
            ld H, 0;
            ld E, L;
            ld D, H;
            add HL, HL;
            add HL, HL;
            add HL, HL;
            add HL, DE;
            add HL, HL; note "six rows of three bytes";
            ld DE, tables;
            add HL, DE;
            bit Notice::Wake as u8, C;
            jr Z, has_woken;
            comment "One that keeps its state brings back its threads too, but sleep has ended them.";
            push HL;
            ld [IX + CURRENT], 0;
            ld B, NOTICES.len();
            label forget;
            inc HL;
            inc HL;
            ld A, [HL];
            inc HL;
            or A;
            jr Z, forgotten;
            push IX;
            ex [SP], HL;
            ld E, A;
            ld D, 0;
            add HL, DE;
            ld [HL], D;
            pop HL;
            label forgotten;
            djnz forget;
            pop HL;
            label has_woken;
            ld B, NOTICES.len();
            label each;
            srl C;
            jr NC, skip;
            push BC;
            push HL;
            push IX;
            ld A, B;
            cp NOTICES.len() - Notice::Timer as usize;
            push AF;
            call NZ, START;
            pop AF;
            call Z, RESUME;
            pop IX;
            pop HL;
            pop BC;
            ld A, [IX + actor::CLASS];
            or A;
            jr Z, next; note "the handler has removed it";
            label skip;
            inc HL;
            inc HL;
            inc HL;
            djnz each;
            jr next;
            label tables;
        }
        self.classes.iter().for_each(|class| code.append(class.rows().0));
        code.label(done);
        code
    }

    /// [`START_EVENT`], [`START`], [`RESUME`] and [`SLEEP`].
    fn threads(&self) -> Code {
        let [enter, is_first, stopped, is_waiting, settle] =
            ["enter", "is_first", "has_stopped", "is_waiting", "settle"].map(Label::local);
        let [save, restore, go_on, travel, never_waits] =
            ["save", "restore", "go_on", "travel", "never_waits"].map(Label::local);
        let (mut code, jump) = (Code::new(), Label::local("jump"));
        z80! { code;
            comment "Starts the handler of the event's row at HL, which ends with its owner.";
            label START_EVENT;
            push HL;
            pop IY;
            ld E, [IY + 3];
            ld D, [IY + 4];
            push DE;
            pop IX;
            comment "Starts the handler of the row at HL for the owner at IX, unless that is waiting already.";
            label START;
            ld [OWNER], IX;
            ld E, [HL];
            inc HL;
            ld D, [HL];
            inc HL;
            ld A, D;
            or E;
            ret Z;
            ld A, [HL];
            or A;
            jr Z, never_waits;
            ld C, A;
            ld B, 0;
            ld HL, [OWNER];
            add HL, BC;
            ld A, [HL];
            or A;
            ret NZ;
            ld [THREAD], HL;
            inc HL;
            ld A, [IX + CURRENT];
            ld [HL], A;
            ld [IX + CURRENT], C;
            or A;
            jr Z, is_first;
            ld C, A; note "the interrupted thread keeps what is left of its time";
            ld HL, [OWNER];
            add HL, BC;
            inc HL;
            inc HL;
            ld A, [IX + actor::WAIT];
            ld [HL], A;
            inc HL;
            ld A, [IX + actor::LONG_WAIT];
            ld [HL], A;
            label is_first;
            call enter;
            jr stopped;
            label never_waits;
            call enter;
            jr settle;
            label enter;
            ld [BASE], SP;
            ex DE, HL;
            call jump; note "a handler may jump to its last wait, and DEPTH must not be 0 then";
            ret;
            label jump;
            jp [HL];

            comment "Goes on with the current thread of the owner at IX.";
            label RESUME;
            ld [OWNER], IX;
            ld A, [IX + CURRENT];
            or A;
            ret Z;
            ld C, A;
            ld B, 0;
            ld HL, [OWNER];
            add HL, BC;
            ld [THREAD], HL;
            call go_on;
            label stopped;
            ld IX, [OWNER];
            ld HL, [THREAD];
            ld A, [HL];
            inc HL;
            or A;
            jr NZ, is_waiting;
            ld A, [HL]; note "it has ended, and the one that it interrupted is current again";
            ld [IX + CURRENT], A;
            ld [IX + actor::LONG_WAIT], actor::NO_TIMER;
            or A;
            jr Z, settle;
            ld C, A;
            ld B, 0;
            ld HL, [OWNER];
            add HL, BC;
            inc HL;
            label is_waiting;
            inc HL;
            ld A, [HL];
            ld [IX + actor::WAIT], A;
            inc HL;
            ld A, [HL];
            ld [IX + actor::LONG_WAIT], A;
            label settle;
            ld HL, FATE;
            ld A, [HL];
            or A;
            ret Z;
            ld [HL], 0;
            ld HL, [OWNER];
            cp LEAVES_LEVEL;
            jr NC, travel;
        }
        let remove = if self.actors > 0 { instr!(jp actor::REMOVE) } else { instr!(ret) };
        z80! { code;
            emit remove;

            comment "The thread moves out with a copy of its owner, and waits for the next level.";
            label travel;
            ld [IX + actor::LONG_WAIT], actor::NO_TIMER;
            ld DE, TRAVELLER;
            ld BC, self.traveller_bytes();
            ldir;
            ld C, [IX + CURRENT];
            ld HL, TRAVELLER + 1;
            add HL, BC;
            xor A;
            ld [HL], A; note "it has interrupted nothing there";
            ld [TRAVELLER + actor::CLASS], A;
            inc A;
            ld [IS_TRAVELLING], A;
            ret;

            label go_on;
            ld [BASE], SP;
            ld A, [HL];
            ld [HL], B;
            ld C, A;
            sbc HL, BC; note "the carry is clear, since no owner ends at the top of memory";
            sbc HL, BC;
            ld B, A;
            label restore;
            ld E, [HL];
            inc HL;
            ld D, [HL];
            inc HL;
            push DE;
            djnz restore;
            ret;

            label SLEEP;
            ex DE, HL;
            ld HL, 0;
            add HL, SP;
            ld A, [BASE];
            sub L;
            rrca; note "the calls since the handler's own";
            ld HL, [THREAD];
            ld [HL], A;
            ld B, A;
            push HL;
            inc HL;
            inc HL;
            inc E;
            ld [HL], E;
            inc HL;
            ld [HL], D;
            pop HL;
            label save;
            pop DE;
            dec HL;
            ld [HL], D;
            dec HL;
            ld [HL], E;
            djnz save;
            ret;
        }
        code
    }

    fn actor_addresses(&self) -> Code {
        let (mut code, stride) = (Code::new(), self.record_bytes());
        let count = (self.actors * stride).div_ceil(1 << ACTOR_SHIFT);
        z80! { code; db count; label ACTOR_ADDRESSES; }
        (0..count).for_each(|high| {
            code.dw(actor::ACTORS + (high << ACTOR_SHIFT).div_ceil(stride).min(self.actors - 1) * stride)
        });
        code
    }

    /// Draws the library's list. Its places are map pixels, since the camera moves after the handlers have run.
    fn drawn(&self) -> Code {
        let (mut code, [each, is_fresh]) = (Code::new(), ["each_sprite", "is_fresh"].map(Label::local));
        z80! { code;
            label Label::named("script_draw_list");
            ld HL, DRAWN + 1;
            ld A, [IS_RUNNING];
            or A;
            jr NZ, is_fresh; note "a held picture shows the last list again";
            ld A, [HL];
            ld [HL], 1;
            or A;
            jr Z, is_fresh;
            xor A;
            ld [DRAWN], A;
            label is_fresh;
            ld A, [DRAWN];
            or A;
            ret Z;
            ld IX, DRAWN + 2;
            label each;
            push AF;
            ld L, [IX + 0];
            ld H, [IX + 1];
            ld DE, [Label::named("kit_camera_x")];
            or A;
            sbc HL, DE;
            ex DE, HL;
            ld L, [IX + 2];
            ld H, [IX + 3];
            ld BC, [Label::named("kit_camera_y")];
            or A;
            sbc HL, BC;
            ld C, L;
            ld B, H;
            ld H, [IX + 4];
            ld L, [IX + 5];
            call DRAW_SPRITE;
            ld DE, 6;
            add IX, DE;
            pop AF;
            dec A;
            jr NZ, each;
            ret;
            label DRAWN;
            db 0, 0;
            ds 6 * self.most_drawn;
        }
        code
    }
}

/// Counts a picture for the owner at IX, as the kit does for an actor.
fn tick() -> Code {
    let mut code = Code::new();
    z80! { code;
        label TICK;
        ld A, [IX + actor::LONG_WAIT];
        inc A;
        ret Z;
        dec [IX + actor::WAIT];
        ret NZ;
        dec [IX + actor::LONG_WAIT];
        dec A;
        ret NZ;
        jp RESUME;
    }
    code
}

/// Queues event A with its cell.
fn queue_event() -> Code {
    let mut code = Code::new();
    z80! { code;
        label QUEUE_EVENT;
        ld C, A;
        ld HL, QUEUED;
        ld A, [HL];
        cp MOST_QUEUED;
        ret NC;
        inc [HL];
        add A, A;
        ld E, A;
        add A, A;
        add A, E; note "six bytes each";
        ld E, A;
        ld D, 0;
        ld HL, QUEUE;
        add HL, DE;
        ld [HL], C;
        inc HL;
        ex DE, HL;
        ld HL, Label::named("touched_tile");
        ld BC, EVENT_BYTES - 1;
        ldir;
        ret;
    }
    code
}

/// Runs the handler of the row at HL to its end, and holds the picture while it waits.
fn run_at_once() -> Code {
    let (mut code, [again, done]) = (Code::new(), ["again", "has_ended"].map(Label::local));
    z80! { code;
        label RUN_AT_ONCE;
        ld A, 1;
        ld [IS_RUNNING], A;
        call START_EVENT;
        label again;
        ld IX, [OWNER];
        ld A, [IX + actor::LONG_WAIT];
        inc A;
        jr Z, done;
        call HOLD_PICTURE;
        ld IX, [OWNER];
        call TICK;
        jr again;
        label done;
        ld [IS_RUNNING], A;
        ret;
    }
    code
}
