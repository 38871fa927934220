//! Finding a script's mistakes: `print`, stops, the profile and the editor's definitions.

use std::fs;

use serde_json::Value;

use crate::Sandbox;

const TARGETS: [&str; 2] = ["zx128", "sprinter"];

/// A template's levels in `game`, with a script in place of the kit.
fn scripted(target: &str, script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.report(&format!("new game --target {target}"));
    let template = fs::read_to_string(sandbox.path("game/beamsmith.toml")).unwrap();
    let levels = template.lines().filter(|line| line.starts_with("map = ")).take(2);
    let levels: String = levels.map(|map| format!("[[levels]]\n{map}\n")).collect();
    let manifest = format!(
        "name = 'game'\ntarget = '{target}'\nfps = 25\nparallax = false\nscript = 'game.lua'\n{levels}"
    );
    sandbox.write("game/beamsmith.toml", manifest);
    sandbox.write("game/game.lua", script);
    sandbox
}

fn printed(report: &Value) -> Vec<&str> {
    report["printed"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[test]
fn each_line_is_printed_once_though_interrupts_come() {
    let script = "function main()\n print(level_number())\n for i = 1, 30000 do print(i) end\nend";
    for target in TARGETS {
        let report = scripted(target, script).report("run game --frames 200 --level 2");
        let wanted: Vec<String> = [2].into_iter().chain(1..=30000).map(|i: i32| i.to_string()).collect();
        assert!(printed(&report) == wanted, "{target}: {:?}", &printed(&report)[..3]);
        let time = |line: usize| report["printed"][line]["tstates"].as_u64().unwrap();
        assert!((10..200).contains(&((time(30000) - time(1)) / 30000)), "{target}");
    }
}

#[test]
fn a_mistake_stops_run_and_verify_after_what_was_printed() {
    let script =
        "local n = 1\nfunction main()\n while true do\n  print(n)\n  n = n * 100\n  wait()\n end\nend";
    for target in TARGETS {
        let sandbox = scripted(target, script);
        for command in ["run game --frames 99", "verify game"] {
            let output = sandbox.run(command);
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(said.contains("game.lua, line 5: 10000 * 100 is 1000000"), "{command}: {said}");
            assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"1\n100\n10000\n"[..]));
        }
    }
}

#[test]
fn the_profile_and_a_late_picture_name_the_dearest_function() {
    let script = "local sum = 0
        local function toil(n)
          for i = 1, n do sum = (sum + i // 7) & 255 end
        end
        function main()
          for picture = 0, 200 do
            toil(picture == 9 and 2000 or 3)
            wait()
          end
          print(sum)
        end";
    for target in TARGETS {
        let sandbox = scripted(target, script);
        let report = sandbox.report("run game --frames 300 --profile");
        let profile = &report["profile"];
        assert_eq!(
            (&profile["functions"][0]["function"], &profile["lines"][0]["line"]),
            (&"toil".into(), &3.into())
        );
        let verified = &sandbox.report("verify game")["models"][0];
        for late in [&report["late"], &verified["late"]] {
            assert_eq!((&late["pictures"], &late["slowest"]["picture"]), (&1.into(), &9.into()), "{target}");
            assert_eq!(late["slowest"]["dearest"]["function"], "toil");
        }
        assert_eq!(verified["late_pictures"], 1);
    }
}

#[test]
fn a_new_project_is_ready_for_a_script_and_its_editor() {
    let sandbox = Sandbox::new();
    sandbox.report("new game");
    let read = |name: &str| fs::read_to_string(sandbox.path("game").join(name)).unwrap();
    let settings: Value = serde_json::from_str(&read(".luarc.json")).unwrap();
    let definitions = || read(settings["workspace.library"][0].as_str().unwrap());
    assert!(definitions().contains("meadow"));
    sandbox.refuses("run game --profile", 1, "has Lua or Rust");

    let manifest = read("beamsmith.toml").replace("# script =", "script =");
    sandbox.write("game/beamsmith.toml", manifest.replacen("[[levels]]\n", "[[levels]]\nname = 'lawn'\n", 1));
    sandbox.report("build game");
    let report = sandbox.report("run game --replay game/finish.replay --frames 500");
    assert_eq!(printed(&report)[0], "pickup 1 was in column 9, row 6");

    // The editor needs its definitions most while the script is wrong.
    sandbox.write("game/game.lua", "function on_start() wiat() end");
    sandbox.refuses("build game", 1, "did you mean `wait`?");
    assert!(definitions().contains("lawn"));
}
