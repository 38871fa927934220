//! The manual's small games, each of which is a test and gives its page a picture. `docs/cases/README.md` has
//! their format.

mod files;

use std::path::{Path, PathBuf};

use beamsmith_art::{CLEAR, Picture};
use beamsmith_kit_rules::State;
use beamsmith_kit_rules::mechanics::Moves;
use beamsmith_play::Model;
use beamsmith_z80::Label;

use crate::player::Player;
use files::Case;

/// The clear pixels between two photos.
const GUTTER: u32 = 8;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/cases")
}

#[test]
fn every_case_plays_as_it_says_and_looks_like_its_picture() {
    let wanted = std::env::var("CASE").unwrap_or_default();
    let is_wanted = |name: &str| name != "art" && wanted.split(',').any(|part| name.contains(part));
    let paths = std::fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    let cases = paths.filter(|path| path.extension().is_some_and(|extension| extension == "toml"));
    let cases: Vec<PathBuf> =
        cases.filter(|path| is_wanted(path.file_stem().unwrap().to_str().unwrap())).collect();
    let faults = |path: &PathBuf| {
        let faults = std::panic::catch_unwind(|| run(path)).unwrap_or_else(|_| vec!["it panicked".into()]);
        faults.into_iter().map(|fault| format!("{}: {fault}", path.file_name().unwrap().display())).collect()
    };
    let faults: Vec<String> = cases.iter().flat_map::<Vec<String>, _>(faults).collect();
    assert!(!cases.is_empty() && faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Returns all that is wrong.
fn run(path: &Path) -> Vec<String> {
    println!("{}", path.file_name().unwrap().display());
    let case = Case::read(path);
    let (studio, manifest) = case.write(&Case::read(&folder().join("art.toml")));
    if let Some(folder) = std::env::var_os("KEEP") {
        studio.keep(&manifest, &Path::new(&folder).join(path.file_stem().unwrap()));
    }
    if let Some(expected) = &case.refusal {
        let refusal = studio.refusal(&manifest);
        return Vec::from_iter(
            (!refusal.contains(expected)).then(|| format!("it is refused with: {refusal}")),
        );
    }
    let mut player =
        Player::new(studio.load(&manifest).unwrap_or_else(|error| panic!("{error}")), Model::Early128);
    if !case.starts_at_title {
        player.start();
    }
    let mut showing = Showing { player, photos: Vec::new(), path: Vec::new() };
    let lines = case.replay.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut faults: Vec<String> =
        lines.filter_map(|line| Some(format!("`{line}`: {}", showing.obey(line).err()?))).collect();
    faults.extend(compare(&showing.photos, &path.with_extension("png")).err());
    faults
}

struct Showing {
    player: Player,
    photos: Vec<Picture>,
    /// Where the hero has been since the last question about that.
    path: Vec<(i32, i32)>,
}

impl Showing {
    fn obey(&mut self, line: &str) -> Result<(), String> {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (first, first.parse::<usize>()) {
            (_, Ok(pictures)) => {
                for _ in 0..pictures {
                    self.path.push(self.player.hold(rest.trim(), 1).position());
                }
            }
            ("photo", _) => self.photos.push(self.player.picture()),
            ("verify", _) => return self.verify(),
            ("printed", _) => {
                let printed = self.player.printed().join(" | ").replace('\t', " ");
                return if printed == rest.trim() { Ok(()) } else { Err(format!("it printed `{printed}`")) };
            }
            ("shows", _) if self.player.shows(rest.trim()) => {}
            ("shows", _) => return Err("it does not".into()),
            _ => return self.check(first, rest),
        }
        Ok(())
    }

    fn verify(&self) -> Result<(), String> {
        let models = self.player.verify().models;
        let slowest = models.iter().filter_map(|model| Some(model.slowest_picture.as_ref()?.tstates)).max();
        let estimate = self.player.project.levels[0].kit_time.map(|time| time.0);
        println!(
            "its slowest picture takes {} T, estimated as {}",
            slowest.unwrap_or(0),
            estimate.unwrap_or(0)
        );
        if models.iter().all(|model| model.late_pictures == 0) {
            Ok(())
        } else {
            Err("a picture is late".into())
        }
    }

    fn check(&mut self, name: &str, comparison: &str) -> Result<(), String> {
        let (sign, number) = comparison.split_once(' ').ok_or("it is not understood")?;
        let (value, number) =
            (self.value(name)?, number.trim().parse::<i32>().map_err(|error| error.to_string())?);
        let holds = match sign {
            "=" => value == number,
            "<" => value < number,
            ">" => value > number,
            _ => return Err("it is not understood".into()),
        };
        if holds { Ok(()) } else { Err(format!("it is {value}")) }
    }

    fn value(&mut self, name: &str) -> Result<i32, String> {
        if name == "highest" {
            return self.path.drain(..).map(|(_, y)| y).min().ok_or("no picture has passed".into());
        }
        let mut members = State::MEMBERS.iter().chain(Moves::MEMBERS);
        let member = members.find(|member| member.name == name).ok_or("the kit has no such variable")?;
        let label = Label::named(member.name);
        Ok(if member.bytes == 1 { self.player.byte(label).into() } else { self.player.word(label) })
    }
}

/// Holds the photos, side by side, to a picture. With `REWRITE` set, it writes that.
fn compare(photos: &[Picture], path: &Path) -> Result<(), String> {
    let Some(first) = photos.first() else { return Ok(()) };
    let step = first.width() + GUTTER;
    let strip = Picture::from_fn(step * photos.len() as u32 - GUTTER, first.height(), |x, y| {
        if x % step < first.width() { photos[(x / step) as usize].pixel(x % step, y) } else { CLEAR }
    });
    if Picture::read(path).is_ok_and(|stored| stored.pixels() == strip.pixels()) {
        return Ok(());
    }
    if std::env::var_os("REWRITE").is_none() {
        return Err("its picture differs: run this with REWRITE=1, and look at the new one".into());
    }
    std::fs::write(path, strip.to_png()).map_err(|error| error.to_string())
}
