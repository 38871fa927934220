//! The manifest's sprites and groups, and which of them each level has.

use std::ops::Range;

use beamsmith_art::{Sheet, SheetOptions};
use beamsmith_files::{limits, resolve};
use beamsmith_game_api::{Scene, Sprite};
use toml::Spanned;

use super::colours::Palette;
use crate::error::{ManifestText, ProjectError};
use crate::manifest::{LevelTable, Manifest, SpriteTable, in_order};

/// A limit, and the place in the manifest that sets it.
#[derive(Clone, Debug)]
pub struct Limit {
    /// How many sprites may be shown at once.
    pub max: u8,
    /// The bytes of the manifest to point at.
    pub place: Range<usize>,
}

impl From<&Spanned<u8>> for Limit {
    fn from(max: &Spanned<u8>) -> Self {
        Self { max: *max.get_ref(), place: max.span() }
    }
}

/// Every sprite and group.
pub struct Cast {
    pub sprites: Vec<Sprite>,
    /// Each sprite's sheet as it was read, with its tags and durations.
    pub sheets: Vec<Sheet>,
    pub groups: Vec<(String, Limit)>,
}

impl Cast {
    pub fn load(
        text: &ManifestText,
        manifest: &Manifest,
        palette: &mut Palette,
    ) -> Result<Self, ProjectError> {
        let groups = in_order(&manifest.groups)
            .into_iter()
            .map(|(name, group)| (name.get_ref().clone(), (&group.max).into()));
        let mut cast = Self { sprites: Vec::new(), sheets: Vec::new(), groups: groups.collect() };
        for (name, table) in in_order(&manifest.sprites) {
            cast.check_name(text, name)?;
            let sheet = read_sheet(text, manifest, table)?;
            if cast.sheets.iter().chain([&sheet]).map(pixels_in).sum::<usize>() > limits::SPRITE_PIXELS {
                let problem =
                    format!("the sprites pass the limit of {} pixels in all", limits::SPRITE_PIXELS);
                return Err(text.error(name.span(), problem, "use fewer or smaller frames"));
            }
            let mut frames: Vec<_> = sheet.frames.iter().map(|frame| frame.picture.clone()).collect();
            for (number, frame) in frames.iter_mut().enumerate() {
                palette.fit(frame, |x, y| Some(sheet.place(number, x, y)))?;
            }
            if let Some(key) = &table.recolour {
                super::recolour::apply(text, key, palette.gamut, &mut frames)?;
            }
            let group = cast.group_of(text, manifest, name, table)?;
            let mirrors = table.mirror.unwrap_or(false);
            cast.sprites.push(Sprite { name: name.get_ref().clone(), frames, mirrors, group });
            cast.sheets.push(sheet);
        }
        let is_used = |group: usize| cast.sprites.iter().any(|sprite| sprite.group == group);
        match cast.groups.iter().enumerate().find(|&(group, _)| !is_used(group)) {
            Some((_, (name, limit))) => Err(text.error(
                limit.place.clone(),
                format!("no sprite is in the group `{name}`"),
                format!("give each of its sprites group = {name:?}"),
            )),
            None => Ok(cast),
        }
    }

    fn check_name(&self, text: &ManifestText, name: &Spanned<String>) -> Result<(), ProjectError> {
        let folded = name.get_ref().to_lowercase();
        let problem = if self.sprites.len() == limits::SPRITES {
            format!("a project has at most {} sprites", limits::SPRITES)
        } else if Scene::KEYWORDS.contains(&folded.as_str()) {
            format!("a sprite cannot be called `{folded}`, which has a meaning of its own in scenes")
        } else if self.sprites.iter().any(|sprite| sprite.name.to_lowercase() == folded) {
            format!("two sprites are called `{folded}`, but for letter case")
        } else if folded.is_empty() || folded.contains(char::is_control) {
            "a sprite's name must be visible text".into()
        } else {
            return Ok(());
        };
        Err(text.error(name.span(), problem, ""))
    }

