//! What a Sprinter build tells its user.

use std::fmt::{self, Display, Formatter};

use beamsmith_sprinter::blit::FREE_PAGES;
use beamsmith_sprinter::cost::microseconds;
use beamsmith_sprinter::game::Reduction;
use beamsmith_sprinter::game::report::{LevelCost, SprinterCosts};
use beamsmith_timing::sprinter::FRAME;
use serde::Serialize;

use crate::words::{counts, thousands};

/// A build's report, which prints as text and serialises as JSON.
#[derive(Clone, Debug, Serialize)]
pub struct SprinterReport {
    /// The project's name.
    pub name: String,
    /// The program's.
    pub file: String,
    /// 25 or 50, for a picture in two frames or in one.
    pub fps: u8,
    /// The size of the `.EXE` file.
    pub exe_bytes: usize,
    /// The lines of text that the times allow for.
    pub text_lines: u32,
    /// Time and memory.
    #[serde(flatten)]
    pub costs: SprinterCosts,
    /// What fitting the palette cost, if the art had too many colours.
    pub reduction: Option<Reduction>,
    /// For each level that has shadows, how many tiles they add.
    pub shadow_tiles: Vec<Option<usize>>,
    /// The music and effects, if there are any.
    pub sound: Option<beamsmith_sound::SoundReport>,
}

impl Display for SprinterReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let SprinterCosts { colours, pages, tile_pages, backdrop_pages, card_pages, sprite_pages, .. } =
            self.costs;
        let (bytes, picture) = (thousands(self.exe_bytes), thousands(FRAME * u64::from(50 / self.fps)));
        writeln!(
            f,
            "{}: {} fps ({picture} T a picture), {} of {bytes} bytes",
            self.name, self.fps, self.file
        )?;
        write!(f, "  Memory     {pages} pages of {FREE_PAGES}: tiles take {tile_pages}, ")?;
        for (what, pages) in [("backdrops", backdrop_pages), ("the panel and stills", card_pages)] {
            if pages > 0 {
                write!(f, "{what} {pages}, ")?;
            }
        }
        writeln!(f, "and sprites {sprite_pages}")?;
        match self.reduction {
            None => writeln!(f, "  Colours    {colours}, all exact")?,
            Some(Reduction { source_colours, visibly_changed }) => writeln!(
                f,
                "  Colours    {} reduced to {colours}, which visibly changes {:.1}% of the pixels",
                thousands(source_colours),
                100.0 * visibly_changed
            )?,
        }
        for (level, shadow_tiles) in self.costs.levels.iter().zip(&self.shadow_tiles) {
            self.level(f, level, *shadow_tiles)?;
        }
        self.sprites(f)?;
        self.sound.iter().try_for_each(|sound| writeln!(f, "\n{}", sound.to_string().trim_end()))
    }
}

impl SprinterReport {
    fn level(&self, f: &mut Formatter<'_>, level: &LevelCost, shadow_tiles: Option<usize>) -> fmt::Result {
        let ((width, height), side) = (level.cells, level.tile_size);
        write!(f, "\nLevel {}: {width}x{height} cells of {side} pixels, {} tiles", level.name, level.tiles)?;
        shadow_tiles.iter().try_for_each(|added| write!(f, " (shadows add {added})"))?;
        writeln!(f)?;
        if !level.sprites.is_empty() {
            let [load, most] =
                [&level.sprites, &level.most_that_fits].map(|load| counts(load.iter().cloned()));
            writeln!(f, "  Sprites    {load}; there is time for {most}")?;
        }
        let [asked, given, cut] = [level.logic_tstates, level.game_tstates, level.cut_tstates].map(thousands);
        writeln!(f, "  Game time  {asked} T asked; at least {given}")?;
        let after_cut = format!("the picture after a cut takes up to {cut} T");
        match [level.backdrop_tstates, level.scroll_tstates].map(|time| time.map(thousands)) {
            [Some(time), _] => writeln!(f, "  Camera     any speed; the backdrop and the map take {time} T")?,
            [_, Some(time)] => {
                writeln!(f, "  Camera     scrolling {} pixels takes {time} T; {after_cut}", level.scroll)?
            }
            _ => writeln!(f, "  Camera     still; {after_cut}")?,
        }
        if let Some(time) = level.foreground_tstates {
            writeln!(f, "  Foreground covering the sprites takes {} T", thousands(time))?;
        }
        if level.animated_cells > 0 {
            let (cells, time) = (level.animated_cells, thousands(level.animation_tstates));
            writeln!(f, "  Animation  up to {cells} cells in view take {time} T")?;
        }
        if let Some(time) = level.speck_tstates {
            writeln!(f, "  Shots      and particles take {} T", thousands(time))?;
        }
        if let Some(time) = level.text_line_tstates {
            writeln!(
                f,
                "  Text       {} lines allowed for; each takes {} T",
                self.text_lines,
                thousands(time)
            )?;
        }
        level.tile_change_tstates.map_or(Ok(()), |time| {
            let (most, time) = (level.game_tstates / time, thousands(time));
            writeln!(
                f,
                "  Tiles      a change takes up to {time} T, so the game's time allows {most} a picture"
            )
        })
    }

    fn sprites(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(longest) = self.costs.sprites.iter().map(|sprite| sprite.name.chars().count()).max() else {
            return Ok(());
        };
        let width = longest.max("Sprite".len());
        writeln!(f, "\n{:width$}  Frames  Blit, us  Slowest blit  At worst, T  Erasing, T", "Sprite")?;
        for sprite in &self.costs.sprites {
            let blits = || sprite.blit_tstates.iter().map(|&time| microseconds(time.into()));
            let (mean, slowest) =
                (blits().sum::<f64>() / blits().count() as f64, blits().fold(0.0, f64::max));
            let [draw, erase] = [sprite.draw_tstates, sprite.erase_tstates].map(thousands);
            let (name, frames) = (&sprite.name, sprite.frames);
            writeln!(f, "{name:width$}  {frames:>6}  {mean:>8.0}  {slowest:>12.0}  {draw:>11}  {erase:>10}")?;
        }
        Ok(())
    }
}
