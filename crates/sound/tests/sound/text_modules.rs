use beamsmith_sound::{Fault, Registers, Tune};

use crate::module;

/// C-4 in note table 2.
const C4: u16 = 418;
const EMPTY: &str = "--- .... ....";

/// A module at two ticks a row, whose channel A has `cells`.
fn text(settings: &str, cells: &[&str]) -> String {
    let rows: String = cells.iter().map(|cell| format!("..40|.3|{cell}|{EMPTY}|{EMPTY}\n")).collect();
    format!(
        "[Module]\nVersion=3.7\nSpeed=2\nPlayOrder=L0\n{settings}\n[Ornament1]\n0,L12,-12\n\n\
         [Sample1]\nTnE +000_ +00_ F_ L\n\n\
         [Sample2]\nTNe +002^ +10_ C_\nT.. -001_ +00_ 8- L\n\n[Pattern0]\n{rows}"
    )
}

fn heard<T>(settings: &str, cells: &[&str], pick: impl Fn(Registers) -> T) -> Vec<T> {
    Tune::read(text(settings, cells).as_bytes()).unwrap().first_pass().iter().copied().map(pick).collect()
}

#[test]
fn a_text_module_is_the_same_tune_as_its_pt3_however_it_is_saved() {
    let (tune, text) =
        (Tune::read(&module("blaster.pt3")), String::from_utf8(module("blaster.vt2")).unwrap());
    let (start, end) = text.split_once("Blaster").unwrap();
    for saved in [
        text.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}\r\n{}", text.replace('\n', " \r\n")).into_bytes(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [start.as_bytes(), b"\xCF\xE5\xF1\xED\xFF", end.as_bytes()].concat(),
        format!("{text}[Info]\n[Module]\nwords\n[/Info]\n").into_bytes(),
    ] {
        assert!(Tune::read(&saved) == tune && tune.is_ok());
    }
}

#[test]
fn each_effect_moves_what_it_should() {
    let tones = |cells: &[&str]| heard("", cells, |tick| i32::from(tick.tones[0]) - i32::from(C4));
    assert_eq!(tones(&["C-4 1F.F 1103", "--- .... 2105"]), [0, 3, 6, 1]);
    assert_eq!(tones(&["C-4 1F.F ....", "C#4 .... 310A", EMPTY]), [0, 0, 0, -10, -20, -23]);
    assert_eq!(tones(&["C-4 1F1F 5..2", EMPTY]), [418, -209, 418, -209]);
    assert_eq!(tones(&["C-4 2F.F ....", "C-4 .... 4..1"]), [2, 1, -1, -1]);
    let volumes = |cells: &[&str]| heard("", cells, |tick| tick.volumes[0]);
    assert_eq!(volumes(&["C-4 1F.9 6.21", EMPTY, "R-- .... B..1"]), [9, 9, 0, 9, 0]);
    assert_eq!(volumes(&["C-4 2F.F ....", EMPTY, "C-4 .... 4..9"]), [12, 7, 6, 5, 0, 7]);
    let envelope = heard("", &["C-4 1C.. 9102", "--- .... A103"], |tick| (tick.envelope, tick.shape));
    assert_eq!(envelope, [(0x40, Some(12)), (0x42, None), (0x44, None), (0x41, None)]);
}

#[test]
fn the_settings_choose_the_pitch_and_how_noise_is_written() {
    let first =
        |settings: &str| heard(settings, &["C-4 2F.F ...."], |tick| (tick.tones[0] - 2, tick.noise))[0];
    assert_eq!(first(""), (C4, 3 + 0x10));
    assert_eq!(first("Noise=DEC"), (C4, 3 + 10));
    assert_eq!(first("NoteTable=4").0, 360);
    assert_eq!(first("ChipFreq=1750000\nIntFreq=48828"), first(""));
    assert_eq!(first("ChipFreq=3546800"), (208, 10));
}

#[test]
fn a_fault_names_its_line() {
    let good = text("", &["C-4 1F.F ...."]);
    for (wrong, words) in [
        (good.replace("C-4", "H-4"), "line 17: `..40|.3|H-4"),
        (good.replace("C_", "Cé"), "line 13: `TNe +002^ +10_ Cé` is not a sample's line"),
        (good.replace("Sample2", "Sample32"), "line 12: `[Sample32]` is not a sample from 1 to 31"),
        (good.replace("Speed=2", "Speed=0"), "line 3:"),
        (good.replace("Speed=2", "IntFreq=60000"), "60 ticks a second"),
        (good.replace("Speed=2", "ChipFreq=0"), "0 Hz"),
        (good.repeat(2), "TurboSound"),
    ] {
        let message = Tune::read(wrong.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(Tune::read(good.replace("L0\n", "\n").as_bytes()), Err(Fault::Empty));
}
