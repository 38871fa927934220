//! Starting a handler, putting it aside when it waits, and going on with it.

use super::*;

impl Schedule {
    /// [`START_EVENT`], [`START`], [`RESUME`] and [`SLEEP`].
    pub(super) fn threads(&self) -> Code {
        let [is_first, ended, settle, never_waits] =
            ["is_first", "has_ended", "settle", "never_waits"].map(Label::local);
        let [go_on, is_deep, restore, save, next_call, travel] =
            ["go_on", "is_deep", "restore", "save", "next_call", "travel"].map(Label::local);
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
            ld [BASE], SP;
            call jump;
            jr ended;
            label never_waits;
            call jump;
            jr settle;

            comment "Goes on with the current thread of the owner at HL.";
            label RESUME;
            ld [OWNER], HL;
            ex DE, HL;
            ld HL, CURRENT;
            add HL, DE;
            ld L, [HL];
            ld H, 0;
            add HL, DE;
            ld [THREAD], HL;
            ld [BASE], SP;
            call go_on;
            label ended;
            ld IX, [OWNER];
            ld HL, [THREAD];
            inc HL;
            ld A, [HL]; note "the one that it interrupted is current again";
            ld [IX + CURRENT], A;
            ld [IX + actor::LONG_WAIT], actor::NO_TIMER;
            or A;
            jr Z, settle;
            ld C, A;
            ld B, 0;
            ld HL, [OWNER];
            add HL, BC;
            inc HL;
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
            ld IX, [OWNER];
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
            ld A, [HL];
            ld [HL], 0;
            cp 2;
            jr NZ, is_deep;
            dec HL; note "most handlers wait in their own function";
            ld D, [HL];
            dec HL;
            ld E, [HL];
            label jump;
            ex DE, HL;
            jp [HL];
            label is_deep;
            ret C; note "its last act was to wait";
            dec A;
            ld C, A;
            ld B, 0;
            sbc HL, BC;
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

            comment "Puts the handler aside, and returns to whoever started or resumed it.";
            label SLEEP;
            ex DE, HL;
            ld HL, [OWNER];
            inc HL;
            inc E;
            ld [HL], E;
            ld BC, actor::LONG_WAIT - actor::WAIT;
            add HL, BC;
            ld [HL], D;
            ld L, B;
            add HL, SP;
            ld A, [BASE];
            sub L;
            rrca; note "the calls since the scheduler's, and that one";
            ld HL, [THREAD];
            ld [HL], A;
            ld B, A;
            jr next_call;
            label save;
            dec HL;
            ld [HL], D;
            dec HL;
            ld [HL], E;
            label next_call;
            pop DE;
            djnz save;
            ld A, [FATE];
            or A;
            ret Z;
            jp settle;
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
        push IX;
        pop HL;
        jp RESUME;
    }
    code
}
