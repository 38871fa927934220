//! Runs rustc to make the IR of `no_std` Rust.
//!
//! A stable compiler will do, with the source of its `core`. That is compiled once for each compiler, and kept
//! in the folder that `BEAMSMITH_CACHE` names, or else in the user's cache folder.

mod cargo;
mod tidy;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use etcetera::BaseStrategy;

pub use cargo::Package;
pub use tidy::tidy;

const TARGET: &str = "msp430-none-elf";

const OPTIONS: &[&str] = &[
    "-Copt-level=z",
    "-Ccodegen-units=1",
    "-Zmerge-functions=disabled",
    "-Zfewer-names=yes",
    // LLVM would merge every function that has one caller into it, until none fits a bank. With all its
    // other costs multiplied by 50, the fixed reward for that pays for only 60 instructions.
    "-Cllvm-args=-inline-instr-cost=250 -inline-call-penalty=500 -inline-threshold=3000",
    // These would widen byte counters to words, and keep more values alive than there are registers.
    "-Cllvm-args=-indvars-widen-indvars=false -disable-lftr -replexitval=never",
    "-Cllvm-args=-enable-pre=false -enable-load-pre=false -disable-licm-promotion",
    // A panic is a bare trap, which holds no path, line number or message.
    "-Zunstable-options",
    "-Cpanic=immediate-abort",
    "-Zlocation-detail=none",
];

const LINE_TABLES: &str = "-Cdebuginfo=line-tables-only";

/// Why no IR was made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RustcError {
    /// The compiler could not be started.
    #[error("cannot run {}: {error}; Rust is installed from https://rustup.rs", .program.display())]
    Missing {
        /// What was run.
        program: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// The compiler lacks an option. This is its release.
    #[error("Rust {0} is too old to compile for the Z80: run `rustup update`")]
    TooOld(String),
    /// The source of `core` is not installed.
    #[error(
        "the source of Rust's `core` is not in {}: run `rustup component add rust-src`, or set RUST_SRC_PATH",
        .0.display()
    )]
    NoSource(PathBuf),
    /// The compiler refused a crate. This is what it said.
    #[error("the Rust does not compile\n\n{0}")]
    Refused(String),
    /// The cache or a temporary folder could not be used.
    #[error("cannot use the files that rustc works on: {0}")]
    Files(#[from] io::Error),
}

/// A crate, compiled from its root file without Cargo.
#[derive(Debug, Clone, Copy)]
pub struct Crate<'a> {
    /// The name by which other crates use it.
    pub name: &'a str,
    /// Its `lib.rs`.
    pub root: &'a Path,
}

/// A compiler, and the place for its `core`.
#[derive(Debug, Clone)]
pub struct Rustc {
    program: PathBuf,
    version: String,
    sysroot: PathBuf,
    /// Where it is run, which is how rustup chooses a release.
    folder: PathBuf,
    has_lines: bool,
}

impl Rustc {
    /// The compiler that `RUSTC` names, or else the one on the path.
    ///
    /// # Errors
    ///
    /// If it cannot be run.
    pub fn find() -> Result<Self, RustcError> {
        Self::find_from(Path::new("."), false)
    }

    fn find_from(folder: &Path, has_lines: bool) -> Result<Self, RustcError> {
        let program = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        let description = output(Command::new(&program).current_dir(folder).arg("--version"))?;
        let words: Vec<&str> =
            description.split([' ', '(', ')', '\n']).filter(|word| !word.is_empty()).collect();
        // A library can be read only by the very compiler that made it.
        let sysroot = cache_folder()?.join(words.join("-") + if has_lines { "-lines" } else { "" });
        let version = words.get(1).copied().unwrap_or_default().to_owned();
        Ok(Self { program, version, sysroot, folder: folder.into(), has_lines })
    }

