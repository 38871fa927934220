//! `pop scene`: a part of the story as a picture or a GIF.

use std::{ops::ControlFlow, path::PathBuf};

use beamsmith_art::Picture;
use beamsmith_files::Outputs;
use beamsmith_play::Gif;
use beamsmith_pop::{
    GameData, Levels, Start,
    paint::Painter,
    story::{Camera, Screen, Shot, StoryArt, read_hall},
};
use beamsmith_pop_rules::{
    Flash, Input, Setup, Telling,
    control::Narrator,
    story::{Chamber, Easel, Hall, Scene, SceneName},
};
use clap::{ArgGroup, ValueEnum};
use miette::{IntoDiagnostic, ensure, miette};
use serde_json::json;

use crate::{commands::ending_in, console::Console};

const EXAMPLES: &str = "\
Examples:
  beamsmith pop scene level8 --data ~/prince --seed 8008 --minutes 21 --tick 48 --out mouse.png
  beamsmith pop scene intro --data ~/prince --record intro.gif
  beamsmith pop scene finale --data ~/prince --minutes 30 --name Dara --tick 3720 --out hall.png";

/// The clock's ticks when a minute has just begun.
const WHOLE_MINUTE: u16 = 719;
/// A demo in which nobody wins or dies is cut off after an hour.
const MOST_DEMO_TICKS: u32 = 60 * WHOLE_MINUTE as u32;

/// Draw a scene in the princess's room, the titles, the finale or the demo
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("output").required(true).multiple(true))]
pub struct Arguments {
    /// What to draw
    #[arg(value_name = "NAME", ignore_case = true)]
    part: Part,
    /// The random generator's state as the scene begins; for the titles, at launch
    #[arg(long, default_value_t = Setup::USUAL.seed)]
    seed: u32,
    /// The minutes on the clock
    #[arg(long, default_value_t = Setup::USUAL.minutes)]
    minutes: u16,
    /// The tick whose end is drawn, from 1; for the titles and the finale, the time in 120ths of a second
    #[arg(long, requires = "out")]
    tick: Option<u32>,
    /// Draw the beginning of a scene's tick instead, when any flash is lit
    #[arg(long, requires = "tick")]
    flash: bool,
    /// The PNG file to write, of 320x200 pixels
    #[arg(long, value_name = "FILE.png", group = "output", requires = "tick", value_parser = ending_in("png"))]
    out: Option<PathBuf>,
    /// Write all of it as an animated GIF
    #[arg(long, value_name = "FILE.gif", group = "output", value_parser = ending_in("gif"))]
    record: Option<PathBuf>,
    /// The hall of fame that the titles and the finale show; it is not changed [default: an empty one]
    #[arg(long, value_name = "FILE")]
    hall_of_fame: Option<PathBuf>,
    /// The name that is typed in the finale
    #[arg(long, default_value = "Prince", value_parser = name)]
    name: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    Titles,
    Intro,
    Demo,
    Level2,
    Level4,
    Level6,
    Level8,
    Level9,
    Level12,
    Level12Short,
    TimeUp,
    Ending,
    Finale,
}

fn name(text: &str) -> Result<String, &'static str> {
    let is_plain = text.bytes().all(|code| (b' '..=b'~').contains(&code));
    if is_plain && (1..=24).contains(&text.len()) {
        Ok(text.into())
    } else {
        Err("a name is 1 to 24 ASCII characters")
    }
}

impl Arguments {
    fn scene(&self) -> Option<Scene> {
        let before = |level| SceneName::before_level(level, self.minutes);
        let name = match self.part {
            Part::Titles | Part::Demo | Part::Finale => return None,
            Part::Intro => SceneName::Intro,
            Part::Level2 => before(2)?,
            Part::Level4 => before(4)?,
            Part::Level6 => before(6)?,
            Part::Level8 => before(8)?,
            Part::Level9 => before(9)?,
            Part::Level12 => before(12)?,
            Part::Level12Short => SceneName::Level12Short,
            Part::TimeUp => SceneName::TimeUp,
            Part::Ending => SceneName::Ending,
        };
        Some(Scene::new(name, self.seed, self.minutes, Chamber::AT_LAUNCH))
    }
}

/// The pictures that were asked for, and how much there was to draw.
#[derive(Default)]
struct Footage {
    still: Option<Picture>,
    gif: Option<Gif>,
    gif_frames: u32,
    /// The last value that `--tick` could have had, if it was not reached.
    last_tick: u32,
}

impl Footage {
    /// Fills the GIF up to `end`, in 120ths of a second.
    fn record(&mut self, end: u32, picture: impl Fn() -> Picture) {
        const GIF_RATE: u32 = 50;
        let count = (end * GIF_RATE).div_ceil(120) - self.gif_frames;
        self.gif_frames += count;
        for picture in
            (count != 0).then(picture).into_iter().flat_map(|one| std::iter::repeat_n(one, count as usize))
        {
            match &mut self.gif {
                Some(gif) => gif.add(picture),
                None => self.gif = Some(Gif::new(picture, 1)),
            }
        }
    }
}

