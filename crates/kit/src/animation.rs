//! Finding a figure's animations in the manifest and in its sheet's tags.

use std::collections::BTreeMap;

use beamsmith_art::{Sheet, Tag};
use beamsmith_game_api::Pose;

use crate::error::{Place, Result, folded};
use crate::level::properties::is_private;
use crate::script::Script;
use crate::settings::{AnimationEntry, Frames};
use crate::stage::{Area, Stage};
use crate::tags;

/// How long a frame shows if neither its file nor the manifest says.
const USUAL_FRAME_SECONDS: f64 = 0.12;
const MOST_STEPS: usize = 128;
/// The animations that stop at their last frame.
pub(crate) const PLAYED_ONCE: [&str; 3] = ["jump", "fall", "die"];

/// Frames of one sprite, each with the pictures that it lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Animation {
    pub sprite: usize,
    pub steps: Vec<(usize, u8)>,
}

impl Animation {
    /// Its frames as they are drawn, and then mirrored too if it `turns`.
    pub fn poses(&self, turns: bool) -> Vec<Pose> {
        let poses = |mirrored| {
            self.steps.iter().map(move |&(frame, _)| Pose { sprite: self.sprite, frame, mirrored })
        };
        [false].into_iter().chain(turns.then_some(true)).flat_map(poses).collect()
    }

    /// Its frames in the same proportions, but over so many pictures in all.
    pub fn lasting(&self, pictures: u8) -> Self {
        let each = |&(frame, time): &(usize, u8)| std::iter::repeat_n(frame, time.into());
        let whole: Vec<usize> = self.steps.iter().flat_map(each).collect();
        let count = usize::from(pictures);
        let shown: Vec<usize> =
            (0..count).map(|picture| whole[(2 * picture + 1) * whole.len() / (2 * count)]).collect();
        let steps = shown.chunk_by(usize::eq).map(|same| (same[0], same.len() as u8)).collect();
        Self { sprite: self.sprite, steps }
    }

    /// Its first frame alone.
    pub fn first_frame(&self) -> Self {
        Self { sprite: self.sprite, steps: self.steps[..1].into() }
    }
}

/// A sprite's sheet, as a source of animations.
#[derive(Clone, Copy)]
pub(crate) struct Wardrobe<'a> {
    pub sprite: usize,
    sheet: &'a Sheet,
    stage: Stage,
}

