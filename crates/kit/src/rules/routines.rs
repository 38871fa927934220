//! How the rules' functions and the routines of Z80 code call one another: registers, promises and homes.

use std::sync::LazyLock;

use beamsmith_codegen::{Contract, Declaration, Registers, Signature, Unit, no_gate};
use beamsmith_game_api::entry::*;
use beamsmith_game_api::input::READ_INPUT;
use beamsmith_game_api::{Event, Home, Module};
use beamsmith_kit_rules::Settings;
use beamsmith_z80::Reg8::{A, B, D, E, H, L};
use beamsmith_z80::{Label, Pair, Reg8};

use super::context::Links;
use super::glue::{
    self, DISMISS_SIGN, PRINT_OWN_TEXT, SCORE_POINTS, STAND_STILL, TAKE_HIT, TO_THE_DATA, TO_THE_MAP,
};
use super::map::{MEANING, MEANINGS_ACROSS, MEANINGS_DOWN};
use crate::objects::entry::*;
use crate::state::{CUT, NOTE_ROOM, OPEN_GATE, PRINT_TITLE, REFRESH_STATUS, USUAL_COLOURS};

pub const SETTINGS: Label = Label::named("kit_settings");
pub const RESTORE_SETTINGS: Label = Label::named("kit_restore_settings");
const GET_MEANING: Label = Label::named("get_meaning");
const BLANK_FOR_TUNE: Label = Label::named("blank_for_tune");
const PLAY_MUSIC: Label = Label::named("play_music");

/// The rules before any game's settings are known.
static RULES: LazyLock<Unit> = LazyLock::new(read);

/// Starts to read the rules, so that this goes on while the maps are read. [`translate`] does not depend on it.
pub fn read_ahead() {
    drop(std::thread::Builder::new().spawn(|| LazyLock::force(&RULES)));
}

/// The rules as one game's code.
pub fn translate(settings: Settings, links: &Links) -> Vec<Module> {
    let (mut unit, mut bytes) = (RULES.clone(), Vec::new());
    settings.store(|byte| bytes.push(Some(byte)));
    links.tuned().for_each(|member| bytes[member.offset..][..member.bytes].fill(None));
    unit.assume(SETTINGS, bytes);
    for &event in Event::ALL {
        // Only a hook can call back or change the state. The rules never announce the objects' events.
        let (is_quiet, announcer) = (!links.has_hook(event), unit.function_named(glue::announcer(event)));
        if let Some(announcer) = announcer {
            unit.declaration_mut(announcer).contract =
                Contract { keeps: Registers::ALL, keeps_memory: is_quiet, never_calls_back: is_quiet };
        }
    }
    let mut modules = unit.compile().expect("the rules translate with any settings").modules(&no_gate);
    for module in &mut modules {
        // The rules may hand the address of their data to code in another bank.
        if module.home == Home::Map && module.code.instrs().next().is_none() {
            module.home = Home::Always;
        }
        module.name = match module.home {
            Home::Map => "kit: the hero and camera",
            Home::Always => "kit: shared routines",
            _ => "kit: tiles and flow",
        }
        .into();
    }
    modules
}

fn declaration(unit: &mut Unit, label: Label) -> &mut Declaration {
    let function = unit.function_named(label).unwrap_or_else(|| panic!("the rules lack {}", label.name()));
    unit.declaration_mut(function)
}

fn signature(inputs: &[Reg8], results: &[Reg8]) -> Option<Signature> {
    Some(Signature { inputs: inputs.into(), results: results.into(), carry: false })
}

