//! Into the interrupt and out again, and from a picture's first frame to its second.

use beamsmith_game_api::entry::{FRAME_COUNT, PAGED_BANK, SOUND_TICK};
use beamsmith_z80::prelude::*;

use super::{finishing, slices};
use crate::beam::Beam;
use crate::design::Design;
use crate::labels::*;
use crate::memory::*;

/// After the last switch of a picture's first frame: puts the sprite in hand aside.
pub const SUSPEND: Label = Label::named("suspend_sprites");
/// After any other frame's last switch: lets the sprites run on to the end of their list.
pub const FINISH: Label = Label::named("finish_sprites");

const GAME_SP: Label = Label::named("game_sp");
const GAME_REGISTERS: Label = Label::named("game_registers");
const SPRITE_SP: Label = Label::named("sprite_sp");
const SPRITE_REGISTERS: Label = Label::named("sprite_registers");
const GAME_REGISTER_BYTES: usize = 20;
const SPRITE_REGISTER_BYTES: usize = 12;
const SOUND_STACK_BYTES: usize = 24;

/// The renderer's own variables. They lie in fast memory, so the game's stack can be anywhere.
pub fn variables(family: Family) -> Code {
    let mut code = Code::new();
    z80! { code;
        label PORT_VALUES; bytes family.port_values();
        label FRAME_MODE; dw WIPE_FRAME;
        label IS_HALF_DRAWN; db 0;
        label FRAME_COUNT; db 0;
        label PAGED_BANK; db GAME_BANK;
        label slices::IDLE_LIST; dw 0;
        label GAME_SP; dw 0;
        label SPRITE_SP; dw 0;
        label SPRITE_REGISTERS; ds SPRITE_REGISTER_BYTES;
        ds SOUND_STACK_BYTES;
        label GAME_REGISTERS; ds GAME_REGISTER_BYTES;
    }
    code
}

/// Saves the game's registers, then goes to [`RESUME_FRAME`] or through [`FRAME_MODE`].
///
/// Returns the moments at which each of those starts.
pub fn enter(beam: &mut Beam) -> (Beam, Beam) {
    let (mut save, mut dispatch) = (Code::new(), Code::new());
    z80! { save;
        label INTERRUPT;
        ld [GAME_SP], SP;
        ld SP, GAME_REGISTERS + GAME_REGISTER_BYTES;  // The game's own stack may be slow, or about to be paged out.
        push AF; push BC; push DE; push HL;
        exx; ex AF, AF;
        push AF; push BC; push DE; push HL; push IX; push IY;
        ld HL, FRAME_COUNT; inc [HL];
    }
    if beam.screen_bit() != 0 {
        // With an odd number of switches, the picture starts on bank 7.
        z80! { save; ld A, beam.family().port_value(SHADOW_BANK) | SHOW_SHADOW; ld BC, PAGING_PORT; out [C], A; }
    }
    z80! { save;
        ld A, [IS_HALF_DRAWN]; or A; jp NZ, RESUME_FRAME;
    }
    z80! { dispatch; ld HL, [FRAME_MODE]; jp [HL]; }
    beam.run(&save);
    let resume = beam.fork();
    beam.run(&dispatch);
    (resume, beam.fork())
}

/// Plays the sound and returns to the game, with its registers and its bank.
pub fn leave(family: Family, design: &Design) -> Code {
    let mut code = Code::new();
    z80! { code; label LEAVE; ld SP, GAME_REGISTERS; }
    if design.sound.is_some() {
        z80! { code;
            ld A, family.port_value(design.sound_bank); ld BC, PAGING_PORT; out [C], A;
            label SOUND_BEGINS; call SOUND_TICK;      // Its stack lies under the game's registers.
            label SOUND_ENDS;
        }
    }
    z80! { code;
        ld A, [PAGED_BANK]; append page_bank_in_a();
        pop IY; pop IX; pop HL; pop DE; pop BC; pop AF;
        exx; ex AF, AF;
        pop HL; pop DE; pop BC; pop AF;
        ld SP, [GAME_SP]; ei;
        label BACK_TO_GAME; ret;
    }
    code
}

