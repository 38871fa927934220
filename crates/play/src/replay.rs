//! Replays: the keys that were held for each picture of a game. `docs/run.md` describes the file.
//!
//! ```
//! use beamsmith_play::Replay;
//!
//! let replay = Replay::parse("beamsmith replay 1\n10\n2 P+SPACE\n", "jump.replay".as_ref())?;
//! assert_eq!(replay.pictures.len(), 12);
//! assert_eq!(replay.pictures[10], "P+SPACE".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use beamsmith_machine::spectrum::Keys;

use crate::{Place, PlayError, Progress};
use beamsmith_files::thousands;

/// The most pictures in a replay: eleven hours at 25 a second.
pub const MOST_PICTURES: usize = 1_000_000;
const SIGNATURE: [&str; 2] = ["beamsmith", "replay"];
const VERSION: &str = "2";
/// It had only keys.
const FIRST_VERSION: &str = "1";
const NO_KEYS: &str = "NONE";
const LINE_ADVICE: &str = "a line is a number of pictures, then any keys held for them, as in: 25 P+SPACE";

/// The keys of a game. They change with pictures, not frames, so every model plays alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// Where it was recorded from, if it says.
    pub from: Option<Place>,
    /// What is held while each picture is made: entry n, from the nth call of `SHOW_PICTURE` after that.
    pub pictures: Vec<Keys>,
    /// Where it must get to.
    pub reaches: Vec<Place>,
}

/// Keys that say nothing of where they start or lead.
impl From<Vec<Keys>> for Replay {
    fn from(pictures: Vec<Keys>) -> Self {
        Self { pictures, ..Self::default() }
    }
}

impl Replay {
    /// Reads a replay's file.
    pub fn read(path: &Path) -> Result<Self, PlayError> {
        Self::parse(&beamsmith_files::read_text(path)?, path)
    }

    /// Parses text that came from `path`.
    pub fn parse(text: &str, path: &Path) -> Result<Self, PlayError> {
        let text = text.replace("\r\n", "\n");
        let uncommented = text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or(line).trim());
        let mut lines = (1..).zip(uncommented).filter(|(_, line)| !line.is_empty());
        check_signature(lines.next().map_or("", |(_, line)| line), path)?;
        let mut replay = Self::default();
        for (number, line) in lines {
            replay.add_line(line).map_err(|problem| {
                PlayError::advised(format!("{}, line {number}: {problem}", path.display()), LINE_ADVICE)
            })?;
        }
        if replay.pictures.is_empty() {
            return Err(PlayError::advised(format!("{} has no pictures", path.display()), LINE_ADVICE));
        }
        Ok(replay)
    }

    fn add_line(&mut self, line: &str) -> Result<(), String> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if first.eq_ignore_ascii_case("reaches") {
            self.reaches.push(parse_place(rest)?);
        } else if first.eq_ignore_ascii_case("from") {
            let from = parse_place(rest)?;
            if from == Place::Ending || self.from.replace(from).is_some() {
                return Err("a replay is from one place, which is the start or a level".into());
            }
        } else {
            let count: usize = first.parse().map_err(|_| format!("{first:?} is not a number of pictures"))?;
            if count > MOST_PICTURES - self.pictures.len() {
                return Err(format!("a replay has at most {} pictures", thousands(MOST_PICTURES)));
            }
            self.pictures.resize(self.pictures.len() + count, parse_keys(rest.trim())?);
        }
        Ok(())
    }

    /// Fails if the replay, which made this `progress`, has not got where it says that it does.
    pub fn check(&self, progress: &Progress) -> Result<(), Shortfall> {
        match self.reaches.iter().find(|&&place| !progress.has_reached(place)) {
            Some(&missed) => Err(Shortfall { missed, progress: progress.clone() }),
            None => Ok(()),
        }
    }
}

/// A replay no longer gets where it did.
#[derive(Clone, Debug, thiserror::Error, miette::Diagnostic)]
#[error("the replay no longer reaches {missed}: it reaches {progress}")]
#[diagnostic(help("{}", self.advice()))]
pub struct Shortfall {
    missed: Place,
    progress: Progress,
}

impl Shortfall {
    /// The way out.
    pub fn advice(&self) -> String {
        format!(
            "if the game was meant to change, record it again with `beamsmith run --save-replay`, or delete its \
             line `reaches {}`",
            self.missed
        )
    }
}

