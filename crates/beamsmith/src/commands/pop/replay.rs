//! `pop replay`: plays a trace's inputs and compares the states.

use std::{hint::black_box, path::PathBuf, time::Instant};

use beamsmith_files::Outputs;
use beamsmith_pop::{
    GameData, LevelError, Levels, Trace,
    paint::Painter,
    trace::{Difference, Referee, TraceWriter, event_name},
};
use beamsmith_pop_pack::game::{Game, Run};
use beamsmith_pop_rules::{Input, State};
use miette::{IntoDiagnostic, bail};
use serde_json::json;

use crate::console::Console;

const EXAMPLES: &str = "\
Examples:
  beamsmith pop replay bug.tsv.gz --data PRINCE
  beamsmith pop replay keys.tsv --data PRINCE --trace-out states.tsv
  beamsmith pop replay bug.tsv.gz --data PRINCE --tick 340 --out tick340.png
  beamsmith pop replay bug.tsv.gz --data PRINCE --on sprinter --trace-out z80.tsv

The exit status is 1 if a state differs from the trace's.";

/// Play a trace's inputs, and name the first state that differs from the trace's
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The trace, gzipped or not: a header, the tick and input columns, and any state columns
    trace: PathBuf,
    /// Write the trace with all its state columns, gzipped if the name ends in .gz
    #[arg(long, value_name = "FILE")]
    trace_out: Option<PathBuf>,
    /// Stop after this tick, counted from 0
    #[arg(long, value_name = "N")]
    tick: Option<usize>,
    /// Draw the screen after --tick as a 320x200 PNG
    #[arg(long, value_name = "FILE.png", requires = "tick", value_parser = crate::commands::ending_in("png"))]
    out: Option<PathBuf>,
    /// Simulate the trace this many times, for timing; only the first is compared
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    repeat: u32,
    /// What runs the rules
    #[arg(long, value_enum, default_value_t = Machine::Host, conflicts_with = "repeat")]
    on: Machine,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Machine {
    /// This computer
    Host,
    /// Their translation to Z80 code, on our model of the Sprinter
    Sprinter,
}

/// What came of playing a trace once.
struct Replayed {
    ticks: usize,
    /// The state before the last tick, on which its picture slightly depends.
    previous: State,
    state: State,
    difference: Option<Difference>,
}

/// Replays the trace, writes what was asked for, and reports.
pub fn run(arguments: Arguments, data: &GameData, console: &Console) -> miette::Result<()> {
    let _progress = console.spinner("Replaying");
    let name = arguments.trace.display();
    let (mut outputs, paths) = (Outputs::default(), arguments.trace_out.iter().chain(&arguments.out));
    outputs.protect(&arguments.trace);
    paths.clone().for_each(|path| data.protect(path, &mut outputs));
    outputs.rehearse(paths).into_diagnostic()?;
    let levels = Levels::read(data).into_diagnostic()?;
    let trace = Trace::read(&arguments.trace, &levels).into_diagnostic()?;
    trace.warnings.iter().for_each(|warning| console.note(format_args!("{name}: {warning}")));
    let inputs = match arguments.tick {
        None => &trace.inputs[..],
        Some(tick) if tick < trace.inputs.len() => &trace.inputs[..=tick],
        Some(tick) => {
            bail!("{name} has {} ticks, counted from 0, so it has no tick {tick}", trace.inputs.len())
        }
    };
    let mut initial = trace.start.state(&levels).into_diagnostic()?;
    let mut sprinter = None;
    if let Machine::Sprinter = arguments.on {
        let program = Game::pack_rules(&trace.start, inputs, &levels).into_diagnostic()?;
        sprinter
            .insert(Run::start(&program).into_diagnostic()?)
            .next_state(&mut initial)
            .into_diagnostic()?;
    }
    let source = trace.source.as_deref().unwrap_or("beamsmith pop replay");
    let mut writer =
        arguments.trace_out.as_ref().map(|_| TraceWriter::new(&levels, &trace.start, source, &initial));
    let replayed = replay(&trace, &levels, &initial, inputs, writer.as_mut(), sprinter)?;
    if replayed.ticks < inputs.len() && replayed.difference.is_none() {
        let early = format!("the game is over after {} of the {} ticks", replayed.ticks, inputs.len());
        // Inputs alone may run on past the end, but a state or a picture cannot.
        if arguments.tick.is_some() || trace.state_columns().len() != 0 {
            bail!("{name}: {early} ({})", event_name(replayed.state.outcome));
        }
        console.note(format_args!("{name}: {early}"));
    }
    repeat(&levels, &initial, &inputs[..replayed.ticks], arguments.repeat - 1, console).into_diagnostic()?;

    if let (Some(path), Some(writer)) = (&arguments.trace_out, writer) {
        outputs.add(path, writer.finish(path));
    }
    if let Some(path) = arguments.out.as_ref().filter(|_| replayed.ticks == inputs.len()) {
        let mut painter = Painter::new(data);
        painter.follow(&replayed.previous);
        outputs.add(path, painter.paint(&replayed.state).into_diagnostic()?.to_png());
    }
    outputs.commit().into_diagnostic()?;
    report(&trace, &replayed, console)?;
    match replayed.difference {
        Some(Difference { tick, mismatches }) => {
            bail!("{name} differs at tick {tick}, in {}", mismatches[0].column)
        }
        None => Ok(()),
    }
}

