//! The commands, run as a user runs them.

mod architecture;
mod bake;
mod build;
mod manners;
mod new;
mod outputs;
mod pop_replay;
mod run;
mod scripts;
mod shade;
mod web;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

/// An empty folder to run commands in.
struct Sandbox(tempfile::TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// The names in a folder, sorted.
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn run(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_beamsmith"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).output().unwrap()
    }

    /// The JSON report of a command that must succeed.
    fn report(&self, arguments: &str) -> serde_json::Value {
        let output = self.run(&format!("--json {arguments}"));
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Checks that a command ends with `status`, and says `message`.
    fn refuses(&self, arguments: &str, status: i32, message: &str) {
        let output = self.run(arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && said.contains(message),
            "{arguments}: {}: {said}",
            output.status
        );
    }
}
