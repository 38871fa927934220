//! `pop replay`, on a level of our own.

use std::fs;

use beamsmith_pop_rules::{LEVEL_BYTES, Tile, level_offset as at};

use crate::Sandbox;

/// A game whose level 2 is a strip of floor, and `keys.tsv`, which runs along it.
fn game() -> Sandbox {
    let mut level = [0; LEVEL_BYTES];
    level[..10].fill(Tile::Floor as u8);
    level[at::GUARD_POSITIONS..][..24].fill(255);
    (level[at::ROOMS_IN_USE], level[at::START_ROOM]) = (1, 1);
    let sandbox = Sandbox::new();
    sandbox.write("game/LEVELS/res2002.bin", level);
    let rows: String = (0..20).map(|tick| format!("{tick}\tR\n")).collect();
    sandbox.write("keys.tsv", format!("# level\t2\n# seed\t7\n# start_hp\t3\ntick\tinput\n{rows}"));
    sandbox
}

#[test]
fn inputs_become_a_full_trace_in_which_a_change_is_found() {
    let sandbox = game();
    sandbox.report("pop replay keys.tsv --data game --trace-out full.tsv.gz");
    let report = sandbox.report("pop replay full.tsv.gz --data game --trace-out cut.tsv --tick 9 --repeat 3");
    assert_eq!((&report["ticks"], report["compared"].as_array().unwrap().len()), (&10.into(), 58));

    let cut = fs::read_to_string(sandbox.path("cut.tsv")).unwrap();
    sandbox.write("wrong.tsv", cut.replace("\t60\t714\t", "\t60\t700\t"));
    sandbox.refuses("pop replay wrong.tsv --data game", 1, "wrong.tsv differs at tick 4, in ticks_left");
}

#[test]
fn what_cannot_be_done_is_refused() {
    let sandbox = game();
    sandbox.refuses("pop replay keys.tsv", 1, "--data");
    sandbox.refuses("pop replay keys.tsv --data game --tick 20", 1, "has no tick 20");
    sandbox.refuses("pop replay keys.tsv --data game --out a.png", 2, "--tick");
    sandbox.refuses("pop room --data game --level 2 --room 1 --out keys.tsv", 2, "must end in .png");
    sandbox.refuses("pop replay keys.tsv --data game --mod .", 1, "holds none of the game's");
    sandbox.refuses("pop replay keys.tsv --data game --trace-out keys.tsv", 1, "would be overwritten");
    sandbox.write("skip.tsv", "# level\t2\n# seed\t7\n# start_hp\t3\ntick\tinput\n0\t.+skip_level\n");
    sandbox.refuses("pop replay skip.tsv --data game --trace-out out.tsv", 1, "lacks level 3");
    assert_eq!(sandbox.list("."), ["game", "keys.tsv", "skip.tsv"]);
}