fn replay(
    trace: &Trace,
    levels: &Levels,
    initial: &State,
    inputs: &[Input],
    mut writer: Option<&mut TraceWriter>,
    mut sprinter: Option<Run>,
) -> miette::Result<Replayed> {
    let (mut previous, mut state, mut ticks) = (initial.clone(), initial.clone(), 0);
    let mut referee = Referee::new(trace, levels, &state);
    while ticks < inputs.len() && !state.outcome.ends_game() {
        if ticks + 1 == inputs.len() {
            previous = state.clone();
        }
        match &mut sprinter {
            Some(run) => run.next_state(&mut state).into_diagnostic()?,
            None => drop(levels.tick(&mut state, inputs[ticks]).into_diagnostic()?),
        }
        referee.check(&state);
        if let Some(writer) = &mut writer {
            writer.add(inputs[ticks], &state);
        }
        ticks += 1;
    }
    Ok(Replayed { ticks, previous, state, difference: referee.difference().cloned() })
}

/// Runs the simulation alone, and notes how fast it was.
fn repeat(
    levels: &Levels,
    initial: &State,
    inputs: &[Input],
    times: u32,
    console: &Console,
) -> Result<(), LevelError> {
    if times == 0 || inputs.is_empty() {
        return Ok(());
    }
    let began = Instant::now();
    for _ in 0..times {
        let mut state = black_box(initial).clone();
        for &input in inputs {
            levels.tick(&mut state, input)?;
        }
        black_box(&state);
    }
    let rate = f64::from(times) * inputs.len() as f64 / began.elapsed().as_secs_f64();
    console.note(format_args!("{times} more runs at {rate:.0} ticks a second"));
    Ok(())
}

fn report(trace: &Trace, replayed: &Replayed, console: &Console) -> miette::Result<()> {
    let Replayed { ticks, state, difference, .. } = replayed;
    let (level, room, columns) = (state.level_number, state.shown_room, trace.state_columns().len());
    let ending = state.outcome.ends_game().then(|| event_name(state.outcome));
    let verdict = match difference {
        Some(difference) => difference.to_string(),
        None if columns == 0 => "the trace has no state columns to compare".into(),
        None => format!("no difference in {columns} state column{}", if columns == 1 { "" } else { "s" }),
    };
    let data = json!({
        "ticks": ticks, "level": level, "shown_room": room, "ending": ending,
        "compared": trace.state_columns().collect::<Vec<_>>(),
        "difference": difference.as_ref().map(|Difference { tick, mismatches }| json!({
            "tick": tick,
            "columns": mismatches.iter()
                .map(|it| json!({ "column": it.column, "trace": it.trace, "beamsmith": it.engine }))
                .collect::<Vec<_>>(),
        })),
    });
    let ending = ending.map(|event| format!(" ({event})")).unwrap_or_default();
    console.report(
        &data,
        format_args!("{ticks} ticks, ending in room {room} of level {level}{ending}\n{verdict}"),
    )
}
