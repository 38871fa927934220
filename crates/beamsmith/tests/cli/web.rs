//! `build --format web`. `.ci/checks/web` plays the pages.

use std::fs;

use serde_json::{Value, json};

use crate::Sandbox;

#[test]
fn a_page_has_the_games_name_as_text_and_its_own_keys() {
    let sandbox = Sandbox::new();
    sandbox.report("new g");
    let manifest = fs::read_to_string(sandbox.path("g/beamsmith.toml")).unwrap();
    let keys = "[keys]\nfire2 = 'N'\npause = 'SYM'\n[keys.player2]\n";
    sandbox.write("g/beamsmith.toml", manifest.replace("name = \"g\"", "name = \"Tom&amp\"") + keys);
    sandbox.report("build g --format WEB,tzx");
    let page = fs::read_to_string(sandbox.path("g/build/Tom&amp.html")).unwrap();
    assert!(page.len() < 500_000 && page.contains("<title>Tom&amp;amp</title>"));

    let facts = page.split("application/json\">").nth(1).and_then(|rest| rest.split('<').next());
    let controls = &serde_json::from_str::<Value>(facts.unwrap()).unwrap()["controls"];
    assert_eq!(controls["legend"][2], json!(["Fire 2", "N"]));
    assert_eq!(controls["legend"][4], json!(["Player 2: move", "E D S F"]));
    let (keyboard, pads) = (&controls["keyboard"], &controls["gamepads"]);
    for (player, button, code) in
        [(0, "1", "KeyN"), (0, "9", "ControlLeft"), (1, "0", "Digit5"), (1, "1", "KeyX")]
    {
        assert_eq!(pads[player][button], keyboard[code], "{code}");
    }
}
