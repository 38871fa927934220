//! What a Spectrum build tells its user.

use std::fmt::{self, Display, Formatter};

use beamsmith_spectrum::Form;
use beamsmith_spectrum::report::{LevelCost, Phase, SpectrumCosts};
use serde::Serialize;

use crate::words::{counts, thousands};

/// A build's report, which prints as text and serialises as JSON.
#[derive(Clone, Debug, Serialize)]
pub struct SpectrumReport {
    /// The project's name.
    pub name: String,
    /// Pictures a second.
    pub fps: u8,
    /// The size of the `.tap` file.
    pub tape_bytes: usize,
    /// How long the tape plays.
    pub loading_seconds: f64,
    /// Time and memory.
    #[serde(flatten)]
    pub costs: SpectrumCosts,
    /// For each level that has shadows, how many tiles they add.
    pub shadow_tiles: Vec<Option<usize>>,
    /// For each level of a game with the kit, about what its busiest picture takes, with the sound.
    pub kit_tstates: Vec<Option<u32>>,
    /// The music and effects, if there are any.
    pub sound: Option<beamsmith_sound::SoundReport>,
}

/// A summary shows up to so many levels, and so many sprites.
const MOST_IN_SUMMARY: (usize, usize) = (3, 12);

impl Display for SpectrumReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(f, &(0..self.costs.levels.len()).collect::<Vec<_>>(), true)
    }
}

impl SpectrumReport {
    /// The report for a terminal. Of many levels it has only the busiest, and of many sprites none.
    pub fn summary(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (levels, sprites) = (self.costs.levels.len(), self.costs.sprites.len());
        let load = |&level: &usize| {
            let spans = self.costs.levels[level].models[0].frames.iter().flatten();
            let drawing: u32 = spans.filter(|span| span.phase == Phase::Sprites).map(|span| span.end).sum();
            (self.may_be_late(level), drawing)
        };
        let shown: Vec<usize> = match levels > MOST_IN_SUMMARY.0 {
            true => (0..levels).max_by_key(load).into_iter().collect(),
            false => (0..levels).collect(),
        };
        let has_sprites = sprites <= MOST_IN_SUMMARY.1;
        self.write(f, &shown, has_sprites)?;
        if shown.len() < levels {
            writeln!(f, "\nThat level is the busiest of {levels}.")?;
        }
        if shown.len() < levels || !has_sprites {
            writeln!(f, "{}-report.txt has every level and sprite.", self.name)?;
        }
        Ok(())
    }

    fn may_be_late(&self, level: usize) -> bool {
        self.kit_tstates[level].is_some_and(|time| self.costs.levels[level].models[0].game_tstates < time)
    }

    fn write(&self, f: &mut Formatter<'_>, levels: &[usize], has_sprites: bool) -> fmt::Result {
        let (bytes, seconds) = (thousands(self.tape_bytes), self.loading_seconds.ceil() as u32);
        writeln!(
            f,
            "{}: {} fps, a tape of {bytes} bytes that loads in {} min {} s",
            self.name,
            self.fps,
            seconds / 60,
            seconds % 60
        )?;
        for &number in levels {
            self.level(f, &self.costs.levels[number], self.shadow_tiles[number])?;
            if let Some(time) = self.kit_tstates[number] {
                let warning = if self.may_be_late(number) { ", and may then be late" } else { "" };
                writeln!(f, "  Kit        its busiest picture takes about {} T{warning}", thousands(time))?;
            }
        }
        if has_sprites {
            self.sprites(f)?;
        }
        if let Some(sound) = &self.sound {
            writeln!(f, "\n{}", sound.to_string().trim_end())?;
        }
        writeln!(f, "\nBank    Free  Largest contents")?;
        for bank in &self.costs.banks {
            let largest: Vec<String> = bank
                .contents
                .iter()
                .take(3)
                .map(|(name, size)| format!("{name} {}", thousands(size)))
                .collect();
            writeln!(
                f,
                "{}",
                format!("{:>4}  {:>6}  {}", bank.bank, thousands(bank.free), largest.join("; ")).trim_end()
            )?;
        }
        Ok(())
    }

    fn level(&self, f: &mut Formatter<'_>, level: &LevelCost, shadow_tiles: Option<usize>) -> fmt::Result {
        let (width, height) = level.cells;
        write!(f, "\nLevel {}: {width}x{height} cells, {} tiles", level.name, level.tiles)?;
        shadow_tiles.iter().try_for_each(|added| write!(f, " (shadows add {added})"))?;
        let joined =
            if level.joins_tiles_in_play { ", too many to join ahead, which costs sprites" } else { "" };
        writeln!(f, ", {} neighbour pairs{joined}", level.neighbour_pairs)?;
        if !level.sprites.is_empty() {
            let (load, most) =
                (counts(level.sprites.iter().cloned()), counts(level.most_that_fits.iter().cloned()));
            writeln!(f, "  Sprites    {load}; there is time for {most}")?;
        }
        let times: Vec<String> = level
            .models
            .iter()
            .map(|time| format!("{} on {}", thousands(time.game_tstates), time.model))
            .collect();
        writeln!(
            f,
            "  Game time  {} T asked; at least {}",
            thousands(level.logic_tstates),
            times.join(", ")
        )?;
        if let Some(cost) = level.cutouts {
            let (time, (x, y)) = (thousands(cost.tstates), cost.camera);
            writeln!(
                f,
                "  Layers     partly clear and foreground cells take up to {time} T of the sprites' time, seen from ({x}, {y})"
            )?;
        }
        if let Some(time) = level.tile_change_tstates {
            let most = level.logic_tstates / time;
            writeln!(
                f,
                "  Tiles      a change takes up to {} T, so the game's time allows {most} a picture",
                thousands(time)
            )?;
        }
        Ok(())
    }

    fn sprites(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(longest) = self.costs.sprites.iter().map(|sprite| sprite.name.chars().count()).max() else {
            return Ok(());
        };
        let width = longest.max("Sprite".len());
        writeln!(
            f,
            "\n{:width$}  Kept as  Frames  Work, T  In slices of {:>3} T   Bytes",
            "Sprite", self.costs.slice_tstates
        )?;
        for sprite in &self.costs.sprites {
            let [work, time, bytes] =
                [sprite.work_tstates, sprite.tstates, sprite.bytes as u32].map(thousands);
            let form = if sprite.form == Form::Code { "code" } else { "data" };
            writeln!(
                f,
                "{:width$}  {form:7}  {:>6}  {work:>7}  {time:>18}  {bytes:>6}",
                sprite.name, sprite.frames
            )?;
        }
        Ok(())
    }
}
