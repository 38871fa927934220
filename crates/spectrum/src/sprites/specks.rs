//! The sliced code that moves, tests and draws shots and particles, after the sprites.
//!
//! ```text
//! a speck   speed across, x, speed down, y, life, colour      x and y are a map pixel's low bytes
//! a group   8 specks, the next group's address, its routine   in 64 bytes
//! ```
//!
//! No speck takes a branch. One that has ended has no life, and is drawn into the ROM. Speeds need no
//! fraction, since a page of the table of steps is chosen for each picture.

use beamsmith_game_api::Specks;
use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;

use super::{Routine, Slicing};
use crate::buffer::{PITCH, WIDTH};
use crate::colour::{INK, PAPER};

/// The first routine, which the list names.
pub const MOVE_SPECKS: Label = Label::named("move_specks");
/// Two words that entering a level sets: the entry of the list that follows the specks.
pub const AFTER_SPECKS: Label = Label::named("after_specks");
/// The groups: the shots', and then the particles'.
pub const POOL: Label = Label::named("specks");
/// A page for each phase, which gives a speed's step, and then a page of no steps.
pub const STEPS: Label = Label::named("speck_steps");
/// A byte: not zero if a shot was in the box in the last picture.
pub const WAS_HIT: Label = Label::named("was_hit");
pub const SPECK_BYTES: usize = 6;
pub const LIFE: usize = 4;
pub const GROUP_SPECKS: usize = 8;
pub const GROUP_BYTES: usize = 64;
/// The most that is pushed below the list's last entry.
pub const PUSHED_BYTES: usize = 8;
/// The routines for a group of shots and for a group of particles.
const GROUPS: [Label; 2] = [Label::named("move_shots"), Label::named("move_particles")];
const FINISH: Label = Label::named("specks_moved");

/// A byte of the code that is written for each picture. Until then it holds its number, which marks its places.
#[derive(Clone, Copy, Debug)]
pub enum Operand {
    /// The page of [`STEPS`], for particles and for shots.
    Phase = 0xE0,
    ShotPhase,
    CameraX,
    CameraY,
    /// Four times the buffer's column of the screen's left edge, and 1 for the address's top bit.
    Column,
    /// The row of the screen's top edge, counting from 0x8000.
    Row,
    /// On the screen.
    BoxX,
    BoxWidth,
    BoxY,
    /// Negated.
    BoxHeight,
}

/// A game's routines for specks.
#[derive(Clone, Debug)]
pub struct SpeckRoutines {
    /// How many groups each kind has.
    groups: [usize; 2],
    start: Routine,
    movers: [Routine; 2],
    finish: Routine,
}

/// Where a slot lies from the start of its kind's groups.
pub fn slot_offset(slot: usize) -> usize {
    slot / GROUP_SPECKS * GROUP_BYTES + slot % GROUP_SPECKS * SPECK_BYTES
}

/// How many groups each kind has.
pub fn groups(specks: Specks) -> [usize; 2] {
    [specks.shots, specks.particles].map(|count| usize::from(count).div_ceil(GROUP_SPECKS))
}

/// The pages of [`STEPS`].
pub fn steps() -> Code {
    let (mut code, page) =
        (Code::new(), |phase| (0..=u8::MAX).map(move |speed| Specks::step(speed as i8, phase) as u8));
    z80! { code; label STEPS; bytes (0..Specks::PHASES).flat_map(page).collect::<Vec<_>>(); bytes [0; 256]; }
    code
}

impl SpeckRoutines {
    /// For a screen of so many `rows`, if the game has specks.
    pub fn new(specks: Specks, rows: u32) -> Option<Self> {
        let ([mut start, mut finish], groups) = ([Code::new(), Code::new()], groups(specks));
        z80! { start;
            ld IXL, 0;                                  // No hit yet.
            ld HL, POOL; push HL;
            ld HL, GROUPS[usize::from(groups[0] == 0)]; push HL;
        }
        z80! { finish;
            pop HL;
            ld A, IXL; ld [WAS_HIT], A;
            ld DE, PITCH;
            ld HL, [AFTER_SPECKS + 2]; push HL;
            ld HL, [AFTER_SPECKS]; push HL;
        }
        let mover = |is_shot: bool| {
            let mut code = Code::new();
            code.push(instr!(pop HL));
            (0..GROUP_SPECKS).for_each(|_| code.append(speck(is_shot, rows, specks)));
            z80! { code;
                ld E, [HL]; inc L; ld D, [HL]; inc L; push DE;
                ld E, [HL]; inc L; ld D, [HL]; push DE;
            }
            Routine::chained(TStates(0), code)
        };
        specks.any().then(|| Self {
            groups,
            start: Routine::from_list(start),
            movers: [mover(true), mover(false)],
            finish: Routine::chained(TStates(0), finish),
        })
    }