    fn group_of(
        &mut self,
        text: &ManifestText,
        manifest: &Manifest,
        name: &Spanned<String>,
        table: &SpriteTable,
    ) -> Result<usize, ProjectError> {
        let declared =
            |wanted: &str| self.groups[..manifest.groups.len()].iter().position(|(name, _)| name == wanted);
        match (&table.group, &table.max) {
            (Some(_), Some(max)) => Err(text.error(
                max.span(),
                "a sprite in a group has no `max` of its own",
                "its group's counts",
            )),
            (Some(group), None) => declared(group.get_ref()).ok_or_else(|| {
                let advice = format!("add [groups.{}] with its `max`", group.get_ref());
                text.error(group.span(), format!("there is no group `{}`", group.get_ref()), advice)
            }),
            (None, _) if declared(name.get_ref()).is_some() => Err(text.error(
                name.span(),
                "a group has this sprite's name",
                "put the sprite in it, or rename one",
            )),
            (None, max) => {
                let limit = max.as_ref().map_or(Limit { max: 1, place: name.span() }, Limit::from);
                self.groups.push((name.get_ref().clone(), limit));
                Ok(self.groups.len() - 1)
            }
        }
    }

    /// For each sprite, whether a level has it.
    pub fn sprites_in(&self, text: &ManifestText, level: &LevelTable) -> Result<Vec<bool>, ProjectError> {
        let Some(names) = &level.sprites else { return Ok(vec![true; self.sprites.len()]) };
        let mut present = vec![false; self.sprites.len()];
        for name in names {
            let is_named =
                |sprite: &Sprite| [&sprite.name, &self.groups[sprite.group].0].contains(&name.get_ref());
            if !self.sprites.iter().any(is_named) {
                return Err(unknown(
                    text,
                    name,
                    "sprite or group",
                    self.sprites.iter().map(|sprite| &sprite.name),
                ));
            }
            present.iter_mut().zip(&self.sprites).for_each(|(present, sprite)| *present |= is_named(sprite));
        }
        Ok(present)
    }

    /// Each group's limit in a level that has these sprites.
    pub fn limits_in(
        &self,
        text: &ManifestText,
        level: &LevelTable,
        present: &[bool],
    ) -> Result<Vec<Limit>, ProjectError> {
        let mut limits: Vec<Limit> = self.groups.iter().map(|(_, limit)| limit.clone()).collect();
        for (name, max) in &level.max {
            let group = self.groups.iter().position(|(group, _)| group == name.get_ref());
            let names = self.groups.iter().map(|(name, _)| name);
            limits[group.ok_or_else(|| unknown(text, name, "group, or sprite outside one,", names))?] =
                max.into();
        }
        for (group, limit) in limits.iter_mut().enumerate() {
            if !self.sprites.iter().zip(present).any(|(sprite, &present)| present && sprite.group == group) {
                limit.max = 0;
            }
        }
        Ok(limits)
    }
}

fn unknown<'a>(
    text: &ManifestText,
    name: &Spanned<String>,
    kind: &str,
    known: impl Iterator<Item = &'a String>,
) -> ProjectError {
    let known: Vec<&str> = known.map(String::as_str).collect();
    text.error(
        name.span(),
        format!("there is no {kind} called `{}`", name.get_ref()),
        format!("there are: {}", known.join(", ")),
    )
}

fn pixels_in(sheet: &Sheet) -> usize {
    sheet.frames.iter().map(|frame| frame.picture.pixels().len()).sum()
}

fn read_sheet(text: &ManifestText, manifest: &Manifest, table: &SpriteTable) -> Result<Sheet, ProjectError> {
    let options = SheetOptions {
        frame_size: table.size.as_ref().map(|size| *size.get_ref()),
        spacing: table.spacing,
        margin: table.margin,
        transparency: table.transparent.clone().or(manifest.transparent.clone()).unwrap_or_default(),
    };
    let sheet = Sheet::read(&resolve(text.folder(), table.image.get_ref()), &options)?;
    sheet.refuse_enlarged()?;
    let (place, path) = (table.size.as_ref().map_or(table.image.span(), Spanned::span), sheet.path.display());
    let (width, height) = sheet.frame_size();
    if width.max(height) > limits::SPRITE_SIDE {
        let problem = format!(
            "the frames of {path} are {width}x{height}, past the limit of {} a side",
            limits::SPRITE_SIDE
        );
        return Err(text.error(place, problem, "for a sheet of several frames, give size = [WIDTH, HEIGHT]"));
    }
    if sheet.frames.len() > limits::SPRITE_FRAMES {
        let problem =
            format!("{path} has {} frames, past the limit of {}", sheet.frames.len(), limits::SPRITE_FRAMES);
        return Err(text.error(place, problem, "split it into two sprites that share a group"));
    }
    Ok(sheet)
}
