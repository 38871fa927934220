//! A project's outputs as one set: nothing stale stays in it, and nothing of another's is touched.

use std::path::{Path, PathBuf};

use beamsmith_files::{Outputs, Reads};
use beamsmith_project::{Project, ProjectError, Rust};
use miette::{IntoDiagnostic, bail};

use super::ledger::Ledger;
use super::own_code::{Binding, numbers_in};

/// A file's name and contents.
pub type File = (String, Vec<u8>);

/// What tells the Lua language server about a game. Like the headers, it outlasts a build that fails.
pub const DEFINITIONS: &str = "beamsmith.lua";

/// An output folder, as one project sees it.
pub struct OutFolder {
    pub path: PathBuf,
    /// This project's earlier builds.
    own: Vec<Ledger>,
    others: Vec<Ledger>,
}

impl OutFolder {
    /// A project's own `build` folder, where every earlier build is its own under whatever name or target.
    pub fn inside(project: &Path) -> Self {
        let path = project.join("build");
        Self { own: Ledger::all_in(&path), others: Vec::new(), path }
    }

    /// The folder inside this one for the builds in a language, if one is chosen.
    pub fn of_language(self, language: Option<&str>) -> Self {
        let Some(path) = language.map(|language| self.path.join(language)) else { return self };
        Self { own: Ledger::all_in(&path), others: Vec::new(), path }
    }

    /// A folder that other projects may use too. `own` is this one's ledger, if its name and target are known.
    pub fn shared(path: &Path, own: Option<Ledger>) -> Self {
        let is_own = |ledger: &Ledger| own.as_ref().is_some_and(|own| own.path(path) == ledger.path(path));
        let (own, others) = Ledger::all_in(path).into_iter().partition(is_own);
        Self { path: path.into(), own, others }
    }

    /// Refuses a project whose own binary was made against other numbers.
    pub fn check_binary(&self, project: &Project) -> Result<(), ProjectError> {
        self.binding(project).map_or(Ok(()), |binding| binding.check(project, &self.path))
    }

    fn binding(&self, project: &Project) -> Option<Binding> {
        let last = self.own.iter().find(|ledger| ledger.headers.is_some());
        let unrecorded = || numbers_in(&self.path).filter(|_| self.own.is_empty() && self.others.is_empty());
        let headers = last.and_then(|ledger| ledger.headers.clone()).or_else(unrecorded);
        Binding::of(project, last.and_then(|ledger| ledger.binary.as_ref()), headers.as_ref())
    }

    /// The files of this project's earlier builds that nobody has changed since, with their CRCs.
    fn earlier_files(&self) -> impl Iterator<Item = (&String, &u32)> {
        let is_shared = |name: &str| self.others.iter().any(|other| other.vouches_for(&self.path, name));
        self.own.iter().flat_map(move |ledger| {
            ledger
                .files
                .iter()
                .filter(move |(name, _)| ledger.vouches_for(&self.path, name) && !is_shared(name))
        })
    }

    /// Writes a build, whose program comes first. If that differs from the last, what else went with the last
    /// is removed. Returns the names of those files.
    pub fn replace(
        &mut self,
        project: &Project,
        reads: &Reads,
        files: Vec<File>,
    ) -> miette::Result<Vec<String>> {
        let (program, contents) = &files[0];
        self.refuse_clash(project, program)?;
        let is_same = self.earlier_files().any(|earlier| earlier == (program, &crc32fast::hash(contents)));
        self.write(project, reads, files, is_same)
    }

    /// Writes the project's headers and `files`, beside what is there.
    pub fn add(&mut self, project: &Project, reads: &Reads, files: Vec<File>) -> miette::Result<()> {
        self.write(project, reads, files, true).map(drop)
    }

    /// Takes the last build away after a failure, so that it cannot pass for this one.
    pub fn clear(&self, reads: &Reads) -> miette::Result<()> {
        self.remove(reads, |_| true)
    }

    /// Removes those of the project's files whose names are chosen.
    pub fn remove(&self, reads: &Reads, is_chosen: impl Fn(&String) -> bool) -> miette::Result<()> {
        let mut outputs = Outputs::sparing(reads);
        for path in
            self.earlier_files().filter(|(name, _)| is_chosen(name)).map(|(name, _)| self.path.join(name))
        {
            if !outputs.is_source(&path) {
                outputs.remove(path);
            }
        }
        outputs.commit().into_diagnostic()
    }

    /// Long names are cut for DSS, so two projects' programs can have one name.
    fn refuse_clash(&self, project: &Project, program: &str) -> miette::Result<()> {
        if let Some(other) = self.others.iter().find(|other| other.vouches_for(&self.path, program)) {
            bail!(
                help = "give one of them a `name` that differs in its first eight letters, or another --out; or \
                        delete that file",
                "`{}` would replace {}, which is the program of `{}`",
                project.name(),
                self.path.join(program).display(),
                other.name
            );
        }
        Ok(())
    }

    fn write(
        &mut self,
        project: &Project,
        reads: &Reads,
        files: Vec<File>,
        keeps_earlier: bool,
    ) -> miette::Result<Vec<String>> {
        let (mut outputs, mut removed) = (Outputs::sparing(reads), Vec::new());
        let mut ledger = Ledger::new(project.name(), project.manifest.target);
        for (name, &crc) in self.earlier_files() {
            let path = self.path.join(name);
            if keeps_earlier {
                ledger.files.insert(name.clone(), crc);
            } else if !outputs.is_source(&path) && !files.iter().any(|(new, _)| new == name) {
                outputs.remove(path);
                removed.push(name.clone());
            }
        }
        for (name, contents) in files {
            ledger.files.insert(name.clone(), crc32fast::hash(&contents));
            outputs.add(self.path.join(name), contents);
        }
        if let Some(headers) = &project.headers {
            (ledger.headers, ledger.binary) = (Some(headers.numbers()), self.binding(project));
            headers.files().into_iter().for_each(|(name, text)| outputs.add(self.path.join(name), text));
        }
        if let Some(script) = &project.script {
            outputs.add(self.path.join(DEFINITIONS), script.definitions.clone());
        }
        if let Some(rust) = &project.rust {
            outputs.add(self.path.join(Rust::INTERFACE), rust.interface.clone());
        }
        let paths = self.own.iter().map(|earlier| earlier.path(&self.path));
        paths.filter(|path| *path != ledger.path(&self.path)).for_each(|path| outputs.remove(path));
        outputs.add(ledger.path(&self.path), ledger.to_json());
        outputs.commit().into_diagnostic()?;
        self.own = vec![ledger];
        Ok(removed)
    }
}
