//! Where game code's time goes, by a script's functions and lines. A line pays for the library that it calls.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};
use std::ops::Range;
use std::sync::Arc;

use beamsmith_files::thousands;
use beamsmith_game_api::landmarks::SETTLING_PICTURES;
use beamsmith_game_api::probe::Origin;
use serde::Serialize;

use super::ScriptMap;

/// How many functions, and how many lines, the text lists.
const MOST_ROWS: usize = 15;

/// The time that a game's scripts have taken.
#[derive(Clone, Debug, Serialize)]
pub struct Profile {
    /// The pictures that were made in it.
    pub pictures: usize,
    /// All of game code's time.
    pub tstates: u64,
    /// The part that no line asked for: the kit's, and that of waking handlers.
    pub outside_scripts: u64,
    /// Each function that ran, the dearest first.
    pub functions: Vec<FunctionTime>,
    /// Each line that ran, the dearest first.
    pub lines: Vec<LineTime>,
}

/// The time of one function's lines.
#[derive(Clone, Debug, Serialize)]
pub struct FunctionTime {
    /// Its name.
    pub function: String,
    /// Its script.
    pub file: String,
    /// In all.
    pub tstates: u64,
    /// The most in one picture.
    pub most: u64,
}

/// The time of one line.
#[derive(Clone, Debug, Serialize)]
pub struct LineTime {
    /// From 1.
    pub line: u32,
    /// Its function, and the line's own times.
    #[serde(flatten)]
    pub time: FunctionTime,
}

/// The pictures that came later than the frame rate.
#[derive(Clone, Debug, Serialize)]
pub struct Lateness {
    /// How many.
    pub pictures: usize,
    /// The one that game code took longest to make.
    pub slowest: LatePicture,
}

/// What a late picture's time went on.
#[derive(Clone, Debug, Serialize)]
pub struct LatePicture {
    /// Its number, from 0.
    pub picture: usize,
    /// All of game code's time for it.
    pub tstates: u64,
    /// The function that took most of that, if any ran.
    pub dearest: Option<Dearest>,
}

/// The function that took longest in a picture.
#[derive(Clone, Debug, Serialize)]
pub struct Dearest {
    /// Its name.
    pub function: String,
    /// Its script.
    pub file: String,
    /// Its dearest line.
    pub line: u32,
    /// The whole function's time.
    pub tstates: u64,
}

#[derive(Clone, Copy, Default)]
struct Account {
    earlier: u64,
    in_picture: u64,
    most: u64,
}

impl Account {
    fn close_picture(&mut self) {
        *self = Self {
            earlier: self.earlier + self.in_picture,
            in_picture: 0,
            most: self.most.max(self.in_picture),
        };
    }
}

/// Adds the time up as the game runs.
pub struct Ledger {
    map: Arc<ScriptMap>,
    /// For each of the map's origins.
    lines: Vec<Account>,
    /// Each function's origins, and the most that they have taken in a picture.
    functions: Vec<(Range<usize>, u64)>,
    /// Game code's time, and its pictures, since it started.
    pub tstates: u64,
    pub pictures: usize,
    /// The same two when the accounts were opened.
    opened_at: (u64, usize),
    picture_began: u64,
    /// The last picture that game code made, and the one on its way to the screen if that has a deadline.
    made: Option<LatePicture>,
    drawn: Option<LatePicture>,
    /// Whether each of those has a passing filter, which may hold the next picture up.
    is_made_filtered: bool,
    is_drawn_filtered: bool,
    pictures_in_level: usize,
    last_shown: u64,
    pub lateness: Option<Lateness>,
}

impl Ledger {
    pub fn new(map: Arc<ScriptMap>) -> Self {
        let mut end = 0;
        let functions = map.origins.chunk_by(|a, b| (&a.function, &a.at.file) == (&b.function, &b.at.file));
        let functions = functions.map(|lines| {
            end += lines.len();
            (end - lines.len()..end, 0)
        });
        Self {
            lines: vec![Account::default(); map.origins.len()],
            functions: functions.collect(),
            tstates: 0,
            pictures: 0,
            opened_at: (0, 0),
            picture_began: 0,
            made: None,
            drawn: None,
            is_made_filtered: false,
            is_drawn_filtered: false,
            pictures_in_level: 0,
            last_shown: 0,
            lateness: None,
            map,
        }
    }

    /// Leaves all that has run so far out of the profile.
    pub fn reopen(&mut self) {
        self.lines.fill(Account::default());
        self.functions.iter_mut().for_each(|(_, most)| *most = 0);
        (self.opened_at, self.lateness) = ((self.tstates, self.pictures), None);
    }

    #[inline]
    pub fn spend(&mut self, origin: Option<usize>, tstates: u64) {
        self.tstates += tstates;
        if let Some(origin) = origin {
            self.lines[origin].in_picture += tstates;
        }
    }