    /// Its release, such as `1.95.0`.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// The IR of `program` and of all that it uses. Each of `libraries` may use those before it.
    ///
    /// # Errors
    ///
    /// If a crate does not compile, or the source of `core` is needed and missing.
    pub fn make_ir(&self, program: Crate<'_>, libraries: &[Crate<'_>]) -> Result<String, RustcError> {
        self.prepare_core()?;
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        let command = |item: Crate<'_>, used: &[Crate<'_>]| {
            let mut command = self.command(&self.sysroot, item, folder);
            command.arg("-L").arg(folder).args(used.iter().flat_map(|library| ["--extern", library.name]));
            command
        };
        for (index, &library) in libraries.iter().enumerate() {
            output(command(library, &libraries[..index]).args(LIBRARY))?;
        }
        output(command(program, libraries).args([
            "--crate-type=staticlib",
            "-Clto=fat",
            "--emit=link,llvm-ir",
        ]))?;
        Ok(fs::read_to_string(folder.join(program.name).with_extension("ll"))?)
    }

    fn command(&self, sysroot: &Path, item: Crate<'_>, out: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(&self.folder).args(self.has_lines.then_some(LINE_TABLES));
        command.env("RUSTC_BOOTSTRAP", "1").args(OPTIONS).args([
            "--edition=2024",
            "--cap-lints=allow",
            "--target",
            TARGET,
            "--crate-name",
            item.name,
        ]);
        command.args([
            OsStr::new("--sysroot"),
            sysroot.as_ref(),
            "--out-dir".as_ref(),
            out.as_ref(),
            item.root.as_ref(),
        ]);
        command
    }

    /// Compiles `core` apart and then moves it into place, so that other builds see all of it or nothing.
    fn prepare_core(&self) -> Result<(), RustcError> {
        let Some(cache) = self.sysroot.parent().filter(|_| !self.sysroot.exists()) else { return Ok(()) };
        let core = self.library_source()?.join("core/src/lib.rs");
        fs::create_dir_all(cache)?;
        let draft = tempfile::tempdir_in(cache)?;
        let (libraries, builtins) =
            (draft.path().join("lib/rustlib").join(TARGET).join("lib"), draft.path().join("builtins.rs"));
        // The back end brings its own arithmetic and copying.
        fs::write(&builtins, "#![feature(compiler_builtins)] #![compiler_builtins] #![no_std]")?;
        for (name, root) in [("core", &core), ("compiler_builtins", &builtins)] {
            let mut command = self.command(draft.path(), Crate { name, root }, &libraries);
            output(command.args(LIBRARY).arg("-Zforce-unstable-if-unmarked"))?;
        }
        match fs::rename(draft.path(), &self.sysroot) {
            Err(error) if !self.sysroot.exists() => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn library_source(&self) -> Result<PathBuf, RustcError> {
        let folder = match env::var_os("RUST_SRC_PATH") {
            Some(folder) => std::path::absolute(folder)?,
            None => Path::new(
                output(Command::new(&self.program).current_dir(&self.folder).arg("--print=sysroot"))?.trim(),
            )
            .join("lib/rustlib/src/rust/library"),
        };
        if folder.join("core").is_dir() { Ok(folder) } else { Err(RustcError::NoSource(folder)) }
    }
}

fn cache_folder() -> io::Result<PathBuf> {
    let of_the_user =
        || etcetera::choose_base_strategy().map_or_else(|_| env::temp_dir(), |user| user.cache_dir());
    std::path::absolute(
        env::var_os("BEAMSMITH_CACHE").map_or_else(|| of_the_user().join("beamsmith"), PathBuf::from),
    )
}

/// A library is kept as IR, to be optimised with the program.
const LIBRARY: [&str; 2] = ["--crate-type=rlib", "-Clinker-plugin-lto"];

fn output(command: &mut Command) -> Result<String, RustcError> {
    let done = command
        .output()
        .map_err(|error| RustcError::Missing { program: command.get_program().into(), error })?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if done.status.success() { Ok(text(&done.stdout)) } else { Err(RustcError::Refused(text(&done.stderr))) }
}
