//! What a tile does when the hero touches it or strikes it, from its properties.

use beamsmith_kit_rules::tiles::{Action, Sort};

use super::ground;
use super::properties::Known;
use super::tiles::Surroundings;
use crate::error::{Place, Result, folded};
use crate::limits;
use crate::setup::Setup;

const USUAL_SCORE: u32 = 10;

pub(super) fn plain(sort: Sort, detail: u8) -> Action {
    Action { sort, detail, value: 0, becomes: None, hardens: false }
}

/// What a tile does when the hero touches it, apart from what it becomes.
pub(super) fn action(known: &Known, around: &mut Surroundings) -> Result<Option<Action>> {
    let mut actions = ground::actions(known, around.setup, around.sprites)?;
    let gift =
        known.text("gives")?.map(|name| gift(&known.place.key("gives"), name, around.setup)).transpose()?;
    let is_for_breaking = actions.iter().any(|action| action.sort == Sort::Breakable);
    let score = known.whole("score", 0..=u16::MAX.into())?.filter(|_| !is_for_breaking);
    if known.flag("pickup")? || known.get("pickup").is_none() && (gift.is_some() || score.is_some()) {
        let value = score.unwrap_or(if gift.is_some() { 0 } else { USUAL_SCORE }) as u16;
        actions.push(Action { value, ..gift.unwrap_or(plain(Sort::Pickup, 0)) });
    }
    for (property, sort) in [("key", Sort::Key), ("door", Sort::Door)] {
        if let Some(name) = known.name(property)? {
            actions.push(plain(sort, key_number(&known.place, name, around.keys)? as u8));
        }
    }
    if known.flag("checkpoint")? {
        actions.push(plain(Sort::Checkpoint, 0));
    }
    let to_level = known.whole("to_level", 1..=around.levels as u32)?.map(|level| (level - 1) as u8);
    if known.flag("exit")? || to_level.is_some() {
        actions.push(plain(Sort::Exit, to_level.unwrap_or(Action::NEXT_LEVEL)));
    }
    match actions[..] {
        [_, _, ..] => {
            Err(known.place.error("a tile is only one of pickup, key, door, checkpoint, exit, spring, block, crumbles and breakable", ""))
        }
        _ => Ok(actions.pop()),
    }
}

/// The action of a pickup that gives something.
fn gift(place: &Place, name: &str, setup: Setup) -> Result<Action> {
    let powers = &setup.hero.powers;
    let bit = match folded(name).as_str() {
        "life" => return Ok(plain(Sort::Life, 0)),
        "health" => return Ok(plain(Sort::Health, 0)),
        _ => powers.bit(place, name, &["life", "health"])?,
    };
    if u16::from_le_bytes(powers.mechanics.first_powers) & bit != 0
        && !setup.vocabulary.of_the_script.contains(&folded(name))
    {
        let advice = format!("add `locked = [\"{}\"]` to `[kit.hero]`", folded(name));
        return Err(place.error(format!("the hero has `{name}` from the start"), advice));
    }
    let [power, weapon] = bit.to_le_bytes();
    Ok(plain(Sort::Power, if weapon == 0 { power } else { weapon | Action::WEAPON }))
}

fn key_number(place: &Place, name: String, keys: &mut Vec<String>) -> Result<usize> {
    if let Some(known) = keys.iter().position(|known| *known == name) {
        return Ok(known);
    }
    if keys.len() == limits::KEYS {
        let problem = format!("a game has at most {} sorts of key, and `{name}` is one more", limits::KEYS);
        return Err(place.error(problem, format!("the others are: {}", keys.join(", "))));
    }
    keys.push(name);
    Ok(keys.len() - 1)
}
