//! The routines that users' own code and scripts can call, described once for the vectors, both headers and Lua.

use beamsmith_z80::{Label, Reg8};

use crate::entry::*;
use crate::input::{READ_INPUT, SECOND_INPUT};

/// Where an argument or a result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are the registers' names")]
pub enum Register {
    A,
    B,
    C,
    D,
    E,
    H,
    L,
    Bc,
    De,
    Hl,
}

impl Register {
    /// Its bytes, the low one first.
    pub fn bytes(self) -> Vec<Reg8> {
        use Reg8::*;
        [&[A][..], &[B], &[C], &[D], &[E], &[H], &[L], &[C, B], &[E, D], &[L, H]][self as usize].to_vec()
    }
}

/// What a routine gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// Nothing.
    Nothing,
    /// A byte in A.
    Byte,
    /// A word in HL.
    Word,
    /// An address in HL.
    Pointer,
    /// Carry, which is set on failure. In C it is true on success.
    Success,
}

/// A parameter's C declaration, and its register. Those in A, H and L come last.
pub type Parameter = (&'static str, Register);

/// One row of the table.
pub struct Routine {
    /// Its name in every language.
    pub name: &'static str,
    /// Its code.
    pub target: Label,
    /// What it takes.
    pub parameters: &'static [Parameter],
    /// What it gives.
    pub returns: Returns,
    /// What it does, in a sentence.
    pub summary: &'static str,
}

impl Routine {
    /// Whether only a game with the kit has it.
    pub fn is_of_kit(&self) -> bool {
        ["kit_variables", "add_score", "hurt_hero", "refresh_status", "setting", "hold_picture"]
            .contains(&self.name)
            || OBJECT_ROUTINES.contains(&self.target)
    }
}

pub const READ_DATA: Label = Label::named("read_data");
pub const FRAMES: Label = Label::named("frames");
pub const LAST_CAMERA: [Label; 2] = [Label::named("last_camera_x"), Label::named("last_camera_y")];
pub const KIT_VARIABLES: Label = Label::named("kit_variables");

/// The project supplies these, since they need the kit.
pub const OBJECT_ROUTINES: [Label; 5] = [
    Label::named("spawn_object"),
    Label::named("next_object"),
    Label::named("remove_object"),
    Label::named("hurt_object"),
    Label::named("set_object_timer"),
];
/// And this.
pub const SETTING: Label = Label::named("find_setting");
pub const HOLD_PICTURE: Label = Label::named("kit_hold_picture");

const OBJECT: Parameter = ("void *object", Register::Hl);
const FADE: [Parameter; 2] = [("int colour", Register::E), ("int pictures", Register::A)];
const CELL: [Parameter; 2] = [("int column", Register::E), ("int row", Register::D)];
const PLACE: [Parameter; 2] = [("int x", Register::E), ("int y", Register::D)];
const SPEED: [Parameter; 2] = [("int speed_x", Register::C), ("int speed_y", Register::B)];

macro_rules! routines {
    ($($name:literal $target:expr, $parameters:expr, $returns:ident, $summary:literal;)*) => {
        /// A routine's place here fixes its address for ever: add new ones only at the end.
        pub const ROUTINES: &[Routine] = {
            use Register::*;
            &[$(Routine { name: $name, target: $target, parameters: &$parameters, returns: Returns::$returns, summary: $summary }),*]
        };
    };
}

routines! {
    "enter_level" ENTER_LEVEL, [("int level", A)], Nothing, "Blanks the screen, hides all text and unpacks a level afresh.";
    "start_picture" START_PICTURE, [("int x", De), ("int y", Hl)], Nothing,
        "Begins a picture whose top left is this map pixel, held inside the map.";
    "draw_sprite" DRAW_SPRITE, [("int x", De), ("int y", Bc), ("int sprite", H), ("int frame", L)], Nothing,
        "Draws a frame at a screen position, over those before it. Add MIRRORED to the frame to mirror it.";
    "show_picture" SHOW_PICTURE, [], Nothing, "Hands the picture over, and waits until the renderer has taken it.";
    "open_buffer" OPEN_BUFFER, [], Pointer,
        "Waits until the picture last handed over is drawn, and gives its top left to draw on until the next.";
    "play_scene" PLAY_SCENE, [], Nothing, "Plays the project's scene once.";
    "get_tile" GET_TILE, CELL, Word, "The number of a cell's tile, or NO_TILE.";
    "tile_meaning" GET_TILE, CELL, Byte, "A cell's meaning, which is 0 outside the map.";
    "change_tile" CHANGE_TILE, [CELL[0], CELL[1], ("unsigned tile", Hl)], Success,
        "Changes a cell's tile, if the manifest allows that change.";
    "last_camera_x" LAST_CAMERA[0], [], Word, "The camera's greatest x in this level.";
    "last_camera_y" LAST_CAMERA[1], [], Word, "The camera's greatest y in this level.";
    "text_colours" TEXT_COLOURS, [("int ink", E), ("int paper", D)], Nothing, "Sets the colours of later text, from 0 to 7.";
    "print" PRINT, [("int column", E), ("int line", D), ("const char *text", Hl)], Nothing,
        "Writes zero-terminated text, and shows its line over the picture.";
    "clear_line" CLEAR_LINE, [("int line", A)], Nothing, "Fills a line with spaces, and shows it.";
    "hide_line" HIDE_LINE, [("int line", A)], Nothing, "Hides a line, or ALL_LINES.";
    "read_input" READ_INPUT, [], Byte, "The controls that are held, as INPUT bits.";
    "frames" FRAMES, [], Byte, "A count of the machine's frames.";
    "read_data" READ_DATA, [("void *to", De), ("int length", C), ("int block", B), ("unsigned offset", Hl)], Nothing,
        "Copies up to 255 bytes out of one of the manifest's data files.";
    "play_music" Label::named("play_music"), [("int tune", A)], Nothing, "Starts a tune from its beginning.";
    "play_effect" Label::named("play_effect"), [("int effect", A)], Nothing, "Starts a sound effect.";
    "kit_variables" KIT_VARIABLES, [], Pointer, "The kit's variables, if the game has the kit.";
    "add_score" Label::named("add_score"), [("unsigned points", De)], Nothing, "Adds to the kit's score.";
    "hurt_hero" Label::named("hurt_hero"), [], Nothing, "Takes one hit from the kit's hero, unless the hero is safe.";
    "refresh_status" Label::named("refresh_status"), [], Nothing, "Has the kit's status bar catch up with its variables.";
    "show_still" SHOW_STILL, [("int still", A)], Nothing,
        "Shows a still, on which text then goes, until a level is entered or the still is NO_STILL.";
    "set_tint" SET_TINT, [("int tint", A)], Nothing, "Shows later pictures under a tint, or NO_TINT.";
    "fade_out" FADE_OUT, FADE, Nothing, "Fades the view to a colour, from 0 to 7, and leaves it so.";
    "fade_in" FADE_IN, FADE, Nothing, "Fades the view in from a colour. A short one from white is a flash.";
    "shake" SHAKE, [("int pictures", A)], Nothing, "Shakes the view.";
    "launch_shot" LAUNCH_SHOT, [PLACE[0], PLACE[1], SPEED[0], SPEED[1], ("int colour", A)], Nothing,
        "Launches a shot from a map pixel, at a speed in eighths of a pixel a picture. The Sprinter counts two pixels as one.";
    "launch_particle" LAUNCH_PARTICLE, [PLACE[0], PLACE[1], SPEED[0], SPEED[1], ("int colour", H), ("int life", L)], Nothing,
        "Launches a particle that lasts so many pictures.";
    "aim_shots" AIM_SHOTS, [PLACE[0], PLACE[1], ("int width", C), ("int height", B)], Nothing,
        "Sets the box in the map that shots can hit.";
    "shots_hit" SHOTS_HIT, [], Byte, "1 if a shot has been in that box since the last call, and otherwise 0.";
    "hold_shots" HOLD_SHOTS, [("int are_held", A)], Nothing, "Has shots stand still in later pictures, or with 0 fly on.";
    "end_shots" END_SHOTS, [], Nothing, "Ends every shot and particle.";
    "second_input" SECOND_INPUT, [], Byte, "The second player's controls at the last read_input, if the manifest has [keys.player2].";
    "spawn_object" OBJECT_ROUTINES[0], [("int x", Bc), ("int y", De), ("int class", A)], Pointer,
        "Makes an object with its box's top left at a map pixel, and gives it, or 0 if there is no room.";
    "next_object" OBJECT_ROUTINES[1], [("int class", C), ("void *after", Hl)], Pointer,
        "The next object of a class that is awake: after 0 the first, and after the last 0.";
    "remove_object" OBJECT_ROUTINES[2], [OBJECT], Nothing, "Ends an object.";
    "hurt_object" OBJECT_ROUTINES[3], [("int hits", C), OBJECT], Nothing, "Hits an object, as a shot does.";
    "set_object_timer" OBJECT_ROUTINES[4], [("int pictures", C), OBJECT], Nothing,
        "Has an object told of its timer again and again, so many pictures apart, or with 0 no more.";
    "setting" SETTING, [("int number", C)], Pointer, "Where one of the hero's settings is, which can be changed until the title.";
    "hold_picture" HOLD_PICTURE, [], Nothing,
        "Shows a picture in which the kit's world stands still, and reads the controls. Call it only between pictures.";
}

/// Each routine has a jump for assembly and then a jump for C.
pub const VECTOR_BYTES: u16 = 2 * JUMP_BYTES;
pub const JUMP_BYTES: u16 = 3;
