//! Noticing the tags of a sheet that its artist meant as animations, and that the kit would not find.

use beamsmith_art::{Sheet, Tag};
use beamsmith_files::nearest;

use crate::error::{KitError, Place, folded};
use crate::level::properties::is_private;

/// Other words that artists use for an animation.
const OTHER_WORDS: [(&str, &[&str]); 4] =
    [("idle", &["stand"]), ("die", &["dead", "dying"]), ("jump", &["leap", "hop"]), ("climb", &["ladder"])];

/// The tags that have a frame which no animation shows.
pub(crate) fn unused<'a>(sheet: &'a Sheet, shown: &[usize]) -> Vec<&'a Tag> {
    let is_unused = |tag: &&Tag| (tag.first..=tag.last).any(|frame| !shown.contains(&frame));
    sheet.tags.iter().filter(|tag| !is_private(&tag.name)).filter(is_unused).collect()
}

/// Whether the sheet is plainly one animation, whatever that is called.
pub(crate) fn is_one_animation(sheet: &Sheet) -> bool {
    sheet.tags.iter().all(|tag| is_private(&tag.name) || tag.last - tag.first + 1 == sheet.frames.len())
}

/// Whether a tag such as `Jumping` or `hero_jump` seems meant for the role that has these names.
pub(crate) fn resembles(tag: &Tag, names: &[&str]) -> bool {
    let name = folded(&tag.name);
    let words: Vec<&str> = name.split(|mark: char| !mark.is_alphabetic()).collect();
    let others = OTHER_WORDS.iter().filter(|(role, _)| *role == names[0]).flat_map(|(_, words)| *words);
    let has = |part: &str| words.iter().any(|word| word.starts_with(part));
    names.iter().chain(others).any(|known| known.split('_').all(has)) || nearest(&name, &names[..1]).is_some()
}

/// The refusal that asks for each key to be given its tag. `heading` is the table's, if it is not written yet.
pub(crate) fn refusal(
    place: &Place,
    sheet: &Sheet,
    heading: Option<&str>,
    wanted: &[(&str, &Tag)],
) -> KitError {
    let tags: Vec<String> = sheet.tags.iter().map(|tag| format!("`{}`", tag.name.escape_debug())).collect();
    let keys: Vec<String> = wanted.iter().map(|(key, _)| format!("`{key}`")).collect();
    let (path, keys, tags) = (sheet.path.display(), keys.join(" or "), tags.join(", "));
    let mut advice = match heading {
        Some(table) => format!("choose the frames, by adding lines like these to beamsmith.toml:\n[{table}]"),
        None => format!("choose the frames, by adding keys like these to {place}:"),
    };
    wanted.iter().for_each(|(key, tag)| advice += &format!("\n{key} = {:?}", tag.name));
    place.error(format!("no tag of {path} says which frames are {keys}: its tags are {tags}"), advice)
}

#[cfg(test)]
mod tests {
    use beamsmith_art::Direction;

    use super::*;

    #[test]
    fn a_tag_resembles_the_role_that_its_words_name() {
        let tag = |name: &str| Tag {
            name: name.into(),
            first: 0,
            last: 0,
            direction: Direction::Forward,
            repeats: 0,
        };
        for (name, role) in
            [("Jumping", "jump"), ("hero-jump", "jump"), ("Dead", "die"), ("Walk Up 2", "walk_up")]
        {
            assert!(resembles(&tag(name), &[role]), "{name}");
        }
        assert!(!resembles(&tag("Attack"), &["jump"]) && !resembles(&tag("walk"), &["walk_up"]));
    }
}
