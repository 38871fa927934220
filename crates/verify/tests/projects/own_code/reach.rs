//! Own code that reaches the kit's objects and settings, and that stands beside a script.

use beamsmith_z80::prelude::*;

use super::rig::{LOG, Rig};
use crate::kit::sketch::{Sketch, object};

const ROOM: &str = "........ ........ ........ ........ @....... ########";

#[test]
fn it_finds_spawns_and_hurts_objects_and_lua_calls_it() {
    let sketch = Sketch::new().level(ROOM, &object("slime", r#"id="1" x="44" y="36""#, ""));
    sketch.studio.write(
        "game.lua",
        "function on_level() wait(0.2) print(act(1, 20, 300), hero.speed, #find_all('slime')) wait() print(heard()) end",
    );
    let manifest = sketch.manifest(
        "script = 'game.lua'\n[kit]\n[kit.enemies.slime]\n[code]\nbinary = 'own.bin'\nhooks = ['on_level']
        objects = ['slime']\nsettings = ['speed']\nfunctions = ['act', 'heard']",
    );
    let mut rig = Rig::new(&sketch.studio, &manifest, |include| {
        let [start, on_level, on_object, act, heard] =
            ["start", "on_level", "on_object", "act", "heard"].map(Label::local);
        let (mut code, slime) = (Code::new(), include.get("BS_CLASS_SLIME"));
        z80! { code;
            jp start; jp on_level; jp on_object; jp act; jp heard;
            label on_level; ld HL, 3; ld [heard + 1], HL;
            label start; ret;
            label on_object; call heard; add HL, HL; add HL, HL; add HL, HL; add HL, BC; ld [heard + 1], HL; ret;
            label heard; ld HL, 0; ret;
            label act; add HL, DE; add HL, BC; push HL;
            ld C, include.get("BS_SETTING_SPEED"); call include.get("bs_setting"); ld [HL], 0; inc HL; ld [HL], 2;
            ld BC, 24; ld DE, 8; ld A, slime; call include.get("bs_spawn_object");
            ld C, slime; call include.get("bs_next_object"); pop DE; add HL, DE; push HL;
            ld HL, 0; ld C, slime; call include.get("bs_next_object");
            ld C, 1; call include.get("bs_hurt_object");
            pop HL; ret;
        }
        code
    });
    rig.start();
    // In octal: the hook, two wakings, a hit and a death.
    assert_eq!(rig.hold("", 12).printed(), ["321\t50\t2".into(), 0o30045.to_string()]);
}

#[test]
fn without_the_kit_it_starts_first_and_lua_is_the_game() {
    let sketch = Sketch::new().level(ROOM, "");
    sketch.studio.write("game.lua", "function main() print(twice(21)) end");
    let manifest = sketch.manifest("script = 'game.lua'\n[code]\nbinary = 'own.bin'\nfunctions = ['twice']");
    let mut rig = Rig::new(&sketch.studio, &manifest, |_| {
        let (mut code, [start, twice]) = (Code::new(), ["start", "twice"].map(Label::local));
        z80! { code; jp start; jp twice; label start; ld HL, 7; jp LOG; label twice; ex DE, HL; add HL, HL; ret; }
        code
    });
    assert_eq!((rig.hold("", 2).printed(), rig.log()), (vec!["42".into()], vec![7]));
}