/// Pages in the bank that has the 128K's number in A. Changes AF and BC.
pub fn page_bank_in_a() -> Code {
    let mut code = Code::new();
    z80! { code;
        add A, PORT_VALUES.low(); ld C, A; ld B, PORT_VALUES.high(); ld A, [BC];
        ld BC, PAGING_PORT; out [C], A;
    }
    code
}

/// Puts the sprite in hand aside, and runs on into [`leave`].
pub fn suspend(design: &Design) -> Code {
    let mut code = Code::new();
    z80! { code;
        label SUSPEND;
        ld [SPRITE_SP], SP; ld SP, SPRITE_REGISTERS + SPRITE_REGISTER_BYTES;
        push DE;                            // D has the sprites' bank.
        exx;
        inc B;                              // The count ran out, and the pause on resuming needs Z clear.
        push AF; push BC; push DE; push HL;
    }
    code.extend(design.slices_use_ix().then_some(instr!(push IX)));
    z80! { code; ld HL, IS_HALF_DRAWN; inc [HL]; }
    code
}

/// Makes the next frame a picture's second, with an empty list to go on with unless [`suspend`] gives it more.
///
/// D is what was last written to the paging port. Changes A and HL.
pub fn suspend_nothing() -> Code {
    let mut code = Code::new();
    z80! { code;
        ld HL, LIST_END; ld [slices::IDLE_LIST], HL;
        ld HL, slices::IDLE_LIST; ld [SPRITE_SP], HL;
        ld [SPRITE_REGISTERS + (SPRITE_REGISTER_BYTES - 2)], DE;
        ld A, 1; ld [IS_HALF_DRAWN], A;
    }
    code
}

/// Notes that nothing is put aside, and opens [`DRAWN_GATE`] if the game has one. Changes AF.
pub fn clear_half_drawn(design: &Design) -> Code {
    let mut code = Code::new();
    z80! { code; xor A; ld [IS_HALF_DRAWN], A; }
    if design.specks.any() {
        z80! { code; ld [DRAWN_GATE], A; }
    }
    code
}

/// Takes up the sprite that [`suspend`] put aside.
pub fn resume(beam: &mut Beam, design: &Design) {
    let mut code = Code::new();
    z80! { code;
        append clear_half_drawn(design);
        ld DE, [SPRITE_REGISTERS + (SPRITE_REGISTER_BYTES - 2)];
    }
    if beam.screen_bit() != 0 {
        z80! { code; set SHOW_SHADOW.ilog2(), D; }
    }
    code.append(slices::alternates(beam));
    match design.slices_use_ix() {
        true => z80! { code; ld SP, SPRITE_REGISTERS; pop IX; },
        false => z80! { code; ld SP, SPRITE_REGISTERS + 2; },
    }
    z80! { code;
        pop HL; pop DE; pop BC; pop AF;
        ld SP, [SPRITE_SP]; ld IY, FINISH;
    }
    beam.run(&code);
}

/// B gets more slices than the bottom border holds.
pub fn finish(design: &Design) -> Code {
    let mut code = Code::new();
    z80! { code; label FINISH; append finishing::hook(design.effects.has_filters, finishing::RUN_ON); exx; ld B, 0; ret; }
    code
}

/// Both screens are black before the beam reaches them.
pub fn wipe(family: Family) -> Code {
    const PUSHES: u16 = 8;
    let mut code = Code::new();
    z80! { code;
        label WIPE_FRAME;
        ld A, family.port_value(SHADOW_BANK); ld BC, PAGING_PORT; out [C], A;
        ld HL, LEAVE; ld [FRAME_MODE], HL;            // Later frames have nothing to do.
        ld HL, 0;                                     // Black on black.
    }
    for screen in [LOW_SCREEN, WINDOW] {
        let again = Label::local("wipe");
        z80! { code; ld SP, screen + SCREEN_BYTES; ld B, ATTRIBUTE_BYTES / 2 / PUSHES; label again; }
        code.extend([instr!(push HL); PUSHES as usize]);
        z80! { code; djnz again; }
    }
    z80! { code; jp LEAVE; }
    code
}
