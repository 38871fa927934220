//! Actors' notices, and their addresses.

use super::*;

impl Schedule {
    /// Gives each actor's notices to its class's handlers.
    pub(super) fn notices(&self) -> Code {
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

    pub(super) fn actor_addresses(&self) -> Code {
        let (mut code, stride) = (Code::new(), self.record_bytes());
        let count = (self.actors * stride).div_ceil(1 << ACTOR_SHIFT);
        z80! { code; db count; label ACTOR_ADDRESSES; }
        (0..count).for_each(|high| {
            code.dw(actor::ACTORS + (high << ACTOR_SHIFT).div_ceil(stride).min(self.actors - 1) * stride)
        });
        code
    }
}