    pub fn picture_made(&mut self) {
        let mut dearest = (0, 0..0);
        for (lines, most) in &mut self.functions {
            let tstates: u64 = self.lines[lines.clone()].iter().map(|line| line.in_picture).sum();
            *most = tstates.max(*most);
            if tstates > dearest.0 {
                dearest = (tstates, lines.clone());
            }
        }
        let (tstates, lines) = dearest;
        let dearest = lines.max_by_key(|&line| self.lines[line].in_picture).map(|line| {
            let Origin { function, at } = self.map.origins[line].clone();
            Dearest { function, file: at.file, line: at.line, tstates }
        });
        let tstates = self.tstates - std::mem::replace(&mut self.picture_began, self.tstates);
        self.made = Some(LatePicture { picture: self.pictures, tstates, dearest });
        self.lines.iter_mut().for_each(Account::close_picture);
        self.pictures += 1;
    }

    /// The next pictures share their time with setting a level or a life up.
    pub fn settle(&mut self) {
        self.pictures_in_level = 0;
    }

    /// The picture that was last made has a filter for which its level is promised no time.
    pub fn picture_filtered(&mut self) {
        self.is_made_filtered = true;
    }

    pub fn picture_drawn(&mut self) {
        let is_filtered = std::mem::take(&mut self.is_made_filtered);
        let is_excused = std::mem::replace(&mut self.is_drawn_filtered, is_filtered);
        self.drawn = self.made.take().filter(|_| self.pictures_in_level >= SETTLING_PICTURES && !is_excused);
        self.pictures_in_level += 1;
    }

    pub fn picture_shown(&mut self, clock: u64, frame: u64) {
        let lasted = clock - std::mem::replace(&mut self.last_shown, clock);
        let is_late = lasted > frame * u64::from(self.map.frames_per_picture) + frame / 2;
        let Some(picture) = self.drawn.take().filter(|_| is_late) else { return };
        let lateness =
            self.lateness.get_or_insert_with(|| Lateness { pictures: 0, slowest: picture.clone() });
        lateness.pictures += 1;
        if picture.tstates > lateness.slowest.tstates {
            lateness.slowest = picture;
        }
    }

    pub fn profile(&self) -> Profile {
        let time = |lines: Range<usize>, most: u64| {
            let (Origin { function, at }, accounts) = (&self.map.origins[lines.start], &self.lines[lines]);
            let unfinished: u64 = accounts.iter().map(|line| line.in_picture).sum();
            let tstates = unfinished + accounts.iter().map(|line| line.earlier).sum::<u64>();
            let most = most.max(unfinished);
            (tstates > 0).then(|| FunctionTime {
                function: function.clone(),
                file: at.file.clone(),
                tstates,
                most,
            })
        };
        let mut functions: Vec<FunctionTime> =
            self.functions.iter().filter_map(|(lines, most)| time(lines.clone(), *most)).collect();
        functions.sort_by_key(|function| Reverse(function.tstates));
        let line = |(place, account): (usize, &Account)| {
            Some(LineTime {
                line: self.map.origins[place].at.line,
                time: time(place..place + 1, account.most)?,
            })
        };
        let mut lines: Vec<LineTime> = self.lines.iter().enumerate().filter_map(line).collect();
        lines.sort_by_key(|line| Reverse(line.time.tstates));
        let (tstates, pictures) = (self.tstates - self.opened_at.0, self.pictures - self.opened_at.1);
        let outside_scripts = tstates - functions.iter().map(|function| function.tstates).sum::<u64>();
        Profile { pictures, tstates, outside_scripts, functions, lines }
    }
}

impl Display for Profile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mean = |tstates: u64| thousands(tstates / self.pictures.max(1) as u64);
        let (all, outside) = (mean(self.tstates), mean(self.outside_scripts));
        writeln!(
            f,
            "Game code took {all} T a picture, of which {outside} T were outside the scripts' lines."
        )?;
        let functions =
            self.functions.iter().map(|time| (time, format!("{} in {}", time.function, time.file)));
        let lines = (self.lines.iter())
            .map(|LineTime { line, time }| (time, format!("{}:{line} in {}", time.file, time.function)));
        for (heading, rows) in [("Function", Vec::from_iter(functions)), ("Line", Vec::from_iter(lines))] {
            writeln!(f, "\n    T in all   Share  A picture     At most  {heading}")?;
            for (time, name) in rows.iter().take(MOST_ROWS) {
                let share = 100.0 * time.tstates as f64 / self.tstates as f64;
                let (all, mean, most) = (thousands(time.tstates), mean(time.tstates), thousands(time.most));
                writeln!(f, "{all:>12}  {share:>5.1}%  {mean:>9}  {most:>10}  {name}")?;
            }
            if rows.len() > MOST_ROWS {
                writeln!(f, "and {} more, which --json lists", rows.len() - MOST_ROWS)?;
            }
        }
        Ok(())
    }
}

impl Display for Lateness {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let LatePicture { picture, tstates, dearest } = &self.slowest;
        match self.pictures {
            1 => write!(f, "picture {picture} was late. It took")?,
            count => write!(f, "{count} pictures were late. The slowest, picture {picture}, took")?,
        }
        write!(f, " {} T", thousands(tstates))?;
        match dearest {
            Some(Dearest { function, file, line, tstates }) => {
                write!(f, ", and `{function}` {} T of that, most at {file}, line {line}.", thousands(tstates))
            }
            None => write!(f, ", none of it in a script."),
        }
    }
}
