//! Runs Cargo to make the IR of a user's package, with its dependencies and its line tables.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::{LINE_TABLES, OPTIONS, Rustc, RustcError, TARGET, cache_folder, output};

/// The first release that has all of [`OPTIONS`], and has been tried.
const OLDEST_RUST: [u32; 2] = [1, 95];

/// A Cargo package whose library is a program for the Z80.
#[derive(Debug, Clone)]
pub struct Package {
    manifest: PathBuf,
    /// Where its builds are kept, outside its own folder.
    work: PathBuf,
}

impl Package {
    /// The package of a `Cargo.toml`.
    ///
    /// # Errors
    ///
    /// If there is no such file, or the cache cannot be written.
    pub fn new(manifest: &Path) -> Result<Self, RustcError> {
        let (manifest, mut hasher) = (manifest.canonicalize()?, DefaultHasher::new());
        manifest.hash(&mut hasher);
        let work = cache_folder()?.join(format!("packages/{:016x}", hasher.finish()));
        fs::create_dir_all(&work)?;
        Ok(Self { manifest, work })
    }

    /// Its folder's whole path.
    pub fn folder(&self) -> &Path {
        self.manifest.parent().expect("a file is in a folder")
    }

    /// The IR of its library and of all that it uses. The package finds a file that holds `included` at the path
    /// in the environment variable `variable`.
    ///
    /// # Errors
    ///
    /// If Rust or the source of `core` is missing, or the package does not compile.
    pub fn make_ir(&self, variable: &str, included: &str) -> Result<String, RustcError> {
        let rustc = Rustc::find_from(self.folder(), true)?;
        let release: Vec<u32> = rustc.version.split('.').map_while(|part| part.parse().ok()).collect();
        if release[..] < OLDEST_RUST[..] {
            return Err(RustcError::TooOld(rustc.version));
        }
        rustc.prepare_core()?;
        let (include, ir) = (self.work.join("beamsmith.rs"), self.work.join("game.ll"));
        // Cargo goes by the file's date.
        if fs::read_to_string(&include).ok().as_deref() != Some(included) {
            fs::write(&include, included)?;
        }
        let sysroot = format!("--sysroot={}", rustc.sysroot.display());
        // The user's own code stays stable Rust, though the compiler is let off that.
        let flags = [OPTIONS, &[LINE_TABLES, "-Zallow-features=", &sysroot]].concat();
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.current_dir(self.folder()).env(variable, &include).envs([
            ("RUSTC_BOOTSTRAP", "1"),
            ("CARGO_ENCODED_RUSTFLAGS", &flags.join("\x1f")),
            ("CARGO_PROFILE_RELEASE_LTO", "fat"),
            ("CARGO_PROFILE_RELEASE_STRIP", "none"),
        ]);
        command.args(["rustc", "--quiet", "--color=never", "--release", "--lib", "--crate-type=staticlib"]);
        command.args(["--target", TARGET, "--manifest-path"]).arg(&self.manifest);
        command.arg("--target-dir").arg(&self.work).arg("--").arg(format!("--emit=llvm-ir={}", ir.display()));
        output(&mut command)?;
        Ok(fs::read_to_string(ir)?)
    }

    /// The files that its last good build read, other than those from a registry and the included one.
    pub fn sources(&self) -> Vec<PathBuf> {
        let outputs = fs::read_dir(self.work.join(TARGET).join("release")).into_iter().flatten().flatten();
        let rules = outputs.map(|entry| entry.path()).filter(|path| path.extension() == Some("d".as_ref()));
        let rules: String = rules.filter_map(|path| fs::read_to_string(path).ok()).collect();
        // They are rules for `make`, in which a backslash keeps a space within a path.
        let rules = rules.replace("\\ ", "\0");
        let paths =
            rules.lines().filter_map(|rule| rule.split_once(": ")).flat_map(|(_, paths)| paths.split(' '));
        let paths = paths.filter_map(|path| Path::new(&path.replace('\0', " ")).canonicalize().ok());
        let work = self.work.canonicalize().unwrap_or_default();
        paths.filter(|path| !path.starts_with(&work)).collect()
    }
}
