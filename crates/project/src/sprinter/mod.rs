//! Building a project for the Sprinter.

mod refusal;
mod report;

use beamsmith_game_api::Scene;
use beamsmith_game_api::input::Joysticks;
use beamsmith_sprinter::game::{
    Compiled, LEAST_VIEW, Look, MOST_SCROLL, MOST_TILES, Settings, VECTORS, compile, display, file_name,
    fit_colours, scene_time,
};
use beamsmith_z80::TStates;
use toml::Spanned;

use crate::error::{ManifestText, ProjectError};
use crate::load::{Project, cards};
use crate::manifest::Manifest;
use crate::memory_picture;
use crate::target::Platform;
pub use report::SprinterReport;

const USUAL_SCROLL: u32 = 4;
/// A scene's camera that moves further than this in a picture is making a cut.
const FASTEST_PAN: u32 = 16;
const USUAL_TEXT_LINES: u32 = 2;
const MEMORY_TITLE: &str = "Bytes in the pages that DSS has free, and in the four that hold code.";

pub(crate) const PLATFORM: Platform = Platform {
    name: "Sprinter",
    own_keys: &["scroll", "text_lines", "view"],
    display: |manifest| display(look(manifest)),
    check,
    most_tiles: MOST_TILES,
    joysticks: Joysticks::Sprinter,
    sound: beamsmith_sound::Machine::Sprinter,
    vectors: VECTORS,
    prepare,
    build: |project, _| Ok(crate::Build::Sprinter(SprinterBuild::new(project)?.into())),
};

/// A project built for the Sprinter.
#[derive(Debug)]
pub struct SprinterBuild {
    /// The `.EXE` file, with its symbols.
    pub compiled: Compiled,
    /// What it costs.
    pub report: SprinterReport,
}

impl SprinterBuild {
    /// Builds a project.
    pub fn new(project: &Project) -> Result<Self, ProjectError> {
        let settings = settings(project)?;
        let compiled = compile(project.name(), &project.game, &project.modules, settings)
            .map_err(|error| refusal::explain(project, settings, error))?;
        let report = SprinterReport {
            name: project.name().into(),
            file: file_name(project.name()),
            fps: project.game.display.fps(),
            exe_bytes: compiled.exe.len(),
            text_lines: settings.text_lines,
            costs: compiled.report.clone(),
            reduction: project.reduction,
            shadow_tiles: project.levels.iter().map(|level| level.shadow_tiles).collect(),
            sound: (!project.sound.is_silent()).then(|| project.sound.report.clone()),
        };
        Ok(Self { compiled, report })
    }

    /// Each output's file name and contents, the program first.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let (name, program) = (&self.report.name, &self.compiled.program);
        let mut listing = program.listing();
        for (number, level) in self.compiled.levels.iter().enumerate() {
            if level.sections().iter().any(|section| section.size > 0) {
                listing += &format!("\n; The game data of level {number}.\n\n{}", level.listing());
            }
        }
        vec![
            (self.report.file.clone(), self.compiled.exe.clone()),
            (format!("{name}.lst"), listing.into()),
            // `run` looks for a program's symbols under the program's own name.
            (self.report.file.replace(".EXE", ".sym"), program.symbol_file().into()),
            (format!("{name}-report.txt"), self.report.to_string().into()),
            (
                format!("{name}-memory.png"),
                memory_picture::draw(MEMORY_TITLE, &self.report.costs.memory).to_png(),
            ),
        ]
    }
}

fn look(manifest: &Manifest) -> Look {
    Look {
        frames_per_picture: manifest.frames_per_picture(),
        view: manifest.view.as_ref().map(|view| *view.get_ref()),
        panel_lines: manifest.panel.as_ref().map_or(0, |lines| *lines.get_ref()),
        has_narrow_text: manifest.text_columns.as_ref().is_some_and(|columns| *columns.get_ref() >= 64),
    }
}

