//! `bake --blits`: the atlas as compiled blits, with the source that loads and draws them.

use std::{fmt, path::Path};

use beamsmith_files::{Outputs, limits};
use beamsmith_sprinter::{
    atlas::{Atlas, Name},
    blit::{Blit, Blits, Options, Windows},
    cost::microseconds,
    export,
    hardware::Window,
};
use miette::{Context, IntoDiagnostic};
use serde::Serialize;

/// The flags for blits.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Blits for your own engine")]
#[group(id = "blit_flags")]
pub struct Arguments {
    /// Also write NAME.blt, the frames with compiled drawing code, and its loader as bsblit.h, .s and .asm
    #[arg(long, requires = "out")]
    blits: bool,
    /// The windows (0 to 3) that drawing may borrow: one for the atlas's pages, one for video memory
    #[arg(long, value_name = "PAGES,VIDEO", default_value = "1,3", value_parser = windows, requires = "blits")]
    windows: Windows,
    /// The most pages for NAME.blt; the frames that gain least go without code
    #[arg(long, value_name = "N", default_value_t = limits::BLIT_FILE_PAGES as u8, requires = "blits")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=limits::BLIT_FILE_PAGES as i64))]
    blit_pages: u8,
    /// Which frames get code; the others are drawn by a slower table-driven blit
    #[arg(long, value_enum, value_name = "WHICH", default_value_t, requires = "blits")]
    compile: Compile,
    /// Add the masks that bs_stamp needs to put shaped frames into the background in MAME 0.276
    #[arg(long, requires = "blits")]
    stamps: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Compile {
    /// Every frame, facing both ways
    #[default]
    All,
    /// Every frame, as drawn
    Unmirrored,
    /// No frame
    None,
}

fn windows(text: &str) -> Result<Windows, &'static str> {
    let window = |number: &str| Window::ALL.get(number.trim().parse::<usize>().ok()?).copied();
    let pair = text.split_once(',').and_then(|(pages, video)| window(pages).zip(window(video)));
    let windows = pair.filter(|(pages, video)| pages != video).map(|(pages, video)| Windows { pages, video });
    windows.ok_or("give two different windows from 0 to 3, such as 1,3")
}

/// What was compiled, and the time that each blit will take.
#[derive(Debug, Serialize)]
pub struct BlitReport {
    file: String,
    pages: usize,
    resident_bytes: usize,
    /// Each frame as drawn, then mirrored.
    frames: Vec<[Blit; 2]>,
}

/// Adds the files that `arguments` ask for. Without `--blits`, removes the blits of an earlier bake.
pub fn add(
    arguments: &Arguments,
    atlas: &Atlas,
    folder: &Path,
    name: &Name,
    outputs: &mut Outputs,
) -> miette::Result<Option<BlitReport>> {
    if !arguments.blits {
        export::remove(folder, name, outputs);
        return Ok(None);
    }
    let options = Options {
        windows: arguments.windows,
        mirrored: arguments.compile == Compile::All,
        compiled: arguments.compile != Compile::None,
        stamps: arguments.stamps,
        most_pages: arguments.blit_pages.into(),
        ..Options::default()
    };
    let context = || format!("cannot compile blits for {name}");
    let blits = Blits::compile(atlas, &options).into_diagnostic().wrap_err_with(context)?;
    export::write(&blits, atlas.palette(), folder, name, outputs).into_diagnostic()?;
    let both_ways = |frame| [false, true].map(|mirrored| blits.blit(frame, mirrored).clone());
    Ok(Some(BlitReport {
        file: name.file(export::EXTENSION),
        pages: blits.pages().len(),
        resident_bytes: export::resident_bytes(arguments.windows),
        frames: (0..blits.frame_count()).map(both_ways).collect(),
    }))
}

impl fmt::Display for BlitReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { file, pages, resident_bytes, .. }, blits) = (self, self.frames.as_flattened());
        let compiled = blits.iter().filter(|blit| blit.entry.is_some()).count();
        writeln!(
            out,
            "Blits:   {file} takes {pages} of the pages, with code for {compiled} of {} poses; \
             the loader takes {resident_bytes} bytes",
            blits.len()
        )?;
        let times = || blits.iter().map(|blit| microseconds(blit.draw_clocks.into()));
        let (mean, worst) = (times().sum::<f64>() / blits.len().max(1) as f64, times().fold(0.0, f64::max));
        writeln!(
            out,
            "Drawing: {mean:.0} us on average and {worst:.0} us at most, unclipped (--json lists each)"
        )
    }
}
