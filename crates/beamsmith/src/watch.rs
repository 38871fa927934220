//! Noticing when a project's files are saved.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use miette::IntoDiagnostic;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// Editors save in several steps, which count as one if they are this close.
const SETTLING: Duration = Duration::from_millis(25);

/// Watches folders, since editors often replace a file instead of writing to it.
pub struct Watcher {
    notifier: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    project: PathBuf,
    /// The files that the last build read, or `None` if it failed and any file could be the cure.
    sources: Option<HashSet<PathBuf>>,
}

impl Watcher {
    /// Watches a project, given by its folder or its manifest.
    pub fn new(project: &Path) -> miette::Result<Self> {
        let mut project = project
            .canonicalize()
            .map_err(|cause| miette::miette!("cannot watch {}: {cause}", project.display()))?;
        if project.is_file() {
            project.pop();
        }
        let (sender, events) = mpsc::channel();
        let mut notifier = notify::recommended_watcher(sender).into_diagnostic()?;
        notifier.watch(&project, RecursiveMode::Recursive).into_diagnostic()?;
        Ok(Self { notifier, events, project, sources: None })
    }

    /// Takes note of a build: the files that it read, or `None` if it failed.
    pub fn follow(&mut self, sources: Option<&[PathBuf]>) {
        self.sources =
            sources.map(|sources| sources.iter().filter_map(|source| source.canonicalize().ok()).collect());
        let outside = self.sources.iter().flatten().filter(|source| !source.starts_with(&self.project));
        for folder in outside.filter_map(|source| source.parent()) {
            // A folder that has just gone will fail the next build, which says so.
            let _ = self.notifier.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    /// Waits for a save. False if no more can be noticed.
    pub fn wait(&self) -> bool {
        let is_saved = self.events.iter().flatten().any(|event| self.is_save(&event));
        while is_saved && self.events.recv_timeout(SETTLING).is_ok() {}
        is_saved
    }

    fn is_save(&self, event: &Event) -> bool {
        match &self.sources {
            Some(sources) => !event.kind.is_access() && event.paths.iter().any(|path| sources.contains(path)),
            None => event.kind.is_create() || event.kind.is_modify(),
        }
    }
}
