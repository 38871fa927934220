//! `bake` and `unpack`.

use std::fs;

use beamsmith_art::{CLEAR, Picture, Pixel};
use serde_json::json;

use crate::Sandbox;

fn red(shade: u8) -> Pixel {
    [shade, 0, 0, 255]
}

fn row(pixels: &[Pixel]) -> Vec<u8> {
    Picture::from_pixels(pixels.len() as u32, 1, pixels.to_vec()).to_png()
}

fn unpacked(sandbox: &Sandbox, folder: &str) -> Vec<Picture> {
    let files = sandbox.list(folder).into_iter().filter(|name| name.ends_with(".png"));
    files.map(|name| Picture::read(&sandbox.path(folder).join(name)).unwrap()).collect()
}

#[test]
fn inputs_keep_their_order_and_get_names() {
    let sandbox = Sandbox::new();
    sandbox.write("walk/step10.PNG", row(&[red(2), red(2)]));
    sandbox.write("walk/step9.png", row(&[CLEAR, red(1)]));
    sandbox.write("walk/._step9.png", "a resource fork");
    sandbox.write("walk/notes.txt", "passed over");
    sandbox.write("coins.png", row(&[red(3), [255, 0, 255, 255]]));
    sandbox.write("bars.png", row(&[red(4), red(5), red(6), red(7)]));
    let report =
        sandbox.report("bake walk coins.png bars.png@2x1 --frame-size 1x1 --transparent #ff00ff --out o");
    assert_eq!(report["labels"][1], json!({ "name": "coins", "first": 2, "count": 2 }));
    assert!(fs::read_to_string(sandbox.path("o/walk.inc")).unwrap().contains("WALK_BARS: equ 4\n"));
    sandbox.report("unpack o --out f");
    let frames: Vec<Vec<Pixel>> = unpacked(&sandbox, "f").into_iter().map(Picture::into_pixels).collect();
    let expected: [&[Pixel]; 6] =
        [&[CLEAR, red(1)], &[red(2); 2], &[red(3)], &[CLEAR], &[red(4), red(5)], &[red(6), red(7)]];
    assert_eq!(frames, expected);
}

#[test]
fn effects_chain_and_indexed_frames_hold_the_atlas_bytes() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", row(&[red(2), red(9), red(1), CLEAR]));
    sandbox.report(
        "bake a.png --effect mirror --effect recolor=9,0,0:1,0,0 --effect xor-shadow --background 4,0,0 \
         --slot 0xA0 --out o",
    );
    sandbox.report("unpack o --indexed --out f");
    let frame = &unpacked(&sandbox, "f")[0];
    assert_eq!(frame.pixels(), [CLEAR, red(1), red(0), red(3), red(6)]);
    assert_eq!(frame.indexed().unwrap().indices, [0xFF, 0xA1, 0xA0, 0xA2, 0xA3]);
    let json: serde_json::Value =
        serde_json::from_slice(&fs::read(sandbox.path("f/a.json")).unwrap()).unwrap();
    assert_eq!(
        (&json["frames"][0]["origin_x"], &json["palette"]["colours"][3]),
        (&json!(1), &json!("#060000"))
    );
}

#[test]
fn unpacking_again_replaces_only_untouched_frames() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", row(&[red(1), red(2)]));
    sandbox.report("bake a.png@1x1 --out o");
    sandbox.report("unpack o --indexed --out f");
    sandbox.report("bake a.png --out o");
    sandbox.report("unpack o --out f");
    assert_eq!(sandbox.list("f"), ["a_00000.png"]);
    sandbox.write("f/a_00000.png", "my own work");
    sandbox.refuses("unpack o --out f", 1, "a_00000.png would be overwritten");
}

#[test]
fn faults_name_their_cause_and_write_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", row(&(0..20).map(red).collect::<Vec<_>>()));
    sandbox.write("big.png", Picture::from_fn(129, 128, |_, _| red(1)).to_png());
    sandbox.write("bad/1.png", "not a picture");
    sandbox.refuses("bake a.png big.png --out o", 1, "big.png");
    sandbox.refuses("bake bad --out o", 1, "1.png");
    sandbox.refuses("bake a.png --slot 0xF0 --out o", 1, "at most 15 colours");
    sandbox.refuses("bake a.png --out o --preview a.png", 1, "one of the inputs");
    sandbox.refuses("bake a.png --slot 0xA1 --out o", 2, "blocks of 16");
    sandbox.refuses("bake a.png --name ../a --out o", 2, "cannot name an atlas");
    sandbox.refuses("bake a.png --exact 3 --out o", 2, "hybrid");
    sandbox.refuses("unpack bad --out o", 1, "no atlas");
    assert_eq!(sandbox.list("."), ["a.png", "bad", "big.png"]);

    sandbox.report("bake a.png --out o");
    sandbox.write("o/a0.atl", [0x10]);
    sandbox.refuses("unpack o --out f", 1, "a0.atl is damaged");
}

#[test]
fn blits_come_with_their_source_and_never_go_stale() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", row(&[red(1), red(2), red(3), red(4)]));
    let report = sandbox.report("bake a.png@2x1 --blits --compile unmirrored --out o");
    let [plain, mirrored] = [0, 1].map(|side| &report["blits"]["frames"][1][side]);
    assert!(mirrored["entry"].is_null() && plain["clocks"].as_u64() < mirrored["clocks"].as_u64());
    let files = sandbox.list("o");
    assert!(
        ["a.blt", "bsblit.asm", "bsblit.h", "bsblit.s"].iter().all(|file| files.contains(&file.to_string()))
    );
    sandbox.report("bake a.png --out o");
    assert!(!sandbox.path("o/a.blt").exists());

    sandbox.write("o/bsblit.s", "; my own work");
    sandbox.refuses("bake a.png --blits --out o", 1, "bsblit.s would be overwritten");
    sandbox.refuses("bake a.png --blits --name bsblit --out p", 1, "another name");
    sandbox.refuses("bake a.png --blits --windows 1,1 --out p", 2, "two different windows");
    sandbox.refuses("bake a.png --stamps --out p", 2, "--blits");
}

#[test]
fn the_page_limit_counts_equal_frames_once_and_names_its_file() {
    let sandbox = Sandbox::new();
    let pages = |shade: fn(u32) -> u8| Picture::from_fn(128, 128 * 256, |_, y| red(shade(y / 128))).to_png();
    sandbox.write("distinct.png", pages(|frame| frame as u8));
    sandbox.write("repeated.png", pages(|frame| frame as u8 % 2));
    sandbox.refuses("bake distinct.png@128 --out o", 1, "cannot bake distinct.png");
    assert_eq!(sandbox.report("bake repeated.png@128 --out o")["pages"], 2);
}

#[test]
fn enlarged_art_is_pointed_out() {
    let sandbox = Sandbox::new();
    let art = |side| Picture::from_fn(side, side, |x, y| red((x + y) as u8)).enlarged(4).to_png();
    sandbox.write("small.png", art(8));
    sandbox.write("large.png", art(40));
    sandbox.refuses("bake small.png --out o", 0, "small.png seems enlarged 4 times");
    sandbox.refuses("bake large.png --out o", 1, "large.png, which seems enlarged 4 times");
}