fn check_signature(line: &str, path: &Path) -> Result<(), PlayError> {
    let (line, path) = (line.to_lowercase(), path.display());
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [first, second, FIRST_VERSION | VERSION] if [first, second] == SIGNATURE => Ok(()),
        [first, second, version] if [first, second] == SIGNATURE => Err(PlayError::advised(
            format!(
                "{path} is a replay of version {version:?}, and this beamsmith reads up to version {VERSION}"
            ),
            "install a later beamsmith",
        )),
        _ => Err(PlayError::advised(
            format!("{path} is not a replay, whose first line is `{} {VERSION}`", SIGNATURE.join(" ")),
            "`beamsmith run --save-replay FILE` records one",
        )),
    }
}

fn parse_keys(names: &str) -> Result<Keys, String> {
    match names.is_empty() || names.eq_ignore_ascii_case(NO_KEYS) {
        true => Ok(Keys::NONE),
        false => names.parse().map_err(|unknown| format!("{unknown}")),
    }
}

fn parse_place(text: &str) -> Result<Place, String> {
    let lower = text.to_lowercase();
    let place = match lower.split_whitespace().filter(|&word| word != "the").collect::<Vec<_>>()[..] {
        ["start"] => Some(Place::Start),
        ["ending"] => Some(Place::Ending),
        ["level", number] => number
            .parse::<u16>()
            .ok()
            .and_then(|from_one| Some(Place::Level(from_one.checked_sub(1)?.try_into().ok()?))),
        _ => None,
    };
    place.ok_or_else(|| {
        format!("{:?} is not `the start`, `the ending` or a level such as `level 1`", text.trim())
    })
}

/// The names of the keys that are held.
pub(crate) fn names(keys: Keys) -> impl Iterator<Item = &'static str> {
    Keys::NAMES.into_iter().filter(move |name| name.parse().is_ok_and(|key: Keys| keys | key == keys))
}

impl Display for Replay {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {VERSION}", SIGNATURE.join(" "))?;
        self.from.iter().try_for_each(|place| writeln!(f, "from {place}"))?;
        self.reaches.iter().try_for_each(|place| writeln!(f, "reaches {place}"))?;
        writeln!(f, "# A number of pictures, then the keys held for them.")?;
        for run in self.pictures.chunk_by(Keys::eq) {
            let line = format!("{} {}", run.len(), names(run[0]).collect::<Vec<_>>().join("+"));
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "beamsmith replay 2\nfrom level 2\nreaches the ending\n3\n2 P+SPACE\n1 FIRE\n";

    fn parse(text: &str) -> Result<Replay, String> {
        Replay::parse(text, "a.replay".as_ref()).map_err(|error| error.to_string())
    }

    #[test]
    fn what_is_written_or_typed_loosely_reads_back_the_same() {
        let replay = parse(CLEAN).unwrap();
        assert_eq!(replay.pictures.len(), 6);
        let loose = "# mine\r\n Beamsmith  Replay 1\r\nFrom  Level\t2\r\nreaches Ending\r\n\r\n1 none\r2\n2\tspace + p # jump\n0 Q\n1 Fire";
        for text in [&replay.to_string(), loose] {
            assert_eq!(parse(text).unwrap(), replay);
        }
    }

    #[test]
    fn faults_name_their_file_and_line() {
        for (text, message) in [
            ("", "a.replay is not a replay"),
            ("beamsmith replay 3\n1", "version \"3\""),
            ("beamsmith replay 2\nfrom level 0\n1", "line 2: \"level 0\" is not"),
            ("beamsmith replay 2\nfrom level 1\nfrom the start\n1", "line 3: a replay is from one place"),
            ("beamsmith replay 1", "has no pictures"),
            ("beamsmith replay 1\r\n\r\nP 3", "line 3: \"P\" is not a number"),
            ("beamsmith replay 1\n3 JUMP", "line 2: there is no key \"JUMP\""),
            ("beamsmith replay 1\n1\n1000000", "line 3: a replay has at most"),
        ] {
            assert!(parse(text).is_err_and(|error| error.contains(message)), "{text:?}: {:?}", parse(text));
        }
    }

    #[test]
    fn a_damaged_replay_is_refused_or_reads_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut bytes = CLEAN.as_bytes().to_vec();
            bytes[random.usize(..CLEAN.len())] = random.u8(..);
            if let Ok(replay) = parse(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(parse(&replay.to_string()), Ok(replay));
            }
        }
    }
}