impl<'a> Wardrobe<'a> {
    pub fn open(sheets: &[(&str, &'a Sheet)], stage: Stage, place: &Place, name: &str) -> Result<Self> {
        let names: Vec<&str> = sheets.iter().map(|&(name, _)| name).collect();
        let sprite =
            names.iter().position(|known| known.to_lowercase() == name.to_lowercase()).ok_or_else(|| {
                let mut error = place.unknown("sprite", name, &names);
                error.advice += " (a sprite is a [sprites.NAME] table, and `sprite` chooses one)";
                error
            })?;
        let (sheet, longest) = (sheets[sprite].1, stage.screen.1);
        if sheet.frame_size().0.max(sheet.frame_size().1) > longest {
            let problem = format!(
                "the frames of {} are past the kit's limit of {longest} a side",
                sheet.path.display()
            );
            return Err(place.error(problem, "for a sheet of several frames, give its sprite a `size`"));
        }
        Ok(Self { sprite, sheet, stage })
    }

    pub fn size(&self) -> (u32, u32) {
        self.sheet.frame_size()
    }

    /// The smallest area that holds every pixel of the frames, mirrored or not.
    pub fn outline(&self, animation: &Animation) -> Area {
        let (width, height) = self.size();
        let (mut side, mut top, mut bottom) = (width, height, 0);
        for &(frame, _) in &animation.steps {
            let pixels = (0..).zip(self.sheet.frames[frame].picture.pixels());
            for (x, y) in pixels.filter(|(_, pixel)| pixel[3] != 0).map(|(n, _)| (n % width, n / width)) {
                (side, top, bottom) = (side.min(x).min(width - 1 - x), top.min(y), bottom.max(y + 1));
            }
        }
        match bottom {
            0 => Area::at((0, 0), self.size()),
            _ => Area::at((side as i32, top as i32), (width - 2 * side, bottom - top)),
        }
    }

    /// A `box` from the manifest: centred, on the frame's bottom edge.
    pub fn body(&self, place: &Place, (width, height): (u32, u32)) -> Result<Area> {
        let frame = self.size();
        let size = (place.within(width, 1..=frame.0)?, place.within(height, 1..=frame.1)?);
        Ok(Area::at(((frame.0 - width) as i32 / 2, (frame.1 - height) as i32), size))
    }

    /// The animations in `roles` that the manifest gives or a tag names. A role is a name, and other tags for it.
    pub fn animations(
        &self,
        place: &Place,
        given: &BTreeMap<String, AnimationEntry>,
        roles: &[&[&'static str]],
    ) -> Result<BTreeMap<&'static str, Animation>> {
        let mut found = BTreeMap::new();
        for names in roles {
            if let Some(tag) =
                self.tagged(names).filter(|_| !names.iter().any(|&name| given.contains_key(name)))
            {
                let frames = frames_of(tag, PLAYED_ONCE.contains(&names[0]));
                found.insert(names[0], self.checked(&place.key(names[0]), &frames, None)?);
            }
        }
        for (name, entry) in given {
            let role = roles.iter().find(|names| names.contains(&name.as_str())).ok_or_else(|| {
                place.unknown("animation", name, &roles.iter().map(|names| names[0]).collect::<Vec<_>>())
            })?;
            found.insert(role[0], self.given(&place.key(name), entry, PLAYED_ONCE.contains(&role[0]))?);
        }
        self.check_tags(place, given.is_empty(), roles, &found)?;
        Ok(found)
    }

    /// Refuses tags that would be passed over though their role is empty, or be run together as the walk.
    fn check_tags(
        &self,
        place: &Place,
        is_unwritten: bool,
        roles: &[&[&'static str]],
        found: &BTreeMap<&str, Animation>,
    ) -> Result<()> {
        let shown: Vec<usize> = found.values().flat_map(|found| &found.steps).map(|step| step.0).collect();
        let mut unused = tags::unused(self.sheet, &shown);
        unused.retain(|tag| !roles.iter().any(|names| names.contains(&folded(&tag.name).as_str())));
        if tags::is_one_animation(self.sheet) {
            return Ok(());
        }
        let meant = |names: &&[&'static str]| {
            let likely = unused.iter().find(|tag| tags::resembles(tag, names));
            Some((names[0], *likely.or(unused.first().filter(|_| names[0] == "walk"))?))
        };
        let wanted: Vec<_> =
            roles.iter().filter(|names| !found.contains_key(names[0])).filter_map(meant).collect();
        let table = place.to_string().replace('`', "");
        match wanted.is_empty() {
            true => Ok(()),
            false => Err(tags::refusal(place, self.sheet, is_unwritten.then_some(&table), &wanted)),
        }
    }

    /// The animations beyond `roles` that a script can play: the rest of `given`, and the tags that it names.
    pub fn others(
        &self,
        place: &Place,
        given: &BTreeMap<String, AnimationEntry>,
        script: &Script,
    ) -> Result<BTreeMap<String, Animation>> {
        let mut found = BTreeMap::new();
        for tag in self.sheet.tags.iter().filter(|tag| script.names(&tag.name)) {
            found.insert(tag.name.clone(), self.checked(&place.key(&tag.name), &tag.sequence(), None)?);
        }
        for (name, entry) in given {
            found.insert(name.clone(), self.given(&place.key(name), entry, false)?);
        }
        Ok(found)
    }

    /// Whether another sheet has the same figures, whatever their colours.
    pub fn has_shape_of(&self, other: &Sheet) -> bool {
        let shape = |sheet: &Sheet| -> Vec<bool> {
            sheet.frames.iter().flat_map(|frame| frame.picture.pixels()).map(|pixel| pixel[3] != 0).collect()
        };
        other.frame_size() == self.size() && shape(other) == shape(self.sheet)
    }

    /// The animation of a thing that has only one.
    pub fn only(&self, place: &Place, entry: Option<&AnimationEntry>) -> Result<Animation> {
        match (entry, tags::unused(self.sheet, &[]).first()) {
            (Some(entry), _) => self.given(&place.key("animation"), entry, false),
            (None, Some(tag)) if !tags::is_one_animation(self.sheet) => {
                Err(tags::refusal(place, self.sheet, None, &[("animation", tag)]))
            }
            (None, _) => Ok(self.all_but([])),
        }
    }

    /// Every frame that the other animations leave, or failing that the first.
    pub fn all_but<'b>(&self, others: impl IntoIterator<Item = &'b Animation>) -> Animation {
        let private = self.sheet.tags.iter().filter(|tag| is_private(&tag.name)).flat_map(Tag::sequence);
        let taken: Vec<usize> =
            others.into_iter().flat_map(|other| &other.steps).map(|step| step.0).chain(private).collect();
        let left: Vec<usize> = (0..self.sheet.frames.len()).filter(|frame| !taken.contains(frame)).collect();
        self.timed(if left.is_empty() { &[0] } else { &left }, None)
    }

    pub fn has_tag(&self, name: &str) -> bool {
        self.tagged(&[name]).is_some()
    }

    fn tagged(&self, names: &[&str]) -> Option<&Tag> {
        names.iter().find_map(|&name| self.sheet.tags.iter().find(|tag| folded(&tag.name) == name))
    }

    fn given(&self, place: &Place, entry: &AnimationEntry, ends: bool) -> Result<Animation> {
        let (frames, fps) = match entry {
            AnimationEntry::Plain(frames) => (frames, None),
            AnimationEntry::Timed(timed) => {
                (&timed.frames, Some(place.key("fps").within(timed.fps, 0.2..=50.0)?))
            }
        };
        let frames = match frames {
            Frames::One(frame) => vec![*frame],
            Frames::Listed(frames) => frames.clone(),
            Frames::Named(name) => self.named(place, name, ends)?,
        };
        self.checked(place, &frames, fps)
    }

    fn checked(&self, place: &Place, frames: &[usize], fps: Option<f64>) -> Result<Animation> {
        if !(1..=MOST_STEPS).contains(&frames.len()) {
            return Err(place.error(format!("an animation has from 1 to {MOST_STEPS} frames"), ""));
        }
        frames.iter().try_for_each(|&frame| self.check_frame(place, frame))?;
        Ok(self.timed(frames, fps))
    }

    fn check_frame(&self, place: &Place, frame: usize) -> Result<()> {
        let (path, count) = (self.sheet.path.display(), self.sheet.frames.len());
        let advice = || format!("its frames are 0 to {}, cut by the sprite's `size`", count - 1);
        if frame < count {
            Ok(())
        } else {
            Err(place.error(format!("{path} has no frame {frame}"), advice()))
        }
    }

    fn named(&self, place: &Place, name: &str, ends: bool) -> Result<Vec<usize>> {
        if let Some(tag) = self.sheet.tag(name) {
            return Ok(frames_of(tag, ends));
        }
        let (first, last) = name.split_once('-').unwrap_or((name, name));
        let (Ok(first), Ok(last)) = (first.trim().parse::<usize>(), last.trim().parse::<usize>()) else {
            let tags: Vec<&str> = self.sheet.tags.iter().map(|tag| tag.name.as_str()).collect();
            return Err(place.unknown(&format!("tag in {} called", self.sheet.path.display()), name, &tags));
        };
        self.check_frame(place, first.max(last))?;
        Ok(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() })
    }

    fn timed(&self, frames: &[usize], fps: Option<f64>) -> Animation {
        let seconds = |frame: usize| {
            let own = self.sheet.frames[frame].duration_ms.map(|ms| f64::from(ms) / 1000.0);
            fps.map(f64::recip).or(own).unwrap_or(USUAL_FRAME_SECONDS)
        };
        let steps = frames.iter().map(|&frame| (frame, self.stage.pictures(seconds(frame)))).collect();
        Animation { sprite: self.sprite, steps }
    }
}

/// A tag's count of repeats matters only to an animation that `ends`.
fn frames_of(tag: &Tag, ends: bool) -> Vec<usize> {
    if ends { tag.passes().take(MOST_STEPS + 1).collect() } else { tag.sequence() }
}

#[cfg(test)]
mod tests {
    use beamsmith_art::{Direction, Frame, Picture};

    use super::*;

    #[test]
    fn only_an_animation_that_ends_counts_its_tag_s_repeats() {
        let frame = Frame { picture: Picture::new(1, 1), duration_ms: None, corner: (0, 0) };
        let tag = |name: &str| Tag {
            name: name.into(),
            first: 0,
            last: 1,
            direction: Direction::Forward,
            repeats: 3,
        };
        let sheet = Sheet {
            path: "hero.ase".into(),
            frames: vec![frame; 2],
            tags: vec![tag("walk"), tag("die")],
            enlargement: 1,
        };
        let stage = Stage { screen: (64, 48), tile: 8, text: (16, 8), has_panel: false, rate: 25.0 };
        let wardrobe = Wardrobe { sprite: 0, sheet: &sheet, stage };
        let found =
            wardrobe.animations(&Place::Key("kit".into()), &BTreeMap::new(), &[&["walk"], &["die"]]).unwrap();
        assert_eq!((found["walk"].steps.len(), found["die"].steps.len()), (2, 6));
    }
}
