//! What verifying found, as data and as text.

use std::fmt::{self, Display, Formatter};

use beamsmith_art::Picture;
use beamsmith_play::{Lateness, Mistake, Printed, Progress, Shortfall};
use serde::Serialize;

use super::stopwatch::Tally;
use beamsmith_files::thousands;

/// A verification that passed.
#[derive(Clone, Debug, Serialize)]
pub struct Verification {
    /// The project's name.
    pub name: String,
    /// Its levels' names.
    pub levels: Vec<String>,
    /// How far the replay got, if there was one.
    pub replay: Option<Progress>,
    /// What its scripts printed on the first model.
    pub printed: Vec<Printed>,
    /// Each model's figures.
    pub models: Vec<ModelOutcome>,
    /// The same for the models that must show the right pictures, but are promised no time.
    pub unpromised: Vec<ModelOutcome>,
}

/// What one model did. Every frame was exact.
#[derive(Clone, Debug, Serialize)]
pub struct ModelOutcome {
    /// The model's name.
    pub model: &'static str,
    /// The frames of the scene, game or replay.
    pub frames: u64,
    /// How far that got.
    #[serde(skip)]
    pub progress: Progress,
    /// The frames of worst cases.
    pub worst_case_frames: u64,
    /// The closest that any switch came to the edge of its window, in T-states.
    pub margin: Option<i32>,
    /// The least time that the game was given in a picture, in T-states.
    pub game_tstates: Option<u32>,
    /// How many of the scene's or game's pictures came late.
    pub late_pictures: usize,
    /// The one that took most of the game's time.
    pub slowest_picture: Option<SlowestPicture>,
    /// In a game with scripts, what the late ones spent their time on.
    #[serde(rename = "late")]
    pub lateness: Option<Lateness>,
}

/// The picture that game code and sound took longest to make.
#[derive(Clone, Debug, Serialize)]
pub struct SlowestPicture {
    /// How long they took.
    pub tstates: u32,
    /// Its number, counting from the game's start.
    pub picture: usize,
    /// The frame in which the renderer took it.
    pub frame: u64,
    /// Its level, counting from 0.
    pub level: usize,
    /// The map pixel at its top left.
    pub camera: (u32, u32),
}

/// Something that a run must not do.
#[derive(Debug)]
pub struct Violation {
    pub problem: String,
    /// The frame, counting from game code's start.
    pub frame: u64,
    pub line: Option<u32>,
    /// What the beam showed, and what it should have.
    pub pictures: Option<Box<(Picture, Picture)>>,
    pub shortfall: Option<Box<Shortfall>>,
}

impl Violation {
    /// One that is at no place on the screen.
    pub fn new(problem: impl ToString, frame: u64) -> Self {
        Self { problem: problem.to_string(), frame, line: None, pictures: None, shortfall: None }
    }
}

/// The line of the screen's pixel number `at`, and what is wrong there, in the pixels that art is drawn in.
pub fn wrong_pixel(
    display: &beamsmith_game_api::Display,
    at: usize,
    shown: impl Display,
    wanted: impl Display,
) -> (Option<u32>, String) {
    let (x, line) = (at as u32 % display.screen.0, at as u32 / display.screen.0);
    let place = match display.view.pixel_at(x, line) {
        Some((x, y)) => format!("pixel ({x}, {y})"),
        None => format!("the screen's pixel ({x}, {line})"),
    };
    (Some(line), format!("{place} is {shown}, and should be {wanted}"))
}

/// The first thing that went wrong.
#[derive(Debug, thiserror::Error, Serialize)]
#[error("on {model}, in {case}, frame {frame}{}: {problem}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct Failure {
    /// The model's name.
    pub model: &'static str,
    /// What was being run.
    pub case: String,
    /// The frame, counting from game code's start.
    pub frame: u64,
    /// The line of the screen, from 0, if the fault has one.
    pub line: Option<u32>,
    /// What is wrong.
    pub problem: String,
    /// What the beam showed, and what it should have.
    #[serde(skip)]
    pub pictures: Option<Box<(Picture, Picture)>>,
    /// Where the replay should have got to, if that is all that is wrong.
    #[serde(skip)]
    pub shortfall: Option<Box<Shortfall>>,
    /// The mistake that stopped a script, if that is what is wrong.
    #[serde(skip)]
    pub mistake: Option<Box<Mistake>>,
    /// What the game's scripts printed.
    pub printed: Vec<Printed>,
}

impl Failure {
    pub(crate) fn new(
        model: &'static str,
        case: &str,
        Violation { problem, frame, line, pictures, shortfall }: Violation,
    ) -> Self {
        Self {
            model,
            case: case.into(),
            frame,
            line,
            problem,
            pictures,
            shortfall,
            mistake: None,
            printed: Vec::new(),
        }
    }
}

impl ModelOutcome {
    pub(crate) fn of(model: &'static str, (play, progress): (Tally, Progress), worst_cases: Tally) -> Self {
        Self {
            model,
            frames: play.frames,
            progress,
            worst_case_frames: worst_cases.frames,
            margin: play.margin.into_iter().chain(worst_cases.margin).min(),
            game_tstates: play
                .least_given
                .into_iter()
                .chain(worst_cases.least_given)
                .min()
                .map(|time| time.0),
            late_pictures: play.late_pictures,
            slowest_picture: play.slowest,
            lateness: None,
        }
    }
}

impl Display for Verification {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: every frame equals the reference drawing", self.name)?;
        self.replay.iter().try_for_each(|progress| writeln!(f, "The replay reaches {progress}."))?;
        writeln!(f, "\nModel           Frames  Worst cases  Margin  Game's time  Late  Slowest picture")?;
        let time = |tstates: Option<String>| tstates.map_or("-".into(), |tstates| format!("{tstates} T"));
        for model in self.models.iter().chain(&self.unpromised) {
            let [frames, worst] = [model.frames, model.worst_case_frames].map(thousands);
            let (margin, game) = (time(model.margin.map(thousands)), time(model.game_tstates.map(thousands)));
            write!(
                f,
                "{:<14}  {frames:>6}  {worst:>11}  {margin:>6}  {game:>11}  {:>4}",
                model.model, model.late_pictures
            )?;
            if let Some(SlowestPicture { tstates, picture, level, camera: (x, y), .. }) =
                &model.slowest_picture
            {
                let (tstates, level) = (thousands(tstates), &self.levels[*level]);
                write!(f, "  {tstates} T: picture {picture}, level `{level}`, camera ({x}, {y})")?;
            }
            writeln!(f)?;
        }
        let mut late = self
            .models
            .iter()
            .chain(&self.unpromised)
            .filter_map(|model| Some((model.model, model.lateness.as_ref()?)));
        late.next().map_or(Ok(()), |(model, lateness)| writeln!(f, "\nOn {model}, {lateness}"))
    }
}
