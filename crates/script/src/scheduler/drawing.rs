//! The sprites that handlers draw.

use beamsmith_game_api::entry::DRAW_SPRITE;

use super::*;

impl Schedule {
    /// Draws the library's list. Its places are map pixels, since the camera moves after the handlers have run.
    pub(super) fn drawn(&self) -> Code {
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
