//! Actors' notices, and their addresses.

use super::*;

impl Schedule {
    /// Goes on with the handlers whose waits have ended.
    pub(super) fn due(&self) -> Code {
        let (mut code, [next, any_more]) = (Code::new(), ["next_due", "any_more"].map(Label::local));
        z80! { code;
            ld HL, actor::DUE;
            jr any_more;
            label next;
            ld E, [HL];
            inc HL;
            ld D, [HL];
            inc HL;
            push HL;
            ld HL, actor::LONG_WAIT;
            add HL, DE;
            ld A, [HL];
            ex DE, HL;
            cp actor::IS_DUE; note "another handler may have removed it";
            call Z, RESUME;
            pop HL;
            label any_more;
            ld A, [actor::DUE_END];
            cp L;
            jr NZ, next;
            ld HL, actor::DUE;
            ld [actor::DUE_END], HL;
        }
        code
    }

    /// Gives each actor's notices to its class's handlers.
    pub(super) fn notices(&self) -> Code {
        let [next, each, skip, done] = ["next_actor", "each_notice", "skip", "no_more"].map(Label::local);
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
            ld DE, [actor::ROOM];
            add HL, DE;
            ld DE, -(self.rows(|_| false).size() as i32) - 1; note "the level's rows lie before its counts";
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
            call START;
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
            label done;
        }
        code
    }

    /// The table of handlers for a level that has some of the classes.
    pub fn rows(&self, has_class: impl Fn(usize) -> bool) -> Code {
        let (mut code, absent) = (Code::new(), ClassHandlers::default());
        for (number, class) in self.classes.iter().enumerate() {
            code.append(if has_class(number) { class } else { &absent }.rows().0);
        }
        code
    }

    pub(super) fn actor_addresses(&self) -> Code {
        let (mut code, stride) = (Code::new(), self.record_bytes());
        z80! { code; label ACTOR_ADDRESSES; dw NOBODY; }
        (0..self.actors).for_each(|number| code.dw(actor::ACTORS + number * stride));
        code
    }
}
