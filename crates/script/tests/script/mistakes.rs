//! What is refused, and what stops a game. `mistakes.txt` has the cases.

use crate::machine::{build, run};

/// Each case is a script, and then after `=>` what must be said of its line that ends in `--!`.
#[test]
fn each_mistake_is_named_at_its_line() {
    let mut wrong = Vec::new();
    for case in include_str!("../mistakes.txt").split("\n\n") {
        let (script, expected) = case.trim().split_once("\n=> ").unwrap();
        let line = 1 + script.lines().position(|line| line.ends_with("--!")).unwrap() as u32;
        let said = match build(script) {
            Err(error) => {
                (error.line, format!("refused: {}; {}", error.problem, error.advice.unwrap_or_default()))
            }
            Ok(_) => run(script)
                .stopped
                .map_or((0, "nothing".into()), |(line, message)| (line, format!("stops: {message}"))),
        };
        if said.0 != line || !expected.split(" ... ").all(|part| said.1.contains(part)) {
            wrong.push(format!("{case}\nbut line {}: {}\n", said.0, said.1));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn deep_nesting_is_refused_before_it_is_parsed() {
    for (opening, closing) in [
        ("(", ")"),
        ("-", " "),
        ("1 .. ", ""),
        ("1 + ", ""),
        ("{", "}"),
        ("f(", ")"),
        ("function() return ", " end"),
    ] {
        let script = format!("x = {}1{}", format!("{opening} ").repeat(50_000), closing.repeat(50_000));
        assert!(build(&script).unwrap_err().problem.contains("nested"), "{opening}");
    }
}

#[test]
fn a_bad_index_writes_nothing_where_no_emulator_watches() {
    let mut script = build(
        "local t, i = array(4, 0), 0 function main() repeat i = i + 1 t[i] = 7 print(i) until false end",
    )
    .unwrap();
    script.probes.probes.retain(|probe| matches!(probe.watch, beamsmith_game_api::probe::Watch::Print(_)));
    let run = crate::machine::run_script(&script);
    assert_eq!((run.output().as_str(), run.stopped), ("1\n2\n3\n4\n", Some((0, "halted".into()))));
}

#[test]
fn calls_that_would_overrun_the_stack_are_refused() {
    let link = |n: usize| {
        format!(
            "function f{n}() for i = 1, 3 do f{0}() print(i) end f{0}() {1} end\n",
            n + 1,
            "print(random(9)) ".repeat(3)
        )
    };
    let script = (0..40).map(link).collect::<String>() + "function f40() end function main() f0() end";
    assert!(build(&script).unwrap_err().problem.contains("more than 32 deep"));
}
