//! Running a program in MAME, through the referee script. `SPRINTER_MAME` must name MAME's folder.

use std::{fs, path::Path, process::Command};

use serde_json::Value;

use crate::rig::MARK;

pub struct Verdict(pub Value);

/// Judges the frames from `skip` after the program enters graphics mode.
pub fn judge(exe: &[u8], skip: usize, frames: usize, options: &[&str]) -> Verdict {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("TEST.EXE");
    fs::write(&program, exe).unwrap();
    let output = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/sprinter/judge"))
        .arg(program)
        .args([format!("--skip={skip}"), format!("--frames={frames}"), format!("--watch={MARK}")])
        .args(options)
        .output()
        .expect("the referee is in ../shared");
    let report = serde_json::from_slice(&output.stdout);
    Verdict(report.unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr))))
}

impl Verdict {
    /// The time and the value of each write to the mark.
    pub fn marks(&self) -> Vec<(u64, u8)> {
        let field = |write: &Value, name| write[name].as_u64().unwrap();
        self.0["writes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|at| (field(at, "t"), field(at, "value") as u8))
            .collect()
    }

    /// The CRC-32 of each frame's red, green and blue bytes.
    pub fn pictures(&self) -> Vec<u32> {
        let crc = |frame: &Value| u32::from_str_radix(frame["crc"].as_str().unwrap(), 16).unwrap();
        self.0["frames"].as_array().unwrap().iter().map(crc).collect()
    }

    pub fn exit_code(&self) -> Option<u64> {
        self.0["summary"]["exit_code"].as_u64()
    }
}
