//! `pop pack`: the Sprinter's programs and atlases.

use std::{fmt::Write, path::PathBuf};

use beamsmith_files::Outputs;
use beamsmith_pop::{GameData, Levels, PLAYED_LEVELS, Trace, trace::Referee};
use beamsmith_pop_pack::{
    Artwork, Packed,
    artwork::{LevelPages, ShadowColours},
    game::{Demo, Game, Run, Speed},
    pack_rooms,
};
use beamsmith_sprinter::blit::FREE_PAGES;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use miette::{IntoDiagnostic, bail, ensure};
use serde_json::json;

use crate::console::Console;

const EXAMPLES: &str = "\
Examples:
  beamsmith pop pack --data PRINCE --out sprinter
  beamsmith pop pack --data PRINCE --out sprinter --cheats --shadow-colors 32
  beamsmith pop pack --data PRINCE --out demo --demo bug.tsv.gz --stop-at 340
  beamsmith pop pack --data PRINCE --out demo --demo bug.tsv.gz --speed";

/// Make the game for the Sprinter, a viewer of its rooms, and the atlases that a port needs
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder to write to
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// How many colours the baked Shadow has, from palette entry 0xA0
    #[arg(long, alias = "shadow-colours", value_name = "COUNT", default_value = "16", value_parser = shadow_colours())]
    shadow_colors: ShadowColours,
    /// Let the cheat keys work in PRINCE.EXE
    #[arg(long)]
    cheats: bool,
    /// Make a PRINCE.EXE that plays this trace by itself, and then holds the last picture
    #[arg(long, value_name = "TRACE")]
    demo: Option<PathBuf>,
    /// Hurry through the demo's ticks before this one, with no picture or sound
    #[arg(long, value_name = "TICK", requires = "demo")]
    start_at: Option<usize>,
    /// End the demo with this tick, counted from 0
    #[arg(long, value_name = "TICK", requires = "demo")]
    stop_at: Option<usize>,
    /// Play the demo on our model of the Sprinter, and report its times
    #[arg(long, requires = "demo", conflicts_with = "start_at")]
    speed: bool,
    /// Also write PRINCE.lst and PRINCE.sym, the Z80 code's listing and symbols
    #[arg(long)]
    listing: bool,
}

fn shadow_colours() -> impl TypedValueParser<Value = ShadowColours> {
    PossibleValuesParser::new(["16", "32"])
        .map(|count| if count == "16" { ShadowColours::Sixteen } else { ShadowColours::ThirtyTwo })
}

/// Packs, writes and reports.
pub fn run(arguments: Arguments, data: &GameData, console: &Console) -> miette::Result<()> {
    Outputs::rehearse_in(&arguments.out).into_diagnostic()?;
    let _progress = console.spinner("Packing");
    check_destination(&arguments.out, data)?;
    let levels = Levels::read(data).into_diagnostic()?;
    let trace =
        arguments.demo.as_ref().map(|path| Trace::read(path, &levels)).transpose().into_diagnostic()?;
    let game = game(&arguments, trace.as_ref(), console)?;
    let artwork = Artwork::bake(data, &levels, arguments.shadow_colors).into_diagnostic()?;
    for baked in artwork.atlases.iter().filter(|baked| baked.approximated > 0) {
        let (name, pixels) = (&baked.name, baked.approximated);
        console.note(format_args!(
            "{name}: its pictures have more colours than its palette block, so {pixels} pixels took the nearest"
        ));
    }
    for fault in PLAYED_LEVELS.filter_map(|number| levels.file(number).err()) {
        console.note(format_args!("PRINCE.EXE will stop before a level: {fault}"));
    }
    let rooms = pack_rooms(&artwork, &levels).into_diagnostic()?;
    let prince = game.pack(&artwork, data, &levels).into_diagnostic()?;
    artwork
        .omissions
        .iter()
        .chain(&prince.omissions)
        .for_each(|omission| console.note(format_args!("PRINCE.EXE has {omission}")));
    let speed =
        trace.as_ref().filter(|_| arguments.speed).map(|trace| time(&prince, trace, &levels)).transpose()?;

    let mut files =
        vec![("PRINCE.EXE", prince.linked.bytes.clone()), ("ROOMS.EXE", rooms.linked.bytes.clone())];
    if arguments.listing {
        let program = &prince.linked.program;
        files
            .extend([("PRINCE.lst", program.listing().into()), ("PRINCE.sym", program.symbol_file().into())]);
    }
    let mut outputs = Outputs::default();
    arguments.demo.iter().for_each(|path| outputs.protect(path));
    for (name, contents) in files {
        let path = arguments.out.join(name);
        data.protect(&path, &mut outputs);
        outputs.add(path, contents);
    }
    artwork.write(&arguments.out, &mut outputs).into_diagnostic()?;
    outputs.commit().into_diagnostic()?;

    let by_level = artwork.pages_by_level(&prince);
    let (atlases, atlas_text) = describe_atlases(&arguments.out, &artwork);
    let (rooms_data, rooms_text) = describe(&arguments.out.join("ROOMS.EXE"), &rooms);
    let (prince_data, prince_text) = describe(&arguments.out.join("PRINCE.EXE"), &prince);
    let rooms_line = rooms_text.lines().next().unwrap_or_default();
    let mut text =
        format!("{atlas_text}\n{}\n{rooms_line}\n{prince_text}", describe_levels(&artwork, &by_level));
    text.extend(speed.iter().map(|speed| format!("\n{speed}")));
    let report = json!({
        "atlases": atlases, "levels": by_level, "free_pages": FREE_PAGES,
        "rooms": rooms_data, "prince": prince_data, "speed": speed,
    });
    console.report(&report, text)
}