    pub fn slices(&self, slicing: Slicing) -> u32 {
        let movers =
            self.movers.iter().zip(self.groups).map(|(mover, groups)| mover.slices(slicing) * groups as u32);
        self.start.slices(slicing) + movers.sum::<u32>() + self.finish.slices(slicing)
    }

    /// The routines, and for each byte of them that is an [`Operand`], its number and its address.
    pub fn code(&self, slicing: Slicing) -> (Code, Vec<(u8, Value)>) {
        let (mut code, mut operands) = (Code::new(), Vec::new());
        z80! { code; label MOVE_SPECKS; append self.start.code(slicing); }
        for kind in (0..2).filter(|&kind| self.groups[kind] > 0) {
            code.label(GROUPS[kind]);
            for item in self.movers[kind].code(slicing).items {
                let number = if let Item::Instr(instr) = &item {
                    instr.value().and_then(|value| value.as_number())
                } else {
                    None
                };
                code.push(item);
                if let Some(operand) = number
                    .filter(|number| (Operand::Phase as i32..=Operand::BoxHeight as i32).contains(number))
                {
                    operands.push((operand as u8, code.here("operand") - 1));
                }
            }
        }
        z80! { code; label FINISH; append self.finish.code(slicing); label WAS_HIT; db 0; }
        (code, operands)
    }

    /// Every group, with no speck in flight.
    pub fn pool(&self) -> Code {
        let (mut code, all) = (Code::new(), self.groups[0] + self.groups[1]);
        for next in 1..=all {
            let routine = if next == all { FINISH } else { GROUPS[usize::from(next >= self.groups[0])] };
            z80! { code;
                bytes [0; GROUP_SPECKS * SPECK_BYTES];
                dw POOL + next * GROUP_BYTES, routine;
                bytes [0; GROUP_BYTES - GROUP_SPECKS * SPECK_BYTES - 4];
            }
        }
        code
    }
}

/// Moves and draws the speck at HL, and leaves HL past it. A shot in the box sets IXL. Changes A, C, DE and IXH.
fn speck(is_shot: bool, rows: u32, specks: Specks) -> Code {
    let mut code = Code::new();
    z80! { code; ld D, (if is_shot { Operand::ShotPhase } else { Operand::Phase }) as u8; }
    for (camera, on_screen) in [(Operand::CameraX, Reg8::C), (Operand::CameraY, Reg8::D)] {
        z80! { code;
            ld E, [HL]; inc L; ld A, [DE];              // Its speed's step for this picture.
            add A, [HL]; ld [HL], A; inc L;
            append Code::from_iter((!specks.keep_to_view).then_some(instr!(sub camera as u8)));
            ld on_screen, A;
        }
    }
    z80! { code;
        add A, (rows as u8).wrapping_neg(); sbc A, A;   // Above or below the screen counts as beside it.
        or C; cp WIDTH; sbc A, A;
        and [HL];                                       // Off the screen, it has no life left.
    }
    match is_shot {
        true => z80! { code;
            ld [HL], A;                                 // A shot's life is all ones.
            ld A, D; sub Operand::BoxY as u8;
            add A, Operand::BoxHeight as u8; sbc A, A;  // Above or below the box counts as column 255.
            or C; sub Operand::BoxX as u8;
            cp Operand::BoxWidth as u8; sbc A, A;
            and [HL]; or IXL; ld IXL, A;
        },
        false => z80! { code;
            add A, u8::MAX; ld E, A;                    // One less, with carry if it had any.
            sbc A, A; ld IXH, A;
            and E; ld [HL], A;
        },
    }
    z80! { code;
        ld A, C; add A, A; add A, Operand::Column as u8; ld E, A;
        ld A, D; add A, Operand::Row as u8;
        rra; rr E; rra; rr E; ld D, A;                  // Its address, and x's parity in carry.
        sbc A, A; and INK | PAPER; xor PAPER; ld C, A;  // The bits of the byte's other pixel.
        ld A, D;
    }
    code.push(if is_shot { instr!(and[HL]) } else { instr!(and IXH) });
    z80! { code;
        ld D, A; inc L;
        ld A, [DE]; xor [HL]; and C; xor [HL]; ld [DE], A;
        inc L;
    }
    code
}
