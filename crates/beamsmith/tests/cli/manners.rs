//! What every command owes to its user: whole outputs, short errors and a quiet pipe.

use crate::build::reef;

#[test]
fn a_pipe_sees_no_progress() {
    let output = reef().run("run риф --frames 20");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_line() {
    let sandbox = reef();
    sandbox.write("риф/scene.csv", format!("picture,what,x,y,frame\n0,{},0,0,0", "я".repeat(100_000)));
    let said = String::from_utf8(sandbox.run("build риф").stderr).unwrap();
    assert!(said.contains("scene.csv, line 2") && said.len() < 5000, "{said}");
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_nothing() {
    let sandbox = reef();
    let output = std::process::Command::new("sh")
        .args(["-c", "ulimit -f 64; exec \"$0\" build риф --out new/out", env!("CARGO_BIN_EXE_beamsmith")])
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write new/out/reef."), "{output:?}");
    assert_eq!(sandbox.list(""), ["риф"]);
}