/// The DOS game has a PRINCE.EXE too, and sources with the names of our atlases' folders.
fn check_destination(out: &std::path::Path, data: &GameData) -> miette::Result<()> {
    ensure!(!data.is_own_folder(out), "{} is the game's own folder: give --out another", out.display());
    let program = out.join("PRINCE.EXE");
    let is_for_dos = beamsmith_files::read(&program).is_ok_and(|bytes| bytes.starts_with(b"MZ"));
    ensure!(
        !is_for_dos,
        "{} is the DOS game, and would be replaced: give --out another folder",
        program.display()
    );
    Ok(())
}

fn game(arguments: &Arguments, trace: Option<&Trace>, console: &Console) -> miette::Result<Game> {
    let (Some(path), Some(trace)) = (&arguments.demo, trace) else {
        return Ok(Game { cheats: arguments.cheats, ..Game::default() });
    };
    let (name, ticks) = (path.display(), trace.inputs.len());
    trace.warnings.iter().for_each(|warning| console.note(format_args!("{name}: {warning}")));
    if arguments.cheats {
        console.note(format_args!("--cheats has no effect on a demo: {name} says whether they are on"));
    }
    for tick in arguments.start_at.iter().chain(&arguments.stop_at) {
        ensure!(*tick < ticks, "{name} has {ticks} ticks, counted from 0, so it has no tick {tick}");
    }
    let inputs = trace.inputs[..arguments.stop_at.map_or(ticks, |tick| tick + 1)].to_vec();
    let unseen_states = arguments.start_at.map_or(0, |tick| tick + 1);
    ensure!(unseen_states <= inputs.len(), "--start-at is after --stop-at");
    Ok(Game { start: Some(trace.start.clone()), cheats: false, demo: Some(Demo { inputs, unseen_states }) })
}

/// Times the demo, and holds its states against the trace's on the way.
fn time(prince: &Packed, trace: &Trace, levels: &Levels) -> miette::Result<Speed> {
    let mut referee: Option<Referee> = None;
    let speed = Speed::measure(&mut Run::start(prince).into_diagnostic()?, |state| match &mut referee {
        Some(referee) => referee.check(state),
        None => referee = Some(Referee::new(trace, levels, state)),
    });
    if let Some(difference) = referee.as_ref().and_then(Referee::difference) {
        bail!("the demo does not follow its trace: {difference}");
    }
    speed.into_diagnostic()
}

fn describe_atlases(out: &std::path::Path, artwork: &Artwork) -> (Vec<serde_json::Value>, String) {
    let mut text =
        format!("Atlases in {}:\n  {:<10}{:>7}{:>7}  palette\n", out.display(), "folder", "frames", "pages");
    let rows = artwork.atlases.iter().map(|baked| {
        let (name, atlas) = (&baked.name, &baked.atlas);
        let (frames, pages) = (atlas.frames().len(), atlas.pages().len());
        let (slot, colors) = (atlas.palette().slot(), atlas.palette().colours().len());
        let _ = writeln!(text, "  {name:<10}{frames:>7}{pages:>7}  {colors} from {slot}");
        json!({
            "name": name, "frames": frames, "pages": pages, "slot": slot, "colors": colors,
            "approximated_pixels": baked.approximated,
        })
    });
    (rows.collect(), text)
}

fn describe_levels(artwork: &Artwork, levels: &[LevelPages]) -> String {
    let common: Vec<&str> = artwork.common_atlases().map(|baked| baked.name.as_str()).collect();
    let mut text =
        format!("Pages by level, of the {FREE_PAGES} that are free. All need {}.\n", common.join(", "));
    let _ = writeln!(
        text,
        "  {:>5}  {:<24}{:>8}{:>6}{:>12}",
        "level", "also needs", "atlases", "left", "PRINCE.EXE"
    );
    for LevelPages { level, own_atlases, atlas_pages, game_pages } in levels {
        let (own, left) = (own_atlases.join(", "), FREE_PAGES as isize - *atlas_pages as isize);
        let _ = writeln!(text, "  {level:>5}  {own:<24}{atlas_pages:>8}{left:>6}{game_pages:>12}");
    }
    text
}

fn describe(path: &std::path::Path, program: &Packed) -> (serde_json::Value, String) {
    let (bytes, pages) = (program.linked.bytes.len(), program.linked.pages);
    let mut text = format!("{}: {bytes} bytes, {pages} pages in memory\n", path.display());
    let _ = writeln!(
        text,
        "  {:<22}{:>7}{:>7}{:>7}{:>11}",
        "translated code in", "code", "data", "free", "functions"
    );
    let mut regions = Vec::new();
    for usage in &program.regions {
        let (bank, address, functions) = (usage.region.bank.0, usage.region.start.0, usage.functions.len());
        let (place, code, data, free) =
            (format!("bank {bank} at {address:#06X}"), usage.code, usage.data, usage.free());
        let _ = writeln!(text, "  {place:<22}{code:>7}{data:>7}{free:>7}{functions:>11}");
        regions.push(json!({
            "bank": bank, "address": address, "code": code, "data": data, "free": free, "functions": usage.functions,
        }));
    }
    (json!({ "file": path.display().to_string(), "bytes": bytes, "pages": pages, "regions": regions }), text)
}
