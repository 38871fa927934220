//! A build for whichever machine the manifest names.

use std::fmt::{self, Display, Formatter};

use beamsmith_spectrum::Family;
use beamsmith_timing::spectrum::Model;
use beamsmith_z80::Program;
use serde::Serialize;

use crate::{Packer, Project, ProjectError, spectrum, sprinter};

/// A project built for its target.
#[derive(Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Build {
    Spectrum(Box<spectrum::SpectrumBuild>),
    Sprinter(Box<sprinter::SprinterBuild>),
}

/// A build's report, which prints as text and serialises as JSON.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum BuildReport<'a> {
    Spectrum(&'a spectrum::SpectrumReport),
    Sprinter(&'a sprinter::SprinterReport),
}

impl Project {
    /// How many levels a player can be sent to. A scene has none.
    pub fn playable_levels(&self) -> usize {
        if self.has_game_code() { self.levels.len() } else { 0 }
    }
}

impl Build {
    /// Builds a project. `packer` remembers its work, so that building again is quicker.
    pub fn new(project: &Project, packer: &mut Packer) -> Result<Self, ProjectError> {
        (project.manifest.target.platform().build)(project, packer)
    }

    /// Each output's file name and contents, the program first.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        match self {
            Self::Spectrum(build) => build.files(),
            Self::Sprinter(build) => build.files(),
        }
    }

    /// The build, if it is for the Spectrum.
    pub fn spectrum(&self) -> Option<&spectrum::SpectrumBuild> {
        match self {
            Self::Spectrum(build) => Some(build),
            Self::Sprinter(_) => None,
        }
    }

    /// Its linked code as a model of the Spectrum has it. The Sprinter has one program.
    pub fn program(&self, model: Model) -> &Program {
        match self {
            Self::Spectrum(build) => build.compiled.program(Family::of(model)),
            Self::Sprinter(build) => &build.compiled.program,
        }
    }

    /// What entering each level writes into memory.
    pub fn level_programs(&self) -> &[Program] {
        match self {
            Self::Spectrum(build) => &build.compiled.levels,
            Self::Sprinter(build) => &build.compiled.levels,
        }
    }

    /// What it costs.
    pub fn report(&self) -> BuildReport<'_> {
        match self {
            Self::Spectrum(build) => BuildReport::Spectrum(&build.report),
            Self::Sprinter(build) => BuildReport::Sprinter(&build.report),
        }
    }
}

impl Display for BuildReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spectrum(report) => report.summary(f),
            Self::Sprinter(report) => report.fmt(f),
        }
    }
}
