//! Own code beside the kit.

use beamsmith_kit::Event;
use beamsmith_z80::prelude::*;

use super::rig::{Include, LOG, Rig, TARGETS, scramble};
use crate::kit::sketch::{Sketch, object};

const BOOT: u16 = Event::Boot as u16;

/// A game of two levels with these hooks. On the Sprinter everything is twice the size.
fn rig(target: &str, settings: &str, hooks: &[Event], write: impl Fn(&Include, Event) -> Code) -> Rig {
    let tile = if target == "zx128" { 8 } else { 16 };
    let place =
        |column: u32| format!(r#"x="{}" y="{}" width="{tile}" height="{tile}""#, column * tile, 4 * tile);
    let objects = object("switch", &format!(r#"id="1" {}"#, place(7)), "target=bars")
        + &object("gate", &format!(r#"id="2" name="bars" {}"#, place(9)), "");
    let sky = "................ ".repeat(4);
    let sketch = Sketch::with_tiles(tile)
        .level(&format!("{sky} .@okDcT/.G...t.E ################"), &objects)
        .level(&format!("{sky} .@..^^^^^^^^^^^^ ################"), "");
    let names: Vec<&str> = hooks.iter().map(|event| event.hook()).collect();
    let manifest = sketch.manifest(&format!(
        "target = '{target}'\n[code]\nbinary = 'own.bin'\nhooks = {names:?}\n[kit]\nlives = 1\n{settings}\n\
         [kit.enemies.turret]\nmoves = 'still'\n[kit.hero]\nhealth = 2\nsafe_time = 0.2\nshot = {{ sprite = 'spark' }}"
    ));
    Rig::new(&sketch.studio, &manifest, |include| {
        let (mut jumps, mut bodies) = (Code::new(), Code::new());
        for &event in [Event::Boot].iter().chain(hooks) {
            z80! { jumps; jp bodies.here("hook"); }
            z80! { bodies; append write(include, event); append scramble(); ret; }
        }
        z80! { jumps; append bodies; }
        jumps
    })
}

/// Logs one of the kit's words.
fn log_variable(include: &Include, name: &str) -> Code {
    let mut code = Code::new();
    z80! { code;
        call include.get("bs_kit_variables"); ld DE, include.get(name); add HL, DE;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A; call LOG;
    }
    code
}

#[test]
fn every_event_calls_its_hook_with_its_cell_in_registers_and_on_the_stack() {
    use Event::*;
    let hooks: Vec<Event> = Event::ALL.iter().copied().filter(|&event| event != Boot).collect();
    let hook = |_: &Include, event: Event| {
        let mut code = Code::new();
        if ![Picture, Controls, Status].contains(&event) {
            z80! { code; ld HL, event as u16; call LOG; }
        }
        if event.arguments() > 0 {
            z80! { code; ex DE, HL; call LOG; ld IX, 0; add IX, SP; ld L, [IX + 2]; ld H, [IX + 4]; call LOG; }
        }
        if event == Touch {
            z80! { code; ld L, C; ld H, [IX + 6]; call LOG; }
        }
        code
    };
    let at = |event: Event, column: u8| {
        let cell = u16::from_le_bytes([column, 4]);
        vec![event as u16, cell, cell]
    };
    let plain = |events: &[Event]| events.iter().map(|&event| event as u16).collect();
    let expected = [
        vec![BOOT],
        // Fire is still held as play starts.
        plain(&[Title, Start, Level, Shoot, Jump, Land, Pause]),
        at(Pickup, 2),
        at(Key, 3),
        at(Door, 4),
        at(Checkpoint, 5),
        at(Touch, 6),
        vec![42 * 0x101],
        plain(&[Switch, Shoot, Hit]),
        at(Exit, 15),
        plain(&[Level, Hurt]),
    ]
    .concat();
    for (target, settings) in TARGETS.into_iter().zip(["[effects]", ""]) {
        let mut rig = rig(target, settings, &hooks, hook);
        let pace = if target == "zx128" { 2 } else { 1 };
        rig.hold("", 2).hold("SPACE", 1).hold("", 3).hold("Q", 12).hold("", 20);
        rig.hold("H", 1).hold("", 2).hold("H", 1).hold("", 1);
        rig.hold("P", 40 * pace).hold("SPACE", 1).hold("", 20).hold("P", 240);
        let log = rig.log();
        assert_eq!(log[..expected.len().min(log.len())], expected, "{target}");
        assert!(log.ends_with(&plain(&[Die, GameOver])), "{target}: {log:?}");
        rig.verify();
    }
}

#[test]
fn hooks_can_score_hurt_draw_and_end_the_level() {
    use Event::*;
    let hook = |include: &Include, event: Event| {
        let (mut code, call) = (Code::new(), |name: &str| instr!(call include.get(name)));
        code.append(scramble());
        match event {
            Pickup => {
                z80! { code; ld DE, 1000; }
                code.extend(["bs_add_score", "bs_hurt_hero", "bs_refresh_status"].map(call));
            }
            Hurt => code.append(log_variable(include, "BS_KIT_SCORE")),
            Key => z80! { code;
                call include.get("bs_kit_variables"); push HL; pop IX;
                ld [IX + include.get("BS_KIT_NEXT_LEVEL") as i8], include.get("BS_LEVELS");
                ld [IX + include.get("BS_KIT_GAME_STATE") as i8], 4;
            },
            Ending => code.append(log_variable(include, "BS_KIT_HERO_HEALTH")),
            Picture => z80! { code;
                ld DE, 0; ld BC, 0; ld HL, include.get("BS_SPRITE_GHOST") << 8; call include.get("bs_draw_sprite");
            },
            _ => {}
        }
        code
    };
    for (target, status) in
        TARGETS.into_iter().flat_map(|target| [(target, "# ghost"), (target, "status = '' # ghost")])
    {
        let mut rig = rig(target, status, &[Pickup, Hurt, Key, Ending, Picture], hook);
        rig.hold("", 2).hold("SPACE", 1).hold("", 3).hold("P", 9).hold("", 30).hold("P", 60);
        assert_eq!(rig.log(), [1010, 1], "{target}, {status}");
        assert_eq!(rig.watch().0.pixel(0, 0), crate::studio::colour(6), "{target}, {status}");
    }
}

#[test]
fn the_kit_gets_its_level_and_its_colours_back_from_a_hook() {
    let play = |meddles: bool| {
        let hook = |include: &Include, _| {
            let mut code = Code::new();
            if meddles {
                z80! { code;
                    ld DE, 0x0102; call include.get("bs_text_colours"); ld A, 1; call include.get("bs_enter_level");
                }
            }
            code
        };
        let mut rig = rig("zx128", "", &[Event::Start, Event::Level], hook);
        rig.hold("", 2).hold("SPACE", 1).hold("P", 12).hold("", 20);
        rig.watch().0
    };
    assert!(play(true) == play(false));
}

#[test]
fn a_binary_past_its_room_is_told_the_size_to_ask_for() {
    let sketch = Sketch::new().level("@. ##", "");
    sketch.studio.write("own.bin", [0xC9; 5000]);
    let refusal = sketch.refusal("[kit]\n[code]\nbinary = 'own.bin'");
    assert!(refusal.contains("5000 bytes") && refusal.ends_with("size = 5120"), "{refusal}");
    let refusal = sketch.refusal("[kit]\n[code]\nbinary = 'own.bin'\nsize = 16384");
    assert!(refusal.contains("game code and objects: only 16,384 of 1"), "{refusal}");
}
