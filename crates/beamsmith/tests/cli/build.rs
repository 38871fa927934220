//! `build` and `verify`, on the reef example.

use std::fs;
use std::path::Path;

use crate::Sandbox;

/// The reef with a short scene, in a folder whose name has a space and Cyrillic.
pub fn reef() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/reef")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            sandbox.write(
                &format!("риф/{}", path.file_name().unwrap().to_str().unwrap()),
                fs::read(&path).unwrap(),
            );
        }
    }
    sandbox.write("риф/scene.csv", "picture,what,x,y,frame\n0,camera,3,4,0\n1,submarine,20,20,1\n");
    sandbox
}

fn edit_manifest(sandbox: &Sandbox, from: &str, to: &str) {
    let manifest = fs::read_to_string(sandbox.path("риф/beamsmith.toml")).unwrap();
    assert!(manifest.contains(from));
    sandbox.write("риф/beamsmith.toml", manifest.replace(from, to));
}

#[test]
fn the_same_project_gives_the_same_files_and_a_failure_takes_the_tape_away() {
    let sandbox = reef();
    let before = sandbox.list("риф");
    assert_eq!(sandbox.report("verify риф --out one")["models"].as_array().unwrap().len(), 4);
    edit_manifest(&sandbox, "\n", "\r\n");
    edit_manifest(&sandbox, "\"reef.tmx\"", r"'.\reef.tmx'");
    sandbox.report("build риф --out two");
    assert_eq!(sandbox.list("риф"), before);
    assert!(sandbox.list("one").contains(&"reef.tap".into()));
    for name in sandbox.list("one") {
        let [one, two] = ["one", "two"].map(|folder| fs::read(sandbox.path(folder).join(&name)).unwrap());
        assert!(one == two, "{name} differs");
    }
    edit_manifest(&sandbox, "max = 14", "max = ");
    sandbox.refuses("build риф --out two", 1, "beamsmith.toml, line");
    assert!(!sandbox.path("two/reef.tap").exists());
}

#[test]
fn a_name_cannot_leave_the_output_folder() {
    let sandbox = reef();
    edit_manifest(&sandbox, "name = \"reef\"", "name = \"../reef\"");
    sandbox.refuses("build риф --out out", 1, "cannot be the name of a file");
    assert_eq!(sandbox.list(""), ["риф"]);
}

#[test]
fn own_code_keeps_its_addresses_when_the_art_changes() {
    let sandbox = reef();
    edit_manifest(&sandbox, "[[levels]]", "[code]\nbinary = 'game.bin'\n[[levels]]");
    sandbox.refuses("build риф --out out", 1, "--headers");
    let routines = || {
        sandbox.report("build риф --headers --out out");
        let include = fs::read_to_string(sandbox.path("out/beamsmith.inc")).unwrap();
        include.lines().filter(|line| line.starts_with("bs_")).map(String::from).collect::<Vec<_>>()
    };
    let before = routines();
    assert_eq!(before[..2], ["bs_enter_level equ $5D00", "bs_start_picture equ $5D06"]);
    edit_manifest(&sandbox, "size = [24, 14]", "size = [72, 7]");
    assert_eq!(routines(), before);
    sandbox.write("риф/game.bin", [0; 16_385]);
    sandbox.refuses("build риф --out out", 1, "must be from 1 to 16384");
}
