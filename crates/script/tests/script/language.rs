//! Each script in `programs` prints the `.out` file beside it. `lua5.4 real.lua SCRIPT` writes one.

use std::fs;
use std::path::{Path, PathBuf};

use crate::machine::{Run, run};

pub fn test_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

/// Runs a script, and holds it to its `.out` file.
pub fn run_as_recorded(path: &Path) -> Run {
    let run = run(&fs::read_to_string(path).unwrap());
    assert_eq!(run.stopped, None, "{}", path.display());
    let expected = fs::read_to_string(path.with_extension("out")).unwrap();
    for (number, (ours, theirs)) in run.output().lines().zip(expected.lines()).enumerate() {
        assert_eq!(ours, theirs, "line {} of the output of {}", number + 1, path.display());
    }
    assert_eq!(run.output(), expected, "{}", path.display());
    run
}

#[test]
fn programs_print_what_lua_prints() {
    let paths = fs::read_dir(test_file("programs")).unwrap().map(|entry| entry.unwrap().path());
    let scripts: Vec<PathBuf> = paths.filter(|path| path.extension().unwrap() == "lua").collect();
    assert!(scripts.len() >= 3);
    scripts.iter().for_each(|path| drop(run_as_recorded(path)));
}

#[test]
fn required_files_run_once_however_they_were_saved() {
    let files = [
        (
            "game/parts/maths.lua",
            "\u{feff}print('loaded')\r\nreturn { twice = function(n) return n * 2 end }\r\n",
        ),
        ("game/text.lua", "greeting = [[a\r\nb]]\rrequire 'parts.maths'"),
    ];
    let main = "local maths = require 'parts.maths' require('text') function main() print(maths.twice(4), #greeting) end";
    let compile = || beamsmith_script::compile("game/game.lua".as_ref(), main, &Default::default());
    let script = beamsmith_files::Source::in_memory(files).serve(compile).unwrap();
    assert_eq!(crate::machine::run_script(&script).output(), "loaded\n8\t3\n");
}

#[test]
fn random_numbers_are_even_and_in_range() {
    let run = run("local counts = array(6, 0)
        function main()
          for _ = 1, 6000 do local n = random(6) counts[n] = counts[n] + 1 end
          for _, count in ipairs(counts) do print(count > 900 and count < 1100) end
          local least, most = 0, 0
          for _ = 1, 3000 do local n = random(-300, 400) least, most = math.min(least, n), math.max(most, n) end
          print(least < -295 and least >= -300, most > 395 and most <= 400)
          print(sine(0), sine(64), sine(160), cosine(128), sine(-64))
        end");
    assert_eq!(run.output(), "true\n".repeat(6) + "true\ttrue\n0\t127\t-90\t-127\t-127\n");
}
