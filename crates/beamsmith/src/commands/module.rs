//! `beamsmith module`: listing the standard Lua modules, and copying one into a project to be changed.

use std::path::PathBuf;

use beamsmith_files::{Outputs, suggest};
use beamsmith_project::{LuaModule, MODULE_FOLDER, ManifestText, modules_of};
use miette::{IntoDiagnostic, miette};
use serde::Serialize;

use crate::console::Console;

const EXAMPLES: &str = "Examples:
  beamsmith module
  beamsmith module shop
  beamsmith module shop mine";

/// List the Lua modules, or copy one into a project to change it
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The module to copy
    name: Option<String>,
    /// The project's folder
    #[arg(value_name = "DIR", default_value = ".")]
    project: PathBuf,
}

#[derive(Debug, Serialize)]
struct Listed<'a> {
    name: &'a str,
    summary: &'a str,
    /// Its file, if that is in the project.
    file: Option<String>,
}

impl<'a> From<&'a LuaModule> for Listed<'a> {
    fn from(module: &'a LuaModule) -> Self {
        let file = module.is_own.then(|| module.path.display().to_string());
        Self { name: &module.name, summary: module.summary(), file }
    }
}

pub fn run(arguments: Arguments, console: &Console) -> miette::Result<()> {
    let folder = ManifestText::folder_of(&arguments.project);
    let modules = modules_of(folder).into_diagnostic()?;
    let Some(name) = arguments.name else {
        let width = modules.iter().map(|module| module.name.len()).max().unwrap_or(0);
        let line = |module: &LuaModule| {
            let whose = if module.is_own { " (the project's)" } else { "" };
            format!("{:width$}  {}{whose}", module.name, module.summary())
        };
        let text = modules.iter().map(line).collect::<Vec<_>>().join("\n");
        return console.report(&modules.iter().map(Listed::from).collect::<Vec<_>>(), text);
    };
    let Some(module) = modules.iter().find(|module| module.name.eq_ignore_ascii_case(&name)) else {
        let known: Vec<&str> = modules.iter().map(|module| module.name.as_str()).collect();
        return Err(miette!(help = suggest(&name, &known), "there is no module `{name}`"));
    };
    ManifestText::read(&arguments.project)?;
    if module.is_own {
        let help = "delete or rename it to start again from the standard one";
        return Err(miette!(help = help, "{} is there already", module.path.display()));
    }
    let (path, mut outputs) =
        (folder.join(MODULE_FOLDER).join(format!("{}.lua", module.name)), Outputs::default());
    outputs.add(&path, module.text.as_str());
    outputs.commit().into_diagnostic()?;
    let file = path.display().to_string();
    let text = format!("Wrote {file}, which the project now uses in place of the standard one.");
    console.report(&Listed { file: Some(file), ..module.into() }, text)
}
