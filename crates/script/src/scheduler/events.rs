//! The kit's hooks, and the turn in which handlers run.

use super::*;
use crate::host::handled_events;

impl Schedule {
    pub(super) fn hooks(&self) -> Code {
        let mut code = Code::new();
        for event in handled_events() {
            let is_handled = self.handlers(event).next().is_some();
            let body = match event {
                Event::Boot => Code::from_iter([instr!(call Label::named("script_begin"))]),
                Event::Picture => self.picture(),
                Event::Level | Event::Title => self.end_handlers(event),
                _ => Code::new(),
            };
            let of_code = self.call_code(event);
            if is_handled || !body.items.is_empty() || !of_code.items.is_empty() {
                z80! { code; label Label::named(event.hook()); append of_code; append body; }
                match event {
                    _ if !is_handled || event == Event::Picture => z80! { code; ret; },
                    _ if AT_ONCE.contains(&event) => {
                        self.handlers(event)
                            .for_each(|known| z80! { code; ld HL, known.row(); call RUN_AT_ONCE; });
                        z80! { code; ret; }
                    }
                    _ => z80! { code; ld A, event as u8; jp QUEUE_EVENT; },
                }
            }
        }
        code
    }

    fn call_code(&self, event: Event) -> Code {
        self.hooks_of_code
            .iter()
            .filter(|(known, _)| *known == event)
            .map(|&(_, hook)| instr!(call hook))
            .collect()
    }

    /// A new level or a new game ends every handler but the one that has asked for this level.
    pub(super) fn end_handlers(&self, event: Event) -> Code {
        let mut code = Code::new();
        z80! { code; xor A; ld [QUEUED], A; }
        for waiter in self.waiting() {
            let thread = usize::from(VARIABLES) + waiter.handler.thread.map_or(0, ThreadSize::stack_bytes);
            z80! { code;
                xor A;
                ld [waiter.owner() + CURRENT], A;
                ld [waiter.owner() + thread], A;
                dec A; note "no timer";
                ld [waiter.owner() + actor::LONG_WAIT], A;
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
    pub(super) fn picture(&self) -> Code {
        let (mut code, is_held) = (Code::new(), Label::local("is_held"));
        let mut quick = self.handlers(Event::Picture).filter(|known| !known.handler.takes_time).peekable();
        if quick.peek().is_some() {
            z80! { code;
                ld A, [IS_RUNNING];
                or A;
                jr NZ, is_held;
                ld HL, NOBODY;
                ld [OWNER], HL;
            }
            quick.for_each(|known| z80! { code; call known.handler.code; });
            code.label(is_held);
        }
        if self.most_drawn > 0 {
            z80! { code; call Label::named("script_draw_list"); }
        }
        code
    }

    /// Before the hero moves: the kit's events, then handlers whose time has come, and then objects.
    pub(super) fn turn(&self) -> Code {
        let mut code = Code::new();
        z80! { code;
            label Label::named(Event::Controls.hook());
            append self.call_code(Event::Controls);
            ld A, 1;
            ld [IS_RUNNING], A;
        }
        for owner in self.waiting().map(EventHandler::owner).chain([TRAVELLER]) {
            z80! { code; ld IX, owner; call TICK; }
        }
        z80! { code; ld A, [QUEUED]; or A; call NZ, Label::named("script_run_events"); }
        if self.actors > 0 && !self.classes.is_empty() {
            code.append(self.due());
            code.append(self.notices());
        }
        for known in self.handlers(Event::Picture).filter(|known| known.handler.takes_time) {
            z80! { code; ld HL, known.row(); call START_EVENT; }
        }
        z80! { code;
            xor A;
            ld [IS_RUNNING], A;
            jp Label::named("script_end_turn");
        }
        code
    }

    /// Runs the queued events, and those that their handlers cause.
    pub(super) fn events(&self) -> Code {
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
        }
        let is_queued =
            |known: &&EventHandler| !AT_ONCE.contains(&known.event) && known.event != Event::Picture;
        for known in self.events.iter().filter(is_queued) {
            z80! { code;
                ld A, [EVENT];
                cp known.event as u8;
                ld HL, known.row();
                call Z, START_EVENT;
            }
        }
        z80! { code; ret; }
        code
    }
}

/// Queues event A with its cell.
pub(super) fn queue_event() -> Code {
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
        ldi; ldi; ldi;                                // `touched_value` follows it.
        ld HL, Label::named("touched_cell");
        ldi; ldi;
        ret;
    }
    code
}

/// Runs the handler of the row at HL to its end, and holds the picture while it waits.
pub(super) fn run_at_once() -> Code {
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
