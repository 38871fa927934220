//! Compiles the Rust that runs on the Z80 to the IR that is checked in beside it. `scripts/generate-ir` runs it.
//!
//! With `--check` it changes nothing, and fails if a file is out of date. Any other argument picks the
//! programs whose paths hold it.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use beamsmith_llvm_z80::rustc::{Crate, Rustc, tidy};

/// Another release may give other IR.
const RUST: &str = "1.95.0";

/// Each program, and the crates of this workspace that it uses.
const PROGRAMS: &[(&str, &[&str])] = &[
    ("crates/llvm-z80/tests/translate/sample.rs", &[]),
    ("crates/llvm-z80/tests/translate/kernels/programs.rs", &[]),
    ("crates/kit/z80/rules.rs", &["events", "kit-rules"]),
    ("crates/pop-pack/z80/programs.rs", &["pop-rules"]),
];

fn generate(rustc: &Rustc, source: &str, libraries: &[&str]) -> Result<String, Box<dyn std::error::Error>> {
    let libraries: Vec<(String, String)> = (libraries.iter())
        .map(|folder| {
            (format!("beamsmith_{}", folder.replace('-', "_")), format!("crates/{folder}/src/lib.rs"))
        })
        .collect();
    let libraries: Vec<Crate<'_>> =
        libraries.iter().map(|(name, root)| Crate { name, root: Path::new(root) }).collect();
    let name = source.rsplit('/').next().unwrap_or(source).trim_end_matches(".rs");
    let ir = rustc.make_ir(Crate { name, root: Path::new(source) }, &libraries)?;
    Ok(format!("; Generated from {source} by scripts/generate-ir.\n{}", tidy(&ir)))
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let (checks, picks): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word == "--check");
    let rustc = Rustc::find()?;
    if rustc.version() != RUST {
        return Err(format!(
            "the IR is made with Rust {RUST}, not {}: run scripts/install-rust",
            rustc.version()
        )
        .into());
    }
    let is_picked = |source: &str| picks.is_empty() || picks.iter().any(|pick| source.contains(pick));
    if !PROGRAMS.iter().any(|(source, _)| is_picked(source)) {
        return Err(format!("no program's path holds {}", picks.join(" or ")).into());
    }
    for (source, libraries) in PROGRAMS.iter().filter(|(source, _)| is_picked(source)) {
        let (ir, path) = (generate(&rustc, source, libraries)?, Path::new(source).with_extension("ll"));
        if fs::read_to_string(&path).is_ok_and(|old| old == ir) {
            continue;
        }
        if !checks.is_empty() {
            return Err(format!("{} is out of date: run scripts/generate-ir", path.display()).into());
        }
        fs::write(&path, ir)?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
