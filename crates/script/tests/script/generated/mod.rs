//! Random programs, held to a real Lua, and damaged ones, which must never panic.
//!
//! `PROGRAMS=5000` runs more, and `FIRST_SEED` starts elsewhere.

mod writer;

use std::process::Command;

use crate::language::test_file;
use crate::machine::{build, run_script};

fn seeds(usual: u64) -> std::ops::Range<u64> {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse().unwrap());
    let first = setting("FIRST_SEED").unwrap_or(0);
    first..first + setting("PROGRAMS").unwrap_or(usual)
}

fn fail(seed: u64, text: &str) -> ! {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("seed-{seed}.lua"));
    std::fs::write(&path, text).unwrap();
    panic!("the program is in {}", path.display())
}

#[test]
#[ignore = "needs lua5.4"]
fn random_programs_print_what_lua_prints() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut finished) = (folder.path().join("game.lua"), 0);
    for seed in seeds(300) {
        let text = writer::program(seed);
        std::fs::write(&path, &text).unwrap();
        let real = Command::new("lua5.4").arg(test_file("real.lua")).arg(&path).output().unwrap();
        let expected = String::from_utf8(real.stdout).unwrap();
        let outcome = std::panic::catch_unwind(|| {
            let run = run_script(&build(&text).unwrap_or_else(|error| panic!("{error}")));
            for (number, (ours, _)) in run.printed.iter().enumerate() {
                assert_eq!(
                    Some(ours.as_str()),
                    expected.lines().nth(number),
                    "line {} of the output",
                    number + 1
                );
            }
            match &run.stopped {
                Some((_, message)) => {
                    assert!(
                        message.contains("must be from") || message.contains("shifts a negative"),
                        "{:?}",
                        run.stopped
                    );
                }
                None => assert!(real.status.success() && run.printed.len() == expected.lines().count()),
            }
            run.stopped.is_none()
        });
        finished += u64::from(outcome.unwrap_or_else(|_| fail(seed, &text)));
    }
    assert!(2 * finished > seeds(300).count() as u64, "only {finished} ran to their ends");
}

#[test]
fn damaged_programs_are_compiled_or_refused() {
    let samples = ["programs/control.lua", "programs/tables.lua"]
        .map(|name| std::fs::read_to_string(test_file(name)).unwrap());
    let strangers = [
        "nil", "1.5", "{}", "'x'", "main", "40000", "-32768", "print", "...", "#", "..", "list(2)", "true",
        "0", "//", "<<",
    ];
    let mut accepted = 0;
    for seed in seeds(60) {
        let mut random = fastrand::Rng::with_seed(seed);
        let text = samples.get(random.usize(..4)).cloned().unwrap_or_else(|| writer::program(seed));
        let is_word = |character: char| character.is_alphanumeric() || character == '_';
        let mut words: Vec<&str> = text
            .split_inclusive(|c| !is_word(c))
            .flat_map(|run| <[&str; 2]>::from(run.split_at(run.trim_end_matches(|c| !is_word(c)).len())))
            .collect();
        let operands: Vec<usize> = (0..words.len())
            .filter(|&place| words[place].starts_with(is_word) && !writer::KEYWORDS.contains(&words[place]))
            .collect();
        for _ in 0..random.usize(1..3) {
            let other = words[*random.choice(&operands).unwrap()];
            words[*random.choice(&operands).unwrap()] =
                strangers.get(random.usize(..2 * strangers.len())).unwrap_or(&other);
        }
        let text = words.concat();
        accepted += usize::from(
            std::panic::catch_unwind(|| build(&text).is_ok()).unwrap_or_else(|_| fail(seed, &text)),
        );
    }
    assert!(accepted > 0);
}
