//! `new`. The check `.ci/checks/templates` plays each template to its end.

use std::fs;

use crate::Sandbox;

#[test]
fn each_template_builds_under_its_folders_name() {
    let sandbox = Sandbox::new();
    for (folder, options, program) in [
        ("games/mine", "", "mine.tap"),
        ("поход", "--template topdown", "поход.tap"),
        ("neon", "--target sprinter", "NEON.EXE"),
    ] {
        sandbox.report(&format!("new {folder} {options}"));
        sandbox.report(&format!("build {folder}"));
        assert!(sandbox.list(&format!("{folder}/build")).contains(&program.into()), "{program}");
    }
}

#[test]
fn a_folder_whose_name_cannot_be_a_games_gives_the_nearest_that_can() {
    let sandbox = Sandbox::new();
    for (folder, name) in [(".hop#2", "hop_2"), ("#", "game"), ("#con", "_con")] {
        assert_eq!(sandbox.report(&format!("new {folder}"))["name"], name);
        let manifest = fs::read_to_string(sandbox.path(folder).join("beamsmith.toml")).unwrap();
        assert!(manifest.lines().any(|line| line == format!("name = \"{name}\"")));
    }
}

#[test]
fn only_a_new_or_empty_folder_is_written_to() {
    let sandbox = Sandbox::new();
    sandbox.write("used/.notes", "mine");
    sandbox.refuses("new used", 1, "already has files");
    sandbox.refuses("new absent/../used", 1, "there is no folder");
    sandbox.refuses("new used/.notes", 1, "cannot make a project");
    sandbox.refuses(
        "new other --target sprinter --template topdown",
        1,
        "template of the kit is a platformer",
    );
    assert_eq!((sandbox.list(""), sandbox.list("used")), (vec!["used".into()], vec![".notes".into()]));

    fs::create_dir(sandbox.path("empty")).unwrap();
    assert_eq!(sandbox.report("new empty/.")["name"], "empty");
}

#[test]
fn the_puzzle_s_replay_finishes_every_level_at_par_with_no_late_picture() {
    let sandbox = Sandbox::new();
    sandbox.report("new drift --template puzzle");
    let report = sandbox.report("verify drift");
    assert_eq!(report["printed"][0]["text"], "levels at par\t8");
    assert!(report["models"].as_array().unwrap().iter().all(|model| model["late_pictures"] == 0));
}
