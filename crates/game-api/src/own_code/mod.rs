//! Users' own code: a binary at a fixed origin, which calls the runtime through vectors at fixed addresses.
//!
//! Neither moves when the art changes, so the binary need not be assembled again. `docs/own-code.md` is
//! the manual.

mod compiled;
mod headers;
mod hooks;
mod numbers;
mod routines;

use beamsmith_z80::prelude::*;

use crate::effects::Effect;
use crate::entry::*;
use crate::{Home, Module};
pub use compiled::{Library, STOP, handler};
pub use headers::{Constant, Headers, Variable};
pub use hooks::{Hook, KitLinks};
pub use numbers::Numbers;
use routines::*;
pub use routines::{OBJECT_ROUTINES, ROUTINES, Register, Returns, Routine, SETTING};

/// The most that a binary and its variables can take.
pub const MOST_BYTES: usize = Bank::SIZE;
/// With no kit to share the memory, C gets a deep stack.
const STACK_BYTES: usize = 2048;
/// The function that hears what happens to the code's objects.
pub const ON_OBJECT: &str = "on_object";
/// Stands for the binary's start, which a script calls first in a game without the kit.
pub const START: &str = "main";
const LONGEST_READ: usize = 255;

/// A user's binary, and what it is linked with.
#[derive(Clone, Debug)]
pub struct OwnCode {
    /// What lies at [`GAME_ORIGIN`]: a jump to its start, then one for each hook.
    pub binary: Vec<u8>,
    /// The room for the binary and its variables.
    pub size: usize,
    /// The kit's events that the binary handles, in the order of its jumps.
    pub hooks: Vec<Hook>,
    /// The kit, if the code runs beside it.
    pub kit: Option<KitLinks>,
    /// Whether it prints.
    pub has_text: bool,
    /// Whether the game has stills.
    pub has_stills: bool,
    /// Whether it tints, fades or shakes.
    pub has_screen_effects: bool,
    /// Whether it has shots or particles.
    pub has_specks: bool,
    /// Whether it reaches the kit's objects.
    pub has_objects: bool,
    /// Whether it changes the hero's settings.
    pub has_settings: bool,
    /// Whether it holds the kit's world still.
    pub holds: bool,
    /// Whether the game has Lua too.
    pub is_beside_script: bool,
    /// The functions that Lua calls, in the order of their jumps, which follow the hooks'.
    pub functions: Vec<String>,
    /// Its data files.
    pub data: Vec<Vec<u8>>,
}

impl OwnCode {
    /// The first place where the binary must have a `jp` and has none, counting its start as 0.
    pub fn missing_jump(&self) -> Option<usize> {
        const JP: u8 = 0xC3;
        let others = self.hooks.len() + self.functions.len();
        let jumps = if others == 0 { 0 } else { 1 + others };
        (0..jumps).find(|jump| self.binary.get(jump * usize::from(JUMP_BYTES)) != Some(&JP))
    }

    /// The binary, the vectors and the data.
    pub fn modules(&self) -> Vec<Module> {
        let mut binary = Code::new();
        z80! { binary; label Label::named("own_code"); bytes &self.binary; ds self.size - self.binary.len(); }
        let mut glue = Code::new();
        z80! { glue; append self.ways_in(); append self.calls(); append self.readers(); append self.read_data(); }
        let modules = [
            ("own code", Home::Origin, binary),
            ("vectors", Home::Vectors, self.vectors()),
            ("own code's glue", Home::Always, glue),
        ];
        modules
            .map(|(name, home, code)| Module::new(name, home, code))
            .into_iter()
            .chain(self.data_modules())
            .collect()
    }

    fn data_modules(&self) -> impl Iterator<Item = Module> {
        self.data.iter().enumerate().map(|(number, bytes)| {
            let mut code = Code::new();
            z80! { code; label data_label(number); bytes bytes; }
            Module::new("own data", Home::Paged, code)
        })
    }

    /// Whether a routine does anything in this game.
    fn has(&self, routine: &Routine) -> bool {
        let target = routine.target;
        match self.kit {
            _ if [TEXT_COLOURS, PRINT, CLEAR_LINE, HIDE_LINE].contains(&target) => self.has_text,
            _ if target == SHOW_STILL => self.has_stills,
            _ if Effect::ENTRIES.contains(&target) => self.has_screen_effects,
            _ if crate::Specks::ENTRIES.contains(&target) => self.has_specks,
            _ if OBJECT_ROUTINES.contains(&target) => self.has_objects,
            _ if target == SETTING => self.has_settings,
            _ if target == HOLD_PICTURE => self.holds,
            _ if target == READ_DATA => !self.data.is_empty(),
            Some(_) => true,
            None => !routine.is_of_kit(),
        }
    }

    fn vectors(&self) -> Code {
        let (mut jumps, mut from_c, absent) = (Code::new(), Code::new(), Label::local("absent"));
        for routine in ROUTINES {
            jumps.comment(routine.name);
            if !self.has(routine) {
                z80! { jumps; jp absent; jp absent; }
                continue;
            }
            let target = self.kit.map_or(routine.target, |_| hooks::noted(routine.target, &mut from_c));
            z80! { jumps; jp target; jp from_c.here(routine.name); }
            from_c.append(call_from_c(routine, target));
        }
        z80! { jumps; append from_c; label absent; ld HL, 0; ret; }
        jumps
    }