fn read() -> Unit {
    let from_objects = [STOMP, MEET_PLATFORM, TOUCH_SIGN, TOUCH_SWITCH];
    let beside_map = [&from_objects[..], &[STAND_STILL], &TO_THE_MAP.map(|way| way.to)].concat();
    let never_paged = [TAKE_HIT, SCORE_POINTS, REFRESH_STATUS];
    let in_the_bank = [
        &[GAME_MAIN, USUAL_COLOURS, OPEN_GATE, NOTE_ROOM, PRINT_TITLE, DISMISS_SIGN, PRINT_OWN_TEXT][..],
        &TO_THE_DATA.map(|way| way.to),
    ]
    .concat();
    let entries: Vec<&str> =
        beside_map.iter().chain(&never_paged).chain(&in_the_bank).map(|label| label.name()).collect();
    let mut unit = beamsmith_llvm_z80::read("kit", include_str!("../../z80/rules.ll"), &entries)
        .expect("the rules' IR is checked in");
    unit.home = Home::Always;
    beside_map.into_iter().for_each(|label| declaration(&mut unit, label).home = Home::Map);
    never_paged.into_iter().for_each(|label| declaration(&mut unit, label).home = Home::Always);
    for label in [TO_THE_DATA[0].from, TO_THE_DATA[0].to] {
        declaration(&mut unit, label).signature = signature(&[E, D], &[]);
    }
    declaration(&mut unit, SCORE_POINTS).signature = signature(&[E, D], &[]);
    declaration(&mut unit, OPEN_GATE).signature = signature(&[E, D], &[A]);
    describe_routines(&mut unit);
    unit
}

/// The routines that leave the rules' state alone. Any other may change it, and every register.
fn describe_routines(unit: &mut Unit) {
    let index = Registers::IX.with(Registers::IY);
    let all_but = |changed: &[Reg8]| Registers::ALL.without(Registers::of(changed.iter().copied()));
    let routines: [(Label, &[Reg8], &[Reg8], Registers); _] = [
        (MEANING, &[E, D], &[A], all_but(&[A, H, L])),
        (MEANINGS_ACROSS, &[E, D, B], &[A], index),
        (MEANINGS_DOWN, &[E, D, B], &[A], index.with(Registers::of([E]))),
        (CUT, &[], &[], Registers::ALL),
        (GET_MEANING, &[E, D], &[A], index),
        (GET_TILE, &[E, D], &[L, H, E, D], index),
        (CHANGE_TILE, &[E, D, L, H], &[], index),
        (READ_INPUT, &[], &[A], index.with(Registers::pair(Pair::DE)).with(Registers::pair(Pair::HL))),
        (START_PICTURE, &[L, H, E, D], &[], index),
        (DRAW_FRAME, &[L, H, E, D, Reg8::C, B], &[], index),
        (TEXT_COLOURS, &[E, D], &[], index),
        (PRINT, &[E, D, L, H], &[], index),
        (CLEAR_LINE, &[A], &[], index),
        (HIDE_LINE, &[A], &[], index),
        (PLAY_MUSIC, &[A], &[], index),
        (FADE_OUT, &[E, A], &[], index),
        (FADE_IN, &[E, A], &[], index),
    ];
    for (label, inputs, results, keeps) in routines {
        let declaration = declaration(unit, label);
        let carry = label == CHANGE_TILE;
        declaration.signature = Some(Signature { inputs: inputs.into(), results: results.into(), carry });
        declaration.contract = Contract { keeps, keeps_memory: true, never_calls_back: true };
    }
    // Whoever watches the game may change the state between pictures, to start it at a level.
    [SHOW_PICTURE, ENTER_LEVEL, BLANK_FOR_TUNE, SHOW_STILL]
        .into_iter()
        .for_each(|label| declaration(unit, label).contract = Contract::RUNTIME);
    for label in [RESET_OBJECTS, FOLLOW_CAMERA, FIND_PLATFORM, TALK, RESTORE_SETTINGS] {
        declaration(unit, label).contract.never_calls_back = true;
    }
    // It is the same routine, read for another result.
    declaration(unit, GET_MEANING).label = GET_TILE;
}

#[cfg(test)]
mod tests {
    /// A game has no copy of the settings that are folded into its code. LLVM can merge the reads in two
    /// branches into one read through a pointer, which would find nothing there: give each a function of its own.
    #[test]
    fn the_rules_read_each_setting_at_a_fixed_address() {
        let uses =
            include_str!("../../z80/rules.ll").lines().filter(|line| line.contains("@\"kit_settings\""));
        let others: Vec<&str> =
            uses.filter(|line| !line.contains("= load ") && !line.starts_with('@')).collect();
        assert_eq!(others, [""; 0]);
    }
}
