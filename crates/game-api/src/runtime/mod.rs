//! The parts of a runtime that are the same on every machine. Only targets need them.

mod load;
mod overlay;
pub mod tiles;

use beamsmith_z80::prelude::*;
pub use load::{MemoryUse, NoRoom, Overload, largest, most_in_proportion, totals};
pub use overlay::{Overlay, link_level};

use crate::entry::*;
use crate::{Game, Home, Module, Pose};

/// Defined by the target: [`START_PICTURE`] for a camera known to be inside the map, with x in HL and y in DE.
pub const AIM_CAMERA: Label = Label::named("aim_camera");

/// A module that is never paged out.
pub fn always(name: &str, code: Code) -> Module {
    Module::new(name, Home::Always, code)
}

/// A game that plays the scene for ever.
pub fn scene_loop() -> Module {
    let mut code = Code::new();
    z80! { code; label GAME_MAIN; call PLAY_SCENE; jr GAME_MAIN; }
    always("scene loop", code)
}

/// [`START_PICTURE`].
pub fn start_picture() -> Module {
    let (mut code, clamp) = (Code::new(), Label::local("clamp"));
    let held_inside = |limit: Value| {
        let mut code = Code::new();
        z80! { code; ld BC, [limit]; ld A, C; sub L; ld A, B; sbc A, H; call C, clamp; }
        code
    };
    z80! { code;
        label START_PICTURE;
        append held_inside(CAMERA_LIMITS + 2); ex DE, HL; append held_inside(CAMERA_LIMITS.into()); jp AIM_CAMERA;
        comment "HL is negative, or past BC.";
        label clamp; bit 7, H; ld H, B; ld L, C; ret Z; ld HL, 0; ret;
    }
    always("start a picture", code)
}

/// Where the level's [`sprite_sheets`] are. A game has them if it uses this.
pub const SPRITE_SHEETS: Label = Label::named("sprite_sheets");

/// [`DRAW_SPRITE`], which reads [`sprite_sheets`].
///
/// `keep_x` frees DE, and `restore_x` brings back what [`DRAW_FRAME`] reads of it.
pub fn draw_sprite(game: &Game, keep_x: Code, restore_x: Instr) -> Module {
    let (mut code, no_frame) = (Code::new(), Label::local("no_frame"));
    z80! { code;
        label DRAW_SPRITE; ld A, H; cp game.sprites.len(); ret NC; append keep_x;
        add HL, HL; note "the mirror bit joins the sprite's number";
        ld A, L; rrca;
        ld E, H; ld D, 0; ld HL, SPRITE_SHEETS; add HL, DE; add HL, DE; add HL, DE;
        cp [HL]; jr NC, no_frame;
        inc HL; ld E, [HL]; inc HL; ld D, [HL];
        ld L, A; ld H, 0; add HL, HL; add HL, HL; add HL, HL; add HL, DE;
        emit restore_x; jp DRAW_FRAME;
        label no_frame; emit restore_x; ret;
    }
    always("draw a sprite", code)
}

/// For each sprite and each direction, how many frames can be drawn by number and the first one's handle.
///
/// That is all of them if every one `is_shown`, and otherwise none.
pub fn sprite_sheets(game: &Game, is_shown: impl Fn(Pose) -> bool) -> Code {
    sheets_of(game, 0..game.sprites.len(), is_shown)
}

/// The same for some sprites. `keep_x` must then turn a sprite's number, in H, into its place among them.
pub fn sheets_of(game: &Game, sprites: impl Iterator<Item = usize>, is_shown: impl Fn(Pose) -> bool) -> Code {
    let mut code = Code::new();
    code.label(SPRITE_SHEETS);
    for (sprite, art) in sprites.map(|sprite| (sprite, &game.sprites[sprite])) {
        for mirrored in [false, true] {
            let pose = |frame: usize| Pose { sprite, frame, mirrored };
            match (art.mirrors || !mirrored) && (0..art.frames.len()).map(pose).all(&is_shown) {
                true => z80! { code; db art.frames.len(); dw game.handle(pose(0)); },
                false => code.bytes([0; 3]),
            }
        }
    }
    code
}

/// The routines of text for a game that has no font.
pub fn no_text() -> Module {
    let mut code = Code::new();
    z80! { code; label TEXT_COLOURS; label PRINT; label CLEAR_LINE; label HIDE_LINE; ret; }
    always("no text", code)
}

/// [`PRINT`] and [`CLEAR_LINE`]. Both call `show_line` for line D, and then `put` for each code A in column E.
/// Those two keep DE.
pub fn printing(grid: (u32, u32), show_line: Label, put: Label) -> Code {
    printing_after(Default::default(), grid, show_line, put)
}

/// [`printing`], where each of the two starts with some code of the target's own.
pub fn printing_after(
    [print, clear]: [Code; 2],
    (columns, lines): (u32, u32),
    show_line: Label,
    put: Label,
) -> Code {
    let (mut code, [next, blank]) = (Code::new(), ["next_letter", "next_space"].map(Label::local));
    z80! { code;
        label PRINT; append print; ld A, D; cp lines; ret NC; push HL; call show_line; pop HL;
        label next; ld A, E; cp columns; ret NC; ld A, [HL]; or A; ret Z;
        inc HL; push HL; call put; pop HL; inc E; jr next;

        label CLEAR_LINE; append clear; cp lines; ret NC; ld D, A; call show_line; ld E, columns - 1;
        label blank; ld A, b' '; call put; dec E; jp P, blank; ret;
    }
    code
}

/// A step of an animation as several, none longer than a byte can count.
pub fn within_a_byte<T: Copy>((look, duration): (T, u32)) -> impl Iterator<Item = (T, u32)> {
    const LONGEST_STEP: u32 = 255;
    (0..duration).step_by(LONGEST_STEP as usize).map(move |spent| (look, LONGEST_STEP.min(duration - spent)))
}