fn check(text: &ManifestText, manifest: &Manifest) -> Result<(), ProjectError> {
    // The Spectrum's two numbers stand for letters of the same size.
    cards::check(text, manifest, (&[32, 40, 64, 80], "40 or 80"))?;
    let look = look(manifest);
    let has_own_font = manifest.font.as_ref().is_some_and(|font| font.image.is_some());
    if let Some(columns) = &manifest.text_columns
        && look.has_narrow_text
        && look.panel_lines == 0
        && has_own_font
    {
        let problem = "without a panel the font is 8x8, which is too wide for so many columns on a still";
        return Err(text.error(
            columns.span(),
            problem,
            "remove this line, or add a panel and a font of 4x8",
        ));
    }
    let Some(view) = &manifest.view else { return Ok(()) };
    let (&(width, height), most) = (view.get_ref(), display(Look { view: None, ..look }).view);
    if (LEAST_VIEW..=most.width).contains(&width) && (LEAST_VIEW..=most.height).contains(&height) {
        return Ok(());
    }
    let over = if look.panel_lines > 0 { " over this panel" } else { "" };
    let problem =
        format!("`view` is from [{LEAST_VIEW}, {LEAST_VIEW}] to [{}, {}]{over}", most.width, most.height);
    Err(text.error(view.span(), problem, "it is a width and a height, in pixels"))
}

/// Fits a game to the palette. A level whose scene plays by itself is promised only the time that this takes,
/// unless the manifest asks for more.
fn prepare(project: &mut Project) {
    project.reduction = fit_colours(&mut project.game);
    let (sound, is_game) = (sound_time(project), project.has_game_code());
    let Some(scene) = project.game.scene.as_ref().filter(|_| !is_game) else { return };
    let levels = project.game.levels.iter_mut().zip(project.manifest.levels.get_ref()).enumerate();
    for (number, (level, table)) in levels {
        let pictures = scene.pictures.iter().filter(|picture| picture.level == number);
        let needed =
            TStates((pictures.map(scene_time).max().unwrap_or_default() + sound).next_multiple_of(100));
        level.logic = project.manifest.logic_key(table).map_or(needed, |_| level.logic.max(needed));
    }
}

/// The most that the sound's ticks take of a picture.
pub fn sound_time(project: &Project) -> u32 {
    /// No instruction takes more than this many times its T-states in main RAM.
    const SLOWDOWN: u32 = 3;
    project.sound.worst_tick.0 * SLOWDOWN * u32::from(project.game.display.frames_per_picture)
}

fn settings(project: &Project) -> Result<Settings, ProjectError> {
    let (game, manifest) = (&project.game, &project.manifest);
    let at_most = |key: &str, value: &Option<Spanned<u32>>, most: u32| match value {
        Some(value) if *value.get_ref() > most => {
            Err(project.text.error(value.span(), format!("`{key}` is at most {most}"), ""))
        }
        _ => Ok(value.as_ref().map(|value| *value.get_ref())),
    };
    let scene = game.scene.as_ref().filter(|_| !project.has_game_code());
    Ok(Settings {
        scroll: at_most("scroll", &manifest.scroll, MOST_SCROLL)?
            .or(scene.map(fastest_pan))
            .unwrap_or(USUAL_SCROLL),
        text_lines: at_most("text_lines", &manifest.text_lines, game.display.still_grid().1)?
            .unwrap_or(USUAL_TEXT_LINES)
            .min(if game.display.panel.is_some() { 0 } else { game.text_grid().1 }),
    })
}

fn fastest_pan(scene: &Scene) -> u32 {
    let steps = scene
        .pictures
        .windows(2)
        .filter(|two| !two[1].enters)
        .map(|two| camera_step(two[0].camera, two[1].camera));
    steps.filter(|&step| step <= FASTEST_PAN).max().unwrap_or_default()
}

/// How far a camera moves along the axis on which it moves further.
pub fn camera_step(from: (u32, u32), to: (u32, u32)) -> u32 {
    from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
}