/// Draws what was asked for, and writes it.
pub fn run(arguments: Arguments, data: &GameData, console: &Console) -> miette::Result<()> {
    let _progress = console.spinner("Drawing");
    let (mut outputs, paths) = (Outputs::default(), arguments.out.iter().chain(&arguments.record));
    arguments.hall_of_fame.iter().for_each(|path| outputs.protect(path));
    paths.clone().for_each(|path| data.protect(path, &mut outputs));
    outputs.rehearse(paths.clone()).into_diagnostic()?;
    let part = arguments.part.to_possible_value().expect("none is hidden");
    let (part, first_tick) =
        (part.get_name(), u32::from(!matches!(arguments.part, Part::Titles | Part::Finale)));
    ensure!(
        !arguments.flash || arguments.scene().is_some(),
        "--flash is for the scenes in the princess's room"
    );
    let footage = match arguments.part {
        Part::Demo => film_demo(&arguments, data)?,
        _ => film_story(&arguments, data)?,
    };
    if let (Some(path), Some(tick)) = (&arguments.out, arguments.tick) {
        let lack =
            || miette!("{part} has no tick {tick}: it runs from {first_tick} to {}", footage.last_tick);
        outputs.add(path, footage.still.ok_or_else(lack)?.to_png());
    }
    if let (Some(path), Some(gif)) = (&arguments.record, footage.gif) {
        outputs.add(path, gif.finish());
    }
    outputs.commit().into_diagnostic()?;
    let files: Vec<String> = paths.map(|path| path.display().to_string()).collect();
    console.report(
        &json!({ "scene": part, "tick": arguments.tick, "files": files }),
        format!("{}: {part}", files.join(", ")),
    )
}

fn film_story(arguments: &Arguments, data: &GameData) -> miette::Result<Footage> {
    let (screen, mut footage) = (Screen::new(StoryArt::load(data).into_diagnostic()?), Footage::default());
    let hall = arguments.hall_of_fame.as_deref().map(read_hall).transpose().into_diagnostic()?;
    let scene = arguments.scene();
    if let Some((scene, tick)) = scene.clone().zip(arguments.tick) {
        draw_tick(scene, tick, arguments.flash, screen.clone(), &mut footage);
    }
    let time = arguments.tick.filter(|_| scene.is_none());
    let mut camera = Camera::new(screen, |shot: Shot| {
        if let Some(time) = time {
            footage.last_tick = shot.time.end - 1;
            if shot.time.contains(&time) {
                footage.still = Some(shot.picture().into_picture());
            }
        }
        match arguments.record {
            Some(_) => footage.record(shot.time.end, || shot.picture().into_picture()),
            None if time.is_none() || footage.still.is_some() => return ControlFlow::Break(()),
            None => {}
        }
        ControlFlow::Continue(())
    });
    camera.hall = hall.unwrap_or(Hall::EMPTY);
    camera.name = (arguments.part == Part::Finale).then(|| arguments.name.clone().into());
    let mut narrator = Narrator::new(camera, arguments.seed);
    // Only the camera interrupts, once it has what was asked for.
    let _ = match scene {
        Some(mut scene) => narrator.scene(&mut scene),
        None if arguments.part == Part::Titles => narrator.opening(),
        None => narrator.finale(arguments.minutes, WHOLE_MINUTE),
    };
    Ok(footage)
}

fn draw_tick(mut scene: Scene, tick: u32, shows_flash: bool, mut screen: Screen, footage: &mut Footage) {
    footage.last_tick = (1..).take_while(|&now| (tick == 0 || now <= tick) && scene.tick()).count() as u32;
    if footage.last_tick == tick {
        let (page, act) = scene.page();
        screen.begin_page(act);
        page.list(&mut screen);
        screen.cut();
        screen.begin_figures();
        scene.list(&mut screen);
        let flash = if shows_flash { scene.flash } else { Flash::None };
        footage.still = Some(screen.picture(scene.darkness, flash).into_picture());
    }
}

fn film_demo(arguments: &Arguments, data: &GameData) -> miette::Result<Footage> {
    let (levels, telling) =
        (Levels::read(data).into_diagnostic()?, Telling { is_demo: true, ..Telling::default() });
    let setup = Setup { level: 0, seed: arguments.seed, telling, ..Setup::USUAL };
    let (mut state, mut painter) = (Start::New(setup).state(&levels).into_diagnostic()?, Painter::new(data));
    let (mut footage, mut time) = (Footage::default(), 0);
    painter.follow(&state);
    for tick in 1..=MOST_DEMO_TICKS {
        time += 2 * u32::from(state.tick_sixtieths());
        if levels.tick(&mut state, Input::default()).into_diagnostic()?.ends_game() {
            break;
        }
        footage.last_tick = tick;
        painter.follow(&state);
        if arguments.tick == Some(tick) || arguments.record.is_some() {
            let picture = painter.repaint(&state, None).into_diagnostic()?.into_picture();
            arguments.record.iter().for_each(|_| footage.record(time, || picture.clone()));
            footage.still = (arguments.tick == Some(tick)).then_some(picture).or(footage.still);
        }
    }
    Ok(footage)
}
