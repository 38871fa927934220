//! `run` without a window, and `build --format`.

use std::fs;

use crate::build::reef;

#[test]
fn a_project_and_its_tapes_record_the_same_frames() {
    let sandbox = reef();
    sandbox.report("build риф --out out --format tzx,TRD");
    assert_eq!(fs::read(sandbox.path("out/reef.trd")).unwrap().len(), 655_360);
    let report =
        sandbox.report("run риф --skip 6 --frames 4 --record a --wav a.wav --keys P@4- --save-replay r");
    assert_eq!((&report["frames"], &report["model"]), (&10.into(), &"128k".into()));
    assert!(fs::read_to_string(sandbox.path("r")).unwrap().ends_with(" P\n"));
    assert_eq!(fs::read(sandbox.path("a.wav")).unwrap().len() / 2 / 881, 4);
    sandbox.report("run out/reef.tzx --frames 9 --record b");
    sandbox.report("run out/reef.tap --skip 8 --frames 2 --record b --replay r --model pentagon");
    assert_eq!(sandbox.list("b"), ["frame-000000.png", "frame-000001.png"]);
    let read = |name: &str| fs::read(sandbox.path(name)).unwrap();
    assert!(read("a/frame-000003.png") == read("b/frame-000001.png"));

    sandbox.refuses("run out/reef.tap --frames 9 --save-replay no/../out/reef.tap", 1, "reef.tap is one of");
    sandbox.refuses("run out/reef.tap --replay r --save-replay r --window", 1, "r is one of");
    sandbox.refuses("run риф --frames 1 --save-replay a.wav", 2, "not a replay");
    sandbox.refuses("run риф --frames 1 --wav r", 2, "must end in .wav");
    sandbox.refuses("run out/reef.trd --frames 1", 1, "not something that beamsmith plays");
    sandbox.refuses("run out/reef.tap --record film.mp4", 2, ".gif");
    sandbox.refuses("run out/reef.tap --watch", 1, "needs a project");
    fs::remove_file(sandbox.path("out/reef.sym")).unwrap();
    sandbox.refuses("run out/reef.tap --replay r --frames 1", 1, "needs the symbols");
    sandbox.report("run out/reef.tap --record film.gif --frames 20");
    assert!(read("film.gif").starts_with(b"GIF89a"));
}
