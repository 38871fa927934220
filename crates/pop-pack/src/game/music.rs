//! The tunes, in banks that each have their own copy of the sound player, and the routines that run them.

use beamsmith_pop::data::Music;
use beamsmith_sound::{Machine, PLAY_MUSIC, Registers, SILENCE, SOUND_TICK, compile_ticks};
use beamsmith_sprinter::{exe::runtime::PAGE_TABLE, hardware::Window};
use beamsmith_z80::prelude::*;

use super::{arrangement::arrange, protocol::SOUND_COUNT};
use crate::program::Program;

const WINDOW: Window = Window::W3;
// Each bank starts with a jump to its player's tick, and one to the routine that starts a tune.
const TICK_ENTRY: u16 = WINDOW.base();
const PLAY_ENTRY: u16 = TICK_ENTRY + 3;
const HOOK: Label = Label::named("music_hook");

type Arranged = (usize, Vec<Registers>);

/// Adds the tunes, and puts their tick before whatever else is done once a frame.
pub(super) fn add(program: &mut Program, music: &Music) {
    let wanted = music
        .iter()
        .map(|(&number, tune)| (usize::from(number), tune))
        .filter(|&(number, _)| number < SOUND_COUNT);
    let tunes: Vec<Arranged> = wanted.map(|(number, tune)| (number, arrange(tune))).collect();
    let mut table = [[0; 2]; SOUND_COUNT];
    add_banks(program, &tunes, &mut table);
    program.add_static("TUNES", table.as_flattened());
    let then = program.exe.on_frame.replace(HOOK);
    program.exe.add_resident("music", routines(then));
}

/// Puts tunes in one bank or, if they do not fit, each half of them in banks of its own.
fn add_banks(program: &mut Program, tunes: &[Arranged], table: &mut [[u8; 2]]) {
    if tunes.is_empty() {
        return;
    }
    match (bank(tunes), tunes) {
        (Some(page), _) => {
            let bank = program.exe.add_pages(&[page]);
            (0..).zip(tunes).for_each(|(place, &(number, _))| table[number] = [bank.0, place]);
        }
        (None, [(number, _)]) => {
            program.omissions.push(format!("no tune {number}: its arrangement does not fit 16 KB"))
        }
        (None, _) => tunes.chunks(tunes.len().div_ceil(2)).for_each(|half| add_banks(program, half, table)),
    }
}

/// A page with a player and the tunes, if they fit one.
fn bank(tunes: &[Arranged]) -> Option<Vec<u8>> {
    let modules = compile_ticks(tunes.iter().map(|(_, ticks)| ticks.clone()), Machine::Sprinter)?;
    let (mut code, bank) = (Code::new(), Bank(1));
    z80! { code; jp SOUND_TICK; jp PLAY_MUSIC; }
    let entries = Section::fixed("entries", bank, Address(TICK_ENTRY), code);
    let region = Region::to_end(bank, Address(TICK_ENTRY));
    let sections = modules.into_iter().map(|module| Section::within(&module.name, [region], module.code));
    let linked = link(sections.chain([entries]).collect::<Vec<_>>()).ok()?;
    let end = linked.sections().iter().map(|section| section.address.offset() + section.size).max()?;
    Some(linked.bank(bank)?.bytes[..end].to_vec())
}

fn routines(then: Option<Label>) -> Code {
    let [bank, ask, enter, entry] = ["bank", "ask", "enter", "entry"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label Label::named("stop_tune");
        di; ld A, SILENCE; jr ask;

        comment "A = a tune's number in its bank, C = that bank";
        label Label::named("play_tune");
        di; ld HL, bank; ld [HL], C;
        label ask; ld HL, PLAY_ENTRY; call enter;
        ld HL, TICK_ENTRY; call enter;  // The player takes one tick to find a tune,
        ld HL, TICK_ENTRY; call enter;  // and plays its first notes on the next.
        ei; ret;

        label HOOK;
        ld HL, TICK_ENTRY; call enter;
        emit then.map_or(instr!(ret), |hook| instr!(jp hook));

        comment "Calls HL with A in the bank of the last tune, if there has been one. Interrupts must be off.";
        label enter;
        ld C, A; ld A, [bank]; or A; ret Z;
        ld E, A; ld D, PAGE_TABLE.high();
        in_ A, [WINDOW.port()]; push AF;
        ld A, [DE]; out [WINDOW.port()], A;
        ld A, C; call entry;
        pop AF; out [WINDOW.port()], A;
        ret;
        label entry; jp [HL];
        label bank; db 0;
    }
    code
}
