//! The source for other engines, and the examples that use it.

use std::{env, fs, path::Path, process::Command};

use beamsmith_bake::NO_PIXEL;
use beamsmith_machine::sprinter::{Setup, Sprinter, Status};
use beamsmith_sprinter::{
    atlas::{Atlas, Name},
    blit::{Blits, Options, Windows},
    export,
    hardware::Window::*,
};
use beamsmith_z80::prelude::*;

use crate::{art, mame, rig};

/// Loads `A.BLT` through the entries for assembly, with interrupts off draws a frame that it has and one
/// that it lacks, frees it, draws again, and exits with the loader's result.
fn caller(windows: Windows) -> Vec<u8> {
    let resident = export::resident(windows, false, 0x8200);
    let entry = |name| resident.address(Label::named(name)).unwrap();
    let (mut code, name) = (Code::new(), Label::local("name"));
    z80! { code;
        bytes b"EXE\0"; dw 22, 0, 0, 0, 0, 0, 0x8100, 0x8100, 0xBFFE;
        ld IX, 0xA000; ld HL, 0xA000; ld DE, name; call entry("bs_load"); push AF;
        di; ld HL, 0xA000; call entry("bs_set_palette");
    }
    for (frame, y, then) in [(0, 0, None), (1, 50, Some("bs_free")), (0, 100, Some("bs_free"))] {
        z80! { code; ld HL, frame; ld DE, 0; ld BC, y; ld A, 1; call entry("bs_draw"); ld HL, 0xA000; }
        code.extend(then.map(|routine| instr!(call entry(routine))));
    }
    z80! { code; pop BC; ld C, 0x41; rst 0x10; label name; bytes b"a.blt\0"; }
    let mut exe = assemble(&code, 0x8100 - 22).unwrap().bytes().to_vec();
    exe.resize(22 + 0x100, 0);
    [&exe, resident.bytes()].concat()
}

fn figure_file(windows: Windows) -> Vec<u8> {
    let atlas = art::atlas(&[art::figure()]);
    export::file(
        &Blits::compile(&atlas, &Options { windows, ..Options::default() }).unwrap(),
        atlas.palette(),
    )
    .unwrap()
}

/// The exit code of [`caller`], and how many pixels it drew.
fn outcome(windows: Windows, file: Option<&[u8]>, free_pages: u8) -> (Status, usize) {
    let mut setup = Setup { free_pages, ..Setup::default() };
    file.into_iter().for_each(|file| setup.disk.insert("A.BLT", file.to_vec()));
    let before = Sprinter::start(&caller(windows), setup.clone()).unwrap().windows();
    let (sprinter, status) = rig::run(&caller(windows), setup, 3);
    assert_eq!((sprinter.leftovers(), sprinter.windows()), (vec![], before));
    (status, sprinter.screen(1).iter().filter(|&&byte| byte != 0).count())
}

#[test]
fn the_resident_part_is_small_and_gives_back_any_windows() {
    for (pages, video) in [(W1, W3), (W3, W1), (W0, W3), (W1, W0)] {
        let windows = Windows { pages, video };
        assert!(export::resident_bytes(windows) < 1024, "{}", export::resident_bytes(windows));
        assert_eq!(outcome(windows, Some(&figure_file(windows)), 1), (Status::Exited(0), 480));
    }
}

#[test]
fn the_loader_names_each_failure_and_then_draws_nothing() {
    let windows = Windows::default();
    let file = figure_file(windows);
    let damaged = |at: usize, byte| [&file[..at], &[byte], &file[at + 1..]].concat();
    let cases = [
        (None, 9, 1),
        (Some(Vec::new()), 9, 2),
        (Some(figure_file(Windows { pages: W3, video: W1 })), 9, 2),
        (Some(damaged(4, 2)), 9, 2),
        (Some(damaged(6, 0)), 9, 2),
        (Some(damaged(6, 65)), 205, 2),
        (Some(file.clone()), 0, 3),
        (Some(damaged(6, 2)), 9, 4),
        (Some([damaged(15, 0x41), vec![0; 0x8000]].concat()), 9, 4),
        (Some(file[..file.len() - 1].to_vec()), 9, 4),
    ];
    for (case, (file, free_pages, code)) in cases.into_iter().enumerate() {
        assert_eq!(outcome(windows, file.as_deref(), free_pages), (Status::Exited(code), 0), "case {case}");
    }
}

/// Builds the examples. Returns their files, and the picture that they must end on.
fn build_examples(folder: &Path) -> ([Vec<u8>; 2], Vec<u8>) {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/sprinter-blits/compile");
    env::var_os("BEAMSMITH").expect("BEAMSMITH names the binary");
    assert!(Command::new(script).arg(folder).status().unwrap().success());
    let atlas = Atlas::read(folder, &Name::new("robot").unwrap()).unwrap();
    let mut picture = vec![0; 320 * 256 * 3];
    let walls = (0..80).map(|tile| (4, tile % 10 * 32, tile / 10 * 32, false, false));
    let robots = [(0, 144, 40, false, false), (3, 290, 108, false, true), (3, 0, 150, true, true)];
    for (number, left, top, mirrored, clipped) in walls.chain(robots) {
        for (at, &byte) in
            atlas.untrimmed(number).bytes.iter().enumerate().filter(|&(_, &byte)| byte != NO_PIXEL)
        {
            let (x, y) = (left + if mirrored { 31 - at % 32 } else { at % 32 }, top + at / 32);
            if !clipped || (16..304).contains(&x) && (112..184).contains(&y) {
                let entry =
                    &atlas.palette().bios_entries()[4 * usize::from(byte - atlas.palette().slot().byte())..];
                picture[3 * (y * 320 + x)..][..3].copy_from_slice(&[entry[2], entry[1], entry[0]]);
            }
        }
    }
    (["CDEMO.EXE", "ASMDEMO.EXE"].map(|name| fs::read(folder.join(name)).unwrap()), picture)
}

#[test]
#[ignore = "needs sdcc, pasmo and BEAMSMITH"]
fn the_blit_examples_build_and_play() {
    let folder = tempfile::tempdir().unwrap();
    let (programs, picture) = build_examples(folder.path());
    for exe in programs {
        let mut setup = Setup::default();
        assert_eq!(rig::run(&exe, setup.clone(), 5).1, Status::Exited(1), "the atlas is missing");
        setup.disk.insert("robot.blt", fs::read(folder.path().join("robot.blt")).unwrap());
        let (mut sprinter, _) = rig::run(&exe, setup, 130);
        assert!(sprinter.picture() == picture);
        sprinter.set_keys("SPACE".parse().unwrap());
        let status = sprinter.run_until(sprinter.time() + 1_000_000).unwrap();
        assert_eq!((status, sprinter.leftovers()), (Status::Exited(0), vec![]));
    }
}

#[test]
#[ignore = "needs MAME, sdcc, pasmo and BEAMSMITH"]
fn mame_plays_the_examples() {
    let folder = tempfile::tempdir().unwrap();
    let (programs, picture) = build_examples(folder.path());
    let atlas = folder.path().join("robot.blt");
    for exe in programs {
        let verdict =
            mame::judge(&exe, 130, 30, &["--with", atlas.to_str().unwrap(), "--press", "SPACE@2-4"]);
        assert_eq!((verdict.pictures()[0], verdict.exit_code()), (crc32fast::hash(&picture), Some(0)));
    }
}
