//! Mistakes in the manifest and in maps.

use std::collections::HashSet;

use beamsmith_game_api::Module;
use beamsmith_z80::LinkError;
use beamsmith_z80::prelude::*;

use super::sketch::{Sketch, object};
use super::tiles::corridor;

#[track_caller]
fn says(message: String, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

#[test]
fn misspellings_get_suggestions() {
    let level = corridor("", "@.......");
    let with = |objects: &str| Sketch::new().level(&level, objects).refusal("[kit.enemies.slime]");
    let at = r#"id="7" x="20" y="36""#;
    says(with(&object("slme", at, "")), &["level0.tmx, object 7 at (20, 36)", "did you mean `slime`?"]);
    says(with(&object("slime", at, "distanse=8")), &["did you mean `distance`?"]);
    says(with(&object("slime", at, "direction=lfet")), &["did you mean `left`?"]);
    let sketch = Sketch::new().level(&level, "");
    says(sketch.refusal("[kit.hero]\nanimations.wlak = 1"), &["line 3", "did you mean `walk`?"]);
    says(sketch.refusal("[kit.hero]\njump_hieght = 1"), &["line 3", "jump_height"]);
    sketch.tileset("hazzard=true");
    says(sketch.refusal("[kit]"), &["tiles.tsx, tile 0", "did you mean `hazard`?"]);
    sketch.tileset("_mine=true casts_shadow=true");
    sketch.studio.load(&sketch.manifest("[kit]")).unwrap();
}

#[test]
fn settings_out_of_range_name_their_key_and_line() {
    let sketch = Sketch::new().level(&corridor("", "@......."), "");
    for (settings, parts) in [
        ("[kit.hero]\n\nspeed = 900", &["line 4", "`kit.hero.speed`", "900 is not from 1 to 200"][..]),
        ("kit.hero.jump_time = nan", &["`kit.hero.jump_time`"]),
        ("kit.hero = { jump_height = 48, jump_time = 0.1 }", &["would start faster"]),
        ("kit.hero.box = [9, 8]", &["`kit.hero.box`"]),
        ("kit.hero.animations.walk = '0-99999999999'", &["hero.png has no frame"]),
        ("kit.title = '5€'", &["`kit.title`", "no '€'"]),
        ("kit.status = '{score}{score}{score}{score}'", &["20 characters wide"]),
        ("kit.enemies.sign.sprite = 'slime'", &["another class"]),
        ("keys.left = 'F1'\n[kit]", &["no key \"F1\""]),
        ("keys.fire = 'P'\n[kit]", &["`right` has lost its usual key"]),
    ] {
        says(sketch.refusal(settings), parts);
    }
}

#[test]
fn levels_that_could_not_be_played_are_refused() {
    let with = |lower: &str, objects: &str| {
        Sketch::new().level(&corridor("", lower), objects).refusal("[kit.enemies.slime]")
    };
    says(with("........", ""), &["has no hero"]);
    says(with("@...D...", ""), &["cell (4, 4)", "no key for this door"]);
    says(with("@.......", &object("slime", r#"id="1" x="-1e30" y="9""#, "")), &["outside the map"]);
    says(with("@.......", &object("switch", r#"id="1" x="9" y="9""#, "")), &["has no target"]);
    says(
        with("@.......", &object("slime", r#"id="1" x="30" y="9""#, "").repeat(32)),
        &["32 objects", "limit of 31"],
    );
    says(
        with("@.......", &object("slime", r#"id="1" x="30" y="9""#, "").repeat(401)),
        &["at most 400 objects"],
    );
}

/// Assembles game code on its own, with every label of the runtime at one address.
fn assemble_alone(modules: &[Module]) -> Result<(), LinkError> {
    let defined: HashSet<Label> = modules.iter().flat_map(Module::definitions).collect();
    let missing: HashSet<Label> =
        modules.iter().flat_map(Module::references).filter(|label| !defined.contains(label)).collect();
    let mut code = Code::new();
    for label in missing {
        assert!(!label.name().starts_with("kit_") && !label.is_local(), "{} is never defined", label.name());
        code.equ(label, 0xF000);
    }
    modules.iter().for_each(|module| z80! { code; align module.alignment; append &module.code; });
    assemble(&code, 0).map(drop)
}

#[test]
fn a_status_bar_can_be_full_of_one_field() {
    let sketch = Sketch::new().level(&corridor("", "@......."), "");
    let settings = format!("target = 'sprinter'\n[kit]\nstatus = '{}'", "{lives}".repeat(40));
    assemble_alone(&sketch.studio.load(&sketch.manifest(&settings)).unwrap().modules).unwrap();
}

#[test]
fn any_settings_are_refused_or_make_code_that_assembles() {
    const KEYS: [&str; 22] = [
        "lives",
        "look_ahead",
        "enemy_shots",
        "hero.speed",
        "hero.run_up",
        "hero.jump_height",
        "hero.jump_time",
        "hero.fall_speed",
        "hero.climb_speed",
        "hero.early_jump_time",
        "hero.health",
        "hero.shot.speed",
        "hero.shot.max",
        "enemies.slime.speed",
        "enemies.slime.bob",
        "enemies.slime.health",
        "enemies.ghost.speed",
        "enemies.ghost.range",
        "enemies.bat.bob",
        "enemies.bat.bob_time",
        "enemies.turret.shot.speed",
        "enemies.turret.shot.every",
    ];
    const VALUES: [&str; 14] =
        ["0", "1", "2", "3", "4", "5", "9", "16", "48", "100", "200", "0.1", "-1", "4294967295"];
    let level = corridor("..b..--.", "@Hs.t.g^okDcE/GT");
    let (mut random, mut built) = (fastrand::Rng::with_seed(7), 0);
    for (target, tile) in [("zx128", 8), ("sprinter", 8), ("sprinter", 16)] {
        let sketch =
            Sketch::with_tiles(tile).level(&level, &object("sign", r#"id="1" x="9" y="9""#, "text=Hi"));
        for _ in 0..40 {
            let (fps, style) = ([25, 50][random.usize(..2)], ["platformer", "topdown"][random.usize(..2)]);
            let mut settings = format!(
                "target = '{target}'\nfps = {fps}\n[kit]\nstyle = '{style}'\nhero.shot.sprite = 'spark'
                enemies.slime.animations.die = '0-1'\nenemies.ghost.moves = 'chase'\nenemies.bat.moves = 'fly'
                enemies.turret.shot.sprite = 'spark'\nenemies.turret.shot.aim = '{}'\n",
                ["hero", "ahead"][random.usize(..2)]
            );
            for key in random.choose_multiple(KEYS, 2) {
                settings += &format!("{key} = {}\n", VALUES[random.usize(..VALUES.len())]);
            }
            if let Ok(project) = sketch.studio.load(&sketch.manifest(&settings)) {
                assemble_alone(&project.modules).unwrap_or_else(|error| panic!("{error}, with\n{settings}"));
                built += 1;
            }
        }
    }
    assert!(built > 25, "only {built} were accepted");
}
