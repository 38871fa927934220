//! The machine against the judge, which runs the real ROMs on SkoolKit's CPU.

use std::process::Command;
use std::{env, fs};

use beamsmith_machine::spectrum::{Frame, Machine, Model, Switch};
use serde_json::{Value, json};

use crate::workout;

const SKIPPED: usize = 6;
const FRAMES: usize = 12;
const COMPARED: [&str; 6] = ["switches", "halted_t", "margin", "crc", "clean", "snow"];

fn switch_report(switch: &Switch) -> Value {
    let mut report = json!({ "t": switch.t.0, "line": switch.line, "inside": switch.inside });
    if let Some(margins) = switch.margins {
        (report["early"], report["late"]) = (margins.early.into(), margins.late.into());
    }
    report
}

fn report(frame: &Frame) -> Value {
    let mut crc = flate2::Crc::new();
    let picture = frame.screen.picture();
    crc.update(picture.as_flattened());
    let is_clean = (0..192).all(|y| (0..256).all(|x| picture[y][x] == picture[y & !3][x & !3]));
    json!({
        "switches": frame.switches.iter().map(switch_report).collect::<Value>(),
        "halted_t": frame.halted.0,
        "margin": frame.margin(),
        "crc": format!("{:08x}", crc.sum()),
        "clean": is_clean,
        "snow": frame.snow,
    })
}

/// What differs first when the program starts `phase` T-states later.
fn first_difference(model: Model, phase: u8, judged: &[Value]) -> Option<String> {
    let (tape, synchronised) = workout::tape();
    let mut machine = Machine::with_tape(model, &tape).unwrap();
    machine.run_until(synchronised, 5).unwrap();
    let now = machine.t().0 as u8;
    // `halt` ends 0 to 3 T late, as the time that BASIC took to start the loader decides.
    machine.delay(phase.wrapping_sub(now) % 4);
    machine.finish_loading().unwrap();
    machine.run_frame().unwrap();
    let frames = std::iter::repeat_with(|| report(&machine.run_frame().unwrap())).skip(SKIPPED);
    judged.iter().zip(frames).find_map(|(theirs, ours)| {
        let key = COMPARED.into_iter().find(|key| theirs[key] != ours[key])?;
        Some(format!("frame {}, {key}:\n  judge {}\n  ours  {}", theirs["frame"], theirs[key], ours[key]))
    })
}

#[test]
#[ignore = "needs the judge, named by SPECTRUM_JUDGE"]
fn every_model_agrees_with_the_judge_to_the_t_state() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("workout.tap");
    fs::write(&file, workout::tape().0.to_bytes()).unwrap();
    // The referee has no Scorpion.
    for model in [Model::Early128, Model::Late128, Model::Plus2a, Model::Pentagon] {
        let mut judge = Command::new(env::var_os("SPECTRUM_JUDGE").expect("SPECTRUM_JUDGE"));
        judge.arg(&file).args([format!("--frames={FRAMES}"), format!("--skip={SKIPPED}")]);
        judge.arg(if model == Model::Late128 { "--late".into() } else { format!("--machine={model}") });
        let output = judge.output().unwrap();
        let judged: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        let judged = judged["frames"].as_array().unwrap();
        assert!(judged.len() == FRAMES && judged.iter().all(|frame| frame["switch_count"] == 24));
        let differences: Vec<_> = (0..4).filter_map(|phase| first_difference(model, phase, judged)).collect();
        assert!(differences.len() < 4, "{model} differs at every phase:\n{}", differences.join("\n"));
    }
}
