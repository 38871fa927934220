//! `pop check`: what each level holds, and what is wrong with it.

use beamsmith_pop::{
    GameData,
    inspect::{self, Severity},
};
use miette::{bail, ensure};
use serde_json::json;

use crate::console::Console;

/// List each level's tile set, guards and tiles, and report broken links and values out of range
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  beamsmith pop check --data ~/prince\n  \
                        beamsmith pop check --data ~/prince --mod ~/my-mod --level 3 --json")]
pub struct Arguments {
    /// Report on this level only, from 0 to 15
    #[arg(long, value_parser = super::level_number())]
    level: Option<u8>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

/// Prints the report, and fails if it has errors.
pub fn run(arguments: Arguments, data: &GameData, console: &Console) -> miette::Result<()> {
    let mut levels = inspect::check(data);
    if let Some(wanted) = arguments.level {
        levels.retain(|report| report.level == wanted);
        ensure!(!levels.is_empty(), "the data has no level {wanted}");
    }
    let problems = levels.iter().flat_map(|report| &report.problems);
    let count = |severity| problems.clone().filter(|problem| problem.severity == severity).count();
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    let text: String = levels.iter().map(|report| format!("{report}\n")).collect();
    let totals = format!("errors: {errors}, warnings: {warnings}");
    console.report(&json!({ "levels": levels, "errors": errors, "warnings": warnings }), text + &totals)?;
    if errors > 0 || arguments.strict && warnings > 0 {
        bail!("the levels failed the check ({totals})");
    }
    Ok(())
}
