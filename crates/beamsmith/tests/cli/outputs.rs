//! Outputs are never stale, lost or another project's.

use std::fs;

use beamsmith_art::Picture;
use beamsmith_game_api::own_code::Numbers;
use beamsmith_z80::prelude::*;

use crate::Sandbox;

const MAP: &str = r#"<map orientation="orthogonal" width="40" height="32" tilewidth="8" tileheight="8"/>"#;
const LEVEL: &str = "[[levels]]\nmap = 'void.tmx'\n";

/// Writes an empty project with these keys and tables.
fn project(sandbox: &Sandbox, folder: &str, settings: &str) {
    sandbox.write(&format!("{folder}/void.tmx"), MAP);
    sandbox.write(&format!("{folder}/dot.png"), Picture::from_fn(2, 2, |_, _| [255; 4]).to_png());
    sandbox.write(&format!("{folder}/beamsmith.toml"), format!("{settings}\n{LEVEL}"));
}

/// Assembles a game that moves on to the next level while SPACE is held.
fn assemble_game(sandbox: &Sandbox) {
    let include = Numbers::parse(&fs::read_to_string(sandbox.path("g/build/beamsmith.inc")).unwrap());
    let (get, [again, show]) = (|name: &str| include.0[name] as u16, ["again", "show"].map(Label::local));
    let mut code = Code::new();
    z80! { code;
        label again; call get("bs_read_input"); and get("BS_INPUT_FIRE") as u8; jr Z, show;
        ld A, 1; call get("bs_enter_level");
        label show; call get("bs_show_picture"); jr again;
    }
    sandbox.write("g/game.bin", assemble(&code, 0xC000).unwrap().bytes());
}

#[test]
fn other_formats_stay_only_while_they_match_the_tape_and_only_what_a_build_wrote_is_removed() {
    let sandbox = Sandbox::new();
    let has = |name: &str| sandbox.path("g/build").join(name).exists();
    project(&sandbox, "g", "name = 'g'");
    sandbox.report("build g --format tzx,sna");
    sandbox.report("build g");
    assert!(has("g.tzx") && has("g.sna"));
    sandbox.write("g/build/g.sna", "saved over by an emulator");
    sandbox.write("g/build/g.trd", "made by hand");
    project(&sandbox, "g", "name = 'g'\nborder = 2");
    sandbox.report("build g --format z80");
    assert_eq!(["g.tap", "g.z80", "g.tzx"].map(has), [true, true, false]);
    project(&sandbox, "g", "name = ");
    sandbox.refuses("build g --format trd", 1, "line 1");
    assert_eq!(["g.tap", "g.z80", "g.sym", "g.sna", "g.trd"].map(has), [false, false, false, true, true]);
}

#[test]
fn projects_that_share_a_folder_leave_each_other_alone() {
    let sandbox = Sandbox::new();
    project(&sandbox, "one", "name = 'dungeon-one'\ntarget = 'sprinter'");
    project(&sandbox, "two", "name = 'dungeon-two'\ntarget = 'sprinter'");
    sandbox.report("build one --out all");
    let files = sandbox.list("all");
    sandbox.refuses("build two --out all", 1, "the program of `dungeon-one`");
    project(&sandbox, "two", "name = 'dungeon-two'\ntarget = 'sprinter'\noops = 1");
    sandbox.refuses("build two --out all", 1, "oops");
    assert_eq!(sandbox.list("all"), files);

    // In its own folder, a project's earlier name is only an earlier build.
    sandbox.report("build one");
    project(&sandbox, "one", "name = 'cave'\ntarget = 'sprinter'");
    sandbox.report("build one");
    assert!(sandbox.list("one/build").iter().all(|name| name.to_lowercase().contains("cave")));
}

#[test]
fn a_binary_is_refused_once_its_numbers_mean_other_things() {
    let sandbox = Sandbox::new();
    let with_sprites = |names: &[&str]| {
        let sprites = names.iter().map(|name| format!("sprites.{name}.image = 'dot.png'\n"));
        let settings = "name = 'g'\ntarget = 'sprinter'\ncode.binary = 'game.bin'";
        project(&sandbox, "g", &format!("{settings}\n{}", sprites.collect::<String>()));
    };
    with_sprites(&["hero"]);
    sandbox.report("build g --headers");
    assemble_game(&sandbox);
    for harmless in [&["hero", "bat"][..], &["hero", "cat", "bat"], &["knight"]] {
        with_sprites(harmless);
        sandbox.report("build g");
    }
    with_sprites(&["bat", "knight"]);
    let change = "BS_SPRITE_KNIGHT was 0 and is now 1";
    sandbox.refuses("run g --frames 1", 1, change);
    sandbox.report("build g --headers");
    for command in ["build g", "verify g", "run g --frames 1"] {
        sandbox.refuses(command, 1, change);
    }
    assert!(!sandbox.path("g/build/G.EXE").exists());
    let binary = fs::File::options().write(true).open(sandbox.path("g/game.bin")).unwrap();
    binary.set_modified(std::time::UNIX_EPOCH).unwrap();
    sandbox.report("build g");
}

#[test]
fn a_replay_knows_where_it_starts_and_where_it_must_get() {
    let sandbox = Sandbox::new();
    let settings = format!("name = 'g'\ntarget = 'sprinter'\ncode.binary = 'game.bin'\n{LEVEL}{LEVEL}");
    project(&sandbox, "g", &settings);
    sandbox.report("build g --headers");
    assemble_game(&sandbox);
    sandbox.report("run g --level 3 --frames 40 --keys SPACE@10-14 --save-replay r");
    let replay = fs::read_to_string(sandbox.path("r")).unwrap();
    assert!(replay.contains("from level 3\nreaches level 3\nreaches level 2\n"), "{replay}");
    let ran = sandbox.report("run g --level 3 --replay r --skip 1");
    assert_eq!((&ran["level"], &ran["last_level"]), (&3.into(), &2.into()));
    assert_eq!(sandbox.report("verify g --replay r")["replay"]["last_level"], 2);
    sandbox.refuses("run g --level 1 --replay r --skip 1", 1, "recorded from level 3");

    sandbox.write("r", replay.replace("SPACE", "P"));
    for command in ["run g --replay r --skip 1", "verify g --replay r"] {
        sandbox.refuses(command, 1, "no longer reaches level 2: it reaches level 3");
    }
    sandbox.write("r", replay.replace("from level 3", "from level 4"));
    sandbox.refuses("verify g --replay r", 1, "has no level 4");
}

#[test]
fn what_cannot_be_read_or_written_is_refused_before_the_game_is_even_read() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    for output in ["--save-replay file/r", "--record file/a.gif", "--record file/shots", "--wav file/a.wav"] {
        sandbox.refuses(&format!("run missing --frames 9 {output}"), 1, "cannot write file/");
    }
    sandbox.refuses("run missing --frames 9 --wav a.wav --save-replay a.wav", 1, "both be a.wav");
    sandbox.refuses("run missing --frames 9 --replay file", 1, "not a replay");
    sandbox.refuses("bake missing --out file/atlas", 1, "cannot write file/atlas");
    project(&sandbox, "g", "name = 'g'");
    sandbox.refuses("verify g --replay file", 1, "not a replay");
    assert_eq!(sandbox.list("g"), ["beamsmith.toml", "dot.png", "void.tmx"]);
}