    /// From the runtime or the kit into the binary.
    fn ways_in(&self) -> Code {
        let Some(kit) = self.kit else {
            let mut code = Code::new();
            if self.is_beside_script {
                z80! { code; label call_of(START); jp GAME_ORIGIN; }
                return code;
            }
            let [stack, over] = ["own_stack", "game_is_over"].map(Label::named);
            z80! { code; label GAME_MAIN; ld SP, stack; call GAME_ORIGIN; label over; halt; jr over; ds STACK_BYTES; label stack; }
            return code;
        };
        kit.ways_in(&self.hooks)
    }

    /// From Lua into the binary. The arguments are in DE, BC and HL, and go on the stack too, for C.
    fn calls(&self) -> Code {
        let mut code = Code::new();
        for (name, jump) in self.functions.iter().zip(1 + self.hooks.len() as u16..) {
            z80! { code;
                label call_of(name);
                push HL; push BC; push DE;
                call GAME_ORIGIN + jump * JUMP_BYTES;
                pop BC; pop BC; pop BC;
                ret;
            }
        }
        code
    }

    /// Variables move with the art, so they are read through routines.
    fn readers(&self) -> Code {
        let mut code = Code::new();
        z80! { code;
            label FRAMES; ld A, [FRAME_COUNT]; ret;
            label LAST_CAMERA[0]; ld HL, [CAMERA_LIMITS]; ret;
            label LAST_CAMERA[1]; ld HL, [CAMERA_LIMITS + 2]; ret;
        }
        self.kit.into_iter().for_each(|kit| z80! { code; label KIT_VARIABLES; ld HL, kit.variables; ret; });
        code
    }

    /// The data and its destination may be in two banks at one address, so it goes by way of a third place.
    fn read_data(&self) -> Code {
        let (mut code, [blocks, staging]) = (Code::new(), ["data_blocks", "data_staging"].map(Label::named));
        if self.data.is_empty() {
            return code;
        }
        z80! { code;
            label READ_DATA; ld A, B; cp self.data.len(); ret NC; inc C; dec C; ret Z;
            ld A, [PAGED_BANK]; push AF; push DE; ex DE, HL; ld L, B; ld B, 0; push BC;
            ld H, B; ld C, L; add HL, HL; add HL, BC; ld BC, blocks; add HL, BC;
            ld A, [HL]; inc HL; ld C, [HL]; inc HL; ld B, [HL]; ex DE, HL; add HL, BC; call PAGE_BANK;
            pop BC; push BC; ld DE, staging; ldir;
            pop HL; pop DE; pop AF; call PAGE_BANK; ld B, H; ld C, L; ld HL, staging; ldir; ret;
            label blocks;
        }
        (0..self.data.len()).map(data_label).for_each(|block| z80! { code; db block.bank(); dw block; });
        z80! { code; label staging; ds LONGEST_READ; }
        code
    }
}

/// The label by which Lua calls one of [`OwnCode::functions`], or [`START`].
pub fn call_of(function: &str) -> Label {
    Label::global(format!("own_call_{function}"))
}

fn data_label(number: usize) -> Label {
    Label::global(format!("own_data_{number}"))
}

/// Moves C's arguments, which are words pushed from the right, into registers, and the result into HL.
fn call_from_c(routine: &Routine, target: Label) -> Code {
    let mut code = Code::new();
    if !routine.parameters.is_empty() {
        z80! { code; ld HL, 2; add HL, SP; }
    }
    for (index, &(_, register)) in routine.parameters.iter().enumerate() {
        let byte = |code: &mut Code, register: Reg8| z80! { code; ld register, [HL]; inc HL; };
        match register {
            Register::Bc => z80! { code; ld C, [HL]; inc HL; ld B, [HL]; },
            Register::De => z80! { code; ld E, [HL]; inc HL; ld D, [HL]; },
            Register::Hl => z80! { code; ld A, [HL]; inc HL; ld H, [HL]; ld L, A; },
            // H waits in A until the last argument has been read.
            Register::A | Register::H => byte(&mut code, Reg8::A),
            Register::L => z80! { code; ld L, [HL]; ld H, A; },
            Register::B => byte(&mut code, Reg8::B),
            Register::C => byte(&mut code, Reg8::C),
            Register::D => byte(&mut code, Reg8::D),
            Register::E => byte(&mut code, Reg8::E),
        }
        if index + 1 < routine.parameters.len() {
            z80! { code; inc HL; }
        }
    }
    match routine.returns {
        Returns::Nothing | Returns::Word | Returns::Pointer => z80! { code; jp target; },
        Returns::Byte => z80! { code; call target; ld L, A; ld H, 0; ret; },
        Returns::Success => z80! { code; call target; sbc HL, HL; inc HL; ret; },
    }
    code
}
