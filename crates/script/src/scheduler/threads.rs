//! Starting a handler, putting it aside when it waits, and going on with it.

use super::*;

impl Schedule {
    /// [`START_EVENT`], [`START`], [`RESUME`] and [`SLEEP`].
    pub(super) fn threads(&self) -> Code {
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
}

/// Counts a picture for the owner at IX, as the kit does for an actor.
pub(super) fn tick() -> Code {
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
